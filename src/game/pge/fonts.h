/* How both PGE engines load the fonts of a folder. */
#ifndef FNTC_GAME_PGE_FONTS_H
#define FNTC_GAME_PGE_FONTS_H

#include "game/reading.h"

typedef struct {
    const char *name, *path;
} NamedFont;

typedef VEC(NamedFont) NamedFonts;

/* In the engines' order. What is wrong with one is reported when it is read as a font. */
NamedFonts pge_raster_fonts(GameReading *reading, const char *folder);
/* Reports the other files of the folder that would be loaded after one of `fonts`, and have its
 * name. */
void pge_report_stray_headers(GameReading *reading, const char *folder, const NamedFonts *fonts);
/* Makes `fallbacks` those of the fonts in `folder`. */
void pge_set_fallbacks(GameReading *reading, const char *folder, const Fallbacks *fallbacks);
/* Adds the TrueType file `name` of `folder`, and returns its path. NULL, with a message, if it is
 * not there or is one too many. */
const char *pge_add_fallback(GameReading *reading, Fallbacks *fallbacks, const char *folder,
                             Span at, Str name);

#endif
