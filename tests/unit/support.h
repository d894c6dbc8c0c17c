/* Each test_*.c is a program of its own, and ends with TESTS(...). */
#ifndef FNTC_TESTS_UNIT_SUPPORT_H
#define FNTC_TESTS_UNIT_SUPPORT_H

#include "font/font.h"

#include <check.h>

/* New for each test. The job's pool has three threads. */
extern Job *job;
extern Arena *arena;

void add_tests(TCase *tests);

#define TESTS(...)                                                                                 \
    void add_tests(TCase *tests)                                                                   \
    {                                                                                              \
        const TTest *const all[] = {__VA_ARGS__};                                                  \
        for (size_t i = 0; i < COUNT_OF(all); i++) {                                               \
            tcase_add_test(tests, all[i]);                                                         \
        }                                                                                          \
    }

/* Check notes every passed assertion in a file, which is too slow inside a loop over pixels. */
#define EXPECT(holds, ...)                                                                         \
    do {                                                                                           \
        if (!(holds)) {                                                                            \
            ck_abort_msg(__VA_ARGS__);                                                             \
        }                                                                                          \
    } while (0)

#define assert_str(actual, expected) ck_assert_str_eq(str_copy(arena, actual), expected)

/* A sequence that starts afresh with each test, and is the same on every system. */
void random_seed(uint64_t seed);
int32_t random_between(int32_t least, int32_t most);

/* Rows of `.` for transparent and digits for greys, with `/` between them. */
Image image_from(const char *rows);
const char *image_rows(const Image *image);
Font font_from(const Glyph *glyphs, size_t count);

#endif
