/* What there is to say about a glyph that was not drawn. */
#include "truetype/drawing.h"

static const char restore[] = "restore the font from its source";

/* The table is the first of the two that the font has. */
static const struct {
    RuleId rule;
    const char *cause, *tags[2], *help;
} reports[] = {
    [TOO_COMPLEX] = {.rule = RULE_UNDRAWABLE_GLYPH,
                     .cause = "it is too large or too intricate",
                     .help = "try a smaller {?--size}"},
    [UNDRAWABLE] = {.rule = RULE_UNDRAWABLE_GLYPH,
                    .cause = "FreeType finds it damaged",
                    .tags = {"glyf", "CFF "},
                    .help = "try another {?--hinting}"},
    [MISPLACED_OUTLINE] = {.rule = RULE_DAMAGED_TABLE,
                           .cause = "the place of its outline is wrong",
                           .tags = {"loca"},
                           .help = restore},
    [DAMAGED_LAYERS] = {.rule = RULE_DAMAGED_TABLE,
                        .cause = "its layers are damaged",
                        .tags = {"COLR"},
                        .help = restore},
    [DAMAGED_BITMAP] = {.rule = RULE_DAMAGED_TABLE,
                        .cause = "its picture is no PNG or a damaged one",
                        .tags = {"sbix", "CBDT"},
                        .help = restore},
    [ONLY_SVG] = {.rule = RULE_UNDRAWABLE_GLYPH,
                  .cause = "it has only a picture",
                  .tags = {"SVG "},
                  .help = "use the font's COLR, CBDT or sbix edition"},
    [ONLY_COLOURS] = {.rule = RULE_UNDRAWABLE_GLYPH,
                      .cause = "it has only colours, and no outline to measure distances from"},
};

void outcome_report(Job *job, const Rasteriser *drawing, const Glyph *glyph, GlyphOutcome outcome)
{
    const char *const *tags = reports[outcome].tags;
    const char *place = "";
    for (size_t i = 0; i < COUNT_OF(reports[0].tags) && !place[0]; i++) {
        if (tags[i] && sfnt_has(&drawing->typeface->sfnt, tags[i])) {
            place = str_format(job->arena, " in the '%s' table", tags[i]);
        }
    }
    const char *help = reports[outcome].help;
    if (outcome == ONLY_COLOURS) {
        help = str_format(job->arena, "convert it without {!--%s}",
                          distance_kind_name(drawing->options->distances));
    }
    diag_advise(diag_add(job, reports[outcome].rule, glyph->origin, "%s cannot be drawn: %s%s",
                         unicode_label(job->arena, glyph->codepoint), reports[outcome].cause,
                         place),
                str_format(job->arena, "%s; {--allow-loss} leaves it out", help));
}
