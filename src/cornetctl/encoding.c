/* One call to ICU. Detectors, its own included, misread lists as short as a class. */
#include <unicode/ucnv.h>
#include <utf8proc.h>

#include "cornetctl/cornetctl.h"

static const char *encoding_utf16(const char *bytes, size_t length)
{
    const uint8_t *raw = (const uint8_t *)bytes;

    if (length < 2)
        return NULL;
    return raw[1] == 0 ? "UTF-16LE" : raw[0] == 0 || raw[0] >= 0xfe ? "UTF-16" : NULL;
}

const char *encoding_convert(const char *bytes, size_t length, const char *name, struct buf *text,
                             struct fault *fault)
{
    const uint8_t *raw = (const uint8_t *)bytes;
    const char *utf16 = encoding_utf16(bytes, length);
    size_t room = 4 * length + 1;
    UErrorCode error = U_ZERO_ERROR;

    if (name == NULL)
        name = utf16 != NULL ? utf16
               : (length > 2 && memcmp(raw, "\xef\xbb\xbf", 3) == 0) ||
                       utf8proc_decompose(raw, (utf8proc_ssize_t)length, NULL, 0, 0) >= 0
                   ? "UTF-8"
                   : "Windows-1252";
    buf_grow(text, room);
    int32_t size =
        ucnv_convert("UTF-8", name, text->data, (int32_t)room, bytes, (int32_t)length, &error);
    if (U_FAILURE(error)) {
        FAULT(fault, 0, "\"%s\" is not a known encoding, as windows-1250 or macintosh are.",
              "« %s » n'est pas un encodage connu, comme windows-1250 ou macintosh.", name);
        return NULL;
    }
    text->length = (size_t)size;
    return name;
}
