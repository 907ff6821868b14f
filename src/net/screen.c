/* Drawing the live screen, with a few sequences of ECMA-48. */
#include "net/private.h"

/* The feed is beside the panel in a window that has room for both. */
enum { BESIDE_COLUMNS = 2 * (PAGE_COLUMNS + 1), FEED_BYTES_A_ROW = 120 };

#define PLAIN_STYLE "\033[0m"

/* Between the panel and the feed. Underlined spaces suit any character set. */
#define TEN_SPACES "          "
static const char rule[] =
    "\033[2;4m" TEN_SPACES TEN_SPACES TEN_SPACES TEN_SPACES TEN_SPACES TEN_SPACES TEN_SPACES
    "         ";

/* Part of a text. */
struct row {
    const char *text;
    size_t length;
};

void screen_free(struct screen *screen)
{
    free(screen->hashes);
    free(screen->command);
    buf_free(&screen->feed);
    buf_free(&screen->lasting);
    buf_free(&screen->history);
    free(screen);
}

/* A window that is too small ends the live screen, but perhaps only after one more picture. */
void screen_resize(struct screen *screen, int columns, int rows)
{
    screen->columns = MAX(SCREEN_COLUMNS_MIN, MIN(columns, SCREEN_COLUMNS_MAX));
    screen->rows = MAX(SCREEN_ROWS_MIN, MIN(rows, SCREEN_ROWS_MAX));
    free(screen->hashes);
    screen->hashes = NULL;
}

static uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

/* SipHash took 7% of a move, and a collision only leaves a row as it was. */
uint64_t screen_hash(const void *bytes, size_t length)
{
    const uint8_t *at = bytes;
    uint64_t hash = hash_mix(0, length), word;

    for (; length >= sizeof word; at += sizeof word, length -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = hash_mix(hash, word);
    }
    for (word = 0; length > 0; length--)
        word = word << 8 | *at++;
    return hash_mix(hash, word);
}

/* Rows are drawn one by one, so a style that goes over a line's end is said again. Gives how many
 * lines there were. */
static int feed_append(struct buf *feed, const char *text)
{
    struct row style = {"", 0};
    int count = 0;

    for (const char *end; (end = strchr(text, '\n')) != NULL; text = end + 1, count++) {
        const char *last = memrchr(text, '\033', (size_t)(end - text));
        buf_add(feed, style.text, style.length);
        buf_add(feed, text, (size_t)(end + 1 - text));
        if (last != NULL)
            style = (struct row){last, last[2] == '0' ? 0 : strcspn(last, "m") + 1};
    }
    return count;
}

/* Drops old lines, to make room for that many bytes. */
static void screen_make_room(struct screen *screen, size_t length)
{
    struct buf *feed = &screen->feed;
    size_t room = (size_t)MAX(screen->rows, SCREEN_ROWS_MIN + 8) * FEED_BYTES_A_ROW;

    room *= screen->page > 0 || screen->answer > 0 ? 8 : 1; /* what is being read stays */
    if (feed->length + length <= room)
        return;
    const char *kept =
        length < room ? strchr(buf_string(feed) + feed->length + length - room - 1, '\n') : NULL;
    buf_consume(feed, kept != NULL ? (size_t)(kept + 1 - feed->data) : feed->length);
}

static int screen_add_page(struct screen *screen, struct page *page)
{
    struct buf text = {0};

    page_finish(page, &text, "\n");
    if (page->lasting)
        buf_add(&screen->lasting, buf_string(&text),
                screen->lasting.length < LINE_MAX_BYTES * 4 ? text.length : 0);
    screen_make_room(screen, text.length);
    int lines = feed_append(&screen->feed, buf_string(&text));
    screen->page += screen->page > 0 ? lines : 0;
    screen->answer += screen->answer > 0 ? lines : 0;
    buf_free(&text);
    return lines;
}

void screen_add_text(struct screen *screen, const char *text)
{
    struct reader reader = client_reader(screen->client);
    struct page page = {.reader = &reader, .color = true};

    page_styled(&page, FAINT, text);
    screen_add_page(screen, &page);
}

