/* The table of engines. All that one engine does otherwise than another is in its row. */
#ifndef FNTC_FONT_ENGINE_H
#define FNTC_FONT_ENGINE_H

#include "base/str.h"

/* Engines that load the same files. */
typedef enum { FAMILY_BMFONT, FAMILY_PGE, FAMILY_MUGEN, FAMILY_COUNT } Family;

/* Where the engines of a family read a file differently. */
typedef enum {
    /* PGE */
    HABIT_SCALES_TEXTURES = 1 << 0,   /* honours texture-scale */
    HABIT_OFFSETS_GLYPHS = 1 << 1,    /* honours glyph-offset-x and -y */
    HABIT_OUTLINES_FALLBACK = 1 << 2, /* honours ttf-outlines */
    HABIT_STRETCHES_CELLS = 1 << 3, /* takes keys as fractions, and fits each cell to the font's */
    HABIT_SIGNED_PADDINGS = 1 << 4, /* does not wrap a padding modulo 256 */
    HABIT_WIDENS_SPACE = 1 << 5,    /* by half of interletter-space */
    HABIT_READS_PCX_AND_TGA = 1 << 6,
    /* MUGEN */
    HABIT_BEYOND_ASCII = 1 << 7,
    HABIT_BANKS_OF_16 = 1 << 8,
    HABIT_BLANK_LINES_TAKE_CELLS = 1 << 9,
    HABIT_LITERAL_ZEROS = 1 << 10, /* `A 0 0` is an empty glyph in a Fixed font too */
    HABIT_SKIPS_FNT_BOM = 1 << 11,
    HABIT_READS_DEF_1 = 1 << 12,
    HABIT_SEARCHES_GAME = 1 << 13,      /* for a font's File */
    HABIT_OUTLINE_SETTINGS = 1 << 14,   /* honours Blend and Offset.y of a TrueType font */
    HABIT_READS_HIGH_SPRITES = 1 << 15, /* in every release, those numbered above 32767 too */
} Habit;

/* A missing character advances by the sum of this many of each. */
typedef struct {
    uint8_t spaces, cells, spacings, spacings_per_further_byte;
} MissingAdvance;

typedef struct {
    const char *name;  /* for --engine; NULL if its family has no other */
    const char *title; /* as its makers spell it; NULL likewise */
    Family family;
    uint32_t habits; /* of Habit */

    bool tab_doubles_pen;       /* else a tab is a character like any other */
    bool width_ignores_backing; /* alignment leaves out advances of 0 or less */
    bool places_by_anchor;      /* else text is placed by the top of its first line */
    bool scales_by_size;        /* text is enlarged by the wanted size over the font's own */
    bool has_fallback;     /* it draws a missing character with a TrueType font, if it has one */
    bool hides_with_fonts; /* games use blank fonts, and ones that do not advance, on purpose */
    MissingAdvance missing;
    const char *missing_outcome; /* for messages; NULL if that is up to the font's default glyph */
} Engine;

/* The first row of a family is the one that reading follows unless another is named. */
extern const Engine engine_table[];
extern const size_t engine_count;

/* The engines that the user named. Where a family has none, what is written suits all of it. */
typedef struct {
    const Engine *named[FAMILY_COUNT];
} Engines;

static inline bool engine_has(const Engine *engine, Habit habit)
{
    return (engine->habits & habit) != 0;
}

/* NULL if there is none. */
const Engine *engine_named(Str name);
const Engine *engine_for_reading(const Engines *engines, Family family);
/* Whether the engine is the one that was named, or its family has none named. */
bool engines_include(const Engines *engines, const Engine *engine);
/* Whether every engine of the family that is to be suited has the habit. */
bool engines_all_have(const Engines *engines, Family family, Habit habit);

#endif
