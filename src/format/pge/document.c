#include "format/pge/document.h"

#include "base/bounds.h"
#include "base/hint.h"
#include "syntax/lookalike.h"

typedef struct {
    Section *section;
    IniLine earlier, later;
} Repeat;

typedef struct {
    Reader *reader;
    const Source *source;
    VEC(Section *) sections;
    Table section_by_name;
    VEC(Repeat) repeats;
    size_t settings;
} PgeParser;

static void report_broken(Job *job, const Source *source, const IniLine *line)
{
    const bool is_header = line->text.data[0] == '[';
    Diag *diag = diag_add(job, RULE_INI_SYNTAX, (Span){source, line->text},
                          "this line has no '%s', so the engine reads the whole file as empty",
                          is_header ? "]" : "=");
    diag->help = is_header ? "close the section's name with ']'"
                           : "write it as 'key = value', or start a comment with ';'";
    if (str_starts_with(line->text, STR("//"))) {
        diag->help = "start a comment with ';'";
        diag_fix(diag, (Span){source, str_slice(line->text, 0, 2)}, ";");
    }
    Str blank = false_blank_around(line->text);
    if (blank.data == line->text.data) {
        diag_fix(diag, (Span){source, blank}, "");
        diag->help = str_format(job->arena, "remove the invisible U+%04X", utf8_take_any(&blank));
    }
}

static Section *section_named(PgeParser *parser, Str name)
{
    Arena *arena = parser->reader->job->arena;
    const size_t index = table_add(&parser->section_by_name, name, parser->sections.count);
    if (index == parser->sections.count) {
        Section *section = NEW(arena, Section);
        *section = (Section){.source = parser->source, .by_key = {.arena = arena}};
        VEC_PUSH(arena, &parser->sections, section);
    }
    return parser->sections.items[index];
}

static void add_setting(PgeParser *parser, Section *section, const IniLine *line)
{
    Arena *arena = parser->reader->job->arena;
    const Str key = {str_lower(arena, line->key), line->key.length};
    const size_t index = table_add(&section->by_key, key, section->settings.count);
    if (index == section->settings.count) {
        VEC_PUSH(arena, &section->settings, *line);
        return;
    }
    VEC_PUSH(arena, &parser->repeats, (Repeat){section, section->settings.items[index], *line});
    section->settings.items[index] = *line;
}

/* The key with a third number that nothing else in the section has. */
static const char *unused_key(Arena *arena, const Section *section, Table *proposed, Str key)
{
    Str rest = key;
    const size_t row = str_split(&rest, '-').length;
    const Str cell = str_slice(key, 0, row + 1 + str_split(&rest, '-').length);
    const Str lower = str_from(str_lower(arena, cell));
    for (size_t z = table_add(proposed, lower, 1);; z++) {
        const char *candidate = str_format(arena, "%s-%zu", lower.data, z);
        if (!section_find(section, candidate)) {
            table_set(proposed, lower, z + 1);
            return candidate;
        }
    }
}

static void report_repeat(Job *job, const Repeat *repeat, bool in_entries, Table *proposed)
{
    const Source *source = repeat->section->source;
    const Span key = {source, repeat->later.key};
    Str earlier = repeat->earlier.value;
    Str later = repeat->later.value;
    uint32_t lost = 0;
    uint32_t kept = 0;
    Diag *diag = NULL;
    if (str_equal(earlier, later)) {
        diag = diag_add(job, RULE_DUPLICATE_KEY, key, "this line repeats an earlier one exactly");
        diag->help = "remove it, or correct its key";
        /* A comment on the line is kept. */
        diag_fix(
            diag,
            (Span){source, repeat->later.comment.length ? repeat->later.text : repeat->later.whole},
            "");
    } else if (in_entries && utf8_take(&earlier, &lost) && utf8_take(&later, &kept) &&
               lost != kept) {
        const char *fresh = unused_key(job->arena, repeat->section, proposed, key.text);
        diag = diag_add(job, RULE_DUPLICATE_KEY, key,
                        "the key '%.*s' is used again, so the engine loses %s", STR_ARG(key.text),
                        unicode_label(job->arena, lost));
        diag->help = str_format(job->arena, "to share the cell, write this key as %s", fresh);
        if (unicode_is_case_pair(lost, kept)) {
            diag_fix(diag, key, fresh);
        }
    } else {
        diag = diag_add(job, RULE_DUPLICATE_KEY, key,
                        "the key '%.*s' is used again; the engine keeps only this value",
                        STR_ARG(key.text));
        diag->help = "remove one of the two lines";
    }
    diag_relate(diag, (Span){source, repeat->earlier.key}, "the earlier use");
}

