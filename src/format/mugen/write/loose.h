/* Writes sprites and palettes as PNG files for editing, with a list in sprmake2's syntax. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_LOOSE_H
#define FNTC_FORMAT_MUGEN_WRITE_LOOSE_H

#include "format/mugen/write/sff.h"
#include "format/writer.h"

/* A list with this comment has pictures that are read by their colours, and palettes with alpha. */
#define LOOSE_MARK "; Unpacked by fntc"
/* A palette is a picture with one pixel of each colour. */
enum { SWATCH_SIDE = 16 };

/* Returns the name of the list; NULL past a limit. */
const char *loose_add_files(Writer *writer, const Font *font, const SffContents *contents);

#endif
