/* A ring of slots, each with its timer. */
#include <sodium.h>

#include "cornetctl/desk/private.h"

enum { PAGE_SECONDS = 60 };

struct tray {
    struct slot {
        char token[TOKEN_SIZE];
        struct buf page; /* empty in a free slot */
        struct event *timer;
    } slots[TRAY_PAGES_MAX];
    size_t next;
};

void token_make(char token[TOKEN_SIZE])
{
    uint8_t bytes[TOKEN_BYTES];

    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token, TOKEN_SIZE, bytes, sizeof bytes);
}

bool token_is(const char token[TOKEN_SIZE], const char *given)
{
    return strlen(given) == TOKEN_SIZE - 1 && sodium_memcmp(token, given, TOKEN_SIZE) == 0;
}

static void tray_on_timer(evutil_socket_t fd, short what, void *page)
{
    buf_free(page);
}

struct tray *tray_new(struct event_base *loop)
{
    struct tray *tray = xcalloc(1, sizeof *tray);

    for (size_t i = 0; i < TRAY_PAGES_MAX; i++)
        tray->slots[i].timer = xchecked(evtimer_new(loop, tray_on_timer, &tray->slots[i].page));
    return tray;
}

void tray_free(struct tray *tray)
{
    for (size_t i = 0; i < TRAY_PAGES_MAX; i++) {
        event_free(tray->slots[i].timer);
        buf_free(&tray->slots[i].page);
    }
    free(tray);
}

const char *tray_put(struct tray *tray, struct buf *page)
{
    struct slot *slot = &tray->slots[tray->next++ % TRAY_PAGES_MAX];

    buf_free(&slot->page);
    slot->page = *page;
    *page = (struct buf){0};
    token_make(slot->token);
    evtimer_add(slot->timer, &(struct timeval){PAGE_SECONDS});
    return slot->token;
}

bool tray_take(struct tray *tray, const char *token, struct buf *page)
{
    for (size_t i = 0; i < TRAY_PAGES_MAX; i++) {
        struct slot *slot = &tray->slots[i];
        if (slot->page.length > 0 && token_is(slot->token, token)) {
            *page = slot->page;
            slot->page = (struct buf){0};
            return true;
        }
    }
    return false;
}
