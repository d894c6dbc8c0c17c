/* Each differing glyph gets three panels: before, after, and the difference, where red is gone,
 * green is new and yellow has changed colour. A bar under a panel shows the advance. */
#include "font/draw.h"
#include "font/pixels.h"
#include "image/colours.h"
#include "image/png.h"
#include "raster/composite.h"
#include "raster/scale.h"
#include "report/changes.h"

enum { MARGIN = 1, GUTTER = 1, GROUP_GUTTER = 4, PANELS = 3, BAR = 2, USUAL_WIDTH = 1200 };

#define GROUND_COLOUR RGBA(28, 30, 36, OPAQUE)
#define PANEL_COLOUR RGBA(72, 76, 90, OPAQUE)

/* The box round the ink, the pen and the advance of the ordinary glyphs that are shown. */
static Rect usual_box(Arena *scratch, const Changes *glyphs)
{
    Glyphs all = {0};
    for (size_t i = 0; i < 2 * glyphs->count; i++) {
        const Glyph *glyph = i % 2 ? glyphs->items[i / 2].is : glyphs->items[i / 2].was;
        if (glyph) {
            VEC_PUSH(scratch, &all, *glyph);
        }
    }
    const Rect ink = chart_usual_cell(scratch, &(Bank){.glyphs = all.items, .count = all.count});
    int32_t right = MAX(ink.x + (int32_t)ink.width, 1);
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].advance <= 2 * (int32_t)MAX(ink.width, ink.height)) {
            right = MAX(right, all.items[i].advance);
        }
    }
    const int32_t left = MIN(ink.x, 0);
    return (Rect){left, ink.y, (uint32_t)(right - left), ink.height};
}

static Rect box_with(Rect box, const Glyph *glyph)
{
    if (!glyph) {
        return box;
    }
    box = rect_between(box.x, box.y, MAX(rect_right(box), glyph->advance), rect_bottom(box));
    return image_is_empty(&glyph->image) ? box : rect_union(box, glyph_box(glyph));
}

static Rect panel_box(Rect usual, const Change *change)
{
    const Rect box = box_with(box_with(usual, change->was), change->is);
    return (Rect){box.x - MARGIN, box.y - MARGIN, box.width + 2 * MARGIN,
                  box.height + 2 * MARGIN + BAR};
}

static uint32_t group_width(Rect panel)
{
    return PANELS * (panel.width + GUTTER) - GUTTER;
}

static Colour pixel_of(const Glyph *glyph, int32_t x, int32_t y)
{
    return glyph ? glyph_colour(glyph, x, y) : 0;
}

static Colour difference_of(Colour was, Colour is)
{
    if (was == is) {
        return was ? RGBA(128, 132, 144, OPAQUE) : PANEL_COLOUR;
    }
    if (was && is) {
        return RGBA(255, 210, 40, OPAQUE);
    }
    return was ? RGBA(255, 70, 70, OPAQUE) : RGBA(60, 220, 100, OPAQUE);
}

static void draw_group(const Image *image, Rect box, const Change *change)
{
    composite_wash(image, (Rect){0, 0, image->width, image->height}, GROUND_COLOUR);
    for (int32_t panel = 0; panel < PANELS; panel++) {
        const int32_t x = panel * ((int32_t)box.width + GUTTER);
        const Image part = image_crop(image, &(Rect){x, 0, box.width, box.height});
        const Glyph *glyph = panel == 0 ? change->was : change->is;
        composite_wash(&part, (Rect){0, 0, part.width, part.height}, PANEL_COLOUR);
        if (panel < 2 && glyph) {
            composite_over(&part, (uint32_t)(glyph->x - box.x), (uint32_t)(glyph->y - box.y),
                           &glyph->image);
            composite_wash(
                &part,
                (Rect){-box.x, (int32_t)part.height - BAR, (uint32_t)MAX(glyph->advance, 0), 1},
                change->advance ? RGBA(255, 210, 40, OPAQUE) : RGBA(90, 160, 255, OPAQUE));
        }
        for (int32_t row = 0; panel == 2 && row < (int32_t)box.height; row++) {
            for (int32_t column = 0; column < (int32_t)box.width; column++) {
                image_set_pixel(&part, (uint32_t)column, (uint32_t)row,
                                difference_of(pixel_of(change->was, box.x + column, box.y + row),
                                              pixel_of(change->is, box.x + column, box.y + row)));
            }
        }
    }
}

/* Or the few changed glyphs would drown among thousands of added ones. */
static int order_changed_first(const void *left, const void *right)
{
    const Change *a = left;
    const Change *b = right;
    if (a->kind != b->kind) {
        return ORDER(b->kind, a->kind);
    }
    return a->codepoint != b->codepoint ? ORDER(a->codepoint, b->codepoint)
                                        : ORDER(a->is_default_glyph, b->is_default_glyph);
}

typedef struct {
    Changes glyphs;
    Rect usual;
    TextLayout layout; /* a stamp for each glyph's group of panels */
    uint32_t scale;
    uint64_t largest_group; /* in pixels */
} Sheet;

