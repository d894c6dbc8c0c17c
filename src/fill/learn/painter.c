#include "fill/learn/painter.h"

#include "fill/learn/depth.h"
#include "fill/learn/dither.h"
#include "fill/learn/tree.h"
#include "fill/pixels.h"

#include <stdlib.h>

enum { MOST_EXAMPLES = 9000, MOST_PIXELS = 60000, WIDEST_EDGE = 24 };

/* The facts about a pixel. All from FACT_PROBES on are the depth at some offset from it. */
enum { FACT_ROW, FACT_CHEQUER, FACT_FACING_X, FACT_FACING_Y, FACT_FACING_UP_LEFT, FACT_PROBES };
enum { BARE, PAINTED };
enum { LOOK_RED, LOOK_GREEN, LOOK_BLUE, LOOK_ALPHA, LOOK_INDEX };
enum { PROBE_COUNT = FACT_COUNT - FACT_PROBES };

struct StylePainter {
    const Tree *inside, *outside;
    const Tree *reach; /* whether a pixel outside the body has any paint */
    CellPoint probes[PROBE_COUNT];
    int32_t farthest_probe;
    Overhang edge;
    int32_t row_count;
    int32_t tail_lift;
    bool is_dithered;
    const Palette *palette; /* NULL for true colour */
    Recolour recolour;
    uint32_t clear;
};

bool glyphs_share_palette(const Glyph *a, const Glyph *b)
{
    const Palette *first = a->image.palette;
    const Palette *second = b->image.palette;
    return first && second && a->recolour == b->recolour &&
           (first == second || memcmp(first, second, sizeof *first) == 0);
}

uint32_t clear_index(const Palette *palette)
{
    uint32_t index = 0;
    while (index < PALETTE_SIZE && channels_of(palette->colours[index]).alpha != 0) {
        index++;
    }
    return index;
}

/* Indexes, if most samples agree on what they mean. Returns one of those samples, or NULL. */
static const Glyph *choose_palette(StylePainter *painter, const Sample *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Glyph *glyph = &samples[i].glyph;
        size_t alike = 0;
        for (size_t other = 0; other < count; other++) {
            if (glyphs_share_palette(glyph, &samples[other].glyph)) {
                alike++;
            }
        }
        if (alike * 2 > count && clear_index(glyph->image.palette) < PALETTE_SIZE) {
            painter->palette = glyph->image.palette;
            painter->recolour = glyph->recolour;
            painter->clear = clear_index(painter->palette);
            return glyph;
        }
    }
    return NULL;
}

static int32_t usual_margin(int32_t *margins, size_t count)
{
    return (int32_t)clamp(median_of(margins, count), 0, WIDEST_EDGE);
}

static Overhang measure_edge(Arena *arena, const Sample *samples, size_t count)
{
    int32_t *left = NEW_ARRAY(arena, int32_t, 4 * count);
    int32_t *top = left + count;
    int32_t *right = top + count;
    int32_t *bottom = right + count;
    for (size_t i = 0; i < count; i++) {
        const Rect ink = mask_box(&samples[i].body);
        const Rect body = mask_solid_box(&samples[i].body);
        left[i] = body.x - ink.x;
        top[i] = body.y - ink.y;
        right[i] = rect_right(ink) - rect_right(body);
        bottom[i] = rect_bottom(ink) - rect_bottom(body);
    }
    return (Overhang){.left = usual_margin(left, count),
                      .top = usual_margin(top, count),
                      .right = usual_margin(right, count),
                      .bottom = usual_margin(bottom, count)};
}

/* The pixel, three rings round it, and the places that would cast a shadow on it. */
static void place_probes(StylePainter *painter, int32_t height)
{
    static const CellPoint ring[] = {{-1, 0},  {0, -1}, {1, 0},  {0, 1},
                                     {-1, -1}, {1, 1},  {1, -1}, {-1, 1}};
    const int32_t radii[] = {1, MAX(2, height / 16), MAX(3, height / 8)};
    const CellPoint caster = {painter->edge.left - painter->edge.right,
                              painter->edge.top - painter->edge.bottom};
    CellPoint *probe = painter->probes;
    *probe++ = (CellPoint){0, 0};
    *probe++ = caster;
    *probe++ = (CellPoint){caster.x / 2, caster.y / 2};
    *probe++ = (CellPoint){caster.x * 3 / 2, caster.y * 3 / 2};
    for (size_t r = 0; r < COUNT_OF(radii); r++) {
        for (size_t i = 0; i < COUNT_OF(ring); i++) {
            *probe++ = (CellPoint){ring[i].x * radii[r], ring[i].y * radii[r]};
        }
    }
    for (size_t i = 0; i < PROBE_COUNT; i++) {
        const int32_t reach = MAX(abs(painter->probes[i].x), abs(painter->probes[i].y));
        painter->farthest_probe = MAX(painter->farthest_probe, reach);
    }
}

