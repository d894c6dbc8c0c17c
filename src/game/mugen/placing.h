/* The work of placing one element, which places.c and spaces.c share. */
#ifndef FNTC_GAME_MUGEN_PLACING_H
#define FNTC_GAME_MUGEN_PLACING_H

#include "game/mugen/roles.h"

typedef struct {
    double x, y;
} RealPair;

typedef struct {
    const ScreenElement *element;
    const MugenGame *game;
    Arena *arena;
    const ElementRole *role;
    ScreenFacts screen;
    RealPair space;     /* the localcoord that the element's numbers count in */
    bool is_translated; /* one of the settings that were looked at */
    bool is_assumed;
} Placing;

static inline const DefSetting *placing_note(Placing *placing, const DefSetting *setting)
{
    placing->is_translated = placing->is_translated || (setting && setting->is_translated);
    return setting;
}

static inline const DefSetting *placing_section_key(Placing *placing, const char *key)
{
    return placing_note(placing, view_find(placing->element->keys.view, str_from(key)));
}

static inline const DefSetting *placing_own_key(Placing *placing, const char *key)
{
    const Element *keys = &placing->element->keys;
    return placing_note(placing, element_find(keys, keys->name, key));
}

static inline RealPair setting_pair(const DefSetting *setting, double absent)
{
    return (RealPair){setting_real(setting, 0, absent), setting_real(setting, 1, absent)};
}

/* From the element's space to the screen: x * scale + shift. */
typedef struct {
    RealPair scale, shift;
    double outline_stretch;
    bool scales_from_below; /* the row of the text's point ends where it did */
} ScreenMapping;

RealPair placing_space(Placing *placing);
ScreenMapping placing_mapping(Placing *placing);
TextPlace place_mapped(TextPlace place, const ScreenMapping *mapping);

#endif
