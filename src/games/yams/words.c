/* The commands of Yam's, and what can be wrong with them. */
#include "games/yams/yams.h"

static void words_open_boxes(struct page *page, const struct position *position)
{
    struct hand hand = hand_of(yams_of(position)->dice);

    SAY(page, " You can score: ", " Vous pouvez marquer : ");
    yams_boxes(page, yams_offer(position->rules, yams_of(position)->card, &hand).boxes);
    PUT(page, ".");
}

PROBLEM(problem_bare_dice, "unknown_command")
{
    SAY(page,
        "Say what to do with the dice: \"reroll 1 3\" throws dice 1 and 3 again, and \"keep 6 6\" keeps two sixes.",
        "Précisez : « relance 1 3 » relance les dés 1 et 3, et « garde 6 6 » garde deux six.");
}

PROBLEM(problem_bad_dice, "bad_dice")
{
    SAY(page,
        "Give the numbers of the dice to throw, from 1 to 5, each once: \"reroll 1 3\", or \"reroll all\". To choose by face: \"keep 6 6\".",
        "Donnez les numéros des dés à relancer, de 1 à 5, sans répétition : « relance 1 3 », ou « relance tout ». Pour choisir par face : « garde 6 6 ».");
}

PROBLEM(problem_bad_keep, "bad_dice")
{
    const uint8_t *dice = yams_of(error->about)->dice;

    SAY(page,
        "Your dice are %d %d %d %d %d. Name the faces to keep, 4 at most, as in \"keep %d\".\nTo keep all five, type a box's name.",
        "Vos dés : %d %d %d %d %d. Indiquez les valeurs à garder (4 au plus) : « garde %d ».\nPour garder les cinq, tapez le nom d'une case.",
        dice[0], dice[1], dice[2], dice[3], dice[4], dice[0]);
    words_open_boxes(page, error->about);
}

PROBLEM(problem_too_many_dice, "bad_dice")
{
    const struct position *position = error->about;

    SAY(page, "In %s you may throw %d dice again at most, as in \"reroll 1 2 3\".",
        "À %s, on relance %d dés au plus, comme dans « relance 1 2 3 ».", RULES_ID(position->rules),
        variant_of(position->rules).reroll_dice);
}

PROBLEM(problem_no_reroll, "no_reroll")
{
    SAY(page, "There is no re-roll left.", "Il ne reste aucune relance.");
    words_open_boxes(page, error->about);
}

PROBLEM(problem_bad_box, "bad_box")
{
    SAY(page, "Which box of this sheet?", "Quelle case de cette feuille ?");
    words_open_boxes(page, error->about);
}

PROBLEM(problem_box_filled, "box_filled")
{
    SAY(page, "That box is already filled.", "Cette case est déjà remplie.");
    words_open_boxes(page, error->about);
}

PROBLEM(problem_joker_forced, "joker_forced")
{
    SAY(page,
        "These five alike are a joker, which must go first in their face's box, then in a lower box.",
        "Ces cinq dés sont un joker, qui va d'abord dans la case de leur face, sinon dans une case du bas.");
    words_open_boxes(page, error->about);
}

static const struct problem *const refusals[] = {
    [MOVE_BAD_DICE] = &problem_bad_dice,     [MOVE_TOO_MANY_DICE] = &problem_too_many_dice,
    [MOVE_NO_REROLL] = &problem_no_reroll,   [MOVE_BAD_BOX] = &problem_bad_box,
    [MOVE_BOX_FILLED] = &problem_box_filled, [MOVE_JOKER_FORCED] = &problem_joker_forced,
};

/* The words of a list of dice as one, without the "and" of "1 and 3". */
static char *words_dice(struct words *words, char text[LINE_MAX_BYTES + 1])
{
    for (int i = 1; i < words->count - 1; i++)
        if (words->word[i][0] > '9' && text_among(KEYWORD(words->word[i]), "and|et"))
            words->word[i][0] = '\0';
    return words_join(words, 0, "", text, LINE_MAX_BYTES + 1);
}

