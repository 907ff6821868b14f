/* The rows of the standings, and the roll call. */
#include "features/tournament/standings.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "features/board/board.h"
#include "features/class/class.h"
#include "features/tournament/admission.h"

static enum attendance entry_attendance(const struct entry *entry)
{
    if (entry_games_done(entry) == entry->tournament->record.games)
        return ATTENDANCE_DONE;
    if (!entry->record.seated)
        return ATTENDANCE_LEFT;
    if (entry->account->client == NULL)
        return ATTENDANCE_DROPPED;
    return entry_game(entry) != NULL ? ATTENDANCE_PLAYING : ATTENDANCE_HERE;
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

    if (admin) {
        row.playing = entry_games_done(entry) + 1;
        row.marked_attempt = entry_marked(entry)->attempt;
        row.marked_skill = known ? (double)entry_marked(entry)->skill / SKILL_UNITS : NAN;
        row.entrant = entry->record.player;
        row.due_at = entry->record.due_at;
        row.present = entry_is_present(entry);
        row.attendance = entry_attendance(entry);
        row.idle = entry_idle(entry);
        row.student = student != NULL ? &student->record : NULL;
    }
    return row;
}

static void standings_call(struct reply_tournament *reply, const struct player *player)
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
                             .student = student};
}

/* The students whom it expects, then any other whom the admin has admitted or given a date. */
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
                standings_call(reply, student->player);
    free(column.others);
    for (size_t i = 0; i < tournament->admitted_count; i++) {
        const struct player *player =
            players_by_id(players_of(tournament->server), tournament->admitted[i]);
        if (player != NULL && (player->student == NULL || player->student->class != class))
            standings_call(reply, player);
    }
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (class == NULL && !entry_has_joined(entry) &&
            !tournament_has_admitted(tournament, entry->record.player))
            standings_call(reply, entry->account->player);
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
        reply->ungraded += entry->live.ungraded;
    }
    ladder_sort(&ladder);
    reply->players = reply->count = ladder.count;
    reply->done = ladder.marked;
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

void standings_make(struct reply_tournament *reply, const struct tournament *tournament,
                    const struct account *account, bool admin)
{
    const struct server *server = tournament->server;
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry = account != NULL ? account_entry_in(account, record->id) : NULL;

    *reply = (struct reply_tournament){
        .record = record,
        .venue = &server->venue,
        .graded = coach_is_exact(record->rules),
        .marked = coach_can_mark(record->rules),
        .seated = entry != NULL && entry_is_seated(entry),
        .overtime = tournament_in_overtime(tournament),
        .progress = {record, .seconds_left = tournament_seconds_left(tournament, NULL)},
    };
    if (entry != NULL)
        reply->progress = entry_progress(entry);
    if (admin)
        standings_add_all_rows(reply, tournament);
    else
        standings_add_top_rows(reply, tournament, entry);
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
