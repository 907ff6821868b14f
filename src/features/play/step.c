/* Starting games and playing moves. A step is tried on a copy of the game, and the copy takes the
 * game's place once it is stored: if that fails, the step never happened. */
#include "features/play/step.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "engine/job.h"
#include "engine/server.h"
#include "features/play/queries.h"
#include "features/player/queries.h"
#include "features/tournament/grader.h"

struct step {
    struct job job;
    bool new_rules; /* the seat played another rule set last */
    bool tallied;   /* the step ends a player's ranked game */
    struct match next;
    struct tally tally;
};

void play_rank(struct server *server, struct seat *seat, const struct tally *tally)
{
    bool leads = boards_record(&server->boards, seat, tally);
    struct rules rules = rules_at(tally->rules);

    if (!leads || seat->bot || rules.index >= RULES_NAMED ||
        clock_steady() < server->next_leader_notice)
        return;
    server->next_leader_notice = clock_steady() + MINUTE;

    struct top_row row = boards_row(&server->boards, seat, rules, BY_TOTAL);
    CLIENTS_FOREACH (client, server)
        if (!client->admin && client->seat != seat && client->seat->match == NULL)
            client_tell(client, (struct reply_event){EVENT_LEADER, row.who.name, rules, row.value});
}

static void play_count_in_tournament(struct server *server, struct seat *seat,
                                     const struct match *match)
{
    struct entry *entry = seat_entry_in(seat, match->tournament);

    entry->tournament->record.active_at = clock_wall();
    if (game_is_over(&match->game)) {
        entry_count_game(entry, match->game.position.score, match->ended_at);
        grader_wake(server);
    }
}

/* Puts a copy of `match` in `*place`, or empties it for NULL. */
static void play_keep(struct match **place, const struct match *match)
{
    if (match == NULL) {
        free(*place);
        *place = NULL;
    } else if (*place == NULL) {
        *place = xmemdup(match, sizeof *match);
    } else {
        **place = *match;
    }
}

/* Makes a step real, and answers `client`, who may have left. `tally` may be NULL. */
static void play_settle(struct server *server, struct seat *seat, const struct match *match,
                        const struct tally *tally, struct client *client)
{
    struct rules rules = match->game.position.rules;
    struct reply_game reply = {match->game.move_count > 0 ? GAME_MOVED : GAME_STARTED, match};
    bool over = game_is_over(&match->game);

    if (reply.occasion == GAME_STARTED)
        stats_count_start(&server->stats, &match->game);
    else
        stats_count_move(&server->stats, &match->game);
    seat->last_rules = rules.index;
    if (match->tournament[0] != '\0') {
        seat_set_aside(seat);
        play_count_in_tournament(server, seat, match);
    }
    play_keep(&seat->match, over ? NULL : match);
    if (over && seat->player == NULL)
        play_keep(&seat->last, match);
    if (tally != NULL) {
        play_rank(server, seat, tally);
        reply.standing = boards_row(&server->boards, seat, rules, BY_TOTAL);
        reply.players = boards_size(&server->boards, rules, seat->bot);
    }
    REPLY(client, REPLY_GAME, .game = reply);
}

bool play_store_move(struct store *store, const struct match *match)
{
    bool graded = match->tournament[0] != '\0' && game_is_over(&match->game) &&
                  coach_is_exact(match->game.position.rules);

    return store_put_move(store, match) && (!graded || store_await_grade(store, match->id));
}

struct match play_resigned(struct server *server, const struct match *match)
{
    struct match resigned = *match;

    game_play(&resigned.game, (struct move){MOVE_RESIGN, 0});
    resigned.ended_at = server_stamp(server);
    return resigned;
}

void play_forfeit(struct server *server, const struct match *resigned)
{
    struct seat *seat = players_seat(&server->players, resigned->owner);

    /* A player may leave just as time runs out: both store the same game, which counts once. */
    if (seat->match == NULL || seat->match->id != resigned->id)
        return;
    play_settle(server, seat, resigned, NULL, NULL);
    if (seat->client != NULL)
        seat->client->digits[0] = '\0';
}

