/* An order is a change in the tournament's queue. It stores the new state together with the games
 * that it cuts short. */
#include "features/tournament/private.h"

struct ruling {
    struct job job;
    struct tournament *tournament;
    struct order order;
    struct tournament_record record;
    struct entry_record entry; /* if the order is about one player */
    int64_t was_due_at;
    int forfeit_count;
    struct step *forfeits;
    int match_count;
    struct match *matches; /* of a cup's new round */
    int absent_count;
    struct entry_record *absent; /* at the end: those of its group who have no entry */
};

static struct account *order_account(const struct tournament *tournament, struct order order)
{
    return players_account(players_of(tournament->server),
                           (struct owner){order.player, tournament->record.bots});
}

static struct entry *order_entry(const struct tournament *tournament, struct order order)
{
    const struct account *account = order_account(tournament, order);

    return account != NULL ? account_entry_in(account, tournament->record.id) : NULL;
}

static bool order_concerns(struct order order, const struct entry *entry)
{
    if (order.change == CHANGE_FORFEIT)
        return entry->stopped != NULL;
    if (order.change == CHANGE_DEFER)
        return entry->deferred && !entry->record.removed;
    return order.player != 0 ? entry->record.player == order.player : !entry->record.removed;
}

/* Those who lose a game to the clock hear it with the game's end, and not at the next tick. */
static void ruling_announce(const struct ruling *ruling)
{
    static const enum news news[] = {
        [CHANGE_START] = NEWS_STARTED,   [CHANGE_PAUSE] = NEWS_PAUSED,
        [CHANGE_RESUME] = NEWS_RESUMED,  [CHANGE_EXTEND] = NEWS_EXTENDED,
        [CHANGE_REMOVE] = NEWS_REMOVED,  [CHANGE_END] = NEWS_ENDED,
        [CHANGE_FORFEIT] = NEWS_TIME_UP, [CHANGE_DUE] = NEWS_DUE,
        [CHANGE_DRAW] = NEWS_ROUND,      [CHANGE_DEFER] = NEWS_DUE,
    };
    struct order order = ruling->order;
    struct entry *entry;

    TAILQ_FOREACH (entry, &ruling->tournament->entries, in_tournament) {
        bool concerned = order_concerns(order, entry);
        if (concerned && news[order.change] != NEWS_NONE)
            news_tell(entry, news[order.change]);
        entry->told_time_up |= concerned && order.change == CHANGE_FORFEIT;
        entry->stopped = NULL;
    }
    if (order.change == CHANGE_END)
        winner_tell(ruling->tournament);
}

static bool ruling_write(struct store *store, struct job *job)
{
    const struct ruling *ruling = (struct ruling *)job;

    for (int i = 0; i < ruling->forfeit_count; i++)
        if (!step_write(store, &ruling->forfeits[i]))
            return false;
    for (int i = 0; i < ruling->match_count; i++)
        if (!store_put_match(store, ruling->record.id, &ruling->matches[i]))
            return false;
    for (int i = 0; i < ruling->absent_count; i++)
        if (!store_add_entry(store, &ruling->absent[i]))
            return false;
    return store_put_state(store, &ruling->record) &&
           store_move_dates(store, ruling->record.id, ruling->was_due_at, ruling->record.due_at,
                            ruling->order.outage) &&
           (ruling->entry.player == 0 || store_put_ruling(store, &ruling->entry)) &&
           (ruling->order.erase == NULL || store_delete_tournament(store, ruling->record.id));
}

/* Jobs finish in order, so the games counted by now are those that ended before the freeze. */
static void ruling_freeze(struct tournament *tournament)
{
    struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        entry_freeze(entry);
}

/* As store_move_dates does. */
static void ruling_move_dates(struct tournament *tournament, int64_t due_at, struct outage outage)
{
    struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        int64_t *own = &entry->record.due_at;
        entry->deferred = outage_defer(outage, entry_due_at(entry)) != entry_due_at(entry);
        if (entry->deferred)
            *own = outage_defer(outage, *own);
        else if (*own >= tournament->record.due_at && *own <= due_at)
            *own = due_at;
    }
    tournament->record.due_at = due_at;
    if (outage.to != 0)
        tournament->stalled_at = 0;
}

