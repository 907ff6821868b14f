/* Telling UTF-8, UTF-16 and Windows-1252 apart, and reading each. */
#include "cornetctl/encoding.h"

#include <utf8proc.h>

#include "base/alloc.h"
#include "base/text.h"

enum { INVALID = -1, BYTE_ORDER_MARK = 0xfeff };

struct source {
    const uint8_t *start, *at, *end;
};

struct encoding {
    const char *name;
    int32_t (*next)(struct source *source); /* steps past a character, or returns INVALID */
};

static int32_t encoding_next_utf8(struct source *source)
{
    int32_t character;
    utf8proc_ssize_t length = utf8proc_iterate(source->at, source->end - source->at, &character);

    source->at += length > 0 ? length : 1;
    return length > 0 ? character : INVALID;
}

/* `high` is the place of the unit's more significant byte. */
static int32_t encoding_next_unit(struct source *source, int high)
{
    if (source->end - source->at < 2)
        return INVALID;
    int32_t unit = source->at[high] << 8 | source->at[1 - high];
    source->at += 2;
    return unit;
}

static int32_t encoding_next_utf16(struct source *source, int high)
{
    int32_t first = encoding_next_unit(source, high);

    if (first < 0xd800 || first > 0xdfff)
        return first;
    int32_t second = encoding_next_unit(source, high);
    if (first > 0xdbff || second < 0xdc00 || second > 0xdfff)
        return INVALID;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

static int32_t encoding_next_utf16le(struct source *source)
{
    return encoding_next_utf16(source, 1);
}

static int32_t encoding_next_utf16be(struct source *source)
{
    return encoding_next_utf16(source, 0);
}

/* Nearly any bytes are valid Windows-1252, so look for an "é" as other encodings write it: 0x82 in
 * DOS, 0x8e on an old Macintosh, and 0xc3 with a second byte in UTF-8. */
static bool encoding_is_foreign(uint8_t before, uint8_t byte)
{
    bool after_letter = (before | 0x20) >= 'a' && (before | 0x20) <= 'z';

    return (after_letter && byte == 0x82) || (after_letter && before >= 'a' && byte == 0x8e) ||
           (before == 0xc3 && byte >= 0x80 && byte < 0xc0);
}

static int32_t encoding_next_1252(struct source *source)
{
    /* From 0x80 to 0x9f. All the other bytes are their own code points. */
    static const int32_t extras[] = {
        0x20ac, INVALID, 0x201a,  0x0192, 0x201e,  0x2026,  0x2020, 0x2021,  0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152,  INVALID, 0x017d, INVALID, INVALID, 0x2018, 0x2019,  0x201c, 0x201d, 0x2022,
        0x2013, 0x2014,  0x02dc,  0x2122, 0x0161,  0x203a,  0x0153, INVALID, 0x017e, 0x0178,
    };
    uint8_t before = source->at > source->start ? source->at[-1] : 0;
    uint8_t byte = *source->at++;

    if (encoding_is_foreign(before, byte))
        return INVALID;
    return byte >= 0x80 && byte < 0xa0 ? extras[byte - 0x80] : byte;
}

static bool encoding_starts(struct source source, const char *magic)
{
    return (size_t)(source.end - source.at) >= strlen(magic) &&
           memcmp(source.at, magic, strlen(magic)) == 0;
}

static bool encoding_is_utf8(struct source source)
{
    while (source.at < source.end)
        if (encoding_next_utf8(&source) == INVALID)
            return false;
    return true;
}

static struct encoding encoding_detect(struct source source)
{
    bool two = source.end - source.at >= 2;

    if (encoding_starts(source, "\xff\xfe") || (two && source.at[1] == 0))
        return (struct encoding){"UTF-16", encoding_next_utf16le};
    if (encoding_starts(source, "\xfe\xff") || (two && source.at[0] == 0))
        return (struct encoding){"UTF-16", encoding_next_utf16be};
    if (encoding_starts(source, "\xef\xbb\xbf") || encoding_is_utf8(source))
        return (struct encoding){"UTF-8", encoding_next_utf8};
    return (struct encoding){"Windows-1252", encoding_next_1252};
}

static bool encoding_is_document(struct source source)
{
    static const char *const magics[] = {
        "PK\3\4", "\xd0\xcf\x11\xe0", "%PDF", "{\\rtf", "<?xml", "<html", "<!DOCTYPE", "<table",
    };

    for (size_t i = 0; i < COUNT_OF(magics); i++)
        if (encoding_starts(source, magics[i]))
            return true;
    return false;
}

static bool encoding_convert(struct encoding encoding, struct source source, struct buf *text,
                             struct fault *fault)
{
    int line = 1;

    for (int32_t before = 0, character; source.at < source.end; before = character) {
        character = encoding.next(&source);
        if (character == INVALID || character == 0)
            return FAULT(fault, line,
                         "this is not text in UTF-8, UTF-16 or Windows-1252, or it mixes them. "
                         "Save the list as CSV UTF-8.",
                         "ce texte n'est ni en UTF-8, ni en UTF-16, ni en Windows-1252, ou bien "
                         "il les mélange. Enregistrez la liste au format CSV UTF-8.");
        if (character == '\r' || (character == '\n' && before != '\r')) {
            buf_putc(text, '\n');
            line++;
        } else if (character != '\n' && character != BYTE_ORDER_MARK) {
            text_put(text, character);
        }
    }
    if (text->length == 0 || text->data[text->length - 1] != '\n')
        buf_putc(text, '\n');
    return true;
}

const char *encoding_decode(const char *bytes, size_t length, struct buf *text, struct fault *fault)
{
    const uint8_t *start = (const uint8_t *)bytes;
    struct source source = {start, start, start + length};

    if (encoding_is_document(source)) {
        FAULT(fault, 0,
              "this is a workbook or a document. Open it in a spreadsheet, and save it as CSV.",
              "c'est un classeur ou un document. Ouvrez-le dans un tableur, puis enregistrez-le au "
              "format CSV.");
        return NULL;
    }
    struct encoding encoding = encoding_detect(source);
    return encoding_convert(encoding, source, text, fault) ? encoding.name : NULL;
}
