#include "truetype/effects.h"

/* With an outline's colour and a shadow's, the shades still fit in one palette. */
enum { MOST_SHADES = 250, HARD_BORDER_UP_TO = 2 };

/* One byte of alpha for each pixel of a box. */
typedef struct {
    Rect box;
    Image image;
} Plane;

static Plane plane_new(Arena *arena, const Styling *styling, Rect box)
{
    return (Plane){box, image_new(arena, box.width, box.height, styling->coverage)};
}

static uint8_t plane_at(const Plane *plane, int32_t x, int32_t y)
{
    const uint32_t column = (uint32_t)(x - plane->box.x), row = (uint32_t)(y - plane->box.y);
    return column < plane->box.width && row < plane->box.height
               ? image_row(&plane->image, row)[column]
               : 0;
}

static Rect grown(Rect box, uint32_t margin)
{
    return (Rect){.x = box.x - (int32_t)margin,
                  .y = box.y - (int32_t)margin,
                  .width = box.width + 2 * margin,
                  .height = box.height + 2 * margin};
}

static Rect shadow_box(const Effects *effects, Rect caster)
{
    Rect box = grown(caster, effects->shadow_blur);
    box.x += effects->shadow_x;
    box.y += effects->shadow_y;
    return box;
}

Rect effects_box(const Effects *effects, Rect ink)
{
    const Rect body = grown(ink, effects->outline);
    return effects->shadow_ink ? box_union(body, shadow_box(effects, body)) : body;
}

Colour effects_first_ink(const Effects *effects)
{
    return effects->inks.count ? effects->inks.items[0] : RGBA(255, 255, 255, OPAQUE);
}

bool effects_are_idle(const Effects *effects)
{
    return effects->inks.count <= 1 && !effects->outline && !effects->shadow_ink;
}

static Plane alpha_of(Arena *scratch, const Styling *styling, const Glyph *glyph)
{
    const Image *image = &glyph->image;
    const Rect box = {.x = glyph->x, .y = glyph->y, .width = image->width, .height = image->height};
    if (image->palette) {
        return (Plane){box, *image};
    }
    const Plane plane = plane_new(scratch, styling, box);
    for (uint32_t y = 0; y < box.height; y++) {
        for (uint32_t x = 0; x < box.width; x++) {
            image_row(&plane.image, y)[x] = channels_of(image_pixel(image, x, y)).alpha;
        }
    }
    return plane;
}

static bool is_hard(const Image *coverage)
{
    for (uint32_t y = 0; y < coverage->height; y++) {
        for (uint32_t x = 0; x < coverage->width; x++) {
            if (image_row(coverage, y)[x] % OPAQUE) {
                return false;
            }
        }
    }
    return true;
}

static void keep_larger(uint8_t *restrict target, const uint8_t *restrict source, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        target[i] = MAX(target[i], source[i]);
    }
}

/* A disc is a stack of rows, so each source row is widened step by step and laid into the rows at
 * which the disc is that wide. */
static void spread(Arena *scratch, const Image *coverage, uint32_t radius, const Image *out)
{
    uint8_t *widened = arena_alloc_raw(scratch, out->width);
    for (uint32_t y = 0; y < coverage->height; y++) {
        memset(widened, 0, out->width);
        uint32_t reach = 0;
        for (uint32_t away = radius + 1; away-- > 0;) {
            for (; reach * reach + away * away <= radius * (radius + 1); reach++) {
                keep_larger(widened + radius - reach, image_row(coverage, y), coverage->width);
                keep_larger(widened + radius + reach, image_row(coverage, y), coverage->width);
            }
            keep_larger(image_row(out, y + radius - away), widened, out->width);
            keep_larger(image_row(out, y + radius + away), widened, out->width);
        }
    }
}

/* Outside the ink every line is an edge, and inside it the border is opaque anyway. */
static bool measure_border(Arena *scratch, FT_Outline *outline, uint32_t thickness,
                           const Plane *border)
{
    Polyline shape;
    const FieldRequest field = {border->box, 1, thickness + 0.5};
    return shape_flatten(scratch, outline, 1.0 / 64, &shape) &&
           shape_field(scratch, &shape, &shape, &field, &border->image, &(uint64_t){0});
}

/* A pixel font keeps a border of whole pixels, as long as that is thin enough to look round. */
static Plane border_of(Arena *scratch, const Styling *styling, FT_Outline *outline,
                       const Plane *ink)
{
    const uint32_t thickness = styling->effects->outline;
    const Plane border = plane_new(scratch, styling, grown(ink->box, thickness));
    const bool is_smooth = outline && !(thickness <= HARD_BORDER_UP_TO && is_hard(&ink->image));
    if (!is_smooth || !measure_border(scratch, outline, thickness, &border)) {
        spread(scratch, &ink->image, thickness, &border.image);
    }
    return border;
}

/* A bell that ends at the radius. Whole numbers keep it the same on every system. */
static const uint32_t *blur_weights(Arena *scratch, uint32_t radius, uint32_t *sum)
{
    enum { ONE = 1 << 12 };
    uint32_t *weights = NEW_ARRAY(scratch, uint32_t, 2 * radius + 1);
    const int64_t end = (int64_t)(radius + 1) * (radius + 1);
    *sum = 0;
    for (int64_t i = 0; i <= 2 * (int64_t)radius; i++) {
        const int64_t left = end - (i - radius) * (i - radius);
        weights[i] = (uint32_t)(ONE * left * left / (end * end));
        *sum += weights[i];
    }
    return weights;
}

