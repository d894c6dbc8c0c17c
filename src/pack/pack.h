/* A pack: what is left of its fonts once they are read, and the rules that span them. `lint`,
 * `build` and `specimen` all get their findings from here. */
#ifndef FNTC_PACK_PACK_H
#define FNTC_PACK_PACK_H

#include "base/finding.h"
#include "lint/lint.h"

/* It outlives the font's own memory, so it holds copies. */
typedef struct {
    const char *path;
    Findings findings; /* after pack_check, without those that an earlier font shares */
    size_t silenced;   /* findings that a comment or --ignore left out */

    const Engine *engine; /* NULL if the font could not be read; the rest is then zero */
    const char *name;
    Place name_at; /* nowhere unless games find the font by that name */
    RuleSet ignored_at_name;
} PackFont;

typedef struct {
    Arena *arena;
    VEC(PackFont) fonts;
} Pack;

/* Lints a font, and sums it up in `keep`. The font may be NULL. The diagnostics also stay in the
 * reader's job, for a command that goes on to use the font. Any thread may call this. */
const Font *pack_read_font(Arena *keep, Reader *reader, const char *path, const RuleSet *ignored,
                           PackFont *summary);

/* Runs the rules across fonts, once all are in. */
void pack_check(Pack *pack);

#endif
