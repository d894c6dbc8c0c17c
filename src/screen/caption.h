/* A text that a game places on a screen. Lengths are pixels of that screen, from its top left. */
#ifndef FNTC_SCREEN_CAPTION_H
#define FNTC_SCREEN_CAPTION_H

#include "font/draw.h"
#include "screen/fallback_face.h"
#include "text/phrase.h"

/* Scaled text lies between pixels. `right` and `bottom` are just outside. */
typedef struct {
    double left, top, right, bottom;
} Area;

static inline bool area_is_empty(Area area)
{
    return area.right <= area.left || area.bottom <= area.top;
}

typedef struct ScreenText ScreenText;

/* Fills in a text's `layout`, `x` and `y`, and perhaps its `frame` and a wrapped `text`. */
typedef void Arranger(Arena *arena, ScreenText *text);

typedef struct {
    Arranger *arrange; /* NULL for a text that stands at its point */
    double x, y;       /* that point */
    double scale_x, scale_y;
    Alignment alignment;
    const Engine *engine;         /* whose rules align and wrap it; NULL for the font's own */
    bool keeps_half_pixels;       /* when it centres an odd width */
    int32_t spacing_x, spacing_y; /* added to the font's, before scaling */
    bool rounds_line_step;        /* after scaling */
    double outline_stretch; /* the part of its x by which an outline font lies further right */
    double outline_drop;    /* moves only an outline font */
    int32_t wrap_width;     /* before scaling; 0 if lines are not wrapped */
    Area window;            /* empty if only the screen clips the text */
} TextPlace;

typedef enum {
    PLACE_UNKNOWN, /* the text is only listed */
    PLACE_ASSUMED, /* it moves, or depends on the play: it is drawn, and is never at fault */
    PLACE_CERTAIN,
} Certainty;

typedef struct {
    const char *screen; /* like "title"; each makes one picture in each language */
    uint32_t screen_width, screen_height;
    /* It is this one's alone on its screen, but for those that take its place in a language. */
    const char *element;
    /* Of those with one spot a screen shows only one at a time. NULL if it has its own. */
    const char *spot;
    const char *language; /* empty for the plain game, whose captions the others fall back on */
    bool language_is_offered;

    const char *font; /* its path; NULL for a stock font that is not at hand */
    int32_t bank;
    uint32_t font_size;             /* of an outline font; 0 for its own */
    Colour tint;                    /* of an outline font; 0 for none */
    const FallbackFaces *fallbacks; /* NULL if none stand in */
    size_t usual_fallback;          /* in its language, for a font that names none */

    const Phrases *texts; /* it shows one of them at a time */
    Certainty certainty;
    TextPlace place;
} Caption;

typedef VEC(Caption) Captions;

#endif
