/* The job that founds a class also tells the feature above that its name has changed hands. */
#include "features/class/private.h"
#include "features/usage/usage.h"

struct enrollee {
    struct student_record student, before;
    struct player_record player;
    struct reservation *reservation; /* for a new player */
    char code[CODE_SIZE];            /* "" if it stays */
    bool changed;
};

struct enrolling {
    struct job job;
    struct server *server; /* for the loop alone */
    char class[CLASS_NAME_SIZE];
    struct founding_hooks founding; /* zeroed if the class is there already */
    int count, kept;
    struct enrollee enrollees[];
};

static bool enrollee_write(struct store *store, const char *class, const struct enrollee *enrollee)
{
    if (enrollee->reservation != NULL)
        return store_add_player(store, &enrollee->player) &&
               store_put_student(store, class, &enrollee->student);
    if (enrollee->code[0] != '\0')
        return store_edit_player(store, &enrollee->player, FIELD_CODE);
    return !enrollee->changed || store_put_student(store, class, &enrollee->student);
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

static struct player *enrollee_settle(struct server *server, const char *class,
                                      struct enrollee *enrollee)
{
    struct player *player = players_by_id(players_of(server), enrollee->player.id);

    if (enrollee->reservation == NULL && enrollee->code[0] != '\0') {
        players_recode(players_of(server), player, enrollee->player.code_hash);
        player_dismiss(player, &event_recoded);
        return player;
    }
    if (enrollee->reservation != NULL) {
        player = players_add(players_of(server), &enrollee->player, enrollee->reservation);
        usage_count(server, USE_PLAYERS, true);
    }
    enrollee->reservation = NULL;
    classes_enroll(classes_of(server), class, player, &enrollee->student);
    return player;
}

static void enrolling_done(struct server *server, struct job *job, struct client *client)
{
    struct enrolling *enrolling = (struct enrolling *)job;
    struct class_row *rows = xcalloc((size_t)enrolling->count, sizeof *rows);
    struct reply_class reply = {enrolling->class, &server->venue,
                                .count = enrolling->count - enrolling->kept, .rows = rows,
                                .absent_count = enrolling->kept};

    if (enrolling->founding.done != NULL)
        enrolling->founding.done(server, enrolling->class);
    for (int i = 0; i < enrolling->count; i++) {
        struct enrollee *enrollee = &enrolling->enrollees[i];
        bool added = enrollee->reservation != NULL;
        reply.added += added;
        reply.updated |= enrolling->founding.done == NULL && enrollee->student.player != 0;
        const struct player *player = enrollee_settle(server, enrolling->class, enrollee);
        rows[i] = (struct class_row){&player->student->record, player->record.name,
                                     enrollee->code[0] != '\0' ? enrollee->code : NULL,
                                     enrollee->changed ? &enrollee->before : NULL, added};
    }
    log_info("class", "students=%d added=%d", reply.count, reply.added);
    client_send(client, (struct reply){&reply_class, &reply});
    free(rows);
}

static void enrolling_release(struct server *server, struct job *job)
{
    struct enrolling *enrolling = (struct enrolling *)job;

    classes_of(server)->enrolling = false;
    for (int i = 0; i < enrolling->count; i++)
        if (enrolling->enrollees[i].reservation != NULL)
            players_release(players_of(server), enrolling->enrollees[i].reservation);
}

/* Two imports would add the same students, one would undo a move, and a student who is being
 * forgotten may yet stay. */
static bool enrolling_must_wait(const struct server *server, const char *name)
{
    const struct class *class = classes_find(classes_of(server), name);
    const struct student *student;

    if (class != NULL)
        TAILQ_FOREACH (student, &class->students, link)
            if (student->player->vanishing)
                return true;
    return classes_of(server)->enrolling || classes_of(server)->adjusting > 0;
}

struct enrolling *enrolling_new(struct request *request, const char *class, int room)
{
    static const struct job_type type = {
        .write = enrolling_write, .done = enrolling_done, .release = enrolling_release};

    if (enrolling_must_wait(request->server, class)) {
        REFUSE(request->client, "busy", "Another change is being stored. Try again in a moment.",
               "Une autre modification est en cours d'enregistrement. Réessayez dans un instant.");
        return NULL;
    }
    classes_of(request->server)->enrolling = true;
    struct enrolling *enrolling =
        job_new(&type, sizeof *enrolling + (size_t)room * sizeof(struct enrollee));
    enrolling->server = request->server;
    strlcpy(enrolling->class, class, sizeof enrolling->class);
    if (classes_find(classes_of(request->server), class) == NULL)
        enrolling->founding = classes_of(request->server)->founding;
    return enrolling;
}

static void enrollee_create(struct server *server, struct enrollee *enrollee)
{
    enrollee->student.player = ++players_of(server)->last_id;
    enrollee->player.prefs.lang = server->config.lang;
    enrollee->reservation = nickname_claim(players_of(server), enrollee->player.name);
    code_make(enrollee->code, enrollee->player.code_hash);
}

static void enrollee_update(struct server *server, struct enrollee *enrollee)
{
    const struct student_record *after = &enrollee->student;

    enrollee->before = players_by_id(players_of(server), after->player)->student->record;
    enrollee->changed = student_differs(&enrollee->before, after);
}

void enrolling_list(struct enrolling *enrolling, const struct student_record *record)
{
    struct enrollee *enrollee = &enrolling->enrollees[enrolling->count++];

    enrollee->student = *record;
    if (record->player == 0)
        enrollee_create(enrolling->server, enrollee);
    else
        enrollee_update(enrolling->server, enrollee);
    enrollee->player.id = enrollee->student.player;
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
    code_make(enrollee->code, enrollee->player.code_hash);
}

void enrolling_submit(struct enrolling *enrolling, struct client *admin)
{
    job_submit(enrolling->server, admin, &enrolling->job);
}
