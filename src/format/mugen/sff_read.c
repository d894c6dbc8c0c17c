/* The tables of SFF versions 1 and 2. */
#include "base/bounds.h"
#include "base/cursor.h"
#include "format/mugen/pcx_extent.h"
#include "format/mugen/sprites.h"
#include "image/pcx.h"

enum { MINOR_VERSION_AT = 13, MAJOR_VERSION_AT = 15, READER_MINOR_VERSION_AT = 25 };

static const char outside_file[] = "its data lies outside the file";

static bool report_cut(Job *job, Span at, const char *what)
{
    diag_help(diag_add(job, RULE_DAMAGED_FILE, at,
                       "%s lies past the end of the file, so the engine cannot load the font",
                       what),
              "the file was cut short or copied as text: restore it from its source");
    return false;
}

static Bitmap *linked_bitmap(Arena *arena, const SpriteFile *file, size_t link)
{
    if (link < file->sprites.count) {
        return file->sprites.items[link].bitmap;
    }
    Bitmap *empty = NEW(arena, Bitmap);
    *empty = (Bitmap){.codec = CODEC_DECODED, .depth = 8};
    return empty;
}

/* Takes the palette from the end of a PCX, and any padding after it. */
static const Palette *take_palette(Arena *arena, Span *pcx, SpriteFile *file)
{
    /* Sprites that overlap could make this search cost the square of the file. */
    file->searched_bytes += pcx->text.length;
    const bool may_be_padded =
        !pcx_ends_in_palette(pcx->text) && file->searched_bytes <= pcx->source->bytes.length;
    const size_t unpadded = may_be_padded ? pcx_true_length(pcx->text) : 0;
    if (unpadded) {
        if (!file->first_padding.source) {
            file->first_padding = (Span){pcx->source, str_skip(pcx->text, unpadded)};
        }
        pcx->text.length = unpadded;
    }
    const size_t pixels = pcx->text.length - MIN(pcx->text.length, PCX_PALETTE_BYTES);
    const Str rgb = str_skip(pcx->text, pixels);
    Palette *palette = palette_from_rgb(arena, rgb.data, rgb.length / 3, 3);
    palette->colours[0] = 0;
    pcx->text.length = pixels;
    return palette;
}

static Bitmap *read_pcx_bitmap(Arena *arena, Span data, bool is_cut)
{
    ImageFile header = {.bytes = data.text};
    const char *problem = is_cut ? outside_file : pcx_open(&header);
    Bitmap *bitmap = NEW(arena, Bitmap);
    *bitmap = (Bitmap){.codec = CODEC_PCX,
                       .data = data,
                       .width = header.width,
                       .height = header.height,
                       .depth = 8,
                       .problem = problem};
    return bitmap;
}

static bool read_version_1(Job *job, const Source *source, SpriteFile *file)
{
    Cursor in = cursor_at(source->bytes, SFF_1_COUNT_AT);
    const uint32_t count = cursor_u32(&in);
    uint64_t position = cursor_u32(&in);
    /* Each may bring a palette, so they are limited as palettes are. */
    if (!within_limit(job, span_at(source, 20), count, LIMIT_BANKS, "sprites in a version 1 SFF")) {
        return false;
    }
    const Palette *palette = NULL;
    Span pointer = span_at(source, 24); /* the field that `position` came from */
    for (uint32_t i = 0; i < count; i++) {
        in = cursor_at(source->bytes, position);
        Sprite sprite = {.origin = span_at(source, position)};
        const uint32_t next = cursor_u32(&in);
        const uint32_t length = cursor_u32(&in);
        sprite.axis_x = cursor_i16(&in);
        sprite.axis_y = cursor_i16(&in);
        sprite.group = cursor_u16(&in);
        sprite.item = cursor_u16(&in);
        const uint16_t link = cursor_u16(&in);
        const bool reuses = cursor_u8(&in);
        if (in.overrun) {
            return report_cut(job, pointer, "the next sprite's header");
        }
        if (length) {
            const uint64_t start = position + SFF_SUBHEADER_BYTES;
            in = cursor_at(source->bytes, start);
            Span data = {source, cursor_take(&in, next > start ? next - start : length)};
            if (!reuses || !palette) {
                palette = take_palette(job->arena, &data, file);
            }
            sprite.bitmap = read_pcx_bitmap(job->arena, data, in.overrun);
            sprite.palette = palette;
        } else {
            sprite.bitmap = linked_bitmap(job->arena, file, link);
            sprite.palette = link < i ? file->sprites.items[link].palette : NULL;
        }
        VEC_PUSH(job->arena, &file->sprites, sprite);
        position = next;
        pointer = sprite.origin;
    }
    file->is_version_1 = true;
    return true;
}

typedef struct {
    uint32_t sprites_at, sprite_count, palettes_at, palette_count, ldata, tdata;
} Layout;

/* Version 2.00 often has junk in its alpha bytes. */
static const Palette *read_colours(Arena *arena, Str data, bool has_alpha)
{
    if (has_alpha) {
        Palette stored = {{0}};
        memcpy(&stored, data.data, data.length / sizeof(Colour) * sizeof(Colour));
        return palette_as_drawn(arena, &stored);
    }
    Palette *keyed =
        palette_from_rgb(arena, data.data, data.length / sizeof(Colour), sizeof(Colour));
    keyed->colours[0] = 0;
    return keyed;
}

