/* Fetching a class's results, reading the teacher's list, and handing over the file. */
#include <sys/stat.h>

#include "cornetctl/marks/private.h"

static const char *const keys[TERM_OPTIONS + 1] = {"format",   "file",  "into",  "title", "column",
                                                   "encoding", "sheet", "match", "same"};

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

static bool term_fill(struct buf *out, struct term_order *term, struct gradebook *book,
                      struct fault *fault)
{
    const char *const *options = term->options;
    const char *match = options[TERM_MATCH];
    char *sheet = NULL;

    if (!workbook_take_sheet(term->list, options[TERM_SHEET], &sheet, fault))
        return false;
    struct filling filling = {buf_string(term->list),
                              term->list->length,
                              sheet != NULL ? NULL : options[TERM_ENCODING],
                              options[TERM_SAME],
                              CLUE_ID,
                              options[TERM_COLUMN]};
    if (match != NULL)
        filling.first = line_word_is(match, "email") ? CLUE_EMAIL : CLUE_NAME;
    bool filled = fill_list(out, &filling, book, term->notes, fault);
    if (filled && sheet != NULL)
        buf_printf(term->notes,
                   IN_LANG(fault->lang, "the copy is the sheet %s as CSV, and not a workbook.\n",
                           "la copie est la feuille %s au format CSV, et non un classeur.\n"),
                   sheet);
    free(sheet);
    return filled;
}

/* So that it can be pasted into a shell. */
static void term_put_word(struct buf *out, const char *key, const char *word)
{
    const char *quote =
        word[strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./")]
            ? "'"
            : "";

    buf_printf(out, " %s%s%s", key, *key != '\0' ? "=" : "", quote);
    for (; *word != '\0'; word++)
        buf_puts(out, *word == '\'' ? "'\\''" : (char[]){*word, '\0'});
    buf_puts(out, quote);
}

/* Ends the message with the command that writes each column alone, and returns their titles. */
static json_t *term_split(const struct term_order *term, const struct gradebook *book,
                          struct buf *message)
{
    json_t *titles = xchecked(json_array());

    for (size_t i = 0; i < book->count; i++) {
        json_array_append_new(titles, json_string(book->columns[i].heading));
        buf_puts(message, "\n  cornetctl class export");
        term_put_word(message, "", term->class);
        for (int option = 0; option < TERM_OPTIONS; option++)
            if (option != TERM_FILE && term->options[option] != NULL)
                term_put_word(message, keys[option], term->options[option]);
        term_put_word(message, "title", book->columns[i].heading);
        buf_printf(message, " file=moodle-%zu.csv", i + 1);
    }
    return titles;
}

static void term_show_fault(const struct link *link, struct fault *fault, json_t *titles)
{
    if (titles != NULL && link->json) {
        json_t *error = link_error("bad_argument", buf_string(&fault->message));
        json_object_set(error, "titles", titles);
        link_fail(link, error);
    } else if (fault->message.length > 0) {
        link_refuse(link, "bad_argument", "%s", buf_string(&fault->message));
    }
    json_decref(titles);
    buf_free(&fault->message);
}

bool term_make(struct buf *out, struct link *link, struct term_order *term)
{
    const char *const *options = term->options;
    struct fault fault = {link->lang}, inner = {link->lang};
    struct gradebook book = {0};
    json_t *reply = term_check(options, &fault) ? ledger_fetch(link, term->class, NULL) : NULL;
    bool made =
        reply != NULL && gradebook_make(&book, reply, options[TERM_TITLE], term->notes, &fault);
    bool ok =
        made && (options[TERM_INTO] != NULL
                     ? term_fill(out, term, &book, &inner)
                     : gradebook_write_csv(out, &book, marks_format_named(options[TERM_FORMAT]),
                                           term->notes, &inner));
    json_t *titles = book.uneven ? term_split(term, &book, &inner.message) : NULL;

    if (made && !ok && !book.uneven && link->refusal != NULL &&
        term->notes->length > 0) /* the desk shows one or the other */
        buf_printf(&inner.message, "\n%.*s", (int)term->notes->length - 1, term->notes->data);
    if (made && !ok)
        term_blame_list(options[TERM_INTO] != NULL ? options[TERM_INTO] : term->class, &inner,
                        &fault);
    term_show_fault(link, &fault, titles);
    gradebook_free(&book);
    json_decref(reply);
    return ok;
}

static bool term_read_list(struct term_order *term, struct fault *fault)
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
    struct term_order term = {WORDS_REST(words, 2), .list = &list, .notes = &notes};

    /* The server explains the usage. */
    if (words->count < 3)
        return link_show(link, link_request(link, line));
    bool ok = delivery_read_options(link, words, line, keys, term.options) &&
              term_check(term.options, &fault) && term_read_list(&term, &fault) &&
              term_make(&out.tail, link, &term);
    term_show_fault(link, &fault, NULL);
    delivery_warn(&notes);
    ok = ok && delivery_write(link, term.options[TERM_FILE], &out);
    buf_free(&list);
    parcel_free(&out);
    return ok;
}
