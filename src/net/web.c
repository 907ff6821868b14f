/* A route is a row. */
#include "base/qr.h"
#include "features/admin/admin.h"
#include "features/table/table.h"
#include "features/tournament/tournament.h"
#include "net/net.h"
#include "render/assets.h"

enum { QR_TEXT_MAX = 200, BOT_TOURNAMENTS_MAX = 20, DISK_ROOM_MIN = 256 << 10 };

struct route {
    const char *path; /* one that ends in '*' takes whatever follows as its `rest` */
    void (*serve)(struct web *web, struct exchange *exchange, const struct route *route,
                  const char *rest);
    const char *file; /* or the folder of `rest` */
    void (*post)(struct sessions *sessions, struct exchange *exchange);
};

static void web_say(struct exchange *exchange, int status, const char *text)
{
    exchange_answer(exchange, status, "text/plain; charset=utf-8", text, strlen(text));
}

static void web_not_found(struct web *web, struct exchange *exchange, const struct problem *problem)
{
    struct reply reply = REPLY_OF(error, problem);

    if (strncmp(exchange_path(exchange), "/api/", strlen("/api/")) == 0) {
        exchange_reply(exchange, 404, web->server->config.lang, reply);
        return;
    }
    /* For a person, whose language is not known. */
    struct buf text = {0};
    reply_as_text(&text, &(struct reader){.prefs.lang = LANG_EN}, reply);
    reply_as_text(&text, &(struct reader){.prefs.lang = LANG_FR}, reply);
    web_say(exchange, 404, buf_string(&text));
    buf_free(&text);
}

static void serve_file(struct web *web, struct exchange *exchange, const struct route *route,
                       const char *rest)
{
    const struct asset *asset = asset_find(assets, route->file, rest);
    bool gzip = asset_accepts_gzip(exchange_header(exchange, "Accept-Encoding"));

    if (asset == NULL) {
        web_not_found(web, exchange, &problem_no_such_page);
        return;
    }
    struct asset_body body = gzip ? asset->gzip : asset->plain;
    exchange_add_header(exchange, "Vary", "Accept-Encoding");
    if (gzip)
        exchange_add_header(exchange, "Content-Encoding", "gzip");
    exchange_answer(exchange, 200, asset_type(asset), body.bytes, body.length);
}

/* A browser would otherwise show the file, or save it with ".txt" added. */
static void serve_download(struct web *web, struct exchange *exchange, const struct route *route,
                           const char *name)
{
    struct buf header = {0};

    if (asset_find(assets, route->file, name) != NULL) {
        buf_printf(&header, "attachment; filename=\"%s\"", name);
        exchange_add_header(exchange, "Content-Disposition", buf_string(&header));
    }
    serve_file(web, exchange, route, name);
    buf_free(&header);
}

static void serve_projector(struct web *web, struct exchange *exchange, const struct route *route,
                            const char *id)
{
    if (tournaments_find(web->server, id) != NULL)
        serve_file(web, exchange, route, "");
    else
        web_not_found(web, exchange, &problem_no_such_tournament);
}

/* A tournament as the room sees it. */
struct reply_projection {
    struct reply_tournament tournament;
    const char *said;
};

static void projection_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_projection *projection = facts;

    reply_tournament.json(out, reader, &projection->tournament);
    JSON_STRING(out, "said", projection->said);
}

static void serve_tournament(struct web *web, struct exchange *exchange, const struct route *route,
                             const char *id)
{
    static const struct reply_kind projection = {"tournament", .json = projection_json};
    const struct tournament *tournament = tournaments_find(web->server, id);
    struct reply_projection reply = {.said = announcement_recent(web->server)};

    if (tournament == NULL) {
        web_not_found(web, exchange, &problem_no_such_tournament);
        return;
    }
    standings_make(&reply.tournament, tournament, NULL, false);
    exchange_reply(exchange, 200, LANG_EN, (struct reply){&projection, &reply});
    standings_release(&reply.tournament);
}

