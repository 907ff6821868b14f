/* What an entrant is told of their own progress: as news, and around their games. */
#pragma once

#include "features/tournament/tournament.h"

enum news {
    NEWS_NONE,
    NEWS_STARTED,
    NEWS_PAUSED,
    NEWS_RESUMED,
    NEWS_EXTENDED,
    NEWS_DUE,
    NEWS_LAST_MINUTE,
    NEWS_TIME_UP,
    NEWS_REMOVED,
    NEWS_ENDED
};

/* Tells an entrant, if connected. */
void news_tell(const struct entry *entry, enum news news);

/* "Tournament" or "Homework". */
const char *tournament_noun(const struct page *page, const struct tournament_record *record);

/* The reader's own date, or else the common one; 0 for a lesson. */
int64_t progress_due_at(const struct progress *progress);

/* The time that is left, or the date, after a comma, if that means anything. */
void progress_time_text(struct page *page, const struct progress *progress);

/* What to type next. */
void progress_next_text(struct page *page, const struct progress *progress);

void progress_json(struct buf *out, const struct progress *progress);

/* Hooks of struct host_kind. */
void news_above_game(struct page *page, const struct game_record *record);
bool news_after_game(struct page *page, const struct game_record *record);
bool news_without_game(struct page *page);
bool news_after_login(struct page *page);
void news_game_json(struct buf *out, const struct account *account,
                    const struct game_record *record);
void news_player_json(struct buf *out, const struct account *account);
