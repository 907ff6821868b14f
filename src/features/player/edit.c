/* An edit carries one field, so that two of them under way never undo each other. The log names
 * players by number, so that forgetting one leaves no name there. */
#include "features/player/private.h"

struct edit {
    struct job job;
    enum player_field field;
    struct player_record record;
    const struct reply_kind *done;   /* for settings */
    struct reservation *reservation; /* for a name that needs one */
    char code[CODE_SIZE];
};

static bool edit_write(struct store *store, struct job *job)
{
    const struct edit *edit = (struct edit *)job;

    return store_edit_player(store, &edit->record, edit->field);
}

static struct edit *edit_new(const struct job_type *type, const struct player *player,
                             enum player_field field)
{
    struct edit *edit = job_new(type, sizeof *edit);

    edit->field = field;
    edit->record.id = player->record.id;
    return edit;
}

static struct player *edit_player(const struct server *server, const struct job *job)
{
    return players_by_id(players_of(server), ((const struct edit *)job)->record.id);
}

static void prefs_done(struct server *server, struct job *job, struct client *client)
{
    const struct edit *edit = (struct edit *)job;

    edit_player(server, job)->record.prefs = edit->record.prefs;
    if (client != NULL)
        client->prefs = edit->record.prefs;
    client_send(client, (struct reply){edit->done});
}

void edit_prefs(struct client *client, struct prefs prefs, const struct reply_kind *done)
{
    static const struct job_type type = {.write = edit_write, .done = prefs_done};
    const struct player *player = client_prefs_owner(client);

    if (player == NULL || memcmp(&prefs, &player->record.prefs, sizeof prefs) == 0) {
        client->prefs = prefs;
        client_send(client, (struct reply){done});
        return;
    }
    struct edit *edit = edit_new(&type, player, FIELD_PREFS);
    edit->record.prefs = prefs;
    edit->done = done;
    job_submit(client->server, client, &edit->job);
}

static void ban_done(struct server *server, struct job *job, struct client *admin)
{
    struct player *player = edit_player(server, job);
    bool banned = ((struct edit *)job)->record.banned;

    if (banned != player->record.banned)
        PLAYERS_CALL(players_of(server), ban, server, player, banned);
    player->record.banned = banned;
    log_info(banned ? "ban" : "unban", "player=%u", player->record.id);
    if (banned) {
        player_dismiss(player, &event_banned);
        SUCCEED(
            admin, "%s is banned, and off the boards. \"unban\" undoes it.",
            "%s n'a plus accès au serveur et quitte les classements. « unban » annule l'exclusion.",
            player->record.name);
    } else {
        SUCCEED(admin, "%s may play again.", "%s peut de nouveau jouer.", player->record.name);
    }
}

static void cmd_ban(struct request *request)
{
    static const struct job_type type = {.write = edit_write, .done = ban_done};
    const struct account *account = request_account(request, REQUEST_REST(request, 0));

    if (account == NULL)
        return;
    struct edit *edit = edit_new(&type, account->player, FIELD_BANNED);
    edit->record.banned = request->command->variant;
    job_submit(request->server, request->client, &edit->job);
}

static void rename_done(struct server *server, struct job *job, struct client *admin)
{
    struct edit *edit = (struct edit *)job;

    players_rename(players_of(server), edit_player(server, job), edit->record.name,
                   edit->reservation);
    edit->reservation = NULL;
    log_info("rename", "player=%u", edit->record.id);
    SUCCEED(admin, "The player is now called %s.", "Son pseudo est désormais %s.",
            edit->record.name);
}

static void rename_release(struct server *server, struct job *job)
{
    const struct edit *edit = (struct edit *)job;

    if (edit->reservation != NULL)
        players_release(players_of(server), edit->reservation);
}

