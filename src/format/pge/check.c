/* The rules of a map that need the font's cell size or the texture's pixels. */
#include "format/pge/map.h"
#include "format/pge/pge.h"

static bool has_pixels(const Map *map)
{
    return map->width >= map->columns && map->height >= map->rows;
}

static void check_grid(Reader *reader, const Map *map, const Map *first, CellSize cell)
{
    Job *job = reader->job;
    const CellSize own = {map->width / map->columns, map->height / map->rows};
    if (!has_pixels(map)) {
        return;
    }
    if (own.width != cell.width || own.height != cell.height) {
        const char *key = own.width != cell.width ? "width" : "height";
        Diag *diag = diag_add(job, RULE_CELL_SIZE_MISMATCH, section_span(&map->grid, key),
                              "these cells are %ux%u, but the font's are %ux%u: TheXTech copies "
                              "that much from each corner, and Moondust stretches them",
                              own.width, own.height, cell.width, cell.height);
        diag->help = "give every texture the same cell size";
        diag_relate(diag, section_span(&first->grid, key), "the first map sets the cell size");
    }
    if (map->width % map->columns || map->height % map->rows) {
        const char *key = map->width % map->columns ? "width" : "height";
        diag_help(diag_add(job, RULE_GRID_NOT_DIVISIBLE, section_span(&map->grid, key),
                           "a texture of %ux%u pixels is not a whole number of %ux%u cells: "
                           "glyphs drift in TheXTech and are resampled in Moondust",
                           map->width, map->height, map->columns, map->rows),
                  "correct the grid, or resize the texture");
    }
}

static void check_old_origins(Reader *reader, const Map *map)
{
    size_t off = 0;
    const MapEntry *example = NULL;
    bool in_column = false;
    for (size_t i = 0; i < map->entries.count; i++) {
        const MapEntry *entry = &map->entries.items[i];
        if (entry->unmaps || !entry_is_in_grid(map, entry)) {
            continue;
        }
        const bool column_off =
            !pge_old_origin_is_exact((uint32_t)entry->column, map->columns, map->width);
        const bool row_off = !pge_old_origin_is_exact((uint32_t)entry->row, map->rows, map->height);
        if (!column_off && !row_off) {
            continue;
        }
        if (!example) {
            example = entry;
            in_column = column_off;
        }
        off++;
    }
    if (example) {
        Diag *diag = diag_add(reader->job, RULE_THEXTECH_137_DIFFERS,
                              section_span(&map->grid, in_column ? "width" : "height"),
                              "with this grid TheXTech 1.3.7 cuts %zu glyph%s one pixel off", off,
                              plural(off));
        diag_advise(diag, "use a power of two, or lay the font out afresh: {convert @ --to pge "
                          "--repack -o converted}");
        diag_relate(diag, (Span){map->listing.source, example->line->text}, "the first of them");
    }
}

static bool is_padding(uint32_t character)
{
    return character >= PGE_PADDING_ZERO && character <= PGE_PADDING_ZERO + PGE_WIDEST_PADDING;
}

/* Returns whether the paddings are sound. */
static bool check_paddings(Reader *reader, Span at, const MapEntry *entry, CellSize cell)
{
    Job *job = reader->job;
    const int32_t left = entry_padding(reader, entry, 0);
    const int32_t right = entry_padding(reader, entry, 1);
    const bool has_accent = unicode_is_combining(entry->paddings[0]);
    const char *compose = "type the letter as one precomposed character";
    if (has_accent) {
        diag_help(diag_add(job, RULE_COMBINING_PADDING, at,
                           "the engine maps the bare %s, and takes its accent as a padding",
                           unicode_label(job->arena, entry->codepoint)),
                  compose);
    }
    for (size_t side = 0; side < 2; side++) {
        if (!is_padding(entry->paddings[side])) {
            const int32_t padding = (int32_t)entry->paddings[side] - PGE_PADDING_ZERO;
            const Diag *diag =
                diag_help(diag_add(job, RULE_PADDING_OVERFLOW, at,
                                   "%s is no padding: TheXTech reads it as %d and Moondust as %d",
                                   unicode_label(job->arena, entry->paddings[side]),
                                   (uint8_t)padding, padding),
                          has_accent ? compose : "write one digit for each side");
            reader_note_misread(reader, diag);
            return false;
        }
    }
    if (cell.width && (uint32_t)(left + right) > cell.width) {
        const Diag *diag = diag_help(
            diag_add(job, RULE_PADDING_OVERFLOW, at,
                     "paddings of %d and %d exceed the cell width of %u, so the engine moves "
                     "the pen backwards",
                     left, right, cell.width),
            "reduce them; each is its character's code minus 48, so 'A' is 17");
        reader_note_misread(reader, diag);
        return false;
    }
    if (MAX(left, right) > PGE_PUBLISHED_PADDING) {
        Diag *diag = diag_add(job, RULE_PADDING_ABOVE_NINE, at,
                              "a padding of %d: both engines draw it, but the published format "
                              "stops at 9",
                              MAX(left, right));
        if (reader->options->strict) {
            diag->severity = SEVERITY_ERROR;
            diag_advise(diag, "use narrower cells, or leave out {!--strict}");
        }
    }
    return true;
}

