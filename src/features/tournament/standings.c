/* The rows of the standings, the roll call, and the winner. */
#include "features/tournament/private.h"

static enum attendance entry_attendance(const struct entry *entry)
{
    if (entry_games_done(entry) == entry->tournament->record.games || entry->cup.out)
        return ATTENDANCE_DONE;
    if (!entry->record.seated)
        return ATTENDANCE_LEFT;
    if (entry->account->client == NULL)
        return ATTENDANCE_DROPPED;
    return entry_game(entry) != NULL ||
                   (is_cup(&entry->tournament->record) && account_is_held(entry->account))
               ? ATTENDANCE_PLAYING
               : ATTENDANCE_HERE;
}

/* Since the entrant's last step or arrival, or since the start or the resumption. */
static int entry_idle(const struct entry *entry)
{
    const struct tournament *tournament = entry->tournament;
    const struct client *client = entry->account->client;

    if (tournament->record.state != TOURNAMENT_RUNNING || is_homework(&tournament->record) ||
        client == NULL || !entry_has_games_left(entry))
        return -1;
    int64_t since = MAX(entry->stepped_at, tournament->running_since);
    return (int)((server_time(tournament->server) - since) / SECOND);
}

static struct entrant_row standings_row(const struct entry *entry, int rank, bool admin)
{
    const struct tournament_record *record = &entry->tournament->record;
    const struct totals *totals = record->frozen_at != 0 && !admin ? &entry->frozen : &entry->live;
    const struct student *student = entry->account->player->student;
    bool known = coach_is_exact(record->rules) && totals->ungraded == 0;
    struct entrant_row row = {rank,
                              account_who(entry->account),
                              totals->games,
                              totals->score,
                              record->attempts > 1 ? totals->attempt : 0,
                              known ? (double)totals->skill / SKILL_UNITS : NAN};

    row.cup = is_cup(record) ? &entry->cup : NULL;
    if (admin) {
        row.playing = is_cup(record) ? entry->tournament->cup.round : entry_games_done(entry) + 1;
        row.marked_attempt = entry_marked(entry)->attempt;
        row.marked_skill = known ? (double)entry_marked(entry)->skill / SKILL_UNITS : NAN;
        row.mark = entry_mark(entry);
        row.entrant = entry->record.player;
        row.due_at = entry->record.due_at;
        row.present = entry_is_present(entry);
        row.attendance = entry_attendance(entry);
        row.idle = entry_idle(entry);
        row.student = student != NULL ? &student->record : NULL;
        row.correction = player_correction(entry->account->player, entry->tournament);
    }
    return row;
}

static void standings_call(struct reply_tournament *reply, const struct tournament *tournament,
                           const struct player *player)
{
    const struct account *account = &player->accounts[reply->record->bots];
    const struct entry *entry = account_entry_in(account, reply->record->id);
    const struct student_record *student =
        player->student != NULL ? &player->student->record : NULL;
    enum attendance attendance =
        student == NULL || student->seen ? ATTENDANCE_NOT_JOINED : ATTENDANCE_NEVER;
    bool removed = entry != NULL && entry->record.removed;

    if (entry != NULL && entry_has_joined(entry) && !removed)
        return;
    reply->absent = xgrow(reply->absent, (size_t)reply->absent_count, sizeof *reply->absent);
    reply->absent[reply->absent_count++] =
        (struct entrant_row){.who = account_who(account),
                             .attendance = removed ? ATTENDANCE_REMOVED : attendance,
                             .due_at = entry != NULL && !removed ? entry->record.due_at : 0,
                             .student = student,
                             .correction = player_correction(player, tournament)};
}

/* The students whom it expects, then any other whom the admin has admitted, removed or given a
 * date. */
static void standings_add_absent(struct reply_tournament *reply,
                                 const struct tournament *tournament)
{
    const struct class *class = classes_find(classes_of(tournament->server), reply->record->class);
    const struct student *student;
    const struct entry *entry;
    struct column column = {0};

    if (class != NULL)
        TAILQ_FOREACH (student, &class->students, link)
            if (tournament_expects_with(tournament, student->player, &column))
                standings_call(reply, tournament, student->player);
    free(column.others);
    for (size_t i = 0; i < tournament->admitted_count; i++) {
        const struct player *player =
            players_by_id(players_of(tournament->server), tournament->admitted[i]);
        if (player != NULL && (player->student == NULL || player->student->class != class))
            standings_call(reply, tournament, player);
    }
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (class == NULL && !entry->counted &&
            !tournament_has_admitted(tournament, entry->record.player))
            standings_call(reply, tournament, entry->account->player);
}

