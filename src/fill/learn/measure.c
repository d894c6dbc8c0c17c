#include "fill/learn/measure.h"

enum { MOST_LETTERS = 32, LONGEST_LEDGE = 64 };

typedef struct {
    uint32_t codepoint;
    int32_t advance;
    Mask form;
} Letter;

typedef struct {
    Letter items[MOST_LETTERS];
    size_t count;
} LetterForms;

static bool is_among(uint32_t codepoint, const char *names)
{
    return codepoint < 0x80 && byte_in((char)codepoint, names);
}

/* Those that are named, or all if the font has none of them. */
static LetterForms chosen(const LetterForms *all, const char *names)
{
    LetterForms some = {.count = 0};
    for (size_t i = 0; i < all->count; i++) {
        if (is_among(all->items[i].codepoint, names)) {
            some.items[some.count++] = all->items[i];
        }
    }
    return some.count ? some : *all;
}

/* A quarter circle leaves 1 - pi / 4 of its square empty. */
static int32_t radius_of(const Mask *form)
{
    int32_t empty = 0;
    for (int32_t y = form->y; y < mask_bottom(form); y++) {
        const Interval row = mask_columns(form, (Interval){y, y + 1});
        if (row.to - row.from > form->width / 4) {
            empty += form->width - (row.to - row.from);
        }
    }
    enum { FOUR_CORNERS_PERCENT = 86 };
    int32_t radius = 0;
    while ((2 * radius + 1) * (2 * radius + 1) * FOUR_CORNERS_PERCENT < 4 * empty * 100) {
        radius++;
    }
    return radius;
}

int32_t form_inset(const Mask *form, bool on_right)
{
    enum { DEEPEST = 255 };
    int32_t counts[DEEPEST + 1] = {0};
    for (int32_t y = form->y; y < mask_bottom(form); y++) {
        const Interval row = mask_columns(form, (Interval){y, y + 1});
        if (row.from < row.to) {
            counts[MIN(on_right ? mask_right(form) - row.to : row.from - form->x, DEEPEST)]++;
        }
    }
    return value_at_rank(counts, (Interval){0, DEEPEST + 1}, 500);
}

typedef enum { TOP, BOTTOM, WIDTH, LEFT_ROOM, ROOM, ADVANCE, RADIUS, INSET } Gauge;

static int32_t median_among(const LetterForms *all, const char *names, Gauge gauge)
{
    const LetterForms some = chosen(all, names);
    int32_t values[MOST_LETTERS];
    for (size_t i = 0; i < some.count; i++) {
        const Mask *form = &some.items[i].form;
        const int32_t advance = some.items[i].advance;
        const int32_t sizes[] = {
            [TOP] = form->y,       [BOTTOM] = mask_bottom(form),   [WIDTH] = form->width,
            [LEFT_ROOM] = form->x, [ROOM] = advance - form->width, [ADVANCE] = advance};
        if (gauge == RADIUS) {
            values[i] = radius_of(form);
        } else if (gauge == INSET) {
            values[i] = form_inset(form, false);
        } else {
            values[i] = sizes[gauge];
        }
    }
    return median_of(values, some.count);
}

/* The usual length of the runs along rows, leaving out those that go along a stroke. */
static int32_t usual_run(Arena *arena, const LetterForms *letters, bool down)
{
    enum { LONGEST = 1024 };
    int32_t counts[LONGEST] = {0};
    for (size_t i = 0; i < letters->count; i++) {
        const Mask *own = &letters->items[i].form;
        const Mask form = down ? mask_transposed(arena, own) : *own;
        for (int32_t y = form.y; y < mask_bottom(&form); y++) {
            int32_t run = 0;
            for (int32_t x = form.x; x <= mask_right(&form); x++) {
                if (mask_is_set(&form, x, y)) {
                    run++;
                    continue;
                }
                const bool is_across = run * 5 <= form.width * 3;
                if (is_across && run < LONGEST) {
                    counts[run]++;
                }
                run = 0;
            }
        }
    }
    return value_at_rank(counts, (Interval){1, LONGEST}, 500);
}

