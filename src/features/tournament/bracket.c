/* A cup's matches, as text and as JSON. */
#include "features/tournament/private.h"

enum { MATCHES_LISTED = 50, MATCHES_IN_SIGHT = 6, BRACKET_SIZE = 16, BRACKET_COLUMNS = 16 };

/* NULL for nobody. */
static const char *side_name(const struct side *side, enum lang lang, char space[WHO_SIZE])
{
    return side->entry != NULL ? who_name(lang, account_who(side->entry->account), space) : NULL;
}

#define SIDE_NAME(side, lang) side_name(side, lang, (char[WHO_SIZE]){0})

static bool match_has(const struct match *match, const struct entry *entry)
{
    return entry != NULL && (match->sides[0].entry == entry || match->sides[1].entry == entry);
}

static bool match_is_empty(const struct match *match)
{
    return match->sides[0].entry == NULL && match->sides[1].entry == NULL;
}

/* Rounded up; -1 unless a break is on. */
static int cup_break_left(const struct tournament *cup)
{
    int64_t left = cup->cup.next_at - server_time(cup->server);

    return cup->cup.next_at != 0 && cup->record.state == TOURNAMENT_RUNNING
               ? (int)((MAX(left, 0) + SECOND - 1) / SECOND)
               : -1;
}

/* By skill a game, or by luck in all. To be named, one has played half the rounds to their end. */
static const struct entry *cup_laureate(const struct tournament *cup, bool luck)
{
    const struct entry *entry, *best = NULL;
    double most = -INFINITY;

    if (cup->record.state != TOURNAMENT_ENDED || cup->cup.ungraded > 0 ||
        !coach_is_exact(cup->record.rules))
        return NULL;
    TAILQ_FOREACH (entry, &cup->entries, in_tournament) {
        if (!entry_is_public(entry) || entry->cup.graded == 0 ||
            2 * entry->cup.graded < cup->cup.round)
            continue;
        double value = luck ? entry->cup.luck : entry->cup.skill / entry->cup.graded;
        best = value > most ? entry : best;
        most = fmax(most, value);
    }
    return best;
}

void cup_heading(struct page *page, const struct tournament *cup)
{
    PUT(page, "\n%s, %s, ", RULES_ID(cup->record.rules),
        cup->record.pairing == PAIRING_SWISS ? TR(page, "Swiss", "système suisse")
                                             : TR(page, "knock-out", "élimination directe"));
    if (cup->cup.round > 0)
        SAY(page, "round %d of %d", "ronde %d sur %d", cup->cup.round, cup_rounds(cup));
    else
        SAY(page, "%d s a turn", "%d s par tour", cup->record.clock);
    SAY(page, "; %s", " ; %s", tournament_state_text(page, cup->record.state));
}

static void match_text(struct page *page, const struct tournament *cup, const struct match *match)
{
    int winner = match_winner(cup, match);
    const char *before = "  ";

    for (int i = 0; i < 2; i++) {
        if (match->sides[i].entry == NULL)
            continue;
        PUT(page, "%s", before);
        page_styled(page, winner == i ? GOOD : PLAIN, SIDE_NAME(&match->sides[i], page->lang));
        before = " - ";
    }
    page_tab(page, 48);
    if (!match_is_over(cup, match))
        SAY(page, "watch %s", "regarder %s", match->table);
    else if (match->sides[0].played && match->sides[1].played)
        PUT(page, "%d - %d%s", match->sides[0].score, match->sides[1].score,
            match->outcome == OUTCOME_DRAW ? TR(page, ", drawn", ", égalité") : "");
    else
        PUT(page, "%s",
            match->sides[1].player == 0 || match->sides[0].player == 0
                ? TR(page, "bye", "exempt")
                : TR(page, "not played", "non joué"));
    if (winner >= 0 && match->sides[0].entry != NULL && match->sides[1].entry != NULL &&
        match->sides[winner].score <= match->sides[!winner].score)
        PUT(page, ", %s",
            winner == 0 ? TR(page, "1st wins", "le 1er gagne")
                        : TR(page, "2nd wins", "le 2e gagne"));
    PUT(page, "\n");
}

/* Those under way come first. In a panel they can be watched with a key. */
static void cup_round_text(struct page *page, const struct tournament *cup)
{
    const struct match *shown[MATCHES_IN_SIGHT];
    int count = 0;

    for (int over = 0; over < 2; over++)
        for (int i = cup->cup.first; i < cup->cup.count && count < MATCHES_IN_SIGHT; i++)
            if (match_is_over(cup, &cup->cup.matches[i]) == over &&
                !match_is_empty(&cup->cup.matches[i]))
                match_text(page, cup, shown[count++] = &cup->cup.matches[i]);
    for (int i = 0; page->panel != NULL && i < count && !match_is_over(cup, shown[i]); i++) {
        char *command = xasprintf("%s %s", TR(page, "watch", "regarder"), shown[i]->table);
        page_menu(page, command);
        free(command);
    }
}

