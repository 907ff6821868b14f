/* Adding a game to an account's results. */
#include "features/board/board.h"

int scores_total(const struct scores *scores)
{
    int total = 0;

    for (int i = 0; i < scores->count; i++)
        total += scores->recent[i];
    return total;
}

void scores_add(struct scores *scores, const struct ranked_game *game)
{
    bool first = scores->count == 0;
    int before = scores_total(scores);

    scores->owner = game->owner;
    scores->rules = game->rules;
    if (scores->count == RECENT_GAMES)
        memmove(scores->recent, scores->recent + 1, --scores->count * sizeof scores->recent[0]);
    scores->recent[scores->count++] = game->score;
    if (first || scores_total(scores) != before)
        scores->total_at = game->stamp;
    if (first || game->score > scores->best) {
        scores->best = game->score;
        scores->best_at = game->stamp;
    }
    scores->ungraded_at = game->stamp;
}
