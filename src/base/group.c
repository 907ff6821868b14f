/* Comparing and sorting the names of groups. */
#include "base/identify.h"
#include "base/text.h"

bool group_find(const char *name, const char *groups, char spelt[GROUP_BYTES_MAX + 1])
{
    char copy[GROUP_BYTES_MAX + 1];
    const char *found = text_same(name, groups) ? groups : NULL;

    strlcpy(copy, groups, sizeof copy);
    for (char *rest = copy, *one; found == NULL && (one = strsep(&rest, ",")) != NULL;) {
        one += strspn(one, " ");
        for (size_t end = strlen(one); end > 0 && one[end - 1] == ' '; end--)
            one[end - 1] = '\0';
        if (*one != '\0' && text_same(name, one))
            found = one;
    }
    if (found != NULL)
        strlcpy(spelt, found, GROUP_BYTES_MAX + 1);
    return found != NULL;
}

bool group_among(const char *name, const char *groups)
{
    char spelt[GROUP_BYTES_MAX + 1];

    return group_find(name, groups, spelt);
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
