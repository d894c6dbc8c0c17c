#include "pipeline/build/project.h"

#include "base/path.h"
#include "base/reach.h"
#include "base/unicode.h"
#include "syntax/lex_project.h"

enum { MOST_KEYS = 10000 };

typedef struct {
    Job *job;
    const Source *source;
    Project *project;
    Table seen; /* section names, and keys after their section's number */
    VEC(Span) seen_at;
} ProjectParser;

static bool refuse(const ProjectParser *parser, Str at, const char *message, const char *help)
{
    diag_help(diag_add(parser->job, RULE_BAD_CALL, (Span){parser->source, at}, "%s", message),
              help);
    return false;
}

static bool is_new(ProjectParser *parser, const char *name, Str at, const char *help)
{
    const Span span = {parser->source, at};
    const size_t first = table_add(&parser->seen, str_from(name), parser->seen_at.count);
    if (first < parser->seen_at.count) {
        Diag *diag =
            diag_add(parser->job, RULE_BAD_CALL, span, "'%.*s' is given twice", STR_ARG(at));
        diag_relate(diag_help(diag, help), parser->seen_at.items[first], "the first time");
        return false;
    }
    VEC_PUSH(parser->job->arena, &parser->seen_at, span);
    return true;
}

/* A broken header opens a section too, so that its keys are not reported as well. */
static bool add_section(ProjectParser *parser, const IniLine *line)
{
    Arena *arena = parser->job->arena;
    const ProjectSection section = {.name = str_lower(arena, line->key),
                                    .at = {parser->source, line->key}};
    VEC_PUSH(arena, parser->project, section);
    if (line->kind == INI_BROKEN) {
        return refuse(parser, line->text, "this is no section header", "write it like [name]");
    }
    return is_new(parser, str_format(arena, "[%s", section.name), line->key,
                  "give each job its own name");
}

static bool add_setting(ProjectParser *parser, const IniLine *line)
{
    Arena *arena = parser->job->arena;
    if (line->kind == INI_BROKEN && line->raw.length) {
        return refuse(parser, line->raw, "quotes must enclose the whole value, and have no escapes",
                      "write a list without quotes, and a value that holds \" in single quotes");
    }
    if (line->kind == INI_BROKEN) {
        return refuse(parser, line->text, "this line is no comment, [section] or 'key = value'",
                      "start a comment with ';'; a value cannot go on over several lines");
    }
    if (!parser->project->count) {
        return refuse(parser, line->key, "this key stands before any section",
                      "put it under a [job]");
    }
    const ProjectSetting setting = {
        .key = str_lower(arena, line->key),
        .value = str_copy(arena, line->value),
        .quoted = line->raw.length > line->value.length,
        .key_at = {parser->source, line->key},
        .value_at = {parser->source, line->value},
    };
    const size_t section = parser->project->count - 1;
    VEC_PUSH(arena, &parser->project->items[section].settings, setting);
    return is_new(parser, str_format(arena, "%zu:%s", section, setting.key), line->key,
                  "for several values, write one list with commas");
}

static bool add_line(ProjectParser *parser, const IniLine *line)
{
    const Str text = line->text;
    if (MIN(utf8_valid_length(text), str_find_byte(text, '\0')) < text.length) {
        return refuse(parser, text, "this line is not valid UTF-8 text", "save the file as UTF-8");
    }
    return text.data[0] == '[' ? add_section(parser, line) : add_setting(parser, line);
}

bool project_parse(Job *job, const Source *source, Project *project)
{
    *project = (Project){0};
    ProjectParser parser = {
        .job = job, .source = source, .project = project, .seen = {.arena = job->arena}};
    bool sound = true;
    size_t keys = 0;
    IniLine line;
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM)); lex_project(&rest, &line);) {
        if (line.kind == INI_BLANK) {
            continue;
        }
        if (!within_limit(job, (Span){source, line.text}, ++keys, MOST_KEYS, "keys in a project")) {
            return false;
        }
        if (!add_line(&parser, &line)) {
            sound = false;
        }
    }
    return sound;
}

static bool may_be_read(Run *run, const char *path)
{
    Arena *arena = run->arena;
    const Span at = span_named(arena, path);
    if (os_info(path).kind != FILE_REGULAR) {
        diag_advise(diag_add(run->job, RULE_BAD_CALL, at, "there is no such project file"),
                    "for an example: {build --help}");
        return false;
    }
    if (!lies_within(arena, path_folder(arena, path), path)) {
        diag_help(
            diag_add(run->job, RULE_BAD_CALL, at,
                     "this project file is a link that leads out of its folder, and was not read"),
            "if you trust it, put a copy in its place, or name the file that it leads to");
        return false;
    }
    return true;
}

bool project_read(Run *run, const char *path, Project *project)
{
    static const ReadOptions plain;
    if (!may_be_read(run, path)) {
        return false;
    }
    Reader reader = reader_new(run->job, run->anywhere, &plain);
    Source *source = reader_open(&reader, reader.vfs, path);
    run_note_sources(run, &reader);
    return source && reader_accept_text(&reader, source) &&
           project_parse(run->job, source, project);
}

void project_confine(Run *run, const char *path)
{
    run->job->workshop.home = os_real_path(run->arena, path_folder(run->arena, path));
}