static void standings_add_arrivals(struct reply_tournament *reply,
                                   const struct tournament *tournament)
{
    const struct entry *entry = TAILQ_LAST(&tournament->entries, entries);

    for (int i = 1; i < MIN(tournament->size, ARRIVALS_MAX); i++)
        entry = TAILQ_PREV(entry, entries, in_tournament);
    for (; entry != NULL; entry = TAILQ_NEXT(entry, in_tournament))
        if (entry->record.seated && entry_is_public(entry))
            reply->arrivals[reply->arrival_count++] = account_who(entry->account);
}

/* The rank of the row that follows `count` others. */
static int rank_after(const struct reply_tournament *reply, const struct rung *const *rungs,
                      int count)
{
    return count > 0 && rungs[count]->value == rungs[count - 1]->value ? reply->rows[count - 1].rank
                                                                       : count + 1;
}

/* The admin's are all sent, so sorting them each time adds little. */
static void standings_add_all_rows(struct reply_tournament *reply,
                                   const struct tournament *tournament)
{
    struct ranked {
        struct rung rung;
        const struct entry *entry;
    } *ranked = xcalloc((size_t)tournament->players, sizeof *ranked);
    struct ladder ladder = {0};
    const struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        if (!entry->counted)
            continue;
        ranked[ladder.count] = (struct ranked){entry_rung(entry, false), entry};
        ladder_append(&ladder, &ranked[ladder.count].rung);
    }
    ladder_sort(&ladder);
    reply->players = reply->count = ladder.count;
    reply->done = ladder.marked;
    reply->ungraded = grader_left(tournament);
    reply->rows = xcalloc((size_t)reply->count, sizeof *reply->rows);
    for (int i = 0; i < reply->count; i++)
        reply->rows[i] = standings_row(CONTAINER_OF(ladder.rungs[i], struct ranked, rung)->entry,
                                       rank_after(reply, ladder.rungs, i), true);
    ladder_clear(&ladder);
    free(ranked);
}

/* `own` is the asker's entry, or NULL. One whom others do not see is still in their own view. */
static void standings_add_top_rows(struct reply_tournament *reply,
                                   const struct tournament *tournament, const struct entry *own)
{
    const struct ladder *ladder = ranking_ladder(tournament);
    bool listed = own != NULL && own->counted;
    bool unseen = listed && !entry_is_public(own);
    int place = unseen ? ladder_place(ladder, &own->rung) : TOP_ROWS;
    const struct rung *rungs[TOP_ROWS];

    reply->players = ladder->count + unseen;
    reply->done = ladder->marked + (unseen && own->rung.marked);
    reply->count = MIN(reply->players, TOP_ROWS);
    reply->rows = xcalloc((size_t)reply->count, sizeof *reply->rows);
    for (int i = 0; i < reply->count; i++) {
        rungs[i] = unseen && i == place ? &own->rung : ladder->rungs[i - (i > place)];
        reply->rows[i] = standings_row(CONTAINER_OF(rungs[i], struct entry, rung),
                                       rank_after(reply, rungs, i), false);
    }
    if (listed)
        reply->you = standings_row(own, ladder_rank(ladder, own->rung.value), false);
}

/* A class's skills are its marks. Only a lesson shows them, to its room. */
static bool standings_are_private(const struct tournament_record *record)
{
    return record->class[0] != '\0' && !is_cup(record) &&
           (is_homework(record) ||
            (record->state == TOURNAMENT_ENDED && clock_wall() >= record->ended_at + HOUR));
}

