#include "format/sheet/matching.h"

enum {
    MOST_PARTS = 16,       /* side by side in one letter, as in a font of dots */
    SPARE_JOINS = 4,       /* beyond those that the count calls for */
    MOST_STATES = 1 << 18, /* a row that needs more is no row of letters */
};

#define IMPOSSIBLE UINT32_MAX

typedef struct {
    Rects stacks;
    const ExpectedRow *row;
    int32_t *gaps;      /* before each stack */
    int32_t letter_gap; /* the usual one between two letters */
    int32_t narrowest_letter_gap;
    uint32_t widest, height;
    uint32_t tallest_band;
    bool has_letters; /* so `height` is that of a letter, not of a mark */
} Matching;

static int order_widest_first(const void *a, const void *b)
{
    return ORDER(*(const int32_t *)b, *(const int32_t *)a);
}

static void measure(Arena *arena, Matching *matching)
{
    const Rects *stacks = &matching->stacks;
    matching->gaps = NEW_ARRAY(arena, int32_t, stacks->count);
    int32_t right = stacks->items[0].x;
    for (size_t i = 0; i < stacks->count; i++) {
        matching->gaps[i] = stacks->items[i].x - right;
        right = MAX(right, rect_right(stacks->items[i]));
        matching->widest = MAX(matching->widest, stacks->items[i].width);
        matching->height = MAX(matching->height, stacks->items[i].height);
    }
    /* The widest gaps are those between letters. A single letter has nothing but its height. */
    const size_t between = MIN(stacks->count, MAX(matching->row->count, 1)) - 1;
    matching->letter_gap = (int32_t)matching->height / 4;
    if (between) {
        int32_t *sorted =
            arena_copy(arena, matching->gaps + 1, (stacks->count - 1) * sizeof *sorted);
        sort(sorted, stacks->count - 1, sizeof *sorted, order_widest_first);
        matching->letter_gap = sorted[between / 2];
        matching->narrowest_letter_gap = sorted[between - 1];
    }
    for (size_t i = 0; i < matching->row->count; i++) {
        if (matching->row->items[i].stature <= STATURE_TAILED) {
            matching->has_letters = true;
        }
    }
}

static bool is_too_wide(const Matching *matching, Rect box)
{
    return 2 * box.width > 3 * MAX(matching->widest, matching->height);
}

/* Two whole letters must not pass for one because a character was left out. */
static uint32_t cost_of_join(const Matching *matching, const Expected *expected, Rect joined,
                             int32_t gap)
{
    if (is_too_wide(matching, joined) && 3 * MAX(gap, 1) > matching->narrowest_letter_gap) {
        return IMPOSSIBLE;
    }
    const int32_t letter_gap = MAX(matching->letter_gap, 1);
    const uint32_t by_gap = (uint32_t)(COST_JOIN * MAX(gap, 0) / letter_gap);
    if (expected->is_in_parts) {
        return gap <= MAX(letter_gap, (int32_t)matching->height / 3) ? by_gap : IMPOSSIBLE;
    }
    const bool is_close = gap < matching->letter_gap && 2 * gap <= matching->letter_gap;
    return is_close ? COST_JOIN + 4 * by_gap : IMPOSSIBLE;
}

static bool is_misfit(const Matching *matching, const Expected *expected, Rect box)
{
    if (is_too_wide(matching, box)) {
        return true;
    }
    if (stature_is_mark(expected->stature)) {
        return matching->has_letters && box.height == matching->height;
    }
    /* Only a mark above or below takes a letter out of its band. */
    const bool is_plain =
        expected->stature <= STATURE_SMALL || expected->stature == STATURE_HANGING;
    if (is_plain && box.height > matching->tallest_band) {
        return true;
    }
    const uint32_t least_tenths = expected->stature == STATURE_CAPITAL ? 4 : 3;
    return expected->stature <= STATURE_TAILED && 10 * box.height < least_tenths * matching->height;
}

/* The cheapest way to give some first characters their stacks, with so many joins among them. */
typedef struct {
    uint32_t cost;
    uint32_t parts; /* of the last character */
} MatchStep;

