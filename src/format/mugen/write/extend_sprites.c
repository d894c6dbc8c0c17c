/* Adds sprites to a font's SFF. Its DEF, and every byte of its old sprites, stay as they are. */
#include "base/cursor.h"
#include "format/mugen/mugen.h"
#include "format/mugen/write/extend.h"
#include "format/mugen/write/header.h"
#include "format/mugen/write/sff.h"
#include "image/pcx.h"

typedef struct {
    SffSprite sprite;
    const Sprite *model; /* whose palette and depth it takes */
} NewSprite;

typedef struct {
    Writer *writer;
    const Source *source;
    Definition def;
    SpriteFile file;
    VEC(NewSprite) added;
} GrowingSff;

static bool is_stored_alike(const Sprite *sprite, const Glyph *glyph)
{
    const Palette *palette = glyph->image.palette;
    if (!palette || !sprite->palette || sprite->bitmap->depth > 8) {
        return !palette && sprite->bitmap->depth > 8;
    }
    return glyph->recolour == recolour_for(1U << sprite->bitmap->depth) &&
           palettes_equal(palette, sprite->palette);
}

/* A sprite of the group that has the glyph's colours, or else just one of the group. */
static const Sprite *model_for(const SpriteFile *file, size_t group, const Glyph *glyph)
{
    const Sprite *model = NULL;
    for (const Sprite *sprite = file->sprites.items;
         sprite < file->sprites.items + file->sprites.count; sprite++) {
        if (sprite->group == group && is_stored_alike(sprite, glyph)) {
            return sprite;
        }
        if (sprite->group == group && (!model || sprite->item == 'A')) {
            model = sprite;
        }
    }
    return model ? model : file->sprites.items;
}

static bool add_group(GrowingSff *sff, const Font *font, size_t group)
{
    Arena *arena = sff->writer->job->arena;
    const Bank *bank = &font->banks[group];
    const Bank gains = extend_gains(arena, font, bank);
    for (size_t i = 0; i < gains.count; i++) {
        Glyph ink = gains.glyphs[i];
        ink.x -= sff->def.offset.x;
        ink.y -= sff->def.offset.y;
        NewSprite added = {.model = model_for(&sff->file, group, bank_find(bank, ink.codepoint))};
        if (!sff_shape_sprite(sff->writer, &ink, sff->def.spacing.x, &added.sprite)) {
            return false;
        }
        added.sprite.group = (uint16_t)group;
        VEC_PUSH(arena, &sff->added, added);
    }
    return true;
}

static uint32_t field_at(Str file, uint64_t at)
{
    Cursor in = cursor_at(file, at);
    return cursor_u32(&in);
}

static void set_field(Buf *file, size_t at, size_t value)
{
    for (size_t i = 0; i < sizeof(uint32_t); i++) {
        file->data[at + i] = (char)(value >> 8 * i);
    }
}

/* A chain of subfiles. Each new one brings its palette. */
static Str with_subfiles(const GrowingSff *sff)
{
    Arena *arena = sff->writer->job->arena;
    const Str old = sff->source->bytes;
    const size_t count = sff->file.sprites.count;
    const size_t last = (size_t)(sff->file.sprites.items[count - 1].origin.text.data - old.data);
    const size_t start = last + SFF_SUBHEADER_BYTES;
    const size_t next = field_at(old, last);
    const size_t end = next > start ? next : start + field_at(old, last + 4);
    Buf out = {.arena = arena};
    buf_add(&out, str_slice(old, 0, end));
    set_field(&out, last, out.length);
    set_field(&out, SFF_1_COUNT_AT, count + sff->added.count);
    for (size_t i = 0; i < sff->added.count; i++) {
        const SffSprite *sprite = &sff->added.items[i].sprite;
        const Palette *palette = sff->added.items[i].model->palette;
        Str pcx = {0};
        if (sprite->width && palette) {
            const Image bitmap = sff_bitmap(arena, sprite, palette);
            pcx = pcx_encode(arena, &bitmap);
        }
        const size_t data_at = out.length + SFF_SUBHEADER_BYTES;
        buf_le(&out, (uint32_t)(data_at + pcx.length), 4);
        buf_le(&out, (uint32_t)pcx.length, 4);
        buf_le(&out, (uint16_t)sprite->axis_x, 2);
        buf_le(&out, (uint16_t)sprite->axis_y, 2);
        buf_le(&out, sprite->group, 2);
        buf_le(&out, sprite->item, 2);
        buf_le(&out, pcx.length ? 0 : (uint32_t)(count + i), 2);
        buf_repeat(&out, 0, data_at - out.length);
        buf_add(&out, pcx);
    }
    return buf_str(&out);
}

