#include "pipeline/fill/growth.h"

#include "format/extend.h"
#include "format/format.h"
#include "lint/recover.h"

/* Why a character is still missing. */
typedef enum {
    LEFT_BEYOND_ENGINE,
    LEFT_BLANK,
    LEFT_HIDDEN,
    LEFT_NO_TEXT,
    LEFT_NO_SHAPE,
    LEFT_NO_STYLE,
    LEFT_COUNT
} LeftOut;

typedef struct {
    Job *job;
    const FontErrand *errand;
    const Font *old;
    Font mended; /* with the glyphs that a defect hides */
} Growing;

static const Bank *bank_of(const Font *font, const Need *need)
{
    const bool has_bank = need->bank >= 0 && (size_t)need->bank < font->bank_count;
    return &font->banks[has_bank ? need->bank : 0];
}

static LeftOut obstacle_of(const Growing *growing, const Need *need)
{
    const uint32_t codepoint = need->codepoint;
    if (codepoint == UNICODE_REPLACEMENT || unicode_is_control(codepoint)) {
        return LEFT_NO_TEXT;
    }
    if (codepoint > growing->errand->repertoire->last_drawn) {
        return LEFT_BEYOND_ENGINE;
    }
    if (bank_find(bank_of(growing->old, need), codepoint)) {
        return LEFT_BLANK;
    }
    if (bank_find(bank_of(&growing->mended, need), codepoint)) {
        return LEFT_HIDDEN;
    }
    return fill_needs_shapes(codepoint) && font_has_style(growing->old) ? LEFT_NO_SHAPE
                                                                        : LEFT_NO_STYLE;
}

/* What is left is reported here, in terms of the game. The advice of the rest is for convert. */
static void drop_findings_since(Job *job, size_t first)
{
    size_t kept = first;
    for (size_t i = first; i < job->diags.count; i++) {
        const RuleId rule = job->diags.items[i].rule;
        if (rule != RULE_CANNOT_FILL && rule != RULE_NOT_FILLED && rule != RULE_GLYPHS_RECOVERED) {
            job->diags.items[i].advice = (Advice){0};
            job->diags.items[kept++] = job->diags.items[i];
        }
    }
    job->diags.count = kept;
}

/* False if the font is refused. */
static bool make_glyphs(Growing *growing, const Reader *reader, Font *font)
{
    Job *job = growing->job;
    const Needs *needs = growing->errand->needs;
    const size_t findings = job->diags.count;
    recover_glyphs(reader, &growing->mended);
    CharSet *wanted = NEW(job->arena, CharSet);
    for (size_t i = 0; i < needs->count; i++) {
        if (obstacle_of(growing, &needs->items[i]) >= LEFT_NO_SHAPE) {
            charset_add(wanted, needs->items[i].codepoint);
        }
    }
    FillOptions options = *growing->errand->fill;
    options.required = wanted;
    font_fill(job, font, &options, &(FillReport){0});
    drop_findings_since(job, findings);
    return job_settle(job, false) == STATUS_OK;
}

static void report_left(const Growing *growing, LeftOut why, Codepoints *characters)
{
    Job *job = growing->job;
    const Repertoire *repertoire = growing->errand->repertoire;
    const struct {
        const char *cause, *advice;
    } reasons[LEFT_COUNT] = {
        [LEFT_BEYOND_ENGINE] = {str_format(job->arena,
                                           "%s draws nothing above U+%04X with a font of this kind",
                                           repertoire->engine->title, repertoire->last_drawn),
                                "change the text, or use an outline font (TTF)"},
        [LEFT_BLANK] = {"the font's own glyph is blank, and no glyph is changed",
                        "change the text, or draw the glyph"},
        [LEFT_HIDDEN] = {"the font has a glyph that a defect hides",
                         "to bring it back: {lint @ --fix}"},
        [LEFT_NO_TEXT] = {"a text has a control code, or is not UTF-8", "lint the game to find it"},
        [LEFT_NO_SHAPE] = {"there is no shape to go by",
                           "name an outline font that has one with {?--shapes FONT.ttf}"},
        [LEFT_NO_STYLE] = {
            "the font has too few letters, or too large ones, to learn its style from",
            "draw this text with another font"}};
    codepoints_sort(characters);
    diag_advise(diag_add(job, RULE_CANNOT_FILL, growing->old->origin, "cannot make %s: %s",
                         list_characters(job->arena, characters->items, characters->count),
                         reasons[why].cause),
                reasons[why].advice);
}

static Codepoints settle_needs(const Growing *growing, const Font *font)
{
    Arena *arena = growing->job->arena;
    const FontErrand *errand = growing->errand;
    Codepoints supplied = {0};
    Codepoints left[LEFT_COUNT] = {{0}};
    for (size_t i = 0; i < errand->needs->count; i++) {
        const Need *need = &errand->needs->items[i];
        if (font_draws(font, bank_of(font, need), &errand->read->engines, need->codepoint)) {
            VEC_PUSH(arena, &supplied, need->codepoint);
        } else if (need->is_vital) {
            const LeftOut why = obstacle_of(growing, need);
            VEC_PUSH(arena, &left[why], need->codepoint);
        }
    }
    for (LeftOut why = 0; why < LEFT_COUNT; why++) {
        if (left[why].count) {
            report_left(growing, why, &left[why]);
        }
    }
    codepoints_sort(&supplied);
    return supplied;
}

/* Where the game does not tell its engine, any of them may run it. */
static void warn_of_blind_engines(const Growing *growing, const Codepoints *supplied)
{
    const uint32_t last = font_last_drawn(growing->old);
    if (supplied->count && supplied->items[supplied->count - 1] > last) {
        diag_advise(diag_add(growing->job, RULE_ONE_ENGINE_ONLY, growing->old->origin,
                             "%s will not draw the new letters above U+%04X",
                             growing->old->engine->title, last),
                    "name the game's engine with {?--engine NAME}");
    }
}

static bool has_gained(const Font *old, const Font *font)
{
    for (size_t i = 0; i < old->bank_count; i++) {
        if (font->banks[i].count > old->banks[i].count) {
            return true;
        }
    }
    return false;
}

FontGrowth font_grow(Job *job, const FontErrand *errand)
{
    Reader reader = reader_new(job, errand->input->vfs, errand->read);
    const Font *old = font_read(&reader, errand->input->path);
    if (job_settle(job, false) != STATUS_OK || !old) {
        return (FontGrowth){0};
    }
    /* The defects that the engine draws through are for lint to tell. */
    job_clear_diags(job);
    static const WriteOptions for_all_engines;
    Writer writer = {
        .job = job,
        .options = &for_all_engines,
        .stem = writer_safe_stem(job->arena, format_stem(job->arena, errand->input->path))};
    Growing growing = {.job = job, .errand = errand, .old = old, .mended = *old};
    Font *font = arena_copy(job->arena, old, sizeof *old);
    const Original original = {.reader = &reader, .font = old, .is_changed = true};
    if (!make_glyphs(&growing, &reader, font) ||
        (has_gained(old, font) && !extender_for(old)(&writer, &original, font))) {
        return (FontGrowth){0};
    }
    const FontGrowth growth = {.files = writer.files,
                               .sources = reader.sources,
                               .font = font,
                               .supplied = settle_needs(&growing, font)};
    warn_of_blind_engines(&growing, &growth.supplied);
    return growth;
}
