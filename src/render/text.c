/* Text mode: which screen shows a reply, and the prompt. */
#include "render/render.h"

#include "render/screens.h"

void screen_reply(struct page *page, const struct reply *reply)
{
    switch (reply->type) {
    case REPLY_PROMPT:
    case REPLY_CHUNK:
    case REPLY_GAMES:
        break;
    case REPLY_ERROR:
        screen_error(page, &reply->error);
        break;
    case REPLY_HELLO:
        screen_hello(page, &reply->hello);
        break;
    case REPLY_OK:
        screen_ok(page, &reply->ok);
        break;
    case REPLY_HELP:
        screen_help(page, &reply->help);
        break;
    case REPLY_RULES:
        screen_rules(page, &reply->rules);
        break;
    case REPLY_GAME:
        screen_game(page, &reply->game);
        break;
    case REPLY_CHECK:
        screen_check(page, &reply->check);
        break;
    case REPLY_HINT:
        screen_hint(page, &reply->hint);
        break;
    case REPLY_PAR:
        screen_par(page, &reply->par);
        break;
    case REPLY_REVIEW:
        screen_review(page, &reply->review);
        break;
    case REPLY_PLAYER:
        screen_player(page, &reply->player);
        break;
    case REPLY_TOP:
        screen_top(page, reply->top);
        break;
    case REPLY_WHO:
        screen_who(page, &reply->who);
        break;
    case REPLY_HISTORY:
        screen_history(page, &reply->history);
        break;
    case REPLY_PROFILE:
        screen_profile(page, reply->profile);
        break;
    case REPLY_STATS:
        screen_stats(page, reply->stats);
        break;
    case REPLY_CLASS:
        screen_class(page, &reply->class);
        break;
    case REPLY_CLASSES:
        screen_classes(page, &reply->classes);
        break;
    case REPLY_TOURNAMENT:
        screen_tournament(page, reply->tournament);
        break;
    case REPLY_TOURNAMENTS:
        screen_tournaments(page, &reply->tournaments);
        break;
    case REPLY_DEBRIEF:
        screen_debrief(page, &reply->debrief);
        break;
    case REPLY_EVENT:
        screen_event(page, &reply->event);
        break;
    case REPLY_BYE:
        screen_bye(page);
        break;
    }
}

void render_text(struct buf *out, const struct reader *reader, const struct reply *reply)
{
    struct page page = {.reader = reader, .lang = reader->prefs.lang, .color = reader->prefs.color};

    if (reply->type != REPLY_HELLO || !reply->hello.greeting)
        buf_puts(out, "\r\n");
    screen_reply(&page, reply);
    page_finish(&page, out, "\r\n");
}

void render_prompt(struct buf *out, const struct reader *reader)
{
    const struct match *match = reader->match;
    size_t typed = strlen(reader->digits);

    if (reader->admin) {
        buf_puts(out, "admin");
    } else if (match != NULL && typed > 0) {
        for (size_t i = 0; i < match->game.position.rules.pegs; i++)
            buf_printf(out, "%c ", i < typed ? reader->digits[i] : '_');
    }
    buf_puts(out, "> ");
}
