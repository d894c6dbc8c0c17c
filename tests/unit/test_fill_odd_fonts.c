/* Fonts with odd glyphs, palettes or kerning, and those whose style cannot be learnt. */
#include "made_up_fonts.h"
#include "support.h"

#include "fill/fill.h"
#include "fill/maker.h"

static const MadeUp plain = {.width = 5,
                             .height = 7,
                             .stem = 1,
                             .bar = 1,
                             .spacing = 1,
                             .is_indexed = true,
                             .cases = BOTH_CASES,
                             .extras = SIGNS,
                             .ink = 0xFFFFFF,
                             .low_ink = 0xFFFFFF};

static Glyphs glyphs_of(const MadeUp *style)
{
    const Bank bank = made_up_font(arena, style).banks[0];
    return (Glyphs){arena_copy(arena, bank.glyphs, bank.count * sizeof(Glyph)), bank.count,
                    bank.count};
}

static Glyph *glyph_among(const Glyphs *glyphs, uint32_t codepoint)
{
    size_t i = 0;
    while (glyphs->items[i].codepoint != codepoint) {
        i++;
    }
    return &glyphs->items[i];
}

static Maker learnt(const Glyphs *glyphs)
{
    Font *font = NEW(arena, Font);
    *font = font_from(glyphs->items, glyphs->count);
    Maker maker = {.arena = arena, .scratch = arena, .font = font, .bank = &font->banks[0]};
    maker_learn_style(&maker);
    return maker;
}

static const Glyph *made(const Glyphs *glyphs, uint32_t codepoint)
{
    Maker maker = learnt(glyphs);
    const Piece *piece = maker_get(&maker, codepoint);
    EXPECT(piece, "U+%04X is not made", codepoint);
    return &piece->glyph;
}

static void fill(Font *font, const uint32_t *characters)
{
    CharSet *required = NEW(arena, CharSet);
    for (; *characters; characters++) {
        charset_add(required, *characters);
    }
    ck_assert(font_fill(job, font, &(FillOptions){.required = required}, &(FillReport){0}));
}

static void assert_not_learnt(const Glyphs *glyphs, const char *reason)
{
    const Maker maker = learnt(glyphs);
    ck_assert(!maker.capitals && maker.why_not_learnt);
    EXPECT(strstr(maker.why_not_learnt, reason), "%s", maker.why_not_learnt);
}

START_TEST(letters_that_are_too_large_are_not_learnt)
{
    for (const char *letter = "Ohx"; *letter; letter++) {
        Glyphs glyphs = glyphs_of(&plain);
        Glyph *far = glyph_among(&glyphs, *letter);
        far->y += *letter == 'h' ? -LARGEST_LETTER : LARGEST_LETTER;
        assert_not_learnt(&glyphs, "over 400 px high");
    }
    Glyphs glyphs = glyphs_of(&plain);
    Glyph *wide = glyph_among(&glyphs, 'W');
    wide->image = image_new(arena, 2 * LARGEST_LETTER + 1, 1, wide->image.palette);
    memset(wide->image.pixels, 1, wide->image.width);
    assert_not_learnt(&glyphs, "800 px wide");
}

START_TEST(a_distance_field_is_not_learnt)
{
    Font font = made_up_font(arena, &plain);
    font.distance_field = DISTANCES_SDF;
    Maker maker = {.arena = arena, .font = &font, .bank = &font.banks[0]};
    maker_learn_style(&maker);
    ck_assert(!maker.capitals && strstr(maker.why_not_learnt, "distances"));
}

START_TEST(a_font_of_mostly_faint_letters_is_not_learnt)
{
    MadeUp style = plain;
    style.cases = CAPITALS;
    Glyphs glyphs = glyphs_of(&style);
    Palette *faint = NEW(arena, Palette);
    faint->colours[1] = RGBA(255, 255, 255, 40);
    for (const char *letter = "ABCDEIKLMNOPR"; *letter; letter++) {
        glyph_among(&glyphs, *letter)->image.palette = faint;
    }
    assert_not_learnt(&glyphs, "too faint");
}

