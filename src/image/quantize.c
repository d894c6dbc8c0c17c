/* Median cut: the box of colours with the longest side is halved until the palette is full. */
#include "image/quantize.h"

#include "base/table.h"

typedef struct {
    uint8_t rgb[3];
    uint8_t sort_key;
    size_t number; /* in the order of first use */
    uint64_t weight;
} Shade;

typedef struct {
    size_t start, end;
    uint32_t channel, length; /* of its longest side */
} ShadeBox;

typedef struct {
    Table number_by_colour;
    VEC(Shade) shades;
} Histogram;

Colour colour_hardened(Colour colour)
{
    return channels_of(colour).alpha > OPAQUE / 2 ? colour | RGBA(0, 0, 0, OPAQUE) : 0;
}

static void count_colours(Histogram *histogram, const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Colour colour = colour_hardened(image_pixel(image, x, y));
            if (!colour) {
                continue;
            }
            const size_t number =
                table_add(&histogram->number_by_colour, KEY_OF(colour), histogram->shades.count);
            if (number == histogram->shades.count) {
                const Channels c = channels_of(colour);
                VEC_PUSH(histogram->number_by_colour.arena, &histogram->shades,
                         (Shade){.rgb = {c.red, c.green, c.blue}, .number = number});
            }
            histogram->shades.items[number].weight++;
        }
    }
}

static ShadeBox box_round(const Shade *shades, size_t start, size_t end)
{
    ShadeBox box = {.start = start, .end = end};
    for (uint32_t channel = 0; channel < 3; channel++) {
        uint32_t low = UINT8_MAX;
        uint32_t high = 0;
        for (size_t i = start; i < end; i++) {
            low = MIN(low, shades[i].rgb[channel]);
            high = MAX(high, shades[i].rgb[channel]);
        }
        if (high > low + box.length) {
            box.channel = channel;
            box.length = high - low;
        }
    }
    return box;
}

static int order_shades(const void *left, const void *right)
{
    const Shade *a = left;
    const Shade *b = right;
    return a->sort_key != b->sort_key ? ORDER(a->sort_key, b->sort_key)
                                      : ORDER(a->number, b->number);
}

static size_t cut_boxes(Shade *shades, size_t count, ShadeBox *boxes)
{
    if (!count) {
        return 0;
    }
    boxes[0] = box_round(shades, 0, count);
    size_t made = 1;
    for (; made < PALETTE_SIZE - 1; made++) {
        ShadeBox *longest = &boxes[0];
        for (size_t i = 1; i < made; i++) {
            if (boxes[i].length > longest->length) {
                longest = &boxes[i];
            }
        }
        const ShadeBox box = *longest;
        if (!box.length) {
            break;
        }
        for (size_t i = box.start; i < box.end; i++) {
            shades[i].sort_key = shades[i].rgb[box.channel];
        }
        sort(shades + box.start, box.end - box.start, sizeof(Shade), order_shades);
        const size_t middle = (box.start + box.end) / 2;
        *longest = box_round(shades, box.start, middle);
        boxes[made] = box_round(shades, middle, box.end);
    }
    return made;
}

static Colour average(const Shade *shades, ShadeBox box)
{
    uint64_t sums[3] = {0};
    uint64_t weight = 0;
    for (size_t i = box.start; i < box.end; i++) {
        weight += shades[i].weight;
        for (size_t channel = 0; channel < 3; channel++) {
            sums[channel] += shades[i].rgb[channel] * shades[i].weight;
        }
    }
    weight = MAX(weight, 1);
    return RGBA((sums[0] + weight / 2) / weight, (sums[1] + weight / 2) / weight,
                (sums[2] + weight / 2) / weight, OPAQUE);
}

void quantize_opaque(Arena *arena, Image *images, size_t count)
{
    Arena *scratch = arena_new();
    Histogram histogram = {.number_by_colour = {.arena = scratch}};
    for (size_t i = 0; i < count; i++) {
        count_colours(&histogram, &images[i]);
    }
    Shade *shades = histogram.shades.items;
    ShadeBox boxes[PALETTE_SIZE - 1];
    const size_t box_count = cut_boxes(shades, histogram.shades.count, boxes);
    Palette *palette = NEW(arena, Palette);
    uint8_t *index_by_number = NEW_ARRAY(scratch, uint8_t, histogram.shades.count);
    for (size_t b = 0; shades && b < box_count; b++) {
        palette->colours[b + 1] = average(shades, boxes[b]);
        for (size_t i = boxes[b].start; i < boxes[b].end; i++) {
            index_by_number[shades[i].number] = (uint8_t)(b + 1);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const Image indexed = image_new(arena, images[i].width, images[i].height, palette);
        for (uint32_t y = 0; y < indexed.height; y++) {
            for (uint32_t x = 0; x < indexed.width; x++) {
                const Colour colour = colour_hardened(image_pixel(&images[i], x, y));
                if (colour) {
                    image_row(&indexed, y)[x] =
                        index_by_number[table_get(&histogram.number_by_colour, KEY_OF(colour))];
                }
            }
        }
        images[i] = indexed;
    }
    arena_free(scratch);
}