/* The newest tournaments that a program can enter. */
static void serve_bot_tournaments(struct web *web, struct exchange *exchange,
                                  const struct route *route, const char *rest)
{
    const struct tournament *rows[BOT_TOURNAMENTS_MAX];
    struct reply_tournaments list = {.rows = rows};
    const struct tournament *tournament;

    TAILQ_FOREACH (tournament, &tournaments_of(web->server)->current, in_current) {
        const struct tournament_record *record = &tournament->record;
        if (record->bots && !record->locked && list.count < BOT_TOURNAMENTS_MAX)
            rows[list.count++] = tournament;
    }
    exchange_reply(exchange, 200, LANG_EN, (struct reply){&reply_tournaments, &list});
}

static void serve_tables(struct web *web, struct exchange *exchange, const struct route *route,
                         const char *rest)
{
    exchange_reply(exchange, 200, LANG_EN, REPLY_OF(tables, tables_of(web->server)));
}

static void serve_table(struct web *web, struct exchange *exchange, const struct route *route,
                        const char *id)
{
    const struct table *table = tables_find(web->server, id);
    struct view view;

    if (table == NULL) {
        web_not_found(web, exchange, &problem_no_such_table);
        return;
    }
    view_open(&view, table);
    exchange_reply(exchange, 200, LANG_EN, REPLY_OF(table, &view));
    view_close(&view);
}

/* Reads a parameter that is `usual`, as it is by default, or `other`. */
static bool web_choice(struct exchange *exchange, const char *name, const char *usual,
                       const char *other, bool *chosen)
{
    const char *value = exchange_parameter(exchange, name);

    *chosen = value != NULL && strcmp(value, other) == 0;
    return *chosen || value == NULL || strcmp(value, usual) == 0;
}

static bool web_measure(const char *word, struct reply_top *top)
{
    top->by = measure_main(top->rules);
    if (word == NULL)
        return true;
    for (top->by = 0; top->by < MEASURES; top->by++)
        if (strcmp(word, measure_name(top->by)) == 0)
            return measure_exists(top->rules, top->by);
    return false;
}

static void serve_top(struct web *web, struct exchange *exchange, const struct route *route,
                      const char *rest)
{
    const char *rules = exchange_parameter(exchange, "rules");
    struct reply_top top = {.rules = rules_at(0)};

    if ((rules != NULL && !rules_parse(rules, &top.rules)) ||
        !web_measure(exchange_parameter(exchange, "by"), &top) ||
        !web_choice(exchange, "kind", "people", "bots", &top.bots)) {
        web_not_found(web, exchange, &problem_no_such_page);
        return;
    }
    boards_top(boards_of(web->server), NULL, &top);
    exchange_reply(exchange, 200, LANG_EN, (struct reply){&reply_top, &top});
}

static void serve_rules(struct web *web, struct exchange *exchange, const struct route *route,
                        const char *rest)
{
    exchange_reply(exchange, 200, LANG_EN, REPLY_OF(rules, .detail = false));
}

static void address_json(struct buf *out, const struct reader *reader, const void *url)
{
    JSON_STRING(out, "web", (const char *)url);
}

static void serve_address(struct web *web, struct exchange *exchange, const struct route *route,
                          const char *rest)
{
    static const struct reply_kind address = {"address", .json = address_json};

    exchange_reply(exchange, 200, LANG_EN, (struct reply){&address, web->server->venue.web});
}

static void serve_qr(struct web *web, struct exchange *exchange, const struct route *route,
                     const char *rest)
{
    const char *text = exchange_parameter(exchange, "text");
    struct buf svg = {0};

    if (text != NULL && strlen(text) <= QR_TEXT_MAX && qr_svg(&svg, text))
        exchange_answer(exchange, 200, "image/svg+xml", svg.data, svg.length);
    else
        web_not_found(web, exchange, &problem_no_such_page);
    buf_free(&svg);
}

static void serve_metrics(struct web *web, struct exchange *exchange, const struct route *route,
                          const char *rest)
{
    struct reply_stats stats = stats_report(web->server);
    struct buf text = {0};

    metrics_write(&text, &stats);
    exchange_answer(exchange, 200, "text/plain; version=0.0.4; charset=utf-8", text.data,
                    text.length);
    buf_free(&text);
}

/* A disk can be full before any write has failed, so one is tried. */
struct checkup {
    struct job job;
    struct web *web;
    struct exchange *exchange; /* NULL once its peer has left */
};

