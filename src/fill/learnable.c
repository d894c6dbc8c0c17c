#include "fill/learnable.h"

#include "fill/maker.h"

bool fill_has_letters_to_learn(const Font *font)
{
    const Bank *bank = &font->banks[0];
    size_t letters = 0;
    for (size_t i = 0; i < bank->count && letters < LEAST_LETTERS; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (unicode_is_letter(glyph->codepoint) && glyph_ink(font, bank, glyph).image.width) {
            letters++;
        }
    }
    return letters == LEAST_LETTERS;
}
