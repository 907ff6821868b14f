/* A table asks one thing at a time, and all of them only a few, so that a hint never waits behind
 * more than that. A question carries positions, and no deck. */
#include "features/table/private.h"

enum { QUESTIONS_MAX = 8 };

/* The start of each job here. */
struct question {
    struct job job;
    struct table *table; /* for the loop alone */
    int64_t game;
};

struct house_turn {
    struct question question;
    enum house_level level;
    struct position position;
    uint8_t whim[SEED_BYTES];
    struct move move;
};

struct house_step {
    struct question question;
    struct game_record next;
};

struct grading {
    struct question question;
    struct trail trail;
    uint64_t clocked;
    struct grade grade;
};

static void thinking_serve(struct server *server, bool exact);

/* The seat that the next question is about, or -1. */
static int thinking_subject(const struct table *table)
{
    bool graded = table->concluded && table->closure == CLOSED_NOT;

    for (int i = 0; table_is_dealt(table) && i < table->record.count; i++) {
        const struct seat *seat = table->seats[i];
        if (graded ? seat->grade == NULL
                   : seat->account == NULL && table_awaits(table, i) && !table->adjourned)
            return i;
    }
    return -1;
}

/* NULL if its player has been forgotten since. */
static struct seat *question_seat(const struct question *question)
{
    int seat = table_seat_of_game(question->table, question->game);

    return seat >= 0 ? question->table->seats[seat] : NULL;
}

static void question_release(struct server *server, struct job *job)
{
    struct table *table = ((struct question *)job)->table;
    bool exact = coach_is_exact(table->record.rules);

    tables_of(server)->questions[exact]--;
    table->thinking = false;
    table->host.queue.on_idle(&table->host.queue);
    thinking_serve(server, exact);
}

static bool house_step_write(struct store *store, struct job *job)
{
    return store_put_game(store, &((struct house_step *)job)->next);
}

static void house_step_done(struct server *server, struct job *job, struct client *client)
{
    const struct house_step *step = (struct house_step *)job;

    question_seat(&step->question)->game = step->next;
    table_refresh(step->question.table);
}

static void house_turn_think(struct coach *coach, struct job *job)
{
    struct house_turn *turn = (struct house_turn *)job;

    turn->move = house_move(coach, turn->level, &turn->position, turn->whim);
}

static void house_turn_done(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.write = house_step_write, .done = house_step_done};
    const struct house_turn *turn = (struct house_turn *)job;
    struct table *table = turn->question.table;
    struct seat *seat = question_seat(&turn->question);

    if (table->host.queue.changes > 0 || seat_has_finished(seat))
        return;
    struct house_step *step = job_new(&type, sizeof *step);
    step->question.table = table;
    step->question.game = seat->game.id;
    step->next = seat->game;
    game_play(&step->next.game, turn->move);
    if (game_is_over(&step->next.game))
        record_end(&step->next, server);
    queue_submit(&table->host.queue, AS_STEP, server, NULL, &step->question.job);
}

static struct question *house_turn_new(const struct table *table, int seat)
{
    static const struct job_type type = {
        .think = house_turn_think, .done = house_turn_done, .release = question_release};
    struct house_turn *turn = job_new(&type, sizeof *turn);

    turn->level = table->record.seats[seat].party.variant;
    turn->position = table->seats[seat]->game.game.position;
    arc4random_buf(turn->whim, sizeof turn->whim);
    return &turn->question;
}

static void grading_think(struct coach *coach, struct job *job)
{
    struct grading *grading = (struct grading *)job;
    struct review review;

    coach_review(coach, &grading->trail, &review);
    grading->grade = (struct grade){review.skill, review.luck,
                                    table_costliest(&grading->trail, &review, grading->clocked)};
}

static void grading_done(struct server *server, struct job *job, struct client *client)
{
    const struct grading *grading = (struct grading *)job;
    struct seat *seat = question_seat(&grading->question);

    if (seat != NULL)
        seat->grade = xmemdup(&grading->grade, sizeof grading->grade);
    if (thinking_subject(grading->question.table) < 0)
        table_refresh(grading->question.table);
}

static struct question *grading_new(const struct table *table, int seat)
{
    static const struct job_type type = {
        .think = grading_think, .done = grading_done, .release = question_release};
    struct grading *grading = job_new(&type, sizeof *grading);
    struct game game = table->seats[seat]->game.game;

    if (!game_is_over(&game))
        game_play(&game, (struct move){MOVE_RESIGN, CUT_BY_WALKOVER});
    game_trail(&game, &grading->trail);
    grading->clocked = table->record.seats[seat].clocked;
    return &grading->question;
}

static void thinking_serve(struct server *server, bool exact)
{
    struct tables *tables = tables_of(server);
    struct table *table;

    while (!server->stopping && tables->questions[exact] < QUESTIONS_MAX &&
           (table = TAILQ_FIRST(&tables->lines[exact])) != NULL) {
        int seat = thinking_subject(table);
        TAILQ_REMOVE(&tables->lines[exact], table, in_line);
        if (seat < 0) {
            table->thinking = false;
            continue;
        }
        struct question *question =
            table->concluded ? grading_new(table, seat) : house_turn_new(table, seat);
        question->table = table;
        question->game = table->seats[seat]->game.id;
        tables->questions[exact]++;
        question->job.rules = table->record.rules;
        job_submit(server, NULL, &question->job);
    }
}

void thinking_ask(struct table *table)
{
    if (table->thinking || thinking_subject(table) < 0)
        return;
    bool exact = coach_is_exact(table->record.rules);

    table->thinking = true;
    TAILQ_INSERT_TAIL(&tables_of(table->server)->lines[exact], table, in_line);
    thinking_serve(table->server, exact);
}
