/* What all families of games share: starting, resigning and the list of moves. */
#include "games/game.h"

#include <assert.h>

#include "base/alloc.h"

enum { KIND_BITS = 3 };
_Static_assert(MOVE_KINDS <= 1 << KIND_BITS, "a packed move has room for its kind");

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

    memset(game, 0, sizeof *game);
    game->position.rules = rules;
    memcpy(game->deck.seed, seed, SEED_BYTES);
    for (; *deal != '\0'; deal++) {
        if (*deal == ',')
            continue;
        if (*deal < '1' || *deal > '0' + bounds.digit || game->deck.deal_length == bounds.deal)
            return false;
        deck_add_to_deal(&game->deck, *deal - '0');
    }
    if (hooks->start != NULL)
        hooks->start(&game->position, &game->deck);
    return true;
}

void game_rewind(struct game *game, const struct game *played)
{
    game_start(game, played->position.rules, played->deck.seed, DECK_DEAL(&played->deck));
}

static void game_record(struct game *game, struct move move)
{
    int width = families[game->position.rules.family]->move_bytes;
    uint32_t bits = (uint32_t)move.value << KIND_BITS | move.kind;

    assert((game->move_count + 1) * width <= MOVES_MAX);
    for (int i = 0; i < width; i++, bits >>= 8)
        game->moves[game->move_count * width + i] = (uint8_t)bits;
    game->move_count++;
}

struct move game_move(const struct game *game, int index)
{
    int width = families[game->position.rules.family]->move_bytes;
    uint32_t bits = 0;

    for (int i = width - 1; i >= 0; i--)
        bits = bits << 8 | game->moves[index * width + i];
    return (struct move){bits & ((1 << KIND_BITS) - 1), bits >> KIND_BITS};
}

struct move game_last_move(const struct game *game)
{
    return game_move(game, game->move_count - 1);
}

void game_trail(const struct game *game, struct trail *trail)
{
    struct game again;

    game_rewind(&again, game);
    trail->count = game->move_count;
    trail->positions[0] = again.position;
    for (int i = 0; i < game->move_count; i++) {
        trail->moves[i] = game_move(game, i);
        game_play(&again, game_move(game, i));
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
    if (error == MOVE_OK)
        game_record(game, move);
    return error;
}

void game_write_moves(const struct game *game, struct buf *out)
{
    char space[MOVE_TEXT_SIZE];

    for (int i = 0; i < game->move_count; i++) {
        buf_puts(out, move_word(game_move(game, i), space));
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
