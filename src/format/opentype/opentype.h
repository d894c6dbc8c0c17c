/* A bitmap font as TrueType outlines: each pixel a square, colours as layers, banks as palettes. */
#ifndef FNTC_FORMAT_OPENTYPE_OPENTYPE_H
#define FNTC_FORMAT_OPENTYPE_OPENTYPE_H

#include "format/writer.h"

bool opentype_write_ttf(Writer *writer, Font *font);
bool opentype_write_woff2(Writer *writer, Font *font);

#endif
