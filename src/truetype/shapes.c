#include "truetype/shapes.h"

#include "truetype/face.h"

#include FT_OUTLINE_H

enum { PIXEL = 64, MOST_EMS = 4 };

struct Shapes {
    Face face;
    int32_t em_width, em_height; /* as last set */
};

Shapes *shapes_open(Arena *arena, const Source *source)
{
    Shapes *shapes = NEW(arena, Shapes);
    if (!face_open_first(source->bytes, &shapes->face) || !FT_IS_SCALABLE(shapes->face.plain)) {
        shapes_close(shapes);
        return NULL;
    }
    return shapes;
}

void shapes_close(Shapes *shapes)
{
    face_close(&shapes->face);
}

static bool load(Shapes *shapes, uint32_t codepoint, const ShapeSize *size)
{
    const FT_UInt index = FT_Get_Char_Index(shapes->face.plain, codepoint);
    if (index == 0) {
        return false;
    }
    if (size->em_width != shapes->em_width || size->em_height != shapes->em_height) {
        FT_Size_RequestRec request = {.type = FT_SIZE_REQUEST_TYPE_NOMINAL,
                                      .width = size->em_width,
                                      .height = size->em_height};
        if (FT_Request_Size(shapes->face.plain, &request)) {
            return false;
        }
        shapes->em_width = size->em_width;
        shapes->em_height = size->em_height;
    }
    const FT_Int32 hinting =
        size->is_hinted ? FT_LOAD_FORCE_AUTOHINT | FT_LOAD_TARGET_MONO : FT_LOAD_NO_HINTING;
    return !FT_Load_Glyph(shapes->face.plain, index, FT_LOAD_NO_BITMAP | hinting) &&
           shapes->face.plain->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

static int32_t pixel_below(FT_Pos position)
{
    return (int32_t)((position - (position & (PIXEL - 1))) / PIXEL);
}

bool shapes_draw(Arena *arena, Shapes *shapes, uint32_t codepoint, const ShapeSize *size,
                 Mask *shape, int32_t *advance)
{
    if (!load(shapes, codepoint, size)) {
        return false;
    }
    FT_GlyphSlot slot = shapes->face.plain->glyph;
    const FT_Pos most = MOST_EMS * (FT_Pos)MAX(size->em_width, size->em_height);
    FT_BBox box;
    if (slot->outline.n_points > 0 &&
        FT_Outline_EmboldenXY(&slot->outline, size->thicker_stems, size->thicker_bars)) {
        return false;
    }
    FT_Outline_Get_CBox(&slot->outline, &box);
    if (box.xMin < -most || box.yMin < -most || box.xMax > most || box.yMax > most ||
        slot->advance.x < 0 || slot->advance.x > most) {
        return false;
    }
    const int32_t left = pixel_below(box.xMin);
    const int32_t bottom = pixel_below(box.yMin);
    const int32_t top = pixel_below(box.yMax + PIXEL - 1);
    *shape = mask_new(arena, rect_between(left, -top, pixel_below(box.xMax + PIXEL - 1), -bottom));
    *advance = pixel_below(slot->advance.x + PIXEL / 2);
    const FT_Bitmap target = {.rows = (unsigned)shape->height,
                              .width = (unsigned)shape->width,
                              .pitch = shape->width,
                              .buffer = shape->cover,
                              .num_grays = 256,
                              .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(&slot->outline, -(FT_Pos)left * PIXEL, -(FT_Pos)bottom * PIXEL);
    return !FT_Outline_Get_Bitmap(shapes->face.library, &slot->outline, &target);
}
