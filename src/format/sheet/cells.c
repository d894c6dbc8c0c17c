/* Sheets whose cells are given: by a grid, or by lines of one colour. */
#include "format/sheet/bands.h"
#include "format/sheet/ground.h"
#include "format/sheet/importing.h"
#include "format/sheet/separator.h"

typedef struct {
    Importing *importing;
    Finds parted; /* by the separator */
    uint32_t columns, rows;
    uint32_t column, row;
} Cutting;

static uint32_t cells_along(uint32_t length, uint32_t cell, uint32_t margin, uint32_t gutter)
{
    return length < margin ? 0 : (length - margin + gutter) / (cell + gutter);
}

static void find_grid(Cutting *cutting)
{
    const Importing *importing = cutting->importing;
    const Image *sheet = &importing->sheet;
    const SheetOptions *options = importing->options;
    const PixelPair cell = options->cell;
    const PixelPair margin = options->margin;
    const PixelPair gutter = options->gutter;
    cutting->columns = cells_along(sheet->width, cell.x, margin.x, gutter.x);
    cutting->rows = cutting->columns ? cells_along(sheet->height, cell.y, margin.y, gutter.y) : 0;
    importing->font->line_advance = (int32_t)cell.y;
    const uint32_t blank = options->proportional ? cell.x / 2 : cell.x;
    importing->font->space_advance = (int32_t)blank + options->spacing;
    const bool is_bare = !(margin.x || margin.y || gutter.x || gutter.y || options->region.width);
    if (is_bare && (sheet->width % cell.x || sheet->height % cell.y)) {
        diag_advise(diag_add(importing->job, RULE_GRID_NOT_DIVISIBLE, importing->font->origin,
                             "a sheet of %ux%u pixels is not a whole number of %ux%u cells",
                             sheet->width, sheet->height, cell.x, cell.y),
                    "check {?--cell}; what is left over on the right and below is not used");
    }
}

/* XNA and raylib draw a frame round each glyph; guide lines on a grid come to the same. */
static bool find_frames(Cutting *cutting)
{
    const Importing *importing = cutting->importing;
    Arena *arena = importing->job->arena;
    const BlobSearch search = {.ground = importing->options->separator, .clear_is_ink = true};
    Blobs blobs;
    if (!blobs_find(importing->job, importing->font->origin, &importing->sheet, &search, &blobs)) {
        return false;
    }
    const Rects frames = blobs_outermost(arena, &blobs, importing->sheet.width);
    const InkBands bands = bands_of(arena, &frames);
    for (uint32_t row = 0; row < bands.count; row++) {
        for (size_t i = 0; i < bands.items[row].spots.count; i++) {
            VEC_PUSH(arena, &cutting->parted,
                     (Find){.box = bands.items[row].spots.items[i], .row = row});
        }
    }
    return true;
}

static void find_columns(Cutting *cutting)
{
    Importing *importing = cutting->importing;
    Arena *arena = importing->job->arena;
    const Cuts cuts = separator_cut(arena, &importing->sheet, importing->options->separator);
    if (cuts.has_only_marks && cuts.cells.count) {
        ground_clear(arena, &importing->sheet, importing->options->separator);
    }
    for (size_t i = 0; i < cuts.cells.count; i++) {
        VEC_PUSH(arena, &cutting->parted, (Find){.box = cuts.cells.items[i]});
    }
}

static bool has_separator_row(const Importing *importing)
{
    const Image *sheet = &importing->sheet;
    for (int32_t y = 0; y < (int32_t)sheet->height; y++) {
        if (ground_fills(sheet, (Rect){0, y, sheet->width, 1}, importing->options->separator)) {
            return true;
        }
    }
    return false;
}

