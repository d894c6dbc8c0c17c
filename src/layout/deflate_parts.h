/* Parts of a deflate stream that are made and read each by itself. A part starts and ends at a
 * whole byte, refers to no other, and has no block that is marked as the last. */
#ifndef FNTC_LAYOUT_DEFLATE_PARTS_H
#define FNTC_LAYOUT_DEFLATE_PARTS_H

#include "base/str.h"

/* An empty last block, which makes a stream of any number of parts. */
#define DEFLATE_END "\1\0\0\xFF\xFF"

Str deflate_part(Arena *scratch, Str bytes);
/* False unless `part` is one, and holds exactly `size` bytes. */
bool inflate_part(Arena *scratch, Str part, void *bytes, size_t size);

#endif
