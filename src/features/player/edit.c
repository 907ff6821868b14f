/* An edit carries one field, so that two of them under way never undo each other. */
#include "features/player/edit.h"

#include "base/log.h"
#include "engine/job.h"
#include "engine/server.h"
#include "features/player/code.h"
#include "features/player/queries.h"

struct edit {
    struct job job;
    enum player_field field;
    struct player_record record;
    struct claim *claim;
    char code[CODE_SIZE];
};

int edit_unseat(struct player *player, enum event_kind why)
{
    int count = 0;

    for (int bot = 0; bot < 2; bot++) {
        if (player->seats[bot].client != NULL) {
            client_dismiss(player->seats[bot].client, why);
            count++;
        }
    }
    return count;
}

static bool edit_write(struct store *store, struct job *job)
{
    const struct edit *edit = (struct edit *)job;

    return store_edit_player(store, &edit->record, edit->field);
}

static void edit_apply_ban(struct server *server, struct player *player, bool banned)
{
    if (banned != player->record.banned)
        boards_list(&server->boards, player, !banned);
    player->record.banned = banned;
    if (banned)
        edit_unseat(player, EVENT_BANNED);
    log_info(banned ? "ban" : "unban", "player=%u", player->record.id);
}

static void edit_done(struct server *server, struct job *job, struct client *client)
{
    struct edit *edit = (struct edit *)job;
    const struct player_record *record = &edit->record;
    struct player *player = players_by_id(&server->players, record->id);

    switch (edit->field) {
    case FIELD_PREFS:
        player->record.prefs = record->prefs;
        if (client != NULL)
            client->prefs = record->prefs;
        SUCCEED(client, DEED_SET_PREFS);
        break;
    case FIELD_BANNED:
        edit_apply_ban(server, player, record->banned);
        SUCCEED(client, record->banned ? DEED_BANNED : DEED_UNBANNED, player->record.name);
        break;
    case FIELD_NAME:
        players_rename(&server->players, player, record->name, edit->claim);
        edit->claim = NULL;
        log_info("rename", "player=%u", record->id);
        SUCCEED(client, DEED_RENAMED, record->name);
        break;
    case FIELD_CODE:
        players_recode(&server->players, player, record->code_hash);
        edit_unseat(player, EVENT_RECODED);
        log_info("reissue", "player=%u", record->id);
        REPLY(
            client, REPLY_PLAYER,
            .player = {PLAYER_REISSUED, {player->record.name}, edit->code, player->seats[0].match});
        break;
    }
}

static void edit_release(struct server *server, struct job *job)
{
    struct edit *edit = (struct edit *)job;

    if (edit->field == FIELD_NAME)
        players_by_id(&server->players, edit->record.id)->renaming = false;
    if (edit->claim != NULL)
        players_unclaim(&server->players, edit->claim);
}

static struct edit *edit_new(const struct player *player, enum player_field field)
{
    static const struct job_type type = {
        .write = edit_write, .done = edit_done, .release = edit_release};
    struct edit *edit = job_new(&type, sizeof *edit);

    edit->field = field;
    edit->record.id = player->record.id;
    return edit;
}

void edit_prefs(struct client *client, struct player *player, struct prefs prefs)
{
    struct edit *edit = edit_new(player, FIELD_PREFS);

    edit->record.prefs = prefs;
    job_submit(client->server, client, &edit->job);
}

void edit_ban(struct client *client, struct player *player, bool banned)
{
    struct edit *edit = edit_new(player, FIELD_BANNED);

    edit->record.banned = banned;
    job_submit(client->server, client, &edit->job);
}

void edit_name(struct client *client, struct player *player, const char *name, struct claim *claim)
{
    struct edit *edit = edit_new(player, FIELD_NAME);

    strlcpy(edit->record.name, name, NAME_SIZE);
    edit->claim = claim;
    player->renaming = true;
    job_submit(client->server, client, &edit->job);
}

void edit_code(struct client *client, struct player *player)
{
    struct edit *edit = edit_new(player, FIELD_CODE);

    code_make(edit->code, edit->record.code_hash);
    job_submit(client->server, client, &edit->job);
}
