/* TheXTech's slots, as the fonts/ folders of the assets, an episode and a level bind them in turn.
 */
#ifndef FNTC_GAME_PGE_THEXTECH_H
#define FNTC_GAME_PGE_THEXTECH_H

#include "format/pge/slots.h"
#include "game/reading.h"
#include "screen/fallback_face.h"

typedef struct {
    const char *name; /* NULL if the slot is unbound */
    const char *path; /* NULL for a stock font that is not at hand */
    Span at;
    bool is_outline;
} SlotFont;

/* What is loaded once a fonts/ folder has been read. */
typedef struct FontScope {
    const struct FontScope *outer;
    Table font_by_name; /* this folder's */
    VEC(SlotFont) fonts;
    SlotFont slots[PGE_SLOT_COUNT];
    Fallbacks fallbacks;
    FallbackFaces *faces; /* the same with their settings; the outer ones if it adds none */
    bool host_is_unseen;  /* assets that may not be read lie around it */
} FontScope;

/* Before any folder. With `counts_on_stock`, the stock fonts are loaded and bound. */
const FontScope *scope_start(GameReading *reading, bool counts_on_stock, bool host_is_unseen);
/* Every file of an episode's or a level's folder is tried as a font. */
const FontScope *scope_read_folder(GameReading *reading, const FontScope *outer, const char *folder,
                                   bool tries_every_file);
/* The slot itself, or the one that stands in for it. */
size_t scope_drawing_slot(const FontScope *scope, size_t slot);
/* Of a slot that is bound, without a text. */
GameUse scope_use(Arena *arena, const FontScope *scope, size_t slot);
/* What players see if the slot is unbound. */
const char *scope_unbound_outcome(uint32_t slot);

#endif
