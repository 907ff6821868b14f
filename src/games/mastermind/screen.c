/* The Mastermind board. In French, the opening, the prompt, the win and the loss are worded as in
 * the course exercise, to the letter. */
#include "games/mastermind/mastermind.h"

enum { ROWS_MAX = 10, SECOND_COLUMN = 38 };

void mastermind_pegs(struct page *page, uint32_t code, int pegs, bool spaced)
{
    uint8_t digits[PEGS_MAX];

    mastermind_digits(code, pegs, digits);
    for (int i = 0; i < pegs; i++) {
        buf_add(&page->text, " ", spaced && i > 0);
        if (code == 0)
            page_styled(page, FAINT, "?");
        else
            page_styled(page, PEG + digits[i] - 1, (char[]){(char)('0' + digits[i]), '\0'});
    }
}

void mastermind_marks(struct page *page, struct marks marks)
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

void mastermind_marks_in_words(struct page *page, struct marks marks)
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
    mastermind_pegs(page, mastermind_of(position)->guesses[row], sizes_of(position->rules).pegs,
                    true);
    PUT(page, " │ ");
    mastermind_marks(page, mastermind_of(position)->marks[row]);
}

/* A long game goes on in a second column, in place of the words, to stay within one screen. */
static void mastermind_board(struct page *page, const struct position *position)
{
    const struct mastermind *board = mastermind_of(position);

    for (int row = 0; row < board->count && row < ROWS_MAX; row++) {
        mastermind_row(page, position, row, 0);
        if (board->count <= ROWS_MAX) {
            page_tab(page, 15 + 3 * sizes_of(position->rules).pegs);
            mastermind_marks_in_words(page, board->marks[row]);
        } else if (row + ROWS_MAX < board->count) {
            mastermind_row(page, position, row + ROWS_MAX, SECOND_COLUMN);
        }
        PUT(page, "\n");
    }
    buf_add(&page->text, "\n", board->count > 0);
}

static void mastermind_opening(struct page *page, struct rules rules)
{
    struct sizes sizes = sizes_of(rules);

    SAY(page,
        "Can you find my code of %d digits, each from 1 to %d with repeats allowed,\n"
        "in %d guess%s or fewer?\n\n",
        "Pourrez vous trouver ma combinaison de %d chiffres [compris entre 1 et %d\n"
        "avec répétitions possibles] en moins de %d coup%s ?\n\n",
        sizes.pegs, sizes.colors, sizes.tries,
        TR(page, sizes.tries > 1 ? "es" : "", page_s(page, sizes.tries)));
    SAY(page,
        "I answer # for each digit in its place, and O for each right digit in a\n"
        "wrong place. \"resign\" ends the game, and \"help\" lists the commands.\n\n",
        "Je réponds # pour chaque chiffre bien placé, et O pour chaque bon chiffre\n"
        "mal placé. « abandon » arrête la partie, et « aide » liste les commandes.\n\n");
}

uint32_t mastermind_shown_secret(const struct game *game)
{
    const struct mastermind *board = mastermind_of(&game->position);

    if (!game->position.partial)
        return mastermind_secret(game->position.rules, &game->deck);
    return game->position.status == STATUS_WON ? board->guesses[board->count - 1] : 0;
}

static void mastermind_answer_was(struct page *page, const struct game *game)
{
    uint32_t secret = mastermind_shown_secret(game);

    if (secret == 0) {
        SAY(page, "The code stays hidden while the others play.",
            "La combinaison reste cachée tant que les autres jouent.");
        return;
    }
    SAY(page, "The code was ", "La bonne réponse était ");
    mastermind_pegs(page, secret, sizes_of(game->position.rules).pegs, true);
    PUT(page, ".");
}

