/* AngelCode BMFont, in its text, binary, XML and JSON syntaxes. */
#ifndef FNTC_FORMAT_BMFONT_BMFONT_H
#define FNTC_FORMAT_BMFONT_BMFONT_H

#include "format/writer.h"

bool bmfont_probe(const Source *head);
bool bmfont_read(Reader *reader, Source *source, Font *font);

bool bmfont_write_text(Writer *writer, Font *font);
bool bmfont_write_binary(Writer *writer, Font *font);
bool bmfont_write_xml(Writer *writer, Font *font);
bool bmfont_write_json(Writer *writer, Font *font);

#endif
