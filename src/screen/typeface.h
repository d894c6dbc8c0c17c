/* What it takes to lay text out with one bank of a font, once the font's own memory is gone. */
#ifndef FNTC_SCREEN_TYPEFACE_H
#define FNTC_SCREEN_TYPEFACE_H

#include "font/charset.h"
#include "font/font.h"
#include "screen/caption.h"

typedef struct {
    const Caption *caption;   /* the first that asks for it so */
    Font font;                /* its metrics and kerning; it has no names, places or extras */
    Bank ink;                 /* cut to its ink */
    int32_t fallback_outline; /* its thickness round the glyphs that are marked as added */
} KeptTypeface;

typedef struct {
    const CharSet *characters;
    bool has_pixels; /* else the images of glyphs have only their size */
} TypefaceScope;

KeptTypeface *typeface_of(Arena *keep, const Font *font, int32_t bank, TypefaceScope scope);

#endif
