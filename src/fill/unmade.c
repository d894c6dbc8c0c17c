#include "fill/unmade.h"

enum { MOST_RANGES = 40 };

static const char *way_out(const FillOptions *options, const Unmade *unmade)
{
    if (unmade->why_not_learnt) {
        return "take what is missing from another font with {?--merge FONT}";
    }
    return options->shape_count
               ? "no font of --shapes has it either; add one that does with {?--shapes FONT.ttf}"
               : "name a TrueType font to take the outlines from with {?--shapes FONT.ttf}";
}

/* Those that are not spelt out follow as a SPEC, which can be given to --chars or --fill. */
static const char *listed(Arena *arena, const Codepoints *list)
{
    const char *named = list_characters(arena, list->items, list->count);
    if (list->count <= MOST_LISTED_CHARACTERS) {
        return named;
    }
    const Codepoints others = {.items = list->items + MOST_LISTED_CHARACTERS,
                               .count = list->count - MOST_LISTED_CHARACTERS};
    Codepoints runs = codepoints_runs(arena, &others);
    const bool is_cut = runs.count / 2 > MOST_RANGES;
    runs.count = MIN(runs.count, (size_t)MOST_RANGES * 2);
    return str_format(arena, "%s (%s%s)", named, runs_spec(arena, &runs, ","),
                      is_cut ? ",..." : "");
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
            diag_advise(diag, way_out(options, unmade));
        }
    }
    if (unmade->too_wide.count) {
        diag_advise(diag_add(job, RULE_NOT_FILLED, at,
                             "left out, or the cell would grow by half or more: %s",
                             listed(job->arena, &unmade->too_wide)),
                    "to have one all the same, give its number to {?--fill}");
    }
    return kinds[0].list.count == 0;
}

void flaws_report(Job *job, Span at, const Codepoints *doubtful, const Codepoints *off_pitch)
{
    if (doubtful->count) {
        diag_advise(diag_add(job, RULE_HARD_TO_READ, at, "made, but may be hard to read: %s",
                             listed(job->arena, doubtful)),
                    "look at the result; to put your own glyphs in, use {?--merge FONT}");
    }
    if (off_pitch->count) {
        diag_advise(diag_add(job, RULE_OFF_PITCH, at,
                             "the font is no longer monospaced, since these need a wider cell to "
                             "be read: %s",
                             listed(job->arena, off_pitch)),
                    "ask only for what your texts use with {?--fill-from FILE}");
    }
}
