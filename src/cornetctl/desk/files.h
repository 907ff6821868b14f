/* The routes of what a teacher takes away: marks, and the backup. */
#pragma once

#include "cornetctl/desk/call.h"

bool files_gradebook(struct call *call);
bool files_export(struct call *call);
bool files_targets(struct call *call);
bool files_fill(struct call *call);
bool files_backup(struct call *call);
