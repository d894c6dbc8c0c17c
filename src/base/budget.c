#include "base/budget.h"

#include "base/os.h"

#include <stdatomic.h>
#include <stdlib.h>

/* In hundredths of the budget. The rest is for the program, the lists of files and the files that
 * wait for the next font that shares them. */
enum { FONT_PART = 64, POOL_PART = 12, FINDINGS_PART = 4 };
/* So that a small font asks only once. */
enum { POOL_STEP = 1 << 20 };
/* This much of what a font gives back may stay with its thread, for the next font. */
enum { KEPT_BY_THREAD = 4 << 20 };

struct Budget {
    Monitor *monitor;
    uint32_t megabytes;
    uint64_t resident, pooled;
    uint64_t given_back; /* since memory was last returned to the system */
    bool turn_is_taken;
    atomic_uint_least64_t findings;
};

Budget *budget_new(void)
{
    Budget *budget = allocated(calloc(1, sizeof *budget));
    budget->monitor = os_monitor_new();
    budget->megabytes = USUAL_BUDGET_MEGABYTES;
    return budget;
}

void budget_free(Budget *budget)
{
    os_monitor_free(budget->monitor);
    free(budget);
}

void budget_set_megabytes(Budget *budget, uint32_t megabytes)
{
    budget->megabytes = megabytes;
}

void budget_set_resident(Budget *budget, uint64_t bytes)
{
    budget->resident = bytes;
}

uint32_t budget_megabytes(const Budget *budget)
{
    return budget->megabytes;
}

static uint64_t part_of(const Budget *budget, uint32_t hundredths)
{
    return ((uint64_t)budget->megabytes << 20) / 100 * hundredths;
}

uint64_t budget_for_a_font(const Budget *budget)
{
    const uint64_t whole = part_of(budget, FONT_PART);
    return whole - MIN(budget->resident, whole - whole / 8);
}

void budget_take(Budget *budget, Share *share, uint64_t bytes)
{
    if (share->has_turn || bytes <= share->pooled) {
        return;
    }
    const uint64_t more = divide_up(bytes, POOL_STEP) * POOL_STEP - share->pooled;
    os_enter(budget->monitor);
    while (budget->pooled + more > part_of(budget, POOL_PART) && budget->turn_is_taken) {
        os_wait(budget->monitor);
    }
    if (budget->pooled + more <= part_of(budget, POOL_PART)) {
        budget->pooled += more;
        share->pooled += more;
    } else {
        budget->pooled -= share->pooled;
        budget->turn_is_taken = true;
        *share = (Share){.has_turn = true};
        os_wake_all(budget->monitor);
    }
    os_leave(budget->monitor);
}

void budget_give_back(Budget *budget, Share *share)
{
    if (!share->pooled && !share->has_turn) {
        return;
    }
    os_enter(budget->monitor);
    budget->pooled -= share->pooled;
    budget->given_back += share->pooled - MIN(share->pooled, KEPT_BY_THREAD);
    /* The next font may be another thread's, which cannot use what this one has freed. */
    if (share->has_turn || budget->given_back > part_of(budget, POOL_PART)) {
        os_return_memory();
        budget->given_back = 0;
    }
    if (share->has_turn) {
        budget->turn_is_taken = false;
    }
    *share = (Share){0};
    os_wake_all(budget->monitor);
    os_leave(budget->monitor);
}

bool budget_keep_findings(Budget *budget, size_t bytes)
{
    return atomic_fetch_add(&budget->findings, bytes) < part_of(budget, FINDINGS_PART);
}
