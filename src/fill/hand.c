#include "fill/hand.h"

const Hand *hand_learn(Arena *arena, const Glyph *letters, size_t count, const Hand *capitals)
{
    Hand *hand = NEW(arena, Hand);
    hand->rule = body_rule_learn(arena, letters, count);
    if (capitals) {
        hand->rule.is_soft = capitals->rule.is_soft;
    }
    Sample *samples = NEW_ARRAY(arena, Sample, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Mask body = body_of(arena, &hand->rule, &letters[i]);
        const Box solid = mask_solid_box(&body);
        if (solid.left < solid.right) {
            samples[kept++] = (Sample){letters[i], body};
        }
    }
    if (kept * 2 <= count) {
        return NULL;
    }
    Measures *measures = &hand->measures;
    *measures = measure_letters(arena, samples, kept, hand->rule.is_soft,
                                capitals ? &capitals->measures : NULL);
    const int32_t rise = measures->top - measures->ascender;
    hand->has_small_forms = letters[0].codepoint >= 'a' && letters[0].codepoint <= 'z' &&
                            rise > measures_height(measures) / 10;
    if (!hand->has_small_forms) {
        measures->ascender = measures->top;
        measures->descender = measures->baseline;
    }
    hand->rows = (Range){measures->ascender / measures->detail,
                         MAX(measures->descender, measures->baseline) / measures->detail};
    hand->painter = painter_learn(arena, samples, kept, hand->rows);
    return hand;
}

Sample hand_paint(Arena *arena, const Hand *hand, const Mask *form, Range rows)
{
    const Mask body = body_of_form(arena, &hand->measures, form);
    return (Sample){painter_paint(arena, hand->painter, &body, rows), body};
}

int32_t hand_space(const Hand *hand, Mask *form, int32_t pitch)
{
    const Measures *measures = &hand->measures;
    const int32_t room = measures->left_room + measures->right_room;
    const int32_t spare = pitch - form->width - room;
    if (pitch && spare >= -room / 2) {
        form->x = measures->left_room + on_grid(measures, spare / 2);
        return pitch / measures->detail;
    }
    form->x = measures->left_room;
    return MAX(1, round_div(form->width + room, measures->detail));
}
