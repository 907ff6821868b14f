/* Who sees what, and the same as JSON. */
#include "features/table/private.h"

const struct game *table_show(const struct table *table, int seat, bool own, struct game *space)
{
    const struct game *game = &table->seats[seat]->game.game;
    bool shared_seed = table->record.style != TABLE_TURNS;

    if (table->state == TABLE_ENDED)
        return table_see(game, SIGHT_ALL, table->order.closed, space);
    if (shared_seed && !own)
        return table_see(game, SIGHT_RIVAL, table->order.closed, space);
    /* Whoever is not to move sees nothing of a next round, even after others have reached it. */
    return table_see(game, SIGHT_OWN, table_rounds(&game->position) - !table_awaits(table, seat),
                     space);
}

void view_open(struct view *view, const struct table *table)
{
    bool results = table->state == TABLE_ENDED && table->closure == CLOSED_NOT;

    view->table = table;
    view->you = -1;
    view->graded = results;
    memset(view->ranks, 0, sizeof view->ranks);
    view->renderings[LANG_EN].text = view->renderings[LANG_FR].text = (struct buf){0};
    if (results)
        table_ranks(table, view->ranks);
    for (int i = 0; i < table->record.count; i++) {
        view->shared[i] =
            table_is_dealt(table) ? table_show(table, i, false, &view->spaces[i]) : NULL;
        view->games[i] = view->shared[i];
        view->graded &= table->seats[i]->grade != NULL;
    }
}

void view_take(struct view *view, const struct seat *seat)
{
    const struct table *table = view->table;

    if (view->you >= 0)
        view->games[view->you] = view->shared[view->you];
    view->you = seat != NULL ? table_seat_of(table, seat->account) : -1;
    if (view->you >= 0 && table_is_dealt(table) && table->record.style != TABLE_TURNS)
        view->games[view->you] = table_show(table, view->you, true, &view->own_space);
}

void view_close(struct view *view)
{
    buf_free(&view->renderings[LANG_EN].text);
    buf_free(&view->renderings[LANG_FR].text);
}

int view_seconds_left(const struct table *table)
{
    if (!table_clock_runs(table))
        return -1;
    int64_t left = table->deadline - server_time(table->server);
    return (int)((MAX(left, 0) + SECOND - 1) / SECOND);
}

bool view_is_here(const struct table *table, int seat)
{
    return table->seats[seat]->account == NULL || table_present(table) & 1U << seat;
}

bool view_has_left(const struct table *table, int seat)
{
    const struct seat *place = table->seats[seat];

    return place->account != NULL && (!place->followed || place->quitting);
}

int view_clock_turns(const struct table *table, int seat)
{
    return __builtin_popcountll(table->record.seats[seat].clocked >> 1);
}

bool view_is_warned(const struct table *table, int seat)
{
    return table->state == TABLE_RUNNING && !seat_has_finished(table->seats[seat]) &&
           table_has_struck(table, seat);
}

int view_seat_of_party(const struct view *view, struct party party)
{
    int best = -1;

    for (int i = 0; i < view->table->record.count; i++)
        if (party_same(view->table->record.seats[i].party, party) &&
            (best < 0 || view->ranks[i] < view->ranks[best]))
            best = i;
    return best;
}

struct snapshot view_snapshot(const struct view *view)
{
    const struct table *table = view->table;
    struct snapshot snapshot = {
        .turn = table->turn,
        .state = (uint8_t)table->state,
        .count = (uint8_t)table->record.count,
        .dealt = table_is_dealt(table),
        .adjourned = table->adjourned,
        .warned = table->warned,
        .graded = view->graded,
        .followed = table->next[0] != '\0',
        .awaited = (uint8_t)table->order.awaited,
    };

    for (int i = 0; i < table->record.count; i++) {
        const struct game *game = view->games[i];
        bool by_move = table->record.style == TABLE_TURNS && table->seats[i]->account != NULL;
        snapshot.here |= (uint8_t)(view_is_here(table, i) << i);
        snapshot.rematch |= (uint8_t)(table->seats[i]->rematch << i);
        snapshot.clocked[i] = (uint8_t)__builtin_popcountll(table->record.seats[i].clocked);
        if (game != NULL) {
            snapshot.progress[i] =
                (uint8_t)(by_move ? game->move_count : table_rounds(&game->position));
            snapshot.status[i] = game->position.status;
        }
    }
    return snapshot;
}

static void json_grade(struct buf *out, const struct reader *reader, const struct grade *grade)
{
    JSON_REAL(out, "skill", grade != NULL ? grade->skill : NAN);
    JSON_REAL(out, "luck", grade != NULL ? grade->luck : NAN);
    if (grade == NULL || grade->costliest.verdict.loss <= 0) {
        JSON_NULL(out, "costliest");
        return;
    }
    JSON_OBJECT(out, "costliest");
    table_mistake_json(out, reader, &grade->costliest);
    writer_close(out, '}');
}

