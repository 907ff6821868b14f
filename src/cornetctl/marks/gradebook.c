/* Naming the columns, and putting the server's cells in them. */
#include "cornetctl/marks/private.h"

static const char *const fields[] = {"id", "email", "real_name", "group"};

static bool heading_is_taken(const struct gradebook *book, const char *heading)
{
    bool taken = false;

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        taken |= text_same(heading, fields[i]);
    for (size_t i = 0; exercise_at(i) != NULL; i++)
        taken |= text_same(heading, exercise_at(i)->name);
    for (size_t i = 0; i < book->count; i++)
        taken |= text_same(heading, book->columns[i].heading);
    return taken;
}

static void gradebook_add_column(struct gradebook *book, struct gradebook_column column)
{
    book->columns = xgrow(book->columns, book->count, sizeof *book->columns);
    book->columns[book->count++] = column;
}

struct gradebook_column *gradebook_column_of(const struct gradebook *book, const json_t *tournament)
{
    for (size_t i = 0; json_is_true(json_object_get(tournament, "ended")) && i < book->count; i++)
        if (strcmp(book->columns[i].key, link_field(tournament, "column")) == 0)
            return &book->columns[i];
    return NULL;
}

static void gradebook_name_columns(struct gradebook *book, const json_t *tournaments)
{
    const json_t *tournament;
    size_t index;

    json_array_foreach (tournaments, index, tournament) {
        const char *id = link_field(tournament, "id"), *title = link_field(tournament, "title");
        if (!json_is_true(json_object_get(tournament, "ended")) ||
            gradebook_column_of(book, tournament) != NULL)
            continue;
        struct buf heading = {0};
        buf_puts(&heading, *title != '\0' ? title : id);
        while (heading_is_taken(book, buf_string(&heading)))
            buf_printf(&heading, " (%s)", id);
        gradebook_add_column(book, (struct gradebook_column){buf_string(&heading), title,
                                                             link_field(tournament, "column")});
    }
    for (size_t i = 0; exercise_at(i) != NULL; i++)
        gradebook_add_column(book, (struct gradebook_column){xstrdup(exercise_at(i)->name),
                                                             exercise_at(i)->name, "", true, true});
}

/* The book's count if there is none. */
static size_t gradebook_find(const struct gradebook *book, const json_t *reply, const char *title)
{
    const json_t *tournaments = json_object_get(reply, "tournaments");

    for (size_t i = 0; i < book->count; i++)
        if (strcmp(title, book->columns[i].title) == 0)
            return i;
    for (size_t i = 0; i < book->count; i++)
        if (text_same(title, book->columns[i].heading))
            return i;
    for (size_t i = 0; i < json_array_size(tournaments); i++) {
        const struct gradebook_column *column =
            gradebook_column_of(book, json_array_get(tournaments, i));
        if (column != NULL && text_same(title, link_field(json_array_get(tournaments, i), "id")))
            return (size_t)(column - book->columns);
    }
    return book->count;
}

static bool gradebook_refuse_title(const struct gradebook *book, const char *title,
                                   struct fault *fault)
{
    FAULT(
        fault, 0, "no tournament of this class that has ended is titled \"%s\". Choose among: ",
        "aucun tournoi terminé de cette classe n'a pour titre « %s ». Choisissez parmi : ", title);
    for (size_t i = 0; i < book->count; i++)
        buf_printf(&fault->message, "%s%s", book->columns[i].heading,
                   i + 1 < book->count ? ", " : ".");
    return false;
}

static void gradebook_keep(struct gradebook *book, size_t kept)
{
    for (size_t i = 0; i < book->count; i++)
        if (i != kept)
            free(book->columns[i].heading);
    book->columns[0] = book->columns[kept];
    book->count = 1;
}

static void gradebook_note_two(const json_t *student, const char *heading, struct grade better,
                               struct grade worse, enum lang lang, struct buf *notes)
{
    char *name = gradebook_name(student);
    char point = lang == LANG_FR ? ',' : '.';

