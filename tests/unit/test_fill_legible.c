/* Made glyphs can be read, and keep to a font's pitch and cell. */
#include "made_up_fonts.h"
#include "support.h"

#include "fill/fill.h"
#include "fill/judge/judge.h"
#include "fill/maker.h"
#include "font/pixels.h"
#include "font/stopgap.h"

#define WHITE .ink = 0xFFFFFF, .low_ink = 0xFFFFFF

static const MadeUp plain = {.width = 5, .height = 7, .stem = 1, .bar = 1, .spacing = 1, WHITE};
static const MadeUp bold = {.width = 7, .height = 7, .stem = 2, .bar = 1, .spacing = 1, WHITE};

/* The font with one more white glyph, or another in place of its own. It stands on the baseline. */
static Font with_glyph(Font font, uint32_t codepoint, const char *rows)
{
    const Image image = image_from(rows);
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            if (image_pixel(&image, x, y)) {
                image_set_pixel(&image, x, y, RGBA(255, 255, 255, OPAQUE));
            }
        }
    }
    const Bank *bank = &font.banks[0];
    Glyphs glyphs = {arena_copy(arena, bank->glyphs, bank->count * sizeof(Glyph)), bank->count,
                     bank->count};
    const int32_t y = (int32_t)bank_find(bank, 'H')->image.height - (int32_t)image.height;
    VEC_PUSH(arena, &glyphs,
             (Glyph){.codepoint = codepoint, .advance = image.width + 1, .y = y, .image = image});
    return font_from(glyphs.items, glyphs.count);
}

static Font font_in(const MadeUp *style)
{
    return made_up_font(arena, style);
}

static Maker learnt(Font font)
{
    const Font *kept = arena_copy(arena, &font, sizeof font);
    Maker maker = {.arena = arena, .scratch = arena, .font = kept, .bank = &kept->banks[0]};
    maker_learn_style(&maker);
    return maker;
}

static const Piece *made(Font font, uint32_t codepoint)
{
    Maker maker = learnt(font);
    const Piece *piece = maker_get(&maker, codepoint);
    EXPECT(piece, "U+%04X is not made", codepoint);
    return piece;
}

/* `#` for light ink, `+` for dark or faint. */
static const char *shape_of(const Glyph *glyph)
{
    Buf out = {.arena = arena};
    for (uint32_t y = 0; y < glyph->image.height; y++) {
        buf_text(&out, y ? "/" : "");
        for (const char *pixel = picture_row(arena, &glyph->image, y); *pixel; pixel++) {
            buf_byte(&out, *pixel == '.' ? '.' : *pixel >= 'x' ? '#' : '+');
        }
    }
    return buf_cstr(&out);
}

#define assert_shape(font, codepoint, rows)                                                        \
    ck_assert_str_eq(shape_of(&made(font, codepoint)->glyph), rows)

static int32_t doubt_about(uint32_t codepoint, const char *rows)
{
    const Maker maker = learnt(with_glyph(font_in(&bold), codepoint, rows));
    return doubt_of(arena, maker.capitals, bank_find(maker.bank, codepoint), codepoint);
}

static FillReport fill(Font *font, const uint32_t *characters, bool are_required)
{
    CharSet *set = NEW(arena, CharSet);
    for (; *characters; characters++) {
        charset_add(set, *characters);
    }
    FillReport report;
    const FillOptions options = {.required = are_required ? set : NULL, .wished = set};
    ck_assert(font_fill(job, font, &options, &report));
    return report;
}

static bool was_told(RuleId rule)
{
    for (size_t i = 0; i < job->diags.count; i++) {
        if (job->diags.items[i].rule == rule) {
            return true;
        }
    }
    return false;
}

