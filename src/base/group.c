/* Comparing and sorting the names of groups. */
#include "base/group.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/tree.h"

bool group_among(const char *name, const char *groups)
{
    char *wanted = text_fold(name);
    char *folded = text_fold(groups);
    bool found = strcmp(wanted, folded) == 0;

    for (char *rest = folded, *one; !found && (one = strsep(&rest, ",")) != NULL;)
        found = *wanted != '\0' && strcmp(wanted, one + strspn(one, " ")) == 0;
    free(wanted);
    free(folded);
    return found;
}

struct ranked {
    char *key;
    size_t index;
};

static int ranked_compare(const void *left, const void *right)
{
    const struct ranked *a = left;
    const struct ranked *b = right;
    int order = COMPARE(*a->key == '\0', *b->key == '\0');

    if (order == 0)
        order = strverscmp(a->key, b->key);
    return order != 0 ? order : COMPARE(a->index, b->index);
}

size_t *group_sort(const char *const *names, size_t count)
{
    struct ranked *ranked = xcalloc(count + 1, sizeof *ranked);
    size_t *order = xcalloc(count + 1, sizeof *order);

    for (size_t i = 0; i < count; i++)
        ranked[i] = (struct ranked){text_fold(names[i]), i};
    qsort(ranked, count, sizeof *ranked, ranked_compare);
    for (size_t i = 0; i < count; i++) {
        order[i] = ranked[i].index;
        free(ranked[i].key);
    }
    free(ranked);
    return order;
}
