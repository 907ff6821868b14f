/* Rows and students are sorted into groups that share a key. Each row then costs a few look-ups,
 * however many namesakes there are. */
#include "base/identify.h"
#include "base/text.h"

/* After the clues, one more key: a name's words in any order. */
enum { KEY_WORDS = CLUES, KEYS };

/* Those who share a key. Whoever lacks the key is in a group that counts nobody. */
struct group {
    int students, first, last;
    int rows, first_row;
    bool vacated; /* one of the students has an id that no row has */

    /* Those who are left once ids and emails have spoken. */
    int free_students, free_rows;
    int next_free;
    bool detailed; /* one of the free rows has an id or an email */
};

/* A row or a student. */
struct member {
    struct group *groups[KEYS];
    int next_free; /* among the students of its name */
};

struct inquiry {
    struct listed *rows;
    struct known *students;
    int row_count, student_count;
    enum clue first;
    struct member *of_rows, *of_students; /* one array, in that order */
    struct group *groups[KEYS];
    bool renumbered;
};

static int identify_compare_words(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The words of a name, without what stands between them. */
static char *identify_name_key(const char *name, bool sorted)
{
    char *folded = text_fold_spelling(name);
    char **words = xcalloc(strlen(folded) + 1, sizeof *words);
    struct buf key = {0};
    size_t count = 0;

    for (char *rest = folded, *word; (word = strsep(&rest, " ,-")) != NULL;)
        if (*word != '\0')
            words[count++] = word;
    if (sorted)
        qsort(words, count, sizeof *words, identify_compare_words);
    for (size_t i = 0; i < count; i++)
        buf_printf(&key, "%s ", words[i]);
    if (count == 0)
        buf_puts(&key, name);
    free(words);
    free(folded);
    return buf_string(&key);
}

char *identify_words_key(const char *name)
{
    return identify_name_key(name, true);
}

char *identify_key(enum clue clue, const char *text)
{
    if (clue == CLUE_NAME)
        return identify_name_key(text, false);
    text += clue == CLUE_ID && text[0] == '#' && text[1] != '\0';
    if (clue == CLUE_ID && text[strspn(text, "0123456789")] == '\0')
        while (text[0] == '0' && text[1] != '\0')
            text++;
    return text_fold(text);
}

struct keyed {
    char *key;
    int member;
};

static int keyed_compare(const void *left, const void *right)
{
    const struct keyed *a = left, *b = right;
    int order = strcmp(a->key, b->key);

    return order != 0 ? order : a->member - b->member;
}

static char *inquiry_key(const struct inquiry *inquiry, int member, int key)
{
    const char *const *clues = member < inquiry->row_count
                                   ? inquiry->rows[member].clues
                                   : inquiry->students[member - inquiry->row_count].clues;

    return key == KEY_WORDS ? identify_name_key(clues[CLUE_NAME], true)
                            : identify_key(key, clues[key]);
}

static void group_count(struct group *group, int member, int row_count)
{
    if (member >= row_count) {
        group->last = member - row_count;
        if (group->students++ == 0)
            group->first = group->last;
    } else if (group->rows++ == 0) {
        group->first_row = member;
    }
}

static void inquiry_group(struct inquiry *inquiry, int key)
{
    int count = inquiry->row_count + inquiry->student_count;
    struct keyed *all = xcalloc((size_t)count, sizeof *all);
    struct group *group = inquiry->groups[key] = xcalloc((size_t)count, sizeof *group);

    for (int i = 0; i < count; i++)
        all[i] = (struct keyed){inquiry_key(inquiry, i, key), i};
    qsort(all, (size_t)count, sizeof *all, keyed_compare);
    for (int i = 0; i < count; i++) {
        bool blank = all[i].key[0] == '\0';
        group += i > 0 && (blank || strcmp(all[i].key, all[i - 1].key) != 0);
        inquiry->of_rows[all[i].member].groups[key] = group;
        if (!blank)
            group_count(group, all[i].member, inquiry->row_count);
    }
    for (int i = 0; i < count; i++)
        free(all[i].key);
    free(all);
}

static bool inquiry_agree(const struct inquiry *inquiry, int row, int student, int key)
{
    return inquiry->of_rows[row].groups[key] == inquiry->of_students[student].groups[key];
}

/* The student to whom that key of the row leads, or NOBODY. */
static int inquiry_follow(const struct inquiry *inquiry, int row, int key)
{
    const struct group *group = inquiry->of_rows[row].groups[key];

    return key >= (int)inquiry->first && group->students > 0 ? group->first : NOBODY;
}

/* Whose name the row bears: `likely` rather than a namesake. */
static int inquiry_follow_name(const struct inquiry *inquiry, int row, int likely)
{
    int key = inquiry_follow(inquiry, row, CLUE_NAME) != NOBODY ? CLUE_NAME : KEY_WORDS;

    return inquiry_agree(inquiry, row, likely, key) ? likely : inquiry_follow(inquiry, row, key);
}

static void listed_lead(struct listed *row, enum clue clue, int student)
{
    if (student != NOBODY)
        row->leads[row->lead_count++] = (struct lead){clue, student};
}

/* Doubts an id or an email that the list holds twice, or the class, as an old one may. */
static bool inquiry_doubt_doubles(const struct inquiry *inquiry, int index)
{
    struct listed *row = &inquiry->rows[index];

    for (enum clue clue = CLUE_ID; clue < CLUE_NAME && row->doubt == DOUBT_NONE; clue++) {
        const struct group *group = inquiry->of_rows[index].groups[clue];
        if (group->rows > 1 && group->first_row != index) {
            row->doubt = DOUBT_SHARED;
            row->rival = group->first_row;
        } else if (group->students > 1 && clue >= inquiry->first && !row->settled) {
            row->doubt = DOUBT_TWICE;
            listed_lead(row, clue, group->first);
            listed_lead(row, clue, group->last);
        }
    }
    return row->doubt != DOUBT_NONE;
}

/* Whether the row shows that an id has left its student. */
static bool inquiry_sees_shift(const struct inquiry *inquiry, int index)
{
    const struct listed *row = &inquiry->rows[index];
    int holder = inquiry_follow(inquiry, index, CLUE_ID);
    int student = row->settled ? row->student : inquiry_follow(inquiry, index, CLUE_EMAIL);

    if (*row->clues[CLUE_ID] == '\0')
        return false;
    if (student != NOBODY)
        return !inquiry_agree(inquiry, index, student, CLUE_ID) &&
               (holder != NOBODY || *inquiry->students[student].clues[CLUE_ID] != '\0');
    if (holder != NOBODY)
        return row->settled || !inquiry_agree(inquiry, index, holder, KEY_WORDS);
    return !row->settled && inquiry->of_rows[index].groups[KEY_WORDS]->vacated;
}

static bool inquiry_is_renumbered(const struct inquiry *inquiry)
{
    for (int i = 0; i < inquiry->student_count; i++) {
        struct group **groups = inquiry->of_students[i].groups;
        groups[KEY_WORDS]->vacated |= groups[CLUE_ID]->students > 0 && groups[CLUE_ID]->rows == 0;
    }
    for (int i = 0; i < inquiry->row_count; i++)
        if (inquiry_sees_shift(inquiry, i))
            return true;
    return false;
}

static void inquiry_by_id_and_email(const struct inquiry *inquiry, int index)
{
    struct listed *row = &inquiry->rows[index];
    int by_id = inquiry_follow(inquiry, index, CLUE_ID);
    int by_email = inquiry_follow(inquiry, index, CLUE_EMAIL);
    int student = row->student = by_email != NOBODY ? by_email : by_id;

    if (student == NOBODY)
        return;
    int by_name = inquiry_follow_name(inquiry, index, student);
    const struct group *namesakes = inquiry->of_rows[index].groups[KEY_WORDS];
    if ((by_id != NOBODY && by_id != student) || (by_name != NOBODY && by_name != student))
        row->doubt = DOUBT_CROSSED;
    else if (by_email == NOBODY && by_name == NOBODY && *row->clues[CLUE_NAME] != '\0')
        row->doubt = DOUBT_STRANGER;
    else if (by_email == NOBODY && inquiry->renumbered &&
             (namesakes->students > 1 || namesakes->rows > 1))
        row->doubt = DOUBT_NAMESAKE;
    listed_lead(row, CLUE_ID, by_id);
    listed_lead(row, CLUE_EMAIL, by_email);
    listed_lead(row, CLUE_NAME, by_name);
}

static void inquiry_claim(const struct inquiry *inquiry, int index)
{
    struct listed *row = &inquiry->rows[index];
    struct known *student = &inquiry->students[row->student];

    if (student->row == NOBODY) {
        student->row = index;
    } else {
        row->doubt = DOUBT_SHARED;
        row->rival = student->row;
    }
}

static bool listed_is_free(const struct listed *row)
{
    return !row->settled && row->doubt == DOUBT_NONE && row->student == NOBODY;
}

/* Chains the free students of each group, in their order, and counts its free rows. */
static void inquiry_count_free(const struct inquiry *inquiry, int key)
{
    for (int i = inquiry->student_count - 1; i >= 0; i--) {
        struct group *group = inquiry->of_students[i].groups[key];
        if (inquiry->students[i].row != NOBODY)
            continue;
        inquiry->of_students[i].next_free = group->free_students++ > 0 ? group->next_free : NOBODY;
        group->next_free = i;
    }
    for (int i = 0; i < inquiry->row_count; i++) {
        const struct listed *row = &inquiry->rows[i];
        struct group *group = inquiry->of_rows[i].groups[key];
        if (!listed_is_free(row))
            continue;
        group->free_rows++;
        group->detailed |= *row->clues[CLUE_ID] != '\0' || *row->clues[CLUE_EMAIL] != '\0';
    }
}

/* For a row whose id and email led nowhere: if the student has one too, it is another. */
static bool inquiry_contradict(const struct inquiry *inquiry, int row, int student)
{
    for (enum clue clue = inquiry->first; clue < CLUE_NAME; clue++)
        if (*inquiry->rows[row].clues[clue] != '\0' &&
            *inquiry->students[student].clues[clue] != '\0')
            return true;
    return false;
}

/* Namesakes are taken in order only if all are still listed, by rows that bring nothing else. */
static void inquiry_by_name(const struct inquiry *inquiry, int index)
{
    struct listed *row = &inquiry->rows[index];
    struct group *group = inquiry->of_rows[index].groups[CLUE_NAME];
    bool alone = group->free_students == 1 && group->free_rows == 1;

    if (group->free_students == 0 || group->next_free == NOBODY)
        return;
    if (alone ? inquiry_contradict(inquiry, index, group->next_free)
              : group->detailed || group->free_rows < group->free_students)
        return;
    row->student = group->next_free;
    row->by_order = !alone;
    group->next_free = inquiry->of_students[row->student].next_free;
    inquiry_claim(inquiry, index);
}

static void inquiry_doubt_namesake(const struct inquiry *inquiry, int index)
{
    struct listed *row = &inquiry->rows[index];
    const struct group *group = inquiry->of_rows[index].groups[KEY_WORDS];

    if (group->free_students == 0)
        return;
    row->doubt = DOUBT_NAMESAKE;
    row->lead_count = 0;
    for (int student = group->next_free; student != NOBODY && row->lead_count < CLUES;
         student = inquiry->of_students[student].next_free)
        listed_lead(row, CLUE_NAME, student);
}

static void inquiry_first_pass(const struct inquiry *inquiry)
{
    for (int i = 0; i < inquiry->student_count; i++)
        inquiry->students[i].row = NOBODY;
    for (int i = 0; i < inquiry->row_count; i++) {
        struct listed *row = &inquiry->rows[i];
        row->doubt = DOUBT_NONE;
        row->lead_count = 0;
        row->by_order = false;
        if (!inquiry_doubt_doubles(inquiry, i) && !row->settled)
            inquiry_by_id_and_email(inquiry, i);
        if (row->doubt == DOUBT_NONE && row->student != NOBODY)
            inquiry_claim(inquiry, i);
    }
}

static void inquiry_pass(const struct inquiry *inquiry, int key,
                         void (*visit)(const struct inquiry *, int))
{
    inquiry_count_free(inquiry, key);
    for (int i = 0; i < inquiry->row_count; i++)
        if (listed_is_free(&inquiry->rows[i]) ||
            (key == KEY_WORDS && inquiry->rows[i].doubt == DOUBT_NAMESAKE))
            visit(inquiry, i);
}

static void inquiry_mark_taken(const struct inquiry *inquiry)
{
    for (int i = 0; i < inquiry->student_count; i++) {
        struct known *student = &inquiry->students[i];
        for (enum clue clue = CLUE_ID; clue < CLUE_NAME; clue++) {
            const struct group *group = inquiry->of_students[i].groups[clue];
            student->taken[clue] = group->rows > 0 && group->first_row != student->row;
        }
    }
}

int identify(struct listed *rows, int row_count, struct known *students, int student_count,
             enum clue first)
{
    struct member *members = xcalloc((size_t)row_count + (size_t)student_count, sizeof *members);
    struct inquiry inquiry = {rows,  students, row_count,          student_count,
                              first, members,  members + row_count};
    int doubts = 0;

    for (int key = 0; key < KEYS; key++)
        inquiry_group(&inquiry, key);
    inquiry.renumbered = inquiry_is_renumbered(&inquiry);
    inquiry_first_pass(&inquiry);
    inquiry_pass(&inquiry, CLUE_NAME, inquiry_by_name);
    inquiry_pass(&inquiry, KEY_WORDS, inquiry_doubt_namesake);
    inquiry_mark_taken(&inquiry);
    for (int i = 0; i < row_count; i++)
        doubts += rows[i].doubt != DOUBT_NONE;
    for (int key = 0; key < KEYS; key++)
        free(inquiry.groups[key]);
    free(members);
    return doubts;
}