    buf_printf(notes,
               IN_LANG(lang, "%s has two marks for %s. The better counts: ",
                       "%s a deux notes pour %s. La meilleure compte : "),
               name, heading);
    marks_put_number(notes, better.value, MARK_DECIMALS, point);
    buf_printf(notes, IN_LANG(lang, " (%s), not ", " (%s), et non "), better.tournament);
    marks_put_number(notes, worse.value, MARK_DECIMALS, point);
    buf_printf(notes, " (%s).\n", worse.tournament);
    free(name);
}

/* Puts a tournament's marks in its column. */
static void gradebook_grade(const struct gradebook *book, struct gradebook_column *column,
                            const json_t *tournament, enum lang lang, struct buf *notes)
{
    const char *id = link_field(tournament, "id");
    const json_t *student;
    size_t i;

    if (json_is_true(json_object_get(tournament, "marked")))
        column->marked = true;
    else
        buf_printf(
            notes,
            IN_LANG(
                lang,
                "%s: %s gives no marks, so tournament %s fills no cell. `tournament export` has its scores.\n",
                "%s : %s ne donne pas de notes, et le tournoi %s ne remplit donc aucune cellule. « tournament export » donne ses scores.\n"),
            column->heading, link_field(tournament, "rules"), id);
    json_array_foreach (book->students, i, student) {
        const json_t *cell = json_object_get(json_object_get(student, "marks"), id), *worse;
        const json_t *details = json_is_object(cell) ? cell : NULL;
        const json_t *mark = details != NULL ? json_object_get(cell, "mark") : cell;
        const char *other;
        if (cell == NULL)
            continue;
        column->grades[i] =
            (struct grade){json_is_number(mark), json_number_value(mark), id, details};
        column->marked |= json_is_number(mark);
        if (json_object_get(details, "set") == NULL)
            json_object_foreach (json_object_get(details, "beaten"), other, worse)
                gradebook_note_two(student, column->heading, column->grades[i],
                                   (struct grade){true, json_number_value(worse), other}, lang,
                                   notes);
    }
}

static void gradebook_add_grades(const struct gradebook *book, struct gradebook_column *column)
{
    column->grades = xcalloc(json_array_size(book->students), sizeof *column->grades);
    for (size_t i = 0; column->exercise && i < json_array_size(book->students); i++) {
        const json_t *checks = json_object_get(json_array_get(book->students, i), "checks");
        const json_t *check = json_object_get(checks, column->title);
        column->grades[i] = (struct grade){json_is_number(check), json_number_value(check)};
    }
}

bool gradebook_make(struct gradebook *book, const json_t *reply, const char *title,
                    struct buf *notes, struct fault *fault)
{
    const json_t *tournaments = json_object_get(reply, "tournaments");

    book->students = json_object_get(reply, "students");
    gradebook_name_columns(book, tournaments);
    size_t first = title != NULL ? gradebook_find(book, reply, title) : 0;
    if (first == book->count)
        return gradebook_refuse_title(book, title, fault);
    if (title != NULL)
        gradebook_keep(book, first);
    for (size_t i = 0; i < book->count; i++)
        gradebook_add_grades(book, &book->columns[i]);
    for (size_t i = 0; i < json_array_size(tournaments); i++) {
        const json_t *tournament = json_array_get(tournaments, i);
        const char *own = link_field(tournament, "title");
        struct gradebook_column *column = gradebook_column_of(book, tournament);
        if (column != NULL)
            gradebook_grade(book, column, tournament, fault->lang, notes);
        else if (json_is_false(json_object_get(tournament, "ended")) &&
                 (title == NULL || text_same(own, book->columns[0].title)))
            buf_printf(notes,
                       IN_LANG(fault->lang, "tournament %s%s%s has not ended, and is not counted\n",
                               "le tournoi %s%s%s n'est pas terminé, et n'est pas compté\n"),
                       link_field(tournament, "id"), *own != '\0' ? " " : "", own);
    }
    if (json_array_size(tournaments) == 0)
        buf_printf(notes,
                   IN_LANG(fault->lang, "no tournament was created with class=%s\n",
                           "aucun tournoi n'a été créé avec class=%s\n"),
                   link_field(reply, "class"));
    return true;
}

void gradebook_free(struct gradebook *book)
{
    for (size_t i = 0; i < book->count; i++) {
        free(book->columns[i].heading);
        free(book->columns[i].grades);
    }
    free(book->columns);
    *book = (struct gradebook){0};
}

