#include "format/mugen/pcx_extent.h"

#include "base/cursor.h"
#include "image/pcx.h"

enum { ROW_BYTES_AT = 66, PIXELS_AT = 128, RUN = 192, PALETTE_MARKER = 12 };

bool pcx_ends_in_palette(Str pcx)
{
    return pcx.length > PIXELS_AT + PCX_PALETTE_BYTES &&
           pcx.data[pcx.length - PCX_PALETTE_BYTES - 1] == PALETTE_MARKER;
}

size_t pcx_true_length(Str bytes)
{
    ImageFile file = {.bytes = bytes};
    if (pcx_open(&file)) {
        return 0;
    }
    Cursor in = cursor_at(bytes, ROW_BYTES_AT);
    const uint64_t wanted = (uint64_t)cursor_u16(&in) * file.height;
    in = cursor_at(bytes, PIXELS_AT);
    for (uint64_t decoded = 0; decoded < wanted && !in.overrun;) {
        const uint32_t byte = cursor_u8(&in);
        if (byte < RUN) {
            decoded++;
        } else {
            decoded += byte - RUN;
            cursor_u8(&in);
        }
    }
    const bool is_marked = cursor_u8(&in) == PALETTE_MARKER;
    cursor_take(&in, PCX_PALETTE_BYTES);
    return is_marked && !in.overrun ? (size_t)in.at : 0;
}
