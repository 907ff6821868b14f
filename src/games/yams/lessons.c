/* Yam's in hints, reviews and debriefs. */
#include "games/yams/yams.h"

static void lessons_faces(struct page *page, const uint8_t dice[DICE], unsigned places)
{
    for (int i = 0; i < DICE; i++)
        if (places & 1U << i)
            PUT(page, " %d", dice[i]);
}

static void lessons_move(struct page *page, struct move move)
{
    if (move.kind == MOVE_SCORE) {
        PUT(page, "%s", yams_box_name(page, move.value));
    } else if (move.value == ALL_DICE) {
        SAY(page, "reroll all", "relance tout");
    } else {
        SAY(page, "reroll", "relance");
        lessons_faces(page, (const uint8_t[DICE]){1, 2, 3, 4, 5}, move.value);
    }
}

static void lessons_deed(struct page *page, const struct position *position, struct move move)
{
    const struct yams *yams = yams_of(position);

    if (move.kind == MOVE_REROLL && move.value == ALL_DICE) {
        SAY(page, "throw everything again", "tout relancer");
    } else if (move.kind == MOVE_REROLL) {
        SAY(page, "keep", "garder");
        lessons_faces(page, yams->dice, ~(unsigned)move.value);
    } else {
        struct hand hand = hand_of(yams->dice);
        bool joker = yams_offer(position->rules, yams->card, &hand).joker;
        SAY(page, "put %d in %s", "marquer %d dans la case %s",
            box_points(variant_of(position->rules).sheet, move.value, &hand, joker),
            yams_box_name(page, move.value));
    }
}

static void lessons_situation(struct page *page, const struct position *position)
{
    SAY(page, "in turn %d, with", "au tour %d, avec", yams_of(position)->turn);
    lessons_faces(page, yams_of(position)->dice, ALL_DICE);
    if (yams_of(position)->rerolls > 0)
        SAY(page, " and %d re-roll%s left", " et encore %d relance%s", yams_of(position)->rerolls,
            page_s(page, yams_of(position)->rerolls));
}

static void lessons_details(struct page *page, const struct position *position)
{
    SAY(page, "; open: ", " ; cases libres : ");
    yams_boxes(page, box_set(variant_of(position->rules).sheet) &
                         ~(unsigned)yams_of(position)->card.filled);
}

static void lessons_heading(struct page *page)
{
    SAY(page, "Turn  Dice        Played            Best                Loss",
        "Tour  Dés         Coup joué         Meilleur coup      Perte");
}

static void lessons_row(struct page *page, const struct position *position,
                        const struct verdict *step)
{
    PUT(page, "%4d ", yams_of(position)->turn);
    lessons_faces(page, yams_of(position)->dice, ALL_DICE);
    page_tab(page, 18);
    lesson_move(page, position->rules, step->played);
    lesson_verdict(page, position->rules, step, 36, 60);
}

static void lessons_step_json(struct buf *out, const struct position *position,
                              const struct verdict *step)
{
    yams_json_dice(out, yams_of(position));
}

const struct family_lessons yams_lessons = {
    .move = lessons_move,
    .deed = lessons_deed,
    .situation = lessons_situation,
    .details = lessons_details,
    .heading = lessons_heading,
    .row = lessons_row,
    .step_json = lessons_step_json,
    .hint_deeds = true,
};
