/* Cuts lines where they meet, and asks of each piece whether there is ink on both sides. Along a
 * contour the answer changes only at such a meeting, so most lines take that of the one before. */
#include "truetype/distance/shape.h"

#include <math.h>

enum { LINES_PER_RUN = 8, LIMIT_CUTS = 1 << 16 };

static const double slack = 1e-7;      /* of a line's length, so that touching counts as meeting */
static const double probe_away = 1e-4; /* in pixels */

typedef struct {
    uint32_t line;
    double along; /* from 0 to 1 */
} Cut;

/* The bounds of a run's lines, side by side, so that they are looked at together. */
typedef struct {
    float left[LINES_PER_RUN], top[LINES_PER_RUN], right[LINES_PER_RUN], bottom[LINES_PER_RUN];
} RunLines;

typedef struct {
    Arena *arena;
    const Polyline *shape;
    ExactBox *runs;  /* of LINES_PER_RUN lines each */
    RunLines *lines; /* of each run */
    size_t run_count;
    VEC(Cut) cuts;
    VEC(ExactPoint) middles; /* of the pieces that are edges */
    uint64_t steps;
} Cutter;

static bool bounds_touch(const ExactBox *a, const ExactBox *b)
{
    /* Branches would mostly be guessed wrong. */
    const int holding =
        (a->least.x <= b->most.x + probe_away) + (b->least.x <= a->most.x + probe_away) +
        (a->least.y <= b->most.y + probe_away) + (b->least.y <= a->most.y + probe_away);
    return holding == 4;
}

static size_t run_end(const Cutter *cutter, size_t run)
{
    return MIN((run + 1) * LINES_PER_RUN, cutter->shape->count);
}

/* Lines that lie on each other are cut by their neighbours, where one of them turns away. */
static void cut_pair(Cutter *cutter, uint32_t i, uint32_t j)
{
    const Line *a = &cutter->shape->items[i], *b = &cutter->shape->items[j];
    const ExactPoint u = {a->to.x - a->from.x, a->to.y - a->from.y};
    const ExactPoint v = {b->to.x - b->from.x, b->to.y - b->from.y};
    const ExactPoint w = {b->from.x - a->from.x, b->from.y - a->from.y};
    const double turn = u.x * v.y - u.y * v.x;
    if (a->next == j || b->next == i || fabs(turn) < 1e-12) {
        return;
    }
    const double along_a = (w.x * v.y - w.y * v.x) / turn;
    const double along_b = (w.x * u.y - w.y * u.x) / turn;
    if (MIN(along_a, along_b) >= -slack && MAX(along_a, along_b) <= 1 + slack) {
        VEC_PUSH(cutter->arena, &cutter->cuts, (Cut){i, MAX(0, MIN(along_a, 1))});
        VEC_PUSH(cutter->arena, &cutter->cuts, (Cut){j, MAX(0, MIN(along_b, 1))});
    }
}

/* A bit for each line of `others` whose bounds touch those of line `i` of `own`. */
static uint32_t touching_lines(const RunLines *own, size_t i, const RunLines *others)
{
    static const uint32_t bits[LINES_PER_RUN] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint32_t touching = 0;
#pragma GCC unroll 1
    for (size_t j = 0; j < LINES_PER_RUN; j++) {
        const int touches = (own->left[i] <= others->right[j]) &
                            (others->left[j] <= own->right[i]) &
                            (own->top[i] <= others->bottom[j]) & (others->top[j] <= own->bottom[i]);
        touching |= bits[j] & (uint32_t)-touches;
    }
    return touching;
}

static void cut_runs(Cutter *cutter, size_t first, size_t second)
{
    const size_t start = second * LINES_PER_RUN;
    cutter->steps += (uint64_t)LINES_PER_RUN * LINES_PER_RUN;
    for (size_t i = first * LINES_PER_RUN; i < run_end(cutter, first); i++) {
        const size_t after = cutter->shape->items[i].next == i + 1 ? i + 2 : i + 1;
        size_t j = MAX(start, after);
        uint32_t touching =
            touching_lines(&cutter->lines[first], i % LINES_PER_RUN, &cutter->lines[second]) >>
            (j - start);
        for (; touching && j < run_end(cutter, second); touching >>= 1, j++) {
            if (touching & 1) {
                cut_pair(cutter, (uint32_t)i, (uint32_t)j);
            }
        }
    }
}

static void bound_run(const Cutter *cutter, size_t run)
{
    const Line *lines = &cutter->shape->items[run * LINES_PER_RUN];
    const size_t count = run_end(cutter, run) - run * LINES_PER_RUN;
    RunLines *bounds = &cutter->lines[run];
    ExactBox whole = line_bounds(lines);
    for (size_t i = 0; i < count; i++) {
        const ExactBox own = line_bounds(&lines[i]);
        bounds->left[i] = (float)own.least.x;
        bounds->top[i] = (float)own.least.y;
        bounds->right[i] = (float)(own.most.x + probe_away);
        bounds->bottom[i] = (float)(own.most.y + probe_away);
        whole = bounds_union(whole, own);
    }
    cutter->runs[run] = whole;
}

