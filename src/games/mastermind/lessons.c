/* Mastermind in hints, reviews and debriefs. */
#include "games/mastermind/mastermind.h"

static void lessons_move(struct page *page, struct move move)
{
    PUT(page, "%u", (unsigned)move.value);
}

static void lessons_deed(struct page *page, const struct position *position, struct move move)
{
    SAY(page, "try %u", "proposer %u", (unsigned)move.value);
}

static void lessons_situation(struct page *page, const struct position *position)
{
    SAY(page, "at guess %d", "au coup %d", mastermind_of(position)->count + 1);
}

static void lessons_details(struct page *page, const struct position *position)
{
    for (int i = 0; i < mastermind_of(position)->count; i++) {
        PUT(page, "%s %u ", i == 0 ? TR(page, ", after", ", après") : ",",
            mastermind_of(position)->guesses[i]);
        mastermind_marks(page, mastermind_of(position)->marks[i]);
    }
}

static void lessons_hint(struct page *page, const struct advice *advice)
{
    int64_t codes = advice->notes.figure[NOTE_CODES];

    if (codes == 1)
        SAY(page, "Only 1 code is still possible.\n",
            "Il ne reste qu'une seule combinaison possible.\n");
    else if (codes > 1)
        SAY(page, "%" PRId64 " codes are still possible.\n",
            "Il reste %" PRId64 " combinaisons possibles.\n", codes);
}

static void lessons_hint_json(struct buf *out, const struct advice *advice)
{
    JSON_INT(out, "codes", advice->notes.figure[NOTE_CODES]);
}

static void lessons_heading(struct page *page)
{
    SAY(page, " Try  Played    Answer   Codes left   Best       Loss",
        "Coup  Joué      Réponse   Possibles   Meilleur  Perte");
}

static void lessons_row(struct page *page, const struct position *position,
                        const struct verdict *step)
{
    int index = mastermind_of(position)->count;
    int contradicts = (int)step->notes.figure[NOTE_CONTRADICTS];

    PUT(page, "%4d  ", index + 1);
    lesson_move(page, position->rules, step->played);
    if (step->played.kind == MOVE_GUESS) {
        page_tab(page, 16);
        mastermind_marks(page, mastermind_of(position + 1)->marks[index]);
        page_right(page, 35, "%" PRId64, step->notes.figure[NOTE_CODES]);
    }
    lesson_verdict(page, position->rules, step, 38, 53);
    page_tab(page, 55);
    if (contradicts > 0)
        SAY(page, "ruled out by answer %d", "exclu par la réponse %d", contradicts);
}

static void lessons_step_json(struct buf *out, const struct position *position,
                              const struct verdict *step)
{
    if (step->played.kind == MOVE_GUESS)
        JSON_INT(out, "codes", step->notes.figure[NOTE_CODES]);
    if (step->notes.figure[NOTE_CONTRADICTS] > 0)
        JSON_INT(out, "contradicts", step->notes.figure[NOTE_CONTRADICTS]);
}

static void lessons_mark_caveat(struct page *page)
{
    SAY(page,
        "A Mastermind mark only tells apart those who contradict earlier answers and those who do not, who all get about 19/20.",
        "Une note de Mastermind distingue seulement ceux qui contredisent les réponses précédentes des autres, qui ont tous environ 19/20.");
}

const struct family_lessons mastermind_lessons = {
    .move = lessons_move,
    .deed = lessons_deed,
    .situation = lessons_situation,
    .details = lessons_details,
    .hint = lessons_hint,
    .hint_json = lessons_hint_json,
    .heading = lessons_heading,
    .row = lessons_row,
    .step_json = lessons_step_json,
    .mark_caveat = lessons_mark_caveat,
};
