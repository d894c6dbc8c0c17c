#include "format/sheet/sheet.h"

#include "base/path.h"
#include "format/sheet/separator.h"

static Colour keyed(Colour colour, Colour key)
{
    return (colour | RGBA(0, 0, 0, OPAQUE)) == key ? 0 : colour;
}

static void make_transparent(Arena *arena, Image *sheet, Colour key)
{
    if (sheet->palette) {
        Palette palette;
        for (size_t i = 0; i < PALETTE_SIZE; i++) {
            palette.colours[i] = keyed(sheet->palette->colours[i], key);
        }
        sheet->palette = palette_as_drawn(arena, &palette);
        return;
    }
    for (uint32_t y = 0; y < sheet->height && key; y++) {
        for (uint32_t x = 0; x < sheet->width; x++) {
            image_set_pixel(sheet, x, y, keyed(image_pixel(sheet, x, y), key));
        }
    }
    image_clear_hidden(sheet);
}

/* The colour of most pixels, found by a majority vote. */
static Colour background_of(const Image *sheet)
{
    Colour leader = 0;
    uint64_t lead = 0;
    for (uint32_t y = 0; y < sheet->height; y++) {
        for (uint32_t x = 0; x < sheet->width; x++) {
            const Colour colour = image_pixel(sheet, x, y);
            if (!lead) {
                leader = colour;
            }
            if (colour == leader) {
                lead++;
            } else {
                lead--;
            }
        }
    }
    return leader;
}

static const char *hex_of(Arena *arena, Colour colour)
{
    const Channels channels = channels_of(colour);
    return str_format(arena, "%02X%02X%02X", channels.red, channels.green, channels.blue);
}

/* The sheet's cells, and how far the characters have come through them. */
typedef struct {
    Job *job;
    const SheetOptions *options;
    Font *font;
    Image sheet;
    Cuts cuts;
    uint32_t columns, rows;
    uint32_t column, row;
    CharSet *seen;
    Glyphs glyphs;
} Cutting;

static void warn(const Cutting *cutting, const char *message, const char *help)
{
    diag_advise(diag_add(cutting->job, RULE_LAYOUT, cutting->font->origin, "%s", message), help)
        ->severity = SEVERITY_WARNING;
}

static void check_ground(const Cutting *cutting)
{
    Arena *arena = cutting->job->arena;
    if (image_is_opaque(&cutting->sheet)) {
        warn(cutting, "the sheet has no transparent pixel, so each glyph is a filled box",
             str_format(arena, "name its background with {--key %s}",
                        hex_of(arena, background_of(&cutting->sheet))));
    }
}

static void find_grid(Cutting *cutting)
{
    const Image *sheet = &cutting->sheet;
    const SheetOptions *options = cutting->options;
    cutting->columns = sheet->width / options->cell_width;
    cutting->rows = cutting->columns ? sheet->height / options->cell_height : 0;
    cutting->font->line_advance = (int32_t)options->cell_height;
    const uint32_t blank = options->proportional ? options->cell_width / 2 : options->cell_width;
    cutting->font->space_advance = (int32_t)blank + options->spacing;
    if (sheet->width % options->cell_width || sheet->height % options->cell_height) {
        diag_advise(diag_add(cutting->job, RULE_GRID_NOT_DIVISIBLE, cutting->font->origin,
                             "a sheet of %ux%u pixels is not a whole number of %ux%u cells",
                             sheet->width, sheet->height, options->cell_width,
                             options->cell_height),
                    "check {?--cell}; what is left over on the right and below is not used");
    }
}

static bool find_columns(Cutting *cutting)
{
    Arena *arena = cutting->job->arena;
    const Colour separator = cutting->options->separator;
    cutting->cuts = separator_cut(arena, &cutting->sheet, separator);
    const size_t count = cutting->cuts.cells.count;
    if (!count) {
        diag_advise(diag_add(cutting->job, RULE_BAD_CALL, cutting->font->origin,
                             "no column of the colour %s parts glyphs in this image",
                             hex_of(arena, separator)),
                    str_format(arena, "check {?--separator}; the top left pixel is %s",
                               hex_of(arena, image_pixel(&cutting->sheet, 0, 0))));
        return false;
    }
    if (cutting->cuts.has_only_marks) {
        make_transparent(arena, &cutting->sheet, separator);
    }
    cutting->columns = (uint32_t)count;
    cutting->rows = 1;
    cutting->font->line_advance = (int32_t)cutting->sheet.height;
    const uint32_t half_a_glyph = MAX(cutting->sheet.width / cutting->columns / 2, 1);
    cutting->font->space_advance = (int32_t)half_a_glyph + cutting->options->spacing;
    return true;
}

