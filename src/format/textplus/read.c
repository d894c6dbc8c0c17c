/* Finds the image, and cuts each glyph from it as the renderer samples it. */
#include "format/textplus/textplus.h"

#include "base/path.h"
#include "base/unicode.h"
#include "format/textplus/entries.h"

#include <stdlib.h>

/* From a font in scripts/textplus/font/ or a level's folder up to the game's, and to spare. */
enum { MOST_FOLDERS_UP = 8 };

typedef struct {
    Reader *reader;
    TextplusDocument document;
    TextplusEntries entries;
    const TextplusSection *main;
    Image sheet;
    int32_t cell_width, cell_height, ascent, spacing;
} TextplusLoading;

/* The texels that are stretched over one side of a glyph's box. `end` may be the lower. */
typedef struct {
    int64_t start, end;
} TexelRange;

static Lookup find_file(const Reader *reader, Reference reference, const char *name)
{
    reference.name = str_from(name);
    Lookup lookup = reader_find(reader, &reference);
    /* The game runs only on Windows. */
    if (lookup.found == FOUND_IN_OTHER_CASE) {
        lookup.found = FOUND_EXACTLY;
    }
    return lookup;
}

static bool is_file(Lookup lookup)
{
    return lookup.found == FOUND_EXACTLY && lookup.kind == FILE_REGULAR;
}

/* The name starts from the folder of a level, an episode or the scripts, and not from the font's.
 */
static Source *open_image(Reader *reader, const Reference *reference)
{
    Arena *arena = reader->job->arena;
    const char *name = path_with_slashes(arena, reference->name);
    const char *tried = name;
    for (size_t up = 0; up <= MOST_FOLDERS_UP; up++) {
        const Lookup lookup = find_file(reader, *reference, tried);
        if (is_file(lookup)) {
            return reader_open_found(reader, reference, lookup);
        }
        tried = path_join(arena, "..", tried);
    }
    const Lookup beside = find_file(reader, *reference, path_name(name));
    if (!is_file(beside)) {
        return reader_follow(reader, reference);
    }
    diag_help(diag_add(reader->job, RULE_IMAGE_FOLDER, reference->at,
                       "the image lies beside the font, but not in a folder '%s', where SMBX2 "
                       "looks for it",
                       path_folder(arena, name)),
              "install both files in that folder, or correct the name");
    return reader_open_found(reader, reference, beside);
}

static bool refuse_main(const TextplusLoading *loading, const char *message, const char *help)
{
    const Source *source = loading->document.source;
    const Span at = loading->main ? (Span){source, loading->main->header} : span_file(source);
    diag_help(diag_add(loading->reader->job, RULE_NO_GRID, at, "%s", message), help);
    return false;
}

static bool load_sheet(TextplusLoading *loading)
{
    const TextplusValue *name = textplus_value(loading->main, "image");
    if (!name) {
        return refuse_main(loading,
                           "no image is named under [main], so SMBX2 stops with a Lua error",
                           "write [main] and image='NAME.png' in small letters");
    }
    const Reference reference = {
        .at = {loading->document.source, name->raw}, .name = name->text, .what = "image"};
    const Source *source = open_image(loading->reader, &reference);
    Picture picture;
    if (!source || !reader_load_page(loading->reader, source, &picture)) {
        return false;
    }
    loading->sheet = picture.image;
    return true;
}

static int32_t main_number(TextplusLoading *loading, const char *key, int32_t absent)
{
    return textplus_number(&loading->document, textplus_value(loading->main, key), absent);
}

static bool settle_grid(TextplusLoading *loading)
{
    const TextplusEntries *entries = &loading->entries;
    int32_t rows = main_number(loading, "rows", NOT_GIVEN);
    int32_t columns = main_number(loading, "cols", NOT_GIVEN);
    if (loading->document.has_bad_number) {
        return false;
    }
    if (rows == NOT_GIVEN && columns == NOT_GIVEN && entries->map_rows) {
        rows = (int32_t)entries->map_rows;
        columns = (int32_t)entries->longest_row.text.length;
        if ((size_t)columns > entries->most_cells) {
            Job *job = loading->reader->job;
            diag_help(diag_add(job, RULE_MISCUT_GLYPH, entries->longest_row,
                               "SMBX2 counts this row's bytes, and cuts the image into %d columns",
                               columns),
                      str_format(job->arena, "add rows=%d and cols=%zu under [main]", rows,
                                 entries->most_cells));
        }
    }
    if (rows == NOT_GIVEN || columns == NOT_GIVEN) {
        return refuse_main(loading,
                           rows == NOT_GIVEN ? "rows is missing, so SMBX2 stops with a Lua error"
                                             : "cols is missing, so SMBX2 stops with a Lua error",
                           "give both rows and cols");
    }
    loading->cell_width = columns > 0 ? (int32_t)loading->sheet.width / columns : 0;
    loading->cell_height = rows > 0 ? (int32_t)loading->sheet.height / rows : 0;
    return (loading->cell_width && loading->cell_height) ||
           refuse_main(loading, "rows and cols leave a cell no pixels",
                       "count the image's cells, down and across");
}

