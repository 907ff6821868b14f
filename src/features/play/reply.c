/* What every game's screen has: its host's words, its family's, and what its end means. */
#include "features/play/private.h"

const char *game_status_text(const struct page *page, const struct position *position)
{
    static const char *const french[] = {
        [STATUS_PLAYING] = "en cours",  [STATUS_WON] = "gagnée",          [STATUS_LOST] = "perdue",
        [STATUS_FINISHED] = "terminée", [STATUS_RESIGNED] = "abandonnée",
    };

    if (position->cut == CUT_BY_CLOCK)
        return TR(page, "timed out", "temps écoulé");
    if (position->cut == CUT_BY_WALKOVER)
        return TR(page, "walkover", "forfait adverse");
    if (position->cut == CUT_BY_ADMIN)
        return TR(page, "stopped", "arrêtée");
    return TR(page, game_status_name(position->status), french[position->status]);
}

void game_status_json(struct buf *out, const struct position *position)
{
    JSON_STRING(out, "status", game_status_name(position->status));
    cut_json(out, position->cut);
}

void game_ranked_json(struct buf *out, const struct game_record *record)
{
    JSON_BOOL(out, "ranked", record->ranked);
    if (record->day != 0)
        JSON_STRING(out, "daily", DAY_TEXT(record->day));
    if (record->hinted > 0)
        JSON_INT(out, "counted", record_ranked(record, 0).score);
}

void game_moves_json(struct buf *out, const struct game *game)
{
    JSON_ARRAY(out, "moves");
    for (int i = 0; i < game->move_count; i++)
        writer_string(out, MOVE_COMMAND(game->position.rules, game_move(game, i)));
    writer_close(out, ']');
}

static void game_ranking(struct page *page, const struct reply_game *game)
{
    const struct top_row *row = &game->standing;

    if (game->record->hinted > 0) {
        int score = record_ranked(game->record, 0).score;
        SAY(page, "This game counts as it stood at its first hint: %d point%s.\n",
            "Cette partie compte telle qu'au premier indice : %d point%s.\n", score,
            page_s(page, score));
    } else if (!game->record->ranked) {
        SAY(page, "This game is not ranked.\n", "Cette partie ne compte pas pour le classement.\n");
    } else if (reader_is_guest(page->reader) && game->record->game.position.score == 0) {
        SAY(page, "To keep your next scores, take a name: type \"name NAME\".\n",
            "Pour garder vos prochains scores, tapez « nom PSEUDO ».\n");
    } else if (reader_is_guest(page->reader)) {
        SAY(page, "To put this score on the leaderboard, take a name: type \"name NAME\".\n",
            "Pour inscrire ce score au classement, tapez « nom PSEUDO ».\n");
    } else if (row->rank > 0) {
        page_style(page, GOOD);
        SAY(page, "Your rank by points: %d of %d", "Votre rang aux points : %d sur %d", row->rank,
            game->players);
        page_style(page, PLAIN);
        SAY(page, ", with %d point%s in %d game%s.\n", ", avec %d point%s en %d partie%s.\n",
            row->value, page_s(page, row->value), row->games, page_s(page, row->games));
    }
}

static void game_next(struct page *page, const struct reply_game *game)
{
    if (game->record->at_table && game->record->ranked)
        game_ranking(page, game);
    if (midend_say(page, GAME_OVER, game->record) || midend_say(page, AFTER_GAME, game->record))
        return;
    game_ranking(page, game);
    if (!game->record->ranked && game->record->hinted == 0 && game->record->host[0] == '\0' &&
        !game->record->game.position.rules.endless)
        SAY(page, "Type \"play\" for a ranked game, \"play practice=on\", or \"review\".\n",
            "Tapez « jouer » pour une partie classée, « jouer practice=on », ou « bilan ».\n");
    else
        SAY(page, "Type \"play\" to play again, \"review\" to tell skill from luck, or \"top\".\n",
            "Tapez « jouer », « classement », ou « bilan » pour démêler talent et chance.\n");
}

static void game_text(struct page *page, const void *facts)
{
    const struct reply_game *game = facts;
    struct game space;
    const struct game *played = midend_conceal(page->reader->client->server, game->record, &space);
    const struct family_screens *screens = family_of(played->position.rules)->screens;

    if (game->occasion == GAME_REPLAYED) {
        SAY(page, "Game %" PRId64 ", %s, %s.\n", "Partie %" PRId64 ", %s, %s.\n", game->record->id,
            RULES_ID(played->position.rules), game_status_text(page, &played->position));
        screens->game(page, played, game->occasion);
        SAY(page, "Type \"history\" for your other games.\n",
            "Tapez « historique » pour vos autres parties.\n");
        return;
    }
    if (game->aside) {
        SAY(page, "A game of %s is set aside: type \"show\" to take it up again.\n",
            "Une partie de %s est mise de côté : tapez « voir » pour la reprendre.\n",
            RULES_ID(played->position.rules));
        return;
    }
    if (!page->reader->live || game->occasion == GAME_STARTED)
        midend_say(page, ABOVE_GAME, game->record);
    screens->game(page, played, game->occasion);
    if (game_is_over(played))
        game_next(page, game);
    else if (!page->reader->live)
        midend_say(page, BELOW_GAME, game->record);
}

void game_fields_json(struct buf *out, const struct game_record *record, const struct game *seen)
{
    const struct position *position = &seen->position;
    const struct family *family = family_of(position->rules);

    JSON_INT(out, "id", record->id);
    JSON_STRING(out, "family", family->name);
    JSON_STRING(out, "rules", RULES_ID(position->rules));
    if (record->at_table)
        JSON_STRING(out, "table", record->host);
    game_status_json(out, position);
    game_ranked_json(out, record);
    JSON_INT(out, "score", position->score);
    family->screens->json(out, position);
    if (game_is_over(seen) && family->screens->reveal != NULL)
        family->screens->reveal(out, seen);
}

static void game_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_game *game = facts;
    const struct game_record *record = game->record;
    struct game space;

    game_fields_json(out, record, midend_conceal(reader->client->server, record, &space));
    midend_json(out, reader->client, GAME_FIELDS, record);
    if (game_is_over(&record->game))
        JSON_BOOL(out, "reviewable", midend_refuses(reader->client, record, DEED_STUDY) == NULL);
    if (game->aside)
        JSON_BOOL(out, "aside", true);
    if (game->standing.rank > 0)
        JSON_INT(out, "rank", game->standing.rank);
    if (game->occasion == GAME_REPLAYED)
        game_moves_json(out, &record->game);
}

const struct reply_kind reply_game = {"game", game_text, game_json};

void play_panel(struct page *page)
{
    const struct client *client = page->reader->client;
    const struct game_record *record = account_game(client->account);

    if (page->panel->position != 0)
        return;
    if (record != NULL) {
        page->panel->position = record_position(record);
        family_of(record->game.position.rules)->screens->panel(page, &record->game.position);
        return;
    }
    if (account_game_at(client->account, NULL) != NULL)
        page_menu(page, TR(page, "show", "voir"));
    for (size_t i = 0; i < rules_named() && !midend_is_taken(client->server, client->account); i++)
        if (!rules_at(i).endless)
            page_menu(page, RULES_ID(rules_at(i)));
    if (midend_is_awaited(client->server, client->account))
        return;
    page_menu(page, TR(page, "duel", "defi"));
    page_menu(page, TR(page, "daily mastermind", "jour mastermind"));
    page_menu(page, TR(page, "daily yams", "jour yams"));
}
