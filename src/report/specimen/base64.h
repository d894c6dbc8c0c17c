/* Base64, in which a web page holds bytes. */
#ifndef FNTC_REPORT_SPECIMEN_BASE64_H
#define FNTC_REPORT_SPECIMEN_BASE64_H

#include "base/buf.h"

Str base64_from(Arena *arena, Str bytes);

#endif
