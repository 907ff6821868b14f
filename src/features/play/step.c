/* Making, storing and applying steps. */
#include "features/play/private.h"
#include "features/usage/usage.h"

/* All the others, begun or not: jobs finish in order, so the last to be queued has the last word.
 */
static struct asides asides_for(const struct open_game *game)
{
    struct asides asides = {0};

    for (const struct open_game *other = game->account->games; other != NULL; other = other->next) {
        if (other != game) {
            asides.ids = xgrow(asides.ids, (size_t)asides.count, sizeof *asides.ids);
            asides.ids[asides.count++] = other->record.id;
        }
    }
    return asides;
}

static bool asides_write(struct store *store, struct asides asides)
{
    for (int i = 0; i < asides.count; i++)
        if (!store_set_aside(store, asides.ids[i], true))
            return false;
    return true;
}

/* All but `next`, which is there already. */
static void step_fill(struct step *step, struct open_game *game)
{
    step->game = game;
    step->new_rules = step->ranks = false;
    step->asides = (struct asides){0};
    game->pending = true;
}

void record_end(struct game_record *record, struct server *server)
{
    record->ended_at = clock_wall();
    record->stamp = server_stamp(server);
}

void step_start(struct step *step, struct server *server, struct account *account,
                struct host *host, const struct game_record *record)
{
    step->next = *record;
    step->next.id = ++play_of(server)->last_game_id;
    step->next.owner = account_owner(account);
    step->next.started_at = clock_wall();
    step_fill(step, open_game_new(account, host, &step->next));
    step->new_rules = record->game.position.rules.index != account->last_rules;
    step->asides = asides_for(step->game);
}

const struct problem *step_move(struct step *step, struct server *server, struct open_game *game,
                                struct move move)
{
    struct game_record *next = &step->next;

    if (game->pending)
        return &problem_move_pending;
    *next = game->record;
    int error = game_play(&next->game, move);
    if (error == MOVE_NO_GAME)
        return &problem_other_game;
    if (error != MOVE_OK)
        return family_of(next->game.position.rules)->words->refusals[error];

    step_fill(step, game);
    if (game_is_over(&next->game)) {
        record_end(next, server);
        step->ranks = next->ranked && game->account->player != NULL;
    }
    return NULL;
}

static bool step_write_ranked(struct store *store, const struct game_record *next)
{
    struct ranked_game ranked = record_ranked(next, next->stamp);

    return store_count_game(store, &ranked);
}

bool step_write(struct store *store, const struct step *step)
{
    const struct game_record *next = &step->next;

    store_count_use(store, next->game.move_count > 0 ? USE_MOVES : USE_STARTED);
    if (game_is_over(&next->game))
        store_count_use(store, USE_FINISHED);
    return (next->game.move_count > 0 ? store_put_move(store, next)
                                      : store_put_game(store, next)) &&
           asides_write(store, step->asides) && (!step->ranks || step_write_ranked(store, next)) &&
           (!step->new_rules ||
            store_put_last_rules(store, next->owner, next->game.position.rules));
}

static void step_count(struct server *server, struct player *player, const struct game_record *next)
{
    const struct game *game = &next->game;
    struct counters *counters = &play_of(server)->by_rules[game->position.rules.index];

    counters->started += game->move_count == 0;
    counters->moves += game->move_count > 0;
    usage_count(server, game->move_count > 0 ? USE_MOVES : USE_STARTED, player != NULL);
    if (!game_is_over(game))
        return;
    counters->finished++;
    counters->won += game->position.status == STATUS_WON;
    counters->points += game->position.score;
    usage_count(server, USE_FINISHED, player != NULL);
    if (player != NULL) {
        player->record.games++;
        player->record.played_at = next->ended_at;
    }
}

