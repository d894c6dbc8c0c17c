#include "format/mugen/write/sff.h"

#include "base/bounds.h"
#include "image/png.h"
#include "layout/page.h"

enum { LONGEST_RUN = 63, VERSION_2_00 = 0x02000000, VERSION_2_01 = 0x02000100 };

typedef struct {
    Arena *arena;
    const SffContents *contents;
    size_t *twins;
    Str *data; /* for each sprite that is not linked */
} SffEncoding;

static Str encode_rle8(Arena *arena, const uint8_t *pixels, size_t count)
{
    uint8_t *const start = arena_alloc_raw(arena, 2 * count);
    uint8_t *out = start;
    for (size_t at = 0, run = 1; at < count; at += run) {
        for (run = 1; run < LONGEST_RUN && at + run < count && pixels[at + run] == pixels[at];) {
            run++;
        }
        if (run > 1 || pixels[at] >> 6 == 1) {
            *out++ = (uint8_t)(0x40 + run);
        }
        *out++ = pixels[at];
    }
    return (Str){(const char *)start, (size_t)(out - start)};
}

/* Each run is a packet of its own, which is plain and small enough for a few letters. */
static Str encode_rle5(Arena *arena, const uint8_t *pixels, size_t count)
{
    enum { LONGEST_PACKET = 256, HAS_COLOUR = 0x80 };
    Buf out = {.arena = arena};
    for (size_t at = 0, run = 1; at < count; at += run) {
        for (run = 1; run < LONGEST_PACKET && at + run < count && pixels[at + run] == pixels[at];) {
            run++;
        }
        buf_byte(&out, (uint32_t)run - 1);
        buf_byte(&out, HAS_COLOUR);
        buf_byte(&out, pixels[at]);
    }
    return buf_str(&out);
}

static uint32_t height_of(const SffSprite *sprite)
{
    return sprite->width ? MAX(sprite->ink.height, 1) : 0;
}

bool sff_shape_sprite(Writer *writer, const Glyph *glyph, int32_t spacing, SffSprite *sprite)
{
    const int32_t width = glyph->advance - spacing;
    const int32_t ink_x = (int32_t)clamp(glyph->x, 0, width - (int64_t)glyph->image.width);
    const int32_t axis_x = ink_x - glyph->x;
    if (width > UINT16_MAX || axis_x != (int16_t)axis_x || -glyph->y != (int16_t)-glyph->y) {
        return writer_refuse(writer, glyph->origin, "leave it out with {?--chars}",
                             "%s is too large for an SFF, whose sizes have 16 bits",
                             unicode_label(writer->job->arena, glyph->codepoint));
    }
    *sprite = (SffSprite){.item = (uint16_t)glyph->codepoint,
                          .width = (uint16_t)width,
                          .ink_x = (uint16_t)ink_x,
                          .axis_x = (int16_t)axis_x,
                          .axis_y = (int16_t)-glyph->y,
                          .ink = glyph->image};
    return within_limit(writer->job, glyph->origin, (uint64_t)sprite->width * height_of(sprite),
                        LIMIT_IMAGE_PIXELS, "pixels in a sprite to write");
}

Image sff_bitmap(Arena *arena, const SffSprite *sprite, const Palette *palette)
{
    const Image bitmap = palette ? image_new(arena, sprite->width, height_of(sprite), palette)
                                 : png_canvas(arena, sprite->width, height_of(sprite), NULL);
    image_blit(&bitmap, sprite->ink_x, 0, &sprite->ink);
    return bitmap;
}

Str sff_encode_pixels(Arena *arena, const SffSprite *sprite, Codec codec)
{
    static const Palette any_colours;
    const Image bitmap = sff_bitmap(arena, sprite, codec == CODEC_PNG32 ? NULL : &any_colours);
    if (codec == CODEC_PNG32) {
        return png_encode(arena, &bitmap, 0);
    }
    const size_t count = (size_t)image_area(&bitmap);
    return codec == CODEC_RLE5 ? encode_rle5(arena, bitmap.pixels, count)
                               : encode_rle8(arena, bitmap.pixels, count);
}

static Codec codec_of(const SffContents *contents)
{
    return contents->true_colour ? CODEC_PNG32 : CODEC_RLE8;
}

/* A link that does not lead backwards is the one way to say that a sprite has no width. */
static bool is_linked(const SffEncoding *encoding, size_t index)
{
    const bool is_empty = !encoding->contents->sprites.items[index].width && index <= UINT16_MAX;
    return encoding->twins[index] != index || is_empty;
}

static void encode_sprite(void *context, size_t index)
{
    const SffEncoding *encoding = context;
    const SffSprite *sprite = &encoding->contents->sprites.items[index];
    if (is_linked(encoding, index)) {
        return;
    }
    Arena *scratch = arena_new();
    const Str data = sff_encode_pixels(scratch, sprite, codec_of(encoding->contents));
    encoding->data[index] = (Str){arena_copy(encoding->arena, data.data, data.length), data.length};
    arena_free(scratch);
}

bool sff_reserve(Job *job, Span at, const SffContents *contents, uint64_t pixels, uint64_t largest)
{
    /* Each sprite that is being worked on has a bitmap, and room for twice as much in code. */
    enum { AT_ONCE = 16 };
    const uint64_t in_work = MIN(pixels, AT_ONCE * largest);
    return job_reserve(job, at,
                       contents->true_colour ? 2 * pixels + 8 * in_work : pixels + 3 * in_work);
}

