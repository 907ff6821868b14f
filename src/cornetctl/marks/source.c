/* ICU converts each block. What comes from a pipe is copied to a spool, to be read again. */
#include "cornetctl/marks/source.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include "base/alloc.h"
#include "cornetctl/encoding.h"
#include "cornetctl/input.h"
#include "cornetctl/spool.h"

/* A byte gives one UTF-16 unit at most, and a unit three bytes. A few wait for the next block. */
enum { BLOCK = 64 << 10, UNITS = BLOCK + 8, BYTE_ORDER_MARK = 0xfeff };

struct source {
    FILE *file, *copy;
    struct fault *fault;
    int megabytes;
    int64_t position, size;
    bool failed;
    UConverter *from, *to;
    char raw[BLOCK], text[3 * UNITS];
    UChar units[UNITS];
};

static UConverter *converter_open(const char *name)
{
    UErrorCode error = U_ZERO_ERROR;

    return xchecked(ucnv_open(name, &error));
}

/* That a file is not in UTF-8 may show only at its end, so each stray byte is judged alone. */
static void converter_on_stray(const void *context, UConverterToUnicodeArgs *args,
                               const char *bytes, int32_t length, UConverterCallbackReason reason,
                               UErrorCode *error)
{
    UChar units[8];

    (void)context;
    if (reason > UCNV_IRREGULAR)
        return;
    UConverter *western = converter_open("Windows-1252");
    *error = U_ZERO_ERROR;
    int32_t count = ucnv_toUChars(western, units, COUNT_OF(units), bytes, length, error);
    ucnv_cbToUWriteUChars(args, units, count, 0, error);
    ucnv_close(western);
}

static void source_choose_encoding(struct source *source, size_t length)
{
    const char *wide = encoding_utf16(source->raw, length);
    UErrorCode error = U_ZERO_ERROR;

    ucnv_close(source->from);
    source->from = converter_open(wide != NULL ? wide : "UTF-8");
    if (wide == NULL)
        ucnv_setToUCallBack(source->from, converter_on_stray, NULL, NULL, NULL, &error);
}

struct source *source_open(const char *path, int megabytes, struct fault *fault)
{
    struct source *source = xcalloc(1, sizeof *source);
    struct stat file;
    bool ok;

    source->fault = fault;
    source->megabytes = megabytes;
    source->to = converter_open("UTF-8");
    source->file = fopen(path, "rb");
    if (source->file == NULL || fstat(fileno(source->file), &file) != 0) {
        ok = input_fail(fault);
    } else if (S_ISREG(file.st_mode)) {
        source->size = file.st_size;
        ok = input_fits((uint64_t)file.st_size, megabytes, fault);
    } else {
        source->copy = spool_open(fault);
        ok = source->copy != NULL;
    }
    if (ok)
        return source;
    source_close(source);
    return NULL;
}

void source_close(struct source *source)
{
    if (source->file != NULL)
        fclose(source->file);
    if (source->copy != NULL)
        fclose(source->copy);
    ucnv_close(source->from);
    ucnv_close(source->to);
    free(source);
}

static size_t source_fetch(struct source *source)
{
    size_t length = source->failed ? 0 : fread(source->raw, 1, BLOCK, source->file);

    source->position += (int64_t)length;
    if (!source->failed && ferror(source->file))
        source->failed = !input_fail(source->fault);
    else if (!input_fits((uint64_t)source->position, source->megabytes, source->fault))
        source->failed = true;
    else if (source->copy != NULL)
        fwrite(source->raw, 1, length, source->copy);
    return source->failed ? 0 : length;
}

const char *source_read(struct source *source, size_t *length)
{
    bool first = source->position == 0;
    size_t count = source_fetch(source);
    const char *raw = source->raw;
    const UChar *start = source->units;
    UChar *end = source->units;
    char *text = source->text;
    UErrorCode error = U_ZERO_ERROR;

    if (first)
        source_choose_encoding(source, count);
    ucnv_toUnicode(source->from, &end, end + UNITS, &raw, raw + count, NULL, count < BLOCK, &error);
    while (first && start < end && *start == BYTE_ORDER_MARK)
        start++;
    ucnv_fromUnicode(source->to, &text, text + sizeof source->text, &start, end, NULL,
                     count < BLOCK, &error);
    *length = (size_t)(text - source->text);
    return source->text;
}

bool source_has_failed(const struct source *source)
{
    return source->failed;
}

bool source_rewind(struct source *source)
{
    source->size = source->position;
    source->position = 0;
    if (source->copy == NULL)
        return fseeko(source->file, 0, SEEK_SET) == 0 || input_fail(source->fault);
    fclose(source->file);
    source->file = source->copy;
    source->copy = NULL;
    return spool_rewind(source->file, source->fault);
}

int64_t source_position(const struct source *source)
{
    return source->position;
}

int64_t source_size(const struct source *source)
{
    return source->size;
}
