#include "font/distances.h"

#include <stdlib.h>

static const char *const kind_names[] = {
    [DISTANCES_NONE] = "none", [DISTANCES_SDF] = "sdf",     [DISTANCES_PSDF] = "psdf",
    [DISTANCES_MSDF] = "msdf", [DISTANCES_MTSDF] = "mtsdf", [DISTANCES_UNMARKED] = "unmarked"};

const char *distance_kind_name(DistanceKind kind)
{
    return kind_names[kind];
}

DistanceKind distance_kind_named(Str name)
{
    for (DistanceKind kind = 0; kind < DISTANCES_UNMARKED; kind++) {
        if (str_is_nocase(str_trim(name, " "), kind_names[kind])) {
            return kind;
        }
    }
    return DISTANCES_SDF;
}

const char *distance_range_text(Arena *arena, double range)
{
    return str_format(arena, "%.9g", range);
}

static int32_t median_at(const Image *image, uint32_t x, uint32_t y)
{
    const Channels pixel = channels_of(image_pixel(image, x, y));
    return MEDIAN(pixel.red, pixel.green, pixel.blue);
}

/* The share of the outermost pixels that are light, in hundredths. */
static uint64_t light_rim(const Image *image)
{
    uint64_t light = 0;
    for (uint32_t x = 0; x < image->width; x++) {
        light += median_at(image, x, 0) >= FIELD_FIRST_INK;
        light += median_at(image, x, image->height - 1) >= FIELD_FIRST_INK;
    }
    for (uint32_t y = 0; y < image->height; y++) {
        light += median_at(image, 0, y) >= FIELD_FIRST_INK;
        light += median_at(image, image->width - 1, y) >= FIELD_FIRST_INK;
    }
    return 50 * light / ((uint64_t)image->width + image->height);
}

/* Two neighbouring pixels, and how far a place lies from the first to the second. */
typedef struct {
    uint32_t first, second;
    double share;
} FilterTaps;

static FilterTaps pixels_round(uint32_t enlarged, uint32_t scale, uint32_t count)
{
    const double place = MAX((enlarged + 0.5) / scale - 0.5, 0);
    const uint32_t first = (uint32_t)place;
    return (FilterTaps){first, MIN(first + 1, count - 1), place - first};
}

static double filtered_value(const Image *field, FilterTaps x, FilterTaps y, bool is_in_colour)
{
    const Colour corners[] = {
        image_pixel(field, x.first, y.first), image_pixel(field, x.second, y.first),
        image_pixel(field, x.first, y.second), image_pixel(field, x.second, y.second)};
    double red = 0, green = 0, blue = 0, alpha = 0;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const double weight = (i % 2 ? x.share : 1 - x.share) * (i / 2 ? y.share : 1 - y.share);
        const Channels corner = channels_of(corners[i]);
        red += weight * corner.red;
        green += weight * corner.green;
        blue += weight * corner.blue;
        alpha += weight * corner.alpha;
    }
    return is_in_colour ? MEDIAN(red, green, blue) : alpha;
}

Image field_ink(Arena *arena, const Image *field, DistanceKind kind, double range, uint32_t scale)
{
    enum { USUAL_RANGE = 4 };
    if (image_is_empty(field)) {
        return (Image){0};
    }
    const Image ink = image_new_raw(arena, field->width * scale, field->height * scale,
                                    palette_for_coverage(arena, RGBA(255, 255, 255, OPAQUE)));
    /* The reader moves a grey page's values to alpha, whatever its record says. */
    const Colour first = image_pixel(field, 0, 0);
    const bool is_white = field->palette && (first | RGBA(0, 0, 0, OPAQUE)) == UINT32_MAX;
    const bool is_in_colour =
        image_is_opaque(field) || (distances_are_in_colour(kind) && !is_white);
    const bool is_inverted = kind == DISTANCES_UNMARKED && light_rim(field) > 50;
    const double slope = (range > 0 ? range : USUAL_RANGE) * scale * (is_inverted ? -1 : 1);
    for (uint32_t y = 0; y < ink.height; y++) {
        const FilterTaps rows = pixels_round(y, scale, field->height);
        for (uint32_t x = 0; x < ink.width; x++) {
            const FilterTaps columns = pixels_round(x, scale, field->width);
            const double value = filtered_value(field, columns, rows, is_in_colour);
            const double cover = (value - OPAQUE / 2.0) * slope + FIELD_FIRST_INK;
            image_row(&ink, y)[x] = (uint8_t)MIN(MAX(cover, 0), OPAQUE);
        }
    }
    return ink;
}

bool field_signs_add(FieldSigns *signs, const Image *image)
{
    /* A range of 2 gives steps of up to 128. The soft edges of ink are mostly steeper. */
    enum { LEAST_SPREAD = 32, STEEPEST = 136, MOST_STRAY_RIM = 10 };
    if (image_is_empty(image)) {
        return true;
    }
    if (!image_is_opaque(image)) {
        return false;
    }
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 1; x < image->width; x++) {
            const Channels pixel = channels_of(image_pixel(image, x, y));
            if (abs(pixel.red - pixel.green) > LEAST_SPREAD ||
                abs(pixel.green - pixel.blue) > LEAST_SPREAD) {
                signs->has_colours = true;
            }
            const int32_t left = median_at(image, x - 1, y), right = median_at(image, x, y);
            if ((left >= FIELD_FIRST_INK) == (right >= FIELD_FIRST_INK)) {
                continue;
            }
            if (abs(left - right) > STEEPEST) {
                signs->steep++;
            } else {
                signs->gentle++;
            }
        }
    }
    const uint64_t rim = light_rim(image);
    signs->rims++;
    signs->broken_rims += MIN(rim, 100 - rim) > MOST_STRAY_RIM;
    return true;
}

bool field_signs_convince(const FieldSigns *signs)
{
    return signs->has_colours && signs->gentle > 4 * signs->steep &&
           signs->broken_rims * 4 <= signs->rims;
}
