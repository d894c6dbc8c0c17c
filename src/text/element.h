/* An element of a M.U.G.E.N or Ikemen GO screen: the keys that start with one name, of which
 * NAME.font is one. */
#ifndef FNTC_TEXT_ELEMENT_H
#define FNTC_TEXT_ELEMENT_H

#include "syntax/def.h"

/* The localcoord of a motif that gives none. */
enum { MOTIF_WIDTH = 320, MOTIF_HEIGHT = 240 };

/* What decides, besides an element's own keys, whether it is seen. */
typedef struct {
    int32_t width, height; /* 0 if unknown */
    bool is_storyboard;
    bool has_alpha; /* the engine takes one in NAME.font */
} ScreenFacts;

typedef struct {
    const ScreenFacts *facts;
    const char *section; /* in lower case */
    DefView view;
    Str name;         /* like "menu.item.active" */
    Str resting_name; /* without a state like ".active" */
} Element;

/* Takes the file's localcoord, if it has one that an engine can use. */
void screen_take_size(ScreenFacts *facts, const DefFile *file);
/* False if the key does not end so. */
bool key_cut_ending(Str *name, const char *ending);
/* Names the element by its key. False if that is not like NAME.font. */
bool element_take_name(Element *element, Str key);
/* The setting NAME.`key`; NULL if it is absent. */
const DefSetting *element_find(const Element *element, Str name, const char *key);
/* Whether the author keeps it from being seen, by any of the means that authors use. */
bool element_is_hidden(const Element *element);
/* For a key like menu.itemname.options.back, where the item's own name begins at `start`. */
bool menu_item_is_shown(DefView view, Str key, size_t start);

#endif
