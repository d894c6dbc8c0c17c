/* The quoted strings of an Ikemen GO DEF or CNS, by the language in front of a section's name. */
#include "ini/lex.h"
#include "text/tally.h"

static Str language_of(Str section)
{
    section = str_trim(section, MUGEN_BLANKS);
    const size_t dot = str_find_byte(section, '.');
    return str_slice(section, 0, dot == 2 && dot < section.length ? dot : 0);
}

static bool tally_value(Job *job, Translation *translation, Str value)
{
    Str text = str_skip(value, 1);
    text.length -= text.length && text.data[text.length - 1] == '"';
    /* The two characters \n break the line. */
    while (text.length) {
        const Str line = str_slice(text, 0, str_find(text, STR("\\n")));
        if (!tally_literal(job, translation, line)) {
            return false;
        }
        text = str_skip(text, line.length + 2);
    }
    return true;
}

bool def_strings_read(Job *job, const Source *source, Translations *translations)
{
    const size_t first = translations->count;
    Table by_language = {.arena = job->arena};
    Str language = STR("");
    IniLine line;
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM)); lex_mugen(&rest, &line);) {
        if (line.kind == INI_SECTION) {
            language = str_from(str_lower(job->arena, language_of(line.key)));
        }
        const bool is_quoted = line.kind == INI_CONTENT && str_starts_with(line.value, STR("\""));
        if (!is_quoted && !language.length) {
            continue;
        }
        const size_t index = table_add(&by_language, language, translations->count);
        if (index == translations->count) {
            tally_start(job, source, language, translations);
        }
        if (is_quoted && !tally_value(job, translations->items[index], line.value)) {
            return false;
        }
    }
    if (translations->count == first) {
        tally_start(job, source, STR(""), translations);
    }
    return true;
}
