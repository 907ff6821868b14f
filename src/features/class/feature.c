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

/* A student's first login counts for the roll call, and keeps the connection's settings as `name`
 * does. Nobody waits for this write: a full disk must not keep a student out. */
static void class_logged_in(struct client *client)
{
    static const struct job_type type = {.write = sighting_write};
    struct player *player = client->account->player;

    if (player->student == NULL || player->student->record.seen)
        return;
    player->student->record.seen = true;
    if (client_prefs_owner(client) != NULL)
        player->record.prefs = client->prefs;

    struct sighting *sighting = job_new(&type, sizeof *sighting);
    sighting->record = player->record;
    job_submit(client->server, NULL, &sighting->job);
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
    players_of(server)->students = &naming_hooks;
    players_add_hooks(server, (struct player_hooks){.logged_in = class_logged_in,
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
    .depart = import_abandon,
};
