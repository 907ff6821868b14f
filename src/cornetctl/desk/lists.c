/* `class import` and `reissue`, with bytes where the commands have files. */
#include "cornetctl/desk/private.h"

static void lists_add_slips(struct call *call, const json_t *codes)
{
    struct buf page = {0};

    if (slips_render(&page, codes, call->link.lang) > 0) {
        json_object_set_new(call->reply, "slips", json_string(buf_string(&page)));
        slips_copy_linked(&call->slips, buf_string(&page), LISTS_STYLESHEET, call->link.lang);
    }
    buf_free(&page);
}

static bool lists_read_options(const struct call *call, struct import *import, struct fault *fault)
{
    const char *preview = call_parameter(call, "preview");
    const struct evkeyval *given;

    if (preview != NULL && !text_among(preview, "yes|no"))
        return FAULT(fault, 0, "preview= takes yes or no.", "preview= attend yes ou no.");
    import->preview = preview != NULL && strcmp(preview, "yes") == 0;
    TAILQ_FOREACH (given, &call->parameters, next)
        if (*given->value != '\0' && !text_among(given->key, "lang|class|file|preview") &&
            !import_take_option(import, &(struct option_word){given->key, given->value}, fault))
            return false;
    return true;
}

bool lists_import(struct call *call)
{
    struct import import = {call_require(call, "class"), call_file_name(call)};
    struct fault fault = {call->link.lang};

    if (import.class == NULL)
        return false;
    bool ok =
        lists_read_options(call, &import, &fault) && import_parse(&import, &call->body, &fault)
            ? call_reply(call, import_send(&call->link, &import))
            : import_refuse(&call->link, &import, &fault);
    json_object_set_new(ok ? call->reply : call->refusal, "summary",
                        json_string(buf_string(&import.roster.summary)));
    if (ok && !import.preview)
        lists_add_slips(call, call->reply);
    import_free(&import);
    buf_free(&fault.message);
    return ok;
}

bool lists_reissue(struct call *call)
{
    const char *class = call_parameter(call, "class");
    const char *student = call_parameter(call, "student");

    if ((class == NULL) == (student == NULL))
        return link_refuse(&call->link, "bad_argument",
                           IN_LANG(call->link.lang, "Give either class= or student=.",
                                   "Indiquez soit class=, soit student=."));
    if (!call_reply(call, class != NULL ? link_ask(&call->link, "class reissue", class, NULL)
                                        : link_ask(&call->link, "reissue", student, NULL)))
        return false;
    lists_add_slips(call, call->reply);
    return true;
}

bool lists_slips(struct call *call)
{
    json_t *reply = json_loadb(buf_string(&call->body), call->body.length, 0, NULL);

    call->reply = xchecked(json_pack("{ss}", "type", "slips"));
    lists_add_slips(call, reply);
    json_decref(reply);
    if (call->slips.length == 0)
        return link_refuse(&call->link, "bad_argument",
                           IN_LANG(call->link.lang, "There is no code to print.",
                                   "Il n'y a aucun code à imprimer."));
    return true;
}
