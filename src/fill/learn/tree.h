/* A decision tree that picks a pixel's paint from facts about its place. */
#ifndef FNTC_FILL_LEARN_TREE_H
#define FNTC_FILL_LEARN_TREE_H

#include "base/arena.h"

enum { FACT_COUNT = 33, FACT_LEVELS = 64, LOOK_COUNT = 5 };

typedef struct {
    uint8_t facts[FACT_COUNT]; /* each below FACT_LEVELS */
    uint8_t look[LOOK_COUNT];  /* paints that look alike are near each other in these */
    uint32_t paint;
} Example;

typedef struct Tree Tree;

/* Which questions are asked. */
typedef struct {
    uint8_t trust[FACT_COUNT]; /* what a question gains is weighed with that of its fact */
    int32_t significance;      /* how many times the remaining noise it must gain */
} Caution;

/* Reorders the examples. */
const Tree *tree_learn(Arena *arena, Example *examples, size_t count, const Caution *caution);
/* The paint of one of the examples. */
uint32_t tree_answer(const Tree *tree, const uint8_t facts[FACT_COUNT]);

#endif