START_TEST(a_letter_needs_its_holes_bays_and_strokes)
{
    ck_assert_int_eq(doubt_about(U'Б', "######./##...../##...../######./##...##/##...##/######."),
                     0);
    /* Without its hole, closed like a B, and in two parts. */
    ck_assert_int_ge(doubt_about(U'Б', "######./##...../##...../######./#######/#######/######."),
                     GRAVE_DOUBT);
    ck_assert_int_ge(doubt_about(U'Б', "######./##...##/##...##/######./##...##/##...##/######."),
                     GRAVE_DOUBT);
    ck_assert_int_gt(doubt_about(U'Г', "#######/##...../##...../......./##...../##...../##....."),
                     SLIGHT_DOUBT);
    /* With a swash. */
    ck_assert_int_eq(doubt_about(U'Г', "#######/##...../##...../##...../##...../##...../##....."),
                     0);
    ck_assert_int_gt(doubt_about(U'Г', "#######/##....#/##....#/##....#/##....#/##....#/##....."),
                     SLIGHT_DOUBT);
    /* Like an H. */
    ck_assert_int_eq(doubt_about(U'И', "##...##/##...##/##..###/##.#.##/###..##/##...##/##...##"),
                     0);
    ck_assert_int_ge(doubt_about(U'И', "##...##/##...##/#######/#######/#######/##...##/##...##"),
                     GRAVE_DOUBT);
}

START_TEST(a_piece_that_reads_well_is_kept_and_another_is_drawn_anew)
{
    ck_assert_int_eq(made(font_in(&bold), U'Я')->method, METHOD_COMPOSED);
    const Font closed =
        with_glyph(font_in(&bold), 'R', "######./#######/#######/######./####.../##.##../##..###");
    assert_shape(closed, U'Я', ".#######/##....##/##....##/.#######/..##..##/.##...##/##....##");
}

START_TEST(a_heavy_font_gets_thinner_or_wider_letters)
{
    const MadeUp heavy = {.width = 9, .height = 14, .stem = 4, .bar = 4, .spacing = 1, WHITE};
    for (const uint32_t *letter = U"БДЖЗИЛФЩЫЭЮЯ"; *letter; letter++) {
        EXPECT(made(font_in(&heavy), *letter)->doubt < GRAVE_DOUBT, "U+%04X", *letter);
    }
}

START_TEST(a_stroke_that_its_letter_would_hide_is_drawn_anew)
{
    MadeUp style = bold;
    style.cases = BOTH_CASES;
    const Font font = with_glyph(font_in(&style), 'l', "####/.###/####/####/####/.###/####");
    ck_assert_int_eq(made(font, U'ł')->method, METHOD_PAINTED);
    ck_assert_int_eq(made(font_in(&style), U'ł')->method, METHOD_COMPOSED);
}

START_TEST(brush_letters_are_not_cut_up)
{
    Font font = with_glyph(font_in(&plain), 'H', "#...#/#...#/#..##/####./#...#/#...#/#....");
    font = with_glyph(font, 'O', "..##./.#..#/#...#/#...#/#...#/#..#./.##..");
    font = with_glyph(font, 'T', "#####/...#./...#./..#../..#../.#.../.#...");
    ck_assert_int_eq(made(font, U'Г')->method, METHOD_PAINTED);
    ck_assert_int_eq(made(font_in(&plain), U'Г')->method, METHOD_COMPOSED);
}

START_TEST(what_stays_doubtful_is_named)
{
    Font font = font_in(&plain);
    ck_assert_uint_eq(fill(&font, U"БЖЯé", true).doubtful.count, 0);
    ck_assert(!was_told(RULE_HARD_TO_READ));
    font = with_glyph(font_in(&plain), 'O', ".###./#####/#####/##.##/#####/#####/.###.");
    const FillReport report = fill(&font, U"ØГ", true);
    ck_assert_uint_eq(report.doubtful.count, 1);
    ck_assert_uint_eq(report.doubtful.items[0], U'Ø');
    ck_assert(was_told(RULE_HARD_TO_READ));
}

START_TEST(a_monospaced_font_stays_so_while_its_letters_can_be_read)
{
    Font font = font_in(&(MadeUp){
        .width = 5, .height = 7, .stem = 1, .bar = 1, .spacing = 1, .is_monospaced = true, WHITE});
    const int32_t pitch = bank_find(&font.banks[0], 'H')->advance;
    font.space_advance = pitch;
    const uint32_t *wide = U"ÆŒЖФШЩЫЮ…\u2009";
    fill(&font, wide, true);
    for (; *wide; wide++) {
        EXPECT(bank_find(&font.banks[0], *wide)->advance == pitch, "U+%04X", *wide);
    }
    ck_assert(!was_told(RULE_OFF_PITCH));
    fill(&font, U"Ⅷ", true);
    ck_assert_int_gt(bank_find(&font.banks[0], U'Ⅷ')->advance, pitch);
    ck_assert(was_told(RULE_OFF_PITCH));
}

