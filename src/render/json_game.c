/* Games and their rules, in JSON. */
#include "render/json.h"
#include "render/rulebook.h"

static void json_code(struct buf *out, uint32_t code)
{
    buf_putc(out, '"');
    buf_put_int(out, code);
    buf_puts(out, "\",");
}

static void json_marks(struct buf *out, struct marks marks)
{
    JSON_INT(out, "exact", marks.exact);
    JSON_INT(out, "misplaced", marks.misplaced);
}

static void json_sizes(struct buf *out, struct rules rules)
{
    JSON_INT(out, "pegs", rules.pegs);
    JSON_INT(out, "colors", rules.colors);
    JSON_INT(out, "tries", rules.tries);
}

static void json_mastermind(struct buf *out, const struct position *position)
{
    const struct mastermind *board = &position->mastermind;

    json_sizes(out, position->rules);
    JSON_ARRAY(out, "guesses");
    for (int i = 0; i < board->count; i++) {
        buf_putc(out, '{');
        JSON_KEY(out, "code");
        json_code(out, board->guesses[i]);
        json_marks(out, board->marks[i]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

/* The rest of an object: each of `boxes` with its points. */
static void json_boxes(struct buf *out, unsigned boxes, const uint8_t points[BOXES])
{
    for (; boxes != 0; boxes &= boxes - 1) {
        enum box box = __builtin_ctz(boxes);
        writer_key(out, box_name(box));
        writer_int(out, points[box]);
    }
    writer_close(out, '}');
}

void json_dice(struct buf *out, const struct yams *yams)
{
    JSON_INT(out, "turn", yams->turn);
    JSON_ARRAY(out, "dice");
    for (int i = 0; i < DICE; i++)
        writer_int(out, yams->dice[i]);
    writer_close(out, ']');
}

static void json_yams(struct buf *out, const struct position *position)
{
    bool over = position->status != STATUS_PLAYING;
    const struct yams *yams = &position->yams;
    struct rules rules = position->rules;
    struct hand hand = hand_of(yams->dice);
    struct offer offer = yams_offer(rules, yams->card, &hand);
    uint8_t points[BOXES] = {0};

    for (unsigned boxes = offer.boxes; boxes != 0; boxes &= boxes - 1) {
        enum box box = __builtin_ctz(boxes);
        points[box] = (uint8_t)box_points(rules.sheet, box, &hand, offer.joker);
    }
    json_dice(out, yams);
    JSON_INT(out, "rerolls", over ? 0 : yams->rerolls);
    JSON_OBJECT(out, "sheet");
    json_boxes(out, yams->card.filled, yams->points);
    JSON_OBJECT(out, "open");
    json_boxes(out, over ? 0 : offer.boxes, points);
    JSON_INT(out, "bonus", yams->bonus);
}

void json_position(struct buf *out, const struct position *position)
{
    if (position->rules.family == FAMILY_MASTERMIND)
        json_mastermind(out, position);
    else
        json_yams(out, position);
}

void json_moves(struct buf *out, const struct game *game)
{
    JSON_ARRAY(out, "moves");
    for (int i = 0; i < game->move_count; i++)
        writer_string(out, MOVE_COMMAND(game_move(game, i)));
    writer_close(out, ']');
}

static void json_game_in_tournament(struct buf *out, const struct match *match,
                                    const struct round *round)
{
    JSON_STRING(out, "tournament", match->tournament);
    JSON_INT(out, "number", match->number);
    if (round->tournament != NULL && strcmp(round->tournament->id, match->tournament) == 0) {
        JSON_INT(out, "games", round->tournament->games);
        json_seconds_left(out, round->seconds_left);
    }
}

void json_game(struct buf *out, const struct reply_game *game, const struct round *round)
{
    const struct match *match = game->match;
    const struct position *position = &match->game.position;

    JSON_TYPE(out, "game");
    JSON_INT(out, "id", match->id);
    JSON_STRING(out, "family", game_family_name(position->rules));
    JSON_STRING(out, "rules", RULES_ID(position->rules));
    if (match->tournament[0] == '\0')
        JSON_NULL(out, "tournament");
    else
        json_game_in_tournament(out, match, round);
    JSON_STRING(out, "status", game_status_name(position->status));
    JSON_BOOL(out, "ranked", match->ranked);
    JSON_INT(out, "score", position->score);
    json_position(out, position);
    if (position->rules.family == FAMILY_MASTERMIND && game_is_over(&match->game)) {
        JSON_KEY(out, "secret");
        json_code(out, mastermind_secret(position->rules, &match->game.deck));
    }
    if (game->standing.rank > 0)
        JSON_INT(out, "rank", game->standing.rank);
    if (game->occasion == GAME_REPLAYED)
        json_moves(out, &match->game);
}

void json_check(struct buf *out, const struct reply_check *check)
{
    JSON_TYPE(out, "check");
    if (check->rules.family == FAMILY_MASTERMIND) {
        json_marks(out, check->marks);
    } else {
        JSON_OBJECT(out, "points");
        json_boxes(out, box_set(check->rules.sheet), check->points);
    }
}

static void json_rule_set(struct buf *out, struct rules rules)
{
    buf_putc(out, '{');
    JSON_STRING(out, "id", RULES_ID(rules));
    JSON_STRING(out, "family", game_family_name(rules));
    JSON_BOOL(out, "ranked", !rules.endless);
    if (rules.family == FAMILY_MASTERMIND) {
        json_sizes(out, rules);
    } else {
        JSON_INT(out, "turns", rules.turns);
        JSON_INT(out, "rerolls", rules.rerolls);
        JSON_INT(out, "reroll_dice", rules.reroll_dice);
        JSON_ARRAY(out, "boxes");
        for (unsigned boxes = box_set(rules.sheet); boxes != 0; boxes &= boxes - 1)
            writer_string(out, box_name(__builtin_ctz(boxes)));
        writer_close(out, ']');
    }
    writer_close(out, '}');
}

static void json_rulebook(struct buf *out, struct rules rules, enum lang lang)
{
    struct rulebook book;

    rulebook_write(&book, &(struct page){.lang = lang}, rules);
    JSON_ARRAY(out, "paragraphs");
    for (int i = 0; i < book.paragraph_count; i++)
        writer_string(out, book.paragraphs[i]);
    writer_close(out, ']');
    JSON_ARRAY(out, "terms");
    for (int i = 0; i < book.term_count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "term", book.terms[i].id);
        JSON_STRING(out, "needs", book.terms[i].needs);
        JSON_STRING(out, "pays", book.terms[i].pays);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_range(struct buf *out, const char *key, int min, int max)
{
    writer_key(out, key);
    buf_putc(out, '{');
    JSON_INT(out, "min", min);
    JSON_INT(out, "max", max);
    writer_close(out, '}');
}

static void json_custom_sizes(struct buf *out)
{
    JSON_OBJECT(out, "custom");
    json_range(out, "pegs", PEGS_MIN, PEGS_MAX);
    json_range(out, "colors", COLORS_MIN, COLORS_MAX);
    json_range(out, "tries", 1, TRIES_MAX);
    writer_close(out, '}');
}

void json_rules(struct buf *out, const struct reply_rules *rules, enum lang lang)
{
    JSON_TYPE(out, "rules");
    JSON_ARRAY(out, "rows");
    if (rules->detail)
        json_rule_set(out, rules->rules);
    for (size_t i = 0; !rules->detail && i < RULES_NAMED; i++)
        json_rule_set(out, rules_at(i));
    writer_close(out, ']');
    if (rules->detail)
        json_rulebook(out, rules->rules, lang);
    else
        json_custom_sizes(out);
}
