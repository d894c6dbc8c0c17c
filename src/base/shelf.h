/* What the fonts of a batch share: a file's bytes, and what was made of them, wait here for the
 * next font that names the file. Any thread may call these. */
#ifndef FNTC_BASE_SHELF_H
#define FNTC_BASE_SHELF_H

#include "base/str.h"

typedef struct Shelf Shelf;
typedef struct ShelfItem ShelfItem;
typedef VEC(ShelfItem *) ShelfItems;

enum { SHELF_SLOTS = 6 };

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);

/* The item stays whole until it is released. `*is_repeat` tells whether it was held before. */
ShelfItem *shelf_hold(Shelf *shelf, Str key, bool *is_repeat);
void shelf_release(Shelf *shelf, const ShelfItems *items);
/* Frees all that no font holds. */
void shelf_clear(Shelf *shelf);
/* Whether it once had to make room, so that its slots were filled anew. */
bool shelf_was_cleared(const ShelfItem *item);

/* Returns what is in a slot. If that is empty, `make` fills it while others wait; it must not
 * return NULL. */
typedef const void *ShelfMaker(Arena *arena, const void *context);
const void *shelf_slot(ShelfItem *item, size_t slot, ShelfMaker *make, const void *context);

/* Counts work on an item, in units of about a nanosecond. False if it is a repeat that the item's
 * first use does not justify, and the batch has had its fill of those. */
bool shelf_count_work(ShelfItem *item, uint64_t work, bool is_repeat);

#endif
