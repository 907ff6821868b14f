/* Reading the two options, which name rows by their line in the file. */
#include "cornetctl/lists/private.h"

static bool settling_set(struct settling *settling, const struct roster *roster, int line,
                         const char *name, struct fault *fault)
{
    size_t i = 0;

    while (i < roster->count && roster->entries[i].line != line)
        i++;
    if (i == roster->count)
        return FAULT(fault, line, "same= or new= names this line, which holds no student.",
                     "same= ou new= désigne cette ligne, qui ne contient aucun élève.");
    if (settling->same[i] != NULL)
        return FAULT(fault, line, "same= and new= may name a line only once.",
                     "same= et new= ne peuvent désigner une ligne qu'une fois.");
    settling->same[i] = name;
    return true;
}

static bool settling_read_items(struct settling *settling, const struct roster *roster, char *items,
                                bool named, struct fault *fault)
{
    for (char *name; (name = strsep(&items, ",")) != NULL;) {
        int line = (int)strtonum(strsep(&name, ":"), 1, INT_MAX, NULL);
        if (line == 0 || (named ? name == NULL || *name == '\0' : name != NULL))
            return FAULT(fault, 0, "write it as in %s.", "suivez ce modèle : %s.",
                         named ? "same=3:Koala-Indigo,7:Puma-Jade" : "new=3,7");
        if (!settling_set(settling, roster, line, named ? name : "", fault))
            return false;
    }
    return true;
}

bool settling_read(struct settling *settling, const struct roster *roster, const char *same,
                   const char *newcomers, struct fault *fault)
{
    char *lines = newcomers != NULL ? xstrdup(newcomers) : NULL;

    settling->same = xcalloc(roster->count, sizeof *settling->same);
    settling->text = same != NULL ? xstrdup(same) : NULL;
    bool ok = settling_read_items(settling, roster, settling->text, true, fault) &&
              settling_read_items(settling, roster, lines, false, fault);
    free(lines);
    return ok;
}

void settling_free(struct settling *settling)
{
    free(settling->same);
    free(settling->text);
}
