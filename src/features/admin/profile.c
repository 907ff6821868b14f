/* What only the admin sees: the server's figures, and a player's profile. */
#include <inttypes.h>

#include "render/screens.h"

enum { VALUE_COLUMN = 20 };

void screen_duration(struct page *page, int64_t seconds)
{
    if (seconds < 120)
        PUT(page, "%" PRId64 " s", seconds);
    else if (seconds < 7200)
        PUT(page, "%" PRId64 " min", seconds / 60);
    else
        PUT(page, "%" PRId64 " h %02" PRId64, seconds / 3600, seconds / 60 % 60);
}

static void admin_label(struct page *page, const char *label)
{
    page_styled(page, STRONG, label);
    page_tab(page, VALUE_COLUMN);
}

static void stats_row(struct page *page, struct rules rules, const struct counters *counters)
{
    double finished = (double)counters->finished;

    PUT(page, "%s", RULES_ID(rules));
    page_right(page, 29, "%" PRId64, counters->started);
    page_right(page, 40, "%" PRId64, counters->finished);
    page_right(page, 51, "%" PRId64, counters->moves);
    if (counters->finished > 0) {
        if (rules.family == FAMILY_MASTERMIND)
            page_right(page, 62, "%s %%", NUMBER(page, 100 * (double)counters->won / finished, 0));
        else
            page_right(page, 62, "-");
        page_right(page, 75, "%s", NUMBER(page, (double)counters->points / finished, 1));
    }
    PUT(page, "\n");
}

static void stats_table(struct page *page, const struct reply_stats *stats)
{
    page_style(page, STRONG);
    SAY(page, "\nRules                 Started   Finished      Moves   Win rate   Mean score",
        "\nJeu                Commencées  Terminées      Coups   Réussite  Score moyen");
    page_style(page, PLAIN);
    PUT(page, "\n");
    for (size_t i = 0; i < RULES_COUNT; i++)
        if (stats->by_rules[i].started > 0 || stats->by_rules[i].moves > 0)
            stats_row(page, rules_at(i), &stats->by_rules[i]);
}

void screen_stats(struct page *page, const struct reply_stats *stats)
{
    admin_label(page, TR(page, "Up for", "En service depuis"));
    screen_duration(page, stats->uptime);
    PUT(page, "\n");
    admin_label(page, TR(page, "Connections", "Connexions"));
    SAY(page, "%d now, %d at the peak\n", "%d en ce moment, %d au maximum\n", stats->clients,
        stats->clients_peak);
    admin_label(page, TR(page, "Players", "Joueurs inscrits"));
    SAY(page, "%d, sign-up %s\n", "%d, inscriptions %s\n", stats->players,
        stats->signup ? TR(page, "open", "ouvertes") : TR(page, "closed", "fermées"));
    admin_label(page, TR(page, "Games", "Parties"));
    SAY(page, "%" PRId64 " started and %" PRId64 " finished since the server started\n",
        "depuis le démarrage, commencées : %" PRId64 ", terminées : %" PRId64 "\n",
        stats->all.started, stats->all.finished);
    admin_label(page, TR(page, "Moves", "Coups"));
    PUT(page, "%" PRId64 "\n", stats->all.moves);
    admin_label(page, TR(page, "Errors", "Erreurs"));
    PUT(page, "%" PRId64 "\n", stats->errors);
    admin_label(page, TR(page, "Reply time", "Temps de réponse"));
    SAY(page, "half within %s ms, 99%% within %s ms\n",
        "la moitié en %s ms au plus, 99 %% en %s ms au plus\n",
        NUMBER(page, (double)stats->median / 1000, 3), NUMBER(page, (double)stats->p99 / 1000, 3));
    admin_label(page, TR(page, "Memory", "Mémoire"));
    SAY(page, "%s MiB\n", "%s Mio\n", NUMBER(page, (double)stats->memory / (1 << 20), 1));
    admin_label(page, TR(page, "Disk", "Disque"));
    page_styled(page, stats->storing ? PLAIN : BAD,
                stats->storing ? TR(page, "working", "aucune erreur")
                               : TR(page, "REFUSES WRITES: see the log",
                                    "REFUSE D'ÉCRIRE : voyez le journal"));
    PUT(page, "\n");
    if (stats->all.started > 0 || stats->all.moves > 0)
        stats_table(page, stats);
}

static void profile_seat(struct page *page, const struct who_row *seat)
{
    admin_label(page, WHO(page->lang, seat->who));
    if (seat->who.number == 0) {
        SAY(page, "away", "hors ligne");
    } else {
        SAY(page, "#%" PRIu64 " from %s, idle for ", "#%" PRIu64 " depuis %s, inactif depuis ",
            seat->who.number, seat->address);
        screen_duration(page, seat->idle);
    }
    PUT(page, "\n");
    if (seat->match != NULL) {
        page_tab(page, VALUE_COLUMN);
        screen_activity(page, seat->match);
        PUT(page, "\n");
    }
}

void screen_profile(struct page *page, const struct reply_profile *profile)
{
    profile_seat(page, &profile->seats[0]);
    profile_seat(page, &profile->seats[1]);
    if (profile->student != NULL)
        SAY(page, "%s, of class %s\n", "%s, de la classe %s\n", profile->student->real_name,
            profile->class);
    if (profile->banned)
        SAY(page, "This player is banned.\n", "Ce joueur est exclu.\n");
    if (profile->board_count > 0)
        SAY(page, "\nRules                         Total    Rank    Best    Rank\n",
            "\nJeu                           Total    Rang  Record    Rang\n");
    for (int i = 0; i < profile->board_count; i++) {
        const struct profile_board *board = &profile->boards[i];
        PUT(page, "%s%s", RULES_ID(board->rules), board->bot ? " [bot]" : "");
        page_tab(page, 27);
        PUT(page, "%8d%8d%8d%8d\n", board->total.value, board->total.rank, board->best.value,
            board->best.rank);
    }
}
