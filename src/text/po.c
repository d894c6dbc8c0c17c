#include "base/codepage.h"
#include "base/unicode.h"
#include "text/readers.h"

#include <string.h>

#define BLANKS " \t\r"

/* The strings of one entry, each line a phrase. */
typedef struct {
    Phrases originals, translations;
    bool has_context, has_msgstr, is_fuzzy;
    uint32_t markup;
} PoEntry;

typedef struct {
    TextFile *file;
    const CodePage *page; /* NULL for UTF-8 */
    PoEntry entry;
    Phrases *continued; /* where a line without a keyword goes; NULL for nowhere */
} Catalogue;

static void take_escape(Str *rest, Buf *out)
{
    const bool is_hex = str_starts_with(*rest, STR("x"));
    Str digits = is_hex ? str_slice(*rest, 1, 2) : str_slice(*rest, 0, 3);
    uint32_t byte = 0;
    if (str_take_digits(&digits, is_hex ? 16 : 8, &byte)) {
        buf_byte(out, byte);
        *rest = str_skip(*rest, (size_t)(digits.data - rest->data));
    } else if (rest->length) {
        /* These stand for control codes, which no font is asked to draw. */
        buf_byte(out, byte_in(rest->data[0], "abfnrtv") ? ' ' : (uint8_t)rest->data[0]);
        *rest = str_skip(*rest, 1);
    }
}

/* Goes character by character, because the second byte of one may look like a backslash. */
static Str unescaped(const Catalogue *catalogue, Str text)
{
    if (!str_contains(text, "\\")) {
        return text;
    }
    Buf out = {.arena = catalogue->file->job->arena};
    while (text.length) {
        Str rest = text;
        uint32_t codepoint = 0;
        if (!catalogue->page || !codepage_take(catalogue->page, &rest, &codepoint)) {
            rest = str_skip(text, 1);
        }
        if (text.data[0] == '\\') {
            take_escape(&rest, &out);
        } else {
            buf_add(&out, str_slice(text, 0, text.length - rest.length));
        }
        text = rest;
    }
    return buf_str(&out);
}

static bool decode(const Catalogue *catalogue, Phrase *phrase)
{
    phrase->text = unescaped(catalogue, phrase->text);
    if (!catalogue->page) {
        return true;
    }
    Buf out = {.arena = catalogue->file->job->arena};
    if (codepage_decode(catalogue->page, phrase->text, &out) < phrase->text.length) {
        diag_help(diag_add(catalogue->file->job, RULE_TEXT_ENCODING, phrase->at,
                           "this is not valid %s, which the file's header names",
                           codepage_name(catalogue->page)),
                  "correct the charset in the header, or save the file as UTF-8");
        return false;
    }
    phrase->text = buf_str(&out);
    return true;
}

static bool take_charset(Catalogue *catalogue)
{
    const Phrases *lines = &catalogue->entry.translations;
    for (size_t i = 0; i < lines->count; i++) {
        const Str line = lines->items[i].text;
        Str name = str_skip(line, str_find(line, STR("charset=")) + strlen("charset="));
        name = str_slice(name, 0, str_find_any(name, "\\; "));
        /* A template has the word CHARSET in its place. */
        if (!name.length || str_is(name, "CHARSET") || str_is_nocase(name, "ascii") ||
            str_is_nocase(name, "us-ascii")) {
            continue;
        }
        const CodePage *page = codepage_named(name);
        if (!page) {
            diag_help(diag_add(catalogue->file->job, RULE_TEXT_ENCODING,
                               (Span){catalogue->file->source, name},
                               "fntc does not know the charset '%.*s'", STR_ARG(name)),
                      "convert the file with msgconv --to-code=UTF-8");
            return false;
        }
        if (page != codepage_named(STR("UTF-8"))) {
            catalogue->page = page;
        }
    }
    return true;
}