static void mastermind_ending(struct page *page, const struct game *game)
{
    const struct position *position = &game->position;
    int used = mastermind_of(position)->count;

    if (position->status == STATUS_WON) {
        page_style(page, GOOD);
        SAY(page, "Well done! You found it in %d guess%s", "Bravo ! Vous avez trouvé en %d coup%s",
            used, TR(page, used > 1 ? "es." : ".", page_s(page, used)));
        page_style(page, PLAIN);
    } else {
        if (position->cut != CUT_BY_NOBODY)
            PUT(page, "%s.\n", cut_sentence(page, position->cut));
        else
            SAY(page, "Sorry, you did not find it...\n", "Désolé vous n'avez pas trouvé...\n");
        mastermind_answer_was(page, game);
    }
    SAY(page, "\nScore: %d\n", "\nScore : %d\n", position->score);
}

static void mastermind_screen(struct page *page, const struct game *game, enum occasion occasion)
{
    const struct position *position = &game->position;

    if (game->move_count == 0)
        mastermind_opening(page, position->rules);
    if (!game_is_over(game) && page->reader->live)
        return;
    mastermind_board(page, position);
    if (game_is_over(game))
        mastermind_ending(page, game);
    else if (!position->waiting)
        SAY(page, "Guess %d of %d. Type your %d digits:\n",
            "Coup %d sur %d. Entrez les %d chiffres de votre proposition:\n",
            mastermind_of(position)->count + 1, sizes_of(position->rules).tries,
            sizes_of(position->rules).pegs);
}

static void mastermind_panel(struct page *page, const struct position *position)
{
    struct sizes sizes = sizes_of(position->rules);

    mastermind_board(page, position);
    SAY(page, "Guess %d of %d:\n", "Coup %d sur %d :\n", mastermind_of(position)->count + 1,
        sizes.tries);
    page_dials(page, TR(page, "guess", "essai"), sizes.pegs, sizes.colors);
}

static void mastermind_progress(struct page *page, const struct position *position)
{
    SAY(page, "guess %d", "coup %d", mastermind_of(position)->count + 1);
}

static void mastermind_share(struct page *page, const struct position *position)
{
    const struct mastermind *board = mastermind_of(position);

    for (const struct marks *marks = board->marks; marks < board->marks + board->count; marks++) {
        buf_repeat(&page->text, "#", marks->exact);
        buf_repeat(&page->text, "O", marks->misplaced);
        buf_repeat(&page->text, ".",
                   sizes_of(position->rules).pegs - marks->exact - marks->misplaced);
        PUT(page, marks + 1 < board->marks + board->count ? " " : "\n");
    }
}

static void mastermind_json_code(struct buf *out, uint32_t code)
{
    if (code == 0) {
        writer_string(out, NULL);
        return;
    }
    buf_putc(out, '"');
    buf_put_int(out, code);
    buf_puts(out, "\",");
}

void mastermind_json_marks(struct buf *out, struct marks marks)
{
    JSON_INT(out, "exact", marks.exact);
    JSON_INT(out, "misplaced", marks.misplaced);
}

void mastermind_json_sizes(struct buf *out, struct rules rules)
{
    struct sizes sizes = sizes_of(rules);

    JSON_INT(out, "pegs", sizes.pegs);
    JSON_INT(out, "colors", sizes.colors);
    JSON_INT(out, "tries", sizes.tries);
}

static void mastermind_json(struct buf *out, const struct position *position)
{
    const struct mastermind *board = mastermind_of(position);

    mastermind_json_sizes(out, position->rules);
    JSON_ARRAY(out, "guesses");
    for (int i = 0; i < board->count; i++) {
        buf_putc(out, '{');
        JSON_KEY(out, "code");
        mastermind_json_code(out, board->guesses[i]);
        mastermind_json_marks(out, board->marks[i]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void mastermind_reveal(struct buf *out, const struct game *game)
{
    uint32_t secret = mastermind_shown_secret(game);

    if (secret == 0)
        return;
    JSON_KEY(out, "secret");
    mastermind_json_code(out, secret);
}

const struct family_screens mastermind_screens = {
    .game = mastermind_screen,
    .panel = mastermind_panel,
    .progress = mastermind_progress,
    .json = mastermind_json,
    .share = mastermind_share,
    .reveal = mastermind_reveal,
};
