/* Fetching a class's results, reading the teacher's list, and handing over the file. */
#include "cornetctl/marks/term.h"

#include <sys/stat.h>

#include "cornetctl/input.h"
#include "cornetctl/line.h"
#include "cornetctl/lists/roster.h"
#include "cornetctl/marks/delivery.h"
#include "cornetctl/marks/fill.h"
#include "cornetctl/marks/ledger.h"

static const char *const keys[TERM_OPTIONS + 1] = {"format", "file",     "into",  "title",
                                                   "column", "encoding", "match", "same"};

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
    const char *format = options[TERM_FORMAT];
    const char *into = options[TERM_INTO];

    for (int option = TERM_COLUMN; option < TERM_OPTIONS; option++)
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
    if (options[TERM_COLUMN] != NULL && options[TERM_TITLE] == NULL)
        return FAULT(fault, 0, "column= takes one mark: say which with title=TITLE.",
                     "column= reçoit une seule note : indiquez laquelle avec title=TITRE.");
    if (options[TERM_MATCH] != NULL && !line_word_is(options[TERM_MATCH], "email|name"))
        return FAULT(fault, 0, "match= takes email or name.", "match= attend email ou name.");
    return true;
}

/* Puts the list's name around what is wrong with it. */
static bool term_blame_list(const char *path, struct fault *inner, struct fault *fault)
{
    FAULT(fault, 0, "%s: %s\nNothing was written.", "%s : %s\nRien n'a été écrit.", path,
          buf_string(&inner->message));
    buf_free(&inner->message);
    return false;
}

static bool term_fill(struct buf *out, struct term *term, const struct gradebook *book,
                      struct fault *fault)
{
    const char *const *options = term->options;
    const char *match = options[TERM_MATCH];
    struct fault inner = {fault->lang};
    struct filling filling = {buf_string(term->list),
                              term->list->length,
                              options[TERM_ENCODING],
                              options[TERM_SAME],
                              CLUE_ID,
                              options[TERM_COLUMN]};

    if (match != NULL)
        filling.first = line_word_is(match, "email") ? CLUE_EMAIL : CLUE_NAME;
    return fill_list(out, &filling, book, term->notes, &inner) ||
           term_blame_list(options[TERM_INTO], &inner, fault);
}

static bool term_write(struct buf *out, struct term *term, const json_t *reply, struct fault *fault)
{
    struct gradebook book = {0};
    bool ok = gradebook_make(&book, reply, term->options[TERM_TITLE], term->notes, fault);

    if (ok && term->options[TERM_INTO] != NULL)
        ok = term_fill(out, term, &book, fault);
    else if (ok)
        gradebook_write_csv(out, &book, marks_format_named(term->options[TERM_FORMAT]), fault->lang,
                            term->notes);
    gradebook_free(&book);
    return ok;
}

static void term_show_fault(const struct link *link, struct fault *fault)
{
    if (fault->message.length > 0)
        link_refuse(link, "bad_argument", "%s", buf_string(&fault->message));
    buf_free(&fault->message);
}

bool term_make(struct buf *out, struct link *link, struct term *term)
{
    struct fault fault = {link->lang};
    json_t *reply =
        term_check(term->options, &fault) ? ledger_fetch(link, term->class, NULL) : NULL;
    bool ok = reply != NULL && term_write(out, term, reply, &fault);

    term_show_fault(link, &fault);
    json_decref(reply);
    return ok;
}

static bool term_read_list(struct term *term, struct fault *fault)
{
    const char *into = term->options[TERM_INTO];
    struct fault inner = {fault->lang};

    if (into == NULL)
        return true;
    if (!term_spares_list(into, term->options[TERM_FILE]))
        return FAULT(fault, 0, "the export would replace %s itself. Give file= another file.",
                     "l'export remplacerait %s lui-même. Indiquez un autre fichier après file=.",
                     into);
    return input_read(into, ROSTER_MEGABYTES_MAX, term->list, &inner) ||
           term_blame_list(into, &inner, fault);
}

bool term_run(struct link *link, const struct words *words, const char *line)
{
    struct fault fault = {link->lang};
    struct buf list = {0}, notes = {0};
    struct parcel out = {0};
    struct term term = {WORDS_REST(words, 2), .list = &list, .notes = &notes};

    /* The server explains the usage. */
    if (words->count < 3)
        return link_show(link, link_request(link, line));
    bool ok = delivery_read_options(link, words, line, keys, term.options) &&
              term_check(term.options, &fault) && term_read_list(&term, &fault) &&
              term_make(&out.tail, link, &term);
    term_show_fault(link, &fault);
    delivery_warn(&notes);
    ok = ok && delivery_write(link, term.options[TERM_FILE], &out);
    buf_free(&list);
    parcel_free(&out);
    return ok;
}
