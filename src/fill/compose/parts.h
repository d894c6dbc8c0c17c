/* The operations that recipes name. */
#ifndef FNTC_FILL_COMPOSE_PARTS_H
#define FNTC_FILL_COMPOSE_PARTS_H

#include "fill/learn/measure.h"

/* Where the work is done. All forms are trimmed, and none is empty. */
typedef struct {
    Arena *arena;
    const Measures *measures;
} Bench;

typedef struct {
    const char *name;
    Mask (*change)(const Bench *bench, const Mask *form);                    /* either this */
    Mask (*join)(const Bench *bench, const Mask *first, const Mask *second); /* or this */
} Operation;

/* Each ends with a row whose name is NULL. */
extern const Operation cutting_operations[], joining_operations[];

/* NULL if there is none. */
const Operation *operation_named(Str name);
/* Whether an M or N is closed along its top, like m and n. */
bool form_has_arch(const Measures *measures, const Mask *form);
/* Scales a form that was drawn with the strokes of `from` into a box, with those of the bench. */
Mask form_refitted(const Bench *bench, const Mask *form, const Measures *from, Rect box);
Mask form_with_rows(const Bench *bench, const Mask *form, int32_t top, int32_t bottom);

#endif
