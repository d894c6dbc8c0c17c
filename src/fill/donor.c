#include "fill/donor.h"

/* A donor is measured at an em of this many pixels. */
enum { MEASURING_EM = 128, SUBPIXELS = 64 };

static Mask mask_of(const Shape *shape, uint8_t enough)
{
    for (int32_t i = 0; i < shape->width * shape->height; i++) {
        shape->cover[i] = shape->cover[i] >= enough ? COVERED : 0;
    }
    return (Mask){.x = shape->x,
                  .y = shape->y,
                  .width = shape->width,
                  .height = shape->height,
                  .cover = shape->cover};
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
        Shape shape;
        if (shapes_draw(arena, shapes, (uint32_t)*letters, &size, &shape)) {
            const Mask body = mask_of(&shape, HALF_COVERED);
            if (mask_solid_box(&body).top < 0) {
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
        donor->capitals = measure_donor(arena, donor->shapes, "HEONRSU", MEASURING_EM * 72 / 100);
        donor->small = measure_donor(arena, donor->shapes, "noezu", MEASURING_EM * 54 / 100);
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
static ShapeSize square_size(const Measures *font, const Measures *donor)
{
    enum { LEAST_EM = 8 };
    const int32_t pixels = MAX(LEAST_EM, round_div(measures_height(font) * 4, 3 * font->detail));
    const int32_t em = pixels * font->detail;
    const int32_t most = MAX(font->detail, em / 11);
    ShapeSize size = {.em_width = em * SUBPIXELS, .em_height = em * SUBPIXELS};
    size.is_hinted = font->detail == 1 && most == 1;
    if (!size.is_hinted) {
        size.thicker_stems = thicker_by(MIN(font->stem, most), donor->stem, size.em_width);
        size.thicker_bars = thicker_by(MIN(font->bar, most), donor->bar, size.em_height);
        size.thicker_stems = MAX(size.thicker_stems, -size.em_width / 40);
        size.thicker_bars = MAX(size.thicker_bars, -size.em_height / 40);
    }
    return size;
}

static bool donor_paint(Maker *maker, const Donor *donor, uint32_t codepoint, Piece *result)
{
    /* Thin curves break up at a half. */
    enum { ENOUGH_IF_THIN = 100 };
    const Hand *hand = maker_hand(maker, codepoint);
    const Measures *measures = &hand->measures;
    const bool is_square = unicode_is_wide(codepoint);
    const bool is_small = unicode_is_lower(codepoint);
    uint32_t drawn = codepoint;
    if (is_small && !hand->has_small_forms) {
        drawn = unicode_other_case(codepoint);
    }
    const ShapeSize size =
        is_square ? square_size(measures, &donor->capitals)
                  : letter_size(measures, hand->has_small_forms ? &donor->small : &donor->capitals);
    Shape shape;
    if (!shapes_draw(maker->scratch, donor->shapes, drawn, &size, &shape)) {
        return false;
    }
    const bool is_thin = is_square || MIN(measures->stem, measures->bar) == 1;
    Mask form = mask_of(&shape, is_thin ? ENOUGH_IF_THIN : HALF_COVERED);
    form.y += measures->baseline;
    form = mask_trimmed(maker->scratch, &form);
    if (mask_is_empty(&form)) {
        return false;
    }
    int32_t advance = 0;
    if (is_square) {
        const int32_t room = MAX(measures->left_room + measures->right_room - measures->detail, 0);
        form.x += on_grid(measures, measures->left_room);
        advance = MAX(1, round_div(shape.advance + room, measures->detail));
    }
    *result = maker_paint(maker, codepoint, form, advance);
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
