#include "font/reshape.h"

#include "base/table.h"

static bool is_not_in(const Glyph *glyph, const void *set)
{
    return !charset_has(set, glyph->codepoint);
}

void font_subset(Job *job, Font *font, const CharSet *wanted)
{
    font_remove_glyphs(job, font, is_not_in, wanted);
}

/* For each colour that a bank's palette gives to its glyphs, the first index that they use. */
static Table indexes_by_colour(Arena *arena, const Bank *bank)
{
    bool used[PALETTE_SIZE] = {false};
    for (size_t i = 0; i < bank->count; i++) {
        const Image image = bank_image(bank, &bank->glyphs[i]);
        for (uint32_t y = 0; y < image.height && image.palette == bank->palette; y++) {
            for (uint32_t x = 0; x < image.width; x++) {
                used[image_row(&image, y)[x]] = true;
            }
        }
    }
    Table indexes = {.arena = arena};
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        if (used[i]) {
            table_add(&indexes, KEY_OF(bank->palette->colours[i]), i);
        }
    }
    return indexes;
}

/* A glyph that was drawn in the font's own colours follows its banks. */
static void adopt_indexes(Arena *arena, const Bank *bank, const Table *indexes, Glyph *glyph)
{
    const Image indexed =
        image_new_raw(arena, glyph->image.width, glyph->image.height, bank->palette);
    for (uint32_t y = 0; y < indexed.height; y++) {
        for (uint32_t x = 0; x < indexed.width; x++) {
            const Colour colour = image_pixel(&glyph->image, x, y);
            const size_t index = table_get(indexes, KEY_OF(colour));
            if (index == TABLE_NONE) {
                return;
            }
            image_row(&indexed, y)[x] = (uint8_t)index;
        }
    }
    glyph->image = indexed;
    glyph->recolour = bank->recolour;
}

static Glyphs gift_for(Job *job, const Font *font, const Font *donor)
{
    const Bank *own = &font->banks[0];
    const Bank ink = bank_ink(job, donor, &donor->banks[0]);
    const int32_t drop = font->baseline - font_baseline(job, donor);
    const Table indexes =
        own->recolour == RECOLOUR_NEVER ? (Table){0} : indexes_by_colour(job->arena, own);
    Glyphs gift = {0};
    for (size_t i = 0; i < ink.count; i++) {
        Glyph glyph = ink.glyphs[i];
        glyph.y += drop;
        glyph.recolour = RECOLOUR_NEVER;
        if (indexes.count && !image_is_empty(&glyph.image)) {
            adopt_indexes(job->arena, own, &indexes, &glyph);
        }
        if (glyph.codepoint != ' ') {
            VEC_PUSH(job->arena, &gift, glyph);
        }
    }
    return gift;
}

static Bank with_gift(Job *job, const Bank *bank, const void *context)
{
    const Glyphs *gift = context;
    Glyphs all = {arena_copy(job->arena, gift->items, gift->count * sizeof(Glyph)), gift->count,
                  gift->count};
    for (size_t i = 0; i < bank->count; i++) {
        VEC_PUSH(job->arena, &all, bank->glyphs[i]);
    }
    return bank_from(job->arena, &all);
}

void font_merge(Job *job, Font *font, const Font *donor)
{
    const Bank own = font->banks[0];
    /* The baseline of a font without one is judged by its glyphs, so settle it before they change.
     */
    font->baseline = font_baseline(job, font);
    font->has_baseline = true;
    const Glyphs gift = gift_for(job, font, donor);
    font_change_banks(job, font, with_gift, &gift);

    Kernings pairs = {0};
    for (size_t i = 0; i < donor->kerning_count; i++) {
        const Kerning pair = donor->kerning[i];
        if (pair.first != ' ' && pair.second != ' ' && !bank_find(&own, pair.first) &&
            !bank_find(&own, pair.second)) {
            VEC_PUSH(job->arena, &pairs, pair);
        }
    }
    for (size_t i = 0; i < font->kerning_count; i++) {
        VEC_PUSH(job->arena, &pairs, font->kerning[i]);
    }
    font_set_kerning(job->arena, font, pairs.items, pairs.count);
}

static Bank enlarged(Job *job, const Bank *bank, const void *context)
{
    const int32_t factor = *(const int32_t *)context;
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (size_t i = 0; i < bank->count; i++) {
        glyphs[i].advance *= factor;
        glyphs[i].x *= factor;
        glyphs[i].y *= factor;
        glyphs[i].image = image_enlarge(job->arena, &glyphs[i].image, (uint32_t)factor);
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

bool font_scale(Job *job, Font *font, uint32_t factor)
{
    if (factor == 1) {
        return true;
    }
    if (!font_within_limits(job, font, factor)) {
        return false;
    }
    const int32_t times = (int32_t)factor;
    font_change_banks(job, font, enlarged, &times);
    font->default_glyph = enlarged(job, &font->default_glyph, &times);
    Kerning *pairs = arena_copy(job->arena, font->kerning, font->kerning_count * sizeof(Kerning));
    for (size_t i = 0; i < font->kerning_count; i++) {
        pairs[i].amount *= times;
    }
    font->kerning = pairs;
    font->line_advance *= times;
    font->space_advance *= times;
    font->baseline *= times;
    font->size *= times;
    font->letter_spacing *= times;
    font->cell_width *= times;
    return true;
}
