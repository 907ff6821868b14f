/* The rows of a list that the server could not tell from its students, and how to settle them. */
#pragma once

#include "cornetctl/link.h"

/* Shows a `conflicts` reply as an error, and releases it. Returns false. */
bool conflicts_refuse(const struct link *link, const char *path, json_t *reply);
