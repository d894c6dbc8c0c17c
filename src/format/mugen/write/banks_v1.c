#include "format/mugen/write/banks_v1.h"

#include "format/mugen/write/solid.h"

/* M.U.G.E.N rounds a block up to a power of two and leaves its first entry clear. Ikemen GO rounds
 * it up to a multiple of 16, and counts the blocks in 255 entries. */
enum { SMALLEST_BLOCK = 16, LAST_ENTRY = PALETTE_SIZE - 1 };

static uint32_t block_for(size_t colours)
{
    uint32_t block = SMALLEST_BLOCK;
    while (block <= colours) {
        block *= 2;
    }
    return block;
}

static size_t most_banks(size_t colours)
{
    return PALETTE_SIZE / block_for(colours);
}

/* The engines offer every block as a bank, so the spare ones repeat bank 0. */
static void arrange(const Indexing *indexing, size_t banks, StripColours *colours)
{
    size_t place = LAST_ENTRY;
    for (size_t index = LAST_ENTRY; index > 0; index--) {
        if (!indexing->used[index]) {
            continue;
        }
        colours->places[index] = (uint8_t)place;
        for (size_t bank = 0; bank < most_banks(indexing->colours); bank++) {
            colours->palette.colours[place - bank * colours->block] =
                indexing->palettes[bank < banks ? bank : 0].colours[index];
        }
        place--;
    }
}

bool strip_colours(Writer *writer, Font *font, StripColours *colours)
{
    static const SolidLimits limits = {
        .name = "version 1",
        .most_banks = most_banks,
        .for_colours =
            "use {--to mugen}, or {--mono} for TrueType; {--allow-loss} takes the nearest",
        .for_banks = "{--to mugen} keeps them all; {?--bank N} picks one"};
    Indexing indexing;
    if (!index_solid(writer, font, &limits, &indexing)) {
        return false;
    }
    *colours = (StripColours){.bank = indexing.bank, .block = block_for(indexing.colours)};
    arrange(&indexing, font->bank_count, colours);
    colours->banks_by_16 = (size_t)clamp(LAST_ENTRY / colours->block, 1, (int64_t)font->bank_count);
    colours->is_last_bank_missed =
        colours->banks_by_16 < font->bank_count &&
        !palettes_equal(&indexing.palettes[font->bank_count - 1], indexing.palettes);
    return true;
}
