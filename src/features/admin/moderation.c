/* The admin's commands on the server and on its players. The log names players by number, so that
 * forgetting one leaves no name there. */
#include "base/log.h"
#include "core/handlers.h"
#include "features/player/edit.h"
#include "features/player/forget.h"
#include "features/player/name.h"

void cmd_stats(struct request *request)
{
    struct reply_stats stats = stats_report(request->server);

    REPLY(request->client, REPLY_STATS, .stats = &stats);
}

void cmd_say(struct request *request)
{
    CLIENTS_FOREACH (client, request->server)
        if (!client->admin)
            client_tell(client, (struct reply_event){EVENT_SAID, request->words.word[0]});
    SUCCEED(request->client, DEED_SAID, .count = request->server->client_count);
}

static int kick_client(struct client *client)
{
    if (client == NULL || client->admin)
        return 0;
    client_dismiss(client, EVENT_KICKED);
    return 1;
}

void cmd_kick(struct request *request)
{
    const char *name = REQUEST_REST(request, 0);
    int count;

    if (strchr(name, '#') != NULL) {
        int64_t number;
        if (!request_number(request, strchr(name, '#'), 1, INT64_MAX, &number))
            return;
        count = kick_client(client_find(request->server, (uint64_t)number));
    } else {
        struct seat *seat = request_seat(request, name);
        if (seat == NULL)
            return;
        count = seat->bot ? kick_client(seat->client) : edit_unseat(seat->player, EVENT_KICKED);
    }
    if (count == 0) {
        FAIL(request->client, PROBLEM_NOT_CONNECTED, .word = name);
        return;
    }
    log_info("kick", "connections=%d", count);
    SUCCEED(request->client, DEED_KICKED, name, count);
}

void cmd_ban(struct request *request)
{
    struct seat *seat = request_seat(request, REQUEST_REST(request, 0));

    if (seat != NULL)
        edit_ban(request->client, seat->player, true);
}

void cmd_unban(struct request *request)
{
    struct seat *seat = request_seat(request, REQUEST_REST(request, 0));

    if (seat != NULL)
        edit_ban(request->client, seat->player, false);
}

void cmd_rename(struct request *request)
{
    struct players *players = &request->server->players;
    struct seat *seat = request_seat(request, request->words.word[0]);
    char name[NAME_SIZE];

    if (seat == NULL)
        return;
    /* Whether the new name needs a claim depends on the old one, which must hold still. */
    if (seat->player->renaming || !name_parse(request->words.word[1], name)) {
        FAIL(request->client, seat->player->renaming ? PROBLEM_CHANGING : PROBLEM_BAD_NAME);
        return;
    }
    struct claim *claim = players_claim(players, name);
    if (claim == NULL && players_by_name(players, name) != seat->player)
        FAIL(request->client, PROBLEM_NAME_TAKEN, .word = name);
    else
        edit_name(request->client, seat->player, name, claim);
}

void cmd_reissue(struct request *request)
{
    struct seat *seat = request_seat(request, REQUEST_REST(request, 0));

    if (seat != NULL)
        edit_code(request->client, seat->player);
}

void cmd_forget(struct request *request)
{
    struct seat *seat = request_seat(request, REQUEST_REST(request, 0));

    /* Nobody who names the bot alone means to lose the person too. */
    if (seat != NULL && seat->bot)
        request_misused(request);
    else if (seat != NULL)
        forget_players(request->client, seat->player->record.name, &seat->player, 1);
}

void cmd_needs_cornetctl(struct request *request)
{
    FAIL(request->client, PROBLEM_NEEDS_CORNETCTL);
}

void cmd_signup(struct request *request)
{
    struct server *server = request->server;
    bool open;

    if (!request_either(request, request->words.word[0], "closed|close", "open", &open))
        return;
    server->config.signup = open;
    if (open)
        origins_expire(&server->origins, INT64_MAX);
    log_info("signup", "state=%s", open ? "open" : "closed");
    SUCCEED(request->client, open ? DEED_OPENED_SIGNUP : DEED_CLOSED_SIGNUP);
}

void cmd_shutdown(struct request *request)
{
    SUCCEED(request->client, DEED_STOPPING);
    server_stop(request->server);
}
