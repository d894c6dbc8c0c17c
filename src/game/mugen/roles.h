/* What each engine does with the elements that it knows. */
#ifndef FNTC_GAME_MUGEN_ROLES_H
#define FNTC_GAME_MUGEN_ROLES_H

#include "game/mugen/mugen.h"

/* A bit for each MotifDialect. */
enum {
    BY_ELECBYTE = 1 << MOTIF_OF_ELECBYTE,
    BY_SCRIPT = 1 << MOTIF_BY_SCRIPT,
    BY_BUILT_IN = 1 << MOTIF_BUILT_IN,
    BY_IKEMEN = BY_SCRIPT | BY_BUILT_IN,
    BY_ALL = BY_ELECBYTE | BY_IKEMEN,
};

typedef enum {
    ROLE_UNPLACED,
    ROLE_PLAIN,
    ROLE_MENU,     /* rows that scroll in a window */
    ROLE_LIST,     /* rows */
    ROLE_KEY_MENU, /* rows, in a column for each player */
    ROLE_QUOTE,
    ROLE_LAYER,
    ROLE_ANNOUNCEMENT, /* one of which is on the screen at a time */
} RoleKind;

typedef struct {
    const char *section, *element; /* a `*` at one end stands for anything, and `#` for a digit */
    const char *origin;            /* the key that its offset counts from, with the same `#` */
    uint8_t drawn_by, certain_in;
    RoleKind kind;
    const char *part; /* of the section's screen, if it is not shown together with the rest */
} ElementRole;

/* NULL if the element's place is unknown. */
const ElementRole *element_role(const ScreenElement *element);
/* These take NULL too. */
bool role_is_drawn(const ElementRole *role, const ScreenElement *element);
Certainty role_certainty(const ElementRole *role, const ScreenElement *element);
/* Like "title: options". */
const char *role_screen(const ElementRole *role, const ScreenElement *element, Str submenu);

#endif
