#include "truetype/colour/strikes.h"

#include "truetype/distance/shape.h"

#include <math.h>

#include FT_BITMAP_H

static FT_Pos size_of(FT_Face strikes, int index)
{
    return MAX(strikes->available_sizes[index].y_ppem, 64);
}

static int best_strike(FT_Face strikes, uint32_t size)
{
    int best = 0;
    for (int i = 1; i < strikes->num_fixed_sizes; i++) {
        const FT_Pos own = size_of(strikes, i), held = size_of(strikes, best);
        const FT_Pos wanted = (FT_Pos)size * 64;
        if (held < wanted ? own > held : own >= wanted && own < held) {
            best = i;
        }
    }
    return best;
}

static double scale_of(FT_Face strikes, int index, uint32_t size)
{
    return 64.0 * size / (double)size_of(strikes, index);
}

double strike_select(FT_Face strikes, uint32_t size)
{
    const int best = best_strike(strikes, size);
    FT_Select_Size(strikes, best);
    return scale_of(strikes, best, size);
}

static StrikeResult load_from(FT_Face strikes, int index, uint32_t glyph)
{
    FT_Error error = FT_Select_Size(strikes, index);
    if (!error) {
        error = FT_Load_Glyph(strikes, glyph, FT_LOAD_COLOR | FT_LOAD_SBITS_ONLY);
    }
    if (error) {
        /* FreeType says so of a font whose outlines it can see. */
        const bool is_absent = FT_IS_SCALABLE(strikes) && error == FT_Err_Invalid_Argument;
        return is_absent || error == FT_Err_Missing_Bitmap ? STRIKE_ABSENT : STRIKE_DAMAGED;
    }
    const FT_Bitmap *bitmap = &strikes->glyph->bitmap;
    return bitmap->width && bitmap->rows ? STRIKE_FOUND : STRIKE_ABSENT;
}

StrikeResult strike_load(FT_Face strikes, uint32_t size, uint32_t glyph, double *scale)
{
    enum { MOST_TRIED = 32 };
    const int best = best_strike(strikes, size);
    StrikeResult result = load_from(strikes, best, glyph);
    *scale = scale_of(strikes, best, size);
    for (int i = MIN(strikes->num_fixed_sizes, MOST_TRIED); result == STRIKE_ABSENT && i-- > 0;) {
        if (i != best) {
            result = load_from(strikes, i, glyph);
            *scale = scale_of(strikes, i, size);
        }
    }
    return result;
}

Rect strike_box(FT_Face strikes, double scale)
{
    FT_GlyphSlot slot = strikes->glyph;
    const ExactPoint least = {slot->bitmap_left * scale, -slot->bitmap_top * scale};
    const ExactPoint most = {least.x + slot->bitmap.width * scale,
                             least.y + slot->bitmap.rows * scale};
    return bounds_box((ExactBox){least, most}, 0);
}

/* The source pixels that one target pixel covers, along one axis. */
typedef struct {
    double start, end;
    uint32_t first, past;
    float share; /* of a whole source pixel */
} Footprint;

/* A window is at least a source pixel wide, which smooths what is enlarged. It stops at the
 * bitmap's sides, so that those stay sharp. */
static Footprint window_of(int32_t pixel, double scale, int32_t origin, uint32_t length)
{
    const double start = pixel / scale - origin, end = (pixel + 1) / scale - origin;
    const double covered = (MIN(end, length) - MAX(start, 0)) * scale;
    const double middle = (start + end) / 2, half = MAX(end - start, 1) / 2;
    Footprint window = {.start = MAX(middle - half, 0), .end = MIN(middle + half, length)};
    if (window.start < window.end && covered > 0) {
        window.first = (uint32_t)window.start;
        window.past = (uint32_t)ceil(window.end);
        window.share = (float)(covered / (window.end - window.start));
    }
    return window;
}

static float weight_in(const Footprint *window, uint32_t pixel)
{
    return (float)(MIN(pixel + 1, window->end) - MAX(pixel, window->start)) * window->share;
}

static Tint tint_at(const FT_Bitmap *bitmap, uint32_t x, uint32_t y, Colour ink)
{
    const uint8_t *row = bitmap->buffer + (size_t)y * (size_t)bitmap->pitch;
    if (bitmap->pixel_mode != FT_PIXEL_MODE_BGRA) {
        return tint_from(ink, (float)row[x] / (float)(bitmap->num_grays - 1));
    }
    const uint8_t *bgra = row + 4 * (size_t)x;
    const float unit = 1.0F / OPAQUE;
    return (Tint){{(float)bgra[2] * unit, (float)bgra[1] * unit, (float)bgra[0] * unit,
                   (float)bgra[3] * unit}};
}

static void resize(Arena *scratch, FT_GlyphSlot slot, const FT_Bitmap *bitmap, double scale,
                   Colour ink, const Canvas *canvas)
{
    const Rect box = canvas->box;
    Footprint *columns = NEW_ARRAY(scratch, Footprint, box.width);
    Tint *merged = NEW_ARRAY(scratch, Tint, bitmap->width);
    for (uint32_t x = 0; x < box.width; x++) {
        columns[x] = window_of(box.x + (int32_t)x, scale, slot->bitmap_left, bitmap->width);
    }
    for (int32_t y = box.y; y < box.y + (int32_t)box.height; y++) {
        const Footprint rows = window_of(y, scale, -slot->bitmap_top, bitmap->rows);
        memset(merged, 0, bitmap->width * sizeof(Tint));
        for (uint32_t row = rows.first; row < rows.past; row++) {
            const float weight = weight_in(&rows, row);
            for (uint32_t x = 0; x < bitmap->width; x++) {
                merged[x] = tint_sum(merged[x], 1, tint_at(bitmap, x, row, ink), weight);
            }
        }
        Tint *out = canvas_at(canvas, box.x, y);
        for (uint32_t x = 0; x < box.width; x++) {
            for (uint32_t column = columns[x].first; column < columns[x].past; column++) {
                out[x] = tint_sum(out[x], 1, merged[column], weight_in(&columns[x], column));
            }
        }
    }
}

bool strike_paint(Arena *scratch, FT_Face strikes, double scale, Colour ink, const Canvas *canvas)
{
    FT_GlyphSlot slot = strikes->glyph;
    FT_Bitmap grey;
    FT_Bitmap_Init(&grey);
    const bool has_colour = slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    const bool is_sound =
        slot->bitmap.pitch > 0 &&
        (has_colour ||
         (!FT_Bitmap_Convert(slot->library, &slot->bitmap, &grey, 1) && grey.num_grays > 1));
    if (is_sound) {
        resize(scratch, slot, has_colour ? &slot->bitmap : &grey, scale, ink, canvas);
    }
    FT_Bitmap_Done(slot->library, &grey);
    return is_sound;
}
