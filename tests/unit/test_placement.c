/* Random fonts keep their text on the same screen pixels through round trips, at every alignment.
 * The pictures are compared, so the comparison that verifies conversions has no say here. */
#include "support.h"

#include "font/draw.h"
#include "font/placement.h"
#include "font/reshape.h"
#include "format/format.h"
#include "format/targets.h"
#include "raster/scale.h"

enum { FIRST = 'A', LAST = 'L', SEEDS = 60 };

/* `Z` is missing from every font. */
static const char text[] = "ABC DEF\nGHZ\tIJ\nK\nL";

static Image random_ink(uint32_t width, uint32_t height, uint32_t block)
{
    Palette *reds = NEW(arena, Palette);
    for (size_t i = 1; i <= 10; i++) {
        reds->colours[i] = RGBA(i, 0, 0, OPAQUE);
    }
    const Image image = image_new(arena, width, height, reds);
    for (uint32_t i = 0; i < width * height; i++) {
        image.pixels[i] = random_between(0, 2) ? random_between(1, 10) : 0;
    }
    return image_enlarge(arena, &image, block);
}

/* As its reader gives it: each advance is a bitmap's width plus Spacing.x. */
static Font random_mugen_font(bool is_version_2)
{
    const Anchor anchor = {true, random_between(0, 30), random_between(-4, 4)};
    const int32_t offset = random_between(-6, 6);
    Glyph glyphs[LAST - FIRST + 1];
    for (size_t i = 0; i < COUNT_OF(glyphs); i++) {
        const int32_t width = i == 0 ? 8 : random_between(is_version_2 ? 0 : 1, 8);
        glyphs[i] = (Glyph){.codepoint = FIRST + i,
                            .advance = width + anchor.spacing,
                            .x = is_version_2 ? random_between(-6, 6) : offset,
                            .y = random_between(-6, 6),
                            .image = random_ink(width, random_between(2, 9), 1)};
    }
    Font font = font_from(glyphs, COUNT_OF(glyphs));
    font.engine = engine_named(STR("mugen"));
    font.anchor = anchor;
    font.letter_spacing = anchor.spacing;
    font.space_advance = MAX(anchor.spacing, 1) + random_between(is_version_2 ? 0 : 1, 5);
    font.line_advance = random_between(1, 30);
    return font;
}

/* Its ink lies somewhere in a cell that is larger than any glyph needs. */
static Font random_pge_font(int32_t block)
{
    const Rect cell = {random_between(-3, 3), random_between(-3, 3), 12 * block, 12 * block};
    const int32_t spacing = random_between(-2, 4);
    Glyph glyphs[LAST - FIRST + 1];
    for (size_t i = 0; i < COUNT_OF(glyphs); i++) {
        const int32_t left = random_between(0, 5);
        glyphs[i] = (Glyph){.codepoint = FIRST + i,
                            .advance = (int32_t)cell.width - left - random_between(1, 5) + spacing,
                            .x = cell.x + random_between(0, 3) * block - left,
                            .y = cell.y + random_between(0, 3) * block,
                            .image = random_ink(random_between(2, 6), 6, block)};
    }
    Font font = font_from(glyphs, COUNT_OF(glyphs));
    font.engine = engine_named(STR("thextech"));
    font.letter_spacing = spacing;
    font.cell_x = cell.x;
    font.cell_y = cell.y;
    font.cell_width = (int32_t)cell.width;
    font.cell_height = (int32_t)cell.height;
    return font;
}

static Font through(const char *format, Font font, Engines engines)
{
    const Target *target = targets;
    while (strcmp(target->name, format) != 0) {
        target++;
    }
    const WriteOptions options = {.engines = engines};
    Writer writer = {.job = job,
                     .options = &options,
                     .descriptor = str_format(arena, "f%s", target->extension),
                     .stem = "f"};
    EXPECT(font_write(&writer, target, &font), "%s refuses: %s", format,
           job->diags.items[job->diags.count - 1].message);
    Vfs *vfs = vfs_in_memory(arena, &writer.files);
    const ReadOptions reading = {.engines = engines};
    Reader reader = reader_new(job, vfs, &reading);
    const Font *back = font_read(&reader, writer.descriptor);
    EXPECT(back, "%s is not read back", format);
    vfs_close(vfs);
    job_clear_diags(job);
    return *back;
}