static void check_section_name(PgeParser *parser, Str name, const char *const names[2],
                               Section sections[2])
{
    Job *job = parser->reader->job;
    const Str trimmed = str_trim(name, PGE_BLANKS);
    for (size_t i = 0; i < 2 && !str_is(name, names[0]) && !str_is(name, names[1]); i++) {
        const bool certain = str_is_nocase(trimmed, names[i]);
        if (certain ||
            (!sections[i].header.data && hint_among(trimmed, (const char *[]){names[i], NULL}))) {
            const Span at = {parser->source, name};
            Diag *diag =
                diag_add(job, RULE_SECTION_NAME, at,
                         "the engine ignores the section [%.*s] and all its keys", STR_ARG(name));
            diag->help = str_format(job->arena, "write it exactly as [%s]", names[i]);
            sections[i].is_misnamed = true;
            if (certain) {
                diag_fix(diag, at, names[i]);
            }
            return;
        }
    }
}

/* Without its header, a section's keys fall to the one above, or to none. */
static void check_headless_keys(PgeParser *parser, const char *name, Section *section)
{
    Job *job = parser->reader->job;
    const Section *top = section_named(parser, STR(""));
    if (!top->settings.count || top->header.data) {
        return;
    }
    const Span at = {parser->source, top->settings.items[0].key};
    if (section->header.data || section->is_misnamed) {
        diag_help(
            diag_add(job, RULE_UNKNOWN_KEY, at, "the engine ignores keys above the first section"),
            str_format(job->arena, "move them under [%s]", name));
    } else {
        section_report_headless(parser->reader, at, name, section);
    }
}

void section_report_headless(Reader *reader, Span key, const char *name, Section *section)
{
    diag_help(
        diag_add(reader->job, RULE_SECTION_NAME, key,
                 "there is no [%s] above this key, so the engine ignores the keys from here on",
                 name),
        str_format(reader->job->arena, "add the line [%s]", name));
    section->is_misnamed = true;
    reader->lost_glyphs = true;
}

static bool read_lines(PgeParser *parser)
{
    Job *job = parser->reader->job;
    Section *section = section_named(parser, STR(""));
    bool sound = true;
    IniLine line;
    for (Str rest = str_without_prefix(parser->source->bytes, STR(UTF8_BOM));
         lex_pge(job->arena, &rest, &line);) {
        if (line.kind == INI_BROKEN) {
            report_broken(job, parser->source, &line);
            sound = false;
        } else if (line.kind == INI_SECTION) {
            section = section_named(parser, line.key);
            if (!section->header.data) {
                section->header = line.key;
            }
        } else if (line.kind == INI_CONTENT) {
            add_setting(parser, section, &line);
        }
        if (line.kind != INI_BLANK) {
            parser->settings++;
        }
        if (!within_limit(job, (Span){parser->source, line.text}, parser->settings, LIMIT_GLYPHS,
                          "entries in a file")) {
            return false;
        }
    }
    return sound;
}