static void step_settle(struct open_game *game, const struct game_record *next)
{
    struct account *account = game->account;

    if (!game->begun) {
        account->current = game;
        account->last_rules = next->game.position.rules.index;
    }
    if (account->current == game && account->client != NULL)
        account->client->draft[0] = '\0';
    if (!game_is_over(&next->game)) {
        game->record = *next;
        game->begun = true;
        game->pending = false;
        return;
    }
    open_game_free(game);
    if (account->player == NULL) {
        free(account->last);
        account->last = xmemdup(next, sizeof *next);
    }
}

void step_apply(struct step *step, struct server *server, struct client *client)
{
    const struct game_record *next = &step->next;
    struct account *account = step->game->account;
    struct host *host = step->game->host;
    struct reply_game reply = {next->game.move_count > 0 ? GAME_MOVED : GAME_STARTED, next};

    step_settle(step->game, next);
    step->game = NULL;
    step_count(server, account->player, next);
    if (step->ranks) {
        struct rules rules = next->game.position.rules;
        struct ranked_game ranked = record_ranked(next, next->stamp);
        top_count_game(server, account, &ranked);
        reply.standing = boards_row(boards_of(server), account, rules, BY_TOTAL);
        reply.players = boards_size(boards_of(server), rules, account->bot, BY_TOTAL);
    }
    if (host != NULL)
        host->kind->stepped(host, account, next);
    if (game_is_over(&next->game))
        PLAYERS_CALL(players_of(server), finished, server, account, next);
    client_send(client, (struct reply){&reply_game, &reply});
}

void step_release(struct step *step)
{
    if (step->game != NULL && step->game->begun)
        step->game->pending = false;
    else if (step->game != NULL)
        open_game_free(step->game);
    free(step->asides.ids);
}

struct lone_step {
    struct job job;
    struct step step;
};

static bool lone_step_write(struct store *store, struct job *job)
{
    return step_write(store, &((struct lone_step *)job)->step);
}

static void lone_step_done(struct server *server, struct job *job, struct client *client)
{
    step_apply(&((struct lone_step *)job)->step, server, client);
}

static void lone_step_release(struct server *server, struct job *job)
{
    step_release(&((struct lone_step *)job)->step);
}

void step_submit(struct step *step, struct server *server, struct client *client)
{
    static const struct job_type type = {.write = lone_step_write,

                                         .done = lone_step_done,
                                         .release = lone_step_release};

    if (step->game->account->player == NULL) {
        step_apply(step, server, client);
        step_release(step);
        return;
    }
    struct lone_step *lone = job_new(&type, sizeof *lone);
    lone->step = *step;
    if (step->game->host != NULL)
        queue_submit(&step->game->host->queue, AS_STEP, server, client, &lone->job);
    else
        job_submit(server, client, &lone->job);
}

struct taking_up {
    struct job job;
    struct account *account; /* for the loop alone */
    int64_t id;
    struct asides asides;
};

static bool taking_up_write(struct store *store, struct job *job)
{
    const struct taking_up *taking = (struct taking_up *)job;

    return asides_write(store, taking->asides) && store_set_aside(store, taking->id, false);
}

static void taking_up_done(struct server *server, struct job *job, struct client *client)
{
    const struct taking_up *taking = (struct taking_up *)job;
    struct account *account = taking->account;

    account->current = account_game_by_id(account, taking->id);
    if (account->current == NULL) /* its host has ended it meanwhile */
        FAIL(client, &problem_no_game);
    else
        REPLY(client, game, GAME_SHOWN, account_game(account));
}

static void taking_up_release(struct server *server, struct job *job)
{
    free(((struct taking_up *)job)->asides.ids);
}

void step_take_up(struct client *client, const struct open_game *game)
{
    static const struct job_type type = {
        .write = taking_up_write, .done = taking_up_done, .release = taking_up_release};
    struct taking_up *taking = job_new(&type, sizeof *taking);

    taking->account = game->account;
    taking->id = game->record.id;
    taking->asides = asides_for(game);
    job_submit(client->server, client, &taking->job);
}
