#include "font/draw.h"

#include "base/table.h"
#include "base/unicode.h"
#include "raster/composite.h"
#include "raster/scale.h"

typedef struct {
    Arena *arena;
    const Font *font;
    const Bank *ink;
    const Glyph *space;
    TextLayout layout;
    Table missing;
    int64_t pen, measured;
    uint32_t previous;
    bool keeps_places;
} Setter;

enum { SPACES_IN_TAB = 4 };

/* An engine with a fallback does this only if the game has no TrueType font. */
static int64_t missing_advance(const Font *font, size_t utf8_bytes)
{
    const MissingAdvance missing = font->engine->missing;
    const int64_t further = (int64_t)utf8_bytes - 1;
    const int64_t spaces = missing.spaces + missing.spaces_per_further_byte * further;
    const int64_t spacings = missing.spacings + missing.spacings_per_further_byte * further;
    return spaces * font->space_advance + (int64_t)missing.cells * font->cell_width +
           spacings * font->letter_spacing;
}

static int64_t tab_advance(const Font *font, int64_t pen)
{
    if (font->engine->tab == TAB_DOUBLES_PEN) {
        return pen + pen % MAX(font->cell_width, 1);
    }
    const int64_t stop = (int64_t)SPACES_IN_TAB * font->space_advance;
    if (font->engine->tab == TAB_STOPS_AT_4_SPACES && stop > 0) {
        return stop - (pen % stop + stop) % stop;
    }
    return stop;
}

int64_t text_advance(const Font *font, const Bank *ink, uint32_t previous, Str character,
                     int64_t pen)
{
    const size_t utf8_bytes = character.length;
    const uint32_t codepoint = utf8_take_any(&character);
    if (codepoint == '\t' && font->engine->tab != TAB_IS_CHARACTER) {
        return tab_advance(font, pen);
    }
    const int64_t kerning = font_kerning(font, previous, codepoint);
    const Glyph *glyph = bank_find(ink, codepoint);
    if (!glyph && codepoint == ' ') {
        return kerning + font->space_advance;
    }
    if (!glyph && font->default_glyph.count) {
        glyph = font->default_glyph.glyphs;
    }
    return kerning + (glyph ? glyph->advance : missing_advance(font, utf8_bytes));
}

static int64_t first_bank_step(const Setter *setter, uint32_t codepoint, size_t utf8_bytes)
{
    const Font *font = setter->font;
    if (codepoint == '\t' && font->engine->tab == TAB_STOPS_AT_4_SPACES &&
        font->space_advance > 0) {
        return tab_advance(font, setter->measured) + font->letter_spacing;
    }
    const Glyph *glyph = codepoint == ' ' ? setter->space : bank_find(&font->banks[0], codepoint);
    return glyph ? glyph->advance : (int64_t)utf8_bytes * font->letter_spacing;
}

/* Returns the advance. */
static int64_t stamp_character(Setter *setter, uint32_t codepoint, size_t utf8_bytes)
{
    const Font *font = setter->font;
    const Glyph *glyph = codepoint == ' ' ? setter->space : bank_find(setter->ink, codepoint);
    if (!glyph && table_set(&setter->missing, KEY_OF(codepoint), 0) == TABLE_NONE) {
        VEC_PUSH(setter->arena, &setter->layout.missing, codepoint);
    }
    if (!glyph && font->default_glyph.count) {
        glyph = font->default_glyph.glyphs;
    }
    const int32_t kerning = font_kerning(font, setter->previous, codepoint);
    setter->pen += kerning;
    setter->measured += kerning;
    setter->previous = codepoint;
    if (!glyph) {
        return missing_advance(font, utf8_bytes);
    }
    const size_t line = setter->layout.lines - 1;
    VEC_PUSH(setter->arena, &setter->layout.stamps,
             (Stamp){.glyph = glyph,
                     .pen = setter->pen,
                     .top = (int64_t)line * font->line_advance,
                     .line = line});
    return glyph->advance;
}

