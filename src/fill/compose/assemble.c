#include "fill/compose/assemble.h"

#include "fill/compose/layers.h"
#include "fill/compose/parts.h"
#include "fill/draw/strokes.h"

enum { MOST_FORMS = 4, LEAST_PIXELS_TO_REFIT_DIGIT = 12 };
#define ALIKE_IN_BOTH_CASES "COSVWXZ"

typedef struct {
    Maker *maker;
    const LetterStyle *style;
    Bench bench;
    bool is_letter;
    Mask forms[MOST_FORMS];
    size_t count;
    const Piece *first;   /* the piece that the bottom form came from */
    int32_t first_width;  /* of its form */
    bool first_is_intact; /* only strokes were added to it */
    Mask added;
    FillMethod method;
} Assembly;

static bool push(Assembly *assembly, const Mask *form)
{
    if (mask_is_empty(form) || assembly->count == MOST_FORMS) {
        return false;
    }
    assembly->forms[assembly->count++] = *form;
    return true;
}

/* A small letter in place of a capital, where the two have one form. */
static uint32_t part_in_case(const Assembly *assembly, uint32_t part)
{
    const Maker *maker = assembly->maker;
    const uint32_t other = unicode_other_case(part);
    if (assembly->style != maker->small || unicode_is_lower(part)) {
        return part;
    }
    const bool is_alike = part > ASCII_LAST || byte_in((char)part, ALIKE_IN_BOTH_CASES);
    return is_alike || !assembly->style->has_small_forms ? other : part;
}

/* A capital or digit is brought to the size of the letter that it goes into. */
static bool needs_refitting(const Assembly *assembly, uint32_t part, const Mask *form)
{
    const Measures *measures = &assembly->style->measures;
    if (!assembly->is_letter || unicode_is_lower(part)) {
        return false;
    }
    const int32_t off = form->height - measures_height(measures);
    if (unicode_is_digit(part)) {
        return MAX(off, -off) > form->height / 10;
    }
    return unicode_is_letter(part) && assembly->style != assembly->maker->capitals;
}

static Mask refitted(const Assembly *assembly, const Mask *form)
{
    const Measures *from = &assembly->maker->capitals->measures;
    const Measures *to = &assembly->style->measures;
    const int32_t travel = round_div((int64_t)(form->width - from->stem) * (to->width - to->stem),
                                     MAX(from->width - from->stem, 1));
    const Rect box =
        rect_between(form->x, to->top, form->x + MAX(travel, 0) + to->stem, to->baseline);
    return form_refitted(&assembly->bench, form, from, box);
}

/* In a font of only small letters, r would stand in for R, and make no Я. */
static bool is_absent_capital(const Assembly *assembly, uint32_t part)
{
    return assembly->maker->capitals->has_small_forms && part >= 'A' && part <= 'Z' &&
           !byte_in((char)part, ALIKE_IN_BOTH_CASES);
}

/* Some fonts keep a picture in place of the full stop, or stray pixels beside it. */
static bool is_plain_dot(const Measures *measures, const Mask *form)
{
    return !mask_is_empty(form) && form->height * 3 <= measures_height(measures) * 2 &&
           form->width <= 2 * MAX(form->height, measures->stem);
}

static bool push_drawing(Assembly *assembly, uint32_t part)
{
    const Mask drawn =
        drawing_draw(assembly->bench.arena, assembly->bench.measures, drawing_for(part));
    assembly->method = METHOD_PAINTED;
    assembly->first_is_intact = false;
    return push(assembly, &drawn);
}

static bool push_character(Assembly *assembly, uint32_t part, const GlyphRecipe *recipe)
{
    part = part_in_case(assembly, part);
    if (is_absent_capital(assembly, part)) {
        return push_drawing(assembly, part);
    }
    const Piece *piece = recipe->source == FROM_OWN ? maker_own(assembly->maker, part)
                                                    : maker_get(assembly->maker, part);
    if (!piece) {
        return false;
    }
    Mask form = form_of_body(assembly->bench.arena, assembly->bench.measures, &piece->body);
    const Measures *measures = assembly->bench.measures;
    const bool is_picture = part == '.' ? !is_plain_dot(measures, &form) : mask_is_empty(&form);
    if (is_picture && drawing_for(part)) {
        return push_drawing(assembly, part);
    }
    assembly->method = MAX(assembly->method, piece->method);
    assembly->first_is_intact = assembly->count == 0;
    if (!mask_is_empty(&form) && needs_refitting(assembly, part, &form)) {
        /* The ends of a 3 curl in, and would close up. */
        if (!unicode_is_letter(part) && height_in_pixels(measures) < LEAST_PIXELS_TO_REFIT_DIGIT) {
            return false;
        }
        form = refitted(assembly, &form);
        assembly->first_is_intact = false;
    } else if (assembly->count == 0) {
        assembly->first = piece;
        assembly->first_width = form.width;
    }
    return push(assembly, &form);
}

