/* Mastermind, as `rules` explains it and `check` applies it. */
#include "games/mastermind/mastermind.h"

static void manual_summary(struct page *page, struct rules rules)
{
    struct sizes sizes = sizes_of(rules);

    SAY(page, "%d digits from 1 to %d, %d tr%s", "%d chiffres de 1 à %d, %d coup%s", sizes.pegs,
        sizes.colors, sizes.tries,
        TR(page, sizes.tries > 1 ? "ies" : "y", page_s(page, sizes.tries)));
}

static void manual_explain(struct book *book, const struct page *page, struct rules rules)
{
    book->label_columns = 5;
    PARAGRAPH(book, page,
              "I draw a secret code, in which a digit may repeat. To each guess I answer:",
              "Je tire une combinaison, où un chiffre peut se répéter. À chaque essai :");
    book_add(book, "exact", "#",
             TR(page, "for each digit in its place", "pour chaque chiffre bien placé"), NULL);
    book_add(book, "misplaced", "O",
             TR(page, "for each right digit in a wrong place", "pour chaque bon chiffre mal placé"),
             NULL);
    PARAGRAPH(
        book, page,
        "Your guess may repeat digits too. Each digit of the code earns one mark at most, and the marks do not say which digits earned them.",
        "Votre essai peut aussi répéter des chiffres. Chaque chiffre de la combinaison donne une marque au plus, et la réponse n'indique pas les chiffres concernés.");
    PARAGRAPH(book, page,
              "A win scores %d less the guesses used. A lost or resigned game scores 0.",
              "Une victoire vaut %d moins le nombre de coups ; une défaite ou un abandon, 0.",
              sizes_of(rules).tries + 1);
}

static const struct problem *manual_check(struct position *position, const struct words *words)
{
    struct sizes sizes = sizes_of(position->rules);
    uint8_t digits[2 * PEGS_MAX];

    if (words->count == 2)
        return &problem_usage;
    /* Two words are the two codes. More are their digits, typed apart. */
    if ((words->count == 3 && mastermind_parse(position->rules, words->word[1]) == 0) ||
        move_read_digits(WORDS_REST(words, 1), sizes.colors, digits, 2 * PEGS_MAX) !=
            2 * sizes.pegs)
        return &problem_bad_guess;
    mastermind_edit(position)->marks[0] =
        mastermind_compare(digits, digits + sizes.pegs, sizes.pegs);
    return NULL;
}

static void manual_check_text(struct page *page, const struct position *position)
{
    mastermind_marks(page, mastermind_of(position)->marks[0]);
    page_tab(page, 10);
    mastermind_marks_in_words(page, mastermind_of(position)->marks[0]);
    PUT(page, "\n");
}

static void manual_check_json(struct buf *out, const struct position *position)
{
    mastermind_json_marks(out, mastermind_of(position)->marks[0]);
}

const struct family_manual mastermind_manual = {
    .summary = manual_summary,
    .explain = manual_explain,
    .json = mastermind_json_sizes,
    .check = manual_check,
    .check_text = manual_check_text,
    .check_json = manual_check_json,
};
