/* What keys do on the live screen: choosing, paging, recalling and completing. */
#include "net/private.h"

enum { HISTORY_BYTES = 500, COMPLETIONS_SHOWN = 30 };

static bool keys_page(struct screen *screen, int key, bool empty)
{
    int height = screen->rows - 3;

    if (key == KEY_PAGE_UP)
        screen->page += height;
    else if (screen->page == 0)
        return false;
    else if (key == KEY_PAGE_DOWN || (key == ' ' && empty))
        screen->page = MAX(screen->page - height, 0);
    else if (key == KEY_UP || (key == KEY_DOWN && screen->page > height))
        screen->page += key == KEY_UP ? 1 : -1;
    else if (empty && key > KEY_TEXT)
        screen->page = 0;
    else
        return false;
    return true;
}

/* The next slot that way, round the end: any, or a pick or the first of the others. */
static int panel_step(const struct panel *panel, int from, int step, bool by_group)
{
    for (int i = 1; i <= SLOTS; i++) {
        int slot = (from + i * step + SLOTS) % SLOTS;
        if (panel->kinds[slot] != SLOT_NONE &&
            (!by_group || panel->kinds[slot] == SLOT_PICK || slot == 0))
            return slot;
    }
    return -1;
}

static void keys_choose(struct choosing *choosing, const struct panel *panel, int key)
{
    bool first = choosing->cursor < 0;

    if (first && (choosing->cursor = panel_step(panel, -1, 1, false)) < 0)
        return;
    enum slot_kind kind = panel->kinds[choosing->cursor];
    uint8_t *value = &choosing->values[choosing->cursor];

    if (kind == SLOT_DIAL && (key == ' ' || key == KEY_UP))
        *value = (uint8_t)(*value % panel->digits + 1);
    else if (kind == SLOT_DIAL && key == KEY_DOWN)
        *value = (uint8_t)(*value > 1 ? *value - 1 : panel->digits);
    else if (kind == SLOT_TOGGLE && key == ' ')
        *value = !*value;
    else if ((key == KEY_UP || key == KEY_DOWN) && !(first && kind == SLOT_PICK))
        choosing->cursor = panel_step(panel, choosing->cursor, key == KEY_UP ? -1 : 1, true);
    else if ((key == KEY_LEFT || key == KEY_RIGHT || (key == ' ' && panel->menu > 0)) && !first)
        choosing->cursor = panel_step(panel, choosing->cursor, key == KEY_LEFT ? -1 : 1, false);
}

/* The command that the choices make. NULL if they are not whole, and the cursor then goes to what
 * they lack. */
static char *keys_command(struct choosing *choosing, const struct panel *panel)
{
    struct buf command = {0};

    if (panel->kinds[choosing->cursor] == SLOT_PICK)
        return xstrdup(panel->words[choosing->cursor]);
    buf_puts(&command, panel->verb);
    for (int slot = 0; slot < SLOTS; slot++) {
        if (panel->kinds[slot] == SLOT_DIAL && choosing->values[slot] == 0) {
            choosing->cursor = slot;
            buf_free(&command);
            return NULL;
        }
        if (panel->kinds[slot] == SLOT_DIAL)
            buf_printf(&command, " %d", choosing->values[slot]);
        else if (panel->kinds[slot] == SLOT_TOGGLE && choosing->values[slot] == 0)
            buf_puts(&command, panel->words[slot]);
    }
    if (command.length > strlen(panel->verb))
        return buf_string(&command);
    choosing->cursor = panel_step(panel, choosing->cursor, 1, true); /* all is held */
    buf_free(&command);
    return NULL;
}

static char *keys_confirm(struct screen *screen)
{
    struct panel panel;
    struct buf text = screen_panel(screen, &panel);
    int cursor = screen->choosing.cursor;

    buf_free(&text);
    if (cursor < 0)
        keys_choose(&screen->choosing, &panel, KEY_OTHER);
    if (cursor < 0 || panel.kinds[cursor] == SLOT_NONE ||
        screen->chosen != screen_hash(panel.words[cursor], strlen(panel.words[cursor])))
        return NULL; /* that is not what was on the screen */
    return keys_command(&screen->choosing, &panel);
}

