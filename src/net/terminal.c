/* Telnet's negotiation (RFC 857, 858, 1073 and 1091), and the way in and out of the live screen. */
#include "net/private.h"

/* How long a client that has agreed to tell its size, or was asked for its type, may take. */
#define ANSWER_TIME (SECOND / 2)

struct terminal {
    struct client *client;
    struct decoder *decoder;
    struct buf *out;
    const struct wire *wire;
    struct screen *screen; /* also while the first line's answer may yet be wanted there */
    struct event *timer;
    int columns, rows;
    int64_t answer_by; /* steady clock; 0 if nothing is awaited */
    bool probed, sized, asked_type, dumb;
    bool live, ran; /* it shows the screen; a line has been run */
    enum { FRESH, LINE_CHANGED, ALL_CHANGED } staleness;
    int echoed; /* over ssh in line mode: the columns of the line, as it was last shown */
};

static void terminal_on_timer(evutil_socket_t fd, short what, void *context)
{
    struct terminal *terminal = context;

    if (terminal->live && terminal->screen->ticking)
        terminal->staleness = ALL_CHANGED;
    terminal->client->ops->resume(terminal->client);
}

static void terminal_wake(struct terminal *terminal, int64_t delay)
{
    evtimer_add(terminal->timer, &(struct timeval){.tv_usec = delay});
}

static void terminal_say(struct terminal *terminal, uint8_t verb, uint8_t option)
{
    buf_add(terminal->out, (uint8_t[]){TELNET_IAC, verb, option}, 3);
}

static void unfit_text(struct page *page, const void *facts)
{
    const struct terminal *terminal = facts;

    if (terminal->dumb)
        SAY(page, "Line mode: your terminal says that it is \"dumb\".\n",
            "Mode ligne : votre terminal se déclare « dumb ».\n");
    else if (terminal->columns == 0 || terminal->rows == 0)
        SAY(page, "Line mode: the size of your window is not known.\n",
            "Mode ligne : la taille de votre fenêtre est inconnue.\n");
    else
        SAY(page,
            "Line mode: your window is too small, at %d by %d. The live screen needs %d by %d.\n",
            "Mode ligne : votre fenêtre de %d sur %d est trop petite. Le plein écran demande %d sur %d.\n",
            terminal->columns, terminal->rows, SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN);
}

static void terminal_set_size(struct terminal *terminal, int columns, int rows)
{
    terminal->sized = true;
    terminal->columns = columns;
    terminal->rows = rows;
    if (terminal->live)
        screen_resize(terminal->screen, columns, rows);
    terminal->staleness = terminal->live ? ALL_CHANGED : terminal->staleness;
}

static bool terminal_fits(const struct terminal *terminal)
{
    return !terminal->dumb && terminal->columns >= SCREEN_COLUMNS_MIN &&
           terminal->rows >= SCREEN_ROWS_MIN;
}

struct terminal *terminal_new(struct client *client, struct decoder *decoder, struct buf *out,
                              const struct wire *wire)
{
    struct terminal *terminal = xmalloc(sizeof *terminal);

    *terminal = (struct terminal){client, decoder, out, wire};
    if (wire != NULL) {
        terminal_set_size(terminal, wire->columns, wire->rows);
        terminal->dumb = wire->dumb;
        client->screen = terminal_fits(terminal) ? SCREEN_FIT : SCREEN_WANTED;
        decoder->reports_keys = true;
    }
    terminal->timer = xchecked(evtimer_new(client->server->loop, terminal_on_timer, terminal));
    return terminal;
}

static void terminal_drop_screen(struct terminal *terminal)
{
    if (terminal->screen != NULL)
        screen_free(terminal->screen);
    terminal->screen = NULL;
}

static void terminal_make_screen(struct terminal *terminal)
{
    if (terminal->screen == NULL)
        terminal->screen = xmemdup(&(struct screen){terminal->client}, sizeof(struct screen));
}

void terminal_free(struct terminal *terminal)
{
    terminal_drop_screen(terminal);
    event_free(terminal->timer);
    free(terminal);
}

void terminal_probe(struct terminal *terminal, bool wipe)
{
    if (terminal->probed || terminal->wire != NULL)
        return;
    terminal->probed = true;
    terminal_say(terminal, TELNET_DO, TELNET_SIZE);
    buf_puts(terminal->out, wipe ? "\r   \r" : "");
    terminal_make_screen(terminal);
}

