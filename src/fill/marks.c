#include "fill/marks.h"

#include "fill/layers.h"
#include "fill/strokes.h"

enum {
    GRAVE = 0x300,
    ACUTE = 0x301,
    CIRCUMFLEX = 0x302,
    DOT_ABOVE = 0x307,
    DIAERESIS = 0x308,
    DOUBLE_ACUTE = 0x30B,
    CARON = 0x30C,
    SIDE_CARON = 0x315,
    HORN = 0x31B,
    DOT_BELOW = 0x323,
    COMMA_BELOW = 0x326,
    CEDILLA = 0x327,
    OGONEK = 0x328,
};

typedef enum { ABOVE, BELOW, HANGING, HANGING_RIGHT, BESIDE } Place;

typedef struct {
    uint32_t mark;
    Place place;
    const char *bearers; /* small letters that may show how the artist drew it */
} Mark;

static const Mark marks[] = {
    {GRAVE, ABOVE, "èàò"},    {ACUTE, ABOVE, "éáó"},       {CIRCUMFLEX, ABOVE, "êâô"},
    {0x303, ABOVE, "ñãõ"},    {0x304, ABOVE, "āē"},        {0x306, ABOVE, "ăğй"},
    {DOT_ABOVE, ABOVE, "żi"}, {DIAERESIS, ABOVE, "öäüё"},  {0x309, ABOVE, "ả"},
    {0x30A, ABOVE, "åů"},     {DOUBLE_ACUTE, ABOVE, "őű"}, {CARON, ABOVE, "šžč"},
    {SIDE_CARON, BESIDE, ""}, {HORN, BESIDE, ""},          {DOT_BELOW, BELOW, "żi"},
    {COMMA_BELOW, BELOW, ""}, {CEDILLA, HANGING, ""},      {OGONEK, HANGING_RIGHT, ""},
};

static const Mark *mark_row(uint32_t mark)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i].mark == mark) {
            return &marks[i];
        }
    }
    return NULL;
}

bool mark_is_known(uint32_t mark)
{
    return mark_row(mark) != NULL;
}

/* The first row below what floats above a letter; the top of its body if nothing does. */
static int32_t below_floating_part(const Mask *body)
{
    const Box box = mask_solid_box(body);
    const int32_t gap = mask_first_gap(body);
    return gap * 2 <= box.top + box.bottom ? gap : box.top;
}

/* Empty if none of the bearers has a mark that stands clear of its letter. */
static Mask artists_mark(Maker *maker, const Hand *hand, uint32_t mark)
{
    const bool is_small = hand == maker->small;
    for (Str rest = str_from(mark_row(mark)->bearers); rest.length;) {
        const uint32_t small = utf8_take_any(&rest);
        const Piece *bearer = maker_own(maker, is_small ? small : unicode_other_case(small));
        if (!bearer) {
            bearer = maker_own(maker, is_small ? unicode_other_case(small) : small);
        }
        if (bearer) {
            Box box = mask_box(&bearer->body);
            box.bottom = below_floating_part(&bearer->body);
            const Mask part = mask_cut(maker->scratch, &bearer->body, box);
            const Mask form = form_of_body(maker->scratch, &hand->measures, &part);
            const bool is_dot = mark == DOT_ABOVE || mark == DOT_BELOW;
            if (!mask_is_empty(&form) && (!is_dot || form.width <= 2 * hand->measures.stem)) {
                return form;
            }
        }
    }
    return (Mask){0};
}

/* Marks are drawn like the letters of a much smaller and somewhat lighter font. */
static Measures mark_measures(const Maker *maker, const Hand *hand)
{
    const Measures *letters = &hand->measures;
    const int32_t size =
        (measures_height(&maker->capitals->measures) * 2 + letters->baseline - letters->ascender) /
        3;
    const int32_t pixel = letters->detail;
    Measures small = *letters;
    const int32_t height = MAX(2 * pixel, on_grid(letters, round_div(size * 23, 100)));
    small.top = small.baseline - height;
    small.bar = (int32_t)clamp(MIN(letters->bar, letters->stem), 1, MAX(pixel, height * 11 / 20));
    small.stem = (int32_t)clamp(letters->stem, 1, MAX(pixel, height));
    small.width = MAX(round_div(size * 2 + letters->width, 10), small.stem * 3 / 2);
    small.radius = MAX(letters->radius, height);
    small.pitch = 0;
    return small;
}

static Mask drawn_mark(Maker *maker, const Hand *hand, uint32_t mark, int32_t letter_width)
{
    Measures measures = mark_measures(maker, hand);
    const Drawing *drawing = drawing_for(mark);
    if (mark != ACUTE && mark != GRAVE) {
        const int32_t most = measures.detail == 1 && measures.bar == 1 ? 2 : measures.bar * 4 / 3;
        measures.stem = MIN(measures.stem, most);
    }
    Frame frame = frame_for(&measures, drawing);
    const bool is_symmetric = drawing->path[0] == '|' || drawing->down == 1;
    if (is_symmetric && (frame.box.right - letter_width) % 2 != 0) {
        const bool can_shrink = frame.box.right > MAX(letter_width, 3 * measures.detail);
        frame.box.right += can_shrink ? -1 : 1;
    }
    return strokes_draw(maker->scratch, &measures, &frame, str_from(drawing->path));
}

