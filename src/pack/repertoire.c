#include "pack/repertoire.h"

#include "fill/fill.h"
#include "font/stopgap.h"
#include "format/extend.h"
#include "format/targets.h"

static uint32_t last_drawn(const Font *font, const Engines *engines)
{
    const bool is_limited = engines->named[font->engine->family] && !font->is_rasterised;
    return is_limited ? font_last_drawn(font) : UNICODE_LAST;
}

bool font_draws(const Font *font, const Bank *bank, const Engines *engines, uint32_t codepoint)
{
    const Glyph *glyph = bank_find(bank, codepoint);
    return glyph && codepoint <= last_drawn(font, engines) && !glyph_is_stopgap(font, bank, glyph);
}

static const BankRepertoire *bank_repertoire(Arena *keep, const Font *font, const Bank *bank,
                                             uint32_t last, const CharSet *wanted)
{
    BankRepertoire *repertoire = NEW(keep, BankRepertoire);
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (glyph->codepoint > last || !charset_has(wanted, glyph->codepoint)) {
            continue;
        }
        if (glyph_is_stopgap(font, bank, glyph)) {
            VEC_PUSH(keep, &repertoire->stopgaps, glyph->codepoint);
            const Glyph ink = glyph_ink(font, bank, glyph);
            if (!image_is_empty(&ink.image)) {
                VEC_PUSH(keep, &repertoire->blocks, glyph->codepoint);
            }
        } else {
            VEC_PUSH(keep, &repertoire->drawn, glyph->codepoint);
        }
    }
    return repertoire;
}

static const char *target_for(const Font *font)
{
    for (const Target *target = targets; target->name; target++) {
        if (strcmp(target->name, font->format) == 0) {
            return target->name;
        }
    }
    return "bmfont";
}

const Repertoire *repertoire_of(Arena *keep, const Job *job, const Font *font,
                                const Engines *engines, const CharSet *wanted)
{
    Repertoire *repertoire = NEW(keep, Repertoire);
    *repertoire = (Repertoire){.banks = NEW_ARRAY(keep, const BankRepertoire *, font->bank_count),
                               .bank_count = font->bank_count,
                               .is_outline = font->is_rasterised,
                               .can_grow = extender_for(font) != NULL,
                               .has_style = font_has_style(font),
                               .hides_text = font->engine->hides_with_fonts &&
                                             !font->is_rasterised && !font_has_ink(font),
                               .last_drawn = last_drawn(font, engines),
                               .target = target_for(font),
                               .font = strings_copy(keep, &job->font),
                               .engine = font->engine};
    for (size_t i = 0; i < font->bank_count; i++) {
        if (i && font_bank_shares_glyphs(font, i)) {
            repertoire->banks[i] = repertoire->banks[i - 1];
            continue;
        }
        repertoire->has_sprite_banks = i > 0;
        repertoire->banks[i] =
            bank_repertoire(keep, font, &font->banks[i], repertoire->last_drawn, wanted);
    }
    return repertoire;
}

Cover pen_cover(const Pen *pen, uint32_t codepoint)
{
    if (codepoints_have(&pen->own->drawn, codepoint)) {
        return COVER_FONT;
    }
    /* An engine turns to no other font for a glyph that it has, however blank. */
    if (codepoints_have(&pen->own->stopgaps, codepoint)) {
        return COVER_NONE;
    }
    for (size_t i = 0; i < pen->fallbacks.count; i++) {
        if (codepoints_have(&pen->fallbacks.items[i]->drawn, codepoint)) {
            return COVER_FALLBACK;
        }
    }
    return COVER_NONE;
}
