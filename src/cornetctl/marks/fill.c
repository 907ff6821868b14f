/* Giving each mark its column, then going down the list's rows. */
#include "cornetctl/marks/private.h"

#define NOTE(work, english, french, ...)                                                           \
    buf_printf((work)->notes, IN_LANG((work)->fault->lang, english, french), ##__VA_ARGS__)

struct work {
    const struct filling *filling;
    struct gradebook *book;
    struct buf *notes;
    struct fault *fault;
    struct roster roster;
    struct layout layout;
    struct targets targets;
    struct sheet sheet;
    int *students; /* of each entry of the roster */
    json_t *rows;  /* the entries that stay in the file */
    int *places;   /* of each column of the book in the file; NO_COLUMN if it is added */
    int width;     /* of the cells before those that are added */
    struct buf cells[TABLE_COLUMNS_MAX]; /* that change in the row under way */
};

static bool work_check_added(const struct work *work, const struct gradebook_column *source)
{
    const struct filling *filling = work->filling;
    const struct program *program = work->targets.program;
    const char *heading = source->heading;

    if (work->width == TABLE_COLUMNS_MAX)
        return FAULT(work->fault, 0, "the list has %d columns or more, and can take no other.",
                     "la liste a %d colonnes ou plus, et ne peut pas en recevoir d'autres.",
                     work->width);
    if (layout_header(&work->layout) == NULL) {
        NOTE(work, "the list has no header. A column is added for %s.\n",
             "la liste n'a pas d'en-tête. Une colonne est ajoutée pour %s.\n", heading);
        return true;
    }
    if (!sheet_can_hold(&work->sheet, heading))
        return FAULT(
            work->fault, 0,
            "the title \"%s\" cannot be written in %s, the encoding of this file. Save the list in UTF-8, or add a column to it and fill that with title= and column=.",
            "le titre « %s » ne peut pas s'écrire en %s, l'encodage de ce fichier. Enregistrez la liste en UTF-8, ou ajoutez-y une colonne et remplissez-la avec title= et column=.",
            heading, work->layout.encoding);
    if (filling->encoding == NULL && !text_is_ascii(heading, strlen(heading)) &&
        strcmp(work->layout.encoding, "UTF-8") == 0 &&
        text_is_ascii(filling->bytes, filling->length))
        NOTE(
            work,
            "nothing shows this file's encoding, so \"%s\" is written in UTF-8. If it looks wrong, add encoding=windows-1252.\n",
            "rien n'indique l'encodage de ce fichier : « %s » est écrit en UTF-8. S'il s'affiche mal, ajoutez encoding=windows-1252.\n",
            heading);
    if (program->name != NULL && work->targets.points == NULL)
        NOTE(work, "the new column \"%s\" is out of %d: give it that maximum in %s.\n",
             "la nouvelle colonne « %s » est sur %d : donnez-lui ce maximum dans %s.\n", heading,
             source->exercise ? 1 : FULL_MARK, program->name);
    return true;
}

/* A column that states no maximum is taken to have the mark's own, unless its cells say otherwise.
 */
static bool work_check_filled(const struct work *work, const struct gradebook_column *source,
                              int column)
{
    const struct table *table = &work->layout.table;
    const char *heading = table_cell(layout_header(&work->layout), column);
    const struct target *target = &work->targets.columns[column];
    int own = source->exercise ? 1 : FULL_MARK;

    for (size_t i = work->layout.header + 1; target->maximum == 0 && i < table->count; i++)
        if (target_number(table_cell(&table->rows[i], column)) > own && target->beside == NO_COLUMN)
            return FAULT(
                work->fault, table->rows[i].line,
                "the column \"%s\" holds %s, so it is not out of %d. End its heading with its maximum, as in \"Lab /100\".",
                "la colonne « %s » contient %s, et n'est donc pas sur %d. Terminez son en-tête par son maximum, comme dans « TP /100 ».",
                heading, table_cell(&table->rows[i], column), own);
    if (target->maximum == 0)
        NOTE(work, "%s goes into \"%s\" out of %d, as the file states no maximum.\n",
             "%s va dans « %s » sur %d, car le fichier n'indique pas de maximum.\n",
             source->heading, heading, own);
    else
        NOTE(work, "%s goes into \"%s\", scaled from %d to its maximum of %g.\n",
             "%s va dans « %s », ramené de %d à son maximum de %g.\n", source->heading, heading,
             own, target->maximum);
    return true;
}

static bool work_place(struct work *work, size_t index)
{
    const struct gradebook_column *source = &work->book->columns[index];
    const char *asked = work->filling->column;
    const char *name = asked != NULL ? asked : source->heading;
    int *column = &work->places[index];

    if (asked != NULL && work->book->count > 1)
        return FAULT(work->fault, 0, "column= takes one mark: say which with title=TITLE.",
                     "column= reçoit une seule note : indiquez laquelle avec title=TITRE.");
    if (!targets_find(&work->targets, name, asked == NULL && source->exercise, column, work->fault))
        return false;
    /* Some programs read only the columns that they gave. */
    if (*column == NO_COLUMN && asked == NULL && work->targets.program->suffix == NULL)
        *column = work->book->count == 1 ? targets_only(&work->targets) : NO_COLUMN;
    else if (*column == NO_COLUMN && asked == NULL)
        return work_check_added(work, source);
    if (!targets_check(&work->targets, name, *column, work->fault))
        return false;
    work->targets.columns[*column].state = TARGET_CLOSED; /* to a second mark */
    return work_check_filled(work, source, *column);
}

/* A program gets no column without a mark, and Moodle no row that would do harm. */
static bool work_choose_rows(struct work *work)
{
    const struct program *program = work->targets.program;

    for (size_t i = 0; i < work->roster.count; i++) {
        const struct roster_entry *entry = &work->roster.entries[i];
        json_t *student = work->students[i] != NOBODY ? json_integer(work->students[i]) : NULL;
        json_array_append_new(work->rows, json_pack("{si ss ss ss so*}", "line", entry->line, "id",
                                                    entry->id, "email", entry->email, "real_name",
                                                    entry->real_name, "student", student));
    }
    if (program->name == NULL && work->filling->column == NULL)
        return true;
    return gradebook_trim(work->book, work->rows, work->fault) &&
           (!program->erases ||
            gradebook_for_moodle(work->book, work->rows, work->notes, work->fault));
}

static bool work_set_mark(struct work *work, size_t index, const struct row *row,
                          const json_t *entry)
{
    const struct gradebook_column *source = &work->book->columns[index];
    const struct target *target = &work->targets.columns[work->places[index]];
    const char *old = table_cell(row, work->places[index]),
               *beside = table_cell(row, target->beside);
    const char *name = link_field(entry, work->roster.nameless ? "id" : "real_name");
    struct buf *mark = &work->cells[work->places[index]];
    double maximum = *beside != '\0' ? target_number(beside) : target->maximum;
    char separator = work->layout.separator;

    if (text_among(KEYWORD(old), MARKS_KEPT)) {
        NOTE(work, "line %d: %s keeps %s, and gets no mark\n",
             "ligne %d : %s garde %s, et ne reçoit pas de note\n", row->line, name, old);
        return true;
    }
    if (*beside != '\0' && maximum <= 0)
        return FAULT(work->fault, row->line, "the maximum \"%s\" is not a number above 0.",
                     "le maximum « %s » n'est pas un nombre positif.", beside);
    if (*beside == '\0' && target->beside != NO_COLUMN) {
        maximum = maximum > 0 ? maximum : FULL_MARK;
        marks_put_number(&work->cells[target->beside], maximum,
                         maximum == floor(maximum) ? 0 : MARK_DECIMALS, marks_point(separator));
    }
    gradebook_put_grade(mark, source, (size_t)link_integer(entry, "student"), maximum, separator);
    if (*old != '\0' && strcmp(old, "-") != 0 &&
        target_number(old) != target_number(buf_string(mark)))
        NOTE(work, "line %d: %s had %s, and now has %s\n",
             "ligne %d : %s avait %s, et a maintenant %s\n", row->line, name, old,
             buf_string(mark));
    return true;
}

/* `entry` is NULL for a row that is no student's. */
static bool work_fill_row(struct work *work, const struct row *row, const json_t *entry,
                          struct buf *added)
{
    const struct row *header = layout_header(&work->layout);
    const char *suffix = work->targets.program->suffix;
    const json_t *student = json_object_get(entry, "student");
    char separator = work->layout.separator;
    bool heads = row == header;

    if (!heads && entry == NULL)
        titles_is_header(&work->layout, row, &heads);
    if (!heads && entry == NULL && row != work->targets.points &&
        (header == NULL || row->width < header->width))
        return true; /* a remark, which is narrower than the table */
    for (size_t i = 0; i < work->book->count; i++) {
        const struct gradebook_column *source = &work->book->columns[i];
        bool given = student != NULL && source->grades[json_integer_value(student)].given;
        if (work->places[i] != NO_COLUMN) {
            if (given && !work_set_mark(work, i, row, entry))
                return false;
            continue;
        }
        buf_putc(added, separator);
        if (given) {
            gradebook_put_grade(added, source, (size_t)json_integer_value(student), 0, separator);
        } else if (row == work->targets.points) {
            buf_put_int(added, source->exercise ? 1 : FULL_MARK);
        } else if (heads) {
            char *heading = xasprintf("%s%s", source->heading, suffix != NULL ? suffix : "");
            marks_put_text(added, heading, separator);
            free(heading);
        }
    }
    return true;
}

static bool work_write_row(struct work *work, const struct row *row, const json_t *entry)
{
    struct buf added = {0};
    bool ok = work_fill_row(work, row, entry, &added);

    for (int column = 0; column <= MAX(work->width, work->targets.count); column++) {
        if (column == work->width && added.length > 0)
            sheet_append(&work->sheet, column, buf_string(&added));
        if (column < work->targets.count && work->cells[column].length > 0) {
            sheet_set(&work->sheet, column, buf_string(&work->cells[column]));
            buf_free(&work->cells[column]);
        }
    }
    buf_free(&added);
    return ok;
}

/* What the file holds from before is never erased, but is named if it no longer stands. */
static void work_note_stale(const struct work *work, const struct gradebook_column *source)
{
    const char *asked = work->filling->column;
    const struct row *row = work->layout.table.rows;
    struct fault ignored = {0};
    int column = NO_COLUMN;

    targets_find(&work->targets, asked != NULL ? asked : source->heading, false, &column, &ignored);
    buf_free(&ignored.message);
    if (column == NO_COLUMN && asked == NULL && work->targets.program->suffix == NULL &&
        work->book->count == 1)
        column = targets_only(&work->targets);
    for (size_t i = 0; column != NO_COLUMN && i < work->roster.count; i++) {
        const struct roster_entry *entry = &work->roster.entries[i];
        while (row->line < entry->line)
            row++;
        if (work->students[i] != NOBODY && !source->grades[work->students[i]].given &&
            target_number(table_cell(row, column)) >= 0)
            NOTE(
                work,
                "line %d: %s keeps %s, which no longer stands: Cornet has no mark for %s. Erase it by hand.\n",
                "ligne %d : %s garde %s, qui ne vaut plus : Cornet n'a pas de note pour %s. Effacez-la à la main.\n",
                row->line, work->roster.nameless ? entry->id : entry->real_name,
                table_cell(row, column), source->heading);
    }
}

static bool work_write(struct work *work)
{
    const struct table *table = &work->layout.table;
    const char *last = work->targets.program->last;
    size_t listed = 0, kept = 0;

    for (size_t i = 0; i < work->book->count; i++)
        if (!work->book->columns[i].exercise && work->book->columns[i].marked)
            work_note_stale(work, &work->book->columns[i]);
    bool ok = work_choose_rows(work);
    for (size_t i = work->layout.header; i < table->count; i++)
        work->width = MAX(work->width, table->rows[i].width);
    if (last != NULL && header_column(layout_header(&work->layout), last) > 0)
        work->width = header_column(layout_header(&work->layout), last);
    for (size_t i = 0; ok && i < work->book->count; i++)
        ok = work_place(work, i);
    for (const struct row *row = table->rows + work->layout.header;
         ok && row < table->rows + table->count; row++) {
        const json_t *entry = json_array_get(work->rows, kept);
        bool is_listed =
            listed < work->roster.count && work->roster.entries[listed].line == row->line;
        bool is_kept = link_integer(entry, "line") == row->line;
        listed += is_listed;
        kept += is_kept;
        sheet_seek(&work->sheet, row->line);
        if (is_listed && !is_kept)
            sheet_drop(&work->sheet);
        else
            ok = work_write_row(work, row, is_kept ? entry : NULL);
    }
    return ok;
}

bool fill_list(struct buf *out, const struct filling *filling, struct gradebook *book,
               struct buf *notes, struct fault *fault)
{
    struct work work = {filling, book, notes, fault, {.nameless = true}};
    bool ok = false;

    /* The roster comes first, since it refuses a file of too many rows. */
    if (roster_parse(&work.roster, filling->bytes, filling->length, filling->encoding, fault) &&
        layout_read(&work.layout, filling->bytes, filling->length, filling->encoding, SIZE_MAX,
                    fault))
        work.students =
            pairing_make(&work.roster, book, filling->first, filling->same, notes, fault);
    if (work.students != NULL) {
        work.rows = xchecked(json_array());
        work.places = xcalloc(book->count, sizeof *work.places);
        targets_read(&work.targets, &work.layout);
        ok = sheet_open(&work.sheet, filling->bytes, filling->length, work.layout.encoding,
                        work.layout.separator, out, fault) &&
             work_write(&work);
        sheet_close(&work.sheet);
    }
    targets_free(&work.targets);
    json_decref(work.rows);
    free(work.places);
    free(work.students);
    layout_free(&work.layout);
    roster_free(&work.roster);
    return ok;
}