void standings_make(struct reply_tournament *reply, const struct tournament *tournament,
                    const struct account *account, bool admin)
{
    const struct server *server = tournament->server;
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry = account != NULL ? account_entry_in(account, record->id) : NULL;

    cup_tally(tournament);
    *reply = (struct reply_tournament){
        .record = record,
        .cup = is_cup(record) ? tournament : NULL,
        .own = entry,
        .venue = &server->venue,
        .graded = coach_is_exact(record->rules),
        .marked = tournament_gives_marks(record),
        .seated = entry != NULL && entry_is_seated(entry),
        .overtime = tournament_in_overtime(tournament),
        .progress = tournament_progress(tournament),
    };
    if (entry != NULL)
        reply->progress = entry_progress(entry);
    if (admin)
        standings_add_all_rows(reply, tournament);
    else
        standings_add_top_rows(reply, tournament, entry);
    reply->private = !admin && standings_are_private(record);
    if (reply->private && (reply->count = reply->you.rank > 0))
        reply->rows[0] = reply->you;
    if (record->state == TOURNAMENT_OPEN)
        standings_add_arrivals(reply, tournament);
    if (admin)
        standings_add_absent(reply, tournament);
}

void standings_release(struct reply_tournament *reply)
{
    free(reply->rows);
    free(reply->absent);
}

void standings_reply(struct client *client, const struct tournament *tournament,
                     enum tournament_occasion occasion)
{
    struct reply_tournament reply;

    if (client == NULL)
        return;
    standings_make(&reply, tournament, client->account, client->admin);
    reply.occasion = occasion;
    client_send(client, (struct reply){&reply_tournament, &reply});
    standings_release(&reply);
}

enum { WINNERS_NAMED = 3 };

struct reply_winner {
    const struct tournament_record *record;
    int64_t value;
    int count;
    struct who names[WINNERS_NAMED];
};

static void winner_text(struct page *page, const void *facts)
{
    const struct reply_winner *winner = facts;

    page_style(page, GOOD);
    SAY(page, "Winner%s of %s: ", "Vainqueur%s de %s : ", page_s(page, winner->count),
        winner->record->id);
    for (int i = 0; i < winner->count && i < WINNERS_NAMED; i++)
        PUT(page, "%s, ", WHO(page->lang, winner->names[i]));
    if (winner->count > WINNERS_NAMED)
        SAY(page, "and %d more, ", "et %d de plus, ", winner->count - WINNERS_NAMED);
    if (is_cup(winner->record))
        SAY(page, "well played!", "bravo !");
    else if (winner->record->by_skill)
        SAY(page, "with a skill of %s.", "avec un talent de %s.",
            NUMBER(page, (double)winner->value / SKILL_UNITS, 2));
    else
        SAY(page, "with %d point%s.", "avec %d point%s.", (int)winner->value,
            page_s(page, (int)winner->value));
    page_style(page, PLAIN);
    PUT(page, "\n");
}

/* False if the coach has yet to say. */
static bool winner_find(struct reply_winner *winner, const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry;

    cup_tally(tournament);
    *winner = (struct reply_winner){record};
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        const struct totals *result = &entry->live;
        int64_t value = entry_rung(entry, false).value;
        if (result->ungraded > 0 && record->by_skill)
            return false;
        if (!entry_is_present(entry) || entry->account->player->record.banned ||
            value < winner->value)
            continue;
        if (value > winner->value)
            *winner = (struct reply_winner){record, value};
        if (winner->count++ < WINNERS_NAMED)
            winner->names[winner->count - 1] = account_who(entry->account);
    }
    return true;
}

void winner_tell(struct tournament *tournament)
{
    static const struct reply_kind kind = {"event", winner_text, .event = "winner"};
    struct tournaments *tournaments = tournaments_of(tournament->server);
    struct reply_winner winner;
    const struct entry *entry;

    bool untold = !winner_find(&winner, tournament);
    if (untold && !tournament->winner_untold)
        TAILQ_INSERT_TAIL(&tournaments->untold, tournament, in_untold);
    else if (!untold && tournament->winner_untold)
        TAILQ_REMOVE(&tournaments->untold, tournament, in_untold);
    tournament->winner_untold = untold;
    if (untold || winner.count == 0 || standings_are_private(&tournament->record))
        return;
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        struct client *client = entry->account->client;
        if (client != NULL && client->mode != MODE_JSON && entry->record.seated &&
            !entry->record.removed)
            client_send(client, (struct reply){&kind, &winner});
    }
}
