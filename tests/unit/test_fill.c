#include "support.h"

#include "fill/fill.h"
#include "fill/pixels.h"
#include "font/reshape.h"
#include "font/stopgap.h"

/* A font of 5 by 7, drawn for these tests. */
static const struct {
    uint32_t codepoint;
    const char *rows;
} letters[] = {
    {'A', ".###./#...#/#...#/#####/#...#/#...#/#...#"},
    {'C', ".###./#...#/#..../#..../#..../#...#/.###."},
    {'E', "#####/#..../#..../####./#..../#..../#####"},
    {'H', "#...#/#...#/#...#/#####/#...#/#...#/#...#"},
    {'K', "#...#/#..#./#.#../##.../#.#../#..#./#...#"},
    {'L', "#..../#..../#..../#..../#..../#..../#####"},
    {'N', "#...#/##..#/##..#/#.#.#/#..##/#..##/#...#"},
    {'O', ".###./#...#/#...#/#...#/#...#/#...#/.###."},
    {'P', "####./#...#/#...#/####./#..../#..../#...."},
    {'R', "####./#...#/#...#/####./#.#../#..#./#...#"},
    {'S', ".####/#..../#..../.###./....#/....#/####."},
    {'T', "#####/..#../..#../..#../..#../..#../..#.."},
    {'U', "#...#/#...#/#...#/#...#/#...#/#...#/.###."},
    {'I', "#/#/#/#/#/#/#"},
};
static const char mirrored_r[] = ".####/#...#/#...#/.####/..#.#/.#..#/#...#";

typedef enum { PLAIN, OUTLINED, SHADOWED, ITALIC, STYLE_COUNT } Style;
enum { TOP = 4, EDGE = 1, FIRST_SHADE = 2 };

static const Palette *palette(void)
{
    Palette *colours = NEW(arena, Palette);
    colours->colours[EDGE] = RGBA('1', 0, 0, OPAQUE);
    for (int row = 0; row < 7; row++) {
        colours->colours[FIRST_SHADE + row] = RGBA('a' + row, 250 - 12 * row, 200, OPAQUE);
    }
    return colours;
}

static bool has_body(const Image *shape, Style style, int32_t x, int32_t y)
{
    const int32_t column = style == ITALIC ? x - (6 - y) / 2 : x;
    return y >= 0 && y < 7 && column >= 0 && column < (int32_t)shape->width &&
           image_pixel(shape, column, y) != 0;
}

static uint8_t index_at(const Image *shape, Style style, int32_t x, int32_t y)
{
    if (has_body(shape, style, x, y)) {
        return FIRST_SHADE + y;
    }
    for (int32_t i = 0; i < 9 && style == OUTLINED; i++) {
        if (has_body(shape, style, x + i % 3 - 1, y + i / 3 - 1)) {
            return EDGE;
        }
    }
    return style == SHADOWED && has_body(shape, style, x - 1, y - 1) ? EDGE : 0;
}

static Glyph styled(uint32_t codepoint, const char *rows, Style style)
{
    const Image shape = image_from(rows);
    const Image image = image_new(arena, shape.width + 5, 9, palette());
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            image_row(&image, y)[x] = index_at(&shape, style, (int32_t)x - 1, (int32_t)y - 1);
        }
    }
    Glyph glyph = {.codepoint = codepoint,
                   .advance = (int32_t)shape.width + 2,
                   .y = TOP - 1,
                   .recolour = RECOLOUR_256};
    glyph_set_ink(&glyph, &image, image_ink_box(&image));
    return glyph;
}

static Font styled_font(Style style, size_t count)
{
    Glyph glyphs[COUNT_OF(letters)];
    for (size_t i = 0; i < count; i++) {
        glyphs[i] = styled(letters[i].codepoint, letters[i].rows, style);
    }
    return font_from(glyphs, count);
}

static Font whole_font(Style style)
{
    return styled_font(style, COUNT_OF(letters));
}

static CharSet *set_of(const char *spec)
{
    CharSet *set = NEW(arena, CharSet);
    Str wrong;
    ck_assert(charset_add_spec(set, str_from(spec), &wrong));
    return set;
}

static FillReport fill(Font *font, const char *spec)
{
    FillReport report;
    ck_assert(font_fill(job, font, &(FillOptions){.required = set_of(spec)}, &report));
    return report;
}

static const Glyph *glyph_in(const Font *font, uint32_t codepoint)
{
    const Glyph *glyph = bank_find(&font->banks[0], codepoint);
    EXPECT(glyph, "U+%04X is absent", codepoint);
    return glyph;
}

static void assert_same(const Glyph *actual, const Glyph *expected)
{
    ck_assert_str_eq(image_rows(&actual->image), image_rows(&expected->image));
    ck_assert_int_eq(actual->x, expected->x);
    ck_assert_int_eq(actual->y, expected->y);
    ck_assert_int_eq(actual->advance, expected->advance);
}

