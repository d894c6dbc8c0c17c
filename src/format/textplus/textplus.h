/* The fonts of SMBX2's textplus library: an INI file and one image. */
#ifndef FNTC_FORMAT_TEXTPLUS_TEXTPLUS_H
#define FNTC_FORMAT_TEXTPLUS_TEXTPLUS_H

#include "format/writer.h"

/* An extra of the font: the characters that the text's colour does not tint. */
#define TEXTPLUS_UNTINTED "noColor"

bool textplus_probe(const Source *head);
bool textplus_read(Reader *reader, Source *source, Font *font);
bool textplus_write(Writer *writer, Font *font);

#endif
