#include "fill/unmade.h"

enum { MOST_NAMED = 8, MOST_RANGES = 40 };

static const char *way_out(const FillOptions *options, const Unmade *unmade)
{
    if (unmade->why_not_learnt) {
        return "take what is missing from another font with --merge FONT";
    }
    return options->shape_count
               ? "no font of --shapes has it either; add one that does with --shapes FONT.ttf"
               : "name a TrueType font to take the outlines from with --shapes FONT.ttf";
}

/* Like a SPEC, so that it can be given to --chars or --fill. */
static void add_ranges(Buf *out, const uint32_t *codepoints, size_t count)
{
    size_t at = 0;
    for (size_t ranges = 0; at < count && ranges < MOST_RANGES; ranges++) {
        const size_t first = at++;
        while (at < count && codepoints[at] == codepoints[at - 1] + 1) {
            at++;
        }
        buf_printf(out, "%sU+%04X", ranges ? "," : "", codepoints[first]);
        if (at > first + 1) {
            buf_printf(out, "-U+%04X", codepoints[at - 1]);
        }
    }
    if (at < count) {
        buf_text(out, ",...");
    }
}

static const char *listed(Arena *arena, const Codepoints *list)
{
    Buf out = {.arena = arena};
    const size_t named = MIN(list->count, MOST_NAMED);
    for (size_t i = 0; i < named; i++) {
        buf_printf(&out, "%s%s", i ? ", " : "", unicode_label(arena, list->items[i]));
    }
    if (list->count > named) {
        buf_printf(&out, " and %zu more (", list->count - named);
        add_ranges(&out, list->items + named, list->count - named);
        buf_byte(&out, ')');
    }
    return buf_cstr(&out);
}

bool unmade_report(Job *job, Span at, const FillOptions *options, const Unmade *unmade)
{
    struct {
        RuleId rule;
        Codepoints list;
    } kinds[] = {{.rule = RULE_CANNOT_FILL}, {.rule = RULE_NOT_FILLED}};
    for (uint32_t codepoint = charset_next(unmade->characters, 0); codepoint <= UNICODE_LAST;
         codepoint = charset_next(unmade->characters, codepoint + 1)) {
        const bool is_required = options->required && charset_has(options->required, codepoint);
        Codepoints *list = is_required ? &kinds[0].list : &kinds[1].list;
        VEC_PUSH(job->arena, list, codepoint);
    }
    const char *why = unmade->why_not_learnt;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].list.count) {
            Diag *diag =
                diag_add(job, kinds[i].rule, at, "cannot make %s%s%s",
                         listed(job->arena, &kinds[i].list), why ? ": " : "", why ? why : "");
            diag_help(diag, way_out(options, unmade));
        }
    }
    if (unmade->blank.count) {
        diag_help(diag_add(job, RULE_NOT_FILLED, at, "the font's own glyph is blank for %s",
                           listed(job->arena, &unmade->blank)),
                  "--fill changes no glyph: leave these out with --chars, and fill the result");
    }
    return kinds[0].list.count == 0;
}
