/* The admin's commands on tournaments. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/log.h"
#include "core/handlers.h"
#include "engine/job.h"
#include "features/player/code.h"
#include "features/tournament/referee.h"
#include "features/tournament/standings.h"

enum { GAMES_MAX = 100, BOT_GAMES_MAX = 1000, MINUTES_MAX = 60 * 24 * 31 };

/* A positive number of minutes, with a decimal point or comma. */
static bool minutes_parse(const char *word, int64_t *time)
{
    char text[32];
    char *end;

    if (strlcpy(text, word, sizeof text) >= sizeof text ||
        text[strspn(text, "0123456789.,")] != '\0')
        return false;
    if (strchr(text, ',') != NULL)
        *strchr(text, ',') = '.';
    double minutes = strtod(text, &end);
    if (*end != '\0' || minutes > MINUTES_MAX)
        return false;
    *time = (int64_t)(minutes * MINUTE);
    return *time > 0;
}

static bool create_read_choice(struct request *request, const char *key, const char *usual,
                               const char *other, bool *chosen)
{
    return request_either(request, request_option(request, key, usual), usual, other, chosen);
}

static bool create_read_options(struct request *request, struct tournament_record *record)
{
    const char *class_name = request_option(request, "class", NULL);

    if (class_name != NULL) {
        const struct class *class = request_class(request, class_name);
        if (class == NULL)
            return false;
        strlcpy(record->class, class->name, sizeof record->class);
    }
    return request_rules(request, request->words.word[0], &record->rules) &&
           create_read_choice(request, "rank", "score", "skill", &record->by_skill) &&
           create_read_choice(request, "deals", "own", "same", &record->same_deals) &&
           create_read_choice(request, "entrants", "people", "bots", &record->bots) &&
           create_read_choice(request, "coach", "off", "on", &record->coach);
}

static struct reply_error create_read_sizes(const struct request *request,
                                            struct tournament_record *record)
{
    const char *minutes = request_option(request, "minutes", NULL);
    int most = record->bots ? BOT_GAMES_MAX : GAMES_MAX;

    record->games = (int)strtonum(request_option(request, "games", "3"), 1, most, NULL);
    if (record->games == 0)
        return (struct reply_error){PROBLEM_BAD_GAME_COUNT, .limit = most};
    if (minutes != NULL && !minutes_parse(minutes, &record->duration))
        return (struct reply_error){PROBLEM_BAD_MINUTES, .limit = MINUTES_MAX};
    if (strlcpy(record->title, request_option(request, "title", ""), TITLE_SIZE) >= TITLE_SIZE)
        return (struct reply_error){PROBLEM_LONG_TITLE, .limit = TITLE_SIZE - 1};
    if (record->rules.endless)
        return (struct reply_error){PROBLEM_ENDLESS_RULES, .rules = record->rules};
    if (record->by_skill && !coach_can_mark(record->rules))
        return (struct reply_error){PROBLEM_NO_SKILL, .rules = record->rules};
    return (struct reply_error){PROBLEM_NONE};
}

struct creation {
    struct job job;
    struct tournament_record record;
};

static bool creation_write(struct store *store, struct job *job)
{
    return store_put_tournament(store, &((struct creation *)job)->record);
}

static void creation_done(struct server *server, struct job *job, struct client *client)
{
    const struct tournament *tournament =
        tournaments_add(&server->tournaments, &((struct creation *)job)->record);

    log_info("tournament", "id=%s state=open", tournament->record.id);
    standings_reply(client, tournament, TOURNAMENT_CREATED);
}

void cmd_tournament_create(struct request *request)
{
    static const struct job_type type = {.write = creation_write, .done = creation_done};
    struct creation creation = {.job.type = &type};
    struct tournament_record *record = &creation.record;

    if (!create_read_options(request, record))
        return;
    struct reply_error error = create_read_sizes(request, record);
    if (error.problem != PROBLEM_NONE) {
        REPLY(request->client, REPLY_ERROR, .error = error);
        return;
    }
    do
        code_make_short(record->id, sizeof record->id);
    while (tournaments_find(&request->server->tournaments, record->id) != NULL);
    arc4random_buf(record->seed, sizeof record->seed);
    record->created_at = server_stamp(request->server);
    job_submit(request->server, request->client, xmemdup(&creation, sizeof creation));
}

void cmd_tournament_show(struct request *request)
{
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament != NULL)
        standings_reply(request->client, tournament, TOURNAMENT_SHOWN);
}

static int tournament_players(const struct tournament *tournament)
{
    const struct entry *entry;
    int count = 0;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        count += !entry->record.removed;
    return count;
}

void cmd_tournament_list(struct request *request)
{
    struct tournament_row *rows = NULL;
    const struct tournament *tournament;
    int count = 0;

    TAILQ_FOREACH (tournament, &request->server->tournaments, link) {
        rows = xgrow(rows, (size_t)count, sizeof *rows);
        rows[count++] = (struct tournament_row){&tournament->record, tournament_players(tournament),
                                                tournament_seconds_left(tournament, NULL)};
    }
    REPLY(request->client, REPLY_TOURNAMENTS, .tournaments = {count, rows});
    free(rows);
}

/* The entrant whom the words from `first` on name. */
static bool order_read_player(struct request *request, const struct tournament *tournament,
                              int first, struct order *order)
{
    const char *name = REQUEST_REST(request, first);
    const struct seat *named = request_seat(request, name);

    if (named == NULL)
        return false;
    order->player = named->player->record.id;
    if (seat_entry_in(&named->player->seats[tournament->record.bots], tournament->record.id) !=
        NULL)
        return true;
    FAIL(request->client, PROBLEM_NOT_AN_ENTRANT, .word = name);
    return false;
}

void cmd_tournament_order(struct request *request)
{
    struct tournament *tournament = request_tournament(request, request->words.word[0]);
    struct order order = {request->command->variant};
    int name_at = order.change == CHANGE_EXTEND ? 2 : 1;

    if (tournament == NULL)
        return;
    if (order.change == CHANGE_EXTEND && !minutes_parse(request->words.word[1], &order.time))
        FAIL(request->client, PROBLEM_BAD_MINUTES, .limit = MINUTES_MAX);
    else if (request->words.count == name_at ||
             order_read_player(request, tournament, name_at, &order))
        referee_order(request->server, request->client, tournament, order);
}