static int32_t given_or(int32_t number, int32_t otherwise)
{
    return number == NOT_GIVEN ? otherwise : number;
}

static bool has_corners(const TextplusEntry *entry)
{
    const int32_t *numbers = entry->numbers;
    return MIN(MIN(numbers[GLYPH_X1], numbers[GLYPH_Y1]),
               MIN(numbers[GLYPH_X2], numbers[GLYPH_Y2])) != NOT_GIVEN;
}

/* False if it has no place in the image. */
static bool find_texels(const TextplusLoading *loading, const TextplusEntry *entry,
                        TexelRange *across, TexelRange *down)
{
    const int32_t *numbers = entry->numbers;
    if (entry->repeat.source) {
        /* The loader divides the rectangle by the image's size once for each mention. */
        *across = *down = (TexelRange){0, 1};
    } else if (has_corners(entry)) {
        *across = (TexelRange){numbers[GLYPH_X1], numbers[GLYPH_X2]};
        *down = (TexelRange){numbers[GLYPH_Y1], numbers[GLYPH_Y2]};
    } else if (numbers[GLYPH_ROW] != NOT_GIVEN && numbers[GLYPH_COLUMN] != NOT_GIVEN) {
        const int64_t left = (int64_t)(numbers[GLYPH_COLUMN] - 1) * loading->cell_width;
        const int64_t top = (int64_t)(numbers[GLYPH_ROW] - 1) * loading->cell_height;
        *across = (TexelRange){left, left + given_or(numbers[GLYPH_WIDTH], loading->cell_width)};
        *down = (TexelRange){top, top + given_or(numbers[GLYPH_HEIGHT], loading->cell_height)};
    } else {
        return false;
    }
    return true;
}

/* The one under the centre of a pixel. */
static int64_t texel_at(TexelRange range, uint32_t pixel, uint32_t count)
{
    return range.start +
           floor_div((2 * (int64_t)pixel + 1) * (range.end - range.start), 2 * (int64_t)count);
}

static bool lies_inside(TexelRange range, uint32_t side)
{
    return MIN(range.start, range.end) >= 0 && MAX(range.start, range.end) <= side;
}

static bool lies_outside(TexelRange range, uint32_t side)
{
    return MAX(range.start, range.end) < 0 || MIN(range.start, range.end) >= side;
}

/* A negative width mirrors the box. */
static bool sample(const TextplusLoading *loading, Span at, int32_t width, TexelRange across,
                   TexelRange down, Image *box)
{
    const Image *sheet = &loading->sheet;
    Rect rect = {.width = (uint32_t)abs(width), .height = (uint32_t)loading->cell_height};
    const bool is_plain = width >= 0 && across.end - across.start == width &&
                          down.end - down.start == rect.height &&
                          lies_inside(across, sheet->width) && lies_inside(down, sheet->height);
    if (!reader_spend_pixels(loading->reader, at, rect.width, rect.height,
                             is_plain ? 0 : sizeof(Colour))) {
        return false;
    }
    if (is_plain) {
        rect.x = (int32_t)across.start;
        rect.y = (int32_t)down.start;
        *box = image_crop(sheet, &rect);
        return true;
    }
    *box = image_new(loading->reader->job->arena, rect.width, rect.height, NULL);
    for (uint32_t y = 0; y < rect.height; y++) {
        const int64_t row = texel_at(down, y, rect.height);
        for (uint32_t x = 0; x < rect.width && row >= 0 && row < sheet->height; x++) {
            const int64_t column = texel_at(across, x, rect.width);
            if (column >= 0 && column < sheet->width) {
                image_set_pixel(box, width < 0 ? rect.width - 1 - x : x, y,
                                image_pixel(sheet, (uint32_t)column, (uint32_t)row));
            }
        }
    }
    return true;
}

