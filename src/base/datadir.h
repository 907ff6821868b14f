/* Where the data folder is, and how to reach the admin socket inside it. */
#pragma once

#include "base/base.h"

#define DATADIR_DATABASE "cornet.db"
#define DATADIR_SOCKET "admin.sock"

/* The folder that the environment names, to be freed; NULL if it names none, not even a home. */
char *datadir_default(void);

/* bind(2) or connect(2) for the folder's admin socket, however long its path: 0, or -1 and errno.
 * They may change directory for a moment, so call them while no other thread opens files. */
int datadir_bind(int fd, const char *folder);
int datadir_connect(int fd, const char *folder);
