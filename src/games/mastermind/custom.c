/* Boards of any size, such as mastermind-5x8x12. */
#include "games/mastermind/mastermind.h"

enum { PEG_CHOICES = PEGS_MAX - PEGS_MIN + 1, COLOR_CHOICES = COLORS_MAX - COLORS_MIN + 1 };

/* Reads a number from `min` to `max` that is followed by `end`, and steps past both. */
static bool custom_read_size(const char **text, int min, int max, char end, int *size)
{
    char *after;

    if (**text < '1' || **text > '9')
        return false;
    long number = strtol(*text, &after, 10);
    if (number < min || number > max || *after != end)
        return false;
    *size = (int)number;
    *text = after + 1;
    return true;
}

static int custom_parse(const char *text)
{
    int pegs, colors, tries;

    if (!custom_read_size(&text, PEGS_MIN, PEGS_MAX, 'x', &pegs) ||
        !custom_read_size(&text, COLORS_MIN, COLORS_MAX, 'x', &colors) ||
        !custom_read_size(&text, 1, TRIES_MAX, '\0', &tries))
        return -1;
    return ((pegs - PEGS_MIN) * COLOR_CHOICES + colors - COLORS_MIN) * TRIES_MAX + tries - 1;
}

static void custom_settings(size_t number, uint8_t settings[SETTINGS_BYTES])
{
    struct sizes sizes = {
        .pegs = (uint8_t)(PEGS_MIN + number / TRIES_MAX / COLOR_CHOICES),
        .colors = (uint8_t)(COLORS_MIN + number / TRIES_MAX % COLOR_CHOICES),
        .tries = (uint8_t)(1 + number % TRIES_MAX),
    };

    memcpy(settings, &sizes, sizeof sizes);
}

static void custom_id(struct rules rules, char space[RULES_ID_SIZE])
{
    struct sizes sizes = sizes_of(rules);

    snprintf(space, RULES_ID_SIZE, "mastermind-%dx%dx%d", sizes.pegs, sizes.colors, sizes.tries);
}

static void custom_text(struct page *page, int column)
{
    page_choice(page, "mastermind-5x8x12", column,
                TR(page, "your own size: digits x colors x tries",
                   "à votre mesure : chiffres x couleurs x coups"));
    page_tab(page, column);
    SAY(page, "(%d to %d, %d to %d, 1 to %d)\n", "(de %d à %d, de %d à %d, de 1 à %d)\n", PEGS_MIN,
        PEGS_MAX, COLORS_MIN, COLORS_MAX, TRIES_MAX);
}

static void custom_range(struct buf *out, const char *key, int min, int max)
{
    writer_key(out, key);
    buf_putc(out, '{');
    JSON_INT(out, "min", min);
    JSON_INT(out, "max", max);
    writer_close(out, '}');
}

static void custom_json(struct buf *out)
{
    JSON_OBJECT(out, "custom");
    custom_range(out, "pegs", PEGS_MIN, PEGS_MAX);
    custom_range(out, "colors", COLORS_MIN, COLORS_MAX);
    custom_range(out, "tries", 1, TRIES_MAX);
    writer_close(out, '}');
}

const struct family_custom mastermind_custom = {
    .count = (size_t)PEG_CHOICES * COLOR_CHOICES * TRIES_MAX,
    .parse = custom_parse,
    .settings = custom_settings,
    .id = custom_id,
    .text = custom_text,
    .json = custom_json,
};