static void ruling_take_effect(struct tournament *tournament, const struct tournament_record *next)
{
    struct tournament_record *record = &tournament->record;

    if (next->frozen_at != record->frozen_at)
        ruling_freeze(tournament);
    if (next->frozen_at != record->frozen_at || next->state != record->state)
        ranking_reset(tournament);
    if (next->state == TOURNAMENT_ENDED && record->state != TOURNAMENT_ENDED)
        tournament_retire(tournament);
    record->elapsed = tournament_elapsed(tournament);
    tournament->resumed_at = server_time(tournament->server);
    if (record->state != next->state)
        tournament->running_since = tournament->resumed_at;
    record->state = next->state;
    record->locked = next->locked;
    record->frozen_at = next->frozen_at;
    record->duration = next->duration;
    record->rounds = next->rounds;
    record->ended_at = next->ended_at;
}

static void ruling_amend_entry(const struct ruling *ruling)
{
    struct account *account = order_account(ruling->tournament, ruling->order);
    struct entry *entry = order_entry(ruling->tournament, ruling->order);

    if (account == NULL || ruling->entry.player == 0)
        return;
    if (entry == NULL)
        entry = tournament_enter(ruling->tournament, account, &ruling->entry);
    entry->record.extra = ruling->entry.extra;
    entry->record.removed = ruling->entry.removed;
    entry->record.due_at = ruling->entry.due_at;
    entry_changed(entry);
}

static void ruling_answer(struct server *server, struct job *job, struct client *admin)
{
    const struct ruling *ruling = (struct ruling *)job;

    if (tournaments_find(server, ruling->record.id) == ruling->tournament)
        standings_reply(admin, ruling->tournament, TOURNAMENT_CHANGED);
    else
        FAIL(admin, &problem_no_such_tournament);
}

static void ruling_done(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type answering = {.done = ruling_answer};
    struct ruling *ruling = (struct ruling *)job;
    struct tournament *tournament = ruling->tournament;
    bool ended = tournament->record.state == TOURNAMENT_ENDED;

    for (int i = 0; i < ruling->forfeit_count; i++) {
        struct step *forfeit = &ruling->forfeits[i];
        account_entry_in(forfeit->game->account, tournament->record.id)->stopped = &forfeit->next;
        step_apply(forfeit, server, NULL);
    }
    ruling_take_effect(tournament, &ruling->record);
    ruling_move_dates(tournament, ruling->record.due_at, ruling->order.outage);
    ruling_amend_entry(ruling);
    for (int i = 0; i < ruling->absent_count; i++)
        tournament_enter(
            tournament,
            order_account(tournament, (struct order){.player = ruling->absent[i].player}),
            &ruling->absent[i]);
    for (int i = 0; i < ruling->match_count; i++)
        cup_add_match(tournament, &ruling->matches[i]);
    tournament->cup.next_at = ruling->match_count > 0 ? 0 : tournament->cup.next_at;
    tournament->screened = tournament_in_overtime(tournament) &&
                           (tournament->screened || ruling->order.change == CHANGE_FREEZE);
    if (ruling->order.change != CHANGE_FORFEIT)
        log_info("tournament", "id=%s state=%s", ruling->record.id,
                 tournament_state_name(ruling->record.state));
    if (!ended || ruling->order.change != CHANGE_END)
        ruling_announce(ruling);
    if (ruling->order.erase != NULL)
        ruling->order.erase(admin, tournament);
    else if (admin != NULL && is_cup(&tournament->record)) /* once its tables have followed */
        queue_wait(&tournament->host.queue, AS_CHANGE, server, admin,
                   job_continue(job, &answering, sizeof *ruling));
    else
        standings_reply(admin, tournament, TOURNAMENT_CHANGED);
}

