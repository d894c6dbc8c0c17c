/* What the MUGEN writers share: the [Def] metrics, which place the text. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_HEADER_H
#define FNTC_FORMAT_MUGEN_WRITE_HEADER_H

#include "format/writer.h"

typedef enum { MUGEN_VERSION_1, MUGEN_VERSION_2 } MugenVersion;

/* A bitmap is as wide as its glyph's advance less Spacing.x, so wide ink sets a limit to that. */
typedef struct {
    MugenVersion version;
    int32_t most;
    const Glyph *tightest; /* NULL while there is no limit */
} Room;

/* Adds a glyph whose bitmap must have this many columns. */
void room_add(Room *room, const Font *font, const Glyph *glyph, uint32_t columns);

/* Widens the glyphs that were added to an anchored font, as far as its Spacing.x needs. */
void mugen_fit_added_glyphs(Job *job, Font *font, MugenVersion version);
/* The same for a strip whose Offset.x is given. */
void mugen_fit_added_to_strip(Job *job, Font *font, int32_t offset);
/* Settles Spacing.x. A font without an anchor gets one in the row above its baseline, or above
 * `least_height` if that is lower. False if the text moves, and loss is not allowed. */
bool mugen_settle_anchor(Writer *writer, Font *font, Room room, int32_t least_height);
/* Adds the Size, Spacing and Offset lines, for bitmaps whose origin lies at `left` and `top` from
 * the pen on the font's line top. False if Size cannot hold the font. */
bool mugen_add_metrics(Writer *writer, Buf *out, const Font *font, int32_t left, int32_t top);

#endif
