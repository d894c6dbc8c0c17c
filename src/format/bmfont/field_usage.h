/* Which games draw which distance field, from which syntax. */
#ifndef FNTC_FORMAT_BMFONT_FIELD_USAGE_H
#define FNTC_FORMAT_BMFONT_FIELD_USAGE_H

#include "format/bmfont/quirks.h"
#include "format/writer.h"

/* Sets the writer's `usage`, and warns where the engine that the files are for cannot draw them. */
void field_advise(Writer *writer, const Font *font, Syntax syntax);

#endif
