/* The glyphs that a text shaper puts in the place of single others. */
#ifndef FNTC_TRUETYPE_SWAPS_H
#define FNTC_TRUETYPE_SWAPS_H

#include "truetype/characters.h"

/* Applies GSUB's swaps for the place on the axes, and for tabular digits if those are wanted. */
void swaps_apply(Job *job, const Typeface *typeface, const TrueTypeOptions *options,
                 MappedList *characters);

#endif