START_TEST(a_font_without_latin_letters_is_learnt_from_its_plain_ones)
{
    const Glyphs latin = glyphs_of(&plain);
    Glyphs glyphs = {0};
    for (const uint32_t *pair = U"AAÉSЁSЉBЊDЋEАAВBЕEКKНHОOРP"; *pair; pair += 2) {
        Glyph glyph = *glyph_among(&latin, pair[1]);
        glyph.codepoint = pair[0];
        VEC_PUSH(arena, &glyphs, glyph);
    }
    ck_assert_int_eq(learnt(&glyphs).capitals->measures.baseline, 7);
    glyphs.count -= 4;
    assert_not_learnt(&glyphs, "(7; it takes 8)");
}

START_TEST(small_letters_are_copies_only_with_the_same_pixels_in_the_same_place)
{
    MadeUp style = plain;
    style.cases = COPIED_CAPITALS;
    Glyphs glyphs = glyphs_of(&style);
    ck_assert(!learnt(&glyphs).small);
    Glyphs lowered = glyphs_of(&style);
    Glyphs swapped = glyphs_of(&style);
    for (size_t i = 0; i < glyphs.count; i++) {
        if (unicode_is_lower(glyphs.items[i].codepoint)) {
            lowered.items[i].y++;
            swapped.items[i].image = glyph_among(&glyphs, 'H')->image;
        }
    }
    ck_assert(learnt(&lowered).small && learnt(&swapped).small);
}

START_TEST(a_glyph_far_from_the_letters_is_no_part_for_others)
{
    const Glyph strays[] = {{.x = -99}, {.x = 99},       {.y = -99},
                            {.y = 99},  {.advance = 99}, {.advance = -99}};
    for (size_t i = 0; i < COUNT_OF(strays); i++) {
        Glyphs glyphs = glyphs_of(&plain);
        Glyph *sign = glyph_among(&glyphs, '<');
        sign->x = strays[i].x;
        sign->y = strays[i].y;
        sign->advance = strays[i].advance;
        Maker maker = learnt(&glyphs);
        EXPECT(mask_is_empty(&maker_own(&maker, '<')->body), "strays[%zu] has a body", i);
    }
}

START_TEST(a_word_in_the_cell_of_a_letter_lends_no_colour)
{
    MadeUp style = plain;
    style.is_indexed = false;
    Glyphs glyphs = glyphs_of(&style);

    Glyph *word = glyph_among(&glyphs, 'W');
    word->image = image_new(arena, 300, 7, NULL);
    for (uint32_t i = 0; i < 300 * 7; i++) {
        const bool is_ink = i / 300 % 6 == 0;
        image_set_pixel(&word->image, i % 300, i / 300, is_ink ? RGBA(255, 225, 225, OPAQUE) : 0);
    }
    ck_assert_str_eq(picture_row(arena, &made(&glyphs, 'F')->image, 0), "zzzzz");
    ck_assert_str_eq(picture_row(arena, &made(&glyphs, 'Z')->image, 6), "zzzzz");
}

START_TEST(a_blank_letter_is_drawn_anew_for_its_marked_forms)
{
    Glyphs glyphs = glyphs_of(&plain);
    glyph_among(&glyphs, 'E')->image = (Image){0};
    Maker maker = learnt(&glyphs);
    ck_assert_int_eq(maker_get(&maker, U'É')->method, METHOD_PAINTED);
    ck_assert(!maker_own(&maker, 'E'));
}

