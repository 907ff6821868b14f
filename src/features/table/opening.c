/* Reading what table is wanted, and opening it. */
#include "features/table/private.h"

/* The functions that read are false once they have answered with the error. */
static bool settings_start(struct request *request, struct rules rules,
                           struct table_record *settings)
{
    if (table_styles(rules) == 0) {
        REFUSE(request->client, "bad_argument", "%s is not played at tables.",
               "On ne joue pas à %s à une table.", RULES_ID(rules));
        return false;
    }
    *settings = (struct table_record){
        .rules = rules, .style = table_default_style(rules), .size = 2, .clock = CLOCK_DEFAULT};
    return true;
}

/* Leaves `*number` as it is, without the option. */
static bool settings_read_number(struct request *request, const char *key, int min, int max,
                                 const struct problem *problem, int *number)
{
    const char *word = request_option(request, key, NULL);
    const char *wrong = NULL;

    if (word != NULL)
        *number = (int)strtonum(word, min, max, &wrong);
    if (wrong != NULL)
        FAIL(request->client, problem, .limit = max);
    return wrong == NULL;
}

static bool settings_read(struct request *request, bool house, struct table_record *settings)
{
    const char *style = request_option(request, "style", NULL);
    const char *private = request_option(request, "private", "off");

    settings->private = text_among(KEYWORD(private), "on|oui");
    if (!settings->private && !text_among(KEYWORD(private), "off|non")) {
        REFUSE(request->client, "bad_argument", "private= takes on or off.",
               "private= attend on (oui) ou off (non).");
        return false;
    }
    if (style != NULL && !(table_style_parse(KEYWORD(style), &settings->style) &&
                           table_styles(settings->rules) & 1U << settings->style)) {
        FAIL(request->client, &problem_bad_style, .about = &settings->rules);
        return false;
    }
    settings->size = house || settings->style == TABLE_SWAP ? 2 : TABLE_SEATS_MAX;
    if (!settings_read_number(request, "seats", 2, TABLE_SEATS_MAX, &problem_bad_seats,
                              &settings->size) ||
        !settings_read_number(request, "clock", 1, CLOCK_MAX, &problem_bad_clock, &settings->clock))
        return false;
    if (settings->style == TABLE_SWAP && settings->size != 2) {
        REFUSE(request->client, "bad_argument", "style=swap is for two seats.",
               "style=swap se joue à deux.");
        return false;
    }
    return true;
}

static struct change *opening_new(struct client *client, const struct table_record *settings)
{
    struct change *change = change_open(client->server, settings);

    change_seat(change, party_of(account_owner(client->account)));
    return change;
}

/* Whoever waits alone is offered the house, and need not leave first. True if the request is
 * deferred until that table has closed. */
static bool opening_gives_up_waiting(struct request *request)
{
    const struct account *account = request->client->account;
    struct table *table = account_table(account);

    if (!account_is_held(account) || table->state != TABLE_OPEN || table->record.count > 1 ||
        table->adjourned || !table_is_idle(table) || !request->server->storing)
        return false;
    struct change *change = change_new(table);
    change_close(change, CLOSED_DESERTED);
    change_submit(change, NULL, TABLE_SHOWN);
    return request_waits(request, &table->host.queue, AS_CHANGE);
}

static void table_open(struct request *request)
{
    const char *house = request_option(request, "house", NULL);
    enum house_level level = HOUSE_GOOD;
    struct table_record settings;
    struct rules rules;

    if (!request_spaced_rules(request, 0, &rules) || !settings_start(request, rules, &settings) ||
        !settings_read(request, house != NULL, &settings))
        return;
    if (house != NULL && !house_level_parse(KEYWORD(house), &level)) {
        REFUSE(request->client, "bad_argument", "house= takes easy, good or perfect.",
               "house= attend easy (facile), good (bon) ou perfect (parfait).");
        return;
    }
    if (!seating_may_play(request, settings.style) ||
        (house != NULL && opening_gives_up_waiting(request)) || !seating_is_free(request) ||
        !seating_has_room(request))
        return;
    struct change *change = opening_new(request->client, &settings);
    while (house != NULL && change->next.count < settings.size)
        change_seat(change, (struct party){0, (uint8_t)level});
    change_submit(change, request->client, TABLE_SHOWN);
}

static void cmd_table(struct request *request)
{
    struct client *client = request->client;
    const struct problem *nameless = needs_name(client, request->command);

    if (request->words.count > 0 && nameless != NULL)
        FAIL(client, nameless);
    else if (request->words.count > 0)
        table_open(request);
    else if (request->words.option_count > 0)
        request_misused(request);
    else if (seating_waits(request, client->account))
        return;
    else if (account_table(client->account) == NULL)
        FAIL(client, &problem_no_table);
    else
        table_answer(client, account_table(client->account), TABLE_SHOWN);
}

