#include "fill/learn/tree.h"

enum {
    LEAST_IN_LEAF = 3,
    DEEPEST = 24,
    MOST_WEIGHED = 600, /* examples on which a question is chosen */
    LEAST_GAIN = 400,   /* in squared differences of looks */
};

struct Tree {
    const Tree *low, *high; /* NULL in a leaf */
    uint8_t fact, limit;    /* `low` is for facts up to the limit */
    uint32_t paint;
};

typedef struct {
    int32_t count;
    int32_t look[LOOK_COUNT];
} Sum;

typedef struct {
    Arena *arena;
    const Caution *caution;
    Sum sums[FACT_COUNT][FACT_LEVELS]; /* all zeros between two questions */
} Learning;

typedef struct {
    int64_t merit, gain;
    uint8_t fact, limit;
} Question;

static void add_sum(Sum *sum, const Sum *more)
{
    sum->count += more->count;
    for (size_t i = 0; i < LOOK_COUNT; i++) {
        sum->look[i] += more->look[i];
    }
}

static Sum sum_of(const Example *example)
{
    Sum sum = {.count = 1};
    for (size_t i = 0; i < LOOK_COUNT; i++) {
        sum.look[i] = example->look[i];
    }
    return sum;
}

static int64_t square_of(const Sum *sum)
{
    int64_t square = 0;
    for (size_t i = 0; i < LOOK_COUNT; i++) {
        square += (int64_t)sum->look[i] * sum->look[i];
    }
    return square;
}

/* By how much the squared error falls if `low` gets a paint of its own. */
static int64_t gain_of(const Sum *low, const Sum *all)
{
    int64_t spread = 0;
    for (size_t i = 0; i < LOOK_COUNT; i++) {
        const int64_t apart =
            (int64_t)low->look[i] * all->count - (int64_t)all->look[i] * low->count;
        spread += apart * apart;
    }
    return spread / ((int64_t)low->count * (all->count - low->count) * all->count);
}

static void weigh_fact(Learning *learning, uint8_t fact, const Sum *all, Question *best)
{
    Sum *sums = learning->sums[fact];
    Sum low = {0};
    int32_t last = 0;
    for (int32_t level = 0; low.count < all->count; level++) {
        if (sums[level].count == 0) {
            continue;
        }
        if (low.count >= LEAST_IN_LEAF && all->count - low.count >= LEAST_IN_LEAF) {
            const int64_t gain = gain_of(&low, all);
            const int64_t merit = gain * learning->caution->trust[fact];
            if (gain >= LEAST_GAIN && merit > best->merit) {
                *best = (Question){.merit = merit,
                                   .gain = gain,
                                   .fact = fact,
                                   .limit = (uint8_t)((last + level) / 2)};
            }
        }
        add_sum(&low, &sums[level]);
        sums[level] = (Sum){0};
        last = level;
    }
}

static Question best_question(Learning *learning, const Example *examples, size_t count,
                              size_t step)
{
    Sum all = {0};
    int64_t error = 0;
    for (size_t i = 0; i < count; i += step) {
        const Sum one = sum_of(&examples[i]);
        error += square_of(&one);
        add_sum(&all, &one);
        for (size_t fact = 0; fact < FACT_COUNT; fact++) {
            add_sum(&learning->sums[fact][examples[i].facts[fact]], &one);
        }
    }
    Question best = {0};
    for (size_t fact = 0; fact < FACT_COUNT; fact++) {
        weigh_fact(learning, (uint8_t)fact, &all, &best);
    }
    error -= square_of(&all) / all.count;
    return best.gain * all.count >= learning->caution->significance * (error - best.gain)
               ? best
               : (Question){0};
}

/* The paint that more than half have, or else any. */
static uint32_t leading_paint(const Example *examples, size_t count, size_t *votes)
{
    uint32_t leader = 0;
    size_t lead = 0;
    for (size_t i = 0; i < count; i++) {
        if (lead == 0) {
            leader = examples[i].paint;
        }
        if (examples[i].paint == leader) {
            lead++;
        } else {
            lead--;
        }
    }
    *votes = 0;
    for (size_t i = 0; i < count; i++) {
        if (examples[i].paint == leader) {
            ++*votes;
        }
    }
    return leader;
}

static uint32_t paint_nearest_the_mean(const Example *examples, size_t count)
{
    Sum all = {0};
    for (size_t i = 0; i < count; i++) {
        const Sum one = sum_of(&examples[i]);
        add_sum(&all, &one);
    }
    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < count; i++) {
        int64_t distance = 0;
        for (size_t look = 0; look < LOOK_COUNT; look++) {
            const int64_t apart = (int64_t)examples[i].look[look] * all.count - all.look[look];
            distance += apart * apart;
        }
        if (distance < least) {
            least = distance;
            nearest = examples[i].paint;
        }
    }
    return nearest;
}

/* Moves the examples that answer "low" to the front, and counts them. */
static size_t divide(Example *examples, size_t count, Question question)
{
    size_t low = 0;
    for (size_t i = 0; i < count; i++) {
        if (examples[i].facts[question.fact] <= question.limit) {
            const Example moved = examples[i];
            examples[i] = examples[low];
            examples[low++] = moved;
        }
    }
    return low;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST */
static const Tree *grow(Learning *learning, Example *examples, size_t count, int32_t depth)
{
    Tree *tree = NEW(learning->arena, Tree);
    size_t votes = 0;
    tree->paint = leading_paint(examples, count, &votes);
    Question question = {0};
    const bool is_worth_dividing = count - votes > LEAST_IN_LEAF / 2 && count / 2 >= LEAST_IN_LEAF;
    if (is_worth_dividing && depth < DEEPEST) {
        question = best_question(learning, examples, count, (size_t)divide_up(count, MOST_WEIGHED));
    }
    if (question.merit == 0) {
        if (votes * 2 <= count) {
            tree->paint = paint_nearest_the_mean(examples, count);
        }
        return tree;
    }
    const size_t low = divide(examples, count, question);
    tree->fact = question.fact;
    tree->limit = question.limit;
    tree->low = grow(learning, examples, low, depth + 1);
    tree->high = grow(learning, examples + low, count - low, depth + 1);
    return tree;
}

const Tree *tree_learn(Arena *arena, Example *examples, size_t count, const Caution *caution)
{
    Learning *learning = NEW(arena, Learning);
    learning->arena = arena;
    learning->caution = caution;
    return grow(learning, examples, count, 0);
}

uint32_t tree_answer(const Tree *tree, const uint8_t facts[FACT_COUNT])
{
    while (tree->low) {
        tree = facts[tree->fact] <= tree->limit ? tree->low : tree->high;
    }
    return tree->paint;
}
