/* Listing, showing, reissuing and forgetting. */
#include "features/class/private.h"

static void cmd_class_list(struct request *request)
{
    struct class_size *rows = NULL;
    const struct class *class;
    int count = 0;

    LIST_FOREACH (class, &classes_of(request->server)->all, link) {
        rows = xgrow(rows, (size_t)count, sizeof *rows);
        rows[count++] = (struct class_size){class->name, class->size};
    }
    REPLY(request->client, classes, count, rows);
    free(rows);
}

static void cmd_class_show(struct request *request)
{
    const struct class *class = request_class(request, REQUEST_REST(request, 0));
    const struct student *student;
    int count = 0;

    if (class == NULL)
        return;
    struct class_row *rows = xcalloc((size_t) class->size, sizeof *rows);
    TAILQ_FOREACH (student, &class->students, link)
        rows[count++] = (struct class_row){&student->record, student->player->record.name};
    REPLY(request->client, class, class->name, &request->server->venue, .count = count,
          .rows = rows);
    free(rows);
}

/* NULL too if the request waits for its turn. */
static const struct class *request_class_in_turn(struct request *request)
{
    return request_waits(request, &classes_of(request->server)->queue, AS_CHANGE)
               ? NULL
               : request_class(request, REQUEST_REST(request, 0));
}

static void cmd_class_reissue(struct request *request)
{
    const struct class *class = request_class_in_turn(request);
    const struct student *student;

    if (class == NULL)
        return;
    struct enrolling *enrolling = enrolling_new(request->server, class->name, class->size);
    TAILQ_FOREACH (student, &class->students, link)
        enrolling_recode(enrolling, student);
    enrolling_submit(enrolling, request->server, request->client);
}

static void cmd_class_forget(struct request *request)
{
    const struct class *class = request_class_in_turn(request);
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

const struct command class_commands[] = {
    {{"class list", NULL, MEMBER, "class list", NULL, "all the classes", "toutes les classes"},
     cmd_class_list,
     FOR_ADMIN},
    {{"class show", NULL, MEMBER, "class show CLASS", "class show CLASSE",
      "its students, names and groups", "ses élèves, pseudos et groupes"},
     cmd_class_show,
     FOR_ADMIN,
     1,
     ANY},
    {{"class reissue", NULL, MEMBER, "class reissue CLASS", "class reissue CLASSE",
      "new codes for all", "de nouveaux codes pour tous",
      "Add slips=FILE.html for a page of slips to print.",
      "Ajoutez slips=FICHIER.html pour des fiches à imprimer."},
     cmd_class_reissue,
     FOR_ADMIN,
     1,
     ANY},
    {{"class forget", NULL, MEMBER, "class forget CLASS", "class forget CLASSE",
      "erase its students and their games", "effacer ses élèves et leurs parties"},
     cmd_class_forget,
     FOR_ADMIN,
     1,
     ANY},
    {{NULL}},
};
