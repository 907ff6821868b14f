/* The explanation of each rule set, which the screen and JSON both lay out. */
#include "render/rulebook.h"

#include <stdio.h>

#include "render/screens.h"

#define PARAGRAPH(book, page, english, french, ...)                                                \
    snprintf((book)->paragraphs[(book)->paragraph_count++], PARAGRAPH_SIZE,                        \
             TR(page, english, french), ##__VA_ARGS__)

static void rulebook_add(struct rulebook *book, const char *id, const char *label,
                         const char *needs, const char *pays)
{
    book->terms[book->term_count++] = (struct term){id, label, needs, pays};
}

static void rulebook_mastermind(struct rulebook *book, const struct page *page, struct rules rules)
{
    PARAGRAPH(book, page,
              "I draw a secret code, in which a digit may repeat. To each guess I answer:",
              "Je tire une combinaison, où un chiffre peut se répéter. À chaque essai :");
    rulebook_add(book, "exact", "#",
                 TR(page, "for each digit in its place", "pour chaque chiffre bien placé"), NULL);
    rulebook_add(
        book, "misplaced", "O",
        TR(page, "for each right digit in a wrong place", "pour chaque bon chiffre mal placé"),
        NULL);
    PARAGRAPH(
        book, page, "A digit serves once, and the marks do not say which digits earned them.",
        "Un chiffre ne sert qu'une fois, et la réponse n'indique pas les chiffres concernés.");
    PARAGRAPH(book, page,
              "A win scores %d less the guesses used. A lost or resigned game scores 0.",
              "Une victoire vaut %d moins le nombre de coups ; une défaite ou un abandon, 0.",
              rules.tries + 1);
}

static void rulebook_box(struct rulebook *book, const struct page *page, enum sheet sheet,
                         enum box box)
{
    static const struct {
        const char *needs[2], *pays[2][2]; /* by sheet, then by language */
    } texts[BOXES] = {
        [BOX_BRELAN] = {{"3 or more alike", "au moins 3 dés identiques"},
                        {{"10 + those 3 dice", "10 + ces 3 dés"}, {"all 5 dice", "les 5 dés"}}},
        [BOX_CARRE] = {{"4 or more alike", "au moins 4 dés identiques"},
                       {{"30 + those 4 dice", "30 + ces 4 dés"}, {"all 5 dice", "les 5 dés"}}},
        [BOX_FULL] = {{"3 of one face, 2 of another", "3 d'une face, 2 d'une autre"},
                      {{"20 + all 5 dice", "20 + les 5 dés"}, {"25", "25"}}},
        [BOX_SMALL] = {{"4 faces in a row", "4 faces qui se suivent"},
                       {[SHEET_CLASSIC] = {"30", "30"}}},
        [BOX_LARGE] = {{"5 faces in a row", "5 faces qui se suivent"},
                       {[SHEET_CLASSIC] = {"40", "40"}}},
        [BOX_YAMS] = {{"5 alike", "5 dés identiques"},
                      {{"60 + all 5 dice", "60 + les 5 dés"}, {"50", "50"}}},
        [BOX_CHANCE] = {{"any dice", "n'importe quels dés"},
                        {[SHEET_CLASSIC] = {"all 5 dice", "les 5 dés"}}},
    };

    rulebook_add(book, box_name(box), screen_box_name(page, box), texts[box].needs[page->lang],
                 texts[box].pays[sheet][page->lang]);
}

static void rulebook_yams(struct rulebook *book, const struct page *page, struct rules rules)
{
    if (rules.endless)
        PARAGRAPH(
            book, page,
            "Each turn, five dice are thrown and you score any box. The total runs on for %d turns, or until you resign.",
            "À chaque tour, cinq dés sont lancés et vous marquez la case de votre choix, pendant %d tours ou jusqu'à l'abandon.",
            rules.turns);
    else
        PARAGRAPH(
            book, page,
            "Each turn, throw five dice, re-roll if you wish, then fill one open box, even with 0. The game ends when the sheet is full.",
            "À chaque tour, lancez cinq dés, relancez si vous le voulez, puis remplissez une case libre, même avec 0. La partie finit quand la feuille est pleine.");
    if (rules.sheet == SHEET_CLASSIC) {
        snprintf(book->bonus, sizeof book->bonus,
                 TR(page, "%d more once these six boxes reach %d",
                    "prime de %d dès que ces six cases atteignent %d"),
                 UPPER_BONUS, UPPER_TARGET);
        rulebook_add(book, "upper", TR(page, "ones ... sixes", "as ... six"), NULL,
                     TR(page, "the sum of that face", "la somme des dés de cette face"));
        rulebook_add(book, "bonus", "", NULL, book->bonus);
    }
    for (enum box box = BOX_BRELAN; box <= BOX_CHANCE; box++)
        if (box_set(rules.sheet) & 1U << box)
            rulebook_box(book, page, rules.sheet, box);
    if (rules.joker)
        PARAGRAPH(
            book, page,
            "Five alike, once yams is filled, earn %d more if it holds 50. They must go in their face's box if it is open; else in a lower box, where full, small and large pay in full; else as 0 in another upper box.",
            "Une fois la case yams remplie, un nouveau yams rapporte %d points de plus si elle contient 50. Il va dans la case de sa face si elle est libre ; sinon dans une case du bas, où le full et les suites comptent en entier ; sinon, pour 0, dans une autre case du haut.",
            JOKER_BONUS);
}

void rulebook_write(struct rulebook *book, const struct page *page, struct rules rules)
{
    book->paragraph_count = book->term_count = 0;
    if (rules.family == FAMILY_MASTERMIND)
        rulebook_mastermind(book, page, rules);
    else
        rulebook_yams(book, page, rules);
}
