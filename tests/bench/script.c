/* The scripts: whole games for Cornet, and one command for each of the other servers. */
#include "script.h"

#include <err.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/base.h"
#include "games/yams/yams.h"

#define ASK(...) snprintf(request, REQUEST_SIZE, __VA_ARGS__)
#define EXPECT(...) snprintf(talk->expected, sizeof talk->expected, __VA_ARGS__)

/* What an answer holds, in the form in which the connection reads it. */
#define READS(json, english, french_ascii)                                                         \
    (talk->identity->look == NULL   ? (json)                                                       \
     : talk->identity->look->french ? (french_ascii)                                               \
                                    : (english))

static bool talk_is_live(const struct talk *talk)
{
    return talk->identity->look != NULL && talk->identity->look->live;
}

static uint32_t talk_random(struct talk *talk, uint32_t below)
{
    talk->random = talk->random * 1664525 + 1013904223;
    return (talk->random >> 8) % below;
}

/* The boxes in order, each after one re-roll or, three times in four, two. */
static void yams_move(struct talk *talk, char request[REQUEST_SIZE])
{
    talk->counted = talk->turn > 0;
    if (talk->turn == 0) {
        ASK("play yams-classic\n");
    } else if (talk->rerolls-- > 0) {
        ASK("reroll %u %u\n", 1 + talk_random(talk, 2), 3 + talk_random(talk, 3));
        return;
    } else {
        ASK("score %s\n", box_name(talk->turn - 1));
    }
    talk->turn = (talk->turn + 1) % (BOXES + 1);
    talk->rerolls = talk_random(talk, 4) > 0 ? 2 : 1;
}

static void next_yams(struct talk *talk, char request[REQUEST_SIZE])
{
    int turn = talk->turn;

    yams_move(talk, request);
    if (talk->turn == turn && talk_is_live(talk)) /* the row that names the turn is not sent */
        EXPECT("re-roll");
    else if (talk->turn > 0)
        EXPECT(READS("\"turn\":%d,", "turn %d of 13", "tour %d sur 13"), talk->turn);
    else
        EXPECT(READS("\"status\":\"finished\"", "Final score", "Score final"));
}

/* Such a game is stored like any other, but is on no board, and so is not graded. */
static void next_practice(struct talk *talk, char request[REQUEST_SIZE])
{
    next_yams(talk, request);
    if (!talk->counted)
        ASK("play yams-classic practice=on\n");
}

/* The same moves, each seat in its turn. A table that has ended makes way for a new one. */
static void next_table(struct talk *talk, char request[REQUEST_SIZE])
{
    talk->counted = talk->seated == TABLE_SEATS;
    if (!talk->counted) {
        talk->seat = talk->seated++;
        if (talk->seat == 0)
            ASK("table yams-classic seats=%d clock=600\n", TABLE_SEATS);
        else
            ASK("join %s\n", talk->table);
        if (talk->seated < TABLE_SEATS)
            EXPECT(READS("\"type\":\"table\"", "seats taken", "places prises"));
        else
            EXPECT(READS("\"type\":\"table\"", ", round 1: ", ", tour 1 : "));
        talk->turn = 0;
        talk->rerolls = 2;
        return;
    }
    talk->seat = talk->turn % TABLE_SEATS;
    EXPECT(READS("\"type\":\"game\"", "yams-classic, turn", "yams-classic, tour"));
    if (talk->rerolls-- > 0) {
        ASK("reroll %u %u\n", 1 + talk_random(talk, 2), 3 + talk_random(talk, 3));
        return;
    }
    ASK("score %s\n", box_name(talk->turn / TABLE_SEATS));
    EXPECT(READS("\"type\":\"game\"", "You score", "Vous marquez"));
    talk->rerolls = talk_random(talk, 4) > 0 ? 2 : 1;
    if (++talk->turn == BOXES * TABLE_SEATS) {
        EXPECT(READS("\"status\":\"finished\"", "Final score", "Score final"));
        talk->seated = 0;
    }
}

/* Random guesses, so that nearly every game runs to its tenth. */
static void next_mastermind(struct talk *talk, char request[REQUEST_SIZE])
{
    talk->counted = talk->turn > 0;
    if (talk->turn++ == 0)
        ASK("play mastermind\n");
    else
        ASK("guess %u%u%u%u\n", 1 + talk_random(talk, 6), 1 + talk_random(talk, 6),
            1 + talk_random(talk, 6), 1 + talk_random(talk, 6));
    if (talk->counted)
        EXPECT(READS("\"guesses\":[{", "   1 │ ", "   1 | "));
    else
        EXPECT(READS("\"guesses\":[]", "Guess 1 of", "Coup 1 sur"));
}

static void next_top(struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("top yams-classic\n");
    EXPECT("\"you\":{\"rank\":");
}

static void next_idle(struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("mode json\n");
    EXPECT("\"hello\"");
}

/* On a live screen: a letter, then Backspace. */
static void next_key(struct talk *talk, char request[REQUEST_SIZE])
{
    talk->turn = !talk->turn;
    ASK(talk->turn ? "x" : "\177");
    EXPECT(talk->turn ? "> x" : "> \033");
}

static void next_floor(struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("reroll 1 3\n");
    EXPECT("xxx");
}

static void next_incr(struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("*2\r\n$4\r\nINCR\r\n$6\r\nk%05d\r\n", talk->number);
    EXPECT(":");
}

