/* A cup remembers no plan: it looks at its matches, so that a crash or a refused write loses
 * nothing. */
#include "features/tournament/private.h"

/* So many tables are opened in one commit, and so many games graded. */
enum { TABLES_AT_ONCE = 64, GRADED_AT_ONCE = 16 };

/* A cup among friends ends if it has waited so long for its start, or after a restart. */
#define WAITING_TIME (2 * HOUR)

static struct tournament *table_cup(const struct table *table)
{
    return tournaments_find(table->server, table->record.owner);
}

static enum owner_state owner_state(const struct table *table)
{
    const struct tournament *cup = table_cup(table);

    if (cup == NULL || cup->record.state == TOURNAMENT_ENDED)
        return OWNER_GONE;
    return cup->record.state == TOURNAMENT_RUNNING ? OWNER_RUNNING : OWNER_PAUSED;
}

static bool owner_has_lost(const struct table *table, const struct account *account)
{
    const struct entry *entry = account_entry_in(account, table->record.owner);

    return entry == NULL || !entry_is_seated(entry);
}

static void owner_seed(const struct table *table, int place, uint8_t seed[SEED_BYTES])
{
    cup_seed(&table_cup(table)->record, table->record.number, place, seed);
}

/* A seat's place is its side. Only one is left if the other's player was forgotten. */
static enum outcome result_outcome(const struct table_result *result)
{
    if (result->record->count == 1)
        return OUTCOME_FIRST + result->record->seats[0].place;
    if (result->closed)
        return OUTCOME_VOID;
    return result->ranks[0] == result->ranks[1] ? OUTCOME_DRAW
           : result->ranks[0] == 1              ? OUTCOME_FIRST
                                                : OUTCOME_SECOND;
}

static bool owner_write(struct store *store, const struct table_result *result)
{
    return store_end_match(store, result, result_outcome(result));
}

static void owner_ended(struct server *server, const struct table_result *result)
{
    struct tournament *cup = tournaments_find(server, result->record->owner);

    if (cup == NULL)
        return;
    struct match *match = &cup->cup.matches[result->record->number];
    match->outcome = result_outcome(result);
    for (int i = 0; i < result->record->count && !result->closed; i++) {
        struct side *side = &match->sides[result->record->seats[i].place];
        side->played = true;
        side->whole = game_is_whole(&result->games[i]);
        side->score = result->games[i].position.score;
        cup->cup.ungraded++;
    }
    cup->cup.tallied = false;
    if (cup_round_is_over(cup) || match->outcome == OUTCOME_DRAW ||
        cup->record.state == TOURNAMENT_ENDED)
        cup_advance(cup);
}

const struct table_owner cup_owner = {owner_state, owner_has_lost, owner_seed, owner_write,
                                      owner_ended};

struct grading {
    struct job job;
    struct tournament_record record;
    int first, count;
    struct side_game sides[GRADED_AT_ONCE];
};

static bool grading_read(struct store *store, struct job *job)
{
    struct grading *grading = (struct grading *)job;

    return store_side_games(store, &grading->record, grading->first, true, grading->sides,
                            GRADED_AT_ONCE, &grading->count);
}

static void grading_think(struct coach *coach, struct job *job)
{
    struct grading *grading = (struct grading *)job;

    for (struct side_game *side = grading->sides; side < grading->sides + grading->count; side++) {
        if (!game_is_over(&side->game))
            game_play(&side->game, (struct move){MOVE_RESIGN, CUT_BY_WALKOVER});
        side->skill = coach_is_exact(job->rules) ? game_skill(&side->game, coach) : 0;
    }
}

static bool grading_write(struct store *store, struct job *job)
{
    const struct grading *grading = (struct grading *)job;

    for (int i = 0; i < grading->count; i++)
        if (!store_grade_side(store, grading->record.id, &grading->sides[i]))
            return false;
    return true;
}

static void grading_release(struct server *server, struct job *job)
{
    const struct grading *grading = (struct grading *)job;
    struct tournament *cup = tournaments_find(server, grading->record.id);

    if (cup == NULL)
        return;
    for (const struct side_game *graded = grading->sides;
         job->ok && graded < grading->sides + grading->count; graded++) {
        struct side *side = &cup->cup.matches[graded->number].sides[graded->side];
        cup->cup.ungraded -= side->entry != NULL;
        side->skill = graded->skill;
    }
    cup->cup.grading = cup->cup.tallied = false;
    if (job->ok) {
        tournaments_of(server)->graded_at = server_uptime(server);
        cup_advance(cup);
    }
}

