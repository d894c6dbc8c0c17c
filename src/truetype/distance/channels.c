/* A multi-channel field, after Viktor Chlumsky's "Shape Decomposition for Multi-channel Distance
 * Fields" (2015). The outline is cut at its corners into sides, and each side is left out of one of
 * the three channels: another one than its neighbours. Each channel measures to the nearest of its
 * sides as if that went on straight past its ends, and so the median of the three keeps the corner.
 */
#include "font/distances.h"
#include "truetype/distance/grid.h"

#include <math.h>

enum { GROUPS = 3 }; /* of sides, by the channel that they are left out of */

/* The cosine of the least turn that counts as a corner. */
static const float corner_cosine = 0.96F;
/* A pixel must see each side that passes between it and its neighbours. */
static const double least_reach = 1.5;

/* An edge, from the centre of the field's first pixel. */
typedef struct {
    float x, y;
    float way_x, way_y; /* of length 1 */
    float start, end;   /* how far along it its side ends; out of reach where the side goes on */
    float ink_side;
} Ruler;

typedef struct {
    size_t first, end;      /* of its edges */
    ExactPoint entry, exit; /* for one who has the ink on the right */
    size_t group;
} OutlineSide;

typedef struct {
    Arena *arena;
    const Polyline *edges;
    Ruler *rulers;
    VEC(OutlineSide) sides;
    DistanceGrid grids[GROUPS];
} ChannelSplit;

static const float endless = 1e9F;

static Ruler ruler_of(const Line *edge, Rect box)
{
    const ExactPoint way = {edge->to.x - edge->from.x, edge->to.y - edge->from.y};
    const double inverse = 1 / sqrt(way.x * way.x + way.y * way.y);
    return (Ruler){.x = (float)(edge->from.x - box.x - 0.5),
                   .y = (float)(edge->from.y - box.y - 0.5),
                   .way_x = (float)(way.x * inverse),
                   .way_y = (float)(way.y * inverse),
                   .start = -endless,
                   .end = endless,
                   .ink_side = (float)edge->ink_side};
}

static bool goes_on_smoothly(const ChannelSplit *parts, size_t before, size_t after)
{
    const Ruler *a = &parts->rulers[before], *b = &parts->rulers[after];
    const Line *edges = parts->edges->items;
    return a->way_x * b->way_x + a->way_y * b->way_y > corner_cosine &&
           edges[before].ink_side == edges[after].ink_side &&
           points_meet(edges[before].to, edges[after].from);
}

static void add_side(ChannelSplit *parts, size_t first, size_t end)
{
    const Line *head = &parts->edges->items[first], *tail = &parts->edges->items[end - 1];
    Ruler *last = &parts->rulers[end - 1];
    parts->rulers[first].start = 0;
    last->end = (float)((tail->to.x - tail->from.x) * last->way_x +
                        (tail->to.y - tail->from.y) * last->way_y);
    const bool is_forwards = head->ink_side > 0;
    VEC_PUSH(parts->arena, &parts->sides,
             (OutlineSide){.first = first,
                           .end = end,
                           .entry = is_forwards ? head->from : tail->to,
                           .exit = is_forwards ? tail->to : head->from});
}

static void find_sides(ChannelSplit *parts)
{
    const Polyline *edges = parts->edges;
    for (size_t first = 0, end = 1; end <= edges->count; end++) {
        if (end < edges->count && goes_on_smoothly(parts, end - 1, end)) {
            continue;
        }
        /* A drop's one corner needs two sides too. */
        const bool is_drop = end - first > 1 &&
                             points_meet(edges->items[first].from, edges->items[end - 1].to) &&
                             !goes_on_smoothly(parts, end - 1, first);
        if (is_drop) {
            add_side(parts, first, (first + end) / 2);
            first = (first + end) / 2;
        }
        add_side(parts, first, end);
        first = end;
    }
}

/* Another group than its neighbours', and else the next in turn. */
static size_t pick_group(const ChannelSplit *parts, const OutlineSide *side)
{
    bool is_taken[GROUPS] = {0};
    for (const OutlineSide *other = parts->sides.items; other < side; other++) {
        if (points_meet(other->exit, side->entry) || points_meet(other->entry, side->exit)) {
            is_taken[other->group] = true;
        }
    }
    const size_t previous = side > parts->sides.items ? side[-1].group : 0;
    const size_t next = (previous + 1) % GROUPS;
    if (!is_taken[next]) {
        return next;
    }
    const size_t last = (next + 1) % GROUPS;
    return is_taken[last] ? previous : last;
}

static bool measure_sides(ChannelSplit *parts, uint64_t *steps)
{
    for (size_t i = 0; i < parts->sides.count; i++) {
        OutlineSide *side = &parts->sides.items[i];
        side->group = pick_group(parts, side);
        *steps += i;
        for (size_t edge = side->first; edge < side->end; edge++) {
            *steps += grid_measure(&parts->grids[side->group], &parts->edges->items[edge],
                                   (uint32_t)edge + 1);
            if (*steps > LIMIT_SHAPE_STEPS) {
                return false;
            }
        }
    }
    return true;
}