static Rect next_cell(Cutting *cutting)
{
    const SheetOptions *options = cutting->options;
    const uint32_t column = cutting->column++;
    if (options->separator) {
        return cutting->cuts.cells.items[column];
    }
    return (Rect){(int32_t)(column * options->cell_width),
                  (int32_t)(cutting->row * options->cell_height), options->cell_width,
                  options->cell_height};
}

static void add_glyph(Cutting *cutting, uint32_t codepoint, Rect cell)
{
    const SheetOptions *options = cutting->options;
    Glyph glyph = {.codepoint = codepoint,
                   .advance = (int32_t)cell.width + options->spacing,
                   .origin = cutting->font->origin};
    glyph.image = image_crop(&cutting->sheet, &cell);
    if (options->proportional) {
        const Rect ink = image_ink_box(&glyph.image);
        glyph.x = -ink.x;
        glyph.advance = (int32_t)(ink.width ? ink.width : cell.width / 2) + options->spacing;
    }
    VEC_PUSH(cutting->job->arena, &cutting->glyphs, glyph);
}

static bool has_cell_for(const Cutting *cutting, uint32_t codepoint)
{
    Job *job = cutting->job;
    const Span at = cutting->font->origin;
    if (codepoint != ' ' && charset_has(cutting->seen, codepoint)) {
        diag_advise(diag_add(job, RULE_BAD_CALL, at, "%s is given twice",
                             unicode_label(job->arena, codepoint)),
                    "{?--chars} lists the characters themselves; a space skips a cell");
        return false;
    }
    if (cutting->row >= cutting->rows) {
        diag_advise(diag_add(job, RULE_BAD_CALL, at,
                             "the sheet has %ux%u cells, and none is left for %s", cutting->columns,
                             cutting->rows, unicode_label(job->arena, codepoint)),
                    cutting->options->separator
                        ? "check that a column of the separator's colour parts every two glyphs"
                        : "check {?--cell}, which is a cell's size in pixels");
        return false;
    }
    return true;
}

static bool take_character(Cutting *cutting, uint32_t codepoint)
{
    if (cutting->column == cutting->columns) {
        cutting->row++;
        cutting->column = 0;
    }
    if (!has_cell_for(cutting, codepoint)) {
        return false;
    }
    if (unicode_is_combining(codepoint)) {
        Arena *arena = cutting->job->arena;
        warn(cutting,
             str_format(arena, "the combining mark %s takes a cell of its own",
                        unicode_label(arena, codepoint)),
             "if it belongs to the letter before it, type the two as one precomposed character");
    }
    const Rect cell = next_cell(cutting);
    if (codepoint != ' ') {
        add_glyph(cutting, codepoint, cell);
    } else if (cutting->options->separator && !charset_has(cutting->seen, ' ')) {
        cutting->font->space_advance = (int32_t)cell.width + cutting->options->spacing;
    }
    charset_add(cutting->seen, codepoint);
    return true;
}

static bool read_cells(Cutting *cutting)
{
    const bool is_strip = cutting->options->separator != 0;
    for (Str rest = cutting->options->characters; rest.length;) {
        const uint32_t codepoint = utf8_take_any(&rest);
        if (codepoint == '\n' && !is_strip) {
            cutting->row++;
            cutting->column = 0;
        } else if (codepoint != '\n' && codepoint != '\r' && !take_character(cutting, codepoint)) {
            return false;
        }
    }
    if (is_strip && cutting->column < cutting->columns) {
        warn(cutting,
             str_format(cutting->job->arena, "the strip has %u glyphs, and --chars names %u",
                        cutting->columns, cutting->column),
             "if it starts with the space, so must {?--chars}");
    }
    font_set_bank(cutting->job->arena, cutting->font,
                  bank_from(cutting->job->arena, &cutting->glyphs));
    return true;
}

Font *sheet_read(Reader *reader, const char *path, const SheetOptions *options)
{
    Job *job = reader->job;
    const Source *source = reader_open(reader, reader->vfs, path);
    Picture picture;
    if (!source || !reader_load_image(reader, source, &picture)) {
        return NULL;
    }
    Font *font = NEW(job->arena, Font);
    *font = (Font){
        .format = "sheet",
        .name = path_stem(job->arena, path),
        .author = "",
        .engine = reader->engine,
        .origin = span_file(source),
        .letter_spacing = options->spacing,
    };
    Cutting cutting = {.job = job,
                       .options = options,
                       .font = font,
                       .sheet = picture.image,
                       .seen = NEW(job->arena, CharSet)};
    if (options->separator && !find_columns(&cutting)) {
        return NULL;
    }
    make_transparent(job->arena, &cutting.sheet, options->key);
    check_ground(&cutting);
    if (!options->separator) {
        find_grid(&cutting);
    }
    if (!read_cells(&cutting)) {
        return NULL;
    }
    if (options->space_advance) {
        font->space_advance = options->space_advance;
    }
    return font_within_limits(job, font, 1) ? font : NULL;
}
