/* TheXTech's slots, as the fonts/ folders of the assets, an episode and a level bind them in turn.
 */
#ifndef FNTC_GAME_PGE_THEXTECH_H
#define FNTC_GAME_PGE_THEXTECH_H

#include "format/pge/slots.h"
#include "game/reading.h"

typedef struct {
    const char *name; /* NULL if the slot is unbound */
    const char *path; /* NULL for a stock font that is not at hand */
    Span at;
} SlotFont;

/* What is loaded once a fonts/ folder has been read. */
typedef struct FontScope {
    const struct FontScope *outer;
    Table font_by_name; /* this folder's */
    VEC(SlotFont) fonts;
    SlotFont slots[PGE_SLOT_COUNT];
    Fallbacks fallbacks;
    bool host_is_unseen; /* assets that may not be read lie around it */
} FontScope;

/* Before any folder. With `counts_on_stock`, the stock fonts are loaded and bound. */
const FontScope *scope_start(GameReading *reading, bool counts_on_stock, bool host_is_unseen);
const FontScope *scope_read_folder(GameReading *reading, const FontScope *outer,
                                   const char *folder);
/* Adds that a slot draws `text`, which may be NULL. */
void scope_add_use(GameReading *reading, const FontScope *scope, size_t slot, const char *language,
                   const Phrases *text);

#endif
