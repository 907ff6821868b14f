/* Choosing whom not to hear. */
#include "features/chat/private.h"

struct reply_muted {
    struct players *players;
    size_t count;
    const uint32_t *ids;
};

static const char *muted_name(const struct reply_muted *muted, size_t index)
{
    return players_by_id(muted->players, muted->ids[index])->record.name;
}

static void muted_text(struct page *page, const void *facts)
{
    const struct reply_muted *muted = facts;

    if (muted->count == 0)
        SAY(page, "You have muted nobody. Type \"mute NAME\" to stop hearing a player.\n",
            "Vous n'ignorez personne. Tapez « ignorer PSEUDO » pour ne plus entendre un joueur.\n");
    else
        SAY(page, "You have muted", "Vous ignorez");
    for (size_t i = 0; i < muted->count; i++)
        PUT(page, " %s%s", muted_name(muted, i), i + 1 < muted->count ? "," : ".\n");
}

static void muted_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_muted *muted = facts;

    JSON_ARRAY(out, "rows");
    for (size_t i = 0; i < muted->count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "name", muted_name(muted, i));
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static const struct reply_kind reply_muted = {"muted", muted_text, muted_json};

/* Both players outlast it: whoever is being forgotten can neither ask nor be named. */
struct muting {
    struct job job;
    uint32_t player, other;
    bool muted;
};

static bool muting_write(struct store *store, struct job *job)
{
    const struct muting *muting = (struct muting *)job;

    return store_put_mute(store, muting->player, muting->other, muting->muted);
}

static void muting_done(struct server *server, struct job *job, struct client *client)
{
    const struct muting *muting = (struct muting *)job;
    const char *name = players_by_id(players_of(server), muting->other)->record.name;

    voice_set_muted(server, muting->player, muting->other, muting->muted);
    if (muting->player == THE_ADMIN && muting->muted)
        SUCCEED(client, "%s can neither chat nor invite, until \"unmute\".",
                "%s ne peut plus ni discuter ni inviter, jusqu'à « unmute ».", name);
    else if (muting->player == THE_ADMIN)
        SUCCEED(client, "%s may chat again.", "%s peut de nouveau discuter.", name);
    else if (muting->muted)
        SUCCEED(client, "You will get no chat or invitation from %s, until \"unmute\".",
                "Vous ne recevrez plus ni message ni invitation de %s, jusqu'à « ecouter ».", name);
    else
        SUCCEED(client, "You will get chat and invitations from %s.",
                "Vous recevrez les messages et les invitations de %s.", name);
}

static uint32_t client_voice(const struct client *client)
{
    return client->admin ? THE_ADMIN : client->account->player->record.id;
}

static void muting_submit(struct client *client, const struct account *other, bool muted)
{
    static const struct job_type type = {.write = muting_write, .done = muting_done};
    struct muting *muting = job_new(&type, sizeof *muting);

    muting->player = client_voice(client);
    muting->other = other->player->record.id;
    muting->muted = muted;
    job_submit(client->server, client, &muting->job);
}

static void cmd_mute(struct request *request)
{
    struct client *client = request->client;
    const uint32_t *ids = NULL;
    size_t count = voice_list_muted(request->server, client_voice(client), &ids);

    if (request->words.count == 0) {
        REPLY(client, muted, players_of(request->server), count, ids);
        return;
    }
    const struct account *other = request_account(request, REQUEST_REST(request, 0));
    if (other == NULL)
        return;
    if (other->player == client->account->player)
        REFUSE(client, "bad_argument", "You cannot mute yourself, or your own program.",
               "Vous ne pouvez ignorer ni vous-même ni votre programme.");
    else if (!client->admin && count >= MUTED_MAX &&
             !voice_is_muted(request->server, client->account, other))
        REFUSE(client, "not_allowed",
               "You have muted %d players, which is the limit." ADVICE
               " Type \"unmute NAME\" to make room.",
               "Vous ignorez déjà %d joueurs, ce qui est la limite." ADVICE
               " Tapez « ecouter PSEUDO » pour faire de la place.",
               MUTED_MAX);
    else
        muting_submit(client, other, true);
}

static void cmd_unmute(struct request *request)
{
    const struct account *other = request_account(request, REQUEST_REST(request, 0));

    if (other != NULL)
        muting_submit(request->client, other, false);
}

const struct command muting_commands[] = {
    {{"mute", "ignorer", MINOR, "mute [NAME]", "ignorer [PSEUDO]",
      "get no chat or invitation from a player", "ne plus rien recevoir d'un joueur",
      "It covers their program too, and lasts until \"unmute NAME\". They are not told. \"mute\" alone lists those whom you have muted.",
      "Cela vaut aussi pour son programme, jusqu'à « ecouter PSEUDO ». Ce joueur n'en sait rien. Sans pseudo, « ignorer » liste les joueurs ignorés."},
     cmd_mute,
     FOR_PLAYERS,
     0,
     ANY,
     .obstacle = needs_name},
    {{"unmute", "ecouter", MINOR, "unmute NAME", "ecouter PSEUDO", "hear a muted player again",
      "entendre de nouveau un joueur ignoré"},
     cmd_unmute,
     FOR_PLAYERS,
     1,
     ANY,
     .obstacle = needs_name},
    {{"mute", NULL, MINOR, "mute [NAME]", "mute [PSEUDO]",
      "silence a player everywhere; alone, lists them",
      "retirer la parole à un joueur ; seul, les liste"},
     cmd_mute,
     FOR_ADMIN,
     0,
     ANY},
    {{"unmute", NULL, MINOR, "unmute NAME", "unmute PSEUDO", "let a player chat again",
      "rendre la parole à un joueur"},
     cmd_unmute,
     FOR_ADMIN,
     1,
     ANY},
    {{NULL}},
};