static bool find_parted(Cutting *cutting)
{
    const Importing *importing = cutting->importing;
    Arena *arena = importing->job->arena;
    Font *font = importing->font;
    if (!has_separator_row(importing)) {
        find_columns(cutting);
    } else if (!find_frames(cutting)) {
        return false;
    }
    if (!cutting->parted.count) {
        diag_advise(diag_add(importing->job, RULE_BAD_CALL, font->origin,
                             "no column of the colour %s parts glyphs in this image",
                             colour_hex(arena, importing->options->separator)),
                    str_format(arena, "check {?--separator}; the top left pixel is %s",
                               colour_hex(arena, image_pixel(&importing->sheet, 0, 0))));
        return false;
    }
    cutting->columns = (uint32_t)cutting->parted.count;
    cutting->rows = 1;
    uint32_t in_first_row = 0;
    for (size_t i = 0; i < cutting->parted.count; i++) {
        const Find *cell = &cutting->parted.items[i];
        font->line_advance = MAX(font->line_advance, (int32_t)cell->box.height);
        in_first_row += cell->row == 0;
    }
    const uint32_t half_a_glyph = MAX(importing->sheet.width / MAX(in_first_row, 1) / 2, 1);
    font->space_advance = (int32_t)half_a_glyph + importing->options->spacing;
    return true;
}

static Find next_cell(Cutting *cutting)
{
    const SheetOptions *options = cutting->importing->options;
    const uint32_t column = cutting->column++;
    if (options->separator) {
        return cutting->parted.items[column];
    }
    const uint32_t x = options->margin.x + column * (options->cell.x + options->gutter.x);
    const uint32_t y = options->margin.y + cutting->row * (options->cell.y + options->gutter.y);
    return (Find){.box = {(int32_t)x, (int32_t)y, options->cell.x, options->cell.y},
                  .row = cutting->row};
}

static bool take_character(Cutting *cutting, uint32_t codepoint)
{
    Importing *importing = cutting->importing;
    const SheetOptions *options = importing->options;
    Job *job = importing->job;
    if (cutting->column == cutting->columns) {
        cutting->row++;
        cutting->column = 0;
    }
    const bool is_first_space = !charset_has(importing->seen, ' ');
    if (!import_claim(importing, codepoint)) {
        return false;
    }
    if (cutting->row >= cutting->rows) {
        diag_advise(diag_add(job, RULE_BAD_CALL, importing->font->origin,
                             "the sheet has %ux%u cells, and none is left for %s", cutting->columns,
                             cutting->rows, unicode_label(job->arena, codepoint)),
                    options->separator
                        ? "check that a column of the separator's colour parts every two glyphs"
                        : "check {?--cell}, which is a cell's size in pixels");
        return false;
    }
    Find cell = next_cell(cutting);
    if (codepoint != ' ') {
        const Image picture = image_crop(&importing->sheet, &cell.box);
        import_add_glyph(importing, codepoint, &picture);
        cell.codepoint = codepoint;
        VEC_PUSH(job->arena, &importing->finds, cell);
    } else if (options->separator && is_first_space) {
        importing->font->space_advance = (int32_t)cell.box.width + options->spacing;
    }
    return true;
}

static bool read_cells(Cutting *cutting)
{
    const Importing *importing = cutting->importing;
    const bool is_strip = importing->options->separator != 0;
    for (Str rest = importing->options->characters; rest.length;) {
        const uint32_t codepoint = utf8_take_any(&rest);
        if (codepoint == '\n' && !is_strip) {
            cutting->row++;
            cutting->column = 0;
        } else if (codepoint != '\n' && codepoint != '\r' && !take_character(cutting, codepoint)) {
            return false;
        }
    }
    if (is_strip && cutting->column < cutting->columns) {
        import_warn(importing,
                    str_format(importing->job->arena,
                               "the strip has %u glyphs, and --chars names %u", cutting->columns,
                               cutting->column),
                    "if it starts with the space, so must {?--chars}");
    }
    return true;
}

bool import_cells(Importing *importing)
{
    const SheetOptions *options = importing->options;
    Cutting cutting = {.importing = importing};
    if (options->separator && !find_parted(&cutting)) {
        return false;
    }
    ground_clear(importing->job->arena, &importing->sheet, options->key);
    import_check_ground(importing, &importing->sheet);
    if (options->separator) {
        return read_cells(&cutting);
    }
    find_grid(&cutting);
    if (!read_cells(&cutting)) {
        return false;
    }
    grid_check_slicing(importing);
    return true;
}
