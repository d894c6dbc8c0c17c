/* Puts the tables into a TrueType file, or a WOFF2. */
#include "format/opentype/tables.h"

#include <brotli/encode.h>

enum { TRUETYPE_FLAVOUR = 0x10000, SFNT_HEADER_BYTES = 12, SFNT_RECORD_BYTES = 16 };
/* In a WOFF2, `glyf` and `loca` must say that they are stored as they are. */
enum { UNTRANSFORMED = 3 << 6 };

typedef struct {
    const char *tag;
    TableMaker *make;
    uint8_t woff2_flags; /* the tag's number there */
    Str bytes;
} FontTable;

/* By tag. */
static const FontTable all_tables[] = {
    {"COLR", table_colr, 34},
    {"CPAL", table_cpal, 35},
    {"GPOS", table_gpos, 27},
    {"OS/2", table_os2, 6},
    {"cmap", table_cmap, 0},
    {"glyf", table_glyf, 10 | UNTRANSFORMED},
    {"head", table_head, 1},
    {"hhea", table_hhea, 2},
    {"hmtx", table_hmtx, 3},
    {"kern", table_kern, 19},
    {"loca", table_loca, 11 | UNTRANSFORMED},
    {"maxp", table_maxp, 4},
    {"name", table_name, 5},
    {"post", table_post, 7},
    {"prep", table_prep, 12},
};

typedef VEC(FontTable) FontTables;

static FontTables make_tables(Arena *arena, const TracedFont *traced)
{
    FontTables tables = {0};
    for (size_t i = 0; i < COUNT_OF(all_tables); i++) {
        Buf out = {.arena = arena};
        FontTable table = all_tables[i];
        table.make(&out, traced);
        if (out.length) {
            table.bytes = buf_finish(&out);
            VEC_PUSH(arena, &tables, table);
        }
    }
    return tables;
}

static uint32_t checksum(Str bytes)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        sum += (uint32_t)(uint8_t)bytes.data[i] << (24 - 8 * (i % 4));
    }
    return sum;
}

static uint32_t padded(size_t length)
{
    return (uint32_t)divide_up(length, 4) * 4;
}

/* Where a table starts in the TrueType file; after the last, that ends. */
static uint32_t sfnt_offset(const FontTables *tables, size_t index)
{
    uint32_t offset = SFNT_HEADER_BYTES + (uint32_t)tables->count * SFNT_RECORD_BYTES;
    for (size_t i = 0; i < index; i++) {
        offset += padded(tables->items[i].bytes.length);
    }
    return offset;
}

Str container_sfnt(Arena *arena, const TracedFont *traced)
{
    enum { ADJUSTMENT_AT = 8 };
    const uint32_t whole_sum = 0xB1B0AFBA;
    const FontTables tables = make_tables(arena, traced);
    Buf out = {.arena = arena};
    size_t head = 0;
    buf_be32(&out, TRUETYPE_FLAVOUR);
    WORDS(&out, (int32_t)tables.count);
    fields_add_search(&out, (int32_t)tables.count, SFNT_RECORD_BYTES);
    for (size_t i = 0; i < tables.count; i++) {
        const FontTable *table = &tables.items[i];
        buf_text(&out, table->tag);
        buf_be32(&out, checksum(table->bytes));
        buf_be32(&out, sfnt_offset(&tables, i));
        buf_be32(&out, (uint32_t)table->bytes.length);
        if (table->make == table_head) {
            head = sfnt_offset(&tables, i);
        }
    }
    for (size_t i = 0; i < tables.count; i++) {
        buf_add(&out, tables.items[i].bytes);
        fields_pad(&out, 4);
    }
    Buf adjustment = {.arena = arena};
    buf_be32(&adjustment, whole_sum - checksum(buf_str(&out)));
    memcpy(out.data + head + ADJUSTMENT_AT, adjustment.data, adjustment.length);
    return buf_finish(&out);
}

static void add_base_128(Buf *out, uint32_t value)
{
    enum { BITS = 7, MORE = 0x80 };
    for (uint32_t shift = 4 * BITS; shift; shift -= BITS) {
        if (value >> shift) {
            buf_byte(out, value >> shift | MORE);
        }
    }
    buf_byte(out, value & (MORE - 1));
}

/* The best quality takes seconds for each megabyte. */
static Str compressed(Arena *arena, Str bytes)
{
    enum { LARGE_BYTES = 256 << 10, QUALITY_IF_LARGE = 6 };
    size_t length = BrotliEncoderMaxCompressedSize(bytes.length);
    uint8_t *data = arena_alloc_raw(arena, length);
    const int quality = bytes.length > LARGE_BYTES ? QUALITY_IF_LARGE : BROTLI_MAX_QUALITY;
    /* With that much room, only memory can run out. */
    const bool is_done =
        BrotliEncoderCompress(quality, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_FONT, bytes.length,
                              (const uint8_t *)bytes.data, &length, data);
    return (Str){allocated(is_done ? data : NULL), length};
}

Str container_woff2(Arena *arena, const TracedFont *traced)
{
    enum { HEADER_BYTES = 48, METADATA_FIELDS_BYTES = 20 };
    const FontTables tables = make_tables(arena, traced);
    Buf directory = {.arena = arena};
    Buf contents = {.arena = arena};
    for (size_t i = 0; i < tables.count; i++) {
        buf_byte(&directory, tables.items[i].woff2_flags);
        add_base_128(&directory, (uint32_t)tables.items[i].bytes.length);
        buf_add(&contents, tables.items[i].bytes);
    }
    const Str stream = compressed(arena, buf_str(&contents));
    Buf out = {.arena = arena};
    buf_text(&out, "wOF2");
    buf_be32(&out, TRUETYPE_FLAVOUR);
    buf_be32(&out, padded(HEADER_BYTES + directory.length + stream.length));
    WORDS(&out, (int32_t)tables.count, 0);
    buf_be32(&out, sfnt_offset(&tables, tables.count));
    buf_be32(&out, (uint32_t)stream.length);
    WORDS(&out, 1, 0); /* the font's version */
    buf_repeat(&out, 0, METADATA_FIELDS_BYTES);
    buf_add(&out, buf_str(&directory));
    buf_add(&out, stream);
    fields_pad(&out, 4);
    return buf_finish(&out);
}
