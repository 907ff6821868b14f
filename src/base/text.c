/* UTF-8 text, over utf8proc. ASCII takes a short cut wherever a request or a reply passes. */
#include <endian.h>
#include <utf8proc.h>

#include "base/text.h"

enum { REPLACEMENT = 0xfffd, DISTANCE_MAX_WORD = 32 };

/* No character comes apart into more than 18. */
enum { PARTS_MAX = 18 };

/* A prime at which the characters of our own screens all have a place of their own. */
enum { GLYPHS_KEPT = 509 };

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
        if (text[0] == '\033' && text[1] == '[') { /* a pasted color, or the like */
            text += 2 + strspn(text + 2, "0123456789;:?");
            text += *text >= '@' && *text <= '~';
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

static char ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

static char *text_fold_unicode(const char *text)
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

char *text_fold(const char *text)
{
    if (!text_is_ascii(text, strlen(text)))
        return text_fold_unicode(text);
    char *folded = xstrdup(text);
    for (char *at = folded; *at != '\0'; at++)
        *at = ascii_lower(*at);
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
        out[i] = ascii_lower(text[i]);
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
    size_t i = 0;

    while (a[i] != '\0' && ascii_lower(a[i]) == ascii_lower(b[i]))
        i++;
    /* Folding is dear, and could not mend a difference between two ASCII characters. */
    if (text_is_ascii(a + i, 1) && text_is_ascii(b + i, 1))
        return a[i] == b[i];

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

/* What a terminal makes of a character beyond ASCII. */
struct glyph {
    uint32_t bytes; /* its UTF-8, as one number */
    uint8_t width;
    uint8_t ascii_length;
    char ascii[PARTS_MAX + 1];
};

static __attribute__((cold)) void glyph_learn(struct glyph *glyph, uint32_t bytes, const char *text)
{
    int32_t character = text_next(&text);
    int32_t parts[PARTS_MAX];
    utf8proc_ssize_t count = utf8proc_decompose_char(character, parts, PARTS_MAX,
                                                     UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);

    *glyph = (struct glyph){bytes, (uint8_t)utf8proc_charwidth(character)};
    for (int i = 0; i < MIN(count, PARTS_MAX); i++) {
        const char plain[] = {(char)parts[i], '\0'};
        strlcat(glyph->ascii, parts[i] < 0x80 ? plain : text_ascii_for(parts[i]),
                sizeof glyph->ascii);
    }
    glyph->ascii_length = (uint8_t)strlen(glyph->ascii);
}

/* Steps past a character beyond ASCII. Screens use the same few again and again, so what utf8proc
 * said of them is kept. */
static inline const struct glyph *glyph_next(const char **text)
{
    static _Thread_local struct glyph kept[GLYPHS_KEPT];
    const char *start = *text, *at = start;
    uint32_t bytes = (unsigned char)*at++;

    for (int more = 0; more < 3 && (*at & 0xc0) == 0x80; more++)
        bytes = bytes << 8 | (unsigned char)*at++;
    *text = at;

    struct glyph *glyph = &kept[bytes % GLYPHS_KEPT];
    if (glyph->bytes != bytes)
        glyph_learn(glyph, bytes, start);
    return glyph;
}

/* U+2500 to U+253F, the lines that frame dice. */
static inline bool text_starts_with_frame(const char *text)
{
    return text[0] == '\xe2' && text[1] == '\x94' && text[2] != '\0';
}

/* Steps past a character or a color sequence, and gives its columns. */
static inline int text_step(const char **text)
{
    if (text_starts_with_frame(*text)) {
        *text += strlen("─");
        return 1;
    }
    if ((unsigned char)**text >= 0x80)
        return glyph_next(text)->width;
    if (*(*text)++ != '\033')
        return 1;
    while (**text != '\0' && *(*text)++ != 'm')
        continue;
    return 0;
}

int text_width(const char *text, size_t length)
{
    int columns = 0;

    for (const char *end = text + length; text < end;) {
        if ((signed char)*text >= ' ')
            text++, columns++;
        else
            columns += text_step(&text);
    }
    return columns;
}

size_t text_fit(const char *text, size_t length, int columns)
{
    const char *at = text;

    for (const char *next = at; at < text + length && (columns -= text_step(&next)) >= 0;)
        at = next;
    return (size_t)(at - text);
}

/* Appends the ASCII with which `text` starts, 8 bytes at most, and returns what follows. */
static const char *text_copy_ascii(struct buf *out, const char *text, const char *end)
{
    uint64_t word;

    if (end - text < (int)sizeof word) {
        buf_putc(out, *text);
        return text + 1;
    }
    memcpy(&word, text, sizeof word);
    uint64_t beyond = le64toh(word) & UINT64_C(0x8080808080808080);
    size_t length = beyond == 0 ? sizeof word : (size_t)__builtin_ctzll(beyond) / 8;
    buf_add_part(out, &word, sizeof word, length);
    return text + length;
}

static const char *text_past_space(const char *text)
{
    const char *next = text;

    if ((unsigned char)*text < 0x80)
        return text + (*text == ' ');
    return strcmp(glyph_next(&next)->ascii, " ") == 0 ? next : text;
}

/* Guillemets have a space inside them, which straight quotes do not. */
void text_to_ascii(struct buf *out, const char *text)
{
    enum { OPENING = 0xc2ab, CLOSING = 0xc2bb };
    const char *end = text + strlen(text);
    size_t start = out->length;

    buf_grow(out, (size_t)(end - text));
    while (text < end) {
        if ((unsigned char)*text < 0x80) {
            text = text_copy_ascii(out, text, end);
            continue;
        }
        const struct glyph *glyph = glyph_next(&text);
        if (glyph->bytes == CLOSING && out->length > start && out->data[out->length - 1] == ' ')
            out->length--;
        buf_add_part(out, glyph->ascii, sizeof glyph->ascii, glyph->ascii_length);
        if (glyph->bytes == OPENING)
            text = text_past_space(text);
    }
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
