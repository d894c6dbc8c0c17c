#include "font/engine.h"

static const char fallback_or_gap[] =
    "the engine turns to its TTF fallback, and without one leaves the gap shown";
static const char a_space[] = "the engine leaves a space";

const Engine engine_table[] = {
    {
        .family = FAMILY_BMFONT,
        .scales_by_size = true,
    },
    {
        .name = "thextech",
        .title = "TheXTech",
        .family = FAMILY_PGE,
        .habits = HABIT_SCALES_TEXTURES | HABIT_OFFSETS_GLYPHS | HABIT_OUTLINES_FALLBACK,
        .tab_doubles_pen = true,
        .has_fallback = true,
        .missing = {.cells = 1, .spacings = 1},
        .missing_outcome = fallback_or_gap,
    },
    {
        .name = "moondust",
        .title = "Moondust",
        .family = FAMILY_PGE,
        .habits = HABIT_STRETCHES_CELLS | HABIT_SIGNED_PADDINGS | HABIT_WIDENS_SPACE |
                  HABIT_READS_PCX_AND_TGA,
        .tab_doubles_pen = true,
        .has_fallback = true,
        .missing = {.spacings = 1},
        .missing_outcome = fallback_or_gap,
    },
    {
        .name = "mugen",
        .title = "M.U.G.E.N",
        .family = FAMILY_MUGEN,
        .habits = HABIT_SKIPS_FNT_BOM | HABIT_READS_DEF_1 | HABIT_OUTLINE_SETTINGS |
                  HABIT_READS_HIGH_SPRITES,
        .width_ignores_backing = true,
        .places_by_anchor = true,
        .hides_with_fonts = true,
        .missing = {.spaces = 1},
        .missing_outcome = a_space,
    },
    {
        .name = "ikemen",
        .title = "Ikemen GO",
        .family = FAMILY_MUGEN,
        .habits = HABIT_BEYOND_ASCII | HABIT_BANKS_OF_16 | HABIT_BLANK_LINES_TAKE_CELLS |
                  HABIT_LITERAL_ZEROS | HABIT_SEARCHES_GAME,
        .width_ignores_backing = true,
        .places_by_anchor = true,
        .hides_with_fonts = true,
        .missing = {.spaces = 1, .spacings_per_further_byte = 1},
        .missing_outcome = a_space,
    },
};

const size_t engine_count = COUNT_OF(engine_table);

const Engine *engine_named(Str name)
{
    for (size_t i = 0; i < engine_count; i++) {
        if (engine_table[i].name && str_is(name, engine_table[i].name)) {
            return &engine_table[i];
        }
    }
    return NULL;
}

const Engine *engine_for_reading(const Engines *engines, Family family)
{
    if (engines->named[family]) {
        return engines->named[family];
    }
    const Engine *first = engine_table;
    while (first->family != family) {
        first++;
    }
    return first;
}

bool engines_include(const Engines *engines, const Engine *engine)
{
    const Engine *named = engines->named[engine->family];
    return !named || named == engine;
}

bool engines_all_have(const Engines *engines, Family family, Habit habit)
{
    for (const Engine *engine = engine_table; engine < engine_table + engine_count; engine++) {
        if (engine->family == family && engines_include(engines, engine) &&
            !engine_has(engine, habit)) {
            return false;
        }
    }
    return true;
}
