/* Random fonts go through every writer and reader, under each engine, and come back unchanged. */
#include "support.h"

#include "font/compare.h"
#include "format/format.h"
#include "format/pge/pge.h"
#include "pipeline/convert/convert.h"
#include "raster/composite.h"

/* What keeps a random font within what a format can hold. */
typedef struct {
    bool version_1, below_line_top, within_16_bits;
} Reach;

static Colour random_colour(bool opaque)
{
    return RGBA(random_between(0, 255), random_between(0, 255), 9,
                opaque ? OPAQUE : random_between(1, OPAQUE));
}

static const Palette *random_palette(bool opaque)
{
    Palette *palette = NEW(arena, Palette);
    for (size_t i = 1; i < PALETTE_SIZE; i++) {
        palette->colours[i] = random_colour(opaque);
    }
    return palette;
}

static Image random_image(const Palette *palette, int32_t colours, bool true_colour)
{
    const Image indexed = image_new(arena, random_between(0, 12), random_between(0, 12), palette);
    for (size_t i = 0; i < image_area(&indexed); i++) {
        indexed.pixels[i] = random_between(0, 2) ? 256 - random_between(1, colours) : 0;
    }
    const Image image =
        image_new(arena, indexed.width, indexed.height, true_colour ? NULL : palette);
    image_blit(&image, 0, 0, &indexed);
    return image_is_empty(&image) ? (Image){0} : image;
}

static Bank random_bank(Reach reach, bool opaque)
{
    const int32_t colours = reach.version_1 ? random_between(1, 14) : random_between(1, 255);
    const int32_t true_colour_share = random_between(-2, 4);
    const Palette *palettes[] = {random_palette(opaque), random_palette(opaque)};
    Glyphs glyphs = {0};
    for (int32_t left = random_between(1, 60); left; left--) {
        const int32_t far = reach.within_16_bits ? random_between(0xE000, 0xFFFF)
                                                 : random_between(0xE000, UNICODE_LAST);
        const Image image = glyphs.count && !random_between(0, 4)
                                ? glyphs.items[random_between(0, (int32_t)glyphs.count - 1)].image
                                : random_image(palettes[random_between(0, 9) == 0], colours,
                                               random_between(0, 3) < true_colour_share);
        VEC_PUSH(arena, &glyphs,
                 (Glyph){random_between(0, 3) ? random_between(33, 300) : far,
                         random_between(-3, 30), random_between(-5, 5),
                         random_between(reach.below_line_top ? 0 : -5, 8), image,
                         image.palette == palettes[0] ? RECOLOUR_256 : RECOLOUR_NEVER});
    }
    return bank_from(arena, &glyphs);
}

static Font random_font(const Target *target, Reach reach)
{
    const bool opaque = reach.version_1 || random_between(0, 1);
    const Bank first = random_bank(reach, opaque);
    Font font = font_from(first.glyphs, first.count);
    font.line_advance = random_between(1, 20);
    font.space_advance = random_between(1, 20);
    if (target->holds & HOLDS_BANKS) {
        const bool groups = !reach.version_1 && random_between(0, 3) == 0;
        font.bank_count = random_between(1, 4);
        Bank *banks = NEW_ARRAY(arena, Bank, font.bank_count);
        for (size_t i = 0; i < font.bank_count; i++) {
            banks[i] =
                groups ? random_bank(reach, opaque)
                       : (Bank){first.glyphs, first.count, random_palette(opaque), RECOLOUR_256};
        }
        font.banks = banks;
    }
    Kerning pairs[5];
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        pairs[i] = (Kerning){first.glyphs[i % first.count].codepoint,
                             first.glyphs[i * 7 % first.count].codepoint, random_between(-3, 3)};
    }
    font_set_kerning(arena, &font, pairs, target->holds & HOLDS_KERNING ? COUNT_OF(pairs) : 0);
    if (target->holds & HOLDS_DEFAULT_GLYPH && random_between(0, 1)) {
        Glyph glyph = first.glyphs[0];
        glyph.codepoint = 0;
        font.default_glyph = (Bank){arena_copy(arena, &glyph, sizeof glyph), 1};
    }
    return font;
}

static FileSet written(const Target *target, Font font, PageOptions pages)
{
    const WriteOptions options = {.pages = pages};
    Writer writer = {job, &options, str_format(arena, "f%s", target->extension), .stem = "f"};
    const bool done = font_write(&writer, target, &font);
    EXPECT(done, "%s refuses: %s", target->name, job->diags.items[job->diags.count - 1].message);
    job->diags.count = 0;
    return writer.files;
}

