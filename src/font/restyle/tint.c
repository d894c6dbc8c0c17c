#include "font/restyle/tint.h"

#include "font/restyle/palettes.h"
#include "raster/tone.h"

static bool tint_bank(Job *job, const Font *font, Bank *bank, Colour tint, uint32_t lightest)
{
    const uint64_t bytes = bank->palette
                               ? sizeof(Palette)
                               : bank_pixels(bank) * sizeof(Colour) + bank->count * sizeof(Glyph);
    if (!job_reserve(job, font->origin, bytes)) {
        return false;
    }
    if (bank->palette) {
        Palette *palette = arena_copy(job->arena, bank->palette, sizeof *palette);
        const Image colours = palette_as_image(palette);
        image_tint(&colours, tint, lightest);
        bank->palette = palette;
        return true;
    }
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (size_t i = 0; i < bank->count; i++) {
        glyphs[i].image = image_copy(job->arena, &glyphs[i].image);
        image_tint(&glyphs[i].image, tint, lightest);
    }
    bank->glyphs = glyphs;
    return true;
}

bool font_tint(Job *job, Font *font, Colour tint)
{
    if (!font_unify_palettes(job, font) ||
        !tint_bank(job, font, &font->default_glyph, tint, bank_lightest(&font->banks[0]))) {
        return false;
    }
    Bank *banks = arena_copy(job->arena, font->banks, font->bank_count * sizeof(Bank));
    for (size_t i = 0; i < font->bank_count; i++) {
        if (!banks[i].palette && font_bank_shares_glyphs(font, i)) {
            banks[i] = banks[i - 1];
        } else if (!tint_bank(job, font, &banks[i], tint, bank_lightest(&banks[i]))) {
            return false;
        }
    }
    font->banks = banks;
    return true;
}

bool font_add_banks(Job *job, Font *font, const AddedBanks *added)
{
    if (!font_unify_palettes(job, font)) {
        return false;
    }
    size_t count = font->bank_count;
    for (size_t i = 0; i < added->count; i++) {
        count = MAX(count, added->items[i].number + 1);
    }
    Bank *banks = NEW_ARRAY(job->arena, Bank, count);
    for (size_t i = 0; i < count; i++) {
        banks[i] = font->banks[i < font->bank_count ? i : 0];
    }
    const uint32_t lightest = bank_lightest(&font->banks[0]);
    for (size_t i = 0; i < added->count; i++) {
        Bank *bank = &banks[added->items[i].number];
        *bank = font->banks[0];
        if (!tint_bank(job, font, bank, added->items[i].tint, lightest)) {
            return false;
        }
    }
    font->banks = banks;
    font->bank_count = count;
    return font_within_limits(job, font, 1);
}
