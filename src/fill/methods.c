#include "fill/methods.h"

#include "fill/compose/assemble.h"
#include "fill/compose/layers.h"
#include "fill/compose/mark_forms.h"
#include "fill/compose/marks.h"
#include "fill/compose/parts.h"
#include "fill/draw/donor.h"
#include "fill/draw/small_print.h"
#include "fill/draw/strokes.h"
#include "fill/judge/judge.h"
#include "fill/redraw.h"
#include "fill/widths.h"

enum {
    SHARP_S = 0xDF,
    CAPITAL_SHARP_S = 0x1E9E,
    MICRO = 0xB5,
    DOTLESS_I = 0x131,
    DOTLESS_J = 0x237
};

typedef bool Attempt(Maker *maker, uint32_t codepoint, Piece *result);

static bool has_body(const Piece *piece)
{
    return piece && !mask_is_blank(&piece->body);
}

static bool share(const Piece *piece, Piece *result)
{
    if (piece) {
        *result = *piece;
        result->method = MAX(piece->method, METHOD_SHARED);
    }
    return piece != NULL;
}

static bool by_own_other_case(Maker *maker, uint32_t codepoint, Piece *result)
{
    return share(maker_own(maker, unicode_other_case(codepoint)), result);
}

/* In a font of one case, that case serves for both. */
static bool by_only_case(Maker *maker, uint32_t codepoint, Piece *result)
{
    const uint32_t other = unicode_other_case(codepoint);
    if (maker->small || other == codepoint || codepoint == MICRO) {
        return false;
    }
    const bool font_is_small = maker->capitals && maker->capitals->has_small_forms;
    const bool is_round_trip = unicode_other_case(other) == codepoint;
    if (unicode_is_lower(codepoint) == font_is_small || (font_is_small && !is_round_trip)) {
        return is_round_trip && by_own_other_case(maker, codepoint, result);
    }
    return share(maker_get(maker, other), result);
}

static bool has_own_form(uint32_t codepoint)
{
    return recipe_for(codepoint) || drawing_for(codepoint);
}

static uint32_t stand_in_for(uint32_t codepoint)
{
    const Decomposition parts = unicode_decompose(codepoint);
    const bool is_same = parts.kind == DECOMPOSED_CANONICAL || parts.kind == DECOMPOSED_IN_A_ROW;
    const uint32_t look_alike = look_alike_of(codepoint);
    const bool is_known = look_alike || has_own_form(codepoint);
    return parts.count == 1 && is_same && !is_known ? parts.parts[0] : look_alike;
}

static bool share_look_alike(Maker *maker, uint32_t codepoint, uint32_t other, Piece *result)
{
    const Piece *piece = maker_get(maker, other);
    /* An M that is drawn with arches, like m, reads as т in Russian. */
    const bool is_em = codepoint == U'М' || codepoint == U'м';
    if (is_em && maker->capitals && has_body(piece)) {
        const Measures *measures = &maker_style(maker, other)->measures;
        const Mask form = form_of_body(maker->scratch, measures, &piece->body);
        if (form_has_arch(measures, &form)) {
            return false;
        }
    }
    return share(piece, result);
}

static bool by_look_alike(Maker *maker, uint32_t codepoint, Piece *result)
{
    uint32_t other = stand_in_for(codepoint);
    const uint32_t capital = unicode_other_case(codepoint);
    /* Where small letters have the forms of capitals, it is the capitals that must look alike. */
    const bool has_small_capitals = maker->small && !maker->small->has_small_forms;
    const bool has_capital =
        unicode_is_lower(codepoint) && capital != codepoint && codepoint != MICRO;
    if (has_small_capitals && has_capital) {
        other = unicode_other_case(look_alike_of(capital));
    }
    return other && share_look_alike(maker, codepoint, other, result);
}

static bool by_mark(Maker *maker, uint32_t codepoint, Piece *result)
{
    if (codepoint == DOTLESS_I || codepoint == DOTLESS_J) {
        const Piece *dotted = maker_get(maker, codepoint == DOTLESS_I ? 'i' : 'j');
        if (has_body(dotted)) {
            *result = without_dot(maker, dotted);
            result->method = MAX(dotted->method, METHOD_COMPOSED);
        }
        return has_body(dotted);
    }
    const Decomposition parts = unicode_decompose(codepoint);
    if (parts.count != 2 || !mark_is_known(parts.parts[1])) {
        return false;
    }
    if (parts.parts[0] == ' ') {
        *result = maker_paint(maker, codepoint, mark_alone(maker, parts.parts[1]), 0);
        return true;
    }
    return has_body(maker_get(maker, parts.parts[0])) &&
           marks_compose(maker, parts.parts[0], parts.parts[1], result);
}

