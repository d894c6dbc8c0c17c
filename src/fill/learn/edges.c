/* Finds the colours of a font's outline and shadow. */
#include "fill/learn/body.h"

#include "fill/pixels.h"

enum {
    MOST_PIXELS = 12000, /* more of them teach nothing new */
    SHADES = 4096,       /* four bits of each channel */
    CANDIDATES = 3,
    LEAST_CONTRAST = 20,
    SHADING_CONTRAST = 64, /* a rim that differs less from the core is seen as part of the stroke */
    DOUBT_OF_GRADIENT = 3, /* in merit, as is the next */
    DOUBT_OF_TIGHTNESS = 2,
    WHOLE_PERCENT = 85, /* of a body's pixels lie in its largest part */
};

/* Where the usual values lie among all, per mille. */
enum { OPACITY_RANK = 880, CONTRAST_RANK = 700, ROW_CONTRAST_RANK = 600 };

typedef struct {
    Arena *arena;
    const Glyph *letters;
    size_t count;
} InkedLetters;

static Channels pixel_at(const Glyph *glyph, int32_t x, int32_t y)
{
    return channels_of(glyph_colour(glyph, x, y));
}

static int32_t brightness(Channels colour)
{
    return colour_difference(colour, (Channels){0});
}

static int32_t usual_opacity(const InkedLetters *letters)
{
    int32_t counts[256] = {0};
    for (size_t i = 0; i < letters->count; i++) {
        const Image *image = &letters->letters[i].image;
        for (uint32_t y = 0; y < image->height; y++) {
            for (uint32_t x = 0; x < image->width; x++) {
                counts[channels_of(image_pixel(image, x, y)).alpha]++;
            }
        }
    }
    return value_at_rank(counts, (Interval){1, 256}, OPACITY_RANK);
}

/* A pixel of what is so far taken for the body. */
typedef struct {
    Channels colour;
    int32_t y;
    bool is_exposed;
} Solid;

typedef VEC(Solid) Solids;

static Solids solid_pixels(const InkedLetters *letters, const Mask *bodies)
{
    Solids solids = {0};
    for (size_t i = 0; i < letters->count; i++) {
        const Mask *body = &bodies[i];
        for (int32_t y = body->y; y < mask_bottom(body); y++) {
            for (int32_t x = body->x; x < mask_right(body); x++) {
                if (mask_is_set(body, x, y)) {
                    const Channels colour = pixel_at(&letters->letters[i], x, y);
                    VEC_PUSH(letters->arena, &solids,
                             (Solid){colour, y, mask_is_on_border(body, x, y)});
                }
            }
        }
    }
    return solids;
}

static size_t shade_of(Channels colour)
{
    return (size_t)(colour.red >> 4 << 8 | colour.green >> 4 << 4 | colour.blue >> 4);
}

/* The commonest colours on the border that are unlike each other. */
static size_t find_candidates(Arena *arena, const Solids *solids, Channels found[CANDIDATES])
{
    int32_t *counts = NEW_ARRAY(arena, int32_t, SHADES);
    for (size_t i = 0; i < solids->count; i++) {
        if (solids->items[i].is_exposed) {
            counts[shade_of(solids->items[i].colour)]++;
        }
    }
    for (size_t count = 0; count < CANDIDATES; count++) {
        int32_t most = 0;
        for (size_t i = 0; i < solids->count; i++) {
            const Channels colour = solids->items[i].colour;
            if (count > 0 && colour_difference(colour, found[count - 1]) < LEAST_CONTRAST) {
                counts[shade_of(colour)] = 0;
            }
            if (counts[shade_of(colour)] > most) {
                most = counts[shade_of(colour)];
                found[count] = colour;
            }
        }
        if (most == 0) {
            return count;
        }
    }
    return CANDIDATES;
}

static Channels *in_every_row(Arena *arena, Interval rows, Channels colour)
{
    Channels *colours = NEW_ARRAY(arena, Channels, (size_t)(rows.to - rows.from));
    for (int32_t y = rows.from; y < rows.to; y++) {
        colours[y - rows.from] = colour;
    }
    return colours;
}

