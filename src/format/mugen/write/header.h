/* What the MUGEN writers share: the [Def] metrics, which place the text, and the warnings. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_HEADER_H
#define FNTC_FORMAT_MUGEN_WRITE_HEADER_H

#include "format/writer.h"

/* A bitmap is as wide as its glyph's advance less Spacing.x, so wide ink sets a limit to that. */
typedef struct {
    int32_t most;
    const Glyph *tightest; /* NULL while there is no limit */
} Room;

/* Adds a glyph whose bitmap must have this many columns. */
void room_add(Room *room, const Font *font, const Glyph *glyph, uint32_t columns);

/* Widens the glyphs that steps gave to an anchored font, as far as its Spacing.x needs. */
void mugen_fit_gained_glyphs(Writer *writer, Font *font, bool shares_offset);
/* Sets the anchor that will be written. False if that moves the text, and loss is not allowed. */
bool mugen_settle_anchor(Writer *writer, Font *font, Room room);
/* Adds the Size, Spacing and Offset lines. False if the space is too wide for Size. */
bool mugen_add_metrics(Writer *writer, Buf *out, const Font *font, int32_t offset_x,
                       int32_t offset_y);
void mugen_warn_beyond_ascii(Writer *writer, const Font *font);

#endif
