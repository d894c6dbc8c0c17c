/* Writes version 1 fonts: one strip and a [Map], as a FNT or as a DEF beside its PCX. */
#include "format/mugen/write/v1.h"

#include "base/bounds.h"
#include "format/mugen/fnt.h"
#include "format/mugen/mugen.h"
#include "format/mugen/write/audience.h"
#include "format/mugen/write/banks_v1.h"
#include "format/mugen/write/header.h"
#include "image/pcx.h"
#include "raster/rect.h"

/* WinMUGEN's tables of characters end before this one. */
enum { FATAL_ENTRY = 0xFF };

/* All glyphs share one offset, so each is padded on both sides to its place and advance. */
typedef struct {
    EngineSet audience;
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
    Room room = {.version = MUGEN_VERSION_1};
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
}

static int32_t foot_of_ascii(const Bank *bank)
{
    const Bank ascii = {.glyphs = bank->glyphs,
                        .count = bank->count - bank_count_above(bank, ASCII_LAST)};
    const Rect extent = bank_extent(&ascii);
    return extent.height ? rect_bottom(extent) : INT32_MIN;
}

/* The strip starts at the line top, or above it for higher ink or a Size.h of 0. It reaches at
 * least the anchor's row, since WinMUGEN reads that far. */
static Rect rows_of(const Font *font, Rect ink)
{
    const int32_t anchor = font->anchor.height;
    return rect_between(ink.x, MIN(MIN(ink.y, 0), anchor - 1), rect_right(ink),
                        MAX(rect_bottom(ink), anchor));
}

