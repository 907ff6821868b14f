/* `join`, `leave`, `invite`, `start`, `secret` and `rematch`. */
#include "features/table/private.h"

bool seating_waits(struct request *request, const struct account *account)
{
    return account->visitor != NULL && account->visitor->joining != NULL &&
           request_waits(request, &account->visitor->joining->host.queue, AS_CHANGE);
}

/* Has the request wait, unless it is known where the client is, and that table may change. */
static bool seating_is_settled(struct request *request)
{
    const struct account *account = request->client->account;

    return !seating_waits(request, account) &&
           (account_seat(account) == NULL || table_is_idle(account_table(account)) ||
            !request_waits(request, &account_table(account)->host.queue, AS_CHANGE));
}

bool seating_is_free(struct request *request)
{
    struct client *client = request->client;

    if (!seating_is_settled(request))
        return false;
    if (midend_is_taken(request->server, client->account))
        FAIL(client, &problem_in_tournament);
    else if (account_is_held(client->account))
        REFUSE(client, "not_allowed",
               "You already sit at table %s." ADVICE
               " Type \"table\" to see it, or \"leave\" first.",
               "Vous avez déjà une place à la table %s." ADVICE
               " Tapez « table » pour la voir, ou d'abord « partir ».",
               account_table(client->account)->record.id);
    else
        return true;
    return false;
}

bool seating_has_room(struct request *request)
{
    if (tables_of(request->server)->count < TABLES_MAX)
        return true;
    REFUSE(request->client, "busy", "The server has its %d tables. Try again when one has ended.",
           "Le serveur a déjà ses %d tables. Réessayez quand l'une d'elles aura fini.", TABLES_MAX);
    return false;
}

bool seating_may_play(struct request *request, enum table_style style)
{
    int own = 0;

    if (midend_ties(request->server, request->client->account).on_call)
        return REFUSE(request->client, "not_allowed",
                      "Your cup will seat you for its next round." ADVICE
                      " To play at another table, leave it first.",
                      "Votre coupe vous placera à la prochaine ronde." ADVICE
                      " Pour jouer à une autre table, quittez-la d'abord.");
    for (struct open_game *game = request->client->account->games; game != NULL; game = game->next)
        own += game->host == NULL;
    if (style != TABLE_TURNS || own < OWN_GAMES_MAX)
        return true;
    REFUSE(request->client, "not_allowed",
           "You have %d games of your own to finish. End one of them first." ADVICE
           " Type \"show\" to go back to it.",
           "Vous avez %d parties en cours. Terminez d'abord l'une d'elles." ADVICE
           " Tapez « voir » pour la reprendre.",
           own);
    return false;
}

static const struct problem *join_obstacle(const struct table *table, struct party party)
{
    const struct table_record *record = &table->record;

    if (table->state == TABLE_ENDED)
        return &problem_table_ended;
    if (table->state == TABLE_RUNNING || record->count == record->size)
        return &problem_table_started;
    if (record->invited.player != 0 && !party_same(record->invited, party))
        return &problem_table_reserved;
    return NULL;
}

void seating_join(struct request *request, struct host *host)
{
    struct table *table = CONTAINER_OF(host, struct table, host);
    struct client *client = request->client;
    struct party party = party_of(account_owner(client->account));
    const struct problem *problem = join_obstacle(table, party);

    if (request_waits(request, &host->queue, AS_CHANGE))
        return;
    if (account_table(client->account) == table && account_seat(client->account) != NULL &&
        table->state != TABLE_ENDED) {
        table_answer(client, table, TABLE_SHOWN);
    } else if (problem != NULL) {
        FAIL(client, problem, table->record.id);
    } else if (seating_is_free(request) && seating_may_play(request, table->record.style)) {
        struct change *change = change_new(table);
        change_seat(change, party);
        change_submit(change, client, TABLE_SHOWN);
    }
}

static void seating_quit(struct client *client, struct table *table)
{
    struct account *account = client->account;

    if (account_seat(account) == NULL || table->state == TABLE_ENDED) {
        visitor_unfollow(account->visitor);
        table_answer(client, table, TABLE_LEFT);
        return;
    }
    struct change *change = change_new(table);
    change_unseat(change, table_seat_of(table, account));
    change_submit(change, client, TABLE_LEFT);
}

void seating_leave(struct request *request, struct host *host)
{
    struct table *table = CONTAINER_OF(host, struct table, host);

    if (!seating_is_settled(request))
        return;
    if (table == account_table(request->client->account))
        seating_quit(request->client, table);
    else
        REFUSE(request->client, "not_found", "You are not at table %s.",
               "Vous n'êtes pas à la table %s.", host->id);
}

/* The settled table at which the client sits, and is free to act. NULL if the request has been
 * answered or deferred. */
static struct table *request_seat(struct request *request)
{
    struct client *client = request->client;