static void add_weighted(uint32_t *restrict sums, const uint8_t *restrict row, uint32_t count,
                         uint32_t weight)
{
    for (uint32_t x = 0; x < count; x++) {
        sums[x] += row[x] * weight;
    }
}

static void store_means(uint8_t *restrict out, uint32_t *restrict sums, uint32_t count,
                        uint32_t total)
{
    const float share = 1 / (float)total;
    for (uint32_t x = 0; x < count; x++) {
        out[x] = (uint8_t)((float)(int32_t)sums[x] * share + 0.5F);
        sums[x] = 0;
    }
}

static Image blurred(Arena *scratch, const Image *sharp, uint32_t radius)
{
    uint32_t total = 0;
    const uint32_t *weights = blur_weights(scratch, radius, &total);
    const uint32_t width = sharp->width + 2 * radius;
    const Image wide = image_new_raw(scratch, width, sharp->height, sharp->palette);
    const Image out = image_new_raw(scratch, width, sharp->height + 2 * radius, sharp->palette);
    uint32_t *sums = NEW_ARRAY(scratch, uint32_t, width);
    for (uint32_t y = 0; y < wide.height; y++) {
        for (uint32_t i = 0; i <= 2 * radius; i++) {
            add_weighted(sums + i, image_row(sharp, y), sharp->width, weights[i]);
        }
        store_means(image_row(&wide, y), sums, width, total);
    }
    for (uint32_t y = 0; y < out.height; y++) {
        for (uint32_t i = 0; i <= MIN(2 * radius, y); i++) {
            if (y - i < wide.height) {
                add_weighted(sums, image_row(&wide, y - i), width, weights[i]);
            }
        }
        store_means(image_row(&out, y), sums, width, total);
    }
    return out;
}

static uint8_t mixed(uint8_t from, uint8_t to, uint32_t part, uint32_t whole)
{
    return (uint8_t)((from * (whole - part) + to * part + whole / 2) / whole);
}

/* Accents have the first ink and descenders the last, so that a row has one colour in all glyphs.
 */
static Colour ink_of_row(const Styling *styling, int32_t y)
{
    const Effects *effects = styling->effects;
    if (effects->inks.count <= 1) {
        return effects_first_ink(effects);
    }
    const uint32_t last_row = MAX(styling->gradient_rows, 2) - 1;
    const uint32_t row = (uint32_t)clamp((int64_t)y + 1 + last_row, 0, last_row);
    const uint32_t last_shade = MIN(last_row, (uint32_t)MOST_SHADES);
    const uint32_t place = row * last_shade / last_row * (uint32_t)(effects->inks.count - 1);
    const size_t stop = MIN(place / last_shade, effects->inks.count - 2);
    const uint32_t part = place - (uint32_t)stop * last_shade;
    const Channels from = channels_of(effects->inks.items[stop]);
    const Channels to = channels_of(effects->inks.items[stop + 1]);
    return RGBA(mixed(from.red, to.red, part, last_shade),
                mixed(from.green, to.green, part, last_shade),
                mixed(from.blue, to.blue, part, last_shade), OPAQUE);
}

static Colour faded(Colour colour, uint8_t coverage)
{
    Channels channels = channels_of(colour);
    channels.alpha = mixed(0, channels.alpha, coverage, OPAQUE);
    return channels.alpha ? colour_from(channels) : 0;
}

typedef struct {
    const Image *own_colours; /* or NULL */
    Plane ink, border, shadow;
} Layers;

static void compose(const Styling *styling, const Layers *layers, Rect box, const Image *out)
{
    const Effects *effects = styling->effects;
    for (uint32_t row = 0; row < box.height; row++) {
        const int32_t y = box.y + (int32_t)row;
        const Colour ink = ink_of_row(styling, y);
        for (uint32_t column = 0; column < box.width; column++) {
            const int32_t x = box.x + (int32_t)column;
            const uint8_t coverage = plane_at(&layers->ink, x, y);
            Colour colour = faded(ink, coverage);
            if (coverage && layers->own_colours) {
                colour = image_pixel(layers->own_colours, (uint32_t)(x - layers->ink.box.x),
                                     (uint32_t)(y - layers->ink.box.y));
            }
            colour =
                colour_over(colour, faded(effects->outline_ink, plane_at(&layers->border, x, y)));
            colour =
                colour_over(colour, faded(effects->shadow_ink, plane_at(&layers->shadow, x, y)));
            image_set_pixel(out, column, row, colour);
        }
    }
}

void effects_apply(Arena *arena, Arena *scratch, const Styling *styling, FT_Outline *outline,
                   Glyph *glyph)
{
    const Effects *effects = styling->effects;
    Layers layers = {.own_colours = glyph->image.palette ? NULL : &glyph->image,
                     .ink = alpha_of(scratch, styling, glyph)};
    if (effects->outline) {
        layers.border = border_of(scratch, styling, outline, &layers.ink);
    }
    if (effects->shadow_ink) {
        const Plane *caster = effects->outline ? &layers.border : &layers.ink;
        layers.shadow = (Plane){shadow_box(effects, caster->box), caster->image};
        if (effects->shadow_blur) {
            layers.shadow.image = blurred(scratch, &caster->image, effects->shadow_blur);
        }
    }
    const Rect box = effects_box(effects, layers.ink.box);
    const Image out = image_new_raw(arena, box.width, box.height, NULL);
    compose(styling, &layers, box, &out);
    glyph->image = out;
    glyph->x = box.x;
    glyph->y = box.y;
}
