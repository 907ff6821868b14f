/* Hints and reviews. */
#include <inttypes.h>
#include <math.h>

#include "render/screens.h"

/* As many moves as leave room for the summary on one screen. */
enum { REVIEW_ROWS = 13 };

/* As it can be typed. */
static void coach_move(struct page *page, struct move move)
{
    const char *command = MOVE_COMMAND(move);

    if (move.kind == MOVE_REROLL && move.value == ALL_DICE)
        SAY(page, "reroll all", "relance tout");
    else if (move.kind == MOVE_REROLL)
        SAY(page, "reroll%s", "relance%s", strchr(command, ' '));
    else if (move.kind == MOVE_SCORE)
        PUT(page, "%s", screen_box_name(page, move.value));
    else if (move.kind == MOVE_GUESS)
        PUT(page, "%u", (unsigned)move.value);
    else
        SAY(page, "resign", "abandon");
}

static void coach_faces(struct page *page, const uint8_t dice[DICE], unsigned places)
{
    for (int i = 0; i < DICE; i++)
        if (places & 1U << i)
            PUT(page, " %d", dice[i]);
}

/* A move as a verb, which reads after "to" or "de". */
void screen_deed(struct page *page, const struct position *position, struct move move)
{
    const struct yams *yams = &position->yams;

    if (move.kind == MOVE_REROLL && move.value == ALL_DICE) {
        SAY(page, "throw everything again", "tout relancer");
    } else if (move.kind == MOVE_REROLL) {
        SAY(page, "keep", "garder");
        coach_faces(page, yams->dice, ~(unsigned)move.value);
    } else if (move.kind == MOVE_SCORE) {
        struct hand hand = hand_of(yams->dice);
        bool joker = yams_offer(position->rules, yams->card, &hand).joker;
        SAY(page, "put %d in %s", "marquer %d dans la case %s",
            box_points(position->rules.sheet, move.value, &hand, joker),
            screen_box_name(page, move.value));
    } else if (move.kind == MOVE_GUESS) {
        SAY(page, "try %u", "proposer %u", (unsigned)move.value);
    } else {
        SAY(page, "resign", "déclarer forfait");
    }
}

static void coach_caveat(struct page *page)
{
    SAY(page, "This board is too large to solve: these figures are estimates.\n",
        "Ce plateau est trop grand pour un calcul exact : ce sont des estimations.\n");
}

static void hint_choice(struct page *page, const struct position *position,
                        const struct choice *choice, bool first)
{
    PUT(page, "  ");
    page_style(page, TYPED);
    coach_move(page, choice->move);
    page_style(page, PLAIN);
    page_tab(page, 20);
    if (first)
        page_styled(page, GOOD, TR(page, "the best", "le meilleur"));
    else if (choice->loss == 0)
        SAY(page, "as good", "aussi bon");
    else
        SAY(page, "gives away %s", "coûte %s",
            NUMBER(page, choice->loss, choice->loss < 0.01 ? 4 : 2));
    if (position->rules.family == FAMILY_YAMS) {
        page_tab(page, 40);
        PUT(page, "(");
        screen_deed(page, position, choice->move);
        PUT(page, ")");
    }
    PUT(page, "\n");
}

void screen_hint(struct page *page, const struct reply_hint *hint)
{
    const struct advice *advice = hint->advice;

    if (advice->codes == 1)
        SAY(page, "Only 1 code is still possible.\n",
            "Il ne reste qu'une seule combinaison possible.\n");
    else if (advice->codes > 1)
        SAY(page, "%" PRId64 " codes are still possible.\n",
            "Il reste %" PRId64 " combinaisons possibles.\n", advice->codes);
    if (advice->count > 1)
        SAY(page, "The best move, then the next ones and the points they give away on average:\n",
            "Le meilleur coup, puis les suivants et les points qu'ils coûtent en moyenne :\n");
    for (int i = 0; i < advice->count; i++)
        hint_choice(page, hint->position, &advice->choices[i], i == 0);
    SAY(page, "With the best play from here, the final score averages %s.\n",
        "En jouant au mieux, le score final sera de %s en moyenne.\n",
        NUMBER(page, advice->expected, 2));
    if (!advice->optimal)
        coach_caveat(page);
    if (hint->unranks)
        SAY(page, "After a hint, this game is no longer ranked.\n",
            "Après un indice, cette partie ne compte plus pour le classement.\n");
    SAY(page, "Type your move, or \"show\" to see the game.\n",
        "Tapez votre coup, ou « voir » pour revoir la partie.\n");
}

static void review_verdict(struct page *page, const struct verdict *step, int best_column,
                           int loss_column)
{
    page_tab(page, best_column);
    if (step->loss == 0 && step->played.kind != MOVE_RESIGN) {
        page_styled(page, GOOD, "=");
        return;
    }
    coach_move(page, step->best);
    page_right(page, loss_column, "%s", NUMBER(page, step->loss, 2));
}

static void review_row(struct page *page, const struct reply_review *review, int index)
{
    const struct position *position = &review->trail->positions[index];
    const struct verdict *step = &review->review->steps[index];

    if (position->rules.family == FAMILY_YAMS) {
        PUT(page, "%4d ", position->yams.turn);
        coach_faces(page, position->yams.dice, ALL_DICE);
        page_tab(page, 18);
        coach_move(page, step->played);
        review_verdict(page, step, 36, 60);
    } else {
        PUT(page, "%4d  ", index + 1);
        coach_move(page, step->played);
        if (step->played.kind == MOVE_GUESS) {
            page_tab(page, 16);
            screen_marks(page, position[1].mastermind.marks[index]);
            page_right(page, 35, "%" PRId64, step->codes);
        }
        review_verdict(page, step, 38, 53);
        page_tab(page, 55);
        if (step->contradicts > 0)
            SAY(page, "ruled out by answer %d", "exclu par la réponse %d", step->contradicts);
    }
    PUT(page, "\n");
}

