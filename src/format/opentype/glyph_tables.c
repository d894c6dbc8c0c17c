/* The tables that hold the outlines, their metrics and their colours. */
#include "format/opentype/tables.h"

Rect traced_extent(const TracedFont *traced)
{
    Rect extent = {0};
    for (size_t i = 0; i < traced->glyphs.count; i++) {
        extent = rect_joined(extent, traced->glyphs.items[i].box);
    }
    return extent;
}

static bool has_long_offsets(const TracedFont *traced)
{
    size_t bytes = 0;
    for (size_t i = 0; i < traced->glyphs.count; i++) {
        bytes += traced->glyphs.items[i].bytes.length;
    }
    return bytes / 2 > UINT16_MAX;
}

void table_head(Buf *out, const TracedFont *traced)
{
    enum { MAGIC = 0x5F0F3CF5, BASELINE_AND_BEARING_AT_0 = 3, MIXED_DIRECTIONS = 2 };
    /* A fixed date keeps the bytes the same in every run. Seconds count from 1904. */
    const uint32_t year_2000 = 3029529600U;
    WORDS(out, 1, 0, 1, 0); /* the table's version, and the font's */
    buf_be32(out, 0);       /* the container sets the checksum */
    buf_be32(out, MAGIC);
    WORDS(out, BASELINE_AND_BEARING_AT_0, traced->size * traced->units);
    for (size_t date = 0; date < 2; date++) {
        buf_be32(out, 0);
        buf_be32(out, year_2000);
    }
    fields_add_box(out, traced_extent(traced), traced->units);
    WORDS(out, 0, traced->size); /* macStyle, lowestRecPPEM */
    WORDS(out, MIXED_DIRECTIONS, has_long_offsets(traced), 0);
}

void table_hhea(Buf *out, const TracedFont *traced)
{
    const Font *font = traced->font;
    const int32_t units = traced->units;
    const Rect extent = traced_extent(traced);
    int32_t widest = 0;
    int32_t least_right_bearing = extent.width ? INT32_MAX : 0;
    for (size_t i = 0; i < traced->glyphs.count; i++) {
        const TracedGlyph *glyph = &traced->glyphs.items[i];
        widest = MAX(widest, glyph->advance);
        if (glyph->bytes.length) {
            least_right_bearing = MIN(least_right_bearing, glyph->advance - rect_right(glyph->box));
        }
    }
    WORDS(out, 1, 0);
    WORDS(out, font->baseline * units, (font->baseline - font->line_advance) * units, 0);
    WORDS(out, widest * units, extent.x * units, least_right_bearing * units,
          rect_right(extent) * units);
    WORDS(out, 1, 0, 0);       /* an upright caret */
    WORDS(out, 0, 0, 0, 0, 0); /* reserved, and the format */
    WORDS(out, (int32_t)traced->glyphs.count);
}

void table_hmtx(Buf *out, const TracedFont *traced)
{
    for (size_t i = 0; i < traced->glyphs.count; i++) {
        const TracedGlyph *glyph = &traced->glyphs.items[i];
        WORDS(out, glyph->advance * traced->units, glyph->box.x * traced->units);
    }
}

void table_maxp(Buf *out, const TracedFont *traced)
{
    WORDS(out, 1, 0, (int32_t)traced->glyphs.count);
    WORDS(out, (int32_t)traced->most_points, (int32_t)traced->most_contours, 0, 0);
    WORDS(out, 1, 0, 0, 0, 0, 1, 0); /* one zone and one place on the stack, for `prep` */
    WORDS(out, 0, 0);                /* no components */
}

void table_loca(Buf *out, const TracedFont *traced)
{
    const bool is_long = has_long_offsets(traced);
    uint32_t offset = 0;
    for (size_t i = 0; i <= traced->glyphs.count; i++) {
        if (is_long) {
            buf_be32(out, offset);
        } else {
            WORDS(out, (int32_t)(offset / 2));
        }
        if (i < traced->glyphs.count) {
            offset += (uint32_t)traced->glyphs.items[i].bytes.length;
        }
    }
}

void table_glyf(Buf *out, const TracedFont *traced)
{
    for (size_t i = 0; i < traced->glyphs.count; i++) {
        buf_add(out, traced->glyphs.items[i].bytes);
    }
    if (!out->length) {
        WORDS(out, 0); /* browsers refuse an empty table */
    }
}

/* FreeType bends a font to its own hints unless it has a program of over seven bytes. This one
 * pushes a number and pops it. */
void table_prep(Buf *out, const TracedFont *traced)
{
    (void)traced;
    for (size_t i = 0; i < 3; i++) {
        buf_add(out, STR("\xB0\0\x21"));
    }
}

void table_colr(Buf *out, const TracedFont *traced)
{
    enum { HEADER_BYTES = 14, BASE_BYTES = 6 };
    if (!traced->layers.count) {
        return;
    }
    Buf bases = {.arena = out->arena};
    for (size_t i = 0; i < traced->glyphs.count; i++) {
        const TracedGlyph *glyph = &traced->glyphs.items[i];
        if (glyph->layer_count) {
            WORDS(&bases, (int32_t)i, (int32_t)glyph->first_layer, (int32_t)glyph->layer_count);
        }
    }
    WORDS(out, 0, (int32_t)(bases.length / BASE_BYTES));
    buf_be32(out, HEADER_BYTES);
    buf_be32(out, HEADER_BYTES + (uint32_t)bases.length);
    WORDS(out, (int32_t)traced->layers.count);
    buf_add(out, buf_str(&bases));
    for (size_t i = 0; i < traced->layers.count; i++) {
        WORDS(out, (int32_t)traced->layers.items[i].glyph, (int32_t)traced->layers.items[i].entry);
    }
}

void table_cpal(Buf *out, const TracedFont *traced)
{
    enum { HEADER_BYTES = 12 };
    const int32_t entries = (int32_t)traced->entries.count;
    const int32_t banks = (int32_t)traced->font->bank_count;
    if (!entries) {
        return;
    }
    WORDS(out, 0, entries, banks, entries * banks);
    buf_be32(out, HEADER_BYTES + 2 * (uint32_t)banks);
    for (int32_t bank = 0; bank < banks; bank++) {
        WORDS(out, bank * entries);
    }
    for (int32_t bank = 0; bank < banks; bank++) {
        for (int32_t entry = 0; entry < entries; entry++) {
            const Channels colour = channels_of(traced->entries.items[entry][bank]);
            WORDS(out, colour.blue << 8 | colour.green, colour.red << 8 | colour.alpha);
        }
    }
}
