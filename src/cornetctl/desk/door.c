/* The refusals come first, then the routes. */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <sys/socket.h>

#include "base/worker.h"
#include "cornetctl/desk/private.h"

/* A body between a list's limit and this one is read, so that its refusal can be worded. */
enum { HEADERS_MAX = 32 << 10, BODY_MAX = 16 * MEGABYTE, IDLE_SECONDS = 300 };

/* More than a browser asks at once, and fewer than the admins that a server takes. */
enum { WORKERS = 8 };

#define SLIPS_PATH "/slips/"

static const struct call_route routes[] = {
    {"/api/line", call_line, ""},
    {"/api/import", lists_import,
     "class|preview|file|encoding|sheet|group|group-column|match|same|new"},
    {"/api/reissue", lists_reissue, "class|student"},
    {"/api/slips", lists_slips, ""},
    {"/api/gradebook", files_gradebook, "class|student"},
    {"/api/export", files_export, "class|tournament|format|title", "application/octet-stream"},
    {"/api/columns", files_targets, "file|encoding|sheet"},
    {"/api/fill", files_fill, "class|file|title|column|encoding|sheet|match|same",
     "application/octet-stream"},
    {"/api/backup", files_backup, "", "application/vnd.sqlite3"},
};

struct door {
    struct evhttp *http;
    struct worker *workers[WORKERS];
    struct tray *tray;
    const char *folder;
    enum lang lang;
    char key[TOKEN_SIZE];
    char *address, *hosts[2];
};

/* A request, from its arrival to its answer. evhttp keeps it that long, even if its peer leaves. */
struct visit {
    struct task task;
    struct door *door;
    struct evhttp_request *request;
    struct call call;
};

/* What follows `start` in `text`, or NULL. */
static const char *after(const char *start, const char *text)
{
    return text != NULL && strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static const char *visit_header(const struct visit *visit, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(visit->request), name);
}

/* Returns false. */
#define REJECT(visit, status, code, english, french)                                               \
    (answer_json((visit)->request, status,                                                         \
                 link_error(code, IN_LANG((visit)->call.link.lang, english, french))),             \
     false)

/* Another name may lead here too, and its site would then be the page's own origin. */
static bool visit_check_site(const struct visit *visit)
{
    char *const *hosts = visit->door->hosts;
    const char *host = visit_header(visit, "Host");
    const char *origin = visit_header(visit, "Origin");
    const char *site = after("http://", origin);

    if (host == NULL || (strcmp(host, hosts[0]) != 0 && strcasecmp(host, hosts[1]) != 0))
        return REJECT(visit, 403, "not_allowed",
                      "The desk answers only at the address that it printed. With ssh -L, use "
                      "the same port at both ends.",
                      "Le bureau ne répond qu'à l'adresse qu'il a affichée. Avec ssh -L, prenez "
                      "le même port des deux côtés.");
    if (origin != NULL && (site == NULL || strcasecmp(site, host) != 0))
        return REJECT(visit, 403, "not_allowed", "The desk answers no other site.",
                      "Le bureau ne répond à aucun autre site.");
    return true;
}

static bool visit_check_key(const struct visit *visit)
{
    const char *key = after("Bearer ", visit_header(visit, "Authorization"));

    if (key != NULL && token_is(visit->door->key, key))
        return true;
    answer_add_header(visit->request, "WWW-Authenticate", "Bearer");
    return REJECT(visit, 401, "bad_key",
                  "The key is missing or out of date. Open the address that cornetctl desk "
                  "printed.",
                  "La clé est absente ou périmée. Ouvrez l'adresse affichée par cornetctl desk.");
}

static void visit_get_slips(const struct visit *visit, const char *token)
{
    struct buf page = {0};

    if (tray_take(visit->door->tray, token, &page))
        answer_bytes(visit->request, 200, "text/html; charset=utf-8", page.data, page.length);
    else
        answer_text(visit->request, 404, "text/plain; charset=utf-8",
                    "Slips are shown once, within a minute. Go back to the desk.\n"
                    "Les fiches s'affichent une fois, dans la minute. Retournez au bureau.\n");
    buf_free(&page);
}

static void visit_get(const struct visit *visit, const char *path)
{
    const char *file = strcmp(path, "/") == 0 ? "desk/desk.html" : after("/assets/", path);
    const struct asset *asset = file != NULL ? asset_find(assets, "src/web/", file) : NULL;
    const char *token = after(SLIPS_PATH, path);
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(visit->request));

    if (asset != NULL)
        answer_asset(visit->request, asset, after("v=", query));
    else if (token != NULL)
        visit_get_slips(visit, token);
    else if (strcmp(path, LISTS_STYLESHEET) == 0)
        answer_text(visit->request, 200, "text/css; charset=utf-8", slips_style);
    else
        answer_text(visit->request, 404, "text/plain; charset=utf-8",
                    "There is no such page.\nCette page n'existe pas.\n");
}

static void visit_free(struct visit *visit)
{
    call_free(&visit->call);
    free(visit);
}

static void visit_run(void *context, struct task_list *batch)
{
    call_run(&CONTAINER_OF(STAILQ_FIRST(batch), struct visit, task)->call);
}

static void visit_done(void *context, struct task *task)
{
    struct visit *visit = CONTAINER_OF(task, struct visit, task);
    struct call *call = &visit->call;

    if (call->slips.length > 0)
        json_object_set_new(
            call->reply, "slips_url",
            json_sprintf(SLIPS_PATH "%s", tray_put(visit->door->tray, &call->slips)));
    answer_call(visit->request, call);
    visit_free(visit);
}

