#include "format/bdf/bdf.h"

#include "base/unicode.h"
#include "font/pixels.h"
#include "format/installable.h"

/* FreeType keeps metrics and the bytes of a glyph in 16 bits. */
enum { MOST_METRIC = INT16_MAX, MOST_GLYPH_BYTES = UINT16_MAX };
/* At this resolution a point is a pixel. */
enum { DOTS_PER_INCH = 72, LONGEST_NAME = 63 };

static Glyph silhouette_of(Arena *arena, Glyph glyph, const Palette *palette)
{
    const Mask mask = glyph_mask(arena, &glyph);
    const Image image = image_new_raw(arena, glyph.image.width, glyph.image.height, palette);
    for (size_t i = 0; i < image_area(&image); i++) {
        image.pixels[i] = mask.cover[i] >= HALF_COVERED ? OPAQUE : 0;
    }
    glyph_set_ink(&glyph, &image, image_ink_box(&image));
    return glyph;
}

static bool keep_one_colour(Writer *writer, Font *font)
{
    Arena *arena = writer->job->arena;
    writer->exact.ink = installable_lone_colour(font->banks, 1);
    if (writer->exact.ink) {
        return true;
    }
    diag_advise(diag_add(writer->job, RULE_CANNOT_HOLD, font->origin,
                         "the font has several colours or soft edges, and BDF only ink or none"),
                font->is_rasterised
                    ? "draw it with {--mono}; {--allow-loss} writes the glyphs' silhouettes"
                    : "ttf keeps the colours; {--allow-loss} writes the glyphs' silhouettes");
    if (!writer->options->allow_loss) {
        return false;
    }
    writer->exact.ink = RGBA(255, 255, 255, OPAQUE);
    const Palette *palette = palette_for_coverage(arena, writer->exact.ink);
    Glyphs glyphs = {0};
    for (size_t i = 0; i < font->banks[0].count; i++) {
        const Glyph glyph = silhouette_of(arena, font->banks[0].glyphs[i], palette);
        if (glyph.codepoint != ' ' || !image_is_empty(&glyph.image)) {
            VEC_PUSH(arena, &glyphs, glyph);
        }
    }
    font_set_bank(arena, font, bank_from(arena, &glyphs));
    return true;
}

static bool fits(const Font *font, const Glyph *glyph)
{
    const Rect reach =
        rect_union(glyph_box(glyph), rect_between(0, MIN(font->line_advance, 0), glyph->advance,
                                                  MAX(font->line_advance, 0)));
    return MAX(reach.width, reach.height) <= MOST_METRIC &&
           divide_up(glyph->image.width, 8) * glyph->image.height <= MOST_GLYPH_BYTES;
}

static void add_box(Buf *out, const char *key, const Font *font, Rect box)
{
    buf_printf(out, "%s %u %u %d %d\n", key, box.width, box.height, box.x,
               box.height ? font->baseline - rect_bottom(box) : 0);
}

