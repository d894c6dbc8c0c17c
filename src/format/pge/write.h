/* What a fresh layout shares with a copy that gains a map. */
#ifndef FNTC_FORMAT_PGE_WRITE_H
#define FNTC_FORMAT_PGE_WRITE_H

#include "format/pge/grid.h"

/* Takes out, with a warning, the glyphs and advances that PGE has no way to give. */
void pge_drop_what_it_lacks(Job *job, Font *font);
/* Warns where Moondust will draw a font with these settings otherwise than TheXTech, or than it did
 * with the glyph-offset-y of the source. */
void pge_warn_of_moondust(Writer *writer, const Font *font, int32_t old_cell_y);
/* `number` counts from 1. */
const char *pge_map_name(const Writer *writer, size_t number, const char *extension);
/* Adds a map and a texture for each page, numbered from `first` on. */
void pge_add_maps(Writer *writer, const Bank *glyphs, const Fit *fit, const CellGrid *grid,
                  size_t first);

#endif