/* For an outline that has a gradient of its own: what most of the border has in each row. */
static Channels *border_by_row(Arena *arena, Interval rows, const Solids *solids)
{
    Channels *colours = NEW_ARRAY(arena, Channels, (size_t)(rows.to - rows.from));
    int32_t *leads = NEW_ARRAY(arena, int32_t, (size_t)(rows.to - rows.from));
    for (size_t i = 0; i < solids->count; i++) {
        const Solid *solid = &solids->items[i];
        const int32_t row = solid->y - rows.from;
        if (!solid->is_exposed) {
            continue;
        }
        if (leads[row] == 0) {
            colours[row] = solid->colour;
        }
        leads[row] += colour_difference(solid->colour, colours[row]) < LEAST_CONTRAST ? 1 : -1;
    }
    return colours;
}

/* Row by row, because a gradient may run from white to nearly the outline's colour. */
static Edge edge_of_colour(Arena *arena, Interval rows, const Solids *solids, Channels *colours)
{
    const size_t height = (size_t)(rows.to - rows.from);
    int32_t(*in_row)[256] = arena_alloc(arena, height * sizeof *in_row);
    int32_t in_all[256] = {0};
    for (size_t i = 0; i < solids->count; i++) {
        const int32_t row = solids->items[i].y - rows.from;
        const int32_t away = colour_difference(solids->items[i].colour, colours[row]);
        in_row[row][away]++;
        in_all[away]++;
    }
    const int32_t overall = value_at_rank(in_all, (Interval){LEAST_CONTRAST, 256}, CONTRAST_RANK);
    const Interval counted = {MAX(LEAST_CONTRAST, overall / 4), 256};
    const int32_t least = overall * 2 / 5;
    const Edge edge = {colours, NEW_ARRAY(arena, int32_t, height)};
    for (size_t row = 0; row < height; row++) {
        edge.contrast[row] = MAX(value_at_rank(in_row[row], counted, ROW_CONTRAST_RANK), least);
    }
    return edge;
}

/* Sums over some pixels. */
typedef struct {
    int32_t count, exposed, brightness, contrast;
} Tally;

/* What taking one more edge away does to the letters. */
typedef struct {
    Tally kept, taken;
    int32_t kept_whole; /* pixels in each letter's largest part */
    int32_t kept_alone; /* that touch others only at their corners */
    int32_t kept_in_half[2];
    int32_t rows_before, rows_kept, rows_with_both;
} Peeling;

static void count_pixel(Tally *tally, Channels colour, Channels edge, bool is_exposed)
{
    tally->count++;
    tally->brightness += brightness(colour);
    tally->contrast += colour_difference(colour, edge);
    if (is_exposed) {
        tally->exposed++;
    }
}

static bool is_alone(const Mask *body, int32_t x, int32_t y)
{
    return mask_is_set(body, x, y) && !mask_is_set(body, x - 1, y) &&
           !mask_is_set(body, x + 1, y) && !mask_is_set(body, x, y - 1) &&
           !mask_is_set(body, x, y + 1);
}

/* `colours` are the edge's, from the letter's first row on. */
static void count_peeling(Peeling *sum, const Channels *colours, const Glyph *letter,
                          const Mask *before, const Mask *after)
{
    for (int32_t y = before->y; y < mask_bottom(before); y++) {
        const Peeling above = *sum;
        for (int32_t x = before->x; x < mask_right(before); x++) {
            if (mask_is_set(before, x, y)) {
                count_pixel(mask_is_set(after, x, y) ? &sum->kept : &sum->taken,
                            pixel_at(letter, x, y), colours[y - before->y],
                            mask_is_on_border(before, x, y));
            }
            if (is_alone(after, x, y)) {
                sum->kept_alone++;
            }
        }
        const int32_t kept = sum->kept.count - above.kept.count;
        const int32_t taken = sum->taken.count - above.taken.count;
        sum->kept_in_half[2 * (y - before->y) / before->height] += kept;
        if (kept || taken) {
            sum->rows_before++;
        }
        if (kept) {
            sum->rows_kept++;
        }
        if (kept && taken) {
            sum->rows_with_both++;
        }
    }
}

