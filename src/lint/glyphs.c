/* The rules that hold for a font of any format. */
#include "lint/lint.h"

static bool has_ink(const Bank *bank, const Glyph *glyph)
{
    const Image image = bank_image(bank, glyph);
    return image_ink_box(&image).width > 0;
}

/* Screenpacks use blank fonts to hide text, and fonts that do not advance to stack pictures. */
static void excuse_mugen(Diag *diag, const Font *font)
{
    if (font_is_mugen(font)) {
        diag->severity = SEVERITY_NOTE;
    }
}

static void check_visible(Job *job, const Font *font)
{
    size_t glyphs = 0;
    for (size_t b = 0; b < font->bank_count; b++) {
        const Bank *bank = &font->banks[b];
        for (size_t i = 0; i < bank->count && !font_bank_shares_glyphs(font, b); i++, glyphs++) {
            if (has_ink(bank, &bank->glyphs[i])) {
                return;
            }
        }
    }
    Diag *diag = diag_add(job, RULE_NO_VISIBLE_GLYPH, font->origin, "the engine draws nothing: %s",
                          glyphs ? "every glyph is transparent" : "the font has no glyph");
    diag->help =
        glyphs ? "check the image's transparency and the glyphs' positions" : "map some characters";
    if (glyphs) {
        excuse_mugen(diag, font);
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
            first = count++ ? first : glyph;
        }
    }
    if (first) {
        Diag *diag =
            diag_add(job, RULE_ADVANCE_NOT_POSITIVE, first->origin,
                     "%s advances by %d, so the engine draws the next character over it%s",
                     unicode_label(job->arena, first->codepoint), first->advance,
                     count > 1 ? str_format(job->arena, "; so do %zu more", count - 1) : "");
        diag->help = "reduce its paddings, or the font's negative spacing";
        excuse_mugen(diag, font);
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

/* The errors that take glyphs away. A blank font is then no news. */
static bool has_lost_glyphs(const Job *job)
{
    for (size_t i = 0; i < job->diags.count; i++) {
        const Diag *diag = &job->diags.items[i];
        const RuleId rule = diag->rule;
        if (diag->severity == SEVERITY_ERROR &&
            (rules[rule].impact == IMPACT_LOSS || rule == RULE_TABLE_COUNT ||
             rule == RULE_ENTRY_KEY || rule == RULE_MAP_BRACKET || rule == RULE_FIXED_ZERO_WIDTH ||
             rule == RULE_FNT_BOM)) {
            return true;
        }
    }
    return false;
}

/* The findings that account for a wrong advance. */
static bool has_misread_paddings(const Job *job)
{
    return job->counts[RULE_PADDING_OVERFLOW] || job->counts[RULE_INLINE_COMMENT] ||
           job->counts[RULE_LOOKALIKE];
}

void lint_glyphs(Job *job, const Font *font)
{
    if (!has_lost_glyphs(job)) {
        check_visible(job, font);
    }
    if (!has_misread_paddings(job)) {
        check_advances(job, font);
    }
    check_banks(job, font);
}
