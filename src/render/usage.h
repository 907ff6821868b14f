/* What a command is called, and its help. Each French text may be NULL if it is the same. */
#pragma once

#include "base/lang.h"

/* In the list a minor command is only named, and a member of a group is left to its group, so that
 * the list fits a screen. A private one is between cornetctl and the server: it is in no help, and
 * free to change. */
enum weight { PRIVATE, MAJOR, MINOR, MEMBER };

struct usage {
    const char *name, *name_fr; /* an admin's may be two words */
    enum weight weight;
    const char *line, *line_fr; /* what to type */
    const char *summary, *summary_fr;
    const char *more, *more_fr; /* or NULL */
    const char *synonyms;       /* separated by '|', or NULL */
};

/* One of those texts, in a language. */
#define USAGE(usage, text, lang)                                                                   \
    ((lang) == LANG_FR && (usage)->text##_fr != NULL ? (usage)->text##_fr : (usage)->text)
