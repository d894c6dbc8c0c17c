#include "vfs/names.h"

#include "base/unicode.h"
#include "vfs/vfs.h"

#include <ctype.h>
#include <string.h>

static bool is_beyond_ascii(char byte)
{
    return (uint8_t)byte > ASCII_LAST;
}

bool name_is_utf8(Str name)
{
    return utf8_valid_length(name) == name.length;
}

bool name_decode(Arena *arena, const CodePage *page, Str name, Str *text)
{
    Buf out = {.arena = arena};
    const bool is_whole = codepage_decode(page, name, &out) == name.length;
    *text = buf_str(&out);
    return is_whole;
}

/* Windows writes a ZIP's names in its OEM page, and Notepad writes text in its ANSI page. */
static const CodePage *ansi_page_for(const CodePage *oem)
{
    static const uint16_t pairs[][2] = {
        {437, 1252}, {850, 1252}, {858, 1252}, {860, 1252}, {861, 1252}, {863, 1252},
        {865, 1252}, {852, 1250}, {855, 1251}, {866, 1251}, {737, 1253}, {869, 1253},
        {857, 1254}, {862, 1255}, {864, 1256}, {775, 1257},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (codepage_numbered(pairs[i][0]) == oem) {
            return codepage_numbered(pairs[i][1]);
        }
    }
    return NULL;
}

size_t name_readings(Arena *arena, Str name, const CodePage *encoding, bool has_dos_names,
                     NameReading readings[MOST_READINGS])
{
    if (text_is_ascii(name)) {
        readings[0] = (NameReading){.text = name};
        return 1;
    }
    const CodePage *dos = codepage_numbered(CODEPAGE_DOS);
    size_t count = 0;
    Str text;
    if (encoding && name_decode(arena, encoding, name, &text)) {
        readings[count++] = (NameReading){.text = text, .encoding = encoding};
    } else if (has_dos_names && name_decode(arena, dos, name, &text)) {
        readings[count++] = (NameReading){.text = text, .encoding = dos, .stands_for_bytes = true};
    }
    readings[count++] = (NameReading){.text = name};
    const CodePage *ansi = ansi_page_for(encoding ? encoding : dos);
    if (ansi && !name_is_utf8(name) && name_decode(arena, ansi, name, &text)) {
        readings[count++] = (NameReading){.text = text, .encoding = ansi};
    }
    return count;
}

bool name_has_extension(const char *name, const char *extensions)
{
    enum { LONGEST = 15 };
    char ending[LONGEST + 2] = {[LONGEST] = ' '};
    size_t start = LONGEST;
    for (size_t at = strlen(name); at > 0 && start > 0 && name[at - 1] != ' '; at--) {
        ending[--start] = (char)tolower((uint8_t)name[at - 1]);
        if (ending[start] != '.') {
            continue;
        }
        for (const char *match = strstr(extensions, &ending[start]); match;
             match = strstr(match + 1, &ending[start])) {
            if (match == extensions || match[-1] == ' ') {
                return true;
            }
        }
    }
    return false;
}

Str name_fold_bytes(Arena *arena, Str name)
{
    char *folded = str_lower(arena, name);
    /* What looks like a letter may be the second byte of a character. */
    for (size_t i = 1; i < name.length; i++) {
        if (is_beyond_ascii(name.data[i - 1])) {
            folded[i] = name.data[i];
        }
    }
    return (Str){folded, name.length};
}

Str name_fold(Arena *arena, Str name)
{
    if (text_is_ascii(name) || !name_is_utf8(name)) {
        return name_fold_bytes(arena, name);
    }
    return str_from(utf8_fold(arena, name));
}

/* Takes the bytes of one character, or one byte that is none. */
static Str take_character(const CodePage *page, Str *rest)
{
    const Str start = *rest;
    uint32_t codepoint = 0;
    if (!page || !codepage_take(page, rest, &codepoint)) {
        *rest = str_skip(*rest, 1);
    }
    return str_slice(start, 0, start.length - rest->length);
}

typedef VEC(Str) Parts;

/* The parts between slashes that count: no `.`, and none that a `..` cancels. */
static Parts parts_of(Arena *arena, const CodePage *page, Str path)
{
    Parts parts = {0};
    while (path.length) {
        Str part = {path.data, 0};
        for (Str taken = take_character(page, &path); taken.length && !byte_in(*taken.data, "/\\");
             taken = take_character(page, &path)) {
            part.length += taken.length;
        }
        if (str_is(part, "..") && parts.count) {
            parts.count--;
        } else if (part.length && !str_is(part, ".") && !str_is(part, "..")) {
            VEC_PUSH(arena, &parts, part);
        }
    }
    return parts;
}

/* Adds `name` in the encoding of `written`, from which it differs only in case. */
static bool add_respelt(Buf *out, const CodePage *page, Str written, Str name)
{
    Str text = written;
    if (page) {
        name_decode(out->arena, page, written, &text);
    }
    if (!str_equal(name_fold(out->arena, text), name_fold(out->arena, name))) {
        return false;
    }
    if (!page) {
        buf_add(out, name);
        return true;
    }
    while (name.length) {
        /* A page may have two codes for one character. */
        const Str bytes = take_character(page, &written);
        const uint32_t wanted = utf8_take_any(&name);
        if (text.length && utf8_take_any(&text) == wanted) {
            buf_add(out, bytes);
        } else if (!codepage_encode(page, wanted, out)) {
            return false;
        }
    }
    return true;
}

const char *lookup_respell(Arena *arena, const Lookup *lookup, Str written)
{
    const Parts parts = parts_of(arena, lookup->encoding, written);
    const Parts names = parts_of(arena, NULL, str_from(lookup->spelling));
    if (parts.count > names.count) {
        return NULL;
    }
    Buf out = {.arena = arena};
    Str rest = written;
    for (size_t i = 0; i < parts.count; i++) {
        const Str part = parts.items[i];
        const size_t before = (size_t)(part.data - rest.data);
        buf_add(&out, str_slice(rest, 0, before));
        rest = str_skip(rest, before + part.length);
        if (!add_respelt(&out, lookup->encoding, part,
                         names.items[names.count - parts.count + i])) {
            return NULL;
        }
    }
    buf_add(&out, rest);
    return str_equal(buf_str(&out), written) ? NULL : buf_cstr(&out);
}
