/* Output pages: which images lie where, and their PNG. */
#ifndef FNTC_LAYOUT_PAGE_H
#define FNTC_LAYOUT_PAGE_H

#include "diag/job.h"
#include "font/distances.h"

/* A limit of 0 is one that the user did not set. */
typedef struct {
    uint32_t max_size, max_pages, gap;
    bool power_of_two;
    uint32_t padding;       /* clear pixels round each glyph, inside its rectangle */
    DistanceKind distances; /* set by a writer: clear pixels are data, and must stay as they are */
} PageOptions;

typedef struct {
    Image image;
    uint32_t x, y;
} Placement;

typedef VEC(Placement) Placements;

typedef enum {
    PAGE_SAMPLED,  /* drawn pixel for pixel, or enlarged without filtering */
    PAGE_FILTERED, /* so the clear pixels beside ink need its colour */
    PAGE_OF_DISTANCES,
    PAGE_OF_CHANNELS, /* distances in colours, which shaders expect as RGBA */
} PageUse;

typedef struct {
    uint32_t width, height;
    Placements placements;
    PageUse use;
    Str png;
} Page;

/* The longest side that a page may have: the user's, or else `usual` or what is `needed`. Returns
 * 0, with a message, if `needed` does not fit. */
uint32_t page_side_limit(Job *job, Span at, const PageOptions *options, uint32_t usual,
                         uint64_t needed);
/* Holds a layout against --max-pages and against what fntc itself can read back, and reserves the
 * memory for encoding it. */
bool pages_allowed(Job *job, Span at, const PageOptions *options, uint64_t count, uint32_t width,
                   uint32_t height);
/* Turns each page's placements into its `png`: with a palette where the colours fit, else RGBA.
 * No page is larger than the first. */
void pages_encode(Job *job, Page *pages, size_t count);

/* For each image, the index of the first one that looks the same and has the same tag. `tags` may
 * be NULL. */
size_t *first_twins(Job *job, const Image *images, const uint64_t *tags, size_t count);

#endif
