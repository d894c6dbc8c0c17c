/* The encodings that a web page asks for. */
#ifndef FNTC_REPORT_SPECIMEN_ENCODE_H
#define FNTC_REPORT_SPECIMEN_ENCODE_H

#include "base/buf.h"

Str base64_from(Arena *arena, Str bytes);
/* The 32 bytes of the digest. */
Str sha256_from(Arena *arena, Str bytes);

#endif
