/* What a student has in each column of the gradebook. */
#include "features/tournament/private.h"

bool tournament_is_of_class(const struct tournament *tournament, const struct class *class)
{
    return !is_cup(&tournament->record) && text_same(tournament->record.class, class->name);
}

static void cell_add(struct cell *cell, const struct tournament *tournament,
                     const struct player *player)
{
    const struct entry *entry =
        account_entry_in(&player->accounts[tournament->record.bots], tournament->record.id);
    struct cell next = {CELL_NONE, tournament, cell->correction, NAN, .tries = cell->tries};

    if (entry != NULL && entry_is_present(entry)) {
        next.status = CELL_PLAYED;
        next.computed = entry_mark(entry);
        next.tries = ++cell->tries;
    } else if (entry != NULL && entry->record.removed) {
        next.status = CELL_REMOVED;
    } else if (cell->status == CELL_NONE && tournament_expects(tournament, player)) {
        next.status = CELL_ABSENT;
    }
    if (next.status > cell->status || (!isnan(next.computed) && !(next.computed <= cell->computed)))
        *cell = next;
    cell->mark = cell->correction != NULL ? cell->correction->record.mark : cell->computed;
}

struct cell *student_cells(const struct server *server, const struct player *player, int *count)
{
    const struct tournament *tournament;
    struct cell *cells = NULL;
    int all = 0;

    TAILQ_FOREACH_REVERSE (tournament, &tournaments_of(server)->all, tournament_list, link) {
        if (player->student == NULL || tournament->record.state != TOURNAMENT_ENDED ||
            !tournament_is_of_class(tournament, player->student->class))
            continue;
        int at = 0;
        while (at < all && strcmp(cells[at].tournament->column, tournament->column) != 0)
            at++;
        if (at == all) {
            cells = xgrow(cells, (size_t)all, sizeof *cells);
            cells[all++] =
                (struct cell){CELL_NONE, tournament, player_correction(player, tournament), NAN};
        }
        cell_add(&cells[at], tournament, player);
    }
    *count = 0;
    for (int i = 0; i < all; i++)
        if (cells[i].status != CELL_NONE || cells[i].correction != NULL)
            cells[(*count)++] = cells[i];
    return cells;
}

bool cell_has_try(const struct cell *cell, const struct entry *entry)
{
    const struct tournament *tournament = entry->tournament;

    return tournament->record.state == TOURNAMENT_ENDED && !is_cup(&tournament->record) &&
           tournaments_share_column(tournament, cell->tournament) && entry_is_present(entry);
}

const char *cell_status(const struct cell *cell)
{
    return (const char *[]){NULL, "absent", "removed", "played"}[cell->status];
}

void correction_json(struct buf *out, const struct correction *correction)
{
    if (correction == NULL)
        return;
    JSON_OBJECT(out, "set");
    JSON_REAL(out, "mark", correction->record.mark);
    JSON_BOOL(out, "excused", isnan(correction->record.mark));
    JSON_INT(out, "set_at", correction->record.set_at / SECOND);
    JSON_STRING(out, "reason", correction->record.reason);
    writer_close(out, '}');
}

void correction_text(struct page *page, const struct correction *correction)
{
    const struct correction_record *record = &correction->record;

    if (isnan(record->mark))
        SAY(page, "excused", "dispense accordée");
    else
        SAY(page, "mark set to %s", "note fixée à %s", NUMBER(page, record->mark, 2));
    SAY(page, " on %s", " le %s", DATE_TEXT(record->set_at));
    if (record->reason[0] != '\0')
        PUT(page, " (%s)", record->reason);
    PUT(page, ".\n");
}
