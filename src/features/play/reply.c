/* What a game's screen has whatever the game: its replay, and what its end means for the boards. */
#include <inttypes.h>

#include "render/screens.h"

const char *screen_status(const struct page *page, enum status status)
{
    static const char *const french[] = {
        [STATUS_PLAYING] = "en cours",  [STATUS_WON] = "gagnée",          [STATUS_LOST] = "perdue",
        [STATUS_FINISHED] = "terminée", [STATUS_RESIGNED] = "abandonnée",
    };

    return TR(page, game_status_name(status), french[status]);
}

static void game_ranking(struct page *page, const struct reply_game *game)
{
    const struct top_row *row = &game->standing;

    if (!game->match->ranked) {
        SAY(page, "This game is not ranked.\n", "Cette partie ne compte pas pour le classement.\n");
    } else if (page->reader->guest && game->match->game.position.score == 0) {
        SAY(page, "To keep your next scores, take a name: type \"name NAME\".\n",
            "Pour garder vos prochains scores, tapez « nom PSEUDO ».\n");
    } else if (page->reader->guest) {
        SAY(page, "To put this score on the leaderboard, take a name: type \"name NAME\".\n",
            "Pour inscrire ce score au classement, tapez « nom PSEUDO ».\n");
    } else if (row->rank > 0) {
        page_style(page, GOOD);
        SAY(page, "Your rank: %d of %d", "Votre rang : %d sur %d", row->rank, game->players);
        page_style(page, PLAIN);
        SAY(page, ", with %d point%s in %d game%s.\n", ", avec %d point%s en %d partie%s.\n",
            row->value, page_s(page, row->value), row->games, page_s(page, row->games));
    }
}

void screen_game(struct page *page, const struct reply_game *game)
{
    const struct game *played = &game->match->game;

    if (game->occasion == GAME_REPLAYED)
        SAY(page, "Game %" PRId64 ", %s, %s.\n", "Partie %" PRId64 ", %s, %s.\n", game->match->id,
            RULES_ID(played->position.rules), screen_status(page, played->position.status));
    else
        screen_round(page, game->match);
    if (played->position.rules.family == FAMILY_MASTERMIND)
        screen_mastermind(page, played);
    else
        screen_yams(page, played, game->occasion);

    if (game->occasion == GAME_REPLAYED) {
        SAY(page, "Type \"history\" for your other games.\n",
            "Tapez « historique » pour vos autres parties.\n");
    } else if (game_is_over(played) && page->reader->round.tournament != NULL &&
               (page->reader->round.games_left || game->match->tournament[0] != '\0')) {
        screen_round_next(page, &page->reader->round);
    } else if (game_is_over(played)) {
        game_ranking(page, game);
        SAY(page, "Type \"play\" to play again, \"review\" to tell skill from luck, or \"top\".\n",
            "Tapez « jouer », « classement », ou « bilan » pour démêler talent et chance.\n");
    }
}
