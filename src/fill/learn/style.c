#include "fill/learn/style.h"

#include "fill/pixels.h"

/* Paints a stem, and looks how far from each end it is much darker or fainter than in general. */
static Overhang find_dim_ends(Arena *arena, const LetterStyle *style)
{
    const Measures *measures = &style->measures;
    const int32_t height = style->rows.to - style->rows.from;
    const int32_t width = (measures->stem + measures->detail - 1) / measures->detail;
    const Mask stem = mask_filled(arena, rect_between(0, style->rows.from, width, style->rows.to));
    const Glyph painted = painter_paint(arena, style->painter, &stem, style->rows);
    int32_t *light = NEW_ARRAY(arena, int32_t, (size_t)height);
    for (int32_t row = 0; row < height; row++) {
        const Channels colour = channels_of(glyph_colour(&painted, width / 2, stem.y + row));
        light[row] = (colour.red + 2 * colour.green + colour.blue) * colour.alpha;
    }
    const int32_t usual =
        median_of(arena_copy(arena, light, (size_t)height * sizeof *light), (size_t)height);
    /* Most gradients darken downwards, and a tail should go on with that. */
    enum { DIM_PERCENT = 75, DIM_FOOT_PERCENT = 50 };
    Overhang dim = {0};
    while (dim.top < height / 3 && light[dim.top] * 100 < usual * DIM_PERCENT) {
        dim.top++;
    }
    while (dim.bottom < height / 3 &&
           light[height - 1 - dim.bottom] * 100 < usual * DIM_FOOT_PERCENT) {
        dim.bottom++;
    }
    /* The first row of a smoothed letter is often only half covered. */
    if (style->rule.is_soft) {
        dim.top = MAX(dim.top, 1 + height / 12);
    }
    return dim;
}

/* Artists put whole words in the cells of rare letters, and their colours would show as specks.
 * Returns how many samples are left: all, if none is of the usual size. */
static size_t keep_usual_size(Sample *samples, size_t count, const Measures *measures)
{
    const int32_t height = measures_height(measures) / measures->detail;
    const int32_t widest = 2 * measures->width / measures->detail + height;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Rect body = mask_solid_box(&samples[i].body);
        if ((int32_t)body.height * 4 >= height * 3 && (int32_t)body.width <= widest) {
            samples[kept++] = samples[i];
        }
    }
    return kept ? kept : count;
}

const LetterStyle *letter_style_learn(Arena *arena, const Glyph *letters, size_t count,
                                      const LetterStyle *capitals)
{
    LetterStyle *style = NEW(arena, LetterStyle);
    style->rule = body_rule_learn(arena, letters, count);
    if (capitals) {
        style->rule.is_soft = capitals->rule.is_soft;
    }
    Sample *samples = NEW_ARRAY(arena, Sample, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Mask body = body_of(arena, &style->rule, &letters[i]);
        if (!mask_is_blank(&body)) {
            samples[kept++] = (Sample){letters[i], body};
        }
    }
    if (kept * 2 <= count) {
        return NULL;
    }
    Measures *measures = &style->measures;
    *measures = measure_letters(arena, samples, kept, style->rule.is_soft,
                                capitals ? &capitals->measures : NULL);
    const bool has_ascenders = measures->top - measures->ascender > measures_height(measures) / 10;
    const bool is_small_latin = letters[0].codepoint >= 'a' && letters[0].codepoint <= 'z';
    style->has_small_forms = is_small_latin && has_ascenders;
    if (!style->has_small_forms) {
        measures->ascender = measures->top;
        measures->descender = measures->baseline;
    }
    style->rows = (Interval){measures->ascender / measures->detail,
                             MAX(measures->descender, measures->baseline) / measures->detail};
    kept = keep_usual_size(samples, kept, measures);
    StylePainter *painter = painter_learn(arena, samples, kept, style->rows);
    style->painter = painter;
    const Overhang dim = find_dim_ends(arena, style);
    style->dim_rows = dim.top;
    painter_lift_tails(painter, dim.bottom);
    return style;
}

Sample letter_style_paint(Arena *arena, const LetterStyle *style, const Mask *form, Interval rows)
{
    const Mask body = body_of_form(arena, &style->measures, form);
    return (Sample){painter_paint(arena, style->painter, &body, rows), body};
}

/* Serifs may touch, but a bare stem needs the room that they would take. */
static int32_t lacking_serif(const Measures *measures, const Mask *form, bool on_right)
{
    const int32_t gap = measures->left_room + measures->right_room;
    const int32_t wanted = MIN(measures->serif, (measures->stem - gap + 1) / 2);
    return on_grid(measures, MAX(wanted - form_inset(form, on_right), 0));
}

int32_t letter_style_space(const LetterStyle *style, Mask *form, int32_t pitch)
{
    const Measures *measures = &style->measures;
    const int32_t room = measures->left_room + measures->right_room;
    const int32_t spare = pitch - form->width - room;
    if (pitch && spare >= -room / 2) {
        form->x = measures->left_room + on_grid(measures, spare / 2);
        return pitch / measures->detail;
    }
    const int32_t left = lacking_serif(measures, form, false);
    form->x = measures->left_room + left;
    const int32_t advance = left + form->width + room + lacking_serif(measures, form, true);
    return MAX(1, round_div(advance, measures->detail));
}
