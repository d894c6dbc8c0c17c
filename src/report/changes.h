/* What `fntc diff` shows. */
#ifndef FNTC_REPORT_CHANGES_H
#define FNTC_REPORT_CHANGES_H

#include "font/compare.h"
#include "report/findings/findings.h"

/* A change that several banks share is printed once. */
void changes_print(Text *out, const Changes *changes);
void changes_print_json(Text *out, const Changes *changes, size_t banks);
/* For each glyph that differs: before, after, and the difference. False past a limit. */
bool changes_draw(Job *job, const Changes *changes, uint32_t scale, Str *png);

/* The first change of each glyph, by code point. */
Changes changed_glyphs(Arena *arena, const Changes *changes);

#endif
