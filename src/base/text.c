/* UTF-8 text, over utf8proc. ASCII takes a short cut wherever a request or a reply passes. */
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/param.h>
#include <utf8proc.h>

#include "base/alloc.h"

enum { REPLACEMENT = 0xfffd, DISTANCE_MAX_WORD = 32 };

bool text_is_ascii(const char *text, size_t length)
{
    unsigned char seen = 0;

    for (size_t i = 0; i < length; i++)
        seen |= (unsigned char)text[i];
    return seen < 0x80;
}

/* The length of the character at `text`, or a negative number if there is none. */
static utf8proc_ssize_t text_decode(const char *text, int32_t *character)
{
    *character = (unsigned char)*text;
    if (*character < 0x80)
        return 1;
    return utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), character);
}

int32_t text_next(const char **text)
{
    int32_t character;
    utf8proc_ssize_t length = text_decode(*text, &character);

    *text += length > 0 ? length : 1;
    return length > 0 ? character : REPLACEMENT;
}

void text_put(struct buf *out, int32_t character)
{
    uint8_t bytes[4];

    buf_add(out, bytes, (size_t)utf8proc_encode_char(character, bytes));
}

static bool text_is_space(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);

    return character == '\t' || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

static bool text_is_invisible(int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);

    return property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_CF || property->ignorable;
}

bool text_clean(char *text)
{
    char *out = text;

    while (*text != '\0') {
        if (*text >= ' ' && *text <= '~') {
            *out++ = *text++;
            continue;
        }
        int32_t character;
        utf8proc_ssize_t length = text_decode(text, &character);
        if (length < 0)
            return false;
        if (text_is_space(character)) {
            *out++ = ' ';
        } else if (!text_is_invisible(character)) {
            memmove(out, text, (size_t)length);
            out += length;
        }
        text += length;
    }
    *out = '\0';
    return true;
}

/* Only the accents of Latin, Greek and Cyrillic: in other scripts a mark is part of the spelling.
 */
static bool text_is_accent(int32_t character)
{
    return character >= 0x300 && character <= 0x36f;
}

/* The text with each character taken apart, to be freed. Empty if it is not UTF-8. */
static char *text_decompose(const char *text, utf8proc_option_t options)
{
    uint8_t *parts;

    options |= UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT;
    if (utf8proc_map((const uint8_t *)text, 0, &parts, options) < 0)
        return xstrdup("");
    return (char *)parts;
}

char *text_fold(const char *text)
{
    struct buf out = {0};
    char *parts = text_decompose(text, UTF8PROC_CASEFOLD);

    for (const char *at = parts; *at != '\0';) {
        int32_t character = text_next(&at);
        if (!text_is_accent(character))
            text_put(&out, character == 0x2019 ? '\'' : character);
    }
    char *folded = xstrdup(buf_string(&out));
    free(parts);
    buf_free(&out);
    return folded;
}

char *text_fold_into(char *out, size_t size, const char *text)
{
    size_t length = strlen(text);

    if (!text_is_ascii(text, length)) {
        char *folded = text_fold(text);
        if (strlcpy(out, folded, size) >= size)
            out[0] = '\0';
        free(folded);
        return out;
    }
    if (length >= size)
        length = 0;
    for (size_t i = 0; i < length; i++)
        out[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] + ('a' - 'A') : text[i]);
    out[length] = '\0';
    return out;
}

/* The small Latin letters that Unicode does not take apart. NULL for any other character. */
static const char *text_spelling_for(int32_t character)
{
    static const struct {
        int32_t letter;
        const char *spelling;
    } table[] = {
        {U'œ', "oe"}, {U'æ', "ae"}, {U'ø', "o"}, {U'ł', "l"}, {U'đ', "d"}, {U'ð', "d"},
        {U'þ', "th"}, {U'ħ', "h"},  {U'ı', "i"}, {U'ŧ', "t"}, {U'ŋ', "n"},
    };

    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (table[i].letter == character)
            return table[i].spelling;
    return NULL;
}

