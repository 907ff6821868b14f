/* The job of an import or a reissue. Its write is whole, but what comes before and after goes a
 * slice at a time, so that others are served meanwhile. The job that founds a class also tells the
 * feature above that its name has changed hands. */
#include "features/class/private.h"
#include "features/usage/usage.h"

enum { SLICE_STUDENTS = 128 };

struct enrollee {
    struct student_record student, before;
    struct player_record player;
    struct reservation *reservation; /* for a new player */
    char code[CODE_SIZE];            /* "" if it stays */
    bool added, recoded, changed;
};

struct enrolling {
    struct job job;
    char class[CLASS_NAME_SIZE];
    struct founding_hooks founding; /* zeroed if the class is there already */
    int count, kept;
    int next;                   /* for the slices */
    struct enrollee *enrollees; /* NULL once another job has them */
};

static void enrolling_release(struct server *server, struct job *job)
{
    struct enrolling *enrolling = (struct enrolling *)job;

    for (int i = 0; enrolling->enrollees != NULL && i < enrolling->count; i++)
        if (enrolling->enrollees[i].reservation != NULL)
            players_release(players_of(server), enrolling->enrollees[i].reservation);
    free(enrolling->enrollees);
}

static void enrolling_go_on(struct enrolling *enrolling, const struct job_type *type,
                            struct server *server, struct client *admin)
{
    struct job *next = job_continue(&enrolling->job, type, sizeof *enrolling);

    enrolling->enrollees = NULL;
    queue_submit(&classes_of(server)->queue, AS_CHANGE, server, admin, next);
}

/* A student who was forgotten meanwhile is left out. */
static void enrolling_answer(struct server *server, struct job *job, struct client *admin)
{
    const struct enrolling *enrolling = (struct enrolling *)job;
    struct class_row *rows = xcalloc((size_t)enrolling->count, sizeof *rows);
    struct reply_class reply = {enrolling->class, &server->venue, .rows = rows};

    for (int i = 0; i < enrolling->count; i++) {
        const struct enrollee *enrollee = &enrolling->enrollees[i];
        const struct player *player = players_by_id(players_of(server), enrollee->player.id);
        if (player == NULL)
            continue;
        rows[reply.count + reply.absent_count] =
            (struct class_row){&player->student->record, player->record.name,
                               enrollee->code[0] != '\0' ? enrollee->code : NULL,
                               enrollee->changed ? &enrollee->before : NULL, enrollee->added};
        ++*(i < enrolling->count - enrolling->kept ? &reply.count : &reply.absent_count);
        reply.added += enrollee->added;
        reply.updated |= enrolling->founding.done == NULL && !enrollee->recoded;
    }
    log_info("class", "students=%d added=%d", reply.count, reply.added);
    client_send(admin, (struct reply){&reply_class, &reply});
    free(rows);
}

static void enrollee_settle(struct server *server, const char *class, struct enrollee *enrollee)
{
    struct player *player = players_by_id(players_of(server), enrollee->player.id);

    if (enrollee->added) {
        player = players_add(players_of(server), &enrollee->player, enrollee->reservation);
        enrollee->reservation = NULL;
        usage_count(server, USE_PLAYERS, true);
    }
    if (player != NULL && enrollee->recoded) {
        players_recode(players_of(server), player, enrollee->player.code_hash);
        player_dismiss(player, &event_recoded);
    } else if (player != NULL && (enrollee->added || enrollee->changed)) {
        classes_enroll(classes_of(server), class, player, &enrollee->student);
    }
}

/* No other job may write a code between the write and its effect, so a reissue is not sliced. */
static void enrolling_settle(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type settling = {.done = enrolling_settle,
                                             .release = enrolling_release};
    static const struct job_type answering = {.done = enrolling_answer,
                                              .release = enrolling_release};
    struct enrolling *enrolling = (struct enrolling *)job;

    if (enrolling->next == 0 && enrolling->founding.done != NULL)
        enrolling->founding.done(server, enrolling->class);
    for (int left = SLICE_STUDENTS; left > 0 && enrolling->next < enrolling->count;) {
        left -= !enrolling->enrollees[enrolling->next].recoded;
        enrollee_settle(server, enrolling->class, &enrolling->enrollees[enrolling->next++]);
    }
    enrolling_go_on(enrolling, enrolling->next < enrolling->count ? &settling : &answering, server,
                    admin);
}

