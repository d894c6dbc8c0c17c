/* The geometry of pixel rectangles. The type itself is image.h's, whose images are cut with it. */
#ifndef FNTC_RASTER_RECT_H
#define FNTC_RASTER_RECT_H

#include "image/image.h"

/* `right` and `bottom` are the first pixels outside. A side that would be negative is 0. */
static inline Rect rect_between(int32_t left, int32_t top, int32_t right, int32_t bottom)
{
    return (Rect){.x = left,
                  .y = top,
                  .width = (uint32_t)MAX(right - left, 0),
                  .height = (uint32_t)MAX(bottom - top, 0)};
}

static inline int32_t rect_right(Rect rect)
{
    return rect.x + (int32_t)rect.width;
}

static inline int32_t rect_bottom(Rect rect)
{
    return rect.y + (int32_t)rect.height;
}

static inline Rect rect_grown(Rect rect, int32_t margin)
{
    return rect_between(rect.x - margin, rect.y - margin, rect_right(rect) + margin,
                        rect_bottom(rect) + margin);
}

/* The place of an empty one counts too. */
static inline Rect rect_union(Rect a, Rect b)
{
    return rect_between(MIN(a.x, b.x), MIN(a.y, b.y), MAX(rect_right(a), rect_right(b)),
                        MAX(rect_bottom(a), rect_bottom(b)));
}

/* The same, but an empty one adds nothing. */
static inline Rect rect_joined(Rect a, Rect b)
{
    if (!a.width || !a.height) {
        return b;
    }
    return b.width && b.height ? rect_union(a, b) : a;
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    return rect_between(MAX(a.x, b.x), MAX(a.y, b.y), MIN(rect_right(a), rect_right(b)),
                        MIN(rect_bottom(a), rect_bottom(b)));
}

#endif
