/* The rules, as `rules` explains them and `check` applies them. */
#include "render/rulebook.h"
#include "render/screens.h"

static void rules_summary(struct page *page, struct rules rules)
{
    if (rules.family == FAMILY_MASTERMIND) {
        SAY(page, "%d digits from 1 to %d, %d tr%s", "%d chiffres de 1 à %d, %d coup%s", rules.pegs,
            rules.colors, rules.tries,
            TR(page, rules.tries > 1 ? "ies" : "y", page_s(page, rules.tries)));
        return;
    }
    SAY(page, "%d boxes, ", "%d cases, ", __builtin_popcount(box_set(rules.sheet)));
    if (rules.rerolls == 0)
        SAY(page, "no re-roll", "sans relance");
    else
        SAY(page, "%d re-roll%s a turn", "%d relance%s par tour", rules.rerolls,
            page_s(page, rules.rerolls));
    if (rules.rerolls > 0 && rules.reroll_dice < DICE)
        SAY(page, " of %d dice at most", " de %d dés au plus", rules.reroll_dice);
    if (rules.endless)
        SAY(page, ", boxes never fill, unranked", ", cases réutilisables, non classé");
    if (rules.joker)
        SAY(page, ", bonus and forced joker", ", prime, joker obligatoire");
}

static void rules_list(struct page *page)
{
    enum { COLUMN = 22 };

    for (size_t i = 0; i < RULES_NAMED; i++) {
        PUT(page, "  ");
        page_styled(page, TYPED, RULES_ID(rules_at(i)));
        page_tab(page, COLUMN);
        rules_summary(page, rules_at(i));
        PUT(page, "\n");
    }
    page_choice(page, "mastermind-5x8x12", COLUMN,
                TR(page, "your own size: digits x colors x tries",
                   "à votre mesure : chiffres x couleurs x coups"));
    page_tab(page, COLUMN);
    SAY(page, "(%d to %d, %d to %d, 1 to %d)\n", "(de %d à %d, de %d à %d, de 1 à %d)\n", PEGS_MIN,
        PEGS_MAX, COLORS_MIN, COLORS_MAX, TRIES_MAX);
    SAY(page, "Type a game's name to start it, or \"rules yams\" to read its rules.\n",
        "Tapez le nom d'un jeu pour commencer, ou « regles yams » pour lire ses règles.\n");
}

static void rules_term(struct page *page, const struct term *term, enum family family)
{
    enum { MARK_COLUMN = 5, NEEDS_COLUMN = 17, PAYS_COLUMN = 47 };

    PUT(page, "  ");
    page_styled(page, family == FAMILY_YAMS ? TYPED : PLAIN, term->label);
    page_tab(page, family == FAMILY_YAMS ? NEEDS_COLUMN : MARK_COLUMN);
    if (term->needs != NULL) {
        PUT(page, "%s", term->needs);
        if (term->pays != NULL)
            page_tab(page, PAYS_COLUMN);
    }
    PUT(page, "%s\n", term->pays != NULL ? term->pays : "");
}

static void rules_explain(struct page *page, struct rules rules)
{
    struct rulebook book;

    rulebook_write(&book, page, rules);
    PUT(page, "%s\n", book.paragraphs[0]);
    for (int i = 0; i < book.term_count; i++)
        rules_term(page, &book.terms[i], rules.family);
    for (int i = 1; i < book.paragraph_count; i++)
        PUT(page, "%s\n", book.paragraphs[i]);
}

void screen_rules(struct page *page, const struct reply_rules *rules)
{
    const char *id = RULES_ID(rules->rules);

    if (!rules->detail) {
        rules_list(page);
        return;
    }
    page_styled(page, STRONG, id);
    SAY(page, ": ", " : ");
    rules_summary(page, rules->rules);
    PUT(page, "\n\n");
    rules_explain(page, rules->rules);
    if (page->reader->match != NULL)
        SAY(page, "\nType \"show\" to see your game.\n",
            "\nTapez « voir » pour revoir votre partie.\n");
    else if (!page->reader->admin)
        SAY(page, "\nType %s to play.\n", "\nTapez %s pour jouer.\n", id);
}

void screen_check(struct page *page, const struct reply_check *check)
{
    if (check->rules.family == FAMILY_MASTERMIND) {
        screen_marks(page, check->marks);
        page_tab(page, 10);
        screen_marks_in_words(page, check->marks);
        PUT(page, "\n");
        return;
    }
    for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        if (box_set(check->rules.sheet) & 1U << box) {
            PUT(page, "  %s", screen_box_name(page, box));
            page_right(page, 19, "%d", check->points[box]);
            PUT(page, "\n");
        }
    }
}
