/* Players and their accounts. Every client has an account from its arrival: a guest's, at first. */
#include "features/player/private.h"

static void player_open(struct server *server)
{
    players_of(server)->sweep = sweep_new();
    queue_init(&players_of(server)->renamings, NULL);
    commands_add(server, SECTION_MODERATION, edit_commands);
    commands_add(server, SECTION_MODERATION, forget_commands);
}

static bool player_load_one(void *players, const struct player_record *record)
{
    struct reservation *reservation = players_reserve(players, record->name);

    return reservation != NULL && players_add(players, record, reservation) != NULL;
}

static bool player_load(struct server *server, struct store *store)
{
    struct players *players = players_of(server);
    int64_t last_id = 0, stamp = 0;
    bool ok = store_each_player(store, player_load_one, players) &&
              store_last_player_id(store, &last_id) && store_last_stamp(store, &stamp);

    server_saw_stamp(server, stamp);
    players->last_id = (uint32_t)last_id;
    return ok;
}

static void player_close(struct server *server)
{
    for (struct player *player; (player = players_any(players_of(server))) != NULL;)
        players_drop(server, player);
    sweep_free(players_of(server)->sweep);
}

static void player_arrive(struct client *client)
{
    client_log_in(client, NULL);
}

const struct feature player_feature = {
    .state_size = sizeof(struct players),
    .open = player_open,
    .recover = forget_recover,
    .load = player_load,
    .tick = forget_tick,
    .close = player_close,
    .arrive = player_arrive,
    .depart = client_log_out,
};
