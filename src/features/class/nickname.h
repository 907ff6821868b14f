/* The names that students are given. */
#pragma once

#include "features/player/player.h"

/* Claims a friendly name that reads the same in both languages, such as Koala-Indigo. */
struct claim *nickname_claim(struct players *players, char name[NAME_SIZE]);
