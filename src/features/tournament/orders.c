/* The admin's commands: looking at tournaments, admitting, and giving orders. */
#include "features/tournament/private.h"

static void cmd_tournament_show(struct request *request)
{
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament != NULL)
        standings_reply(request->client, tournament, TOURNAMENT_SHOWN);
}

/* The entrant whom the words from `first` on name, if there are any. A date of one's own can be
 * given before one joins. */
static bool order_read_player(struct request *request, const struct tournament *tournament,
                              int first, struct order *order)
{
    if (request->words.count == first)
        return true;
    const char *name = REQUEST_REST(request, first);
    const struct account *named = request_account(request, name);

    if (named == NULL)
        return false;
    order->player = named->player->record.id;
    if (account_entry_in(&named->player->accounts[tournament->record.bots],
                         tournament->record.id) != NULL ||
        (order->change == CHANGE_DUE && tournament_expects(tournament, named->player)))
        return true;
    FAIL(request->client,
         order->change == CHANGE_DUE ? &problem_not_expected : &problem_not_an_entrant,
         .word = name, .hint = tournament->record.id);
    return false;
}

static void cmd_tournament_order(struct request *request)
{
    struct tournament *tournament = request_change(request);
    struct order order = {request->command->variant};

    if (tournament != NULL && order_read_player(request, tournament, 1, &order))
        tournament_order(request->client, tournament, order);
}

/* The date of one player, or for 0 of all. */
static int64_t homework_date(const struct tournament *tournament, uint32_t player)
{
    const struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (entry->record.player == player && entry->record.due_at != 0)
            return entry->record.due_at;
    return tournament->record.due_at;
}

/* The time that one player was given, or for 0 the most that any was. */
static int64_t tournament_extra(const struct tournament *tournament, uint32_t player)
{
    const struct entry *entry;
    int64_t most = 0;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (player == 0 || entry->record.player == player)
            most = MAX(most, entry->record.extra);
    return most;
}

static void cmd_tournament_extend(struct request *request)
{
    struct tournament *tournament = request_change(request);

    if (tournament == NULL)
        return;
    struct order order = {tournament->record.due_at != 0 ? CHANGE_DUE : CHANGE_EXTEND};
    if (!request_duration(request, request->words.word[1], &order.time) ||
        !order_read_player(request, tournament, 2, &order))
        return;
    if (order.change == CHANGE_DUE)
        order.time = date_after(homework_date(tournament, order.player), request->words.word[1]);
    int64_t length =
        tournament->record.duration + order.time + tournament_extra(tournament, order.player);
    if (order.change == CHANGE_DUE &&
        date_parse(DATE_ISO(order.time), &(int64_t){0}) == DATE_TOO_FAR)
        FAIL(request->client, &problem_far_date, DATE_ISO(order.time), .limit = DATE_YEAR_MAX);
    else if (order.change == CHANGE_EXTEND && length > MINUTES_MAX * MINUTE)
        REFUSE(request->client, "bad_argument", "A tournament lasts %d minutes at most, in all.",
               "Un tournoi dure %d minutes au plus, en tout.", MINUTES_MAX);
    else
        tournament_order(request->client, tournament, order);
}

/* After the end the seed is known, so the try is homework of its own, in the same column. */
static void order_late_try(struct request *request, struct tournament *ended, const char *name,
                           int64_t date)
{
    const struct account *named = request_account(request, name);
    struct tournament_record record = tournament_makeup(ended);

    if (named == NULL)
        return;
    const struct player *player = named->player;
    struct tournament *given = tournament_or_late_try(ended, player);
    record.late = true;
    record.state = TOURNAMENT_RUNNING;
    record.due_at = date;
    record.duration = record.same_deals = 0;
    record.group[0] = '\0';
    if (player_correction(player, ended) != NULL)
        client_warn(
            request->client,
            IN_LANG(
                client_lang(request->client),
                "Warning: the mark that you set for this student stays until you set it back to auto.",
                "Attention : la note que vous avez fixée pour cet élève reste tant que vous ne la remettez pas en auto."));
    if (record.class[0] != '\0' && !tournament_expects(ended, player) &&
        (player->student == NULL || !tournament_is_of_class(ended, player->student->class)))
        REFUSE(request->client, "not_allowed", "%s is not in the class of that tournament.",
               "%s n'est pas dans la classe de ce tournoi.", player->record.name);
    else if (given == ended)
        tournament_create(request->client, &record, player->record.id);
    else if (!request_waits(request, &given->host.queue, AS_CHANGE))
        tournament_order(request->client, given, (struct order){CHANGE_DUE, .time = date});
}

