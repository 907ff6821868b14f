/* What every route needs: sound parameters, and a link. */
#include "cornetctl/desk/private.h"

void call_init(struct call *call, const char *folder, enum lang lang)
{
    *call = (struct call){.link = {folder, lang, .json = true, .refusal = &call->refusal}};
    TAILQ_INIT(&call->parameters);
}

void call_free(struct call *call)
{
    evhttp_clear_headers(&call->parameters);
    buf_free(&call->body);
    json_decref(call->refusal);
    json_decref(call->reply);
    parcel_free(&call->file);
    buf_free(&call->notes);
    buf_free(&call->slips);
}

const char *call_parameter(const struct call *call, const char *name)
{
    const char *value = evhttp_find_header(&call->parameters, name);

    return value != NULL && *value != '\0' ? value : NULL;
}

const char *call_require(struct call *call, const char *name)
{
    const char *value = call_parameter(call, name);

    if (value == NULL)
        link_refuse(&call->link, "bad_argument",
                    IN_LANG(call->link.lang, "%s= needs a value.", "%s= attend une valeur."), name);
    return value;
}

const char *call_file_name(const struct call *call)
{
    const char *name = call_parameter(call, "file");

    return name != NULL ? name : IN_LANG(call->link.lang, "Your list", "Votre liste");
}

bool call_reply(struct call *call, json_t *reply)
{
    if (reply == NULL || link_reply_is(reply, "error"))
        return link_show(&call->link, reply);
    call->reply = reply;
    return true;
}

/* A value is held to a command's rules, and cleaned as a typed word is. */
static bool call_check_parameter(const struct call *call, struct evkeyval *given,
                                 struct fault *fault)
{
    if (!line_is_sound(given->key, strlen(given->key), fault) ||
        !line_is_sound(given->value, strlen(given->value), fault))
        return false;
    if (strcmp(given->key, "lang") != 0 && !text_among(given->key, call->route->parameters))
        return FAULT(fault, 0, "%s takes no %s=.", "%s n'accepte pas %s=.", call->route->path,
                     given->key);
    if (evhttp_find_header(&call->parameters, given->key) != given->value)
        return FAULT(fault, 0, "%s= is given twice.", "%s= figure deux fois.", given->key);
    return text_clean(given->value);
}

static bool call_check(struct call *call, struct fault *fault)
{
    struct evkeyval *given;

    TAILQ_FOREACH (given, &call->parameters, next)
        if (!call_check_parameter(call, given, fault))
            return false;
    return input_fits(call->body.length, ROSTER_MEGABYTES_MAX, fault);
}

void call_run(struct call *call)
{
    struct fault fault = {call->link.lang};

    if (!call_check(call, &fault))
        link_refuse(&call->link, "bad_argument", "%s", buf_string(&fault.message));
    else if (link_open(&call->link))
        call->route->run(call);
    link_close(&call->link);
    buf_free(&fault.message);
}

/* No JSON would ever answer a blank line, or `mode text`. */
static bool call_check_answerable(const char *line, struct fault *fault)
{
    char *copy = xstrdup(line);
    struct words words;
    bool split = text_clean(copy) && words_split(copy, &words) == WORDS_OK;
    bool ok = true;

    if (split && words.count + words.option_count == 0)
        ok = FAULT(fault, 0, "the command is empty", "la commande est vide");
    else if (split && words.count > 0 && line_word_is(words.word[0], "mode"))
        ok = FAULT(fault, 0, "the desk speaks JSON only", "le bureau ne parle que JSON");
    free(copy);
    return ok;
}

bool call_line(struct call *call)
{
    struct fault fault = {call->link.lang};
    const char *line = buf_string(&call->body);
    bool ok = line_is_sound(line, call->body.length, &fault) && call_check_answerable(line, &fault)
                  ? call_reply(call, link_request(&call->link, line))
                  : link_refuse(&call->link, "bad_argument", "%s", buf_string(&fault.message));

    buf_free(&fault.message);
    return ok;
}