/* Stems that stand upright put the sharpest steps between the sums of neighbouring columns. */
static int64_t uprightness(const LetterForms *letters, Slant slant, int32_t *sums, int32_t reach)
{
    int64_t score = 0;
    for (size_t i = 0; i < letters->count; i++) {
        const Mask *body = &letters->items[i].form;
        const int32_t width = body->width + 2 * reach;
        const int32_t at_top = slant_shift(slant, body->y);
        memset(sums, 0, (size_t)width * sizeof *sums);
        for (int32_t y = body->y; y < mask_bottom(body); y++) {
            int32_t *shifted = sums + reach + at_top - slant_shift(slant, y);
            const uint8_t *row = mask_cell(body, body->x, y);
            for (int32_t x = 0; x < body->width; x++) {
                shifted[x] += row[x];
            }
        }
        for (int32_t x = 1; x < width; x++) {
            score += (int64_t)(sums[x] - sums[x - 1]) * (sums[x] - sums[x - 1]);
        }
    }
    return score;
}

/* Of the letters that are their own mirror image in an upright font, in percent. */
static int32_t lopsidedness(Arena *arena, const LetterForms *letters, Slant slant)
{
    const LetterForms even = chosen(letters, "HOUTMovw");
    int32_t sum = 0;
    for (size_t i = 0; i < even.count; i++) {
        Mask form = mask_upright(arena, &even.items[i].form, slant);
        form = mask_trimmed(arena, &form);
        sum += mask_lopsidedness(&form);
    }
    return sum / MAX((int32_t)even.count, 1);
}

static Slant find_slant(Arena *arena, const LetterForms *bodies, int32_t baseline)
{
    enum { MOST_BACK = -24, MOST_FORWARD = 56, LEAST_SLOPE = 5, SMALL = 20, ENOUGH_LETTERS = 8 };
    /* A lean has to score this many percent of upright; more where chance has more say. */
    enum { TINY = 14, PROOF_IF_TINY = 118, PROOF = 110 };
    LetterForms some = chosen(bodies, "HILTEFNPBDUMhlnmbdpu");
    some.count = MIN(some.count, ENOUGH_LETTERS);
    int32_t side = 0;
    for (size_t i = 0; i < some.count; i++) {
        side = MAX(side, MAX(some.items[i].form.width, some.items[i].form.height) + 2);
    }
    int32_t *sums = NEW_ARRAY(arena, int32_t, 3 * (size_t)side);
    const Slant upright = {.pivot = baseline - 1, .phase = SLOPE_ONE / 2};
    Slant best = upright;
    int64_t best_score =
        uprightness(&some, best, sums, side) * (side < TINY ? PROOF_IF_TINY : PROOF) / 100;
    const int32_t phase_step = side < SMALL ? SLOPE_ONE / 8 : SLOPE_ONE;
    for (Slant slant = {MOST_BACK, 0, best.pivot}; slant.slope <= MOST_FORWARD; slant.slope += 2) {
        for (slant.phase = phase_step / 2; slant.phase < SLOPE_ONE; slant.phase += phase_step) {
            const int64_t score = uprightness(&some, slant, sums, side);
            if (score > best_score && MAX(slant.slope, -slant.slope) >= LEAST_SLOPE) {
                best_score = score;
                best = slant;
            }
        }
    }
    /* Serifs on one side only can pass for a lean. */
    return lopsidedness(arena, bodies, best) > lopsidedness(arena, bodies, upright) ? upright
                                                                                    : best;
}

/* Counts how long the outline stays in one row. */
static void count_ledges(const Mask *body, int32_t counts[LONGEST_LEDGE + 1])
{
    for (int32_t y = body->y; y <= mask_bottom(body); y++) {
        int32_t length = 0;
        for (int32_t x = body->x; x <= mask_right(body); x++) {
            if (mask_is_set(body, x, y) != mask_is_set(body, x, y - 1)) {
                length++;
            } else if (length > 0) {
                counts[MIN(length, LONGEST_LEDGE)]++;
                length = 0;
            }
        }
    }
}

/* Pixel art that was enlarged, perhaps unevenly or before it got a finer edge, has no small steps.
 */
