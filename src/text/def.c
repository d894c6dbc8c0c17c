#include "base/table.h"
#include "syntax/lex.h"
#include "text/readers.h"

Str def_take_language(Str *section)
{
    enum { CODE_LENGTH = 2 };
    *section = str_trim(*section, MUGEN_BLANKS);
    if (section->length <= CODE_LENGTH || str_find_byte(*section, '.') != CODE_LENGTH) {
        return STR("");
    }
    return str_split(section, '.');
}

Phrase def_phrase(Span value, uint32_t markup)
{
    value.text = str_trim(value.text, "\"");
    return (Phrase){.at = value, .text = value.text, .markup = markup};
}

Phrase def_infobox_phrase(Span line)
{
    /* The engine puts its version in for %s. */
    return (Phrase){.at = line, .text = line.text, .markup = MARKUP_BREAKS | MARKUP_PERCENT};
}

static bool is_name(Str section, Str key)
{
    return str_is_nocase(section, "info") &&
           (str_is(key, "name") || str_is(key, "displayname") || str_is(key, "lifebarname"));
}

static bool is_element_text(Str key)
{
    return str_ends_with_nocase(key, ".text") || str_contains(key, "itemname.") ||
           str_contains(key, "valuename.") || str_starts_with(key, STR("title.text.")) ||
           str_starts_with(key, STR("record.text."));
}

/* Any other value in quotes is taken for a text, unless it is known to be none. */
static bool is_other_text(Str section, Str key, Str value)
{
    const bool is_code = str_is_nocase(section, "info") || str_is_nocase(section, "files") ||
                         str_is(key, "name") || str_is(key, "author") || str_is(key, "file");
    return str_starts_with(value, STR("\"")) && !is_code;
}

/* False if the line holds no text. */
static bool phrase_of_line(Arena *arena, const Source *source, Str section, const IniLine *line,
                           Phrase *phrase)
{
    const Str key = str_from(str_lower(arena, line->key));
    const Span value = {source, line->value};
    if (str_is_nocase(section, "infobox text")) {
        *phrase = def_infobox_phrase((Span){source, line->text});
    } else if (is_name(section, key) || (str_is_nocase(section, "quotes") && key.length)) {
        *phrase = def_phrase(value, MARKUP_BREAKS);
    } else if (is_element_text(key) || is_other_text(section, key, line->value)) {
        *phrase = def_phrase(value, MARKUP_BREAKS | MARKUP_PERCENT);
    } else {
        return false;
    }
    return true;
}

static bool has_display_name(Str text)
{
    IniLine line;
    while (lex_mugen(&text, &line)) {
        if (line.kind == INI_CONTENT && str_is_nocase(line.key, "displayname")) {
            return true;
        }
    }
    return false;
}

void def_text_read(Job *job, const Source *source, PhrasesByLanguage *languages)
{
    Arena *arena = job->arena;
    const Str text = str_without_prefix(source->bytes, STR(UTF8_BOM));
    const bool name_is_hidden = has_display_name(text);
    Table by_language = {.arena = arena};
    Str section = STR("");
    const char *language = "";
    IniLine line;
    for (Str rest = text; lex_mugen(&rest, &line);) {
        if (line.kind == INI_SECTION) {
            section = line.key;
            language = str_lower(arena, def_take_language(&section));
        }
        Phrase phrase;
        if (line.kind != INI_CONTENT || (name_is_hidden && str_is_nocase(line.key, "name")) ||
            !phrase_of_line(arena, source, section, &line, &phrase)) {
            continue;
        }
        const size_t index = table_add(&by_language, str_from(language), languages->count);
        if (index == languages->count) {
            VEC_PUSH(arena, languages, (LanguagePhrases){.language = language});
        }
        VEC_PUSH(arena, &languages->items[index].phrases, phrase);
    }
}
