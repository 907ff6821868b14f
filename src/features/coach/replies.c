/* Hints, reviews and par, in text and in JSON. */
#include "features/coach/private.h"

/* As many moves as leave room for the summary on one screen. */
enum { REVIEW_ROWS = 13 };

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
    lesson_move(page, position->rules, choice->move);
    page_style(page, PLAIN);
    page_tab(page, 20);
    if (first)
        page_styled(page, GOOD, TR(page, "the best", "le meilleur"));
    else if (choice->loss == 0)
        SAY(page, "as good", "aussi bon");
    else
        SAY(page, "gives away %s", "coûte %s",
            NUMBER(page, choice->loss, choice->loss < 0.01 ? 4 : 2));
    if (lessons_of(position->rules)->hint_deeds) {
        page_tab(page, 40);
        PUT(page, "(");
        lesson_deed(page, position, choice->move);
        PUT(page, ")");
    }
    PUT(page, "\n");
}

static void hint_text(struct page *page, const void *facts)
{
    const struct reply_hint *hint = facts;
    const struct advice *advice = hint->advice;
    const struct family_lessons *lessons = lessons_of(hint->position->rules);

    if (lessons->hint != NULL)
        lessons->hint(page, advice);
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
    if (hint->counts)
        SAY(page, "This game now counts as it stands, and you may still finish it.\n",
            "Cette partie compte désormais telle quelle ; vous pouvez encore la finir.\n");
    SAY(page, "Type your move, or \"show\" to see the game.\n",
        "Tapez votre coup, ou « voir » pour revoir la partie.\n");
}

static void hint_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_hint *hint = facts;
    const struct advice *advice = hint->advice;
    struct rules rules = hint->position->rules;

    JSON_BOOL(out, "optimal", advice->optimal);
    JSON_STRING(out, "move", MOVE_COMMAND(rules, advice->choices[0].move));
    JSON_REAL(out, "expected", advice->expected);
    if (lessons_of(rules)->hint_json != NULL)
        lessons_of(rules)->hint_json(out, advice);
    JSON_ARRAY(out, "others");
    for (int i = 1; i < advice->count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "move", MOVE_COMMAND(rules, advice->choices[i].move));
        JSON_REAL(out, "loss", advice->choices[i].loss);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

const struct reply_kind reply_hint = {"hint", hint_text, hint_json};

static void hint_question_text(struct page *page, const void *facts)
{
    const struct position *position = facts;

    SAY(page,
        "This game is ranked. With a hint it counts as it stands, with %d point%s, as if you resigned now. You could still finish it.\n",
        "Cette partie est classée. Avec un indice, elle comptera telle quelle, pour %d point%s, comme si vous abandonniez. Vous pourrez encore la finir.\n",
        position->score, page_s(page, position->score));
    SAY(page, "For free hints, start your next game with \"play %s practice=on\".\n",
        "Pour des indices libres, commencez la prochaine par « jouer %s practice=on ».\n",
        RULES_ID(position->rules));
    SAY(page, "Take the hint? Type \"yes\", or go on playing.\n",
        "Prendre l'indice ? Tapez « oui », ou continuez à jouer.\n");
}

const struct reply_kind reply_hint_question = {NULL, hint_question_text};

