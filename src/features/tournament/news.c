/* An entrant's progress, in words and in JSON. */
#include "features/tournament/private.h"

/* In the lesson, unless that is done with and there is homework to go on with. */
static struct progress reader_progress(const struct reader *reader)
{
    const struct entry *lesson = account_entry(reader->client->account);
    const struct entry *homework = account_homework(reader->client->account);
    bool busy = lesson != NULL && entry_has_games_left(lesson);

    return entry_progress(!busy && homework != NULL && entry_has_games_left(homework) ? homework
                                                                                      : lesson);
}

/* In the tournament that the game counts for, if the account is seated there. */
static struct progress game_progress(const struct account *account,
                                     const struct game_record *record)
{
    const struct entry *entry = account_entry_in(account, record->host);

    return entry_progress(entry != NULL && entry_is_seated(entry) ? entry : NULL);
}

/* Within its attempt. */
static int game_number(const struct tournament_record *tournament, const struct game_record *record)
{
    return (record->number - 1) % tournament->games + 1;
}

void tournament_clip(struct page *page, const char *text, int columns)
{
    size_t length = strlen(text);

    if (text_fit(text, length, columns) == length)
        PUT(page, "%s", text);
    else
        PUT(page, "%.*s...", (int)text_fit(text, length, columns - (int)strlen("...")), text);
}

const char *tournament_noun(const struct page *page, const struct tournament_record *record)
{
    if (is_cup(record))
        return TR(page, "Cup", "Coupe");
    return is_homework(record) ? TR(page, "Homework", "Devoir") : TR(page, "Tournament", "Tournoi");
}

const char *tournament_state_text(const struct page *page, enum tournament_state state)
{
    static const char *const names[][2] = {
        [TOURNAMENT_OPEN] = {"not started", "pas commencé"},
        [TOURNAMENT_RUNNING] = {"running", "en cours"},
        [TOURNAMENT_PAUSED] = {"paused", "en pause"},
        [TOURNAMENT_ENDED] = {"ended", "terminé"},
    };

    return names[state][page->lang];
}

int64_t progress_due_at(const struct progress *progress)
{
    return progress->due_at != 0 ? progress->due_at : progress->tournament->due_at;
}

void progress_time_text(struct page *page, const struct progress *progress)
{
    if (progress->seconds_left < 0 || progress->tournament->state == TOURNAMENT_ENDED)
        return;
    if (is_homework(progress->tournament)) {
        SAY(page, ", due %s", ", pour le %s", DATE_TEXT(progress_due_at(progress)));
    } else {
        SAY(page, ", %d min %02d s left", ", encore %d min %02d s", progress->seconds_left / 60,
            progress->seconds_left % 60);
    }
}

/* Whether `play` alone leads there. */
static bool progress_is_next(const struct page *page, const struct progress *progress)
{
    return !is_homework(progress->tournament) ||
           reader_progress(page->reader).tournament == progress->tournament;
}

void progress_next_text(struct page *page, const struct progress *progress)
{
    const struct tournament_record *record = progress->tournament;

    if (record->owner != 0 && record->state != TOURNAMENT_RUNNING &&
        record->state != TOURNAMENT_ENDED &&
        record->owner == account_owner(page->reader->client->account).player)
        SAY(page, "Friends come with \"join %s\". Type \"start\" when all are here.\n",
            "Vos amis tapent « rejoindre %s ». Tapez « commencer » quand tous sont là.\n",
            record->id);
    else if (record->state == TOURNAMENT_OPEN)
        SAY(page, "You will be told when it starts. Until then, type %s to practise.\n",
            "Le départ vous sera annoncé. D'ici là, tapez %s pour vous entraîner.\n",
            RULES_ID(record->rules));
    else if (record->state == TOURNAMENT_PAUSED)
        SAY(page, "You will be told when it goes on.\n", "La reprise vous sera annoncée.\n");
    else if (is_cup(record) && record->state == TOURNAMENT_RUNNING && !progress->out)
        SAY(page,
            "Each round seats you by itself. Between two, type \"standings\" or \"watch NAME\".\n",
            "Chaque ronde vous place d'office. Entre deux : « resultats » ou « regarder PSEUDO ».\n");
    else if (progress->can_retry)
        SAY(page,
            "Attempt %d of %d is finished. Type \"standings %s\", or \"retry %s\": your best counts.\n",
            "Essai %d sur %d terminé. Tapez « resultats %s », ou « retenter %s » : le meilleur compte.\n",
            progress->attempt, record->attempts, record->id, record->id);
    else if (!progress->games_left && is_homework(record))
        SAY(page, "You have no game left to play. Type \"standings %s\" to see the results.\n",
            "Vous n'avez plus de partie à jouer. Tapez « resultats %s » pour voir le classement.\n",
            record->id);
    else if (!progress->games_left)
        SAY(page, "You have no game left to play. Type \"standings\" to see the results.\n",
            "Vous n'avez plus de partie à jouer. Tapez « resultats » pour voir le classement.\n");
    else if (reader_game(page->reader) != NULL &&
             strcmp(reader_game(page->reader)->host, record->id) == 0)
        SAY(page, "Type your move, or \"show\" to see your game.\n",
            "Tapez votre coup, ou « voir » pour revoir votre partie.\n");
    else if (!progress_is_next(page, progress))
        SAY(page, "Type \"play tournament=%s\" for game %d of %d.\n",
            "Tapez « jouer tournament=%s » pour la partie %d sur %d.\n", record->id,
            progress->finished + 1, record->games);
    else
        SAY(page, "Type \"play\" for game %d of %d.\n",
            "Tapez « jouer » pour la partie %d sur %d.\n", progress->finished + 1, record->games);
}

