#include "image/image.h"

#include "base/table.h"

#include <libdeflate.h>

/* Rows are turned into colours this many pixels at a time. */
enum { RUN = 512 };
/* Blank parts of a row are passed over this many pixels at a time. */
enum { STRETCH = 16 };

static Image without_pixels(uint32_t width, uint32_t height, const Palette *palette)
{
    Image image = {.width = width, .height = height, .palette = palette};
    image.stride = width * image_pixel_size(&image);
    return image;
}

Image image_new(Arena *arena, uint32_t width, uint32_t height, const Palette *palette)
{
    Image image = without_pixels(width, height, palette);
    image.pixels = arena_alloc(arena, image.stride * height);
    return image;
}

Image image_new_raw(Arena *arena, uint32_t width, uint32_t height, const Palette *palette)
{
    Image image = without_pixels(width, height, palette);
    image.pixels = arena_alloc_raw(arena, image.stride * height);
    return image;
}

Image image_as_true_colour(Arena *arena, const Image *image)
{
    const Image copy = image_new_raw(arena, image->width, image->height, NULL);
    image_blit(&copy, 0, 0, image);
    image_clear_hidden(&copy);
    return copy;
}

Image image_copy(Arena *arena, const Image *image)
{
    if (image_is_empty(image)) {
        return (Image){0};
    }
    const Image copy = image_new_raw(arena, image->width, image->height, image->palette);
    image_blit(&copy, 0, 0, image);
    return copy;
}

Image image_crop(const Image *image, Rect *rect)
{
    const int64_t left = MAX(rect->x, 0);
    const int64_t top = MAX(rect->y, 0);
    const int64_t right = MIN((int64_t)rect->x + rect->width, (int64_t)image->width);
    const int64_t bottom = MIN((int64_t)rect->y + rect->height, (int64_t)image->height);
    if (left >= right || top >= bottom) {
        rect->width = rect->height = 0;
        return (Image){0};
    }
    *rect = (Rect){.x = (int32_t)left,
                   .y = (int32_t)top,
                   .width = (uint32_t)(right - left),
                   .height = (uint32_t)(bottom - top)};
    Image part = *image;
    part.width = rect->width;
    part.height = rect->height;
    part.pixels = image_row(image, (uint32_t)top) + (size_t)left * image_pixel_size(image);
    return part;
}

static void expand(const Palette *palette, const uint8_t *indexes, size_t count, uint8_t *colours)
{
    for (size_t i = 0; i < count; i++) {
        memcpy(colours + i * sizeof(Colour), &palette->colours[indexes[i]], sizeof(Colour));
    }
}

void image_blit(const Image *target, uint32_t x, uint32_t y, const Image *source)
{
    for (uint32_t row = 0; row < source->height; row++) {
        uint8_t *to = image_row(target, y + row) + x * image_pixel_size(target);
        if (source->palette && !target->palette) {
            expand(source->palette, image_row(source, row), source->width, to);
        } else {
            memcpy(to, image_row(source, row), source->width * image_pixel_size(source));
        }
    }
}

void image_remap(const Image *image, const uint8_t indexes[PALETTE_SIZE])
{
    for (uint32_t y = 0; y < image->height; y++) {
        uint8_t *row = image_row(image, y);
        for (uint32_t x = 0; x < image->width; x++) {
            row[x] = indexes[row[x]];
        }
    }
}

static inline bool has_ink_at(const Image *image, uint32_t x, uint32_t y)
{
    return channels_of(image_pixel(image, x, y)).alpha != 0;
}

/* Whether a quick look proves a stretch of a row blank. The loops are made to be vectorised. */
static inline bool is_plainly_blank(const Image *image, uint32_t x, uint32_t y)
{
    const uint8_t *pixels = image_row(image, y) + x * image_pixel_size(image);
    if (image->palette) {
        static const uint8_t zeros[STRETCH];
        return memcmp(pixels, zeros, STRETCH) == 0 &&
               !channels_of(image->palette->colours[0]).alpha;
    }
    Colour all = 0;
    for (size_t i = 0; i < STRETCH; i++) {
        all |= colour_at(pixels, i);
    }
    return !channels_of(all).alpha;
}

