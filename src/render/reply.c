/* JSON mode: the envelope, and the replies that are only a few fields. */
#include "render/json.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "render/render.h"
#include "render/screens.h"

/* What text mode would say, on one line and without color; then the same, less its advice. */
static void json_sentence(struct buf *out, const struct reader *reader, const struct reply *reply)
{
    struct page page = {.reader = reader, .lang = reader->prefs.lang};

    screen_reply(&page, reply);
    page.text.length--;
    for (char *at = buf_string(&page.text); (at = strchr(at, '\n')) != NULL;)
        *at = ' ';
    JSON_STRING(out, "message", page.text.data);
    if (page.advice > 0) {
        page.text.data[page.advice - (page.text.data[page.advice - 1] == ' ')] = '\0';
        JSON_STRING(out, "brief", page.text.data);
    }
    buf_free(&page.text);
}

/* The whole screen, for a client that shows it as it is. */
static void json_screen(struct buf *out, const struct reader *reader, const struct reply *reply,
                        bool color)
{
    struct page page = {.reader = reader, .lang = reader->prefs.lang, .color = color};
    struct buf text = {0};

    screen_reply(&page, reply);
    page_finish(&page, &text, "\n");
    JSON_STRING(out, "text", buf_string(&text));
    buf_free(&text);
}

static void json_error(struct buf *out, const struct reply_error *error)
{
    static const char *const codes[] = {
#define PROBLEM_CODE(name, code) [PROBLEM_##name] = (code),
        PROBLEMS(PROBLEM_CODE)
#undef PROBLEM_CODE
    };

    JSON_TYPE(out, "error");
    JSON_STRING(out, "code", codes[error->problem]);
}

static void json_event(struct buf *out, const struct reply_event *event)
{
    static const char *const names[] = {
        [EVENT_SAID] = "notice",           [EVENT_LEADER] = "notice", [EVENT_REPLACED] = "replaced",
        [EVENT_TOURNAMENT] = "tournament", [EVENT_KICKED] = "kicked", [EVENT_BANNED] = "kicked",
        [EVENT_RECODED] = "kicked",        [EVENT_IDLE] = "idle",     [EVENT_SHUTDOWN] = "shutdown",
    };

    JSON_TYPE(out, "event");
    JSON_STRING(out, "event", names[event->kind]);
    if (event->kind == EVENT_TOURNAMENT)
        json_round(out, &event->round);
}

static void json_help(struct buf *out, const struct reply_help *help, enum lang lang)
{
    JSON_TYPE(out, "help");
    JSON_ARRAY(out, "commands");
    for (int i = 0; i < help->count; i++) {
        struct help_text text = help_describe(help->commands[i], lang);
        buf_putc(out, '{');
        JSON_STRING(out, "name", help->commands[i]->english);
        JSON_STRING(out, "french", help->commands[i]->french);
        JSON_STRING(out, "usage", text.usage);
        JSON_STRING(out, "summary", text.summary);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_player(struct buf *out, const struct reply_player *player,
                        const struct round *round)
{
    JSON_TYPE(out, "player");
    JSON_STRING(out, "name", WHO(LANG_EN, player->who));
    if (player->code != NULL)
        JSON_STRING(out, "code", player->code);
    JSON_BOOL(out, "playing", player->match != NULL);
    if (round->tournament != NULL)
        JSON_STRING(out, "tournament", round->tournament->id);
    if (player->removed_from != NULL)
        JSON_STRING(out, "removed_from", player->removed_from);
    if (player->arrival == PLAYER_ELSEWHERE)
        JSON_BOOL(out, "elsewhere", true);
}

static void json_chunk(struct buf *out, const struct reply_chunk *chunk)
{
    size_t size = sodium_base64_encoded_len(chunk->length, sodium_base64_VARIANT_ORIGINAL);
    char *base64 = xmalloc(size);

    JSON_TYPE(out, "chunk");
    JSON_STRING(out, "data",
                sodium_bin2base64(base64, size, chunk->bytes, chunk->length,
                                  sodium_base64_VARIANT_ORIGINAL));
    JSON_BOOL(out, "last", chunk->last);
    free(base64);
}

static void json_bye(struct buf *out, const struct match *unfinished)
{
    JSON_TYPE(out, "bye");
    if (unfinished != NULL)
        JSON_INT(out, "score", unfinished->game.position.score);
    else
        JSON_NULL(out, "score");
}

static void json_fields(struct buf *out, const struct reader *reader, const struct reply *reply)
{
    switch (reply->type) {
    case REPLY_PROMPT:
        break;
    case REPLY_ERROR:
        json_error(out, &reply->error);
        json_sentence(out, reader, reply);
        break;
    case REPLY_HELLO:
        JSON_TYPE(out, "hello");
        JSON_INT(out, "protocol", PROTOCOL_VERSION);
        JSON_STRING(out, "version", PACKAGE_VERSION);
        break;
    case REPLY_OK:
        JSON_TYPE(out, "ok");
        break;
    case REPLY_HELP:
        json_help(out, &reply->help, reader->prefs.lang);
        break;
    case REPLY_RULES:
        json_rules(out, &reply->rules, reader->prefs.lang);
        if (reply->rules.detail && reader->mode == MODE_JSON)
            json_screen(out, reader, reply, false);
        break;
    case REPLY_GAME:
        json_game(out, &reply->game, &reader->round);
        break;
    case REPLY_CHECK:
        json_check(out, &reply->check);
        break;
    case REPLY_HINT:
        json_hint(out, &reply->hint);
        break;
    case REPLY_PAR:
        json_par(out, &reply->par);
        break;
    case REPLY_REVIEW:
        json_review(out, &reply->review);
        break;
    case REPLY_PLAYER:
        json_player(out, &reply->player, &reader->round);
        break;
    case REPLY_TOP:
        json_top(out, reply->top);
        break;
    case REPLY_WHO:
        json_who(out, &reply->who, reader->admin);
        break;
    case REPLY_HISTORY:
        json_history(out, &reply->history);
        break;
    case REPLY_PROFILE:
        json_profile(out, reply->profile);
        break;
    case REPLY_STATS:
        json_stats(out, reply->stats);
        break;
    case REPLY_CLASS:
        json_class(out, &reply->class);
        break;
    case REPLY_CLASSES:
        json_classes(out, &reply->classes);
        break;
    case REPLY_TOURNAMENT:
        json_tournament(out, reply->tournament, reader->admin);
        break;
    case REPLY_TOURNAMENTS:
        json_tournaments(out, &reply->tournaments);
        break;
    case REPLY_DEBRIEF:
        json_debrief(out, &reply->debrief, reader->prefs.lang);
        break;
    case REPLY_GAMES:
        json_games(out, &reply->games);
        break;
    case REPLY_CHUNK:
        json_chunk(out, &reply->chunk);
        break;
    case REPLY_EVENT:
        json_event(out, &reply->event);
        if (reply->event.kind == EVENT_SAID)
            JSON_STRING(out, "message", reply->event.text);
        else
            json_sentence(out, reader, reply);
        break;
    case REPLY_BYE:
        json_bye(out, reader->match);
        break;
    }
}

void render_json(struct buf *out, const struct reader *reader, const struct reply *reply)
{
    if (reply->type == REPLY_PROMPT)
        return;
    buf_putc(out, '{');
    json_fields(out, reader, reply);
    if (reader->mode == MODE_CONSOLE)
        json_screen(out, reader, reply, reader->prefs.color);
    writer_close(out, '}');
    out->data[out->length - 1] = '\n';
}