static void json_seconds_left(struct buf *out, int seconds)
{
    if (seconds < 0)
        JSON_NULL(out, "seconds_left");
    else
        JSON_INT(out, "seconds_left", seconds);
}

static void json_due(struct buf *out, const struct progress *progress)
{
    if (is_homework(progress->tournament)) {
        JSON_STRING(out, "due", DATE_ISO(progress_due_at(progress)));
        JSON_INT(out, "due_at", progress_due_at(progress) / SECOND);
    } else {
        JSON_NULL(out, "due");
        JSON_NULL(out, "due_at");
    }
}

void progress_json(struct buf *out, const struct progress *progress)
{
    const struct tournament_record *record = progress->tournament;

    JSON_STRING(out, "id", record->id);
    JSON_STRING(out, "state", tournament_state_name(record->state));
    JSON_STRING(out, "rules", RULES_ID(record->rules));
    options_json(out, record, true);
    if (is_cup(record)) {
        JSON_INT(out, "round", progress->round);
        JSON_INT(out, "rounds", progress->rounds);
        JSON_BOOL(out, "out", progress->out);
    }
    json_seconds_left(out, progress->seconds_left);
    JSON_INT(out, "games_left", progress->games_left ? record->games - progress->finished : 0);
    json_due(out, progress);
    if (progress->attempt > 0)
        JSON_INT(out, "attempt", progress->attempt);
    JSON_BOOL(out, "can_retry", progress->can_retry);
}

struct reply_news {
    enum news news;
    struct progress progress;
    const struct game_record *stopped; /* the game that this news cut short, or NULL */
};

static void news_stopped_game(struct page *page, const struct reply_news *event)
{
    int score = event->stopped->game.position.score;

    if (event->news == NEWS_REMOVED)
        SAY(page, "Your game stops here, and does not count.\n",
            "Votre partie s'arrête ici, et ne compte pas.\n");
    else
        SAY(page, "Your game stops here, and counts as it stands: %d point%s.\n",
            "Votre partie s'arrête ici, et compte telle quelle : %d point%s.\n", score,
            page_s(page, score));
}

static void news_headline(struct page *page, enum news news, const struct progress *progress)
{
    static const char *const texts[][2] = {
        [NEWS_NONE] = {"", ""},
        [NEWS_STARTED] = {"it has started", "c'est parti"},
        [NEWS_PAUSED] = {"paused", "pause"},
        [NEWS_RESUMED] = {"it goes on", "c'est reparti"},
        [NEWS_EXTENDED] = {"you have more time", "vous avez plus de temps"},
        [NEWS_DUE] = {"its date has moved", "la date a changé"},
        [NEWS_LAST_MINUTE] = {"last minute", "dernière minute"},
        [NEWS_TIME_UP] = {"your time is up", "votre temps est écoulé"},
        [NEWS_REMOVED] = {"the admin has removed you",
                          "l'administrateur a annulé votre inscription"},
        [NEWS_ROUND] = {"the draw is made", "le tirage est fait"},
        [NEWS_BREAK] = {"the round is over", "la ronde est finie"},
        [NEWS_ENDED] = {"it is over", "c'est terminé"},
    };

    page_style(page, NEAR);
    SAY(page, "%s %s: %s", "%s %s : %s", tournament_noun(page, progress->tournament),
        progress->tournament->id, texts[news][page->lang]);
    if (news == NEWS_ROUND || news == NEWS_BREAK)
        SAY(page, " (%d of %d)", " (%d sur %d)", progress->round, progress->rounds);
    if (news == NEWS_BREAK)
        SAY(page, "; the next is in %d s", " ; la suivante est dans %d s",
            progress->tournament->pause);
    if (news != NEWS_TIME_UP && news != NEWS_REMOVED)
        progress_time_text(page, progress);
    PUT(page, ".");
    page_style(page, PLAIN);
    PUT(page, "\n");
    page_begin_advice(page);
    if (news != NEWS_REMOVED && news != NEWS_ROUND)
        progress_next_text(page, progress);
}

