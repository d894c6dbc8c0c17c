#include "fill/draw/donor.h"

/* A donor is measured at an em of this many pixels. */
enum { MEASURING_EM = 128, SUBPIXELS = 64, CAPITAL_PERCENT = 72, SMALL_PERCENT = 54 };

static void harden(const Mask *shape, uint8_t enough)
{
    for (int32_t i = 0; i < shape->width * shape->height; i++) {
        shape->cover[i] = shape->cover[i] >= enough ? COVERED : 0;
    }
}

/* A font without these letters is taken to be of the usual sort, `height` high. */
static Measures measure_donor(Arena *arena, Shapes *shapes, const char *letters, int32_t height)
{
    const Measures usual = {.detail = 1,
                            .block = 1,
                            .top = -height,
                            .width = height * 4 / 5,
                            .stem = MEASURING_EM / 12,
                            .bar = MEASURING_EM / 14};
    const ShapeSize size = {.em_width = MEASURING_EM * SUBPIXELS,
                            .em_height = MEASURING_EM * SUBPIXELS};
    Sample *samples = NEW_ARRAY(arena, Sample, strlen(letters));
    size_t count = 0;
    for (; *letters; letters++) {
        Mask body;
        int32_t advance = 0;
        if (shapes_draw(arena, shapes, (uint32_t)*letters, &size, &body, &advance)) {
            harden(&body, HALF_COVERED);
            if (mask_solid_box(&body).y < 0) {
                samples[count++] = (Sample){{.codepoint = (uint32_t)*letters}, body};
            }
        }
    }
    return count ? measure_letters(arena, samples, count, false, NULL) : usual;
}

bool donor_open(Arena *arena, const Source *source, Donor *donor)
{
    donor->shapes = shapes_open(arena, source);
    if (donor->shapes) {
        donor->capitals =
            measure_donor(arena, donor->shapes, "HEONRSU", MEASURING_EM * CAPITAL_PERCENT / 100);
        donor->small =
            measure_donor(arena, donor->shapes, "noezu", MEASURING_EM * SMALL_PERCENT / 100);
    }
    return donor->shapes != NULL;
}

/* The em at which the path of the pen is as long as wanted, so that the new pen fills the rest. */
static int32_t em_for(int32_t size, int32_t pen, int32_t donor_size, int32_t donor_pen)
{
    const int32_t travel = MAX(size - pen, (size + 2) / 3);
    return round_div((int64_t)travel * MEASURING_EM * SUBPIXELS,
                     MAX(donor_size - donor_pen, MEASURING_EM / 8));
}

static int32_t thicker_by(int32_t pen, int32_t donor_pen, int32_t em)
{
    return pen * SUBPIXELS - round_div((int64_t)donor_pen * em, MEASURING_EM);
}

static ShapeSize letter_size(const Measures *font, const Measures *donor)
{
    ShapeSize size = {
        .em_width = em_for(font->width, font->stem, donor->width, donor->stem),
        .em_height = em_for(measures_height(font), font->bar, measures_height(donor), donor->bar)};
    size.thicker_stems = thicker_by(font->stem, donor->stem, size.em_width);
    size.thicker_bars = thicker_by(font->bar, donor->bar, size.em_height);
    return size;
}

/* Ideographs and syllables have many more strokes than a letter, so they stay square and light. */
static ShapeSize square_size(const Measures *font, const Measures *donor, uint32_t codepoint)
{
    enum { LEAST_EM = 9, FIRST_IDEOGRAPH = 0x3400, STROKES_IN_KANA = 8, STROKES_IN_IDEOGRAPH = 10 };
    const int32_t em =
        MAX(LEAST_EM, round_div((int64_t)measures_height(font) * 4, 3 * (int64_t)font->detail)) *
        font->detail;
    const int32_t most = MAX(
        font->detail, em / (codepoint < FIRST_IDEOGRAPH ? STROKES_IN_KANA : STROKES_IN_IDEOGRAPH));
    ShapeSize size = {.em_width = em * SUBPIXELS, .em_height = em * SUBPIXELS};
    size.is_hinted = MIN(most, font->stem) == 1;
    if (!size.is_hinted) {
        const int32_t thinnest = -size.em_width / 40;
        size.thicker_stems =
            MAX(thinnest, thicker_by(MIN(font->stem, most), donor->stem, size.em_width));
        size.thicker_bars =
            MAX(thinnest, thicker_by(MIN(font->bar, most), donor->bar, size.em_height));
    }
    return size;
}

