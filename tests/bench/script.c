/* The scripts: whole games for Cornet, and one command for each of the other servers. */
#include "script.h"

#include <err.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "games/yams/box.h"

#define ASK(...) snprintf(request, REQUEST_SIZE, __VA_ARGS__)
#define EXPECT(...) snprintf(talk->expected, sizeof talk->expected, __VA_ARGS__)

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
    yams_move(talk, request);
    if (talk->turn > 0)
        EXPECT("\"turn\":%d,", talk->turn);
    else
        EXPECT("\"status\":\"finished\"");
}

static void next_yams_in_text(struct talk *talk, char request[REQUEST_SIZE])
{
    yams_move(talk, request);
    if (talk->turn > 0)
        EXPECT("turn %d of 13", talk->turn);
    else
        EXPECT("Final score");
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
        EXPECT("\"type\":\"table\"");
        talk->turn = 0;
        talk->rerolls = 2;
        return;
    }
    talk->seat = talk->turn % TABLE_SEATS;
    EXPECT("\"type\":\"game\"");
    if (talk->rerolls-- > 0) {
        ASK("reroll %u %u\n", 1 + talk_random(talk, 2), 3 + talk_random(talk, 3));
        return;
    }
    ASK("score %s\n", box_name(talk->turn / TABLE_SEATS));
    talk->rerolls = talk_random(talk, 4) > 0 ? 2 : 1;
    if (++talk->turn == BOXES * TABLE_SEATS) {
        EXPECT("\"status\":\"finished\"");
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
    EXPECT("\"guesses\":[");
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
        {"yams", "\n", true, next_yams},
        {"yams-text", "> ", false, next_yams_in_text},
        {"mastermind", "\n", true, next_mastermind},
        {"table", "\n", true, next_table, TABLE_SEATS - 1},
        {"top", "\n", true, next_top},
        {"idle", "\n", true, next_idle},
        {"floor", "\n", false, next_floor},
        {"incr", "\n", false, next_incr},
        {"zadd", "\n", false, next_zadd},
        {"memcached", "\n", false, next_memcached},
    };

    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        if (strcmp(name, scripts[i].name) == 0)
            return &scripts[i];
    errx(2, "no script is called %s", name);
}

/* servers.py gives stored player N the code of N's twelve octal digits, each plus 2. */
static void ask_login(const struct talk *talk, char request[REQUEST_SIZE])
{
    ASK("login %012o\n", (unsigned)(1 + talk->number * talk->identity->stride));
    for (char *digit = strchr(request, ' ') + 1; *digit != '\n'; digit++)
        *digit += 2;
}

void script_next(const struct script *script, struct talk *talk, char request[REQUEST_SIZE])
{
    const struct identity *identity = talk->identity;

    request[0] = '\0';
    for (; request[0] == '\0' && talk->step < 3 * (1 + script->rivals); talk->step++) {
        int step = talk->step % 3;
        talk->seat = talk->step / 3;
        if (step == 0 && script->json)
            ASK("mode json\n"), EXPECT("\"type\":\"hello\"");
        else if (step == 1 && identity->kind == AS_NEW_PLAYERS)
            ASK("name p%d-%d-%d\n", (int)getpid(), talk->number, talk->seat), EXPECT("\"code\":");
        else if (step == 1 && identity->kind == AS_STORED_PLAYERS)
            ask_login(talk, request), EXPECT("\"playing\":false");
        else if (step == 2 && identity->tournament != NULL)
            ASK("join %s\n", identity->tournament), EXPECT("\"seated\":true");
    }
    if (request[0] != '\0')
        return;
    talk->ready = talk->counted = true;
    script->next(talk, request);
}

bool script_answered(const struct script *script, struct talk *talk, const char *input,
                     size_t length)
{
    size_t ending = strlen(script->ending);
    bool ended = length >= ending && strcmp(input + length - ending, script->ending) == 0;

    if (ended && strstr(input, talk->expected) != NULL &&
        strncmp(input, "{\"type\":\"error\"", 15) != 0) {
        if (script->next == next_mastermind && strstr(input, "\"secret\"") != NULL)
            talk->turn = 0;
        if (talk->seated == 1)
            sscanf(strstr(input, "\"id\":"), "\"id\":\"%7[^\"]", talk->table);
        return true;
    }
    /* Only the greeting and events may come without the answer. */
    const char *last = ended ? memrchr(input, '\n', length - 1) : NULL;
    last = last != NULL ? last + 1 : input;
    bool unasked = strncmp(last, "{\"type\":\"event\"", 15) == 0 ||
                   (strstr(input, "Welcome to Cornet") != NULL && strstr(input, "{") == NULL);
    if (ended && !unasked)
        errx(1, "expected %s, and got: %s", talk->expected, input);
    return false;
}