static SffStorage storage_of(const GrowingSff *sff, size_t index)
{
    const NewSprite *added = &sff->added.items[index];
    const Sprite *model = added->model;
    const Image *ink = &added->sprite.ink;
    SffStorage storage = {.codec = model->bitmap->depth == 5 ? CODEC_RLE5 : CODEC_RLE8};
    if (image_is_empty(ink) ? model->bitmap->depth > 8 : !ink->palette) {
        storage.codec = CODEC_PNG32;
    }
    if (model->numbered) {
        storage.palette = (uint16_t)(model->numbered - sff->file.palettes.items);
    }
    if (added->sprite.width) {
        storage.pixels = sff_encode_pixels(sff->writer->job->arena, &added->sprite, storage.codec);
    } else {
        storage.link = (uint16_t)(sff->file.sprites.count + index);
    }
    return storage;
}

/* The part whose offset and size the header gives at `field`. */
static Str part_at(Str file, size_t field, size_t bytes_each)
{
    return str_slice(file, field_at(file, field), field_at(file, field + 4) * bytes_each);
}

static void add_part(Buf *out, size_t field, Str part, size_t bytes_each)
{
    set_field(out, field, out->length);
    set_field(out, field + 4, part.length / bytes_each);
    buf_add(out, part);
}

/* Records count from the start of their block of data, so they hold when the blocks move. */
static Str with_records(const GrowingSff *sff)
{
    enum { SPRITES = 36, PALETTES = 44, LDATA = 52, TDATA = 60, FIELDS_END = 68 };
    enum { SPRITE_BYTES = 28, PALETTE_BYTES = 16 };
    Arena *arena = sff->writer->job->arena;
    const Str old = sff->source->bytes;
    Buf table = {.arena = arena};
    Buf data = {.arena = arena};
    buf_add(&table, part_at(old, SPRITES, SPRITE_BYTES));
    buf_add(&data, part_at(old, LDATA, 1));
    for (size_t i = 0; i < sff->added.count; i++) {
        const SffStorage storage = storage_of(sff, i);
        sff_add_record(&table, &data, &sff->added.items[i].sprite, &storage);
    }
    Buf out = {.arena = arena};
    const uint32_t header = MIN(field_at(old, SPRITES), field_at(old, PALETTES));
    buf_add(&out, str_slice(old, 0, (size_t)clamp(header, FIELDS_END, SFF_HEADER_BYTES)));
    buf_repeat(&out, 0, SFF_HEADER_BYTES - out.length);
    add_part(&out, PALETTES, part_at(old, PALETTES, PALETTE_BYTES), PALETTE_BYTES);
    add_part(&out, SPRITES, buf_str(&table), SPRITE_BYTES);
    add_part(&out, LDATA, buf_str(&data), 1);
    add_part(&out, TDATA, part_at(old, TDATA, 1), 1);
    return buf_str(&out);
}

static bool has_no_number(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint > UINT16_MAX;
}

static bool grow(GrowingSff *sff, Font *font)
{
    Job *job = sff->writer->job;
    font_remove_glyphs(job, font, has_no_number, NULL);
    mugen_fit_added_glyphs(job, font, MUGEN_VERSION_2);
    for (size_t group = 0; group < font->bank_count; group++) {
        if (!font_bank_shares_glyphs(font, group) && !add_group(sff, font, group)) {
            return false;
        }
    }
    if (sff->added.count) {
        writer_add(sff->writer, sff->source->path,
                   sff->file.is_version_1 ? with_subfiles(sff) : with_records(sff));
    }
    return true;
}

bool mugen_extend_v2(Writer *writer, const Original *original, Font *font)
{
    const Sources *sources = &original->reader->sources;
    GrowingSff sff = {.writer = writer, .source = sources->items[sources->count - 1]};
    Reader reader = extend_reread(original, sources->items[0], &sff.def);
    const bool has_sff = str_starts_with(sff.source->bytes, STR(SFF_SIGNATURE)) &&
                         sff_read(&reader, sff.source, &sff.file) && sff.file.sprites.count;
    const bool is_done =
        has_sff ? grow(&sff, font)
                : writer_refuse(writer, font->origin,
                                "make an SFF of them: {convert @ --to mugen -o converted}",
                                "the font's sprites are not in an SFF");
    job_free(reader.job);
    return is_done;
}
