/* An order takes two jobs. The first only waits its turn, so that moves already on their way are
 * in. The second stores the new state together with the games that it cuts short. Those cannot move
 * in between, since their players are halted or out of time. */
#include "features/tournament/referee.h"

#include <stdlib.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/log.h"
#include "engine/job.h"
#include "engine/server.h"
#include "features/play/step.h"
#include "features/tournament/standings.h"

struct ruling {
    struct job job;
    struct tournament *tournament; /* these last as long as the server */
    struct order order;
    struct tournament_record record;
    struct entry_record entry; /* if the order is about one player */
    int forfeit_count;
    struct match *forfeits;
};

static struct entry *order_entry(struct server *server, const struct tournament *tournament,
                                 struct order order)
{
    const struct seat *seat =
        players_seat(&server->players, (struct owner){order.player, tournament->record.bots});

    return seat != NULL ? seat_entry_in(seat, tournament->record.id) : NULL;
}

static void referee_tell_stop(const struct entry *entry, enum news news,
                              const struct match *stopped)
{
    if (entry->seat->client != NULL && entry->record.seated)
        client_tell(entry->seat->client,
                    (struct reply_event){EVENT_TOURNAMENT, .news = news,
                                         .round = standings_round(entry), .stopped = stopped});
}

void referee_tell(const struct entry *entry, enum news news)
{
    referee_tell_stop(entry, news, NULL);
}

static void referee_tell_all(const struct tournament *tournament, enum news news)
{
    const struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (!entry->record.removed)
            referee_tell(entry, news);
}

/* Those who lose a game to the clock hear it with the game's end, and not at the next tick. */
static void ruling_call_time(struct server *server, const struct ruling *ruling)
{
    for (int i = 0; i < ruling->forfeit_count; i++) {
        struct entry *entry = match_entry(&server->players, &ruling->forfeits[i]);
        if (entry == NULL)
            continue;
        entry->told_time_up = true;
        referee_tell_stop(entry, NEWS_TIME_UP, &ruling->forfeits[i]);
    }
}

static void ruling_announce(const struct ruling *ruling, const struct entry *entry)
{
    static const enum news news[] = {
        [CHANGE_START] = NEWS_STARTED,  [CHANGE_PAUSE] = NEWS_PAUSED,
        [CHANGE_RESUME] = NEWS_RESUMED, [CHANGE_EXTEND] = NEWS_EXTENDED,
        [CHANGE_REMOVE] = NEWS_REMOVED, [CHANGE_END] = NEWS_ENDED,
        [CHANGE_FORFEIT] = NEWS_NONE,
    };
    enum news item = news[ruling->order.change];

    if (item != NEWS_NONE && ruling->order.player == 0)
        referee_tell_all(ruling->tournament, item);
    else if (item != NEWS_NONE && entry != NULL) /* else forgotten since */
        referee_tell_stop(entry, item, ruling->forfeits);
}

static bool ruling_write(struct store *store, struct job *job)
{
    const struct ruling *ruling = (struct ruling *)job;

    for (int i = 0; i < ruling->forfeit_count; i++)
        if (!play_store_move(store, &ruling->forfeits[i]))
            return false;
    return store_put_tournament(store, &ruling->record) &&
           (ruling->order.player == 0 || store_put_ruling(store, &ruling->entry));
}

/* Jobs finish in order, so the games counted by now are those that ended before the freeze. */
static void ruling_freeze(struct tournament *tournament)
{
    struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        entry->frozen = entry->live;
}

static void ruling_done(struct server *server, struct job *job, struct client *admin)
{
    struct ruling *ruling = (struct ruling *)job;
    struct tournament *tournament = ruling->tournament;
    struct entry *entry = order_entry(server, tournament, ruling->order);

    for (int i = 0; i < ruling->forfeit_count; i++)
        play_forfeit(server, &ruling->forfeits[i]);
    ruling->record.elapsed = tournament_elapsed(tournament);
    ruling->record.active_at = MAX(ruling->record.active_at, tournament->record.active_at);
    if (ruling->record.frozen_at != tournament->record.frozen_at)
        ruling_freeze(tournament);
    tournament->record = ruling->record;
    tournament->resumed_at = clock_steady();
    if (entry != NULL) {
        entry->record.extra = ruling->entry.extra;
        entry->record.removed = ruling->entry.removed;
    }
    if (ruling->order.change == CHANGE_FORFEIT)
        ruling_call_time(server, ruling);
    else
        log_info("tournament", "id=%s state=%s", ruling->record.id,
                 tournament_state_name(ruling->record.state));
    ruling_announce(ruling, entry);
    standings_reply(admin, tournament, TOURNAMENT_CHANGED);
}

