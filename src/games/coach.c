/* From the solvers' values to hints and reviews. */
#include "games/family.h"

struct coach {
    void *solvers[UINT8_MAX + 1]; /* by family */
};

struct coach *coach_new(void)
{
    return xcalloc(1, sizeof(struct coach));
}

void coach_free(struct coach *coach)
{
    for (size_t i = 0; families[i] != NULL; i++)
        if (coach->solvers[i] != NULL)
            families[i]->coach->solver_free(coach->solvers[i]);
    free(coach);
}

bool coach_is_exact(struct rules rules)
{
    const struct family_coach *hooks = family_of(rules)->coach;

    return hooks->is_exact == NULL || hooks->is_exact(rules);
}

bool coach_can_mark(struct rules rules)
{
    const struct family_coach *hooks = family_of(rules)->coach;

    return coach_is_exact(rules) && (hooks->can_mark == NULL || hooks->can_mark(rules));
}

int coach_games_to_trust(struct rules rules)
{
    const struct family_rules *own = family_of(rules)->rules;
    const char *id = RULES_ID(rules);

    for (size_t i = 0; i < own->set_count; i++)
        if (strcmp(own->sets[i].id, id) == 0)
            return own->sets[i].games_to_trust;
    return 0;
}

static void *coach_solver(struct coach *coach, struct rules rules)
{
    const struct family_coach *hooks = family_of(rules)->coach;

    if (coach->solvers[rules.family] == NULL && hooks->solver_new != NULL)
        coach->solvers[rules.family] = hooks->solver_new();
    return coach->solvers[rules.family];
}

static void coach_study(struct coach *coach, struct study *study)
{
    struct rules rules = study->position->rules;

    family_of(rules)->coach->study(coach_solver(coach, rules), study);
}

double coach_par(struct coach *coach, struct rules rules)
{
    const struct family_coach *hooks = family_of(rules)->coach;
    struct study study = {&(struct position){.rules = rules}, .wanted = 1};

    if (hooks->par != NULL)
        return hooks->par(coach_solver(coach, rules), rules);
    coach_study(coach, &study);
    return study.values[0];
}

void coach_advise(struct coach *coach, const struct position *position, struct advice *advice)
{
    struct study study = {position, .wanted = ADVICE_CHOICES};

    coach_study(coach, &study);
    *advice =
        (struct advice){coach_is_exact(position->rules), study.values[0], study.notes, study.count};
    for (int i = 0; i < study.count; i++)
        advice->choices[i] =
            (struct choice){study.moves[i], study_loss(study.values[0], study.values[i])};
}

void coach_review(struct coach *coach, const struct trail *trail, struct review *review)
{
    const struct position *end = &trail->positions[trail->count];
    const struct family_coach *hooks = family_of(end->rules)->coach;

    *review = (struct review){coach_is_exact(end->rules), coach_par(coach, end->rules),
                              .count = trail->count};
    /* Backwards: what a search learns near the end of a game serves it earlier on. */
    for (int i = trail->count - 1; i >= 0; i--) {
        struct study study = study_of_move(&trail->positions[i], &trail->moves[i]);
        coach_study(coach, &study);
        review->steps[i] = study_verdict(&study, trail->moves[i]);
    }
    if (end->cut == CUT_BY_WALKOVER) { /* what was left unplayed is no loss of the player's */
        review->steps[trail->count - 1].loss = 0;
        review->steps[trail->count - 1].best = trail->moves[trail->count - 1];
    }
    for (int i = 0; i < trail->count; i++)
        review->loss += review->steps[i].loss;
    if (hooks->annotate != NULL)
        hooks->annotate(trail, review);
    review->skill = study_skill(review->expected, review->loss);
    review->luck = end->score - review->skill;
}

double coach_unlimited_skill(struct coach *coach, const struct trail *trail)
{
    struct rules rules = trail->positions[0].rules;
    const struct family_coach *hooks = family_of(rules)->coach;

    return hooks->unlimited_skill != NULL
               ? hooks->unlimited_skill(coach_solver(coach, rules), trail)
               : NAN;
}

double game_skill(const struct game *game, struct coach *coach)
{
    struct trail trail;
    struct review review;

    game_trail(game, &trail);
    coach_review(coach, &trail, &review);
    return review.skill;
}
