/* A backup, which cornetctl draws out of the server chunk by chunk. One runs at a time. */
#pragma once

#include "engine/request.h"

/* Answers with the next chunk, starting a copy if this admin has none under way. */
void backup_next(struct request *request);

/* Ends a copy whose admin has left. */
void backup_tidy(struct server *server);
