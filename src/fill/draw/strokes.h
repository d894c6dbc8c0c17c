/* Fits the built-in drawings to a font's size, weight and pixel grid. */
#ifndef FNTC_FILL_DRAW_STROKES_H
#define FNTC_FILL_DRAW_STROKES_H

#include "fill/learn/measure.h"

enum { PARTS = 12 };

/* A path is strokes, parted by `;`. A stroke is knots like `0,12`, in twelfths of the frame from
 * its bottom left; a single knot is a dot. After a knot, `c` makes it a corner as round as the
 * font's, and `o` one that is round in any font. In place of a height stand `a` for the ascender,
 * `p` for the descender, `t` for the end of a short tail and `d` for the place above a dot, and in
 * place of a column `s` and `b` for the nearest that stay clear of a stem on the left and the
 * right, `e` for a stem with a spur after it and `m` for halfway to that. A path that starts with
 * `|` is the left half of a shape, and is mirrored. */
typedef struct {
    uint32_t codepoint;
    int8_t bottom, top; /* in twelfths of a letter's height, from the baseline */
    int8_t width;       /* in twelfths of a letter's width */
    /* How many strokes and gaps must have room, across and down: 3 and 5 for a B. */
    int8_t across, down;
    const char *path;
} StrokeDrawing;

typedef struct {
    Interval columns, rows; /* a tight one may end before it starts */
    int32_t stem, bar;
} Frame;

/* NULL if there is none. Small letters have those of their own forms, and marks count as letters
 * of a mark's size. */
const StrokeDrawing *drawing_for(uint32_t codepoint);
/* The same, or a plainer or finer one that suits letters `height` pixels high. */
const StrokeDrawing *drawing_at_size(uint32_t codepoint, int32_t height);

/* The least room between two strokes of this thickness. */
int32_t gap_beside(const Measures *measures, int32_t thickness);
/* The thickness, at most that given, at which `count` strokes and gaps fit into `room`. */
int32_t thickness_within(const Measures *measures, int32_t thickness, int32_t count, int32_t room);
Frame frame_round(const Mask *form, int32_t stem, int32_t bar);
Frame frame_for(const Measures *measures, const StrokeDrawing *drawing);
/* Makes such a frame at most `width` wide. False if the drawing's strokes and gaps have no room. */
bool frame_narrow(const Measures *measures, const StrokeDrawing *drawing, int32_t width,
                  Frame *frame);
/* A trimmed form. */
Mask strokes_draw(Arena *arena, const Measures *measures, const Frame *frame, Str path);
/* The same in the frame that the drawing asks for. */
Mask drawing_draw(Arena *arena, const Measures *measures, const StrokeDrawing *drawing);

#endif
