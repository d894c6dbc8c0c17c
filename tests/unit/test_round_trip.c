/* Random fonts go through every writer and reader, under each engine, and come back unchanged. */
#include "support.h"

#include "font/compare.h"
#include "format/format.h"
#include "format/installable.h"
#include "format/pge/pge.h"
#include "pipeline/convert/convert.h"
#include "raster/composite.h"

/* What keeps a random font within what a format can hold. */
typedef struct {
    bool version_1, below_line_top, within_16_bits;
    bool goes_forwards, has_one_shape, has_one_colour, right_of_pen;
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
    const int32_t most_colours = reach.version_1 ? 14 : 255;
    const int32_t colours = reach.has_one_colour ? 1 : random_between(1, most_colours);
    const int32_t true_colour_share = random_between(-2, 4);
    const Palette *palettes[] = {random_palette(opaque), random_palette(opaque)};
    if (reach.has_one_colour) {
        palettes[1] = palettes[0];
    }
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
                         random_between(reach.goes_forwards ? 0 : -3, 30),
                         random_between(reach.right_of_pen ? 0 : -5, 5),
                         random_between(reach.below_line_top ? 0 : -5, 8), image,
                         image.palette == palettes[0] ? RECOLOUR_256 : RECOLOUR_NEVER});
    }
    return bank_from(arena, &glyphs);
}

