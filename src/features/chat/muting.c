/* Choosing whom not to hear. */
#include "features/chat/muting.h"

#include "features/chat/voice.h"
#include "features/player/login.h"

extern const struct problem problem_muting_oneself, problem_too_many_muted;

PROBLEM(problem_muting_oneself, "bad_argument")
{
    SAY(page, "You cannot mute yourself, or your own program.",
        "Vous ne pouvez ignorer ni vous-même ni votre programme.");
}

PROBLEM(problem_too_many_muted, "not_allowed")
{
    SAY(page, "You have muted %d players, which is the limit.",
        "Vous ignorez déjà %d joueurs, ce qui est la limite.", MUTED_MAX);
    ADVISE(page, " Type \"unmute NAME\" to make room.",
           " Tapez « ecouter PSEUDO » pour faire de la place.");
}

static void cmd_mute(struct request *request)
{
    struct client *client = request->client;
    const struct account *other = request_account(request, REQUEST_REST(request, 0));

    if (other == NULL)
        return;
    if (other->player == client->account->player)
        FAIL(client, &problem_muting_oneself);
    else if (!voice_mute(request->server, client->account->player, other->player))
        FAIL(client, &problem_too_many_muted);
    else
        SUCCEED(
            client,
            "You will get no chat or invitation from %s, until \"unmute\" or the server's next start.",
            "Vous ne recevrez plus ni message ni invitation de %s, jusqu'à « ecouter » ou au prochain démarrage du serveur.",
            other->player->record.name);
}

static void cmd_unmute(struct request *request)
{
    struct client *client = request->client;
    const struct account *other = request_account(request, REQUEST_REST(request, 0));

    if (other == NULL)
        return;
    voice_unmute(request->server, client->account->player, other->player);
    SUCCEED(client, "You will get chat and invitations from %s.",
            "Vous recevrez les messages et les invitations de %s.", other->player->record.name);
}

const struct command muting_commands[] = {
    {{"mute", "ignorer", MINOR, "mute NAME", "ignorer PSEUDO",
      "get no chat or invitation from a player", "ne plus rien recevoir d'un joueur",
      "It covers their program too, and lasts until \"unmute NAME\" or the server's next start. They are not told.",
      "Cela vaut aussi pour son programme, jusqu'à « ecouter PSEUDO » ou au prochain démarrage du serveur. Ce joueur n'en sait rien."},
     cmd_mute,
     FOR_PLAYERS,
     1,
     ANY,
     .obstacle = needs_name},
    {{"unmute", "ecouter", MINOR, "unmute NAME", "ecouter PSEUDO", "hear a muted player again",
      "entendre de nouveau un joueur ignoré"},
     cmd_unmute,
     FOR_PLAYERS,
     1,
     ANY,
     .obstacle = needs_name},
    {{NULL}},
};
