/* Brings a font's colours into the one form that restyling works on. */
#ifndef FNTC_FONT_RESTYLE_PALETTES_H
#define FNTC_FONT_RESTYLE_PALETTES_H

#include "font/font.h"

/* Afterwards a bank either has a palette that colours all its glyphs, or else it has none and they
 * are true colour. In such a palette, index 0 and those that no glyph uses are clear; the glyphs'
 * own shows each index as the most opaque of the banks that share them. Glyphs are cut to that ink.
 * The default glyph is true colour. The font draws as before. False if that would pass a limit. */
bool font_unify_palettes(Job *job, Font *font);
/* How many banks from `first` on share their glyphs. */
size_t font_banks_sharing(const Font *font, size_t first);
/* Gives the banks these glyphs, which are indexed, and a palette each. */
void banks_set_palettes(Arena *arena, Bank *banks, size_t count, Bank shared,
                        const Palette *palettes);
/* The greatest lightness in a unified bank. */
uint32_t bank_lightest(const Bank *bank);

#endif
