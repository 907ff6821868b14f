/* Gathering a tournament's results from the server, and printing them whole or not at all. */
#include "cornetctl/marks/export.h"

#include <err.h>
#include <string.h>
#include <time.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "cornetctl/line.h"
#include "cornetctl/marks/marks.h"
#include "games/coach.h"
#include "games/rules.h"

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
        if (json_object_get(from, *keys) != NULL)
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
    static const char *const keys[] = {"entrant", "name",  "number", "status", "timed_out",
                                       "stopped", "score", "skill",  "moves",  NULL};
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

/* Moodle erases a grade for which the file has an empty cell. */
static void export_drop_unmarked(json_t *rows, enum lang lang)
{
    size_t before = json_array_size(rows);

    for (size_t i = before; i-- > 0;)
        if (!json_is_number(json_object_get(json_array_get(rows, i), "mark")))
            json_array_remove(rows, i);
    if (json_array_size(rows) < before)
        warnx(IN_LANG(lang,
                      "rows with no mark, left out since an empty grade erases the one in "
                      "Moodle: %zu",
                      "lignes sans note, omises car une note vide efface celle de Moodle : %zu"),
              before - json_array_size(rows));
}

static bool export_has_any(const json_t *rows, const char *key)
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (*link_field(json_array_get(rows, i), key) != '\0')
            return true;
    return false;
}

/* Moodle finds each student by one column, and refuses a file in which a row matches nobody. */
static void export_advise_on_moodle(const json_t *rows, enum lang lang)
{
    bool by_id = !export_has_any(rows, "email") && export_has_any(rows, "id");
    const char *key = by_id ? "id" : "email";

    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *real_name = link_field(row, "real_name");
        if (*link_field(row, key) == '\0')
            warnx(
                IN_LANG(
                    lang,
                    "line %zu: %s has no `%s`, so Moodle cannot match it. Complete or "
                    "remove that line.",
                    "ligne %zu : %s n'a pas d'« %s », et Moodle ne reconnaîtra pas cette personne. "
                    "Complétez ou supprimez cette ligne."),
                i + 2, *real_name != '\0' ? real_name : link_field(row, "name"), key);
    }
    if (by_id)
        warnx(IN_LANG(lang,
                      "no row has an `email` to map: in Moodle's import, map `id` to the ID number",
                      "aucune ligne n'a d'« email » : dans l'import de Moodle, associez « id » au "
                      "numéro d'identification"));
    else
        warnx(IN_LANG(lang, "in Moodle's import, map `email` to the user's email address",
                      "dans l'import de Moodle, associez « email » à l'adresse de courriel"));
}

static void export_csv(const json_t *tournament, enum marks_format format, enum lang lang)
{
    json_t *rows = xchecked(json_copy(json_object_get(tournament, "rows")));
    struct buf out = {0};

    json_array_extend(rows, json_object_get(tournament, "absent"));
    if (format == MARKS_MOODLE) {
        if (json_is_true(json_object_get(tournament, "marked")))
            export_drop_unmarked(rows, lang);
        export_advise_on_moodle(rows, lang);
    }
    marks_write_csv(&out, rows, format);
    fputs(buf_string(&out), stdout);
    buf_free(&out);
    json_decref(rows);
}

static bool export_print(struct link *link, json_t *tournament, const char *format)
{
    if (strcmp(link_field(tournament, "state"), "ended") != 0)
        warnx(IN_LANG(link->lang, "the tournament has not ended: these results may still change",
                      "le tournoi n'est pas terminé : ces résultats peuvent encore changer"));
    export_add_marks(tournament);
    if (line_word_is(format, "json"))
        return export_json(link, tournament);
    export_csv(tournament,
               line_word_is(format, "moodle") ? MARKS_MOODLE
               : line_word_is(format, "csv")  ? MARKS_CSV
                                              : MARKS_EXCEL,
               link->lang);
    return true;
}

static bool export_refuse_format(const struct link *link, const char *format)
{
    return link_refuse(
        link, "bad_argument",
        IN_LANG(link->lang,
                "There is no format \"%s\". Choose excel (semicolons and decimal commas), csv "
                "(commas and decimal points), moodle or json.",
                "Le format « %s » n'existe pas. Choisissez excel (points-virgules et virgules "
                "décimales), csv (virgules et points décimaux), moodle ou json."),
        format);
}

bool export_run(struct link *link, const struct words *words, const char *line)
{
    bool chosen = words->option_count == 1 && line_word_is(words->option[0].key, "format");
    const char *format = chosen ? words->option[0].value : link->json ? "json" : "excel";

    /* The server explains the usage. */
    if (words->count != 3 || words->option_count != chosen)
        return link_show(link, link_request(link, line));
    if (!line_word_is(format, "excel|csv|moodle|json"))
        return export_refuse_format(link, format);
    json_t *tournament = export_await_reviews(link, words->word[2]);
    bool ok = tournament != NULL && export_print(link, tournament, format);
    json_decref(tournament);
    fflush(stdout);
    return ok;
}