START_TEST(indexes_are_kept_only_where_they_mean_the_same)
{
    Glyphs glyphs = glyphs_of(&plain);
    for (size_t i = 0; i < glyphs.count; i++) {
        Glyph *glyph = &glyphs.items[i];
        glyph->recolour = RECOLOUR_256;
        glyph->image.palette = arena_copy(arena, glyph->image.palette, sizeof(Palette));
    }
    Palette *red = NEW(arena, Palette);
    red->colours[1] = RGBA(255, 0, 0, OPAQUE);
    glyph_among(&glyphs, 'E')->image.palette = red;
    glyph_among(&glyphs, 'O')->recolour = RECOLOUR_32;
    ck_assert(made(&glyphs, U'Á')->image.palette);
    for (const uint32_t *letter = U"ÉÓ"; *letter; letter++) {
        const Glyph *mixed = made(&glyphs, *letter);
        ck_assert(!mixed->image.palette && mixed->recolour == RECOLOUR_NEVER);
    }
}

START_TEST(the_clear_index_need_not_be_the_first)
{
    Glyphs glyphs = glyphs_of(&plain);
    Palette *swapped = NEW(arena, Palette);
    swapped->colours[0] = RGBA(255, 255, 255, OPAQUE);
    const char *expected = image_rows(&made(&glyphs, U'Ź')->image);
    for (size_t i = 0; i < glyphs.count; i++) {
        image_remap(&glyphs.items[i].image, (uint8_t[PALETTE_SIZE]){1, 0});
        glyphs.items[i].image.palette = swapped;
    }
    ck_assert_str_eq(image_rows(&made(&glyphs, U'Ź')->image), expected);
}

START_TEST(a_marked_small_letter_does_not_slide_under_a_capital)
{
    Font font = made_up_font(arena, &plain);
    Kerning pairs[] = {{'L', 'e', 1}, {'T', 'O', -1}, {'T', 'e', -1}, {'r', 'e', -1}};
    font_set_kerning(arena, &font, pairs, COUNT_OF(pairs));
    fill(&font, U"éеÓ™");
    ck_assert_int_eq(font_kerning(&font, 'T', U'é'), 0);
    ck_assert_int_eq(font_kerning(&font, 'T', U'е'), -1);
    ck_assert_int_eq(font_kerning(&font, 'T', U'Ó'), -1);
    ck_assert_int_eq(font_kerning(&font, 'L', U'é'), 1);
    ck_assert_int_eq(font_kerning(&font, 'r', U'é'), -1);
    ck_assert_int_eq(font_kerning(&font, U'™', 'e'), 0);
}

START_TEST(spaces_have_their_own_widths)
{
    static const uint32_t spaces[] = {0xA0, 0x2003, 0x3000, 0x2009, 0x200A, 0x202F, 0x200B, 0};
    static const int32_t advances[] = {5, 10, 10, 3, 3, 3, 0};
    Font font = made_up_font(arena, &plain);
    fill(&font, spaces);
    for (size_t i = 0; i < COUNT_OF(advances); i++) {
        ck_assert_int_eq(bank_find(&font.banks[0], spaces[i])->advance, advances[i]);
    }
}

START_TEST(only_what_cannot_be_drawn_needs_shapes)
{
    for (const uint32_t *built_in = U"ẞıȷ²¨ＡĲǺ"; *built_in; built_in++) {
        EXPECT(!fill_needs_shapes(*built_in), "U+%04X", *built_in);
    }
    for (const uint32_t *other = U"\u0301あがヿ㆒"; *other; other++) {
        EXPECT(fill_needs_shapes(*other), "U+%04X", *other);
    }
}

TESTS(letters_that_are_too_large_are_not_learnt, a_distance_field_is_not_learnt,
      a_font_of_mostly_faint_letters_is_not_learnt,
      a_font_without_latin_letters_is_learnt_from_its_plain_ones,
      small_letters_are_copies_only_with_the_same_pixels_in_the_same_place,
      a_glyph_far_from_the_letters_is_no_part_for_others,
      a_word_in_the_cell_of_a_letter_lends_no_colour,
      a_blank_letter_is_drawn_anew_for_its_marked_forms,
      indexes_are_kept_only_where_they_mean_the_same, the_clear_index_need_not_be_the_first,
      a_marked_small_letter_does_not_slide_under_a_capital, spaces_have_their_own_widths,
      only_what_cannot_be_drawn_needs_shapes)
