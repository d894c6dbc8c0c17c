#ifndef FNTC_FORMAT_BMFONT_SYNTAX_H
#define FNTC_FORMAT_BMFONT_SYNTAX_H

#include "format/bmfont/records.h"

typedef struct {
    Syntax syntax;
    const char *format;
    const char *target; /* the nearest format that can be written */
    bool (*parse)(Descriptor *descriptor);
} SyntaxSpec;

/* The syntax that a descriptor is in, if it is one. */
const SyntaxSpec *syntax_of(Str bytes);

#endif
