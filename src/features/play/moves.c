/* A player's move is on the current game, if its host lets it be played. */
#include "features/play/private.h"

/* A row's variant says which verb of which family it is. */
enum { VERBS_MAX = 16 };

const struct problem *needs_game(const struct client *client, const struct command *command)
{
    return client->account->current == NULL ? &problem_no_game : NULL;
}

static const struct problem *needs_family(const struct client *client,
                                          const struct command *command)
{
    const struct game_record *record = account_game(client->account);

    if (record == NULL)
        return &problem_no_game;
    return record->game.position.rules.family == command->variant / VERBS_MAX ? NULL
                                                                              : &problem_other_game;
}

/* `verb` is NULL to resign. */
static void moves_play(struct request *request, const struct verb *verb)
{
    struct open_game *game = request->client->account->current;
    const struct position *position = &game->record.game.position;
    struct move move = {MOVE_RESIGN, CUT_BY_NOBODY};
    struct step step;

    if (game->host != NULL && request_waits(request, &game->host->queue, AS_STEP))
        return;
    const struct problem *problem =
        midend_refuses(request->client, &game->record, verb != NULL ? DEED_MOVE : DEED_RESIGN);
    if (problem == NULL && verb != NULL)
        problem = verb->read(position, &request->words, &move);
    if (problem == NULL)
        problem = step_move(&step, request->server, game, move);
    if (problem == NULL)
        step_submit(&step, request->server, request->client);
    else
        FAIL(request->client, problem, .about = position);
}

static void cmd_move(struct request *request)
{
    int variant = request->command->variant;

    moves_play(request, &families[variant / VERBS_MAX]->words->verbs[variant % VERBS_MAX]);
}

struct command *moves_new_commands(void)
{
    struct command *rows = NULL;
    size_t count = 0;

    for (int family = 0; families[family] != NULL; family++) {
        const struct verb *verbs = families[family]->words->verbs;
        for (int i = 0; verbs[i].usage.name != NULL; i++) {
            rows = xgrow(rows, count, sizeof *rows);
            rows[count++] =
                (struct command){verbs[i].usage,
                                 cmd_move,
                                 FOR_PLAYERS | (verbs[i].takes_digits ? TAKES_DIGITS : 0),
                                 .max_words = ANY,
                                 .obstacle = needs_family,
                                 .variant = family * VERBS_MAX + i};
        }
    }
    rows = xgrow(rows, count, sizeof *rows);
    rows[count] = (struct command){{NULL}};
    return rows;
}

static void cmd_resign(struct request *request)
{
    moves_play(request, NULL);
}

const struct command resign_commands[] = {
    {{"resign", "abandon", MAJOR, "resign", "abandon", "end the game now", "arrêter la partie",
      "Mastermind then scores 0, and Yam's keeps the points made. The game still counts.",
      "Le Mastermind vaut alors 0, et le Yam's garde les points marqués. La partie compte quand même.",
      .synonyms = "abandonner"},
     cmd_resign,
     FOR_PLAYERS,
     .obstacle = needs_game},
    {{NULL}},
};