static Font random_font(const Target *target, Reach reach)
{
    const bool opaque = reach.version_1 || reach.has_one_colour || random_between(0, 1);
    const Bank first = random_bank(reach, opaque);
    Font font = font_from(first.glyphs, first.count);
    font.line_advance = random_between(1, 20);
    font.space_advance = random_between(1, 20);
    if (target->holds & HOLDS_BANKS) {
        const bool groups = !reach.version_1 && !reach.has_one_shape && random_between(0, 3) == 0;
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

static Writer write_font(const Target *target, Font *font, PageOptions pages)
{
    const WriteOptions options = {.pages = pages};
    Writer writer = {job, arena_copy(arena, &options, sizeof options),
                     str_format(arena, "f%s", target->extension), .stem = "f"};
    job->diags.count = 0;
    const bool done = font_write(&writer, target, font);
    EXPECT(done, "%s refuses: %s", target->name, job->diags.items[job->diags.count - 1].message);
    return writer;
}

static FileSet written(const Target *target, Font font, PageOptions pages)
{
    return write_font(target, &font, pages).files;
}

static void expect_read_as(const Font *font, const FileSet *files, ReadOptions options,
                           const char *what)
{
    Vfs *vfs = vfs_in_memory(arena, files);
    Job *reading = job_new(job->pool);
    Reader reader = reader_new(reading, vfs, &options);
    const Font *back = font_read(&reader, files->items[files->count - 1].name);
    EXPECT(back && back->bank_count >= font->bank_count, "%s: not read, or banks are lost", what);
    const Changes changes = font_compare(job, font, back);
    for (size_t k = 0; k < changes.count; k++) {
        const Change *change = &changes.items[k];
        /* WinMUGEN keeps the entry of width 0 that hides the high ones. */
        const bool is_nothing = change->kind == CHANGE_GLYPH_ADDED && change->codepoint == '0' &&
                                change->is->advance == back->anchor.spacing &&
                                engine_has(back->engine, HABIT_MAP_OF_255);
        EXPECT(is_nothing, "%s: %s", what, change_describe(arena, change));
    }
    job_free(reading);
    vfs_close(vfs);
}

static void expect_same(const Font *font, const FileSet *files, Engines engines, const char *what)
{
    expect_read_as(font, files, (ReadOptions){.engines = engines}, what);
}

static bool was_warned(const Engine *engine, const char *outcome)
{
    for (size_t i = 0; i < job->diags.count; i++) {
        const Str message = str_from(job->diags.items[i].message);
        if (str_contains(message, outcome) &&
            str_contains(message,
                         engine_has(engine, HABIT_BANKS_OF_16) ? "Ikemen GO" : engine->title)) {
            return true;
        }
    }
    return false;
}

static bool is_above(const Glyph *glyph, const void *last)
{
    return glyph->codepoint > *(const uint32_t *)last;
}

static bool is_0xff(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == 0xFF;
}

/* An engine may go without only what a warning has named it for. Returns whether it shows any. */
static bool expect_shown(Font font, const FileSet *files, const Engine *engine, const char *what)
{
    if (was_warned(engine, "draws nothing")) {
        return false;
    }
    if (was_warned(engine, "draws only bank 0")) {
        font.bank_count = 1;
    }
    if (was_warned(engine, "draws bank 0 in place of")) {
        font.bank_count--;
    }
    font.engine = engine;
    const uint32_t last = font_last_drawn(&font);
    font_remove_glyphs(job, &font, is_above, &last);
    expect_read_as(&font, files,
                   (ReadOptions){.engines.named[FAMILY_MUGEN] = engine, .as_shown = true},
                   str_format(arena, "%s, %s", what, engine->name));
    return true;
}

static const Target *target_named(const char *name)
{
    const Target *target = targets;
    while (strcmp(target->name, name) != 0) {
        target++;
    }
    return target;
}

START_TEST(every_mugen_engine_shows_random_fonts)
{
    size_t shown[32] = {0};
    for (uint64_t seed = 0; seed < 120; seed++) {
        random_seed(seed);
        const bool is_fnt = seed % 2;
        const Target *target = target_named(is_fnt ? "mugen-fnt" : "mugen");
        Font font = random_font(target, (Reach){.version_1 = is_fnt, .within_16_bits = true});
        if (!font_has_ink(&font)) {
            continue;
        }
        Font as_written = font;
        const Writer writer = write_font(target, &as_written, (PageOptions){0});
        font.anchor = as_written.anchor;
        font.has_sprite_numbers = !is_fnt;
        if (is_fnt) {
            font_remove_glyphs(job, &font, is_0xff, NULL);
        }
        const char *what = str_format(arena, "%s, seed %d", target->name, (int)seed);
        for (size_t i = 0; i < engine_count; i++) {
            const Engine *engine = &engine_table[i];
            if (engine->family == FAMILY_MUGEN && (is_fnt || engine_has(engine, HABIT_READS_DEF)) &&
                expect_shown(font, &writer.files, engine, what)) {
                shown[i]++;
            }
        }
        EXPECT(verify_files(&writer, &as_written), "%s: %s", what,
               job->diags.items[job->diags.count - 1].message);
    }
    ck_assert_uint_gt(shown[engine_named(STR("mugen-1.0")) - engine_table], 65);
}

START_TEST(random_fonts_come_back_unchanged)
{
    for (const Target *target = targets; target->name; target++) {
        const bool is_mugen = str_starts_with(str_from(target->name), STR("mugen"));
        const bool is_installable = target->font_name == installable_name;
        for (uint64_t seed = 0; seed < 60; seed++) {
            random_seed(seed);
            const Reach reach = {.version_1 = strcmp(target->name, "mugen-fnt") == 0 ||
                                              strcmp(target->name, "mugen-def1") == 0,
                                 .below_line_top = seed % 2,
                                 .within_16_bits = is_mugen,
                                 .goes_forwards = is_installable,
                                 .has_one_shape = is_installable,
                                 .has_one_colour = strcmp(target->name, "bdf") == 0,
                                 .right_of_pen = strcmp(target->name, "textplus") == 0};
            Font font = random_font(target, reach);
            if (!font_has_ink(&font)) {
                continue;
            }
            Font as_written = font;
            const Writer writer = write_font(
                target, &as_written,
                (PageOptions){seed % 3 || reach.right_of_pen ? 0 : 64, 0, seed % 4, seed % 5 == 0});
            const FileSet files = writer.files;
            font.anchor = as_written.anchor;
            if (strcmp(target->name, "mugen-fnt") == 0) {
                font_remove_glyphs(job, &font, is_0xff, NULL);
            }
            const char *what = str_format(arena, "%s, seed %d", target->name, (int)seed);
            if (is_installable) {
                EXPECT(verify_files(&writer, &font), "%s: %s", what,
                       job->diags.items[job->diags.count - 1].message);
                continue;
            }
            expect_same(&font, &files, (Engines){0}, what);
            if (reach.below_line_top && !is_mugen) {
                expect_same(&font, &files,
                            (Engines){.named[FAMILY_PGE] = engine_named(STR("moondust"))}, what);
            }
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
    const Font font = font_from((Glyph[]){{'A', 3, 0, 0, image_from("11/11")}}, 1);
    const Font other = font_from((Glyph[]){{'A', 3, 0, 0, image_from("11/15")}}, 1);
    for (const Target *target = targets; target->name; target++) {
        Font as_written = font;
        const Writer writer = write_font(target, &as_written, (PageOptions){0});
        job->diags.count = 0;
        ck_assert(verify_files(&writer, &font));
        ck_assert(!verify_files(&writer, &other));
        ck_assert_int_eq(job->diags.items[0].rule, RULE_VERIFY_FAILED);
        ck_assert_str_eq(job->diags.items[0].message,
                         "the output does not draw as the source does: 'A': 1 pixel changed");
    }
}

/* Puts `to` in the place of `from`, which is as long, in the descriptor. */
static void tamper(Writer *writer, const char *from, const char *to)
{
    Str *bytes = &writer->files.items[writer->files.count - 1].bytes;
    char *copy = arena_copy(arena, bytes->data, bytes->length);
    size_t at = 0;
    while (!str_starts_with((Str){copy + at, bytes->length - at}, str_from(from))) {
        at++;
        ck_assert_uint_lt(at, bytes->length);
    }
    memcpy(copy + at, to, strlen(from));
    bytes->data = copy;
}

START_TEST(verifying_notices_what_only_one_engine_gets_wrong)
{
    static const char *const faults[][4] = {
        {"mugen", "[FNT v2]", "[Other ]", "in M.U.G.E.N 1.1, "},
        {"mugen-fnt", "Colors = 16", "Colors =  4", "in M.U.G.E.N 1.1, 'A': "},
        {"mugen-fnt", "0X141", "0x141", "in WinMUGEN, 'B': "},
        {"mugen-fnt", "A 0 3\r\n", "\n\nA\t\t\t\n", "in Ikemen GO, 'A': "},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Font font = font_from(
            (Glyph[]){{'A', 3, 0, 0, image_from("12/34")}, {0x141, 3, 0, 0, image_from("2")}},
            strcmp(faults[i][1], "0X141") == 0 ? 2 : 1);
        font.space_advance = 3;
        Writer writer = write_font(target_named(faults[i][0]), &font, (PageOptions){0});
        tamper(&writer, faults[i][1], faults[i][2]);
        job->diags.count = 0;
        EXPECT(!verify_files(&writer, &font), "'%s' passes", faults[i][2]);
        const char *message = job->diags.items[0].message;
        EXPECT(str_contains(str_from(message), faults[i][3]), "'%s': %s", faults[i][2], message);
    }
}

TESTS(random_fonts_come_back_unchanged, every_mugen_engine_shows_random_fonts,
      verifying_notices_what_only_one_engine_gets_wrong,
      pge_holds_every_character_beside_a_semicolon_or_backslash,
      verifying_notices_one_changed_pixel)
