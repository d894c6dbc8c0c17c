/* Follows a recipe: cuts, turns and joins the bodies of other glyphs. */
#ifndef FNTC_FILL_COMPOSE_ASSEMBLE_H
#define FNTC_FILL_COMPOSE_ASSEMBLE_H

#include "fill/compose/recipes.h"
#include "fill/maker.h"

/* For a small letter, the recipe's capitals stand for small capitals. False if a part is lacking.
 */
bool assemble(Maker *maker, uint32_t codepoint, const GlyphRecipe *recipe, Piece *result);

#endif