static void news_text(struct page *page, const void *facts)
{
    const struct reply_news *event = facts;

    if (event->stopped != NULL)
        news_stopped_game(page, event);
    news_headline(page, event->news, &event->progress);
}

static void news_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_news *event = facts;

    progress_json(out, &event->progress);
}

static const struct reply_kind reply_news = {
    "event", news_text, news_json, .event = "tournament", .rings = true, .sentence = true};

void news_tell(const struct entry *entry, enum news news)
{
    if (entry->record.seated)
        REPLY(entry->account->client, news, news, entry_progress(entry), entry->stopped);
    midend_retie(entry->tournament->server, entry->account);
}

static void news_game_heading(struct page *page, const struct progress *progress,
                              const struct game_record *record)
{
    const struct tournament_record *tournament = progress->tournament;

    PUT(page, "%s %s", tournament_noun(page, tournament), tournament->id);
    if (tournament->attempts > 1)
        SAY(page, ", attempt %d", ", essai %d", tournament_attempt_of(tournament, record->number));
    SAY(page, ", game %d of %d", ", partie %d sur %d", game_number(tournament, record),
        tournament->games);
    progress_time_text(page, progress);
    PUT(page, "%s\n",
        tournament->state == TOURNAMENT_PAUSED ? TR(page, " (paused)", " (en pause)") : "");
}

static void news_above_game(struct page *page, const struct game_record *record)
{
    const struct account *account = page->reader->client->account;
    struct progress own = game_progress(account, record);
    struct progress lesson = entry_progress(account_entry(account));

    if (record->at_table || (own.tournament == NULL && lesson.tournament == NULL))
        return;
    page_style(page, NEAR);
    if (own.tournament != NULL)
        news_game_heading(page, &own, record);
    if (lesson.games_left && lesson.tournament != own.tournament &&
        lesson.tournament->state == TOURNAMENT_RUNNING)
        SAY(page, "This is not a game of tournament %s: type \"play\" for that.\n",
            "Cette partie ne compte pas pour le tournoi %s : tapez « jouer ».\n",
            lesson.tournament->id);
    page_style(page, PLAIN);
}

static bool news_after_game(struct page *page, const struct game_record *record)
{
    struct progress own = game_progress(page->reader->client->account, record);
    struct progress next = reader_progress(page->reader);

    if (record->at_table || (own.tournament == NULL && !next.games_left))
        return false;
    if (own.tournament == NULL && is_homework(next.tournament))
        SAY(page, "Type \"play\" for homework %s, or name a game to practise.\n",
            "Tapez « jouer » pour le devoir %s, ou le nom d'un jeu pour vous entraîner.\n",
            next.tournament->id);
    else
        progress_next_text(page, own.tournament != NULL ? &own : &next);
    return true;
}

static bool news_without_game(struct page *page)
{
    struct progress progress = reader_progress(page->reader);

    if (!progress.games_left || progress.tournament->state != TOURNAMENT_RUNNING)
        return false;
    ADVISE(page, " Type \"play\" for the tournament's next one.",
           " Tapez « jouer » pour la prochaine partie du tournoi.");
    return true;
}

/* The id of a tournament that goes on without the account, or NULL. */
static const char *news_removal(const struct account *account)
{
    const struct entry *last = account_last_entry(account);

    if (last == NULL || !last->record.removed || last->tournament->record.state == TOURNAMENT_ENDED)
        return NULL;
    return last->record.tournament;
}

