/* The replies about classes. */
#pragma once

#include "base/identify.h"
#include "engine/server.h"
#include "features/class/screen.h"
#include "features/player/login.h"
#include "render/reply.h"

/* A row of a list that could be more than one person. */
struct class_conflict {
    int line;
    const struct student_record *row;
    enum doubt doubt;
    int other_line; /* for DOUBT_SHARED */
    int lead_count;
    struct class_lead {
        enum clue clue;
        struct class_row student;
    } leads[CLUES];
};

/* Nothing was imported. cornetctl makes an error of it, since the file and the options that settle
 * it are its own. */
struct reply_conflicts {
    int count;
    const struct class_conflict *rows;
};

struct class_size {
    const char *name;
    int students;
};

struct reply_classes {
    int count;
    const struct class_size *rows;
};

extern const struct reply_kind reply_class, reply_conflicts, reply_classes;

/* Fields that other replies to the admin have too. `student` may be NULL. */
void student_json(struct buf *out, const struct student_record *student);
