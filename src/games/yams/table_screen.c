/* The sheet that a table shares, and a rival's moves. */
#include "games/yams/yams.h"

enum { LABEL_COLUMNS = 13, CELL_COLUMNS_MIN = 10, NEEDS_COLUMNS = 25 };

struct shared_sheet {
    const struct table_column *columns;
    int count;
    struct span spans[TABLE_SEATS_MAX];
    const struct table_column *thrower; /* whose dice are shown, or NULL */
    unsigned open;                      /* to the thrower, for these points */
    uint8_t points[BOXES];
};

static int sheet_edge(const struct shared_sheet *sheet, int column)
{
    return sheet->spans[column].left + sheet->spans[column].width;
}

static void sheet_lay_out(struct shared_sheet *sheet, const struct page *page)
{
    int width = CELL_COLUMNS_MIN;

    for (int i = 0; i < sheet->count; i++) {
        const struct table_column *column = &sheet->columns[i];
        width = MAX(width, columns_name_width(page, column->name) + 2);
        if (column->to_move && yams_shows_dice(yams_of(&column->seen->position)) &&
            (sheet->thrower == NULL || column->you))
            sheet->thrower = column;
    }
    width = MIN(width, (PAGE_COLUMNS - LABEL_COLUMNS) / sheet->count);
    for (int i = 0; i < sheet->count; i++)
        sheet->spans[i] = (struct span){LABEL_COLUMNS + i * width + 1, width - 1};
    if (sheet->thrower != NULL)
        sheet->open = yams_open_boxes(&sheet->thrower->seen->position, sheet->points);
}

static void sheet_cell(struct page *page, const struct shared_sheet *sheet, int column,
                       enum box box)
{
    const struct yams *yams = yams_of(&sheet->columns[column].seen->position);
    int edge = sheet_edge(sheet, column);

    if (yams->card.filled & 1U << box) {
        page_right(page, edge, "%d", yams->points[box]);
        return;
    }
    if (&sheet->columns[column] == sheet->thrower && sheet->open & 1U << box) {
        page_style(page, sheet->points[box] > 0 ? GOOD : FAINT);
        page_right(page, edge, "(+%d)", sheet->points[box]);
    } else {
        page_style(page, FAINT);
        page_right(page, edge, "-");
    }
    page_style(page, PLAIN);
}

static void sheet_box_row(struct page *page, const struct shared_sheet *sheet, enum box box)
{
    bool yours = sheet->open & 1U << box && sheet->thrower->you;
    int edge = sheet_edge(sheet, sheet->count - 1);

    PUT(page, " ");
    if (yours)
        yams_box_label(page, box);
    else
        PUT(page, "%s", yams_box_name(page, box));
    for (int i = 0; i < sheet->count; i++)
        sheet_cell(page, sheet, i, box);
    if (box > BOX_SIXES && edge + NEEDS_COLUMNS <= PAGE_COLUMNS) {
        page_tab(page, edge + 3);
        page_styled(page, FAINT, yams_box_needs(page, box));
    }
    PUT(page, "\n");
}

/* How near each is to the upper bonus, until it is earned; and all the bonus that each has. */
static void sheet_bonus_row(struct page *page, const struct shared_sheet *sheet)
{
    int edge = sheet_edge(sheet, sheet->count - 1);

    SAY(page, " bonus", " prime");
    for (int i = 0; i < sheet->count; i++) {
        const struct yams *yams = yams_of(&sheet->columns[i].seen->position);
        if (yams->card.upper >= UPPER_TARGET)
            page_right(page, sheet_edge(sheet, i), "%d", yams->bonus);
        else if (yams->bonus > 0)
            page_right(page, sheet_edge(sheet, i), "%d/%d+%d", yams->card.upper, UPPER_TARGET,
                       yams->bonus);
        else
            page_right(page, sheet_edge(sheet, i), "%d/%d", yams->card.upper, UPPER_TARGET);
    }
    if (edge + NEEDS_COLUMNS <= PAGE_COLUMNS) {
        page_tab(page, edge + 3);
        page_style(page, FAINT);
        SAY(page, "+%d for %d above", "+%d si %d au-dessus", UPPER_BONUS, UPPER_TARGET);
        page_style(page, PLAIN);
    }
    PUT(page, "\n");
}

static void sheet_total_row(struct page *page, const struct shared_sheet *sheet)
{
    page_style(page, STRONG);
    PUT(page, " TOTAL");
    for (int i = 0; i < sheet->count; i++)
        page_right(page, sheet_edge(sheet, i), "%d", sheet->columns[i].seen->position.score);
    page_style(page, PLAIN);
    PUT(page, "\n");
}

