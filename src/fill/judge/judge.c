#include "fill/judge/judge.h"

#include "fill/draw/strokes.h"
#include "fill/judge/traits.h"
#include "raster/grow.h"

/* Gives `wall` to each cell of a line that comes after ink. */
static void cast_wall(const Mask *form, uint8_t *walls, int32_t start, int32_t step, int32_t count,
                      uint8_t wall)
{
    bool is_behind_ink = false;
    for (int32_t i = 0, at = start; i < count; i++, at += step) {
        if (form->cover[at] >= HALF_COVERED) {
            is_behind_ink = true;
        } else if (is_behind_ink) {
            walls[at] |= wall;
        }
    }
}

/* In place of cover, each clear cell has its walls. Ink has none. */
static Mask walls_of(Arena *arena, const Mask *form)
{
    const Mask walls = mask_new(arena, mask_box(form));
    const int32_t width = form->width;
    const int32_t height = form->height;
    for (int32_t y = 0; y < height; y++) {
        cast_wall(form, walls.cover, y * width, 1, width, WALL_LEFT);
        cast_wall(form, walls.cover, y * width + width - 1, -1, width, WALL_RIGHT);
    }
    for (int32_t x = 0; x < width; x++) {
        cast_wall(form, walls.cover, x, width, height, WALL_ABOVE);
        cast_wall(form, walls.cover, (height - 1) * width + x, -width, height, WALL_BELOW);
    }
    return walls;
}

static int32_t shortfall(int32_t found, int32_t wanted)
{
    return (int32_t)(clamp(wanted - found, 0, wanted) * FULL_DOUBT / wanted);
}

static int32_t twelfths(int32_t count, int32_t length)
{
    return round_div((int64_t)count * length, PARTS);
}

static int32_t doubt_of_trait(const Measures *measures, const Mask *walls, const Trait *trait)
{
    int32_t area = 0;
    for (int32_t y = walls->height - twelfths(trait->top, walls->height);
         y < twelfths(PARTS - trait->bottom, walls->height); y++) {
        for (int32_t x = walls->width - twelfths(PARTS - trait->left, walls->width);
             x < twelfths(trait->right, walls->width); x++) {
            if (walls->cover[y * walls->width + x] == trait->walls) {
                area++;
            }
        }
    }
    /* A condensed font has less room for all its counters. */
    const int64_t height = measures_height(measures);
    const int64_t letter = height * MIN(height, measures->width * 5 / 4);
    const int32_t wanted = MAX(round_div(letter * trait->area, (int64_t)PARTS * PARTS), 1);
    return shortfall(area, wanted);
}

/* The share of a form that lies further than `reach` from the other. */
static int32_t percent_astray(Arena *arena, const Mask *form, const Mask *other, int32_t reach)
{
    const Mask near = mask_grown(arena, other, (uint32_t)reach);
    int32_t astray = 0;
    for (int32_t y = form->y; y < mask_bottom(form); y++) {
        for (int32_t x = form->x; x < mask_right(form); x++) {
            if (mask_is_set(form, x, y) && !mask_is_set(&near, x, y)) {
                astray++;
            }
        }
    }
    return astray * 100 / MAX(mask_count(form), 1);
}

/* Whether the ink runs where the built-in drawing of the same size does, and nowhere else. */
static int32_t doubt_of_strokes(Arena *arena, const Measures *measures, const Mask *form,
                                const StrokeDrawing *drawing)
{
    enum { REACHES_IN_A_LETTER = 7, FREE_PERCENT = 5, DOUBT_PER_PERCENT = 5 };
    Frame frame = frame_for(measures, drawing);
    frame.columns = (Interval){form->x, mask_right(form)};
    const Mask model = strokes_draw(arena, measures, &frame, str_from(drawing->path));
    const int32_t size = MAX(measures_height(measures), measures->width);
    const int32_t reach = MAX(measures->block, round_div(size, REACHES_IN_A_LETTER));
    const int32_t astray =
        percent_astray(arena, form, &model, reach) + percent_astray(arena, &model, form, reach);
    return MIN(MAX(astray - FREE_PERCENT, 0) * DOUBT_PER_PERCENT, FULL_DOUBT);
}

static int32_t doubt_of_breaks(Arena *arena, const Mask *body)
{
    enum { WHOLE_PERCENT = 85 };
    const int32_t whole = mask_largest_part(arena, body) * 100 / MAX(mask_count(body), 1);
    return MAX(WHOLE_PERCENT - whole, 0);
}

int32_t doubt_of(Arena *arena, const LetterStyle *style, const Glyph *glyph, uint32_t pattern)
{
    const LetterTraits *letter = traits_of(pattern);
    if (!letter) {
        return 0;
    }
    const Mask body = body_of(arena, &style->rule, glyph);
    const Mask form = form_of_body(arena, &style->measures, &body);
    if (mask_is_empty(&form)) {
        return MOST_TRAITS * FULL_DOUBT;
    }
    const Mask walls = walls_of(arena, &form);
    int32_t doubt = pattern == U'Ы' ? 0 : doubt_of_breaks(arena, &form);
    for (size_t i = 0; i < MOST_TRAITS && letter->traits[i].area; i++) {
        doubt += doubt_of_trait(&style->measures, &walls, &letter->traits[i]);
    }
    if (letter->is_lopsided) {
        enum { LOPSIDED_PERCENT = 6 };
        doubt += shortfall(mask_lopsidedness(&form), LOPSIDED_PERCENT);
    }
    const StrokeDrawing *drawing = drawing_for(pattern);
    return drawing ? doubt + doubt_of_strokes(arena, &style->measures, &form, drawing) : doubt;
}

int32_t doubt_of_addition(Arena *arena, const LetterStyle *style, const Glyph *glyph,
                          const Mask *plain)
{
    enum { LEAST_PIXELS = 2, STROKES_IN_A_SQUARE = 30 };
    const Measures *measures = &style->measures;
    const Mask body = body_of(arena, &style->rule, glyph);
    const int32_t height = (measures->baseline - measures->ascender) / measures->detail;
    const int32_t wanted = MAX(LEAST_PIXELS, height * height / STROKES_IN_A_SQUARE);
    return shortfall(mask_count(&body) - mask_count(plain), wanted);
}

/* Brush strokes and flames run one way, so their pieces make no letter when turned and joined. */
int32_t doubt_of_cutting(const Measures *measures, uint32_t pattern)
{
    enum { ROUGH_PERCENT = 11 };
    return measures->roughness >= ROUGH_PERCENT && traits_of(pattern) ? 2 * SLIGHT_DOUBT : 0;
}

static int32_t count_crossings(const Mask *form)
{
    int32_t crossings = 0;
    for (int32_t y = form->y; y < mask_bottom(form); y++) {
        crossings += MAX(strokes_in_row(form, y) - 1, 0);
    }
    return crossings;
}

int32_t doubt_of_narrowing(const Mask *wide, const Mask *narrow)
{
    enum { DOUBT_PER_PERCENT = 3 };
    const int32_t gaps = count_crossings(wide);
    return MAX(gaps - count_crossings(narrow), 0) * 100 * DOUBT_PER_PERCENT / MAX(gaps, 1);
}
