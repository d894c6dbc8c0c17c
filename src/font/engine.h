/* The table of engines. All that one engine does otherwise than another is in its row. */
#ifndef FNTC_FONT_ENGINE_H
#define FNTC_FONT_ENGINE_H

#include "base/str.h"

/* Engines that load the same files. */
typedef enum { FAMILY_BMFONT, FAMILY_PGE, FAMILY_MUGEN, FAMILY_TEXTPLUS, FAMILY_COUNT } Family;

/* Where the engines of a family read a file differently. */
typedef enum {
    /* PGE */
    HABIT_SCALES_TEXTURES,   /* honours texture-scale */
    HABIT_OFFSETS_GLYPHS,    /* honours glyph-offset-x and -y */
    HABIT_OUTLINES_FALLBACK, /* honours ttf-outlines */
    HABIT_STRETCHES_CELLS,   /* takes keys as fractions, and fits each cell to the font's */
    HABIT_SIGNED_PADDINGS,   /* does not wrap a padding modulo 256 */
    HABIT_WIDENS_SPACE,      /* by half of interletter-space */
    HABIT_READS_PCX_AND_TGA,

    /* MUGEN, any version */
    HABIT_BEYOND_ASCII,
    HABIT_GOES_BY_EXTENSION,
    HABIT_CHECKS_VALUES, /* wants Colors in 2..256, and a DEF's Type and BankType to be known */

    /* MUGEN, version 1 */
    HABIT_SKIPS_FNT_BOM,
    HABIT_NEEDS_SIZE_AND_COLORS, /* does not load a font in which one of them is 0 */
    HABIT_ADDS_STRIP_OFFSET,     /* else it subtracts Offset.y */
    HABIT_BANKS_OF_16,  /* else of a power of two, whose first entry and all below are clear */
    HABIT_MAP_BY_WORDS, /* else numbers start at the third byte, and `0X` is no prefix */
    HABIT_BLANK_LINES_TAKE_CELLS,
    HABIT_CLIPS_CELLS,         /* and drops their signs; else they run on into the next row */
    HABIT_DROPS_EMPTY_ENTRIES, /* one of width 0 or less is a missing character */
    HABIT_CRASHES_ON_WIDE_ENTRY,
    HABIT_READS_SIZE_ROWS, /* cuts a strip that is taller than Size.h, and crashes on a shorter */
    HABIT_MAP_OF_255,      /* crashes on the entry 0xFF; higher ones overwrite widths */

    /* MUGEN, version 2 */
    HABIT_READS_DEF,
    HABIT_NEEDS_FNT_V2, /* the section */
    HABIT_LATER_DEF_OVERRIDES,
    HABIT_SEARCHES_GAME,      /* for a font's File */
    HABIT_OUTLINE_SETTINGS,   /* honours Blend and Offset.y of a TrueType font */
    HABIT_READS_HIGH_SPRITES, /* those numbered above 32767 */
    HABIT_READS_SFF_2_01,     /* and draws PNG and true-colour sprites */
    HABIT_PALETTE_ALPHA,
    HABIT_SPRITE_BANKS,
    HABIT_PALETTES_BY_POSITION,     /* if there is a key 0,n, bank n takes the n-th of the table */
    HABIT_NEEDS_BANK_PALETTE,       /* 0,n or else 0,0, of any size; a sprite's own is never used */
    HABIT_CRASHES_ON_UNFIT_PALETTE, /* a sprite's own, if its size does not suit the depth */
    HABIT_REFUSES_RAW_5_BIT,
    HABIT_GARBLES_MIXED_COLOUR,
    HABIT_ONE_PALETTE_OF_SFF_1,
    HABIT_MISREADS_PADDED_PCX,

    /* MUGEN, a game's own files */
    HABIT_FONT_FOLDER_ANYWHERE,   /* tries font/ under each place, and not only under the root */
    HABIT_FONT_FOLDER_FIRST,      /* for the motif and storyboards */
    HABIT_PLAIN_FONTS_AND_SCENES, /* ignores the motif's [de.Files], and stops on [de.Scene 0] */
    HABIT_FIGHTER_EXTRAS,         /* its own fonts, and a lifebarname */
} Habit;

/* What becomes of a font in an engine, from the best to the worst. */
typedef enum {
    FATE_DRAWN,   /* though perhaps not all of it */
    FATE_GARBLED, /* in colours or shapes that are not the file's, and that fntc cannot foretell */
    FATE_NOT_LOADED,
    FATE_CRASH,
} Fate;

