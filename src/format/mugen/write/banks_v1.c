#include "format/mugen/write/banks_v1.h"

#include "format/mugen/write/indexing.h"
#include "image/quantize.h"

/* Ikemen GO rounds a block up to a multiple of 16, and counts the blocks in 255 entries. */
enum { BLOCK_STEP = 16, INK_ENTRIES = PALETTE_SIZE - 1, MOST_BANKS = INK_ENTRIES / BLOCK_STEP };

static bool varies(const Indexing *indexing, size_t banks, size_t index)
{
    for (size_t bank = 1; bank < banks; bank++) {
        if (indexing->palettes[bank].colours[index] != indexing->palettes[0].colours[index]) {
            return true;
        }
    }
    return false;
}

/* The block size that serves `banks` banks, or 0 if none does. Colours that are the same in every
 * bank may lie below the blocks. */
static uint32_t block_for(const Indexing *indexing, size_t banks)
{
    size_t total = 0;
    size_t varying = 0;
    for (size_t index = 1; index < PALETTE_SIZE; index++) {
        for (size_t bank = 0; bank < banks && indexing->used[index]; bank++) {
            if (channels_of(indexing->palettes[bank].colours[index]).alpha != OPAQUE) {
                return 0;
            }
        }
        if (indexing->used[index]) {
            total++;
        }
        if (varies(indexing, banks, index)) {
            varying++;
        }
    }
    if (banks == 1) {
        return PALETTE_SIZE;
    }
    const size_t block = divide_up(MAX(varying, 1), BLOCK_STEP) * BLOCK_STEP;
    return (banks - 1) * block + MAX(total, block) <= INK_ENTRIES ? (uint32_t)block : 0;
}

static void arrange(const Indexing *indexing, size_t banks, StripColours *colours)
{
    const size_t block = colours->block;
    size_t placed = 0;
    size_t below = 0;
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (size_t index = PALETTE_SIZE - 1; index > 0; index--) {
            if (!indexing->used[index] || varies(indexing, banks, index) == (pass == 1)) {
                continue;
            }
            size_t place = INK_ENTRIES - placed;
            if (placed < block) {
                placed++;
            } else {
                below++;
                place = below;
            }
            colours->places[index] = (uint8_t)place;
            colours->palette.colours[place] = indexing->palettes[0].colours[index];
            for (size_t bank = 1; bank < banks && place > below; bank++) {
                colours->palette.colours[place - bank * block] =
                    indexing->palettes[bank].colours[index];
            }
        }
    }
    /* The engines offer every block as a bank, so the spare ones repeat bank 0. */
    for (size_t place = PALETTE_SIZE - banks * block; place-- > below + 1;) {
        colours->palette.colours[place] =
            colours->palette.colours[INK_ENTRIES - (INK_ENTRIES - place) % block];
    }
}

static bool try_banks(Job *job, const Font *font, size_t banks, StripColours *colours)
{
    Indexing indexing;
    *colours = (StripColours){0};
    if (!index_banks(job, font, banks, &indexing)) {
        return false;
    }
    colours->bank = indexing.bank;
    colours->block = block_for(&indexing, banks);
    if (colours->block) {
        arrange(&indexing, banks, colours);
    }
    return colours->block > 0;
}

static size_t fit_banks(Job *job, const Font *font, StripColours *colours)
{
    size_t banks = MIN(palette_bank_count(font), (size_t)MOST_BANKS);
    while (banks && !try_banks(job, font, banks, colours)) {
        banks--;
    }
    return banks;
}

static const Palette *hardened(Arena *arena, const Palette *palette)
{
    Palette *hard = NEW(arena, Palette);
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        hard->colours[i] = colour_hardened(palette->colours[i]);
    }
    return hard;
}

/* Rounds the alpha of each palette, which keeps the banks. */
static void harden_palettes(Arena *arena, Font *font)
{
    const size_t count = font->banks[0].count;
    const Glyph *soft = font->banks[0].glyphs;
    Glyph *glyphs = arena_copy(arena, soft, count * sizeof(Glyph));
    for (size_t i = 0; i < count; i++) {
        const Palette *own = soft[i].image.palette;
        if (own) {
            glyphs[i].image.palette = i && own == soft[i - 1].image.palette
                                          ? glyphs[i - 1].image.palette
                                          : hardened(arena, own);
        }
    }
    font->bank_count = MIN(palette_bank_count(font), (size_t)MOST_BANKS);
    Bank *banks = arena_copy(arena, font->banks, font->bank_count * sizeof(Bank));
    for (size_t i = 0; i < font->bank_count; i++) {
        banks[i].glyphs = glyphs;
        if (banks[i].palette) {
            banks[i].palette = hardened(arena, banks[i].palette);
        }
    }
    font->banks = banks;
}

static void quantize_first_bank(Arena *arena, Font *font)
{
    const size_t count = font->banks[0].count;
    Glyph *glyphs = arena_copy(arena, font->banks[0].glyphs, count * sizeof(Glyph));
    Image *images = bank_images(arena, &font->banks[0]);
    quantize_opaque(arena, images, count);
    for (size_t i = 0; i < count; i++) {
        glyphs[i].image = images[i];
    }
    font_set_bank(arena, font, (Bank){.glyphs = glyphs, .count = count});
}

static size_t fit_nearest_colours(Writer *writer, Font *font, StripColours *colours)
{
    Job *job = writer->job;
    const Image *wanted = bank_images(job->arena, &font->banks[0]);
    harden_palettes(job->arena, font);
    size_t banks = fit_banks(job, font, colours);
    if (!banks && !job->passed_limit &&
        job_reserve(job, font->origin, bank_pixels(&font->banks[0]) * sizeof(Colour))) {
        quantize_first_bank(job->arena, font);
        banks = fit_banks(job, font, colours);
    }
    if (!banks) {
        return 0;
    }
    const Image *nearest = bank_images(job->arena, &font->banks[0]);
    for (size_t i = 0; i < font->banks[0].count; i++) {
        if (!image_equal(&wanted[i], &nearest[i])) {
            writer_lose(writer, &font->banks[0].glyphs[i],
                        "use --to mugen, or --mono for TrueType; --allow-loss takes the nearest",
                        "changes to the nearest colours: version 1 has 255, all opaque");
        }
    }
    return banks;
}

bool strip_colours(Writer *writer, Font *font, StripColours *colours)
{
    const size_t all = font->bank_count;
    const size_t alike = palette_bank_count(font);
    size_t banks = fit_banks(writer->job, font, colours);
    if (!banks && !writer->job->passed_limit) {
        banks = fit_nearest_colours(writer, font, colours);
    }
    if (!banks || !writer_may_go_on(writer, font)) {
        return false;
    }
    font->bank_count = banks;
    if (banks < all) {
        diag_help(diag_add(writer->job, RULE_NOT_KEPT, font->origin,
                           "version 1 %s the first %zu of the %zu banks",
                           banks == alike ? "has one set of shapes, and so keeps" : "has room for",
                           banks, all),
                  "--to mugen keeps them all; --bank picks one");
    }
    return true;
}