static Mask drawn_dot(Maker *maker, const Hand *hand)
{
    const Measures *letters = &hand->measures;
    const Measures small = mark_measures(maker, hand);
    const int32_t most = measures_height(&small);
    const int32_t width = MIN(letters->stem, most);
    const int32_t height = (int32_t)clamp(width * 4 / 5, small.bar, most);
    const Frame frame = {{.right = width, .bottom = height}, width, height};
    return strokes_draw(maker->scratch, letters, &frame, STR("0,0"));
}

/* Two of a form, as far apart as sits evenly on the letter. */
static Mask doubled(Arena *arena, const Measures *measures, const Mask *form, int32_t gap,
                    int32_t letter_width)
{
    if (measures->detail == 1 && (gap - letter_width) % 2 != 0) {
        gap += gap > 2 || (gap == 2 && 2 * form->width + gap > letter_width) ? -1 : 1;
    }
    Mask second = *form;
    second.x += on_grid(measures, form->width + gap + measures->detail / 4);
    return mask_union(arena, form, &second);
}

static Mask mark_form(Maker *maker, const Hand *hand, uint32_t mark, int32_t letter_width)
{
    Arena *arena = maker->scratch;
    const Measures *measures = &hand->measures;
    Mask form = artists_mark(maker, hand, mark);
    if (mask_is_empty(&form) && (mark == CARON || mark == CIRCUMFLEX)) {
        form = artists_mark(maker, hand, mark == CARON ? CIRCUMFLEX : CARON);
        form = mask_flipped(arena, &form);
    }
    if (mask_is_empty(&form) && (mark == ACUTE || mark == GRAVE)) {
        form = artists_mark(maker, hand, mark == ACUTE ? GRAVE : ACUTE);
        form = mask_mirrored(arena, &form);
    }
    if (!mask_is_empty(&form)) {
        return form;
    }
    switch (mark) {
    case DOT_ABOVE:
    case DOT_BELOW:
        return drawn_dot(maker, hand);
    case DIAERESIS:
        form = mark_form(maker, hand, DOT_ABOVE, letter_width);
        return doubled(arena, measures, &form,
                       (int32_t)clamp(measures->width * 3 / 4 - 2 * form.width,
                                      gap_beside(measures, form.width),
                                      MAX(form.width, measures->detail)),
                       letter_width);
    case DOUBLE_ACUTE:
        form = mark_form(maker, hand, ACUTE, letter_width);
        return doubled(arena, measures, &form,
                       form.width > 2 * measures->detail ? 0 : measures->detail,
                       form.width > 2 * measures->detail ? 0 : measures->detail);
    default:
        return drawn_mark(maker, hand, mark, letter_width);
    }
}

Mask mark_alone(Maker *maker, uint32_t mark)
{
    const Measures *measures = &maker->capitals->measures;
    Mask form = mark_form(maker, maker->capitals, mark, measures->detail);
    form.y = mark_row(mark)->place == ABOVE ? measures->top : measures->baseline;
    return form;
}

/* The rows that a mark has to stay out of, so that it neither hides nor changes the letter. */
static Range solid_rows(const Glyph *glyph)
{
    Range rows = {INT32_MAX, INT32_MIN};
    for (uint32_t y = 0; y < glyph->image.height; y++) {
        for (uint32_t x = 0; x < glyph->image.width; x++) {
            if (channels_of(image_pixel(&glyph->image, x, y)).alpha >= HALF_COVERED) {
                rows = (Range){MIN(rows.from, glyph->y + (int32_t)y), glyph->y + (int32_t)y + 1};
                break;
            }
        }
    }
    return rows;
}

Piece without_dot(Maker *maker, const Piece *letter)
{
    const Hand *hand = maker_hand(maker, 'i');
    const int32_t body_top = mask_solid_box(&letter->body).top;
    int32_t top = below_floating_part(&letter->body);
    if (top == body_top && hand->has_small_forms) {
        top = hand->measures.top / hand->measures.detail;
    }
    while (top > body_top && top < mask_bottom(&letter->body) &&
           mask_columns(&letter->body, (Range){top, top + 1}).to == 0) {
        top++;
    }
    if (top <= body_top) {
        return *letter;
    }
    /* What lay between the dot and the stem is painted anew, as the top of a stem. */
    const Piece stem = piece_from_row(maker->scratch, letter, top);
    Piece cap = stem;
    cap.glyph = painter_paint(maker->scratch, hand->painter, &stem.body, hand->rows);
    cap.glyph.image.height = (uint32_t)clamp(top - cap.glyph.y, 0, cap.glyph.image.height);
    return piece_over(maker->scratch, &stem, &cap);
}

