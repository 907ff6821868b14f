/* Sorting the entrants, and the roll call. */
#include "features/tournament/standings.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/tree.h"
#include "features/board/board.h"
#include "features/class/class.h"
#include "features/tournament/admission.h"

struct ranked {
    int64_t value;
    const struct totals *totals;
    const struct entry *entry;
};

/* Among equals, whoever got there first. */
static int ranked_compare(const void *left, const void *right)
{
    const struct ranked *a = left, *b = right;

    if (a->value != b->value)
        return COMPARE(b->value, a->value);
    if ((a->totals->games == 0) != (b->totals->games == 0))
        return a->totals->games == 0 ? 1 : -1;
    if (a->totals->last_at != b->totals->last_at)
        return COMPARE(a->totals->last_at, b->totals->last_at);
    return COMPARE(a->entry->record.joined_at, b->entry->record.joined_at);
}

/* Others see no banned player, and nobody who joined a frozen round. */
static bool entry_is_public(const struct entry *entry)
{
    const struct tournament_record *record = &entry->tournament->record;

    return !entry->account->player->record.banned &&
           (record->frozen_at == 0 || entry->record.joined_at < record->frozen_at ||
            record->state == TOURNAMENT_OPEN);
}

static int standings_sort(const struct tournament *tournament, const struct account *account,
                          bool admin, struct ranked *ranked)
{
    bool frozen = tournament->record.frozen_at != 0 && !admin;
    const struct entry *entry;
    int count = 0;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        const struct totals *totals = frozen ? &entry->frozen : &entry->live;
        if (entry_has_joined(entry) && !entry->record.removed &&
            (admin || entry->account == account || entry_is_public(entry)))
            ranked[count++] = (struct ranked){
                tournament->record.by_skill ? totals->skill : totals->score, totals, entry};
    }
    qsort(ranked, (size_t)count, sizeof *ranked, ranked_compare);
    return count;
}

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
    int64_t idle =
        MIN(server_time(tournament->server) - MAX(entry->stepped_at, tournament->running_since),
            clock_wall() - entry->record.touched_at);
    return (int)(MAX(idle, 0) / SECOND);
}

static struct entrant_row standings_row(const struct ranked *ranked, int rank, bool admin)
{
    const struct entry *entry = ranked->entry;
    const struct student *student = entry->account->player->student;
    bool known = coach_is_exact(entry->tournament->record.rules) && ranked->totals->ungraded == 0;
    struct entrant_row row = {rank,
                              account_who(entry->account),
                              ranked->totals->games,
                              ranked->totals->score,
                              entry->tournament->record.attempts > 1 ? ranked->totals->attempt : 0,
                              known ? (double)ranked->totals->skill / SKILL_UNITS : NAN};

    if (admin) {
        row.playing = entry_games_done(entry) + 1;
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

    if (class != NULL)
        TAILQ_FOREACH (student, &class->students, link)
            if (tournament_expects(tournament, student->player))
                standings_call(reply, student->player);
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
    const struct entry *entry;
    int skipped = tournament->size - ARRIVALS_MAX;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (skipped-- <= 0 && entry->record.seated && !entry->record.removed &&
            entry_is_public(entry))
            reply->arrivals[reply->arrival_count++] = account_who(entry->account);
}

static void standings_add_rows(struct reply_tournament *reply, const struct tournament *tournament,
                               const struct account *account, bool admin)
{
    struct ranked *ranked = xcalloc((size_t)tournament->size, sizeof *ranked);
    int rank = 0;

    reply->players = standings_sort(tournament, account, admin, ranked);
    reply->count = admin || reply->players < TOP_ROWS ? reply->players : TOP_ROWS;
    reply->rows = xcalloc((size_t)reply->count, sizeof *reply->rows);
    for (int i = 0; i < reply->players; i++) {
        if (i == 0 || ranked[i].value != ranked[i - 1].value)
            rank = i + 1;
        if (i < reply->count)
            reply->rows[i] = standings_row(&ranked[i], rank, admin);
        if (ranked[i].entry->account == account)
            reply->you = standings_row(&ranked[i], rank, admin);
        reply->ungraded += ranked[i].totals->ungraded;
        reply->done += ranked[i].totals->games == tournament->record.games;
    }
    free(ranked);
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
    standings_add_rows(reply, tournament, account, admin);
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
