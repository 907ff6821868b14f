/* The choices of a panel. */
#include "render/render.h"

int page_slot(struct page *page, int slot, enum slot_kind kind, int style, const char *verb,
              const char *word)
{
    struct panel *panel = page->panel;

    if (panel == NULL || slot >= SLOTS)
        return style;
    panel->kinds[slot] = (uint8_t)kind;
    strlcpy(panel->words[slot], kind == SLOT_PICK ? verb : "", SLOT_WORDS_SIZE);
    strlcat(panel->words[slot], *word != '\0' ? " " : "", SLOT_WORDS_SIZE);
    strlcat(panel->words[slot], word, SLOT_WORDS_SIZE);
    if (kind != SLOT_PICK)
        panel->verb = verb;
    return slot == panel->choosing.cursor ? CURSOR : style;
}

void page_dials(struct page *page, const char *verb, int count, int digits)
{
    page->panel->digits = digits;
    PUT(page, "     ");
    for (int i = 0; i < count; i++) {
        int value = page->panel->choosing.values[i];
        PUT(page, " ");
        page_style(page,
                   page_slot(page, i, SLOT_DIAL, value > 0 ? PEG + value - 1 : FAINT, verb, ""));
        PUT(page, "[%c]", value > 0 ? '0' + value : '_');
        page_style(page, PLAIN);
    }
    page_style(page, FAINT);
    SAY(page, "\nLeft, Right: a peg. Up, Down, Space: its digit. Enter plays. Or just type.",
        "\nGauche, Droite : un pion. Haut, Bas, Espace : son chiffre. Entrée : jouer.");
    page_style(page, PLAIN);
    PUT(page, "\n");
}

void page_menu(struct page *page, const char *command)
{
    const char *text = buf_string(&page->text), *line = strrchr(text, '\n');

    line = line != NULL ? line + 1 : text;
    if (page->panel->menu == SLOTS)
        return;
    if (text_width(line, strlen(line)) + text_width(command, strlen(command)) + (int)strlen(" []") >
        PAGE_COLUMNS)
        PUT(page, "\n");
    PUT(page, " ");
    page_style(page, page_slot(page, page->panel->menu++, SLOT_PICK, TYPED, command, ""));
    PUT(page, "[%s]", command);
    page_style(page, PLAIN);
}
