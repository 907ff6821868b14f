/* The leaderboards. */
#include "features/board/board.h"

static void board_ban(struct server *server, struct player *player, bool banned)
{
    for (int bot = 0; bot < 2; bot++)
        boards_list(boards_of(server), &player->accounts[bot], !banned);
}

static void board_drop(struct server *server, struct account *account)
{
    boards_drop(boards_of(server), account);
}

static void board_open(struct server *server)
{
    TAILQ_INIT(&boards_of(server)->ungraded);
    commands_add(server, SECTION_PEOPLE, top_commands);
    players_add_hooks(server, (struct player_hooks){
                                  .ban = board_ban, .erasure = scores_erasure, .drop = board_drop});
}

static bool board_load_one(void *server, const struct scores *scores)
{
    struct account *account = players_account(players_of(server), scores->owner);

    if (account == NULL)
        return false;
    boards_record(boards_of(server), account, scores);
    boards_queue(boards_of(server), account, scores->rules, false);
    server_saw_stamp(server, MAX(scores->total_at, scores->best_at));
    server_saw_stamp(server, MAX(scores->skill.since, scores->ungraded_at));
    return true;
}

static bool board_load_rating(void *server, const struct scores *rated)
{
    struct account *account = players_account(players_of(server), rated->owner);

    if (account != NULL)
        boards_rate(boards_of(server), account, rated->rules, rated->rating);
    return account != NULL;
}

static bool board_load(struct server *server, struct store *store)
{
    return store_each_scores(store, board_load_one, server) &&
           store_each_rating(store, board_load_rating, server);
}

static void board_close(struct server *server)
{
    boards_free(boards_of(server));
}

const struct feature board_feature = {
    .state_size = sizeof(struct boards),
    .open = board_open,
    .load = board_load,
    .close = board_close,
};
