/* A BMFont's page images, and which of their channels hold a glyph. */
#ifndef FNTC_FORMAT_BMFONT_PAGES_H
#define FNTC_FORMAT_BMFONT_PAGES_H

#include "format/bmfont/records.h"

typedef enum { BAND_RED, BAND_GREEN, BAND_BLUE, BAND_ALPHA, BAND_ALL } Band;

typedef struct {
    const PageRecord *record;
    const Source *source; /* NULL if it cannot be used */
    ImageFile file;
    Picture picture;
    const char *problem;
    Band band;                 /* for a glyph that names no channel of its own */
    Image views[BAND_ALL + 1]; /* made when first wanted */
} BmPage;

typedef struct {
    Reader *reader;
    const Descriptor *descriptor;
    const CommonRecord *common;
    BmPage *pages;
    size_t count;
    Table by_id;
    const Palette *coverage;
} BmPages;

/* Finds and decodes every page. False past a limit. */
bool pages_load(Reader *reader, const Descriptor *descriptor, BmPages *pages);
/* The page of a character as ink; NULL, with a message given once, if there is none. */
const Image *pages_image_for(BmPages *pages, const CharRecord *character);

#endif
