/* A slice is timed, as a row's cost depends on the machine and on where the row lies. It also ends
 * with its stage, so that no two dear stages share a transaction. */
#include "base/date.h"
#include "store/sql.h"

enum { SLICE_TIME = SECOND / 250 };

struct sweep {
    struct sweep_stage *stages;
    size_t count;
    size_t at; /* `count` when there is nothing to do */
    int64_t state;
    sqlite3_value *after; /* the key up to which the stage is done, or NULL */
};

struct sweep *sweep_new(void)
{
    return xcalloc(1, sizeof(struct sweep));
}

static void sweep_go_to(struct sweep *sweep, size_t stage)
{
    sqlite3_value_free(sweep->after);
    sweep->after = NULL;
    sweep->state = 0;
    sweep->at = stage;
}

static bool stage_is_empty(const struct sweep_stage *stage)
{
    return stage->script == NULL && stage->recipe == NULL && stage->step == NULL &&
           stage->window == NULL;
}

void sweep_add(struct sweep *sweep, const struct sweep_stage *stages)
{
    for (; !stage_is_empty(stages); stages++) {
        sweep->stages = xgrow(sweep->stages, sweep->count, sizeof *stages);
        sweep->stages[sweep->count++] = *stages;
    }
    sweep_go_to(sweep, sweep->count);
}

void sweep_free(struct sweep *sweep)
{
    sqlite3_value_free(sweep->after);
    free(sweep->stages);
    free(sweep);
}

void sweep_start(struct sweep *sweep)
{
    sweep_go_to(sweep, 0);
}

/* Keys are ids, whether numbers or text, and -1 sorts before them all. */
static struct sql_value sweep_after(const struct sweep *sweep)
{
    return sweep->after != NULL ? SQL_VALUE(sweep->after) : SQL_INT(-1);
}

static enum sweep_result sweep_range(struct sweep *sweep, struct store *store)
{
    const struct sweep_stage *stage = &sweep->stages[sweep->at];
    sqlite3_stmt *rows =
        sql_query(store, stage->window, (struct sql_value[]){sweep_after(sweep), {0}});
    sqlite3_value *end = NULL;

    if (sql_next(store, rows) && sqlite3_column_type(rows, 0) != SQLITE_NULL)
        end = xchecked(sqlite3_value_dup(sqlite3_column_value(rows, 0)));
    bool ok = sql_done(store, rows);
    if (end == NULL)
        return ok ? SWEEP_DONE : SWEEP_FAILED;

    ok = sql_run(store, stage->change,
                 (struct sql_value[]){sweep_after(sweep), SQL_VALUE(end), {0}});
    if (sqlite3_changes(store->db) >= SWEEP_ROWS) {
        sqlite3_value_free(end);
    } else {
        sqlite3_value_free(sweep->after);
        sweep->after = end;
    }
    return ok ? SWEEP_MORE : SWEEP_FAILED;
}

static bool sweep_follow_recipe(struct store *store, const char *recipe)
{
    sqlite3_stmt *rows = sql_query(store, recipe, NULL);
    char *script = xstrdup(sql_next(store, rows) ? sql_text(rows, 0) : "");
    bool ok = sql_done(store, rows) && sql_script(store, script);

    free(script);
    return ok;
}

static enum sweep_result sweep_step(struct sweep *sweep, struct store *store)
{
    const struct sweep_stage *stage = &sweep->stages[sweep->at];

    if (stage->script != NULL)
        return sql_script(store, stage->script) ? SWEEP_DONE : SWEEP_FAILED;
    if (stage->recipe != NULL)
        return sweep_follow_recipe(store, stage->recipe) ? SWEEP_DONE : SWEEP_FAILED;
    return stage->step != NULL ? stage->step(store, &sweep->state) : sweep_range(sweep, store);
}

enum sweep_result sweep_slice(struct sweep *sweep, struct store *store)
{
    int64_t until = clock_steady() + SLICE_TIME;

    if (sweep->at == sweep->count)
        return SWEEP_DONE;
    enum sweep_result result = store_begin(store) ? sweep_step(sweep, store) : SWEEP_FAILED;
    while (result == SWEEP_MORE && clock_steady() < until)
        result = sweep_step(sweep, store);
    if (result == SWEEP_FAILED || !store_commit(store)) {
        store_abort(store);
        sweep_start(sweep);
        return SWEEP_FAILED;
    }
    if (result == SWEEP_DONE)
        sweep_go_to(sweep, sweep->at + 1);
    return sweep->at == sweep->count ? SWEEP_DONE : SWEEP_MORE;
}

bool sweep_whole(struct sweep *sweep, struct store *store)
{
    enum sweep_result result = SWEEP_MORE;

    sweep_start(sweep);
    while (result == SWEEP_MORE)
        result = sweep_slice(sweep, store);
    return result == SWEEP_DONE;
}
