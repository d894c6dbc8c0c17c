#include "font/stopgap.h"

#include "base/unicode.h"

/* The signs that artists leave out most often, and that no font draws as a block. */
#define RARE_SIGNS "#$%&@"

/* In a smaller one, a letter may have no room for its gaps. */
static bool is_solid_block(const Image *image)
{
    enum { LEAST_WIDTH = 4, LEAST_HEIGHT = 5 };
    if (image->width < LEAST_WIDTH || image->height < LEAST_HEIGHT) {
        return false;
    }
    const Colour first = image_pixel(image, 0, 0);
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            if (image_pixel(image, x, y) != first) {
                return false;
            }
        }
    }
    return true;
}

static bool is_never_a_block(uint32_t codepoint)
{
    if (codepoint > ASCII_LAST) {
        return unicode_is_letter(codepoint) && unicode_decompose(codepoint).count > 1;
    }
    const bool is_letter_or_digit = unicode_is_letter(codepoint) || unicode_is_digit(codepoint);
    return is_letter_or_digit ? !byte_in((char)codepoint, "1IJijl")
                              : byte_in((char)codepoint, RARE_SIGNS);
}

static bool stands_for_a_rare_sign(const Font *font, const Bank *bank, const Image *block)
{
    for (const char *sign = RARE_SIGNS; *sign; sign++) {
        const Glyph *glyph = bank_find(bank, (uint32_t)*sign);
        const Glyph ink = glyph ? glyph_ink(font, bank, glyph) : (Glyph){0};
        if (image_equal(&ink.image, block)) {
            return true;
        }
    }
    return false;
}

bool glyph_is_stopgap(const Font *font, const Bank *bank, const Glyph *glyph)
{
    enum { FIRST_BLOCK_OR_SQUARE = 0x2580, LAST_BLOCK_OR_SQUARE = 0x25FF };
    const uint32_t codepoint = glyph->codepoint;
    if (unicode_is_space(codepoint) || unicode_is_ignorable(codepoint) ||
        unicode_is_control(codepoint)) {
        return false;
    }
    const Glyph ink = glyph_ink(font, bank, glyph);
    if (image_is_empty(&ink.image)) {
        return true;
    }
    const bool means_a_block =
        codepoint >= FIRST_BLOCK_OR_SQUARE && codepoint <= LAST_BLOCK_OR_SQUARE;
    return !means_a_block && is_solid_block(&ink.image) &&
           (is_never_a_block(codepoint) || stands_for_a_rare_sign(font, bank, &ink.image));
}
