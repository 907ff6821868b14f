/* Gathering a tournament's results from the server, and printing them whole or not at all. */
#include "cornetctl/export.h"

#include <err.h>
#include <string.h>
#include <time.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "coach/coach.h"
#include "cornetctl/line.h"
#include "cornetctl/marks.h"

/* Enough digits for any sum of skills, and too few to show binary noise. */
#define DUMP_FLAGS (JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12))

/* The tournament once every review is in. Otherwise says why, and returns NULL. */
static json_t *export_await_reviews(struct link *link, const char *id)
{
    static const struct timespec pause = {.tv_nsec = 100L * 1000 * 1000};
    int64_t before = 0;
    int64_t deadline = 0;

    for (;; nanosleep(&pause, NULL)) {
        json_t *reply = link_ask(link, "tournament show", id, NULL);
        if (!link_reply_is(reply, "tournament")) {
            link_show(link, reply);
            return NULL;
        }
        int64_t left = link_integer(reply, "ungraded");
        if (left == 0)
            return reply;
        json_decref(reply);
        if (left != before)
            deadline = clock_steady() + MINUTE;
        before = left;
        if (clock_steady() > deadline)
            break;
    }
    link_refuse(link, "busy",
                IN_LANG(link->lang,
                        "the coach has reviewed no game for a minute, so marks are missing. "
                        "Look at the server's log, then export again.",
                        "le coach n'a analysé aucune partie depuis une minute : il manque des "
                        "notes. Consultez le journal du serveur, puis relancez l'export."));
    return NULL;
}

static void export_add_marks(json_t *tournament)
{
    struct coach *coach = coach_new();
    struct rules rules;
    bool marked = json_is_true(json_object_get(tournament, "marked")) &&
                  rules_parse(link_field(tournament, "rules"), &rules);
    double par = marked ? coach_par(coach, rules) : 0;
    int64_t games = link_integer(tournament, "games");
    const json_t *rows = json_object_get(tournament, "rows");

    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        double skill = json_number_value(json_object_get(row, "skill"));
        json_object_set_new(row, "mark",
                            marked ? json_real(marks_compute(skill, games, par)) : json_null());
    }
    coach_free(coach);
}

/* Fields are copied by name, so that nothing personal can slip into a file meant to be shared. */
static json_t *export_pick(json_t *to, const json_t *from, const char *const *keys)
{
    for (; *keys != NULL; keys++)
        json_object_set(to, *keys, json_object_get(from, *keys));
    return to;
}

static void export_pick_each(json_t *to, const json_t *from, const char *const *keys)
{
    for (size_t i = 0; i < json_array_size(from); i++)
        json_array_append_new(to, export_pick(json_object(), json_array_get(from, i), keys));
}

static bool export_fetch_games(struct link *link, const char *id, json_t *games)
{
    static const char *const keys[] = {"entrant", "name",  "number", "status",
                                       "score",   "skill", "moves",  NULL};
    char after[sizeof "-9223372036854775808"] = "0";

    for (bool more = true; more;) {
        json_t *page = link_ask(link, ".games", id, after, NULL);
        if (!link_reply_is(page, "games")) {
            link_show(link, page);
            return false;
        }
        export_pick_each(games, json_object_get(page, "rows"), keys);
        more = json_is_integer(json_object_get(page, "next"));
        snprintf(after, sizeof after, "%lld", (long long)link_integer(page, "next"));
        json_decref(page);
    }
    return true;
}

static bool export_json(struct link *link, const json_t *tournament)
{
    static const char *const keys[] = {"id",    "title",      "state", "rules", "rank",
                                       "deals", "commitment", "seed",  NULL};
    static const char *const row_keys[] = {"rank",  "name",  "entrant", "games",
                                           "score", "skill", "mark",    NULL};
    json_t *export = xchecked(json_pack("{ss si}", "type", "export", "version", EXPORT_VERSION));
    json_t *rows = json_array();
    json_t *games = json_array();

    export_pick(export, tournament, keys);
    json_object_set(export, "games_each", json_object_get(tournament, "games"));
    json_object_set_new(export, "rows", rows);
    json_object_set_new(export, "games", games);
    export_pick_each(rows, json_object_get(tournament, "rows"), row_keys);
    bool ok = export_fetch_games(link, link_field(tournament, "id"), games);
    if (ok) {
        json_dumpf(export, stdout, DUMP_FLAGS);
        putchar('\n');
    }
    json_decref(export);
    return ok;
}

static void export_warn_of_strangers(const json_t *rows, enum lang lang)
{
    size_t count = 0;

    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        count += *link_field(row, "id") == '\0' && *link_field(row, "email") == '\0';
    }
    if (count > 0)
        warnx(IN_LANG(lang,
                      "players with no id and no email, whom Moodle cannot match: %zu. "
                      "Complete or remove their lines.",
                      "joueurs sans identifiant ni courriel, que Moodle ne reconnaîtra pas : %zu. "
                      "Complétez ou supprimez leurs lignes."),
              count);
}

static void export_csv(const json_t *tournament, enum marks_format format, enum lang lang)
{
    struct buf out = {0};

    if (format == MARKS_MOODLE)
        export_warn_of_strangers(json_object_get(tournament, "rows"), lang);
    marks_write_csv(&out, tournament, format);
    fputs(buf_string(&out), stdout);
    buf_free(&out);
}

static bool export_print(struct link *link, json_t *tournament, const char *format)
{
    if (strcmp(link_field(tournament, "state"), "ended") != 0)
        warnx(IN_LANG(link->lang, "the tournament has not ended: these results may still change",
                      "le tournoi n'est pas terminé : ces résultats peuvent encore changer"));
    export_add_marks(tournament);
    if (line_word_is(format, "json"))
        return export_json(link, tournament);
    export_csv(tournament, line_word_is(format, "moodle") ? MARKS_MOODLE : MARKS_EXCEL, link->lang);
    return true;
}

bool export_run(struct link *link, const struct words *words, const char *line)
{
    const char *format;

    /* The server explains the usage. */
    if (words->count != 3 || !line_only_option(words, "format", &format) ||
        (format != NULL && !line_word_is(format, "excel|moodle|json")))
        return link_show(link, link_request(link, line));
    if (format == NULL)
        format = link->json ? "json" : "excel";
    json_t *tournament = export_await_reviews(link, words->word[2]);
    bool ok = tournament != NULL && export_print(link, tournament, format);
    json_decref(tournament);
    fflush(stdout);
    return ok;
}