/* Whether what is kept can be letters, and what is taken goes along them from top to bottom. */
static bool leaves_letters(const Peeling *sum)
{
    enum { MOST_EDGE_PER_BODY = 9, MOST_BODY_PER_EDGE = 8, ALONG_PERCENT = 70, CORE_PERCENT = 90 };
    const int32_t kept = sum->kept.count;
    const int32_t taken = sum->taken.count;
    const bool both_matter = kept * MOST_EDGE_PER_BODY > taken && taken * MOST_BODY_PER_EDGE > kept;
    const bool runs_along = sum->rows_with_both * 100 >= sum->rows_kept * ALONG_PERCENT;
    const bool is_tall = sum->rows_kept * 2 >= sum->rows_before;
    const bool is_even = MIN(sum->kept_in_half[0], sum->kept_in_half[1]) * 4 > kept;
    /* A faint rim round a broken core is shading. */
    const bool is_whole_core =
        sum->kept.exposed == 0 && sum->kept_whole * 100 > kept * CORE_PERCENT;
    const bool stands_out = sum->kept.contrast > kept * 2 * LEAST_CONTRAST || is_whole_core;
    const bool is_dither = sum->kept_alone * 2 > kept;
    return both_matter && runs_along && is_tall && is_even && stands_out && !is_dither;
}

/* Above 0 if `edge`, the rule's last, lies round or beside the rest, and the rest is still letters.
 */
static int32_t edge_merit(const InkedLetters *letters, const BodyRule *rule, const Edge *edge,
                          const Mask *before)
{
    Peeling sum = {0};
    for (size_t i = 0; i < letters->count; i++) {
        const Mask after = body_by_colour(letters->arena, rule, &letters->letters[i]);
        count_peeling(&sum, edge->colours + (after.y - rule->rows.from), &letters->letters[i],
                      &before[i], &after);
        sum.kept_whole += mask_largest_part(letters->arena, &after);
    }
    if (!leaves_letters(&sum)) {
        return 0;
    }
    const Tally kept = sum.kept;
    const Tally taken = sum.taken;
    const int32_t whole = sum.kept_whole * 100 / kept.count;
    const int32_t outside = taken.exposed * 100 / taken.count - kept.exposed * 100 / kept.count;
    const int32_t darker = kept.brightness / kept.count - taken.brightness / taken.count;
    const bool wraps = kept.exposed * 4 < taken.exposed;
    if (rule->edge_count > 1) {
        const bool is_shading = kept.contrast < kept.count * SHADING_CONTRAST;
        const bool is_second_outline = wraps && whole >= WHOLE_PERCENT && darker > 0 && !is_shading;
        return is_second_outline ? outside : 0;
    }
    /* A shadow is dark, but an outline that goes all round may have any colour. */
    const int32_t for_darkness = (wraps ? MAX(darker, 0) : darker) / 5;
    const int32_t for_breaking = MAX(0, WHOLE_PERCENT - whole) * 3 / 2;
    return outside + for_darkness - for_breaking;
}

/* Pixel art has a few shades for its corners, and a smoothed font has all of them everywhere. */
static bool is_soft(const InkedLetters *letters, const BodyRule *rule)
{
    enum { LEVELS = 16, FIRST_PARTIAL = 2, LAST_PARTIAL = 12, RARE_ONE_IN = 200, SOFT_LEVELS = 8 };
    int32_t counts[LEVELS] = {0};
    int32_t on_border = 0;
    for (size_t i = 0; i < letters->count; i++) {
        const Mask body = body_by_colour(letters->arena, rule, &letters->letters[i]);
        for (int32_t y = body.y; y < mask_bottom(&body); y++) {
            for (int32_t x = body.x; x < mask_right(&body); x++) {
                if (mask_is_on_border(&body, x, y)) {
                    counts[mask_at(&body, x, y) / LEVELS]++;
                    on_border++;
                }
            }
        }
    }
    int32_t levels = 0;
    for (size_t level = FIRST_PARTIAL; level <= LAST_PARTIAL; level++) {
        if (counts[level] * RARE_ONE_IN > on_border) {
            levels++;
        }
    }
    return levels >= SOFT_LEVELS;
}

