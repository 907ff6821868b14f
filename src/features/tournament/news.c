/* An entrant's progress, in words and in JSON. */
#include "features/tournament/news.h"

static struct progress reader_progress(const struct reader *reader)
{
    return entry_progress(account_entry(reader->client->account));
}

void progress_time_text(struct page *page, const struct progress *progress)
{
    if (progress->seconds_left >= 0 && progress->tournament->state != TOURNAMENT_ENDED)
        SAY(page, ", %d min %02d s left", ", encore %d min %02d s", progress->seconds_left / 60,
            progress->seconds_left % 60);
}

void progress_next_text(struct page *page, const struct progress *progress)
{
    const struct tournament_record *record = progress->tournament;

    if (record->state == TOURNAMENT_OPEN)
        SAY(page, "You will be told when it starts. Until then, type %s to practise.\n",
            "Le départ vous sera annoncé. D'ici là, tapez %s pour vous entraîner.\n",
            RULES_ID(record->rules));
    else if (record->state == TOURNAMENT_PAUSED)
        SAY(page, "You will be told when it goes on.\n", "La reprise vous sera annoncée.\n");
    else if (!progress->games_left)
        SAY(page, "You have no game left to play. Type \"standings\" to see the results.\n",
            "Vous n'avez plus de partie à jouer. Tapez « resultats » pour voir le classement.\n");
    else if (reader_game(page->reader) != NULL &&
             record_tournament(reader_game(page->reader)) != NULL)
        SAY(page, "Type your move, or \"show\" to see your game.\n",
            "Tapez votre coup, ou « voir » pour revoir votre partie.\n");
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

void progress_json(struct buf *out, const struct progress *progress)
{
    const struct tournament_record *record = progress->tournament;

    JSON_STRING(out, "id", record->id);
    JSON_STRING(out, "state", tournament_state_name(record->state));
    JSON_STRING(out, "rules", RULES_ID(record->rules));
    JSON_INT(out, "games", record->games);
    json_seconds_left(out, progress->seconds_left);
    JSON_INT(out, "games_left", progress->games_left ? record->games - progress->finished : 0);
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
        [NEWS_LAST_MINUTE] = {"last minute", "dernière minute"},
        [NEWS_TIME_UP] = {"your time is up", "votre temps est écoulé"},
        [NEWS_REMOVED] = {"the admin has removed you",
                          "l'administrateur a annulé votre inscription"},
        [NEWS_ENDED] = {"it is over", "c'est terminé"},
    };

    page_style(page, NEAR);
    SAY(page, "Tournament %s: %s", "Tournoi %s : %s", progress->tournament->id,
        texts[news][page->lang]);
    if (news != NEWS_TIME_UP && news != NEWS_REMOVED)
        progress_time_text(page, progress);
    PUT(page, ".");
    page_style(page, PLAIN);
    PUT(page, "\n");
    page_begin_advice(page);
    if (news != NEWS_REMOVED)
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

    (void)reader;
    progress_json(out, &event->progress);
}

static const struct reply_kind reply_news = {"event", news_text, news_json, .event = "tournament",
                                             .sentence = true};

void news_tell(const struct entry *entry, enum news news)
{
    if (entry->record.seated)
        REPLY(entry->account->client, news, news, entry_progress(entry), entry->stopped);
    hosts_claim_changed(entry->tournament->server, entry->account);
}

void news_above_game(struct page *page, const struct game_record *record)
{
    struct progress progress = reader_progress(page->reader);
    const struct tournament_record *tournament = progress.tournament;

    if (tournament == NULL || record->at_table)
        return;
    page_style(page, NEAR);
    if (strcmp(record->host, tournament->id) == 0) {
        SAY(page, "Tournament %s, game %d of %d", "Tournoi %s, partie %d sur %d", tournament->id,
            record->number, tournament->games);
        progress_time_text(page, &progress);
        PUT(page, "%s\n",
            tournament->state == TOURNAMENT_PAUSED ? TR(page, " (paused)", " (en pause)") : "");
    } else if (progress.games_left && tournament->state == TOURNAMENT_RUNNING) {
        SAY(page, "This is not a game of tournament %s: type \"play\" for that.\n",
            "Cette partie ne compte pas pour le tournoi %s : tapez « jouer ».\n", tournament->id);
    }
    page_style(page, PLAIN);
}

bool news_after_game(struct page *page, const struct game_record *record)
{
    struct progress progress = reader_progress(page->reader);

    if (progress.tournament == NULL || record->at_table ||
        (!progress.games_left && record->host[0] == '\0'))
        return false;
    progress_next_text(page, &progress);
    return true;
}

bool news_without_game(struct page *page)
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
    const struct entry *last = SLIST_FIRST(&account->entries);

    if (last == NULL || !last->record.removed || last->tournament->record.state == TOURNAMENT_ENDED)
        return NULL;
    return last->record.tournament;
}

bool news_after_login(struct page *page)
{
    const struct account *account = page->reader->client->account;
    struct progress progress = reader_progress(page->reader);

    if (news_removal(account) != NULL)
        SAY(page, "\nThe admin has removed you from tournament %s.\n",
            "\nL'administrateur a annulé votre inscription au tournoi %s.\n",
            news_removal(account));
    if (account->current != NULL || progress.tournament == NULL)
        return false;
    SAY(page, "You are in tournament %s.\n", "Vous participez au tournoi %s.\n",
        progress.tournament->id);
    if (progress.seconds_left == 0)
        SAY(page, "Your time is up. A game left unfinished counts as it stood.\n",
            "Votre temps est écoulé. Une partie inachevée compte telle quelle.\n");
    progress_next_text(page, &progress);
    return true;
}

void news_game_json(struct buf *out, const struct account *account,
                    const struct game_record *record)
{
    if (record_tournament(record) == NULL) {
        JSON_NULL(out, "tournament");
        return;
    }
    struct progress progress = entry_progress(account_entry(account));
    JSON_STRING(out, "tournament", record->host);
    JSON_INT(out, "number", record->number);
    if (progress.tournament != NULL && strcmp(progress.tournament->id, record->host) == 0) {
        JSON_INT(out, "games", progress.tournament->games);
        json_seconds_left(out, progress.seconds_left);
    }
}

void news_player_json(struct buf *out, const struct account *account)
{
    const struct entry *entry = account_entry(account);

    if (entry != NULL)
        JSON_STRING(out, "tournament", entry->record.tournament);
    if (news_removal(account) != NULL)
        JSON_STRING(out, "removed_from", news_removal(account));
}
