/* The screens of a table: open, running and ended. */
#include "features/table/private.h"

#define NAME(page, table, seat) SEAT_NAME(table, seat, (page)->lang)

void screen_names(struct page *page, const struct table *table, unsigned seats)
{
    while (seats != 0) {
        PUT(page, "%s", NAME(page, table, __builtin_ctz(seats)));
        seats &= seats - 1;
        if (seats != 0)
            PUT(page, "%s", (seats & (seats - 1)) != 0 ? ", " : TR(page, " and ", " et "));
    }
}

void screen_game(struct page *page, const struct table_record *record)
{
    static const char *const styles[TABLE_STYLES][2] = {
        [TABLE_TURNS] = {"in turns", "chacun son tour"},
        [TABLE_RACE] = {"race", "course"},
        [TABLE_SWAP] = {"swap", "échange"},
    };

    PUT(page, "%s (%s)", RULES_ID(record->rules), styles[record->style][page->lang]);
}

void screen_board(struct page *page, const struct view *view)
{
    const struct table *table = view->table;
    struct table_column columns[TABLE_SEATS_MAX];
    char names[TABLE_SEATS_MAX][WHO_SIZE];

    if (!table_is_dealt(table))
        return;
    for (int i = 0; i < table->record.count; i++)
        columns[i] = (struct table_column){seat_name(table, i, page->lang, names[i]),
                                           view->games[i], i == view->you, table_awaits(table, i)};
    table_board(page, columns, table->record.count);
}

static void screen_seconds(struct page *page, const struct table *table)
{
    if (table_clock_runs(table))
        PUT(page, " (%d s)", view_seconds_left(table));
}

void screen_status(struct page *page, const struct table *table, int you)
{
    const struct table_record *record = &table->record;

    if (page->reader->live)
        return;
    PUT(page, "Table %s", record->id);
    if (table->state == TABLE_ENDED) {
        SAY(page, " has ended", " : partie terminée");
    } else if (table->adjourned && table_is_owned(table)) {
        SAY(page, " waits for its cup to go on", " : en attente de la reprise de la coupe");
    } else if (table->adjourned) {
        SAY(page, " is adjourned while one of its players has a tournament to play",
            " : ajournée, le temps qu'un de ses joueurs finisse son tournoi");
    } else if (table->state == TABLE_OPEN) {
        SAY(page, ", seats taken (%d of %d): ", ", places prises (%d sur %d) : ", record->count,
            record->size);
        screen_names(page, table, (1U << record->count) - 1);
    } else {
        if (table_is_dealt(table))
            SAY(page, ", round %d", ", tour %d", table->order.closed + 1);
        if (you >= 0 && table_awaits(table, you)) {
            SAY(page, ": your turn", " : à vous");
        } else {
            SAY(page, ": waiting for ", " : on attend ");
            screen_names(page, table, table->order.awaited);
        }
        screen_seconds(page, table);
    }
    PUT(page, ".\n");
}

void screen_your_turn(struct page *page, const struct view *view)
{
    const struct table *table = view->table;
    struct game_bounds bounds = game_bounds(table->record.rules);

    page_style(page, GOOD);
    SAY(page, "*** YOUR TURN at table %s", "*** À VOUS DE JOUER, table %s", table->record.id);
    if (table_is_dealt(table))
        SAY(page, ", round %d of %d", ", tour %d sur %d", table->order.closed + 1,
            table_round_limit(table->record.rules));
    screen_seconds(page, table);
    PUT(page, " ***");
    page_style(page, PLAIN);
    PUT(page, "\n");
    if (table_is_dealt(table))
        table_prompt(page, view->games[view->you]);
    else
        SAY(page,
            "Choose the code that your rival must find: type \"secret\" and %d digits from 1 to %d.\n",
            "Choisissez la combinaison de votre adversaire : tapez « secret » suivi de %d chiffres de 1 à %d.\n",
            bounds.deal, bounds.digit);
}

static void screen_offer_house(struct page *page, const struct table_record *record)
{
    SAY(page, "Or play the house now: \"table %s house=good\".\n",
        "Ou défiez la maison sans attendre : « table %s house=good ».\n", RULES_ID(record->rules));
}

