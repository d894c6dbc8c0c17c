/* MUGEN's files give the length of each PCX inside them, and tools get that wrong. */
#ifndef FNTC_FORMAT_MUGEN_PCX_EXTENT_H
#define FNTC_FORMAT_MUGEN_PCX_EXTENT_H

#include "base/str.h"

/* Whether the last 768 bytes have a palette's marker before them. */
bool pcx_ends_in_palette(Str pcx);
/* The length of the PCX that starts `bytes`, going by its pixels and the marked palette that
 * follows them. 0 if there is no such palette. */
size_t pcx_true_length(Str bytes);

#endif
