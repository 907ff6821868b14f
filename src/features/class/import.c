/* Gathering a list, then comparing it with its class. */
#include "features/class/private.h"

/* The list that the client is sending, or NULL. */
static struct roster *import_roster(const struct client *client)
{
    struct roster *roster;

    LIST_FOREACH (roster, &classes_of(client->server)->rosters, link)
        if (roster->sender == client)
            break;
    return roster;
}

void import_abandon(struct client *client)
{
    struct roster *roster = import_roster(client);

    if (roster != NULL)
        LIST_REMOVE(roster, link);
    roster_free(roster);
}

static void cmd_roster(struct request *request)
{
    struct roster *roster = xcalloc(1, sizeof *roster);

    import_abandon(request->client);
    roster->sender = request->client;
    LIST_INSERT_HEAD(&classes_of(request->server)->rosters, roster, link);
    client_send(request->client, (struct reply){&reply_ok});
}

/* .student ID REAL_NAME EMAIL [LINE [SAME]] [group=NAME] */
static void cmd_student(struct request *request)
{
    char *const *word = request->words.word;
    struct roster *roster = import_roster(request->client);
    int64_t line = 0;

    if (request->words.count > 3 && !request_number(request, word[3], 1, INT32_MAX, &line))
        return;
    struct roster_row *row = roster != NULL ? roster_add(roster, word[0], word[1], word[2],
                                                         request_option(request, "group", ""))
                                            : NULL;
    if (row == NULL) {
        request_misused(request);
        return;
    }
    if (line != 0)
        row->line = (int)line;
    row->settled = request->words.count > 4;
    if (row->settled)
        strlcpy(row->same, word[4], sizeof row->same);
    client_send(request->client, (struct reply){&reply_ok});
}

static struct class_conflict class_conflict(const struct comparison *comparison, int index)
{
    const struct roster_row *rows = comparison->roster->rows;
    const struct listed *listed = &comparison->rows[index];
    struct class_conflict conflict = {rows[index].line, &rows[index].record, listed->doubt};

    if (listed->doubt == DOUBT_SHARED)
        conflict.other_line = rows[listed->rival].line;
    for (int i = 0; i < listed->lead_count; i++) {
        const struct classmate *student = &comparison->students[listed->leads[i].student];
        conflict.leads[conflict.lead_count++] =
            (struct class_lead){listed->leads[i].clue, {&student->record, student->name}};
    }
    return conflict;
}

static void class_reply_conflicts(struct client *admin, const struct comparison *comparison)
{
    struct class_conflict *conflicts = xcalloc((size_t)comparison->doubts, sizeof *conflicts);
    int count = 0;

    for (int i = 0; i < comparison->roster->count; i++)
        if (comparison->rows[i].doubt != DOUBT_NONE)
            conflicts[count++] = class_conflict(comparison, i);
    REPLY(admin, conflicts, count, conflicts);
    free(conflicts);
}

/* What the import would answer, without the names and codes that newcomers would get. */
static void class_preview(struct client *admin, const struct comparison *comparison,
                          const char *name, int size)
{
    struct student_record *records = xcalloc((size_t)size, sizeof *records);
    struct class_row *rows = xcalloc((size_t)size, sizeof *rows);
    struct reply_class reply = {name,
                                &admin->server->venue,
                                .count = comparison->roster->count,
                                .rows = rows,
                                .updated = comparison->student_count > 0,
                                .preview = true};

    for (int i = 0; i < reply.count; i++)
        records[i] = comparison_row(comparison, i);
    for (int i = 0; i < comparison->student_count; i++)
        if (comparison->known[i].row == NOBODY)
            records[reply.count + reply.absent_count++] = comparison_student(comparison, i);
    for (int i = 0; i < size; i++) {
        const struct player *player = players_by_id(players_of(admin->server), records[i].player);
        rows[i] = (struct class_row){&records[i], player != NULL ? player->record.name : "",
                                     .added = player == NULL};
        reply.added += player == NULL;
        if (player != NULL && student_differs(&player->student->record, &records[i]))
            rows[i].before = &player->student->record;
    }
    client_send(admin, (struct reply){&reply_class, &reply});
    free(rows);
    free(records);
}

static void class_enroll(struct client *admin, const struct comparison *comparison,
                         const char *name, bool preview)
{
    int size = comparison->student_count;

    for (int i = 0; i < comparison->roster->count; i++)
        size += comparison->rows[i].student == NOBODY;
    if (size > CLASS_STUDENTS_MAX) {
        REFUSE(admin, "bad_argument", "A class has %d students at most. Nothing was imported.",
               "Une classe compte %d élèves au plus. Rien n'a été importé.", CLASS_STUDENTS_MAX);
        return;
    }
    if (preview) {
        class_preview(admin, comparison, name, size);
        return;
    }
    struct enrolling *enrolling = enrolling_new(admin->server, name, size);
    for (int i = 0; i < comparison->roster->count; i++) {
        struct student_record record = comparison_row(comparison, i);
        enrolling_list(enrolling, &record);
    }
    for (int i = 0; i < comparison->student_count; i++) {
        struct student_record record = comparison_student(comparison, i);
        if (comparison->known[i].row == NOBODY)
            enrolling_keep(enrolling, &record);
    }
    enrolling_submit(enrolling, admin->server, admin);
}

