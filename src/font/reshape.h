/* Changes that a user asks for, the same for every source and target. */
#ifndef FNTC_FONT_RESHAPE_H
#define FNTC_FONT_RESHAPE_H

#include "font/charset.h"
#include "font/font.h"

/* The memory that a copy of the glyphs would take, enlarged `scale` times. */
uint64_t font_bytes(const Font *font, uint32_t scale);
void font_subset(Job *job, Font *font, const CharSet *wanted);
typedef enum { MERGE_ADDING, MERGE_REPLACING } Merging;

/* Gives every bank the glyphs of the donor's first bank, with their kerning: those that it lacks,
 * or all. They stand on the font's baseline, and follow its palette banks if they have only its
 * colours. False if that would pass a limit. */
bool font_merge(Job *job, Font *font, const Font *donor, Merging merging);
/* Adds to the advance of every glyph and of the space. */
void font_add_spacing(Job *job, Font *font, int32_t pixels);
void font_set_space_advance(Job *job, Font *font, int32_t pixels);
/* Enlarges by nearest neighbour. False if that would pass a limit. */
bool font_scale(Job *job, Font *font, uint32_t factor);

#endif