static void screen_open_seated(struct page *page, const struct view *view)
{
    const struct table *table = view->table;
    const struct table_record *record = &table->record;
    bool full = record->count == record->size;
    const struct account *invitee = full ? NULL : table_invitee(table);
    const char *web = full ? NULL : table->server->venue.web;

    if (invitee != NULL && invitee->client != NULL)
        SAY(page, "%s is invited, and has only to type \"join\".\n",
            "%s a reçu votre invitation, et n'a qu'à taper « rejoindre ».\n",
            WHO(page->lang, account_who(invitee)));
    else if (invitee != NULL)
        SAY(page, "%s is not connected, and will find your invitation on logging in.\n",
            "%s n'est pas en ligne, et trouvera votre invitation en se connectant.\n",
            WHO(page->lang, account_who(invitee)));
    else if (!full)
        SAY(page, "Others sit down with \"join %s\"; \"invite NAME\" asks them.\n",
            "On s'assoit avec « rejoindre %s » ; « inviter PSEUDO » le propose.\n", record->id);
    if (invitee == NULL && web != NULL)
        SAY(page, "In a browser: %s#join=%s\n", "Dans un navigateur : %s#join=%s\n", web,
            record->id);
    if (record->count == 1)
        screen_offer_house(page, record);
    else if (__builtin_popcount(table_present(table)) < 2)
        SAY(page, "It cannot start before another player is connected.\n",
            "La partie ne peut pas commencer sans un autre joueur en ligne.\n");
    else if (view->you == table_leader(table))
        SAY(page, "Type \"start\" to begin with those who are here.\n",
            "Tapez « commencer » pour jouer avec ceux qui sont là.\n");
    else
        SAY(page, "It starts when it is full and all are connected, or when %s says so.\n",
            "La partie commence quand la table est pleine et que tous sont en ligne, ou quand %s le décide.\n",
            NAME(page, table, table_leader(table)));
}

static void screen_open(struct page *page, const struct view *view)
{
    const struct table_record *record = &view->table->record;
    unsigned away = 0;

    for (int i = 0; i < record->count; i++)
        away |= (unsigned)!view_is_here(view->table, i) << i;
    screen_status(page, view->table, view->you);
    SAY(page, "The game is ", "On y joue à ");
    screen_game(page, record);
    SAY(page, ", with %d s a turn.\n", ", avec %d s par tour.\n", record->clock);
    if (record->private)
        SAY(page, "It is private: only its id leads to it.\n",
            "Elle est privée : seul son identifiant y mène.\n");
    if (away != 0) {
        SAY(page, "Not connected: ", "Hors ligne : ");
        screen_names(page, view->table, away);
        PUT(page, ".\n");
    }
    if (view->you >= 0)
        screen_open_seated(page, view);
    else if (record->invited.player == 0 && record->count < record->size)
        SAY(page, "Type \"join %s\" to sit down.\n", "Tapez « rejoindre %s » pour vous asseoir.\n",
            record->id);
}

static void screen_closure(struct page *page, const struct table *table)
{
    if (table->closure == CLOSED_EXPIRED)
        SAY(page, "Table %s never started, and has expired.\n",
            "La table %s n'a jamais commencé : elle a expiré.\n", table->record.id);
    else if (table->closure == CLOSED_DECLINED)
        SAY(page, "Table %s is closed.\n", "La table %s est fermée.\n", table->record.id);
    else if (table->closure == CLOSED_ADMIN)
        SAY(page, "The admin has closed table %s.\n", "L'administrateur a fermé la table %s.\n",
            table->record.id);
    else
        SAY(page, "Table %s is closed, as its players have gone.\n",
            "La table %s est fermée : ses joueurs sont partis.\n", table->record.id);
}

void screen_outcome(struct page *page, const struct view *view)
{
    const struct table *table = view->table;
    unsigned winners = 0;

    if (table->closure != CLOSED_NOT) {
        screen_closure(page, table);
        return;
    }
    for (int i = 0; i < table->record.count; i++)
        winners |= (unsigned)(view->ranks[i] == 1) << i;
    page_style(page, GOOD);
    if (__builtin_popcount(winners) > 1) {
        SAY(page, "A draw between ", "Égalité entre ");
        screen_names(page, table, winners);
        PUT(page, ".");
    } else if (__builtin_ctz(winners) == view->you) {
        SAY(page, "You win!", "Vous gagnez !");
    } else {
        SAY(page, "%s wins.", "%s gagne.", NAME(page, table, __builtin_ctz(winners)));
    }
    page_style(page, PLAIN);
    PUT(page, "\n");
}

