/* Draws TrueType, OpenType, BDF and PCF fonts into the model, through FreeType. */
#ifndef FNTC_TRUETYPE_TRUETYPE_H
#define FNTC_TRUETYPE_TRUETYPE_H

#include "font/charset.h"
#include "font/font.h"

typedef enum { HINTING_NATIVE, HINTING_AUTO, HINTING_LIGHT, HINTING_NONE } Hinting;

typedef VEC(uint32_t) Sizes;

typedef struct {
    Sizes sizes;   /* all that were asked for, each once, for the caller to draw one by one */
    uint32_t size; /* of the em, in pixels; 0 takes a bitmap font's own */
    uint32_t default_size; /* for an outline font without a `size`; 0 makes that an error */
    Hinting hinting;
    bool mono;
    Colour ink; /* 0 for white */
    uint32_t outline;
    const CharSet *wanted; /* NULL for every mapped character */
    bool without_kerning;
    bool is_donor; /* a face or an axis that this font lacks was meant for another */
    bool sample;   /* a few glyphs are enough */
} TrueTypeOptions;

bool truetype_has_signature(Str head);
/* `font->origin` is where a wrong size is reported. */
bool truetype_render(Job *job, const Source *source, const TrueTypeOptions *options, Font *font);

#endif
