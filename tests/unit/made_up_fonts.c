#include "made_up_fonts.h"

#include "base/str.h"
#include "base/unicode.h"
#include "fill/forms.h"
#include "raster/composite.h"
#include "support.h"

#include <stdlib.h>

/* Neighbouring points are joined by strokes. Capitals stand on rows 0 to 6, and x on 2 to 6. */
typedef struct {
    uint32_t codepoint;
    uint32_t needs; /* of the extras; the last skeleton that a font can have counts */
    int32_t first_row;
    const char *rows;
} Skeleton;

static const Skeleton skeletons[] = {
    {'A', 0, 0, ".###./#...#/#...#/#####/#...#/#...#/#...#"},
    {'B', 0, 0, "####./#...#/#...#/####./#...#/#...#/####."},
    {'C', 0, 0, ".###./#...#/#..../#..../#..../#...#/.###."},
    {'D', 0, 0, "####./#...#/#...#/#...#/#...#/#...#/####."},
    {'E', 0, 0, "#####/#..../#..../####./#..../#..../#####"},
    {'H', 0, 0, "#...#/#...#/#...#/#####/#...#/#...#/#...#"},
    {'I', 0, 0, "#/#/#/#/#/#/#"},
    {'K', 0, 0, "#...#/#..#./#.#../##.../#.#../#..#./#...#"},
    {'L', 0, 0, "#..../#..../#..../#..../#..../#..../#####"},
    {'M', 0, 0, "#.....#/##...##/#.#.#.#/#..#..#/#.....#/#.....#/#.....#"},
    {'N', 0, 0, "#...#/#...#/##..#/#.#.#/#..##/#...#/#...#"},
    {'O', 0, 0, ".###./#...#/#...#/#...#/#...#/#...#/.###."},
    {'P', 0, 0, "####./#...#/#...#/####./#..../#..../#...."},
    {'R', 0, 0, "####./#...#/#...#/####./#.#../#..#./#...#"},
    {'S', 0, 0, ".####/#..../#..../.###./....#/....#/####."},
    {'T', 0, 0, "#####/..#../..#../..#../..#../..#../..#.."},
    {'U', 0, 0, "#...#/#...#/#...#/#...#/#...#/#...#/.###."},
    {'W', 0, 0, "#..#..#/#..#..#/#..#..#/#..#..#/#..#..#/#..#..#/.##.##."},
    {'X', 0, 0, "#...#/#...#/.#.#./..#../.#.#./#...#/#...#"},
    {'a', 0, 2, ".###./....#/.####/#...#/.####"},
    {'b', 0, 0, "#..../#..../####./#...#/#...#/#...#/####."},
    {'c', 0, 2, ".####/#..../#..../#..../.####"},
    {'d', 0, 0, "....#/....#/.####/#...#/#...#/#...#/.####"},
    {'e', 0, 2, ".###./#...#/#####/#..../.###."},
    {'g', 0, 2, ".####/#...#/#...#/#...#/.####/....#/.###."},
    {'h', 0, 0, "#..../#..../####./#...#/#...#/#...#/#...#"},
    {'i', 0, 0, "#/./#/#/#/#/#"},
    {'l', 0, 0, "#/#/#/#/#/#/#"},
    {'m', 0, 2, "######./#..#..#/#..#..#/#..#..#/#..#..#"},
    {'n', 0, 2, "####./#...#/#...#/#...#/#...#"},
    {'o', 0, 2, ".###./#...#/#...#/#...#/.###."},
    {'p', 0, 2, "####./#...#/#...#/#...#/####./#..../#...."},
    {'r', 0, 2, "#.##/##../#.../#.../#..."},
    {'s', 0, 2, ".####/#..../.###./....#/####."},
    {'u', 0, 2, "#...#/#...#/#...#/#...#/.####"},
    {'x', 0, 2, "#...#/.#.#./..#../.#.#./#...#"},
    {'!', SIGNS, 0, "#/#/#/#/#/./#"},
    {'.', SIGNS, 6, "#"},
    {'3', SIGNS, 0, "####./....#/....#/.###./....#/....#/####."},
    {'<', SIGNS, 1, "..#/.#./#../.#./..#"},
    {U'É', ACCENTS, -3, "...#./..#../...../#####/#..../#..../####./#..../#..../#####"},
    {U'Ê', ACCENTS, -3, "..#../.#.#./...../#####/#..../#..../####./#..../#..../#####"},
    {U'ä', ACCENTS, 0, "#...#/...../.###./....#/.####/#...#/.####"},
    {U'È', GRAVES, -3, ".#.../..#../...../#####/#..../#..../####./#..../#..../#####"},
    {U'É', GRAVES, -2, "...#./..#../#####/#..../#..../####./#..../#..../#####"},
    {U'Š', GRAVES, -3, "#...#/.###./...../.####/#..../#..../.###./....#/....#/####."},
    {U'Ż', GRAVES, -2, "#####/...../#####/....#/...#./..#../.#.../#..../#####"},
    {'M', ARCHES, 0, "######./#..#..#/#..#..#/#..#..#/#..#..#/#..#..#/#..#..#"},
    {'N', ARCHES, 0, "####./#...#/#...#/#...#/#...#/#...#/#...#"},
    {'I', SERIFS, 0, "###/.#./.#./.#./.#./.#./###"},
    {'L', SERIFS, 0, "###../.#.../.#.../.#.../.#..#/.#..#/#####"},
    {'.', PICTURES, 1, ".#.#./#####/#####/#####/.###./..#.."},
    {'Q', PICTURES, 2, "#.#.###.###.#.#.###.###/#.#.#.#..#..###.#...#.#/.#..###..#..#.#.###.#.#"},
    {'3', PICTURES, 0, "###################################/#.................................#"},
    {'i', ODDITIES, 0, "#/#/#/#/#/#/#"},
    {'j', ODDITIES, 0, "####/..../..#./..#./..#./..#./..#./..#./##.."},
    {'!', ODDITIES, 0, "#/#/./#/#/#/#"},
    {'.', ODDITIES, 6, "####"},
    {'3', ODDITIES, 2, "####./....#/.###./....#/####."},
    {'H', ODDITIES, 0, "#...#/#####/#...#/#...#/#...#/#...#/#...#"},
    {'I', ODDITIES, 2, "#/#/#/#/#"},
    {'P', ODDITIES, 0, "####./#...#/#...#/#...#/#...#/####./#...."},
    {'W', ODDITIES, 0, "#...#/#...#/#...#/#.#.#/#.#.#/##.##/#...#"},
    {'O', SQUARE, 0, "#####/#...#/#...#/#...#/#...#/#...#/#####"},
    {'o', SQUARE, 2, "#####/#...#/#...#/#...#/#####"},
};

