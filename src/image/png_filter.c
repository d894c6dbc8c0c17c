#include "image/png_filter.h"

typedef enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH } Filter;

/* Where a picture is flat, a stretch of this many bytes is often predicted without any error. */
enum { STRETCH = 32 };

/* A pixel's channels, which the compiler works on together. A comparison gives -1 or 0 in each. */
typedef int16_t Lanes __attribute__((vector_size(16)));
/* The same lanes, for sums that wrap at 256. */
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint32_t Words __attribute__((vector_size(16)));

/* Where the pixel size is no constant, each pixel costs several calls of memcpy. */
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

/* Lanes 0 and 1 get the pixel's even bytes, and lanes 2 and 3 its odd ones. */
static inline Lanes lanes_at(const uint8_t *pixel, size_t size)
{
    uint32_t word = 0;
    memcpy(&word, pixel, size);
    return (Lanes)(Words){word, word >> 8} & 0xFF;
}

static inline void store_lanes(uint8_t *pixel, Lanes lanes, size_t size)
{
    const uint32_t word = ((Words)lanes)[0] | ((Words)lanes)[1] << 8;
    memcpy(pixel, &word, size);
}

static inline Lanes pick(Lanes mask, Lanes if_set, Lanes otherwise)
{
    return (if_set & mask) | (otherwise & ~mask);
}

/* Adds `error` to whichever of the three lies nearest to left + above - corner, in few steps that
 * wait for `left`. Both masks are clear only where the three are equal. */
static inline Lanes add_paeth(Bytes error, Lanes left, Lanes above, Lanes corner)
{
    const Lanes left_is_higher = left > above;
    const Lanes low = pick(left_is_higher, above, left);
    const Lanes high = pick(left_is_higher, left, above);
    const Lanes threshold = 3 * corner - above - left;
    const Bytes to_high = ((Bytes)high - (Bytes)corner) & ~(Bytes)(threshold > low);
    const Bytes to_low = ((Bytes)low - (Bytes)corner) & ~(Bytes)(high > threshold);
    return (Lanes)(error + (Bytes)corner + to_high + to_low);
}

/* `row` and `above` point past a pixel, unless `is_first`. */
ALWAYS_INLINE void predict(Filter filter, uint8_t *row, const uint8_t *above, size_t length,
                           bool is_first, size_t size)
{
    Lanes left = is_first ? (Lanes){0} : lanes_at(row - size, size);
    Lanes corner = is_first ? (Lanes){0} : lanes_at(above - size, size);
    for (size_t at = 0; at < length; at += size) {
        const Lanes upper = lanes_at(above + at, size);
        const Bytes error = (Bytes)lanes_at(row + at, size);
        if (filter == FILTER_PAETH) {
            left = add_paeth(error, left, upper, corner);
        } else if (filter == FILTER_AVERAGE) {
            left = (Lanes)(error + (Bytes)((left + upper) >> 1));
        } else {
            left = (Lanes)(error + (Bytes)left);
        }
        store_lanes(row + at, left, size);
        corner = upper;
    }
}

/* With no error after a pixel that equals the one above it, Paeth repeats the row above; and Sub
 * repeats any pixel. False if the stretch is not that easy. */
ALWAYS_INLINE bool repeat(Filter filter, uint8_t *row, const uint8_t *above, size_t size)
{
    uint64_t words[STRETCH / sizeof(uint64_t)];
    memcpy(words, row, STRETCH);
    if (words[0] | words[1] | words[2] | words[3]) {
        return false;
    }
    if (filter == FILTER_SUB) {
        uint8_t left[sizeof(Colour)];
        memcpy(left, row - size, size);
        for (size_t at = 0; at < STRETCH; at += size) {
            memcpy(row + at, left, size);
        }
        return true;
    }
    if (filter == FILTER_PAETH && memcmp(row - size, above - size, size) == 0) {
        memcpy(row, above, STRETCH);
        return true;
    }
    return false;
}

ALWAYS_INLINE void predict_row(Filter filter, uint8_t *row, const uint8_t *above, size_t length,
                               size_t size)
{
    for (size_t at = 0; at < length; at += STRETCH) {
        const size_t count = MIN(length - at, (size_t)STRETCH);
        if (!at || count < STRETCH || !repeat(filter, row + at, above + at, size)) {
            predict(filter, row + at, above + at, count, at == 0, size);
        }
    }
}

static void add_row(uint8_t *restrict row, const uint8_t *restrict above, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        row[at] = (uint8_t)(row[at] + above[at]);
    }
}

bool png_unfilter(Arena *scratch, const Image *image)
{
    const size_t length = image->stride - 1;
    const uint8_t *above = arena_alloc(scratch, length);
    for (uint32_t y = 0; y < image->height; y++) {
        uint8_t *row = image_row(image, y);
        const Filter filter = row[-1];
        if (filter > FILTER_PAETH) {
            return false;
        }
        if (filter == FILTER_UP) {
            add_row(row, above, length);
        } else if (filter != FILTER_NONE && image->palette) {
            predict_row(filter, row, above, length, 1);
        } else if (filter != FILTER_NONE) {
            predict_row(filter, row, above, length, sizeof(Colour));
        }
        above = row;
    }
    return true;
}
