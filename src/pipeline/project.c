/* iniparser knows no positions, hides repeated keys, and misreads some bytes without a word. So
 * each line is screened first, and iniparser gets a copy in which those bytes are masked. */
#include "pipeline/project.h"

#include "base/path.h"
#include "pipeline/staging.h"

#include <iniparser/iniparser.h>

#define BLANKS " \t\r\v\f"

/* iniparser's line buffer is 1024 bytes, and its cost grows with the square of the keys. */
enum { LONGEST_LINE = 1000, MOST_KEYS = 10000 };

typedef struct {
    Job *job;
    const Source *source;
    Project *project;
    Table seen; /* section names, and keys after their section's number */
    VEC(Span) seen_at;
    Buf copy;
} Screen;

static bool refuse(const Screen *screen, Str at, const char *message, const char *help)
{
    diag_help(diag_add(screen->job, RULE_BAD_CALL, (Span){screen->source, at}, "%s", message),
              help);
    return false;
}

static bool is_new(Screen *screen, const char *name, Str at, const char *help)
{
    const size_t first = table_add(&screen->seen, str_from(name), screen->seen_at.count);
    if (first < screen->seen_at.count) {
        Diag *diag = diag_add(screen->job, RULE_BAD_CALL, (Span){screen->source, at},
                              "'%.*s' is given twice", STR_ARG(at));
        diag_relate(diag_help(diag, help), screen->seen_at.items[first], "the first time");
        return false;
    }
    VEC_PUSH(screen->job->arena, &screen->seen_at, (Span){screen->source, at});
    return within_limit(screen->job, (Span){screen->source, at}, first, MOST_KEYS,
                        "keys in a project");
}

static bool is_comment_or_end(Str rest)
{
    rest = str_trim_start(rest, BLANKS);
    return !rest.length || byte_in(rest.data[0], ";#");
}

/* The copy numbers the sections, because iniparser misreads `:` and comments in a header. */
static bool screen_header(Screen *screen, Str line)
{
    Arena *arena = screen->job->arena;
    const size_t close = str_find_byte(line, ']');
    const Str name = str_trim(str_slice(line, 1, close - 1), BLANKS);
    const ProjectSection section = {str_lower(arena, name), .at = {screen->source, name}};
    buf_printf(&screen->copy, "[%zu]\n", screen->project->count);
    VEC_PUSH(arena, screen->project, section);
    if (close == line.length || !name.length || !is_comment_or_end(str_skip(line, close + 1))) {
        return refuse(screen, line, "this is no section header", "write it like [name]");
    }
    return is_new(screen, str_format(arena, "[%s", section.name), name,
                  "give each job its own name");
}

/* A comment after a value needs a blank before it, so that `a#1` is a name. */
static Str without_comment(Str value)
{
    for (size_t i = 0; i < value.length; i++) {
        if (byte_in(value.data[i], ";#") && byte_in(value.data[(ptrdiff_t)i - 1], BLANKS)) {
            return str_trim_end(str_slice(value, 0, i), BLANKS);
        }
    }
    return value;
}

static void add_masked(Buf *copy, Str value)
{
    for (size_t i = 0; i < value.length; i++) {
        const uint8_t byte = (uint8_t)value.data[i];
        if (byte < ' ' || byte_in((char)byte, "%\\;#\"'")) {
            buf_printf(copy, "%%%02X", byte);
        } else {
            buf_byte(copy, byte);
        }
    }
}

static const char *unmasked(Arena *arena, Str rest)
{
    Buf out = {.arena = arena};
    while (rest.length) {
        buf_add(&out, str_split(&rest, '%'));
        Str digits = str_slice(rest, 0, 2);
        uint32_t byte = 0;
        if (str_take_digits(&digits, 16, &byte)) {
            buf_byte(&out, byte);
        }
        rest = str_skip(rest, 2);
    }
    return buf_cstr(&out);
}