/* NULL if the font lacks the character. */
static const Skeleton *skeleton_of(const MadeUp *style, uint32_t codepoint)
{
    const bool is_lower = unicode_is_lower(codepoint);
    const bool is_upper = unicode_is_letter(codepoint) && !is_lower;
    const bool is_left_out =
        ((style->extras & FEW) && codepoint <= 'z' && byte_in((char)codepoint, "BDIKMNWXcgilmx")) ||
        ((style->extras & NO_STOP) && codepoint == '.');
    if (is_left_out || (is_lower && style->cases == CAPITALS) ||
        (is_upper && style->cases == SMALL_ONLY)) {
        return NULL;
    }
    if (is_lower && (style->cases == SMALL_CAPITALS || style->cases == COPIED_CAPITALS)) {
        codepoint = unicode_other_case(codepoint);
    }
    const Skeleton *found = NULL;
    for (size_t i = 0; i < COUNT_OF(skeletons); i++) {
        if (skeletons[i].codepoint == codepoint && !(skeletons[i].needs & ~style->extras)) {
            found = &skeletons[i];
        }
    }
    return found;
}

typedef struct {
    const MadeUp *style;
    Image points;
    int32_t first_row;
    int32_t height, detail; /* of H, and how many cells lie along a block */
    Mask canvas;
} Tracing;

static bool has_point(const Tracing *tracing, int32_t x, int32_t y)
{
    return (uint32_t)x < tracing->points.width && (uint32_t)y < tracing->points.height &&
           image_pixel(&tracing->points, x, y);
}

static int32_t column_at(const MadeUp *style, int32_t x)
{
    return round_div((int64_t)x * (style->width - style->stem), 4);
}

static int32_t row_at(const Tracing *tracing, int32_t y)
{
    const int32_t top = tracing->style->height - tracing->height;
    return top +
           round_div((int64_t)(tracing->first_row + y) * (tracing->height - tracing->style->bar),
                     6);
}

