#include "support.h"

#include "base/bounds.h"
#include "base/cursor.h"
#include "base/hint.h"
#include "base/path.h"
#include "base/unicode.h"
#include "diag/finding.h"

#include <stdatomic.h>

START_TEST(numbers_saturate_and_leave_the_rest)
{
    Str rest = STR("-99999999999999999999px");
    int32_t number = 0;
    ck_assert(str_take_integer(&rest, &number));
    ck_assert_int_eq(number, -INT32_MAX);
    assert_str(rest, "px");
    ck_assert(!str_take_integer(&rest, &number));
    ck_assert_int_eq(number, 0);

    Buf out = {.arena = arena};
    buf_decimal(&out, INT64_MIN);
    ck_assert_str_eq(buf_cstr(&out), "-9223372036854775808");
}

START_TEST(a_cursor_yields_zeros_past_the_end)
{
    Cursor in = cursor_at(STR("\x01\x02\x03"), 0);
    ck_assert_uint_eq(cursor_u16(&in), 0x0201);
    ck_assert(!in.overrun);
    ck_assert_uint_eq(cursor_u32(&in), 3);
    ck_assert(in.overrun);
    ck_assert(cursor_at(STR("ab"), UINT64_MAX).overrun);
}

START_TEST(paths_are_made_normal)
{
    static const char *const cases[][2] = {
        {"a/./b//c", "a/b/c"}, {"a\\b\\..\\c", "a/c"}, {"../a/../../b", "../../b"},
        {"/../a", "/a"},       {"a/..", ""},           {"/a/..", "/"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(path_normal(arena, str_from(cases[i][0])), cases[i][1]);
    }
}

START_TEST(a_path_is_under_a_folder_only_by_whole_names)
{
    ck_assert_str_eq(path_under("a/b", "a/b/c"), "c");
    ck_assert_str_eq(path_under("a/b", "a/b"), "");
    ck_assert_str_eq(path_under("/", "/a"), "a");
    ck_assert_str_eq(path_under("", "..a"), "..a");
    ck_assert_ptr_null(path_under("a/b", "a/bc"));
    ck_assert_ptr_null(path_under("", "../a"));
    ck_assert_ptr_null(path_under("", "/a"));
}

START_TEST(stems_lose_double_extensions)
{
    ck_assert_str_eq(path_stem(arena, "x/Big.INI"), "Big");
    ck_assert_str_eq(path_stem(arena, "a.b/v1.2.def"), "v1.2");
    ck_assert_str_eq(path_stem(arena, ".def"), "font");
}

START_TEST(a_table_keeps_every_key_as_it_grows)
{
    Table table = {.arena = arena};
    for (size_t i = 0; i < 20000; i++) {
        EXPECT(table_add(&table, KEY_OF(i), i * 2) == i * 2, "key %zu was taken", i);
    }
    for (size_t i = 0; i < 20000; i++) {
        EXPECT(table_set(&table, KEY_OF(i), 0) == i * 2, "key %zu was lost", i);
    }
    ck_assert_uint_eq(table_get(&table, STR("")), TABLE_NONE);
}

START_TEST(hints_are_near_or_absent)
{
    static const char *const words[] = {"width", "height", "texture-scale", NULL};
    ck_assert_str_eq(hint_among(STR("widht"), words), "width");
    ck_assert_str_eq(hint_among(STR("HEIGT"), words), "height");
    ck_assert_str_eq(hint_among(STR("texture"), words), "texture-scale");
    ck_assert_ptr_null(hint_among(STR("colour"), words));
}

START_TEST(printable_text_has_no_control_codes)
{
    /* The third is U+202E, which would turn the rest of a line round. */
    const char text[] = {'a',        0x1B,       '\n',       (char)0xE2, (char)0x80,
                         (char)0xAE, (char)0xFF, (char)0xC3, (char)0xA9};
    ck_assert_str_eq(utf8_printable(arena, (Str){text, sizeof text}),
                     "a\\x1B\\x0A\\u202E\\xFF\xC3\xA9");
    ck_assert_str_eq(utf8_without(arena, "a;\t\xFF\xC3\xA9", ";"), "a___\xC3\xA9");
}

START_TEST(columns_count_characters_after_the_bom)
{
    const Source source = {"f", STR(UTF8_BOM "ab\r\n\t\xE3\x81\x82xy\r\n")};
    Locator locator = locator_new(arena, arena);
    ck_assert_uint_eq(locate(&locator, span_at(&source, 4)).column, 2);
    const Place place = locate(&locator, (Span){&source, str_slice(source.bytes, 11, 2)});
    ck_assert_uint_eq(place.line, 2);
    ck_assert_uint_eq(place.column, 3);
    ck_assert_uint_eq(place.caret_at, 3);
    ck_assert_uint_eq(place.caret_width, 2);
    ck_assert_str_eq(place.excerpt, " \xE3\x81\x82xy");
}

START_TEST(findings_past_the_limit_are_counted)
{
    for (size_t i = 0; i < LIMIT_FINDINGS_PER_RULE + 7; i++) {
        diag_add(job, RULE_BAD_NUMBER, (Span){0}, "wrong");
    }
    Findings findings = {0};
    findings_take(arena, &findings, job);
    ck_assert_uint_eq(findings.count, LIMIT_FINDINGS_PER_RULE);
    ck_assert_str_eq(findings.items[findings.count - 1].message,
                     "wrong (7 more like this are not listed)");
}

static void add_index(void *sum, size_t index)
{
    atomic_fetch_add((atomic_size_t *)sum, index);
}

static void run_inner_loop(void *sum, size_t index)
{
    pool_for_pixels(job->pool, 100, index * 100000, add_index, sum);
}

START_TEST(nested_loops_run_each_index_once)
{
    atomic_size_t sum = 0;
    pool_for(job->pool, 200, run_inner_loop, &sum);
    ck_assert_uint_eq(atomic_load(&sum), 990000);
}

TESTS(numbers_saturate_and_leave_the_rest, a_cursor_yields_zeros_past_the_end,
      paths_are_made_normal, a_path_is_under_a_folder_only_by_whole_names,
      stems_lose_double_extensions, a_table_keeps_every_key_as_it_grows, hints_are_near_or_absent,
      printable_text_has_no_control_codes, columns_count_characters_after_the_bom,
      findings_past_the_limit_are_counted, nested_loops_run_each_index_once)