char *text_fold_spelling(const char *text)
{
    struct buf out = {0};
    char *folded = text_fold(text);

    if (text_is_ascii(folded, strlen(folded)))
        return folded;
    for (const char *at = folded; *at != '\0';) {
        int32_t character = text_next(&at);
        const char *spelling = text_spelling_for(character);
        if (spelling != NULL)
            buf_puts(&out, spelling);
        else
            text_put(&out, character);
    }
    free(folded);
    return buf_string(&out);
}

bool text_same(const char *a, const char *b)
{
    if (strcmp(a, b) == 0)
        return true;
    char *folded_a = text_fold(a);
    char *folded_b = text_fold(b);
    bool same = strcmp(folded_a, folded_b) == 0;

    free(folded_a);
    free(folded_b);
    return same;
}

bool text_among(const char *word, const char *choices)
{
    for (;;) {
        const char *at = word;
        while (*at != '\0' && *at != '|' && *at == *choices) {
            at++;
            choices++;
        }
        if (at != word && *at == '\0' && (*choices == '|' || *choices == '\0'))
            return true;
        choices = strchr(choices, '|');
        if (choices == NULL)
            return false;
        choices++;
    }
}

/* Walks over `text` until its end or `limit` columns, and returns the bytes covered. */
static size_t text_measure(const char *text, size_t length, int limit, int *columns)
{
    const char *at = text;

    *columns = 0;
    while (at < text + length) {
        const char *next = at;
        int width = 1;
        if (*at == '\033') {
            next += strcspn(at, "m");
            next += *next == 'm';
            width = 0;
        } else if ((unsigned char)*at < 0x80) {
            next++;
        } else {
            width = utf8proc_charwidth(text_next(&next));
        }
        if (*columns + width > limit)
            break;
        *columns += width;
        at = next;
    }
    return (size_t)(at - text);
}

int text_width(const char *text, size_t length)
{
    int columns;

    text_measure(text, length, INT_MAX, &columns);
    return columns;
}

size_t text_fit(const char *text, size_t length, int columns)
{
    int used;

    return text_measure(text, length, columns, &used);
}

static const char *text_ascii_for(int32_t character)
{
    static const struct {
        const char *from, *to;
    } table[] = {
        {"«»“”", "\""}, {"‘’", "'"}, {"–—−─·", "-"}, {"×", "x"},   {"œ", "oe"},       {"Œ", "OE"},
        {"æ", "ae"},    {"Æ", "AE"}, {"ß", "ss"},    {"øð°", "o"}, {"Ø", "O"},        {"ł", "l"},
        {"Ł", "L"},     {"│", "|"},  {"●", "o"},     {"μ", "u"},   {"┌┐└┘├┤┬┴", "+"},
    };

    for (size_t i = 0; i < COUNT_OF(table); i++)
        for (const char *at = table[i].from; *at != '\0';)
            if (text_next(&at) == character)
                return table[i].to;
    return text_is_accent(character) ? "" : "?";
}

void text_to_ascii(struct buf *out, const char *text)
{
    char *parts = text_decompose(text, 0);

    for (const char *at = parts; *at != '\0';) {
        int32_t character = text_next(&at);
        /* Guillemets have a space inside them, which straight quotes do not. */
        if (character == ' ' && strncmp(at, "»", strlen("»")) == 0)
            continue;
        at += character == 0xab && *at == ' ';
        if (character < 0x80)
            buf_putc(out, (char)character);
        else
            buf_puts(out, text_ascii_for(character));
    }
    free(parts);
}

int text_distance(const char *a, const char *b)
{
    int cost[DISTANCE_MAX_WORD + 1][DISTANCE_MAX_WORD + 1] = {{0}};
    int rows = (int)strnlen(a, DISTANCE_MAX_WORD);
    int columns = (int)strnlen(b, DISTANCE_MAX_WORD);

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}
