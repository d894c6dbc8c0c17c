/* What an image will take once it is decoded, told from its header. */
#ifndef FNTC_IMAGE_STORED_H
#define FNTC_IMAGE_STORED_H

#include "base/cursor.h"
#include "image/decode.h"

/* 1 if it is indexed, else the size of a colour. */
static inline size_t image_stored_pixel_size(const ImageFile *file)
{
    enum { PNG_TYPE_AT = 25, PNG_INDEXED = 3, PCX_PLANES_AT = 65 };
    Cursor in = cursor_at(file->bytes, file->type == IMAGE_PNG ? PNG_TYPE_AT : PCX_PLANES_AT);
    const uint8_t kind = cursor_u8(&in);
    const bool is_indexed =
        (file->type == IMAGE_PNG && kind == PNG_INDEXED) || (file->type == IMAGE_PCX && kind < 3);
    return is_indexed ? 1 : sizeof(Colour);
}

#endif
