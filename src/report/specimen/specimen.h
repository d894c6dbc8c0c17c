/* The specimen page. Its HTML, CSS and script are in page/. */
#ifndef FNTC_REPORT_SPECIMEN_SPECIMEN_H
#define FNTC_REPORT_SPECIMEN_SPECIMEN_H

#include "fill/fill.h"
#include "pack/pack.h"
#include "pipeline/convert/steps.h"
#include "pipeline/run.h"

/* One font's part of the page. Both are ASCII without `<`, so neither can end a script element.
 * Both are empty for a font that could not be read. */
typedef struct {
    Str facts;  /* JSON: the `Facts` of page/model/entries.js */
    Str glyphs; /* base64 of what specimen_pack makes */
} SpecimenFont;

typedef struct {
    const FillOptions *fill; /* NULL for the fonts' own glyphs alone */
    const Edits *restyling;  /* done after that */
    bool without_glyphs;
    bool inks_distances; /* for a page that has no shader of its own */
} SpecimenOptions;

typedef struct {
    Pack pack;
    const SpecimenFont *fonts; /* for each font of the pack */
    const Outcome *outcomes;   /* for each font, why it is not on the page */
} Specimen;

/* The result lives in `keep`; it is empty, and the reader's job has the reason, if the font is too
 * large. */
SpecimenFont specimen_font(Arena *keep, const Reader *reader, const Font *font,
                           const SpecimenOptions *options);
Str specimen_page(Arena *arena, const Specimen *specimen);
/* What the page holds, as the `Listing` of page/model/entries.js. The `others` are about no single
 * font or game. */
Str specimen_json(Arena *arena, const Specimen *specimen, const Findings *others);

#endif
