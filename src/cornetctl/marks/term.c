/* Fetching a class's results, reading the teacher's list, and handing over the file. */
#include "cornetctl/marks/term.h"

#include <sys/stat.h>

#include "cornetctl/input.h"
#include "cornetctl/line.h"
#include "cornetctl/lists/roster.h"
#include "cornetctl/marks/delivery.h"
#include "cornetctl/marks/fill.h"

/* Those from OPTION_COLUMN on go with into=. */
enum { OPTION_FORMAT, OPTION_FILE, OPTION_INTO, OPTION_TITLE, OPTION_COLUMN };
enum { OPTION_ENCODING = OPTION_COLUMN + 1, OPTION_MATCH, OPTION_SAME, OPTIONS };

static const char *const keys[OPTIONS + 1] = {"format", "file",     "into",  "title",
                                              "column", "encoding", "match", "same"};

/* The id of a tournament that the coach has not finished with, or NULL. */
static const char *term_unreviewed(const json_t *reply)
{
    const json_t *tournaments = json_object_get(reply, "tournaments");

    for (size_t i = 0; i < json_array_size(tournaments); i++)
        if (link_integer(json_array_get(tournaments, i), "ungraded") > 0)
            return link_field(json_array_get(tournaments, i), "id");
    return NULL;
}

json_t *term_fetch(struct link *link, const char *class)
{
    for (;;) {
        json_t *reply = link_ask(link, ".gradebook", class, NULL);
        if (!link_reply_is(reply, "gradebook")) {
            link_show(link, reply);
            return NULL;
        }
        const char *id = term_unreviewed(reply);
        if (id == NULL)
            return reply;
        json_t *reviewed = delivery_await_reviews(link, id);
        json_decref(reply);
        if (reviewed == NULL)
            return NULL;
        json_decref(reviewed);
    }
}

/* Standard output counts too, as in `>> list.csv`. */
static bool term_spares_list(const char *list_path, const char *path)
{
    struct stat list, file;

    return stat(list_path, &list) != 0 || !S_ISREG(list.st_mode) ||
           (path != NULL ? stat(path, &file) : fstat(fileno(stdout), &file)) != 0 ||
           list.st_dev != file.st_dev || list.st_ino != file.st_ino;
}

static bool term_check(const char *const *options, struct fault *fault)
{
    const char *format = options[OPTION_FORMAT];
    const char *into = options[OPTION_INTO];

    for (int option = OPTION_COLUMN; option < OPTIONS; option++)
        if (options[option] != NULL && into == NULL)
            return FAULT(fault, 0, "%s= goes with into=FILE.", "%s= s'emploie avec into=FICHIER.",
                         keys[option]);
    if (format != NULL && into != NULL)
        return FAULT(fault, 0, "into= keeps the format of your file: leave out format=.",
                     "into= garde le format de votre fichier : retirez format=.");
    if (format != NULL && !line_word_is(format, "excel|csv|moodle"))
        return FAULT(fault, 0,
                     "There is no format \"%s\". Choose excel (semicolons and decimal commas), "
                     "csv (commas and decimal points) or moodle.",
                     "Le format « %s » n'existe pas. Choisissez excel (points-virgules et virgules "
                     "décimales), csv (virgules et points décimaux) ou moodle.",
                     format);
    if (options[OPTION_COLUMN] != NULL && options[OPTION_TITLE] == NULL)
        return FAULT(fault, 0, "column= takes one mark: say which with title=TITLE.",
                     "column= reçoit une seule note : indiquez laquelle avec title=TITRE.");
    if (options[OPTION_MATCH] != NULL && !line_word_is(options[OPTION_MATCH], "email|name"))
        return FAULT(fault, 0, "match= takes email or name.", "match= attend email ou name.");
    return into == NULL || term_spares_list(into, options[OPTION_FILE]) ||
           FAULT(fault, 0, "the export would replace %s itself. Give file= another file.",
                 "l'export remplacerait %s lui-même. Indiquez un autre fichier après file=.", into);
}

static bool term_fill(struct buf *out, const char *const *options, const struct gradebook *book,
                      struct buf *notes, struct fault *fault)
{
    const char *match = options[OPTION_MATCH];
    struct fault inner = {fault->lang};
    struct buf list = {0};
    bool ok = input_read(options[OPTION_INTO], ROSTER_MEGABYTES_MAX, &list, &inner);
    struct filling filling = {buf_string(&list),    list.length, options[OPTION_ENCODING],
                              options[OPTION_SAME], CLUE_ID,     options[OPTION_COLUMN]};

    if (match != NULL)
        filling.first = line_word_is(match, "email") ? CLUE_EMAIL : CLUE_NAME;
    ok = (ok && fill_list(out, &filling, book, notes, &inner)) ||
         FAULT(fault, 0, "%s: %s\nNothing was written.", "%s : %s\nRien n'a été écrit.",
               options[OPTION_INTO], buf_string(&inner.message));
    buf_free(&inner.message);
    buf_free(&list);
    return ok;
}

static bool term_make(struct buf *out, const json_t *reply, const char *const *options,
                      struct fault *fault)
{
    struct gradebook book = {0};
    struct buf notes = {0};
    bool ok = gradebook_make(&book, reply, options[OPTION_TITLE], &notes, fault);

    if (ok && options[OPTION_INTO] != NULL)
        ok = term_fill(out, options, &book, &notes, fault);
    else if (ok)
        gradebook_write_csv(out, &book, marks_format_named(options[OPTION_FORMAT]), fault->lang,
                            &notes);
    delivery_warn(&notes);
    gradebook_free(&book);
    return ok;
}

bool term_run(struct link *link, const struct words *words, const char *line)
{
    const char *options[OPTIONS];
    struct fault fault = {link->lang};
    struct buf out = {0};

    /* The server explains the usage. */
    if (words->count < 3)
        return link_show(link, link_request(link, line));
    if (!delivery_read_options(link, words, line, keys, options))
        return false;
    json_t *reply = term_check(options, &fault) ? term_fetch(link, WORDS_REST(words, 2)) : NULL;
    bool ok = reply != NULL && term_make(&out, reply, options, &fault) &&
              delivery_write(link, options[OPTION_FILE], &out);
    if (fault.message.length > 0)
        link_refuse(link, "bad_argument", "%s", buf_string(&fault.message));
    json_decref(reply);
    buf_free(&fault.message);
    buf_free(&out);
    return ok;
}
