#include "format/mugen/header.h"

/* The engine takes one Spacing.x off a text's width when it aligns it, so the source's is kept. */
int32_t mugen_spacing(const Font *font, int32_t most)
{
    return MIN(MIN(most, font->letter_spacing), font->space_advance);
}

bool mugen_add_metrics(Writer *writer, Buf *out, const Font *font, int32_t spacing,
                       int32_t offset_x, int32_t offset_y)
{
    /* Text is placed by the last row of a Size.h cell, which is best the row above the baseline. */
    const int32_t height = (int32_t)clamp(
        font->engine->family == FAMILY_MUGEN ? font->size : font_baseline(writer->job, font), 0,
        UINT16_MAX);
    const int32_t width = font->space_advance - spacing;
    buf_printf(out, "Size = %d,%d\r\nSpacing = %d,%d\r\nOffset = %d,%d\r\n", width, height, spacing,
               font->line_advance - height, offset_x, offset_y);
    return width <= UINT16_MAX ||
           writer_refuse(writer, font->origin, NULL, "the space is too wide for a MUGEN font");
}

void mugen_warn_beyond_ascii(Writer *writer, const Font *font)
{
    const Bank *bank = &font->banks[0];
    const size_t count = bank_count_above(bank, ASCII_LAST);
    if (count && !engines_all_have(&writer->options->engines, FAMILY_MUGEN, HABIT_BEYOND_ASCII)) {
        diag_help(diag_add(writer->job, RULE_ONE_ENGINE_ONLY, font->origin,
                           "Ikemen GO and MUGENext draw the %zu character%s beyond ASCII, but "
                           "M.U.G.E.N does not",
                           count, plural(count)),
                  "give --engine ikemen if that is the only engine");
    }
}