START_TEST(a_squeezed_letter_keeps_clear_of_overlapping_neighbours)
{
    const MadeUp style = {.width = 20, .height = 20, .stem = 5, .bar = 4, .spacing = 1, WHITE};
    Font font = font_in(&style);
    for (size_t i = 0; i < font.banks[0].count; i++) {
        ((Glyph *)&font.banks[0].glyphs[i])->advance = 18;
    }
    fill(&font, U"Ш", true);
    const Glyph *wide = bank_find(&font.banks[0], U'Ш');
    ck_assert_int_eq(wide->advance, 18);
    ck_assert_int_eq(wide->image.width, 16);
}

START_TEST(a_cell_grows_by_half_only_for_what_is_required)
{
    Font font = font_in(&plain);
    font.cell_width = 8;
    fill(&font, U"ЩⅧ", false);
    ck_assert_int_le(bank_find(&font.banks[0], U'Щ')->advance, 8);
    ck_assert(!bank_find(&font.banks[0], U'Ⅷ') && was_told(RULE_NOT_FILLED));
    fill(&font, U"Ⅷ", true);
    ck_assert_int_ge(bank_find(&font.banks[0], U'Ⅷ')->advance, 12);
}

static bool is_stopgap(const Font *font, uint32_t codepoint)
{
    return glyph_is_stopgap(font, &font->banks[0], bank_find(&font->banks[0], codepoint));
}

START_TEST(a_block_is_a_stopgap_unless_the_character_may_look_so)
{
    const char *block = "####/####/####/####/####";
    Font font = font_in(&plain);
    for (const uint32_t *c = U"Iié_█"; *c; c++) {
        font = with_glyph(font, *c, block);
    }
    ck_assert(is_stopgap(&font, U'é') && !is_stopgap(&font, 'I') && !is_stopgap(&font, '_'));
    font = with_glyph(with_glyph(font, '&', block), 'm', "###/###/###");
    ck_assert(is_stopgap(&font, '&') && is_stopgap(&font, '_'));
    ck_assert(!is_stopgap(&font, U'█') && !is_stopgap(&font, 'm') && !is_stopgap(&font, 'H'));
}

START_TEST(the_no_break_space_has_the_ink_of_the_space)
{
    Font font = with_glyph(font_in(&plain), ' ', "####");
    fill(&font, U"\u00A0", true);
    ck_assert_str_eq(shape_of(bank_find(&font.banks[0], 0xA0)), "####");
}

START_TEST(an_ogonek_cuts_through_the_outline)
{
    MadeUp style = plain;
    style.outline = 1;
    assert_shape(font_in(&style), U'Ę',
                 "+++++++/+#####+/+#+++++/+#++++./+####+./+#++++./+#+++++/+#####+/+++++#+/...+#++/"
                 "...++#+/....+++");
    assert_shape(font_in(&style), U'Ą',
                 ".+++++./++###++/+#+++#+/+#+++#+/+#####+/+#+++#+/+#+.+#+/+#+.+#+/+++++#+/...+#++/"
                 "...++#+/....+++");
}

START_TEST(a_tail_does_not_take_the_colour_of_a_dark_foot)
{
    const MadeUp style = {.width = 12, .height = 14, .stem = 4, .bar = 3, .spacing = 1, WHITE};
    const Font font = font_in(&style);
    for (size_t i = 0; i < font.banks[0].count; i++) {
        const Image *image = &font.banks[0].glyphs[i].image;
        for (uint32_t x = 0; x < image->width; x++) {
            if (image_pixel(image, x, image->height - 1)) {
                image_set_pixel(image, x, image->height - 1, RGBA(100, 100, 100, OPAQUE));
            }
        }
    }
    const Image *image = &made(font, U'Ц')->glyph.image;
    ck_assert_uint_gt(image->height, 15);
    ck_assert_uint_eq(image_pixel(image, image->width - 2, 14), RGBA(255, 255, 255, OPAQUE));
}

