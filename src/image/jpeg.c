#include "image/jpeg.h"

#include "base/buf.h"
#include "base/cursor.h"

enum {
    MARK = 0xFF,
    BASELINE_FRAME = 0xC0,
    PROGRESSIVE_FRAME = 0xC2,
    FIRST_RESTART = 0xD0,
    RESTART_KINDS = 8,
    IMAGE_END = 0xD9,
    SCAN = 0xDA,
    RESTART_INTERVAL = 0xDD,
    JUNK_BYTES = 8,
};

/* No scan has fewer units than one of all channels. */
static uint64_t count_units(const ImageFile *file, Str frame)
{
    Cursor in = cursor_at(frame, 5);
    uint64_t across = 1;
    uint64_t down = 1;
    for (uint8_t channels = cursor_u8(&in); channels; channels--) {
        cursor_u8(&in);
        const uint8_t sampling = cursor_u8(&in);
        across = MAX(across, sampling / 16U);
        down = MAX(down, sampling % 16U);
        cursor_u8(&in);
    }
    return divide_up(file->width, 8 * across) * divide_up(file->height, 8 * down);
}

/* Stops at the mark that ends the data, and returns the number of its parts; 0 if one is skipped.
 */
static uint64_t pass_scan(Cursor *in)
{
    uint64_t restarts = 0;
    for (; cursor_left(in) >= 2; in->at++) {
        const uint8_t *bytes = (const uint8_t *)in->bytes.data + in->at;
        if (bytes[0] != MARK || bytes[1] == 0 || bytes[1] == MARK) {
            continue;
        }
        if (bytes[1] < FIRST_RESTART || bytes[1] >= FIRST_RESTART + RESTART_KINDS) {
            break;
        }
        if (bytes[1] != FIRST_RESTART + restarts++ % RESTART_KINDS) {
            return 0;
        }
    }
    return restarts + 1;
}

static uint8_t take_mark(Cursor *in)
{
    uint8_t byte = 0;
    while (cursor_left(in) && byte != MARK) {
        byte = cursor_u8(in);
    }
    while (cursor_left(in) && byte == MARK) {
        byte = cursor_u8(in);
    }
    return cursor_left(in) ? byte : IMAGE_END;
}

Str jpeg_with_junk(Arena *arena, const ImageFile *file)
{
    Buf out = {.arena = arena};
    Cursor in = cursor_at(file->bytes, 2);
    size_t copied = 0;
    uint64_t units = 0;
    uint32_t interval = 0;
    for (uint8_t mark = take_mark(&in); mark != IMAGE_END; mark = take_mark(&in)) {
        const uint32_t length = cursor_be16(&in);
        const Str segment = cursor_take(&in, length - MIN(length, 2));
        if (mark >= BASELINE_FRAME && mark <= PROGRESSIVE_FRAME) {
            units = count_units(file, segment);
        } else if (mark == RESTART_INTERVAL) {
            Cursor number = cursor_at(segment, 0);
            interval = cursor_be16(&number);
        } else if (mark == SCAN && !in.overrun) {
            if (pass_scan(&in) < (interval ? divide_up(units, interval) : 1)) {
                return STR("");
            }
            buf_add(&out, str_slice(file->bytes, copied, in.at - copied));
            buf_repeat(&out, 0xA5, JUNK_BYTES);
            copied = in.at;
        }
    }
    buf_add(&out, str_skip(file->bytes, copied));
    return buf_str(&out);
}
