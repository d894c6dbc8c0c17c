#ifndef FNTC_BASE_UTIL_H
#define FNTC_BASE_UTIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#undef MIN
#undef MAX
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
/* -1, 0 or 1, for qsort. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

static inline int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    return MAX(low, MIN(value, high));
}

/* For sums of numbers from a file, which the limits then refuse. */
static inline int32_t saturate(int64_t value)
{
    return (int32_t)clamp(value, -INT32_MAX, INT32_MAX);
}

static inline uint64_t divide_up(uint64_t value, uint64_t step)
{
    return (value + step - 1) / step;
}

static inline int32_t floor_div(int64_t value, int64_t step)
{
    return (int32_t)(value >= 0 ? value / step : -((step - 1 - value) / step));
}

static inline int32_t round_div(int64_t value, int64_t step)
{
    return floor_div(2 * value + step, 2 * step);
}

static inline uint32_t power_of_two_from(uint32_t value)
{
    uint32_t power = 1;
    while (power < value) {
        power *= 2;
    }
    return power;
}

static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static inline uint32_t common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#endif
