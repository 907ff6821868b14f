/* The error reply. */
#include "render/render.h"

static void error_text(struct page *page, const void *facts)
{
    const struct reply_error *error = facts;

    page_style(page, BAD);
    error->problem->explain(page, error);
    page_style(page, PLAIN);
    PUT(page, "\n");
}

static void error_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_error *error = facts;

    JSON_STRING(out, "code", error->problem->code);
}

const struct reply_kind reply_error = {"error", error_text, error_json, .sentence = true};

PROBLEM(problem_usage, "bad_argument")
{
    const struct usage *usage = error->usage;

    if (usage->weight == PRIVATE) {
        SAY(page, "This cornetctl does not match the server's version.",
            "Ce cornetctl ne correspond pas à la version du serveur.");
        return;
    }
    SAY(page, "Type: %s\n(%s)", "Tapez : %s\n(%s)", USAGE(usage, line, page->lang),
        USAGE(usage, summary, page->lang));
    if (usage->more != NULL)
        PUT(page, "\n%s", USAGE(usage, more, page->lang));
}

void problem_suggest(struct page *page, const struct reply_error *error)
{
    if (error->hint != NULL)
        SAY(page, " Did you mean \"%s\"?", " Vouliez-vous dire « %s » ?", error->hint);
}
