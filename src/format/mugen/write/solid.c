#include "format/mugen/write/solid.h"

#include "image/quantize.h"

/* The most banks that fit, by halving; all of them usually do. 0 if not even one does. */
static size_t fit_banks(Job *job, const Font *font, const SolidLimits *limits, Indexing *indexing)
{
    size_t fitting = 0;
    size_t most = MIN(alike_bank_count(font), limits->most_banks(0));
    for (size_t banks = most; fitting < most; banks = (fitting + most + 1) / 2) {
        Indexing tried;
        if (index_banks(job, font, banks, ALPHA_SOLID, &tried) &&
            banks <= limits->most_banks(tried.colours)) {
            *indexing = tried;
            fitting = banks;
        } else {
            most = banks - 1;
        }
    }
    return fitting;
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
static void harden_palettes(Arena *arena, Font *font, size_t most_banks)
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
    font->bank_count = MIN(palette_bank_count(font), most_banks);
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

static size_t fit_nearest_colours(Writer *writer, Font *font, const SolidLimits *limits,
                                  Indexing *indexing)
{
    Job *job = writer->job;
    const Image *wanted = bank_images(job->arena, &font->banks[0]);
    harden_palettes(job->arena, font, limits->most_banks(0));
    size_t banks = fit_banks(job, font, limits, indexing);
    if (!banks && !job->passed_limit &&
        job_reserve(job, font->origin, bank_pixels(&font->banks[0]) * sizeof(Colour))) {
        quantize_first_bank(job->arena, font);
        banks = fit_banks(job, font, limits, indexing);
    }
    if (!banks) {
        return 0;
    }
    const Image *nearest = bank_images(job->arena, &font->banks[0]);
    for (size_t i = 0; i < font->banks[0].count; i++) {
        if (!image_equal(&wanted[i], &nearest[i])) {
            writer_lose(writer, &font->banks[0].glyphs[i], limits->for_colours,
                        "changes to the nearest colours: %s has 255, all opaque", limits->name);
        }
    }
    return banks;
}

bool index_solid(Writer *writer, Font *font, const SolidLimits *limits, Indexing *indexing)
{
    const size_t all = font->bank_count;
    const size_t alike = alike_bank_count(font);
    size_t banks = fit_banks(writer->job, font, limits, indexing);
    if (!banks && !writer->job->passed_limit) {
        banks = fit_nearest_colours(writer, font, limits, indexing);
    }
    if (!banks || !writer_may_go_on(writer, font)) {
        return false;
    }
    font->bank_count = banks;
    if (banks < all) {
        diag_advise(
            diag_add(writer->job, RULE_NOT_KEPT, font->origin,
                     "%s %s the first %zu of the %zu banks", limits->name,
                     banks == alike ? "has one set of shapes, and so keeps" : "has room for", banks,
                     all),
            limits->for_banks);
    }
    return true;
}
