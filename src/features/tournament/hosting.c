/* Who may play what, and what a finished game brings. */
#include "features/tournament/private.h"

static const struct problem *entry_obstacle(const struct entry *entry)
{
    if (entry_out_of_time(entry))
        return &problem_time_up;
    return entry->tournament->record.state == TOURNAMENT_PAUSED ? &problem_paused : NULL;
}

static void hosting_stepped(struct host *host, struct account *account,
                            const struct game_record *record)
{
    struct entry *entry = account_entry_in(account, host->id);

    entry->stepped_at = server_time(entry->tournament->server);
    if (game_is_over(&record->game)) {
        entry_count_game(entry, record->number, record->game.position.score, record->stamp);
        if (entry->tournament->record.late)
            entry->tournament->watch_below = INT_MAX;
        grader_add(entry->tournament);
        grader_wake(entry->tournament->server);
        midend_retie(entry->tournament->server, account);
    }
}

static void hosting_play_next(const struct entry *entry, const struct wish *wish)
{
    const struct tournament_record *tournament = &entry->tournament->record;
    const struct problem *problem = entry_obstacle(entry);
    int before = (entry->record.attempt - 1) * tournament->games + entry_games_done(entry);
    struct game_record record = {.number = (uint16_t)(before + 1)};
    uint8_t seed[SEED_BYTES];

    strlcpy(record.host, tournament->id, sizeof record.host);
    deck_derive_seed(seed, tournament->seed, tournament->same_deals ? 0 : entry->record.player,
                     record.number);
    game_start(&record.game, tournament->rules, seed, "");
    if (problem != NULL)
        FAIL(wish->request->client, problem == &problem_paused ? &problem_paused_by_id : problem,
             tournament->id);
    else if (wish->deal != NULL || (wish->named && wish->rules.index != tournament->rules.index))
        REFUSE(wish->request->client, "not_allowed",
               "Your tournament of %s is running." ADVICE
               " Type \"play\" for its next game, or \"leave\".",
               "Votre tournoi de %s est en cours." ADVICE
               " Tapez « jouer » pour la partie suivante, ou « partir ».",
               RULES_ID(tournament->rules));
    else
        midend_deal(wish->request, &entry->tournament->host, &record);
}

/* `lesson` may be NULL. */
static bool lesson_is_owed(const struct entry *lesson)
{
    return lesson != NULL && lesson->tournament->record.state != TOURNAMENT_OPEN &&
           (entry_has_games_left(lesson) || entry_game(lesson) != NULL);
}

/* The homework that `play` means, or NULL. A lesson that is paused or has yet to start, and was
 * joined since, keeps an early `play` from starting a game of it. */
static const struct entry *hosting_wished_homework(const struct account *account,
                                                   const struct server *server,
                                                   const struct wish *wish)
{
    const struct entry *lesson = account_entry(account);
    const struct entry *entry = account_homework(account);

    if (wish->host != NULL) {
        const struct tournament *tournament = tournaments_find(server, wish->host);
        entry = tournament != NULL && is_homework(&tournament->record)
                    ? account_entry_in(account, tournament->record.id)
                    : NULL;
    } else if (wish->named || wish->deal != NULL ||
               (entry != NULL && lesson != NULL && entry_has_games_left(lesson) &&
                lesson->record.touched_at > entry->record.touched_at)) {
        return NULL;
    }
    return entry != NULL && entry_has_games_left(entry) ? entry : NULL;
}

/* For someone who owes a lesson games, nothing starts but the next one. A pause may last for days,
 * so homework does not wait for its end. */
static bool hosting_deal(const struct wish *wish)
{
    struct client *client = wish->request->client;
    const struct entry *homework = hosting_wished_homework(client->account, client->server, wish);
    const struct entry *lesson = account_entry(client->account);
    bool owes = lesson_is_owed(lesson);

    if (homework != NULL && (!owes || lesson->tournament->record.state == TOURNAMENT_PAUSED))
        hosting_play_next(homework, wish);
    else if (homework != NULL && wish->host != NULL)
        REFUSE(client, "not_running",
               "Tournament %s is running, and comes before homework." ADVICE
               " Finish its games first.",
               "Le tournoi %s est en cours, et passe avant les devoirs." ADVICE
               " Terminez d'abord ses parties.",
               lesson->record.tournament);
    else if (wish->host != NULL && !(owes && text_same(wish->host, lesson->record.tournament)))
        REFUSE(client, "not_running",
               "You have no game to play in that tournament now." ADVICE
               " Type \"standings\" to see where it is.",
               "Vous n'avez pas de partie à jouer dans ce tournoi pour l'instant." ADVICE
               " Tapez « resultats » pour faire le point.");
    else if (owes)
        hosting_play_next(lesson, wish);
    else if (lesson != NULL && lesson->tournament->record.state == TOURNAMENT_OPEN &&
             !wish->named && wish->deal == NULL)
        FAIL(client, &problem_not_started, lesson->record.tournament);
    else
        return false;
    return true;
}

