/* The keys of a profile, as a font's model calls for them. */
#ifndef FNTC_FORMAT_PGE_SETTINGS_H
#define FNTC_FORMAT_PGE_SETTINGS_H

#include "format/writer.h"

/* The engines skip this section, which keeps a MUGEN font's anchor for the way back. */
#define ANCHOR_SECTION "mugen"
#define ANCHOR_HEIGHT_KEY "size-height"
#define ANCHOR_SPACING_KEY "spacing-x" /* beyond interletter-space, so that it follows that key */

#define FALLBACK_COLOUR UINT32_C(0xFFFFFFFF)
#define FALLBACK_OUTLINE_COLOUR UINT32_C(0x000000FF)

typedef struct {
    const char *section, *key, *value;
    bool is_default; /* the key may be left out */
} PgeSetting;

typedef VEC(PgeSetting) PgeSettings;

/* All but the name and the tables. Every font has the same keys in the same order. */
PgeSettings settings_of(Arena *arena, const Font *font);
/* The font's name as the value of a key. */
const char *settings_spell_name(Writer *writer, const Font *font);
/* Gives the font the fallback that the user asked for. */
void settings_apply_options(Writer *writer, Font *font);

#endif
