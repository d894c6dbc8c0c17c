/* Fits a font into palettes of 255 opaque colours, for the files and engines that have no others.
 */
#ifndef FNTC_FORMAT_MUGEN_WRITE_SOLID_H
#define FNTC_FORMAT_MUGEN_WRITE_SOLID_H

#include "font/restyle/indexing.h"
#include "format/writer.h"

typedef struct {
    const char *name;                     /* for messages */
    size_t (*most_banks)(size_t colours); /* at least 1, and no more for more colours */
    const char *for_colours, *for_banks;  /* advice, where those are lost */
} SolidLimits;

/* Keeps as many banks as fit. False if colours would be lost and that is not allowed. */
bool index_solid(Writer *writer, Font *font, const SolidLimits *limits, Indexing *indexing);

#endif
