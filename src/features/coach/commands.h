/* The coach, as players ask it: `hint`, `review` and `par`. */
#pragma once

#include "engine/feature.h"

extern const struct feature coach_feature;