/* The first column of [start, end) with ink, or `end`. */
static inline uint32_t first_ink(const Image *image, uint32_t start, uint32_t end, uint32_t y)
{
    while (end - start >= STRETCH && is_plainly_blank(image, start, y)) {
        start += STRETCH;
    }
    while (start < end && !has_ink_at(image, start, y)) {
        start++;
    }
    return start;
}

/* One past the last column of [start, end) with ink, or `start`. */
static inline uint32_t past_last_ink(const Image *image, uint32_t start, uint32_t end, uint32_t y)
{
    while (end - start >= STRETCH && is_plainly_blank(image, end - STRETCH, y)) {
        end -= STRETCH;
    }
    while (end > start && !has_ink_at(image, end - 1, y)) {
        end--;
    }
    return end;
}

static inline bool column_has_ink(const Image *image, uint32_t x, uint32_t top, uint32_t bottom)
{
    while (top < bottom && !has_ink_at(image, x, top)) {
        top++;
    }
    return top < bottom;
}

Rect image_ink_box(const Image *image)
{
    const uint32_t width = image->width;
    uint32_t top = 0;
    uint32_t bottom = image->height;
    while (top < bottom && first_ink(image, 0, width, top) == width) {
        top++;
    }
    if (top == bottom) {
        return (Rect){0};
    }
    while (first_ink(image, 0, width, bottom - 1) == width) {
        bottom--;
    }
    /* Most images that come here were cut to their ink before. */
    uint32_t left = column_has_ink(image, 0, top, bottom) ? 0 : width;
    uint32_t right = column_has_ink(image, width - 1, top, bottom) ? width : 0;
    for (uint32_t y = top; y < bottom && (left > 0 || right < width); y++) {
        left = first_ink(image, 0, left, y);
        right = past_last_ink(image, right, width, y);
    }
    return (Rect){
        .x = (int32_t)left, .y = (int32_t)top, .width = right - left, .height = bottom - top};
}

bool image_is_opaque(const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            if (channels_of(image_pixel(image, x, y)).alpha != OPAQUE) {
                return false;
            }
        }
    }
    return true;
}

bool image_is_grey(const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Channels c = channels_of(image_pixel(image, x, y));
            if (c.red != c.green || c.red != c.blue) {
                return false;
            }
        }
    }
    return true;
}

void image_clear_hidden(const Image *image)
{
    if (image->palette) {
        return;
    }
    const Colour alpha_bits = RGBA(0, 0, 0, OPAQUE);
    const size_t width = image->width;
    for (uint32_t y = 0; y < image->height; y++) {
        uint8_t *row = image_row(image, y);
        for (size_t x = 0; x < width; x++) {
            const Colour colour = colour_at(row, x) & alpha_bits ? colour_at(row, x) : 0;
            memcpy(row + x * sizeof colour, &colour, sizeof colour);
        }
    }
}

const Palette *palette_as_drawn(Arena *arena, const Palette *palette)
{
    if (!palette) {
        return NULL;
    }
    Palette *copy = arena_copy(arena, palette, sizeof *palette);
    const Image colours = palette_as_image(copy);
    image_clear_hidden(&colours);
    return copy;
}

/* Walks through an image's colours in pieces of at most RUN pixels. */
typedef struct {
    const Image *image;
    uint32_t x, y;
    uint8_t expanded[RUN * sizeof(Colour)];
} Runs;

static void runs_start(Runs *runs, const Image *image)
{
    runs->image = image;
    runs->x = runs->y = 0;
}

