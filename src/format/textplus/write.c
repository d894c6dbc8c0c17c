/* Lays a font out on one image, in rows of one height. */
#include "format/textplus/textplus.h"

#include "base/path.h"
#include "base/unicode.h"
#include "font/charset.h"

#include <inttypes.h>

enum { USUAL_SIDE = 4096, USUAL_COLUMNS = 16 };

typedef struct {
    uint32_t x, row;
} TextplusPlace;

typedef struct {
    Bank glyphs; /* with the space */
    int32_t spacing;
    int32_t top; /* of a cell, from the line's */
    uint32_t cell_width, cell_height, columns, rows;
    /* Where a cell each would make the image too large, glyphs lie side by side and have no map. */
    bool is_packed;
    TextplusPlace *places;
} TextplusGrid;

static bool cannot_be_named(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == '\0' || glyph->codepoint == '\n' || glyph->codepoint == '\r';
}

static void move_right(Glyph *glyph, const void *pixels)
{
    if (!image_is_empty(&glyph->image)) {
        glyph->x += *(const int32_t *)pixels;
    }
}

/* Moving only the glyphs that need it would change the look of every word that has one. */
static bool keep_right_of_pen(Writer *writer, Font *font)
{
    Job *job = writer->job;
    const Bank *bank = &font->banks[0];
    Glyph leftmost = {0};
    for (size_t i = 0; i < bank->count; i++) {
        if (bank->glyphs[i].x < leftmost.x) {
            leftmost = bank->glyphs[i];
        }
    }
    const int32_t pixels = -leftmost.x;
    if (!pixels) {
        return true;
    }
    if (!writer->options->moves_right) {
        return writer_refuse(
            writer, leftmost.origin,
            "{--move-right} keeps the look, and draws all text so much further right",
            "%s has ink %d px left of the pen, where textplus cannot draw",
            unicode_label(job->arena, leftmost.codepoint), pixels);
    }
    diag_add(job, RULE_LAYOUT, font->origin, "all text is drawn %d px further right", pixels);
    font_change_glyphs(job, font, move_right, &pixels);
    return true;
}

static bool fit_glyphs(Writer *writer, Font *font)
{
    Job *job = writer->job;
    writer_lose_non_characters(writer, font);
    const Bank *bank = &font->banks[0];
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (cannot_be_named(glyph, NULL)) {
            diag_add(job, RULE_NOT_KEPT, glyph->origin, "textplus cannot name %s: it is left out",
                     unicode_label(job->arena, glyph->codepoint));
        }
    }
    font_remove_glyphs(job, font, cannot_be_named, NULL);
    return writer_may_go_on(writer, font) && keep_right_of_pen(writer, font);
}

/* A glyph's box is its advance less the spacing, and must hold its ink. */
static void fit_cell(const Font *font, bool power_of_two, TextplusGrid *grid)
{
    const Bank *bank = &grid->glyphs;
    int32_t widest = INT32_MIN;
    grid->spacing = font->letter_spacing;
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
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

static uint32_t width_of(const TextplusGrid *grid, size_t index)
{
    return (uint32_t)(grid->glyphs.glyphs[index].advance - grid->spacing);
}

/* Sets the boxes and the number of rows, for the number of columns. */
static void place_glyphs(TextplusGrid *grid)
{
    const uint64_t row_width = (uint64_t)grid->columns * grid->cell_width;
    uint64_t x = 0;
    grid->rows = 1;
    for (size_t i = 0; i < grid->glyphs.count; i++) {
        const uint32_t room = grid->is_packed ? width_of(grid, i) : grid->cell_width;
        if (x + room > row_width) {
            x = 0;
            grid->rows++;
        }
        grid->places[i] = (TextplusPlace){.x = (uint32_t)x, .row = grid->rows - 1};
        x += room;
    }
}

static bool fit_image(Writer *writer, Span at, TextplusGrid *grid)
{
    const PageOptions *options = &writer->options->pages;
    const size_t count = grid->glyphs.count;
    const uint64_t side = options->max_size ? options->max_size : USUAL_SIDE;
    grid->places = NEW_ARRAY(writer->job->arena, TextplusPlace, count);
    grid->is_packed = side / grid->cell_width * (side / grid->cell_height) < count;
    grid->columns =
        (uint32_t)clamp((int64_t)side / grid->cell_width, 1, (int64_t)MIN(USUAL_COLUMNS, count));
    place_glyphs(grid);
    while (grid->rows > 1 && (uint64_t)grid->rows * grid->cell_height >
                                 MAX(side, (uint64_t)grid->columns * grid->cell_width)) {
        grid->columns += 1 + grid->columns / 64; /* by a share, which bounds the rounds */
        place_glyphs(grid);
    }
    if (options->power_of_two) {
        grid->columns = power_of_two_from(grid->columns);
        place_glyphs(grid);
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
                     (Placement){glyph->image, grid->places[i].x + (uint32_t)glyph->x,
                                 grid->places[i].row * grid->cell_height +
                                     (uint32_t)(glyph->y - grid->top)});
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
        const uint32_t width = width_of(grid, i);
        const bool is_untinted = codepoints_have(&untinted, glyph->codepoint);
        if (width == grid->cell_width && !is_untinted && !grid->is_packed) {
            continue;
        }
        buf_text(out, "\n[");
        utf8_add(out, glyph->codepoint);
        buf_printf(out, "]\nwidth=%u\n%s", width, is_untinted ? "noColor=true\n" : "");
        if (grid->is_packed) {
            const TextplusPlace place = grid->places[i];
            buf_printf(out, "x1=%u\ny1=%u\nx2=%u\ny2=%u\n", place.x, place.row * grid->cell_height,
                       place.x + width, (place.row + 1) * grid->cell_height);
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
    if (!grid.is_packed) {
        add_map(&out, &grid);
    }
    add_sections(&out, font, &grid);
    writer_add(writer, image, draw_sheet(job, &grid));
    writer_add(writer, writer->descriptor, buf_finish(&out));
    return true;
}
