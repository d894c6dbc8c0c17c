/* Tells the body of a letter from its edge: the outline, shadow or glow round it. */
#ifndef FNTC_FILL_LEARN_BODY_H
#define FNTC_FILL_LEARN_BODY_H

#include "fill/forms.h"
#include "font/font.h"

enum { MOST_EDGES = 2 };

/* A pixel belongs to the body as far as its colour differs from the edge's. */
typedef struct {
    Channels *colours; /* both for each of the rule's rows */
    int32_t *contrast; /* the body's usual difference */
} Edge;

typedef struct {
    Interval rows;
    int32_t opacity; /* of the body */
    Edge edges[MOST_EDGES];
    size_t edge_count;
    bool is_hollow; /* the ink is only an outline, and the body is the clear room in it */
    bool is_soft;   /* borders are smoothed, so a pixel can be partly covered */
} BodyRule;

/* Learns from letters that are cut to their ink, none of them blank. */
BodyRule body_rule_learn(Arena *arena, const Glyph *letters, size_t count);
/* In the box of the glyph's image. */
Mask body_of(Arena *arena, const BodyRule *rule, const Glyph *glyph);
/* The same before shading is told from smoothing. */
Mask body_by_colour(Arena *arena, const BodyRule *rule, const Glyph *glyph);
/* The clear room that the outermost lines of a glyph close in. */
Mask hollow_of(Arena *arena, const Glyph *glyph, int32_t opacity);
/* From 0 to 255, whatever their alpha. */
int32_t colour_difference(Channels a, Channels b);

#endif