START_TEST(a_dither_stays_a_dither)
{
    const MadeUp style = {
        .width = 12, .height = 14, .stem = 4, .bar = 3, .spacing = 1, .dither = 90, WHITE};
    const Glyph *glyph = &made(font_in(&style), U'П')->glyph;
    for (uint32_t y = 1; y < glyph->image.height; y++) {
        const Colour colour = image_pixel(&glyph->image, 1, y);
        EXPECT(colour != image_pixel(&glyph->image, 2, y) &&
                   colour == image_pixel(&glyph->image, 2, y - 1),
               "%s", shape_of(glyph));
    }
}

START_TEST(shading_inside_an_outline_is_part_of_the_stroke)
{
    MadeUp style = {.width = 12,
                    .height = 14,
                    .stem = 2,
                    .bar = 2,
                    .spacing = 4,
                    WHITE,
                    .outline = 1,
                    .edge = 0xD0D0D0,
                    .low_edge = 0xD0D0D0,
                    .rim = 1};
    ck_assert_int_eq(learnt(font_in(&style)).capitals->measures.stem, 4);
    style.edge = style.low_edge = 0x4060C0;
    ck_assert_int_eq(learnt(font_in(&style)).capitals->measures.stem, 2);
}

START_TEST(a_soft_hairline_lies_on_the_grid)
{
    const MadeUp style = {
        .width = 8, .height = 10, .stem = 1, .bar = 1, .spacing = 2, .is_soft = true, WHITE};
    assert_shape(font_in(&style), '+', "...#.../...#.../...#.../#######/...#.../...#.../...#...");
}

START_TEST(a_bare_stem_keeps_away_from_serifs)
{
    Font font = font_in(&bold);
    for (const char *letter = "BDEHKLNPR"; *letter; letter++) {
        font = with_glyph(font, *letter,
                          "####.####/.##...##./.##...##./.#######./.##...##./.##...##./####.####");
        ((Glyph *)bank_find(&font.banks[0], *letter))->advance = 9;
    }
    const Glyph *bar = &made(font, '|')->glyph;
    ck_assert_int_eq(bar->x, 1);
    ck_assert_int_eq(bar->advance, bar->image.width + 2);
}

START_TEST(serifs_on_one_side_are_no_lean)
{
    Font font = font_in(&plain);
    for (const char *letter = "BDEILNP"; *letter; letter++) {
        font = with_glyph(font, *letter, "..###/..#.#/.#..#/.#.#./.#.#./#..#./###..");
    }
    ck_assert_int_eq(learnt(font).capitals->measures.slant.slope, 0);
}

START_TEST(a_sign_that_lies_far_off_is_no_pattern)
{
    Font font = with_glyph(font_in(&plain), '<', "..#/.#./#../.#./..#");
    ((Glyph *)bank_find(&font.banks[0], '<'))->y = 200;
    ck_assert_int_lt(made(font, '>')->glyph.y, 7);
}

START_TEST(an_arch_is_two_rows_deep_only_in_a_tall_letter)
{
    Font font = with_glyph(font_in(&plain), 'M', "#...#/#####/#.#.#/#.#.#/#...#/#...#/#...#");
    ck_assert_int_eq(made(font, U'М')->method, METHOD_SHARED);
    MadeUp tall = plain;
    tall.height = 10;
    font = with_glyph(font_in(&tall), 'M',
                      "#...#/#####/#.#.#/#.#.#/#.#.#/#.#.#/#.#.#/#.#.#/#.#.#/#.#.#");
    ck_assert_int_eq(made(font, U'М')->method, METHOD_PAINTED);
}

START_TEST(only_a_mark_that_floats_is_copied)
{
    MadeUp style = plain;
    style.is_soft = true;
    const char *built_in = shape_of(&made(font_in(&style), U'Ó')->glyph);
    /* This acute touches its letter, and its faint tip lies above the body. */
    const Font font = with_glyph(font_in(&style), U'É',
                                 "...#./...#./..#../#####/#..../#..../####./#..../#..../#####");
    image_set_pixel(&bank_find(&font.banks[0], U'É')->image, 3, 0, RGBA(255, 255, 255, 100));
    assert_shape(font, U'Ó', built_in);
}

