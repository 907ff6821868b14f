/* A check is stored as failed when it starts, so that one which is given up counts as a try, and as
 * passed with its last required answer. */
#include "features/exercise/private.h"

struct recording {
    struct job job;
    struct sitting sitting;
    struct check check;
};

static void exercise_reply(struct client *client, const struct player *player,
                           const struct sitting *sitting, bool wrong)
{
    if (!wrong && sitting_batch(sitting) > 0)
        sitting_keep(client, sitting);
    else
        sitting_end(client);
    REPLY(client, exercise, sitting, checks_get(client->server, player, sitting->exercise), wrong);
}

static bool recording_write(struct store *store, struct job *job)
{
    const struct recording *recording = (struct recording *)job;

    return store_put_check(store, recording->sitting.player, recording->sitting.exercise,
                           recording->check);
}

/* The player is still there: a `forget` that came since is behind this job. */
static void recording_done(struct server *server, struct job *job, struct client *client)
{
    const struct recording *recording = (struct recording *)job;
    const struct player *player = players_by_id(players_of(server), recording->sitting.player);

    checks_put(server, player, recording->sitting.exercise, recording->check);
    if (client != NULL)
        exercise_reply(client, player, &recording->sitting, false);
}

static void exercise_record(struct request *request, const struct sitting *sitting,
                            enum check_result result)
{
    static const struct job_type type = {.write = recording_write, .done = recording_done};
    struct recording *recording = job_new(&type, sizeof *recording);

    recording->sitting = *sitting;
    recording->check = (struct check){result, clock_wall()};
    job_submit(request->server, request->client, &recording->job);
}

/* A code names the player without logging in, which would take their seat from whoever has it.
 * NULL if the client got an error. */
static const struct player *exercise_player(struct request *request)
{
    struct client *client = request->client;
    bool coded = request->words.count > 1;
    const struct player *player =
        coded ? players_by_code(players_of(request->server), REQUEST_REST(request, 1))
              : client->account->player;

    if (player != NULL && !player->record.banned)
        return player;
    if (player != NULL)
        FAIL(client, &problem_banned);
    else if (!coded)
        FAIL(client, &problem_need_name);
    else
        login_refuse(client);
    return NULL;
}

static void cmd_exercise(struct request *request)
{
    const struct player *player = exercise_player(request);

    if (player == NULL)
        return;
    if (request->words.count == 0) {
        REPLY(request->client, exercises, request->server, player);
        return;
    }

    const struct exercise *exercise = exercise_find(KEYWORD(request->words.word[0]));
    if (exercise == NULL) {
        FAIL(request->client, &problem_unknown_exercise, .word = request->words.word[0]);
        return;
    }

    struct sitting sitting = sitting_start(player, exercise);
    exercise_record(request, &sitting, CHECK_FAILED);
}

static int answers_count(const char *list)
{
    int count = 1;

    while (*list != '\0')
        count += *list++ == ',';
    return count;
}

/* Goes through the list, in place, up to its first wrong answer. */
static bool answers_judge(struct sitting *sitting, char *list)
{
    while (list != NULL) {
        char answer[LINE_MAX_BYTES + 1];
        struct words words;
        if (words_split(strsep(&list, ","), &words) != WORDS_OK || words.option_count > 0 ||
            !sitting_answer(sitting, words_join(&words, 0, " ", answer, sizeof answer)))
            return false;
    }
    return true;
}

static void cmd_answers(struct request *request)
{
    const struct sitting *before = sitting_of(request->client);
    const struct player *player = sitting_player(request->server, before);
    struct sitting after = *before;
    char *list = request->words.word[0];

    if (player == NULL) {
        sitting_end(request->client);
        FAIL(request->client, &problem_bad_code);
    } else if (answers_count(list) > sitting_batch(before)) {
        REFUSE(request->client, "bad_argument",
               "There are more answers than cases (%d). None was judged.",
               "Il y a plus de réponses que de cas (%d). Aucune n'a été jugée.",
               sitting_batch(before));
    } else if (!answers_judge(&after, list)) {
        exercise_reply(request->client, player, &after, true);
    } else if (sitting_has_passed(&after) && !sitting_has_passed(before)) {
        exercise_record(request, &after, CHECK_PASSED);
    } else {
        exercise_reply(request->client, player, &after, false);
    }
}

static const struct problem *needs_sitting(const struct client *client,
                                           const struct command *command)
{
    return sitting_of(client) == NULL ? &problem_no_sitting : NULL;
}

const struct command exercise_commands[] = {
    {{"exercise", "exercice", MINOR, "exercise [NAME [CODE]]", "exercice [NOM [CODE]]",
      "your results in the exercises", "vos résultats aux exercices",
      "With a name, it starts a check that is recorded, and gives its first cases. The runner "
      "does this for you, with --check and --code.",
      "Avec un nom, lance une vérification qui est enregistrée, et donne ses premiers cas. Le "
      "lanceur le fait pour vous, avec --check et --code."},
     cmd_exercise,
     FOR_PLAYERS,
     0,
     4},
    {{"answers", "reponses", MINOR, "answers A,B,...", "reponses A,B,...",
      "answer an exercise's cases", "répondre aux cas d'un exercice"},
     cmd_answers,
     FOR_PLAYERS | TAKES_TEXT,
     1,
     1,
     .obstacle = needs_sitting},
    {{NULL}},
};
