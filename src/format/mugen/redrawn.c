#include "format/mugen/redrawn.h"

#include "base/table.h"

static bool is_clear(Colour colour)
{
    return channels_of(colour).alpha == 0;
}

/* Entries past the end of a PNG's palette read as 0. */
static bool keeps_its_indexes(const Image *image, const Palette *palette)
{
    enum { LAST = PALETTE_SIZE - 1 };
    const Palette *own = image->palette;
    return own && is_clear(own->colours[0]) && (own->colours[LAST] || !palette->colours[LAST]);
}

static bool find_indexes(const Image *indexed, const Image *image, const Table *index_by_colour)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Colour colour = image_pixel(image, x, y);
            const size_t index = is_clear(colour) ? 0 : table_get(index_by_colour, KEY_OF(colour));
            if (index == TABLE_NONE) {
                return false;
            }
            image_row(indexed, y)[x] = (uint8_t)index;
        }
    }
    return true;
}

bool redrawn_to_indexes(Arena *arena, Image *image, const Palette *palette)
{
    /* Some editors drop the transparency, and leave the ground as the black that it was stored as.
     */
    if (image->palette && image->palette->colours[0] == RGBA(0, 0, 0, OPAQUE) &&
        image_is_opaque(image)) {
        Palette *keyed = arena_copy(arena, image->palette, sizeof(Palette));
        keyed->colours[0] = 0;
        image->palette = keyed;
    }
    if (keeps_its_indexes(image, palette)) {
        return true;
    }
    Table index_by_colour = {.arena = arena_new()};
    for (size_t i = 1; i < PALETTE_SIZE; i++) {
        table_add(&index_by_colour, KEY_OF(palette->colours[i]), i);
    }
    Image result = image_new_raw(arena, image->width, image->height, palette);
    const bool is_found = find_indexes(&result, image, &index_by_colour);
    arena_free(index_by_colour.arena);
    if (!is_found) {
        result = image_new(arena, image->width, image->height, NULL);
        image_blit(&result, 0, 0, image);
    }
    *image = result;
    return is_found;
}
