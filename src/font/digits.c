#include "font/digits.h"

static Bank with_even_digits(Job *job, const Bank *bank, const void *context)
{
    (void)context;
    int32_t widest = INT32_MIN;
    for (uint32_t digit = '0'; digit <= '9'; digit++) {
        const Glyph *glyph = bank_find(bank, digit);
        if (glyph) {
            widest = MAX(widest, glyph->advance);
        }
    }
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (Glyph *glyph = glyphs; glyph < glyphs + bank->count; glyph++) {
        if (is_ascii_digit(glyph->codepoint)) {
            glyph->x = saturate(glyph->x + ((int64_t)widest - glyph->advance) / 2);
            glyph->advance = widest;
        }
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

void font_even_digits(Job *job, Font *font)
{
    font_change_banks(job, font, with_even_digits, NULL);
    Kernings kept = {0};
    for (size_t i = 0; i < font->kerning_count; i++) {
        const Kerning pair = font->kerning[i];
        if (!is_ascii_digit(pair.first) && !is_ascii_digit(pair.second)) {
            VEC_PUSH(job->arena, &kept, pair);
        }
    }
    font->kerning = kept.items;
    font->kerning_count = kept.count;
}