static bool screen_setting(Screen *screen, Str line)
{
    Arena *arena = screen->job->arena;
    const size_t equals = str_find_byte(line, '=');
    const Str key = str_trim(str_slice(line, 0, equals), BLANKS);
    if (equals == line.length || !key.length || str_find_any(key, ";#") < key.length) {
        return refuse(screen, line, "this line is no comment, [section] or 'key = value'",
                      "start a comment with ';'; a value cannot go on over several lines");
    }
    if (!screen->project->count) {
        return refuse(screen, key, "this key stands before any section", "put it under a [job]");
    }
    Str value = str_trim_start(str_skip(line, equals + 1), BLANKS);
    ProjectSetting setting = {str_lower(arena, key),
                              NULL,
                              value.length && byte_in(value.data[0], "\"'"),
                              {screen->source, key},
                              {screen->source, without_comment(value)}};
    if (setting.quoted) {
        const Str inner = str_slice(value, 1, str_find_byte(str_skip(value, 1), value.data[0]));
        if (inner.length + 1 == value.length ||
            !is_comment_or_end(str_skip(value, inner.length + 2))) {
            return refuse(
                screen, value, "quotes must enclose the whole value, and have no escapes",
                "write a list without quotes, and a value that holds \" in single quotes");
        }
        setting.value_at.text = inner;
    }
    const size_t section = screen->project->count - 1;
    const size_t start = screen->copy.length;
    buf_printf(&screen->copy, "%s = \"", setting.key);
    add_masked(&screen->copy, setting.value_at.text);
    buf_text(&screen->copy, "\"\n");
    VEC_PUSH(arena, &screen->project->items[section].settings, setting);
    if (screen->copy.length - start > LONGEST_LINE) {
        return refuse(screen, key, "this line is longer than the limit of 1000 bytes",
                      "name a folder, or use chars-from");
    }
    return is_new(screen, str_format(arena, "%zu:%s", section, setting.key), key,
                  "for several values, write one list with commas");
}

static int say_nothing(const char *format, ...)
{
    (void)format;
    return 0;
}

/* iniparser 4.1 reads only from a named file. */
static dictionary *load_copy(const Screen *screen)
{
    Arena *arena = screen->job->arena;
    const char *folder = NULL;
    OsError error =
        os_make_unique_folder(arena, path_join(arena, os_temporary_folder(), "fntc-"), &folder);
    dictionary *values = NULL;
    if (!error) {
        const char *path = path_join(arena, folder, "project.ini");
        error = os_create(path, buf_str(&screen->copy), NULL);
        iniparser_set_error_callback(say_nothing);
        values = error ? NULL : iniparser_load(path);
        os_remove(path);
        os_remove(folder);
    }
    if (!values) {
        diag_add(screen->job, RULE_BAD_CALL, span_file(screen->source), "cannot read this file: %s",
                 error ? str_format(arena, "in %s, %s", os_temporary_folder(),
                                    os_error_text(arena, error))
                       : "iniparser refuses it");
    }
    return values;
}

static bool fill_values(const Screen *screen)
{
    Arena *arena = screen->job->arena;
    dictionary *values = load_copy(screen);
    for (size_t s = 0; values && s < screen->project->count; s++) {
        const ProjectSection *section = &screen->project->items[s];
        for (size_t i = 0; i < section->settings.count; i++) {
            ProjectSetting *setting = &section->settings.items[i];
            const char *name = str_format(arena, "%zu:%s", s, setting->key);
            setting->value = unmasked(arena, str_from(iniparser_getstring(values, name, "")));
        }
    }
    if (values) {
        iniparser_freedict(values);
    }
    return values != NULL;
}

bool project_read(Run *run, const char *path, Project *project)
{
    static const ReadOptions plain;
    *project = (Project){0};
    if (os_info(path).kind != FILE_REGULAR) {
        diag_help(diag_add(run->job, RULE_BAD_CALL, span_named(run->arena, path),
                           "there is no such project file"),
                  "fntc build --help shows an example");
        return false;
    }
    Reader reader = reader_new(run->job, run->anywhere, &plain);
    Source *source = reader_open(&reader, reader.vfs, path);
    run_note_reads(run, &reader);
    if (!source || !reader_accept_text(&reader, source)) {
        return false;
    }
    Screen screen = {
        run->job, source, project, {.arena = run->arena}, .copy = {.arena = run->arena}};
    bool sound = true;
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM));
         rest.length && !reader_passed_limit(&reader);) {
        const Str line = str_trim(str_take_word(&rest, "\r\n"), BLANKS);
        if (is_comment_or_end(line)) {
            continue;
        }
        if (MIN(utf8_valid_length(line), str_find_byte(line, '\0')) < line.length) {
            sound = refuse(&screen, line, "this line is not valid UTF-8 text",
                           "save the file as UTF-8");
        } else {
            sound &= (line.data[0] == '[' ? screen_header : screen_setting)(&screen, line);
        }
    }
    return sound && fill_values(&screen);
}