static void set_character(Setter *setter, uint32_t codepoint, size_t utf8_bytes)
{
    const Font *font = setter->font;
    const int64_t advance = codepoint == '\t' && font->engine->tab != TAB_IS_CHARACTER
                                ? tab_advance(font, setter->pen)
                                : stamp_character(setter, codepoint, utf8_bytes);
    if (setter->keeps_places) {
        VEC_PUSH(setter->arena, &setter->layout.places,
                 (CharacterPlace){.codepoint = codepoint,
                                  .pen = setter->pen,
                                  .advance = advance,
                                  .line = setter->layout.lines - 1});
    }
    setter->pen = saturate(setter->pen + advance);
    setter->layout.width = MAX(setter->layout.width, setter->pen - font->letter_spacing);
    switch (font->engine->measure) {
    case MEASURE_PEN:
        setter->measured = setter->pen;
        break;
    case MEASURE_FORWARD_STEPS:
        setter->measured += MAX(advance, 0);
        break;
    case MEASURE_FIRST_BANK:
        setter->measured += first_bank_step(setter, codepoint, utf8_bytes);
        break;
    }
}

static int64_t line_width(const Font *font, int64_t measured)
{
    const int64_t width = measured - font->letter_spacing;
    if (font->engine->measure != MEASURE_FIRST_BANK) {
        return measured ? width : 0;
    }
    return measured > 0 || font->engine->measures_backward_lines ? MAX(width, 0) : 0;
}

static void end_line(Setter *setter)
{
    const int64_t width = line_width(setter->font, setter->measured);
    VEC_PUSH(setter->arena, &setter->layout.line_widths, width);
    setter->layout.width = MAX(setter->layout.width, width);
    setter->pen = 0;
    setter->measured = 0;
    setter->previous = UINT32_MAX;
}

