/* Lays a caption's text out on its screen, and tells whether it fits. */
#ifndef FNTC_SCREEN_SCREEN_TEXT_H
#define FNTC_SCREEN_SCREEN_TEXT_H

#include "screen/caption.h"
#include "screen/typeface.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM } ScreenSide;

struct ScreenText {
    const Caption *caption;
    const Phrase *phrase;
    const KeptTypeface *typeface; /* NULL if the font is not at hand */
    Str text;                     /* as drawn, with the line breaks of wrapping */

    TextLayout layout; /* in the font's pixels */
    double x, y;       /* where the layout's 0, 0 lies */
    double line_gap;   /* added between its lines, after scaling */
    Area frame;        /* a box that is drawn round the text and does not clip it; may be empty */

    Area ink;      /* before clipping; empty if there is none or its place is unknown */
    Area limit;    /* the part of the screen that its window leaves */
    double beyond; /* how far the ink passes that, at `side`; room to spare is negative */
    ScreenSide side;
    bool passes_window; /* and not the edge of the screen */
};

typedef VEC(ScreenText) ScreenTexts;

ScreenText screen_text_lay_out(Arena *arena, const Caption *caption, const Phrase *phrase,
                               const KeptTypeface *typeface);
/* Where one of its layout's glyphs lies. */
Area screen_text_stamp_area(const ScreenText *text, size_t stamp);

bool screen_text_overflows(const ScreenText *text);
/* Whether that is sure, and not the way in which the author hides the text. */
bool screen_text_is_at_fault(const ScreenText *text);
/* Of one at fault: a note if only a pixel or two are cut off, or if no player gets the language. */
Severity screen_text_severity(const ScreenText *text);
/* `beyond` in whole pixels. */
int32_t screen_text_overflow(const ScreenText *text);
/* Like "the right edge of the screen". */
const char *screen_text_edge(Arena *arena, const ScreenText *text);
const char *screen_side_name(ScreenSide side);

#endif
