/* Who is who in a class list, and in which group. */
#pragma once

#include "base/base.h"

/* The groups of a class. Their names compare without case or accents. A student in several has them
 * in one text, with commas between them, as Moodle writes it. */

enum { GROUP_BYTES_MAX = 64 };

/* Whether `name` is the whole of `groups`, or one of them. */
bool group_among(const char *name, const char *groups);

/* The same, and if so `spelt` gets it as `groups` has it. */
bool group_find(const char *name, const char *groups, char spelt[GROUP_BYTES_MAX + 1]);

/* The indexes of `names`, to be freed, as people sort them: TD2 before TD10, and "" last. Those of
 * one group stay in their order. */
size_t *group_sort(const char *const *names, size_t count);

/* Telling which student each row of a list is. It is pure, and never guesses: a row that could be
 * two people gets a doubt. doc/marks.md gives the rules. */

/* From the first that is looked at to the last. */
enum clue { CLUE_ID, CLUE_EMAIL, CLUE_NAME };
enum { CLUES = CLUE_NAME + 1, NOBODY = -1 };

enum doubt {
    DOUBT_NONE,
    DOUBT_CROSSED,  /* its clues point at different students */
    DOUBT_STRANGER, /* a known id, with neither that student's name nor email */
    DOUBT_TWICE,    /* two students hold its id, or its email */
    DOUBT_SHARED,   /* an earlier row is the same person */
    DOUBT_NAMESAKE, /* only its name can be trusted, and that is not enough */
};

struct listed {
    const char *clues[CLUES]; /* "" for none */
    bool settled;             /* the caller has set `student` */

    int student;   /* an index, or NOBODY; it means nothing while there is a doubt */
    bool by_order; /* one of several namesakes whom nothing else tells apart */
    enum doubt doubt;
    int rival; /* the earlier row, for DOUBT_SHARED */
    int lead_count;
    struct lead {
        enum clue clue;
        int student;
    } leads[CLUES]; /* whom a doubtful row could be */
};

struct known {
    const char *clues[CLUES];

    int row;           /* an index, or NOBODY */
    bool taken[CLUES]; /* whether the list gives this id, or this email, to someone else */
};

/* Fills in the second half of each row and of each student, and returns the number of doubts.
 * Clues before `first` recognise nobody. */
int identify(struct listed *rows, int row_count, struct known *students, int student_count,
             enum clue first);

/* The form in which a clue is compared, to be freed: 00412 and 412 have the same. */
char *identify_key(enum clue clue, const char *text);

/* The same for a name whose words may come in any order. */
char *identify_words_key(const char *name);
