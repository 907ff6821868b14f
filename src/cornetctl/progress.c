/* One line, drawn again after a carriage return: any terminal can do that. */
#include <unistd.h>

#include "base/date.h"
#include "cornetctl/cornetctl.h"

enum { BAR_CELLS = 20, DRAWINGS_PER_SECOND = 10 };

struct progress progress_start(const struct link *link, const char *english, const char *french)
{
    bool shown = link->refusal == NULL && isatty(STDERR_FILENO);

    return (struct progress){shown ? IN_LANG(link->lang, english, french) : NULL};
}

void progress_show(struct progress *progress, int64_t done, int64_t total)
{
    struct buf line = {0};

    if (progress->label == NULL || clock_steady() < progress->next_at)
        return;
    progress->next_at = clock_steady() + SECOND / DRAWINGS_PER_SECOND;
    buf_printf(&line, "%s ", progress->label);
    if (total > 0) {
        int full = (int)(BAR_CELLS * MIN(done, total) / total);
        buf_putc(&line, '[');
        buf_repeat(&line, "#", full);
        buf_repeat(&line, "-", BAR_CELLS - full);
        buf_printf(&line, "] %lld/%lld", (long long)done, (long long)MAX(done, total));
    } else {
        buf_put_int(&line, done);
    }
    progress->width = MAX(progress->width, (int)line.length);
    fprintf(stderr, "\r%-*s", progress->width, buf_string(&line));
    buf_free(&line);
}

void progress_clear(struct progress *progress)
{
    if (progress->width > 0)
        fprintf(stderr, "\r%*s\r", progress->width, "");
    *progress = (struct progress){progress->label};
}