/* Sets where a mark goes on a letter, in cells. */
static void place_mark(const Measures *measures, const Piece *letter, const Mask *shape,
                       Place place, Mask *mark)
{
    const int32_t pixel = measures->detail;
    const int32_t gap = MAX(pixel, on_grid(measures, measures_height(measures) / 11));
    const Range solid = solid_rows(&letter->glyph);
    const int32_t top = on_grid(measures, shape->y);
    const int32_t bottom = on_grid(measures, mask_bottom(shape));
    const int32_t third = MAX(shape->height / 3, 1);
    const Range head = mask_columns(shape, (Range){shape->y, shape->y + third});
    const Range foot = mask_columns(shape, (Range){mask_bottom(shape) - third, mask_bottom(shape)});
    const int32_t ink_top = solid.from < solid.to ? solid.from * pixel : top;
    const int32_t ink_bottom = solid.from < solid.to ? solid.to * pixel : bottom;
    mark->x = floor_div(foot.from + foot.to - mark->width + 1, 2);
    switch (place) {
    case ABOVE:
        mark->x = floor_div(head.from + head.to - mark->width + 1, 2);
        mark->y = MIN(top - gap, ink_top) - mark->height;
        break;
    case BELOW:
        mark->y = MAX(bottom + gap, ink_bottom);
        break;
    case HANGING_RIGHT:
        mark->x = foot.to - mark->width - (mask_right(shape) - foot.to < pixel ? 0 : pixel);
        mark->y = bottom;
        break;
    case HANGING:
        mark->y = bottom;
        break;
    case BESIDE:
        mark->x = head.to;
        mark->y = top;
        break;
    }
}

/* Typographers put some marks elsewhere than Unicode's decomposition says. */
static uint32_t mark_as_written(const Hand *hand, uint32_t letter, uint32_t mark)
{
    const bool is_ascii = letter <= ASCII_LAST;
    const char *tall = hand->has_small_forms ? "dltL" : "lL";
    if (mark == CARON && is_ascii && byte_in((char)letter, tall)) {
        return SIDE_CARON;
    }
    if (mark == CEDILLA && letter == 'g' && hand->has_small_forms) {
        return ACUTE;
    }
    if (mark == CEDILLA && is_ascii && byte_in((char)letter, "GKLNRgklnr")) {
        return COMMA_BELOW;
    }
    return mark;
}

/* A horn grows out of the letter, and a caron stands off it. Both may need more room. */
static Piece with_mark_beside(Maker *maker, const Hand *hand, const Piece *letter,
                              const Mask *shape, uint32_t mark, Mask form)
{
    const Measures *measures = &hand->measures;
    if (mark == HORN) {
        form.x -= measures->stem / 2;
        form.y -= form.height * 2 / 3;
    } else {
        form.x += gap_beside(measures, measures->stem);
        form.y = MIN(form.y, measures->ascender);
    }
    Piece result = piece_with_form(maker->scratch, hand, letter, &form);
    if (mark == SIDE_CARON && !measures->pitch) {
        const int32_t beyond = mask_right(&form) - mask_right(shape);
        result.glyph.advance += MAX(0, (beyond - measures->right_room / 2) / measures->detail);
    }
    return result;
}

bool marks_compose(Maker *maker, uint32_t letter, uint32_t mark, Piece *result)
{
    const Piece *plain = mark_is_known(mark) ? maker_get(maker, letter) : NULL;
    if (!plain) {
        return false;
    }
    Arena *arena = maker->scratch;
    const Hand *hand = maker_hand(maker, letter);
    const Measures *measures = &hand->measures;
    mark = mark_as_written(hand, letter, mark);
    const Place place = mark_row(mark)->place;
    const bool is_dotted = letter == 'i' || letter == 'j' || letter == U'і';
    const Piece base = is_dotted && place == ABOVE ? without_dot(maker, plain) : *plain;
    const Mask shape = form_of_body(arena, measures, &base.body);
    Mask form = mark_form(maker, hand, mark, shape.width);
    place_mark(measures, &base, &shape, place, &form);
    if (place == BESIDE) {
        *result = with_mark_beside(maker, hand, &base, &shape, mark, form);
    } else if (place == HANGING || place == HANGING_RIGHT) {
        *result = piece_with_form(arena, hand, &base, &form);
    } else {
        /* A mark takes the colours of the end of the letter that it is at. */
        const int32_t height = hand->rows.to - hand->rows.from;
        const int32_t top = place == ABOVE ? floor_div(form.y, measures->detail)
                                           : mask_bottom(&form) / measures->detail - height;
        const Sample painted = hand_paint(arena, hand, &form, (Range){top, top + height});
        *result = piece_over(arena, &base, &(Piece){.glyph = painted.glyph, .body = painted.body});
    }
    result->method = MAX(plain->method, METHOD_COMPOSED);
    return true;
}
