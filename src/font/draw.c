#include "font/draw.h"

#include "base/table.h"
#include "base/unicode.h"

typedef struct {
    Arena *arena;
    const Font *font;
    const Bank *ink;
    const Glyph *space;
    TextLayout layout;
    Table missing;
    int64_t pen, measured;
    uint32_t previous;
} Setter;

/* An engine with a fallback does this only if the game has no TrueType font. */
static int64_t missing_advance(const Font *font, size_t utf8_bytes)
{
    const MissingAdvance missing = font->engine->missing;
    const int64_t spacings =
        missing.spacings + missing.spacings_per_further_byte * (int64_t)(utf8_bytes - 1);
    return (int64_t)missing.spaces * font->space_advance +
           (int64_t)missing.cells * font->cell_width + spacings * font->letter_spacing;
}

static void move_pen(Setter *setter, int64_t advance)
{
    setter->pen = saturate(setter->pen + advance);
    if (setter->font->engine->width_ignores_backing) {
        setter->measured += MAX(advance, 0);
    } else {
        setter->measured = setter->pen;
    }
    setter->layout.width =
        MAX(setter->layout.width, setter->measured - setter->font->letter_spacing);
}

static void set_character(Setter *setter, uint32_t codepoint, size_t utf8_bytes)
{
    const Font *font = setter->font;
    if (codepoint == '\t' && font->engine->tab_doubles_pen) {
        move_pen(setter, setter->pen + setter->pen % MAX(font->cell_width, 1));
        return;
    }
    const Glyph *glyph = codepoint == ' ' ? setter->space : bank_find(setter->ink, codepoint);
    if (!glyph && table_set(&setter->missing, KEY_OF(codepoint), 0) == TABLE_NONE) {
        VEC_PUSH(setter->arena, &setter->layout.missing, codepoint);
    }
    if (!glyph && font->default_glyph.count) {
        glyph = font->default_glyph.glyphs;
    }
    setter->pen += font_kerning(font, setter->previous, codepoint);
    setter->previous = codepoint;
    if (glyph) {
        const size_t line = setter->layout.lines - 1;
        VEC_PUSH(setter->arena, &setter->layout.stamps,
                 (Stamp){.glyph = glyph,
                         .pen = setter->pen,
                         .top = (int64_t)line * font->line_advance,
                         .line = line});
    }
    move_pen(setter, glyph ? glyph->advance : missing_advance(font, utf8_bytes));
}

static void end_line(Setter *setter)
{
    const int64_t width = setter->measured ? setter->measured - setter->font->letter_spacing : 0;
    VEC_PUSH(setter->arena, &setter->layout.line_widths, width);
    setter->pen = 0;
    setter->measured = 0;
    setter->previous = UINT32_MAX;
}

TextLayout text_lay_out(Arena *arena, const Font *font, const Bank *ink, Str text)
{
    const Glyph blank = {.codepoint = ' ', .advance = font->space_advance};
    const Glyph *space = bank_find(ink, ' ');
    Setter setter = {.arena = arena,
                     .font = font,
                     .ink = ink,
                     .space = space ? space : arena_copy(arena, &blank, sizeof blank),
                     .layout = {.lines = 1, .line_step = font->line_advance},
                     .missing = {.arena = arena},
                     .previous = UINT32_MAX};
    while (text.length) {
        const size_t before = text.length;
        const uint32_t codepoint = utf8_take_any(&text);
        if (codepoint == '\n') {
            end_line(&setter);
            setter.layout.lines++;
        } else {
            set_character(&setter, codepoint, before - text.length);
        }
    }
    end_line(&setter);
    setter.layout.height = (int64_t)setter.layout.lines * font->line_advance;
    return setter.layout;
}

static int64_t shift_for(int64_t width, Alignment alignment)
{
    if (alignment == ALIGN_LEFT) {
        return 0;
    }
    return alignment == ALIGN_CENTER ? -(width / 2) : -width;
}

void text_align(TextLayout *layout, const Font *font, Alignment alignment)
{
    for (size_t i = 0; i < layout->stamps.count; i++) {
        Stamp *stamp = &layout->stamps.items[i];
        stamp->pen += shift_for(layout->line_widths.items[stamp->line], alignment);
    }
    layout->left = shift_for(layout->width, alignment);
    layout->is_placed = true;
    if (font->engine->places_by_anchor) {
        layout->point_y = font->anchor.height - 1;
    }
}

void draw_over(const Image *target, uint32_t x, uint32_t y, const Image *source)
{
    for (uint32_t row = 0; row < source->height; row++) {
        for (uint32_t column = 0; column < source->width; column++) {
            const Colour above = image_pixel(source, column, row);
            if (above) {
                image_set_pixel(target, x + column, y + row,
                                colour_over(above, image_pixel(target, x + column, y + row)));
            }
        }
    }
}