static bool screen_is_whole(const struct position *position)
{
    return position->status != STATUS_PLAYING && position->status != STATUS_RESIGNED;
}

/* Why the seat's game is not whole. */
static const char *screen_remark(const struct page *page, const struct table *table, int seat)
{
    const struct position *position = &table->seats[seat]->game.game.position;

    if (position->status == STATUS_PLAYING)
        return cut_label(page, CUT_BY_WALKOVER);
    if (position->cut != CUT_BY_NOBODY)
        return cut_label(page, position->cut);
    return table->record.seats[seat].gone ? TR(page, "left", "a quitté la table")
                                          : TR(page, "resigned", "abandon");
}

static void screen_grade_row(struct page *page, const struct view *view, int seat)
{
    const struct grade *grade = view->table->seats[seat]->grade;

    page_right(page, 4, "%d", view->ranks[seat]);
    PUT(page, "  ");
    page_styled(page, seat == view->you ? STRONG : PLAIN, NAME(page, view->table, seat));
    page_right(page, 38, "%d", view->games[seat]->position.score);
    page_right(page, 47, "%s", NUMBER(page, grade->skill, 2));
    page_right(page, 56, "%s%s", grade->luck < 0 ? "-" : "+", NUMBER(page, fabs(grade->luck), 2));
    if (!screen_is_whole(&view->games[seat]->position))
        PUT(page, "  %s", screen_remark(page, view->table, seat));
    PUT(page, "\n");
}

/* The seats whose skill, or luck, is the highest as it is shown. */
static unsigned screen_best(const struct table *table, bool luck)
{
    double best = -INFINITY;
    unsigned seats = 0;

    for (int i = 0; i < table->record.count; i++) {
        const struct grade *grade = table->seats[i]->grade;
        double value = round(100 * (luck ? grade->luck : grade->skill));
        if (!screen_is_whole(&table->seats[i]->game.game.position))
            continue; /* half a game earns no award */
        if (value >= best)
            seats = (value > best ? 0 : seats) | 1U << i;
        best = fmax(best, value);
    }
    return seats;
}

static void screen_grades(struct page *page, const struct view *view)
{
    const struct table *table = view->table;

    SAY(page, "Rank  Player                     Score    Skill     Luck\n",
        "Rang  Joueur                     Score   Talent   Chance\n");
    for (int rank = 1; rank <= table->record.count; rank++)
        for (int i = 0; i < table->record.count; i++)
            if (view->ranks[i] == rank)
                screen_grade_row(page, view, i);
    if (screen_best(table, false) != 0) {
        SAY(page, "Best play: ", "Meilleur jeu : ");
        screen_names(page, table, screen_best(table, false));
        SAY(page, ". Most luck: ", ". Le plus de chance : ");
        screen_names(page, table, screen_best(table, true));
        PUT(page, ".\n");
    }
    SAY(page, "Costliest decisions:\n", "Les choix les plus coûteux :\n");
    for (int i = 0; i < table->record.count; i++) {
        const struct mistake *costliest = &table->seats[i]->grade->costliest;
        int clocked = view_clock_turns(table, i);
        SAY(page, "  %s: ", "  %s : ", NAME(page, table, i));
        if (costliest->verdict.loss > 0)
            table_mistake_text(page, costliest);
        else if (clocked == 0)
            SAY(page, "No move lost anything.", "Aucune erreur.");
        else
            SAY(page, "No move of their own lost anything.", "Aucune erreur de sa part.");
        if (clocked > 0)
            SAY(page, " The clock played %d turn%s.", " La pendule a joué %d tour%s.", clocked,
                page_s(page, clocked));
        PUT(page, "\n");
    }
}

