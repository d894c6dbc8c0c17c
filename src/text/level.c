/* PGE-X: a section is its name on a line, and then lines of fields like `ID:26;MG:"Hello";`. */
#include "base/buf.h"
#include "base/path.h"
#include "syntax/lex.h"
#include "text/macros.h"
#include "text/readers.h"

typedef struct {
    const char *section, *field;
    Shown shown;
    bool has_macros;
    bool (*only_in)(Str path); /* NULL for every file */
} DrawnField;

static bool is_world(Str path)
{
    return str_ends_with_nocase(path, ".wldx");
}

/* The main menu lists episodes and battle levels by their titles. */
static bool is_listed(Str path)
{
    const Str folder = str_slice(path, 0, path.length - str_from(path_name(path.data)).length);
    return is_world(path) || str_is_nocase(folder, "battle/") ||
           str_ends_with_nocase(folder, "/battle/");
}

static const DrawnField drawn_fields[] = {
    {.section = "NPC", .field = "MG", .shown = SHOWN_IN_MESSAGE, .has_macros = true},
    {.section = "EVENTS_CLASSIC", .field = "MG", .shown = SHOWN_IN_MESSAGE, .has_macros = true},
    {.section = "DOORS", .field = "SM", .shown = SHOWN_IN_MESSAGE},
    {.section = "LEVELS", .field = "LT", .shown = SHOWN_ON_MAP},
    {.section = "HEAD", .field = "TL", .shown = SHOWN_IN_MENU, .only_in = is_listed},
    {.section = "HEAD", .field = "CD", .shown = SHOWN_IN_CREDITS, .only_in = is_world},
};

static bool counts_in(const Source *source, const DrawnField *drawn)
{
    return !drawn->only_in || drawn->only_in(str_from(source->path));
}

static bool ends_with_drawn_field(const Source *source, Str text)
{
    enum { NAME_AND_COLON = 3 };
    const Str end = str_skip(text, text.length - MIN(text.length, (size_t)NAME_AND_COLON));
    for (size_t i = 0; i < COUNT_OF(drawn_fields) && end.length == NAME_AND_COLON; i++) {
        const char *field = drawn_fields[i].field;
        if (end.data[0] == field[0] && end.data[1] == field[1] && end.data[2] == ':' &&
            counts_in(source, &drawn_fields[i])) {
            return true;
        }
    }
    return false;
}

static size_t line_start(Str text, size_t at)
{
    while (at && text.data[at - 1] != '\n') {
        at--;
    }
    return at;
}

static Str line_at(Str text, size_t start)
{
    Str rest = str_skip(text, start);
    return take_line(&rest);
}

static bool names_section(Str line)
{
    return str_find_byte(line, ':') == line.length && str_trim(line, PGE_BLANKS).length;
}

/* The nearest line above the one at `start` that names a section, or else that line itself. */
static Str header_or_line(Str text, size_t start, uint64_t *steps)
{
    for (size_t above = start; above; ++*steps) {
        above = line_start(text, above - 1);
        if (names_section(line_at(text, above))) {
            return line_at(text, above);
        }
    }
    return line_at(text, start);
}

Str level_text_part(const Source *source, Str text, uint64_t *steps)
{
    for (size_t at = str_find_byte(text, '"'); at < text.length;
         at += 1 + str_find_byte(str_skip(text, at + 1), '"')) {
        ++*steps;
        if (ends_with_drawn_field(source, str_slice(text, 0, at))) {
            return header_or_line(text, line_start(text, at), steps);
        }
    }
    return STR("");
}

/* The length of the field at the start of `line`. A backslash protects the byte after it. */
static size_t field_length(Str line)
{
    size_t length = 0;
    while (length < line.length && line.data[length] != ';') {
        length += line.data[length] == '\\' ? 2 : 1;
    }
    return MIN(length, line.length);
}

static Str unescaped(Arena *arena, Str text)
{
    if (!str_contains(text, "\\")) {
        return text;
    }
    Buf out = {.arena = arena};
    while (text.length) {
        buf_add(&out, str_split(&text, '\\'));
        if (text.length) {
            buf_byte(&out, byte_in(text.data[0], "nr") ? '\n' : (uint8_t)text.data[0]);
            text = str_skip(text, 1);
        }
    }
    return buf_str(&out);
}

static bool take_field(TextFile *file, Str line, const DrawnField *drawn)
{
    Job *job = file->job;
    for (Str rest = line; rest.length;) {
        Str value = str_slice(rest, 0, field_length(rest));
        rest = str_skip(rest, value.length + 1);
        if (!str_is(str_split(&value, ':'), drawn->field)) {
            continue;
        }
        if (value.length < 2 || value.data[0] != '"' || value.data[value.length - 1] != '"') {
            diag_help(diag_add(job, RULE_DAMAGED_FILE, (Span){file->source, value},
                               "the text of the field %s is not in quotes", drawn->field),
                      "save the file again from the editor");
            return false;
        }
        const Str inside = str_slice(value, 1, value.length - 2);
        const Phrase phrase = {.at = {file->source, inside},
                               .text = unescaped(job->arena, inside),
                               .places = 1U << drawn->shown};
        if (drawn->has_macros) {
            macros_add_outcomes(job, phrase, &file->phrases);
        } else {
            VEC_PUSH(job->arena, &file->phrases, phrase);
        }
    }
    return true;
}

bool level_text_read(TextFile *file)
{
    Str section = STR("");
    for (Str rest = str_without_prefix(file->source->bytes, STR(UTF8_BOM)); rest.length;) {
        const Str line = str_trim(take_line(&rest), PGE_BLANKS);
        if (names_section(line)) {
            section = line;
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(drawn_fields); i++) {
            const DrawnField *drawn = &drawn_fields[i];
            const bool applies = str_is(section, drawn->section) && counts_in(file->source, drawn);
            if (applies && !take_field(file, line, drawn)) {
                return false;
            }
        }
    }
    return true;
}
