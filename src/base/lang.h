/* The product's two languages. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum lang { LANG_EN, LANG_FR };

/* Picks one of two texts. As a printf format, both are checked by the compiler. */
#define IN_LANG(lang, english, french) ((lang) == LANG_FR ? (french) : (english))

/* "s" if `count` takes a plural in that language. */
static inline const char *lang_s(enum lang lang, int64_t count)
{
    return count > 1 || (count == 0 && lang == LANG_EN) ? "s" : "";
}

/* "en" or "fr". */
const char *lang_code(enum lang lang);
bool lang_parse(const char *code, enum lang *lang);

/* French if the first of LC_ALL, LC_MESSAGES and LANG that is set says so. */
enum lang lang_from_environment(void);