static void ruling_release(struct server *server, struct job *job)
{
    struct ruling *ruling = (struct ruling *)job;

    ruling->tournament->watch_below = INT_MAX;
    for (int i = 0; i < ruling->forfeit_count; i++)
        step_release(&ruling->forfeits[i]);
    free(ruling->forfeits);
    free(ruling->matches);
    free(ruling->absent);
}

static void ruling_amend(struct server *server, struct ruling *ruling)
{
    struct tournament_record *record = &ruling->record;
    enum change change = ruling->order.change;

    switch (change) {
    case CHANGE_START:
    case CHANGE_RESUME:
        record->state = TOURNAMENT_RUNNING;
        break;
    case CHANGE_PAUSE:
        record->state = TOURNAMENT_PAUSED;
        break;
    case CHANGE_FREEZE:
        record->frozen_at = record->frozen_at != 0 ? record->frozen_at : server_stamp(server);
        break;
    case CHANGE_END:
        record->state = TOURNAMENT_ENDED;
        record->ended_at = clock_wall();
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
    case CHANGE_DUE:
        *(ruling->order.player != 0 ? &ruling->entry.due_at : &record->due_at) = ruling->order.time;
        break;
    case CHANGE_DEFER:
        record->due_at = outage_defer(ruling->order.outage, record->due_at);
        break;
    case CHANGE_REMOVE:
        ruling->entry.removed = true;
        break;
    case CHANGE_DRAW:
    case CHANGE_FORFEIT:
        break;
    }
}

static bool order_stops(struct order order, const struct entry *entry)
{
    return order.change == CHANGE_END ||
           (order.change == CHANGE_FORFEIT && entry_out_of_time(entry)) ||
           (order.change == CHANGE_REMOVE && entry->record.player == order.player);
}

static void ruling_gather_forfeits(struct server *server, struct ruling *ruling)
{
    const struct entry *entry;

    TAILQ_FOREACH (entry, &ruling->tournament->entries, in_tournament) {
        struct open_game *game = entry_game(entry);
        if (game == NULL || !order_stops(ruling->order, entry))
            continue;
        ruling->forfeits =
            xgrow(ruling->forfeits, (size_t)ruling->forfeit_count, sizeof(struct step));
        step_move(
            &ruling->forfeits[ruling->forfeit_count++], server, game,
            (struct move){MOVE_RESIGN, entry_out_of_time(entry) ? CUT_BY_CLOCK : CUT_BY_ADMIN});
    }
}

static void ruling_gather_absent(struct server *server, struct ruling *ruling)
{
    const struct tournament_record *record = &ruling->tournament->record;
    const struct class *class = classes_find(classes_of(server), record->class);
    const struct student *student;

    if (class == NULL || record->group[0] == '\0' || record->late ||
        ruling->order.change != CHANGE_END || ruling->order.erase != NULL)
        return;
    TAILQ_FOREACH (student, &class->students, link) {
        if (student->player->vanishing || !group_among(record->group, student->record.group) ||
            account_entry_in(&student->player->accounts[record->bots], record->id) != NULL)
            continue;
        ruling->absent =
            xgrow(ruling->absent, (size_t)ruling->absent_count, sizeof *ruling->absent);
        ruling->absent[ruling->absent_count] =
            (struct entry_record){.player = student->record.player, .attempt = 1};
        strlcpy(ruling->absent[ruling->absent_count++].tournament, record->id, HOST_ID_SIZE);
    }
}

/* A date can be given to someone who has yet to join. */
static void ruling_read_entry(struct server *server, struct ruling *ruling)
{
    const struct account *account = order_account(ruling->tournament, ruling->order);
    const struct entry *entry = order_entry(ruling->tournament, ruling->order);

    if (entry != NULL) {
        ruling->entry = entry->record;
    } else if (ruling->order.change == CHANGE_DUE && account != NULL) {
        ruling->entry = (struct entry_record){
            .player = ruling->order.player, .joined_at = server_stamp(server), .attempt = 1};
        strlcpy(ruling->entry.tournament, ruling->record.id, HOST_ID_SIZE);
    }
}