void screen_add(struct screen *screen, struct reply reply)
{
    struct reader reader = client_reader(screen->client);
    bool answers = reply.kind->event == NULL;

    reader.live = true;
    struct page page = reply_page(&reader, reply, true);
    if (answers && screen->command != NULL && page.text.length > 0)
        screen_add_text(screen, screen->command);
    if (answers) {
        free(screen->command);
        screen->command = NULL;
    }
    int lines = screen_add_page(screen, &page);
    screen->answer = answers ? lines : screen->answer;
    screen->ring |= reply.kind->rings;
}

static struct buf screen_make_panel(const struct screen *screen, struct panel *panel)
{
    const struct feature *const *first = screen->client->server->features, *const *each = first;
    struct reader reader = client_reader(screen->client);
    struct page page = {
        .reader = &reader, .lang = reader.prefs.lang, .color = true, .panel = panel};
    struct buf text = {0};

    reader.live = false;
    memset(panel, 0, sizeof *panel);
    panel->choosing = screen->choosing;
    panel->seconds = -1;
    buf_grow(&page.text, (size_t)SCREEN_ROWS_MIN * PAGE_COLUMNS);
    while (*each != NULL)
        each++;
    while (each-- > first)
        if ((*each)->panel != NULL)
            (*each)->panel(&page);
    if (panel->menu > 0) {
        page_menu(&page, TR(&page, "top", "classement"));
        page_menu(&page, TR(&page, "help", "aide"));
        PUT(&page, "\n");
        page_styled(
            &page, FAINT,
            TR(&page, "Left and Right choose, and Enter goes. Or type a command: Tab completes it.",
               "Gauche et Droite choisissent, Entrée valide. Ou tapez : Tab complète."));
    }
    page_finish(&page, &text, "\n");
    return text;
}

/* In a game the cursor waits for a first key, so that a stray Enter plays nothing. */
struct buf screen_panel(struct screen *screen, struct panel *panel)
{
    struct buf text = screen_make_panel(screen, panel);
    int cursor = screen->choosing.cursor;

    if (panel->position == screen->position && (cursor < 0 || panel->kinds[cursor] != SLOT_NONE))
        return text;
    struct choosing fresh = {panel->position != 0 ? -1 : 0};
    screen->position = panel->position;
    if (memcmp(&fresh, &screen->choosing, sizeof fresh) == 0)
        return text;
    screen->choosing = fresh;
    buf_free(&text);
    return screen_make_panel(screen, panel);
}

static void screen_bar(const struct screen *screen, const struct panel *panel, struct buf *bar)
{
    struct buf text = {0}, ascii = {0};
    char clock[NUMBER_SIZE] = "";

    if (panel->seconds >= 0)
        snprintf(clock, sizeof clock, "%d:%02d ", panel->seconds / 60, panel->seconds % 60);
    buf_printf(&text, " Cornet | %s%s%s", panel->who, panel->status[0] != '\0' ? " | " : "",
               panel->status);
    if (screen->client->prefs.ascii)
        text_to_ascii(&ascii, text.data);
    struct buf *shown = ascii.length > 0 ? &ascii : &text;
    int room = screen->columns - 1 - (int)strlen(clock);
    size_t length =
        shown->length <= (size_t)room ? shown->length : text_fit(shown->data, shown->length, room);
    buf_grow(bar, (size_t)screen->columns + sizeof panel->status);
    buf_puts(bar, "\033[7m");
    buf_add(bar, shown->data, length);
    size_t gap = (size_t)(room - text_width(shown->data, length));
    memset(buf_extend(bar, gap), ' ', gap);
    buf_puts(bar, clock);
    buf_free(&text);
    buf_free(&ascii);
}

/* Fills `rows` with the lines of a text, up to `room`, and gives how many there are. */
static int rows_from(struct row *rows, int room, const char *text)
{
    int count = 0;

    for (const char *end; count < room && (end = strchr(text, '\n')) != NULL; text = end + 1)
        rows[count++] = (struct row){text, (size_t)(end - text)};
    return count;
}

/* Where the last `*lines` lines of the feed start. It may have fewer. */
static const char *feed_tail(struct buf *feed, int *lines)
{
    const char *start = buf_string(feed), *at = start + feed->length;
    int count = 0;

    for (; count < *lines && at > start; count++) {
        at = memrchr(start, '\n', (size_t)(at - 1 - start));
        at = at != NULL ? at + 1 : start;
    }
    *lines = count;
    return at;
}