typedef struct {
    MatchStep *steps;
    size_t most_joins;
} MatchTable;

static MatchStep *step_at(const MatchTable *table, size_t characters, size_t joins)
{
    return &table->steps[characters * (table->most_joins + 1) + joins];
}

static void try_character(const Matching *matching, const MatchTable *table, size_t character,
                          size_t joins)
{
    const Expected *expected = &matching->row->items[character];
    const size_t first = character + joins;
    const size_t most_parts =
        MIN(MIN(matching->stacks.count - first, table->most_joins - joins + 1), MOST_PARTS);
    uint32_t cost = step_at(table, character, joins)->cost;
    Rect box = {0};
    for (uint32_t part = 0; part < most_parts; part++) {
        box = rect_joined(box, matching->stacks.items[first + part]);
        const uint32_t join =
            part ? cost_of_join(matching, expected, box, matching->gaps[first + part]) : 0;
        if (join == IMPOSSIBLE) {
            return;
        }
        cost += join;
        const uint32_t total = cost + (is_misfit(matching, expected, box) ? COST_MISFIT : 0);
        MatchStep *next = step_at(table, character + 1, joins + part);
        if (total < next->cost) {
            *next = (MatchStep){total, part + 1};
        }
    }
}

static Finds trace_back(Arena *arena, const Matching *matching, const MatchTable *table,
                        size_t characters, size_t joins)
{
    const size_t count = matching->stacks.count - joins;
    Finds finds = {NEW_ARRAY(arena, Find, count), count, count};
    for (size_t i = characters; i < count; i++) {
        finds.items[i].box = matching->stacks.items[i + joins];
    }
    for (size_t i = characters; i-- > 0;) {
        const uint32_t parts = step_at(table, i + 1, joins)->parts;
        joins -= parts - 1;
        Find *find = &finds.items[i];
        for (uint32_t part = 0; part < parts; part++) {
            find->box = rect_joined(find->box, matching->stacks.items[i + joins + part]);
        }
        find->codepoint = matching->row->items[i].codepoint;
        find->is_doubtful = is_misfit(matching, &matching->row->items[i], find->box);
    }
    return finds;
}

RowMatch match_row(Arena *arena, const InkBand *bands, size_t count, const ExpectedRow *row)
{
    Matching matching = {.stacks = bands_stack(arena, bands, count), .row = row};
    for (size_t i = 0; i < count; i++) {
        matching.tallest_band = MAX(matching.tallest_band, bands[i].box.height);
    }
    measure(arena, &matching);
    const size_t stacks = matching.stacks.count;
    const size_t letters = MIN(row->count, stacks);
    MatchTable table = {.most_joins =
                            MIN(stacks - letters + SPARE_JOINS, MOST_STATES / (letters + 1))};
    const size_t states = (letters + 1) * (table.most_joins + 1);
    table.steps = arena_alloc_raw(arena, states * sizeof(MatchStep));
    for (size_t i = 0; i < states; i++) {
        table.steps[i] = (MatchStep){.cost = i ? IMPOSSIBLE : 0};
    }

    uint64_t best = UINT64_MAX;
    size_t best_characters = 0;
    size_t best_joins = 0;
    for (size_t done = 0; done <= letters; done++) {
        for (size_t joins = 0; joins <= MIN(table.most_joins, stacks - done); joins++) {
            const uint64_t cost = step_at(&table, done, joins)->cost;
            const uint64_t left_over = (row->count - done) + (stacks - done - joins);
            if (cost == IMPOSSIBLE) {
                continue;
            }
            if (done < row->count && done + joins < stacks) {
                try_character(&matching, &table, done, joins);
            } else if (cost + left_over * COST_LEFT_OVER < best) {
                best = cost + left_over * COST_LEFT_OVER;
                best_characters = done;
                best_joins = joins;
            }
        }
    }
    RowMatch match = {.finds = trace_back(arena, &matching, &table, best_characters, best_joins),
                      .cost = best};
    match.is_sure = match.finds.count == row->count;
    for (size_t i = 0; i < match.finds.count; i++) {
        match.is_sure = match.is_sure && !match.finds.items[i].is_doubtful;
    }
    return match;
}
