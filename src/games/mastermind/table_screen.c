/* The board of a race, and a rival's guesses. */
#include "games/mastermind/mastermind.h"

/* Two lines of names and one of secrets leave these rows. */
enum { ROWS_MAX = TABLE_BOARD_LINES - 3, LABEL_COLUMNS = 4, GAP = 2, MARKS_COLUMNS_MIN = 4 };

/* How guesses are shown, from the widest way. */
enum layout { ALL_SPACED, ALL_TIGHT, OWN_TIGHT };

struct race {
    const struct table_column *columns;
    int count, pegs;
    enum layout layout;
    struct span spans[TABLE_SEATS_MAX];
};

static bool race_shows_guesses(const struct race *race, int column)
{
    return race->layout != OWN_TIGHT || race->columns[column].you;
}

/* Gives the columns that are left on the line, which may be fewer than none. */
static int race_measure(struct race *race)
{
    int code = race->layout == ALL_SPACED ? 2 * race->pegs : race->pegs + 1;
    int room = PAGE_COLUMNS - LABEL_COLUMNS;

    for (int i = 0; i < race->count; i++) {
        race->spans[i].width =
            MAX(race->pegs, MARKS_COLUMNS_MIN) + (race_shows_guesses(race, i) ? code : 0);
        room -= GAP + race->spans[i].width;
    }
    return room;
}

static void race_lay_out(struct race *race, const struct page *page)
{
    int left = LABEL_COLUMNS + GAP;

    while (race_measure(race) < 0 && race->layout != OWN_TIGHT)
        race->layout++;
    int spare = race_measure(race) / race->count;
    for (int i = 0; i < race->count; i++) {
        struct span *span = &race->spans[i];
        int wanted = MAX(columns_name_width(page, race->columns[i].name), span->width + GAP);
        *span = (struct span){left, MIN(wanted, span->width + spare)};
        left += span->width + GAP;
    }
}

static void race_row(struct page *page, const struct race *race, int row)
{
    page_right(page, LABEL_COLUMNS, "%d", row + 1);
    for (int i = 0; i < race->count; i++) {
        const struct mastermind *board = mastermind_of(&race->columns[i].seen->position);
        page_tab(page, race->spans[i].left);
        if (row == board->count && race->columns[i].to_move)
            page_styled(page, FAINT, "...");
        if (row >= board->count)
            continue;
        if (race_shows_guesses(race, i)) {
            mastermind_pegs(page, board->guesses[row], race->pegs, race->layout == ALL_SPACED);
            PUT(page, " ");
        }
        mastermind_marks(page, board->marks[row]);
    }
    PUT(page, "\n");
}

static void race_secrets(struct page *page, const struct race *race)
{
    bool any = false;

    for (int i = 0; i < race->count; i++) {
        const struct game *game = race->columns[i].seen;
        if (!game_is_over(game) || game->position.partial)
            continue;
        if (!any)
            PUT(page, "code");
        any = true;
        page_tab(page, race->spans[i].left);
        mastermind_pegs(page, mastermind_shown_secret(game), race->pegs,
                        race->layout == ALL_SPACED);
    }
    buf_add(&page->text, "\n", any);
}

void mastermind_table_board(struct page *page, const struct table_column *columns, int count)
{
    struct race race = {
        .columns = columns, .count = count, .pegs = sizes_of(columns[0].seen->position.rules).pegs};
    int rows = 0;

    race_lay_out(&race, page);
    columns_heading(page, columns, race.spans, count, false);
    for (int i = 0; i < count; i++)
        rows = MAX(rows, mastermind_of(&columns[i].seen->position)->count + columns[i].to_move);
    for (int row = MAX(rows - ROWS_MAX, 0); row < rows; row++)
        race_row(page, &race, row);
    race_secrets(page, &race);
}

void mastermind_table_prompt(struct page *page, const struct position *position)
{
    struct sizes sizes = sizes_of(position->rules);
    int count = mastermind_of(position)->count;

    if (count == 0)
        SAY(page,
            "Each # will be a digit in its place, and each O a right digit in a wrong place.\n",
            "Chaque # sera un chiffre bien placé, et chaque O un bon chiffre mal placé.\n");
    if (page->panel != NULL) {
        page_dials(page, TR(page, "guess", "essai"), sizes.pegs, sizes.colors);
        return;
    }
    SAY(page, "Guess %d of %d: type %d digits from 1 to %d, with repeats allowed.\n",
        "Coup %d sur %d : tapez %d chiffres de 1 à %d, avec répétitions possibles.\n", count + 1,
        sizes.tries, sizes.pegs, sizes.colors);
}

void mastermind_table_tell(struct page *page, const char *name, const struct position *position,
                           bool whole_turn)
{
    const struct mastermind *board = mastermind_of(position);
    int last = board->count - 1;

    if (last < 0)
        return;
    if (position->status == STATUS_WON) {
        SAY(page, "%s finds the code at guess %d!\n", "%s trouve la combinaison au coup %d !\n",
            name, board->count);
        return;
    }
    SAY(page, "%s, guess %d: ", "%s, coup %d : ", name, board->count);
    if (board->guesses[last] != 0) {
        mastermind_pegs(page, board->guesses[last], sizes_of(position->rules).pegs, true);
        PUT(page, ", ");
    }
    mastermind_marks_in_words(page, board->marks[last]);
    PUT(page, ".%s\n",
        position->status == STATUS_LOST ? TR(page, " That was the last.", " C'était le dernier.")
                                        : "");
}