static void trace_stroke(const Tracing *tracing, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    const MadeUp *style = tracing->style;
    const int32_t detail = tracing->detail;
    const int32_t across = (column_at(style, x + dx) - column_at(style, x)) * detail;
    const int32_t down = (row_at(tracing, y + dy) - row_at(tracing, y)) * detail;
    const int32_t steps = MAX(MAX(abs(across), down), 1);
    /* A soft stroke lies off the grid, by more the farther it is from the corner. */
    const int32_t off_x = x * 3 % detail;
    const int32_t off_y = y % 3 % detail;
    for (int32_t i = 0; i <= steps; i++) {
        const int32_t left =
            column_at(style, x) * detail + round_div((int64_t)across * i, steps) + off_x;
        const int32_t top =
            row_at(tracing, y) * detail + round_div((int64_t)down * i, steps) + off_y;
        for (int32_t row = top; row < top + style->bar * detail; row++) {
            const int32_t shift =
                floor_div((int64_t)(style->height * detail - 1 - row) * style->lean, 16);
            memset(mask_cell(&tracing->canvas, left + shift, row), COVERED,
                   (size_t)style->stem * detail);
        }
    }
}

static void trace_point(const Tracing *tracing, int32_t x, int32_t y)
{
    trace_stroke(tracing, x, y, has_point(tracing, x + 1, y), 0);
    if (has_point(tracing, x, y + 1)) {
        trace_stroke(tracing, x, y, 0, 1);
        return;
    }
    for (int32_t dx = -1; dx <= 1; dx += 2) {
        if (has_point(tracing, x + dx, y + 1) && !has_point(tracing, x + dx, y)) {
            trace_stroke(tracing, x, y, dx, 1);
        }
    }
}

static int32_t block_of(const MadeUp *style)
{
    return MAX(style->block, 1);
}

Mask made_up_body(Arena *arena, const MadeUp *style, uint32_t codepoint)
{
    const Skeleton *skeleton = skeleton_of(style, codepoint);
    const bool is_shrunk = style->cases == SMALL_CAPITALS && unicode_is_lower(codepoint);
    const bool is_hard = (style->extras & HARD_SMALL) && unicode_is_lower(codepoint);
    const bool is_dropped =
        (style->extras & DROPPED) && codepoint <= 'Z' && byte_in((char)codepoint, "ACOSUWBDKP");
    Tracing tracing = {.style = style,
                       .points = image_from(skeleton->rows),
                       .first_row = skeleton->first_row + is_dropped,
                       .height = is_shrunk ? style->height * 5 / 6 : style->height,
                       .detail = style->is_soft && !is_hard ? 4 : 1};
    const int32_t detail = tracing.detail;
    const int32_t sway = abs(style->lean) * style->height / 10 + 2;
    const int32_t right = column_at(style, (int32_t)tracing.points.width) + style->stem + sway;
    const int32_t bottom = row_at(&tracing, (int32_t)tracing.points.height) + style->bar + 1;
    tracing.canvas = mask_new(arena, rect_between(-sway * detail, row_at(&tracing, 0) * detail,
                                                  right * detail, bottom * detail));
    for (int32_t y = 0; y < (int32_t)tracing.points.height; y++) {
        for (int32_t x = 0; x < (int32_t)tracing.points.width; x++) {
            if (has_point(&tracing, x, y)) {
                trace_point(&tracing, x, y);
            }
        }
    }
    const Mask body = mask_coarsened(arena, &tracing.canvas, detail);
    const int32_t block = block_of(style);
    return mask_stretched(arena, &body,
                          rect_between(body.x * block, body.y * block, mask_right(&body) * block,
                                       mask_bottom(&body) * block));
}

static uint8_t cover_within(const Mask *body, int32_t x, int32_t y, int32_t reach)
{
    uint8_t most = 0;
    for (int32_t row = y - reach; row <= y + reach; row++) {
        for (int32_t column = x - reach; column <= x + reach; column++) {
            most = MAX(most, mask_at(body, column, row));
        }
    }
    return most;
}

