#include "image/colours.h"

void colours_start_on(ColourSet *set, Colour ground)
{
    *set = (ColourSet){.palette = {{ground}}, .count = 1};
}

void colours_start(ColourSet *set)
{
    colours_start_on(set, 0);
}

static uint8_t *slot_for(ColourSet *set, Colour colour)
{
    size_t at = (uint32_t)(colour * UINT32_C(0x9E3779B1)) >> 22;
    while (set->slots[at] && set->palette.colours[set->slots[at]] != colour) {
        at = (at + 1) % COLOUR_SLOTS;
    }
    return &set->slots[at];
}

static bool find_or_add(ColourSet *set, Colour colour, uint8_t *index)
{
    uint8_t *slot = slot_for(set, colour);
    if (colour != set->palette.colours[0] && !*slot) {
        if (set->count == PALETTE_SIZE) {
            return false;
        }
        set->palette.colours[set->count] = colour;
        *slot = (uint8_t)set->count++;
    }
    *index = *slot;
    return true;
}

/* Adds a row's colours and, unless `out` is NULL, writes their indexes there. */
static bool index_row(ColourSet *set, const Image *image, uint32_t y, uint8_t *restrict out)
{
    const uint8_t *row = image_row(image, y);
    const size_t width = image->width;
    if (image->palette) {
        for (size_t x = 0; x < width; x++) {
            const uint8_t from = row[x];
            if (!set->known[from]) {
                if (!find_or_add(set, image->palette->colours[from], &set->remap[from])) {
                    return false;
                }
                set->known[from] = true;
            }
            if (out) {
                out[x] = set->remap[from];
            }
        }
        return true;
    }
    Colour previous = set->palette.colours[0];
    uint8_t index = 0;
    for (size_t x = 0; x < width; x++) {
        const Colour colour = colour_at(row, x);
        if (colour != previous && !find_or_add(set, colour, &index)) {
            return false;
        }
        previous = colour;
        if (out) {
            out[x] = index;
        }
    }
    return true;
}

static void use_source(ColourSet *set, const Palette *source)
{
    if (source && source != set->source) {
        set->source = source;
        memset(set->known, 0, sizeof set->known);
    }
}

bool colours_add(ColourSet *set, const Image *image)
{
    use_source(set, image->palette);
    for (uint32_t y = 0; y < image->height; y++) {
        if (!index_row(set, image, y, NULL)) {
            return false;
        }
    }
    return true;
}

static uint64_t sort_key(const void *colour)
{
    const Channels c = channels_of(*(const Colour *)colour);
    const uint64_t brightness = (uint64_t)c.red + c.green + c.blue;
    return (uint64_t)c.alpha << 40 | brightness << 24 | (uint64_t)c.red << 16 |
           (uint64_t)c.green << 8 | c.blue;
}

static int order_colours(const void *left, const void *right)
{
    return ORDER(sort_key(left), sort_key(right));
}

void colours_sort(ColourSet *set)
{
    sort(set->palette.colours + 1, set->count - 1, sizeof(Colour), order_colours);
    memset(set->slots, 0, sizeof set->slots);
    for (uint32_t i = 1; i < set->count; i++) {
        *slot_for(set, set->palette.colours[i]) = (uint8_t)i;
    }
    set->source = NULL;
}

void colours_blit(ColourSet *set, const Image *target, uint32_t x, uint32_t y, const Image *image)
{
    use_source(set, image->palette);
    for (uint32_t row = 0; row < image->height; row++) {
        index_row(set, image, row, image_row(target, y + row) + x);
    }
}
