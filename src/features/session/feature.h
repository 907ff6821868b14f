/* A connection, from its greeting to its goodbye: who it is, and how it is spoken to. */
#pragma once

#include "engine/feature.h"

extern const struct feature session_feature;
