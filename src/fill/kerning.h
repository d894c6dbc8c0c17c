/* Lets made letters kern as those that they come from. */
#ifndef FNTC_FILL_KERNING_H
#define FNTC_FILL_KERNING_H

#include "font/font.h"

typedef struct {
    uint32_t base, codepoint;
    bool is_same; /* else it has a mark */
} Heir;

typedef VEC(Heir) Heirs;

/* Adds nothing if the pairs would become too many for a font. Reorders the heirs. */
void kerning_inherit(Arena *arena, Font *font, Heirs *heirs);

#endif