static int32_t find_block(Arena *arena, const LetterForms *bodies, int32_t height)
{
    enum { ENOUGH_LETTERS = 12, SHORT_RANK = 125 };
    int32_t counts[LONGEST_LEDGE + 1] = {0};
    for (size_t i = 0; i < MIN(bodies->count, ENOUGH_LETTERS); i++) {
        const Mask turned = mask_transposed(arena, &bodies->items[i].form);
        count_ledges(&bodies->items[i].form, counts);
        count_ledges(&turned, counts);
    }
    const int32_t shortest = value_at_rank(counts, (Interval){1, LONGEST_LEDGE + 1}, SHORT_RANK);
    const bool fits_a_letter = shortest * 9 <= height * 2;
    return fits_a_letter ? shortest : 1;
}

Mask form_of_body(Arena *arena, const Measures *measures, const Mask *body)
{
    Mask form = mask_refined(arena, body, measures->detail);
    form = mask_upright(arena, &form, measures->slant);
    return mask_trimmed(arena, &form);
}

Mask body_of_form(Arena *arena, const Measures *measures, const Mask *form)
{
    const Mask leaning = mask_slanted(arena, form, measures->slant);
    return mask_coarsened(arena, &leaning, measures->detail);
}

static int32_t common_pitch(const LetterForms *letters)
{
    const int32_t pitch = median_among(letters, "", ADVANCE);
    for (size_t i = 0; i < letters->count; i++) {
        if (letters->items[i].advance != pitch) {
            return 0;
        }
    }
    return pitch;
}

static void measure_forms(Arena *arena, const LetterForms *forms, Measures *measures)
{
    static const char level[] = "BDEFHIKLMNPRTUVXZacemnorsuvwxz";
    static const char ordinary[] = "ABCDGHKNOPRSUVXZabdeghnopqu";
    measures->top = on_grid(measures, median_among(forms, level, TOP));
    measures->baseline = on_grid(measures, median_among(forms, level, BOTTOM));
    measures->baseline = MAX(measures->baseline, measures->top + measures->detail);
    measures->ascender = on_grid(measures, median_among(forms, "bdhkl", TOP));
    measures->descender = on_grid(measures, median_among(forms, "gpqy", BOTTOM));
    measures->width = MAX(median_among(forms, ordinary, WIDTH), 1);
    measures->widest = 1;
    for (size_t i = 0; i < forms->count; i++) {
        measures->widest = MAX(measures->widest, forms->items[i].form.width);
    }
    const LetterForms with_stems = chosen(forms, "HLTUPFDOhnudbo");
    const LetterForms with_bars = chosen(forms, "EFHLTZOCceoz");
    measures->stem = usual_run(arena, &with_stems, false);
    measures->bar = usual_run(arena, &with_bars, true);
    measures->radius = median_among(forms, "Oo", RADIUS);
    measures->left_room = median_among(forms, ordinary, LEFT_ROOM);
    measures->right_room = median_among(forms, ordinary, ROOM) - measures->left_room;
    measures->serif = median_among(forms, "BDEFHKLNPRbhkmnpr", INSET);
    measures->roughness = lopsidedness(arena, forms, (Slant){0});
    measures->pitch = common_pitch(forms);
}

Measures measure_letters(Arena *arena, const Sample *samples, size_t count, bool is_soft,
                         const Measures *capitals)
{
    enum { LARGE = 24, VERY_LARGE = 128 };
    LetterForms letters = {.count = MIN(count, MOST_LETTERS)};
    for (size_t i = 0; i < letters.count; i++) {
        const Glyph *glyph = &samples[i].glyph;
        letters.items[i] =
            (Letter){glyph->codepoint, glyph->advance, mask_trimmed(arena, &samples[i].body)};
    }
    Measures measures = {.detail = 1};
    if (capitals) {
        measures = *capitals;
    } else {
        const int32_t baseline = median_among(&letters, "", BOTTOM);
        const int32_t height = baseline - median_among(&letters, "", TOP);
        if (is_soft && height < VERY_LARGE) {
            measures.detail = height < LARGE ? 4 : 2;
        }
        measures.block = find_block(arena, &letters, height) * measures.detail;
        measures.slant = find_slant(arena, &letters, baseline);
        measures.slant.pivot = baseline * measures.detail - 1;
    }
    for (size_t i = 0; i < letters.count; i++) {
        letters.items[i].form = form_of_body(arena, &measures, &samples[i].body);
        letters.items[i].advance *= measures.detail;
    }
    measure_forms(arena, &letters, &measures);
    if (capitals) {
        measures.bar = MIN(measures.bar, capitals->bar);
    }
    return measures;
}