static void cup_grade(struct tournament *cup)
{
    static const struct job_type type = {grading_read, grading_think, grading_write,
                                         .release = grading_release};
    struct grading *grading = job_new(&type, sizeof *grading);

    for (const struct match *match = cup->cup.matches; grading->first < cup->cup.count - 1;
         match++, grading->first++)
        if ((match->sides[0].played && isnan(match->sides[0].skill)) ||
            (match->sides[1].played && isnan(match->sides[1].skill)))
            break;
    grading->record = cup->record;
    grading->job.rules = cup->record.rules;
    cup->cup.grading = true;
    job_submit(cup->server, NULL, &grading->job);
}

/* The table of a match that is under way, even if it is not stored yet; or NULL. */
static struct table *match_table(const struct tournament *cup, const struct match *match)
{
    struct host *host =
        match->outcome == OUTCOME_PENDING ? hosts_find(cup->server, match->table) : NULL;
    struct table *table = host != NULL && host->kind == tables_of(cup->server)->kind
                              ? CONTAINER_OF(host, struct table, host)
                              : NULL;

    return table != NULL && strcmp(table->record.owner, cup->record.id) == 0 &&
                   table->record.number == match->number
               ? table
               : NULL;
}

void cups_find_tables(struct server *server)
{
    struct table *table;

    for (int shelf = 0; shelf < SHELVES; shelf++) {
        TAILQ_FOREACH (table, &tables_of(server)->shelves[shelf], on_shelf) {
            struct tournament *cup = table_cup(table);
            if (cup != NULL && table->record.number < cup->cup.count)
                strlcpy(cup->cup.matches[table->record.number].table, table->record.id,
                        HOST_ID_SIZE);
        }
    }
}

/* If anyone has standing extra time, every table has it, so that nobody is singled out. */
static int cup_clock(const struct tournament *cup)
{
    const struct entry *entry;
    int percent = 0;

    TAILQ_FOREACH (entry, &cup->entries, in_tournament)
        if (entry->counted && entry->account->player->student != NULL)
            percent = MAX(percent, entry->account->player->student->record.extra_percent);
    return (cup->record.clock * (100 + percent) + 99) / 100;
}

/* One who waits at a table that has not started gives up that seat. */
static bool account_is_free(struct account *account)
{
    if (account_is_held(account) && account_table(account)->state == TABLE_OPEN) {
        account_seat(account)->quitting = true;
        table_recheck(account_table(account));
    }
    return !account_is_held(account) &&
           (account->visitor == NULL || account->visitor->joining == NULL);
}

static bool match_open(struct tournament *cup, struct match *match, int clock)
{
    struct table_record record = {
        .rules = cup->record.rules, cup_style(&cup->record), 2, clock, .number = match->number};

    for (int i = 0; i < 2; i++) {
        const struct entry *entry = match->sides[i].entry;
        bool gone = entry != NULL && !entry_is_seated(entry);
        if (entry != NULL && !gone && !account_is_free(entry->account))
            return false;
        if (entry != NULL)
            record.seats[record.count++] =
                (struct seat_record){i, party_of(account_owner(entry->account)), gone};
    }
    for (int i = 0; i < record.count && (record.seats[0].gone || record.seats[1].gone); i++)
        strlcpy(record.seats[i].choice, CHOICE_DRAWN, TABLE_DEAL_SIZE);
    strlcpy(record.id, match->table, HOST_ID_SIZE);
    strlcpy(record.owner, cup->record.id, HOST_ID_SIZE);
    strlcpy(match->table, tables_open_for(cup->server, &record)->record.id, HOST_ID_SIZE);
    return true;
}

/* Its queue is held meanwhile, and the next tables are opened when that is idle again. */
static void cup_open_tables(struct tournament *cup)
{
    int opened = 0, clock = 0;

    for (int i = cup->cup.first; i < cup->cup.count && opened < TABLES_AT_ONCE; i++) {
        struct match *match = &cup->cup.matches[i];
        if (match->outcome != OUTCOME_PENDING || match_is_over(cup, match) ||
            match_table(cup, match) != NULL)
            continue;
        clock = clock > 0 ? clock : cup_clock(cup);
        opened += match_open(cup, match, clock);
    }
    if (opened > 0)
        queue_hold(&cup->host.queue, cup->server);
}

static void cup_tell_tables(struct tournament *cup)
{
    cup->cup.told = cup->record.state;
    cup->cup.since = server_time(cup->server);
    cup->cup.next_at = 0;
    for (int i = cup->cup.first; i < cup->cup.count; i++)
        if (match_table(cup, &cup->cup.matches[i]) != NULL)
            table_recheck(match_table(cup, &cup->cup.matches[i]));
}