START_TEST(a_made_letter_is_what_the_artist_would_have_painted)
{
    for (Style style = PLAIN; style < STYLE_COUNT; style++) {
        Font font = whole_font(style);
        fill(&font, "0x42F,0x46");
        const Glyph turned = styled(0, mirrored_r, style);
        const Glyph drawn = styled(0, "#####/#..../#..../####./#..../#..../#....", style);
        assert_same(glyph_in(&font, 0x42F), &turned);
        assert_same(glyph_in(&font, 'F'), &drawn);
        ck_assert(glyph_in(&font, 'F')->image.palette);
        ck_assert_int_eq(glyph_in(&font, 'F')->recolour, RECOLOUR_256);
    }
}

START_TEST(a_mark_leaves_the_letter_as_it_is)
{
    for (Style style = PLAIN; style < STYLE_COUNT; style++) {
        Font font = whole_font(style);
        fill(&font, "latin,vietnamese");
        for (const uint32_t *pair = U"ÉEÇCŇNÜUÎIỆEȘSƯU"; *pair; pair += 2) {
            const Glyph *marked = glyph_in(&font, pair[0]);
            const Glyph *plain = glyph_in(&font, pair[1]);
            const Rect box = glyph_box(plain);
            for (int32_t y = box.y; y < rect_bottom(box); y++) {
                for (int32_t x = box.x; x < rect_right(box); x++) {
                    const Colour colour = glyph_colour(plain, x, y);
                    EXPECT(!colour || colour == glyph_colour(marked, x, y), "U+%04X", pair[0]);
                }
            }
            ck_assert_int_eq(marked->advance, plain->advance);
            ck_assert_uint_gt(marked->image.height, plain->image.height);
        }
    }
}

START_TEST(small_marks_are_set_on_the_pixel_grid)
{
    Font font = whole_font(PLAIN);
    fill(&font, "0xC9,0xDC,0x160");
    ck_assert_str_eq(image_rows(&glyph_in(&font, 0xC9)->image),
                     "...a./..b../...../aaaaa/b..../c..../dddd./e..../f..../ggggg");
    ck_assert_str_eq(image_rows(&glyph_in(&font, 0xDC)->image),
                     ".a.a./...../a...a/b...b/c...c/d...d/e...e/f...f/.ggg.");
    ck_assert_str_eq(image_rows(&glyph_in(&font, 0x160)->image),
                     ".a.a./..b../...../.aaaa/b..../c..../.ddd./....e/....f/gggg.");
}

START_TEST(the_artists_own_accent_is_used_for_other_letters)
{
    Font font = whole_font(PLAIN);
    Glyphs glyphs = {0};
    for (size_t i = 0; i < font.banks[0].count; i++) {
        VEC_PUSH(arena, &glyphs, font.banks[0].glyphs[i]);
    }
    Glyph accented = styled(0xC9, ".####/###../...../#####/#..../####./#####", PLAIN);
    VEC_PUSH(arena, &glyphs, accented);
    font = font_from(glyphs.items, glyphs.count);
    fill(&font, "0x106,0xC0");
    ck_assert_mem_eq(image_rows(&glyph_in(&font, 0x106)->image), ".aaaa/bbb../...../", 18);
    ck_assert_mem_eq(image_rows(&glyph_in(&font, 0xC0)->image), "aaaa./..bbb/...../", 18);
}

START_TEST(an_enlarged_font_gets_enlarged_letters)
{
    Font small = whole_font(OUTLINED);
    Font large = small;
    fill(&small, "latin");
    ck_assert(font_scale(job, &small, 3) && font_scale(job, &large, 3));
    fill(&large, "latin");
    for (uint32_t codepoint = '!'; codepoint <= 0x17F; codepoint++) {
        if (codepoint < 0x7F || codepoint > 0xA0) {
            assert_same(glyph_in(&large, codepoint), glyph_in(&small, codepoint));
        }
    }
}

START_TEST(each_sprite_bank_is_learnt_by_itself)
{
    Font font = whole_font(OUTLINED);
    const Bank banks[] = {font.banks[0], whole_font(SHADOWED).banks[0]};
    font.banks = banks;
    font.bank_count = COUNT_OF(banks);
    ck_assert_uint_eq(fill(&font, "0x42F").composed.count, 1);
    const Glyph outlined = styled(0, mirrored_r, OUTLINED);
    const Glyph shadowed = styled(0, mirrored_r, SHADOWED);
    assert_same(bank_find(&font.banks[0], 0x42F), &outlined);
    assert_same(bank_find(&font.banks[1], 0x42F), &shadowed);
}

START_TEST(made_letters_kern_as_their_bases)
{
    Font font = whole_font(PLAIN);
    font_set_kerning(arena, &font, &(Kerning){'A', 'T', -1}, 1);
    fill(&font, "0xC1,0x164,0x410");
    ck_assert_int_eq(font_kerning(&font, 0xC1, 0x164), -1);
    ck_assert_int_eq(font_kerning(&font, 0x410, 'T'), -1);
    ck_assert_uint_eq(font.kerning_count, 6);
}

