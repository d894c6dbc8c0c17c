/* Which characters can be had from which others. */
#ifndef FNTC_FILL_COMPOSE_RECIPES_H
#define FNTC_FILL_COMPOSE_RECIPES_H

#include "base/util.h"

/* `steps` works on a stack of forms. A single character puts its form on top, a word is one of the
 * operations of parts.h, and a path (see strokes.h) is drawn over the top form: between ( ) with
 * the font's pen, between [ ] with a thin one. */
typedef struct {
    uint32_t codepoint;
    enum {
        FROM_ANY, /* its characters are made first if need be */
        FROM_OWN, /* the font must have them */
    } source;
    const char *steps;
} GlyphRecipe;

/* NULL if there is none. */
const GlyphRecipe *recipe_for(uint32_t codepoint);
/* A character whose glyph serves for this one; else 0. */
uint32_t look_alike_of(uint32_t codepoint);

#endif
