#include "screen/picture.h"

#include "raster/composite.h"

#include <math.h>

/* Mid-dark, so that both white letters and black ones show. */
#define GROUND RGBA(56, 62, 78, 255)
#define OFF_SCREEN RGBA(110, 24, 32, 255)
#define FRAME RGBA(28, 32, 44, 255)
#define WINDOW RGBA(0, 190, 255, 200)
#define FAULT RGBA(255, 48, 48, 255)
#define SLIGHT_FAULT RGBA(255, 190, 0, 255)

enum { LONGEST_SIDE = 4096, MARGIN = 8, MOST_COATS = 32 };

typedef struct {
    Image image;
    double x, y;         /* where the screen's top left corner lies in it */
    uint64_t paint_left; /* in pixels, so that huge glyphs on top of each other end */
} Easel;

static Easel easel_on(Image image)
{
    return (Easel){.image = image, .paint_left = image_area(&image) * MOST_COATS};
}

static Rect whole(const Image *image)
{
    return (Rect){.width = image->width, .height = image->height};
}

/* The first pixel whose middle lies at or after `position`. */
static int32_t pixel_at(double position)
{
    const double far_off = 4.0 * LONGEST_SIDE;
    return (int32_t)ceil(MAX(-far_off, MIN(position, far_off)) - 0.5);
}

static Rect pixels_of(const Easel *easel, Area area)
{
    return rect_between(pixel_at(area.left + easel->x), pixel_at(area.top + easel->y),
                        pixel_at(area.right + easel->x), pixel_at(area.bottom + easel->y));
}

static void outline(const Easel *easel, Rect rect, uint32_t thickness, Colour colour)
{
    const Rect inner = rect_grown(rect, -(int32_t)thickness);
    const Rect sides[] = {
        {rect.x, rect.y, rect.width, thickness},
        {rect.x, rect_bottom(rect) - (int32_t)thickness, rect.width, thickness},
        {rect.x, inner.y, thickness, inner.height},
        {rect_right(rect) - (int32_t)thickness, inner.y, thickness, inner.height}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        composite_wash(&easel->image, sides[i], colour);
    }
}

static Colour tinted(Colour colour, Colour tint)
{
    const Channels own = channels_of(colour);
    const Channels by = channels_of(tint);
    return RGBA(own.red * by.red / OPAQUE, own.green * by.green / OPAQUE,
                own.blue * by.blue / OPAQUE, own.alpha);
}

/* The pixel of a glyph's side that covers the middle of the picture's pixel `at`. */
static uint32_t source_pixel(int32_t at, double from, double to, uint32_t size, bool is_mirrored)
{
    const double part = (at + 0.5 - from) / (to - from);
    const uint32_t pixel = (uint32_t)MAX(0, MIN(part * size, size - 1));
    return is_mirrored ? size - 1 - pixel : pixel;
}

static void paint_stamp(Easel *easel, const ScreenText *text, size_t stamp)
{
    const Caption *caption = text->caption;
    const Image *glyph = &text->layout.stamps.items[stamp].glyph->image;
    const Area area = screen_text_stamp_area(text, stamp);
    const Rect rect = rect_overlap(pixels_of(easel, area), whole(&easel->image));
    const uint64_t paint = (uint64_t)rect.width * rect.height;
    if (paint > easel->paint_left) {
        return;
    }
    easel->paint_left -= paint;
    const bool is_tinted = caption->tint && text->typeface->font.is_rasterised;
    for (int32_t y = rect.y; y < rect_bottom(rect); y++) {
        const uint32_t row = source_pixel(y, area.top + easel->y, area.bottom + easel->y,
                                          glyph->height, caption->place.scale_y < 0);
        for (int32_t x = rect.x; x < rect_right(rect); x++) {
            const uint32_t column = source_pixel(x, area.left + easel->x, area.right + easel->x,
                                                 glyph->width, caption->place.scale_x < 0);
            const Colour ink = image_pixel(glyph, column, row);
            const Colour below = image_pixel(&easel->image, (uint32_t)x, (uint32_t)y);
            image_set_pixel(&easel->image, (uint32_t)x, (uint32_t)y,
                            colour_over(is_tinted ? tinted(ink, caption->tint) : ink, below));
        }
    }
}

