#include "support.h"

#include "base/path.h"
#include "base/unicode.h"

START_TEST(names_are_made_safe_for_any_disk)
{
    static const char *const cases[][2] = {
        {"a:b/aux.def/x.", "a_b/aux_.def/x_"},
        {"<>\"\\|?*\x1B\xFF", "_________"},
        {"CON/Nul.tar.gz/prn .png/conout$", "CON_/Nul_.tar.gz/prn _.png/conout$_"},
        {"com1/LPT9.x/com²", "com1_/LPT9_.x/com²_"},
        {"com/com10/auxiliary/a.aux/.hidden/ 太字", "com/com10/auxiliary/a.aux/.hidden/ 太字"},
        {"/../C:/./x. .//", "__/C_/_/x___"},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(path_portable(arena, cases[i][0]), cases[i][1]);
    }
}

START_TEST(a_stem_may_end_as_it_likes)
{
    ck_assert_str_eq(path_portable_stem(arena, "x. "), "x. ");
    ck_assert_str_eq(path_portable_stem(arena, "aux"), "aux_");
    ck_assert_str_eq(path_portable_stem(arena, "a/b"), "a_b");
}

START_TEST(a_long_name_is_cut_between_characters)
{
    Buf name = {.arena = arena};
    for (size_t i = 0; i < 80; i++) {
        buf_text(&name, "字");
    }
    ck_assert_uint_eq(strlen(path_portable(arena, buf_cstr(&name))), 240);
    buf_text(&name, "字");
    assert_str(str_slice(buf_str(&name), 0, 198), path_portable(arena, buf_cstr(&name)));
}

START_TEST(a_portable_path_stays_inside_and_stays_as_it_is)
{
    static const char *const pieces[] = {"/", ".", " ", "aux", "com", "1", ":", "\\", "é", "\xC3"};
    for (size_t round = 0; round < 2000; round++) {
        Buf given = {.arena = arena};
        for (int32_t left = random_between(0, 8); left > 0; left--) {
            buf_text(&given, pieces[random_between(0, COUNT_OF(pieces) - 1)]);
        }
        const char *path = path_portable(arena, buf_cstr(&given));
        EXPECT(path_under("", path) && str_is(str_from(path), path_normal(arena, str_from(path))),
               "'%s' leaves its folder", path);
        EXPECT(str_is(str_from(path), path_portable(arena, path)), "'%s' changes again", path);
        for (Str rest = str_from(path); rest.length;) {
            EXPECT(!path_name_is_reserved(str_copy(arena, str_split(&rest, '/'))),
                   "Windows cannot hold '%s'", path);
        }
    }
}

START_TEST(only_the_start_of_a_path_can_be_a_drive)
{
    ck_assert_pstr_eq(path_under("game", "game/a:/x"), "a:/x");
    ck_assert_pstr_eq(path_under("", "a:/x"), NULL);
}

TESTS(only_the_start_of_a_path_can_be_a_drive, names_are_made_safe_for_any_disk,
      a_stem_may_end_as_it_likes, a_long_name_is_cut_between_characters,
      a_portable_path_stays_inside_and_stays_as_it_is)
