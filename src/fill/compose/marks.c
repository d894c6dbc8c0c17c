#include "fill/compose/marks.h"

#include "fill/compose/layers.h"
#include "fill/compose/mark_forms.h"
#include "fill/draw/strokes.h"
#include "fill/pixels.h"

#include <stdlib.h>

typedef enum { ABOVE, BELOW, HANGING, HANGING_RIGHT, BESIDE, AT_CORNER } MarkPlace;

static MarkPlace place_of(uint32_t mark)
{
    switch (mark) {
    case DOT_BELOW:
    case COMMA_BELOW:
        return BELOW;
    case CEDILLA:
        return HANGING;
    case OGONEK:
        return HANGING_RIGHT;
    case SIDE_CARON:
        return BESIDE;
    case HORN:
        return AT_CORNER;
    default:
        return ABOVE;
    }
}

Mask mark_alone(Maker *maker, uint32_t mark)
{
    const Measures *measures = &maker->capitals->measures;
    Mask form = mark_form(maker, maker->capitals, mark, measures->detail);
    form.y = place_of(mark) == ABOVE ? measures->top : measures->baseline;
    return form;
}

/* How far, in cells, the solid ink of a letter goes beyond its body on each side. A mark has to
 * stay out of that, or it would be hidden. */
static Overhang edge_of(Arena *arena, const Measures *measures, const Piece *letter)
{
    const BodyRule by_alpha = {.rows = {0, 1}, .opacity = OPAQUE};
    const Mask alpha = body_by_colour(arena, &by_alpha, &letter->glyph);
    const Mask all = mask_union(arena, &alpha, &letter->body);
    const Rect ink = mask_solid_box(&all);
    const Rect body = mask_solid_box(&letter->body);
    return (Overhang){.top = (body.y - ink.y) * measures->detail,
                      .right = (rect_right(ink) - rect_right(body)) * measures->detail,
                      .bottom = (rect_bottom(ink) - rect_bottom(body)) * measures->detail};
}

Piece without_dot(Maker *maker, const Piece *letter)
{
    const LetterStyle *style = maker_style(maker, 'i');
    const int32_t body_top = mask_solid_box(&letter->body).y;
    int32_t top = below_floating_part(&letter->body);
    if (top == body_top && style->has_small_forms) {
        top = style->measures.top / style->measures.detail;
    }
    while (top > body_top && top < mask_bottom(&letter->body) &&
           mask_row_is_blank(&letter->body, top)) {
        top++;
    }
    if (top <= body_top) {
        return *letter;
    }
    /* What lay between the dot and the stem is painted anew, as the top of a stem. */
    const Piece stem = piece_from_row(maker->scratch, letter, top);
    Piece cap = stem;
    cap.glyph = painter_paint(maker->scratch, style->painter, &stem.body, style->rows);
    cap.glyph.image.height = (uint32_t)clamp(top - cap.glyph.y, 0, cap.glyph.image.height);
    return piece_over(maker->scratch, &stem, &cap);
}

/* At the end of a leg, but a little within the end of a bar, which it would only seem to bend. */
static int32_t ogonek_column(const Measures *measures, const Mask *shape, Interval foot)
{
    enum { INSETS_IN_A_BAR = 7 };
    const bool has_legs = strokes_in_row(shape, mask_bottom(shape) - measures->detail) > 1;
    const bool is_stem = foot.to - foot.from <= 2 * measures->stem;
    return has_legs || is_stem
               ? foot.to
               : foot.to - on_grid(measures, (foot.to - foot.from) / INSETS_IN_A_BAR);
}

/* Sets where a mark goes on a letter of that shape. */
static void place_mark(const Measures *measures, const Mask *shape, Overhang edge, MarkPlace place,
                       Mask *mark)
{
    const int32_t pixel = measures->detail;
    enum { GAPS_IN_A_LETTER = 16 };
    const int32_t gap =
        on_grid(measures, MAX(measures->block, measures_height(measures) / GAPS_IN_A_LETTER));
    const int32_t top = on_grid(measures, shape->y);
    const int32_t bottom = on_grid(measures, mask_bottom(shape));
    const int32_t third = MAX(shape->height / 3, 1);
    const Interval head = mask_columns(shape, (Interval){shape->y, shape->y + third});
    const Interval foot =
        mask_columns(shape, (Interval){mask_bottom(shape) - measures->bar, mask_bottom(shape)});
    const int32_t over_foot = floor_div(foot.from + foot.to - mark->width + 1, 2);
    switch (place) {
    case ABOVE:
        mark->x = floor_div(head.from + head.to - mark->width + 1, 2);
        mark->y = top - MAX(gap, edge.top) - mark->height;
        break;
    case BELOW:
        mark->x = over_foot;
        mark->y = bottom + MAX(gap, edge.bottom);
        break;
    case HANGING:
        mark->x = over_foot;
        mark->y = bottom + edge.bottom;
        break;
    case HANGING_RIGHT:
        mark->x += ogonek_column(measures, shape, foot) -
                   mask_columns(mark, (Interval){mark->y, mark->y + 1}).to;
        mark->y = bottom;
        break;
    case BESIDE:
        mark->x = head.to + MAX(edge.right, gap_beside(measures, measures->stem));
        mark->y = MIN(top, measures->ascender);
        break;
    case AT_CORNER:
        mark->x = head.to + edge.right - pixel;
        mark->y = top + measures->bar / 2 - mark->height;
        break;
    }
}

