#include "fill/learn/dither.h"

#include "fill/pixels.h"

/* Counts of squares of 2 by 2 pixels within the bodies. */
typedef struct {
    int64_t all, chequered;
} Squares;

static bool has_square(const Mask *body, int32_t x, int32_t y)
{
    return mask_is_set(body, x, y) && mask_is_set(body, x + 1, y) && mask_is_set(body, x, y + 1) &&
           mask_is_set(body, x + 1, y + 1);
}

/* Each chequered square of a row votes on which of its colours has the even places. */
static int32_t votes_in_row(const Sample *sample, int32_t y, Squares *squares)
{
    int32_t votes = 0;
    for (int32_t x = sample->body.x; x < mask_right(&sample->body); x++) {
        if (!has_square(&sample->body, x, y)) {
            continue;
        }
        squares->all++;
        const Colour first = glyph_colour(&sample->glyph, x, y);
        const Colour second = glyph_colour(&sample->glyph, x + 1, y);
        if (first != second && first == glyph_colour(&sample->glyph, x + 1, y + 1) &&
            second == glyph_colour(&sample->glyph, x, y + 1)) {
            squares->chequered++;
            votes += (first > second) == ((x + y) % 2 == 0) ? 1 : -1;
        }
    }
    return votes;
}

const uint8_t *dither_phases(Arena *arena, const Sample *samples, size_t count, Interval rows)
{
    enum { CHEQUERED_ONE_IN = 12 };
    const size_t height = (size_t)(rows.to - rows.from);
    uint8_t *phases = NEW_ARRAY(arena, uint8_t, count);
    int32_t *agreed = NEW_ARRAY(arena, int32_t, height);
    int32_t *votes = NEW_ARRAY(arena, int32_t, height);
    Squares squares = {0};
    for (size_t i = 0; i < count; i++) {
        int64_t agreement = 0;
        for (size_t row = 0; row < height; row++) {
            votes[row] = votes_in_row(&samples[i], rows.from + (int32_t)row, &squares);
            agreement += (int64_t)votes[row] * agreed[row];
        }
        phases[i] = agreement < 0;
        for (size_t row = 0; row < height; row++) {
            agreed[row] += phases[i] ? -votes[row] : votes[row];
        }
    }
    return squares.chequered * CHEQUERED_ONE_IN > squares.all ? phases : NULL;
}