/* The hour may be a word of its own: no name has a colon. */
static void cmd_tournament_due(struct request *request)
{
    const struct words *words = &request->words;
    struct tournament *tournament = request_change(request);
    bool spaced = words->count > 2 && strchr(words->word[2], ':') != NULL;
    struct order order = {CHANGE_DUE};
    char date[DATE_SIZE];

    snprintf(date, sizeof date, "%s%s%s", words->word[1], spaced ? " " : "",
             spaced ? words->word[2] : "");
    if (tournament == NULL || !request_due(request, date, &order.time))
        return;
    if (tournament->record.state == TOURNAMENT_ENDED && !is_cup(&tournament->record) &&
        words->count > 2 + spaced)
        order_late_try(request, tournament, REQUEST_REST(request, 2 + spaced), order.time);
    else if (order_read_player(request, tournament, 2 + spaced, &order))
        tournament_order(request->client, tournament, order);
}

const struct command order_commands[] = {
    {{"tournament show", NULL, MEMBER, "tournament show ID", NULL,
      "the roll call and the standings", "l'appel et le classement"},
     cmd_tournament_show,
     FOR_ADMIN,
     1,
     1},
    {{"tournament start", NULL, MEMBER, "tournament start ID", NULL, "let the games begin",
      "donner le départ"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_START},
    {{"tournament pause", NULL, MEMBER, "tournament pause ID", NULL, "stop the clock and the moves",
      "arrêter le temps et les coups"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_PAUSE},
    {{"tournament resume", NULL, MEMBER, "tournament resume ID", NULL,
      "go on after a pause or a restart", "reprendre après pause ou redémarrage"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_RESUME},
    {{"tournament extend", NULL, MEMBER, "tournament extend ID MINUTES [NAME]",
      "tournament extend ID MINUTES [PSEUDO]", "more time, for all or one",
      "plus de temps, pour tous ou un seul",
      "A number of minutes, or a duration such as 90s, 20m, 1h or 7d. For homework, it moves the date, and days keep the hour.",
      "Un nombre de minutes, ou une durée comme 90s, 20m, 1h ou 7j. Pour un devoir, cela repousse la date, et les jours conservent l'heure."},
     cmd_tournament_extend,
     FOR_ADMIN,
     2,
     ANY},
    {{"tournament due", NULL, MEMBER, "tournament due ID DATE [NAME]",
      "tournament due ID DATE [PSEUDO]", "move homework's date, for all or one",
      "changer la date d'un devoir",
      "The date is in the server's time zone: 2027-01-15T18:00, or 2027-01-15 for the end of that day. After the end, of a lesson too, it gives that student a late try, with fresh deals, in the same column.",
      "La date est à l'heure du serveur : 2027-01-15T18:00, ou 2027-01-15 pour la fin de ce jour. Avec un pseudo, elle ne vaut que pour ce joueur. Après la fin, même d'une séance, elle lui donne un essai tardif, avec de nouveaux tirages, dans la même colonne."},
     cmd_tournament_due,
     FOR_ADMIN,
     2,
     ANY},
    {{"tournament freeze", NULL, MEMBER, "tournament freeze ID", NULL,
      "hold the standings that others see", "figer le classement affiché"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_FREEZE},
    {{"tournament reveal", NULL, MEMBER, "tournament reveal ID", NULL, "let them move again",
      "dévoiler le classement"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_REVEAL},
    {{"tournament lock", NULL, MEMBER, "tournament lock ID", NULL, "take no new players",
      "clore les inscriptions"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_LOCK},
    {{"tournament unlock", NULL, MEMBER, "tournament unlock ID", NULL, "take new players again",
      "rouvrir les inscriptions"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_UNLOCK},
    {{"tournament remove", NULL, MEMBER, "tournament remove ID NAME", "tournament remove ID PSEUDO",
      "strike a player out", "rayer un joueur"},
     cmd_tournament_order,
     FOR_ADMIN,
     2,
     ANY,
     .variant = CHANGE_REMOVE},
    {{"tournament end", NULL, MEMBER, "tournament end ID", NULL, "end it now", "y mettre fin"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_END},
    {{NULL}},
};

struct admitting {
    struct job job;
    struct tournament *tournament;
    struct player *player; /* for the loop alone */
    struct entry_record key;
};

static bool admitting_write(struct store *store, struct job *job)
{
    const struct entry_record *key = &((struct admitting *)job)->key;

    return store_put_admission(store, key->tournament, key->player);
}

static void admitting_done(struct server *server, struct job *job, struct client *admin)
{
    const struct admitting *admitting = (struct admitting *)job;
    const char *id = admitting->key.tournament;
    const struct account *account =
        &admitting->player->accounts[admitting->tournament->record.bots];
    struct entry *entry = account_entry_in(account, id);

    tournament_admit(admitting->tournament, admitting->key.player);
    if (entry != NULL && entry->record.removed) {
        entry->record.removed = entry->record.seated = false;
        entry_changed(entry);
    }
    if (admitting->tournament->record.state == TOURNAMENT_ENDED)
        SUCCEED(admin, "The games of %s count again.", "Les parties de %s comptent de nouveau.",
                admitting->player->record.name);
    else
        SUCCEED(admin, "%s is admitted, and can type \"join %s\".",
                "%s peut maintenant taper « rejoindre %s ».", admitting->player->record.name, id);
}

static void admit_player(struct client *admin, struct tournament *tournament, struct player *player)
{
    static const struct job_type type = {.write = admitting_write, .done = admitting_done};
    struct admitting *admitting = job_new(&type, sizeof *admitting);

    admitting->tournament = tournament;
    admitting->player = player;
    admitting->key.player = player->record.id;
    strlcpy(admitting->key.tournament, tournament->record.id, HOST_ID_SIZE);
    queue_submit(&tournament->host.queue, AS_CHANGE, admin->server, admin, &admitting->job);
}

/* After the end, all that it can do is undo a removal. */
static void cmd_tournament_admit(struct request *request)
{
    struct tournament *tournament = request_change(request);
    const struct account *account =
        tournament != NULL ? request_account(request, REQUEST_REST(request, 1)) : NULL;

    if (account == NULL)
        return;
    const struct entry *entry = account_entry_in(
        &account->player->accounts[tournament->record.bots], tournament->record.id);
    if (tournament->record.state == TOURNAMENT_ENDED && (entry == NULL || !entry->record.removed))
        FAIL(request->client, &problem_tournament_ended, tournament->record.id);
    else
        admit_player(request->client, tournament, account->player);
}

const struct command admit_commands[] = {
    {{"tournament admit", NULL, MEMBER, "tournament admit ID NAME", "tournament admit ID PSEUDO",
      "let one more player in", "admettre un joueur de plus",
      "Whatever their class or group, even if they were not absent, and even if the tournament is locked. It also undoes a removal, even after the end.",
      "Quels que soient sa classe et son groupe, même s'il n'était pas absent, et même si les inscriptions sont closes. Annule aussi un retrait, même après la fin."},
     cmd_tournament_admit,
     FOR_ADMIN,
     2,
     ANY},
    {{NULL}},
};

enum { DETAILS_AT = 6, STATE_AT = 23, PLAYERS_AT = 37, TITLE_AT = 50 };

static void list_row(struct page *page, const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;
    int players = tournament->players;

    page_styled(page, STRONG, record->id);
    page_tab(page, DETAILS_AT);
    PUT(page, "%s", DATE_AS(record->created_at, "%Y-%m-%d %Z"));
    page_tab(page, STATE_AT);
    PUT(page, "%s", tournament_state_text(page, record->state));
    page_tab(page, PLAYERS_AT);
    SAY(page, "%d player%s", "%d joueur%s", players, page_s(page, players));
    if (record->title[0] != '\0') {
        page_tab(page, TITLE_AT);
        tournament_clip(page, record->title, PAGE_COLUMNS - TITLE_AT);
    }
    if (is_cup(record))
        SAY(page, "\n%*scup of %s", "\n%*scoupe de %s", DETAILS_AT, "", RULES_ID(record->rules));
    else
        PUT(page, "\n%*s%d x %s", DETAILS_AT, "", record->games, RULES_ID(record->rules));
    tournament_audience_text(page, record);
    if (record->due_at != 0)
        SAY(page, ", due %s", ", pour le %s", DATE_TEXT(record->due_at));
    PUT(page, "\n");
}

/* The newest last, where it stays in sight. */
static void list_text(struct page *page, const void *facts)
{
    const struct reply_tournaments *list = facts;

    if (list->count == 0)
        SAY(page, "There is no tournament yet. Type \"tournament create yams\" to make one.\n",
            "Il n'y a pas encore de tournoi. Tapez « tournament create yams » pour en créer un.\n");
    for (int i = list->count; i-- > 0;)
        list_row(page, list->rows[i]);
}

/* `class` is NULL for all. */
static void list_send(struct client *admin, const struct class *class)
{
    const struct reply_kind kind = {"tournaments", list_text, reply_tournaments.json};
    const struct tournament **rows = NULL;
    const struct tournament *tournament;
    int count = 0;

    TAILQ_FOREACH (tournament, &tournaments_of(admin->server)->all, link) {
        if (class != NULL && !text_same(tournament->record.class, class->name))
            continue;
        rows = xgrow(rows, (size_t)count, sizeof(const struct tournament *));
        rows[count++] = tournament;
    }
    client_send(admin, (struct reply){&kind, &(struct reply_tournaments){count, rows}});
    free(rows);
}

static void cmd_tournament_list(struct request *request)
{
    const char *option = request_option(request, "class", NULL);
    const char *name = request->words.count > 0 ? REQUEST_REST(request, 0) : option;
    const struct class *class = NULL;

    if (option != NULL && request->words.count > 0)
        request_misused(request);
    else if (name == NULL || (class = request_class(request, name)) != NULL)
        list_send(request->client, class);
}

const struct command list_commands[] = {
    {{"tournament list", NULL, MEMBER, "tournament list [CLASS]", "tournament list [CLASSE]",
      "all of them, or those of a class", "tous, ou ceux d'une classe"},
     cmd_tournament_list,
     FOR_ADMIN,
     0,
     ANY,
     .options = "class"},
    {{NULL}},
};
