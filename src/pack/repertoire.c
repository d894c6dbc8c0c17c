#include "pack/repertoire.h"

#include <stdlib.h>

static uint32_t last_drawn(const Font *font, const Engines *engines)
{
    const bool is_limited = engines->named[font->engine->family] && !font->is_rasterised;
    return is_limited ? font_last_drawn(font) : UNICODE_LAST;
}

static bool is_blank(const Font *font, const Bank *bank, const Glyph *glyph)
{
    const uint32_t codepoint = glyph->codepoint;
    const bool has_no_shape = unicode_is_space(codepoint) || unicode_is_ignorable(codepoint) ||
                              unicode_is_control(codepoint);
    return !has_no_shape && !glyph_ink(font, bank, glyph).image.width;
}

bool font_draws(const Font *font, const Bank *bank, const Engines *engines, uint32_t codepoint)
{
    const Glyph *glyph = bank_find(bank, codepoint);
    return glyph && codepoint <= last_drawn(font, engines) && !is_blank(font, bank, glyph);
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
        if (is_blank(font, bank, glyph)) {
            VEC_PUSH(keep, &repertoire->blank, glyph->codepoint);
        } else {
            VEC_PUSH(keep, &repertoire->drawn, glyph->codepoint);
        }
    }
    return repertoire;
}

const Repertoire *repertoire_of(Arena *keep, const Font *font, const Engines *engines,
                                const CharSet *wanted)
{
    Repertoire *repertoire = NEW(keep, Repertoire);
    *repertoire = (Repertoire){.banks = NEW_ARRAY(keep, const BankRepertoire *, font->bank_count),
                               .bank_count = font->bank_count,
                               .is_outline = font->is_rasterised,
                               .hides_text = font->engine->hides_with_fonts &&
                                             !font->is_rasterised && !font_has_ink(font),
                               .last_drawn = last_drawn(font, engines),
                               .format = str_copy(keep, str_from(font->format)),
                               .engine = font->engine,
                               .engine_is_chosen = engines->named[font->engine->family] != NULL};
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

static int order_codepoints(const void *left, const void *right)
{
    return ORDER(*(const uint32_t *)left, *(const uint32_t *)right);
}

bool char_list_has(const CharList *sorted, uint32_t codepoint)
{
    return sorted->count &&
           bsearch(&codepoint, sorted->items, sorted->count, sizeof(uint32_t), order_codepoints);
}

void char_list_sort(CharList *list)
{
    sort(list->items, list->count, sizeof(uint32_t), order_codepoints);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!kept || list->items[kept - 1] != list->items[i]) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

Cover pen_cover(const Pen *pen, uint32_t codepoint)
{
    if (char_list_has(&pen->own->drawn, codepoint)) {
        return COVER_FONT;
    }
    /* An engine turns to no other font for a glyph that it has, however blank. */
    if (char_list_has(&pen->own->blank, codepoint)) {
        return COVER_NONE;
    }
    for (size_t i = 0; i < pen->fallbacks.count; i++) {
        if (char_list_has(&pen->fallbacks.items[i]->drawn, codepoint)) {
            return COVER_FALLBACK;
        }
    }
    return COVER_NONE;
}
