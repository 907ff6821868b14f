/* The Yam's table: the dice, the sheet, and what can be typed. */
#include "games/yams/yams.h"

enum {
    DIE_COLUMNS = 11,
    CELL_COLUMNS = 29,
    LOWER_BOXES = BOXES - BOX_BRELAN,
    REPLAY_TURNS_MAX = 16
};

const char *yams_box_name(const struct page *page, enum box box)
{
    static const char *const french[BOXES] = {
        "as",    "deux", "trois",        "quatre",       "cinq", "six",    "brelan",
        "carré", "full", "petite suite", "grande suite", "yams", "chance",
    };

    return TR(page, box_name(box), french[box]);
}

void yams_boxes(struct page *page, unsigned boxes)
{
    for (const char *before = ""; boxes != 0; boxes &= boxes - 1, before = ", ")
        PUT(page, "%s%s", before, yams_box_name(page, __builtin_ctz(boxes)));
}

void yams_die_label(struct page *page, const struct position *position, int die)
{
    bool held = page_is_held(page, die);

    if (yams_of(position)->rerolls > 0)
        page_style(page,
                   page_slot(page, die, SLOT_TOGGLE, held ? GOOD : FAINT,
                             TR(page, "reroll", "relance"), (char[]){(char)('1' + die), '\0'}));
    if (held)
        SAY(page, "held", "gardé");
    else
        SAY(page, "die %d", "dé %d", die + 1);
    page_style(page, PLAIN);
}

void yams_box_label(struct page *page, enum box box)
{
    const char *name = yams_box_name(page, box);

    page_styled(
        page, page_slot(page, DICE + (int)box, SLOT_PICK, TYPED, TR(page, "score", "marque"), name),
        name);
}

void yams_dice(struct page *page, const struct position *position)
{
    const uint8_t *dice = yams_of(position)->dice;
    static const char *const pips[FACES + 1][3] = {
        [1] = {"     ", "  ●  ", "     "}, [2] = {"●    ", "     ", "    ●"},
        [3] = {"●    ", "  ●  ", "    ●"}, [4] = {"●   ●", "     ", "●   ●"},
        [5] = {"●   ●", "  ●  ", "●   ●"}, [6] = {"●   ●", "●   ●", "●   ●"},
    };

    buf_repeat(&page->text, "  ┌───────┐", DICE);
    for (int row = 0; row < 3; row++) {
        PUT(page, "\n");
        for (int i = 0; i < DICE; i++) {
            buf_puts(&page->text, "  │ ");
            page_styled(page, PEG + dice[i] - 1, pips[dice[i]][row]);
            buf_puts(&page->text, " │");
        }
        if (row == 1)
            PUT(page, "   = %d %d %d %d %d", dice[0], dice[1], dice[2], dice[3], dice[4]);
    }
    PUT(page, "\n");
    buf_repeat(&page->text, "  └───────┘", DICE);
    PUT(page, "\n");
    for (int i = 0; i < DICE; i++) {
        page_tab(page, DIE_COLUMNS * i + 4);
        yams_die_label(page, position, i);
    }
    PUT(page, "\n");
}

/* The points that a filled box holds, or in brackets those that an `offered` one would take. */
static void yams_cell(struct page *page, const struct yams *yams, unsigned offered,
                      const uint8_t points[BOXES], enum box box, int left)
{
    bool open = offered & 1U << box;

    page_tab(page, left + 2);
    if (open)
        yams_box_label(page, box);
    else
        page_styled(page, FAINT, yams_box_name(page, box));
    page_style(page, points[box] > 0 ? GOOD : PLAIN);
    if (open)
        page_right(page, left + 21, "(+%d)", points[box]);
    else if (yams->card.filled & 1U << box)
        page_right(page, left + 20, "%d", yams->points[box]);
    else
        page_right(page, left + 20, "-");
    page_style(page, PLAIN);
}

const char *yams_box_needs(const struct page *page, enum box box)
{
    static const char *const needs[BOXES][2] = {
        [BOX_BRELAN] = {"three of a kind", "3 dés identiques"},
        [BOX_CARRE] = {"four of a kind", "4 dés identiques"},
        [BOX_FULL] = {"three and a pair", "un brelan et une paire"},
        [BOX_SMALL] = {"straight of 4", "4 faces à la suite"},
        [BOX_LARGE] = {"straight of 5", "5 faces à la suite"},
        [BOX_YAMS] = {"five of a kind", "5 dés identiques"},
        [BOX_CHANCE] = {"sum of the dice", "somme des dés"},
    };

    return needs[box][page->lang];
}

static void yams_upper_bonus(struct page *page, int upper)
{
    SAY(page, "  bonus %d/%d", "  prime %d/%d", upper, UPPER_TARGET);
    if (upper >= UPPER_TARGET)
        page_right(page, 20, "%d", UPPER_BONUS);
    else
        page_right(page, 20, "-");
}

