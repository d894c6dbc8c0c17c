/* The sheet with its finds boxed and numbered: green with a character, grey without, and red where
 * something is wrong. Rows are moved apart, so that the numbers cover no letter. */
#include "format/sheet/importing.h"

#include "base/bounds.h"
#include "image/png.h"
#include "raster/composite.h"
#include "raster/scale.h"

enum {
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 5,
    DOT = 2, /* pixels for each of a digit's */
    LABEL_HEIGHT = (DIGIT_HEIGHT + 2) * DOT,
    MARGIN = 8,
    USUAL_WIDTH = 1600,
    LARGEST_SCALE = 6,
    USUAL_PIXELS = 1 << 22,
};

/* Row by row, one octal digit each. */
static const uint16_t digit_shapes[] = {075557, 026227, 071747, 071717, 055711,
                                        074717, 074757, 071122, 075757, 075717};

static int32_t label_width(size_t digits)
{
    return ((int32_t)digits * (DIGIT_WIDTH + 1) + 1) * DOT;
}

static void draw_label(const Image *canvas, int32_t x, int32_t y, Str digits, Colour colour)
{
    composite_wash(canvas, rect_between(x, y, x + label_width(digits.length), y + LABEL_HEIGHT),
                   colour);
    for (size_t i = 0; i < digits.length; i++) {
        const uint32_t shape = digit_shapes[digits.data[i] - '0'];
        for (int32_t cell = 0; cell < DIGIT_WIDTH * DIGIT_HEIGHT; cell++) {
            if (shape >> (DIGIT_WIDTH * DIGIT_HEIGHT - 1 - cell) & 1) {
                const Rect dot = {x + label_width(i) + cell % DIGIT_WIDTH * DOT,
                                  y + (1 + cell / DIGIT_WIDTH) * DOT, DOT, DOT};
                composite_wash(canvas, dot, RGBA(255, 255, 255, OPAQUE));
            }
        }
    }
}

static void draw_frame(const Image *canvas, Rect box, Colour colour)
{
    composite_wash(canvas, (Rect){box.x, box.y, box.width, 1}, colour);
    composite_wash(canvas, (Rect){box.x, rect_bottom(box) - 1, box.width, 1}, colour);
    composite_wash(canvas, (Rect){box.x, box.y, 1, box.height}, colour);
    composite_wash(canvas, (Rect){rect_right(box) - 1, box.y, 1, box.height}, colour);
}

static Colour colour_of(const Find *find)
{
    if (find->is_doubtful) {
        return RGBA(230, 30, 40, OPAQUE);
    }
    return find->codepoint ? RGBA(0, 150, 60, OPAQUE) : RGBA(110, 110, 120, OPAQUE);
}

typedef struct {
    const Importing *importing;
    Arena *scratch;
    int32_t scale;
    Image canvas; /* empty while the height is measured */
} Showing;

static void draw_strip(const Showing *showing, Rect strip, int32_t top)
{
    const Image part = image_crop(&showing->importing->sheet, &strip);
    Arena *scratch = arena_new();
    const Image large = image_enlarge(scratch, &part, (uint32_t)showing->scale);
    composite_wash(&showing->canvas, (Rect){MARGIN, top, large.width, large.height},
                   RGBA(150, 160, 175, OPAQUE));
    composite_over(&showing->canvas, MARGIN, (uint32_t)top, &large);
    arena_free(scratch);
}

/* Returns where the next row starts. Numbers that would collide go on a second line. */
static int32_t draw_row(const Showing *showing, size_t first, size_t end, int32_t top)
{
    const Find *finds = showing->importing->finds.items;
    const int32_t scale = showing->scale;
    Rect strip = {0};
    for (size_t i = first; i < end; i++) {
        strip = rect_joined(strip, finds[i].box);
    }
    strip = (Rect){0, strip.y, showing->importing->sheet.width, strip.height};
    const int32_t bottom = top + (int32_t)strip.height * scale;
    if (showing->canvas.pixels) {
        draw_strip(showing, strip, top);
    }
    int32_t free_from[2] = {0};
    for (size_t i = first; i < end && showing->canvas.pixels; i++) {
        const Rect box = finds[i].box;
        const int32_t x = MARGIN + box.x * scale;
        const Rect large = {x, top + (box.y - strip.y) * scale, box.width * (uint32_t)scale,
                            box.height * (uint32_t)scale};
        draw_frame(&showing->canvas, rect_grown(large, 1), RGBA(255, 255, 255, OPAQUE));
        draw_frame(&showing->canvas, rect_grown(large, 2), colour_of(&finds[i]));
        const Str number = str_from(str_format(showing->scratch, "%zu", i + 1));
        const int32_t line = x < free_from[0] ? 1 : 0;
        if (x >= free_from[line]) {
            draw_label(&showing->canvas, x - 2, bottom + 2 + line * LABEL_HEIGHT, number,
                       colour_of(&finds[i]));
            free_from[line] = x + label_width(number.length) + 1;
        }
    }
    return bottom + 2 * LABEL_HEIGHT + MARGIN;
}

/* Returns the height. Rows that would pass `most` are left out. */
static uint32_t draw_rows(const Showing *showing, uint32_t most)
{
    const Finds *finds = &showing->importing->finds;
    Showing measuring = *showing;
    measuring.canvas = (Image){0};
    int32_t top = MARGIN;
    for (size_t first = 0, end = 0; first < finds->count; first = end) {
        while (end < finds->count && finds->items[end].row == finds->items[first].row) {
            end++;
        }
        if (draw_row(&measuring, first, end, top) > (int32_t)most) {
            break;
        }
        top = draw_row(showing, first, end, top);
    }
    return (uint32_t)top;
}

Str finds_picture(Arena *arena, const Importing *importing)
{
    const Image *sheet = &importing->sheet;
    uint32_t scale = (uint32_t)clamp(USUAL_WIDTH / sheet->width, 1, LARGEST_SCALE);
    while (scale > 1 && image_area(sheet) * scale * scale > USUAL_PIXELS) {
        scale--;
    }
    Showing showing = {.importing = importing, .scale = (int32_t)scale};
    const uint32_t width = sheet->width * scale + 2 * MARGIN + (uint32_t)label_width(2);
    const uint32_t height = draw_rows(&showing, MIN(LIMIT_IMAGE_PIXELS / width, LIMIT_IMAGE_SIDE));
    if (!job_reserve(importing->job, importing->font->origin,
                     (uint64_t)width * height * 3 * sizeof(Colour))) {
        return STR("");
    }
    showing.scratch = arena_new();
    showing.canvas = png_canvas(showing.scratch, width, height, NULL);
    composite_wash(&showing.canvas, (Rect){0, 0, width, height}, RGBA(240, 240, 240, OPAQUE));
    draw_rows(&showing, height);
    const Str png = png_encode(arena, &showing.canvas, 0);
    arena_free(showing.scratch);
    return png;
}
