/* Adds up the rules of one first character into its kerning with every second one. */
#ifndef FNTC_TRUETYPE_KERNING_PAIR_ROWS_H
#define FNTC_TRUETYPE_KERNING_PAIR_ROWS_H

#include "truetype/kerning/pairing.h"

/* The stamps spare clearing a cell for each character between rows. */
typedef struct {
    double units;
    uint64_t row;        /* the stamp of the last row that touched it */
    uint64_t matched[2]; /* that of the last lookup that matched, at the first and at the second */
} PairCell;

typedef struct {
    PairGathering *pairing;
    PairCell *cells;   /* by slot */
    uint32_t *seconds; /* the slots whose cells belong to this row */
    uint32_t count;
    bool first_is_left;
    uint64_t stamp, row_stamp;
} PairRow;

PairRow pair_row_new(PairGathering *pairing);
/* Fills the row for text in `script`. First and second are in the order of reading. */
void pair_row_fill(PairRow *row, uint32_t first, Script script);

#endif