/* False once it has answered, true if a worker has the visit. */
static bool visit_post(struct visit *visit, const char *path)
{
    struct evbuffer *body = evhttp_request_get_input_buffer(visit->request);
    struct call *call = &visit->call;
    size_t length = evbuffer_get_length(body);

    for (size_t i = 0; i < COUNT_OF(routes); i++)
        if (strcmp(path, routes[i].path) == 0)
            call->route = &routes[i];
    if (call->route == NULL || evhttp_request_get_command(visit->request) != EVHTTP_REQ_POST)
        return REJECT(visit, 404, "not_found", "The desk takes a POST to one of its routes.",
                      "Le bureau attend un POST vers l'une de ses routes.");
    buf_grow(&call->body, length);
    evbuffer_remove(body, call->body.data, length);
    call->body.length = length;

    struct worker *idlest = visit->door->workers[0];
    for (int i = 1; i < WORKERS; i++)
        if (worker_load(visit->door->workers[i]) < worker_load(idlest))
            idlest = visit->door->workers[i];
    worker_submit(idlest, &visit->task);
    return true;
}

/* The same result. */
static bool visit_route(struct visit *visit)
{
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(visit->request);
    const char *path = evhttp_uri_get_path(uri) != NULL ? evhttp_uri_get_path(uri) : "";
    const char *query = evhttp_uri_get_query(uri) != NULL ? evhttp_uri_get_query(uri) : "";
    /* A NUL would silently cut a value short. */
    bool parsed =
        !strstr(query, "%00") && evhttp_parse_query_str(query, &visit->call.parameters) == 0;
    const char *lang = call_parameter(&visit->call, "lang");

    parsed &= lang == NULL || lang_parse(lang, &visit->call.link.lang);
    if (!visit_check_site(visit))
        return false;
    if (evhttp_request_get_command(visit->request) == EVHTTP_REQ_GET && !after("/api/", path)) {
        visit_get(visit, path);
        return false;
    }
    if (!visit_check_key(visit))
        return false;
    return parsed ? visit_post(visit, path)
                  : REJECT(visit, 400, "bad_argument", "The address's parameters cannot be read.",
                           "Les paramètres de l'adresse sont illisibles.");
}

static void door_on_request(struct evhttp_request *request, void *context)
{
    struct visit *visit = xmalloc(sizeof *visit);
    struct door *door = context;

    *visit = (struct visit){.door = door, request};
    call_init(&visit->call, door->folder, door->lang);
    if (!visit_route(visit))
        visit_free(visit);
}

/* evhttp's own limits miss an endless chunk-size line, and input while a request is held. */
static void door_on_input(struct evbuffer *input, const struct evbuffer_cb_info *change,
                          void *stream)
{
    static const struct linger reset = {.l_onoff = 1};
    int fd = bufferevent_getfd(stream);

    if (evbuffer_get_length(input) <= HEADERS_MAX + BODY_MAX)
        return;
    /* A socket that is shut never opens its window again, so only a reset frees the sender. */
    setsockopt(fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    shutdown(fd, SHUT_RDWR);
}

static struct bufferevent *door_on_arrival(struct event_base *loop, void *context)
{
    struct bufferevent *stream = xchecked(bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE));

    evbuffer_add_cb(bufferevent_get_input(stream), door_on_input, stream);
    return stream;
}

struct door *door_open(struct event_base *loop, struct evconnlistener *listener, int port,
                       const char *folder, enum lang lang)
{
    static const struct worker_hooks hooks = {visit_run, .batch_max = 1, .finish = visit_done};
    struct door *door = xmalloc(sizeof *door);

    *door = (struct door){xchecked(evhttp_new(loop)), {NULL}, tray_new(loop), folder, lang};
    for (int i = 0; i < WORKERS; i++)
        door->workers[i] = worker_start(loop, &hooks, NULL);
    token_make(door->key);
    door->hosts[0] = xasprintf("127.0.0.1:%d", port);
    door->hosts[1] = xasprintf("localhost:%d", port);
    door->address = xasprintf("http://%s/#%s", door->hosts[0], door->key);
    evhttp_set_allowed_methods(door->http, EVHTTP_REQ_GET | EVHTTP_REQ_POST | EVHTTP_REQ_OPTIONS);
    evhttp_set_max_headers_size(door->http, HEADERS_MAX);
    evhttp_set_max_body_size(door->http, BODY_MAX);
    evhttp_set_timeout(door->http, IDLE_SECONDS);
    evhttp_set_bevcb(door->http, door_on_arrival, NULL);
    evhttp_set_gencb(door->http, door_on_request, door);
    if (evhttp_bind_listener(door->http, listener) == NULL)
        abort();
    return door;
}

const char *door_address(const struct door *door)
{
    return door->address;
}

bool door_close(struct door *door)
{
    for (int i = 0; i < WORKERS; i++)
        if (worker_load(door->workers[i]) > 0)
            return false;
    for (int i = 0; i < WORKERS; i++)
        worker_stop(door->workers[i]);
    evhttp_free(door->http);
    tray_free(door->tray);
    free(door->address);
    free(door->hosts[0]);
    free(door->hosts[1]);
    free(door);
    return true;
}