static void paint_text(Easel *easel, const ScreenText *measured)
{
    Arena *scratch = arena_new();
    const ScreenText text =
        screen_text_lay_out(scratch, measured->caption, measured->phrase, measured->typeface);
    for (size_t i = 0; i < text.layout.stamps.count; i++) {
        paint_stamp(easel, &text, i);
    }
    arena_free(scratch);
}

/* A box round the text, and a bar where it is cut. */
static void mark_overflow(const Easel *easel, const ScreenText *text)
{
    const uint32_t thickness = 1 + easel->image.height / 600;
    const Colour colour = screen_text_severity(text) == SEVERITY_NOTE ? SLIGHT_FAULT : FAULT;
    const Rect ink = rect_grown(pixels_of(easel, text->ink), 2 * (int32_t)thickness);
    outline(easel, ink, thickness, colour);
    Rect bar = rect_overlap(ink, pixels_of(easel, text->limit));
    const uint32_t depth = 2 * thickness;
    bar.x = text->side == SIDE_RIGHT ? rect_right(bar) - (int32_t)depth : bar.x;
    bar.y = text->side == SIDE_BOTTOM ? rect_bottom(bar) - (int32_t)depth : bar.y;
    if (text->side == SIDE_LEFT || text->side == SIDE_RIGHT) {
        bar.width = depth;
    } else {
        bar.height = depth;
    }
    composite_wash(&easel->image, bar, colour);
}

Image picture_of_screen(Arena *arena, const SceneTexts *texts)
{
    const Caption *first = texts->items[0]->caption;
    Easel easel = easel_on(image_new(arena, MIN(first->screen_width, (uint32_t)LONGEST_SIDE),
                                     MIN(first->screen_height, (uint32_t)LONGEST_SIDE), NULL));
    composite_wash(&easel.image, whole(&easel.image), GROUND);
    for (size_t i = 0; i < texts->count; i++) {
        const ScreenText *text = texts->items[i];
        composite_wash(&easel.image, pixels_of(&easel, text->frame), FRAME);
        if (!area_is_empty(text->caption->place.window)) {
            outline(&easel, pixels_of(&easel, text->caption->place.window), 1, WINDOW);
        }
    }
    for (size_t i = 0; i < texts->count; i++) {
        paint_text(&easel, texts->items[i]);
    }
    for (size_t i = 0; i < texts->count; i++) {
        if (screen_text_is_at_fault(texts->items[i])) {
            mark_overflow(&easel, texts->items[i]);
        }
    }
    return easel.image;
}

static uint32_t side_for(double length)
{
    return (uint32_t)MIN(ceil(length) + 2 * MARGIN, (double)LONGEST_SIDE);
}

Image picture_of_overflows(Arena *arena, const SceneTexts *texts)
{
    double left = texts->items[0]->ink.left;
    double right = left;
    uint32_t height = 0;
    size_t count = 0;
    for (; count < texts->count && height < LONGEST_SIDE; count++) {
        const Area ink = texts->items[count]->ink;
        left = MIN(left, ink.left);
        right = MAX(right, ink.right);
        height += side_for(ink.bottom - ink.top) + 1;
    }
    const Image sheet = image_new(arena, side_for(right - left), height - 1, NULL);
    composite_wash(&sheet, whole(&sheet), FRAME);
    Rect row = {.width = sheet.width};
    for (size_t i = 0; i < count; i++) {
        const ScreenText *text = texts->items[i];
        row.height = side_for(text->ink.bottom - text->ink.top);
        Easel easel = easel_on(image_crop(&sheet, &row));
        easel.x = MARGIN - floor(left);
        easel.y = MARGIN - floor(text->ink.top);
        composite_wash(&easel.image, whole(&easel.image), OFF_SCREEN);
        composite_wash(&easel.image, pixels_of(&easel, text->limit), GROUND);
        paint_text(&easel, text);
        row.y += (int32_t)row.height + 1;
    }
    return sheet;
}
