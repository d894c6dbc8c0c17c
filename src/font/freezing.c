#include "font/freezing.h"

#include "base/unicode.h"

const char *font_freezing_cause(Arena *arena, const Font *font, const Engine *engine)
{
    if (!engine->message_width) {
        return NULL;
    }
    Glyph widest = {.codepoint = ' ', .advance = font->space_advance};
    const Bank *bank = &font->banks[0];
    for (size_t i = 0; i < bank->count; i++) {
        if (bank->glyphs[i].advance > widest.advance) {
            widest = bank->glyphs[i];
        }
    }
    const bool has_too_wide = widest.advance >= engine->message_width;
    const int32_t advance = has_too_wide ? widest.advance : font->cell_width + font->letter_spacing;
    if (advance < engine->message_width) {
        return NULL;
    }
    return str_format(
        arena,
        "%s freezes on a message with %s, which advances %d px: the message box takes at most %d",
        engine->title,
        has_too_wide ? unicode_label(arena, widest.codepoint) : "a missing character", advance,
        engine->message_width - 1);
}
