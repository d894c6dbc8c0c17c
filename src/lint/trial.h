/* Tries edits on a font's files in memory, and judges them by the comparison. */
#ifndef FNTC_LINT_TRIAL_H
#define FNTC_LINT_TRIAL_H

#include "format/reader.h"
#include "lint/fix.h"

/* Another reading of a font. Free it with job_free(trial->reader.job). */
typedef struct {
    Reader reader;
    ReadOptions options;
    Overlay overlay;
    const Font *font; /* NULL if it could not be read */
} Trial;

/* Reads the font of `reader` again as `engine` would, after the edits. */
Trial *trial_read(const Reader *reader, const Engine *engine, const EditList *edits);

/* What edits may do, besides adding glyphs. */
typedef enum {
    LEEWAY_NONE,
    LEEWAY_OWN_LINES, /* change a glyph that was blank, or whose own line they mend */
    LEEWAY_SETTINGS,  /* that, and whatever follows from a setting that was misread */
} Leeway;

/* For each edit NULL, or a change that it would make to what drew well in one of the `engines`.
 * The edits are by file and position. */
const char **trial_find_harm(const Reader *reader, const Engines *engines, const EditList *edits,
                             Leeway leeway);

#endif
