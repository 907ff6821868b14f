/* Moves and positions, as the coach speaks of them. */
#include "games/family.h"

const struct family_lessons *lessons_of(struct rules rules)
{
    static const struct family_lessons none;

    return family_of(rules)->lessons != NULL ? family_of(rules)->lessons : &none;
}

void lesson_move(struct page *page, struct rules rules, struct move move)
{
    if (move.kind == MOVE_RESIGN)
        PUT(page, "%s", cut_label(page, move.value));
    else if (lessons_of(rules)->move != NULL)
        lessons_of(rules)->move(page, move);
    else
        PUT(page, "%s", MOVE_COMMAND(rules, move));
}

void lesson_deed(struct page *page, const struct position *position, struct move move)
{
    if (move.kind == MOVE_RESIGN)
        SAY(page, "resign", "déclarer forfait");
    else if (lessons_of(position->rules)->deed != NULL)
        lessons_of(position->rules)->deed(page, position, move);
    else
        SAY(page, "play \"%s\"", "jouer « %s »", MOVE_COMMAND(position->rules, move));
}

void lesson_situation(struct page *page, const struct position *position)
{
    if (lessons_of(position->rules)->situation != NULL)
        lessons_of(position->rules)->situation(page, position);
    else
        SAY(page, "with a score of %d", "avec un score de %d", position->score);
}

void lesson_heading(struct page *page, struct rules rules)
{
    if (lessons_of(rules)->heading != NULL)
        lessons_of(rules)->heading(page);
    else
        SAY(page, "Score  Played              Best                Loss",
            "Score  Coup joué           Meilleur coup      Perte");
}

void lesson_row(struct page *page, const struct position *position, const struct verdict *step)
{
    if (lessons_of(position->rules)->row != NULL) {
        lessons_of(position->rules)->row(page, position, step);
        return;
    }
    PUT(page, "%5d  ", position->score);
    lesson_move(page, position->rules, step->played);
    lesson_verdict(page, position->rules, step, 27, 51);
}

void lesson_verdict(struct page *page, struct rules rules, const struct verdict *step,
                    int best_column, int loss_column)
{
    page_tab(page, best_column);
    if (step->loss == 0 && step->played.kind != MOVE_RESIGN) {
        page_styled(page, GOOD, "=");
        return;
    }
    lesson_move(page, rules, step->best);
    page_right(page, loss_column, "%s", NUMBER(page, step->loss, 2));
}
