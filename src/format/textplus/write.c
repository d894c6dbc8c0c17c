/* Lays a font out on one grid, with every character in the map. */
#include "format/textplus/textplus.h"

#include "base/path.h"
#include "base/unicode.h"
#include "font/charset.h"

#include <inttypes.h>

enum { USUAL_SIDE = 4096, USUAL_COLUMNS = 16 };

typedef struct {
    Bank glyphs; /* with the space */
    int32_t spacing;
    int32_t top; /* of a cell, from the line's */
    uint32_t cell_width, cell_height, columns, rows;
} TextplusGrid;

static bool cannot_be_named(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == '\0' || glyph->codepoint == '\n' || glyph->codepoint == '\r';
}

static Bank right_of_pen(Job *job, const Bank *bank, const void *context)
{
    (void)context;
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (size_t i = 0; i < bank->count; i++) {
        glyphs[i].x = MAX(glyphs[i].x, 0);
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

static bool fit_glyphs(Writer *writer, Font *font)
{
    Job *job = writer->job;
    writer_lose_non_characters(writer, font);
    const Bank *bank = &font->banks[0];
    for (const Glyph *glyph = bank->glyphs; glyph < bank->glyphs + bank->count; glyph++) {
        if (cannot_be_named(glyph, NULL)) {
            diag_add(job, RULE_NOT_KEPT, glyph->origin, "textplus cannot name %s: it is left out",
                     unicode_label(job->arena, glyph->codepoint));
        } else if (glyph->x < 0) {
            writer_lose(writer, glyph, "{--allow-loss} moves such glyphs to the right",
                        "has ink %d px left of the pen, where textplus cannot draw", -glyph->x);
        }
    }
    font_remove_glyphs(job, font, cannot_be_named, NULL);
    font_change_banks(job, font, right_of_pen, NULL);
    return writer_may_go_on(writer, font);
}

/* A glyph's box is its advance less the spacing, and must hold its ink. */
static void fit_cell(const Font *font, bool power_of_two, TextplusGrid *grid)
{
    const Bank *bank = &grid->glyphs;
    int32_t widest = INT32_MIN;
    grid->spacing = font->letter_spacing;
    for (const Glyph *glyph = bank->glyphs; glyph < bank->glyphs + bank->count; glyph++) {
        grid->spacing = MIN(grid->spacing, glyph->advance - glyph->x - (int32_t)glyph->image.width);
        widest = MAX(widest, glyph->advance);
    }
    const Rect extent = bank_extent(bank);
    /* A missing character advances by a cell, so a font that has one keeps it. */
    grid->cell_width = (uint32_t)MAX(MAX(widest - grid->spacing, font->cell_width), 1);
    grid->cell_height = MAX(extent.height, 1);
    grid->top = extent.y;
    if (power_of_two) {
        grid->cell_width = power_of_two_from(grid->cell_width);
        grid->cell_height = power_of_two_from(grid->cell_height);
    }
}

static bool fit_image(Writer *writer, Span at, TextplusGrid *grid)
{
    const PageOptions *options = &writer->options->pages;
    const size_t count = grid->glyphs.count;
    const uint32_t side = options->max_size ? options->max_size : USUAL_SIDE;
    const uint32_t usual = (uint32_t)clamp(side / grid->cell_width, 1, USUAL_COLUMNS);
    grid->columns = (uint32_t)MIN(usual, count);
    while (divide_up(count, grid->columns) * grid->cell_height >
               MAX(side, (uint64_t)grid->columns * grid->cell_width) &&
           grid->columns < count) {
        grid->columns++;
    }
    if (options->power_of_two) {
        grid->columns = power_of_two_from(grid->columns);
    }
    grid->rows = (uint32_t)divide_up(count, grid->columns);
    if (options->power_of_two) {
        grid->rows = power_of_two_from(grid->rows);
    }
    const uint64_t width = (uint64_t)grid->columns * grid->cell_width;
    const uint64_t height = (uint64_t)grid->rows * grid->cell_height;
    if (options->max_size && MAX(width, height) > options->max_size) {
        return writer_refuse(
            writer, at, "raise {?--max-size}, or keep fewer characters with {?--chars}",
            "textplus takes one image, and this one would be %" PRIu64 "x%" PRIu64, width, height);
    }
    return image_within_limits(writer->job, at, width, height) &&
           pages_allowed(writer->job, at, options, 1, (uint32_t)width, (uint32_t)height);
}

static Str draw_sheet(Job *job, const TextplusGrid *grid)
{
    Page page = {.width = grid->columns * grid->cell_width,
                 .height = grid->rows * grid->cell_height};
    for (uint32_t i = 0; i < grid->glyphs.count; i++) {
        const Glyph *glyph = &grid->glyphs.glyphs[i];
        if (!image_is_empty(&glyph->image)) {
            VEC_PUSH(job->arena, &page.placements,
                     (Placement){
                         glyph->image, i % grid->columns * grid->cell_width + (uint32_t)glyph->x,
                         i / grid->columns * grid->cell_height + (uint32_t)(glyph->y - grid->top)});
        }
    }
    pages_encode(job, &page, 1);
    return page.png;
}

static void add_map(Buf *out, const TextplusGrid *grid)
{
    const size_t count = grid->glyphs.count;
    buf_text(out, "\n[glyphmap]\n");
    for (size_t start = 0; start < count; start += grid->columns) {
        buf_printf(out, "row%zu='", start / grid->columns + 1);
        for (size_t i = start; i < MIN(start + grid->columns, count); i++) {
            utf8_add(out, grid->glyphs.glyphs[i].codepoint);
        }
        buf_text(out, "'\n");
    }
}

static void add_sections(Buf *out, const Font *font, const TextplusGrid *grid)
{
    const char *extra = font_extra(font, TEXTPLUS_UNTINTED);
    Codepoints untinted = {0};
    for (Str rest = str_from(extra ? extra : ""); rest.length;) {
        VEC_PUSH(out->arena, &untinted, utf8_take_any(&rest));
    }
    codepoints_sort(&untinted);
    for (size_t i = 0; i < grid->glyphs.count; i++) {
        const Glyph *glyph = &grid->glyphs.glyphs[i];
        const int32_t width = glyph->advance - grid->spacing;
        const bool is_untinted = codepoints_have(&untinted, glyph->codepoint);
        if ((uint32_t)width != grid->cell_width || is_untinted) {
            buf_text(out, "\n[");
            utf8_add(out, glyph->codepoint);
            buf_printf(out, "]\nwidth=%d\n%s", width, is_untinted ? "noColor=true\n" : "");
        }
    }
}

bool textplus_write(Writer *writer, Font *font)
{
    Job *job = writer->job;
    if (font->line_advance < 0) {
        return writer_refuse(writer, font->origin, "set another with {?--line-height}",
                             "the line advance is %d, and textplus cannot go upwards",
                             font->line_advance);
    }
    if (!fit_glyphs(writer, font)) {
        return false;
    }
    TextplusGrid grid = {.glyphs = writer_with_space(job->arena, font)};
    fit_cell(font, writer->options->pages.power_of_two, &grid);
    if (!fit_image(writer, font->origin, &grid)) {
        return false;
    }
    writer_settle_baseline(job, font);

    const char *image = str_format(job->arena, "%s.png", path_stem(job->arena, writer->descriptor));
    Buf out = {.arena = job->arena};
    buf_printf(&out, "[main]\nimage='%s'\nrows=%u\ncols=%u\nspacing=%d\nascent=%d\ndescent=%d\n",
               image, grid.rows, grid.columns, grid.spacing, font->baseline,
               font->line_advance - font->baseline - 1);
    buf_printf(&out, "\n[glyphdefaults]\nbaseline=%d\n",
               grid.top + (int32_t)grid.cell_height - font->baseline);
    add_map(&out, &grid);
    add_sections(&out, font, &grid);
    writer_add(writer, image, draw_sheet(job, &grid));
    writer_add(writer, writer->descriptor, buf_finish(&out));
    return true;
}
