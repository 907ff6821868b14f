/* Playing: games in progress, their hosts, and finished games. */
#include "features/play/private.h"

static void play_drop(struct server *server, struct account *account)
{
    while (account->games != NULL)
        open_game_free(account->games);
    free(account->last);
    account->last = NULL;
}

static void play_open(struct server *server)
{
    play_of(server)->moves = moves_new_commands();
    commands_add(server, SECTION_MOVES, play_of(server)->moves);
    commands_add(server, SECTION_GAMES, start_commands);
    commands_add(server, SECTION_GAMES, resign_commands);
    commands_add(server, SECTION_GAMES, rules_commands);
    commands_add(server, SECTION_GAMES, history_commands);
    commands_add(server, SECTION_PEOPLE, joining_commands);
    players_add_hooks(server, (struct player_hooks){.vanishing = hosts_hold,
                                                    .erasure = games_erasure,
                                                    .drop = play_drop});
}

/* Each game is given its host later, when the host is loaded. */
static bool play_load_game(void *server, const struct game_record *record, bool aside)
{
    struct account *account = players_account(players_of(server), record->owner);

    if (account == NULL || (!aside && account->current != NULL))
        return false;
    struct open_game *game = open_game_new(account, NULL, record);
    game->begun = true;
    if (!aside)
        account->current = game;
    return true;
}

static bool play_load(struct server *server, struct store *store)
{
    return store_each_given_id(store, hosts_remember_id, server) &&
           store_each_open_game(store, play_load_game, server) &&
           store_last_game_id(store, &play_of(server)->last_game_id);
}

static void play_tidy(struct store *store, bool starting)
{
    store_prune_log(store, starting);
}

static void play_close(struct server *server)
{
    free(play_of(server)->moves);
    free(play_of(server)->given[0]);
    free(play_of(server)->given[1]);
}

const struct feature play_feature = {
    .state_size = sizeof(struct play),
    .open = play_open,
    .load = play_load,
    .tidy = play_tidy,
    .close = play_close,
    .shorthand = play_shorthand,
    .panel = play_panel,
    .suggest = play_suggest,
};
