/* The parts of a PNG file, for a writer that compresses the pixels itself. */
#ifndef FNTC_IMAGE_PNG_WRITE_H
#define FNTC_IMAGE_PNG_WRITE_H

#include "base/buf.h"
#include "image/image.h"

/* All that stands before the pixels of an image with the size and palette of `shape`. `colours` is
 * as for png_encode. */
void png_add_header(Buf *out, const Image *shape, uint32_t colours);
void png_add_chunk(Buf *out, const char *type, Str data);
/* Stores all rows of a png_canvas but the first as differences from the one above. That makes
 * smooth pictures smaller, and ink larger. */
void png_filter_rows(const Image *canvas);
/* The rows of a png_canvas, each with its filter byte. */
Str png_rows(const Image *canvas);

#endif