static bool lay_out(Writer *writer, Font *font, Strip *strip)
{
    mugen_fit_added_glyphs(writer->job, font, MUGEN_VERSION_1);
    if (!strip_colours(writer, font, &strip->colours)) {
        return false;
    }
    const Bank *bank = &strip->colours.bank;
    strip->extent = bank_extent(bank);
    /* WinMUGEN draws nothing below the anchor, so a new one goes under the descenders. */
    const bool is_cut = audience_with(strip->audience, HABIT_READS_SIZE_ROWS);
    if (!mugen_settle_anchor(writer, font, room_of(font, strip),
                             is_cut ? foot_of_ascii(bank) : 0)) {
        return false;
    }
    strip->extent = rows_of(font, strip->extent);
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

void mugen_add_entry(Buf *text, uint32_t codepoint, bool is_disguised, uint32_t column,
                     uint32_t width)
{
    if (codepoint > ' ' && codepoint < ASCII_LAST && codepoint != ';' && codepoint != '[') {
        buf_byte(text, (uint8_t)codepoint);
    } else {
        buf_printf(text, "0%c%02X", is_disguised ? 'X' : 'x', codepoint);
    }
    buf_printf(text, " %u %u", column, width);
}

static void add_entry(Buf *text, const Strip *strip, size_t index, bool is_disguised)
{
    const Glyph *glyph = &strip->colours.bank.glyphs[index];
    mugen_add_entry(text, glyph->codepoint, is_disguised, strip->columns[index],
                    (uint32_t)(glyph->advance - strip->spacing));
    buf_text(text, "\r\n");
}

/* An entry from 0xFF on makes WinMUGEN write past its tables, which blanks the font or ends the
 * game. Spelt with `0X` it means the same to Ikemen GO, while M.U.G.E.N takes it for the digit 0.
 * So these go first, and the digit is set after them. That holds whichever engine the font is for,
 * since fonts are passed on. */
static void add_map(Buf *text, const Strip *strip)
{
    const Bank *bank = &strip->colours.bank;
    const size_t disguised = strip->audience ? bank_count_above(bank, FATAL_ENTRY - 1) : 0;
    buf_text(text, "\r\n[Map]\r\n");
    for (size_t i = bank->count - disguised; i < bank->count; i++) {
        add_entry(text, strip, i, true);
    }
    if (disguised && !bank_find(bank, '0')) {
        buf_text(text, NO_DIGIT_0 "\r\n");
    }
    for (size_t i = 0; i < bank->count - disguised; i++) {
        add_entry(text, strip, i, false);
    }
}

static void promise(Writer *writer, const Font *font, const Strip *strip)
{
    const StripColours *colours = &strip->colours;
    const EngineSet by_16 = audience_with(strip->audience, HABIT_BANKS_OF_16);
    if (colours->is_last_bank_missed && by_16) {
        diag_advise(audience_warn(writer, font->origin, by_16, "draws bank 0 in place of bank %zu",
                                  colours->banks_by_16),
                    "{--to mugen} keeps every bank");
    }
    const int64_t cut = (int64_t)foot_of_ascii(&colours->bank) - font->anchor.height;
    if (cut > 0) {
        audience_warn(writer, font->origin, audience_with(strip->audience, HABIT_READS_SIZE_ROWS),
                      "cuts off the %d row%s of ink below the text's position", (int32_t)cut,
                      plural((size_t)cut));
    }
    audience_promise(writer, font, strip->audience, by_16, colours->banks_by_16);
}

bool mugen_strip_may_be_written(Writer *writer, Span at, uint64_t width, uint64_t height,
                                const char *advice)
{
    /* A PCX row's length is even and has 16 bits. */
    if (width >= UINT16_MAX || height > UINT16_MAX) {
        return writer_refuse(writer, at, advice,
                             "the glyphs need a strip of %llux%llu pixels, and a PCX ends at 65534",
                             (unsigned long long)width, (unsigned long long)height);
    }
    /* The strip, a PCX of up to twice its size, and a FNT that holds that. */
    return within_limit(writer->job, at, width * height, LIMIT_IMAGE_PIXELS,
                        "pixels in the strip to write") &&
           job_reserve(writer->job, at, 5 * width * height);
}

/* `sprites` is the name of the strip's file, or NULL inside a FNT. */
static bool build(Writer *writer, Font *font, EngineSet audience, const char *sprites, Str *pcx,
                  Buf *text)
{
    Job *job = writer->job;
    Strip *strip = NEW(job->arena, Strip);
    strip->audience = audience;
    if (!font->banks[0].count) {
        return writer_refuse(writer, font->origin, "pick another with {?--bank}",
                             "bank 0 has no glyph");
    }
    if (!lay_out(writer, font, strip)) {
        return false;
    }
    buf_printf(text, "[Def]\r\nType = Variable\r\nColors = %u\r\n", strip->colours.block);
    if (!mugen_strip_may_be_written(writer, font->origin, strip->width, strip->extent.height,
                                    "use {--to mugen}, or keep fewer with {?--chars}") ||
        !mugen_add_metrics(writer, text, font, strip->extent.x, strip->extent.y)) {
        return false;
    }
    if (sprites) {
        buf_printf(text, "Sprites = %s\r\n", sprites);
    }
    add_map(text, strip);
    *pcx = draw_strip(job->arena, strip);
    promise(writer, font, strip);
    return true;
}

static bool is_fatal(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == FATAL_ENTRY;
}

/* It stays only in a font that is for engines which draw it. */
static void drop_fatal_entry(Writer *writer, Font *font, EngineSet audience)
{
    const Glyph *glyph = bank_find(&font->banks[0], FATAL_ENTRY);
    if (glyph && audience_without(audience, HABIT_BEYOND_ASCII)) {
        Job *job = writer->job;
        diag_advise(diag_add(job, RULE_ONE_ENGINE_ONLY, glyph->origin,
                             "%s is left out, because its entry crashes WinMUGEN",
                             unicode_label(job->arena, FATAL_ENTRY)),
                    "{--to mugen} keeps it, and so does {--engine ikemen}");
        font_remove_glyphs(job, font, is_fatal, NULL);
    }
}

bool mugen_write_fnt(Writer *writer, Font *font)
{
    Buf text = {.arena = writer->job->arena};
    Str pcx = {0};
    const EngineSet audience = audience_of(writer);
    drop_fatal_entry(writer, font, audience);
    font->has_sprite_numbers = false;
    if (!build(writer, font, audience, NULL, &pcx, &text)) {
        return false;
    }
    writer_add(writer, writer->descriptor,
               fnt_assemble(writer->job->arena, STR(FNT_SIGNATURE "\0\1\0\0"),
                            (FntParts){pcx, buf_str(&text)}));
    return true;
}

bool mugen_write_def1(Writer *writer, Font *font)
{
    const char *sprites = str_format(writer->job->arena, "%s.pcx", writer->stem);
    Buf text = {.arena = writer->job->arena};
    Str pcx = {0};
    /* Only MUGENext loads it, and that has no row in the table of engines. */
    if (!build(writer, font, 0, sprites, &pcx, &text)) {
        return false;
    }
    writer_add(writer, sprites, pcx);
    writer_add(writer, writer->descriptor, buf_str(&text));
    return true;
}
