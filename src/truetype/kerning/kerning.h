/* Kerning as a text shaper applies it to two characters: the `kern` feature of GPOS, and the `kern`
 * table for scripts that have no such feature. */
#ifndef FNTC_TRUETYPE_KERNING_KERNING_H
#define FNTC_TRUETYPE_KERNING_KERNING_H

#include "truetype/characters.h"
#include "truetype/variations.h"

/* So many fit in a descriptor of any syntax. Of more, those of the lowest code points are kept. */
enum { MOST_KERNING_PAIRS = 500000 };

typedef struct {
    const Source *source;
    const Sfnt *sfnt;
    const Location *location;
    const MappedList *characters;
    double pixels_per_unit;
} KerningRequest;

/* Sets the font's pairs. A damaged table is reported and gives none, but is no failure. */
bool kerning_read(Job *job, const KerningRequest *request, Font *font);

#endif
