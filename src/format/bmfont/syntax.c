/* Tells a descriptor, and its syntax, by content. */
#include "format/bmfont/syntax.h"

#include "format/bmfont/bmfont.h"

static const SyntaxSpec text = {SYNTAX_TEXT, "bmfont", "bmfont", text_parse};
static const SyntaxSpec binary = {SYNTAX_BINARY, "bmfont-binary", "bmfont-binary", binary_parse};
static const SyntaxSpec xml = {SYNTAX_XML, "bmfont-xml", "bmfont-xml", xml_parse};
static const SyntaxSpec json = {SYNTAX_JSON, "bmfont-json", "bmfont-json", json_descriptor_parse};
static const SyntaxSpec msdf = {SYNTAX_MSDF, "msdf-atlas-gen", "bmfont-json", msdf_parse};
static const SyntaxSpec fontbuilder = {SYNTAX_FONTBUILDER, "fontbuilder", "bmfont-xml",
                                       fontbuilder_parse};

/* JSON has no comments, but a font with one should be told so. */
static Str after_comments(Str bytes)
{
    Str rest = str_trim_start(str_without_prefix(bytes, STR(UTF8_BOM)), " \t\r\n");
    while (str_starts_with(rest, STR("//")) || str_starts_with(rest, STR("/*"))) {
        const Str close = rest.data[1] == '/' ? STR("\n") : STR("*/");
        rest = str_trim_start(str_skip(rest, str_find(rest, close) + close.length), " \t\r\n");
    }
    return rest;
}

/* Whether a JSON key appears, bare or with the `_` of Phaser's form. `name` ends with a quote. */
static bool has_key(Str bytes, const char *name)
{
    const Str needle = str_from(name);
    for (size_t at = str_find(bytes, needle); at < bytes.length; at = str_find(bytes, needle)) {
        if (at > 0 && byte_in(bytes.data[at - 1], "\"_")) {
            return true;
        }
        bytes = str_skip(bytes, at + needle.length);
    }
    return false;
}

const SyntaxSpec *syntax_of(Str bytes)
{
    if (str_starts_with(bytes, STR("BMF"))) {
        return &binary;
    }
    const Str start = after_comments(bytes);
    if (str_starts_with(start, STR("<"))) {
        const Str head = str_slice(start, 0, 1024);
        const bool is_fontbuilder = str_contains(head, "<Font ") && str_contains(head, "<Char ") &&
                                    str_contains(head, " rect=");
        return is_fontbuilder ? &fontbuilder : &xml;
    }
    if (!str_starts_with(start, STR("{"))) {
        return &text;
    }
    const bool is_msdf = !has_key(start, "xadvance\"") && has_key(start, "atlas\"") &&
                         has_key(start, "emSize\"") && has_key(start, "glyphs\"");
    return is_msdf ? &msdf : &json;
}

static bool has_common_line(Str bytes)
{
    Str rest = bytes;
    for (size_t lines = 0; rest.length && lines < 20; lines++) {
        Str line = str_take_word(&rest, "\r\n");
        if (str_is_nocase(str_take_word(&line, " \t" UTF8_BOM), "common") &&
            str_contains(line, "=")) {
            return true;
        }
    }
    return str_contains(rest, "common lineHeight=");
}

bool bmfont_probe(const Source *head)
{
    const Str bytes = head->bytes;
    switch (syntax_of(bytes)->syntax) {
    case SYNTAX_TEXT:
        return str_starts_with(after_comments(bytes), STR("info face=")) || has_common_line(bytes);
    case SYNTAX_XML:
        return str_contains(bytes, "<font") &&
               (str_contains(bytes, "<common") || str_contains(bytes, "<info face="));
    case SYNTAX_JSON:
        return has_key(bytes, "xadvance\"") ||
               (has_key(bytes, "lineHeight\"") && has_key(bytes, "scaleW\"")) ||
               (has_key(bytes, "common\"") && has_key(bytes, "scaleW\""));
    default:
        return true;
    }
}