static bool news_after_login(struct page *page)
{
    const struct account *account = page->reader->client->account;
    struct progress progress = entry_progress(account_entry(account));

    if (news_removal(account) != NULL)
        SAY(page, "\nThe admin has removed you from tournament %s.\n",
            "\nL'administrateur a annulé votre inscription au tournoi %s.\n",
            news_removal(account));
    if (account->current != NULL || account_is_held(account) || progress.tournament == NULL)
        return false;
    SAY(page, "You are in tournament %s.\n", "Vous participez au tournoi %s.\n",
        progress.tournament->id);
    if (progress.seconds_left == 0)
        SAY(page, "Your time is up. A game left unfinished counts as it stood.\n",
            "Votre temps est écoulé. Une partie inachevée compte telle quelle.\n");
    progress_next_text(page, &progress);
    return true;
}

static void news_game_json(struct buf *out, const struct account *account,
                           const struct game_record *record)
{
    if (record_tournament(record) == NULL) {
        JSON_NULL(out, "tournament");
        return;
    }
    const struct entry *entry = account_entry_in(account, record->host);
    const struct tournament_record *tournament = entry != NULL ? &entry->tournament->record : NULL;
    JSON_STRING(out, "tournament", record->host);
    JSON_INT(out, "number", tournament != NULL ? game_number(tournament, record) : record->number);
    if (tournament != NULL && tournament->attempts > 1)
        JSON_INT(out, "attempt", tournament_attempt_of(tournament, record->number));
    if (tournament != NULL && entry_is_seated(entry)) {
        struct progress progress = entry_progress(entry);
        JSON_INT(out, "games", tournament->games);
        json_seconds_left(out, progress.seconds_left);
        if (is_homework(tournament))
            json_due(out, &progress);
    }
}

static void news_player_json(struct buf *out, const struct account *account)
{
    const struct entry *entry = account_entry(account);

    if (entry != NULL)
        JSON_STRING(out, "tournament", entry->record.tournament);
    if (news_removal(account) != NULL)
        JSON_STRING(out, "removed_from", news_removal(account));
}

/* A line of `history`, or its fields. False if the game is no tournament's. */
static bool news_history(const struct client *client, const struct remark *remark)
{
    const char *id = record_tournament(remark->record);
    const struct tournament *tournament = id != NULL ? tournaments_find(client->server, id) : NULL;

    if (tournament == NULL)
        return false;
    const struct tournament_record *record = &tournament->record;
    int attempt = tournament_attempt_of(record, remark->record->number);
    if (remark->spot == HISTORY_FIELDS) {
        JSON_STRING(remark->out, "title", record->title);
        JSON_INT(remark->out, "number", game_number(record, remark->record));
        JSON_MAYBE(remark->out, "attempt", record->attempts > 1, attempt);
        return true;
    }
    tournament_clip(remark->page, tournament_label(tournament), record->attempts > 1 ? 9 : 13);
    if (record->attempts > 1)
        PUT(remark->page, " #%d", attempt);
    return true;
}

bool news_describe(const struct client *client, const struct remark *remark)
{
    if (remark->spot == IN_HISTORY || remark->spot == HISTORY_FIELDS)
        return news_history(client, remark);
    if (remark->spot == ABOVE_GAME)
        news_above_game(remark->page, remark->record);
    else if (remark->spot == GAME_FIELDS)
        news_game_json(remark->out, client->account, remark->record);
    else if (remark->spot == PLAYER_FIELDS)
        news_player_json(remark->out, client->account);
    return (remark->spot == AFTER_GAME && news_after_game(remark->page, remark->record)) ||
           (remark->spot == WITHOUT_GAME && news_without_game(remark->page)) ||
           (remark->spot == AFTER_LOGIN && news_after_login(remark->page));
}

void news_panel(struct page *page)
{
    const struct account *account = page->reader->client->account;
    struct progress progress = account->current != NULL
                                   ? game_progress(account, account_game(account))
                                   : reader_progress(page->reader);
    const struct tournament_record *record = progress.tournament;

    if (record == NULL)
        return;
    snprintf(page->panel->status, sizeof page->panel->status, "%s %s, %s, %d/%d",
             tournament_noun(page, record), record->id, tournament_state_text(page, record->state),
             MIN(progress.finished + 1, record->games), record->games);
    if (!is_homework(record) && record->state == TOURNAMENT_RUNNING)
        page->panel->seconds = progress.seconds_left;
    if (account->current != NULL ||
        (account_table(account) != NULL && account_table(account)->state != TABLE_ENDED))
        return;
    if (progress.games_left && record->state == TOURNAMENT_RUNNING)
        page_menu(page, TR(page, "play", "jouer"));
    page_menu(page, TR(page, "standings", "resultats"));
    if (progress.can_retry)
        page_menu(page, TR(page, "retry", "retenter"));
}