    if (!seating_is_settled(request))
        return NULL;
    if (midend_is_taken(request->server, client->account))
        FAIL(client, &problem_in_tournament);
    else if (account_seat(client->account) == NULL)
        FAIL(client, account_table(client->account) != NULL ? &problem_no_seat : &problem_no_table);
    else
        return account_table(client->account);
    return NULL;
}

static void cmd_invite(struct request *request)
{
    struct client *client = request->client;
    struct table *table = request_seat(request);
    struct account *guest =
        table != NULL ? request_account(request, REQUEST_REST(request, 0)) : NULL;

    if (guest == NULL)
        return;
    const struct problem *problem = join_obstacle(table, party_of(account_owner(guest)));
    const char *name = WHO(client_lang(client), account_who(guest));
    if (guest != client->account && table_seat_of(table, guest) >= 0) {
        REFUSE(client, "not_allowed", "%s already sits at this table.",
               "%s a déjà une place à cette table.", name);
    } else if (problem != NULL) {
        FAIL(client, problem, table->record.id);
    } else if (invitation_allowed(client, guest)) {
        invitation_send(table, client->account, guest);
        if (guest->client != NULL)
            SUCCEED(client, "%s is invited.", "Votre invitation est envoyée à %s.", name);
        else
            SUCCEED(client, "%s is not connected, and will find your invitation on logging in.",
                    "%s n'est pas en ligne, et trouvera votre invitation en se connectant.", name);
    }
}

struct reply_declined {
    const char *id;
    struct who who;
};

static void declined_text(struct page *page, const void *facts)
{
    SAY(page, "%s has declined your invitation.\n", "%s décline votre invitation.\n",
        WHO(page->lang, ((const struct reply_declined *)facts)->who));
}

static void declined_json(struct buf *out, const struct reader *reader, const void *facts)
{
    JSON_STRING(out, "id", ((const struct reply_declined *)facts)->id);
    JSON_STRING(out, "name", WHO(LANG_EN, ((const struct reply_declined *)facts)->who));
}

/* A duel that was for this player alone is closed. */
static void cmd_decline(struct request *request)
{
    static const struct reply_kind reply_declined = {"event", declined_text, declined_json,
                                                     .event = "declined", .sentence = true};
    struct client *client = request->client;
    const struct invitation *invitation = invitation_pending(request->server, client->account);
    struct table *table = invitation != NULL ? tables_find(request->server, invitation->id) : NULL;

    if (table == NULL) {
        REFUSE(client, "not_found", "No invitation is waiting for you.",
               "Aucune invitation ne vous attend.");
        return;
    }
    if (request_waits(request, &table->host.queue, AS_CHANGE))
        return;
    const struct account *from = players_account(players_of(request->server), invitation->from);
    for (struct invitation *each = client->account->visitor->invitations;
         each < client->account->visitor->invitations + INVITATIONS_KEPT; each++)
        each->serial = each->serial == table->serial ? 0 : each->serial;
    REPLY(from->client, declined, table->record.id, account_who(client->account));
    if (table_invitee(table) == client->account) {
        struct change *change = change_new(table);
        change_close(change, CLOSED_DECLINED);
        change_submit(change, NULL, TABLE_SHOWN);
    }
    SUCCEED(client, "You have declined the invitation of %s.", "Vous déclinez l'invitation de %s.",
            WHO(client_lang(client), account_who(from)));
}

static void cmd_start(struct request *request)
{
    struct client *client = request->client;
    struct table *table = request_seat(request);

    if (table == NULL)
        return;
    int leader = table_leader(table);
    if (table->state != TABLE_OPEN) {
        FAIL(client, table->state == TABLE_ENDED ? &problem_table_ended : &problem_table_started,
             table->record.id);
    } else if (table->seats[leader]->account != client->account) {
        REFUSE(client, "not_allowed", "Only %s, the host, can start this table.",
               "C'est à %s, l'hôte de la table, de lancer la partie.",
               SEAT_NAME(table, leader, client_lang(client)));
    } else if (__builtin_popcount(table_present(table)) < 2) {
        FAIL(client, &problem_too_few_players, RULES_ID(table->record.rules));
    } else if (table->adjourned) {
        FAIL(client, &problem_adjourned);
    } else {
        struct change *change = change_new(table);
        for (int i = table->record.count - 1; i >= 0; i--)
            if (!view_is_here(table, i))
                change_unseat(change, i);
        change->next.running = true;
        change_submit(change, client, TABLE_SHOWN);
    }
}

static void cmd_secret(struct request *request)
{
    struct client *client = request->client;
    struct table *table = request_seat(request);
    const struct problem *problem;
    char deal[TABLE_DEAL_SIZE];

    if (table == NULL)
        return;
    int seat = table_seat_of(table, client->account);
    if (table->state == TABLE_OPEN && table->record.style == TABLE_SWAP)
        problem = &problem_table_not_started;
    else if (table_is_dealt(table) || !table_awaits(table, seat))
        problem = &problem_nothing_to_choose;
    else
        problem = table_read_deal(table->record.rules, REQUEST_REST(request, 0), deal);
    if (problem != NULL) {
        FAIL(client, problem, table->record.id, .about = &(struct position){table->record.rules});
        return;
    }
    struct change *change = change_new(table);
    strlcpy(change->next.seats[seat].choice, deal, TABLE_DEAL_SIZE);
    change_submit(change, client, TABLE_SHOWN);
}

