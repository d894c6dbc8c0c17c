/* iniparser is an independent reader of ordinary project files, and of the INI files that we write.
 */
#include "support.h"

#include "base/os.h"
#include "base/path.h"
#include "format/targets.h"
#include "pipeline/build/project.h"
#include "syntax/lex.h"

#include <iniparser/iniparser.h>

static dictionary *read_independently(Str text)
{
    const char *temporary = os_environment("TMPDIR");
    const char *folder = NULL;
    ck_assert(!os_make_unique_folder(
        arena, path_join(arena, temporary ? temporary : "/tmp", "fntc-"), &folder));
    const char *path = path_join(arena, folder, "file.ini");
    ck_assert(!os_create(path, text, NULL));
    dictionary *values = iniparser_load(path);
    os_remove(path);
    os_remove(folder);
    ck_assert_ptr_nonnull(values);
    return values;
}

static void expect_value(const dictionary *values, Str section, Str key, Str value)
{
    const char *name = str_format(arena, "%.*s:%.*s", STR_ARG(section), STR_ARG(key));
    assert_str(value, iniparser_getstring(values, name, "(absent)"));
}

static const char *one_of(const char *const *words, int32_t count)
{
    return words[random_between(0, count - 1)];
}

static Str random_project(void)
{
    static const char *const blanks[] = {"", " ", "  ", "\t"};
    static const char *const values[] = {"art/big.def", "a b, c", "\"a ; b\"",         "'#1'",
                                         "32-126,0xA0", "x = y",  "Gr\xC3\xB6\xC3\x9F"};
    static const char *const ends[] = {"\n", "\r\n", " ; why\n", " # why\n", "\n\n; a line\n"};
    Buf text = {.arena = arena};
    for (int32_t section = 0; section < 3; section++) {
        buf_printf(&text, "%s[Job%d]\n", one_of(blanks, 4), section);
        for (int32_t key = 0; key < 4; key++) {
            buf_printf(&text, "%sKey%d", one_of(blanks, 4), key);
            buf_printf(&text, "%s=", one_of(blanks, 4));
            buf_text(&text, one_of(blanks, 4));
            buf_text(&text, one_of(values, 7));
            buf_text(&text, one_of(ends, 5));
        }
    }
    return buf_str(&text);
}

START_TEST(ordinary_projects_read_alike)
{
    for (size_t round = 0; round < 40; round++) {
        const Source source = {.path = "fntc.ini", .bytes = random_project()};
        Project project;
        ck_assert(project_parse(job, &source, &project));
        ck_assert_uint_eq(project.count, 3);
        dictionary *values = read_independently(source.bytes);
        for (const ProjectSection *section = project.items; section < project.items + 3;
             section++) {
            ck_assert_uint_eq(section->settings.count, 4);
            for (size_t i = 0; i < section->settings.count; i++) {
                const ProjectSetting *setting = &section->settings.items[i];
                expect_value(values, str_from(section->name), str_from(setting->key),
                             str_from(setting->value));
            }
        }
        iniparser_freedict(values);
    }
}

/* Returns how many settings the file has. */
static size_t expect_alike(Str text)
{
    dictionary *values = read_independently(text);
    Str section = STR("");
    size_t settings = 0;
    IniLine line;
    while (lex_pge(arena, &text, &line)) {
        ck_assert_int_ne(line.kind, INI_BROKEN);
        if (line.kind == INI_SECTION) {
            section = line.key;
        } else if (line.kind == INI_CONTENT) {
            expect_value(values, section, line.key, line.value);
            settings++;
        }
    }
    iniparser_freedict(values);
    return settings;
}

/* iniparser knows no escapes, so the quote and the backslash are left out. */
START_TEST(written_pge_fonts_read_alike)
{
    Glyphs glyphs = {0};
    for (uint32_t codepoint = '#'; codepoint < 0x100; codepoint++) {
        if (codepoint != '\\') {
            const Glyph glyph = {.codepoint = codepoint,
                                 .advance = random_between(2, 20),
                                 .image = image_from("12/34")};
            VEC_PUSH(arena, &glyphs, glyph);
        }
    }
    Font font = font_from(glyphs.items, glyphs.count);
    font.name = "Big; bold #2";
    const WriteOptions options = {0};
    Writer writer = {.job = job, .options = &options, .descriptor = "f.font.ini", .stem = "f"};
    ck_assert(font_write(&writer, &targets[0], &font));
    size_t settings = 0;
    for (size_t i = 0; i < writer.files.count; i++) {
        if (str_ends_with_nocase(str_from(writer.files.items[i].name), ".ini")) {
            settings += expect_alike(writer.files.items[i].bytes);
        }
    }
    ck_assert_uint_gt(settings, glyphs.count);
}

TESTS(ordinary_projects_read_alike, written_pge_fonts_read_alike)