static enum cut review_cut(const struct reply_review *reply)
{
    return reply->trail->positions[reply->trail->count].cut;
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
    int room = REVIEW_ROWS - !review->optimal - (review_cut(reply) != CUT_BY_NOBODY);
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
    lesson_heading(page, reply->trail->positions[0].rules);
    page_style(page, PLAIN);
    PUT(page, "\n");
    for (int i = 0; i < review->count; i++) {
        if (review_rank(review, i) < shown) {
            lesson_row(page, &reply->trail->positions[i], &review->steps[i]);
            PUT(page, "\n");
        }
    }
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

static const char *review_s(const struct page *page, double points)
{
    return TR(page, "s", round(100 * points) >= 200 ? "s" : "");
}

static void review_lesson(struct page *page, const struct reply_review *reply)
{
    int worst = 0;

    while (review_rank(reply->review, worst) > 0)
        worst++;
    const struct verdict *step = &reply->review->steps[worst];
    const struct position *position = &reply->trail->positions[worst];
    enum cut cut = review_cut(reply);
    if (cut != CUT_BY_NOBODY && step->played.kind == MOVE_RESIGN && step->loss > 0) {
        PUT(page, "%s ", cut_sentence(page, cut));
        lesson_situation(page, position);
        SAY(page, ". Playing on averages %s point%s more.\n",
            ". La suite aurait rapporté en moyenne %s point%s de plus.\n",
            NUMBER(page, step->loss, 2), review_s(page, step->loss));
        return;
    }
    if (cut != CUT_BY_NOBODY)
        PUT(page, "%s.\n", cut_sentence(page, cut));
    if (step->loss == 0) {
        SAY(page, "You gave nothing away: no move could have been better.\n",
            "Vous n'avez rien cédé : aucun coup ne pouvait être meilleur.\n");
        return;
    }
    SAY(page, "Your costliest decision came ", "Votre choix le plus coûteux : ");
    lesson_situation(page, position);
    SAY(page, ": you chose to ", ", vous avez décidé de ");
    lesson_deed(page, position, step->played);
    SAY(page, ". It was better to ", ". Mieux valait ");
    lesson_deed(page, position, step->best);
    SAY(page, ", which averages %s point%s more.\n",
        ", ce qui rapporte en moyenne %s point%s de plus.\n", NUMBER(page, step->loss, 2),
        review_s(page, step->loss));
}

static void review_text(struct page *page, const void *facts)
{
    const struct reply_review *reply = facts;
    const struct review *review = reply->review;

    review_moves(page, reply);
    page_style(page, STRONG);
    SAY(page, "Score %d = skill %s %s %s.", "Score %d = talent %s %s %s.",
        reply->trail->positions[review->count].score, NUMBER(page, review->skill, 2),
        review->luck < 0 ? TR(page, "- bad luck", "- malchance") : TR(page, "+ luck", "+ chance"),
        NUMBER(page, fabs(review->luck), 2));
    page_style(page, PLAIN);
    PUT(page, "\n");
    if (page->reader->admin)
        return;
    SAY(page, "Skill is what the best play averages (%s), less your losses (%s).\n",
        "Le talent, c'est la moyenne du meilleur jeu (%s) moins vos pertes (%s).\n",
        NUMBER(page, review->expected, 2), NUMBER(page, review->loss, 2));
    if (review->loss > review->expected + 0.005)
        SAY(page, "It never goes below 0.\n", "Il ne descend jamais au-dessous de 0.\n");
    review_lesson(page, reply);
    if (!review->optimal)
        coach_caveat(page);
    if (!reply->playing)
        SAY(page, "Type \"play\" for another game.\n", "Tapez « jouer » pour une autre partie.\n");
}

static void review_step_json(struct buf *out, const struct position *position,
                             const struct verdict *step)
{
    buf_putc(out, '{');
    JSON_STRING(out, "played", MOVE_COMMAND(position->rules, step->played));
    JSON_STRING(out, "best", MOVE_COMMAND(position->rules, step->best));
    JSON_REAL(out, "loss", step->loss);
    JSON_REAL(out, "expected", step->expected);
    if (lessons_of(position->rules)->step_json != NULL)
        lessons_of(position->rules)->step_json(out, position, step);
    if (step->played.kind == MOVE_RESIGN)
        cut_json(out, step->played.value);
    writer_close(out, '}');
}

static void review_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_review *reply = facts;
    const struct review *review = reply->review;
    const struct position *end = &reply->trail->positions[review->count];

    JSON_INT(out, "id", reply->id);
    JSON_STRING(out, "rules", RULES_ID(end->rules));
    JSON_BOOL(out, "optimal", review->optimal);
    JSON_INT(out, "score", end->score);
    cut_json(out, end->cut);
    JSON_REAL(out, "expected", review->expected);
    JSON_REAL(out, "loss", review->loss);
    JSON_REAL(out, "skill", review->skill);
    JSON_REAL(out, "luck", review->luck);
    JSON_ARRAY(out, "steps");
    for (int i = 0; i < review->count; i++)
        review_step_json(out, &reply->trail->positions[i], &review->steps[i]);
    writer_close(out, ']');
}

const struct reply_kind reply_review = {"review", review_text, review_json};

static void par_text(struct page *page, const void *facts)
{
    const struct reply_par *par = facts;

    SAY(page, "In %s, the best play averages %s.\n",
        "Au jeu %s, la meilleure stratégie obtient %s en moyenne.\n", RULES_ID(par->rules),
        NUMBER(page, par->expected, 2));
    if (!par->optimal)
        coach_caveat(page);
}

static void par_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_par *par = facts;

    JSON_STRING(out, "rules", RULES_ID(par->rules));
    JSON_BOOL(out, "optimal", par->optimal);
    JSON_REAL(out, "expected", par->expected);
}

const struct reply_kind reply_par = {"par", par_text, par_json};

static void graded_text(struct page *page, const void *facts)
{
    const struct reply_graded *graded = facts;

    SAY(page, "Skill in that game of %s: %s, where perfect play has %s.\n",
        "Talent dans cette partie de %s : %s, contre %s pour le jeu parfait.\n",
        RULES_ID(graded->rules), NUMBER(page, graded->skill, 2), NUMBER(page, graded->par, 2));
    page_style(page, GOOD);
    SAY(page, "Your rank by skill: %d of %d", "Votre rang au talent : %d sur %d", graded->row.rank,
        graded->players);
    page_style(page, PLAIN);
    SAY(page, ", with %s in %d game%s.\n", ", avec %s en %d partie%s.\n",
        TOP_VALUE(page, graded->row.value, BY_SKILL), graded->row.games,
        page_s(page, graded->row.games));
}

static void graded_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_graded *graded = facts;

    JSON_INT(out, "id", graded->id);
    JSON_STRING(out, "rules", RULES_ID(graded->rules));
    JSON_REAL(out, "skill", graded->skill);
    JSON_REAL(out, "expected", graded->par);
    JSON_INT(out, "rank", graded->row.rank);
    JSON_REAL(out, "value", graded->row.value / 100.0);
}

const struct reply_kind reply_graded = {"event", graded_text, graded_json, "graded",
                                        .sentence = true};
