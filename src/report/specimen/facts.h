/* What the specimen page knows of a font without unpacking its glyphs. */
#ifndef FNTC_REPORT_SPECIMEN_FACTS_H
#define FNTC_REPORT_SPECIMEN_FACTS_H

#include "fill/fill.h"
#include "report/findings/findings.h"

/* A font as the page shows it. */
typedef struct {
    const Font *own;
    const Font *filled;     /* with the glyphs that --fill would make; else the same as `own` */
    const FillReport *made; /* NULL without --fill */
    const Engines *engines; /* those that were named; they may not draw every character */
    const bool *distinct;   /* for each bank; the others are left out */
    bool inks_distances; /* a distance field's glyphs are packed as the ink that they stand for */
} ShownFont;

/* Control codes and invalid bytes are spelt out, as on the terminal. NULL gives "". */
json_t *specimen_text(Arena *arena, const char *text);
/* The `Facts` of page/model/entries.js. Sets each distinct bank's index in their `covers`. */
json_t *specimen_facts(Job *job, const ShownFont *font, size_t *cover_of_bank);

#endif
