/* Putting the line's number before a message. */
#include "cornetctl/cornetctl.h"

bool fault_set(struct fault *fault, int line, const char *format, ...)
{
    va_list args;

    fault->message.length = 0;
    if (line > 0)
        buf_printf(&fault->message, IN_LANG(fault->lang, "line %d: ", "ligne %d : "), line);
    va_start(args, format);
    buf_vprintf(&fault->message, format, args);
    va_end(args);
    return false;
}
