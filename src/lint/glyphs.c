/* The rules that hold for a font of any format. */
#include "lint/lint.h"

static bool has_ink(const Bank *bank, const Glyph *glyph)
{
    const Image image = bank_image(bank, glyph);
    return image_ink_box(&image).width > 0;
}

static bool has_any_width(const Bank *bank)
{
    for (size_t i = 0; i < bank->count; i++) {
        if (!image_is_empty(&bank->glyphs[i].image)) {
            return true;
        }
    }
    return false;
}

static void check_visible(Job *job, const Font *font)
{
    if (font_has_ink(font)) {
        return;
    }
    const Bank *bank = &font->banks[0];
    Diag *diag = diag_add(job, RULE_NO_VISIBLE_GLYPH, font->origin, "the engine draws nothing: %s",
                          bank->count ? "every glyph is transparent" : "the font has no glyph");
    diag->help = bank->count ? "check the image's transparency and the glyphs' positions"
                             : "map some characters";
    /* A screenpack hides a text with a font whose glyphs are given no pixels at all. */
    if (font->engine->hides_with_fonts && bank->count && !has_any_width(bank)) {
        diag->severity = SEVERITY_NOTE;
    }
}

static void check_advances(Job *job, const Font *font)
{
    const Bank *bank = &font->banks[0];
    const Glyph *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (glyph->advance <= 0 && unicode_is_visible(glyph->codepoint) && has_ink(bank, glyph)) {
            if (!first) {
                first = glyph;
            }
            count++;
        }
    }
    if (first) {
        Diag *diag =
            diag_add(job, RULE_ADVANCE_NOT_POSITIVE, first->origin,
                     "%s advances by %d, so the engine draws the next character over it%s",
                     unicode_label(job->arena, first->codepoint), first->advance,
                     count > 1 ? str_format(job->arena, "; so do %zu more", count - 1) : "");
        diag->help = "reduce its paddings, or the font's negative spacing";
        /* Screenpacks stack pictures with fonts that do not advance. */
        if (font->engine->hides_with_fonts) {
            diag->severity = SEVERITY_NOTE;
        }
    }
}

static const Glyph *first_not_in(const Bank *bank, const Bank *other)
{
    for (size_t i = 0; i < bank->count; i++) {
        if (!bank_find(other, bank->glyphs[i].codepoint)) {
            return &bank->glyphs[i];
        }
    }
    return NULL;
}

static void check_banks(Job *job, const Font *font)
{
    for (size_t b = 1; b < font->bank_count; b++) {
        const Bank *bank = &font->banks[b];
        if (font_bank_shares_glyphs(font, b) || !bank->count) {
            continue;
        }
        const Glyph *lacking = first_not_in(&font->banks[0], bank);
        const Glyph *odd = lacking ? lacking : first_not_in(bank, &font->banks[0]);
        if (odd) {
            diag_help(diag_add(job, RULE_BANK_CHARSETS, odd->origin,
                               "bank %zu has %s and bank %zu does not, so the engine draws a space "
                               "there",
                               lacking ? 0 : b, unicode_label(job->arena, odd->codepoint),
                               lacking ? b : 0),
                      "give every sprite group the same characters");
        }
    }
}

/* What a reported defect accounts for is no news. */
void lint_glyphs(const Reader *reader, const Font *font)
{
    if (!reader->lost_glyphs) {
        check_visible(reader->job, font);
    }
    if (!reader->misread_values) {
        check_advances(reader->job, font);
    }
    check_banks(reader->job, font);
}
