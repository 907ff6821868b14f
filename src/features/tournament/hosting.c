/* Who may play what, and what a finished game brings. */
#include "base/alloc.h"
#include "features/play/problems.h"
#include "features/play/step.h"
#include "features/tournament/entering.h"
#include "features/tournament/grader.h"
#include "features/tournament/news.h"
#include "features/tournament/offers.h"
#include "features/tournament/problems.h"
#include "features/tournament/queries.h"

static const struct problem *entry_obstacle(const struct entry *entry)
{
    if (entry->tournament->halted || entry->halted || entry_out_of_time(entry))
        return &problem_time_up;
    return entry->tournament->record.state == TOURNAMENT_PAUSED ? &problem_paused : NULL;
}

static const struct problem *hosting_obstacle(const struct open_game *game, bool resigning)
{
    (void)resigning;
    return entry_obstacle(account_entry_in(game->account, game->host->id));
}

static bool hosting_write(struct store *store, const struct game_record *record)
{
    bool graded = game_is_over(&record->game) && coach_is_exact(record->game.position.rules);

    return !graded || store_await_grade(store, record->id);
}

static void hosting_stepped(struct host *host, struct account *account,
                            const struct game_record *record)
{
    struct entry *entry = account_entry_in(account, host->id);

    entry->stepped_at = server_time(entry->tournament->server);
    if (game_is_over(&record->game)) {
        entry_count_game(entry, record->number, record->game.position.score, record->stamp);
        if (coach_is_exact(record->game.position.rules))
            grader_add(entry->tournament->server, host->id, record->id);
        grader_wake(entry->tournament->server);
        hosts_claim_changed(entry->tournament->server, account);
    }
}

static void hosting_start_game(struct client *client, const struct entry *entry)
{
    const struct tournament_record *tournament = &entry->tournament->record;
    int before = (entry->record.attempt - 1) * tournament->games + entry_games_done(entry);
    struct game_record record = {.number = (uint16_t)(before + 1)};
    uint8_t seed[SEED_BYTES];
    struct step step;

    strlcpy(record.host, tournament->id, sizeof record.host);
    deck_derive_seed(seed, tournament->seed, tournament->same_deals ? 0 : entry->record.player,
                     record.number);
    game_start(&record.game, tournament->rules, seed, "");
    step_start(&step, client->server, client->account, &entry->tournament->host, &record);
    step_submit(&step, client->server, client);
}

static void hosting_play_next(struct client *client, const struct entry *entry,
                              const struct wish *wish)
{
    struct rules rules = entry->tournament->record.rules;

    if (wish->deal != NULL || (wish->named && wish->rules.index != rules.index))
        FAIL(client, &problem_wrong_game, RULES_ID(rules));
    else if (entry_game(entry) == NULL)
        hosting_start_game(client, entry);
    else if (entry_game(entry) != client->account->current)
        step_take_up(client, entry_game(entry));
    else
        FAIL(client, &problem_game_in_progress);
}

static bool hosting_claims(const struct account *account)
{
    const struct entry *entry = account_entry(account);

    return entry != NULL && entry->tournament->record.state != TOURNAMENT_OPEN &&
           (entry_has_games_left(entry) || entry_game(entry) != NULL);
}

