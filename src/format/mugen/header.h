/* What the MUGEN writers share: the [Def] metrics, and the warnings. */
#ifndef FNTC_FORMAT_MUGEN_HEADER_H
#define FNTC_FORMAT_MUGEN_HEADER_H

#include "format/writer.h"

/* The Spacing.x to write, at most `most`. A glyph's bitmap is then its advance less that wide. */
int32_t mugen_spacing(const Font *font, int32_t most);
/* Adds the Size, Spacing and Offset lines. False if the space is too wide for Size. */
bool mugen_add_metrics(Writer *writer, Buf *out, const Font *font, int32_t spacing,
                       int32_t offset_x, int32_t offset_y);
void mugen_warn_beyond_ascii(Writer *writer, const Font *font);

#endif