/* A body, ready to be asked about the pixels of `box`. */
typedef struct {
    Rect box;
    Mask depth;
    Interval rows;
    int32_t row_count;
    bool is_dithered;
    int32_t phase;              /* of the dither */
    int32_t steps[PROBE_COUNT]; /* from a cell of `depth` to that of each probe */
} BodySurvey;

static BodySurvey survey_of(Arena *arena, const StylePainter *painter, const Mask *body,
                            Interval rows)
{
    const Rect core = rect_grown(mask_solid_box(body), 1);
    const Overhang edge = painter->edge;
    const Rect box = rect_between(core.x - edge.left, core.y - edge.top,
                                  rect_right(core) + edge.right, rect_bottom(core) + edge.bottom);
    BodySurvey survey = {.box = box,
                         .depth = depth_of(arena, body, rect_grown(box, painter->farthest_probe)),
                         .rows = rows,
                         .row_count = painter->row_count,
                         .is_dithered = painter->is_dithered};
    for (size_t i = 0; i < PROBE_COUNT; i++) {
        survey.steps[i] = painter->probes[i].y * survey.depth.width + painter->probes[i].x;
    }
    return survey;
}

static uint8_t row_fact(const BodySurvey *survey, int32_t y)
{
    const int32_t height = MAX(survey->rows.to - survey->rows.from, 1);
    const int64_t row = clamp(y - survey->rows.from, 0, height - 1);
    return (uint8_t)((2 * row + 1) * survey->row_count / (2 * (int64_t)height));
}

static uint8_t slope_fact(const uint8_t *cell, int32_t step)
{
    return (uint8_t)((cell[step] - cell[-step] + DEPTH_LEVELS) / 2);
}

static void find_facts(const BodySurvey *survey, int32_t x, int32_t y, uint8_t facts[FACT_COUNT])
{
    const uint8_t *cell = mask_cell(&survey->depth, x, y);
    facts[FACT_ROW] = row_fact(survey, y);
    facts[FACT_CHEQUER] = survey->is_dithered && (x + y + survey->phase) % 2 != 0;
    facts[FACT_FACING_X] = slope_fact(cell, 1);
    facts[FACT_FACING_Y] = slope_fact(cell, survey->depth.width);
    facts[FACT_FACING_UP_LEFT] = slope_fact(cell, survey->depth.width + 1);
    for (size_t i = 0; i < PROBE_COUNT; i++) {
        facts[FACT_PROBES + i] = cell[survey->steps[i]];
    }
}

static bool is_inside(const uint8_t facts[FACT_COUNT])
{
    return facts[FACT_PROBES] >= DEPTH_OF_BORDER;
}

static void find_paint(const StylePainter *painter, const Glyph *glyph, CellPoint at,
                       Example *example)
{
    example->paint = glyph_colour(glyph, at.x, at.y);
    const Channels look = channels_of(example->paint);
    if (painter->palette) {
        example->paint =
            glyph_holds(glyph, at.x, at.y) ? *glyph_index(glyph, at.x, at.y) : painter->clear;
        /* Two indexes of one colour may differ in another bank. */
        enum { INDEX_SCATTER = 23, INDEX_SPREAD = 48 };
        example->look[LOOK_INDEX] = (uint8_t)(example->paint * INDEX_SCATTER % INDEX_SPREAD);
    }
    example->look[LOOK_RED] = (uint8_t)(look.red * look.alpha / OPAQUE);
    example->look[LOOK_GREEN] = (uint8_t)(look.green * look.alpha / OPAQUE);
    example->look[LOOK_BLUE] = (uint8_t)(look.blue * look.alpha / OPAQUE);
    example->look[LOOK_ALPHA] = look.alpha;
}

typedef struct {
    VEC(Example) inside, outside, reach;
    uint32_t one_in; /* how many pixels give one example */
    uint32_t random;
} Lessons;

static void take_examples(Arena *arena, const StylePainter *painter, const Sample *sample,
                          Interval rows, int32_t phase, Lessons *lessons)
{
    BodySurvey survey = survey_of(arena, painter, &sample->body, rows);
    survey.phase = phase;
    for (int32_t y = survey.box.y; y < rect_bottom(survey.box); y++) {
        for (int32_t x = survey.box.x; x < rect_right(survey.box); x++) {
            lessons->random = lessons->random * 1664525 + 1013904223;
            if ((lessons->random >> 16) % lessons->one_in != 0) {
                continue;
            }
            Example example = {0};
            find_facts(&survey, x, y, example.facts);
            find_paint(painter, &sample->glyph, (CellPoint){x, y}, &example);
            if (is_inside(example.facts)) {
                VEC_PUSH(arena, &lessons->inside, example);
                continue;
            }
            const bool is_painted = example.look[LOOK_ALPHA] > 0;
            if (is_painted) {
                VEC_PUSH(arena, &lessons->outside, example);
            }
            memset(example.look, is_painted ? OPAQUE / 2 : 0, sizeof example.look);
            example.paint = is_painted ? PAINTED : BARE;
            VEC_PUSH(arena, &lessons->reach, example);
        }
    }
}