static void cmd_rename(struct request *request)
{
    static const struct job_type type = {
        .write = edit_write, .done = rename_done, .release = rename_release};
    struct players *players = players_of(request->server);
    int last = request->words.count - 1;
    const char *old = WORDS_BEFORE(&request->words, last);
    char name[NAME_SIZE];

    /* Whether the new name needs a reservation depends on the old one, which must hold still. */
    if (request_waits(request, &players->renamings, AS_CHANGE))
        return;
    if (last > 1 && !players->students->is_known(request->server, old)) {
        request_misused(request);
        return;
    }
    const struct account *account = request_account(request, old);
    if (account == NULL)
        return;
    struct player *player = account->player;
    if (!name_parse(request->words.word[last], name)) {
        FAIL(request->client, &problem_bad_name);
        return;
    }
    const struct problem *obstacle = players_name_obstacle(players, name, player);
    if (obstacle != NULL) {
        FAIL(request->client, obstacle, .word = name);
        return;
    }
    struct edit *edit = edit_new(&type, player, FIELD_NAME);
    strlcpy(edit->record.name, name, NAME_SIZE);
    edit->reservation = players_reserve(players, name);
    queue_submit(&players->renamings, AS_CHANGE, request->server, request->client, &edit->job);
}

struct reply_reissued {
    const struct player *player;
    const char *code;
    const struct server *server;
};

static void reissued_text(struct page *page, const void *facts)
{
    const struct reply_reissued *reissued = facts;

    SAY(page, "New code for %s: %s\nThe old one no longer works.\n",
        "Nouveau code de %s : %s\nL'ancien ne fonctionne plus.\n", reissued->player->record.name,
        reissued->code);
}

static void reissued_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_reissued *reissued = facts;

    JSON_STRING(out, "name", reissued->player->record.name);
    JSON_STRING(out, "code", reissued->code);
    JSON_BOOL(out, "playing", reissued->player->accounts[0].current != NULL);
    venue_json(out, &reissued->server->venue);
    if (reissued->player->student != NULL)
        players_of(reissued->server)->students->describe(out, reissued->player);
}

static const struct reply_kind reply_reissued = {"player", reissued_text, reissued_json};

static void reissue_done(struct server *server, struct job *job, struct client *admin)
{
    const struct edit *edit = (struct edit *)job;
    struct player *player = edit_player(server, job);

    players_recode(players_of(server), player, edit->record.code_hash);
    player_dismiss(player, &event_recoded);
    log_info("reissue", "player=%u", player->record.id);
    REPLY(admin, reissued, player, edit->code, server);
}

static void cmd_reissue(struct request *request)
{
    static const struct job_type type = {.write = edit_write, .done = reissue_done};
    const struct account *account = request_account(request, REQUEST_REST(request, 0));

    if (account == NULL)
        return;
    struct edit *edit = edit_new(&type, account->player, FIELD_CODE);
    code_make(edit->code, edit->record.code_hash);
    job_submit(request->server, request->client, &edit->job);
}

const struct command edit_commands[] = {
    {{"ban", NULL, MAJOR, "ban NAME", "ban PSEUDO", "keep a player out, and off the boards",
      "exclure un joueur, classements compris"},
     cmd_ban,
     FOR_ADMIN,
     1,
     ANY,
     .variant = true},
    {{"unban", NULL, MAJOR, "unban NAME", "unban PSEUDO", "let a player back in",
      "lever une exclusion"},
     cmd_ban,
     FOR_ADMIN,
     1,
     ANY,
     .variant = false},
    {{"rename", NULL, MAJOR, "rename OLD NEW", "rename ANCIEN NOUVEAU", "change a player's name",
      "changer un pseudo"},
     cmd_rename,
     FOR_ADMIN,
     2,
     ANY},
    {{"reissue", NULL, MAJOR, "reissue NAME", "reissue PSEUDO", "replace a lost code",
      "remplacer un code perdu",
      "A student can be named by id, email or real name. Add slips=FILE.html for a slip to print.",
      "Un élève se désigne aussi par son numéro, son courriel ou son nom. Ajoutez slips=FICHIER.html pour une fiche à imprimer."},
     cmd_reissue,
     FOR_ADMIN,
     1,
     ANY},
    {{NULL}},
};
