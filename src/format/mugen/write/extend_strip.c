/* Adds glyphs to a FNT: its strip grows, and its [Map] gains lines. */
#include "diag/edits.h"
#include "format/mugen/fnt.h"
#include "format/mugen/map.h"
#include "format/mugen/mugen.h"
#include "format/mugen/write/extend.h"
#include "format/mugen/write/header.h"
#include "format/mugen/write/v1.h"
#include "image/pcx.h"
#include "raster/rect.h"

typedef struct {
    Writer *writer;
    Definition def;
    MapCells cells;
    Image old;
    Bank gains;
    int32_t top;         /* of the old strip, from the line's */
    uint32_t rows_above; /* that it gains */
    uint32_t first_column;
    VEC(Edit) edits; /* of the text */
    const char *line_end;
} GrowingStrip;

static uint32_t width_of(const GrowingStrip *strip, const Glyph *glyph)
{
    return (uint32_t)(glyph->advance - strip->def.spacing.x);
}

/* An old cell may reach past the strip, and must not come to show a new glyph. */
static uint32_t first_free_column(const GrowingStrip *strip)
{
    int64_t column = strip->old.width;
    for (size_t i = 0; i < strip->cells.count; i++) {
        const MapCell *cell = &strip->cells.items[i];
        column = MAX(column, (int64_t)cell->column + cell->width);
    }
    return (uint32_t)saturate(column);
}

static bool draw_strip(GrowingStrip *strip, Span at, Str *pcx)
{
    Job *job = strip->writer->job;
    const Rect ink = bank_extent(&strip->gains);
    strip->rows_above = ink.height ? (uint32_t)MAX(strip->top - ink.y, 0) : 0;
    const uint64_t height = strip->rows_above + (uint64_t)MAX((int64_t)strip->old.height,
                                                              rect_bottom(ink) - strip->top);
    uint64_t width = strip->first_column;
    for (size_t i = 0; i < strip->gains.count; i++) {
        width += width_of(strip, &strip->gains.glyphs[i]);
    }
    if (!mugen_strip_may_be_written(
            strip->writer, at, width, height,
            "make a DEF of it first: {convert @ --to mugen -o converted}")) {
        return false;
    }
    const Image image =
        image_new(job->arena, (uint32_t)width, (uint32_t)height, strip->old.palette);
    image_blit(&image, 0, strip->rows_above, &strip->old);
    uint32_t column = strip->first_column;
    for (size_t i = 0; i < strip->gains.count; i++) {
        const Glyph *glyph = &strip->gains.glyphs[i];
        if (!image_is_empty(&glyph->image)) {
            image_blit(&image, column + (uint32_t)(glyph->x - strip->def.offset.x),
                       (uint32_t)(glyph->y - strip->top + (int32_t)strip->rows_above),
                       &glyph->image);
        }
        column += width_of(strip, glyph);
    }
    *pcx = pcx_encode(job->arena, &image);
    return true;
}

static void edit(GrowingStrip *strip, Str old, const char *replacement)
{
    VEC_PUSH(strip->writer->job->arena, &strip->edits,
             (Edit){{strip->def.source, old}, str_from(replacement)});
}

/* Text stands on the last row of Size, so rows on top move nothing once Size counts them. */
static void count_rows_above(GrowingStrip *strip)
{
    Arena *arena = strip->writer->job->arena;
    const Definition *def = &strip->def;
    const int32_t rows = (int32_t)strip->rows_above;
    const char *size = str_format(arena, "%d,%d", def->size.x, def->size.y + rows);
    const char *spacing = str_format(arena, "%d,%d", def->spacing.x, def->spacing.y - rows);
    if (def->settings[KEY_SPACING].value.data) {
        edit(strip, def->settings[KEY_SPACING].value, spacing);
    } else {
        size = str_format(arena, "%s%sSpacing = %s", size, strip->line_end, spacing);
    }
    edit(strip, def->settings[KEY_SIZE].value, size);
}

/* The last line that M.U.G.E.N takes for the digit 0; NULL if there is none. */
static const MapCell *last_digit_0(const MapCells *cells)
{
    for (size_t i = cells->count; i-- > 0;) {
        const MapCell *cell = &cells->items[i];
        if (cell->codepoint == '0' || str_starts_with(cell->origin.text, STR("0X"))) {
            return cell;
        }
    }
    return NULL;
}

/* M.U.G.E.N puts an entry without a position at the sum of the widths above, disguised ones too. */
static void state_positions(GrowingStrip *strip, const MapCell *except)
{
    Arena *arena = strip->writer->job->arena;
    for (size_t i = 0; i < strip->cells.count; i++) {
        const MapCell *cell = &strip->cells.items[i];
        Str rest = cell->origin.text;
        str_take_word(&rest, MUGEN_BLANKS);
        if (cell != except && !str_take_word(&rest, MUGEN_BLANKS).length) {
            edit(strip, str_skip(cell->origin.text, cell->origin.text.length),
                 str_format(arena, " %d %d", cell->column, cell->width));
        }
    }
}

