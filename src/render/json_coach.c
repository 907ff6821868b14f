/* Hints and reviews, in JSON. */
#include "render/json.h"

void json_hint(struct buf *out, const struct reply_hint *hint)
{
    const struct advice *advice = hint->advice;

    JSON_TYPE(out, "hint");
    JSON_BOOL(out, "optimal", advice->optimal);
    JSON_STRING(out, "move", MOVE_COMMAND(advice->choices[0].move));
    JSON_REAL(out, "expected", advice->expected);
    if (hint->position->rules.family == FAMILY_MASTERMIND)
        JSON_INT(out, "codes", advice->codes);
    JSON_ARRAY(out, "others");
    for (int i = 1; i < advice->count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "move", MOVE_COMMAND(advice->choices[i].move));
        JSON_REAL(out, "loss", advice->choices[i].loss);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_step(struct buf *out, const struct position *position, const struct verdict *step)
{
    buf_putc(out, '{');
    JSON_STRING(out, "played", MOVE_COMMAND(step->played));
    JSON_STRING(out, "best", MOVE_COMMAND(step->best));
    JSON_REAL(out, "loss", step->loss);
    JSON_REAL(out, "expected", step->expected);
    if (position->rules.family == FAMILY_YAMS) {
        json_dice(out, &position->yams);
    } else if (step->played.kind == MOVE_GUESS) {
        JSON_INT(out, "codes", step->codes);
        if (step->contradicts > 0)
            JSON_INT(out, "contradicts", step->contradicts);
    }
    writer_close(out, '}');
}

void json_review(struct buf *out, const struct reply_review *reply)
{
    const struct review *review = reply->review;
    const struct position *end = &reply->trail->positions[review->count];

    JSON_TYPE(out, "review");
    JSON_INT(out, "id", reply->id);
    JSON_STRING(out, "rules", RULES_ID(end->rules));
    JSON_BOOL(out, "optimal", review->optimal);
    JSON_INT(out, "score", end->score);
    JSON_REAL(out, "expected", review->expected);
    JSON_REAL(out, "loss", review->loss);
    JSON_REAL(out, "skill", review->skill);
    JSON_REAL(out, "luck", review->luck);
    JSON_ARRAY(out, "steps");
    for (int i = 0; i < review->count; i++)
        json_step(out, &reply->trail->positions[i], &review->steps[i]);
    writer_close(out, ']');
}

void json_par(struct buf *out, const struct reply_par *par)
{
    JSON_TYPE(out, "par");
    JSON_STRING(out, "rules", RULES_ID(par->rules));
    JSON_BOOL(out, "optimal", par->optimal);
    JSON_REAL(out, "expected", par->expected);
}
