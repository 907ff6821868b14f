/* A tournament's games, a page at a time. */
#include "features/marks/export.h"

#include "engine/job.h"
#include "features/play/reply.h"
#include "features/tournament/queries.h"
#include "features/tournament/tournament.h"

enum { EXPORT_PAGE = 128 };

struct games_page {
    struct job job;
    char id[HOST_ID_SIZE];
    int64_t after;
    int count;
    struct game_record records[EXPORT_PAGE];
    double skills[EXPORT_PAGE];
};

static bool games_read(struct store *store, struct job *job)
{
    struct games_page *page = (struct games_page *)job;

    return store_tournament_games(store, page->id, page->after, page->records, page->skills,
                                  EXPORT_PAGE, &page->count);
}

static void games_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct games_page *page = facts;

    JSON_ARRAY(out, "rows");
    for (int i = 0; i < page->count; i++) {
        const struct game_record *record = &page->records[i];
        const struct entry *entry = game_entry(players_of(reader->client->server), record);
        if (entry == NULL)
            continue;
        buf_putc(out, '{');
        JSON_INT(out, "entrant", record->owner.player);
        JSON_STRING(out, "name", WHO(LANG_EN, account_who(entry->account)));
        JSON_INT(out, "number", record->number);
        game_status_json(out, &record->game.position);
        JSON_INT(out, "score", record->game.position.score);
        JSON_REAL(out, "skill", page->skills[i]);
        game_moves_json(out, &record->game);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    if (page->count == EXPORT_PAGE)
        JSON_INT(out, "next", page->records[EXPORT_PAGE - 1].id);
    else
        JSON_NULL(out, "next");
}

static void games_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind games = {"games", .json = games_json};

    (void)server;
    client_send(client, (struct reply){&games, job});
}

static void cmd_games(struct request *request)
{
    static const struct job_type type = {.read = games_read, .done = games_done};
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);
    int64_t after;

    if (tournament == NULL ||
        !request_number(request, request->words.word[1], 0, INT64_MAX, &after))
        return;
    struct games_page *page = job_new(&type, sizeof *page);
    strlcpy(page->id, tournament->record.id, sizeof page->id);
    page->after = after;
    job_submit(request->server, request->client, &page->job);
}

const struct command export_commands[] = {
    {{"tournament export", NULL, MEMBER, "tournament export ID", NULL, "the marks; add file=PATH",
      "les notes ; ajoutez file=CHEMIN",
      "Without file=PATH, they go to standard output. Add format=excel (the default, for a French spreadsheet), format=csv (for an English one), format=moodle or format=json.",
      "Sans file=CHEMIN, elles vont sur la sortie standard. Ajoutez format=excel (par défaut, pour un tableur en français), format=csv (pour un tableur en anglais), format=moodle ou format=json."},
     request_needs_cornetctl,
     FOR_ADMIN,
     1,
     1,
     .options = "format|file"},
    {{"verify", NULL, MINOR, "verify FILE", "verify FICHIER", "check a tournament's JSON export",
      "vérifier l'export JSON d'un tournoi"},
     request_needs_cornetctl,
     FOR_ADMIN,
     1,
     1},
    {{".games"}, cmd_games, FOR_ADMIN, 2, 2},
    {{NULL}},
};
