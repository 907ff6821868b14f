/* Reading the digits of a move. */
#include "games/games.h"

int move_read_digits(const char *text, int highest, uint8_t *digits, int room)
{
    int count = 0;

    for (; *text != '\0'; text++) {
        if (*text == ' ' || *text == ',' || *text == '-')
            continue;
        if (*text < '1' || *text > '0' + highest || count == room)
            return -1;
        digits[count++] = (uint8_t)(*text - '0');
    }
    return count;
}

bool move_is_digits(const char *line)
{
    return line[strspn(line, "0123456789 ,-")] == '\0' && strpbrk(line, "0123456789") != NULL;
}