static bool read_palettes(Job *job, const Source *source, const Layout *layout, SpriteFile *file)
{
    Cursor in = cursor_at(source->bytes, layout->palettes_at);
    Table by_key = {.arena = job->arena};
    for (uint32_t i = 0; i < layout->palette_count; i++) {
        NumberedPalette palette = {.origin = span_at(source, in.at)};
        palette.group = cursor_u16(&in);
        palette.item = cursor_u16(&in);
        palette.declared_colours = cursor_u16(&in);
        size_t link = cursor_u16(&in);
        Cursor data = cursor_at(source->bytes, (uint64_t)layout->ldata + cursor_u32(&in));
        const uint32_t length = cursor_u32(&in);
        const Str colours = cursor_take(&data, MIN(length, sizeof(Palette)));
        const uint16_t key[] = {palette.group, palette.item};
        const size_t first = table_add(&by_key, KEY_OF(key), i);
        const bool has_own = first == i && length;
        if (first < i) {
            link = first;
        }
        if (in.overrun || (has_own && data.overrun)) {
            return report_cut(job, palette.origin, "a palette");
        }
        if (!has_own && link >= i) {
            diag_add(job, RULE_DAMAGED_FILE, palette.origin,
                     "palette %u,%u is linked to one that does not come before it", key[0], key[1]);
            return false;
        }
        palette.colours = has_own ? read_colours(job->arena, colours, file->has_alpha)
                                  : file->palettes.items[link].colours;
        VEC_PUSH(job->arena, &file->palettes, palette);
    }
    return true;
}

static Sprite read_sprite(Arena *arena, const Source *source, const Layout *layout,
                          const SpriteFile *file, Cursor *in)
{
    Sprite sprite = {.origin = span_at(source, in->at)};
    Bitmap bitmap = {0};
    sprite.group = cursor_u16(in);
    sprite.item = cursor_u16(in);
    bitmap.width = cursor_u16(in);
    bitmap.height = cursor_u16(in);
    sprite.axis_x = cursor_i16(in);
    sprite.axis_y = cursor_i16(in);
    const uint16_t link = cursor_u16(in);
    bitmap.codec = cursor_u8(in);
    bitmap.depth = cursor_u8(in);
    const uint64_t offset = cursor_u32(in);
    const uint32_t length = cursor_u32(in);
    const uint16_t palette = cursor_u16(in);
    const bool in_tdata = cursor_u16(in) & 1;

    Cursor data = cursor_at(source->bytes, offset + (in_tdata ? layout->tdata : layout->ldata));
    bitmap.data = (Span){source, cursor_take(&data, length)};
    bitmap.problem = data.overrun ? outside_file : NULL;
    sprite.bitmap =
        length ? arena_copy(arena, &bitmap, sizeof bitmap) : linked_bitmap(arena, file, link);
    if (file->palettes.count) {
        sprite.numbered = &file->palettes.items[palette < file->palettes.count ? palette : 0];
        sprite.palette = sprite.numbered->colours;
    }
    return sprite;
}

static bool read_version_2(Job *job, const Source *source, SpriteFile *file)
{
    Cursor in = cursor_at(source->bytes, 36);
    Layout layout;
    layout.sprites_at = cursor_u32(&in);
    layout.sprite_count = cursor_u32(&in);
    layout.palettes_at = cursor_u32(&in);
    layout.palette_count = cursor_u32(&in);
    layout.ldata = cursor_u32(&in);
    cursor_u32(&in);
    layout.tdata = cursor_u32(&in);
    if (!within_limit(job, span_at(source, 40), layout.sprite_count, LIMIT_GLYPHS, "sprites") ||
        !within_limit(job, span_at(source, 48), layout.palette_count, LIMIT_BANKS, "palettes") ||
        !read_palettes(job, source, &layout, file)) {
        return false;
    }
    in = cursor_at(source->bytes, layout.sprites_at);
    for (uint32_t i = 0; i < layout.sprite_count; i++) {
        const Sprite sprite = read_sprite(job->arena, source, &layout, file, &in);
        if (in.overrun) {
            return report_cut(job, sprite.origin, "the sprite table");
        }
        VEC_PUSH(job->arena, &file->sprites, sprite);
    }
    return true;
}

bool sff_read(Reader *reader, const Source *source, SpriteFile *file)
{
    enum { FIELDS_END = 64 };
    Job *job = reader->job;
    if (source->bytes.length < FIELDS_END) {
        return report_cut(job, span_at(source, source->bytes.length), "the header");
    }
    const uint8_t version = (uint8_t)source->bytes.data[MAJOR_VERSION_AT];
    if (version != 1 && version != 2) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, span_at(source, MAJOR_VERSION_AT),
                           "no engine knows SFF version %u", version),
                  "save it as version 2");
        return false;
    }
    if (version == 1) {
        return read_version_1(job, source, file);
    }
    if (source->bytes.data[READER_MINOR_VERSION_AT]) {
        file->asks_for_2_01 = span_at(source, READER_MINOR_VERSION_AT);
    }
    file->has_alpha = source->bytes.data[MINOR_VERSION_AT] != 0 &&
                      (reader_follows(reader, HABIT_PALETTE_ALPHA) || !reader_hides(reader));
    return read_version_2(job, source, file);
}