/* Who stands at that place of a round, or will. `*match` is theirs there, if it is drawn. */
static const struct side *bracket_side(const struct tournament *cup, int round, int place,
                                       const struct match **match)
{
    int size = 1 << cup->record.rounds;
    const struct match *matches = cup->cup.matches;

    *match = round <= cup->cup.round ? &matches[size - (size >> (round - 1)) + place / 2] : NULL;
    if (*match != NULL)
        return &(*match)->sides[place % 2];
    const struct match *before =
        round == cup->cup.round + 1 ? &matches[cup->cup.first + place] : NULL;
    return before != NULL && match_winner(cup, before) >= 0
               ? &before->sides[match_winner(cup, before)]
               : NULL;
}

/* A column for each round from `first`, and one for the winner. A name is on the row of the upper
 * of the two that it comes from. */
static void bracket_text(struct page *page, const struct tournament *cup, int first,
                         const struct entry *own)
{
    int columns = cup->record.rounds + 1 - first;

    for (int row = 0; row < 1 << columns; row++) {
        for (int column = 0; column <= columns; column++) {
            int span = 1 << column, within = row % (2 * span), left = column * BRACKET_COLUMNS;
            const struct match *match = NULL;
            const struct side *side =
                row % span == 0 ? bracket_side(cup, first + column, row / span, &match) : NULL;
            const char *name = side != NULL ? SIDE_NAME(side, page->lang) : NULL;
            int winner = match != NULL ? match_winner(cup, match) : -1;
            if (row % span == 0) {
                page_tab(page, left);
                page_style(page, name == NULL || (winner >= 0 && side != &match->sides[winner])
                                     ? FAINT
                                 : side->entry == own ? TYPED
                                                      : STRONG);
                PUT(page, "%.*s",
                    (int)text_fit(name != NULL ? name : "-", strlen(name != NULL ? name : "-"),
                                  BRACKET_COLUMNS - 4),
                    name != NULL ? name : "-");
                page_style(page, PLAIN);
            }
            if (column < columns && within <= span) {
                page_tab(page, left + BRACKET_COLUMNS - 3);
                PUT(page, "%s", within == 0 ? "┬─" : within == span ? "┘" : "│");
            }
        }
        PUT(page, "\n");
    }
}

static void cup_row_text(struct page *page, const struct entrant_row *row, bool yours)
{
    page_style(page, yours ? STRONG : PLAIN);
    page_right(page, 4, "%d", row->rank);
    PUT(page, " %s", WHO(page->lang, row->who));
    page_right(page, 38, "%s", NUMBER(page, row->cup->halves / 2.0, 1));
    page_right(page, 49, "%s", NUMBER(page, row->cup->tiebreak / 2.0, 1));
    if (row->student != NULL)
        PUT(page, "  %.*s",
            (int)text_fit(row->student->real_name, strlen(row->student->real_name), 26),
            row->student->real_name);
    else if (yours)
        SAY(page, "  < you", "  < vous");
    page_style(page, PLAIN);
    PUT(page, "\n");
}

static void cup_rows_text(struct page *page, const struct reply_tournament *reply)
{
    bool shown = reply->you.rank == 0;

    SAY(page, "Rank Name                       Points   Tiebreak\n",
        "Rang Pseudo                     Points  Départage\n");
    for (int i = 0; i < reply->count; i++) {
        bool yours = reply->you.rank > 0 && reply->rows[i].who.name == reply->you.who.name;
        cup_row_text(page, &reply->rows[i], yours);
        shown |= yours;
    }
    if (!shown)
        cup_row_text(page, &reply->you, true);
}

void cup_text(struct page *page, const struct reply_tournament *reply)
{
    const struct tournament *cup = reply->cup;
    const struct entry *best = cup_laureate(cup, false), *luckiest = cup_laureate(cup, true);
    int first = MAX(cup->record.rounds + 1 - __builtin_ctz(BRACKET_SIZE), 1);

    if (cup->record.pairing == PAIRING_KNOCKOUT && cup->cup.round >= first) {
        bracket_text(page, cup, first, reply->own);
    } else {
        cup_rows_text(page, reply);
        cup_round_text(page, cup);
    }
    if (best != NULL)
        SAY(page, "Best play: %s. Most luck: %s.\n", "Meilleur jeu : %s. Le plus de chance : %s.\n",
            WHO(page->lang, account_who(best->account)),
            WHO(page->lang, account_who(luckiest->account)));
}

