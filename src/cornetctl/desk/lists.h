/* The routes that give codes, and the slips that carry them. */
#pragma once

#include "cornetctl/desk/call.h"

/* Where the slips' page looks for its style, since the desk's policy allows none inside a page. */
#define LISTS_STYLESHEET "/slips.css"

bool lists_import(struct call *call);
bool lists_reissue(struct call *call);

/* The same slips again, from a reply of one of those two. */
bool lists_slips(struct call *call);