static void terminal_enter(struct terminal *terminal)
{
    if (terminal->wire == NULL) {
        terminal_say(terminal, TELNET_WILL, TELNET_ECHO);
        terminal_say(terminal, TELNET_WILL, TELNET_SGA);
    }
    buf_puts(terminal->out, "\033[?1049h");
    terminal_make_screen(terminal);
    screen_resize(terminal->screen, terminal->columns, terminal->rows);
    terminal->decoder->reports_keys = true;
    terminal->staleness = ALL_CHANGED;
}

/* A terminal with no second screen is left blank. */
static void terminal_leave(struct terminal *terminal)
{
    buf_puts(terminal->out, "\033[0m\033[2J\033[H\033[?1049l");
    if (terminal->wire == NULL) {
        terminal_say(terminal, TELNET_WONT, TELNET_ECHO);
        terminal_say(terminal, TELNET_WONT, TELNET_SGA);
        terminal->decoder->reports_keys = false;
        editor_clear(&terminal->decoder->editor); /* the client's own editor knows nothing of it */
    }
    for (const char *at = buf_string(&terminal->screen->lasting); *at != '\0'; at++)
        buf_add(terminal->out, *at == '\n' ? "\r\n" : at, *at == '\n' ? 2 : 1);
    terminal_drop_screen(terminal);
}

static void terminal_follow(struct terminal *terminal)
{
    bool live = client_is_live(terminal->client);

    if (live != terminal->live)
        (live ? terminal_enter : terminal_leave)(terminal);
    terminal->live = live;
}

/* Once the client has said all that it will. */
static void terminal_judge(struct terminal *terminal)
{
    static const struct reply_kind unfit = {"event", unfit_text, .event = "notice"};
    struct client *client = terminal->client;
    enum screen_state before = client->screen;

    if (terminal->answer_by != 0 ? clock_steady() < terminal->answer_by : !terminal->sized)
        return;
    terminal->answer_by = 0;
    terminal->sized = true;
    client->screen = terminal_fits(terminal) ? SCREEN_FIT : SCREEN_UNFIT;
    if (client->screen == before || client->mode != MODE_TEXT || client->prefs.lines ||
        client->id == 0)
        return;
    if (client->screen == SCREEN_UNFIT)
        client_send(client, (struct reply){&unfit, terminal});
    else if (client->job == NULL && before != SCREEN_UNFIT &&
             (terminal->screen == NULL || terminal->screen->feed.length == 0))
        command_run(client, (char[]){"mode text"}); /* which greets again */
}

/* True if the option is one of the live screen's. */
static bool terminal_negotiate(struct terminal *terminal, uint8_t refusal, uint8_t option)
{
    static const uint8_t send_type[] = {TELNET_IAC, TELNET_SB,  TELNET_TYPE,
                                        1,          TELNET_IAC, TELNET_SE};

    if (refusal == TELNET_WONT)
        return terminal->live && (option == TELNET_ECHO || option == TELNET_SGA);
    if (option == TELNET_SIZE && terminal->probed && !terminal->asked_type) {
        terminal->asked_type = true;
        terminal_say(terminal, TELNET_DO, TELNET_TYPE);
        terminal->answer_by = clock_steady() + ANSWER_TIME;
        terminal_wake(terminal, ANSWER_TIME + SECOND / 100);
    } else if (option == TELNET_TYPE && terminal->answer_by != 0) {
        buf_add(terminal->out, send_type, sizeof send_type);
    }
    return terminal->probed &&
           (option == TELNET_SIZE || (option == TELNET_TYPE && terminal->asked_type));
}

/* A client that goes on to another line before it has answered is a script, whatever window it may
 * claim. `screen on` can still ask it again. */
static void terminal_give_up(struct terminal *terminal)
{
    if (terminal->asked_type)
        terminal_say(terminal, TELNET_DONT, TELNET_SIZE);
    terminal->probed = terminal->sized = terminal->asked_type = false;
    terminal->answer_by = 0;
    terminal_drop_screen(terminal);
}

