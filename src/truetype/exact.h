/* Reads a font of square pixels as FreeType draws it at its own size, to prove what was written.
 * Every mapped character counts as it stands, and every palette is a bank. */
#ifndef FNTC_TRUETYPE_EXACT_H
#define FNTC_TRUETYPE_EXACT_H

#include "font/font.h"

typedef struct {
    uint32_t size; /* of the em, in pixels */
    Colour ink;    /* for a font without palettes */
} ExactReading;

/* NULL, with a message, also if an edge falls between pixels. */
Font *exact_read(Job *job, const Source *source, ExactReading wanted);

#endif
