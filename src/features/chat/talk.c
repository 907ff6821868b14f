/* Saying a line to a table, or to the lobby. */
#include "features/chat/private.h"

enum { CHAT_MAX_CHARACTERS = 200 };

extern const struct problem problem_chat_off;

PROBLEM(problem_chat_off, "not_allowed")
{
    SAY(page, "Chat is turned off on this server.", "La discussion est désactivée sur ce serveur.");
}

PROBLEM(problem_silenced, "not_allowed")
{
    SAY(page, "The admin has turned your chat off.", "L'administrateur vous a retiré la parole.");
}

PROBLEM(problem_nobody_hears, "not_found")
{
    SAY(page, "You are at no table, and not in the lobby.",
        "Vous n'êtes ni à une table ni au salon.");
    ADVISE(page, " Type \"lobby\" to go there.", " Tapez « salon » pour y entrer.");
}

static bool chat_is_too_long(const char *text)
{
    for (int count = 0; *text != '\0' && count < CHAT_MAX_CHARACTERS; count++)
        text_next(&text);
    return *text != '\0';
}

/* A speaker at a terminal is left out, and gets the line as the answer: one prompt, and not two. */
static void chat_deliver(struct client *speaker, const struct reply_chat *chat)
{
    struct server *server = speaker->server;

    VISITORS_FOREACH (visitor, account_table(speaker->account)) {
        const struct account *listener = visitor->account;
        if ((listener->client != speaker || speaker->mode != MODE_TEXT) &&
            !midend_is_taken(server, listener) &&
            !voice_is_muted(server, listener, speaker->account))
            client_send(listener->client, (struct reply){&reply_chat, chat});
    }
}

static void cmd_chat(struct request *request)
{
    const struct reply_kind said = {"ok", reply_chat.text};
    struct client *client = request->client;
    struct reply_chat chat = {account_who(client->account), request->words.word[0],
                              account_table(client->account) == NULL};

    if (chat_is_too_long(chat.text)) {
        REFUSE(client, "bad_argument", "That was not sent: a message has %d characters at most.",
               "Rien n'a été envoyé : un message compte au plus %d caractères.",
               CHAT_MAX_CHARACTERS);
    } else if (!voice_take_turn(request->server, client->account->player)) {
        REFUSE(client, "busy",
               "That was not sent: after %d messages in a row, you have one every %d seconds.",
               "Rien n'a été envoyé : après %d messages de suite, c'est un toutes les %d secondes.",
               CHAT_BURST, CHAT_SECONDS_A_LINE);
    } else if (chat.in_lobby && !lobby_say(client, chat.text)) {
        REFUSE(client, "busy", "That was not sent: too many are speaking at once.",
               "Rien n'a été envoyé : trop de monde parle en même temps.");
    } else {
        if (!chat.in_lobby)
            chat_deliver(client, &chat);
        client_send(client, (struct reply){&said, &chat});
    }
}

static const struct problem *chat_obstacle(const struct client *client,
                                           const struct command *command)
{
    if (!chat_of(client->server)->on)
        return &problem_chat_off;
    if (client->account->player == NULL)
        return needs_name(client, command);
    if (midend_is_taken(client->server, client->account))
        return &problem_in_tournament;
    if (voice_is_silenced(client->server, client->account->player))
        return &problem_silenced;
    return account_table(client->account) == NULL && !lobby_has(client) ? &problem_nobody_hears
                                                                        : NULL;
}

const struct command talk_commands[] = {
    {{"chat", "dire", MINOR, "chat TEXT", "dire TEXTE", "speak to your table, or else to the lobby",
      "parler à votre table, ou sinon au salon",
      "Nothing is kept. \"mute NAME\" stops what a player says to you.",
      "Rien n'est conservé. « ignorer PSEUDO » vous épargne les messages d'un joueur."},
     cmd_chat,
     FOR_PLAYERS | TAKES_TEXT,
     1,
     1,
     .obstacle = chat_obstacle},
    {{NULL}},
};