static void add_header(Buf *out, Writer *writer, const Font *font, const Bank *glyphs)
{
    Arena *arena = out->arena;
    int64_t advances = 0;
    bool is_monospaced = true;
    for (size_t i = 0; i < glyphs->count; i++) {
        advances += glyphs->glyphs[i].advance;
        is_monospaced = is_monospaced && glyphs->glyphs[i].advance == font->space_advance;
    }
    const char *name = writer_label(writer, font, font->name, "\"");
    const Str start = str_slice(str_from(name), 0, LONGEST_NAME);
    const char *field =
        utf8_without(arena, str_copy(arena, str_slice(start, 0, utf8_valid_length(start))), "-?*,");
    const char *spacing = is_monospaced ? "M" : "P";
    const uint32_t size = writer->exact.size;
    const int32_t tenths = round_div(advances * 10, (int64_t)MAX(glyphs->count, 1));
    buf_printf(out, "STARTFONT 2.1\nFONT -Misc-%s-Medium-R-Normal--%u-%u-%d-%d-%s-%d-ISO10646-1\n",
               field, size, size * 10, DOTS_PER_INCH, DOTS_PER_INCH, spacing, tenths);
    buf_printf(out, "SIZE %u %d %d\n", size, DOTS_PER_INCH, DOTS_PER_INCH);
    add_box(out, "FONTBOUNDINGBOX", font, bank_extent(glyphs));

    Buf properties = {.arena = arena};
    buf_printf(&properties,
               "FOUNDRY \"Misc\"\nFAMILY_NAME \"%s\"\nWEIGHT_NAME \"Medium\"\nSLANT \"R\"\n"
               "SETWIDTH_NAME \"Normal\"\nPIXEL_SIZE %u\nPOINT_SIZE %u\nRESOLUTION_X %d\n"
               "RESOLUTION_Y %d\nSPACING \"%s\"\nAVERAGE_WIDTH %d\nCHARSET_REGISTRY \"ISO10646\"\n"
               "CHARSET_ENCODING \"1\"\nFONT_ASCENT %d\nFONT_DESCENT %d\n",
               name, size, size * 10, DOTS_PER_INCH, DOTS_PER_INCH, spacing, tenths, font->baseline,
               font->line_advance - font->baseline);
    if (font->author[0]) {
        buf_printf(&properties, "COPYRIGHT \"%s\"\n",
                   writer_label(writer, font, font->author, "\""));
    }
    buf_printf(out, "STARTPROPERTIES %zu\n", str_count_byte(buf_str(&properties), '\n'));
    buf_add(out, buf_str(&properties));
    buf_printf(out, "ENDPROPERTIES\nCHARS %zu\n", glyphs->count);
}

static void add_rows(Buf *out, const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t left = 0; left < divide_up(image->width, 8) * 8; left += 4) {
            uint32_t digit = 0;
            for (uint32_t x = left; x < left + 4; x++) {
                const bool is_ink = x < image->width && channels_of(image_pixel(image, x, y)).alpha;
                digit = digit << 1 | is_ink;
            }
            buf_byte(out, (uint8_t) "0123456789ABCDEF"[digit]);
        }
        buf_byte(out, '\n');
    }
}

static void add_glyph(Buf *out, const Font *font, const Glyph *glyph, uint32_t size)
{
    enum { THOUSANDTHS = 1000 };
    buf_printf(out, "STARTCHAR %s%04X\nENCODING %u\nSWIDTH %d 0\nDWIDTH %d 0\n",
               glyph->codepoint > UINT16_MAX ? "u" : "uni", glyph->codepoint, glyph->codepoint,
               round_div((int64_t)glyph->advance * THOUSANDTHS, size), glyph->advance);
    add_box(out, "BBX", font, glyph_box(glyph));
    buf_text(out, "BITMAP\n");
    add_rows(out, &glyph->image);
    buf_text(out, "ENDCHAR\n");
}

bool bdf_write(Writer *writer, Font *font)
{
    Job *job = writer->job;
    if (!keep_one_colour(writer, font) || !installable_fit(writer, font)) {
        return false;
    }
    const Bank glyphs = writer_with_space(job->arena, font);
    if (!job_reserve(job, font->origin, bank_pixels(&glyphs))) {
        return false;
    }
    Buf out = {.arena = job->arena};
    add_header(&out, writer, font, &glyphs);
    for (size_t i = 0; i < glyphs.count; i++) {
        const Glyph *glyph = &glyphs.glyphs[i];
        if (!fits(font, glyph)) {
            return writer_refuse(writer, glyph->origin, "leave it out with {?--chars}",
                                 "%s or its line is too large for BDF",
                                 unicode_label(job->arena, glyph->codepoint));
        }
        add_glyph(&out, font, glyph, writer->exact.size);
    }
    buf_text(&out, "ENDFONT\n");
    writer_add(writer, writer->descriptor, buf_finish(&out));
    return true;
}
