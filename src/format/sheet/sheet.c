#include "format/sheet/sheet.h"

#include "base/path.h"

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
            leader = lead ? leader : image_pixel(sheet, x, y);
            lead = leader == image_pixel(sheet, x, y) ? lead + 1 : lead - 1;
        }
    }
    return leader;
}

static void check_sheet(Job *job, Span at, const Image *sheet, const SheetOptions *options)
{
    if (image_is_opaque(sheet)) {
        const Channels ground = channels_of(background_of(sheet));
        diag_help(diag_add(job, RULE_LAYOUT, at,
                           "the sheet has no transparent pixel, so each glyph is a filled box"),
                  str_format(job->arena, "name its background with --key %02X%02X%02X", ground.red,
                             ground.green, ground.blue))
            ->severity = SEVERITY_WARNING;
    }
    if (sheet->width % options->cell_width || sheet->height % options->cell_height) {
        diag_help(diag_add(job, RULE_GRID_NOT_DIVISIBLE, at,
                           "a sheet of %ux%u pixels is not a whole number of %ux%u cells",
                           sheet->width, sheet->height, options->cell_width, options->cell_height),
                  "check --cell; what is left over on the right and below is not used");
    }
}

static Glyph glyph_of(const Image *sheet, const SheetOptions *options, uint32_t row,
                      uint32_t column)
{
    Rect rect = {(int32_t)(column * options->cell_width), (int32_t)(row * options->cell_height),
                 options->cell_width, options->cell_height};
    Glyph glyph = {.advance = (int32_t)options->cell_width + options->spacing,
                   .image = image_crop(sheet, &rect)};
    if (options->proportional) {
        const Rect ink = image_ink_box(&glyph.image);
        glyph.x = -ink.x;
        glyph.advance =
            (int32_t)(ink.width ? ink.width : options->cell_width / 2) + options->spacing;
    }
    return glyph;
}

static bool read_cells(Job *job, const Image *sheet, const SheetOptions *options, Font *font)
{
    const uint32_t columns = sheet->width / options->cell_width;
    const uint32_t rows = columns ? sheet->height / options->cell_height : 0;
    Glyphs glyphs = {0};
    CharSet *seen = NEW(job->arena, CharSet);
    uint32_t row = 0;
    uint32_t column = 0;
    for (Str rest = options->characters; rest.length;) {
        const uint32_t codepoint = utf8_take_any(&rest);
        if (codepoint == '\n' || (codepoint != '\r' && column == columns)) {
            row++;
            column = 0;
        }
        if (codepoint == '\n' || codepoint == '\r') {
            continue;
        }
        const bool repeated = codepoint != ' ' && charset_has(seen, codepoint);
        if (row >= rows || repeated) {
            const char *label = unicode_label(job->arena, codepoint);
            if (repeated) {
                diag_help(diag_add(job, RULE_BAD_CALL, font->origin, "%s is given twice", label),
                          "--chars lists the characters themselves; a space skips a cell");
            } else {
                diag_help(diag_add(job, RULE_BAD_CALL, font->origin,
                                   "the sheet has %ux%u cells, and none is left for %s", columns,
                                   rows, label),
                          "check --cell, which is a cell's size in pixels");
            }
            return false;
        }
        if (unicode_is_combining(codepoint)) {
            diag_help(
                diag_add(job, RULE_LAYOUT, font->origin,
                         "the combining mark %s takes a cell of its own",
                         unicode_label(job->arena, codepoint)),
                "if it belongs to the letter before it, type the two as one precomposed character")
                ->severity = SEVERITY_WARNING;
        }
        charset_add(seen, codepoint);
        Glyph glyph = glyph_of(sheet, options, row, column++);
        glyph.codepoint = codepoint;
        glyph.origin = font->origin;
        if (codepoint != ' ') {
            VEC_PUSH(job->arena, &glyphs, glyph);
        }
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &glyphs));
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
    const int32_t blank_width = (int32_t)options->cell_width / (options->proportional ? 2 : 1);
    Font *font = NEW(job->arena, Font);
    *font = (Font){
        .format = "sheet",
        .name = path_stem(job->arena, path),
        .author = "",
        .engine = reader->engine,
        .origin = span_file(source),
        .line_advance = (int32_t)options->cell_height,
        .space_advance =
            options->space_advance ? options->space_advance : blank_width + options->spacing,
        .letter_spacing = options->spacing,
    };
    make_transparent(job->arena, &picture.image, options->key);
    check_sheet(job, font->origin, &picture.image, options);
    return read_cells(job, &picture.image, options, font) && font_within_limits(job, font, 1)
               ? font
               : NULL;
}
