/* Gives a font new glyphs in its own files, and leaves all else in them as the artist made it. */
#ifndef FNTC_FORMAT_EXTEND_H
#define FNTC_FORMAT_EXTEND_H

#include "format/writer.h"

/* `font` is the original's with the glyphs that are marked as added. Fills `writer->files` with the
 * files that change or are new, under their paths, and those that name others last. Afterwards
 * `*font` is what they must read back as. */
typedef bool Extender(Writer *writer, const Original *original, Font *font);

/* NULL if fonts of this kind cannot be added to. */
Extender *extender_for(const Font *font);

#endif