static void screen_draw_row(struct screen *screen, int index, struct row left, struct row right,
                            struct buf *out)
{
    uint64_t hash = screen_hash(left.text, left.length) + 3 * screen_hash(right.text, right.length);

    if (hash == screen->hashes[index]) /* 0 for an empty row */
        return;
    screen->hashes[index] = hash;
    buf_printf(out, "\033[%dH\033[K", index + 1);
    if (left.length > 0)
        buf_add(out, left.text, left.length);
    if (right.length > 0) {
        buf_printf(out, PLAIN_STYLE "\033[%d;%dH", index + 1, PAGE_COLUMNS + 3);
        buf_add(out, right.text, right.length);
    }
    const char *last = memrchr(out->data, '\033', out->length);
    if (last[2] != '0' && last[2] != 'K')
        buf_puts(out, PLAIN_STYLE);
}

/* The feed takes the whole screen, but for a line that says how to go on. */
static void screen_lay_out_page(struct screen *screen, struct row *rows, int height)
{
    const struct prefs *prefs = &screen->client->prefs;
    const char *help = prefs->lang == LANG_EN ? "\033[7m Space: more. Enter: close. "
                       : prefs->ascii         ? "\033[7m Espace : suite. Entree : fermer. "
                                              : "\033[7m Espace : suite. Entrée : fermer. ";

    rows_from(rows, height - 1, feed_tail(&screen->feed, &screen->page));
    rows[height - 1] = (struct row){help, strlen(help)};
}

void screen_draw(struct screen *screen, const struct editor *editor, struct buf *out)
{
    struct row left[SCREEN_ROWS_MAX], right[SCREEN_ROWS_MAX];
    struct panel panel;
    struct buf text = screen_panel(screen, &panel), bar = {0};
    int height = screen->rows - 2;
    bool beside = screen->columns > BESIDE_COLUMNS;

    memset(left, 0, (size_t)height * sizeof *left);
    memset(right, 0, (size_t)height * sizeof *right);
    int used = rows_from(left, height - 1, buf_string(&text));
    int lines = beside ? height : height - used - (height - used > 3);
    screen->ring |= panel.turn != 0 && panel.turn != screen->turn;
    screen->page = screen->answer > lines ? screen->answer : screen->ring ? 0 : screen->page;
    if (screen->page > 0) {
        memset(left, 0, (size_t)height * sizeof *left);
        screen_lay_out_page(screen, left, height);
    } else {
        if (used + lines < height)
            left[used] = (struct row){rule, sizeof rule - 1};
        const char *tail = feed_tail(&screen->feed, &lines);
        rows_from((beside ? right : left) + height - lines, lines, tail);
    }
    if (screen->hashes == NULL) {
        screen->hashes = xcalloc((size_t)screen->rows, sizeof *screen->hashes);
        buf_puts(out, PLAIN_STYLE "\033[2J");
    }
    screen_bar(screen, &panel, &bar);
    buf_grow(out, text.length);
    size_t before = out->length;
    screen_draw_row(screen, 0, (struct row){bar.data, bar.length}, (struct row){NULL}, out);
    for (int i = 0; i < height; i++)
        screen_draw_row(screen, i + 1, left[i], right[i], out);
    if (out->length > before)
        buf_printf(out, "\033[%dH", screen->rows);
    screen_draw_line(screen, editor, out);
    buf_add(out, "\a", screen->ring);

    int cursor = screen->choosing.cursor;
    screen->chosen =
        cursor >= 0 ? screen_hash(panel.words[cursor], strlen(panel.words[cursor])) : 0;
    screen->answer = 0;
    screen->ring = false;
    screen->turn = panel.turn;
    screen->ticking = panel.seconds >= 0 || panel.moving;
    buf_free(&text);
    buf_free(&bar);
}

void screen_draw_line(const struct screen *screen, const struct editor *editor, struct buf *out)
{
    buf_putc(out, '\r');
    size_t start = out->length;
    client_prompt(screen->client, out);
    int after = editor_show(editor, screen->columns - 2 - (int)(out->length - start), out);
    buf_puts(out, "\033[K");
    if (after > 0)
        buf_printf(out, "\033[%dD", after);
}
