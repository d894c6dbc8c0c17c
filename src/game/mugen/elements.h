/* An element of a screen: the keys that start with one name, of which NAME.font is one. */
#ifndef FNTC_GAME_MUGEN_ELEMENTS_H
#define FNTC_GAME_MUGEN_ELEMENTS_H

#include "game/mugen/mugen.h"

typedef struct {
    const Screen *screen;
    const char *section; /* in lower case */
    const char *language;
    DefView view;
    DefSettings settings; /* all of the view */
    Str name;             /* like "menu.item.active" */
    Str resting_name;     /* without a state like ".active" */
} Element;

/* The setting NAME.`key`; NULL if it is absent. */
DefSetting *element_find(const Element *element, Str name, const char *key);
/* Whether the author keeps it from being seen, by any of the means that authors use. */
bool element_is_hidden(const Element *element);
void element_add_texts(const Element *element, bool only_translated, GameUse *use);

#endif
