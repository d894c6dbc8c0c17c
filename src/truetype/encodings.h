/* The encodings of X11 fonts, and of TrueType fonts from before Unicode. */
#ifndef FNTC_TRUETYPE_ENCODINGS_H
#define FNTC_TRUETYPE_ENCODINGS_H

#include "base/codepage.h"

typedef enum {
    ENCODING_UNKNOWN,  /* trusted only for ASCII */
    ENCODING_AS_IT_IS, /* Unicode, or symbols that are typed by their codes */
    ENCODING_PAGE,
    ENCODING_JIS_ROMAN,
    ENCODING_ROWS,  /* 94 rows of 94 cells, which a code page holds with the top bits set */
    ENCODING_TABLE, /* one that no code page holds */
} EncodingKind;

typedef struct {
    EncodingKind kind;
    const CodePage *page;
    uint32_t page_bits;
    const struct FontCodes *table;
} FaceEncoding;

/* By an X11 registry and encoding like "JISX0208.1983-0", or by a code page's name. */
FaceEncoding encoding_named(Arena *arena, const char *name);
bool encoding_character(const FaceEncoding *encoding, uint32_t code, uint32_t *codepoint);

#endif
