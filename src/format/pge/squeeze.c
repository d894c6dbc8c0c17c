#include "format/pge/squeeze.h"

#include "format/pge/blocks.h"
#include "raster/scale.h"

#include <stdlib.h>

enum { SPREAD_BITS = 16 };

typedef enum { ROWS, COLUMNS } Direction;

/* The rows or columns of an image that are left. */
typedef struct {
    const Image *image;
    Direction direction;
    uint32_t *kept;
    uint32_t count;
    bool lost_detail; /* one that went was no copy of its neighbour */
} KeptLines;

static KeptLines all_lines(Arena *arena, const Image *image, Direction direction)
{
    const uint32_t count = direction == ROWS ? image->height : image->width;
    KeptLines lines = {.image = image,
                       .direction = direction,
                       .kept = NEW_ARRAY(arena, uint32_t, count),
                       .count = count};
    for (uint32_t i = 0; i < count; i++) {
        lines.kept[i] = i;
    }
    return lines;
}

static Channels pixel_of(const KeptLines *lines, uint32_t line, uint32_t along)
{
    return channels_of(lines->direction == ROWS
                           ? image_pixel(lines->image, along, lines->kept[line])
                           : image_pixel(lines->image, lines->kept[line], along));
}

/* How much a line differs from the one before it. Of equal ones, those lose that lie where others
 * were taken out, so that the letter keeps its proportions. */
static uint64_t cost_of_removing(const KeptLines *lines, uint32_t line)
{
    const uint32_t length = lines->direction == ROWS ? lines->image->width : lines->image->height;
    uint64_t difference = 0;
    for (uint32_t along = 0; along < length; along++) {
        const Channels a = pixel_of(lines, line, along);
        const Channels b = pixel_of(lines, line - 1, along);
        difference += (uint64_t)(abs(a.red - b.red) + abs(a.green - b.green) +
                                 abs(a.blue - b.blue) + 3 * abs(a.alpha - b.alpha));
    }
    const uint32_t next = lines->kept[MIN(line + 1, lines->count - 1)];
    return difference << SPREAD_BITS | (next - lines->kept[line - MIN(line, 2)]);
}

/* Takes out up to `wanted` lines from `first` to before `end`; the image's first always stays. */
static void remove_lines(KeptLines *lines, uint32_t first, uint32_t end, uint32_t wanted)
{
    first = MAX(first, 1);
    for (end = MIN(end, lines->count); wanted && first < end; wanted--, end--) {
        uint32_t cheapest = first;
        uint64_t least = UINT64_MAX;
        for (uint32_t line = first; line < end; line++) {
            const uint64_t cost = cost_of_removing(lines, line);
            if (cost < least) {
                least = cost;
                cheapest = line;
            }
        }
        lines->lost_detail = lines->lost_detail || least >> SPREAD_BITS;
        lines->count--;
        memmove(&lines->kept[cheapest], &lines->kept[cheapest + 1],
                (lines->count - cheapest) * sizeof(uint32_t));
    }
}

typedef struct {
    Arena *arena;
    const Font *font;
    int32_t baseline;
    uint32_t block; /* the side of the art's pixels */
} Squeezing;

static uint32_t in_blocks(const Squeezing *squeezing, int64_t pixels)
{
    return (uint32_t)divide_up((uint64_t)MAX(pixels, 0), squeezing->block);
}

/* The letter stays on the baseline, unless the cell has no room at all for what hangs below it. */
static KeptLines rows_that_fit(const Squeezing *squeezing, const Image *art, Glyph *glyph)
{
    const Font *font = squeezing->font;
    const int32_t foot = font->cell_y + font->cell_height;
    const uint32_t above = in_blocks(squeezing, font->cell_y - glyph->y);
    const uint32_t below = in_blocks(squeezing, (int64_t)glyph->y + glyph->image.height - foot);
    const uint32_t body = in_blocks(squeezing, squeezing->baseline - glyph->y);
    KeptLines rows = all_lines(squeezing->arena, art, ROWS);
    remove_lines(&rows, foot > squeezing->baseline ? body : 0, rows.count, below);
    remove_lines(&rows, 0, body, above);
    const uint32_t most = (uint32_t)font->cell_height / squeezing->block;
    remove_lines(&rows, 0, rows.count, rows.count - MIN(rows.count, most));
    glyph->y = (int32_t)clamp(glyph->y + (int64_t)above * squeezing->block, font->cell_y,
                              foot - (int64_t)rows.count * squeezing->block);
    return rows;
}

