/* Which rows Moodle gets. */
#include "cornetctl/marks/private.h"

#include "base/alloc.h"
#include "cornetctl/link.h"

static bool moodle_has_any(const json_t *rows, const char *key)
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (*link_field(json_array_get(rows, i), key) != '\0')
            return true;
    return false;
}

void moodle_sift(json_t *rows, const char *marked, enum lang lang, struct buf *notes)
{
    bool by_id = !moodle_has_any(rows, "email") && moodle_has_any(rows, "id");
    const char *key = by_id ? "id" : "email";
    json_t *all = xchecked(json_copy(rows)), *row;
    size_t i, unmarked = 0;

    json_array_clear(rows);
    json_array_foreach (all, i, row) {
        const char *real_name = link_field(row, "real_name");
        if (!json_is_number(json_object_get(row, marked)))
            unmarked++;
        else if (*link_field(row, key) != '\0')
            json_array_append(rows, row);
        else
            buf_printf(
                notes,
                IN_LANG(
                    lang, "%s has no `%s` and is left out: enter that mark in Moodle by hand.\n",
                    "%s n'a pas d'« %s », et n'y figure pas : saisissez sa note dans Moodle.\n"),
                *real_name != '\0' ? real_name : link_field(row, "name"), key);
    }
    json_decref(all);
    if (unmarked > 0)
        buf_printf(
            notes,
            IN_LANG(
                lang,
                "rows with no mark, left out since an empty grade erases the one in Moodle: %zu\n",
                "lignes sans note, omises car une note vide efface celle de Moodle : %zu\n"),
            unmarked);
    buf_puts(
        notes,
        by_id
            ? IN_LANG(
                  lang,
                  "no row has an `email` to map: in Moodle's import, map `id` to the ID number\n",
                  "aucune ligne n'a d'« email » : dans l'import de Moodle, associez « id » au numéro d'identification\n")
            : IN_LANG(lang, "in Moodle's import, map `email` to the user's email address\n",
                      "dans l'import de Moodle, associez « email » à l'adresse de courriel\n"));
}
