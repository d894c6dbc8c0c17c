#include "font/restyle/indexing.h"

#include "base/table.h"
#include "image/colours.h"

typedef struct {
    Arena *arena;
    const Font *font;
    size_t banks;
    AlphaRange alphas;
    Indexing *result;
    Table index_by_column;
    Colour *column; /* one pixel's colour in each bank */
    ColourSet true_colours;
    Palette mask; /* makes every index but 0 count as ink */

    /* The indexes that are settled for glyphs of this palette and class. */
    const Palette *palette;
    Recolour recolour;
    bool known[PALETTE_SIZE];
    uint8_t remap[PALETTE_SIZE];
} Indexer;

size_t palette_bank_count(const Font *font)
{
    size_t count = 1;
    while (count < font->bank_count && font_bank_shares_glyphs(font, count)) {
        count++;
    }
    return count;
}

static bool has_same_boxes(const Bank *a, const Bank *b)
{
    for (size_t i = 0; i < MIN(a->count, b->count); i++) {
        const Glyph *one = &a->glyphs[i];
        const Glyph *other = &b->glyphs[i];
        const bool same_place = one->x == other->x && one->y == other->y;
        const bool same_size =
            one->image.width == other->image.width && one->image.height == other->image.height;
        if (one->codepoint != other->codepoint || one->advance != other->advance || !same_place ||
            !same_size) {
            return false;
        }
    }
    return a->count == b->count;
}

size_t alike_bank_count(const Font *font)
{
    size_t count = palette_bank_count(font);
    while (count < font->bank_count && has_same_boxes(&font->banks[0], &font->banks[count])) {
        count++;
    }
    return count;
}

static bool admit_alphas(const Indexer *indexer)
{
    for (size_t bank = 0; bank < indexer->banks; bank++) {
        const uint8_t alpha = channels_of(indexer->column[bank]).alpha;
        if (alpha == OPAQUE) {
            continue;
        }
        const AlphaRange needed = bank > 0 && alpha == 0 ? ALPHA_HOLES : ALPHA_ANY;
        if (needed > indexer->alphas) {
            return false;
        }
        indexer->result->solid_banks = MIN(indexer->result->solid_banks, bank);
    }
    return true;
}

/* The index that stands for the present column; `wished` if that is free. TABLE_NONE if none can.
 */
static size_t index_of_column(Indexer *indexer, uint8_t wished)
{
    Indexing *result = indexer->result;
    const Str column = {(const char *)indexer->column, indexer->banks * sizeof(Colour)};
    size_t index = table_get(&indexer->index_by_column, column);
    if (index == TABLE_NONE) {
        index = wished;
        for (size_t spare = 1; result->used[index] && spare < PALETTE_SIZE; spare++) {
            index = spare;
        }
        if (result->used[index] || !admit_alphas(indexer)) {
            return TABLE_NONE;
        }
        result->used[index] = true;
        result->colours++;
        table_add(&indexer->index_by_column, column, index);
        for (size_t bank = 0; bank < indexer->banks; bank++) {
            result->palettes[bank].colours[index] = indexer->column[bank];
        }
    }
    return index;
}

static bool settle_index(Indexer *indexer, const Glyph *glyph, uint8_t from)
{
    for (size_t bank = 0; bank < indexer->banks; bank++) {
        indexer->column[bank] =
            bank_image(&indexer->font->banks[bank], glyph).palette->colours[from];
    }
    const size_t index = index_of_column(indexer, from);
    indexer->known[from] = true;
    indexer->remap[from] = (uint8_t)index;
    return index != TABLE_NONE;
}

/* For banks that each have pixels of their own. */
static bool index_across_banks(Indexer *indexer, Glyph *glyph, size_t position)
{
    const Image target =
        image_new_raw(indexer->arena, glyph->image.width, glyph->image.height, &indexer->mask);
    for (uint32_t y = 0; y < target.height; y++) {
        for (uint32_t x = 0; x < target.width; x++) {
            for (size_t b = 0; b < indexer->banks; b++) {
                const Bank *bank = &indexer->font->banks[b];
                const Image image = bank_image(bank, &bank->glyphs[position]);
                indexer->column[b] = image_pixel(&image, x, y);
            }
            const size_t index = index_of_column(indexer, 1);
            if (index == TABLE_NONE) {
                return false;
            }
            image_row(&target, y)[x] = (uint8_t)index;
        }
    }
    glyph_set_ink(glyph, &target, image_ink_box(&target));
    return true;
}

static bool index_glyph(Indexer *indexer, Glyph *glyph)
{
    const Image target =
        image_new_raw(indexer->arena, glyph->image.width, glyph->image.height, &indexer->mask);
    if (!glyph->image.palette) {
        if (!colours_add(&indexer->true_colours, &glyph->image)) {
            return false;
        }
        colours_blit(&indexer->true_colours, &target, 0, 0, &glyph->image);
        glyph->image = target;
        glyph->image.palette = &indexer->true_colours.palette;
        glyph->recolour = RECOLOUR_NEVER;
    }
    if (glyph->image.palette != indexer->palette || glyph->recolour != indexer->recolour) {
        indexer->palette = glyph->image.palette;
        indexer->recolour = glyph->recolour;
        memset(indexer->known, 0, sizeof indexer->known);
    }
    for (uint32_t y = 0; y < target.height; y++) {
        const uint8_t *from = image_row(&glyph->image, y);
        uint8_t *to = image_row(&target, y);
        for (uint32_t x = 0; x < target.width; x++) {
            if (!indexer->known[from[x]] && !settle_index(indexer, glyph, from[x])) {
                return false;
            }
            to[x] = indexer->remap[from[x]];
        }
    }
    glyph_set_ink(glyph, &target, image_ink_box(&target));
    return true;
}

bool index_banks(Job *job, const Font *font, size_t banks, AlphaRange alphas, Indexing *indexing)
{
    Arena *arena = job->arena;
    const Bank *first = &font->banks[0];
    if (job->passed_limit ||
        !job_reserve(job, font->origin,
                     bank_pixels(first) + first->count * sizeof(Glyph) + banks * sizeof(Palette))) {
        return false;
    }
    Glyph *glyphs = arena_copy(arena, first->glyphs, first->count * sizeof(Glyph));
    *indexing = (Indexing){.bank = {.glyphs = glyphs, .count = first->count},
                           .palettes = NEW_ARRAY(arena, Palette, banks),
                           .used = {true},
                           .solid_banks = banks};
    Indexer *indexer = NEW(arena, Indexer);
    *indexer = (Indexer){.arena = arena,
                         .font = font,
                         .banks = banks,
                         .alphas = alphas,
                         .result = indexing,
                         .index_by_column = {.arena = arena},
                         .column = NEW_ARRAY(arena, Colour, banks),
                         .mask = *palette_for_coverage(arena, 0)};
    colours_start(&indexer->true_colours);
    table_add(&indexer->index_by_column,
              (Str){(const char *)indexer->column, banks * sizeof(Colour)}, 0);
    const bool share_glyphs = banks <= palette_bank_count(font);
    for (size_t i = 0; i < first->count; i++) {
        const bool fits = share_glyphs ? index_glyph(indexer, &glyphs[i])
                                       : index_across_banks(indexer, &glyphs[i], i);
        if (!fits) {
            return false;
        }
    }
    return true;
}