/* The text's ink, and where it lies from the point at which the game prints it. */
static const char *on_screen(const Font *font, Alignment alignment)
{
    const Bank ink = bank_ink(job, font, &font->banks[0]);
    TextLayout layout = text_lay_out(arena, font, &ink, str_from(text));
    text_align(&layout, font, alignment);
    const DrawOptions options = {.scale = 1};
    const Rect bounds = text_bounds(&layout, &options);
    Image picture;
    EXPECT(text_draw(job, font->origin, &layout, &options, &picture), "the text is not drawn");
    Rect box = image_ink_box(&picture);
    picture = image_crop(&picture, &box);
    return str_format(arena, "%ux%u at %d,%d: %08X", box.width, box.height, (int)(bounds.x + box.x),
                      (int)(bounds.y + box.y - layout.point_y), image_crc32(&picture));
}

static void expect_in_place(const Font *before, const Font *after, const char *route, int seed)
{
    for (Alignment alignment = ALIGN_LEFT; alignment <= ALIGN_RIGHT; alignment++) {
        const char *was = on_screen(before, alignment);
        const char *is = on_screen(after, alignment);
        EXPECT(strcmp(was, is) == 0, "%s, seed %d, alignment %d: %s became %s", route, seed,
               (int)alignment, was, is);
    }
}

START_TEST(mugen_text_stays_in_place)
{
    static const char *const ends[] = {"mugen", "mugen-loose", "mugen-fnt", "mugen-def1"};
    for (int seed = 0; seed < SEEDS; seed++) {
        random_seed(seed);
        const char *end = ends[seed % 4];
        /* Version 1 has one offset for all glyphs, and no width of 0. */
        const Font font = random_mugen_font(seed % 4 < 2);
        const Font direct = through(end, font, (Engines){0});
        expect_in_place(&font, &direct, end, seed);
        const Font repacked = through("pge", through("pge", font, (Engines){0}), (Engines){0});
        const Font back = through(end, repacked, (Engines){0});
        expect_in_place(&font, &back, str_format(arena, "pge, pge, %s", end), seed);
    }
}

START_TEST(scaling_on_the_way_gives_what_scaling_at_the_start_does)
{
    for (int seed = 0; seed < SEEDS / 4; seed++) {
        random_seed(seed);
        Font font = random_mugen_font(true);
        Font halfway = through("pge", font, (Engines){0});
        ck_assert(font_scale(job, &font, 3) && font_scale(job, &halfway, 3));
        const Font back = through("mugen", halfway, (Engines){0});
        expect_in_place(&font, &back, "pge, scale, mugen", seed);
    }
}

START_TEST(pge_text_and_its_fallback_stay_in_place)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        random_seed(seed);
        const int32_t block = 1 + seed % 3;
        const Engines engines = {.named[FAMILY_PGE] =
                                     seed % 2 ? engine_named(STR("thextech")) : NULL};
        const Font font = random_pge_font(block);
        const Font back = through("pge", font, engines);
        expect_in_place(&font, &back, "pge", seed);
        EXPECT(back.cell_height == font.cell_height && back.cell_x == font.cell_x &&
                   font_fallback_size(&back) == font.cell_width,
               "seed %d: the fallback moves", seed);
        EXPECT(back.is_texture_scaled == (block > 1 && seed % 2), "seed %d: wrong texture-scale",
               seed);
    }
}

TESTS(mugen_text_stays_in_place, scaling_on_the_way_gives_what_scaling_at_the_start_does,
      pge_text_and_its_fallback_stay_in_place)