/* A player's own, or to a watcher those of the first seat. */
static void screen_rivalries(struct page *page, const struct view *view)
{
    const struct table *table = view->table;
    int subject = view->you >= 0 ? view->you : table_leader(table);
    bool any = false;

    for (int i = 0; i < table->rivalry_count; i++) {
        const struct rivalry *rivalry = &table->rivalries[i];
        int side = view_seat_of_party(view, rivalry->parties[1]) == subject;
        int rival = view_seat_of_party(view, rivalry->parties[!side]);
        if (rival < 0 || subject < 0 || view_seat_of_party(view, rivalry->parties[side]) != subject)
            continue;
        if (!any)
            SAY(page, "Record of %s: ", "Palmarès pour %s : ", NAME(page, table, subject));
        SAY(page, "%s%d-%d against %s", "%s%d-%d contre %s", any ? ", " : "", rivalry->wins[side],
            rivalry->wins[!side], NAME(page, table, rival));
        if (rivalry->draws > 0)
            SAY(page, " (%d draw%s)", " (%d nul%s)", rivalry->draws, page_s(page, rivalry->draws));
        any = true;
    }
    PUT(page, "%s", any ? ".\n" : "");
}

static void screen_afterwards(struct page *page, const struct view *view)
{
    const struct table *table = view->table;

    if (table->next[0] != '\0')
        SAY(page, "Type \"watch %s\" to follow the rematch.\n",
            "Tapez « regarder %s » pour suivre la revanche.\n", table->next);
    if (table_is_owned(table))
        SAY(page, "Type \"standings %s\" to see how the cup goes.\n",
            "Tapez « resultats %s » pour suivre la coupe.\n", table->record.owner);
    if (view->you < 0 || table_is_owned(table))
        return;
    if (account_game_by_id(table->seats[view->you]->account, table->record.seats[view->you].game) !=
        NULL) {
        SAY(page, "Your game goes on as your own, and still counts: type \"show\".\n",
            "Vous pouvez finir votre partie, qui compte toujours : tapez « voir ».\n");
        if (table->closure == CLOSED_NOT)
            SAY(page, "Or type \"rematch\" to play again, and finish it later.\n",
                "Ou tapez « revanche » pour rejouer, et finissez-la plus tard.\n");
        return;
    }
    if (table->closure == CLOSED_NOT)
        SAY(page, "Type \"rematch\" to play again, or \"review\" to go over your game.\n",
            "Tapez « revanche » pour rejouer, ou « bilan » pour analyser votre partie.\n");
    else if (table->closure == CLOSED_EXPIRED || table->closure == CLOSED_DECLINED)
        SAY(page, "The house is always ready: \"table %s house=good\".\n",
            "La maison est toujours prête : « table %s house=good ».\n",
            RULES_ID(table->record.rules));
    if (account_game_at(table->seats[view->you]->account, NULL) != NULL)
        SAY(page, "Type \"show\" to go back to your own game.\n",
            "Tapez « voir » pour reprendre votre propre partie.\n");
}

static void screen_ratings(struct page *page, const struct table *table)
{
    bool any = false;

    for (int i = 0; i < table->record.count; i++) {
        const struct seat *seat = table->seats[i];
        if (seat->rating_after == 0)
            continue;
        PUT(page, "%s%s %d (%+d)", any ? ", " : TR(page, "Ratings: ", "Cotes : "),
            NAME(page, table, i), seat->rating_after, seat->rating_after - seat->rating_before);
        any = true;
    }
    PUT(page, "%s", any ? ".\n" : "");
}

void screen_verdict(struct page *page, const struct view *view)
{
    if (view->graded)
        screen_grades(page, view);
    screen_ratings(page, view->table);
    screen_rivalries(page, view);
    screen_afterwards(page, view);
}

static void screen_last_chances(struct page *page, const struct table *table)
{
    unsigned warned = 0;

    for (int i = 0; i < table->record.count; i++)
        warned |= (unsigned)view_is_warned(table, i) << i;
    if (warned == 0)
        return;
    SAY(page, "Out if the clock must play again: ", "Élimination si la pendule rejoue : ");
    screen_names(page, table, warned);
    PUT(page, ".\n");
}

void screen_table(struct page *page, const struct view *view)
{
    const struct table *table = view->table;

    if (page->reader->live && table->state != TABLE_ENDED)
        return;
    if (table->state == TABLE_OPEN) {
        screen_open(page, view);
        return;
    }
    screen_board(page, view);
    screen_last_chances(page, table);
    if (table->state == TABLE_ENDED) {
        screen_outcome(page, view);
        screen_verdict(page, view);
    } else if (view->you >= 0 && table_awaits(table, view->you) && !table->adjourned) {
        screen_your_turn(page, view);
    } else {
        screen_status(page, table, view->you);
    }
}