static TextLayout lay_out(Arena *arena, const Font *font, const Bank *ink, Str text,
                          bool keeps_places)
{
    const Glyph blank = {.codepoint = ' ', .advance = font->space_advance};
    const Glyph *space = bank_find(ink, ' ');
    Setter setter = {.arena = arena,
                     .font = font,
                     .ink = ink,
                     .space = space ? space : arena_copy(arena, &blank, sizeof blank),
                     .layout = {.lines = 1, .line_step = font->line_advance},
                     .missing = {.arena = arena},
                     .previous = UINT32_MAX,
                     .keeps_places = keeps_places};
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

TextLayout text_lay_out(Arena *arena, const Font *font, const Bank *ink, Str text)
{
    return lay_out(arena, font, ink, text, false);
}

TextLayout text_lay_out_with_places(Arena *arena, const Font *font, const Bank *ink, Str text)
{
    return lay_out(arena, font, ink, text, true);
}

static int64_t shift_for(const Engine *engine, int64_t width, Alignment alignment, bool is_colour)
{
    if (alignment == ALIGN_LEFT) {
        return 0;
    }
    if (alignment == ALIGN_RIGHT) {
        return engine->right_shift - width;
    }
    const bool rounds_up =
        engine->centres_leftwards || (is_colour && engine->centres_colour_leftwards);
    return -((rounds_up ? width + 1 : width) / 2);
}

void text_align(TextLayout *layout, const Font *font, Alignment alignment)
{
    for (size_t i = 0; i < layout->stamps.count; i++) {
        Stamp *stamp = &layout->stamps.items[i];
        const Image *image = &stamp->glyph->image;
        const bool is_colour = font->has_sprite_numbers && image->width && !image->palette;
        stamp->pen +=
            shift_for(font->engine, layout->line_widths.items[stamp->line], alignment, is_colour);
    }
    for (size_t i = 0; i < layout->places.count; i++) {
        CharacterPlace *place = &layout->places.items[i];
        place->pen +=
            shift_for(font->engine, layout->line_widths.items[place->line], alignment, false);
    }
    int64_t widest = 0;
    for (size_t i = 0; i < layout->line_widths.count; i++) {
        widest = MAX(widest, layout->line_widths.items[i]);
    }
    layout->left = shift_for(font->engine, widest, alignment, false);
    layout->is_placed = true;
    if (font->engine->places_by_anchor) {
        layout->point_y = font->anchor.height - 1;
    }
}

/* A text may reach further than a Rect can say. It is then too large to draw in any case. */
static Rect saturated_rect(int64_t x, int64_t y, int64_t width, int64_t height)
{
    const int64_t most = INT32_MAX / 4;
    return (Rect){.x = (int32_t)clamp(x, -most, most),
                  .y = (int32_t)clamp(y, -most, most),
                  .width = (uint32_t)MIN(width, most),
                  .height = (uint32_t)MIN(height, most)};
}

Rect text_bounds(const TextLayout *layout, const DrawOptions *options)
{
    const int64_t top = MIN(layout->height, 0);
    Rect bounds =
        saturated_rect(layout->left, top, MAX(layout->width, 1), MAX(layout->height, 1) - top);
    if (layout->is_placed && options->guides) {
        bounds = rect_union(bounds, saturated_rect(bounds.x, layout->point_y, 1 - bounds.x, 1));
    }
    for (size_t i = 0; i < layout->stamps.count; i++) {
        const Stamp *stamp = &layout->stamps.items[i];
        const Glyph *glyph = stamp->glyph;
        bounds = rect_joined(bounds, saturated_rect(stamp->pen + glyph->x, stamp->top + glyph->y,
                                                    glyph->image.width, glyph->image.height));
    }
    return bounds;
}

/* One image pixel wide at any scale, so that they hide little of the glyphs. */
static void draw_guides(const Image *image, const TextLayout *layout, Rect bounds, int64_t scale)
{
    const Colour advance_colour = RGBA(255, 0, 160, 170);
    const uint32_t height = (uint32_t)clamp(layout->line_step * scale, 1, image->height);
    for (size_t i = 0; i < layout->stamps.count; i++) {
        const Stamp *stamp = &layout->stamps.items[i];
        const int32_t top = saturate((stamp->top - bounds.y) * scale);
        const int64_t pen = (stamp->pen - bounds.x) * scale;
        const int64_t end = pen + stamp->glyph->advance * scale;
        composite_wash(image, (Rect){saturate(pen), top, 1, height}, advance_colour);
        const bool is_last = i + 1 == layout->stamps.count || stamp[1].top != stamp->top;
        if (is_last || stamp[1].pen != stamp->pen + stamp->glyph->advance) {
            composite_wash(image, (Rect){saturate(MIN(end, image->width - 1)), top, 1, height},
                           advance_colour);
        }
        if (is_last) {
            composite_wash(image, (Rect){0, top, image->width, 1}, RGBA(0, 170, 255, 200));
        }
    }
}

static void draw_point(const Image *image, const TextLayout *layout, Rect bounds, int64_t scale)
{
    const Colour colour = RGBA(255, 200, 0, 220);
    const int32_t y = saturate((layout->point_y - bounds.y + 1) * scale - 1);
    composite_wash(image, (Rect){saturate(-bounds.x * scale), 0, 1, image->height}, colour);
    composite_wash(image, (Rect){0, y, image->width, 1}, colour);
}

static void draw_field(const Image *image, uint32_t x, uint32_t y, const Image *field,
                       const DrawOptions *options)
{
    Arena *scratch = arena_new();
    const Image ink =
        field_ink(scratch, field, options->field, options->field_range, options->scale);
    composite_over(image, x, y, &ink);
    arena_free(scratch);
}

bool text_draw(Job *job, Span at, const TextLayout *layout, const DrawOptions *options,
               Image *image)
{
    const Rect bounds = text_bounds(layout, options);
    const uint64_t width = bounds.width;
    const uint64_t height = bounds.height;
    const uint64_t scale = options->scale;
    /* The picture, its enlargement, and the canvas and bytes of a PNG. */
    const uint64_t copies = 1 + (scale > 1 ? 3 : 2) * scale * scale;
    if (!image_within_limits(job, at, width * scale, height * scale) ||
        !job_reserve(job, at, width * height * copies * sizeof(Colour))) {
        return false;
    }
    const uint32_t density = options->field ? options->scale : 1;
    const Image plain =
        image_new(job->arena, bounds.width * density, bounds.height * density, NULL);
    composite_wash(&plain, (Rect){0, 0, plain.width, plain.height}, options->background);
    for (size_t i = 0; i < layout->stamps.count; i++) {
        const Stamp *stamp = &layout->stamps.items[i];
        const uint32_t x = (uint32_t)(stamp->pen + stamp->glyph->x - bounds.x) * density;
        const uint32_t y = (uint32_t)(stamp->top + stamp->glyph->y - bounds.y) * density;
        if (options->field) {
            draw_field(&plain, x, y, &stamp->glyph->image, options);
        } else {
            composite_over(&plain, x, y, &stamp->glyph->image);
        }
    }
    *image = image_enlarge(job->arena, &plain, options->scale / density);
    if (options->guides) {
        draw_guides(image, layout, bounds, options->scale);
    }
    if (options->guides && layout->is_placed) {
        draw_point(image, layout, bounds, options->scale);
    }
    return true;
}
