/* What a player may be called. Two names are the same when text_fold gives the same. */
#pragma once

#include "features/player/record.h"

/* Writes the name that `typed` asks for: NFKC, with hyphens for spaces. False if not allowed. */
bool name_parse(const char *typed, char name[NAME_SIZE]);
