/* A BMFont's page images, and which of their channels hold a glyph. */
#ifndef FNTC_FORMAT_BMFONT_PAGES_H
#define FNTC_FORMAT_BMFONT_PAGES_H

#include "format/bmfont/records.h"

typedef enum { ROLE_GLYPH, ROLE_OUTLINE, ROLE_COMBINED, ROLE_ZERO, ROLE_ONE } Role;
typedef enum { BAND_RED, BAND_GREEN, BAND_BLUE, BAND_ALPHA, BAND_ALL } Band;

typedef struct {
    const PageRecord *record;
    const Source *source; /* NULL if it cannot be used */
    ImageFile file;
    Picture picture;     /* other fonts may share it */
    bool is_as_expected; /* so the picture has no pixels, and the expected font's serve */
    const char *problem;
    Band band; /* for a glyph that names no channel of its own */
} BmPage;

typedef struct {
    Reader *reader;
    Descriptor *descriptor;
    const CommonRecord *common;
    BmPage *pages;
    size_t count;
    Table by_id;
    const Palette *coverage;
    DistanceKind distances;
    bool keeps_hidden; /* colours under an alpha of 0 may be data */
} BmPages;

/* Finds and decodes every page. False past a limit. */
bool pages_load(Reader *reader, Descriptor *descriptor, BmPages *pages);
/* NULL if no page has the id. */
const BmPage *pages_find(const BmPages *pages, int32_t id);
/* The page of a character; NULL, with a message given once, if it cannot be used. */
const BmPage *pages_for(BmPages *pages, const CharRecord *character);
/* Holds what pages_ink will copy against the limits. False, with a message, past one. */
bool pages_reserve_inks(const BmPages *pages);
/* The character's rectangle as ink. `*rect` becomes the part of it that lies on the page. */
Image pages_ink(const BmPages *pages, const BmPage *page, const CharRecord *character, Rect *rect);

#endif