/* Pixel art may use a colour like the edge's in the body too, so only the very colour may count. */
static void tighten(const InkedLetters *letters, const Mask *bodies, int32_t merit, BodyRule *rule)
{
    const size_t height = (size_t)(rule->rows.to - rule->rows.from);
    BodyRule trial = *rule;
    Edge *edge = &trial.edges[trial.edge_count - 1];
    edge->contrast = NEW_ARRAY(letters->arena, int32_t, height);
    for (size_t row = 0; row < height; row++) {
        edge->contrast[row] = 2 * LEAST_CONTRAST;
    }
    if (edge_merit(letters, &trial, edge, bodies) > merit + DOUBT_OF_TIGHTNESS) {
        *rule = trial;
    }
}

static bool add_edge(const InkedLetters *letters, BodyRule *rule)
{
    Arena *arena = letters->arena;
    Mask *bodies = NEW_ARRAY(arena, Mask, letters->count);
    for (size_t i = 0; i < letters->count; i++) {
        bodies[i] = body_by_colour(arena, rule, &letters->letters[i]);
    }
    const Solids solids = solid_pixels(letters, bodies);
    Channels colours[CANDIDATES] = {0};
    const size_t count = find_candidates(arena, &solids, colours);
    BodyRule trial = *rule;
    trial.edge_count++;
    int32_t best = 0;
    for (size_t i = 0; i <= count; i++) {
        const bool is_plain = i < count;
        Channels *by_row = is_plain ? in_every_row(arena, rule->rows, colours[i])
                                    : border_by_row(arena, rule->rows, &solids);
        const Edge edge = edge_of_colour(arena, rule->rows, &solids, by_row);
        trial.edges[trial.edge_count - 1] = edge;
        const int32_t merit =
            edge_merit(letters, &trial, &edge, bodies) - (is_plain ? 0 : DOUBT_OF_GRADIENT);
        if (merit > best) {
            best = merit;
            *rule = trial;
        }
    }
    if (best > 0 && !is_soft(letters, rule)) {
        tighten(letters, bodies, best, rule);
    }
    return best > 0;
}

/* Whether the letters that have no holes by nature close in room from their top to their bottom. */
static bool is_hollow(const InkedLetters *letters, int32_t opacity)
{
    int32_t votes = 0;
    for (size_t i = 0; i < letters->count; i++) {
        const Glyph *letter = &letters->letters[i];
        if (letter->codepoint < 0x80 && byte_in((char)letter->codepoint, "CEHLSTZchlnstz")) {
            const Mask hollow = hollow_of(letters->arena, letter, opacity);
            const Rect box = mask_solid_box(&hollow);
            const bool fills_the_letter =
                box.height * 5 > letter->image.height * 3 && box.width * 2 > letter->image.width;
            votes += fills_the_letter ? 1 : -2;
        }
    }
    return votes > 0;
}

BodyRule body_rule_learn(Arena *arena, const Glyph *letters, size_t count)
{
    InkedLetters some = {arena, letters, 0};
    BodyRule rule = {.rows = {INT32_MAX, INT32_MIN}};
    for (uint64_t pixels = 0; some.count < count && pixels < MOST_PIXELS; some.count++) {
        const Glyph *letter = &letters[some.count];
        pixels += image_area(&letter->image);
        rule.rows.from = MIN(rule.rows.from, letter->y);
        rule.rows.to = MAX(rule.rows.to, letter->y + (int32_t)letter->image.height);
    }
    rule.opacity = usual_opacity(&some);
    rule.is_hollow = is_hollow(&some, rule.opacity);
    for (bool found = !rule.is_hollow; found && rule.edge_count < MOST_EDGES;) {
        found = add_edge(&some, &rule);
    }
    rule.is_soft = is_soft(&some, &rule);
    return rule;
}
