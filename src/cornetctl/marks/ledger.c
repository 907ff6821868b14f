/* The class and its tournaments first, then each student's results. */
#include "cornetctl/marks/private.h"

static json_t *ledger_ask(struct link *link, const char *class)
{
    json_t *reply = link_ask(link, ".gradebook", class, NULL);

    if (link_reply_is(reply, "gradebook"))
        return reply;
    link_show(link, reply);
    return NULL;
}

static bool ledger_is_graded(const json_t *ledger)
{
    const json_t *tournaments = json_object_get(ledger, "tournaments");

    for (size_t i = 0; i < json_array_size(tournaments); i++)
        if (link_integer(json_array_get(tournaments, i), "ungraded") > 0)
            return false;
    return true;
}

static bool ledger_add_marks(struct link *link, json_t *student)
{
    char entrant[sizeof "-9223372036854775808"];

    snprintf(entrant, sizeof entrant, "%lld", (long long)link_integer(student, "entrant"));
    json_t *reply = link_ask(link, ".results", entrant, NULL);
    if (!link_reply_is(reply, "results"))
        return link_show(link, reply);
    json_object_update_missing(student, reply);
    json_decref(reply);
    return true;
}

static bool ledger_fill(struct link *link, json_t *ledger, const char *only)
{
    const json_t *students = json_object_get(ledger, "students");
    json_t *kept = xchecked(json_array());
    bool ok = true;

    for (size_t i = 0; ok && i < json_array_size(students); i++) {
        json_t *student = json_array_get(students, i);
        if (only != NULL && strcmp(only, link_field(student, "name")) != 0)
            continue;
        ok = ledger_add_marks(link, student);
        json_array_append(kept, student);
    }
    json_object_set_new(ledger, "students", kept);
    return ok;
}

/* It starts again if a tournament has ended or gone meanwhile, so that no column is half filled. */
json_t *ledger_fetch(struct link *link, const char *class, const char *only)
{
    json_t *ledger = ledger_ask(link, class);

    while (ledger != NULL) {
        bool graded = ledger_is_graded(ledger);
        bool ok =
            graded ? ledger_fill(link, ledger, only) : delivery_await_grades(link, "class", class);
        json_t *again = ok ? ledger_ask(link, class) : NULL;
        if (graded && json_equal(json_object_get(ledger, "tournaments"),
                                 json_object_get(again, "tournaments"))) {
            json_decref(again);
            return ledger;
        }
        json_decref(ledger);
        ledger = again;
    }
    return NULL;
}