/* How many moves lost more than this one; among equals, the earlier ones count. */
static int review_rank(const struct review *review, int index)
{
    int ahead = 0;

    for (int i = 0; i < review->count; i++)
        ahead += review->steps[i].loss > review->steps[index].loss ||
                 (review->steps[i].loss == review->steps[index].loss && i < index);
    return ahead;
}

/* How many moves to show: all if they fit, else the costliest of those that cost anything. */
static int review_shown(const struct reply_review *reply)
{
    const struct review *review = reply->review;
    int room = REVIEW_ROWS - !review->optimal;
    int costly = 0;

    if (reply->whole || review->count <= room)
        return review->count;
    for (int i = 0; i < review->count; i++)
        costly += review->steps[i].loss > 0;
    return costly < room ? costly : room - 1;
}

static void review_table(struct page *page, const struct reply_review *reply, int shown)
{
    const struct review *review = reply->review;

    page_style(page, STRONG);
    if (reply->trail->positions[0].rules.family == FAMILY_YAMS)
        SAY(page, "Turn  Dice        Played            Best                Loss",
            "Tour  Dés         Coup joué         Meilleur coup      Perte");
    else
        SAY(page, " Try  Played    Answer   Codes left   Best       Loss",
            "Coup  Joué      Réponse   Possibles   Meilleur  Perte");
    page_style(page, PLAIN);
    PUT(page, "\n");
    for (int i = 0; i < review->count; i++)
        if (review_rank(review, i) < shown)
            review_row(page, reply, i);
}

static void review_moves(struct page *page, const struct reply_review *reply)
{
    int shown = review_shown(reply);

    if (shown > 0)
        review_table(page, reply, shown);
    if (shown == reply->review->count)
        return;
    if (shown > 0)
        SAY(page, "No other move cost more. ", "Aucun autre coup n'a coûté plus. ");
    SAY(page, "Type \"review %" PRId64 " all\" for all %d moves.\n",
        "« bilan %" PRId64 " tout » montre les %d coups.\n", reply->id, reply->review->count);
}

void screen_situation(struct page *page, const struct position *position)
{
    if (position->rules.family == FAMILY_MASTERMIND) {
        SAY(page, "at guess %d", "au coup %d", position->mastermind.count + 1);
        return;
    }
    SAY(page, "in turn %d, with", "au tour %d, avec", position->yams.turn);
    coach_faces(page, position->yams.dice, ALL_DICE);
    if (position->yams.rerolls > 0)
        SAY(page, " and %d re-roll%s left", " et encore %d relance%s", position->yams.rerolls,
            page_s(page, position->yams.rerolls));
}

static void review_lesson(struct page *page, const struct reply_review *reply)
{
    int worst = 0;

    while (review_rank(reply->review, worst) > 0)
        worst++;
    const struct verdict *step = &reply->review->steps[worst];
    const struct position *position = &reply->trail->positions[worst];
    if (step->loss == 0) {
        SAY(page, "You gave nothing away: no move could have been better.\n",
            "Vous n'avez rien cédé : aucun coup ne pouvait être meilleur.\n");
        return;
    }
    SAY(page, "Your costliest decision came ", "Votre choix le plus coûteux : ");
    screen_situation(page, position);
    SAY(page, ": you chose to ", ", vous avez décidé de ");
    screen_deed(page, position, step->played);
    SAY(page, ". It was better to ", ". Mieux valait ");
    screen_deed(page, position, step->best);
    SAY(page, ", which averages %s point%s more.\n",
        ", ce qui rapporte en moyenne %s point%s de plus.\n", NUMBER(page, step->loss, 2),
        TR(page, "s", round(100 * step->loss) >= 200 ? "s" : ""));
}

void screen_review(struct page *page, const struct reply_review *reply)
{
    const struct review *review = reply->review;

    review_moves(page, reply);
    page_style(page, STRONG);
    SAY(page, "Score %d = skill %s %s %s.", "Score %d = talent %s %s %s.",
        reply->trail->positions[review->count].score, NUMBER(page, review->skill, 2),
        review->luck < 0 ? TR(page, "- bad luck", "- malchance") : TR(page, "+ luck", "+ chance"),
        NUMBER(page, fabs(review->luck), 2));
    page_style(page, PLAIN);
    SAY(page, "\nSkill is what the best play averages (%s), less your losses (%s).\n",
        "\nLe talent, c'est la moyenne du meilleur jeu (%s) moins vos pertes (%s).\n",
        NUMBER(page, review->expected, 2), NUMBER(page, review->loss, 2));
    if (review->loss > review->expected + 0.005)
        SAY(page, "It never goes below 0.\n", "Il ne descend jamais au-dessous de 0.\n");
    review_lesson(page, reply);
    if (!review->optimal)
        coach_caveat(page);
    if (page->reader->match == NULL)
        SAY(page, "Type \"play\" for another game.\n", "Tapez « jouer » pour une autre partie.\n");
}

void screen_par(struct page *page, const struct reply_par *par)
{
    SAY(page, "In %s, the best play averages %s.\n",
        "Au jeu %s, la meilleure stratégie obtient %s en moyenne.\n", RULES_ID(par->rules),
        NUMBER(page, par->expected, 2));
    if (!par->optimal)
        coach_caveat(page);
}
