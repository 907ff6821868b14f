/* Checking a JSON export against the rules. Nothing in it is trusted, not even its shape. */
#pragma once

#include <jansson.h>

#include "base/lang.h"

/* An array with a sentence for each thing that does not follow, to be released with json_decref.
 * They are safe to show. */
json_t *audit_export(const json_t *export, enum lang lang);
