/* Reading a new tournament's options, and storing it. */
#include "features/tournament/create.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/log.h"
#include "engine/job.h"
#include "features/class/class.h"
#include "features/tournament/problems.h"
#include "features/tournament/queries.h"
#include "features/tournament/standings.h"

enum { GAMES_MAX = 100, BOT_GAMES_MAX = 1000 };

bool minutes_parse(const char *word, int64_t *time)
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
        return (struct reply_error){&problem_bad_game_count, .limit = most};
    if (minutes != NULL && !minutes_parse(minutes, &record->duration))
        return (struct reply_error){&problem_bad_minutes, .limit = MINUTES_MAX};
    if (strlcpy(record->title, request_option(request, "title", ""), TITLE_SIZE) >= TITLE_SIZE)
        return (struct reply_error){&problem_long_title, .limit = TITLE_SIZE - 1};
    if (record->rules.endless)
        return (struct reply_error){&problem_endless_rules, request->words.word[0]};
    if (record->by_skill && !coach_can_mark(record->rules))
        return (struct reply_error){&problem_no_skill};
    return (struct reply_error){NULL};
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
        tournaments_add(server, &((struct creation *)job)->record);

    log_info("tournament", "id=%s state=open", tournament->record.id);
    standings_reply(client, tournament, TOURNAMENT_CREATED);
}

static void cmd_tournament_create(struct request *request)
{
    static const struct job_type type = {.write = creation_write, .done = creation_done};
    struct creation creation = {.job.type = &type, .record.attempts = 1};
    struct tournament_record *record = &creation.record;

    if (!create_read_options(request, record))
        return;
    struct reply_error error = create_read_sizes(request, record);
    if (error.problem != NULL) {
        client_send(request->client, (struct reply){&reply_error, &error});
        return;
    }
    hosts_make_id(request->server, record->id);
    arc4random_buf(record->seed, sizeof record->seed);
    record->created_at = server_stamp(request->server);
    job_submit(request->server, request->client, xmemdup(&creation, sizeof creation));
}

const struct command create_commands[] = {
    {{"tournament create", NULL, MEMBER, "tournament create GAME [OPTION ...]",
      "tournament create JEU [OPTION ...]", "make one", "en créer un",
      "Options, with the default first: games=3 minutes=N rank=score|skill deals=own|same entrants=people|bots class=CLASS coach=off|on title=TEXT",
      "Options, la valeur par défaut en premier : games=3 minutes=N rank=score|skill deals=own|same entrants=people|bots class=CLASSE coach=off|on title=TEXTE"},
     cmd_tournament_create,
     FOR_ADMIN,
     1,
     1,
     .options = "games|minutes|rank|deals|entrants|class|coach|title"},
    {{NULL}},
};
