/* Tables: the boards, who is here, and one's history. */
#include <inttypes.h>

#include "render/screens.h"

/* A player's `who` has 50 rows, and the screen room for fewer. */
enum { WHO_SCREEN_ROWS = 19 };

static void top_row(struct page *page, const struct reply_top *top, const struct top_row *row)
{
    bool yours = top->you.rank > 0 && row->who.name == top->you.who.name;

    page_style(page, yours ? STRONG : PLAIN);
    page_right(page, 6, "%d", row->rank);
    PUT(page, "  %s", WHO(page->lang, row->who));
    page_right(page, 41, "%d", row->value);
    if (top->by == BY_TOTAL)
        page_right(page, 50, "%d", row->games);
    if (yours)
        SAY(page, "  < you", "  < vous");
    page_style(page, PLAIN);
    PUT(page, "\n");
}

static void top_table(struct page *page, const struct reply_top *top)
{
    bool shown = top->you.rank == 0;

    SAY(page, "  Rank  Name", "  Rang  Pseudo");
    page_right(page, 41, "Points");
    if (top->by == BY_TOTAL)
        page_right(page, 50, TR(page, "Games", "Parties"));
    PUT(page, "\n");
    for (int i = 0; i < top->count; i++) {
        top_row(page, top, &top->rows[i]);
        shown = shown || top->rows[i].who.name == top->you.who.name;
    }
    if (!shown) {
        PUT(page, "   ...\n");
        top_row(page, top, &top->you);
    }
}

static void top_advice(struct page *page, const struct reply_top *top)
{
    const char *id = RULES_ID(top->rules);

    if (top->rules.endless)
        SAY(page, "Games of %s are never ranked.\n", "Les parties de %s ne sont jamais classées.\n",
            id);
    else if (top->bots && top->you.rank == 0)
        SAY(page, "A program gets here with \"login CODE as=bot\".\n",
            "Un programme y entre avec « connexion CODE as=bot ».\n");
    else if (page->reader->guest)
        SAY(page, "To get on it, type \"name NAME\" and finish a game of %s.\n",
            "Pour y figurer, tapez « nom PSEUDO » et terminez une partie de %s.\n", id);
    else if (top->you.rank == 0)
        SAY(page, "Finish a game of %s to get on it.\n",
            "Terminez une partie de %s pour y figurer.\n", id);
    const char *other = top->rules.family == FAMILY_YAMS ? "mastermind" : "yams";
    SAY(page, "Also: \"top %s\", \"top %s\", \"top %s\".\n",
        "Voir aussi : « classement %s », et de même « %s » ou « %s ».\n", other,
        top->by == BY_BEST ? "total" : TR(page, "best", "meilleur"),
        top->bots ? TR(page, "people", "humains") : TR(page, "bots", "robots"));
}

void screen_top(struct page *page, const struct reply_top *top)
{
    page_style(page, STRONG);
    SAY(page, "Leaderboard of %s%s", "Classement de %s%s", RULES_ID(top->rules),
        top->bots ? TR(page, ", for bots", ", pour les robots") : "");
    page_style(page, PLAIN);
    if (top->by == BY_TOTAL)
        SAY(page, ": sum of the last %d games\n\n", " : somme des %d dernières parties\n\n",
            TALLY_GAMES);
    else
        SAY(page, ": best game\n\n", " : meilleure partie\n\n");
    if (top->count == 0) {
        SAY(page, "Nobody is on it yet.\n", "Personne n'y figure encore.\n");
    } else {
        top_table(page, top);
        SAY(page, "\n%d player%s in all.\n", "\n%d joueur%s en tout.\n", top->players,
            page_s(page, top->players));
    }
    if (!page->reader->admin)
        top_advice(page, top);
}

void screen_activity(struct page *page, const struct match *match)
{
    if (match == NULL)
        page_styled(page, FAINT, TR(page, "between games", "entre deux parties"));
    else if (match->game.position.rules.family == FAMILY_MASTERMIND)
        SAY(page, "%s, guess %d", "%s, coup %d", RULES_ID(match->game.position.rules),
            match->game.move_count + 1);
    else
        PUT(page, "%s, score %d", RULES_ID(match->game.position.rules), match->game.position.score);
}

static void who_row(struct page *page, const struct who_row *row)
{
    if (page->reader->admin)
        page_right(page, 6, "#%" PRIu64, row->who.number);
    PUT(page, "  %s", WHO(page->lang, row->who));
    page_tab(page, 29);
    if (row->veiled && row->match != NULL)
        PUT(page, "%s", RULES_ID(row->match->game.position.rules));
    else
        screen_activity(page, row->match);
    if (row->you)
        SAY(page, "  < you", "  < vous");
    if (page->reader->admin) {
        page_tab(page, 54);
        screen_duration(page, row->idle);
        page_tab(page, 64);
        PUT(page, "%s", row->address);
    }
    PUT(page, "\n");
}

void screen_who(struct page *page, const struct reply_who *who)
{
    bool admin = page->reader->admin;
    int shown = admin || who->count <= WHO_SCREEN_ROWS ? who->count : WHO_SCREEN_ROWS;

    SAY(page, "%d player%s here.\n", "%d joueur%s en ligne.\n", who->clients,
        page_s(page, who->clients));
    if (admin && shown > 0)
        SAY(page, "   No.  Name                 Game                     Idle      Address\n",
            "    N°  Pseudo               Partie                   Inactif   Adresse\n");
    for (int i = 0; i < shown; i++)
        who_row(page, &who->rows[i]);
    if (who->clients > shown)
        SAY(page, "  and %d other%s\n", "  et %d autre%s\n", who->clients - shown,
            page_s(page, who->clients - shown));
}

void screen_history(struct page *page, const struct reply_history *history)
{
    if (history->count == 0) {
        SAY(page, "You have no finished game yet. Type \"play\" to start one.\n",
            "Vous n'avez encore terminé aucune partie. Tapez « jouer » pour en commencer une.\n");
        return;
    }
    SAY(page, "    Game  Rules              Result\n", "  Partie  Jeu                Résultat\n");
    for (int i = 0; i < history->count; i++) {
        const struct history_row *row = &history->rows[i];
        page_right(page, 8, "%" PRId64, row->id);
        PUT(page, "  %s", RULES_ID(row->rules));
        page_tab(page, 29);
        PUT(page, "%s", screen_status(page, row->status));
        page_right(page, 45, "%d", row->score);
        PUT(page, " point%s", page_s(page, row->score));
        page_tab(page, 55);
        PUT(page, "%s\n", row->ranked ? "" : TR(page, "not ranked", "non classée"));
    }
    SAY(page, "Type \"replay %" PRId64 "\" to see a game again.\n",
        "Tapez « revoir %" PRId64 " » pour revoir une partie.\n", history->rows[0].id);
}
