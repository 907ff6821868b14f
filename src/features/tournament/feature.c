/* One visitor for each table. It returns false for a row that refers to nothing. */
#include "features/tournament/feature.h"

#include <math.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "features/class/queries.h"
#include "features/play/queries.h"
#include "features/player/queries.h"

static void load_stamp(struct server *server, int64_t stamp)
{
    server->last_stamp = MAX(server->last_stamp, stamp);
}

static bool load_player(void *context, const struct player_record *record)
{
    struct players *players = &((struct server *)context)->players;
    struct claim *claim = players_claim(players, record->name);

    return claim != NULL && players_add(players, record, claim) != NULL;
}

static bool load_student(void *context, const char *class, const struct student_record *record)
{
    struct server *server = context;
    struct player *player = players_by_id(&server->players, record->player);

    if (player != NULL)
        classes_enroll(&server->classes, class, player, record);
    return player != NULL;
}

static bool load_tally(void *context, const struct tally *tally)
{
    struct server *server = context;
    struct seat *seat = players_seat(&server->players, tally->owner);

    if (seat == NULL)
        return false;
    boards_record(&server->boards, seat, tally);
    load_stamp(server, MAX(tally->total_at, tally->best_at));
    return true;
}

static bool load_tournament(void *context, const struct tournament_record *record)
{
    struct server *server = context;
    struct tournament *tournament = tournaments_add(&server->tournaments, record);

    /* Nobody is connected yet, so the clock waits for the admin. */
    if (record->state == TOURNAMENT_RUNNING)
        tournament->record.state = TOURNAMENT_PAUSED;
    load_stamp(server, MAX(record->created_at, record->frozen_at));
    return true;
}

static bool load_entry(void *context, const struct entry_record *record)
{
    struct server *server = context;
    struct tournament *tournament = tournaments_find(&server->tournaments, record->tournament);
    struct player *player = players_by_id(&server->players, record->player);

    load_stamp(server, record->joined_at);
    return tournament != NULL && player != NULL &&
           tournament_enter(tournament, &player->seats[tournament->record.bots], record) != NULL;
}

static bool load_result(void *context, const struct result *result)
{
    struct server *server = context;
    const struct seat *seat = players_seat(&server->players, result->owner);
    struct entry *entry = seat != NULL ? seat_entry_in(seat, result->tournament) : NULL;

    if (entry == NULL)
        return false;
    entry_count_game(entry, result->score, result->ended_at);
    if (!isnan(result->skill))
        entry_count_skill(entry, result->skill, result->ended_at);
    load_stamp(server, result->ended_at);
    return true;
}

/* Games come oldest first, so a player's own game comes before a tournament's that set it aside. */
static bool load_game(void *context, const struct match *match)
{
    struct seat *seat = players_seat(&((struct server *)context)->players, match->owner);
    bool own = match->tournament[0] == '\0';

    if (seat == NULL || (!own && seat_entry_in(seat, match->tournament) == NULL))
        return false;
    if (!own)
        seat_set_aside(seat);
    if (seat->match != NULL)
        return false;
    seat->match = xmemdup(match, sizeof *match);

    const struct entry *entry = seat_entry(seat);
    if (own && entry != NULL && entry->live.games > 0)
        seat_set_aside(seat);
    return true;
}

bool load_all(struct server *server)
{
    struct store *store = server->store;

    return store_each_player(store, load_player, server) &&
           store_each_student(store, load_student, server) &&
           store_each_tally(store, load_tally, server) &&
           store_each_tournament(store, load_tournament, server) &&
           store_each_entry(store, load_entry, server) &&
           store_each_result(store, load_result, server) &&
           store_each_open_game(store, load_game, server) &&
           store_last_game_id(store, &server->last_game_id);
}
