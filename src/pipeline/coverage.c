#include "pipeline/coverage.h"

typedef struct {
    Run *run;
    const Inputs *inputs;
    CoverageOptions options;
    const Font *fallback;
    Coverage *coverage;
} Measuring;

static void add_text(Run *run, Locator *locator, const Translation *translation, CharSet *all,
                     Coverage *coverage)
{
    CoveredText *text = &coverage->texts[coverage->text_count++];
    *text = (CoveredText){translation->source->path, translation->language,
                          NEW_ARRAY(run->arena, Needed, translation->uses.count),
                          translation->uses.count};
    for (size_t i = 0; i < text->count; i++) {
        const CharUse *use = &translation->uses.items[i];
        text->characters[i] = (Needed){use->codepoint, use->count, locate(locator, use->first)};
        if (!charset_has(all, use->codepoint)) {
            charset_add(all, use->codepoint);
            table_add(&coverage->index_by_character, KEY_OF(use->codepoint),
                      coverage->characters.count);
            VEC_PUSH(run->arena, &coverage->characters, use->codepoint);
        }
    }
}

static void measure_font(void *context, Job *job, size_t index)
{
    const Measuring *measuring = context;
    const CoverageOptions *options = &measuring->options;
    const Coverage *coverage = measuring->coverage;
    const Input *input = &measuring->inputs->items[index];
    CoveredFont *result = &coverage->fonts[index];
    result->path = input->path;
    const Font *font =
        load_font(measuring->run, job, input, &options->read, options->allow_loss, NULL);
    const Bank *bank = font ? font_pick_bank(job, font, options->bank) : NULL;
    if (bank) {
        result->takes_fallback = font->engine->has_fallback;
        result->covers = NEW_ARRAY(measuring->run->arena, uint8_t, coverage->characters.count);
        const Font *fallback = result->takes_fallback ? measuring->fallback : NULL;
        for (size_t i = 0; i < coverage->characters.count; i++) {
            const uint32_t codepoint = coverage->characters.items[i];
            if (!bank_find(bank, codepoint)) {
                result->covers[i] = fallback && bank_find(&fallback->banks[0], codepoint)
                                        ? COVER_FALLBACK
                                        : COVER_NONE;
            }
        }
    }
    outcome_take(measuring->run, &result->outcome, job, options->allow_loss && font);
}

bool coverage_measure(Run *run, const Inputs *inputs, const Translations *translations,
                      const CoverageOptions *options, Coverage *coverage)
{
    Arena *arena = run->arena;
    *coverage = (Coverage){.texts = NEW_ARRAY(arena, CoveredText, translations->count),
                           .fonts = NEW_ARRAY(arena, CoveredFont, inputs->count),
                           .font_count = inputs->count,
                           .index_by_character = {.arena = arena},
                           .has_fallback = options->fallback != NULL};
    CharSet *all = NEW(arena, CharSet);
    Locator locator = locator_new(arena, arena);
    for (size_t i = 0; i < translations->count; i++) {
        add_text(run, &locator, translations->items[i], all, coverage);
    }
    Measuring measuring = {run, inputs, *options, NULL, coverage};
    measuring.options.read.rasterising.wanted = all;
    measuring.options.read.rasterising.without_kerning = true;
    if (options->fallback) {
        measuring.fallback = load_named_font(run, options->fallback, NULL, &measuring.options.read,
                                             options->allow_loss, NULL);
        if (!measuring.fallback) {
            return false;
        }
    }
    run_each(run, inputs->count, measure_font, &measuring);
    return true;
}

Cover coverage_of(const Coverage *coverage, const CoveredFont *font, uint32_t codepoint)
{
    return font->covers[table_get(&coverage->index_by_character, KEY_OF(codepoint))];
}
