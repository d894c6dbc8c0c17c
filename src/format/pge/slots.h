/* TheXTech prints with numbered slots, which overrides.ini binds to the names of fonts. */
#ifndef FNTC_FORMAT_PGE_SLOTS_H
#define FNTC_FORMAT_PGE_SLOTS_H

#include "format/targets.h"

enum { SLOT_HUD = 1, SLOT_MAP, SLOT_MENU, SLOT_MESSAGE, SLOT_OUTLINED, PGE_SLOT_COUNT = 20 };

/* Like "message"; NULL for a slot that has only its number. */
const char *pge_slot_word(uint32_t slot);

extern const Slots pge_slots;

#endif