/* The oldest duel of those rules, or of any, whose player is there and free, or one of which that
 * is not known yet; or NULL. It is off offer until it next changes, as are those passed over. So in
 * a crowd one request at most waits behind each new duel, and the others open theirs in the same
 * commit. */
static struct table *duel_take(struct server *server, const struct rules *rules)
{
    struct table *table, *next;

    TAILQ_FOREACH_SAFE (table, &tables_of(server)->pairing, in_pairing, next) {
        if (rules != NULL && table->record.rules.index != rules->index)
            continue;
        table_withdraw(table);
        if (!table_is_idle(table) ||
            (table->record.count == 1 && !table->adjourned && view_is_here(table, 0)))
            break;
    }
    return table;
}

/* The duel to which `rival` has already invited the client, or NULL. */
static struct table *duel_offered(const struct client *client, const struct account *rival)
{
    struct table *table = account_is_held(rival) ? account_table(rival) : NULL;

    return table != NULL && table->state == TABLE_OPEN && table_invitee(table) == client->account
               ? table
               : NULL;
}

static void duel_with(struct request *request, struct account *rival, bool rules_named,
                      struct table_record *settings)
{
    struct client *client = request->client;
    struct table *table = rival != NULL
                              ? duel_offered(client, rival)
                              : duel_take(request->server, rules_named ? &settings->rules : NULL);

    if (table != NULL && (!rules_named || table->record.rules.index == settings->rules.index)) {
        seating_join(request, &table->host);
    } else if (rival != NULL && seating_waits(request, rival)) {
        return;
    } else if (seating_has_room(request) && (rival == NULL || invitation_allowed(client, rival))) {
        settings->pairs = rival == NULL;
        if (rival != NULL)
            settings->invited = party_of(account_owner(rival));
        change_submit(opening_new(client, settings), client, TABLE_SHOWN);
    }
}

/* Whether the words are a rule set alone. A player's name comes second to one that is exact. */
static bool duel_names_nobody(const struct request *request)
{
    char id[LINE_MAX_BYTES + 1];
    struct rules rules;

    words_join(&request->words, 0, "-", id, sizeof id);
    return request->words.count == 0 || rules_parse(KEYWORD(id), &rules);
}

static void cmd_duel(struct request *request)
{
    struct rules rules = rules_at(request->client->account->last_rules);
    int first = !duel_names_nobody(request);
    bool rules_named = request->words.count > first;
    struct account *rival = NULL;
    struct table_record settings;

    /* Not the row's obstacle, which would keep it out of a guest's help. */
    if (request->client->account->player == NULL) {
        FAIL(request->client, &problem_need_name);
        return;
    }
    if (table_styles(rules) == 0)
        rules = rules_at(0);
    if ((first == 0 || (rival = request_account(request, request->words.word[0])) != NULL) &&
        (!rules_named || request_spaced_rules(request, first, &rules)) &&
        settings_start(request, rules, &settings) && seating_is_free(request) &&
        seating_may_play(request, settings.style))
        duel_with(request, rival, rules_named, &settings);
}

const struct command opening_commands[] = {
    {{"duel", "defi", MAJOR, "duel [NAME] [GAME]", "defi [PSEUDO] [JEU]",
      "play against a friend, or whoever comes", "défier un ami, ou le premier venu",
      "With a name it invites that player, who types \"join\". Without, it pairs you with whoever has waited longest, at any game unless you name one.",
      "Avec un pseudo, invite ce joueur, qui tape « rejoindre ». Sans, vous oppose à celui qui attend depuis le plus longtemps, à n'importe quel jeu sauf si vous en nommez un."},
     cmd_duel,
     FOR_PLAYERS,
     0,
     3},
    {{"table", "table", MINOR, "table [GAME]", "table [JEU]",
      "open a table; alone, see the one you are at", "ouvrir une table ; seul, voir la vôtre",
      "Options: seats=2 to 6; clock=SECONDS a turn, 60 unless said; house=easy, good or perfect, which fills the other seats; private=on, so that only its id leads to the table; and style=turns (Yam's: each has their own dice), race (the same code or dice for all) or swap (Mastermind: each chooses the other's code).",
      "Options : seats=2 à 6 places ; clock=SECONDES par tour, 60 par défaut ; house=easy, good ou perfect, et la maison prend les autres places ; private=on, et seul son identifiant mène à la table ; style=turns (Yam's : chacun ses dés), race (même combinaison ou mêmes dés pour tous) ou swap (Mastermind : chacun choisit la combinaison de l'autre)."},
     cmd_table,
     FOR_PLAYERS,
     0,
     2,
     .options = "style|seats|clock|house|private"},
    {{NULL}},
};
