/* The server that runs as a system service, which cornetctl turns to when its user has none. */
#pragma once

#include <stdbool.h>

#include "base/lang.h"

#define SERVICE_FOLDER LOCALSTATEDIR "/lib/cornet"

/* Whether the service has a data folder, while no server runs on `own`, which may be NULL. */
bool service_replaces(const char *own);

/* False if this user may not open the service's socket, after saying so on standard error. */
bool service_check_access(enum lang lang);
