/* Over ICU's spoof checker. */
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include "features/player/private.h"

static const char official_words[] =
    " admin admins administrator administrateur administratrice administration sysadmin sysop root"
    " moderator moderateur moderatrice moderation modo operator operateur operatrice staff"
    " teacher professor prof professeur professeure enseignant enseignante referee arbitre"
    " cornet cornetd cornetctl server serveur system systeme announcement annonce ";

static const USpoofChecker *likeness_checker(void)
{
    static USpoofChecker *checker;
    UErrorCode error = U_ZERO_ERROR;

    if (checker == NULL) {
        checker = xchecked(uspoof_open(&error));
        uspoof_setRestrictionLevel(checker, USPOOF_MODERATELY_RESTRICTIVE);
        uspoof_setChecks(checker, USPOOF_RESTRICTION_LEVEL, &error);
    }
    return checker;
}

/* Unicode confuses æ with ae and œ with oe, which no reader does: a mark keeps them apart. */
char *likeness_of(const char *name)
{
    bool ligature =
        strstr(name, "æ") || strstr(name, "œ") || strstr(name, "Æ") || strstr(name, "Œ");
    char skeleton[8 * NAME_SIZE] = "";
    UErrorCode error = U_ZERO_ERROR;

    uspoof_getSkeletonUTF8(likeness_checker(), 0, name, -1, skeleton, sizeof skeleton - 1, &error);
    return xasprintf("%s%s", U_SUCCESS(error) ? skeleton : name, ligature ? "æ" : "");
}

bool likeness_is_mixed(const char *name)
{
    UErrorCode error = U_ZERO_ERROR;

    for (const char *at = name; *at != '\0';)
        if (ublock_getCode(text_next(&at)) == UBLOCK_PHONETIC_EXTENSIONS) /* small capitals */
            return true;
    return uspoof_check2UTF8(likeness_checker(), name, -1, NULL, &error) != 0;
}

/* A likeness in which neither case, accents nor signs count, to be freed. */
static char *likeness_blur(const char *text)
{
    char *exact = likeness_of(text);
    char *folded = text_fold(exact);
    char *blur = likeness_of(folded);
    char *end = blur;

    for (const char *at = blur; *at != '\0'; at++)
        if (!ispunct((unsigned char)*at))
            *end++ = (char)(*at == 'i' ? 'l' : *at);
    *end = '\0';
    free(folded);
    free(exact);
    return blur;
}

static bool likeness_is_official_word(const char *start, const char *end)
{
    static char *officials;

    if (officials == NULL)
        officials = likeness_blur(official_words);
    char *word = xasprintf(" %.*s ", (int)(end - start), start);
    char *blur = likeness_blur(word);
    bool official = strstr(officials, blur) != NULL;

    free(blur);
    free(word);
    return official;
}

/* A word ends where letters start or stop, and before the capital of TheAdmin. Any run of words is
 * tried, so that Adm1n and A.d.m.i.n are found, and Badminton is not. */
bool likeness_is_official(const char *name)
{
    const char *starts[NAME_SIZE] = {name};
    int count = 1;

    for (const char *at = name; *at != '\0';) {
        int32_t last = text_next(&at);
        int32_t next = *at != '\0' ? text_next(&(const char *){at}) : 0;
        if (u_isalpha(last) && u_isalpha(next) && !(u_islower(last) && u_isupper(next)))
            continue;
        for (int i = 0; i < count; i++)
            if (likeness_is_official_word(starts[i], at))
                return true;
        starts[count++] = at;
    }
    return false;
}
