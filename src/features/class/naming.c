/* Nobody is preferred: words that fit two students get a list of both. */
#include "features/class/private.h"

enum { CANDIDATES_SHOWN = 16 };

struct candidates {
    struct players *players;
    const char *typed;
    const struct class *class;   /* the only one to look in, or NULL */
    const struct player *except; /* or NULL */
    int count;
    struct student *first[CANDIDATES_SHOWN];
};

static void candidates_add(void *context, uint32_t id)
{
    struct candidates *found = context;
    const struct player *player = players_by_id(found->players, id);

    if (player->student == NULL || player->vanishing || player == found->except ||
        (found->class != NULL && player->student->class != found->class))
        return;
    for (int i = 0; i < MIN(found->count, CANDIDATES_SHOWN); i++)
        if (found->first[i] == player->student)
            return;
    if (found->count < CANDIDATES_SHOWN)
        found->first[found->count] = player->student;
    found->count++;
}

static struct candidates candidates_find(struct server *server, const char *typed,
                                         const struct class *class, const struct player *except)
{
    struct candidates found = {players_of(server), typed, class, except};
    const struct player *named = players_by_name(found.players, typed);

    if (named != NULL)
        candidates_add(&found, named->record.id);
    directory_find(&classes_of(server)->directory, typed, candidates_add, &found);
    return found;
}

static void candidate_text(struct page *page, const struct student *student)
{
    const struct student_record *record = &student->record;
    const char *const details[] = {record->id, record->email, student->class->name, record->group};

    PUT(page, "  %s", student->player->record.name);
    page_tab(page, 23);
    PUT(page, "%s", record->real_name);
    for (size_t i = 0; i < sizeof details / sizeof *details; i++)
        if (*details[i] != '\0')
            PUT(page, ", %s", details[i]);
    PUT(page, "\n");
}

static void candidates_text(struct page *page, const void *facts)
{
    const struct candidates *found = facts;

    page_quote(page, found->typed);
    SAY(page, " could be %d students:\n", " peut désigner %d élèves :\n", found->count);
    for (int i = 0; i < MIN(found->count, CANDIDATES_SHOWN); i++)
        candidate_text(page, found->first[i]);
    if (found->count > CANDIDATES_SHOWN)
        SAY(page, "  and %d more, whom \"class show\" lists.\n",
            "  et %d de plus : voyez « class show ».\n", found->count - CANDIDATES_SHOWN);
    SAY(page, "Nothing was done. Type the command again with one player name, such as %s.\n",
        "Rien n'a été fait. Retapez la commande avec l'un des pseudos, par exemple %s.\n",
        found->first[0]->player->record.name);
}

static void naming_describe(struct buf *out, const struct player *player)
{
    student_json(out, &player->student->record);
    JSON_STRING(out, "class", player->student->class->name);
}

static void candidates_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct candidates *found = facts;

    JSON_STRING(out, "code", "ambiguous");
    JSON_INT(out, "count", found->count);
    JSON_ARRAY(out, "students");
    for (int i = 0; i < MIN(found->count, CANDIDATES_SHOWN); i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "name", found->first[i]->player->record.name);
        naming_describe(out, found->first[i]->player);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static struct student *candidates_choose(struct request *request, const struct candidates *found)
{
    static const struct reply_kind choice = {"error", candidates_text, candidates_json,
                                             .sentence = true};

    if (found->count > 1)
        client_send(request->client, (struct reply){&choice, found});
    else if (found->count == 0)
        FAIL(request->client, &problem_no_such_student, .word = found->typed);
    return found->count == 1 ? found->first[0] : NULL;
}

bool student_is_known(struct server *server, const char *typed)
{
    return candidates_find(server, typed, NULL, NULL).count > 0;
}

struct student *request_student(struct request *request, const char *typed)
{
    const char *name = request_option(request, "class", NULL);
    const struct class *class = name != NULL ? request_class(request, name) : NULL;

    if (name != NULL && class == NULL)
        return NULL;
    struct candidates found = candidates_find(request->server, typed, class, NULL);
    return candidates_choose(request, &found);
}

static struct player *naming_choose(struct request *request, const char *typed)
{
    const struct student *student = request_student(request, typed);

    return student != NULL ? student->player : NULL;
}

static void naming_warn(struct client *admin, const char *typed, const struct player *taken)
{
    struct candidates found = candidates_find(admin->server, typed, NULL, taken);
    struct buf others = {0};

    if (found.count == 0)
        return;
    for (int i = 0; i < MIN(found.count, CANDIDATES_SHOWN); i++)
        buf_printf(&others, "%s%s (%s, %s)", i > 0 ? ", " : "", found.first[i]->record.real_name,
                   found.first[i]->class->name, found.first[i]->player->record.name);
    client_warn(
        admin,
        IN_LANG(
            client_lang(admin),
            "Warning: this is the player called %s, but it also matches a student: %s. For the student, use the player name shown here.",
            "Attention : il s'agit du joueur dont le pseudo est %s, mais cela désigne aussi un élève : %s. Pour l'élève, utilisez le pseudo indiqué ici."),
        taken->record.name, buf_string(&others));
    buf_free(&others);
}

const struct student_hooks naming_hooks = {student_is_known, naming_choose, naming_warn,
                                           naming_describe};
