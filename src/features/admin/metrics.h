/* The server's figures in Prometheus's text format. */
#pragma once

#include "features/admin/stats.h"

void metrics_write(struct buf *out, const struct reply_stats *stats);
