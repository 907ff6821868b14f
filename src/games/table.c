/* What all families share at a table. */
#include "games/family.h"

static const struct family_table *table_hooks(struct rules rules)
{
    return family_of(rules)->table;
}

unsigned table_styles(struct rules rules)
{
    return table_hooks(rules) == NULL || rules.endless ? 0 : table_hooks(rules)->styles;
}

enum table_style table_default_style(struct rules rules)
{
    return __builtin_ctz(table_hooks(rules)->styles);
}

const char *table_style_name(enum table_style style)
{
    static const char *const names[TABLE_STYLES] = {"turns", "race", "swap"};

    return names[style];
}

bool table_style_parse(const char *keyword, enum table_style *style)
{
    static const char *const words[TABLE_STYLES] = {"turns|tours", "race|course", "swap|echange"};

    for (int i = 0; i < TABLE_STYLES; i++) {
        if (text_among(keyword, words[i])) {
            *style = (enum table_style)i;
            return true;
        }
    }
    return false;
}

int table_round_limit(struct rules rules)
{
    return table_hooks(rules)->round_limit(rules);
}

int table_rounds(const struct position *position)
{
    return table_hooks(position->rules)->rounds(position);
}

struct move table_plain_move(const struct game *game)
{
    return table_hooks(game->position.rules)->plain_move(game);
}

const struct problem *table_read_deal(struct rules rules, const char *text,
                                      char deal[TABLE_DEAL_SIZE])
{
    return table_hooks(rules)->read_deal(rules, text, deal);
}

const struct game *table_see(const struct game *game, enum sight sight, int closed,
                             struct game *space)
{
    struct position *position = &space->position;

    if (sight == SIGHT_ALL)
        return game;
    memset(space, 0, sizeof *space);
    *position = game->position;
    if (sight == SIGHT_OWN) {
        space->move_count = game->move_count;
        memcpy(space->moves, game->moves, sizeof game->moves);
    }
    table_hooks(position->rules)->veil(position, sight, closed);
    position->partial = true;
    position->waiting = !game_is_over(space) && table_rounds(&game->position) > closed;
    return space;
}

void table_turn_json(struct buf *out, const struct game *seen)
{
    const struct family_table *hooks = table_hooks(seen->position.rules);

    JSON_ARRAY(out, "last_turn");
    if (hooks->turn_json != NULL)
        hooks->turn_json(out, &seen->position);
    writer_close(out, ']');
}

void table_board(struct page *page, const struct table_column *columns, int count)
{
    table_hooks(columns[0].seen->position.rules)->board(page, columns, count);
}

void table_prompt(struct page *page, const struct game *seen)
{
    table_hooks(seen->position.rules)->prompt(page, &seen->position);
}

void table_tell(struct page *page, const char *name, const struct game *seen, bool whole_turn)
{
    const struct position *position = &seen->position;

    if (position->status != STATUS_RESIGNED)
        table_hooks(position->rules)->tell(page, name, position, whole_turn);
    else if (position->cut == CUT_BY_NOBODY)
        SAY(page, "%s resigns.\n", "%s abandonne.\n", name);
    else if (position->cut != CUT_BY_WALKOVER)
        SAY(page, "%s is out: %s.\n", "%s ne joue plus : %s.\n", name,
            cut_label(page, position->cut));
}

struct mistake table_costliest(const struct trail *trail, const struct review *review,
                               uint64_t clocked)
{
    struct mistake worst = {.position = trail->positions[0]};

    for (int i = 0; i < review->count; i++)
        if (review->steps[i].played.kind != MOVE_RESIGN && !(clocked >> (i + 1) & 1) &&
            review->steps[i].loss > worst.verdict.loss)
            worst = (struct mistake){trail->positions[i], review->steps[i]};
    return worst;
}

void table_mistake_text(struct page *page, const struct mistake *mistake)
{
    const struct verdict *verdict = &mistake->verdict;

    SAY(page, "Chose to ", "A choisi de ");
    lesson_deed(page, &mistake->position, verdict->played);
    PUT(page, " ");
    lesson_situation(page, &mistake->position);
    SAY(page, "; it was better to ", " ; mieux valait ");
    lesson_deed(page, &mistake->position, verdict->best);
    PUT(page, " (+%s).", NUMBER(page, verdict->loss, verdict->loss < 0.01 ? 4 : 2));
}

void table_mistake_json(struct buf *out, const struct reader *reader, const struct mistake *mistake)
{
    struct page page = {.reader = reader, .lang = reader->prefs.lang};

    JSON_STRING(out, "played", MOVE_COMMAND(mistake->position.rules, mistake->verdict.played));
    JSON_STRING(out, "best", MOVE_COMMAND(mistake->position.rules, mistake->verdict.best));
    JSON_REAL(out, "loss", mistake->verdict.loss);
    table_mistake_text(&page, mistake);
    JSON_STRING(out, "text", buf_string(&page.text));
    buf_free(&page.text);
}
