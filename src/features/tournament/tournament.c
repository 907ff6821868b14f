/* The state of tournaments. */
#include "features/tournament/tournament.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/clock.h"

struct tournament *tournaments_add(struct tournaments *all, const struct tournament_record *record)
{
    struct tournament *tournament = xcalloc(1, sizeof *tournament);

    tournament->record = *record;
    TAILQ_INIT(&tournament->entries);
    TAILQ_INSERT_HEAD(all, tournament, link); /* the newest are the ones sought */
    return tournament;
}

struct tournament *tournaments_find(const struct tournaments *all, const char *id)
{
    struct tournament *tournament;

    TAILQ_FOREACH (tournament, all, link)
        if (strcasecmp(tournament->record.id, id) == 0)
            break;
    return tournament;
}

void tournaments_free(struct tournaments *all)
{
    struct tournament *tournament, *next;

    TAILQ_FOREACH_SAFE (tournament, all, link, next)
        free(tournament);
}

bool tournaments_close_coach(const struct tournaments *all, enum family family)
{
    const struct tournament *tournament;

    TAILQ_FOREACH (tournament, all, link) {
        const struct tournament_record *record = &tournament->record;
        bool under_way = record->state == TOURNAMENT_RUNNING || record->state == TOURNAMENT_PAUSED;
        if (under_way && !record->coach && record->rules.family == family &&
            clock_wall() - record->active_at < HOUR)
            return true;
    }
    return false;
}

int64_t tournament_elapsed(const struct tournament *tournament)
{
    bool running = tournament->record.state == TOURNAMENT_RUNNING;

    return tournament->record.elapsed + (running ? clock_steady() - tournament->resumed_at : 0);
}

int tournament_seconds_left(const struct tournament *tournament, const struct entry *entry)
{
    if (tournament->record.duration == 0)
        return -1;
    if (tournament->record.state == TOURNAMENT_ENDED)
        return 0;
    int64_t left = tournament->record.duration + (entry != NULL ? entry->record.extra : 0) -
                   tournament_elapsed(tournament);
    return (int)((MAX(left, 0) + SECOND - 1) / SECOND);
}

struct entry *tournament_enter(struct tournament *tournament, struct seat *seat,
                               const struct entry_record *record)
{
    struct entry *entry = xmemdup(&(struct entry){*record, tournament, seat}, sizeof *entry);

    TAILQ_INSERT_TAIL(&tournament->entries, entry, in_tournament);
    SLIST_INSERT_HEAD(&seat->entries, entry, in_seat);
    tournament->size++;
    return entry;
}

void seat_drop_entries(struct seat *seat)
{
    while (!SLIST_EMPTY(&seat->entries)) {
        struct entry *entry = SLIST_FIRST(&seat->entries);
        SLIST_REMOVE_HEAD(&seat->entries, in_seat);
        TAILQ_REMOVE(&entry->tournament->entries, entry, in_tournament);
        entry->tournament->size--;
        free(entry);
    }
}

struct entry *seat_entry_in(const struct seat *seat, const char *id)
{
    struct entry *entry;

    SLIST_FOREACH (entry, &seat->entries, in_seat)
        if (strcmp(entry->record.tournament, id) == 0)
            break;
    return entry;
}

struct entry *match_entry(struct players *players, const struct match *match)
{
    const struct seat *seat = players_seat(players, match->owner);
    struct entry *entry = seat != NULL ? seat_entry_in(seat, match->tournament) : NULL;

    return entry != NULL && !entry->record.removed ? entry : NULL;
}

static bool entry_is_seated(const struct entry *entry)
{
    return entry->record.seated && !entry->record.removed &&
           entry->tournament->record.state != TOURNAMENT_ENDED;
}

struct entry *seat_entry(const struct seat *seat)
{
    struct entry *entry;

    SLIST_FOREACH (entry, &seat->entries, in_seat)
        if (entry_is_seated(entry))
            break;
    return entry;
}

void entry_favor(struct entry *entry)
{
    SLIST_REMOVE(&entry->seat->entries, entry, entry, in_seat);
    SLIST_INSERT_HEAD(&entry->seat->entries, entry, in_seat);
}

struct match *entry_match(const struct entry *entry)
{
    struct match *match = entry->seat->match;

    return match != NULL && strcmp(match->tournament, entry->record.tournament) == 0 ? match : NULL;
}

bool entry_out_of_time(const struct entry *entry)
{
    return tournament_seconds_left(entry->tournament, entry) == 0;
}

bool entry_has_games_left(const struct entry *entry)
{
    return entry_is_seated(entry) && entry->live.games < entry->tournament->record.games &&
           !entry_out_of_time(entry);
}

static bool entry_shows_frozen(const struct entry *entry, int64_t ended_at)
{
    return ended_at < entry->tournament->record.frozen_at;
}

void entry_count_game(struct entry *entry, int score, int64_t ended_at)
{
    for (int frozen = 0; frozen <= entry_shows_frozen(entry, ended_at); frozen++) {
        struct totals *totals = frozen ? &entry->frozen : &entry->live;
        totals->games++;
        totals->score += score;
        totals->ungraded += coach_is_exact(entry->tournament->record.rules);
        totals->last_at = MAX(totals->last_at, ended_at);
    }
}

void entry_count_skill(struct entry *entry, double skill, int64_t ended_at)
{
    for (int frozen = 0; frozen <= entry_shows_frozen(entry, ended_at); frozen++) {
        struct totals *totals = frozen ? &entry->frozen : &entry->live;
        totals->ungraded--;
        totals->skill += llround(skill * SKILL_UNITS);
    }
}