/* The first player who is no longer at the table, or is on the way to another; or -1. */
static int rematch_absentee(const struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        const struct account *account = table->seats[i]->account;
        if (account != NULL &&
            (account_seat(account) != table->seats[i] || account->visitor->joining != NULL ||
             account->player->record.banned))
            return i;
    }
    return -1;
}

static bool rematch_is_agreed(const struct table *table, const struct seat *last)
{
    for (int i = 0; i < table->record.count; i++)
        if (table->seats[i]->account != NULL && table->seats[i] != last &&
            !table->seats[i]->rematch)
            return false;
    return true;
}

static void rematch_open(struct client *client, struct table *former)
{
    struct table_record settings = former->record;

    settings.size = settings.count;
    settings.pairs = false;
    settings.invited = (struct party){0};
    struct change *change = change_open(client->server, &settings);
    strlcpy(change->former, former->record.id, HOST_ID_SIZE);
    for (int i = 1; i <= settings.count; i++)
        change_seat(change, settings.seats[i % settings.count].party);
    change_submit(change, client, TABLE_SHOWN);
}

static void cmd_rematch(struct request *request)
{
    struct client *client = request->client;
    struct table *table = request_seat(request);

    if (table == NULL || !seating_may_play(request, table->record.style))
        return;
    table_lapse_rematch(table);
    int absentee = rematch_absentee(table);
    if (table->state != TABLE_ENDED) {
        REFUSE(client, "not_allowed", "Table %s has not ended yet.",
               "La partie de la table %s n'est pas encore terminée.", table->record.id);
    } else if (table_is_owned(table)) {
        REFUSE(client, "not_allowed", "A cup's table has no rematch.",
               "Il n'y a pas de revanche à une table de coupe.");
    } else if (absentee >= 0) {
        REFUSE(client, "not_allowed",
               "%s has left, so there can be no rematch." ADVICE
               " Type \"duel\" or \"table\" and a game to open another table.",
               "%s a quitté la table : il n'y aura pas de revanche." ADVICE
               " Tapez « defi » ou « table » suivi d'un jeu pour en ouvrir une autre.",
               SEAT_NAME(table, absentee, client_lang(client)));
    } else if (table->record.count < 2) {
        FAIL(client, &problem_too_few_players, RULES_ID(table->record.rules));
    } else if (table->closure != CLOSED_NOT) {
        FAIL(client, &problem_table_ended, table->record.id);
    } else if (!rematch_is_agreed(table, account_seat(client->account))) {
        if (!account_seat(client->account)->rematch) {
            account_seat(client->account)->rematch = true;
            seat_bookmark(account_seat(client->account));
            table_refresh(table);
            table_schedule(table, server_time(request->server));
        }
        table_answer(client, table, TABLE_REMATCH_ASKED);
    } else if (seating_has_room(request)) {
        rematch_open(client, table);
    }
}

const struct command seating_commands[] = {
    {{"invite", "inviter", MINOR, "invite NAME", "inviter PSEUDO", "ask a player to your table",
      "convier un joueur à votre table"},
     cmd_invite,
     FOR_PLAYERS,
     1,
     ANY,
     .obstacle = needs_name},
    {{"decline", "decliner", MINOR, "decline", "decliner",
      "refuse an invitation, and tell its sender",
      "refuser une invitation, et en prévenir l'auteur", .synonyms = "refuser"},
     cmd_decline,
     FOR_PLAYERS,
     .obstacle = needs_name},
    {{"start", "commencer", MINOR, "start", "commencer",
      "start your table with those who are there",
      "lancer la partie avec ceux qui sont à votre table",
      "Whoever is not connected loses their seat. A full table starts by itself, once all are connected.",
      "Ceux qui ne sont pas en ligne perdent leur place. Une table pleine commence toute seule, dès que tous sont en ligne."},
     cmd_start,
     FOR_PLAYERS,
     .obstacle = needs_name},
    {{"secret", "secret", MINOR, "secret DIGITS", "secret CHIFFRES",
      "choose your rival's code, in style=swap", "choisir la combinaison adverse, en style=swap"},
     cmd_secret,
     FOR_PLAYERS | TAKES_DIGITS,
     1,
     ANY,
     .obstacle = needs_name},
    {{"rematch", "revanche", MINOR, "rematch", "revanche", "the same table again, once all agree",
      "rejouer à la même table, si tous le veulent", "Another player goes first.",
      "Un autre joueur commence."},
     cmd_rematch,
     FOR_PLAYERS,
     .obstacle = needs_name},
    {{NULL}},
};