static bool finish_entry(Catalogue *catalogue)
{
    PoEntry *entry = &catalogue->entry;
    bool sound = true;
    if (entry->originals.count || entry->has_context) {
        /* gettext leaves a fuzzy translation out. */
        const bool is_translated = entry->translations.count && !entry->is_fuzzy;
        const Phrases *shown = is_translated ? &entry->translations : &entry->originals;
        for (size_t i = 0; i < shown->count && sound; i++) {
            Phrase phrase = shown->items[i];
            phrase.markup = entry->markup;
            sound = decode(catalogue, &phrase);
            VEC_PUSH(catalogue->file->job->arena, &catalogue->file->phrases, phrase);
        }
        catalogue->file->is_untranslated = catalogue->file->is_untranslated && !is_translated;
    } else {
        sound = take_charset(catalogue);
    }
    *entry = (PoEntry){.originals = entry->originals, .translations = entry->translations};
    entry->originals.count = entry->translations.count = 0;
    return sound;
}

static void take_flags(PoEntry *entry, Str flags)
{
    for (Str flag = str_take_word(&flags, ", \t"); flag.length;
         flag = str_take_word(&flags, ", \t")) {
        if (str_is(flag, "fuzzy")) {
            entry->is_fuzzy = true;
        } else if (str_is(flag, "python-brace-format") || str_is(flag, "csharp-format")) {
            entry->markup |= MARKUP_NAMES;
        } else if (str_ends_with_nocase(flag, "-format") && !str_starts_with(flag, STR("no-"))) {
            entry->markup |= MARKUP_PERCENT;
        }
    }
}

static bool take_string(Catalogue *catalogue, Str line)
{
    PoEntry *entry = &catalogue->entry;
    const Str quoted = str_skip(line, str_find_byte(line, '"'));
    const Str word = str_trim(str_slice(line, 0, line.length - quoted.length), BLANKS);
    const bool is_quoted = quoted.length >= 2 && quoted.data[quoted.length - 1] == '"';
    if (!is_quoted || (word.length && !str_starts_with(word, STR("msg")))) {
        diag_help(diag_add(catalogue->file->job, RULE_DAMAGED_FILE,
                           (Span){catalogue->file->source, line},
                           "this line is no comment, and no keyword with a quoted string"),
                  "check the file with msgfmt --check");
        return false;
    }
    if (str_starts_with(word, STR("msgstr"))) {
        entry->has_msgstr = true;
        catalogue->continued = &entry->translations;
    } else if (str_starts_with(word, STR("msgid"))) {
        catalogue->continued = &entry->originals;
    } else if (word.length) {
        entry->has_context = true;
        catalogue->continued = NULL;
    }
    const Str text = str_slice(quoted, 1, quoted.length - 2);
    if (catalogue->continued && text.length) {
        VEC_PUSH(catalogue->file->job->arena, catalogue->continued,
                 (Phrase){.at = {catalogue->file->source, text}, .text = text});
    }
    return true;
}

static bool take_line_of_catalogue(Catalogue *catalogue, Str line)
{
    const bool starts_entry = line.data[0] == '#' || str_starts_with(line, STR("msgid")) ||
                              str_starts_with(line, STR("msgctxt"));
    if (starts_entry && catalogue->entry.has_msgstr && !finish_entry(catalogue)) {
        return false;
    }
    if (str_starts_with(line, STR("#,"))) {
        take_flags(&catalogue->entry, str_skip(line, 2));
    } else if (str_starts_with(line, STR("#~"))) {
        /* The flags above belonged to this obsolete entry. */
        catalogue->entry.is_fuzzy = false;
        catalogue->entry.markup = 0;
    }
    return line.data[0] == '#' || take_string(catalogue, line);
}

bool po_text_read(TextFile *file)
{
    const Source *source = file->source;
    Catalogue catalogue = {.file = file};
    file->is_untranslated = true;
    const char *ends = str_contains(source->bytes, "\n") ? "\n" : "\r";
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM)); rest.length;) {
        const Str line = str_trim(str_take_word(&rest, ends), BLANKS);
        if (line.length && !take_line_of_catalogue(&catalogue, line)) {
            return false;
        }
    }
    return finish_entry(&catalogue);
}
