/* Gathering a tournament's results from the server, and printing them whole or not at all. */
#include "cornetctl/marks/private.h"

/* Enough digits for any sum of skills, and too few to show binary noise. */
#define DUMP_FLAGS (JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12))

/* With several attempts, the skill becomes that of the one that gives the mark. */
static void export_choose_skills(json_t *rows)
{
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row)
        if (json_object_get(row, "marked_skill") != NULL)
            json_object_set(row, "skill", json_object_get(row, "marked_skill"));
}

/* Gives the mark that the teacher has set, if any, that key. It is null for one who is excused. */
static void export_set_marks(json_t *rows, const char *key)
{
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row)
        if (json_object_get(row, "set") != NULL)
            json_object_set(row, key, json_object_get(json_object_get(row, "set"), "mark"));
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

static int export_append(const char *bytes, size_t length, void *out)
{
    buf_add(out, bytes, length);
    return 0;
}

static void export_dump(struct buf *out, json_t *value)
{
    if (json_dump_callback(value, export_append, out, DUMP_FLAGS) != 0)
        abort(); /* as any allocation does */
    json_decref(value);
}

/* `count` is of the games put so far. */
static void export_put_games(struct buf *out, const json_t *games, int64_t *count)
{
    static const char *const keys[] = {"entrant",   "name",    "number", "status",
                                       "timed_out", "stopped", "deal",   "score",
                                       "skill",     "moves",   NULL};

    for (size_t i = 0; i < json_array_size(games); i++) {
        if ((*count)++ > 0)
            buf_putc(out, ',');
        export_dump(out, export_pick(xchecked(json_object()), json_array_get(games, i), keys));
    }
}

/* Every game of the attempts before the one that ranks, too. Later ones are not known. */
static int64_t export_games_expected(const json_t *tournament)
{
    const json_t *rows = json_object_get(tournament, "rows");
    int64_t count = 0;

    for (size_t i = 0; i < json_array_size(rows); i++) {
        int64_t attempt = link_integer(json_array_get(rows, i), "attempt");
        count += link_integer(json_array_get(rows, i), "games") +
                 (attempt > 1 ? (attempt - 1) * link_integer(tournament, "games") : 0);
    }
    return count;
}

/* One page is in memory at a time. */
static bool export_fetch_games(struct parcel *out, struct link *link, const json_t *tournament)
{
    struct progress progress = progress_start(link, "Games exported", "Parties exportées");
    char after[sizeof "-9223372036854775808"] = "0";
    int64_t count = 0, expected = export_games_expected(tournament);
    bool ok = true;

    for (bool more = true; ok && more;) {
        progress_show(&progress, count, expected);
        json_t *page = link_ask(link, ".games", link_field(tournament, "id"), after, NULL);
        if (!link_reply_is(page, "games")) {
            progress_clear(&progress);
            return link_show(link, page);
        }
        export_put_games(&out->tail, json_object_get(page, "rows"), &count);
        more = json_is_integer(json_object_get(page, "next"));
        snprintf(after, sizeof after, "%lld", (long long)link_integer(page, "next"));
        json_decref(page);
        ok = parcel_spill(out, link);
    }
    progress_clear(&progress);
    return ok;
}

static bool export_json(struct parcel *out, struct link *link, const json_t *tournament)
{
    static const char *const keys[] = {"id",    "title",      "state", "rules",   "rank",
                                       "deals", "commitment", "seed",  "pairing", "rounds",
                                       "style", "matches",    NULL};
    static const char *const row_keys[] = {
        "rank",    "name",           "entrant", "games",    "score", "skill",    "mark",
        "attempt", "marked_attempt", "points",  "tiebreak", "seed",  "set_mark", NULL};
    bool retried = link_integer(tournament, "attempts") > 1;
    json_t *export = xchecked(
        json_pack("{ss si}", "type", "export", "version",
                  json_object_get(tournament, "pairing") != NULL ? EXPORT_VERSION : 1 + retried));
    json_t *rows = json_array();

    export_pick(export, tournament, keys);
    json_object_set(export, "games_each", json_object_get(tournament, "games"));
    if (retried)
        json_object_set(export, "attempts", json_object_get(tournament, "attempts"));
    json_object_set_new(export, "rows", rows);
    export_set_marks(json_object_get(tournament, "rows"), "set_mark");
    export_pick_each(rows, json_object_get(tournament, "rows"), row_keys);
    export_dump(&out->tail, export);
    out->tail.length--; /* the closing brace */
    buf_puts(&out->tail, ",\"games\":[");
    bool ok = export_fetch_games(out, link, tournament);
    buf_puts(&out->tail, "]}\n");
    return ok;
}