static bool terminal_take_line(struct terminal *terminal, struct input *input)
{
    if (terminal->live) {
        terminal->staleness = ALL_CHANGED;
        input->line = keys_enter(terminal->screen, input->line);
        return input->line == NULL;
    }
    if (terminal->ran && terminal->wire == NULL && terminal->client->screen == SCREEN_NONE)
        terminal_give_up(terminal);
    else if (terminal->ran)
        terminal_drop_screen(terminal);
    terminal->ran = true;
    return false;
}

/* Over ssh the terminal shows nothing by itself. This needs no sequence, as it may be dumb. */
static void terminal_echo(struct terminal *terminal)
{
    struct buf *out = terminal->out;

    buf_putc(out, '\r');
    size_t start = out->length;
    client_prompt(terminal->client, out);
    int room = (terminal->columns > 0 ? terminal->columns : SCREEN_COLUMNS_MIN) - 2 -
               (int)(out->length - start);
    int after = editor_show(&terminal->decoder->editor, MAX(room, 8), out);
    int width = text_width(buf_string(out) + start, out->length - start);
    buf_repeat(out, " ", terminal->echoed - width);
    buf_repeat(out, "\b", MAX(terminal->echoed - width, 0) + after);
    terminal->echoed = width;
}

bool terminal_take(struct terminal *terminal, struct input *input)
{
    struct editor *editor = &terminal->decoder->editor;

    switch (input->kind) {
    case INPUT_ANSWER:
        input->prompt &= !terminal->live;
        return terminal_negotiate(terminal, input->answer[1], input->answer[2]);
    case INPUT_SIZE:
        if (terminal->probed)
            terminal_set_size(terminal, input->columns, input->rows);
        return true;
    case INPUT_TYPE:
        terminal->dumb |= input->dumb;
        terminal->answer_by = terminal->sized ? 0 : terminal->answer_by;
        return true;
    case INPUT_KEY:
        terminal->client->heard_at = clock_steady();
        if (terminal->live && keys_press(terminal->screen, editor, input->key))
            terminal->staleness = ALL_CHANGED;
        else if (terminal->live)
            terminal->staleness = MAX(terminal->staleness, LINE_CHANGED);
        else if (terminal->client->mode == MODE_TEXT)
            terminal_echo(terminal);
        return true;
    case INPUT_INTERRUPT:
        if (terminal->live) {
            terminal->screen->page = 0;
            screen_add_text(terminal->screen,
                            IN_LANG(terminal->client->prefs.lang, "To leave, press Ctrl-D.",
                                    "Pour quitter, faites Ctrl-D."));
            command_interrupt(terminal->client);
        }
        return terminal->live;
    case INPUT_LINE:
        return terminal_take_line(terminal, input);
    default:
        return false;
    }
}

bool terminal_show(struct terminal *terminal, struct reply reply)
{
    terminal_follow(terminal);
    if (terminal->screen != NULL && terminal->client->mode == MODE_TEXT)
        screen_add(terminal->screen, reply);
    if (terminal->screen != NULL && !terminal->live)
        buf_free(&terminal->screen->lasting); /* line mode shows it */
    terminal->echoed = 0;
    terminal->staleness = ALL_CHANGED;
    return terminal->live;
}

void terminal_update(struct terminal *terminal, bool stalled)
{
    const struct wire *wire = terminal->wire;
    const struct editor *editor = &terminal->decoder->editor;

    if (wire != NULL && (wire->columns != terminal->columns || wire->rows != terminal->rows))
        terminal_set_size(terminal, wire->columns, wire->rows);
    if (terminal->client->job == NULL)
        terminal_judge(terminal);
    terminal_follow(terminal);
    if (stalled || terminal->client->job != NULL || terminal->staleness == FRESH)
        return;
    if (terminal->live && terminal->staleness == LINE_CHANGED)
        screen_draw_line(terminal->screen, editor, terminal->out);
    else if (terminal->live)
        screen_draw(terminal->screen, editor, terminal->out);
    else if (wire != NULL && editor->line.length > 0 && terminal->client->mode == MODE_TEXT &&
             terminal->client->id != 0)
        terminal_echo(terminal);
    if (terminal->live && terminal->screen->ticking && terminal->staleness == ALL_CHANGED)
        terminal_wake(terminal, SECOND / 2);
    else if (terminal->answer_by != 0)
        terminal_wake(terminal, ANSWER_TIME);
    terminal->staleness = FRESH;
}
