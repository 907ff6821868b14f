/* Classes: players who have a real name. */
#include "features/class/private.h"

struct sighting {
    struct job job;
    struct player_record record;
};

static bool sighting_write(struct store *store, struct job *job)
{
    const struct player_record *record = &((struct sighting *)job)->record;

    return store_mark_seen(store, record->id) && store_edit_player(store, record, FIELD_PREFS);
}

static void sighting_release(struct server *server, struct job *job)
{
    const struct player *player =
        players_by_id(players_of(server), ((struct sighting *)job)->record.id);

    if (!job->ok && player != NULL)
        player->student->unsaved = classes_of(server)->unsaved = true;
}

static void sighting_submit(struct server *server, struct student *student)
{
    static const struct job_type type = {.write = sighting_write, .release = sighting_release};
    struct sighting *sighting = job_new(&type, sizeof *sighting);

    student->unsaved = false;
    sighting->record = student->player->record;
    job_submit(server, NULL, &sighting->job);
}

/* A student's first login counts for the roll call, and keeps the connection's settings as `name`
 * does. Nobody waits for this write: a full disk must not keep a student out. */
static void class_logged_in(struct client *client)
{
    struct player *player = client->account->player;

    if (player->student == NULL || player->student->record.seen)
        return;
    player->student->record.seen = true;
    if (client_prefs_owner(client) != NULL)
        player->record.prefs = client->prefs;
    sighting_submit(client->server, player->student);
}

static void class_save_sightings(struct server *server)
{
    const struct class *class;
    struct student *student;

    if (!classes_of(server)->unsaved || !server->storing)
        return;
    classes_of(server)->unsaved = false;
    LIST_FOREACH (class, &classes_of(server)->all, link)
        TAILQ_FOREACH (student, &class->students, link)
            if (student->unsaved)
                sighting_submit(server, student);
}

/* A student who is being forgotten may yet stay, if the disk refuses. */
static void class_await_forgetting(struct server *server)
{
    queue_hold(&classes_of(server)->queue, server);
}

static void class_drop(struct server *server, struct account *account)
{
    if (account->player != NULL)
        classes_expel(classes_of(server), account->player);
}

static void class_open(struct server *server)
{
    static const struct command group[] = {
        {{"class", "classe", MAJOR, "class ...", NULL, "manage class lists; alone, lists how",
          "gérer les classes ; seul, donne la liste"},
         help_group,
         FOR_ADMIN | GROUP,
         0,
         ANY},
        {{NULL}},
    };

    commands_add(server, SECTION_SCHOOL, group);
    commands_add(server, SECTION_SCHOOL, import_commands);
    commands_add(server, SECTION_SCHOOL, class_commands);
    commands_add(server, SECTION_SCHOOL, adjusting_commands);
    queue_init(&classes_of(server)->queue, NULL);
    players_of(server)->students = &naming_hooks;
    players_add_hooks(server, (struct player_hooks){.logged_in = class_logged_in,
                                                    .vanishing = class_await_forgetting,
                                                    .erasure = students_erasure,
                                                    .drop = class_drop});
}

static bool load_student(void *context, const char *class, const struct student_record *record)
{
    struct server *server = context;
    struct player *player = players_by_id(players_of(server), record->player);

    if (player != NULL)
        classes_enroll(classes_of(server), class, player, record);
    return player != NULL;
}

static bool class_load(struct server *server, struct store *store)
{
    return store_each_student(store, load_student, server);
}

const struct feature class_feature = {
    .state_size = sizeof(struct classes),
    .open = class_open,
    .load = class_load,
    .tick = class_save_sightings,
    .stop = class_save_sightings,
    .depart = import_abandon,
};