static const struct problem *words_read_reroll(const struct position *position, struct words *words,
                                               struct move *move)
{
    char text[LINE_MAX_BYTES + 1];
    unsigned dice = yams_read_dice(words_dice(words, text));

    if (dice == 0 && text_among(KEYWORD(text), "all|tout|tous"))
        dice = ALL_DICE;
    *move = (struct move){MOVE_REROLL, dice};
    return NULL;
}

static const struct problem *words_read_keep(const struct position *position, struct words *words,
                                             struct move *move)
{
    const struct yams *yams = yams_of(position);
    char text[LINE_MAX_BYTES + 1];
    uint8_t faces[DICE];
    int count = move_read_digits(words_dice(words, text), FACES, faces, DICE);
    int dice = count > 0 ? yams_keep(yams->dice, faces, count) : -1;

    if (text_among(KEYWORD(text), "none|rien|aucun"))
        dice = ALL_DICE;
    *move = (struct move){MOVE_REROLL, dice & ALL_DICE};
    return dice <= 0 && yams->rerolls > 0 ? &problem_bad_keep : NULL;
}

static const struct problem *words_read_score(const struct position *position, struct words *words,
                                              struct move *move)
{
    char text[LINE_MAX_BYTES + 1];
    enum box box;

    words_join(words, 0, "", text, sizeof text);
    *move = (struct move){MOVE_SCORE, box_parse(KEYWORD(text), &box) ? box : BOXES};
    return NULL;
}

enum { VERB_REROLL, VERB_SCORE, VERB_KEEP };

static const struct verb verbs[] = {
    [VERB_REROLL] =
        {{"reroll", "relance", MAJOR, "reroll DICE", "relance DÉS",
          "throw those dice again: reroll 1 3", "relancer ces dés : relance 1 3",
          "Dice are numbered 1 to 5 from the left. \"reroll 13\" and \"reroll all\" work too.",
          "Les dés sont numérotés de 1 à 5 depuis la gauche. « relance 13 » et « relance tout » conviennent aussi.",
          .synonyms = "r|roll|re-roll|relancer|lancer|lance"},
         .takes_digits = true,
         .read = words_read_reroll},
    [VERB_SCORE] = {{"score", "marque", MAJOR, "score BOX", "marque CASE",
                     "fill a box; its name alone is enough",
                     "remplir une case ; son nom seul suffit",
                     "A box may take 0, and a filled box never changes.",
                     "Une case peut recevoir 0, et une case remplie ne change plus.",
                     .synonyms = "marquer"},
                    .read = words_read_score},
    [VERB_KEEP] = {{"keep", "garde", MAJOR, "keep FACES", "garde FACES",
                    "keep those faces, throw the rest: keep 6 6",
                    "garder ces faces, relancer le reste : garde 6 6", .synonyms = "k|garder|hold"},
                   .takes_digits = true,
                   .read = words_read_keep},
    {{NULL}},
};

static const struct verb *words_shorthand(const char *line, const struct problem **doubt)
{
    enum box box;

    /* Places to throw, or faces to keep? A wrong guess would cost a re-roll. */
    if (move_is_digits(line)) {
        *doubt = &problem_bare_dice;
        return NULL;
    }
    return box_parse(KEYWORD(line), &box) ? &verbs[VERB_SCORE] : NULL;
}

static void words_suggest(struct suggestion *suggestion, struct rules rules, enum lang lang)
{
    for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++)
        if (box_set(variant_of(rules).sheet) & 1U << box)
            suggest_offer(suggestion, yams_box_name(&(struct page){.lang = lang}, box));
}

const struct family_words yams_words = {
    .verbs = verbs,
    .refusals = refusals,
    .shorthand = words_shorthand,
    .suggest = words_suggest,
};