static void check_glyph(const TextplusLoading *loading, const TextplusEntry *entry,
                        const Glyph *glyph, bool is_outside)
{
    Job *job = loading->reader->job;
    const bool is_blank = image_is_empty(&glyph->image);
    if (is_blank && unicode_is_space(glyph->codepoint)) {
        return;
    }
    if (entry->repeat.source) {
        Diag *diag = diag_add(job, RULE_VANISHING_GLYPH, entry->repeat,
                              "%s is in the map twice, so SMBX2 draws %s for it",
                              unicode_label(job->arena, glyph->codepoint),
                              is_blank ? "nothing" : "a block of the image's first pixel");
        diag_relate(diag_help(diag, "keep one; fill an unused cell with a character of its own"),
                    entry->origin, "the first");
    } else if (is_outside) {
        loading->reader->glyphs_outside++;
        diag_help(diag_add(job, RULE_VANISHING_GLYPH, entry->origin,
                           "%s lies outside the image, so SMBX2 draws nothing for it",
                           unicode_label(job->arena, glyph->codepoint)),
                  "correct rows and cols, or the glyph's place");
    } else if (!has_corners(entry) &&
               glyph->x + (int32_t)glyph->image.width > loading->cell_width) {
        diag_help(diag_add(job, RULE_MISCUT_GLYPH, entry->origin,
                           "%s is wider than its cell of %d px, and takes in ink from the next",
                           unicode_label(job->arena, glyph->codepoint), loading->cell_width),
                  "reduce its width; if that is meant, give x1, y1, x2 and y2");
    }
}

static bool cut_glyphs(TextplusLoading *loading, Font *font)
{
    Job *job = loading->reader->job;
    Glyphs glyphs = {0};
    Buf untinted = {.arena = job->arena};
    for (size_t i = 0; i < loading->entries.list.count; i++) {
        const TextplusEntry *entry = &loading->entries.list.items[i];
        const int32_t width = given_or(entry->numbers[GLYPH_WIDTH], loading->cell_width);
        TexelRange across, down;
        if (!find_texels(loading, entry, &across, &down)) {
            diag_help(diag_add(job, RULE_NO_CELL, entry->origin,
                               "%s has no cell, so SMBX2 stops with a Lua error",
                               unicode_label(job->arena, entry->codepoint)),
                      "add it to [glyphmap], give it row and col, or remove the section");
            loading->reader->lost_glyphs = true;
            continue;
        }
        Image box;
        if (!sample(loading, entry->origin, width, across, down, &box)) {
            return false;
        }
        Glyph glyph = {.codepoint = entry->codepoint,
                       .advance = width + loading->spacing,
                       .x = MIN(width, 0),
                       .y = loading->ascent + entry->numbers[GLYPH_BASELINE] - loading->cell_height,
                       .origin = entry->origin};
        glyph_set_ink(&glyph, &box, image_ink_box(&box));
        check_glyph(loading, entry, &glyph,
                    lies_outside(across, loading->sheet.width) ||
                        lies_outside(down, loading->sheet.height));
        if (glyph.codepoint == ' ') {
            font->space_advance = glyph.advance;
        }
        if (glyph.codepoint != ' ' || !image_is_empty(&glyph.image)) {
            VEC_PUSH(job->arena, &glyphs, glyph);
        }
        if (entry->is_untinted && glyph.codepoint) {
            utf8_add(&untinted, glyph.codepoint);
        }
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &glyphs));
    if (untinted.length) {
        VEC_PUSH(job->arena, &font->extras, (Extra){TEXTPLUS_UNTINTED, buf_cstr(&untinted)});
    }
    return true;
}

static void settle_metrics(TextplusLoading *loading, Font *font)
{
    const int32_t depth = loading->entries.defaults.numbers[GLYPH_BASELINE];
    const int32_t ascent = main_number(loading, "ascent", loading->cell_height - depth);
    const int32_t descent = main_number(loading, "descent", depth);
    loading->ascent = MAX(ascent, 0);
    loading->spacing = main_number(loading, "spacing", 0);
    font->format = "textplus";
    font->line_advance = loading->ascent + MAX(descent + 1, 0);
    font->baseline = loading->ascent;
    font->has_baseline = depth || textplus_value(loading->main, "ascent");
    font->letter_spacing = loading->spacing;
    font->cell_width = loading->cell_width;
    font->space_advance = loading->cell_width + loading->spacing;
}

bool textplus_read(Reader *reader, Source *source, Font *font)
{
    if (!reader_accept_text(reader, source)) {
        return false;
    }
    TextplusLoading loading = {.reader = reader, .document = textplus_parse(reader, source)};
    loading.main = textplus_section(&loading.document, STR("main"));
    if (!textplus_list_entries(&loading.document, &loading.entries) || !load_sheet(&loading) ||
        !settle_grid(&loading)) {
        return false;
    }
    settle_metrics(&loading, font);
    return !loading.document.has_bad_number && cut_glyphs(&loading, font);
}
