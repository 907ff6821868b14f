/* The Mastermind board. In French, the opening, the prompt, the win and the loss are worded as in
 * the course exercise, to the letter. */
#include "render/screens.h"

enum { ROWS_MAX = 10, SECOND_COLUMN = 38 };

static void mastermind_pegs(struct page *page, uint32_t code, int pegs)
{
    uint8_t digits[PEGS_MAX];

    mastermind_digits(code, pegs, digits);
    for (int i = 0; i < pegs; i++) {
        buf_add(&page->text, " ", i > 0);
        page_styled(page, PEG + digits[i] - 1, (char[]){(char)('0' + digits[i]), '\0'});
    }
}

void screen_marks(struct page *page, struct marks marks)
{
    if (marks.exact + marks.misplaced == 0) {
        page_styled(page, FAINT, TR(page, "none", "rien"));
        return;
    }
    page_style(page, GOOD);
    buf_repeat(&page->text, "#", marks.exact);
    page_style(page, NEAR);
    buf_repeat(&page->text, "O", marks.misplaced);
    page_style(page, PLAIN);
}

void screen_marks_in_words(struct page *page, struct marks marks)
{
    page_style(page, FAINT);
    if (marks.exact > 0)
        SAY(page, "%d in place%s", "%d bien placé%s", marks.exact,
            TR(page, "", page_s(page, marks.exact)));
    if (marks.exact > 0 && marks.misplaced > 0)
        PUT(page, ", ");
    if (marks.misplaced > 0)
        SAY(page, "%d misplaced%s", "%d mal placé%s", marks.misplaced,
            TR(page, "", page_s(page, marks.misplaced)));
    if (marks.exact + marks.misplaced == 0)
        SAY(page, "no right digit", "aucun bon chiffre");
    page_style(page, PLAIN);
}

static void mastermind_row(struct page *page, const struct position *position, int row, int left)
{
    page_right(page, left + 4, "%d", row + 1);
    PUT(page, " │ ");
    mastermind_pegs(page, position->mastermind.guesses[row], position->rules.pegs);
    PUT(page, " │ ");
    screen_marks(page, position->mastermind.marks[row]);
}

/* A long game goes on in a second column, in place of the words, to stay within one screen. */
static void mastermind_board(struct page *page, const struct position *position)
{
    const struct mastermind *board = &position->mastermind;

    for (int row = 0; row < board->count && row < ROWS_MAX; row++) {
        mastermind_row(page, position, row, 0);
        if (board->count <= ROWS_MAX) {
            page_tab(page, 15 + 3 * position->rules.pegs);
            screen_marks_in_words(page, board->marks[row]);
        } else if (row + ROWS_MAX < board->count) {
            mastermind_row(page, position, row + ROWS_MAX, SECOND_COLUMN);
        }
        PUT(page, "\n");
    }
    buf_add(&page->text, "\n", board->count > 0);
}

static void mastermind_opening(struct page *page, struct rules rules)
{
    SAY(page,
        "Can you find my code of %d digits, each from 1 to %d with repeats allowed,\n"
        "in %d guess%s or fewer?\n\n",
        "Pourrez vous trouver ma combinaison de %d chiffres [compris entre 1 et %d\n"
        "avec répétitions possibles] en moins de %d coup%s ?\n\n",
        rules.pegs, rules.colors, rules.tries,
        TR(page, rules.tries > 1 ? "es" : "", page_s(page, rules.tries)));
    SAY(page,
        "I answer # for each digit in its place, and O for each right digit in a\n"
        "wrong place. \"resign\" ends the game, and \"help\" lists the commands.\n\n",
        "Je réponds # pour chaque chiffre bien placé, et O pour chaque bon chiffre\n"
        "mal placé. « abandon » arrête la partie, et « aide » liste les commandes.\n\n");
}

static void mastermind_ending(struct page *page, const struct game *game)
{
    const struct position *position = &game->position;
    int used = position->mastermind.count;

    if (position->status == STATUS_WON) {
        page_style(page, GOOD);
        SAY(page, "Well done! You found it in %d guess%s", "Bravo ! Vous avez trouvé en %d coup%s",
            used, TR(page, used > 1 ? "es." : ".", page_s(page, used)));
        page_style(page, PLAIN);
    } else {
        SAY(page, "Sorry, you did not find it...\nThe code was ",
            "Désolé vous n'avez pas trouvé...\nLa bonne réponse était ");
        mastermind_pegs(page, mastermind_secret(position->rules, &game->deck),
                        position->rules.pegs);
        PUT(page, ".");
    }
    SAY(page, "\nScore: %d\n", "\nScore : %d\n", position->score);
}

void screen_mastermind(struct page *page, const struct game *game)
{
    const struct position *position = &game->position;

    if (game->move_count == 0)
        mastermind_opening(page, position->rules);
    mastermind_board(page, position);
    if (game_is_over(game))
        mastermind_ending(page, game);
    else
        SAY(page, "Guess %d of %d. Type your %d digits:\n",
            "Coup %d sur %d. Entrez les %d chiffres de votre proposition:\n",
            position->mastermind.count + 1, position->rules.tries, position->rules.pegs);
}