static void next_zadd(struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("*4\r\n$4\r\nZADD\r\n$5\r\nboard\r\n$6\r\n%u\r\n$6\r\nk%05d\r\n",
        100000 + talk_random(talk, 900000), talk->number);
    EXPECT(":");
}

static void next_memcached(struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("ma k%05d N0\r\n", talk->number); /* increments, and creates the counter if need be */
    EXPECT(talk->turn++ == 0 ? "\r" : "HD");
}

const struct script *script_find(const char *name)
{
    static const struct script scripts[] = {
        {"yams", true, next_yams},
        {"practice", true, next_practice},
        {"mastermind", true, next_mastermind},
        {"table", true, next_table, TABLE_SEATS - 1},
        {"top", true, next_top},
        {"idle", true, next_idle},
        {"key", true, next_key},
        {"floor", false, next_floor},
        {"incr", false, next_incr},
        {"zadd", false, next_zadd},
        {"memcached", false, next_memcached},
    };

    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        if (strcmp(name, scripts[i].name) == 0)
            return &scripts[i];
    errx(2, "no script is called %s", name);
}

const struct look *look_find(const char *name)
{
    static const struct look looks[] = {
        {"plain"},
        {"color", {"color on"}},
        {"ascii", {"lang fr", "charset ascii"}, .french = true},
        {"live", {"screen on"}, .live = true},
    };

    for (size_t i = 0; i < COUNT_OF(looks); i++)
        if (strcmp(name, looks[i].name) == 0)
            return &looks[i];
    errx(2, "no look is called %s", name);
}

/* servers.py gives stored player N the code of N's twelve octal digits, each plus 2. */
static void ask_login(const struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("login %012o\n", (unsigned)(1 + talk->number * talk->identity->stride));
    for (char *digit = strchr(request, ' ') + 1; *digit != '\n'; digit++)
        *digit += 2;
}

enum step { STEP_MODE, STEP_CHARSET, STEP_NAME, STEP_JOIN, STEPS };

/* Leaves `request` empty if this connection has no need of the step. */
static void ask_step(struct talk *talk, enum step step, char request[REQUEST_SIZE])
{
    const struct identity *identity = talk->identity;
    const struct look *look = identity->look;

    if (step == STEP_MODE && look == NULL)
        ASK("mode json\n"), EXPECT("\"type\":\"hello\"");
    else if (step < STEP_NAME && look != NULL && look->settings[step] != NULL)
        ASK("%s\n", look->settings[step]),
            EXPECT(look->live ? "screen is on" : READS("", "Settings: ", "glages : "));
    else if (step == STEP_NAME && identity->kind == AS_NEW_PLAYERS)
        ASK("name p%d-%d-%d\n", (int)getpid(), talk->number, talk->seat),
            EXPECT(READS("\"code\":", "your code", "votre code"));
    else if (step == STEP_NAME && identity->kind == AS_STORED_PLAYERS)
        ask_login(talk, request), EXPECT("\"playing\":false");
    else if (step == STEP_JOIN && identity->tournament != NULL)
        ASK("join %s\n", identity->tournament), EXPECT("\"seated\":true");
}

void script_next(const struct script *script, struct talk *talk, char request[REQUEST_SIZE])
{
    int steps = script->cornet ? STEPS * (1 + script->rivals) : 0;

    request[0] = '\0';
    for (; request[0] == '\0' && talk->step < steps; talk->step++) {
        talk->seat = talk->step / STEPS;
        ask_step(talk, talk->step % STEPS, request);
    }
    if (request[0] != '\0')
        return;
    talk->ready = talk->counted = true;
    script->next(talk, request);
}

/* Takes from a right answer what the next request depends on. */
static void talk_learn(const struct script *script, struct talk *talk, const char *answer)
{
    const char *id = READS("\"id\":\"", "\"join ", "\"rejoindre ");

    if (script->next == next_mastermind &&
        strstr(answer, READS("\"secret\"", "Score:", "Score :")) != NULL)
        talk->turn = 0;
    if (talk->seated == 1)
        sscanf(strstr(answer, id) + strlen(id), "%7[^\"]", talk->table);
}

/* Whether `input` may have come without the answer: the greeting, and events. A terminal's events
 * bear no mark, so there a wrong answer shows as a silence. */
static bool talk_is_unasked(const struct talk *talk, const char *input, size_t length)
{
    const char *last = memrchr(input, '\n', length - 1);

    if (talk->identity->look != NULL)
        return true;
    return strncmp(last != NULL ? last + 1 : input, "{\"type\":\"event\"", 15) == 0 ||
           (strstr(input, "Welcome to Cornet") != NULL && strstr(input, "{") == NULL);
}

bool script_answered(const struct script *script, struct talk *talk, const char *input,
                     size_t length)
{
    const char *ending = !talk_is_live(talk) ? READS("\n", "> ", "> ") : "\033[K";

    if (length < strlen(ending) || strcmp(input + length - strlen(ending), ending) != 0)
        return false;
    if (strstr(input, talk->expected) != NULL && strncmp(input, "{\"type\":\"error\"", 15) != 0) {
        talk_learn(script, talk, input);
        return true;
    }
    if (!talk_is_unasked(talk, input, length))
        errx(1, "expected %s, and got: %s", talk->expected, input);
    return false;
}