static Colour shade(const MadeUp *style, uint32_t top, uint32_t low, int32_t y, int32_t lighter,
                    uint8_t alpha)
{
    const int32_t last = style->height - 1;
    const int32_t row = (int32_t)clamp(floor_div(y, block_of(style)), 0, last);
    int32_t channels[3];
    for (int i = 0; i < 3; i++) {
        const int32_t from = (uint8_t)(top >> 8 * i);
        const int32_t to = (uint8_t)(low >> 8 * i);
        channels[i] = (int32_t)clamp(from + (to - from) * row / last + lighter, 0, 255);
    }
    return alpha ? RGBA(channels[2], channels[1], channels[0], alpha) : 0;
}

static Colour colour_in(const MadeUp *style, const Mask *body, int32_t x, int32_t y)
{
    const int32_t facing = mask_is_set(body, x - 1, y - 1) - mask_is_set(body, x + 1, y + 1);
    const int32_t speckle = abs(x * 37 + y * 101 + x * y * 13 + body->width) % 5 - 2;
    /* Each letter has its dither in a phase of its own. */
    const bool is_dithered = style->dither && (x + y + mask_count(body) % 7) % 2 != 0;
    const int32_t lighter =
        speckle * style->noise - facing * style->bevel - is_dithered * style->dither;
    const uint8_t outline = style->outline ? cover_within(body, x, y, style->outline) : 0;
    const uint8_t rim = style->rim ? cover_within(body, x, y, style->outline + style->rim) : 0;
    const uint8_t shadow =
        style->shadow ? cover_within(body, x - style->shadow, y - style->shadow, style->outline)
                      : 0;
    Colour colour = shade(style, style->ink, style->low_ink, y, lighter, mask_at(body, x, y));
    colour =
        colour_over(colour, shade(style, style->edge, style->low_edge, y, 0, MAX(outline, shadow)));
    return colour_over(colour, shade(style, style->rim_edge, style->rim_edge, y, 0, rim));
}

/* Index 0 is clear. A palette that is full gives its last colour. */
static uint8_t index_of(Palette *palette, Colour colour)
{
    size_t index = colour ? 1 : 0;
    while (index < PALETTE_SIZE - 1 && palette->colours[index] &&
           palette->colours[index] != colour) {
        index++;
    }
    if (!palette->colours[index]) {
        palette->colours[index] = colour;
    }
    return index;
}

static Glyph made_up_glyph(Arena *arena, const MadeUp *style, uint32_t codepoint, Palette *palette)
{
    const Mask body = made_up_body(arena, style, codepoint);
    const Rect box = rect_grown(mask_box(&body), style->outline + style->rim + style->shadow);
    const Image image = image_new(arena, box.width, box.height, palette);
    for (uint32_t y = 0; y < box.height; y++) {
        for (uint32_t x = 0; x < box.width; x++) {
            const Colour colour = colour_in(style, &body, box.x + (int32_t)x, box.y + (int32_t)y);
            if (palette) {
                image_row(&image, y)[x] = index_of(palette, colour);
            } else {
                image_set_pixel(&image, x, y, colour);
            }
        }
    }
    const int32_t points = (int32_t)image_from(skeleton_of(style, codepoint)->rows).width;
    const bool keeps_pitch = style->is_monospaced && codepoint != '!';
    const int32_t width = column_at(style, keeps_pitch ? 6 : points - 1) + style->stem;
    Glyph glyph = {.codepoint = codepoint,
                   .advance = (width + style->spacing) * block_of(style),
                   .x = box.x,
                   .y = box.y};
    glyph_set_ink(&glyph, &image, image_ink_box(&image));
    return glyph;
}

Font made_up_font(Arena *arena, const MadeUp *style)
{
    Palette *palette = style->is_indexed ? NEW(arena, Palette) : NULL;
    Glyphs glyphs = {0};
    for (uint32_t codepoint = '!'; codepoint <= U'ż'; codepoint++) {
        if (skeleton_of(style, codepoint)) {
            VEC_PUSH(arena, &glyphs, made_up_glyph(arena, style, codepoint, palette));
        }
    }
    Font font = font_from(glyphs.items, glyphs.count);
    font.space_advance = 5;
    return font;
}

const char *picture_row(Arena *arena, const Image *image, uint32_t y)
{
    char *row = arena_alloc(arena, image->width + 1);
    for (uint32_t x = 0; x < image->width; x++) {
        const Channels colour = channels_of(image_pixel(image, x, y));
        const int light = 'a' + (colour.red + colour.green + colour.blue) / 30;
        const int faint = colour.alpha ? ',' : '.';
        row[x] = (char)(colour.alpha < HALF_COVERED ? faint : light);
    }
    return row;
}
