/* The admin's commands on classes. An import and a reissue are one job: a list of students, some of
 * whom get a new code, written whole or not at all. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"
#include "core/code.h"
#include "core/edit.h"
#include "core/forget.h"
#include "core/handlers.h"
#include "core/job.h"
#include "core/nickname.h"
#include "core/roster.h"
#include "store/players.h"
#include "store/students.h"

struct enrollee {
    struct student_record student;
    struct player_record player;
    struct claim *claim;  /* for a new player */
    char code[CODE_SIZE]; /* "" if it stays */
};

struct enrolling {
    struct job job;
    char class[CLASS_NAME_SIZE];
    size_t count;
    struct enrollee enrollees[];
};

static bool enrollee_write(struct store *store, const char *class, const struct enrollee *enrollee)
{
    if (enrollee->claim == NULL && enrollee->code[0] != '\0')
        return store_edit_player(store, &enrollee->player, FIELD_CODE);
    return (enrollee->claim == NULL || store_add_player(store, &enrollee->player)) &&
           store_put_student(store, class, &enrollee->student);
}

static bool enrolling_write(struct store *store, struct job *job)
{
    const struct enrolling *enrolling = (struct enrolling *)job;

    for (size_t i = 0; i < enrolling->count; i++)
        if (!enrollee_write(store, enrolling->class, &enrolling->enrollees[i]))
            return false;
    return true;
}

static struct player *enrollee_settle(struct server *server, const char *class,
                                      struct enrollee *enrollee)
{
    struct player *player = players_by_id(&server->players, enrollee->player.id);

    if (enrollee->claim == NULL && enrollee->code[0] != '\0') {
        players_recode(&server->players, player, enrollee->player.code_hash);
        edit_unseat(player, EVENT_RECODED);
        return player;
    }
    if (enrollee->claim != NULL)
        player = players_add(&server->players, &enrollee->player, enrollee->claim);
    enrollee->claim = NULL;
    classes_enroll(&server->classes, class, player, &enrollee->student);
    return player;
}

static void enrolling_done(struct server *server, struct job *job, struct client *client)
{
    struct enrolling *enrolling = (struct enrolling *)job;
    struct class_row *rows = xcalloc(enrolling->count, sizeof *rows);
    struct reply_class reply = {enrolling->class, &server->venue, .count = (int)enrolling->count,
                                .rows = rows};

    for (size_t i = 0; i < enrolling->count; i++) {
        struct enrollee *enrollee = &enrolling->enrollees[i];
        reply.added += enrollee->claim != NULL;
        const struct player *player = enrollee_settle(server, enrolling->class, enrollee);
        rows[i] = (struct class_row){&player->student->record, player->record.name,
                                     enrollee->code[0] != '\0' ? enrollee->code : NULL};
    }
    log_info("class", "students=%d added=%d", reply.count, reply.added);
    REPLY(client, REPLY_CLASS, .class = reply);
    free(rows);
}

static void enrolling_release(struct server *server, struct job *job)
{
    struct enrolling *enrolling = (struct enrolling *)job;

    server->enrolling = false;
    for (size_t i = 0; i < enrolling->count; i++)
        if (enrolling->enrollees[i].claim != NULL)
            players_unclaim(&server->players, enrolling->enrollees[i].claim);
}

/* NULL, with the error sent, while another is under way: both would add the same students. */
static struct enrolling *enrolling_new(struct request *request, const char *class, size_t room)
{
    static const struct job_type type = {
        .write = enrolling_write, .done = enrolling_done, .release = enrolling_release};

    if (request->server->enrolling) {
        FAIL(request->client, PROBLEM_CHANGING);
        return NULL;
    }
    request->server->enrolling = true;
    struct enrolling *enrolling =
        job_new(&type, sizeof *enrolling + room * sizeof(struct enrollee));
    strlcpy(enrolling->class, class, sizeof enrolling->class);
    return enrolling;
}

void cmd_roster(struct request *request)
{
    roster_free(request->client->roster);
    request->client->roster = xcalloc(1, sizeof(struct roster));
    SUCCEED(request->client, DEED_STAGED);
}

void cmd_student(struct request *request)
{
    char *const *word = request->words.word;

    if (request->client->roster != NULL &&
        roster_add(request->client->roster, word[0], word[1], word[2]))
        SUCCEED(request->client, DEED_STAGED);
    else
        request_misused(request);
}

