/* The banks of a version 1 font: blocks from the end of its palette. */
#include "format/mugen/definition.h"

typedef struct {
    uint32_t block, count;
} Banking;

enum { IKEMEN_STEP = 16 };

static Banking banking_by_16(int32_t colours)
{
    const uint64_t steps = divide_up((uint64_t)clamp(colours, 1, PALETTE_SIZE), IKEMEN_STEP);
    const uint32_t block = (uint32_t)MIN(steps * IKEMEN_STEP, 255);
    return (Banking){block, 255 / block};
}

static Banking banking_by_powers(int32_t colours)
{
    int32_t block = 1;
    while (block < MIN(colours, PALETTE_SIZE)) {
        block *= 2;
    }
    return (Banking){(uint32_t)block, (uint32_t)(PALETTE_SIZE / block)};
}

/* The loop has no branch, so that the compiler can take many pixels at once. */
bool strip_has_ink_below(const Image *image, uint32_t index)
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
static const Glyph *first_with_ink_below(const Image *strip, const Bank *bank, uint32_t index)
{
    if (index <= 1 || !strip_has_ink_below(strip, index)) {
        return NULL;
    }
    for (size_t i = 0; i < bank->count; i++) {
        if (strip_has_ink_below(&bank->glyphs[i].image, index)) {
            return &bank->glyphs[i];
        }
    }
    return NULL;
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
        diag_advise(diag_add(reader->job, RULE_BANK_COLORS, definition_span(def, KEY_COLORS),
                             "M.U.G.E.N cuts banks of %u colour%s and Ikemen GO of %u, so all but "
                             "bank 0 look different in the two",
                             mugen.block, plural(mugen.block), ikemen.block),
                    REWRITE_AS_DEF);
    }
}

static void check_colours(Reader *reader, const Definition *def, int32_t colours)
{
    const Span at = definition_span(def, KEY_COLORS);
    const EngineSet strict = def->engines & suited_with(reader, HABIT_CHECKS_VALUES);
    if (colours == 1) {
        quirk_report(reader, &(Quirk){.rule = RULE_WRONG_COLOURS,
                                      .engines = strict,
                                      .fate = FATE_GARBLED,
                                      .at = at,
                                      .cause = "Colors is 1",
                                      .outcome = "the ink turns black or white",
                                      .advice = "write 'Colors = 256'"});
    } else if (colours < 1 || colours > PALETTE_SIZE) {
        const EngineSet needing = def->engines & suited_with(reader, HABIT_NEEDS_SIZE_AND_COLORS);
        quirk_report(reader, &(Quirk){.rule = RULE_NOT_LOADED,
                                      .engines = colours ? strict : needing,
                                      .fate = FATE_NOT_LOADED,
                                      .at = at,
                                      .cause = colours ? "Colors is not in 1 to 256"
                                                       : "Colors is 0 or absent",
                                      .advice = "write 'Colors = 256' under [Def]"});
    }
}

static void report_hidden(Reader *reader, const Definition *def, uint32_t block, const Glyph *glyph)
{
    Arena *arena = reader->job->arena;
    quirk_report(
        reader,
        &(Quirk){.rule = RULE_HIDDEN_INK,
                 .engines = def->engines & suited_without(reader, HABIT_BANKS_OF_16),
                 .at = definition_span(def, KEY_COLORS),
                 .cause = str_format(arena, "a bank is only the last %u colour%s of the palette",
                                     block - 1, plural(block - 1)),
                 .outcome = str_format(arena, "glyphs such as %s lose ink",
                                       unicode_label(arena, glyph->codepoint)),
                 .advice = REWRITE_AS_FNT});
}

/* Elecbyte's cut, unless it leaves out ink: that cannot be meant, and such fonts are laid out by
 * 16. */
static Banking banking_as_meant(Reader *reader, const Definition *def, const Image *strip,
                                const Bank *bank, int32_t colours)
{
    const Banking banking = banking_by_powers(colours);
    const uint32_t top = PALETTE_SIZE - banking.block;
    if (banking.block >= IKEMEN_STEP && !reader->options->linting) {
        return banking;
    }
    const Glyph *hidden = first_with_ink_below(strip, bank, top + 1);
    if (hidden && colours > 1) {
        report_hidden(reader, def, banking.block, hidden);
    }
    if (hidden && banking.block < IKEMEN_STEP && !reader_hides(reader) &&
        first_with_ink_below(strip, bank, top)) {
        return (Banking){IKEMEN_STEP, PALETTE_SIZE / IKEMEN_STEP};
    }
    return banking;
}

static Banking choose_banking(Reader *reader, const Definition *def, const Image *strip, Font *font)
{
    const int32_t colours = definition_integer(reader, def, KEY_COLORS);
    check_colours(reader, def, colours);
    if (reader_follows(reader, HABIT_BANKS_OF_16)) {
        return banking_by_16(colours);
    }
    font->stand_ins = reader->engine->strip_stand_ins;
    if (colours <= 1 && (reader_hides(reader) || !reader_follows(reader, HABIT_CHECKS_VALUES))) {
        font->stand_ins.next = font->stand_ins.later;
        return (Banking){PALETTE_SIZE, 1};
    }
    const Banking meant = banking_as_meant(reader, def, strip, &font->banks[0], colours);
    if (reader->options->linting && !reader_engine_is_named(reader)) {
        check_banking(reader, def, strip, meant, banking_by_16(colours));
    }
    return meant;
}

void strip_set_banks(Reader *reader, const Definition *def, const Image *strip, Font *font)
{
    Arena *arena = reader->job->arena;
    const Banking banking = choose_banking(reader, def, strip, font);
    const bool shows_only_block =
        reader_hides(reader) && !reader_follows(reader, HABIT_BANKS_OF_16);
    Bank *banks = NEW_ARRAY(arena, Bank, banking.count);
    Palette *palettes = arena_alloc_raw(arena, banking.count * sizeof(Palette));
    for (uint32_t i = 0; i < banking.count; i++) {
        palettes[i] = bank_palette(strip->palette, banking, i);
        if (shows_only_block) {
            memset(palettes[i].colours, 0, (PALETTE_SIZE - banking.block + 1) * sizeof(Colour));
        }
        banks[i] = (Bank){.glyphs = font->banks[0].glyphs,
                          .count = font->banks[0].count,
                          .palette = &palettes[i],
                          .recolour = RECOLOUR_256};
    }
    font->banks = banks;
    font->bank_count = banking.count;
}