/* High codes are disguised from WinMUGEN as the digit 0, as in a FNT that is written afresh. So
 * they stand before that digit's entry, or else before one that unsets it. */
static void add_entries(GrowingStrip *strip)
{
    Arena *arena = strip->writer->job->arena;
    Buf plain = {.arena = arena};
    Buf disguised = {.arena = arena};
    uint32_t column = strip->first_column;
    for (size_t i = 0; i < strip->gains.count; i++) {
        const Glyph *glyph = &strip->gains.glyphs[i];
        const bool is_high = glyph->codepoint >= UINT8_MAX;
        Buf *lines = is_high ? &disguised : &plain;
        mugen_add_entry(lines, glyph->codepoint, is_high, column, width_of(strip, glyph));
        buf_text(lines, strip->line_end);
        column += width_of(strip, glyph);
    }
    const MapCell *digit = last_digit_0(&strip->cells);
    if (disguised.length && digit) {
        /* The digit may have counted on the entry above it for its position. */
        if (digit->codepoint == '0') {
            mugen_add_entry(&disguised, '0', false, (uint32_t)digit->column,
                            (uint32_t)digit->width);
        } else {
            buf_add(&disguised, digit->origin.text);
        }
        edit(strip, digit->origin.text, buf_cstr(&disguised));
        state_positions(strip, digit);
    } else if (disguised.length) {
        buf_printf(&plain, "%s" NO_DIGIT_0 "%s", buf_cstr(&disguised), strip->line_end);
    }
    const Str text = strip->def.source->bytes;
    const Str last = strip->cells.items[strip->cells.count - 1].origin.text;
    Str rest = str_skip(text, (size_t)(last.data - text.data));
    const bool is_ended = str_contains(rest, "\n");
    str_split(&rest, '\n');
    /* Two insertions at one place, after a last line that has no end, must be made as one. */
    const Edit *latest = strip->edits.count ? &strip->edits.items[strip->edits.count - 1] : NULL;
    const char *end = text.data + text.length - rest.length;
    Str position = STR("");
    if (plain.length && latest && latest->at.text.data == end) {
        position = latest->replacement;
        strip->edits.count--;
    }
    if (plain.length) {
        edit(strip, (Str){end, 0},
             str_format(arena, "%.*s%s%s", STR_ARG(position), is_ended ? "" : strip->line_end,
                        buf_cstr(&plain)));
    }
}

static int order_edits(const void *left, const void *right)
{
    return ORDER(((const Edit *)left)->at.text.data, ((const Edit *)right)->at.text.data);
}

static Str edited_text(GrowingStrip *strip)
{
    sort(strip->edits.items, strip->edits.count, sizeof(Edit), order_edits);
    Buf out = {.arena = strip->writer->job->arena};
    edits_apply(&out, strip->edits.items, strip->edits.count);
    return buf_str(&out);
}

/* It was read before, so nothing but its kind can be wrong with it. */
static Image decode_strip(Job *job, const Source *file)
{
    FntParts parts = {0};
    fnt_find_parts(job, file, &parts);
    ImageFile pcx = {.bytes = parts.pcx};
    Picture picture = {0};
    if (!pcx_open(&pcx)) {
        pcx_decode(job->arena, &pcx, NULL, &picture);
    }
    return picture.image;
}

static bool grow(GrowingStrip *strip, const Source *file, Font *font)
{
    Writer *writer = strip->writer;
    Job *job = writer->job;
    if (!strip->old.palette || !strip->cells.count || !strip->def.settings[KEY_SIZE].value.data) {
        return writer_refuse(writer, font->origin, "to see what is wrong: {lint @}",
                             "this FNT lacks a palette, a Size or a [Map] to add to");
    }
    mugen_fit_added_to_strip(job, font, strip->def.offset.x);
    strip->gains = extend_gains(job->arena, font, &font->banks[0]);
    strip->first_column = first_free_column(strip);
    if (!strip->gains.count) {
        return true;
    }
    Str pcx;
    if (!draw_strip(strip, font->origin, &pcx)) {
        return false;
    }
    if (strip->rows_above) {
        count_rows_above(strip);
    }
    add_entries(strip);
    writer_add(writer, file->path,
               fnt_assemble(job->arena, file->bytes, (FntParts){pcx, edited_text(strip)}));
    return true;
}

bool mugen_extend_fnt(Writer *writer, const Original *original, Font *font)
{
    const Source *text = original->reader->parts.items[0];
    GrowingStrip strip = {.writer = writer,
                          .line_end = str_contains(text->bytes, "\r\n") ? "\r\n" : "\n"};
    Reader reader = extend_reread(original, text, &strip.def);
    strip.cells = map_cells(&reader, &strip.def);
    strip.old = decode_strip(reader.job, text->container);
    strip.top =
        reader_follows(&reader, HABIT_ADDS_STRIP_OFFSET) ? strip.def.offset.y : -strip.def.offset.y;
    const bool is_done = grow(&strip, text->container, font);
    job_free(reader.job);
    return is_done;
}
