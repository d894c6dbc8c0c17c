#include "diag/edits.h"

size_t edits_apply(Buf *text, const Edit *edits, size_t count)
{
    const Str bytes = edits[0].at.source->bytes;
    size_t copied = 0;
    size_t made = 0;
    for (size_t i = 0; i < count; i++) {
        const Edit *edit = &edits[i];
        const size_t start = span_offset(edit->at);
        const bool is_clear_of_last = start > copied || (start == copied && edit->at.text.length);
        if (!made || is_clear_of_last) {
            buf_add(text, str_slice(bytes, copied, start - copied));
            buf_add(text, edit->replacement);
            copied = start + edit->at.text.length;
            made++;
        }
    }
    buf_add(text, str_skip(bytes, copied));
    return made;
}
