/* QR codes, for a phone to read from a page or a projector. */
#pragma once

#include "base/buf.h"

/* Appends an <svg> element that fills the width it is given, quiet zone included.
 * False, with nothing appended, if `text` is too long for a QR code. */
bool qr_svg(struct buf *out, const char *text);