/* A mark takes the colours of the end of the letter that it is at. */
static Piece painted_mark(Arena *arena, const LetterStyle *style, const Mask *form)
{
    const int32_t pixel = style->measures.detail;
    const int32_t height = style->rows.to - style->rows.from;
    int32_t top = floor_div(form->y, pixel) - style->dim_rows;
    if (form->y >= style->measures.baseline - pixel) {
        top = style->rows.from + round_div(mask_bottom(form) - style->measures.baseline, pixel);
    }
    const Sample painted = letter_style_paint(arena, style, form, (Interval){top, top + height});
    return (Piece){.glyph = painted.glyph, .body = painted.body};
}

/* Some formats cut a glyph's cell from its advance, so a mark that nearly fits in there is made to.
 */
static Piece mark_within(const Maker *maker, const LetterStyle *style, const Piece *letter,
                         uint32_t mark, Mask *form)
{
    Piece painted = painted_mark(maker->scratch, style, form);
    const Rect ink = glyph_box(&letter->glyph);
    const Interval room = {
        MIN(ink.x, 0), MAX(rect_right(ink), letter->glyph.advance -
                                                maker->font->letter_spacing / maker->pixel_scale)};
    const bool is_slanting = mark == ACUTE || mark == GRAVE;
    const bool is_a_pixel_too_wide = (int32_t)painted.glyph.image.width == room.to - room.from + 1;
    if (is_slanting && is_a_pixel_too_wide && form->width > 2 * style->measures.detail) {
        const int32_t left = mark == ACUTE ? form->x + style->measures.detail : form->x;
        *form = mask_cut_columns(maker->scratch, form, left,
                                 left + form->width - style->measures.detail);
        painted = painted_mark(maker->scratch, style, form);
    }
    const Rect box = glyph_box(&painted.glyph);
    const int32_t shift = MAX(room.from - box.x, 0) - MAX(rect_right(box) - room.to, 0);
    const int32_t most =
        place_of(mark) == HANGING_RIGHT ? form->width / style->measures.detail / 2 + 1 : 1;
    const bool fits = (int32_t)box.width <= room.to - room.from;
    const bool may_move = place_of(mark) != BESIDE && place_of(mark) != AT_CORNER;
    if (may_move && fits && abs(shift) <= most) {
        piece_move(&painted, shift);
        form->x += shift * style->measures.detail;
    }
    return painted;
}

/* Typographers put some marks elsewhere than Unicode's decomposition says. */
static uint32_t mark_as_written(const LetterStyle *style, uint32_t letter, uint32_t mark)
{
    const bool is_ascii = letter <= ASCII_LAST;
    const char *tall = style->has_small_forms ? "dltL" : "lL";
    if (mark == CARON && is_ascii && byte_in((char)letter, tall)) {
        return SIDE_CARON;
    }
    if (mark == CEDILLA && letter == 'g' && style->has_small_forms) {
        return ACUTE;
    }
    if (mark == CEDILLA && is_ascii && byte_in((char)letter, "GKLNRgklnr")) {
        return COMMA_BELOW;
    }
    return mark;
}

bool marks_compose(Maker *maker, uint32_t letter, uint32_t mark, Piece *result)
{
    const Piece *plain = maker_get(maker, letter);
    Arena *arena = maker->scratch;
    const LetterStyle *style = maker_style(maker, letter);
    const Measures *measures = &style->measures;
    mark = mark_as_written(style, letter, mark);
    const MarkPlace place = place_of(mark);
    const bool is_dotted = letter == 'i' || letter == 'j' || letter == U'і';
    const Piece base = is_dotted && place == ABOVE ? without_dot(maker, plain) : *plain;
    const Mask shape = form_of_body(arena, measures, &base.body);
    Mask form = mark_form(maker, style, mark, shape.width);
    if (mask_is_empty(&shape) || mask_is_empty(&form)) {
        return false;
    }
    place_mark(measures, &shape, edge_of(arena, measures, &base), place, &form);
    /* It is the low end of an acute or a grave that points at the middle. */
    if (mark == ACUTE || mark == GRAVE) {
        const int32_t aside = (int32_t)clamp((shape.width - form.width) / 2, 0, form.width / 4);
        form.x += on_grid(measures, mark == ACUTE ? aside : -aside);
    }
    if (measures->slant.slope == 0 && form.height <= 3 * measures->detail) {
        form.x = on_grid(measures, form.x);
    }
    const Piece painted = mark_within(maker, style, &base, mark, &form);
    /* An ogonek is part of its letter, so no outline may part the two. */
    *result = place == HANGING_RIGHT ? piece_with_form(arena, style, &base, &form)
                                     : piece_over(arena, &base, &painted);
    if (place == BESIDE) {
        const int32_t beyond = mask_right(&form) - mask_right(&shape) - measures->right_room / 2;
        result->glyph.advance += MAX(0, beyond / measures->detail);
    }
    result->method = MAX(plain->method, METHOD_COMPOSED);
    return true;
}
