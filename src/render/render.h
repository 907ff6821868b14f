/* A reply as the bytes that its reader should get. */
#pragma once

#include "core/reply.h"

/* Text for a terminal: CRLF, within 80 columns, and no line starting with '{'. It opens with a line
 * end, but for the greeting, so that it never follows a prompt on its line. */
void render_text(struct buf *out, const struct reader *reader, const struct reply *reply);

/* What is shown while the server waits for a line. It has no line end. */
void render_prompt(struct buf *out, const struct reader *reader);

/* One ASCII-only JSON object, then LF. */
void render_json(struct buf *out, const struct reader *reader, const struct reply *reply);

/* For Prometheus. */
void render_metrics(struct buf *out, const struct reply_stats *stats);
