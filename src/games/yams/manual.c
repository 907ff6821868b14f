/* Yam's, as `rules` explains it and `check` applies it. */
#include "games/yams/yams.h"

static void manual_summary(struct page *page, struct rules rules)
{
    struct variant variant = variant_of(rules);

    SAY(page, "%d boxes, ", "%d cases, ", __builtin_popcount(box_set(variant.sheet)));
    if (variant.rerolls == 0)
        SAY(page, "no re-roll", "sans relance");
    else
        SAY(page, "%d re-roll%s a turn", "%d relance%s par tour", variant.rerolls,
            page_s(page, variant.rerolls));
    if (variant.rerolls > 0 && variant.reroll_dice < DICE)
        SAY(page, " of %d dice at most", " de %d dés au plus", variant.reroll_dice);
    if (rules.endless)
        SAY(page, ", boxes never fill, unranked", ", cases réutilisables, non classé");
    if (variant.joker)
        SAY(page, ", bonus and forced joker", ", prime, joker obligatoire");
}

static void manual_box(struct book *book, const struct page *page, enum sheet sheet, enum box box)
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

    book_add(book, box_name(box), yams_box_name(page, box), texts[box].needs[page->lang],
             texts[box].pays[sheet][page->lang]);
}

static void manual_turn(struct book *book, const struct page *page, struct variant variant)
{
    static const char *const times[THROWS_MAX][2] = {
        [1] = {"once", "une seule fois"},
        [2] = {"up to 2 times", "jusqu'à 2 fois"},
        [3] = {"up to 3 times", "jusqu'à 3 fois"},
    };
    char dice[32];

    if (variant.reroll_dice < DICE)
        snprintf(dice, sizeof dice, TR(page, "%d of them at most", "%d au plus"),
                 variant.reroll_dice);
    else
        strlcpy(dice, TR(page, "any of them", "autant que vous voulez"), sizeof dice);
    PARAGRAPH(
        book, page,
        "Each turn, throw five dice. You may re-roll %s, %s. Then fill one open box, even with 0. The game ends when the sheet is full.",
        "À chaque tour, lancez cinq dés. Vous pouvez en relancer %s, %s. Remplissez ensuite une case libre, même avec 0. La partie finit quand la feuille est pleine.",
        dice, times[variant.rerolls][page->lang]);
}

static void manual_bonuses(struct book *book, const struct page *page, struct variant variant)
{
    if (variant.sheet == SHEET_CLASSIC)
        PARAGRAPH(
            book, page,
            "The bonus: %d is what three dice of each face make in ones to sixes. Reach it there, in any way, and you get %d more points.",
            "La prime : trois dés de chaque face font %d dans les cases as à six. Atteignez-y ce total, peu importe comment, pour %d points de plus.",
            UPPER_TARGET, UPPER_BONUS);
    if (variant.joker)
        PARAGRAPH(
            book, page,
            "The joker: five alike when the yams box is already filled. It earns %d more if that box holds 50. It must go in its face's box if that is open; else in a lower box, where full, small and large pay in full; else as 0 in another upper box.",
            "Le joker : cinq dés identiques alors que la case yams est remplie. Il rapporte %d points de plus si elle contient 50. Il va dans la case de sa face si elle est libre ; sinon dans une case du bas, où le full et les suites comptent en entier ; sinon, pour 0, dans une autre case du haut.",
            JOKER_BONUS);
}

static void manual_explain(struct book *book, const struct page *page, struct rules rules)
{
    struct variant variant = variant_of(rules);

    book->label_style = TYPED;
    book->label_columns = 17;
    if (rules.endless)
        PARAGRAPH(
            book, page,
            "Each turn, five dice are thrown and you score any box. The total runs on for %d turns, or until you resign.",
            "À chaque tour, cinq dés sont lancés et vous marquez la case de votre choix, pendant %d tours ou jusqu'à l'abandon.",
            variant.turns);
    else
        manual_turn(book, page, variant);
    if (variant.sheet == SHEET_CLASSIC) {
        snprintf(book->space, sizeof book->space,
                 TR(page, "%d more once these six boxes reach %d",
                    "prime de %d dès que ces six cases atteignent %d"),
                 UPPER_BONUS, UPPER_TARGET);
        book_add(book, "upper", TR(page, "ones ... sixes", "as ... six"), NULL,
                 TR(page, "the sum of that face", "la somme des dés de cette face"));
        book_add(book, "bonus", "", NULL, book->space);
    }
    for (enum box box = BOX_BRELAN; box <= BOX_CHANCE; box++)
        if (box_set(variant.sheet) & 1U << box)
            manual_box(book, page, variant.sheet, box);
    manual_bonuses(book, page, variant);
}

static void manual_json(struct buf *out, struct rules rules)
{
    struct variant variant = variant_of(rules);

    JSON_INT(out, "turns", variant.turns);
    JSON_INT(out, "rerolls", variant.rerolls);
    JSON_INT(out, "reroll_dice", variant.reroll_dice);
    JSON_ARRAY(out, "boxes");
    for (unsigned boxes = box_set(variant.sheet); boxes != 0; boxes &= boxes - 1)
        writer_string(out, box_name(__builtin_ctz(boxes)));
    writer_close(out, ']');
}

PROBLEM(problem_bad_hand, "bad_dice")
{
    SAY(page, "Give 5 dice from 1 to 6, as in \"check yams 25355\".",
        "Donnez 5 dés de 1 à 6, comme dans « verifie yams 25355 ».");
}

static const struct problem *manual_check(struct position *position, const struct words *words)
{
    struct yams *yams = yams_edit(position);

    if (move_read_digits(WORDS_REST(words, 1), FACES, yams->dice, DICE) != DICE)
        return &problem_bad_hand;
    struct hand hand = hand_of(yams->dice);
    for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++)
        yams->points[box] =
            (uint8_t)box_points(variant_of(position->rules).sheet, box, &hand, false);
    return NULL;
}

static void manual_check_text(struct page *page, const struct position *position)
{
    for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        if (box_set(variant_of(position->rules).sheet) & 1U << box) {
            PUT(page, "  %s", yams_box_name(page, box));
            page_right(page, 19, "%d", yams_of(position)->points[box]);
            PUT(page, "\n");
        }
    }
}

static void manual_check_json(struct buf *out, const struct position *position)
{
    JSON_OBJECT(out, "points");
    yams_json_boxes(out, box_set(variant_of(position->rules).sheet), yams_of(position)->points);
}

const struct family_manual yams_manual = {
    .summary = manual_summary,
    .explain = manual_explain,
    .json = manual_json,
    .check = manual_check,
    .check_text = manual_check_text,
    .check_json = manual_check_json,
};
