/* The rules, as `rules` explains them and `check` applies them. */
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

static void rules_of_mastermind(struct page *page, struct rules rules)
{
    SAY(page,
        "I draw a secret code, in which a digit may repeat. To each guess I answer:\n"
        "  #  for each digit in its place\n"
        "  O  for each right digit in a wrong place\n"
        "A digit serves once, and the marks do not say which digits earned them.\n"
        "A win scores %d less the guesses used. A lost or resigned game scores 0.\n",
        "Je tire une combinaison, où un chiffre peut se répéter. À chaque essai :\n"
        "  #  pour chaque chiffre bien placé\n"
        "  O  pour chaque bon chiffre mal placé\n"
        "Un chiffre ne sert qu'une fois, et la réponse n'indique pas les chiffres concernés.\n"
        "Une victoire vaut %d moins le nombre de coups ; une défaite ou un abandon, 0.\n",
        rules.tries + 1);
}

static void rules_of_box(struct page *page, enum sheet sheet, enum box box)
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

    PUT(page, "  ");
    page_styled(page, TYPED, screen_box_name(page, box));
    page_tab(page, 17);
    PUT(page, "%s", texts[box].needs[page->lang]);
    page_tab(page, 47);
    PUT(page, "%s\n", texts[box].pays[sheet][page->lang]);
}

static void rules_of_yams(struct page *page, struct rules rules)
{
    if (rules.endless)
        SAY(page,
            "Each turn, five dice are thrown and you score any box. The total runs on for %d turns, or until you resign.\n",
            "À chaque tour, cinq dés sont lancés et vous marquez la case de votre choix, pendant %d tours ou jusqu'à l'abandon.\n",
            rules.turns);
    else
        SAY(page,
            "Each turn, throw five dice, re-roll if you wish, then fill one open box, even with 0. The game ends when the sheet is full.\n",
            "À chaque tour, lancez cinq dés, relancez si vous le voulez, puis remplissez une case libre, même avec 0. La partie finit quand la feuille est pleine.\n");
    if (rules.sheet == SHEET_CLASSIC) {
        page_choice(page, TR(page, "ones ... sixes", "as ... six"), 17,
                    TR(page, "the sum of that face", "la somme des dés de cette face"));
        page_tab(page, 17);
        SAY(page, "%d more once these six boxes reach %d\n",
            "prime de %d dès que ces six cases atteignent %d\n", UPPER_BONUS, UPPER_TARGET);
    }
    for (enum box box = BOX_BRELAN; box <= BOX_CHANCE; box++)
        if (box_set(rules.sheet) & 1U << box)
            rules_of_box(page, rules.sheet, box);
    if (rules.joker)
        SAY(page,
            "Five alike, once yams is filled, earn %d more if it holds 50. They must go in their face's box if it is open; else in a lower box, where full, small and large pay in full; else as 0 in another upper box.\n",
            "Une fois la case yams remplie, un nouveau yams rapporte %d points de plus si elle contient 50. Il va dans la case de sa face si elle est libre ; sinon dans une case du bas, où le full et les suites comptent en entier ; sinon, pour 0, dans une autre case du haut.\n",
            JOKER_BONUS);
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
    if (rules->rules.family == FAMILY_MASTERMIND)
        rules_of_mastermind(page, rules->rules);
    else
        rules_of_yams(page, rules->rules);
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