/* Far probes and, outside the body, the row tell more about the samples' shapes than their style. A
 * doubtful question gives texture inside the body, but specks outside it. */
static const Caution inside_caution = {.trust[FACT_ROW] = 16, .significance = 3};
static const Caution outside_caution = {.trust[FACT_ROW] = 7, .significance = 8};
static const Caution reach_caution = {.trust[FACT_ROW] = 2, .significance = 24};

static const Tree *learn_side(Arena *arena, Example *examples, size_t count, Caution caution)
{
    enum { NEAR_PROBES = 12, TRUST_IN_DEPTH = 14, TRUST_IF_NEAR = 10, TRUST_IF_FAR = 6 };
    for (size_t fact = FACT_ROW + 1; fact < FACT_COUNT; fact++) {
        caution.trust[fact] = fact < FACT_PROBES + NEAR_PROBES ? TRUST_IF_NEAR : TRUST_IF_FAR;
    }
    caution.trust[FACT_CHEQUER] = caution.trust[FACT_ROW];
    caution.trust[FACT_PROBES] = TRUST_IN_DEPTH;
    return tree_learn(arena, examples, count, &caution);
}

StylePainter *painter_learn(Arena *arena, const Sample *samples, size_t count, Interval rows)
{
    StylePainter *painter = NEW(arena, StylePainter);
    const Glyph *model = choose_palette(painter, samples, count);
    painter->edge = measure_edge(arena, samples, count);
    painter->row_count = (int32_t)clamp(rows.to - rows.from, 1, FACT_LEVELS);
    place_probes(painter, rows.to - rows.from);

    uint64_t pixels = 0;
    size_t used = 0;
    for (; used < count && (pixels < MOST_PIXELS || used <= count / 4); used++) {
        pixels += image_area(&samples[used].glyph.image);
    }
    const uint8_t *phases = dither_phases(arena, samples, used, rows);
    painter->is_dithered = phases != NULL;
    Lessons lessons = {.one_in = (uint32_t)divide_up(pixels, MOST_EXAMPLES)};
    for (size_t i = 0; i < count; i++) {
        const bool wanted = i < used || !lessons.inside.count;
        if (wanted && (!model || glyphs_share_palette(model, &samples[i].glyph))) {
            take_examples(arena, painter, &samples[i], rows, phases && i < used ? phases[i] : 0,
                          &lessons);
        }
    }
    painter->inside = learn_side(arena, lessons.inside.items, lessons.inside.count, inside_caution);
    painter->outside =
        learn_side(arena, lessons.outside.items, lessons.outside.count, outside_caution);
    painter->reach = learn_side(arena, lessons.reach.items, lessons.reach.count, reach_caution);
    return painter;
}

void painter_lift_tails(StylePainter *painter, int32_t rows)
{
    painter->tail_lift = rows;
}

static uint32_t paint_for(const StylePainter *painter, const uint8_t facts[FACT_COUNT])
{
    if (is_inside(facts)) {
        return tree_answer(painter->inside, facts);
    }
    return tree_answer(painter->reach, facts) == PAINTED ? tree_answer(painter->outside, facts)
                                                         : painter->clear;
}

Glyph painter_paint(Arena *arena, const StylePainter *painter, const Mask *body, Interval rows)
{
    const BodySurvey survey = survey_of(arena, painter, body, rows);
    const Rect box = survey.box;
    const Image image = image_new_raw(arena, box.width, box.height, painter->palette);
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            uint8_t facts[FACT_COUNT];
            find_facts(&survey, box.x + (int32_t)x, box.y + (int32_t)y, facts);
            if (box.y + (int32_t)y >= rows.to && is_inside(facts)) {
                facts[FACT_ROW] = row_fact(&survey, rows.to - 1 - painter->tail_lift);
            }
            const uint32_t paint = paint_for(painter, facts);
            if (image.palette) {
                image_row(&image, y)[x] = (uint8_t)paint;
            } else {
                image_set_pixel(&image, x, y, paint);
            }
        }
    }
    Glyph glyph = {.x = box.x, .y = box.y, .recolour = painter->recolour};
    glyph_set_ink(&glyph, &image, image_ink_box(&image));
    return glyph;
}