void draw_wash(const Image *target, Rect rect, Colour colour)
{
    const Image part = image_crop(target, &rect);
    const bool covers = channels_of(colour).alpha == OPAQUE;
    for (uint32_t y = 0; y < part.height && colour; y++) {
        for (uint32_t x = 0; x < part.width; x++) {
            image_set_pixel(&part, x, y,
                            covers ? colour : colour_over(colour, image_pixel(&part, x, y)));
        }
    }
}

Bounds text_bounds(const TextLayout *layout, const DrawOptions *options)
{
    Bounds bounds = {.left = layout->left,
                     .top = MIN(layout->height, 0),
                     .right = layout->left + MAX(layout->width, 1),
                     .bottom = MAX(layout->height, 1)};
    if (layout->is_placed && options->guides) {
        bounds.top = MIN(bounds.top, layout->point_y);
        bounds.right = MAX(bounds.right, 1);
        bounds.bottom = MAX(bounds.bottom, layout->point_y + 1);
    }
    for (size_t i = 0; i < layout->stamps.count; i++) {
        const Stamp *stamp = &layout->stamps.items[i];
        const Glyph *glyph = stamp->glyph;
        if (!image_is_empty(&glyph->image)) {
            bounds.left = MIN(bounds.left, stamp->pen + glyph->x);
            bounds.top = MIN(bounds.top, stamp->top + glyph->y);
            bounds.right = MAX(bounds.right, stamp->pen + glyph->x + glyph->image.width);
            bounds.bottom = MAX(bounds.bottom, stamp->top + glyph->y + glyph->image.height);
        }
    }
    return bounds;
}

/* One image pixel wide at any scale, so that they hide little of the glyphs. */
static void draw_guides(const Image *image, const TextLayout *layout, Bounds bounds, int64_t scale)
{
    const Colour advance_colour = RGBA(255, 0, 160, 170);
    const uint32_t height = (uint32_t)clamp(layout->line_step * scale, 1, image->height);
    for (size_t i = 0; i < layout->stamps.count; i++) {
        const Stamp *stamp = &layout->stamps.items[i];
        const int32_t top = saturate((stamp->top - bounds.top) * scale);
        const int64_t pen = (stamp->pen - bounds.left) * scale;
        const int64_t end = pen + stamp->glyph->advance * scale;
        draw_wash(image, (Rect){saturate(pen), top, 1, height}, advance_colour);
        const bool is_last = i + 1 == layout->stamps.count || stamp[1].top != stamp->top;
        if (is_last || stamp[1].pen != stamp->pen + stamp->glyph->advance) {
            draw_wash(image, (Rect){saturate(MIN(end, image->width - 1)), top, 1, height},
                      advance_colour);
        }
        if (is_last) {
            draw_wash(image, (Rect){0, top, image->width, 1}, RGBA(0, 170, 255, 200));
        }
    }
}

static void draw_point(const Image *image, const TextLayout *layout, Bounds bounds, int64_t scale)
{
    const Colour colour = RGBA(255, 200, 0, 220);
    const int32_t y = saturate((layout->point_y - bounds.top + 1) * scale - 1);
    draw_wash(image, (Rect){saturate(-bounds.left * scale), 0, 1, image->height}, colour);
    draw_wash(image, (Rect){0, y, image->width, 1}, colour);
}

bool text_draw(Job *job, Span at, const TextLayout *layout, const DrawOptions *options,
               Image *image)
{
    const Bounds bounds = text_bounds(layout, options);
    const uint64_t width = (uint64_t)(bounds.right - bounds.left);
    const uint64_t height = (uint64_t)(bounds.bottom - bounds.top);
    const uint64_t scale = options->scale;
    /* The picture, its enlargement, and the canvas and bytes of a PNG. */
    const uint64_t copies = 1 + (scale > 1 ? 3 : 2) * scale * scale;
    if (!image_within_limits(job, at, width * scale, height * scale) ||
        !job_reserve(job, at, width * height * copies * sizeof(Colour))) {
        return false;
    }
    const Image plain = image_new(job->arena, (uint32_t)width, (uint32_t)height, NULL);
    draw_wash(&plain, (Rect){0, 0, plain.width, plain.height}, options->background);
    for (size_t i = 0; i < layout->stamps.count; i++) {
        const Stamp *stamp = &layout->stamps.items[i];
        draw_over(&plain, (uint32_t)(stamp->pen + stamp->glyph->x - bounds.left),
                  (uint32_t)(stamp->top + stamp->glyph->y - bounds.top), &stamp->glyph->image);
    }
    *image = image_enlarge(job->arena, &plain, options->scale);
    if (options->guides) {
        draw_guides(image, layout, bounds, options->scale);
    }
    if (options->guides && layout->is_placed) {
        draw_point(image, layout, bounds, options->scale);
    }
    return true;
}
