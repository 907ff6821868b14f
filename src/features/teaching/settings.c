/* Reading a new tournament's options, and refusing those that contradict each other. */
#include "features/teaching/settings.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/date.h"
#include "features/class/class.h"
#include "features/teaching/problems.h"
#include "features/tournament/tournament.h"

static bool refuse(struct request *request, struct reply_error error)
{
    client_send(request->client, (struct reply){&reply_error, &error});
    return false;
}
#define REFUSE(request, ...) refuse(request, (struct reply_error){__VA_ARGS__})

static bool request_has(const struct request *request, const char *key)
{
    return request_option(request, key, NULL) != NULL;
}

bool request_due(struct request *request, const char *text, int64_t *date)
{
    static const struct problem *const problems[] = {
        [DATE_MALFORMED] = &problem_bad_date,
        [DATE_UNREAL] = &problem_unreal_date,
        [DATE_TOO_FAR] = &problem_far_date,
    };
    enum date_reading reading = date_parse(text, date);

    if (reading != DATE_OK)
        return REFUSE(request, problems[reading], text, .limit = DATE_YEAR_MAX);
    return *date > clock_wall() ||
           REFUSE(request, &problem_past_date, text, .hint = DATE_TEXT(clock_wall()));
}

bool request_duration(struct request *request, const char *text, int64_t *duration)
{
    return duration_parse(text, duration) ||
           REFUSE(request, &problem_bad_minutes, .limit = MINUTES_MAX);
}

/* As long from now as the homework had, to the end of a day. That is not known if it was created
 * under a clock that ran ahead, and is then taken to be a week. */
static int64_t makeup_due(const struct tournament_record *model)
{
    int64_t length = date_local(model->due_at) - date_local(model->created_at);
    int64_t date = date_local(clock_wall()) + (length > 0 ? length : 7 * DAY);

    date_parse(DAY_TEXT((int)(date / DAY)), &date);
    return date;
}

/* What makes the column stays as it is. */
static bool settings_copy(struct request *request, struct tournament_record *record)
{
    const struct tournament *model =
        request_tournament(request, request_option(request, "makeup", NULL));

    if (model == NULL)
        return false;
    if (request->words.count > 0 || request_has(request, "title") || request_has(request, "class"))
        return REFUSE(request, &problem_makeup_copies);
    if (strcmp(model->record.class, CLASS_GONE) == 0)
        return REFUSE(request, &problem_class_gone);
    *record = model->record;
    strlcpy(record->makeup, tournament_origin(model), sizeof record->makeup);
    if (record->due_at != 0)
        record->due_at = makeup_due(&model->record);
    return true;
}

static bool settings_begin(struct request *request, struct tournament_record *record)
{
    const char *class_name = request_option(request, "class", NULL);

    *record = (struct tournament_record){.games = 3, .attempts = 1};
    if (request->words.count == 0)
        return request_misused(request);
    if (class_name != NULL) {
        const struct class *class = request_class(request, class_name);
        if (class == NULL)
            return false;
        strlcpy(record->class, class->name, sizeof record->class);
    }
    if (strlcpy(record->title, request_option(request, "title", ""), TITLE_SIZE) >= TITLE_SIZE)
        return REFUSE(request, &problem_long_title, .limit = TITLE_SIZE - 1);
    return request_rules(request, request->words.word[0], &record->rules);
}

/* "all" widens a group's make-up to its class, unless a group is called so. */
static bool settings_read_group(struct request *request, struct tournament_record *record)
{
    const char *group = request_option(request, "group", NULL);
    const struct class *class = classes_find(classes_of(request->server), record->class);

    if (group == NULL)
        return true;
    if (class == NULL)
        return REFUSE(request, &problem_group_needs_class);
    if (group[0] != '\0' && class_find_group(class, group, record->group))
        return true;
    if (!text_among(group, "all|tous"))
        return REFUSE(request, &problem_unknown_group, group, .about = class);
    record->group[0] = '\0';
    return true;
}

static bool settings_read_choice(struct request *request, const char *key, const char *usual,
                                 const char *other, bool *chosen)
{
    const char *word = request_option(request, key, NULL);

    return word == NULL || request_either(request, word, usual, other, chosen);
}

static bool settings_read_count(struct request *request, const char *key, int most, int *count)
{
    if (request_has(request, key))
        *count = (int)strtonum(request_option(request, key, NULL), 1, most, NULL);
    return (*count > 0 && *count <= most) ||
           REFUSE(request, &problem_bad_count, key, .limit = most);
}

/* Either replaces the other in what a make-up has copied. */
static bool settings_read_time(struct request *request, struct tournament_record *record)
{
    const char *minutes = request_option(request, "minutes", NULL);
    const char *due = request_option(request, "due", NULL);

    if (minutes == NULL && due == NULL)
        return true;
    if (minutes != NULL && due != NULL)
        return REFUSE(request, &problem_timed_homework);
    record->duration = record->due_at = 0;
    return due != NULL ? request_due(request, due, &record->due_at)
                       : request_duration(request, minutes, &record->duration);
}

static bool settings_agree(struct request *request, const struct tournament_record *record)
{
    if (record->rules.endless)
        return REFUSE(request, &problem_endless_rules, RULES_ID(record->rules));
    if (record->by_skill && !coach_can_mark(record->rules))
        return REFUSE(request, &problem_no_skill);
    if (record->due_at != 0 && record->same_deals)
        return REFUSE(request, &problem_shared_homework);
    return true;
}

bool request_settings(struct request *request, struct tournament_record *record)
{
    return (request_has(request, "makeup") ? settings_copy : settings_begin)(request, record) &&
           settings_read_group(request, record) &&
           settings_read_choice(request, "rank", "score", "skill", &record->by_skill) &&
           settings_read_choice(request, "deals", "own", "same", &record->same_deals) &&
           settings_read_choice(request, "entrants", "people", "bots", &record->bots) &&
           settings_read_choice(request, "coach", "off", "on", &record->coach) &&
           settings_read_count(request, "games", record->bots ? BOT_GAMES_MAX : GAMES_MAX,
                               &record->games) &&
           settings_read_count(request, "attempts", ATTEMPTS_MAX, &record->attempts) &&
           settings_read_time(request, record) && settings_agree(request, record);
}