/* Every glyph gets a line across its advance, one row below it. */
static Font underlined(Font font)
{
    const Bank *bank = &font.banks[0];
    Glyph *glyphs = arena_copy(arena, bank->glyphs, bank->count * sizeof(Glyph));
    const int32_t row = rect_bottom(glyph_box(bank_find(bank, 'H'))) + 1;
    for (Glyph *glyph = glyphs; glyph < glyphs + bank->count; glyph++) {
        const Rect line = rect_between(0, row, glyph->advance, row + 1);
        glyph_reframe(arena, glyph, rect_union(glyph_box(glyph), line), NULL);
        for (int32_t x = 0; x < glyph->advance; x++) {
            image_set_pixel(&glyph->image, x - glyph->x, row - glyph->y, RGBA(90, 0, 0, OPAQUE));
        }
    }
    return font_from(glyphs, bank->count);
}

START_TEST(an_underline_goes_on_under_made_letters)
{
    Font font = underlined(font_in(&plain));
    fill(&font, U"ГĘ", true);
    ck_assert_str_eq(shape_of(bank_find(&font.banks[0], U'Г')),
                     "#####./#...../#...../#...../#...../#...../#...../....../++++++");
    ck_assert_str_eq(shape_of(bank_find(&font.banks[0], U'Ę')),
                     "#####./#...../#...../####../#...../#...../#####./....#./+++#++/....#.");
}

START_TEST(hollow_letters_get_hollow_company)
{
    MadeUp style = bold;
    style.outline = 1;
    const Font font = font_in(&style);
    for (size_t i = 0; i < font.banks[0].count; i++) {
        const Image *image = &font.banks[0].glyphs[i].image;
        for (uint32_t at = 0; at < image_area(image); at++) {
            if (channels_of(image_pixel(image, at % image->width, at / image->width)).red == 255) {
                image_set_pixel(image, at % image->width, at / image->width, 0);
            }
        }
    }
    assert_shape(font, '!', "++++/+..+/+..+/+..+/+..+/+..+/++++/+..+/++++");
}

START_TEST(an_accent_has_the_weight_of_its_font)
{
    const MadeUp heavy = {.width = 30, .height = 40, .stem = 9, .bar = 8, .spacing = 2, WHITE};
    const Mask *body = &made(font_in(&heavy), U'Ó')->body;
    const int32_t y = mask_solid_box(body).y + 4;
    const Interval stroke = mask_columns(body, (Interval){y, y + 1});
    ck_assert_int_ge(stroke.to - stroke.from, 5);
}

START_TEST(wide_letters_grow_less_in_a_wide_font)
{
    const MadeUp wide = {.width = 24, .height = 8, .stem = 2, .bar = 1, .spacing = 1, WHITE};
    ck_assert_int_le(made(font_in(&wide), U'Ж')->glyph.image.width, 28);
}

TESTS(an_underline_goes_on_under_made_letters, hollow_letters_get_hollow_company,
      an_accent_has_the_weight_of_its_font, wide_letters_grow_less_in_a_wide_font,
      a_letter_needs_its_holes_bays_and_strokes,
      a_piece_that_reads_well_is_kept_and_another_is_drawn_anew,
      a_heavy_font_gets_thinner_or_wider_letters, a_stroke_that_its_letter_would_hide_is_drawn_anew,
      brush_letters_are_not_cut_up, what_stays_doubtful_is_named,
      a_monospaced_font_stays_so_while_its_letters_can_be_read,
      a_squeezed_letter_keeps_clear_of_overlapping_neighbours,
      a_cell_grows_by_half_only_for_what_is_required,
      a_block_is_a_stopgap_unless_the_character_may_look_so,
      the_no_break_space_has_the_ink_of_the_space, an_ogonek_cuts_through_the_outline,
      a_tail_does_not_take_the_colour_of_a_dark_foot, a_dither_stays_a_dither,
      shading_inside_an_outline_is_part_of_the_stroke, a_soft_hairline_lies_on_the_grid,
      a_bare_stem_keeps_away_from_serifs, serifs_on_one_side_are_no_lean,
      a_sign_that_lies_far_off_is_no_pattern, an_arch_is_two_rows_deep_only_in_a_tall_letter,
      only_a_mark_that_floats_is_copied)