static void cup_take_break(struct tournament *cup, int64_t now)
{
    const struct entry *entry;

    if (cup->cup.next_at == 0 && cup->cup.round < cup->record.rounds) {
        cup->cup.next_at = now + cup->record.pause * SECOND;
        TAILQ_FOREACH (entry, &cup->entries, in_tournament)
            if (cup->record.pause > 0 && !entry->record.removed)
                news_tell(entry, NEWS_BREAK);
    }
    if (now >= cup->cup.next_at)
        tournament_order(NULL, cup, (struct order){CHANGE_DRAW, .time = cup->cup.round});
}

/* Whether the player who opened it has left it before its start. */
static bool cup_is_forsaken(const struct tournament *cup)
{
    const struct account *owner = players_account(
        players_of(cup->server), (struct owner){cup->record.owner, cup->record.bots});
    const struct entry *entry = owner != NULL ? account_entry_in(owner, cup->record.id) : NULL;

    return cup->record.state == TOURNAMENT_OPEN && (entry == NULL || !entry_is_seated(entry));
}

void cup_advance(struct tournament *cup)
{
    struct server *server = cup->server;
    int64_t now = server_time(server);

    if (cup->cup.told != cup->record.state || cup->cup.since == 0)
        cup_tell_tables(cup);
    if (server->stopping || !server->storing)
        return;
    if (cup->cup.ungraded > 0 && !cup->cup.grading)
        cup_grade(cup);
    if (!queue_is_idle(&cup->host.queue) || cup->record.state == TOURNAMENT_ENDED)
        return;
    if (cup->record.state == TOURNAMENT_RUNNING && !cup_round_is_over(cup))
        cup_open_tables(cup);
    else if (cup->record.state == TOURNAMENT_RUNNING)
        cup_take_break(cup, now);
    else if (cup->record.owner != 0 &&
             (cup_is_forsaken(cup) || now > cup->cup.since + WAITING_TIME))
        tournament_order(NULL, cup, (struct order){CHANGE_END});
}

/* The cup that the account's player has opened, and that has not ended; or NULL. */
static struct tournament *account_cup(const struct server *server, const struct account *account)
{
    struct tournament *cup;

    TAILQ_FOREACH (cup, &tournaments_of(server)->current, in_current)
        if (account->player != NULL && cup->record.owner == account->player->record.id)
            break;
    return cup;
}

static void cmd_cup(struct request *request)
{
    struct client *client = request->client;
    const struct tournament *own = account_cup(request->server, client->account);
    const struct entry *lesson = account_entry(client->account);
    struct tournament_record record = {.owner = client->account->player->record.id,
                                       .bots = client->account->bot};

    if (own != NULL)
        REFUSE(client, "not_allowed", "You have opened cup %s, which has not ended.",
               "Vous avez ouvert la coupe %s, qui n'est pas terminée.", own->record.id);
    else if (lesson != NULL && !entry_is_done(lesson))
        entry_refuse_another(client, lesson);
    else if (!request_settings(request, &record))
        return;
    else if (!visitor_may_call(request->server, client->account))
        REFUSE(client, "busy", "You have opened too many cups and tables. Try again in a moment.",
               "Vous avez ouvert trop de coupes et de tables. Réessayez dans un instant.");
    else
        tournament_create(client, &record, record.owner);
}

/* Otherwise `start` is a table's. */
static const struct problem *needs_waiting_cup(const struct client *client,
                                               const struct command *command)
{
    const struct tournament *cup = account_cup(client->server, client->account);

    return cup != NULL && cup->record.state != TOURNAMENT_RUNNING ? NULL : &problem_no_seat;
}

static void cmd_start(struct request *request)
{
    struct tournament *cup = account_cup(request->server, request->client->account);

    if (!request_waits(request, &cup->host.queue, AS_CHANGE))
        tournament_order(
            request->client, cup,
            (struct order){cup->record.state == TOURNAMENT_OPEN ? CHANGE_START : CHANGE_RESUME});
}

const struct command cup_commands[] = {
    {{"cup", "coupe", MINOR, "cup GAME [OPTION ...]", "coupe JEU [OPTION ...]",
      "open a cup for friends", "ouvrir une coupe entre amis",
      "They type \"join ID\", and you \"start\" it. Options, with the default first: pairing=swiss|knockout rounds=N style=race|turns|swap clock=30 break=15 title=TEXT.",
      "Ils tapent « rejoindre ID », et vous « commencer ». Options, la valeur par défaut en premier : pairing=swiss|knockout rounds=N style=race|turns|swap clock=30 break=15 title=TEXTE."},
     cmd_cup,
     FOR_PLAYERS,
     1,
     1,
     "pairing|rounds|style|clock|break|title",
     needs_name},
    {{"start", "commencer", MEMBER, "start", "commencer", "start your cup, or have it go on",
      "lancer votre coupe, ou la reprendre"},
     cmd_start,
     FOR_PLAYERS,
     0,
     1,
     .obstacle = needs_waiting_cup},
    {{NULL}},
};
