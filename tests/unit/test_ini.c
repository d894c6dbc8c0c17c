#include "support.h"

#include "base/unicode.h"
#include "syntax/lex.h"

START_TEST(pge_values_are_cut_as_the_engines_cut_them)
{
    static const char *const cases[][2] = {
        {"k = \"A12\" ; note", "A12"}, {"k : B;note", "B"},       {"k = \";63\"", ";63"},
        {"k = \"C ;\"", "C"},          {"k = \"\\\";2\"", ""},    {"k = \\\";2", "\";2"},
        {"k = \"\\24\"", "24"},        {"k = \\x41\\t", "x41\t"}, {"k = \"", "\""},
        {"k = 'a'\r\n", "'a'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Str rest = str_from(cases[i][0]);
        IniLine line;
        ck_assert(lex_pge(arena, &rest, &line));
        assert_str(line.key, "k");
        assert_str(line.value, cases[i][1]);
    }
}

START_TEST(pge_lines_without_their_mark_are_broken)
{
    Str rest = STR("// note\n[a\nkey ; = 1\n# note\n[ b ] rest\n");
    static const IniLineKind kinds[] = {INI_BROKEN, INI_BROKEN, INI_BROKEN, INI_BLANK, INI_SECTION};
    IniLine line;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        ck_assert(lex_pge(arena, &rest, &line));
        ck_assert_int_eq(line.kind, kinds[i]);
    }
    assert_str(line.key, " b ");
    ck_assert(!lex_pge(arena, &rest, &line));
}

START_TEST(mugen_comments_start_even_inside_quotes)
{
    Str rest = STR("Name x= \"a;b\"\r\n[ 1 2\n");
    IniLine line;
    ck_assert(lex_mugen(&rest, &line));
    assert_str(line.key, "Name");
    assert_str(line.value, "\"a");
    ck_assert(lex_mugen(&rest, &line));
    ck_assert_int_eq(line.kind, INI_BROKEN);
}

START_TEST(any_value_without_quotes_can_be_spelt)
{
    for (size_t round = 0; round < 5000; round++) {
        char value[7] = {0};
        for (int32_t i = random_between(0, 5); i >= 0; i--) {
            value[i] = " \t\r\n;#\\=:[an"[random_between(0, 11)];
        }
        const char *spelt = pge_spell(arena, str_from(value));
        EXPECT(spelt, "'%s' has no spelling", value);
        Str rest = str_from(str_format(arena, "key = %s\n", spelt));
        IniLine line;
        EXPECT(lex_pge(arena, &rest, &line) && str_is(line.value, value), "%s is misread", spelt);
    }
}

TESTS(pge_values_are_cut_as_the_engines_cut_them, pge_lines_without_their_mark_are_broken,
      mugen_comments_start_even_inside_quotes, any_value_without_quotes_can_be_spelt)
