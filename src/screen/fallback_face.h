/* An outline font that draws what a bitmap font lacks, with the settings that its game gives it. */
#ifndef FNTC_SCREEN_FALLBACK_FACE_H
#define FNTC_SCREEN_FALLBACK_FACE_H

#include "base/str.h"

typedef struct {
    const char *path;
    const char *name;      /* by which a font asks for it; may be NULL */
    const char *languages; /* for which it is tried first, like "ja,zh-cn" */
    uint32_t bitmap_size;  /* the one size that it is drawn at; 0 for any */
    bool is_mono, is_doubled;
} FallbackFace;

typedef VEC(FallbackFace) FallbackFaces;

#endif
