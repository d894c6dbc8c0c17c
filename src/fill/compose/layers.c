#include "fill/compose/layers.h"

#include "fill/pixels.h"
#include "raster/composite.h"

void piece_move(Piece *piece, int32_t right)
{
    piece->glyph.x += right;

    piece->body.x += right;
}

/* A clear glyph that has room for both, and their indexes if these mean the same. */
static Glyph canvas_for(Arena *arena, const Glyph *a, const Glyph *b)
{
    const bool is_indexed =
        glyphs_share_palette(a, b) && clear_index(a->image.palette) < PALETTE_SIZE;
    Glyph canvas = *a;
    const Rect box = rect_union(glyph_box(a), glyph_box(b));
    canvas.x = box.x;
    canvas.y = box.y;
    canvas.image = image_new(arena, box.width, box.height, is_indexed ? a->image.palette : NULL);
    if (is_indexed) {
        memset(canvas.image.pixels, (int)clear_index(a->image.palette),
               (size_t)image_area(&canvas.image));
    } else {
        canvas.recolour = RECOLOUR_NEVER;
    }
    return canvas;
}

static void set_colour(const Glyph *canvas, int32_t x, int32_t y, Colour colour)
{
    image_set_pixel(&canvas->image, (uint32_t)(x - canvas->x), (uint32_t)(y - canvas->y), colour);
}

static void copy_pixel(const Glyph *canvas, const Glyph *source, int32_t x, int32_t y)
{
    if (!canvas->image.palette) {
        set_colour(canvas, x, y, glyph_colour(source, x, y));
    } else if (glyph_holds(source, x, y)) {
        *glyph_index(canvas, x, y) = *glyph_index(source, x, y);
    }
}

void glyph_erase(const Glyph *glyph, int32_t x, int32_t y)
{
    if (!glyph_holds(glyph, x, y)) {
        return;
    }
    if (glyph->image.palette) {
        *glyph_index(glyph, x, y) = (uint8_t)clear_index(glyph->image.palette);
    } else {
        set_colour(glyph, x, y, 0);
    }
}

Glyph glyph_cut_to_ink(Glyph glyph)
{
    const Image whole = glyph.image;
    glyph_set_ink(&glyph, &whole, image_ink_box(&whole));
    return glyph;
}

Piece piece_over(Arena *arena, const Piece *upper, const Piece *lower)
{
    if (image_is_empty(&lower->glyph.image)) {
        return *upper;
    }
    Piece both = *upper;
    both.glyph = canvas_for(arena, &upper->glyph, &lower->glyph);
    both.body = mask_union(arena, &upper->body, &lower->body);
    const Glyph *canvas = &both.glyph;
    for (int32_t y = canvas->y; glyph_holds(canvas, canvas->x, y); y++) {
        for (int32_t x = canvas->x; glyph_holds(canvas, x, y); x++) {
            const uint8_t above = glyph_alpha(&upper->glyph, x, y);
            const bool shows = above < HALF_COVERED && glyph_alpha(&lower->glyph, x, y) > 2 * above;
            if (canvas->image.palette) {
                copy_pixel(canvas, shows ? &lower->glyph : &upper->glyph, x, y);
            } else {
                set_colour(canvas, x, y,
                           colour_over(glyph_colour(&upper->glyph, x, y),
                                       glyph_colour(&lower->glyph, x, y)));
            }
        }
    }
    both.glyph = glyph_cut_to_ink(both.glyph);
    return both;
}

Piece piece_with_form(Arena *arena, const LetterStyle *style, const Piece *piece, const Mask *form)
{
    const Mask added = body_of_form(arena, &style->measures, form);
    Piece result = *piece;
    result.body = mask_union(arena, &piece->body, &added);
    const Glyph before = painter_paint(arena, style->painter, &piece->body, style->rows);
    const Glyph after = painter_paint(arena, style->painter, &result.body, style->rows);
    result.glyph = canvas_for(arena, &piece->glyph, &after);
    const Glyph *canvas = &result.glyph;
    for (int32_t y = canvas->y; glyph_holds(canvas, canvas->x, y); y++) {
        for (int32_t x = canvas->x; glyph_holds(canvas, x, y); x++) {
            const bool is_covered = mask_at(&added, x, y) > mask_at(&piece->body, x, y);
            const bool is_new_edge = !mask_is_set(&piece->body, x, y) &&
                                     glyph_alpha(&after, x, y) > glyph_alpha(&before, x, y) &&
                                     glyph_alpha(&after, x, y) > glyph_alpha(&piece->glyph, x, y);
            copy_pixel(canvas, is_covered || is_new_edge ? &after : &piece->glyph, x, y);
        }
    }
    result.glyph = glyph_cut_to_ink(result.glyph);
    return result;
}

Piece piece_from_row(Arena *arena, const Piece *piece, int32_t top)
{
    Piece rest = *piece;
    const Image *whole = &piece->glyph.image;
    glyph_set_ink(
        &rest.glyph, whole,
        (Rect){.y = MAX(top - piece->glyph.y, 0), .width = whole->width, .height = whole->height});
    rest.glyph = glyph_cut_to_ink(rest.glyph);
    rest.body = mask_cut_rows(arena, &piece->body, top, mask_bottom(&piece->body));
    return rest;
}