static void yams_sheet(struct page *page, const struct position *position)
{
    bool classic = variant_of(position->rules).sheet == SHEET_CLASSIC;
    int left = classic ? CELL_COLUMNS : 0;
    const struct yams *yams = yams_of(position);
    unsigned boxes = box_set(variant_of(position->rules).sheet);
    uint8_t points[BOXES] = {0};
    unsigned open = yams_open_boxes(position, points);

    for (int row = 0; row < LOWER_BOXES; row++) {
        if (!(boxes & 1U << (BOX_BRELAN + row)))
            continue;
        if (classic && row <= BOX_SIXES)
            yams_cell(page, yams, open, points, BOX_ONES + row, 0);
        else if (classic)
            yams_upper_bonus(page, yams->card.upper);
        yams_cell(page, yams, open, points, BOX_BRELAN + row, left);
        page_tab(page, left + 24);
        page_styled(page, FAINT, yams_box_needs(page, BOX_BRELAN + row));
        PUT(page, "\n");
    }
}

static void yams_keys(struct page *page, int rerolls)
{
    page_style(page, FAINT);
    if (rerolls > 0)
        SAY(page, "%d re-roll%s left. Space holds a die, Enter throws. Down: a box, Enter scores.",
            "Encore %d relance%s. Espace garde un dé, Entrée relance. Bas : choisir une case.",
            rerolls, page_s(page, rerolls));
    else
        SAY(page, "No re-roll left. The arrows choose a box, and Enter scores it.",
            "Plus de relance. Les flèches choisissent une case, et Entrée la remplit.");
    page_style(page, PLAIN);
    PUT(page, "\n");
}

/* The examples of a re-roll are the same whatever the dice, so that nobody takes them for advice.
 */
void yams_choices(struct page *page, const struct position *position)
{
    const struct yams *yams = yams_of(position);
    struct rules rules = position->rules;

    if (page->panel != NULL) {
        yams_keys(page, yams->rerolls);
        return;
    }
    SAY(page, "To score the points shown, type a box's name, such as \"%s\".\n",
        "Pour marquer les points indiqués, tapez le nom d'une case : « %s »...\n",
        yams_box_name(page, yams_best_box(position)));
    if (yams->rerolls > 0 && variant_of(rules).reroll_dice < DICE)
        SAY(page, "Or throw up to %d dice again, by their numbers, as in \"reroll 1 3\".\n",
            "Ou relancez jusqu'à %d dés, par leurs numéros, comme dans « relance 1 3 ».\n",
            variant_of(rules).reroll_dice);
    else if (yams->rerolls > 0)
        SAY(page,
            "%d re-roll%s left: by dice, as in \"reroll 1 3\", or by faces, as in \"keep 6 6\".\n",
            "Encore %d relance%s : par dés (« relance 1 3 ») ou par valeurs (« garde 6 6 »).\n",
            yams->rerolls, page_s(page, yams->rerolls));
    else if (variant_of(rules).rerolls > 0)
        SAY(page, "There is no re-roll left.\n", "Il ne reste aucune relance.\n");
    if (rules.endless)
        SAY(page, "Type \"resign\" to stop.\n", "Tapez « abandon » pour arrêter.\n");
}

/* The French sentence is the exercise's. */
static void yams_scored(struct page *page, const struct position *position, enum box box)
{
    const struct yams *yams = yams_of(position);

    page_style(page, yams->latest.points > 0 ? GOOD : STRONG);
    SAY(page, "You score %d point%s. Total score: %d", "Vous marquez %d point%s. Score total: %d",
        yams->latest.points, yams->latest.points == 1 ? "" : "s", position->score);
    page_style(page, PLAIN);
    PUT(page, "   (%s", yams_box_name(page, box));
    if (yams->latest.bonus > 0)
        SAY(page, ", and a bonus of %d!", ", et une prime de %d !", yams->latest.bonus);
    PUT(page, ")\n%s",
        position->status == STATUS_PLAYING && !position->waiting && !page->reader->live ? "\n"
                                                                                        : "");
}

/* One line a turn: each throw, then the box. A very long game shows its last turns. */
static void yams_replay(struct page *page, const struct game *played)
{
    int first_turn = yams_of(&played->position)->turn - REPLAY_TURNS_MAX + 1;
    struct game game;
    const struct yams *yams = yams_of(&game.position);

    SAY(page, "Turn  Throws\n", "Tour  Lancers\n");
    game_rewind(&game, played);
    for (int i = 0; i < played->move_count; i++) {
        struct move move = game_move(played, i);
        struct yams before = *yams;
        game_play(&game, move);
        if (before.turn < first_turn)
            continue;
        if (before.rerolls == variant_of(game.position.rules).rerolls)
            PUT(page, "%4d  ", before.turn);
        for (int die = 0; die < DICE; die++)
            PUT(page, "%d", before.dice[die]);
        if (move.kind == MOVE_REROLL) {
            PUT(page, " > ");
            continue;
        }
        page_tab(page, 14 + 8 * variant_of(game.position.rules).rerolls);
        if (move.kind == MOVE_SCORE)
            PUT(page, "%s %d\n", yams_box_name(page, move.value), yams->latest.points);
        else
            PUT(page, "%s\n", cut_label(page, move.value));
    }
}