static bool step_write(struct store *store, struct job *job)
{
    const struct step *step = (struct step *)job;
    const struct match *match = &step->next;

    return (match->game.move_count > 0 ? play_store_move(store, match)
                                       : store_put_game(store, match)) &&
           (!step->tallied || store_put_tally(store, &step->tally)) &&
           (!step->new_rules ||
            store_put_last_rules(store, match->owner, match->game.position.rules));
}

static void step_done(struct server *server, struct job *job, struct client *client)
{
    const struct step *step = (struct step *)job;
    /* A client that waits cannot change seats, so its own is the right one. */
    struct seat *seat =
        client != NULL ? client->seat : players_seat(&server->players, step->next.owner);

    play_settle(server, seat, &step->next, step->tallied ? &step->tally : NULL, client);
}

static void play_step(struct client *client, struct match *next)
{
    static const struct job_type type = {.write = step_write, .done = step_done};
    struct server *server = client->server;
    struct seat *seat = client->seat;

    if (game_is_over(&next->game))
        next->ended_at = server_stamp(server);
    if (seat->player == NULL) {
        play_settle(server, seat, next, NULL, client);
        return;
    }
    struct step *step = job_new(&type, sizeof *step);
    step->next = *next;
    step->new_rules = next->game.position.rules.index != seat->last_rules;
    step->tallied = next->ranked && game_is_over(&next->game);
    if (step->tallied)
        step->tally = board_tally_after(seat, next);
    job_submit(server, client, &step->job);
}

void play_start(struct client *client, struct rules rules, const char *deal)
{
    struct match match = {.owner = seat_owner(client->seat)};
    uint8_t seed[SEED_BYTES];

    arc4random_buf(seed, sizeof seed);
    if (!game_start(&match.game, rules, seed, deal != NULL ? deal : "") ||
        (deal != NULL && match.game.deck.deal_length == 0)) {
        FAIL(client, PROBLEM_BAD_DEAL, .rules = rules);
        return;
    }
    match.id = ++client->server->last_game_id;
    match.ranked = deal == NULL && !rules.endless;
    play_step(client, &match);
}

void play_start_in(struct client *client, const struct entry *entry)
{
    const struct tournament_record *record = &entry->tournament->record;
    struct match match = {++client->server->last_game_id, .owner = seat_owner(client->seat),
                          .number = (uint16_t)(entry->live.games + 1)};
    uint8_t seed[SEED_BYTES];

    strlcpy(match.tournament, record->id, sizeof match.tournament);
    deck_derive_seed(seed, record->seed, record->same_deals ? 0 : entry->record.player,
                     match.number);
    game_start(&match.game, record->rules, seed, "");
    play_step(client, &match);
}

enum problem play_obstacle(const struct entry *entry)
{
    if (entry == NULL)
        return PROBLEM_NONE;
    if (entry->tournament->halted || entry->halted ||
        (entry_match(entry) != NULL && entry_out_of_time(entry)))
        return PROBLEM_TIME_UP;
    return entry->tournament->record.state == TOURNAMENT_PAUSED ? PROBLEM_PAUSED : PROBLEM_NONE;
}

void play_move(struct client *client, struct move move)
{
    static const enum problem problems[] = {
        [MOVE_NO_GAME] = PROBLEM_OTHER_GAME,    [MOVE_BAD_GUESS] = PROBLEM_BAD_GUESS,
        [MOVE_BAD_DICE] = PROBLEM_BAD_DICE,     [MOVE_TOO_MANY_DICE] = PROBLEM_TOO_MANY_DICE,
        [MOVE_NO_REROLL] = PROBLEM_NO_REROLL,   [MOVE_BAD_BOX] = PROBLEM_BAD_BOX,
        [MOVE_BOX_FILLED] = PROBLEM_BOX_FILLED, [MOVE_JOKER_FORCED] = PROBLEM_JOKER_FORCED,
    };
    enum problem obstacle = play_obstacle(seat_entry(client->seat));

    if (obstacle != PROBLEM_NONE) {
        FAIL(client, obstacle);
        return;
    }
    struct match next = *client->seat->match;
    enum move_error error = game_play(&next.game, move);
    if (error == MOVE_OK)
        play_step(client, &next);
    else
        FAIL(client, problems[error], .rules = next.game.position.rules);
}
