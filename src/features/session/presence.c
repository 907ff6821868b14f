/* Commands that show who is here. Addresses and idle times are for the admin alone. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "core/handlers.h"

static struct who_row presence_row(const struct seat *seat, const struct client *asker)
{
    const struct client *client = seat->client;
    struct who_row row = {seat_who(seat), seat->match, .you = client == asker};

    if (client == NULL)
        return row;
    row.who.number = client->id;
    const struct entry *entry = seat_entry(seat);
    row.veiled = !asker->admin && entry != NULL && entry->tournament->record.frozen_at != 0;
    if (asker->admin) {
        address_format(&client->address, row.address, sizeof row.address);
        row.idle = (int)((clock_steady() - client->heard_at) / SECOND);
    }
    return row;
}

void cmd_who(struct request *request)
{
    struct server *server = request->server;
    int room = request->client->admin ? server->client_count : WHO_ROWS;
    struct who_row *rows = xcalloc((size_t)room, sizeof *rows);
    int count = 0;

    CLIENTS_FOREACH (client, server) {
        if (count == room)
            break;
        if (!client->admin)
            rows[count++] = presence_row(client->seat, request->client);
    }
    REPLY(request->client, REPLY_WHO, .who = {server->client_count, count, rows});
    free(rows);
}

void cmd_player(struct request *request)
{
    const struct seat *named = request_seat(request, REQUEST_REST(request, 0));
    const struct boards *boards = &request->server->boards;
    struct profile_board *rows = NULL;
    const struct standing *standing;

    if (named == NULL)
        return;
    const struct player *player = named->player;
    struct reply_profile profile = {player->record.banned, player->record.prefs};
    if (player->student != NULL) {
        profile.student = &player->student->record;
        profile.class = player->student->class->name;
    }
    for (int bot = 0; bot < 2; bot++) {
        const struct seat *seat = &player->seats[bot];
        profile.seats[bot] = presence_row(seat, request->client);
        SLIST_FOREACH (standing, &seat->standings, link) {
            struct rules rules = rules_at(standing->tally.rules);
            if (profile.banned)
                break;
            rows = xgrow(rows, (size_t)profile.board_count, sizeof *rows);
            rows[profile.board_count++] =
                (struct profile_board){rules, bot, boards_row(boards, seat, rules, BY_TOTAL),
                                       boards_row(boards, seat, rules, BY_BEST)};
        }
    }
    profile.boards = rows;
    REPLY(request->client, REPLY_PROFILE, .profile = &profile);
    free(rows);
}
