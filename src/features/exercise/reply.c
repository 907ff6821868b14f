/* Cases, verdicts and results, as text and as JSON. */
#include "features/exercise/private.h"

static void check_text(struct page *page, const struct exercise *exercise, struct check check)
{
    const char *date = DATE_TEXT(check.at);

    if (check.result == CHECK_PASSED)
        SAY(page, "Exercise %s: passed on %s.\n", "Exercice %s : réussi le %s.\n", exercise->name,
            date);
    else
        SAY(page, "Exercise %s: not passed yet, last tried on %s.\n",
            "Exercice %s : pas encore réussi, dernier essai le %s.\n", exercise->name, date);
}

static void check_json(struct buf *out, const struct exercise *exercise, struct check check)
{
    JSON_STRING(out, "exercise", exercise->name);
    if (check.result == CHECK_UNTRIED) {
        JSON_NULL(out, "passed");
        JSON_NULL(out, "checked_at");
    } else {
        JSON_BOOL(out, "passed", check.result == CHECK_PASSED);
        JSON_INT(out, "checked_at", check.at / SECOND);
    }
}

static void exercise_names(struct page *page)
{
    SAY(page, "The exercises are:", "Les exercices sont :");
    for (size_t i = 0; exercise_at(i) != NULL; i++)
        PUT(page, " %s%s", exercise_at(i)->name, exercise_at(i + 1) != NULL ? "," : ".");
}

void exercises_text(struct page *page, const struct reply_exercises *results)
{
    for (size_t i = 0; exercise_at(i) != NULL; i++) {
        struct check check = checks_get(results->server, results->player, exercise_at(i));
        if (check.result != CHECK_UNTRIED)
            check_text(page, exercise_at(i), check);
    }
}

void exercises_json(struct buf *out, const struct reply_exercises *results)
{
    JSON_ARRAY(out, "exercises");
    for (size_t i = 0; exercise_at(i) != NULL; i++) {
        buf_putc(out, '{');
        check_json(out, exercise_at(i),
                   checks_get(results->server, results->player, exercise_at(i)));
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void results_text(struct page *page, const void *facts)
{
    exercises_text(page, facts);
    exercise_names(page);
    SAY(page, "\nThe runner checks yours, with --check and --code.\n",
        "\nLe lanceur vérifie les vôtres, avec --check et --code.\n");
}

static void results_json(struct buf *out, const struct reader *reader, const void *facts)
{
    exercises_json(out, facts);
}

const struct reply_kind reply_exercises = {"exercises", results_text, results_json};

static void sitting_text(struct page *page, const void *facts)
{
    const struct reply_exercise *reply = facts;
    const struct sitting *sitting = reply->sitting;
    int count = reply->wrong ? 0 : sitting_batch(sitting);

    for (int i = 0; i < count; i++) {
        struct exercise_case posed = sitting_case(sitting, i);
        PUT(page, "  %s\n", posed.question);
    }
    if (reply->wrong) {
        struct exercise_case posed = sitting_case(sitting, 0);
        SAY(page, "Wrong: the answer to \"%s\" is %s.\n", "Faux : la réponse à « %s » est %s.\n",
            posed.question, posed.answer);
    }
    check_text(page, sitting->exercise, reply->check);
    if (count > 0)
        SAY(page, "Type \"answers\", then yours in order, with commas between them.\n",
            "Tapez « reponses », puis les vôtres dans l'ordre, séparées par des virgules.\n");
}

static void series_json(struct buf *out, const struct sitting *sitting, enum lang lang)
{
    const struct exercise_series *series = &sitting->exercise->series[sitting->series];

    JSON_STRING(out, "series", IN_LANG(lang, series->label, series->label_fr));
    JSON_INT(out, "done", sitting->done);
    JSON_INT(out, "total", series->count);
}

static void sitting_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_exercise *reply = facts;
    const struct sitting *sitting = reply->sitting;

    check_json(out, sitting->exercise, reply->check);
    JSON_BOOL(out, "optional", sitting_has_passed(sitting));
    if (sitting_batch(sitting) > 0)
        series_json(out, sitting, reader->prefs.lang);
    JSON_ARRAY(out, "cases");
    for (int i = 0; !reply->wrong && i < sitting_batch(sitting); i++) {
        struct exercise_case posed = sitting_case(sitting, i);
        writer_string(out, posed.question);
    }
    writer_close(out, ']');
    if (reply->wrong) {
        struct exercise_case posed = sitting_case(sitting, 0);
        JSON_OBJECT(out, "wrong");
        JSON_STRING(out, "case", posed.question);
        JSON_STRING(out, "right", posed.answer);
        writer_close(out, '}');
    } else {
        JSON_NULL(out, "wrong");
    }
}

const struct reply_kind reply_exercise = {"exercise", sitting_text, sitting_json};

PROBLEM(problem_unknown_exercise, "bad_argument")
{
    SAY(page, "There is no exercise called ", "Aucun exercice ne s'appelle ");
    page_quote(page, error->word);
    PUT(page, ". ");
    exercise_names(page);
}

PROBLEM(problem_no_sitting, "not_allowed")
{
    SAY(page, "No exercise is being checked on this connection.",
        "Aucun exercice n'est en cours de vérification sur cette connexion.");
}