/* Empty at the end. A piece goes on from one row to the next, since most glyphs are narrow. */
static Str runs_next(Runs *runs)
{
    const Image *image = runs->image;
    size_t filled = 0;
    while (filled < RUN && runs->y < image->height && image->width) {
        const uint32_t count = MIN(image->width - runs->x, (uint32_t)(RUN - filled));
        const uint8_t *pixels = image_row(image, runs->y) + runs->x * image_pixel_size(image);
        uint8_t *to = runs->expanded + filled * sizeof(Colour);
        if (image->palette) {
            expand(image->palette, pixels, count, to);
        } else {
            memcpy(to, pixels, count * sizeof(Colour));
        }
        filled += count;
        runs->x += count;
        if (runs->x == image->width) {
            runs->x = 0;
            runs->y++;
        }
    }
    return (Str){(const char *)runs->expanded, filled * sizeof(Colour)};
}

/* No memcmp, which goes byte by byte in WebAssembly: the first loop is made to be vectorised. */
static bool rows_equal(const Image *a, const Image *b, uint32_t y)
{
    Colour differences = 0;
    if (!a->palette && !b->palette) {
        const uint8_t *left = image_row(a, y);
        const uint8_t *right = image_row(b, y);
        for (size_t x = 0; x < a->width; x++) {
            differences |= colour_at(left, x) ^ colour_at(right, x);
        }
    } else {
        for (uint32_t x = 0; x < a->width; x++) {
            differences |= image_pixel(a, x, y) ^ image_pixel(b, x, y);
        }
    }
    return !differences;
}

bool image_equal(const Image *a, const Image *b)
{
    if (a->width != b->width || a->height != b->height) {
        return false;
    }
    if (a->pixels == b->pixels && a->palette == b->palette && a->stride == b->stride) {
        return true;
    }
    for (uint32_t y = 0; y < a->height && a->width; y++) {
        if (!rows_equal(a, b, y)) {
            return false;
        }
    }
    return true;
}

uint64_t image_hash(const Image *image)
{
    uint64_t hash = image->width;
    Runs runs;
    runs_start(&runs, image);
    for (Str run = runs_next(&runs); run.length; run = runs_next(&runs)) {
        hash = (hash ^ hash >> 29) * UINT64_C(0x9E3779B97F4A7C15) + hash_bytes(run, 0);
    }
    return hash;
}

uint32_t image_crc32(const Image *image)
{
    uint32_t crc = 0;
    Runs runs;
    runs_start(&runs, image);
    for (Str run = runs_next(&runs); run.length; run = runs_next(&runs)) {
        crc = libdeflate_crc32(crc, run.data, run.length);
    }
    return crc;
}

Image palette_as_image(Palette *palette)
{
    return (Image){.width = PALETTE_SIZE,
                   .height = 1,
                   .stride = sizeof *palette,
                   .pixels = (uint8_t *)palette->colours};
}

const Palette *palette_for_coverage(Arena *arena, Colour ink)
{
    Palette *palette = NEW(arena, Palette);
    Channels channels = channels_of(ink);
    for (size_t i = 1; i < PALETTE_SIZE; i++) {
        channels.alpha = (uint8_t)i;
        palette->colours[i] = colour_from(channels);
    }
    return palette;
}

Palette *palette_from_rgb(Arena *arena, const void *records, size_t count, size_t stride)
{
    Palette *palette = NEW(arena, Palette);
    for (size_t i = 0; i < MIN(count, (size_t)PALETTE_SIZE); i++) {
        const uint8_t *rgb = (const uint8_t *)records + i * stride;
        palette->colours[i] = RGBA(rgb[0], rgb[1], rgb[2], OPAQUE);
    }
    return palette;
}

const Palette *palette_keyed(Arena *arena, const Palette *palette)
{
    Palette *keyed = palette_from_rgb(arena, palette->colours, PALETTE_SIZE, sizeof(Colour));
    keyed->colours[0] = 0;
    return keyed;
}

bool palettes_equal(const Palette *a, const Palette *b)
{
    return a == b || (a && b && memcmp(a, b, sizeof *a) == 0);
}

void image_mark_indexes(const Image *image, bool used[PALETTE_SIZE])
{
    for (uint32_t y = 0; y < image->height && image->palette; y++) {
        const uint8_t *row = image_row(image, y);
        for (uint32_t x = 0; x < image->width; x++) {
            used[row[x]] = true;
        }
    }
}