static void history_add(struct buf *history, const char *line)
{
    size_t size = strlen(line) + 1;

    if (history->length >= size && memcmp(history->data + history->length - size, line, size) == 0)
        return;
    while (history->length > 0 && history->length + size > HISTORY_BYTES)
        buf_consume(history, strlen(history->data) + 1);
    buf_add(history, line, size);
}

char *keys_enter(struct screen *screen, char *line)
{
    bool paging = screen->page > 0;

    screen->page = 0;
    screen->recalled = 0;
    if (line[strspn(line, " ")] == '\0') {
        free(line);
        return paging ? NULL : keys_confirm(screen);
    }
    if (command_is_secret(screen->client, line))
        return line;
    history_add(&screen->history, line);
    free(screen->command);
    screen->command = xasprintf("> %s", line);
    return line;
}

static void keys_recall(struct screen *screen, struct editor *editor, bool older)
{
    const struct buf *history = &screen->history;
    size_t at = history->length - screen->recalled;

    if (older ? at == 0 : screen->recalled == 0)
        return;
    if (!older)
        at += strlen(history->data + at) + 1;
    else
        for (at--; at > 0 && history->data[at - 1] != '\0';)
            at--;
    screen->recalled = history->length - at;
    editor_clear(editor);
    if (screen->recalled > 0)
        editor_insert(editor, history->data + at, strlen(history->data + at));
}

/* Goes as far as all the words agree, and lists them if that adds nothing. */
static void keys_complete(struct screen *screen, struct editor *editor)
{
    char *line =
        xasprintf("%.*s", (int)(editor->line.length - editor->after), buf_string(&editor->line));
    size_t typed = strlen(strrchr(line, ' ') != NULL ? strrchr(line, ' ') + 1 : line);
    struct buf words = {0}, list = {0};
    int count = 0;

    if (text_clean(line))
        command_complete(screen->client, line, &words);
    char *rest = buf_string(&words), *first = rest;
    size_t common = strcspn(first, "\n");
    for (char *word; *(word = strsep(&rest, "\n")) != '\0';) {
        if (word > first && strcmp(word, first) == 0)
            continue;
        while (common > 0 && (strncmp(word, first, common) != 0 || (first[common] & 0xc0) == 0x80))
            common--;
        if (count++ <= COMPLETIONS_SHOWN)
            buf_printf(&list, "%s  ", count <= COMPLETIONS_SHOWN ? word : "...");
    }
    if (count == 1 || common > typed) {
        editor_press(editor, typed > 0 ? CONTROL('W') : KEY_OTHER);
        editor_insert(editor, first, common);
        editor_insert(editor, " ", count == 1);
    } else if (count > 1) {
        screen_add_text(screen, buf_string(&list));
    }
    buf_free(&words);
    buf_free(&list);
    free(line);
}

bool keys_press(struct screen *screen, struct editor *editor, int key)
{
    bool empty = editor->line.length == 0;
    bool vertical = key == KEY_UP || key == KEY_DOWN;

    if (keys_page(screen, key, empty))
        return true;
    if (key == CONTROL('L')) {
        screen_resize(screen, screen->columns, screen->rows);
    } else if (key == '\t') {
        keys_complete(screen, editor);
    } else if (key == CONTROL('P') || key == CONTROL('N') || (vertical && screen->position == 0)) {
        keys_recall(screen, editor, key == KEY_UP || key == CONTROL('P'));
        return false;
    } else if (empty && (vertical || key == KEY_LEFT || key == KEY_RIGHT || key == ' ')) {
        struct panel panel;
        struct buf text = screen_panel(screen, &panel);
        keys_choose(&screen->choosing, &panel, key);
        int cursor = MAX(screen->choosing.cursor, 0);
        screen->chosen = screen_hash(panel.words[cursor], strlen(panel.words[cursor]));
        buf_free(&text);
    } else {
        return false;
    }
    return true;
}