PROBLEM(problem_cup_empty, "not_allowed")
{
    SAY(page, "A cup needs two entrants who are connected.",
        "Il faut deux inscrits en ligne pour lancer une coupe.");
    ADVISE(page, " They type \"join %s\".", " Ils tapent « rejoindre %s ».", error->word);
}

PROBLEM(problem_cup_unfrozen, "not_allowed")
{
    SAY(page, "A cup's standings cannot be frozen, as its draws show them.",
        "Le classement d'une coupe ne peut pas être figé : ses tirages le révèlent.");
}

/* A cup for which no round is left ends. */
static void ruling_draw(struct ruling *ruling)
{
    ruling->record.rounds = cup_rounds(ruling->tournament);
    ruling->matches = cup_draw(ruling->tournament, &ruling->match_count);
    if (ruling->match_count == 0)
        ruling->order.change = CHANGE_END;
}

static const struct problem *order_obstacle(const struct tournament *tournament, struct order order)
{
    enum tournament_state state = tournament->record.state;

    if (state == TOURNAMENT_ENDED) /* a second name may be found out only from the marks */
        return order.change == CHANGE_REMOVE || order.change == CHANGE_REVEAL || order.erase != NULL
                   ? NULL
                   : &problem_tournament_ended;
    if (order.change == CHANGE_START && state != TOURNAMENT_OPEN)
        return &problem_already_started;
    if ((order.change == CHANGE_PAUSE || order.change == CHANGE_RESUME) && state == TOURNAMENT_OPEN)
        return &problem_not_started;
    if (order.change == CHANGE_DRAW &&
        (state != TOURNAMENT_RUNNING || order.time != tournament->cup.round))
        return &problem_paused;
    if (is_cup(&tournament->record) && order.change == CHANGE_START && cup_present(tournament) < 2)
        return &problem_cup_empty;
    if (is_cup(&tournament->record) && order.change == CHANGE_FREEZE)
        return &problem_cup_unfrozen;
    if (order.change == CHANGE_DUE && !is_homework(&tournament->record))
        return &problem_not_homework;
    if (order.change == CHANGE_DUE && order.time <= clock_wall())
        return &problem_date_gone;
    if (order.change == CHANGE_EXTEND && is_homework(&tournament->record))
        return &problem_has_a_date;
    if (order.change == CHANGE_EXTEND && tournament->record.duration == 0)
        return &problem_no_time_limit;
    return NULL;
}

static void ruling_prepare(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type type = {
        .write = ruling_write, .done = ruling_done, .release = ruling_release};
    struct tournament *tournament = ((struct ruling *)job)->tournament;
    const struct problem *problem = order_obstacle(tournament, ((struct ruling *)job)->order);

    if (problem != NULL) {
        FAIL(admin, problem, .word = tournament->record.id);
        return;
    }
    struct ruling *ruling = job_continue(job, &type, sizeof *ruling);
    ruling->record = tournament->record;
    ruling->record.elapsed = tournament_elapsed(tournament);
    ruling->was_due_at = ruling->record.due_at;
    if (is_cup(&ruling->record) &&
        (ruling->order.change == CHANGE_START || ruling->order.change == CHANGE_DRAW))
        ruling_draw(ruling);
    ruling_read_entry(server, ruling);
    ruling_amend(server, ruling);
    ruling_gather_forfeits(server, ruling);
    ruling_gather_absent(server, ruling);
    queue_submit(&tournament->host.queue, AS_CHANGE, server, admin, &ruling->job);
}

void tournament_order(struct client *admin, struct tournament *tournament, struct order order)
{
    static const struct job_type type = {.done = ruling_prepare};
    struct ruling ruling = {{.type = &type}, tournament, order};

    if (admin != NULL)
        ruling_prepare(tournament->server, &ruling.job, admin);
    else
        queue_wait(&tournament->host.queue, AS_CHANGE, tournament->server, NULL,
                   xmemdup(&ruling, sizeof ruling));
}
