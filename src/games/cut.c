/* The words for a game cut short. */
#include "games/games.h"

const char *cut_label(const struct page *page, enum cut cut)
{
    if (cut == CUT_BY_CLOCK)
        return TR(page, "time ran out", "temps écoulé");
    if (cut == CUT_BY_ADMIN)
        return TR(page, "stopped by admin", "arrêt par l'admin");
    if (cut == CUT_BY_WALKOVER)
        return TR(page, "walkover", "forfait adverse");
    return TR(page, "resign", "abandon");
}

const char *cut_sentence(const struct page *page, enum cut cut)
{
    if (cut == CUT_BY_CLOCK)
        return TR(page, "Time ran out", "Le temps s'est écoulé");
    if (cut == CUT_BY_WALKOVER)
        return TR(page, "No rival was left", "Il ne restait plus d'adversaire");
    return TR(page, "The admin stopped the game", "L'administrateur a arrêté la partie");
}

void cut_json(struct buf *out, enum cut cut)
{
    if (cut == CUT_BY_CLOCK)
        JSON_BOOL(out, "timed_out", true);
    else if (cut == CUT_BY_ADMIN)
        JSON_BOOL(out, "stopped", true);
    else if (cut == CUT_BY_WALKOVER)
        JSON_BOOL(out, "walkover", true);
}