static void enrollee_create(struct server *server, struct enrollee *enrollee)
{
    enrollee->student.player = ++server->players.last_id;
    enrollee->player.prefs.lang = server->config.lang;
    enrollee->claim = nickname_claim(&server->players, enrollee->player.name);
    code_make(enrollee->code, enrollee->player.code_hash);
}

static int roster_newcomers(const struct roster *roster)
{
    int count = 0;

    for (size_t i = 0; i < roster->count; i++)
        count += roster->rows[i].player == 0;
    return count;
}

static void class_import(struct request *request, struct roster *roster, const char *name)
{
    const struct class *class = classes_find(&request->server->classes, name);

    if (class != NULL)
        roster_match(roster, class);
    if (class != NULL && class->size + roster_newcomers(roster) > CLASS_STUDENTS_MAX) {
        FAIL(request->client, PROBLEM_CLASS_FULL, .limit = CLASS_STUDENTS_MAX);
        return;
    }
    struct enrolling *enrolling =
        enrolling_new(request, class != NULL ? class->name : name, roster->count);
    if (enrolling == NULL)
        return;
    for (size_t i = 0; i < roster->count; i++) {
        struct enrollee *enrollee = &enrolling->enrollees[enrolling->count++];
        enrollee->student = roster->rows[i];
        if (enrollee->student.player == 0)
            enrollee_create(request->server, enrollee);
        enrollee->player.id = enrollee->student.player;
    }
    job_submit(request->server, request->client, &enrolling->job);
}

void cmd_import(struct request *request)
{
    struct roster *roster = request->client->roster;
    const char *name = request->words.word[0];

    request->client->roster = NULL;
    if (roster == NULL || roster->count == 0)
        request_misused(request);
    else if (name[strspn(name, " ")] == '\0' || strlen(name) >= CLASS_NAME_SIZE)
        FAIL(request->client, PROBLEM_BAD_CLASS_NAME, .limit = CLASS_NAME_SIZE - 1);
    else
        class_import(request, roster, name);
    roster_free(roster);
}

void cmd_class_reissue(struct request *request)
{
    const struct class *class = request_class(request, REQUEST_REST(request, 0));
    struct enrolling *enrolling =
        class != NULL ? enrolling_new(request, class->name, (size_t) class->size) : NULL;
    const struct student *student;

    if (enrolling == NULL)
        return;
    TAILQ_FOREACH (student, &class->students, link) {
        if (student->player->vanishing)
            continue;
        struct enrollee *enrollee = &enrolling->enrollees[enrolling->count++];
        enrollee->player.id = student->record.player;
        code_make(enrollee->code, enrollee->player.code_hash);
    }
    job_submit(request->server, request->client, &enrolling->job);
}

void cmd_class_show(struct request *request)
{
    const struct class *class = request_class(request, REQUEST_REST(request, 0));
    const struct student *student;
    int count = 0;

    if (class == NULL)
        return;
    struct class_row *rows = xcalloc((size_t) class->size, sizeof *rows);
    TAILQ_FOREACH (student, &class->students, link)
        rows[count++] = (struct class_row){&student->record, student->player->record.name};
    REPLY(request->client, REPLY_CLASS,
          .class = {class->name, &request->server->venue, .count = count, .rows = rows});
    free(rows);
}

void cmd_class_list(struct request *request)
{
    struct class_size *rows = NULL;
    const struct class *class;
    int count = 0;

    LIST_FOREACH (class, &request->server->classes, link) {
        rows = xgrow(rows, (size_t)count, sizeof *rows);
        rows[count++] = (struct class_size){class->name, class->size};
    }
    REPLY(request->client, REPLY_CLASSES, .classes = {count, rows});
    free(rows);
}

void cmd_class_forget(struct request *request)
{
    const struct class *class = request_class(request, REQUEST_REST(request, 0));
    const struct student *student;
    size_t count = 0;

    if (class == NULL)
        return;
    struct player **players = xcalloc((size_t) class->size, sizeof(struct player *));
    TAILQ_FOREACH (student, &class->students, link)
        if (!student->player->vanishing)
            players[count++] = student->player;
    forget_players(request->client, class->name, players, count);
    free(players);
}