static bool within_limits(const Cutter *cutter)
{
    return cutter->cuts.count <= LIMIT_CUTS && cutter->steps <= LIMIT_SHAPE_STEPS;
}

static int order_cuts(const void *left, const void *right)
{
    const Cut *a = left, *b = right;
    return a->line != b->line ? ORDER(a->line, b->line) : ORDER(a->along, b->along);
}

static void find_cuts(Cutter *cutter)
{
    for (size_t run = 0; run < cutter->run_count; run++) {
        bound_run(cutter, run);
    }
    for (size_t first = 0; first < cutter->run_count; first++) {
        for (size_t second = first; second < cutter->run_count; second++) {
            if (bounds_touch(&cutter->runs[first], &cutter->runs[second]) &&
                within_limits(cutter)) {
                cut_runs(cutter, first, second);
            }
        }
    }
    sort(cutter->cuts.items, cutter->cuts.count, sizeof(Cut), order_cuts);
}

static bool has_ink_at(Cutter *cutter, ExactPoint point)
{
    int32_t winding = 0;
    cutter->steps += cutter->run_count;
    for (size_t run = 0; run < cutter->run_count; run++) {
        const ExactBox *bounds = &cutter->runs[run];
        if (point.y < bounds->least.y || point.y > bounds->most.y || point.x < bounds->least.x) {
            continue;
        }
        cutter->steps += LINES_PER_RUN;
        for (size_t i = run * LINES_PER_RUN; i < run_end(cutter, run); i++) {
            const Line *line = &cutter->shape->items[i];
            if ((line->from.y <= point.y) != (line->to.y <= point.y) &&
                line_x_at(line, point.y) < point.x) {
                winding += line_winding(line);
            }
        }
    }
    return winding != 0;
}

/* 0 if it has ink on both sides or on neither. */
static int32_t ink_side_of(Cutter *cutter, const Line *line)
{
    const ExactPoint way = {line->to.x - line->from.x, line->to.y - line->from.y};
    const double share = probe_away / sqrt(way.x * way.x + way.y * way.y);
    const ExactPoint middle = point_between(line->from, line->to, 0.5);
    const ExactPoint right = {middle.x - way.y * share, middle.y + way.x * share};
    const ExactPoint left = {middle.x + way.y * share, middle.y - way.x * share};
    return (int32_t)has_ink_at(cutter, right) - (int32_t)has_ink_at(cutter, left);
}

/* Pieces do not cross, so two with one middle lie on each other. */
static bool is_new_piece(Cutter *cutter, const Line *piece)
{
    const ExactPoint middle = point_between(piece->from, piece->to, 0.5);
    cutter->steps += cutter->middles.count;
    for (size_t i = 0; i < cutter->middles.count; i++) {
        if (points_meet(cutter->middles.items[i], middle)) {
            return false;
        }
    }
    VEC_PUSH(cutter->arena, &cutter->middles, middle);
    return true;
}

/* Returns the first cut of a later line. */
static size_t add_pieces(Cutter *cutter, size_t cut, Polyline *edges)
{
    const uint32_t index = cutter->cuts.items[cut].line;
    const Line *line = &cutter->shape->items[index];
    for (double start = 0;; cut++) {
        const bool is_last = cut == cutter->cuts.count || cutter->cuts.items[cut].line != index;
        const double end = is_last ? 1 : cutter->cuts.items[cut].along;
        Line piece = {.from = point_between(line->from, line->to, start),
                      .to = point_between(line->from, line->to, end)};
        if (end - start > 2 * slack && within_limits(cutter)) {
            piece.ink_side = ink_side_of(cutter, &piece);
        }
        if (piece.ink_side && is_new_piece(cutter, &piece)) {
            VEC_PUSH(cutter->arena, edges, piece);
        }
        if (is_last) {
            return cut;
        }
        start = end;
    }
}

bool shape_edges(Arena *arena, const Polyline *shape, Polyline *edges, uint64_t *steps)
{
    const size_t run_count = (size_t)divide_up(shape->count, LINES_PER_RUN);
    Cutter cutter = {.arena = arena,
                     .shape = shape,
                     .runs = NEW_ARRAY(arena, ExactBox, run_count),
                     .lines = NEW_ARRAY(arena, RunLines, run_count),
                     .run_count = run_count,
                     .steps = *steps + run_count * run_count / 2};
    find_cuts(&cutter);
    *edges = (Polyline){arena_alloc_raw(arena, shape->count * sizeof(Line)), 0, shape->count};
    bool is_known = false;
    int32_t side = 0;
    for (size_t i = 0, cut = 0; i < shape->count && within_limits(&cutter); i++) {
        const Line *line = &shape->items[i];
        if (cut < cutter.cuts.count && cutter.cuts.items[cut].line == i) {
            cut = add_pieces(&cutter, cut, edges);
            is_known = false;
            continue;
        }
        if (!is_known) {
            side = ink_side_of(&cutter, line);
        }
        if (side) {
            VEC_PUSH(arena, edges, (Line){.from = line->from, .to = line->to, .ink_side = side});
        }
        is_known = line->next == i + 1;
    }
    *steps = cutter.steps;
    return within_limits(&cutter);
}
