/* An image editor keeps a picture's colours, but seldom its indexes, which the banks go by. */
#ifndef FNTC_FORMAT_MUGEN_REDRAWN_H
#define FNTC_FORMAT_MUGEN_REDRAWN_H

#include "format/mugen/sprites.h"

/* Takes the pictures of an unpacked font by their colours. A sprite that has a palette gets its
 * indexes, and all others become true colour. What stays in doubt gets a message. */
void redrawn_settle_sprites(Job *job, SpriteFile *file);

/* The strip itself, or as true colour if its transparency is not that of index 0 alone. */
Image redrawn_strip(Arena *arena, const Picture *picture);
/* Reports a loose strip that lost its ground or its banks. `font` was read from `strip`. */
void redrawn_check_strip(Reader *reader, const Definition *def, const Source *source,
                         const Image *stored, const Image *strip, const Font *font);

#endif