START_TEST(a_font_with_few_letters_only_shares)
{
    Font font = styled_font(PLAIN, 7);
    FillReport report;
    ck_assert(!font_fill(job, &font, &(FillOptions){.required = set_of("97,0xC9,0x410")}, &report));
    ck_assert_uint_eq(report.shared.count, 2);
    ck_assert_str_eq(job->diags.items[0].message,
                     "cannot make 'É' (U+00C9): the font has too few "
                     "letters to learn its style from (7; it takes 8)");
}

START_TEST(what_needs_no_shapes_is_made_without)
{
    Font font = whole_font(SHADOWED);
    const CharSet *wished =
        set_of("0x21-0x52F,0x1D00-0x24FF,0x3000-0x30FF,0xFB00-0xFB06,0xFF00-0xFFEE");
    FillReport report;
    ck_assert(font_fill(job, &font, &(FillOptions){.wished = wished}, &report));
    const CharSet *promised =
        set_of("latin,vietnamese,0x401,0x404,0x406-0x407,0x410-0x44F,0x451,0x490");
    for (uint32_t c = charset_next(wished, 0); c <= UNICODE_LAST; c = charset_next(wished, c + 1)) {
        const bool is_made = bank_find(&font.banks[0], c) || unicode_is_control(c);
        EXPECT(is_made || fill_needs_shapes(c), "U+%04X is not made", c);
        EXPECT(!charset_has(promised, c) || !fill_needs_shapes(c), "U+%04X needs shapes", c);
    }
    ck_assert(fill_needs_shapes(0x3042) && !bank_find(&font.banks[0], 0x3042));
}

static Glyph scribble(uint32_t codepoint, int32_t size, int32_t shades)
{
    const Image image = image_new(arena, random_between(1, size), random_between(1, size), NULL);
    const int32_t density = random_between(1, 10);
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            const int32_t shade = random_between(1, shades) * 255 / shades;
            if (random_between(1, 10) <= density) {
                image_set_pixel(&image, x, y, RGBA(shade, shade, 9, shades > 8 ? shade : OPAQUE));
            }
        }
    }
    return (Glyph){.codepoint = codepoint,
                   .advance = random_between(-1, size),
                   .x = random_between(-2, 2),
                   .y = random_between(-size / 3, size / 3),
                   .image = image};
}

START_TEST(any_scribble_is_filled_without_harm)
{
    const FillOptions options = {.wished = set_of("latin,cyrillic,greek,0x1EA0-0x1EB0")};
    for (int round = 0; round < 30; round++) {
        const int32_t size = random_between(1, 14);
        const int32_t shades = random_between(1, 20);
        Glyphs glyphs = {0};
        for (uint32_t codepoint = '!'; codepoint <= 0xFF; codepoint++) {
            if (random_between(0, 3) == 0 || (codepoint >= 'A' && codepoint <= 'P')) {
                VEC_PUSH(arena, &glyphs, scribble(codepoint, size, shades));
            }
        }
        Font font = font_from(glyphs.items, glyphs.count);
        const Font before = font;
        FillReport report;
        ck_assert(font_fill(job, &font, &options, &report));
        size_t kept = 0;
        for (size_t i = 0; i < glyphs.count; i++) {
            const Glyph *was = &glyphs.items[i];
            const Glyph *is = glyph_in(&font, was->codepoint);
            const bool is_kept =
                is->image.pixels == was->image.pixels && is->advance == was->advance;
            EXPECT(is_kept || glyph_is_stopgap(&before, &before.banks[0], was),
                   "U+%04X changed in round %d", was->codepoint, round);
            kept += is_kept;
        }
        ck_assert_uint_eq(font.banks[0].count - kept,
                          report.shared.count + report.composed.count + report.painted.count);
    }
}

START_TEST(a_spec_keeps_numbers_ranges_and_names_apart)
{
    const SpecSets sets = {NEW(arena, CharSet), NEW(arena, CharSet), NEW(arena, CharSet)};
    Str wrong;
    ck_assert(charset_split_spec(&sets, STR("0x10FFFF, Greek ,70-71"), &wrong));
    ck_assert_uint_eq(charset_next(sets.singles, 0), 0x10FFFF);
    ck_assert_uint_eq(charset_next(sets.ranges, 71), 71);
    ck_assert_uint_gt(charset_next(sets.ranges, 72), UNICODE_LAST);
    ck_assert(charset_has(sets.named, 0x3A9) && !charset_has(sets.named, 0x3A2));
    ck_assert(!charset_split_spec(&sets, STR("latin,runic"), &wrong));
    assert_str(wrong, "runic");
}

TESTS(a_made_letter_is_what_the_artist_would_have_painted, a_mark_leaves_the_letter_as_it_is,
      small_marks_are_set_on_the_pixel_grid, the_artists_own_accent_is_used_for_other_letters,
      an_enlarged_font_gets_enlarged_letters, each_sprite_bank_is_learnt_by_itself,
      made_letters_kern_as_their_bases, a_font_with_few_letters_only_shares,
      what_needs_no_shapes_is_made_without, any_scribble_is_filled_without_harm,
      a_spec_keeps_numbers_ranges_and_names_apart)
