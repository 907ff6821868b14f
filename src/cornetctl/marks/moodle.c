/* Moodle finds each student by one column, and refuses a file in which a row matches nobody. */
#include "cornetctl/marks/moodle.h"

#include "cornetctl/link.h"

static bool moodle_has_any(const json_t *rows, const char *key)
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (*link_field(json_array_get(rows, i), key) != '\0')
            return true;
    return false;
}

void moodle_advise(const json_t *rows, size_t dropped, enum lang lang, struct buf *notes)
{
    bool by_id = !moodle_has_any(rows, "email") && moodle_has_any(rows, "id");
    const char *key = by_id ? "id" : "email";

    if (dropped > 0)
        buf_printf(
            notes,
            IN_LANG(lang,
                    "rows with no mark, left out since an empty grade erases the one in "
                    "Moodle: %zu\n",
                    "lignes sans note, omises car une note vide efface celle de Moodle : %zu\n"),
            dropped);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *real_name = link_field(row, "real_name");
        if (*link_field(row, key) == '\0')
            buf_printf(
                notes,
                IN_LANG(
                    lang,
                    "line %zu: %s has no `%s`, so Moodle cannot match it. Complete or "
                    "remove that line.\n",
                    "ligne %zu : %s n'a pas d'« %s », et Moodle ne reconnaîtra pas cette personne. "
                    "Complétez ou supprimez cette ligne.\n"),
                i + 2, *real_name != '\0' ? real_name : link_field(row, "name"), key);
    }
    if (by_id)
        buf_printf(
            notes,
            IN_LANG(lang,
                    "no row has an `email` to map: in Moodle's import, map `id` to the ID number\n",
                    "aucune ligne n'a d'« email » : dans l'import de Moodle, associez « id » au "
                    "numéro d'identification\n"));
    else
        buf_printf(
            notes,
            IN_LANG(lang, "in Moodle's import, map `email` to the user's email address\n",
                    "dans l'import de Moodle, associez « email » à l'adresse de courriel\n"));
}
