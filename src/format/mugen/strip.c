/* Version 1 glyphs and banks: columns of one strip, and blocks of its palette. */
#include "format/mugen/map.h"

typedef struct {
    uint32_t block, count;
} Banking;

static uint32_t rounded_to_16(uint32_t colours)
{
    return (uint32_t)divide_up(colours, 16) * 16;
}

static Banking banking_by_16(uint32_t colours)
{
    const uint32_t block = MIN(rounded_to_16(colours), 255);
    return (Banking){block, 255 / block};
}

/* The loop has no branch, so that the compiler can take many pixels at once. */
static bool image_has_ink_below(const Image *image, uint32_t index)
{
    uint8_t least = UINT8_MAX; /* less one, so that the transparent 0 counts as the highest */
    for (uint32_t y = 0; y < image->height; y++) {
        const uint8_t *row = image_row(image, y);
        const size_t width = image->width;
        for (size_t x = 0; x < width; x++) {
            least = MIN(least, (uint8_t)(row[x] - 1));
        }
    }
    return least + 1U < index;
}

/* The strip is quicker to look through than its glyphs, but may hold ink that none of them has. */
static bool has_ink_below(const Image *strip, const Bank *bank, uint32_t index)
{
    if (index <= 1 || !image_has_ink_below(strip, index)) {
        return false;
    }
    for (size_t i = 0; i < bank->count; i++) {
        if (image_has_ink_below(&bank->glyphs[i].image, index)) {
            return true;
        }
    }
    return false;
}

/* A Colors that leaves out some of the ink cannot be meant, and such fonts are laid out by 16. */
static Banking banking_as_meant(const Image *strip, const Bank *bank, uint32_t colours)
{
    const bool is_too_small = colours % 16 && has_ink_below(strip, bank, PALETTE_SIZE - colours);
    const uint32_t block = is_too_small ? rounded_to_16(colours) : colours;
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

static void check_banking(Reader *reader, const Definition *def, const Image *strip, Banking mugen,
                          Banking ikemen)
{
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
    const uint32_t colours =
        (uint32_t)clamp(mugen_integer(reader, definition_span(def, KEY_COLORS)), 1, PALETTE_SIZE);
    const Banking meant = banking_as_meant(strip, &font->banks[0], colours);
    const Banking by_16 = banking_by_16(colours);
    const Banking banking = reader_follows(reader, HABIT_BANKS_OF_16) ? by_16 : meant;
    Bank *banks = NEW_ARRAY(arena, Bank, banking.count);
    Palette *palettes = arena_alloc_raw(arena, banking.count * sizeof(Palette));
    for (uint32_t i = 0; i < banking.count; i++) {
        palettes[i] = bank_palette(strip->palette, banking, i);
        banks[i] = (Bank){.glyphs = font->banks[0].glyphs,
                          .count = font->banks[0].count,
                          .palette = &palettes[i],
                          .recolour = RECOLOUR_256};
    }
    font->banks = banks;
    font->bank_count = banking.count;
    if (reader->options->linting) {
        check_banking(reader, def, strip, meant, by_16);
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
                     (Glyph){.codepoint = cell->codepoint,
                             .advance = saturate((int64_t)cell->width + def->spacing.x),
                             .x = def->offset.x,
                             .y = def->offset.y,
                             .image = image_crop(&strip, &columns),
                             .recolour = RECOLOUR_256,
                             .origin = cell->origin});
        }
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &glyphs));
    /* Cells may overlap, so they can hold more pixels to look at than the strip does. */
    if (strip.palette && font_within_limits(job, font, 1)) {
        set_banks(reader, def, &strip, font);
    }
}