static void expect_same(const Font *font, const FileSet *files, Engines engines, const char *what)
{
    Vfs *vfs = vfs_in_memory(arena, files);
    const ReadOptions options = {.engines = engines};
    Job *reading = job_new(job->pool);
    Reader reader = reader_new(reading, vfs, &options);
    const Font *back = font_read(&reader, files->items[files->count - 1].name);
    EXPECT(back && back->bank_count >= font->bank_count, "%s: not read, or banks are lost", what);
    const Changes changes = font_compare(job, font, back);
    EXPECT(!changes.count, "%s: %s", what, change_describe(arena, changes.items));
    job_free(reading);
    vfs_close(vfs);
}

START_TEST(random_fonts_come_back_unchanged)
{
    for (const Target *target = targets; target->name; target++) {
        const bool is_mugen = target->holds & HOLDS_BANKS;
        for (uint64_t seed = 0; seed < 60; seed++) {
            random_seed(seed);
            const Reach reach = {.version_1 = strcmp(target->name, "mugen-fnt") == 0 ||
                                              strcmp(target->name, "mugen-def1") == 0,
                                 .below_line_top = seed % 2,
                                 .within_16_bits = is_mugen};
            const Font font = random_font(target, reach);
            const FileSet files =
                written(target, font, (PageOptions){seed % 3 ? 0 : 64, 0, seed % 4, seed % 5 == 0});
            const char *what = str_format(arena, "%s, seed %d", target->name, (int)seed);
            expect_same(&font, &files, (Engines){0}, what);
            Engines others = {.named[FAMILY_MUGEN] = engine_named(STR("ikemen"))};
            if (reach.below_line_top) {
                others.named[FAMILY_PGE] = engine_named(STR("moondust"));
            }
            expect_same(&font, &files, others, what);
        }
    }
}

/* The ink fills the cell, so the writer has no choice of paddings. */
static Font font_with_paddings(uint32_t first, uint32_t end, int32_t left, int32_t right)
{
    const Image bar = image_new(arena, 100, 1, NULL);
    composite_wash(&bar, (Rect){0, 0, 100, 1}, RGBA(1, 1, 1, OPAQUE));
    Glyphs glyphs = {0};
    for (uint32_t codepoint = first; codepoint < end; codepoint++) {
        if (unicode_is_scalar(codepoint) && !pge_never_draws(codepoint)) {
            VEC_PUSH(arena, &glyphs, (Glyph){codepoint, 100 - left - right, -left, 0, bar});
        }
    }

    return font_from(glyphs.items, glyphs.count);
}

START_TEST(pge_holds_every_character_beside_a_semicolon_or_backslash)
{
    static const int32_t paddings[][2] = {{11, 11}, {11, 44}, {44, 11}, {44, 44},
                                          {0, 11},  {0, 44},  {11, 0},  {44, 0}};
    for (size_t i = 0; i < COUNT_OF(paddings); i++) {
        const Font font = font_with_paddings(0, 0x800, paddings[i][0], paddings[i][1]);
        const FileSet files = written(&targets[0], font, (PageOptions){0});
        const char *spelt = str_format(
            arena, "\"B%s%s\"", (const char *[]){"0", ";", "", "", "\\\\"}[paddings[i][0] / 11],
            (const char *[]){"0", ";", "", "", "\\\\"}[paddings[i][1] / 11]);
        ck_assert(str_contains(files.items[1].bytes, spelt));
        expect_same(&font, &files, (Engines){0}, spelt);
    }
    /* Above ASCII no byte of a character means anything to the parser, so one pair is enough. */
    for (uint32_t first = 0x800; first <= UNICODE_LAST; first += 0x10000) {
        Job *outer = job;
        job = job_new(outer->pool);
        arena = job->arena;
        const Font font = font_with_paddings(first, MIN(first + 0x10000, UNICODE_LAST + 1), 11, 44);
        const FileSet files = written(&targets[0], font, (PageOptions){0});
        expect_same(&font, &files, (Engines){0}, "a plane");
        job_free(job);
        job = outer;
        arena = job->arena;
    }
}

START_TEST(verifying_notices_one_changed_pixel)
{
    const Font font = font_from((Glyph[]){{'A', 3, 0, 0, image_from("12/34")}}, 1);
    const Font other = font_from((Glyph[]){{'A', 3, 0, 0, image_from("12/35")}}, 1);
    for (const Target *target = targets; target->name; target++) {
        const FileSet files = written(target, font, (PageOptions){0});
        const WriteOptions options = {0};
        ck_assert(verify_files(job, &options, &files, &font));
        ck_assert(!verify_files(job, &options, &files, &other));
        ck_assert_int_eq(job->diags.items[0].rule, RULE_VERIFY_FAILED);
        ck_assert_str_eq(job->diags.items[0].message,
                         "the output does not draw as the source does: 'A': 1 pixel changed");
    }
}

TESTS(random_fonts_come_back_unchanged, pge_holds_every_character_beside_a_semicolon_or_backslash,
      verifying_notices_one_changed_pixel)