static bool by_recipe(Maker *maker, uint32_t codepoint, Piece *result)
{
    const uint32_t pattern = pattern_for(maker_style(maker, codepoint), codepoint);
    const GlyphRecipe *recipe = recipe_for(pattern);
    if (!recipe || !assemble(maker, codepoint, recipe, result)) {
        return false;
    }
    assembly_judge(maker, codepoint, result);
    return true;
}

static bool in_a_row(Maker *maker, const uint32_t *characters, size_t count, Piece *result)
{
    for (size_t i = 0; i < count; i++) {
        const Piece *piece = maker_get(maker, characters[i]);
        if (!has_body(piece)) {
            return false;
        }
        Piece next = *piece;
        if (i > 0) {
            piece_move(&next, result->glyph.advance);
            next.glyph.advance += result->glyph.advance;
            next.method = MAX(next.method, result->method);
            next.doubt = MAX(next.doubt, result->doubt);
            next = piece_over(maker->scratch, &next, result);
        }
        *result = next;
    }
    result->method = MAX(result->method, METHOD_COMPOSED);
    result->base = 0;
    return true;
}

/* Among capitals, German writes ß as SS. */
static bool by_spelling(Maker *maker, uint32_t codepoint, Piece *result)
{
    if (codepoint == CAPITAL_SHARP_S) {
        return in_a_row(maker, U"SS", 2, result);
    }
    if (codepoint == SHARP_S && !maker_style(maker, codepoint)->has_small_forms) {
        return in_a_row(maker, U"ss", 2, result);
    }
    const Decomposition parts = unicode_decompose(codepoint);
    return parts.kind == DECOMPOSED_IN_A_ROW && parts.count > 1 &&
           in_a_row(maker, parts.parts, parts.count, result);
}

static bool by_drawing(Maker *maker, uint32_t codepoint, Piece *result)
{
    return redraw(maker, codepoint, NULL, result);
}

static bool by_donor(Maker *maker, uint32_t codepoint, Piece *result)
{
    if (!donors_paint(maker, codepoint, result)) {
        return false;
    }
    piece_judge(maker, codepoint, result);
    return true;
}

/* Below this height of the capitals, a scaled outline is mush. */
static bool by_donor_if_large(Maker *maker, uint32_t codepoint, Piece *result)
{
    enum { LEAST_PIXELS = 11 };
    const Measures *measures = &maker->capitals->measures;
    const bool is_large = height_in_pixels(measures) >= LEAST_PIXELS;
    const bool is_letter_or_digit = unicode_is_letter(codepoint) || unicode_is_digit(codepoint);
    return is_large && is_letter_or_digit && by_donor(maker, codepoint, result);
}

/* Goes on to the next way while there is doubt. */
static bool by_new_glyph(Maker *maker, uint32_t codepoint, Piece *result)
{
    static Attempt *const ways[] = {by_mark,           by_recipe,  by_spelling, small_print_paint,
                                    by_donor_if_large, by_drawing, by_donor};
    bool is_made = false;
    for (size_t i = 0; i < COUNT_OF(ways) && (!is_made || result->doubt > SLIGHT_DOUBT); i++) {
        Piece piece = {0};
        if (ways[i](maker, codepoint, &piece) && !image_is_empty(&piece.glyph.image) &&
            (!is_made || piece_reads_better(&piece, result))) {
            *result = piece;
            is_made = true;
        }
    }
    if (is_made) {
        keep_width(maker, codepoint, result);
    }
    return is_made;
}

bool make_piece(Maker *maker, uint32_t codepoint, Piece *result)
{
    return by_only_case(maker, codepoint, result) || by_look_alike(maker, codepoint, result) ||
           (maker->capitals && by_new_glyph(maker, codepoint, result)) ||
           by_own_other_case(maker, codepoint, result);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as Unicode's decompositions */
bool is_built_in(uint32_t codepoint)
{
    const bool is_special =
        codepoint == CAPITAL_SHARP_S || codepoint == DOTLESS_I || codepoint == DOTLESS_J;
    const uint32_t pattern = pattern_for(&(LetterStyle){.has_small_forms = true}, codepoint);
    const bool is_drawn_or_assembled = has_own_form(pattern) && !unicode_is_combining(pattern);
    if (is_special || is_small_print(codepoint) || is_drawn_or_assembled) {
        return true;
    }
    if (stand_in_for(codepoint)) {
        return is_built_in(stand_in_for(codepoint));
    }
    const Decomposition parts = unicode_decompose(codepoint);
    if (parts.count == 2 && mark_is_known(parts.parts[1])) {
        return parts.parts[0] == ' ' || is_built_in(parts.parts[0]);
    }
    if (parts.kind != DECOMPOSED_IN_A_ROW) {
        return false;
    }
    for (size_t i = 0; i < parts.count; i++) {
        if (!is_built_in(parts.parts[i])) {
            return false;
        }
    }
    return true;
}