/* Whoever joined and started no game is absent, and has no results. */
static void export_blank_idle(json_t *rows, bool ended)
{
    static const char *const results[] = {"rank", "games", "score", "skill", "mark"};

    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        if (link_integer(row, "games") > 0 || json_object_get(row, "points") != NULL ||
            (!ended && strcmp(link_field(row, "status"), "playing") == 0))
            continue;
        for (size_t j = 0; j < COUNT_OF(results); j++)
            json_object_del(row, results[j]);
    }
}

static bool export_has_ended(const json_t *tournament)
{
    return strcmp(link_field(tournament, "state"), "ended") == 0;
}

static void export_csv(struct buf *out, json_t *tournament, enum marks_format format,
                       enum lang lang, struct buf *notes)
{
    json_t *rows = json_object_get(tournament, "rows");
    bool marked = json_is_true(json_object_get(tournament, "marked"));

    export_blank_idle(rows, export_has_ended(tournament));
    json_array_extend(rows, json_object_get(tournament, "absent"));
    export_set_marks(rows, "mark");
    if (format == MARKS_MOODLE)
        moodle_sift(rows, marked ? "mark" : "score", lang, notes);
    marks_write_csv(out, rows, format);
}

static bool export_write(struct parcel *out, struct link *link, json_t *tournament,
                         const char *format, struct buf *notes)
{
    if (!export_has_ended(tournament))
        buf_puts(notes,
                 IN_LANG(link->lang,
                         "the tournament has not ended: these results may still change\n",
                         "le tournoi n'est pas terminé : ces résultats peuvent encore changer\n"));
    export_choose_skills(json_object_get(tournament, "rows"));
    if (line_word_is(format, "json"))
        return export_json(out, link, tournament);
    export_csv(&out->tail, tournament, marks_format_named(format), link->lang, notes);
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

/* The `tournament` reply once every game is graded. Otherwise says why, and returns NULL. */
static json_t *export_fetch(struct link *link, const char *id)
{
    for (;;) {
        json_t *reply = link_ask(link, "tournament show", id, NULL);
        if (!link_reply_is(reply, "tournament")) {
            link_show(link, reply);
            return NULL;
        }
        if (link_integer(reply, "ungraded") == 0)
            return reply;
        json_decref(reply);
        if (!delivery_await_grades(link, "tournament", id))
            return NULL;
    }
}

bool export_make(struct parcel *out, struct link *link, const char *id, const char *format,
                 struct buf *notes)
{
    if (!line_word_is(format, "excel|csv|moodle|json"))
        return export_refuse_format(link, format);
    json_t *tournament = export_fetch(link, id);
    bool ok = tournament != NULL && export_write(out, link, tournament, format, notes);
    json_decref(tournament);
    return ok;
}

bool export_run(struct link *link, const struct words *words, const char *line)
{
    enum { OPTION_FORMAT, OPTION_FILE, OPTIONS };
    static const char *const keys[OPTIONS + 1] = {"format", "file"};
    const char *options[OPTIONS];
    struct parcel out = {0};
    struct buf notes = {0};

    /* The server explains the usage. */
    if (words->count != 3)
        return link_show(link, link_request(link, line));
    if (!delivery_read_options(link, words, line, keys, options))
        return false;
    const char *format = options[OPTION_FORMAT];
    if (format == NULL)
        format = link->json ? "json" : "excel";
    bool ok = export_make(&out, link, words->word[2], format, &notes);
    delivery_warn(&notes);
    ok = ok && delivery_write(link, options[OPTION_FILE], &out);
    parcel_free(&out);
    return ok;
}
