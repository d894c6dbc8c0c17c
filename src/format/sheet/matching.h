/* Shares the stacks of ink in one row out among its characters. */
#ifndef FNTC_FORMAT_SHEET_MATCHING_H
#define FNTC_FORMAT_SHEET_MATCHING_H

#include "format/sheet/bands.h"
#include "format/sheet/stature.h"

typedef struct {
    uint32_t codepoint; /* 0 to pass over a find */
    Stature stature;
    bool is_in_parts;
} Expected;

typedef VEC(Expected) ExpectedRow;

/* What speaks against a reading of the sheet. */
enum {
    COST_JOIN = 10,
    COST_SECOND_BAND = 20,
    COST_PARTED_MARKS = 90,
    COST_MISFIT = 100,
    COST_SKIPPED_BAND = 150,
    COST_LEFT_OVER = 1000, /* a stack or a character */
};

typedef struct {
    Finds finds; /* more or fewer than the characters, if they do not match */
    uint64_t cost;
    bool is_sure; /* the count is right, and each find has its character's shape */
} RowMatch;

/* Takes the bands as one row. */
RowMatch match_row(Arena *arena, const InkBand *bands, size_t count, const ExpectedRow *row);

#endif