struct importing {
    struct job job;
    struct comparison comparison;
    char class[CLASS_NAME_SIZE];
    enum clue first;
    bool preview;
};

static void importing_think(struct coach *coach, struct job *job)
{
    comparison_run(&((struct importing *)job)->comparison, ((struct importing *)job)->first);
}

static void importing_done(struct server *server, struct job *job, struct client *admin)
{
    const struct importing *importing = (struct importing *)job;

    if (admin == NULL)
        return;
    if (importing->comparison.stray != NULL)
        REFUSE(
            admin, "not_found",
            "Nobody in this class plays as %s: see \"class show\". Nothing was imported.",
            "Personne dans cette classe n'a le pseudo %s : voyez « class show ». Rien n'a été importé.",
            importing->comparison.stray->same);
    else if (importing->comparison.doubts > 0)
        class_reply_conflicts(admin, &importing->comparison);
    else
        class_enroll(admin, &importing->comparison, importing->class, importing->preview);
}

static void importing_release(struct server *server, struct job *job)
{
    comparison_free(&((struct importing *)job)->comparison);
}

static void class_import(struct request *request, struct roster *roster, const char *name,
                         enum clue first)
{
    static const struct job_type type = {
        .think = importing_think, .done = importing_done, .release = importing_release};
    struct classes *classes = classes_of(request->server);
    const struct class *class = classes_find(classes, name);
    struct importing *importing = job_new(&type, sizeof *importing);

    if (class != NULL && strcmp(name, class->name) != 0)
        client_warn(request->client,
                    IN_LANG(client_lang(request->client),
                            "Warning: %s is class %s, which is there already.",
                            "Attention : %s désigne la classe %s, qui existe déjà."),
                    name, class->name);
    LIST_REMOVE(roster, link);
    importing->comparison = comparison_new(roster, class, players_of(request->server));
    strlcpy(importing->class, class != NULL ? class->name : name, CLASS_NAME_SIZE);
    importing->first = first;
    importing->preview = request_option(request, "preview", NULL) != NULL;
    importing->job.rules = rules_at(0);
    queue_submit(&classes->queue, AS_CHANGE, request->server, request->client, &importing->job);
}

/* .import CLASS [email|name] [preview=yes]. The word is the first clue to go by. */
static void cmd_import(struct request *request)
{
    struct roster *roster = import_roster(request->client);
    const char *name = request->words.word[0];
    bool by_name;

    if (request_waits(request, &classes_of(request->server)->queue, AS_CHANGE))
        return;
    if (roster == NULL || roster->count == 0)
        request_misused(request);
    else if (!class_name_is_valid(name))
        REFUSE(request->client, "bad_argument", "A class's name has 1 to %d bytes, such as L1-A.",
               "Le nom d'une classe compte de 1 à %d octets, par exemple L1-A.",
               CLASS_NAME_SIZE - 1);
    else if (request->words.count == 1)
        class_import(request, roster, name, CLUE_ID);
    else if (request_either(request, request->words.word[1], "email", "name", &by_name))
        class_import(request, roster, name, by_name ? CLUE_NAME : CLUE_EMAIL);
    import_abandon(request->client);
}

const struct command import_commands[] = {
    {{"class import", NULL, MEMBER, "class import CLASS FILE", "class import CLASSE FICHIER",
      "give each student a name and a code", "donner à chacun un pseudo et un code",
      "Add slips=FILE.html for a page of slips to print, sheet=NAME to choose within a workbook, and encoding=NAME if the accents are misread. Groups come from a column such as Group or TD: group-column=HEADING chooses it, and group=NAME sets one for the whole file. If a second import cannot tell who is who, settle it with same=LINE:NAME,... new=LINE,... or match=email|name.",
      "Ajoutez slips=FICHIER.html pour des fiches à imprimer, sheet=NOM pour choisir la feuille d'un classeur, et encoding=NOM si les accents sont mal lus. Les groupes viennent d'une colonne comme Groupe ou TD : group-column=INTITULÉ la choisit, et group=NOM en donne un à tout le fichier. Si un nouvel import ne sait pas qui est qui, tranchez avec same=LIGNE:PSEUDO,... new=LIGNE,... ou match=email|name."},
     request_needs_cornetctl,
     FOR_ADMIN,
     2,
     2,
     .options = "slips|encoding|sheet|match|same|new|group|group-column"},
    {{".roster"}, cmd_roster, FOR_ADMIN},
    {{".student"}, cmd_student, FOR_ADMIN, 3, 5, .options = "group"},
    {{".import"}, cmd_import, FOR_ADMIN, 1, 2, .options = "preview"},
    {{NULL}},
};