/* The dice of `places`, each after a space. */
static void sheet_faces(struct page *page, const uint8_t dice[DICE], unsigned places)
{
    for (int i = 0; i < DICE; i++) {
        if (places & 1U << i) {
            PUT(page, " ");
            page_styled(page, PEG + dice[i] - 1, (char[]){(char)('0' + dice[i]), '\0'});
        }
    }
}

/* Under a whole sheet there is room for two lines. */
static void sheet_small_dice(struct page *page, const struct position *position)
{
    SAY(page, " Your dice", " Vos dés");
    page_tab(page, LABEL_COLUMNS + 1);
    for (int i = 0; i < DICE; i++) {
        PUT(page, "  [");
        sheet_faces(page, yams_of(position)->dice, 1U << i);
        PUT(page, " ]");
    }
    PUT(page, "\n");
    for (int i = 0; i < DICE; i++) {
        page_tab(page, LABEL_COLUMNS + 3 + 7 * i);
        yams_die_label(page, position, i);
    }
    PUT(page, "\n");
}

static void sheet_dice(struct page *page, const struct table_column *thrower)
{
    const struct position *position = &thrower->seen->position;
    const struct yams *yams = yams_of(position);

    if (!thrower->you) {
        SAY(page, "%s has", "%s a", thrower->name);
        sheet_faces(page, yams->dice, ALL_DICE);
        if (yams->rerolls > 0)
            SAY(page, ", and %d re-roll%s left", ", et encore %d relance%s", yams->rerolls,
                page_s(page, yams->rerolls));
        PUT(page, ".\n");
    } else if (variant_of(position->rules).sheet == SHEET_CLASSIC) {
        sheet_small_dice(page, position);
    } else {
        yams_dice(page, position);
    }
}

void yams_table_board(struct page *page, const struct table_column *columns, int count)
{
    struct shared_sheet sheet = {.columns = columns, .count = count};
    unsigned boxes = box_set(variant_of(columns[0].seen->position.rules).sheet);

    sheet_lay_out(&sheet, page);
    columns_heading(page, columns, sheet.spans, count, true);
    for (; boxes != 0; boxes &= boxes - 1) {
        sheet_box_row(page, &sheet, __builtin_ctz(boxes));
        if (__builtin_ctz(boxes) == BOX_SIXES)
            sheet_bonus_row(page, &sheet);
    }
    sheet_total_row(page, &sheet);
    if (sheet.thrower != NULL)
        sheet_dice(page, sheet.thrower);
}

static void tell_reroll(struct page *page, const char *name, const struct yams *yams)
{
    const uint8_t *dice = yams->latest.moves[yams->latest.count - 1].dice;
    unsigned thrown = yams->latest.moves[yams->latest.count - 1].value;

    SAY(page, "%s has", "%s a", name);
    sheet_faces(page, dice, ALL_DICE);
    if (thrown == ALL_DICE)
        SAY(page, ", throws them all again", ", relance tout");
    else
        SAY(page, ", keeps", ", garde");
    sheet_faces(page, dice, ~thrown);
    if (yams_shows_dice(yams)) {
        SAY(page, ", and gets", ", et obtient");
        sheet_faces(page, yams->dice, ALL_DICE);
    }
    PUT(page, ".\n");
}

static void tell_score(struct page *page, const char *name, const struct position *position,
                       int first)
{
    const struct turn_log *turn = &yams_of(position)->latest;

    SAY(page, "%s has", "%s a", name);
    for (int i = first; i < turn->count; i++) {
        if (i > first)
            SAY(page, ", then", ", puis");
        sheet_faces(page, turn->moves[i].dice, ALL_DICE);
    }
    SAY(page, ", and scores %d in %s", ", et marque %d en %s", turn->points,
        yams_box_name(page, turn->moves[turn->count - 1].value));
    if (turn->bonus > 0)
        SAY(page, ", with a bonus of %d", ", avec une prime de %d", turn->bonus);
    SAY(page, ". Total: %d.\n", ". Total : %d.\n", position->score);
}

void yams_table_tell(struct page *page, const char *name, const struct position *position,
                     bool whole_turn)
{
    const struct turn_log *turn = &yams_of(position)->latest;

    if (turn->count == 0)
        return;
    if (turn->moves[turn->count - 1].kind == MOVE_REROLL)
        tell_reroll(page, name, yams_of(position));
    else
        tell_score(page, name, position, whole_turn ? 0 : turn->count - 1);
}
