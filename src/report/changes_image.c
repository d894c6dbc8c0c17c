/* Each differing glyph gets three panels: before, after, and the difference, where red is gone,
 * green is new and yellow has changed colour. A bar under a panel shows the advance. */
#include "font/draw.h"
#include "image/png.h"
#include "report/changes.h"

enum { MARGIN = 1, GUTTER = 1, GROUP_GUTTER = 4, PANELS = 3, BAR = 2, USUAL_WIDTH = 1200 };

#define PANEL_COLOUR RGBA(72, 76, 90, OPAQUE)

/* The box round the ink, the pen and the advance of every glyph that is shown. */
static Rect panel_box(Arena *arena, const Changes *glyphs)
{
    Glyphs all = {0};
    int32_t widest = 1;
    for (size_t i = 0; i < 2 * glyphs->count; i++) {
        const Glyph *glyph = i % 2 ? glyphs->items[i / 2].is : glyphs->items[i / 2].was;
        if (glyph) {
            VEC_PUSH(arena, &all, *glyph);
            widest = MAX(widest, glyph->advance);
        }
    }
    const Rect ink = bank_extent(&(Bank){.glyphs = all.items, .count = all.count});
    const int32_t left = MIN(ink.x, 0) - MARGIN;
    const int32_t right = MAX(ink.x + (int32_t)ink.width, widest) + MARGIN;
    return (Rect){left, ink.y - MARGIN, (uint32_t)(right - left), ink.height + 2 * MARGIN + BAR};
}

static Colour pixel_of(const Glyph *glyph, int32_t x, int32_t y)
{
    const bool inside = glyph && (uint32_t)(x - glyph->x) < glyph->image.width &&
                        (uint32_t)(y - glyph->y) < glyph->image.height;
    return inside ? image_pixel(&glyph->image, (uint32_t)(x - glyph->x), (uint32_t)(y - glyph->y))
                  : 0;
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

static void draw_group(const Image *image, int32_t x, int32_t y, Rect box, const Change *change)
{
    for (int32_t panel = 0; panel < PANELS; panel++, x += (int32_t)box.width + GUTTER) {
        const Image part = image_crop(image, &(Rect){x, y, box.width, box.height});
        const Glyph *glyph = panel == 0 ? change->was : change->is;
        draw_wash(&part, (Rect){0, 0, part.width, part.height}, PANEL_COLOUR);
        if (panel < 2 && glyph) {
            draw_over(&part, (uint32_t)(glyph->x - box.x), (uint32_t)(glyph->y - box.y),
                      &glyph->image);
            draw_wash(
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

bool changes_draw(Job *job, const Changes *changes, uint32_t scale, Str *png)
{
    const Changes glyphs = changed_glyphs(job->arena, changes);
    sort(glyphs.items, glyphs.count, sizeof(Change), order_changed_first);
    const Rect box = panel_box(job->arena, &glyphs);
    const uint64_t across = (uint64_t)PANELS * (box.width + GUTTER) - GUTTER + GROUP_GUTTER;
    const uint64_t down = box.height + GROUP_GUTTER;
    const bool is_small = (uint64_t)box.width * box.height * glyphs.count < 200000;
    scale = scale ? scale : (uint32_t)(is_small ? clamp(72 / box.height, 1, 6) : 1);
    uint64_t columns =
        (uint64_t)clamp((int64_t)(USUAL_WIDTH / scale / across), 1, (int64_t)MAX(glyphs.count, 1));
    while (glyphs.count / columns * down > 4 * columns * across) {
        columns *= 2;
    }
    const uint64_t width = columns * across + GROUP_GUTTER;
    const uint64_t height = divide_up(glyphs.count, columns) * down + GROUP_GUTTER;
    if (!image_within_limits(job, (Span){0}, width * scale, height * scale)) {
        return false;
    }
    const Image plain = image_new(job->arena, (uint32_t)width, (uint32_t)height, NULL);
    draw_wash(&plain, (Rect){0, 0, plain.width, plain.height}, RGBA(28, 30, 36, OPAQUE));
    for (size_t i = 0; i < glyphs.count; i++) {
        draw_group(&plain, (int32_t)(i % columns * across + GROUP_GUTTER),
                   (int32_t)(i / columns * down + GROUP_GUTTER), box, &glyphs.items[i]);
    }
    *png = png_enlarged(job->arena, &plain, scale);
    return true;
}