static bool account_plays_at_table(const struct account *account)
{
    const struct open_game *game = account->games;

    while (game != NULL && !game->record.at_table)
        game = game->next;
    return game != NULL;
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

static void entry_refuse_play(struct client *client, const struct entry *entry)
{
    const struct problem *problem = entry_obstacle(entry);

    FAIL(client, problem == &problem_paused ? &problem_paused_by_id : problem,
         entry->record.tournament);
}

static void hosting_play_homework(struct client *client, const struct entry *entry,
                                  const struct wish *wish)
{
    if (entry_obstacle(entry) != NULL)
        entry_refuse_play(client, entry);
    else if (account_plays_at_table(client->account))
        FAIL(client, &problem_game_in_progress);
    else
        hosting_play_next(client, entry, wish);
}

/* For someone who owes a lesson games, nothing starts but the next one. */
static bool hosting_play_lesson(struct client *client, const struct wish *wish)
{
    const struct entry *entry = account_entry(client->account);
    bool waits = entry != NULL && entry->tournament->record.state == TOURNAMENT_OPEN;
    bool owes = entry != NULL && hosting_claims(client->account);

    if (wish->host != NULL && !(owes && text_same(wish->host, entry->record.tournament)))
        FAIL(client, &problem_no_game_left);
    else if (owes && entry_obstacle(entry) != NULL)
        entry_refuse_play(client, entry);
    else if (waits && !wish->named && wish->deal == NULL)
        FAIL(client, &problem_not_started, entry->record.tournament);
    else if (owes)
        hosting_play_next(client, entry, wish);
    else
        return false;
    return true;
}

/* A pause may last for days, so homework does not wait for its end. */
static bool hosting_play(struct client *client, const struct wish *wish)
{
    const struct entry *homework = hosting_wished_homework(client->account, client->server, wish);
    const struct entry *lesson = account_entry(client->account);
    bool busy =
        hosting_claims(client->account) && lesson->tournament->record.state != TOURNAMENT_PAUSED;

    if (homework == NULL || (busy && wish->host == NULL))
        return hosting_play_lesson(client, wish);
    if (busy)
        FAIL(client, &problem_lesson_first, lesson->record.tournament);
    else
        hosting_play_homework(client, homework, wish);
    return true;
}

static bool hosting_yields(const struct open_game *game)
{
    return is_homework(&CONTAINER_OF(game->host, struct tournament, host)->record);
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

static const struct problem *hosting_bars_study(const struct client *client,
                                                const struct game_record *game)
{
    const struct tournament *tournament;
    const struct problem *problem;

    TAILQ_FOREACH (tournament, &tournaments_of(client->server)->current, in_current) {
        const struct tournament_record *record = &tournament->record;
        if (is_under_way(record) && !record->coach &&
            record->rules.family == game->game.position.rules.family &&
            (problem = tournament_bars_study(record, client->account->player, game)) != NULL)
            return problem;
    }
    return NULL;
}

static bool hosting_keeps(const struct account *account)
{
    return account_entry(account) != NULL;
}

/* The tournament of the account's current game, or NULL. */
static const struct tournament *account_playing_in(const struct account *account)
{
    const struct open_game *game = account->current;

    if (game == NULL || record_tournament(&game->record) == NULL)
        return NULL;
    return CONTAINER_OF(game->host, struct tournament, host);
}

static bool hosting_veils(const struct account *account)
{
    const struct entry *lesson = account_entry(account);
    const struct tournament *playing = account_playing_in(account);

    return (lesson != NULL && lesson->tournament->record.frozen_at != 0) ||
           (playing != NULL && playing->record.frozen_at != 0);
}

/* To be seen playing on would tell who has more time. */
static bool hosting_hides(const struct account *account)
{
    return account_playing_in(account) != NULL &&
           tournament_in_overtime(account_playing_in(account));
}

static bool hosting_hides_claim(const struct account *account)
{
    const struct entry *lesson = account_entry(account);

    return lesson != NULL && tournament_in_overtime(lesson->tournament);
}

static bool hosting_after_login(struct page *page)
{
    if (news_after_login(page))
        return true;
    offers_after_login(page);
    return false;
}

static void hosting_player_json(struct buf *out, const struct account *account)
{
    news_player_json(out, account);
    offers_player_json(out, account);
}

const struct host_kind tournament_hosting = {
    .obstacle = hosting_obstacle,
    .write = hosting_write,
    .stepped = hosting_stepped,
    .join = entering_join,
    .leave_named = entering_leave_named,
    .yields = hosting_yields,
    .play = hosting_play,
    .join_unnamed = offers_join,
    .leave = entering_leave,
    .claims = hosting_claims,
    .hides_claim = hosting_hides_claim,
    .bars_study = hosting_bars_study,
    .keeps = hosting_keeps,
    .veils = hosting_veils,
    .hides = hosting_hides,
    .above_game = news_above_game,
    .after_game = news_after_game,
    .without_game = news_without_game,
    .after_login = hosting_after_login,
    .game_json = news_game_json,
    .player_json = hosting_player_json,
};
