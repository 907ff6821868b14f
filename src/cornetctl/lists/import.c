/* The steps that the command and the desk have in common. */
#include "cornetctl/lists/private.h"

bool import_take_option(struct import *import, const struct option_word *given, struct fault *fault)
{
    static const char *const keys[IMPORT_OPTIONS] = {"slips",        "encoding", "match", "group",
                                                     "group-column", "sheet",    "same",  "new"};
    int option = 0;

    while (option < IMPORT_OPTIONS && !line_word_is(given->key, keys[option]))
        option++;
    if (option == IMPORT_OPTIONS)
        return FAULT(
            fault, 0,
            "%s= is none of slips=, encoding=, match=, group=, group-column=, sheet=, same= and new=.",
            "%s= n'est ni slips=, ni encoding=, ni match=, ni group=, ni group-column=, ni sheet=, ni same=, ni new=.",
            given->key);
    if (import->options[option] != NULL)
        return FAULT(fault, 0, "%s= is given twice. Give it once%s.",
                     "%s= figure deux fois. Ne l'indiquez qu'une fois%s.", keys[option],
                     option < IMPORT_SAME ? ""
                                          : IN_LANG(fault->lang, ", with commas between its lines",
                                                    ", avec des virgules entre les lignes"));
    if (*given->value == '\0')
        return FAULT(fault, 0, "%s= needs a value.", "%s= attend une valeur.", keys[option]);
    if (option == IMPORT_MATCH && !line_word_is(given->value, "email|name"))
        return FAULT(fault, 0, "match= takes email or name.", "match= attend email ou name.");
    import->options[option] = given->value;
    return true;
}

bool import_parse(struct import *import, struct buf *bytes, struct fault *fault)
{
    const char *const *options = import->options;
    const char *encoding = options[IMPORT_ENCODING];
    char *sheet = NULL;

    if (!workbook_take_sheet(bytes, options[IMPORT_SHEET], &sheet, fault))
        return false;
    if (sheet != NULL) {
        buf_printf(&import->roster.summary,
                   IN_LANG(fault->lang, "The list is the sheet %s, read as CSV.\n",
                           "La liste est la feuille %s, lue comme un CSV.\n"),
                   sheet);
        encoding = NULL;
    }
    free(sheet);
    const char *text = buf_string(bytes);
    import->roster.grouping.choice =
        (struct grouping_choice){options[IMPORT_GROUP], options[IMPORT_GROUP_COLUMN]};
    return roster_parse(&import->roster, text, bytes->length, encoding, fault) &&
           settling_read(&import->settling, &import->roster, options[IMPORT_SAME],
                         options[IMPORT_NEW], fault);
}

bool import_refuse(const struct link *link, const struct import *import, struct fault *fault)
{
    return link_refuse(
        link, "bad_argument",
        IN_LANG(link->lang, "%s: %s\nNothing was imported.", "%s : %s\nRien n'a été importé."),
        import->path, buf_string(&fault->message));
}

json_t *import_send(struct link *link, const struct import *import)
{
    json_t *reply =
        sending_import(link, &(struct sending){import->class, &import->roster, &import->settling,
                                               import->options[IMPORT_MATCH], import->preview});

    if (!link_reply_is(reply, "conflicts"))
        return reply;
    conflicts_refuse(link, import->path, reply);
    return NULL;
}

void import_free(struct import *import)
{
    settling_free(&import->settling);
    roster_free(&import->roster);
}
