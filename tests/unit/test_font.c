#include "support.h"

#include "font/compare.h"
#include "font/draw.h"
#include "font/reshape.h"

static const char *changes_between(const Font *before, const Font *after)
{
    const Changes changes = font_compare(job, before, after);
    Buf out = {.arena = arena};
    for (size_t i = 0; i < changes.count; i++) {
        buf_printf(&out, "%s\n", change_describe(arena, &changes.items[i]));
    }
    return buf_cstr(&out);
}

static const char *drawn(const Font *font, const char *text)
{
    const Bank ink = bank_ink(job, font, &font->banks[0]);
    const TextLayout layout = text_lay_out(arena, font, &ink, str_from(text));
    Image image;
    ck_assert(text_draw(job, font->origin, &layout, &(DrawOptions){.scale = 1}, &image));
    return image_rows(&image);
}

START_TEST(margins_round_the_ink_make_no_difference)
{
    const Font tight = font_from((Glyph[]){{'A', 3, 1, 1, image_from("12")}}, 1);
    const Font loose = font_from((Glyph[]){{'A', 3, 0, 0, image_from("..../.12.")}}, 1);
    ck_assert_str_eq(changes_between(&tight, &loose), "");
}

START_TEST(every_kind_of_difference_is_found)
{
    const Image ink = image_from("12");
    Font before = font_from(
        (Glyph[]){{'A', 3, 0, 0, ink}, {'B', 3, 0, 0, ink}, {'C', 3, 0, 0, ink}, {'D', 3}}, 4);
    Font after = font_from((Glyph[]){{'A', 4, 0, 1, ink},
                                     {'B', 3, 0, 0, image_from("13")},
                                     {'C', 3, 0, 0, image_from("1")},
                                     {'E', 3}},
                           4);
    after.line_advance++;
    after.space_advance++;
    after.default_glyph = (Bank){&(Glyph){0, 1}, 1};
    font_set_kerning(arena, &before, (Kerning[]){{'A', 'B', -1}}, 1);
    font_set_kerning(arena, &after, (Kerning[]){{'B', 'A', 2}}, 1);
    ck_assert_str_eq(
        changes_between(&before, &after),
        "line advance: 4 -> 5\nspace advance: 2 -> 3\n'A': advance 3 -> 4, ink at 0,0 -> 0,1\n"
        "'B': 1 pixel changed\n'C': ink size 2x1 -> 1x1\n'D': removed\n'E': added\n"
        "the default glyph: added\nkerning of 'A' and 'B': -1 -> 0\nkerning of 'B' and 'A': 0 -> "
        "2\n");
}

START_TEST(the_later_glyph_and_kerning_pair_win)
{
    Font font = font_from((Glyph[]){{'B', 1}, {'A', 2}, {'B', 3}}, 3);
    ck_assert_uint_eq(font.banks[0].count, 2);
    ck_assert_int_eq(bank_find(&font.banks[0], 'B')->advance, 3);
    font_set_kerning(
        arena, &font,
        (Kerning[]){{'A', 'B', 1}, {'B', 'A', 1}, {'A', 'B', 2}, {'B', 'A', 0}, {'A', 'Z', 5}}, 5);
    ck_assert_uint_eq(font.kerning_count, 1);
    ck_assert_int_eq(font_kerning(&font, 'A', 'B'), 2);
}

START_TEST(merged_glyphs_stand_on_the_baseline)
{
    Font font = font_from((Glyph[]){{'A', 1, 0, 1, image_from("1/1")}}, 1);
    Font donor =
        font_from((Glyph[]){{'A', 9, 0, 0, image_from("9")}, {'g', 1, 0, 9, image_from("2/2")}}, 2);
    donor.has_baseline = true;
    donor.baseline = 10;
    ck_assert(font_merge(job, &font, &donor, MERGE_ADDING));
    ck_assert_str_eq(drawn(&font, "Ag"), "../1./12/.2");
}

START_TEST(scaling_enlarges_pixels_and_metrics)
{
    Font font = font_from((Glyph[]){{'A', 2, 0, 1, image_from("12")}}, 1);
    font.line_advance = 2;
    font_set_kerning(arena, &font, (Kerning[]){{'A', 'A', -1}}, 1);
    ck_assert(font_scale(job, &font, 2));
    ck_assert_str_eq(drawn(&font, "AA"), "....../....../111122/111122");
}

START_TEST(each_engine_treats_a_missing_character_its_own_way)
{
    /* BMFont, TheXTech, Moondust, M.U.G.E.N 1.1 and 1.0, WinMUGEN, Ikemen GO and 0.99, SMBX2. */
    static const int64_t pens[] = {0, 9, 1, 6, 6, 3, 4, 4, 9};
    Font font = font_from((Glyph[]){{'A', 3}}, 1);
    font.letter_spacing = 1;
    font.cell_width = 8;
    ck_assert_uint_eq(COUNT_OF(pens), engine_count);
    for (size_t i = 0; i < engine_count; i++) {
        font.engine = &engine_table[i];
        const TextLayout layout = text_lay_out(arena, &font, font.banks,
                                               STR("\xE3\x81\x82"
                                                   "A"));
        ck_assert_int_eq(layout.stamps.items[0].pen, pens[i]);
        ck_assert_uint_eq(layout.missing.items[0], 0x3042);
    }
}

START_TEST(character_specs_are_strict)
{
    CharSet *set = NEW(arena, CharSet);
    Str wrong;
    ck_assert(charset_add_spec(set, STR("65-66, 0xe9,U+20AC"), &wrong));
    ck_assert(charset_has(set, 66) && charset_has(set, 0xE9) && charset_has(set, 0x20AC) &&
              !charset_has(set, 67));
    static const char *const bad[] = {"A-Z", "66-65", "65-", "0x110000", "1-2-3", ""};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert(!charset_add_spec(set, str_from(bad[i]), &wrong));
        assert_str(wrong, bad[i]);
    }
}

TESTS(margins_round_the_ink_make_no_difference, every_kind_of_difference_is_found,
      the_later_glyph_and_kerning_pair_win, merged_glyphs_stand_on_the_baseline,
      scaling_enlarges_pixels_and_metrics, each_engine_treats_a_missing_character_its_own_way,
      character_specs_are_strict)
