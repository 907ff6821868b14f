/* Drawing libqrcodegen's modules as one SVG path. */
#include <qrcodegen.h>

#include "base/qr.h"

enum { QUIET_ZONE = 4 };

/* A code says which of the eight masks it wears, and readers take any. Trying them all for the most
 * even pattern would be most of the work. */
static const enum qrcodegen_Mask MASK = qrcodegen_Mask_2;

/* One rectangle for each run of dark modules. Modules beyond the edge read as light. */
static void qr_draw_row(struct buf *out, const uint8_t *code, int y)
{
    for (int x = 0; x < qrcodegen_getSize(code); x++) {
        int run = 0;
        while (qrcodegen_getModule(code, x + run, y))
            run++;
        if (run > 0)
            buf_printf(out, "M%d %dh%dv1h-%dz", x + QUIET_ZONE, y + QUIET_ZONE, run, run);
        x += run;
    }
}

bool qr_svg(struct buf *out, const char *text)
{
    uint8_t code[qrcodegen_BUFFER_LEN_MAX];
    uint8_t scratch[qrcodegen_BUFFER_LEN_MAX];

    if (!qrcodegen_encodeText(text, scratch, code, qrcodegen_Ecc_MEDIUM, qrcodegen_VERSION_MIN,
                              qrcodegen_VERSION_MAX, MASK, true))
        return false;
    int side = qrcodegen_getSize(code) + 2 * QUIET_ZONE;
    buf_printf(out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
               "shape-rendering=\"crispEdges\"><path fill=\"#fff\" d=\"M0 0h%dv%dH0z\"/><path d=\"",
               side, side, side, side);
    for (int y = 0; y < qrcodegen_getSize(code); y++)
        qr_draw_row(out, code, y);
    buf_puts(out, "\"/></svg>");
    return true;
}