bool gradebook_has_grade(const struct gradebook *book, size_t student)
{
    for (size_t i = 0; i < book->count; i++)
        if (book->columns[i].grades[student].given)
            return true;
    return false;
}

char *gradebook_name(const json_t *student)
{
    const char *id = link_field(student, "id");

    return xasprintf("%s (%s%s%s)", link_field(student, "real_name"), id, *id != '\0' ? ", " : "",
                     link_field(student, "name"));
}

void gradebook_put_grade(struct buf *out, const struct gradebook_column *column, size_t student,
                         double maximum, char separator)
{
    struct grade grade = column->grades[student];

    if (maximum > 0) /* in hundredths, so that a half is rounded up */
        grade.value =
            round(round(100 * grade.value) * maximum / (column->exercise ? 1 : FULL_MARK)) / 100;
    if (grade.given)
        marks_put_number(out, grade.value, column->exercise && maximum <= 1 ? 0 : MARK_DECIMALS,
                         marks_point(separator));
}

static size_t column_count_grades(const struct gradebook_column *column, const json_t *rows)
{
    size_t count = 0;

    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *student = json_object_get(json_array_get(rows, i), "student");
        count += student != NULL && column->grades[json_integer_value(student)].given;
    }
    return count;
}

bool gradebook_trim(struct gradebook *book, const json_t *rows, struct fault *fault)
{
    size_t kept = 0;

    for (size_t i = 0; i < book->count; i++) {
        struct gradebook_column column = book->columns[i];
        book->columns[i] = (struct gradebook_column){0};
        if (column_count_grades(&column, rows) > 0) {
            book->columns[kept++] = column;
        } else {
            free(column.heading);
            free(column.grades);
        }
    }
    book->count = kept;
    return kept > 0 ||
           FAULT(fault, 0, "there is no mark to write.", "il n'y a aucune note à écrire.");
}

bool gradebook_for_moodle(struct gradebook *book, json_t *rows, struct buf *notes,
                          struct fault *fault)
{
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        json_t *student = json_object_get(row, "student");
        if (student != NULL && gradebook_has_grade(book, (size_t)json_integer_value(student)))
            json_object_set(row, "graded", student);
    }
    moodle_sift(rows, "graded", fault->lang, notes);
    if (!gradebook_trim(book, rows, fault))
        return false;
    for (i = 0; i < book->count; i++)
        book->uneven |= column_count_grades(&book->columns[i], rows) < json_array_size(rows);
    return !book->uneven ||
           FAULT(
               fault, 0,
               "the columns do not all cover the same students, and an empty cell erases the grade that Moodle has. Give it one file for each:",
               "les colonnes ne couvrent pas toutes les mêmes élèves, et une cellule vide efface la note présente dans Moodle. Donnez-lui un fichier par colonne :");
}

/* The headings if `row` is NULL. */
static void gradebook_put_row(struct buf *out, const struct gradebook *book, const json_t *row,
                              char separator)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (i > 0)
            buf_putc(out, separator);
        marks_put_text(out, row != NULL ? link_field(row, fields[i]) : fields[i], separator);
    }
    for (size_t i = 0; i < book->count; i++) {
        buf_putc(out, separator);
        if (row == NULL)
            marks_put_text(out, book->columns[i].heading, separator);
        else
            gradebook_put_grade(out, &book->columns[i], (size_t)link_integer(row, "student"), 0,
                                separator);
    }
    buf_puts(out, "\r\n");
}

bool gradebook_write_csv(struct buf *out, struct gradebook *book, enum marks_format format,
                         struct buf *notes, struct fault *fault)
{
    char separator = marks_open_csv(out, format);
    json_t *rows = xchecked(json_deep_copy(book->students)), *row;
    size_t i;

    json_array_foreach (rows, i, row)
        json_object_set_new(row, "student", json_integer((json_int_t)i));
    bool ok = format != MARKS_MOODLE || gradebook_for_moodle(book, rows, notes, fault);
    gradebook_put_row(out, book, NULL, separator);
    json_array_foreach (rows, i, row)
        gradebook_put_row(out, book, row, separator);
    json_decref(rows);
    return ok;
}
