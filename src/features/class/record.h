/* What is stored of a student. A class is only the name that its students share. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/group.h"

enum { CLASS_NAME_SIZE = 65, GROUP_NAME_SIZE = GROUP_BYTES_MAX + 1, EXTRA_PERCENT_MAX = 300 };

struct student_record {
    uint32_t player;
    char id[65], real_name[201], email[255]; /* "" where the class list has none */
    bool seen;                               /* has logged in */
    char group[GROUP_NAME_SIZE];             /* "" for none; test it with group_among */
    int extra_percent;                       /* of time, in every timed tournament */
};
