#include "font/engine.h"

#include "base/buf.h"

#include <string.h>

static const char fallback_or_gap[] =
    "the engine turns to its TTF fallback, and without one leaves the gap shown";
static const char a_space[] = "the engine leaves a space";

#define HAS(habit) (UINT64_C(1) << HABIT_##habit)

#define ELECBYTE_1_HABITS                                                                          \
    (HAS(SKIPS_FNT_BOM) | HAS(NEEDS_SIZE_AND_COLORS) | HAS(DROPS_EMPTY_ENTRIES) |                  \
     HAS(CRASHES_ON_WIDE_ENTRY) | HAS(READS_DEF) | HAS(NEEDS_FNT_V2) | HAS(OUTLINE_SETTINGS) |     \
     HAS(READS_HIGH_SPRITES))

#define IKEMEN_HABITS                                                                              \
    (HAS(BEYOND_ASCII) | HAS(GOES_BY_EXTENSION) | HAS(ADDS_STRIP_OFFSET) | HAS(BANKS_OF_16) |      \
     HAS(MAP_BY_WORDS) | HAS(BLANK_LINES_TAKE_CELLS) | HAS(CLIPS_CELLS) | HAS(READS_DEF) |         \
     HAS(LATER_DEF_OVERRIDES) | HAS(SEARCHES_GAME) | HAS(READS_SFF_2_01) | HAS(SPRITE_BANKS) |     \
     HAS(REFUSES_RAW_5_BIT) | HAS(ONE_PALETTE_OF_SFF_1) | HAS(FIGHTER_EXTRAS))

#define MUGEN_MARKS(exe)                                                                           \
    &(const GameMarks)                                                                             \
    {                                                                                              \
        .kind = "M.U.G.E.N game", .program = (exe), .settings = "data/mugen.cfg",                  \
        .motif_section = "options"                                                                 \
    }

#define IKEMEN_MARKS .kind = "Ikemen GO game", .program = "Ikemen_GO.exe"

