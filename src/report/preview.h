/* An image in the terminal, two pixels to a character cell. */
#ifndef FNTC_REPORT_PREVIEW_H
#define FNTC_REPORT_PREVIEW_H

#include "image/image.h"
#include "report/style.h"

/* An image wider than `columns` goes on in further bands. Without colour, the brighter part of the
 * ink is shown, which keeps outlined glyphs legible. */
void preview_print(Text *out, const Image *image, uint32_t columns);

#endif
