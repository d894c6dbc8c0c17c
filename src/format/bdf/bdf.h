/* X11's Bitmap Distribution Format, version 2.1. FreeType reads it. */
#ifndef FNTC_FORMAT_BDF_BDF_H
#define FNTC_FORMAT_BDF_BDF_H

#include "format/writer.h"

bool bdf_write(Writer *writer, Font *font);

#endif
