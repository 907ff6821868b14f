/* Checking names. */
#include <utf8proc.h>

#include "features/player/private.h"

/* Enough for any script's spelling, too few to draw over the neighbouring lines. */
enum { MARKS_IN_A_ROW_MAX = 3 };

static bool name_is_letter_or_digit(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);

    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           category == UTF8PROC_CATEGORY_ND;
}

static bool name_is_mark(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);

    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

static bool name_spell(const char *text, struct buf *name)
{
    int count = 0;
    int marks = 0;

    for (text += strspn(text, " "); text[strspn(text, " ")] != '\0'; count++) {
        int32_t character = text_next(&text);
        if (character == ' ') {
            text += strspn(text, " ");
            character = '-';
        } else if (character == 0x2019) { /* the apostrophe that phones type */
            character = '\'';
        }
        marks = name_is_mark(character) ? marks + 1 : 0;
        bool joins = marks > 0 || (character < 0x80 && strchr("-_.'", character) != NULL);
        if (marks > MARKS_IN_A_ROW_MAX ||
            !(name_is_letter_or_digit(character) || (joins && count > 0)))
            return false;
        text_put(name, character);
    }
    return count >= NAME_MIN_CHARACTERS && count <= NAME_MAX_CHARACTERS;
}

bool name_parse(const char *typed, char name[NAME_SIZE])
{
    char *normal = (char *)utf8proc_NFKC((const uint8_t *)typed);
    struct buf spelt = {0};
    bool allowed = normal != NULL && name_spell(normal, &spelt);

    if (allowed)
        strlcpy(name, buf_string(&spelt), NAME_SIZE);
    buf_free(&spelt);
    free(normal);
    return allowed;
}