/* A person and their bot are one player. */
static bool player_has_games_left(const struct player *player, const struct tournament_record *in)
{
    const struct entry *entry =
        player != NULL ? account_entry_in(&player->accounts[in->bots], in->id) : NULL;

    return entry != NULL && entry_has_games_left(entry);
}

/* With chosen draws, anyone could copy an entrant's position in. With the same deals, one entrant's
 * finished game is another's game to come. */
static const struct problem *tournament_bars_study(const struct tournament_record *record,
                                                   const struct player *player,
                                                   const struct game_record *game)
{
    if (game->game.deck.deal_length > 0)
        return &problem_coach_closed_to_deals;
    if (!is_homework(record) && player_has_games_left(player, record))
        return &problem_coach_closed_to_you;
    if (strcmp(game->host, record->id) == 0 && !game_is_over(&game->game))
        return &problem_coach_closed_in_game;
    if (strcmp(game->host, record->id) == 0 && record->same_deals)
        return &problem_coach_closed_same_deals;
    return NULL;
}

static const struct problem *hosting_refuses(const struct client *client,
                                             const struct game_record *game, enum deed deed)
{
    const struct tournament *tournament;
    const struct problem *problem;

    if (deed < DEED_REPLAY)
        return entry_obstacle(account_entry_in(client->account, game->host));
    TAILQ_FOREACH (tournament, &tournaments_of(client->server)->current, in_current) {
        const struct tournament_record *record = &tournament->record;
        if (is_under_way(record) && !is_cup(record) && !record->coach &&
            record->rules.family == game->game.position.rules.family &&
            (problem = tournament_bars_study(record, client->account->player, game)) != NULL)
            return problem;
    }
    return NULL;
}

/* To be seen playing on in overtime would tell who has more time. */
static void tournament_hide(const struct tournament *tournament, struct ties *ties)
{
    ties->score_hidden |= tournament->record.frozen_at != 0;
    ties->game_hidden |= tournament_in_overtime(tournament);
}

static void hosting_tie(const struct account *account, struct ties *ties)
{
    const struct entry *lesson = account_entry(account), *homework = account_homework(account);
    const struct open_game *game = account->current;

    if (homework != NULL)
        ties->hosts[PRIORITY_HOMEWORK] = &homework->tournament->host;
    if (lesson != NULL) {
        const struct tournament_record *record = &lesson->tournament->record;
        bool at_its_table = account_seat(account) != NULL &&
                            strcmp(account_table(account)->record.owner, record->id) == 0;
        ties->on_call = is_cup(record) && record->state != TOURNAMENT_OPEN && !lesson->cup.out;
        ties->hosts[lesson_is_owed(lesson) ? PRIORITY_LESSON
                    : at_its_table         ? PRIORITY_CUP
                                           : PRIORITY_ROOM] = &lesson->tournament->host;
        tournament_hide(lesson->tournament, ties);
    }
    if (game != NULL && record_tournament(&game->record) != NULL)
        tournament_hide(CONTAINER_OF(game->host, struct tournament, host), ties);
}

static bool hosting_describe(const struct client *client, const struct remark *remark)
{
    if (news_describe(client, remark))
        return true;
    if (remark->spot == AFTER_LOGIN)
        offers_after_login(remark->page);
    else if (remark->spot == PLAYER_FIELDS)
        offers_player_json(remark->out, client->account);
    return false;
}

const struct host_kind tournament_hosting = {
    .tie = hosting_tie,
    .deal = hosting_deal,
    .refuses = hosting_refuses,
    .stepped = hosting_stepped,
    .join = entering_join,
    .offer = offers_join,
    .leave = entering_leave,
    .describe = hosting_describe,
};