static int32_t ink_overlap(const Reader *reader, const MapEntry *entry, CellSize cell)
{
    const int32_t end = entry->ink_x + (int32_t)entry->ink.width;
    return MAX(entry_padding(reader, entry, 0) - entry->ink_x,
               end + entry_padding(reader, entry, 1) - (int32_t)cell.width);
}

/* Returns whether the entry's cell is drawn with the paddings that it shows. */
static bool check_entry(Reader *reader, const Map *map, const MapEntry *entry, CellSize cell)
{
    const Source *source = map->listing.source;
    const Span whole = {source, entry->line->text};
    const bool padded_well =
        !entry->is_garbled && check_paddings(reader, (Span){source, entry->line->raw}, entry, cell);
    if (!entry_is_in_grid(map, entry)) {
        const bool by_row = entry->row >= map->rows;
        Diag *diag = diag_add(reader->job, RULE_CELL_OUTSIDE_GRID, (Span){source, entry->line->key},
                              "%s %.0f is outside a grid of %u: TheXTech draws %s blank, and "
                              "Moondust draws another cell",
                              by_row ? "row" : "column", by_row ? entry->row : entry->column,
                              by_row ? map->rows : map->columns,
                              unicode_label(reader->job->arena, entry->codepoint));
        diag->help = "the row comes first, and both count from 0";
        diag_relate(diag, section_span(&map->grid, by_row ? "height" : "width"), "the grid's size");
    } else if (padded_well && pge_never_draws(entry->codepoint)) {
        diag_help(diag_add(reader->job, RULE_NEVER_DRAWN, whole,
                           "the engine uses neither this picture nor these paddings for %s",
                           unicode_label(reader->job->arena, entry->codepoint)),
                  "remove the entry; space-width sets the width of a space");
    } else {
        return padded_well;
    }
    return false;
}

static void check_origins(Job *job, const Map *map)
{
    for (size_t i = 0; i < map->entries.count && MAX(map->width, map->height) > INT16_MAX; i++) {
        const MapEntry *entry = &map->entries.items[i];
        const double origin =
            MAX(entry->column * map->width / map->columns, entry->row * map->height / map->rows);
        if (!entry->unmaps && entry_is_in_grid(map, entry) && origin >= INT16_MAX + 1) {
            diag_help(
                diag_add(job, RULE_LARGE_TEXTURE, (Span){map->listing.source, entry->line->key},
                         "this cell starts at pixel %.0f, and TheXTech misplaces those past %d",
                         origin, INT16_MAX),
                "spread the glyphs over several maps");
            return;
        }
    }
}

static bool has_any_ink(const Map *map)
{
    for (size_t i = 0; i < map->entries.count; i++) {
        if (!image_is_empty(&map->entries.items[i].ink)) {
            return true;
        }
    }
    return false;
}

/* Where the texture as a whole is at fault, a finding for each cell would only hide that. */
static bool has_telling_ink(const Map *map, CellSize cell)
{
    return cell.width && cell.height && has_pixels(map) && !map->problem && !map->opaque;
}

/* An outlined font has ink in every padding, so a map gets one note for that. */
static void check_entries(Reader *reader, const Map *map, CellSize cell)
{
    Job *job = reader->job;
    const Source *source = map->listing.source;
    bool ink_tells = reader->options->linting && has_telling_ink(map, cell);
    const bool is_blank = ink_tells && !has_any_ink(map);
    const MapEntry *first = NULL;
    size_t overlaps = 0;
    for (size_t i = 0; i < map->entries.count; i++) {
        const MapEntry *entry = &map->entries.items[i];
        if (entry->unmaps || !check_entry(reader, map, entry, cell) || !ink_tells) {
            continue;
        }
        const bool has_ink = !image_is_empty(&entry->ink);
        if (has_ink && ink_overlap(reader, entry, cell) > 0) {
            if (!first) {
                first = entry;
            }
            overlaps++;
        } else if (!has_ink && unicode_is_visible(entry->codepoint)) {
            diag_help(diag_add(job, RULE_EMPTY_CELL, (Span){source, entry->line->text},
                               "this cell is empty, so the engine draws a gap for %s%s",
                               unicode_label(job->arena, entry->codepoint),
                               is_blank ? " and all else in this map" : ""),
                      is_blank ? "check the texture and the grid"
                               : "draw the glyph, correct the key, or remove the entry");
            ink_tells = !is_blank;
        }
    }
    if (first) {
        diag_add(job, RULE_INK_IN_PADDING, (Span){source, first->line->text},
                 "the ink of %s reaches %d px into its padding, where the engine draws it over "
                 "the neighbour%s",
                 unicode_label(job->arena, first->codepoint), ink_overlap(reader, first, cell),
                 and_more(job->arena, overlaps - 1));
    }
}

void map_check(Reader *reader, const Map *map, const Map *first, CellSize cell)
{
    if (map->problem) {
        reader_report_image(reader, map->texture, map->problem);
    }
    if (map->opaque) {
        diag_help(diag_add(reader->job, RULE_OPAQUE_TEXTURE, section_span(&map->grid, "texture"),
                           "this texture has no transparency, so the engine draws filled boxes"),
                  "erase its background and save it as PNG; there is no colour key");
    }
    check_grid(reader, map, first, cell);
    if (reader->options->linting && !reader_follows(reader, HABIT_STRETCHES_CELLS) &&
        has_pixels(map)) {
        check_old_origins(reader, map);
        check_origins(reader->job, map);
    }
    check_entries(reader, map, cell);
}
