/* `cornetctl desk`: the teacher's page, served on the loopback interface. See cornetctl(1). */
#pragma once

#include "base/base.h"

#define DESK_PORT "4090"

/* Serves until SIGTERM or Ctrl-C, whether or not a server runs on `folder`. False, after saying
 * why, if it cannot listen. */
bool desk_run(const char *folder, int port, enum lang lang);
