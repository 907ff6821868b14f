/* What is stored of a student. A class is only the name that its students share. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CLASS_NAME_SIZE = 65, GROUP_NAME_SIZE = 65 };

struct student_record {
    uint32_t player;
    char id[65], real_name[201], email[255]; /* "" where the class list has none */
    bool seen;                               /* has logged in */
    char group[GROUP_NAME_SIZE];             /* "" for none */
    int extra_percent;                       /* of time, in every timed tournament */
};
