#include "format/bmfont/ids.h"

#include "base/codepage.h"

/* Windows' character sets: BMFont's name for each, its number, and its code page. */
static const struct {
    const char *name, *number;
    uint32_t code_page;
} charsets[] = {
    {"ANSI", "0", 1252},      {"DEFAULT", "1", 1252},   {"MAC", "77", 10000},
    {"SHIFTJIS", "128", 932}, {"HANGUL", "129", 949},   {"HANGEUL", "129", 949},
    {"JOHAB", "130", 1361},   {"GB2312", "134", 936},   {"CHINESEBIG5", "136", 950},
    {"GREEK", "161", 1253},   {"TURKISH", "162", 1254}, {"VIETNAMESE", "163", 1258},
    {"HEBREW", "177", 1255},  {"ARABIC", "178", 1256},  {"BALTIC", "186", 1257},
    {"RUSSIAN", "204", 1251}, {"THAI", "222", 874},     {"EASTEUROPE", "238", 1250},
    {"OEM", "255", 437},
};

/* NULL if the ids are meant as Unicode. */
static const CodePage *stated_page(const InfoRecord *info)
{
    if (info->unicode || !info->charset) {
        return NULL;
    }
    const Str name = str_trim(str_from(info->charset), " ");
    for (size_t i = 0; i < COUNT_OF(charsets); i++) {
        if (str_is_nocase(name, charsets[i].name) || str_is(name, charsets[i].number)) {
            return codepage_numbered(charsets[i].code_page);
        }
    }
    /* Some generators list the font's characters here, which must not be taken for a name. */
    const bool is_windows_name = str_is_nocase(str_slice(name, 0, 2), "cp") ||
                                 str_is_nocase(str_slice(name, 0, 7), "windows");
    return is_windows_name ? codepage_named(name) : NULL;
}

/* Some generators state a character set and write Unicode all the same. */
static bool fits_all_ids(const Descriptor *descriptor, const CodePage *page)
{
    for (size_t i = 0; i < descriptor->records[TAG_CHAR].count; i++) {
        const CharRecord *character = descriptor_record(descriptor, TAG_CHAR, i);
        uint32_t codepoint = 0;
        if (character->id > UINT8_MAX &&
            !codepage_character(page, (uint32_t)character->id, &codepoint)) {
            return false;
        }
    }
    return true;
}

/* A byte that the page leaves undefined keeps its number. */
static int32_t unicode_of(const CodePage *page, int32_t id)
{
    uint32_t codepoint = 0;
    return id > ASCII_LAST && codepage_character(page, (uint32_t)id, &codepoint)
               ? (int32_t)codepoint
               : id;
}

void ids_to_unicode(Descriptor *descriptor)
{
    const CodePage *page = stated_page(descriptor_last(descriptor, TAG_INFO));
    if (!page || !fits_all_ids(descriptor, page)) {
        return;
    }
    for (size_t i = 0; i < descriptor->records[TAG_CHAR].count; i++) {
        CharRecord *character = descriptor_record(descriptor, TAG_CHAR, i);
        const int32_t codepoint = unicode_of(page, character->id);
        if (codepoint != character->id) {
            descriptor->has_code_page_ids = true;
            character->id = codepoint;
        }
    }
    for (size_t i = 0; i < descriptor->records[TAG_KERNING].count; i++) {
        KerningRecord *pair = descriptor_record(descriptor, TAG_KERNING, i);
        pair->first = unicode_of(page, pair->first);
        pair->second = unicode_of(page, pair->second);
    }
}
