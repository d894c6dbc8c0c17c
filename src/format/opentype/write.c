/* Fits a font to TrueType: its banks to palettes, and its pixels to units. */
#include "format/opentype/opentype.h"

#include "font/pixels.h"
#include "format/installable.h"
#include "format/opentype/tables.h"
#include "truetype/kerning/kerning.h"

#include <stdlib.h>

enum { USUAL_UNITS = 64, LEAST_EM = 16, MOST_EM = 16384 };

static bool has_same_boxes(const Bank *a, const Bank *b)
{
    if (a->count != b->count) {
        return false;
    }
    for (size_t i = 0; i < a->count; i++) {
        const Glyph *glyphs[] = {&a->glyphs[i], &b->glyphs[i]};
        const Rect boxes[] = {glyph_box(glyphs[0]), glyph_box(glyphs[1])};
        if (glyphs[0]->codepoint != glyphs[1]->codepoint ||
            glyphs[0]->advance != glyphs[1]->advance ||
            memcmp(&boxes[0], &boxes[1], sizeof(Rect)) != 0) {
            return false;
        }
    }
    return true;
}

/* Palette N is bank N, so the first bank stands in for one that has other shapes. */
static bool keep_palette_banks(Writer *writer, Font *font)
{
    Job *job = writer->job;
    if (!job_reserve(job, font->origin,
                     (uint64_t)font->bank_count * font->banks[0].count * sizeof(Glyph))) {
        return false;
    }
    Bank *banks = NEW_ARRAY(job->arena, Bank, font->bank_count);
    size_t count = 0;
    size_t others = 0;
    size_t first_other = 0;
    for (size_t i = 0; i < font->bank_count; i++) {
        banks[i] = bank_ink(job, font, &font->banks[i]);
        if (has_same_boxes(&banks[0], &banks[i])) {
            count = i + 1;
            continue;
        }
        if (bank_pixels(&banks[i]) && !others++) {
            first_other = i;
        }
        banks[i] = banks[0];
    }
    if (others) {
        diag_advise_with(
            diag_add(job, RULE_NOT_KEPT, font->origin,
                     "a palette only changes colours, so %zu bank%s with other shapes than bank 0 "
                     "%s left out",
                     others, plural(others), others == 1 ? "is" : "are"),
            "write such a bank as a font of its own, as with {--bank $}",
            str_format(job->arena, "%zu", first_other));
    }
    font->banks = banks;
    font->bank_count = count;
    return true;
}

/* A font of one colour is written without it, and takes the text's. */
static void settle_ink(Writer *writer, Font *font)
{
    Job *job = writer->job;
    font->default_glyph = bank_ink(job, font, &font->default_glyph);
    const Glyph *missing = font->default_glyph.glyphs;
    if (font->default_glyph.count && !missing->advance && image_is_empty(&missing->image)) {
        font->default_glyph.count = 0;
    }
    Bank *all = NEW_ARRAY(job->arena, Bank, font->bank_count + 1);
    memcpy(all, font->banks, font->bank_count * sizeof(Bank));
    all[font->bank_count] = font->default_glyph;
    writer->exact.ink = installable_lone_colour(all, font->bank_count + 1);
    if (writer->exact.ink) {
        font->bank_count = 1;
    }
}

static Rect with_glyphs(Rect reach, const Bank *bank)
{
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        reach = rect_union(rect_union(reach, glyph_box(glyph)), (Rect){.x = glyph->advance});
    }
    return reach;
}

/* Every distance must fit 16 signed bits. 0 if no number of units makes it so. */
static int32_t units_per_pixel(const TracedFont *traced)
{
    const Font *font = traced->font;
    const Rect line = rect_union((Rect){0}, (Rect){.y = font->line_advance});
    const Rect reach = with_glyphs(with_glyphs(line, &traced->characters), &font->default_glyph);
    int64_t longest = MAX(reach.width, reach.height);
    for (size_t i = 0; i < font->kerning_count; i++) {
        longest = MAX(longest, abs(font->kerning[i].amount));
    }
    int32_t units = USUAL_UNITS;
    while (longest * units > INT16_MAX || traced->size * units > MOST_EM) {
        units /= 2;
    }
    return traced->size * units >= LEAST_EM ? units : 0;
}

static bool write_in(Writer *writer, Font *font, Str (*container)(Arena *, const TracedFont *))
{
    Job *job = writer->job;
    if (!installable_fit(writer, font) || !keep_palette_banks(writer, font)) {
        return false;
    }
    settle_ink(writer, font);
    TracedFont traced = {.font = font,
                         .size = (int32_t)writer->exact.size,
                         .characters = writer_with_space(job->arena, font)};
    traced.units = units_per_pixel(&traced);
    if (!traced.units) {
        return writer_refuse(writer, font->origin, "to see the glyphs' metrics: {info @ --glyphs}",
                             "the line or a glyph is too large for TrueType's 16-bit coordinates");
    }
    if (!within_limit(job, font->origin, font->kerning_count, MOST_KERNING_PAIRS,
                      "kerning pairs in a TrueType font") ||
        !outlines_trace(writer, &traced)) {
        return false;
    }
    writer_add(writer, writer->descriptor, container(job->arena, &traced));
    return true;
}

bool opentype_write_ttf(Writer *writer, Font *font)
{
    return write_in(writer, font, container_sfnt);
}

bool opentype_write_woff2(Writer *writer, Font *font)
{
    return write_in(writer, font, container_woff2);
}
