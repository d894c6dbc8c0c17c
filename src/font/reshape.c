#include "font/reshape.h"

#include "base/bounds.h"
#include "font/placement.h"

#include "base/table.h"
#include "raster/ruler.h"
#include "raster/scale.h"

uint64_t font_bytes(const Font *font, uint32_t scale)
{
    uint64_t bytes = 0;
    for (size_t b = 0; b < font->bank_count; b++) {
        const Bank *bank = &font->banks[b];
        const size_t count = font_bank_shares_glyphs(font, b) ? 0 : bank->count;
        for (size_t i = 0; i < count; i++) {
            const Image *image = &bank->glyphs[i].image;
            bytes += sizeof(Glyph) + image_area(image) * image_pixel_size(image) * scale * scale;
        }
    }
    return bytes;
}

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
        if (image.palette == bank->palette) {
            image_mark_indexes(&image, used);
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

static bool draws_alike(const Font *font, const Glyph *own, const Glyph *offered)
{
    const Glyph ink = glyph_ink(font, &font->banks[0], own);
    const bool same_place =
        image_is_empty(&ink.image) || (ink.x == offered->x && ink.y == offered->y);
    return ink.advance == offered->advance && same_place &&
           image_equal(&ink.image, &offered->image);
}

typedef struct {
    Glyphs glyphs;
    Merging merging;
} Gift;

static bool every_bank_has(const Font *font, uint32_t codepoint)
{
    for (size_t i = 0; i < font->bank_count; i++) {
        if (!font_bank_shares_glyphs(font, i) && !bank_find(&font->banks[i], codepoint)) {
            return false;
        }
    }
    return true;
}

static Gift gift_for(Job *job, const Font *font, const Font *donor, Merging merging)
{
    const Bank *own = &font->banks[0];
    const Bank *offered = &donor->banks[0];

    const int32_t drop = font->baseline - font_baseline(job, donor);
    const Table indexes =
        own->recolour == RECOLOUR_NEVER ? (Table){0} : indexes_by_colour(job->arena, own);
    Gift gift = {.merging = merging};
    for (size_t i = 0; i < offered->count; i++) {
        if (merging == MERGE_ADDING && every_bank_has(font, offered->glyphs[i].codepoint)) {
            continue;
        }
        Glyph glyph = glyph_ink(donor, offered, &offered->glyphs[i]);

        glyph.y += drop;
        glyph.recolour = RECOLOUR_NEVER;
        glyph.is_added = true;
        /* A glyph that was not redrawn keeps what the other banks make of it. */
        const Glyph *rival = merging == MERGE_REPLACING ? bank_find(own, glyph.codepoint) : NULL;
        if (glyph.codepoint == ' ' || (rival && draws_alike(font, rival, &glyph))) {
            continue;
        }
        if (indexes.count && !image_is_empty(&glyph.image)) {
            adopt_indexes(job->arena, own, &indexes, &glyph);
        }
        VEC_PUSH(job->arena, &gift.glyphs, glyph);
    }
    return gift;
}

/* Both lists are in order, so one pass joins them. */
static Bank with_gift(Job *job, const Bank *bank, const void *context)
{
    const Gift *gift = context;
    const Glyph *given = gift->glyphs.items;
    Glyph *all = arena_alloc_raw(job->arena, (bank->count + gift->glyphs.count) * sizeof(Glyph));
    size_t count = 0;
    for (size_t a = 0, b = 0; a < bank->count || b < gift->glyphs.count; count++) {
        const uint32_t own = a < bank->count ? bank->glyphs[a].codepoint : UINT32_MAX;
        const uint32_t other = b < gift->glyphs.count ? given[b].codepoint : UINT32_MAX;
        const bool keeps_own = own < other || (own == other && gift->merging == MERGE_ADDING);
        all[count] = keeps_own ? bank->glyphs[a] : given[b];
        if (own <= other) {
            a++;
        }
        if (other <= own) {
            b++;
        }
    }
    return (Bank){.glyphs = all, .count = count};
}

static bool comes_from_donor(uint32_t codepoint, const Bank *own, const Font *donor,
                             Merging merging)
{
    if (codepoint == ' ' || !bank_find(&donor->banks[0], codepoint)) {
        return false;
    }
    return merging == MERGE_REPLACING || !bank_find(own, codepoint);
}

static void merge_kerning(Job *job, Font *font, const Bank *own, const Font *donor, Merging merging)
{
    Kernings pairs = {0};
    VEC_APPEND(job->arena, &pairs, font->kerning, font->kerning_count);
    for (size_t i = 0; i < donor->kerning_count; i++) {
        const Kerning pair = donor->kerning[i];
        if (comes_from_donor(pair.first, own, donor, merging) &&
            comes_from_donor(pair.second, own, donor, merging)) {
            VEC_PUSH(job->arena, &pairs, pair);
        }
    }
    font_set_kerning(job->arena, font, pairs.items, pairs.count);
}

/* Each bank with shapes of its own gets the whole gift. */
static bool gift_within_limit(Job *job, const Font *font, const Font *donor)
{
    uint64_t glyphs = 0;
    for (size_t i = 0; i < font->bank_count; i++) {
        if (!font_bank_shares_glyphs(font, i)) {
            glyphs += donor->banks[0].count;
        }
    }
    return within_limit(job, font->origin, glyphs, LIMIT_GLYPHS, "glyphs");
}

bool font_merge(Job *job, Font *font, const Font *donor, Merging merging)
{
    if (!gift_within_limit(job, font, donor) ||
        !job_reserve(job, font->origin, font_bytes(donor, 1))) {
        return false;
    }
    const Bank own = font->banks[0];
    font_settle_baseline(job, font);
    const Gift gift = gift_for(job, font, donor, merging);
    font_change_banks(job, font, with_gift, &gift);
    merge_kerning(job, font, &own, donor, merging);
    return true;
}

static void widen(Glyph *glyph, const void *pixels)
{
    glyph->advance += *(const int32_t *)pixels;
}

void font_add_spacing(Job *job, Font *font, int32_t pixels)
{
    font_change_glyphs(job, font, widen, &pixels);
    font->space_advance += pixels;
    font_widen_spacing(font, pixels);
}

typedef struct {
    int32_t before, after;
} SpaceChange;

/* A no-break space that was as wide as the space stays so. */
static void set_space_advance(Glyph *glyph, const void *context)
{
    const SpaceChange *change = context;
    const bool follows = glyph->codepoint == U'\u00A0' && glyph->advance == change->before;
    if (glyph->codepoint == ' ' || follows) {
        glyph->advance = change->after;
    }
}

void font_set_space_advance(Job *job, Font *font, int32_t pixels)
{
    font_change_glyphs(job, font, set_space_advance, &(SpaceChange){font->space_advance, pixels});
    font->space_advance = pixels;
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
    if (!font_within_limits(job, font, factor) ||
        !job_reserve(job, font->origin, font_bytes(font, factor))) {
        return false;
    }
    const int32_t times = (int32_t)factor;
    font_change_banks(job, font, enlarged, &times);
    font->default_glyph = enlarged(job, &font->default_glyph, &times);
    font_scale_metrics(job, font, factor * FACTOR_ONE);
    return true;
}