static ShapeSize size_for(const Measures *font, const Measures *donor, uint32_t codepoint)
{
    if (unicode_is_wide(codepoint)) {
        return square_size(font, donor, codepoint);
    }
    if (unicode_is_letter(codepoint) || unicode_is_digit(codepoint)) {
        return letter_size(font, donor);
    }
    /* A star or a heart keeps its proportions. */
    const int32_t em = em_for(measures_height(font), 0, measures_height(donor), 0);
    return (ShapeSize){.em_width = em, .em_height = em};
}

/* The sizes of a font that is built of blocks, counted in those. */
static Measures in_blocks(const Measures *font)
{
    return (Measures){.detail = 1,
                      .block = 1,
                      .baseline = MAX(1, height_in_pixels(font)),
                      .width = MAX(1, round_div(font->width, font->block)),
                      .stem = MAX(1, round_div(font->stem, font->block)),
                      .bar = MAX(1, round_div(font->bar, font->block))};
}

/* Empty if the donor lacks it. `*advance` is the donor's, in cells. */
static Mask donor_form(Arena *arena, const LetterStyle *style, const Donor *donor,
                       uint32_t codepoint, int32_t *advance)
{
    /* Thin curves break up at a half. */
    enum { ENOUGH_IF_THIN = 100 };
    const Measures *measures = &style->measures;
    const Measures drawn = measures->block > measures->detail ? in_blocks(measures) : *measures;
    const ShapeSize size =
        size_for(&drawn, style->has_small_forms ? &donor->small : &donor->capitals, codepoint);
    Mask form;
    if (!shapes_draw(arena, donor->shapes, codepoint, &size, &form, advance)) {
        return (Mask){0};
    }
    const bool is_thin = size.is_hinted || MIN(drawn.stem, drawn.bar) == 1;
    harden(&form, is_thin ? ENOUGH_IF_THIN : HALF_COVERED);
    const int64_t height = measures_height(measures);
    const int32_t drawn_height = measures_height(&drawn);
    if (height != drawn_height) {
        form = mask_stretched(arena, &form,
                              rect_between(round_div(form.x * height, drawn_height),
                                           round_div(form.y * height, drawn_height),
                                           round_div(mask_right(&form) * height, drawn_height),
                                           round_div(mask_bottom(&form) * height, drawn_height)));
    }
    form.y += measures->baseline;
    *advance = round_div(*advance * height, drawn_height);
    return mask_trimmed(arena, &form);
}

static bool donor_paint(Maker *maker, const Donor *donor, uint32_t codepoint, Piece *result)
{
    const LetterStyle *style = maker_style(maker, codepoint);
    const Measures *measures = &style->measures;
    const bool as_capital = unicode_is_lower(codepoint) && !style->has_small_forms;
    int32_t advance = 0;
    Mask form = donor_form(maker->scratch, style, donor,
                           as_capital ? unicode_other_case(codepoint) : codepoint, &advance);
    if (mask_is_empty(&form) && as_capital) {
        form = donor_form(maker->scratch, style, donor, codepoint, &advance);
    }
    if (mask_is_empty(&form)) {
        return false;
    }
    if (!unicode_is_wide(codepoint) && !unicode_is_combining(codepoint)) {
        *result = maker_paint(maker, codepoint, form, 0);
        return true;
    }
    /* These have their place within the donor's advance, which for a mark is none. */
    const int32_t room = MAX(measures->left_room + measures->right_room - measures->block, 0);
    form.x += on_grid(measures, measures->left_room);
    *result = maker_paint(maker, codepoint, form, 1);
    result->glyph.advance = advance ? round_div(advance + room, measures->detail) : 0;
    return true;
}

bool donors_paint(Maker *maker, uint32_t codepoint, Piece *result)
{
    for (size_t i = 0; i < maker->donor_count; i++) {
        if (donor_paint(maker, &maker->donors[i], codepoint, result)) {
            return true;
        }
    }
    return false;
}
