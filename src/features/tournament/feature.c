/* Tournaments: loading them, and their ties to players and classes. */
#include "features/tournament/private.h"

static void tournament_drop(struct server *server, struct account *account)
{
    account_drop_entries(account);
}

static void tournament_ban(struct server *server, struct player *player, bool banned)
{
    for (size_t bot = 0; bot < COUNT_OF(player->accounts); bot++)
        ENTRIES_FOREACH (entry, &player->accounts[bot])
            ranking_reset(entry->tournament);
}

static void tournament_disown(struct server *server, const char *class)
{
    struct tournament *tournament;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
        if (text_same(tournament->record.class, class))
            strlcpy(tournament->record.class, CLASS_GONE, CLASS_NAME_SIZE);
}

static void tournament_on_idle(struct queue *queue)
{
    cup_advance(CONTAINER_OF(queue, struct tournament, host.queue));
}

static void tournament_panel(struct page *page)
{
    const struct entry *entry = account_entry(page->reader->client->account);

    if (entry != NULL && is_cup(&entry->tournament->record))
        cup_panel(page, entry);
    else
        news_panel(page);
}

static void tournament_open(struct server *server)
{
    static const struct command group[] = {
        {{"tournament", "tournoi", MAJOR, "tournament ...", NULL,
          "run a tournament; alone, lists how", "mener un tournoi ; seul, donne la liste"},
         help_group,
         FOR_ADMIN | GROUP,
         0,
         ANY},
        {{NULL}},
    };
    struct tournaments *tournaments = tournaments_of(server);

    TAILQ_INIT(&tournaments->all);
    TAILQ_INIT(&tournaments->current);
    TAILQ_INIT(&tournaments->untold);
    tournaments->kind = &tournament_hosting;
    tournaments->on_idle = tournament_on_idle;
    tables_of(server)->owner = &cup_owner;
    commands_add(server, SECTION_PEOPLE, cup_commands);
    TAILQ_INIT(&tournaments->ungraded);
    tournaments->sweep = sweep_new();
    sweep_add(tournaments->sweep, tournaments_erasure);
    commands_add(server, SECTION_PEOPLE, entering_commands);
    commands_add(server, SECTION_PEOPLE, offer_commands);
    commands_add(server, SECTION_PEOPLE, report_commands);
    commands_add(server, SECTION_SCHOOL, group);
    create_add_command(server);
    commands_add(server, SECTION_SCHOOL, order_commands);
    commands_add(server, SECTION_SCHOOL, admit_commands);
    commands_add(server, SECTION_SCHOOL, correcting_commands);
    commands_add(server, SECTION_SCHOOL, evidence_commands);
    commands_add(server, SECTION_SCHOOL, delete_commands);
    commands_add(server, SECTION_SCHOOL, list_commands);
    commands_add(server, SECTION_SCHOOL, debrief_commands);
    commands_add(server, SECTION_SCHOOL, export_commands);
    hosts_add_kind(server, &tournament_hosting);
    players_add_hooks(server, (struct player_hooks){.ban = tournament_ban,
                                                    .erasure = entries_erasure,
                                                    .drop = tournament_drop,
                                                    .forgotten = orphans_settle});
    classes_of(server)->founding =
        (struct founding_hooks){store_disown_tournaments, tournament_disown};
}

static bool load_tournament(void *context, const struct tournament_record *record)
{
    struct server *server = context;
    struct tournament *tournament = tournaments_add(server, record);

    /* Nobody is connected yet, so a lesson's clock waits for the admin. */
    if (record->state == TOURNAMENT_RUNNING && !is_homework(record))
        tournament->record.state = TOURNAMENT_PAUSED;
    tournament->must_end = tournament_is_orphan(tournament);
    server_saw_stamp(server, MAX(record->stamp, record->frozen_at));
    return true;
}

