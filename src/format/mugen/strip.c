/* Version 1 glyphs and banks: columns of one strip, and blocks of its palette. */
#include "format/mugen/map.h"

typedef struct {
    uint32_t block, count;
} Banking;

static Banking banking_for(int32_t colors, bool by_16)
{
    if (by_16) {
        const uint32_t block =
            (uint32_t)MIN(divide_up((uint64_t)clamp(colors, 1, 255), 16) * 16, 255);
        return (Banking){block, 255 / block};
    }
    const uint32_t block = (uint32_t)clamp(colors, 1, PALETTE_SIZE);
    return (Banking){block, PALETTE_SIZE / block};
}

/* Bank n shows the n-th block from the palette's end in place of the last. */
static Palette bank_palette(const Palette *palette, Banking banking, uint32_t bank)
{
    Palette swapped = *palette;
    const uint32_t top = PALETTE_SIZE - banking.block;
    if (bank < banking.count) {
        memcpy(&swapped.colours[top], &palette->colours[top - bank * banking.block],
               banking.block * sizeof(Colour));
    }
    return swapped;
}

static void check_banking(Reader *reader, const Definition *def, const Image *strip, int32_t colors)
{
    const Banking mugen = banking_for(colors, false);
    const Banking ikemen = banking_for(colors, true);
    if (mugen.block == ikemen.block || mugen.count == 1) {
        return;
    }
    const Palette palettes[] = {bank_palette(strip->palette, mugen, 1),
                                bank_palette(strip->palette, ikemen, 1)};
    Image views[] = {*strip, *strip};
    views[0].palette = &palettes[0];
    views[1].palette = &palettes[1];
    if (!image_equal(&views[0], &views[1])) {
        diag_help(diag_add(reader->job, RULE_BANK_COLORS, definition_span(def, KEY_COLORS),
                           "M.U.G.E.N cuts banks of %u colour%s and Ikemen GO of %u, so all but "
                           "bank 0 look different in the two",
                           mugen.block, plural(mugen.block), ikemen.block),
                  "fntc convert --to mugen writes banks that both engines draw alike");
    }
}

static void set_banks(Reader *reader, const Definition *def, const Image *strip, Font *font)
{
    Arena *arena = reader->job->arena;
    const int32_t colors = mugen_integer(reader, definition_span(def, KEY_COLORS));
    const Banking banking = banking_for(colors, reader_follows(reader, HABIT_BANKS_OF_16));
    Bank *banks = NEW_ARRAY(arena, Bank, banking.count);
    Palette *palettes = arena_alloc_raw(arena, banking.count * sizeof(Palette));
    for (uint32_t i = 0; i < banking.count; i++) {
        palettes[i] = bank_palette(strip->palette, banking, i);
        banks[i] = (Bank){font->banks[0].glyphs, font->banks[0].count, &palettes[i], RECOLOUR_256};
    }
    font->banks = banks;
    font->bank_count = banking.count;
    if (reader->options->linting) {
        check_banking(reader, def, strip, colors);
    }
}

static void check_cell(Job *job, const MapCell *cell, const Image *strip)
{
    const int64_t beyond = (int64_t)cell->column + cell->width - strip->width;
    if (cell->width && beyond > 0) {
        diag_help(diag_add(job, RULE_CELL_OUTSIDE_IMAGE, cell->origin,
                           "%s reaches %d px past the strip, which is %u wide; the engine draws %s",
                           unicode_label(job->arena, cell->codepoint), saturate(beyond),
                           strip->width,
                           beyond >= cell->width ? "it blank" : "that part transparent"),
                  "correct its position or width");
    }
}

void strip_read(Reader *reader, const Definition *def, const Picture *picture, Font *font)
{
    Job *job = reader->job;
    Image strip = picture->image;
    if (strip.palette) {
        strip.palette = palette_keyed(job->arena, strip.palette);
    }
    image_clear_hidden(&strip);
    const MapCells cells = map_cells(reader, def);
    Glyphs glyphs = {0};
    for (size_t i = 0; i < cells.count; i++) {
        const MapCell *cell = &cells.items[i];
        if (cell->replaced) {
            continue;
        }
        check_cell(job, cell, &strip);
        if (cell->codepoint != ' ' && unicode_is_scalar(cell->codepoint)) {
            Rect columns = {cell->column, 0, (uint32_t)cell->width, strip.height};
            VEC_PUSH(job->arena, &glyphs,
                     (Glyph){cell->codepoint, saturate((int64_t)cell->width + def->spacing.x),
                             def->offset.x, def->offset.y, image_crop(&strip, &columns),
                             RECOLOUR_256, cell->origin});
        }
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &glyphs));
    if (strip.palette) {
        set_banks(reader, def, &strip, font);
    }
}