static void lay_out(Arena *arena, Sheet *sheet)
{
    const size_t count = sheet->glyphs.count;
    const Rect box = panel_box(sheet->usual, &(Change){0});
    if (!sheet->scale) {
        const bool is_small = (uint64_t)box.width * box.height * count < 200000;
        sheet->scale = is_small ? (uint32_t)clamp(72 / box.height, 1, 6) : 1;
    }
    const uint64_t across = group_width(box) + GROUP_GUTTER;
    const uint64_t down = box.height + GROUP_GUTTER;
    uint64_t columns = MAX(MIN(USUAL_WIDTH / sheet->scale / across, count), 1);
    while (count / columns * down > 4 * columns * across) {
        columns *= 2;
    }
    Glyph *groups = NEW_ARRAY(arena, Glyph, count);
    for (size_t i = 0; i < count; i++) {
        const Rect panel = panel_box(sheet->usual, &sheet->glyphs.items[i]);
        groups[i].image = (Image){.width = group_width(panel), .height = panel.height};
        sheet->largest_group = MAX(sheet->largest_group, image_area(&groups[i].image));
    }
    sheet->layout = chart_lay_out_grid(arena, &(Bank){.glyphs = groups, .count = count},
                                       (size_t)columns, GROUP_GUTTER);
}

/* With `colours` the canvas is indexed, and the result is false once they do not fit. */
static bool draw_sheet(Arena *scratch, const Sheet *sheet, const Image *canvas, ColourSet *colours)
{
    uint8_t *pixels = arena_alloc(scratch, (size_t)sheet->largest_group * sizeof(Colour));
    uint8_t *indexes = arena_alloc(scratch, (size_t)sheet->largest_group);
    const uint32_t scale = sheet->scale;
    for (size_t i = 0; i < sheet->glyphs.count; i++) {
        const Stamp *stamp = &sheet->layout.stamps.items[i];
        Image group = stamp->glyph->image;
        group.stride = group.width * sizeof(Colour);
        group.pixels = pixels;
        draw_group(&group, panel_box(sheet->usual, &sheet->glyphs.items[i]),
                   &sheet->glyphs.items[i]);
        if (colours) {
            if (!colours_add(colours, &group)) {
                return false;
            }
            const Image indexed = {.width = group.width,
                                   .height = group.height,
                                   .stride = group.width,
                                   .pixels = indexes,
                                   .palette = &colours->palette};
            colours_blit(colours, &indexed, 0, 0, &group);
            group = indexed;
        }
        const Image part =
            image_crop(canvas, &(Rect){(int32_t)((stamp->pen + GROUP_GUTTER) * scale),
                                       (int32_t)((stamp->top + GROUP_GUTTER) * scale),
                                       group.width * scale, group.height * scale});
        image_blit_enlarged(&part, &group, scale);
    }
    return true;
}

/* Empty if it `is_indexed`, and has more colours than a palette. */
static Str encode(Arena *arena, const Sheet *sheet, uint32_t width, uint32_t height,
                  bool is_indexed)
{
    Arena *scratch = arena_new();
    ColourSet *colours = NEW(scratch, ColourSet);
    colours_start(colours);
    const Image canvas = png_canvas(scratch, width, height, is_indexed ? &colours->palette : NULL);
    if (!is_indexed) {
        composite_wash(&canvas, (Rect){0, 0, width, height}, GROUND_COLOUR);
    }
    Str png = {0};
    if (draw_sheet(scratch, sheet, &canvas, is_indexed ? colours : NULL)) {
        /* Nothing that is drawn is transparent, so index 0 is left for the ground. */
        colours->palette.colours[0] = GROUND_COLOUR;
        png = png_encode(arena, &canvas, is_indexed ? colours->count : 0);
    }
    arena_free(scratch);
    return png;
}

bool changes_draw(Job *job, const Changes *changes, uint32_t scale, Str *png)
{
    Sheet sheet = {.glyphs = changed_glyphs(job->arena, changes), .scale = scale};
    sort(sheet.glyphs.items, sheet.glyphs.count, sizeof(Change), order_changed_first);
    Arena *scratch = arena_new();
    sheet.usual = usual_box(scratch, &sheet.glyphs);
    arena_free(scratch);
    lay_out(job->arena, &sheet);
    const uint64_t width = (uint64_t)(sheet.layout.width + 2 * (int64_t)GROUP_GUTTER) * sheet.scale;
    const uint64_t height =
        (uint64_t)(sheet.layout.height + 2 * (int64_t)GROUP_GUTTER) * sheet.scale;
    /* The canvas, and as much again for its PNG. */
    const uint64_t indexed_bytes = 2 * width * height + 5 * sheet.largest_group;
    if (!image_within_limits(job, (Span){0}, width, height) ||
        !job_reserve(job, (Span){0}, indexed_bytes)) {
        return false;
    }
    *png = encode(job->arena, &sheet, (uint32_t)width, (uint32_t)height, true);
    if (!png->length && job_reserve(job, (Span){0}, indexed_bytes * sizeof(Colour))) {
        *png = encode(job->arena, &sheet, (uint32_t)width, (uint32_t)height, false);
    }
    return png->length > 0;
}
