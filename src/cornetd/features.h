/* The one list of features, lowest first: each may use those before it. */
#pragma once

#include "engine/feature.h"

/* Ends with NULL. */
extern const struct feature *const cornet_features[];
