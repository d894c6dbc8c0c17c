/* The numbers that tables are made of, most significant byte first. */
#ifndef FNTC_FORMAT_OPENTYPE_FIELDS_H
#define FNTC_FORMAT_OPENTYPE_FIELDS_H

#include "base/buf.h"
#include "raster/rect.h"

static inline void fields_add_words(Buf *out, const int32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buf_byte(out, (uint32_t)words[i] >> 8);
        buf_byte(out, (uint32_t)words[i]);
    }
}

/* Adds each argument as 16 bits, signed or not. */
#define WORDS(out, ...)                                                                            \
    fields_add_words(out, (const int32_t[]){__VA_ARGS__},                                          \
                     sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

static inline void fields_pad(Buf *out, size_t multiple)
{
    buf_repeat(out, 0, (multiple - out->length % multiple) % multiple);
}

/* xMin, yMin, xMax and yMax of a box in pixels whose y runs downwards. */
static inline void fields_add_box(Buf *out, Rect box, int32_t units)
{
    WORDS(out, box.x * units, -rect_bottom(box) * units, rect_right(box) * units, -box.y * units);
}

/* searchRange, entrySelector and rangeShift, for a binary search among records. */
static inline void fields_add_search(Buf *out, int32_t count, int32_t record_size)
{
    int32_t halvings = 0;
    while (2 << halvings <= count) {
        halvings++;
    }
    WORDS(out, record_size << halvings, halvings, (count - (1 << halvings)) * record_size);
}

#endif
