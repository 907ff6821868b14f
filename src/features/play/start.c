/* Commands that play, and those that ask about the rules. A word that cannot be read becomes an
 * illegal move, so that the game alone decides what is wrong first. */
#include "core/handlers.h"
#include "features/play/step.h"

static const struct position *request_position(const struct request *request)
{
    return &request->client->seat->match->game.position;
}

/* The words of a list of dice as one, without the "and" of "1 and 3". */
static char *request_dice(struct request *request, char text[LINE_MAX_BYTES + 1])
{
    struct words *words = &request->words;

    for (int i = 1; i < words->count - 1; i++)
        if (words->word[i][0] > '9' && text_among(KEYWORD(words->word[i]), "and|et"))
            words->word[i][0] = '\0';
    return words_join(words, 0, "", text, LINE_MAX_BYTES + 1);
}

/* While a tournament runs, nothing starts but its next game. */
static void play_in_tournament(struct client *client, const struct entry *entry, bool other)
{
    if (other)
        FAIL(client, PROBLEM_WRONG_GAME, .rules = entry->tournament->record.rules);
    else if (entry_match(entry) != NULL)
        FAIL(client, PROBLEM_GAME_IN_PROGRESS);
    else
        play_start_in(client, entry);
}

void cmd_play(struct request *request)
{
    struct client *client = request->client;
    const struct seat *seat = client->seat;
    const struct entry *entry = seat_entry(seat);
    const char *deal = request_option(request, "deal", NULL);
    struct rules rules = rules_at(seat->last_rules);
    const char *only_in = request_option(request, "tournament", NULL);
    bool named = request->words.count > 0;

    if (named && !request_rules(request, request->words.word[0], &rules))
        return;
    enum tournament_state state =
        entry != NULL ? entry->tournament->record.state : TOURNAMENT_ENDED;
    bool owes = state == TOURNAMENT_RUNNING && entry_has_games_left(entry);
    if (play_obstacle(entry) != PROBLEM_NONE)
        FAIL(client, play_obstacle(entry));
    else if (only_in != NULL && !(owes && text_same(only_in, entry->record.tournament)))
        FAIL(client, PROBLEM_NO_GAME_LEFT);
    else if (state == TOURNAMENT_OPEN && !named && deal == NULL)
        FAIL(client, PROBLEM_NOT_STARTED, .word = entry->record.tournament);
    else if (owes)
        play_in_tournament(client, entry,
                           deal != NULL ||
                               (named && rules.index != entry->tournament->record.rules.index));
    else if (seat->match == NULL && seat->aside == NULL)
        play_start(client, rules, deal);
    else if (seat->match == NULL && deal == NULL &&
             (!named || rules.index == seat->aside->game.position.rules.index))
        cmd_show(request);
    else
        FAIL(client, seat->match != NULL ? PROBLEM_GAME_IN_PROGRESS : PROBLEM_GAME_ASIDE);
}

void cmd_guess(struct request *request)
{
    char text[LINE_MAX_BYTES + 1];

    words_join(&request->words, 0, "", text, sizeof text);
    play_move(request->client,
              (struct move){MOVE_GUESS, mastermind_parse(request_position(request)->rules, text)});
}

void cmd_reroll(struct request *request)
{
    char text[LINE_MAX_BYTES + 1];
    unsigned dice = move_read_dice(request_dice(request, text));

    if (dice == 0 && text_among(KEYWORD(text), "all|tout|tous"))
        dice = ALL_DICE;
    play_move(request->client, (struct move){MOVE_REROLL, dice});
}

void cmd_keep(struct request *request)
{
    const struct yams *yams = &request_position(request)->yams;
    char text[LINE_MAX_BYTES + 1];
    uint8_t faces[DICE];
    int count = move_read_digits(request_dice(request, text), FACES, faces, DICE);
    int dice = count > 0 ? yams_keep(yams->dice, faces, count) : -1;

    if (text_among(KEYWORD(text), "none|rien|aucun"))
        dice = ALL_DICE;
    if (dice <= 0 && yams->rerolls > 0 &&
        play_obstacle(seat_entry(request->client->seat)) == PROBLEM_NONE)
        FAIL(request->client, PROBLEM_BAD_KEEP);
    else
        play_move(request->client, (struct move){MOVE_REROLL, dice & ALL_DICE});
}

void cmd_score(struct request *request)
{
    char text[LINE_MAX_BYTES + 1];
    enum box box;

    words_join(&request->words, 0, "", text, sizeof text);
    play_move(request->client,
              (struct move){MOVE_SCORE, box_parse(KEYWORD(text), &box) ? box : BOXES});
}

void cmd_show(struct request *request)
{
    struct seat *seat = request->client->seat;

    seat_take_back(seat);
    if (seat->match == NULL)
        FAIL(request->client, PROBLEM_NO_GAME);
    else
        REPLY(request->client, REPLY_GAME, .game = {GAME_SHOWN, seat->match});
}

void cmd_resign(struct request *request)
{
    play_move(request->client, (struct move){MOVE_RESIGN, 0});
}

void cmd_rules(struct request *request)
{
    struct reply_rules reply = {.detail = request->words.count > 0};

    if (!reply.detail || request_rules(request, request->words.word[0], &reply.rules))
        REPLY(request->client, REPLY_RULES, .rules = reply);
}

static enum problem check_codes(struct request *request, struct reply_check *check)
{
    struct rules rules = check->rules;
    uint8_t digits[2 * PEGS_MAX];
    const struct words *words = &request->words;

    if (words->count == 2)
        return PROBLEM_USAGE;
    /* Two words are the two codes. More are their digits, typed apart. */
    if ((words->count == 3 && mastermind_parse(rules, words->word[1]) == 0) ||
        move_read_digits(REQUEST_REST(request, 1), rules.colors, digits, 2 * PEGS_MAX) !=
            2 * rules.pegs)
        return PROBLEM_BAD_GUESS;
    check->marks = mastermind_compare(digits, digits + rules.pegs, rules.pegs);
    return PROBLEM_NONE;
}

static enum problem check_dice(struct request *request, struct reply_check *check)
{
    uint8_t dice[DICE];

    if (move_read_digits(REQUEST_REST(request, 1), FACES, dice, DICE) != DICE)
        return PROBLEM_BAD_HAND;
    struct hand hand = hand_of(dice);
    for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++)
        check->points[box] = (uint8_t)box_points(check->rules.sheet, box, &hand, false);
    return PROBLEM_NONE;
}

void cmd_check(struct request *request)
{
    struct reply_check check = {0};

    if (!request_rules(request, request->words.word[0], &check.rules))
        return;
    enum problem problem = check.rules.family == FAMILY_YAMS ? check_dice(request, &check)
                                                             : check_codes(request, &check);
    if (problem == PROBLEM_NONE)
        REPLY(request->client, REPLY_CHECK, .check = check);
    else
        FAIL(request->client, problem, .rules = check.rules, .command = &request->command->name);
}