static void ruling_release(struct server *server, struct job *job)
{
    struct ruling *ruling = (struct ruling *)job;
    struct entry *entry;

    (void)server;
    ruling->tournament->changing = ruling->tournament->halted = false;
    TAILQ_FOREACH (entry, &ruling->tournament->entries, in_tournament)
        entry->halted = false;
    free(ruling->forfeits);
}

static void ruling_amend(struct server *server, struct ruling *ruling)
{
    struct tournament_record *record = &ruling->record;
    enum change change = ruling->order.change;

    switch (change) {
    case CHANGE_START:
    case CHANGE_RESUME:
        record->state = TOURNAMENT_RUNNING;
        record->active_at = clock_wall();
        break;
    case CHANGE_PAUSE:
        record->state = TOURNAMENT_PAUSED;
        break;
    case CHANGE_FREEZE:
        record->frozen_at = record->frozen_at != 0 ? record->frozen_at : server_stamp(server);
        break;
    case CHANGE_END:
        record->state = TOURNAMENT_ENDED;
        record->frozen_at = 0;
        break;
    case CHANGE_REVEAL:
        record->frozen_at = 0;
        break;
    case CHANGE_LOCK:
    case CHANGE_UNLOCK:
        record->locked = change == CHANGE_LOCK;
        break;
    case CHANGE_EXTEND:
        *(ruling->order.player != 0 ? &ruling->entry.extra : &record->duration) +=
            ruling->order.time;
        break;
    case CHANGE_REMOVE:
        ruling->entry.removed = true;
        break;
    case CHANGE_FORFEIT:
        break;
    }
}

static void ruling_gather_forfeits(struct server *server, struct ruling *ruling)
{
    const struct entry *entry;

    TAILQ_FOREACH (entry, &ruling->tournament->entries, in_tournament) {
        const struct match *match = entry_match(entry);
        if (match == NULL || !(ruling->tournament->halted || entry->halted))
            continue;
        ruling->forfeits = xgrow(ruling->forfeits, (size_t)ruling->forfeit_count, sizeof *match);
        ruling->forfeits[ruling->forfeit_count++] = play_resigned(server, match);
    }
}

static bool tournament_is_losing_players(const struct tournament *tournament)
{
    const struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (entry->seat->player->vanishing)
            return true;
    return false;
}

static void ruling_prepare(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type type = {
        .write = ruling_write, .done = ruling_done, .release = ruling_release};

    /* Whether their games must be cut short is known only once the erasure has worked or failed. */
    if (tournament_is_losing_players(((struct ruling *)job)->tournament)) {
        job_submit(server, admin, job_continue(job, job->type, sizeof(struct ruling)));
        return;
    }
    struct ruling *ruling = job_continue(job, &type, sizeof *ruling);
    const struct entry *entry = order_entry(server, ruling->tournament, ruling->order);

    ruling->record = ruling->tournament->record;
    ruling->record.elapsed = tournament_elapsed(ruling->tournament);
    if (entry != NULL)
        ruling->entry = entry->record;
    ruling_amend(server, ruling);
    ruling_gather_forfeits(server, ruling);
    job_submit(server, admin, &ruling->job);
}

static enum problem order_obstacle(const struct tournament *tournament, struct order order)
{
    enum tournament_state state = tournament->record.state;

    if (tournament->changing)
        return PROBLEM_CHANGING;
    if (state == TOURNAMENT_ENDED) /* a second name may be found out only from the marks */
        return order.change == CHANGE_REMOVE || order.change == CHANGE_REVEAL
                   ? PROBLEM_NONE
                   : PROBLEM_TOURNAMENT_ENDED;
    if (order.change == CHANGE_START && state != TOURNAMENT_OPEN)
        return PROBLEM_ALREADY_STARTED;
    if ((order.change == CHANGE_PAUSE || order.change == CHANGE_RESUME) && state == TOURNAMENT_OPEN)
        return PROBLEM_NOT_STARTED;
    if (order.change == CHANGE_EXTEND && tournament->record.duration == 0)
        return PROBLEM_NO_TIME_LIMIT;
    return PROBLEM_NONE;
}

void referee_order(struct server *server, struct client *admin, struct tournament *tournament,
                   struct order order)
{
    static const struct job_type type = {.done = ruling_prepare};
    enum problem problem = order_obstacle(tournament, order);
    struct entry *entry;

    if (problem != PROBLEM_NONE) {
        FAIL(admin, problem, .word = tournament->record.id);
        return;
    }
    tournament->changing = true;
    tournament->halted = order.change == CHANGE_END;
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        entry->halted = order.change == CHANGE_FORFEIT
                            ? entry_out_of_time(entry)
                            : order.change == CHANGE_REMOVE && entry->record.player == order.player;

    struct ruling *ruling = job_new(&type, sizeof *ruling);
    ruling->tournament = tournament;
    ruling->order = order;
    job_submit(server, admin, &ruling->job);
}
