/* Writes version 1 fonts: one strip and a [Map], as a FNT or as a DEF beside its PCX. */
#include "base/bounds.h"
#include "format/mugen/mugen.h"
#include "format/mugen/write/banks_v1.h"
#include "format/mugen/write/header.h"
#include "image/pcx.h"

/* All glyphs share one offset, so each is padded on both sides to its place and advance. */
typedef struct {
    StripColours colours;
    Rect extent;
    int32_t spacing;
    uint32_t *columns; /* where each glyph's cell starts */
    uint64_t width;
} Strip;

static Placement place_in_cell(const Strip *strip, const Glyph *glyph)
{
    if (image_is_empty(&glyph->image)) {
        return (Placement){0};
    }
    return (Placement){glyph->image, (uint32_t)(glyph->x - strip->extent.x),
                       (uint32_t)(glyph->y - strip->extent.y)};
}

static Room room_of(const Font *font, const Strip *strip)
{
    const Bank *bank = &strip->colours.bank;
    Room room = {0};
    for (size_t i = 0; i < bank->count; i++) {
        const Placement placed = place_in_cell(strip, &bank->glyphs[i]);
        room_add(&room, font, &bank->glyphs[i], placed.x + placed.image.width);
    }
    return room;
}

/* Glyphs that look the same share their columns. */
static void assign_columns(Job *job, Strip *strip)
{
    const Bank *bank = &strip->colours.bank;
    Image *inks = NEW_ARRAY(job->arena, Image, bank->count);
    uint64_t *shapes = NEW_ARRAY(job->arena, uint64_t, bank->count);
    for (size_t i = 0; i < bank->count; i++) {
        const Placement placed = place_in_cell(strip, &bank->glyphs[i]);
        inks[i] = placed.image;
        shapes[i] = (uint64_t)(uint32_t)bank->glyphs[i].advance << 32 | placed.x << 16 | placed.y;
    }
    const size_t *twins = first_twins(job, inks, shapes, bank->count);
    strip->columns = NEW_ARRAY(job->arena, uint32_t, bank->count);
    for (size_t i = 0; i < bank->count; i++) {
        if (twins[i] == i) {
            strip->columns[i] = (uint32_t)strip->width;
            strip->width += (uint64_t)(bank->glyphs[i].advance - strip->spacing);
        } else {
            strip->columns[i] = strip->columns[twins[i]];
        }
    }
    strip->width = MAX(strip->width, 1);
}

static bool lay_out(Writer *writer, Font *font, Strip *strip)
{
    mugen_fit_gained_glyphs(writer, font, true);
    if (!strip_colours(writer, font, &strip->colours)) {
        return false;
    }
    strip->extent = bank_extent(&strip->colours.bank);
    strip->extent.height = MAX(strip->extent.height, 1);
    if (!mugen_settle_anchor(writer, font, room_of(font, strip))) {
        return false;
    }
    strip->spacing = font->anchor.spacing;
    assign_columns(writer->job, strip);
    return true;
}

static Str draw_strip(Arena *arena, const Strip *strip)
{
    const Bank *bank = &strip->colours.bank;
    const Image image =
        image_new(arena, (uint32_t)strip->width, strip->extent.height, &strip->colours.palette);
    for (size_t i = 0; i < bank->count; i++) {
        const Placement placed = place_in_cell(strip, &bank->glyphs[i]);
        image_blit(&image, strip->columns[i] + placed.x, placed.y, &placed.image);
    }
    image_remap(&image, strip->colours.places);
    return pcx_encode(arena, &image);
}

static void add_map(Buf *text, const Strip *strip)
{
    const Bank *bank = &strip->colours.bank;
    buf_text(text, "\r\n[Map]\r\n");
    for (size_t i = 0; i < bank->count; i++) {
        const uint32_t codepoint = bank->glyphs[i].codepoint;
        const bool literal =
            codepoint > ' ' && codepoint < ASCII_LAST && codepoint != ';' && codepoint != '[';
        buf_printf(text, literal ? "%c %u %d\r\n" : "0x%02X %u %d\r\n", codepoint,
                   strip->columns[i], bank->glyphs[i].advance - strip->spacing);
    }
}

/* `sprites` is the name of the strip's file, or NULL inside a FNT. */
static bool build(Writer *writer, Font *font, const char *sprites, Str *pcx, Buf *text)
{
    Job *job = writer->job;
    Strip *strip = NEW(job->arena, Strip);
    if (!font->banks[0].count) {
        return writer_refuse(writer, font->origin, "pick another with --bank",
                             "bank 0 has no glyph");
    }
    if (!lay_out(writer, font, strip)) {
        return false;
    }
    /* A PCX row's length is even and has 16 bits. */
    if (strip->width >= UINT16_MAX || strip->extent.height > UINT16_MAX) {
        return writer_refuse(writer, font->origin, "use --to mugen, or keep fewer with --chars",
                             "the glyphs need a strip of %llux%u pixels, and a PCX ends at 65534",
                             (unsigned long long)strip->width, strip->extent.height);
    }
    buf_printf(text, "[Def]\r\nType = Variable\r\nColors = %u\r\n", strip->colours.block);
    /* The strip, a PCX of up to twice its size, and a FNT that holds that. */
    if (!within_limit(job, font->origin, strip->width * strip->extent.height, LIMIT_IMAGE_PIXELS,
                      "pixels in the strip to write") ||
        !job_reserve(job, font->origin, 5 * strip->width * strip->extent.height) ||
        !mugen_add_metrics(writer, text, font, strip->extent.x, strip->extent.y)) {
        return false;
    }
    if (sprites) {
        buf_printf(text, "Sprites = %s\r\n", sprites);
    }
    add_map(text, strip);
    *pcx = draw_strip(job->arena, strip);
    mugen_warn_beyond_ascii(writer, font);
    return true;
}

bool mugen_write_fnt(Writer *writer, Font *font)
{
    Buf text = {.arena = writer->job->arena};
    Str pcx = {0};
    if (!build(writer, font, NULL, &pcx, &text)) {
        return false;
    }
    /* Other readers expect the PCX right after the header and the text last. */
    Buf out = {.arena = writer->job->arena};
    buf_add(&out, STR(FNT_SIGNATURE "\0\1\0\0"));
    buf_le(&out, FNT_HEADER_BYTES, 4);
    buf_le(&out, (uint32_t)pcx.length, 4);
    buf_le(&out, FNT_HEADER_BYTES + (uint32_t)pcx.length, 4);
    buf_le(&out, (uint32_t)text.length, 4);
    buf_repeat(&out, 0, FNT_HEADER_BYTES - out.length);
    buf_add(&out, pcx);
    buf_add(&out, buf_str(&text));
    writer_add(writer, writer->descriptor, buf_str(&out));
    return true;
}

bool mugen_write_def1(Writer *writer, Font *font)
{
    const char *sprites = str_format(writer->job->arena, "%s.pcx", writer->stem);
    Buf text = {.arena = writer->job->arena};
    Str pcx = {0};
    if (!build(writer, font, sprites, &pcx, &text)) {
        return false;
    }
    writer_add(writer, sprites, pcx);
    writer_add(writer, writer->descriptor, buf_str(&text));
    return true;
}
