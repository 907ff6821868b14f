/* In the wrong encoding some letters come out as symbols: Paweł as Pawe³, Maël as MaÃ«l. */
#include <utf8proc.h>

#include "cornetctl/lists/private.h"

static bool spelling_among(int32_t character, const char *choices)
{
    while (*choices != '\0')
        if (text_next(&choices) == character)
            return true;
    return false;
}

/* Cells have no other space than ASCII's. */
static bool spelling_fits_name(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);

    return character < 0x80 ||
           (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME) ||
           category == UTF8PROC_CATEGORY_PD || spelling_among(character, "’‘‛´′＇׳״−·・･‧་，、،");
}

/* The two bytes of a letter in UTF-8, each read as Windows-1252. */
static bool spelling_is_split_letter(int32_t before, int32_t character)
{
    if (spelling_among(before, "ÃÅ") && spelling_among(character, "´ªºµœŒŸƒˆ"))
        return true;
    return (before == U'Å' && character == U'’') ||
           (spelling_among(before, "ÂÃÄÅ") && !spelling_fits_name(character));
}

static bool spelling_refuse(const char *text, int line, struct fault *fault)
{
    return FAULT(fault, line,
                 "\"%s\" holds a stray character, so the file seems to be in another encoding. "
                 "Name it, as in encoding=windows-1250 or encoding=macintosh, or save the list as "
                 "CSV UTF-8. If the character was typed, remove it.",
                 "« %s » contient un caractère inattendu : le fichier semble être dans un autre "
                 "encodage. Indiquez-le, par exemple encoding=windows-1250 ou encoding=macintosh, "
                 "ou enregistrez la liste au format CSV UTF-8. Si ce caractère a été saisi, "
                 "supprimez-le.",
                 text);
}

bool spelling_check_text(const char *text, int line, struct fault *fault)
{
    return strstr(text, "\ufffd") == NULL || spelling_refuse(text, line, fault);
}

bool spelling_check_name(const char *name, bool guessed, int line, struct fault *fault)
{
    int32_t before = 0;

    for (const char *at = name; *at != '\0';) {
        int32_t character = text_next(&at);
        if (spelling_is_split_letter(before, character))
            return FAULT(
                fault, line,
                "the accents of \"%s\" were damaged: the text was encoded twice, or the "
                "file has two encodings and mixes them. Export the list again as CSV "
                "UTF-8, or retype the name.",
                "les accents de « %s » sont abîmés : le texte a été encodé deux fois, ou "
                "le fichier mélange deux encodages. Exportez de nouveau la liste au format "
                "CSV UTF-8, ou retapez le nom.",
                name);
        /* A Macintosh's Zoé comes out as ZoŽ, and its Lecœur as LecÏur. */
        bool capital = character >= 0x80 && utf8proc_category(character) == UTF8PROC_CATEGORY_LU &&
                       utf8proc_category(before) == UTF8PROC_CATEGORY_LL;
        if (!spelling_fits_name(character) || (capital && (guessed || character == U'Ž')))
            return spelling_refuse(name, line, fault);
        before = character;
    }
    return true;
}
