/* The lists of classes and of students. */
#include "features/class/private.h"

bool student_differs(const struct student_record *a, const struct student_record *b)
{
    return strcmp(a->id, b->id) != 0 || strcmp(a->real_name, b->real_name) != 0 ||
           strcmp(a->email, b->email) != 0 || strcmp(a->group, b->group) != 0;
}

bool class_name_is_valid(const char *name)
{
    char *folded = text_fold(name);
    bool blank = folded[strspn(folded, " ")] == '\0';

    free(folded);
    return !blank && strlen(name) < CLASS_NAME_SIZE;
}

struct class *classes_find(const struct classes *classes, const char *name)
{
    struct class *class;

    LIST_FOREACH (class, &classes->all, link)
        if (text_same(class->name, name))
            break;
    return class;
}

struct class *request_class(struct request *request, const char *name)
{
    struct class *class = classes_find(classes_of(request->server), name);

    if (class == NULL)
        REFUSE(request->client, "not_found",
               "There is no such class." ADVICE " Type \"class list\" to see them.",
               "Cette classe n'existe pas." ADVICE " Tapez « class list » pour la liste.");
    return class;
}

bool class_find_group(const struct class *class, const char *typed, char spelt[GROUP_NAME_SIZE])
{
    const struct student *student;

    TAILQ_FOREACH (student, &class->students, link)
        if (group_find(typed, student->record.group, spelt))
            return true;
    return false;
}

static void classes_index(struct classes *classes, struct student *student)
{
    const struct student_record *record = &student->record;
    const char *const clues[CLUES] = {
        [CLUE_ID] = record->id, [CLUE_EMAIL] = record->email, [CLUE_NAME] = record->real_name};

    directory_remove(&classes->directory, student->clues);
    directory_add(&classes->directory, student->clues, record->player, clues);
}

void classes_enroll(struct classes *classes, const char *name, struct player *player,
                    const struct student_record *record)
{
    if (player->student != NULL) {
        bool seen = player->student->record.seen;
        player->student->record = *record;
        player->student->record.seen = seen;
        classes_index(classes, player->student);
        return;
    }
    struct class *class = classes_find(classes, name);
    if (class == NULL) {
        class = xcalloc(1, sizeof *class);
        strlcpy(class->name, name, sizeof class->name);
        TAILQ_INIT(&class->students);
        LIST_INSERT_HEAD(&classes->all, class, link);
    }
    player->student = xmemdup(&(struct student){*record, player, class}, sizeof(struct student));
    TAILQ_INSERT_TAIL(&class->students, player->student, link);
    class->size++;
    classes_index(classes, player->student);
}

void classes_expel(struct classes *classes, struct player *player)
{
    struct student *student = player->student;

    if (student == NULL)
        return;
    struct class *class = student->class;
    TAILQ_REMOVE(&class->students, student, link);
    directory_remove(&classes->directory, student->clues);
    free(student);
    player->student = NULL;
    if (--class->size == 0) {
        LIST_REMOVE(class, link);
        free(class);
    }
}
