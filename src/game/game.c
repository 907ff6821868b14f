/* What all families of games share: starting, resigning and the list of moves. */
#include "game/game.h"

#include <assert.h>

#include "base/alloc.h"

static const struct game_hooks *const families[] = {
    [FAMILY_MASTERMIND] = &mastermind_hooks,
    [FAMILY_YAMS] = &yams_hooks,
};

static const char *const status_names[] = {
    [STATUS_PLAYING] = "playing",   [STATUS_WON] = "won",           [STATUS_LOST] = "lost",
    [STATUS_FINISHED] = "finished", [STATUS_RESIGNED] = "resigned",
};

const char *game_family_name(struct rules rules)
{
    return families[rules.family]->name;
}

struct game_bounds game_bounds(struct rules rules)
{
    return families[rules.family]->bounds(rules);
}

const char *game_status_name(enum status status)
{
    return status_names[status];
}

bool game_status_parse(const char *name, enum status *status)
{
    for (size_t i = 0; i < COUNT_OF(status_names); i++) {
        if (strcmp(name, status_names[i]) == 0) {
            *status = (enum status)i;
            return true;
        }
    }
    return false;
}

bool game_start(struct game *game, struct rules rules, const uint8_t seed[SEED_BYTES],
                const char *deal)
{
    const struct game_hooks *hooks = families[rules.family];
    struct game_bounds bounds = hooks->bounds(rules);
    int length = 0;

    memset(game, 0, sizeof *game);
    game->position.rules = rules;
    memcpy(game->deck.seed, seed, SEED_BYTES);
    for (; *deal != '\0'; deal++) {
        if (*deal == ',')
            continue;
        if (*deal < '1' || *deal > '0' + bounds.digit || length == bounds.deal)
            return false;
        game->deck.deal[length++] = *deal;
    }
    if (hooks->start != NULL)
        hooks->start(&game->position, &game->deck);
    return true;
}

void game_rewind(struct game *game, const struct game *played)
{
    game_start(game, played->position.rules, played->deck.seed, played->deck.deal);
}

void game_trail(const struct game *game, struct trail *trail)
{
    struct game again;

    game_rewind(&again, game);
    trail->count = game->move_count;
    trail->positions[0] = again.position;
    for (int i = 0; i < game->move_count; i++) {
        trail->moves[i] = game->moves[i];
        game_play(&again, game->moves[i]);
        trail->positions[i + 1] = again.position;
    }
}

enum move_error game_play(struct game *game, struct move move)
{
    struct position *position = &game->position;
    enum move_error error = MOVE_OK;

    if (game_is_over(game))
        return MOVE_NO_GAME;
    if (move.kind == MOVE_RESIGN)
        position->status = STATUS_RESIGNED;
    else
        error = families[position->rules.family]->play(position, &game->deck, move);
    if (error == MOVE_OK) {
        assert(game->move_count < MOVES_MAX);
        game->moves[game->move_count++] = move;
    }
    return error;
}

void game_write_moves(const struct game *game, struct buf *out)
{
    char space[MOVE_TEXT_SIZE];

    for (int i = 0; i < game->move_count; i++) {
        buf_puts(out, move_word(game->moves[i], space));
        buf_putc(out, ' ');
    }
}

bool game_read_moves(struct game *game, const char *moves)
{
    for (;;) {
        char word[MOVE_TEXT_SIZE];
        struct move move;

        moves += strspn(moves, " ");
        size_t length = strcspn(moves, " ");
        if (length == 0)
            return true;
        if (length >= sizeof word)
            return false;
        memcpy(word, moves, length);
        word[length] = '\0';
        if (!move_parse_word(word, &move) || game_play(game, move) != MOVE_OK)
            return false;
        moves += length;
    }
}