void cup_panel(struct page *page, const struct entry *entry)
{
    const struct tournament *cup = entry->tournament;
    const struct table *table = account_table(entry->account);

    snprintf(page->panel->status, sizeof page->panel->status,
             TR(page, "Cup %s, %s, round %d of %d", "Coupe %s, %s, ronde %d sur %d"),
             cup->record.id, tournament_state_text(page, cup->record.state), cup->cup.round,
             cup_rounds(cup));
    if (cup->cup.round == 0)
        *strrchr(page->panel->status, ',') = '\0';
    page->panel->seconds = cup_break_left(cup);
    page->panel->moving = true;
    if (entry->account->current != NULL || (table != NULL && table->state != TABLE_ENDED) ||
        page->text.length > 0)
        return;
    if (cup->record.state == TOURNAMENT_OPEN)
        SAY(page, "%d in the cup. Others come with \"join %s\".\n",
            "%d dans la coupe. On y entre avec « rejoindre %s ».\n", cup->players, cup->record.id);
    for (int i = cup->cup.first; i < cup->cup.count; i++)
        if (match_has(&cup->cup.matches[i], entry) && cup->cup.matches[i].table[0] == '\0' &&
            !entry_is_done(entry))
            SAY(page, "You win this round without playing.\n",
                "Vous gagnez cette ronde sans jouer.\n");
    cup_round_text(page, cup);
    if (cup->record.owner == entry->record.player && cup->record.state != TOURNAMENT_RUNNING)
        page_menu(page, TR(page, "start", "commencer"));
    page_menu(page, TR(page, "standings", "resultats"));
}

static void match_json(struct buf *out, const struct tournament *cup, const struct match *match,
                       bool admin)
{
    bool closed = match->outcome == OUTCOME_VOID && match->table[0] != '\0';
    int winner = match_winner(cup, match);

    buf_putc(out, '{');
    JSON_INT(out, "round", match->round);
    JSON_INT(out, "number", match->number + 1);
    JSON_STRING(out, "table", match->table[0] != '\0' ? match->table : NULL);
    JSON_ARRAY(out, "names");
    for (int i = 0; i < 2; i++)
        if (match->sides[i].entry != NULL)
            writer_string(out, SIDE_NAME(&match->sides[i], LANG_EN));
    writer_close(out, ']');
    JSON_ARRAY(out, "scores");
    for (int i = 0; i < 2; i++)
        if (match->sides[i].entry != NULL && match->sides[i].played)
            writer_int(out, match->sides[i].score);
    writer_close(out, ']');
    if (admin) {
        buf_printf(out, "\"entrants\":[%u,%u],",
                   match->sides[0].entry != NULL ? match->sides[0].player : 0,
                   match->sides[1].entry != NULL ? match->sides[1].player : 0);
        JSON_BOOL(out, "drawn", match->outcome == OUTCOME_DRAW);
    }
    JSON_BOOL(out, "done", match_is_over(cup, match) && !closed);
    JSON_BOOL(out, "closed", closed);
    JSON_STRING(out, "winner", winner >= 0 ? SIDE_NAME(&match->sides[winner], LANG_EN) : NULL);
    writer_close(out, '}');
}

/* The projector also gets the last rounds of a bracket. */
void cup_json(struct buf *out, const struct reader *reader, const struct reply_tournament *reply)
{
    const struct tournament *cup = reply->cup;
    const struct entry *best = cup_laureate(cup, false), *luckiest = cup_laureate(cup, true);
    const struct player *owner = players_by_id(players_of(cup->server), cup->record.owner);
    int bracket = reader->client == NULL && cup->record.pairing == PAIRING_KNOCKOUT
                      ? (1 << cup->record.rounds) - 2 * BRACKET_SIZE
                      : INT_MAX;

    JSON_STRING(out, "owner",
                owner != NULL ? WHO(LANG_EN, account_who(&owner->accounts[cup->record.bots]))
                              : NULL);
    JSON_MAYBE(out, "break_left", cup_break_left(cup) >= 0, cup_break_left(cup));
    JSON_STRING(out, "best", best != NULL ? WHO(LANG_EN, account_who(best->account)) : NULL);
    JSON_STRING(out, "luckiest",
                luckiest != NULL ? WHO(LANG_EN, account_who(luckiest->account)) : NULL);
    JSON_ARRAY(out, "matches");
    for (int i = 0; i < cup->cup.count; i++) {
        const struct match *match = &cup->cup.matches[i];
        if (!match_is_empty(match) &&
            (reader->admin || match_has(match, reply->own) || i >= bracket ||
             (i >= cup->cup.first && i < cup->cup.first + MATCHES_LISTED)))
            match_json(out, cup, match, reader->admin);
    }
    writer_close(out, ']');
}
