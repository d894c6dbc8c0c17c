/* Packed pages, each with an index in TexturePacker's "JSON (Hash)" form. */
#ifndef FNTC_FORMAT_ATLAS_ATLAS_H
#define FNTC_FORMAT_ATLAS_ATLAS_H

#include "format/writer.h"

bool atlas_probe(const Source *head);
/* Such an index is read with the first one, and is no font of its own. */
bool atlas_is_further_page(const Source *head);
bool atlas_read(Reader *reader, Source *source, Font *font);
bool atlas_write(Writer *writer, Font *font);

#endif
