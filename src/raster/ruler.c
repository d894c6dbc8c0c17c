#include "raster/ruler.h"

#include <stdlib.h>

CellRuler ruler_new(Arena *arena, int32_t first, int32_t count, int32_t place, int32_t length)
{
    const CellRuler ruler = {first, count, NEW_ARRAY(arena, RulerEdge, (size_t)count + 1)};
    for (int32_t i = 0; i <= count; i++) {
        ruler.edges[i].place = place + round_div((int64_t)i * length, MAX(count, 1));
    }
    return ruler;
}

void ruler_measure(const CellRuler *ruler, const Mask *tones)
{
    RulerEdge *edges = &ruler->edges[tones->x - ruler->first];
    for (int32_t y = tones->y; y < mask_bottom(tones); y++) {
        const uint8_t *row = mask_cell(tones, tones->x, y);
        for (int32_t start = 0, end = 1; end <= tones->width; end++) {
            if (end < tones->width && row[end] == row[start]) {
                continue;
            }
            const bool is_margin = row[start] == TONE_CLEAR && (!start || end == tones->width);
            if (!is_margin && end - start <= WIDEST_EVEN_STROKE) {
                edges[end].strokes[end - start - 1][row[start]]++;
            }
            start = end;
        }
    }
    for (int32_t x = 0; x <= tones->width; x++) {
        edges[x].hold += (uint32_t)tones->height;
    }
}

/* For one row's stroke. Moving one row's edge costs 1. */
static uint32_t stroke_cost(Tone tone, int32_t width, int32_t new_width, uint32_t factor)
{
    static const uint32_t for_each_pixel[TONE_COUNT] = {2, 8, 16};
    static const uint32_t for_its_loss[TONE_COUNT] = {40, 20, 60};
    /* At 1.5 a stroke of one pixel gets two, and its border and the gaps make room for that. */
    const int32_t wanted = MAX(length_scaled(width, tone == TONE_LIGHT ? factor : factor - 1), 1);
    return new_width ? for_each_pixel[tone] * (uint32_t)abs(new_width - wanted)
                     : for_its_loss[tone];
}

/* The search keeps the cheapest way to each edge for each move of it, and each choice of narrow or
 * wide for the last few cells. */
enum { MOVES = 3, RECENT_CHOICES = 8, STATES = MOVES * RECENT_CHOICES };

typedef struct {
    uint64_t cost;
    uint32_t wide; /* a bit for each cell so far, the last one lowest */
    bool exists;
    uint8_t previous;
} RulerWay;

/* For each width of the strokes that end at an edge, by how many of their cells are wide. */
typedef struct {
    uint64_t costs[WIDEST_EVEN_STROKE][WIDEST_EVEN_STROKE + 1];
    int32_t widest;
} StrokeCosts;

static void weigh_strokes(StrokeCosts *weighed, const RulerEdge *edge, uint32_t factor)
{
    const int32_t narrow = (int32_t)(factor / FACTOR_ONE);
    *weighed = (StrokeCosts){0};
    for (int32_t width = 1; width <= WIDEST_EVEN_STROKE; width++) {
        for (Tone tone = 0; tone < TONE_COUNT; tone++) {
            const uint64_t count = edge->strokes[width - 1][tone];
            for (int32_t wide = 0; count && wide <= width; wide++) {
                weighed->costs[width - 1][wide] +=
                    count * stroke_cost(tone, width, width * narrow + wide, factor);
                weighed->widest = width;
            }
        }
    }
}

static uint64_t cost_of_strokes(const StrokeCosts *weighed, uint32_t wide)
{
    uint64_t cost = 0;
    for (int32_t i = 0, wide_cells = 0; i < weighed->widest; i++) {
        wide_cells += (int32_t)(wide >> i & 1);
        cost += weighed->costs[i][wide_cells];
    }
    return cost;
}

static int32_t move_of(size_t state)
{
    return (int32_t)(state / RECENT_CHOICES) - 1;
}

/* Leads the ways to the edge before `edge` on by one cell. */
static void extend_ways(const RulerWay *from, RulerWay *to, const RulerEdge *edge, uint32_t factor)
{
    StrokeCosts weighed;
    weigh_strokes(&weighed, edge, factor);
    const int32_t move_if_narrow = edge[-1].place + (int32_t)(factor / FACTOR_ONE) - edge->place;
    for (size_t state = 0; state < STATES; state++) {
        for (uint32_t is_wide = 0; is_wide <= 1 && from[state].exists; is_wide++) {
            const int32_t move = move_of(state) + move_if_narrow + (int32_t)is_wide;
            if (abs(move) > 1) {
                continue;
            }
            const uint32_t wide = from[state].wide << 1 | is_wide;
            const uint64_t cost =
                from[state].cost + (move ? edge->hold : 0) + cost_of_strokes(&weighed, wide);
            RulerWay *way = &to[(uint32_t)(move + 1) * RECENT_CHOICES + wide % RECENT_CHOICES];
            if (!way->exists || cost < way->cost) {
                *way = (RulerWay){
                    .cost = cost, .wide = wide, .exists = true, .previous = (uint8_t)state};
            }
        }
    }
}

void ruler_settle(Arena *arena, const CellRuler *ruler, uint32_t factor)
{
    if (factor % FACTOR_ONE == 0) {
        return;
    }
    const size_t count = (size_t)ruler->count;
    RulerWay *ways = NEW_ARRAY(arena, RulerWay, (count + 1) * STATES);
    for (size_t state = 0; state < STATES; state += RECENT_CHOICES) {
        ways[state] = (RulerWay){.cost = move_of(state) ? ruler->edges[0].hold : 0, .exists = true};
    }
    for (size_t i = 1; i <= count; i++) {
        extend_ways(&ways[(i - 1) * STATES], &ways[i * STATES], &ruler->edges[i], factor);
    }
    const RulerWay *last = &ways[count * STATES];
    size_t best = 0;
    for (size_t state = 1; state < STATES; state++) {
        if (last[state].exists && (!last[best].exists || last[state].cost < last[best].cost)) {
            best = state;
        }
    }
    for (size_t i = count + 1; i-- > 0;) {
        ruler->edges[i].place += move_of(best);
        best = ways[i * STATES + best].previous;
    }
}
