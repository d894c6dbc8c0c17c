/* The specimen page. Its HTML, CSS and script are in specimen/. */
#ifndef FNTC_REPORT_SPECIMEN_H
#define FNTC_REPORT_SPECIMEN_H

#include "base/finding.h"
#include "font/font.h"

/* One font's part of the page. Both are ASCII without `<`, so neither can end a script element. */
typedef struct {
    Str facts;  /* JSON: the `Entry` of specimen/font.js */
    Str glyphs; /* base64 of what specimen_pack makes; empty if the font could not be read */
} SpecimenFont;

/* `font` is NULL if it could not be read. The result lives in `keep`. */
SpecimenFont specimen_font(Arena *keep, Job *job, const char *path, const Font *font,
                           const Findings *findings);
Str specimen_page(Arena *arena, const SpecimenFont *fonts, size_t count);

#endif