/* What a pixel sees of a group's nearest side. */
typedef struct {
    float square;   /* of the true distance */
    float distance; /* to the side that goes on straight; positive towards the ink */
} Sighting;

static Sighting sight(const Ruler *ruler, float square, float column, float row)
{
    const float x = column - ruler->x, y = row - ruler->y;
    const float along = x * ruler->way_x + y * ruler->way_y;
    const float across = (y * ruler->way_x - x * ruler->way_y) * ruler->ink_side;
    const bool is_past_end = along < ruler->start || along > ruler->end;
    return (Sighting){square, is_past_end ? across : copysignf(sqrtf(square), across)};
}

/* Of two sides that are nearest at their common corner, the one that faces the pixel counts. */
static float nearer_distance(Sighting a, Sighting b)
{
    const bool is_tie = fabsf(a.square - b.square) < 1e-4F * (1 + a.square);
    const bool takes_first = is_tie ? fabsf(a.distance) > fabsf(b.distance) : a.square < b.square;
    return takes_first ? a.distance : b.distance;
}

/* `plain` is the true distance, which all channels take where there is no corner to keep. */
static void write_pixel(const ChannelSplit *parts, const ChannelField *field, uint32_t x,
                        uint32_t y, uint8_t plain)
{
    const DistanceGrid *grids = parts->grids;
    const size_t at = y * grids->stride + x;
    uint8_t *pixel = image_row(&field->image, y) + x * sizeof(Colour);
    image_set_pixel(&field->image, x, y,
                    RGBA(plain, plain, plain, field->is_opaque ? OPAQUE : plain));
    if (!!grids[0].owners[at] + !!grids[1].owners[at] + !!grids[2].owners[at] < 2) {
        return;
    }
    Sighting seen[GROUPS];
    for (size_t i = 0; i < GROUPS; i++) {
        const uint32_t owner = grids[i].owners[at];
        seen[i] = owner ? sight(&parts->rulers[owner - 1], grids[i].squares[at], (float)x, (float)y)
                        : (Sighting){endless, 0};
    }
    const float slope = (float)(OPAQUE / field->range);
    uint8_t values[GROUPS];
    for (size_t i = 0; i < GROUPS; i++) {
        const float distance = nearer_distance(seen[(i + 1) % GROUPS], seen[(i + 2) % GROUPS]);
        values[i] = (uint8_t)clamp((int32_t)(FIELD_FIRST_INK + distance * slope), 0, OPAQUE);
    }
    const bool is_ink = MEDIAN(values[0], values[1], values[2]) >= FIELD_FIRST_INK;
    if (is_ink == (plain >= FIELD_FIRST_INK)) {
        memcpy(pixel, values, sizeof values);
    }
}

static Mask true_distances(const ChannelSplit *parts, const Polyline *shape, double range)
{
    const DistanceGrid *grids = parts->grids;
    const DistanceGrid all = grid_new(parts->arena, grids->box, grids->reach);
    for (size_t i = 0, count = grid_cells(&all); i < count; i++) {
        const float least = MIN(grids[0].squares[i], grids[1].squares[i]);
        all.squares[i] = MIN(least, grids[2].squares[i]);
    }
    const Mask plain = mask_new(parts->arena, all.box);
    grid_write(parts->arena, &all, shape, (FieldRamp){range, 0.5}, &plain);
    return plain;
}

bool shape_channels(Arena *scratch, const Polyline *shape, const Polyline *edges,
                    const ChannelField *field, uint64_t *steps)
{
    const Rect box = field->box;
    ChannelSplit parts = {.arena = scratch,
                          .edges = edges,
                          .rulers = arena_alloc_raw(scratch, edges->count * sizeof(Ruler))};
    for (size_t i = 0; i < edges->count; i++) {
        parts.rulers[i] = ruler_of(&edges->items[i], box);
    }
    for (size_t i = 0; i < GROUPS; i++) {
        parts.grids[i] = grid_new(scratch, box, MAX(field->range / 2, least_reach));
        parts.grids[i].owners = NEW_ARRAY(scratch, uint32_t, grid_cells(&parts.grids[i]));
    }
    find_sides(&parts);
    if (!measure_sides(&parts, steps)) {
        return false;
    }
    const Mask plain = true_distances(&parts, shape, field->range);
    for (uint32_t y = 0; y < box.height; y++) {
        for (uint32_t x = 0; x < box.width; x++) {
            write_pixel(&parts, field, x, y, plain.cover[(size_t)y * box.width + x]);
        }
    }
    return channels_mend(scratch, shape, field, steps);
}
