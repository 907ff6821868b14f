/* Language codes. */
#include "base/base.h"

const char *lang_code(enum lang lang)
{
    return IN_LANG(lang, "en", "fr");
}

bool lang_parse(const char *code, enum lang *lang)
{
    if (strcmp(code, "en") != 0 && strcmp(code, "fr") != 0)
        return false;
    *lang = code[0] == 'f' ? LANG_FR : LANG_EN;
    return true;
}

enum lang lang_from_environment(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};

    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale == NULL || *locale == '\0')
            continue;
        return strcspn(locale, "_.@") == 2 && strncmp(locale, "fr", 2) == 0 ? LANG_FR : LANG_EN;
    }
    return LANG_EN;
}
