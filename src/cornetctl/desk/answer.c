/* Statuses, headers and bodies. */
#include <event2/buffer.h>
#include <fcntl.h>

#include "cornetctl/desk/private.h"

/* Three times this, once encoded, is still a header that browsers and libraries take. */
enum { WARNINGS_MAX_BYTES = 20 * 1000 };

void answer_add_header(struct evhttp_request *request, const char *name, const char *value)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

static void answer_send(struct evhttp_request *request, int status, const char *type,
                        const void *bytes, size_t length)
{
    answer_add_header(request, "Content-Type", type);
    for (const struct web_header *header = web_headers; header->name != NULL; header++)
        answer_add_header(request, header->name, header->value);
    if (evbuffer_add(evhttp_request_get_output_buffer(request), bytes, length) != 0)
        abort(); /* as any allocation does */
    evhttp_send_reply(request, status, NULL, NULL);
}

void answer_bytes(struct evhttp_request *request, int status, const char *type, const void *bytes,
                  size_t length)
{
    answer_add_header(request, "Cache-Control", asset_cache_control(NULL, NULL));
    answer_send(request, status, type, bytes, length);
}

void answer_asset(struct evhttp_request *request, const struct asset *asset, const char *version)
{
    struct evkeyvalq *asked = evhttp_request_get_input_headers(request);
    bool gzip = asset_accepts_gzip(evhttp_find_header(asked, "Accept-Encoding"));
    struct asset_body body = gzip ? asset->gzip : asset->plain;

    answer_add_header(request, "Cache-Control", asset_cache_control(asset, version));
    answer_add_header(request, "Vary", "Accept-Encoding");
    if (gzip)
        answer_add_header(request, "Content-Encoding", "gzip");
    answer_send(request, 200, asset_type(asset), body.bytes, body.length);
}

void answer_text(struct evhttp_request *request, int status, const char *type, const char *text)
{
    answer_bytes(request, status, type, text, strlen(text));
}

/* Fifteen digits give back any number as the server wrote it. */
void answer_json(struct evhttp_request *request, int status, json_t *json)
{
    char *text = xchecked(json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15)));

    answer_text(request, status, "application/json", text);
    free(text);
    json_decref(json);
}

/* Keeps the lines that fit, and counts the others. */
static void answer_shorten(struct buf *notes, enum lang lang)
{
    size_t kept = 0, dropped = 0;

    for (size_t i = 0; i < notes->length; i++) {
        if (notes->data[i] == '\n' && i < WARNINGS_MAX_BYTES)
            kept = i + 1;
        else if (notes->data[i] == '\n')
            dropped++;
    }
    if (dropped == 0)
        return;
    notes->length = kept;
    buf_printf(
        notes,
        IN_LANG(lang, "Other warnings, which cornetctl class export lists: %zu.\n",
                "Autres avertissements, dont cornetctl class export donne la liste : %zu.\n"),
        dropped);
}

/* The kernel sends it from the file, through a descriptor that outlasts the call. */
static bool answer_add_spool(struct evhttp_request *request, FILE *spool)
{
    struct evbuffer *body = evhttp_request_get_output_buffer(request);
    int fd = fcntl(fileno(spool), F_DUPFD_CLOEXEC, 0);

    evbuffer_set_flags(body, EVBUFFER_FLAG_DRAINS_TO_FD);
    return fd >= 0 && evbuffer_add_file(body, fd, 0, -1) == 0;
}

static void answer_file(struct evhttp_request *request, struct call *call)
{
    if (call->file.spool != NULL && !answer_add_spool(request, call->file.spool)) {
        evhttp_send_error(request, HTTP_INTERNAL, NULL);
        return;
    }
    answer_shorten(&call->notes, call->link.lang);
    char *warnings = xchecked(evhttp_encode_uri(buf_string(&call->notes)));
    const char *bytes = buf_string(&call->file.tail);

    answer_add_header(request, "X-Cornet-Warnings", warnings);
    free(warnings);
    answer_bytes(request, 200, call->route->type, bytes, call->file.tail.length);
}

void answer_call(struct evhttp_request *request, struct call *call)
{
    bool file = call->route->type != NULL;

    if (strcmp(link_field(call->refusal, "code"), LINK_GONE) == 0)
        answer_json(request, 503, json_incref(call->refusal));
    else if (call->refusal != NULL)
        answer_json(request, file ? 422 : 200, json_incref(call->refusal));
    else if (file)
        answer_file(request, call);
    else
        answer_json(request, 200, json_incref(call->reply));
}