static bool load_entry(void *context, const struct entry_record *record)
{
    struct server *server = context;
    struct tournament *tournament = tournaments_find(server, record->tournament);
    struct player *player = players_by_id(players_of(server), record->player);

    server_saw_stamp(server, MAX(record->joined_at, record->touched_at));
    return tournament != NULL && player != NULL && record->attempt >= 1 &&
           record->attempt <= tournament->record.attempts &&
           tournament_enter(tournament, &player->accounts[tournament->record.bots], record) != NULL;
}

static bool load_result(void *server, const struct result *result)
{
    const struct account *account = players_account(players_of(server), result->owner);
    struct entry *entry = account != NULL ? account_entry_in(account, result->tournament) : NULL;

    if (entry == NULL || result->number < 1 ||
        tournament_attempt_of(&entry->tournament->record, result->number) > entry->record.attempt)
        return false;
    if (result->stamp == 0) {
        struct open_game *game = account_game_by_id(account, result->game);
        if (game == NULL || entry_game(entry) != NULL)
            return false;
        game->host = &entry->tournament->host;
        return true;
    }
    entry_count_game(entry, result->number, result->score, result->stamp);
    if (!isnan(result->skill))
        entry_count_skill(entry, result->number, result->skill, result->stamp);
    server_saw_stamp(server, result->stamp);
    return true;
}

static bool load_admission(void *server, const char *id, uint32_t player)
{
    struct tournament *tournament = tournaments_find(server, id);

    if (tournament != NULL)
        tournament_admit(tournament, player);
    return tournament != NULL;
}

static bool load_correction(void *server, const struct correction_record *record)
{
    struct tournament *tournament = tournaments_find(server, record->tournament);
    struct player *player = players_by_id(players_of(server), record->player);

    server_saw_stamp(server, record->stamp);
    if (tournament != NULL && player != NULL)
        correction_add(tournament, player, record);
    return tournament != NULL && player != NULL;
}

static bool load_match(void *server, const char *id, const struct match *match)
{
    struct tournament *cup = tournaments_find(server, id);
    bool fits =
        cup != NULL && match->number == cup->cup.count && match->round <= cup->record.rounds;

    if (fits)
        cup_add_match(cup, match);
    return fits;
}

static bool tournament_recover(struct server *server, struct store *store)
{
    int64_t count;

    return store_count_deleted(store, &count) &&
           (count == 0 || sweep_whole(tournaments_of(server)->sweep, store));
}

static bool tournament_load(struct server *server, struct store *store)
{
    struct tournament *tournament;
    bool ok = store_each_tournament(store, load_tournament, server) &&
              store_each_entry(store, load_entry, server) &&
              store_each_result(store, load_result, server) &&
              store_each_admission(store, load_admission, server) &&
              store_each_correction(store, load_correction, server) &&
              store_each_match(store, load_match, server);

    cups_find_tables(server);
    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
        grader_add(tournament);
    return ok;
}

static void tournament_tick(struct server *server)
{
    struct tournament *tournament, *next;

    timekeeper_tick(server);
    TAILQ_FOREACH_SAFE (tournament, &tournaments_of(server)->current, in_current, next)
        if (is_cup(&tournament->record))
            cup_advance(tournament);
    if (server->ticks % (10 * TICKS_PER_SECOND) == 1) /* after a restart or a refused write */
        TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
            if (tournament->cup.ungraded > 0)
                cup_advance(tournament);
    if (server->ticks % TICKS_PER_SECOND == 1)
        grader_wake(server);
}

static void tournament_close(struct server *server)
{
    struct tournament *tournament, *next;

    TAILQ_FOREACH_SAFE (tournament, &tournaments_of(server)->all, link, next)
        tournaments_remove(tournament);
    sweep_free(tournaments_of(server)->sweep);
}

const struct feature tournament_feature = {
    .state_size = sizeof(struct tournaments),
    .open = tournament_open,
    .recover = tournament_recover,
    .load = tournament_load,
    .tick = tournament_tick,
    .panel = tournament_panel,
    .close = tournament_close,
};
