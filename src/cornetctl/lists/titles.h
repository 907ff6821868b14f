/* What stands above a list's header, and any other header than that one. */
#pragma once

#include "cornetctl/lists/layout.h"

/* Appends a few lines on what is skipped above the header. Refuses a student there. */
bool titles_read(const struct layout *layout, struct buf *summary, struct fault *fault);

/* Whether a row is a header too. If so, `alike` is whether it has the layout's columns. */
bool titles_is_header(const struct layout *layout, const struct row *row, bool *alike);

/* For a header that is not alike. Returns false. */
bool titles_refuse_header(const struct layout *layout, const struct row *row, struct fault *fault);
