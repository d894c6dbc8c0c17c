#include "pipeline/convert/steps.h"

#include "font/digits.h"
#include "font/placement.h"
#include "font/reshape.h"
#include "pipeline/input/load.h"

struct Step {
    bool (*is_wanted)(const Edits *edits);
    bool (*apply)(const Edits *edits, Editing *editing);
};

static bool needs_ink(Job *job, const Font *font)
{
    if (font->distance_field) {
        diag_help(diag_add(job, RULE_CANNOT_CONVERT, font->origin,
                           "a distance field cannot be filled, tinted, outlined or scaled, because "
                           "its pixels are not ink"),
                  "use the outline font that it was made from");
    }
    return !font->distance_field;
}

static bool have_like_pixels(Job *job, const Font *font, const Font *donor)
{
    const bool are_alike = font->distance_field == donor->distance_field &&
                           font->distance_range == donor->distance_range;
    if (!are_alike) {
        diag_help(
            diag_add(job, RULE_CANNOT_CONVERT, font->origin,
                     "a distance field can only be merged with one of its own kind and range"),
            "use the outline fonts that they were made from");
    }
    return are_alike;
}

static bool take_from(Editing *editing, const Font *donor, Merging merging)
{
    return have_like_pixels(editing->job, editing->font, donor) &&
           font_merge(editing->job, editing->font, donor, merging) &&
           font_within_limits(editing->job, editing->font, 1);
}

static bool wants_replace(const Edits *edits)
{
    return edits->replacing.count > 0;
}

static bool replace(const Edits *edits, Editing *editing)
{
    for (size_t i = 0; i < edits->replacing.count; i++) {
        if (!take_from(editing, edits->replacing.items[i], MERGE_REPLACING)) {
            return false;
        }
    }
    return true;
}

static bool wants_merge(const Edits *edits)
{
    return edits->merging.count > 0;
}

static bool merge(const Edits *edits, Editing *editing)
{
    for (size_t i = 0; i < edits->merging.count; i++) {
        if (!take_from(editing, edits->merging.items[i], MERGE_ADDING)) {
            return false;
        }
    }
    return true;
}

static bool wants_fill(const Edits *edits)
{
    return edits->fill.required || edits->fill.wished;
}

static bool fill(const Edits *edits, Editing *editing)
{
    return needs_ink(editing->job, editing->font) &&
           font_fill(editing->job, editing->font, &edits->fill, &editing->filled);
}

static bool wants_even_digits(const Edits *edits)
{
    return edits->has_even_digits;
}

static bool even_digits(const Edits *edits, Editing *editing)
{
    (void)edits;
    font_even_digits(editing->job, editing->font);
    return true;
}

static void warn_of_absent(const CharSet *expected, Editing *editing)
{
    Job *job = editing->job;
    /* A bank that is yet to be added will have the glyphs of bank 0. */
    const Font *font = editing->font;
    const Bank *bank = &font->banks[editing->bank < font->bank_count ? editing->bank : 0];
    Codepoints absent = {0};
    for (uint32_t c = charset_next(expected, 0); c <= UNICODE_LAST;
         c = charset_next(expected, c + 1)) {
        if (c != ' ' && !bank_find(bank, c)) {
            VEC_PUSH(job->arena, &absent, c);
        }
    }
    if (absent.count) {
        diag_advise(diag_add(job, RULE_CHAR_ABSENT, editing->font->origin, "the font lacks %s",
                             list_characters(job->arena, absent.items, absent.count)),
                    "make them with {?--fill} or {?--fill-from}, or take them from another font "
                    "with {?--merge}");
        editing->lacks_expected = true;
    }
}

static bool wants_subset(const Edits *edits)
{
    return edits->chars != NULL;
}

static bool subset(const Edits *edits, Editing *editing)
{
    font_subset(editing->job, editing->font, edits->chars);
    if (edits->expected) {
        warn_of_absent(edits->expected, editing);
    }
    return true;
}

static bool wants_tint(const Edits *edits)
{
    return edits->tint != 0;
}

static bool tint(const Edits *edits, Editing *editing)
{
    return needs_ink(editing->job, editing->font) &&
           font_tint(editing->job, editing->font, edits->tint);
}

static bool wants_banks(const Edits *edits)
{
    return edits->added_banks.count > 0;
}

static bool add_banks(const Edits *edits, Editing *editing)
{
    return needs_ink(editing->job, editing->font) &&
           font_add_banks(editing->job, editing->font, &edits->added_banks);
}

void edits_take_effects(Edits *edits, ReadOptions *read)
{
    edits->effects = read->rasterising.effects;
    edits->defers_effects = wants_tint(edits) || wants_banks(edits);
    if (edits->defers_effects) {
        read->rasterising.effects = (Effects){0};
    }
}

static bool wants_effects(const Edits *edits)
{
    return !effects_are_idle(&edits->effects);
}

/* A font that FreeType drew got them then, along its curves. */
static bool add_effects(const Edits *edits, Editing *editing)
{
    return (editing->font->is_rasterised && !edits->defers_effects) ||
           (needs_ink(editing->job, editing->font) &&
            font_add_effects(editing->job, editing->font, &edits->effects));
}

static bool wants_no_kerning(const Edits *edits)
{
    return edits->without_kerning;
}

static bool drop_kerning(const Edits *edits, Editing *editing)
{
    (void)edits;
    editing->font->kerning_count = 0;
    return true;
}

static bool wants_spacing(const Edits *edits)
{
    return edits->spacing.pixels || edits->space_width.is_set || edits->line_height.is_set;
}

static bool space_out(const Edits *edits, Editing *editing)
{
    Font *font = editing->font;
    font_add_spacing(editing->job, font, edits->spacing.pixels);
    if (edits->space_width.is_set) {
        font_set_space_advance(editing->job, font, edits->space_width.pixels);
    }
    if (edits->line_height.is_set) {
        font->line_advance = edits->line_height.pixels;
    }
    return font_within_limits(editing->job, font, 1);
}

static bool wants_scale(const Edits *edits)
{
    return !resizing_is_idle(edits->resizing);
}

static bool scale(const Edits *edits, Editing *editing)
{
    return needs_ink(editing->job, editing->font) &&
           font_resize(editing->job, editing->font, edits->resizing);
}

static const Step all_steps[] = {
    {wants_replace, replace},
    {wants_merge, merge},
    {wants_fill, fill},
    {wants_even_digits, even_digits},
    {wants_subset, subset},
    {wants_tint, tint},
    {wants_banks, add_banks},
    {wants_effects, add_effects},
    {wants_no_kerning, drop_kerning},
    {wants_spacing, space_out},
    {wants_scale, scale},
};

Steps steps_for(Arena *arena, const Edits *edits)
{
    Steps steps = {0};
    for (size_t i = 0; i < COUNT_OF(all_steps); i++) {
        if (all_steps[i].is_wanted(edits)) {
            VEC_PUSH(arena, &steps, &all_steps[i]);
        }
    }
    return steps;
}

bool steps_apply(const Steps *steps, const Edits *edits, Editing *editing)
{
    if (steps->count) {
        font_settle_baseline(editing->job, editing->font);
    }
    for (size_t i = 0; i < steps->count; i++) {
        if (!steps->items[i]->apply(edits, editing)) {
            return false;
        }
    }
    return true;
}

Font *steps_preview(Job *job, const Font *font, const Edits *edits)
{
    const Steps steps = steps_for(job->arena, edits);
    Editing editing = {.job = job, .font = arena_copy(job->arena, font, sizeof *font)};
    return steps_apply(&steps, edits, &editing) ? editing.font : NULL;
}