static void json_seat(struct buf *out, const struct reader *reader, const struct view *view,
                      int index, const struct game *seen)
{
    const struct table *table = view->table;
    const struct seat *seat = table->seats[index];
    struct party party = table->record.seats[index].party;

    buf_putc(out, '{');
    JSON_STRING(out, "name", SEAT_NAME(table, index, LANG_EN));
    JSON_STRING(out, "house", seat->account == NULL ? house_level_name(party.variant) : NULL);
    JSON_BOOL(out, "here", view_is_here(table, index));
    JSON_BOOL(out, "left", view_has_left(table, index));
    JSON_INT(out, "clock_turns", view_clock_turns(table, index));
    JSON_BOOL(out, "last_chance", view_is_warned(table, index));
    JSON_INT(out, "score", seen != NULL ? seen->position.score : 0);
    JSON_MAYBE(out, "rank", view->ranks[index] >= 1, view->ranks[index]);
    JSON_MAYBE(out, "rating", seat->account != NULL, seat_rating(seat));
    JSON_MAYBE(out, "rating_change", seat->rating_after != 0,
               seat->rating_after - seat->rating_before);
    json_grade(out, reader, view->graded ? seat->grade : NULL);
    if (seen != NULL) {
        table_turn_json(out, seen);
        JSON_OBJECT(out, "game");
        JSON_NULL(out, "tournament");
        game_fields_json(out, &seat->game, seen);
        writer_close(out, '}');
    } else {
        buf_puts(out, "\"last_turn\":[],\"game\":null,");
    }
    writer_close(out, '}');
}

static void json_rivalries(struct buf *out, const struct view *view)
{
    const struct table *table = view->table;

    JSON_ARRAY(out, "record");
    for (int i = 0; i < table->rivalry_count; i++) {
        const struct rivalry *rivalry = &table->rivalries[i];
        int first = view_seat_of_party(view, rivalry->parties[0]);
        int second = view_seat_of_party(view, rivalry->parties[1]);
        if (first < 0 || second < 0)
            continue;
        buf_putc(out, '{');
        JSON_ARRAY(out, "names");
        writer_string(out, SEAT_NAME(table, first, LANG_EN));
        writer_string(out, SEAT_NAME(table, second, LANG_EN));
        writer_close(out, ']');
        JSON_ARRAY(out, "wins");
        writer_int(out, rivalry->wins[0]);
        writer_int(out, rivalry->wins[1]);
        writer_close(out, ']');
        JSON_INT(out, "draws", rivalry->draws);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_names(struct buf *out, const struct table *table)
{
    int leader = table_leader(table);
    const struct account *invitee = table_invitee(table);

    JSON_STRING(out, "host", leader >= 0 ? SEAT_NAME(table, leader, LANG_EN) : NULL);
    JSON_STRING(out, "invited", invitee != NULL ? WHO(LANG_EN, account_who(invitee)) : NULL);
    JSON_ARRAY(out, "waiting_for");
    for (int i = 0; i < table->record.count; i++)
        if (table_awaits(table, i))
            writer_string(out, SEAT_NAME(table, i, LANG_EN));
    writer_close(out, ']');
    JSON_ARRAY(out, "rematch");
    for (int i = 0; i < table->record.count; i++)
        if (table->seats[i]->rematch)
            writer_string(out, SEAT_NAME(table, i, LANG_EN));
    writer_close(out, ']');
}

static void json_table(struct buf *out, const struct view *view)
{
    static const char *const closures[] = {NULL, "expired", "admin", "deserted", "declined"};
    const struct table *table = view->table;
    bool ended = table->state == TABLE_ENDED;

    JSON_STRING(out, "id", table->record.id);
    JSON_INT(out, "version", table->version);
    JSON_STRING(out, "rules", RULES_ID(table->record.rules));
    JSON_STRING(out, "style", table_style_name(table->record.style));
    JSON_STRING(out, "state", table_state_name(table->state));
    JSON_INT(out, "size", table->record.size);
    JSON_INT(out, "clock", table->record.clock);
    if (table_is_owned(table))
        JSON_STRING(out, "cup", table->record.owner);
    JSON_BOOL(out, "private", table->record.private);
    JSON_INT(out, "round", MAX(table->order.closed + !ended, 1));
    JSON_MAYBE(out, "seconds_left", view_seconds_left(table) >= 0, view_seconds_left(table));
    JSON_INT(out, "watchers", table->watchers);
    JSON_BOOL(out, "alone",
              table->state == TABLE_OPEN && table->warned && table->record.count == 1);
    JSON_BOOL(out, "adjourned", table->adjourned);
    JSON_STRING(out, "closed", closures[table->closure]);
    JSON_STRING(out, "next", table->next[0] != '\0' ? table->next : NULL);
    json_names(out, table);
    if (ended)
        json_rivalries(out, view);
}

static const struct rendering *view_render(struct view *view, const struct reader *reader)
{
    enum { SEAT_BYTES_USUAL = 640 };
    /* Only grades have words. */
    struct rendering *rendering = &view->renderings[view->graded ? reader->prefs.lang : LANG_EN];
    int count = view->table->record.count;

    if (rendering->text.length > 0)
        return rendering;
    buf_grow(&rendering->text, (size_t)(count + 1) * SEAT_BYTES_USUAL);
    for (int i = 0; i < count; i++) {
        rendering->starts[i] = rendering->text.length;
        json_seat(&rendering->text, reader, view, i, view->shared[i]);
    }
    rendering->starts[count] = rendering->text.length;
    json_table(&rendering->text, view);
    return rendering;
}

void view_json(struct buf *out, const struct reader *reader, struct view *view)
{
    const struct rendering *rendering = view_render(view, reader);
    const char *text = rendering->text.data;
    const size_t *starts = rendering->starts;
    int count = view->table->record.count;

    buf_grow(out, rendering->text.length + PAGE_COLUMNS * 4);
    buf_add(out, text + starts[count], rendering->text.length - starts[count]);
    JSON_MAYBE(out, "you", view->you >= 0, view->you);
    JSON_ARRAY(out, "seats");
    for (int i = 0; i < count; i++) {
        if (view->games[i] == view->shared[i])
            buf_add(out, text + starts[i], starts[i + 1] - starts[i]);
        else
            json_seat(out, reader, view, i, view->games[i]);
    }
    writer_close(out, ']');
}
