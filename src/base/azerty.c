/* The top row of an AZERTY keyboard. */
#include "base/text.h"

static char azerty_digit(int32_t key)
{
    switch (key) {
    case '&':
        return '1';
    case 0xe9: /* é */
        return '2';
    case '"':
        return '3';
    case '\'':
        return '4';
    case '(':
        return '5';
    case '-':
    case 0xa7: /* §, on Apple and Belgian keyboards */
        return '6';
    case 0xe8: /* è */
        return '7';
    case '_':
        return '8';
    case 0xe7: /* ç */
        return '9';
    default:
        return key == ' ' ? ' ' : '\0';
    }
}

void azerty_read(char *text)
{
    char *out = text;

    for (const char *at = text; *at != '\0';)
        if (azerty_digit(text_next(&at)) == '\0')
            return;
    for (const char *at = text; *at != '\0';)
        *out++ = azerty_digit(text_next(&at));
    *out = '\0';
}
