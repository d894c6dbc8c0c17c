/* The outlines of a font as coverage, at any width, height and weight. */
#ifndef FNTC_TRUETYPE_SHAPES_H
#define FNTC_TRUETYPE_SHAPES_H

#include "base/source.h"
#include "raster/mask.h"

/* For one thread. */
typedef struct Shapes Shapes;

/* In 64ths of a pixel. Strokes that get thicker grow up and to the right. */
typedef struct {
    int32_t em_width, em_height;
    int32_t thicker_stems, thicker_bars; /* may be negative */
    bool is_hinted;
} ShapeSize;

/* NULL unless the file is an outline font. */
Shapes *shapes_open(Arena *arena, const Source *source);
void shapes_close(Shapes *shapes);
/* False if the font lacks the character, or its outline is damaged or many ems large. The
 * shape is placed from the pen on the baseline. */
bool shapes_draw(Arena *arena, Shapes *shapes, uint32_t codepoint, const ShapeSize *size,
                 Mask *shape, int32_t *advance);

#endif