bool document_parse(Reader *reader, Source *source, const char *const *names, Section *sections)
{
    Job *job = reader->job;
    PgeParser parser = {
        .reader = reader, .source = source, .section_by_name = {.arena = job->arena}};
    if (!reader_accept_ini(reader, source) || !read_lines(&parser)) {
        return false;
    }
    for (size_t i = 0; names[i]; i++) {
        sections[i] = *section_named(&parser, str_from(names[i]));
    }
    for (size_t i = 0; i < parser.sections.count; i++) {
        if (parser.sections.items[i]->header.data) {
            check_section_name(&parser, parser.sections.items[i]->header, names, sections);
        }
    }
    check_headless_keys(&parser, names[0], &sections[0]);
    if (sections[0].is_misnamed || sections[1].is_misnamed) {
        reader->lost_glyphs = true;
    }
    Table proposed = {.arena = job->arena};
    for (size_t i = 0; i < parser.repeats.count; i++) {
        const Repeat *repeat = &parser.repeats.items[i];
        report_repeat(job, repeat, str_is(repeat->section->header, "entries"), &proposed);
    }
    return true;
}

const IniLine *section_find(const Section *section, const char *key)
{
    const size_t index = table_get(&section->by_key, str_from(key));
    return index == TABLE_NONE ? NULL : &section->settings.items[index];
}

Span section_span(const Section *section, const char *key)
{
    const IniLine *line = section_find(section, key);
    return (Span){section->source, line ? line->raw : section->header};
}

/* As strtol with base 0. */
static int64_t read_number(Reader *reader, const Section *section, const IniLine *line)
{
    Str rest = str_trim(line->value, " \t\r\n\v\f");
    const int64_t sign = str_take_sign(&rest);
    Str as_decimal = rest;
    uint32_t decimal = 0;
    const bool has_digits = str_take_digits(&as_decimal, 10, &decimal);
    uint32_t base = 10;
    if (str_is_nocase(str_slice(rest, 0, 2), "0x")) {
        base = 16;
        rest = str_skip(rest, 2);
    } else if (str_starts_with(rest, STR("0"))) {
        base = 8;
    }
    uint32_t size = 0;
    str_take_digits(&rest, base, &size);
    const int64_t value = sign * size;

    const Span at = {section->source, line->raw};
    if (base == 8 && size != decimal) {
        diag_help(diag_add(reader->job, RULE_OCTAL_NUMBER, at,
                           "a leading zero means octal: the engine reads this as %d",
                           saturate(value)),
                  "remove the leading zero");
    } else if ((rest.length || !has_digits) && !value_has_other_fault(line)) {
        diag_help(diag_add(reader->job, RULE_BAD_NUMBER, at,
                           "this is not a whole number: the engine reads it as %d",
                           saturate(value)),
                  "write plain digits");
    }
    return value;
}

int32_t section_number(Reader *reader, const Section *section, const char *key, int32_t absent)
{
    const IniLine *line = section_find(section, key);
    return line ? saturate(read_number(reader, section, line)) : absent;
}

uint32_t section_bits(Reader *reader, const Section *section, const char *key, uint32_t absent)
{
    const IniLine *line = section_find(section, key);
    return line ? (uint32_t)read_number(reader, section, line) : absent;
}

bool section_says_yes(const Section *section, const char *key)
{
    const IniLine *line = section_find(section, key);
    return line && (str_is(line->value, "1") || str_is_nocase(line->value, "true") ||
                    str_is_nocase(line->value, "yes") || str_is_nocase(line->value, "on"));
}

void section_check_keys(Reader *reader, const Section *section, const char *const *known)
{
    for (size_t i = 0; i < section->settings.count; i++) {
        const IniLine *line = &section->settings.items[i];
        if (!false_blank_around(line->key).data) {
            reader_check_key(reader, (Span){section->source, line->key}, known);
        }
        value_check(reader, section->source, line, false);
    }
}

Source *section_follow(Reader *reader, const Section *section, const IniLine *line,
                       const char *what)
{
    /* The engines put the folder in front of the name, whatever it starts with. */
    return reader_follow(reader, &(Reference){.at = {section->source, line->raw},
                                              .name = str_trim_start(line->value, "/"),
                                              .what = what});
}

const char *and_more(Arena *arena, size_t others)
{
    return others ? str_format(arena, " (and %zu more in this map)", others) : "";
}