/* A missing character advances by the sum of this many of each. */
typedef struct {
    uint8_t spaces, cells, spacings, spaces_per_further_byte, spacings_per_further_byte;
} MissingAdvance;

typedef enum { TAB_IS_CHARACTER, TAB_DOUBLES_PEN, TAB_IS_4_SPACES, TAB_STOPS_AT_4_SPACES } TabRule;

/* How the width comes about that a line is aligned by. */
typedef enum {
    MEASURE_PEN,
    MEASURE_FORWARD_STEPS, /* leaves out advances of 0 or less */
    MEASURE_FIRST_BANK,    /* where a missing character counts only its spacing; never below 0 */
} Measure;

/* Where a line ends that would grow too wide. */
typedef enum {
    WRAP_AT_SPACES,    /* a word that is wider than the room sticks out */
    WRAP_INSIDE_WORDS, /* such a word leaves its first letter on a line; spaces stay at the ends */
} WrapRule;

/* What is drawn in place of a bank that a font lacks. */
typedef enum { STAND_IN_FIRST, STAND_IN_LAST, STAND_IN_NOTHING } StandIn;

typedef struct {
    StandIn next, later; /* for the bank right after the last, and for those after that */
} StandIns;

/* Who reads a motif: each has its own sections, defaults and ways of placing text. */
typedef enum { MOTIF_OF_ELECBYTE, MOTIF_BY_SCRIPT, MOTIF_BUILT_IN } MotifDialect;

/* How the folder of a MUGEN game shows its engine. */
typedef struct {
    const char *kind, *program;
    const char *settings;      /* their path */
    const char *motif_section; /* of the settings; NULL if those are JSON */
    int32_t rank;              /* 0 for Elecbyte's; higher for the settings of a later engine */
    MotifDialect dialect;
} GameMarks;

typedef struct {
    const char *name;       /* for --engine; NULL if its family has no other */
    const char *title;      /* as its makers spell it; NULL likewise */
    const char *release_of; /* the name that players also know it by, which then suits it too */
    Family family;
    uint64_t habits; /* a bit for each Habit */
    bool is_old;     /* few fonts are meant for it, so lint keeps quiet unless it is named */

    TabRule tab;
    Measure measure;
    WrapRule wrap;
    bool measures_backward_lines;  /* else one whose advances sum to 0 or less has no width */
    int32_t right_shift;           /* of right-aligned text, from ending just before its x */
    bool centres_leftwards;        /* half an odd width is rounded up */
    bool centres_colour_leftwards; /* the same for true-colour sprites alone */
    bool places_by_anchor;         /* else text is placed by the top of its first line */
    bool scales_by_size;           /* text is enlarged by the wanted size over the font's own */
    bool has_fallback;     /* it draws a missing character with a TrueType font, if it has one */
    bool hides_with_fonts; /* games use blank fonts, and ones that do not advance, on purpose */
    int32_t message_width; /* a character that advances so far freezes its message box; or 0 */
    MissingAdvance missing;
    const char *missing_outcome; /* for messages; NULL if that is up to the font's default glyph */
    StandIns strip_stand_ins, group_stand_ins; /* of version 1, and of sprite banks */
    const GameMarks *marks;                    /* NULL in other families */
} Engine;

/* The first row of a family is the one that reading follows unless another is named. */
extern const Engine engine_table[];
extern const size_t engine_count;

/* The engines that the user named. Where a family has none, what is written suits all of it. */
typedef struct {
    const Engine *named[FAMILY_COUNT];
    bool is_one_release; /* a game's files tell it, so the others of that name do not matter */
} Engines;

/* A bit for each row of the table. */
typedef uint32_t EngineSet;

static inline bool engine_has(const Engine *engine, Habit habit)
{
    return (engine->habits >> habit & 1) != 0;
}

/* NULL if there is none. */
const Engine *engine_named(Str name);
const Engine *engine_for_reading(const Engines *engines, Family family);
/* Whether the engine is the one that was named or a release of it, or none was named. */
bool engines_include(const Engines *engines, const Engine *engine);
/* Whether every engine of the family that is to be suited has the habit. */
bool engines_all_have(const Engines *engines, Family family, Habit habit);
/* The engines of the family that are to be suited: all, those with a habit, and those without. */
EngineSet engines_suited(const Engines *engines, Family family);
EngineSet engines_with(const Engines *engines, Family family, Habit habit);
EngineSet engines_without(const Engines *engines, Family family, Habit habit);
bool engine_set_has(EngineSet set, const Engine *engine);
/* Like "M.U.G.E.N 1.1, 1.0 and WinMUGEN". */
const char *engine_set_titles(Arena *arena, EngineSet set);

#endif
