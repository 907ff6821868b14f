/* The admin's switches, on disk. */
#pragma once

#include "store/store.h"

bool store_put_switch(struct store *store, const char *name, bool on);

/* A switch that was never set is on. */
bool store_get_switch(struct store *store, const char *name, bool *on);