static void yams_throw(struct page *page, const struct position *position)
{
    SAY(page, "%s, turn %d of %d, score %d\n", "%s, tour %d sur %d, score %d\n",
        RULES_ID(position->rules), yams_of(position)->turn, variant_of(position->rules).turns,
        position->score);
    yams_dice(page, position);
}

static void yams_panel(struct page *page, const struct position *position)
{
    yams_throw(page, position);
    PUT(page, "\n");
    yams_sheet(page, position);
    yams_choices(page, position);
}

static void yams_screen(struct page *page, const struct game *game, enum occasion occasion)
{
    const struct position *position = &game->position;

    if (occasion == GAME_MOVED && game_last_move(game).kind == MOVE_SCORE)
        yams_scored(page, position, game_last_move(game).value);
    else if (occasion != GAME_REPLAYED && position->cut != CUT_BY_NOBODY)
        PUT(page, "%s.\n", cut_sentence(page, position->cut));
    else if (occasion == GAME_MOVED && position->status == STATUS_RESIGNED)
        SAY(page, "You resigned.\n", "Partie abandonnée.\n");
    if (!game_is_over(game) && page->reader->live)
        return;
    if (!game_is_over(game) && !position->waiting)
        yams_throw(page, position);
    PUT(page, "\n");
    if (occasion == GAME_REPLAYED && !position->partial)
        yams_replay(page, game);
    else if (!game_is_over(game) || !position->rules.endless)
        yams_sheet(page, position);
    if (position->waiting)
        return;
    PUT(page, "\n");
    if (!game_is_over(game)) {
        yams_choices(page, position);
        return;
    }
    page_style(page, STRONG);
    SAY(page, "Final score: %d", "Score final : %d", position->score);
    page_style(page, PLAIN);
    if (yams_of(position)->bonus > 0)
        SAY(page, ", of which %d in bonus", ", dont %d de prime", yams_of(position)->bonus);
    PUT(page, "\n");
}

static void yams_progress(struct page *page, const struct position *position)
{
    PUT(page, "score %d", position->score);
}

void yams_json_boxes(struct buf *out, unsigned boxes, const uint8_t points[BOXES])
{
    for (; boxes != 0; boxes &= boxes - 1) {
        enum box box = __builtin_ctz(boxes);
        writer_key(out, box_name(box));
        writer_int(out, points[box]);
    }
    writer_close(out, '}');
}

void yams_json_throw(struct buf *out, const uint8_t dice[DICE])
{
    JSON_ARRAY(out, "dice");
    for (int i = 0; i < DICE; i++)
        writer_int(out, dice[i]);
    writer_close(out, ']');
}

void yams_json_dice(struct buf *out, const struct yams *yams)
{
    JSON_INT(out, "turn", yams->turn);
    if (yams_shows_dice(yams))
        yams_json_throw(out, yams->dice);
    else
        JSON_NULL(out, "dice");
}

static void yams_json_bonuses(struct buf *out, const struct position *position, unsigned open)
{
    const struct yams *yams = yams_of(position);
    struct hand hand = hand_of(yams->dice);

    JSON_OBJECT(out, "upper");
    JSON_INT(out, "sum", yams->card.upper);
    JSON_INT(out, "target", UPPER_TARGET);
    JSON_INT(out, "pays", UPPER_BONUS);
    JSON_INT(out, "earned", yams->card.upper >= UPPER_TARGET ? UPPER_BONUS : 0);
    writer_close(out, '}');
    if (open == 0 || hand.alike < DICE || !variant_of(position->rules).joker ||
        !(yams->card.filled & 1U << BOX_YAMS))
        return;
    JSON_OBJECT(out, "joker");
    JSON_INT(out, "pays", yams_offer(position->rules, yams->card, &hand).bonus);
    JSON_STRING(out, "into",
                open & 1U << (hand.face - 1) ? box_name(hand.face - 1)
                : open & UPPER_BOXES         ? "upper"
                                             : "lower");
    writer_close(out, '}');
}

static void yams_json(struct buf *out, const struct position *position)
{
    bool over = position->status != STATUS_PLAYING;
    const struct yams *yams = yams_of(position);
    uint8_t points[BOXES] = {0};
    unsigned open = yams_open_boxes(position, points);

    yams_json_dice(out, yams);
    JSON_INT(out, "rerolls", over ? 0 : yams->rerolls);
    JSON_OBJECT(out, "sheet");
    yams_json_boxes(out, yams->card.filled, yams->points);
    JSON_OBJECT(out, "open");
    yams_json_boxes(out, open, points);
    JSON_INT(out, "bonus", yams->bonus);
    if (variant_of(position->rules).sheet == SHEET_CLASSIC)
        yams_json_bonuses(out, position, open);
}

const struct family_screens yams_screens = {
    .game = yams_screen,
    .panel = yams_panel,
    .progress = yams_progress,
    .json = yams_json,
};
