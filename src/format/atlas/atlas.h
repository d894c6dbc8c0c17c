/* Packed pages, each with an index in TexturePacker's "JSON (Hash)" form. */
#ifndef FNTC_FORMAT_ATLAS_ATLAS_H
#define FNTC_FORMAT_ATLAS_ATLAS_H

#include "format/writer.h"

#define MULTI_ATLAS_SUFFIX ".multiatlas.json"

bool atlas_probe(const Source *head);
/* Such an index belongs to the font of the first one, as does Phaser's index of all pages. */
bool atlas_is_further_page(const Source *head);
bool atlas_read(Reader *reader, Source *source, Font *font);
bool atlas_write(Writer *writer, Font *font);

#endif