/* Ink and advance together may be no wider than the cell. */
static int64_t excess_width(const Font *font, const Glyph *glyph, uint32_t width)
{
    const int64_t x = width ? glyph->x - font->cell_x : 0;
    return MAX(x + width, glyph->advance - font->letter_spacing) - MIN(x, 0) - font->cell_width;
}

static KeptLines columns_that_fit(const Squeezing *squeezing, const Image *art, Glyph *glyph)
{
    const Font *font = squeezing->font;
    KeptLines columns = all_lines(squeezing->arena, art, COLUMNS);
    remove_lines(&columns, 0, columns.count,
                 in_blocks(squeezing, excess_width(font, glyph, glyph->image.width)));
    const uint32_t width = columns.count * squeezing->block;
    glyph->advance -= (int32_t)(glyph->image.width - width);
    if (excess_width(font, glyph, width) > 0) {
        glyph->x = width ? font->cell_x : 0;
        glyph->advance = MIN(glyph->advance, font->cell_width + font->letter_spacing);
    }
    return columns;
}

static bool fits(const Font *font, const Glyph *glyph)
{
    const bool rows_fit = glyph->y >= font->cell_y && (int64_t)glyph->y + glyph->image.height <=
                                                          font->cell_y + font->cell_height;
    return (rows_fit || image_is_empty(&glyph->image)) &&
           excess_width(font, glyph, glyph->image.width) <= 0;
}

/* Returns whether all of its shape is still there. */
static bool squeeze(const Squeezing *squeezing, Glyph *glyph)
{
    const Image art = image_shrink(squeezing->arena, &glyph->image, squeezing->block);
    const KeptLines rows = rows_that_fit(squeezing, &art, glyph);
    const KeptLines columns = columns_that_fit(squeezing, &art, glyph);
    const uint32_t block = squeezing->block;
    glyph->image = image_new(squeezing->arena, columns.count * block, rows.count * block, NULL);
    for (uint32_t y = 0; y < glyph->image.height; y++) {
        for (uint32_t x = 0; x < glyph->image.width; x++) {
            image_set_pixel(&glyph->image, x, y,
                            image_pixel(&art, columns.kept[x / block], rows.kept[y / block]));
        }
    }
    return !rows.lost_detail && !columns.lost_detail;
}

/* Enlarged art keeps its large pixels, unless the letter needs smaller ones to be read. */
static Glyph squeezed(Squeezing squeezing, Glyph glyph)
{
    if (image_is_empty(&glyph.image)) {
        glyph.advance = squeezing.font->cell_width + squeezing.font->letter_spacing;
        return glyph;
    }
    Glyph coarse = glyph;
    if (squeeze(&squeezing, &coarse)) {
        return coarse;
    }
    squeezing.block = 1;
    squeeze(&squeezing, &glyph);
    return glyph;
}

size_t squeeze_added_glyphs(Job *job, Font *font)
{
    const Bank ink = bank_ink(job, font, &font->banks[0]);
    const Squeezing squeezing = {.arena = job->arena,
                                 .font = font,
                                 .baseline = font_baseline(job, font),
                                 .block = blocks_side(&ink)};
    Glyph *glyphs = arena_copy(job->arena, ink.glyphs, ink.count * sizeof(Glyph));
    size_t count = 0;
    for (size_t i = 0; i < ink.count; i++) {
        if (glyphs[i].is_added && !fits(font, &glyphs[i])) {
            glyphs[i] = squeezed(squeezing, glyphs[i]);
            count++;
        }
    }
    font_set_bank(job->arena, font, (Bank){.glyphs = glyphs, .count = ink.count});
    return count;
}
