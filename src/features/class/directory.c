/* One tree holds every clue of every student, so that namesakes are neighbours. */
#include "features/class/private.h"

static int entry_compare_keys(const struct directory_entry *a, const struct directory_entry *b)
{
    return a->clue != b->clue ? COMPARE(a->clue, b->clue) : strcmp(a->key, b->key);
}

static int entry_compare(const struct directory_entry *a, const struct directory_entry *b)
{
    int order = entry_compare_keys(a, b);

    return order != 0 ? order : COMPARE(a->player, b->player);
}

TREE_FUNCTIONS(directory, directory_entry, link, entry_compare)

static struct directory_entry entry_make(enum clue clue, const char *text, uint32_t player)
{
    char *key = clue == CLUE_NAME ? identify_words_key(text) : identify_key(clue, text);

    return (struct directory_entry){.clue = clue, .key = key, .player = player};
}

void directory_add(struct directory *directory, struct directory_entry entries[CLUES],
                   uint32_t player, const char *const clues[CLUES])
{
    for (int clue = 0; clue < CLUES; clue++) {
        if (*clues[clue] == '\0')
            continue;
        entries[clue] = entry_make(clue, clues[clue], player);
        RB_INSERT(directory, directory, &entries[clue]);
    }
}

void directory_remove(struct directory *directory, struct directory_entry entries[CLUES])
{
    for (int clue = 0; clue < CLUES; clue++) {
        if (entries[clue].key != NULL)
            RB_REMOVE(directory, directory, &entries[clue]);
        free(entries[clue].key);
        entries[clue].key = NULL;
    }
}

void directory_find(struct directory *directory, const char *typed,
                    void (*visit)(void *context, uint32_t player), void *context)
{
    for (int clue = 0; clue < CLUES; clue++) {
        struct directory_entry wanted = entry_make(clue, typed, 0);
        for (struct directory_entry *entry = RB_NFIND(directory, directory, &wanted);
             entry != NULL && entry_compare_keys(entry, &wanted) == 0;
             entry = RB_NEXT(directory, directory, entry))
            visit(context, entry->player);
        free(wanted.key);
    }
}
