/* Draws TrueType, OpenType, BDF and PCF fonts into the model, through FreeType. */
#ifndef FNTC_TRUETYPE_TRUETYPE_H
#define FNTC_TRUETYPE_TRUETYPE_H

#include "font/charset.h"
#include "font/effects.h"

typedef enum { HINTING_NATIVE, HINTING_AUTO, HINTING_LIGHT, HINTING_NONE } Hinting;

typedef VEC(uint32_t) Sizes;

typedef struct {
    const char *tag;
    int32_t value; /* in 65536ths */
} AxisSetting;

typedef struct {
    Sizes sizes;   /* all that were asked for, each once, for the caller to draw one by one */
    uint32_t size; /* of the em, in pixels; 0 takes a bitmap font's own */
    uint32_t default_size; /* for an outline font without a `size`; 0 makes that an error */
    uint32_t face;
    VEC(AxisSetting) axes;
    Hinting hinting;
    bool mono;
    VEC(Colour) inks; /* from the top of the capitals to the baseline; none is white */
    Effects effects;
    DistanceKind distances;  /* a field takes no effects */
    uint32_t distance_range; /* 0 for ink */
    const CharSet *wanted;   /* NULL for every mapped character */
    bool without_kerning;
    bool has_even_digits; /* take the font's tabular digits, and all ten */
    /* As the engines draw a DEF's font: no colours, and nothing that a text shaper would change. */
    bool is_unshaped;
    /* As a library draws that knows only outlines and their own hints, which it follows in both
     * directions, and that takes a symbol font's codes as they stand. */
    bool is_classic;
    bool is_donor;  /* a face or an axis that this font lacks was meant for another */
    bool sample;    /* without `wanted`, a few glyphs are enough */
    bool describes; /* list the faces and axes among the font's extras */
} TrueTypeOptions;

bool truetype_has_signature(Str head);
/* The family and style of the file's first font, like "Noto Sans Regular"; NULL if it is none. */
const char *truetype_full_name(Arena *arena, const Source *source);
/* `font->origin` is where a wrong size is reported. */
bool truetype_render(Job *job, const Source *source, const TrueTypeOptions *options, Font *font);

#endif
