/* The glyphs of a version 1 font: columns of one strip. */
#include "format/mugen/map.h"

static void check_cell(Reader *reader, const MapCell *cell, const Image *strip)
{
    Job *job = reader->job;
    const int64_t beyond = (int64_t)cell->column + cell->width - strip->width;
    if (cell->width > 0 && cell->column < 0) {
        diag_help(
            diag_add(job, RULE_CELL_OUTSIDE_IMAGE, cell->origin,
                     "%s starts before the strip; M.U.G.E.N draws pixels of the row above there",
                     unicode_label(job->arena, cell->codepoint)),
            "correct its position");
        return;
    }
    if (cell->width <= 0 || beyond <= 0) {
        return;
    }
    if (beyond >= cell->width) {
        reader->glyphs_outside++;
    }
    const char *outcome = "M.U.G.E.N draws pixels of the next row there";
    if (reader_all_follow(reader, HABIT_CLIPS_CELLS)) {
        outcome = beyond >= cell->width ? "the engine draws it blank"
                                        : "the engine draws that part transparent";
    }
    diag_help(diag_add(job, RULE_CELL_OUTSIDE_IMAGE, cell->origin,
                       "%s reaches %d px past the strip, which is %u wide; %s",
                       unicode_label(job->arena, cell->codepoint), saturate(beyond), strip->width,
                       outcome),
              "correct its position or width");
}

static void check_rows(Reader *reader, const Definition *def, const Image *strip)
{
    Arena *arena = reader->job->arena;
    const uint32_t rows = (uint32_t)def->size.y;
    Quirk quirk = {.engines = def->engines & suited_with(reader, HABIT_READS_SIZE_ROWS),
                   .at = definition_span(def, KEY_SIZE)};
    if (!quirk.engines || !rows || rows == strip->height) {
        return;
    }
    quirk.cause = str_format(arena, "Size gives %u row%s and the strip has %u", rows, plural(rows),
                             strip->height);
    if (rows > strip->height) {
        quirk.rule = RULE_ENGINE_CRASH;
        quirk.fate = FATE_CRASH;
        quirk.outcome = "the game can crash";
        quirk.advice = REWRITE_AS_FNT;
        quirk_report(reader, &quirk);
        return;
    }
    const Image below =
        image_crop(strip, &(Rect){0, def->size.y, strip->width, strip->height - rows});
    if (reader->options->linting && image_ink_box(&below).width) {
        quirk.rule = RULE_HIDDEN_INK;
        quirk.outcome = "the lowest ink is cut off";
        quirk.advice = "raise the height in Size; the text then stands that much higher";
        quirk_report(reader, &quirk);
    }
}

static void check_offset(Reader *reader, const Definition *def)
{
    if (def->offset.y && def->engines && !reader_engine_is_named(reader)) {
        const int64_t apart = 2 * (int64_t)def->offset.y;
        diag_advise(diag_add(reader->job, RULE_STRIP_OFFSET, definition_span(def, KEY_OFFSET),
                             "M.U.G.E.N subtracts Offset.y and Ikemen GO adds it, so the text "
                             "stands %lld px %s in Ikemen GO",
                             (long long)MAX(apart, -apart), apart > 0 ? "lower" : "higher"),
                    REWRITE_AS_FNT);
    }
}

/* A cell that leaves the strip's side goes on in the neighbouring row. Past the strip's two ends
 * lies junk, which stays clear here. */
static Image run_on(Arena *arena, const Image *strip, const MapCell *cell, uint32_t rows)
{
    const Image image = image_new(arena, (uint32_t)cell->width, rows, strip->palette);
    for (uint32_t y = 0; y < rows; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            const int64_t at = (int64_t)y * strip->width + cell->column + x;
            if (at >= 0 && at < (int64_t)image_area(strip)) {
                image_row(&image, y)[x] =
                    image_row(strip, (uint32_t)(at / strip->width))[at % strip->width];
            }
        }
    }
    return image;
}

static Glyph cut_glyph(Reader *reader, const Definition *def, const Image *strip,
                       const MapCell *cell)
{
    const bool is_cut = reader_hides(reader) && reader_follows(reader, HABIT_READS_SIZE_ROWS);
    const uint32_t rows = is_cut ? MIN((uint32_t)def->size.y, strip->height) : strip->height;
    const bool is_gap = !cell->width && reader_follows(reader, HABIT_DROPS_EMPTY_ENTRIES);
    Glyph glyph = {
        .codepoint = cell->codepoint,
        .advance = saturate((int64_t)(is_gap ? def->size.x : cell->width) + def->spacing.x),
        .x = def->offset.x,
        .y = reader_follows(reader, HABIT_ADDS_STRIP_OFFSET) ? def->offset.y
                                                             : saturate(-(int64_t)def->offset.y),
        .recolour = RECOLOUR_256,
        .origin = cell->origin};
    Rect columns = {cell->column, 0, (uint32_t)MAX(cell->width, 0), rows};
    glyph.image = image_crop(strip, &columns);
    const bool runs_on = reader_hides(reader) && !reader_follows(reader, HABIT_CLIPS_CELLS) &&
                         strip->palette && (int64_t)glyph.image.width < cell->width;
    if (runs_on && reader_spend_pixels(reader, cell->origin, (uint64_t)cell->width, rows, 1)) {
        glyph.image = run_on(reader->job->arena, strip, cell, rows);
    } else if (cell->column < 0) {
        glyph.x = saturate((int64_t)glyph.x - cell->column);
    }
    return glyph;
}

void strip_read(Reader *reader, const Definition *def, const Picture *picture, Font *font)
{
    Job *job = reader->job;
    Image strip = picture->image;
    if (strip.palette) {
        strip.palette = palette_keyed(job->arena, strip.palette);
    }
    check_rows(reader, def, &strip);
    check_offset(reader, def);
    const bool drops_empty =
        reader_hides(reader) && reader_follows(reader, HABIT_DROPS_EMPTY_ENTRIES);
    const MapCells cells = map_cells(reader, def);
    Glyphs glyphs = {0};
    for (size_t i = 0; i < cells.count && !reader_passed_limit(reader); i++) {
        const MapCell *cell = &cells.items[i];
        if (cell->replaced) {
            continue;
        }
        check_cell(reader, cell, &strip);
        if (cell->codepoint != ' ' && unicode_is_scalar(cell->codepoint) &&
            (cell->width > 0 || !drops_empty)) {
            VEC_PUSH(job->arena, &glyphs, cut_glyph(reader, def, &strip, cell));
        }
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &glyphs));
    /* Cells may overlap, so they can hold more pixels to look at than the strip does. */
    if (strip.palette && font_within_limits(job, font, 1)) {
        strip_set_banks(reader, def, &strip, font);
    }
}
