/* The specimen page. Its HTML, CSS and script are in specimen/. */
#ifndef FNTC_REPORT_SPECIMEN_SPECIMEN_H
#define FNTC_REPORT_SPECIMEN_SPECIMEN_H

#include "fill/fill.h"
#include "pack/pack.h"

/* One font's part of the page. Both are ASCII without `<`, so neither can end a script element.
 * Both are empty for a font that could not be read. */
typedef struct {
    Str facts;  /* JSON: the `Facts` of specimen/entries.js */
    Str glyphs; /* base64 of what specimen_pack makes */
} SpecimenFont;

/* `fill` is NULL for the font's own glyphs alone. The result lives in `keep`; it is empty, and the
 * job has the reason, if the font is too large. */
SpecimenFont specimen_font(Arena *keep, Job *job, const Font *font, const Engines *engines,
                           const FillOptions *fill);
/* `fonts` has an item for each font of the pack. */
Str specimen_page(Arena *arena, const Pack *pack, const SpecimenFont *fonts);

#endif
