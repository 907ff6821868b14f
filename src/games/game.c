/* What all families of games share: starting, resigning and the list of moves. */
#include "games/family.h"

enum { KIND_BITS = 3 };
_Static_assert(MOVE_KINDS <= 1 << KIND_BITS, "a packed move has room for its kind");

static const char *const resign_words[] = {
    [CUT_BY_NOBODY] = "resign",
    [CUT_BY_CLOCK] = "timeout",
    [CUT_BY_ADMIN] = "stopped",
    [CUT_BY_WALKOVER] = "walkover",
};

static const char *const status_names[] = {
    [STATUS_PLAYING] = "playing",   [STATUS_WON] = "won",           [STATUS_LOST] = "lost",
    [STATUS_FINISHED] = "finished", [STATUS_RESIGNED] = "resigned",
};

const char *game_family_name(struct rules rules)
{
    return family_of(rules)->name;
}

struct game_bounds game_bounds(struct rules rules)
{
    return family_of(rules)->rules->bounds(rules);
}

const char *game_status_name(enum status status)
{
    return status_names[status];
}

bool game_start(struct game *game, struct rules rules, const uint8_t seed[SEED_BYTES],
                const char *deal)
{
    const struct family_rules *hooks = family_of(rules)->rules;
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
    int width = family_of(game->position.rules)->rules->move_bytes;
    uint32_t bits = (uint32_t)move.value << KIND_BITS | move.kind;

    assert((game->move_count + 1) * width <= MOVES_MAX);
    for (int i = 0; i < width; i++, bits >>= 8)
        game->moves[game->move_count * width + i] = (uint8_t)bits;
    game->move_count++;
}

struct move game_move(const struct game *game, int index)
{
    int width = family_of(game->position.rules)->rules->move_bytes;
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

int game_play(struct game *game, struct move move)
{
    struct position *position = &game->position;
    int error = MOVE_OK;

    if (game_is_over(game))
        return MOVE_NO_GAME;
    if (move.kind == MOVE_RESIGN) {
        assert(move.value < COUNT_OF(resign_words));
        position->status = STATUS_RESIGNED;
        position->cut = move.value;
    } else {
        error = family_of(position->rules)->rules->play(position, &game->deck, move);
    }
    if (error == MOVE_OK)
        game_record(game, move);
    return error;
}

const char *move_command(struct rules rules, struct move move, char space[MOVE_TEXT_SIZE])
{
    return move.kind == MOVE_RESIGN ? "resign" : family_of(rules)->rules->command(move, space);
}

/* Reads one of the family's commands, by the verb's English name. */
static bool game_parse_command(const struct game *game, const char *command, struct move *move)
{
    size_t length = strcspn(command, " ");
    char rest[MOVE_TEXT_SIZE];
    struct words words;

    if (strlcpy(rest, command + length, sizeof rest) >= sizeof rest ||
        words_split(rest, &words) != WORDS_OK)
        return false;
    for (const struct verb *verb = family_of(game->position.rules)->words->verbs;
         verb->usage.name != NULL; verb++)
        if (strncmp(command, verb->usage.name, length) == 0 && verb->usage.name[length] == '\0')
            return verb->read(&game->position, &words, move) == NULL;
    return false;
}

bool game_play_command(struct game *game, const char *command)
{
    struct move move = {MOVE_RESIGN};

    return (strcmp(command, "resign") == 0 || game_parse_command(game, command, &move)) &&
           game_play(game, move) == MOVE_OK &&
           strcmp(MOVE_COMMAND(game->position.rules, move), command) == 0;
}

const char *game_word(const struct game *game, struct move move, char space[MOVE_TEXT_SIZE])
{
    const struct family_rules *hooks = family_of(game->position.rules)->rules;

    if (move.kind == MOVE_RESIGN)
        return resign_words[move.value];
    return hooks->word != NULL ? hooks->word(move, space) : hooks->command(move, space);
}

bool game_parse_word(const struct game *game, const char *word, struct move *move)
{
    const struct family_rules *hooks = family_of(game->position.rules)->rules;

    for (unsigned cut = 0; cut < COUNT_OF(resign_words); cut++) {
        if (strcmp(word, resign_words[cut]) == 0) {
            *move = (struct move){MOVE_RESIGN, cut};
            return true;
        }
    }
    return hooks->parse_word != NULL ? hooks->parse_word(word, move)
                                     : game_parse_command(game, word, move);
}

void game_write_moves(const struct game *game, struct buf *out)
{
    char space[MOVE_TEXT_SIZE];

    for (int i = 0; i < game->move_count; i++) {
        buf_puts(out, game_word(game, game_move(game, i), space));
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
        if (!game_parse_word(game, word, &move) || game_play(game, move) != MOVE_OK)
            return false;
        moves += length;
    }
}