static bool encode_sprites(Job *job, Span at, SffEncoding *encoding)
{
    const SffContents *contents = encoding->contents;
    const size_t count = contents->sprites.count;
    /* Indexed sprites are twins if their indexes match, whatever their colours. */
    const Palette *each_its_own = palette_for_coverage(job->arena, 0);
    Image *inks = NEW_ARRAY(job->arena, Image, count);
    uint64_t *shapes = NEW_ARRAY(job->arena, uint64_t, count);
    uint64_t pixels = 0;
    uint64_t largest = 0;
    for (size_t i = 0; i < count; i++) {
        const SffSprite *sprite = &contents->sprites.items[i];
        inks[i] = sprite->ink;
        if (!contents->true_colour) {
            inks[i].palette = each_its_own;
        }
        shapes[i] = (uint64_t)sprite->width << 16 | sprite->ink_x;
        const uint64_t area = (uint64_t)sprite->width * height_of(sprite);
        pixels += area;
        largest = MAX(largest, area);
    }
    if (!sff_reserve(job, at, contents, pixels, largest)) {
        return false;
    }
    encoding->twins = first_twins(job, inks, shapes, count);
    for (size_t i = 0; i < count; i++) {
        if (encoding->twins[i] > UINT16_MAX) {
            encoding->twins[i] = i;
        }
    }
    pool_for_pixels(job->pool, count, pixels * (contents->true_colour ? 16 : 1), encode_sprite,
                    encoding);
    uint64_t bytes = contents->palettes.count * sizeof(Palette);
    for (size_t i = 0; i < count; i++) {
        bytes += encoding->data[i].length;
    }
    /* Two buffers hold them in turn, and may have room to spare. */
    return job_reserve(job, at, 3 * bytes);
}

static void add_words(Buf *out, const uint32_t *words, size_t count, size_t size)
{
    for (size_t i = 0; i < count; i++) {
        buf_le(out, words[i], size);
    }
}

static void add_palettes(Buf *table, Buf *data, const SffContents *contents)
{
    Table seen = {.arena = table->arena};
    for (size_t i = 0; i < contents->palettes.count; i++) {
        const Palette *palette = contents->palettes.items[i];
        const size_t first = table_add(&seen, KEY_OF(*palette), i);
        const bool linked = first != i;
        add_words(table, (uint32_t[]){0, (uint32_t)i, PALETTE_SIZE, linked ? (uint32_t)first : 0},
                  4, 2);
        buf_le(table, linked ? 0 : (uint32_t)data->length, 4);
        buf_le(table, linked ? 0 : sizeof(Palette), 4);
        if (!linked) {
            buf_add(data, KEY_OF(*palette));
        }
    }
}

void sff_add_record(Buf *table, Buf *data, const SffSprite *sprite, const SffStorage *storage)
{
    const bool true_colour = storage->codec == CODEC_PNG32;
    const uint32_t indexed_depth = storage->codec == CODEC_RLE5 ? 5 : 8;
    const bool linked = !storage->pixels.length;
    add_words(table,
              (uint32_t[]){sprite->group, sprite->item, sprite->width, height_of(sprite),
                           (uint16_t)sprite->axis_x, (uint16_t)sprite->axis_y, storage->link},
              7, 2);
    buf_byte(table, storage->codec);
    buf_byte(table, true_colour ? 32 : indexed_depth);
    buf_le(table, linked ? 0 : (uint32_t)data->length, 4);
    buf_le(table, linked ? 0 : (uint32_t)storage->pixels.length + 4, 4);
    buf_le(table, storage->palette, 4); /* and no flags */
    if (!linked) {
        buf_le(data, sprite->width * height_of(sprite) * (true_colour ? 4 : 1), 4);
        buf_add(data, storage->pixels);
    }
}

static void add_sprites(Buf *table, Buf *data, const SffEncoding *encoding)
{
    const SffContents *contents = encoding->contents;
    for (size_t i = 0; i < contents->sprites.count; i++) {
        const SffStorage storage = {.codec = codec_of(contents),
                                    .pixels = encoding->data[i],
                                    .link =
                                        is_linked(encoding, i) ? (uint16_t)encoding->twins[i] : 0};
        sff_add_record(table, data, &contents->sprites.items[i], &storage);
    }
}

bool sff_encode(Job *job, Span at, const SffContents *contents, Str *file)
{
    SffEncoding encoding = {.arena = job->arena,
                            .contents = contents,
                            .data = NEW_ARRAY(job->arena, Str, contents->sprites.count)};
    if (!encode_sprites(job, at, &encoding)) {
        return false;
    }
    Buf tables = {.arena = job->arena};
    Buf data = {.arena = job->arena};
    add_palettes(&tables, &data, contents);
    const uint32_t sprites_at = SFF_HEADER_BYTES + (uint32_t)tables.length;
    add_sprites(&tables, &data, &encoding);
    const uint32_t data_at = SFF_HEADER_BYTES + (uint32_t)tables.length;

    const uint32_t fields[] = {contents->has_alpha ? VERSION_2_01 : VERSION_2_00,
                               0,
                               0,
                               contents->needs_alpha ? VERSION_2_01 : VERSION_2_00,
                               0,
                               0,
                               sprites_at,
                               (uint32_t)contents->sprites.count,
                               SFF_HEADER_BYTES,
                               (uint32_t)contents->palettes.count,
                               data_at,
                               (uint32_t)data.length,
                               data_at + (uint32_t)data.length,
                               0};
    Buf out = {.arena = job->arena};
    buf_add(&out, STR(SFF_SIGNATURE));
    add_words(&out, fields, COUNT_OF(fields), 4);
    buf_repeat(&out, 0, SFF_HEADER_BYTES - out.length);
    buf_add(&out, buf_str(&tables));
    buf_add(&out, buf_str(&data));
    *file = buf_str(&out);
    return true;
}
