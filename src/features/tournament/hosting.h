/* A tournament as the host of its games. */
#pragma once

#include "features/play/host.h"

extern const struct host_kind tournament_hosting;