const Engine engine_table[] = {
    {
        .family = FAMILY_BMFONT,
        .scales_by_size = true,
    },
    {
        .name = "thextech",
        .title = "TheXTech",
        .family = FAMILY_PGE,
        .habits = HAS(SCALES_TEXTURES) | HAS(OFFSETS_GLYPHS) | HAS(OUTLINES_FALLBACK),
        .tab = TAB_DOUBLES_PEN,
        .has_fallback = true,
        .message_width = 486,
        .missing = {.cells = 1, .spacings = 1},
        .missing_outcome = fallback_or_gap,
    },
    {
        .name = "moondust",
        .title = "Moondust",
        .family = FAMILY_PGE,
        .habits = HAS(STRETCHES_CELLS) | HAS(SIGNED_PADDINGS) | HAS(WIDENS_SPACE) |
                  HAS(READS_PCX_AND_TGA),
        .tab = TAB_DOUBLES_PEN,
        .has_fallback = true,
        .missing = {.spacings = 1},
        .missing_outcome = fallback_or_gap,
    },
    {
        .name = "mugen",
        .title = "M.U.G.E.N 1.1",
        .family = FAMILY_MUGEN,
        .marks = MUGEN_MARKS("mugen.exe"),
        .habits = ELECBYTE_1_HABITS | HAS(CHECKS_VALUES) | HAS(READS_SFF_2_01) |
                  HAS(PALETTE_ALPHA) | HAS(SPRITE_BANKS) | HAS(PALETTES_BY_POSITION) |
                  HAS(CRASHES_ON_UNFIT_PALETTE),
        .tab = TAB_IS_4_SPACES,
        .measure = MEASURE_FIRST_BANK,
        .right_shift = 1,
        .centres_colour_leftwards = true,
        .group_stand_ins = {STAND_IN_NOTHING, STAND_IN_NOTHING},
        .places_by_anchor = true,
        .hides_with_fonts = true,
        .missing = {.spaces = 1, .spaces_per_further_byte = 1},
        .missing_outcome = a_space,
    },
    {
        .name = "mugen-1.0",
        .title = "M.U.G.E.N 1.0",
        .family = FAMILY_MUGEN,
        .marks = MUGEN_MARKS("mugen.exe"),
        .habits = ELECBYTE_1_HABITS | HAS(NEEDS_BANK_PALETTE),
        .is_old = true,
        .tab = TAB_IS_4_SPACES,
        .measure = MEASURE_FIRST_BANK,
        .right_shift = 1,
        .centres_leftwards = true,
        .strip_stand_ins = {STAND_IN_LAST, STAND_IN_FIRST},
        .places_by_anchor = true,
        .hides_with_fonts = true,
        .missing = {.spaces = 1, .spaces_per_further_byte = 1},
        .missing_outcome = a_space,
    },
    {
        .name = "winmugen",
        .title = "WinMUGEN",
        .family = FAMILY_MUGEN,
        .marks = MUGEN_MARKS("winmugen.exe"),
        .habits = HAS(NEEDS_SIZE_AND_COLORS) | HAS(READS_SIZE_ROWS) | HAS(MAP_OF_255),
        .is_old = true,
        .tab = TAB_STOPS_AT_4_SPACES,
        .measure = MEASURE_FIRST_BANK,
        .right_shift = 1,
        .measures_backward_lines = true,
        .strip_stand_ins = {STAND_IN_LAST, STAND_IN_NOTHING},
        .places_by_anchor = true,
        .hides_with_fonts = true,
        .missing = {.spacings = 1, .spacings_per_further_byte = 1},
        .missing_outcome = "the engine leaves no more than Spacing.x",
    },
    {
        .name = "ikemen",
        .title = "Ikemen GO",
        .family = FAMILY_MUGEN,
        .marks =
            &(const GameMarks){IKEMEN_MARKS, .settings = "save/config.ini",
                               .motif_section = "config", .rank = 2, .dialect = MOTIF_BUILT_IN},
        .habits = IKEMEN_HABITS | HAS(FONT_FOLDER_ANYWHERE) | HAS(READS_HIGH_SPRITES) |
                  HAS(PALETTE_ALPHA),
        .measure = MEASURE_FORWARD_STEPS,
        .places_by_anchor = true,
        .hides_with_fonts = true,
        .missing = {.spaces = 1, .spacings_per_further_byte = 1},
        .missing_outcome = a_space,
    },
    {
        .name = "ikemen-0.99",
        .title = "Ikemen GO 0.99",
        .release_of = "ikemen",
        .family = FAMILY_MUGEN,
        .marks = &(const GameMarks){IKEMEN_MARKS, .settings = "save/config.json", .rank = 1,
                                    .dialect = MOTIF_BY_SCRIPT},
        .habits = IKEMEN_HABITS | HAS(FONT_FOLDER_FIRST) | HAS(PLAIN_FONTS_AND_SCENES) |
                  HAS(GARBLES_MIXED_COLOUR) | HAS(MISREADS_PADDED_PCX),
        .wrap = WRAP_INSIDE_WORDS,
        .measure = MEASURE_FORWARD_STEPS,
        .places_by_anchor = true,
        .hides_with_fonts = true,
        .missing = {.spaces = 1, .spacings_per_further_byte = 1},
        .missing_outcome = a_space,
    },
    {
        .name = "smbx2",
        .title = "SMBX2",
        .family = FAMILY_TEXTPLUS,
        .missing = {.cells = 1, .spacings = 1},
        .missing_outcome = "the engine leaves a gap of one cell",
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
    return !named || named == engine ||
           (engine->release_of && !engines->is_one_release &&
            named == engine_named(str_from(engine->release_of)));
}

bool engines_all_have(const Engines *engines, Family family, Habit habit)
{
    return !engines_without(engines, family, habit);
}

EngineSet engines_suited(const Engines *engines, Family family)
{
    EngineSet set = 0;
    for (size_t i = 0; i < engine_count; i++) {
        if (engine_table[i].family == family && engines_include(engines, &engine_table[i])) {
            set |= 1U << i;
        }
    }
    return set;
}

EngineSet engines_with(const Engines *engines, Family family, Habit habit)
{
    EngineSet set = 0;
    for (size_t i = 0; i < engine_count; i++) {
        if (engine_has(&engine_table[i], habit)) {
            set |= 1U << i;
        }
    }
    return set & engines_suited(engines, family);
}

EngineSet engines_without(const Engines *engines, Family family, Habit habit)
{
    return engines_suited(engines, family) & ~engines_with(engines, family, habit);
}

bool engine_set_has(EngineSet set, const Engine *engine)
{
    return (set >> (engine - engine_table) & 1) != 0;
}

/* What a title adds to the one before it: all, its version, or nothing if that one covers it. */
static const char *title_after(const char *before, const char *title)
{
    const char *version = strrchr(title, ' ');
    const size_t name_length = version ? (size_t)(version - title) : 0;
    if (!version || strncmp(before, title, name_length) != 0) {
        return title;
    }
    return before[name_length] ? version + 1 : NULL;
}

const char *engine_set_titles(Arena *arena, EngineSet set)
{
    const char *words[COUNT_OF(engine_table)];
    size_t count = 0;
    const char *before = "";
    for (const Engine *engine = engine_table; engine < engine_table + engine_count; engine++) {
        if (!engine_set_has(set, engine) || !engine->title) {
            continue;
        }
        words[count] = title_after(before, engine->title);
        if (words[count]) {
            count++;
        }
        before = engine->title;
    }
    Buf list = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        if (i) {
            buf_text(&list, i + 1 == count ? " and " : ", ");
        }
        buf_text(&list, words[i]);
    }
    return buf_cstr(&list);
}