static void web_say_health(struct web *web, struct exchange *exchange)
{
    int64_t room = server_disk_room(web->server);
    bool well = web->server->storing && (room < 0 || room >= DISK_ROOM_MIN);

    web_say(exchange, well ? 200 : 503,
            well                   ? "ok\n"
            : web->server->storing ? "the disk is full\n"
                                   : "the disk refuses writes\n");
}

static bool checkup_write(struct store *store, struct job *job)
{
    return store_touch(store);
}

static void checkup_release(struct server *server, struct job *job)
{
    const struct checkup *checkup = (struct checkup *)job;

    checkup->web->checking = false;
    if (checkup->exchange != NULL)
        web_say_health(checkup->web, checkup->exchange);
}

static void serve_health(struct web *web, struct exchange *exchange, const struct route *route,
                         const char *rest)
{
    static const struct job_type type = {.write = checkup_write, .release = checkup_release};

    if (web->checking || web->server->stopping) {
        web_say_health(web, exchange);
        return;
    }
    struct checkup *checkup = job_new(&type, sizeof *checkup);
    checkup->web = web;
    web->checking = true;
    exchange_hold(exchange, &checkup->exchange);
    job_submit(web->server, NULL, &checkup->job);
}

static const struct route routes[] = {
    {"/api/line", .post = sessions_run_line},
    {"/api/lines", .post = sessions_run_lines},
    {"/api/events", .post = sessions_poll},
    {"/api/session", .post = sessions_open},
    {"/api/top", serve_top},
    {"/api/rules", serve_rules},
    {"/api/address", serve_address},
    {"/api/bots", serve_bot_tournaments},
    {"/api/tournaments/*", serve_tournament},
    {"/api/tables", serve_tables},
    {"/api/tables/*", serve_table},
    {"/", serve_file, "src/web/play/play.html"},
    {"/board", serve_file, "src/web/board/board.html"},
    {"/bots", serve_file, "src/web/bots/bots.html"},
    {"/bots/bots.md", serve_file, "doc/bots.md"},
    {"/bots/robots.md", serve_file, "doc/robots.md"},
    {"/bots/bots.html", serve_file, "doc/bots.html"},
    {"/bots/robots.html", serve_file, "doc/robots.html"},
    {"/bots/protocol.html", serve_file, "doc/protocol.html"},
    {"/bots/*", serve_download, "contrib/bots/"},
    {"/t/*", serve_projector, "src/web/projector/projector.html"},
    {"/assets/*", serve_file, "src/web/"},
    {"/favicon.ico", serve_file, "src/web/common/icon.svg"},
    {"/qr.svg", serve_qr},
    {"/metrics", serve_metrics},
    {"/healthz", serve_health},
};

static const char *web_cache_control(struct exchange *exchange, const char *path)
{
    if (strncmp(path, "/assets/", strlen("/assets/")) != 0)
        return asset_cache_control(NULL, NULL);
    return asset_cache_control(asset_find(assets, "src/web/", path + strlen("/assets/")),
                               exchange_parameter(exchange, "v"));
}

static void web_route(void *context, struct exchange *exchange)
{
    struct web *web = context;
    const char *path = exchange_path(exchange);

    /* Nobody caches the answer to a POST. */
    if (!exchange_is_post(exchange))
        exchange_add_header(exchange, "Cache-Control", web_cache_control(exchange, path));
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++) {
        size_t length = strcspn(route->path, "*");
        if (strncmp(path, route->path, length) != 0 ||
            (route->path[length] == '\0' && path[length] != '\0'))
            continue;
        if (exchange_is_post(exchange) != (route->post != NULL)) {
            exchange_add_header(exchange, "Allow", route->post != NULL ? "POST" : "GET, HEAD");
            web_say(exchange, 405, "method not allowed\n");
        } else if (route->post != NULL) {
            route->post(&web->sessions, exchange);
        } else {
            route->serve(web, exchange, route, path + length);
        }
        return;
    }
    web_not_found(web, exchange, &problem_no_such_page);
}

void web_start(struct web *web, struct server *server, int fd)
{
    web->server = server;
    web->http = http_start(server, fd, web_route, web);
    sessions_start(&web->sessions, server);
}

void web_close(struct web *web)
{
    http_close(web->http);
    sessions_close(&web->sessions);
}
