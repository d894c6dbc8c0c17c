/* The memory of a whole run. Fonts take theirs from a common pool. One that needs more than is left
 * waits for the turn of the large, which one font has at a time; that one never waits, so all go
 * on. */
#ifndef FNTC_BASE_BUDGET_H
#define FNTC_BASE_BUDGET_H

#include "base/util.h"

typedef struct Budget Budget;

/* What one font holds of it; all zeros is nothing. */
typedef struct {
    uint64_t pooled;
    bool has_turn;
} Share;

enum { USUAL_BUDGET_MEGABYTES = 1000 };
/* Half of what can be addressed, so that no size within the budget overflows. */
#define MOST_BUDGET_MEGABYTES ((int32_t)MIN(SIZE_MAX >> 21, INT32_MAX))

Budget *budget_new(void);
void budget_free(Budget *budget);
/* These two are for when no font is being worked on. `bytes` stay taken while the fonts are. */
void budget_set_megabytes(Budget *budget, uint32_t megabytes);
void budget_set_resident(Budget *budget, uint64_t bytes);

uint32_t budget_megabytes(const Budget *budget);
/* The most that one font may take. It does not depend on the other fonts or the threads. */
uint64_t budget_for_a_font(const Budget *budget);
/* Waits until the share covers `bytes`. */
void budget_take(Budget *budget, Share *share, uint64_t bytes);
void budget_give_back(Budget *budget, Share *share);

/* Counts findings that are kept for the report. False once the run has its fill of them. */
bool budget_keep_findings(Budget *budget, size_t bytes);

#endif
