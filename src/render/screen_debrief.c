/* For the teacher: what a class got wrong. */
#include "render/screens.h"

enum { HABITS_SHOWN = 3 };

const char *screen_habit(enum lang lang, enum mistake_kind kind)
{
    static const char *const names[MISTAKE_KINDS][2] = {
        [MISTAKE_SCORED_EARLY] = {"Scoring too early", "Marquer trop tôt"},
        [MISTAKE_THREW_AGAIN] = {"Throwing again a hand that should be scored",
                                 "Relancer au lieu de marquer"},
        [MISTAKE_WRONG_DICE] = {"Keeping the wrong dice", "Garder les mauvais dés"},
        [MISTAKE_WRONG_BOX] = {"Choosing the wrong box", "Choisir la mauvaise case"},
        [MISTAKE_WEAK_OPENING] = {"A weak first guess", "Un premier essai peu instructif"},
        [MISTAKE_CONTRADICTION] = {"A guess that an earlier answer ruled out",
                                   "Un essai exclu par une réponse précédente"},
        [MISTAKE_WEAK_GUESS] = {"A possible guess that tells too little",
                                "Un essai possible mais peu instructif"},
    };

    return names[kind][lang];
}

static void debrief_position(struct page *page, const struct position *position)
{
    screen_situation(page, position);
    if (position->rules.family == FAMILY_YAMS) {
        SAY(page, "; open: ", " ; cases libres : ");
        screen_boxes(page, box_set(position->rules.sheet) & ~(unsigned)position->yams.card.filled);
        return;
    }
    for (int i = 0; i < position->mastermind.count; i++) {
        PUT(page, "%s %u ", i == 0 ? TR(page, ", after", ", après") : ",",
            position->mastermind.guesses[i]);
        screen_marks(page, position->mastermind.marks[i]);
    }
}

static void debrief_mistake(struct page *page, const struct mistake *mistake)
{
    PUT(page, "  - ");
    debrief_position(page, &mistake->position);
    SAY(page, "\n    played: ", "\n    joué : ");
    screen_deed(page, &mistake->position, mistake->verdict.played);
    SAY(page, "; better: ", " ; mieux : ");
    screen_deed(page, &mistake->position, mistake->verdict.best);
    PUT(page, " (+%s)\n", NUMBER(page, mistake->verdict.loss, 2));
}

void screen_debrief(struct page *page, const struct reply_debrief *reply)
{
    const struct debrief *debrief = reply->debrief;

    SAY(page, "Tournament %s: %d decision%s in %d game%s%s.\n",
        "Tournoi %s : %d décision%s en %d partie%s%s.\n", reply->record->id, debrief->moves,
        page_s(page, debrief->moves), debrief->games, page_s(page, debrief->games),
        reply->optimal ? "" : TR(page, ", by estimate", ", par estimation"));
    if (debrief->habits[0].count == 0) {
        SAY(page, "There is no mistake to report.\n", "Il n'y a aucune erreur à signaler.\n");
        return;
    }
    page_styled(page, STRONG,
                TR(page, "\nThe most common mistakes", "\nLes erreurs les plus fréquentes"));
    PUT(page, "\n");
    for (int i = 0; i < HABITS_SHOWN && debrief->habits[i].count > 0; i++) {
        const struct habit *habit = &debrief->habits[i];
        SAY(page, "%s: %d time%s, costing %s on average\n",
            "%s : %d fois%s, pour une perte moyenne de %s\n", screen_habit(page->lang, habit->kind),
            habit->count, TR(page, page_s(page, habit->count), ""),
            NUMBER(page, habit->loss / habit->count, 2));
        debrief_mistake(page, &habit->worst);
    }
    page_styled(page, STRONG, TR(page, "\nThe costliest", "\nLes plus coûteuses"));
    PUT(page, "\n");
    for (int i = 0; i < DEBRIEF_COSTLIEST && debrief->costliest[i].verdict.loss > 0; i++)
        debrief_mistake(page, &debrief->costliest[i]);
}
