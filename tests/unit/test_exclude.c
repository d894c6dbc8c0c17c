#include "support.h"

#include "vfs/exclude.h"
#include "vfs/names.h"

static bool excludes(const char *pattern, const char *path)
{
    return path_is_excluded(&(StringList){&pattern, 1, 1}, "game", path);
}

START_TEST(a_pattern_matches_a_path_or_a_folder_above_it)
{
    static const char path[] = "game/chars/Kung Fu/[é]x.DEF";
    static const char *const matching[] = {
        "chars",          "CHARS/",
        "kung*",          "*.def",
        "[É]?.def",       "???x.*",
        "./chars",        "/chars",
        "game/chars",     "chars/*",
        "chars\\kung fu", "**/kung fu",
        "chars/**",       "**/chars/**/*x.def",
        "*/*/*.def",      "c**s",
    };
    static const char *const others[] = {
        "",
        "/",
        ".",
        "char",
        "game",
        "./kung fu",
        "chars/*.def",
        "????x.*",
        "chars/**/x*",
        "*/*/*/*/*",
        "éx.def",
        "kung fu/*.def",
    };
    for (size_t i = 0; i < COUNT_OF(matching); i++) {
        ck_assert_msg(excludes(matching[i], path), "%s", matching[i]);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        ck_assert_msg(!excludes(others[i], path), "%s", others[i]);
    }
}

START_TEST(many_stars_do_not_multiply_the_work)
{
    Buf pattern = {.arena = arena};
    Buf path = {.arena = arena};
    buf_text(&path, "game");
    for (size_t i = 0; i < 30; i++) {
        buf_text(&pattern, "**/*a*a*a*a*a*a*a*a/");
        buf_text(&path, "/aaaaaaaaaaaaaaaaaaaaaaaa/aaaaaaaaaaaaaaaaaaaaaaaa");
    }
    ck_assert(excludes(buf_cstr(&pattern), buf_cstr(&path)));
    buf_text(&pattern, "b");
    ck_assert(!excludes(buf_cstr(&pattern), buf_cstr(&path)));
}

START_TEST(an_extension_is_matched_whole)
{
    static const char extensions[] = ".font.ini .def ";
    ck_assert(name_has_extension("a b.Font.INI", extensions));
    ck_assert(name_has_extension("a.b.def", extensions));
    static const char *const others[] = {"a.ini", "a.de", "def", "a.font.ini .def ", "a.", ""};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        ck_assert_msg(!name_has_extension(others[i], extensions), "%s", others[i]);
    }
}

TESTS(a_pattern_matches_a_path_or_a_folder_above_it, many_stars_do_not_multiply_the_work,
      an_extension_is_matched_whole)
