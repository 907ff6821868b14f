/* A job carries one field, so that two of them under way never undo each other. */
#include "features/class/private.h"

struct adjusting {
    struct job job;
    uint32_t player;
    bool moves; /* the group, and not the time */
    char group[GROUP_NAME_SIZE];
    int extra_percent;
};

struct reply_student {
    const struct student *student;
    bool moved;
};

static void student_text(struct page *page, const void *facts)
{
    const struct reply_student *reply = facts;
    const struct student_record *record = &reply->student->record;

    PUT(page, "%s (%s, %s) ", record->real_name, reply->student->class->name,
        reply->student->player->record.name);
    if (reply->moved && *record->group != '\0')
        SAY(page, "is now in group %s.\n", "est désormais dans le groupe %s.\n", record->group);
    else if (reply->moved)
        SAY(page, "is now in no group.\n", "n'est plus dans aucun groupe.\n");
    else if (record->extra_percent > 0)
        SAY(page, "has %d%% more time in every timed tournament from now on.\n",
            "a désormais %d %% de temps en plus dans tous les tournois minutés.\n",
            record->extra_percent);
    else
        SAY(page, "has no extra time from now on.\n", "n'a désormais plus de temps majoré.\n");
}

static void student_reply_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct student *student = ((const struct reply_student *)facts)->student;

    JSON_STRING(out, "name", student->player->record.name);
    JSON_STRING(out, "class", student->class->name);
    student_json(out, &student->record);
}

static const struct reply_kind reply_student = {"student", student_text, student_reply_json};

static bool adjusting_write(struct store *store, struct job *job)
{
    const struct adjusting *change = (struct adjusting *)job;

    return change->moves ? store_move_student(store, change->player, change->group)
                         : store_time_student(store, change->player, change->extra_percent);
}

static void adjusting_done(struct server *server, struct job *job, struct client *admin)
{
    const struct adjusting *change = (struct adjusting *)job;
    struct student *student = players_by_id(players_of(server), change->player)->student;

    if (change->moves)
        strlcpy(student->record.group, change->group, sizeof student->record.group);
    else
        student->record.extra_percent = change->extra_percent;
    log_info("class", "changed=1");
    REPLY(admin, student, student, change->moves);
}

/* `group` is NULL to set the time. */
static void adjusting_submit(struct request *request, const struct student *student,
                             const char *group, int extra_percent)
{
    static const struct job_type type = {.write = adjusting_write, .done = adjusting_done};
    struct queue *queue = &classes_of(request->server)->queue;

    if (request_waits(request, queue, AS_STEP))
        return;
    struct adjusting *change = job_new(&type, sizeof *change);
    change->player = student->record.player;
    change->moves = group != NULL;
    change->extra_percent = extra_percent;
    if (group != NULL)
        strlcpy(change->group, group, sizeof change->group);
    queue_submit(queue, AS_STEP, request->server, request->client, &change->job);
}

/* Where the group starts: at the last word, unless only fewer words are a student. */
static int move_find_group(struct request *request)
{
    for (int at = request->words.count - 1; at > 0; at--)
        if (student_is_known(request->server, WORDS_BEFORE(&request->words, at)))
            return at;
    return request->words.count - 1;
}

/* Several words without quotes may well be the end of a mistyped name. */
static bool move_is_clear(const struct request *request, int at, bool exists)
{
    return at == request->words.count - 1 || exists ||
           text_among(KEYWORD(request->words.word[at]), "group|groupe|gr|section|division|td|tp");
}

static void cmd_class_move(struct request *request)
{
    int at = move_find_group(request);
    const char *group = REQUEST_REST(request, at);
    char spelt[GROUP_NAME_SIZE];

    if (request->words.count > 2 && student_is_known(request->server, REQUEST_REST(request, 0))) {
        request_misused(request);
        return;
    }
    const struct student *student = request_student(request, WORDS_BEFORE(&request->words, at));
    if (student == NULL)
        return;
    if (group[strspn(group, " ")] == '\0' || text_among(KEYWORD(group), "none|aucun"))
        group = "";
    bool exists = class_find_group(student->class, group, spelt);
    if (strlen(group) > GROUP_BYTES_MAX)
        REFUSE(request->client, "bad_argument", "A group's name holds %d bytes at most.",
               "Le nom d'un groupe ne peut pas dépasser %d octets.", GROUP_BYTES_MAX);
    else if (!move_is_clear(request, at, exists))
        request_misused(request);
    else
        adjusting_submit(request, student, exists ? spelt : group, 0);
}

/* A number without its sign could be meant as minutes. */
static bool percent_parse(const char *text, int *percent)
{
    char *end;
    long number = strtol(text, &end, 10);
    bool valid = end != text && strcmp(end + strspn(end, " "), "%") == 0 && number >= 0 &&
                 number <= EXTRA_PERCENT_MAX;

    *percent = valid ? (int)number : 0;
    return valid || text_among(KEYWORD(text), "0|none|aucun");
}

static void cmd_class_time(struct request *request)
{
    int at = request->words.count - 1;
    int percent;

    at -= at > 1 && strcmp(request->words.word[at], "%") == 0;
    if (!percent_parse(REQUEST_REST(request, at), &percent)) {
        REFUSE(
            request->client, "bad_argument",
            "End with a whole percentage from 0%% to %d%%: \"class time STUDENT 50%%\".",
            "Terminez par un pourcentage entier, de 0%% à %d%% : « class time ÉLÈVE 33%% » pour un tiers-temps.",
            EXTRA_PERCENT_MAX);
        return;
    }
    const struct student *student = request_student(request, WORDS_BEFORE(&request->words, at));
    if (student != NULL)
        adjusting_submit(request, student, NULL, percent);
}

const struct command adjusting_commands[] = {
    {{"class move", NULL, MEMBER, "class move STUDENT GROUP", "class move ÉLÈVE GROUPE",
      "put a student in another group", "changer un élève de groupe",
      "STUDENT is an id, an email, a real name or a player name; class=CLASS narrows it. Put a new group of several words in quotes. \"none\" is no group.",
      "ÉLÈVE est un numéro, un courriel, un nom ou un pseudo ; class=CLASSE précise la classe. Mettez entre guillemets un nouveau groupe en plusieurs mots. « aucun » le retire de son groupe."},
     cmd_class_move,
     FOR_ADMIN,
     2,
     ANY,
     .options = "class"},
    {{"class time", NULL, MEMBER, "class time STUDENT 50%", "class time ÉLÈVE 33%",
      "extra time in every timed tournament", "temps majoré à chaque tournoi minuté",
      "STUDENT is an id, an email, a real name or a player name; class=CLASS narrows it. 0% or \"none\" takes it back. Other students are not told.",
      "ÉLÈVE est un numéro, un courriel, un nom ou un pseudo ; class=CLASSE précise la classe. Un tiers-temps s'écrit 33%. 0% ou « aucun » le retire. Les autres élèves n'en savent rien."},
     cmd_class_time,
     FOR_ADMIN,
     2,
     ANY,
     .options = "class"},
    {{NULL}},
};