static bool enrollee_write(struct store *store, const char *class, const struct enrollee *enrollee)
{
    if (enrollee->added)
        return store_add_player(store, &enrollee->player) &&
               store_add_student(store, class, &enrollee->student);
    if (enrollee->recoded)
        return store_edit_player(store, &enrollee->player, FIELD_CODE);
    return !enrollee->changed || store_edit_student(store, &enrollee->student);
}

static bool enrolling_write(struct store *store, struct job *job)
{
    const struct enrolling *enrolling = (struct enrolling *)job;

    if (enrolling->founding.write != NULL && !enrolling->founding.write(store, enrolling->class))
        return false;
    for (int i = 0; i < enrolling->count; i++)
        if (!enrollee_write(store, enrolling->class, &enrolling->enrollees[i]))
            return false;
    return true;
}

static void enrollee_prepare(struct server *server, struct enrollee *enrollee)
{
    const struct player *player = players_by_id(players_of(server), enrollee->player.id);

    if (enrollee->added || enrollee->recoded)
        code_make(enrollee->code, enrollee->player.code_hash);
    if (enrollee->added) {
        enrollee->player.id = enrollee->student.player = ++players_of(server)->last_id;
        enrollee->player.prefs.lang = server->config.lang;
        enrollee->reservation = nickname_claim(players_of(server), enrollee->player.name);
    } else if (!enrollee->recoded && player != NULL) {
        enrollee->before = player->student->record;
        enrollee->changed = student_differs(&enrollee->before, &enrollee->student);
    }
}

static void enrolling_prepare(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type preparing = {.done = enrolling_prepare,
                                              .release = enrolling_release};
    static const struct job_type writing = {
        .write = enrolling_write, .done = enrolling_settle, .release = enrolling_release};
    struct enrolling *enrolling = (struct enrolling *)job;

    for (int left = SLICE_STUDENTS; left > 0 && enrolling->next < enrolling->count; left--)
        enrollee_prepare(server, &enrolling->enrollees[enrolling->next++]);
    enrolling->next = enrolling->next < enrolling->count ? enrolling->next : 0;
    enrolling_go_on(enrolling, enrolling->next > 0 ? &preparing : &writing, server, admin);
}

struct enrolling *enrolling_new(struct server *server, const char *class, int room)
{
    static const struct job_type type = {.done = enrolling_prepare, .release = enrolling_release};
    struct enrolling *enrolling = job_new(&type, sizeof *enrolling);

    enrolling->enrollees = xcalloc((size_t)room, sizeof *enrolling->enrollees);
    strlcpy(enrolling->class, class, sizeof enrolling->class);
    if (classes_find(classes_of(server), class) == NULL)
        enrolling->founding = classes_of(server)->founding;
    return enrolling;
}

void enrolling_list(struct enrolling *enrolling, const struct student_record *record)
{
    struct enrollee *enrollee = &enrolling->enrollees[enrolling->count++];

    enrollee->student = *record;
    enrollee->player.id = record->player;
    enrollee->added = record->player == 0;
}

void enrolling_keep(struct enrolling *enrolling, const struct student_record *record)
{
    enrolling_list(enrolling, record);
    enrolling->kept++;
}

void enrolling_recode(struct enrolling *enrolling, const struct student *student)
{
    struct enrollee *enrollee = &enrolling->enrollees[enrolling->count++];

    enrollee->player.id = student->record.player;
    enrollee->recoded = true;
}

void enrolling_submit(struct enrolling *enrolling, struct server *server, struct client *admin)
{
    queue_submit(&classes_of(server)->queue, AS_CHANGE, server, admin, &enrolling->job);
}