/* The font's I, unless that has bars. */
static bool push_stem(Assembly *assembly, const GlyphRecipe *recipe)
{
    const Measures *measures = assembly->bench.measures;
    if (!push_character(assembly, 'I', recipe)) {
        return false;
    }
    Mask *stem = &assembly->forms[assembly->count - 1];
    if (stem->width > measures->stem * 3 / 2 ||
        stem->height < measures_height(measures) - measures->detail) {
        *stem = mask_filled(assembly->bench.arena,
                            rect_between(0, measures->top, measures->stem, measures->baseline));
    }
    assembly->first = NULL;
    assembly->first_is_intact = false;
    return true;
}

static void add_strokes(Assembly *assembly, Str path, bool is_thin)
{
    const Measures *measures = assembly->bench.measures;
    Mask *form = &assembly->forms[assembly->count - 1];
    Frame frame = frame_round(form, measures->stem, measures->bar);
    if (is_thin) {
        const int32_t size = measures->baseline - measures->ascender;
        const int32_t thin = MAX(measures->block, round_div(size, 8));
        frame.stem = MIN(frame.stem, thin * 5 / 4);
        frame.bar = MIN(frame.bar, thin);
        /* A stroke through a bare stem has to show on both sides. */
        const int32_t reach = MAX(measures->block, on_grid(measures, size / 7));
        const int32_t lacking = measures->stem + 2 * reach - form->width;
        frame.columns.from -= MAX(lacking + 1, 0) / 2;
        frame.columns.to += MAX(lacking + 1, 0) / 2;
    }
    const Mask strokes = strokes_draw(assembly->bench.arena, measures, &frame, path);
    assembly->added = mask_union(assembly->bench.arena, &assembly->added, &strokes);
    *form = mask_union(assembly->bench.arena, form, &strokes);
}

static bool operate(Assembly *assembly, const Operation *operation)
{
    const Mask *top = &assembly->forms[--assembly->count];
    Mask result;
    if (operation->join) {
        result = operation->join(&assembly->bench, &assembly->forms[--assembly->count], top);
    } else {
        result = operation->change(&assembly->bench, top);
    }
    /* An operation that only checks a form hands the same one back. */
    if (result.cover != top->cover || result.y != top->y) {
        assembly->first_is_intact = false;
    }
    result = mask_trimmed(assembly->bench.arena, &result);
    return push(assembly, &result);
}

static bool take_step(Assembly *assembly, const GlyphRecipe *recipe, Str *rest)
{
    const Str start = str_trim_start(*rest, " ");
    Str word = str_take_word(rest, " ");
    if (utf8_count(word) == 1) {
        return push_character(assembly, utf8_take_any(&word), recipe);
    }
    if (str_is(word, "stem")) {
        return push_stem(assembly, recipe);
    }
    const Operation *operation = operation_named(word);
    const size_t needed = operation && operation->join ? 2 : 1;
    if (assembly->count < needed) {
        return false;
    }
    if (operation) {
        return operate(assembly, operation);
    }
    const bool is_thin = start.data[0] == '[';
    *rest = str_skip(start, 1);
    add_strokes(assembly, str_split(rest, is_thin ? ']' : ')'), is_thin);
    return true;
}

/* Keeps the artist's pixels, and makes room for strokes that stick out. */
static Piece first_with_strokes(const Assembly *assembly)
{
    const Measures *measures = assembly->bench.measures;
    const Piece *first = assembly->first;
    Piece result = piece_with_form(assembly->bench.arena, assembly->style, first, &assembly->added);
    const Mask before = form_of_body(assembly->bench.arena, measures, &first->body);
    const Mask *after = &assembly->forms[0];
    const int32_t spare =
        measures->pitch ? MAX(first->glyph.advance - (int32_t)first->glyph.image.width, 0) : 0;
    const int32_t left = MAX(round_div(before.x - after->x, measures->detail) - spare, 0);
    const int32_t right =
        MAX(round_div(mask_right(after) - mask_right(&before), measures->detail) - spare, 0);
    piece_move(&result, left);
    result.glyph.advance += left + right;
    return result;
}

bool assemble(Maker *maker, uint32_t codepoint, const GlyphRecipe *recipe, Piece *result)
{
    const LetterStyle *style = maker_style(maker, codepoint);
    Assembly assembly = {.maker = maker,
                         .style = style,
                         .bench = {maker->scratch, &style->measures},
                         .is_letter = unicode_is_letter(codepoint),
                         .method = METHOD_COMPOSED};
    for (Str rest = str_from(recipe->steps); rest.length;) {
        if (!take_step(&assembly, recipe, &rest)) {
            return false;
        }
    }
    const Mask *form = &assembly.forms[0];
    if (assembly.first_is_intact && !mask_is_empty(&assembly.added)) {
        *result = first_with_strokes(&assembly);
    } else {
        const bool keeps_place =
            assembly.first && !assembly.is_letter && form->width == assembly.first_width;
        *result =
            maker_paint(maker, codepoint, *form, keeps_place ? assembly.first->glyph.advance : 0);
    }
    result->method = assembly.method;
    return true;
}
