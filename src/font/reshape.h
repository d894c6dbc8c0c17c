/* Changes that a user asks for, the same for every source and target. */
#ifndef FNTC_FONT_RESHAPE_H
#define FNTC_FONT_RESHAPE_H

#include "font/charset.h"
#include "font/font.h"

void font_subset(Job *job, Font *font, const CharSet *wanted);
/* Gives every bank the characters that it lacks, from the donor's first bank, with their kerning.
 * They stand on the font's baseline, and follow its palette banks if they have only its colours. */
void font_merge(Job *job, Font *font, const Font *donor);
/* Enlarges by nearest neighbour. False if that would pass a limit. */
bool font_scale(Job *job, Font *font, uint32_t factor);

#endif
