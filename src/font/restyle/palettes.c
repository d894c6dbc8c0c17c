#include "font/restyle/palettes.h"

#include "font/pixels.h"
#include "font/restyle/indexing.h"
#include "raster/tone.h"

static Font with_banks(const Font *font, const Bank *banks, size_t count)
{
    Font part = *font;
    part.banks = banks;
    part.bank_count = count;
    return part;
}

size_t font_banks_sharing(const Font *font, size_t first)
{
    const Font rest = with_banks(font, &font->banks[first], font->bank_count - first);
    return palette_bank_count(&rest);
}

void banks_set_palettes(Arena *arena, Bank *banks, size_t count, Bank shared,
                        const Palette *palettes)
{
    Palette *most_opaque = NEW(arena, Palette);
    Glyph *glyphs = arena_copy(arena, shared.glyphs, shared.count * sizeof(Glyph));
    for (size_t i = 0; i < shared.count; i++) {
        glyphs[i].image.palette = most_opaque;
        glyphs[i].recolour = RECOLOUR_256;
    }
    for (size_t b = 0; b < count; b++) {
        banks[b] = (Bank){.glyphs = glyphs,
                          .count = shared.count,
                          .palette = &palettes[b],
                          .recolour = RECOLOUR_256};
        for (size_t i = 0; i < PALETTE_SIZE; i++) {
            const Colour colour = palettes[b].colours[i];
            if (channels_of(colour).alpha > channels_of(most_opaque->colours[i]).alpha) {
                most_opaque->colours[i] = colour;
            }
        }
    }
}

static bool recolours_any(const Bank *bank)
{
    for (size_t i = 0; i < bank->count; i++) {
        if (bank_image(bank, &bank->glyphs[i]).palette != bank->glyphs[i].image.palette) {
            return true;
        }
    }
    return false;
}

static Bank in_true_colour(Job *job, const Font *font, const Bank *bank)
{
    Glyph *glyphs = NEW_ARRAY(job->arena, Glyph, bank->count);
    for (size_t i = 0; i < bank->count; i++) {
        glyphs[i] = glyph_ink(font, bank, &bank->glyphs[i]);
        glyphs[i].recolour = RECOLOUR_NEVER;
        if (glyphs[i].image.palette) {
            glyph_reframe(job->arena, &glyphs[i], glyph_box(&glyphs[i]), NULL);
        }
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

/* `banks` share their glyphs. */
static bool unify(Job *job, const Font *font, Bank *banks, size_t count)
{
    const Font part = with_banks(font, banks, count);
    Indexing indexing;
    if (index_banks(job, &part, count, ALPHA_ANY, &indexing)) {
        banks_set_palettes(job->arena, banks, count, indexing.bank, indexing.palettes);
        return true;
    }
    const uint64_t bytes = bank_pixels(banks) * sizeof(Colour) + banks->count * sizeof(Glyph);
    bool follows_plain = false;
    for (size_t b = 0; b < count && !job->passed_limit; b++) {
        const bool is_plain = !recolours_any(&banks[b]);
        if (is_plain && follows_plain) {
            banks[b] = banks[b - 1];
        } else if (job_reserve(job, font->origin, bytes)) {
            banks[b] = in_true_colour(job, font, &banks[b]);
        }
        follows_plain = is_plain;
    }
    return !job->passed_limit;
}

bool font_unify_palettes(Job *job, Font *font)
{
    Bank *banks = arena_copy(job->arena, font->banks, font->bank_count * sizeof(Bank));
    for (size_t first = 0, count = 0; first < font->bank_count; first += count) {
        count = font_banks_sharing(font, first);
        if (!unify(job, font, &banks[first], count)) {
            return false;
        }
    }
    font->banks = banks;
    font->default_glyph = in_true_colour(job, font, &font->default_glyph);
    return true;
}

uint32_t bank_lightest(const Bank *bank)
{
    Lightest lightest = {0};
    if (bank->palette) {
        Palette palette = *bank->palette;
        const Image colours = palette_as_image(&palette);
        lightest_add(&lightest, &colours);
    }
    for (size_t i = 0; i < bank->count && !bank->palette; i++) {
        lightest_add(&lightest, &bank->glyphs[i].image);
    }
    return lightest.lightness;
}
