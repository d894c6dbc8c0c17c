#include "font/reshape.h"

static bool is_not_in(const Glyph *glyph, const void *set)
{
    return !charset_has(set, glyph->codepoint);
}

void font_subset(Job *job, Font *font, const CharSet *wanted)
{
    font_remove_glyphs(job, font, is_not_in, wanted);
}

typedef struct {
    Bank glyphs;
    int32_t drop;
} Gift;

static Bank with_gift(Job *job, const Bank *bank, const void *context)
{
    const Gift *gift = context;
    Glyphs all = {0};
    for (size_t i = 0; i < gift->glyphs.count; i++) {
        Glyph glyph = gift->glyphs.glyphs[i];
        glyph.y += gift->drop;
        glyph.recolour = RECOLOUR_NEVER;
        if (glyph.codepoint != ' ') {
            VEC_PUSH(job->arena, &all, glyph);
        }
    }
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
    const Gift gift = {bank_ink(job, donor, &donor->banks[0]),
                       font->baseline - font_baseline(job, donor)};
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
