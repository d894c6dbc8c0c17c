#include "truetype/effects.h"

#include "raster/grow.h"

/* With an outline's colour and a shadow's, the shades still fit in one palette. */
enum { MOST_SHADES = 250, HARD_BORDER_UP_TO = 2 };

Colour styling_first_ink(const TrueTypeOptions *options)
{
    return options->inks.count ? options->inks.items[0] : RGBA(255, 255, 255, OPAQUE);
}

bool styling_is_idle(const TrueTypeOptions *options)
{
    return options->inks.count <= 1 && effects_are_idle(&options->effects);
}

static bool is_hard(const Mask *ink)
{
    for (size_t i = 0; i < (size_t)ink->width * (size_t)ink->height; i++) {
        if (ink->cover[i] % COVERED) {
            return false;
        }
    }
    return true;
}

/* The ink with its border. */
static Mask body_of(Arena *scratch, FT_Outline *outline, const Mask *ink, const Effects *effects)
{
    const uint32_t thickness = effects->outline;
    /* A pixel font keeps a border of whole pixels, as long as that is thin enough to look round. */
    const bool is_smooth = thickness && outline && (thickness > HARD_BORDER_UP_TO || !is_hard(ink));
    Polyline shape;
    if (is_smooth && effects->outline_shape == GROW_ROUND &&
        shape_flatten(scratch, outline, 1.0 / 64, &shape)) {
        const Mask body = mask_new(scratch, rect_grown(mask_box(ink), (int32_t)thickness));
        const FieldRamp ramp = {.range = 1, .middle = thickness + 0.5};
        /* Outside the ink every line is an edge, and inside it the border is opaque anyway. */
        if (shape_field(scratch, &shape, &shape, ramp, &body, &(uint64_t){0})) {
            return body;
        }
    }
    return mask_grown_as(scratch, ink, thickness, effects->outline_shape);
}

static uint8_t mixed(uint8_t from, uint8_t to, uint32_t part, uint32_t whole)
{
    return (uint8_t)((from * (whole - part) + to * part + whole / 2) / whole);
}

/* Accents have the first ink and descenders the last, so that a row has one colour in all glyphs.
 */
static Colour ink_of_row(const Styling *styling, int32_t y)
{
    const TrueTypeOptions *options = styling->options;
    const uint32_t last_row = MAX(styling->gradient_rows, 2) - 1;
    const uint32_t row = (uint32_t)clamp((int64_t)y + 1 + last_row, 0, last_row);
    const uint32_t last_shade = MIN(last_row, (uint32_t)MOST_SHADES);
    const uint32_t place = row * last_shade / last_row * (uint32_t)(options->inks.count - 1);
    const size_t stop = MIN(place / last_shade, options->inks.count - 2);
    const uint32_t part = place - (uint32_t)stop * last_shade;
    const Channels from = channels_of(options->inks.items[stop]);
    const Channels to = channels_of(options->inks.items[stop + 1]);
    return RGBA(mixed(from.red, to.red, part, last_shade),
                mixed(from.green, to.green, part, last_shade),
                mixed(from.blue, to.blue, part, last_shade), OPAQUE);
}

static void paint_gradient(const Styling *styling, const Glyph *glyph)
{
    const Image image = glyph->image;
    for (uint32_t y = 0; y < image.height; y++) {
        Channels ink = channels_of(ink_of_row(styling, glyph->y + (int32_t)y));
        for (uint32_t x = 0; x < image.width; x++) {
            ink.alpha = channels_of(colour_at(image_row(&image, y), x)).alpha;
            image_set_pixel(&image, x, y, ink.alpha ? colour_from(ink) : 0);
        }
    }
}

void styling_apply(Arena *arena, Arena *scratch, const Styling *styling, FT_Outline *outline,
                   Glyph *glyph)
{
    const Effects *effects = &styling->options->effects;
    const bool has_gradient = glyph->image.palette && styling->options->inks.count > 1;
    const Mask ink = glyph_mask(scratch, glyph);
    const Mask body = body_of(scratch, outline, &ink, effects);
    glyph_reframe(arena, glyph, effects_box(effects, mask_box(&ink)), NULL);
    if (has_gradient) {
        paint_gradient(styling, glyph);
    }
    effects_paint(scratch, effects, &body, glyph);
}
