#include "fill/fill.h"

typedef struct {
    const FillOptions *options;
    FillReport *report;
    Codepoints *lacking;
} Filling;

static Bank fill_bank(Job *job, const Bank *bank, const void *context)
{
    const Filling *filling = context;
    const CharSet *sets[] = {filling->options->required, filling->options->wished};
    Glyphs all = {arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph)), bank->count,
                  bank->count};
    *filling->report = (FillReport){0};
    for (uint32_t c = '!'; c <= UNICODE_LAST; c++) {
        const bool required = sets[0] && charset_has(sets[0], c);
        if (!(required || (sets[1] && charset_has(sets[1], c))) || bank_find(bank, c)) {
            continue;
        }
        const Glyph *other = bank_find(bank, unicode_other_case(c));
        if (other) {
            Glyph shared = *other;
            shared.codepoint = c;
            VEC_PUSH(job->arena, &all, shared);
            VEC_PUSH(job->arena, &filling->report->shared, c);
        } else if (required) {
            VEC_PUSH(job->arena, filling->lacking, c);
        }
    }
    return bank_from(job->arena, &all);
}

bool font_fill(Job *job, Font *font, const FillOptions *options, FillReport *report)
{
    Codepoints lacking = {0};
    font_change_banks(job, font, fill_bank, &(Filling){options, report, &lacking});
    if (lacking.count) {
        diag_add(job, RULE_CANNOT_CONVERT, font->origin, "cannot make %s",
                 unicode_label(job->arena, lacking.items[0]));
    }
    return lacking.count == 0;
}

bool fill_needs_shapes(uint32_t codepoint)
{
    return !unicode_is_case_pair(codepoint, codepoint ^ 0x20) || codepoint > ASCII_LAST;
}
