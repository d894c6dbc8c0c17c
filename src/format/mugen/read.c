/* Tells the kinds of MUGEN font apart, and opens their containers. */
#include "format/mugen/definition.h"
#include "format/mugen/fnt.h"
#include "format/mugen/mugen.h"
#include "image/pcx.h"

static void check_ascii(Reader *reader, const Font *font)
{
    const Bank *bank = &font->banks[0];
    const size_t count = bank_count_above(bank, ASCII_LAST);
    if (count && !reader_follows(reader, HABIT_BEYOND_ASCII) && !reader->misread_characters) {
        const size_t first = bank->count - count;
        Diag *diag = diag_add(reader->job, RULE_BEYOND_ASCII, bank->glyphs[first].origin,
                              "M.U.G.E.N does not draw this font's %zu character%s beyond ASCII, "
                              "such as %s",
                              count, plural(count),
                              unicode_label(reader->job->arena, bank->glyphs[first].codepoint));
        if (reader_engine_is_named(reader)) {
            diag->severity = SEVERITY_WARNING;
        }
    }
}

bool mugen_fnt_probe(const Source *head)
{
    return str_starts_with(head->bytes, STR(FNT_SIGNATURE));
}

static bool read_embedded_strip(Reader *reader, const Source *source, Str bytes, Picture *strip)
{
    const Span at = {source, bytes};
    ImageFile file = {.bytes = bytes};
    const char *problem = pcx_open(&file);
    if (!problem) {
        if (!reader_spend_pixels(reader, at, file.width, file.height,
                                 image_stored_pixel_size(&file))) {
            return false;
        }
        problem = pcx_decode(reader->job->arena, &file, NULL, strip);
    }
    if (problem) {
        diag_help(diag_add(reader->job, RULE_DAMAGED_FILE, at,
                           "the engine cannot load the glyphs: %s", problem),
                  "build the FNT again from an 8-bit PCX");
    }
    return !problem;
}

bool mugen_fnt_read(Reader *reader, Source *source, Font *font)
{
    Job *job = reader->job;
    FntParts parts;
    if (!fnt_find_parts(job, source, &parts)) {
        return false;
    }
    Source *text = NEW(job->arena, Source);
    *text = (Source){.path = source->path,
                     .bytes = parts.text,
                     .binary = true,
                     .is_private = source->is_private,
                     .container = source};
    Picture strip;
    if (!reader_accept_ini(reader, text) ||
        !read_embedded_strip(reader, source, parts.pcx, &strip)) {
        return false;
    }
    VEC_PUSH(job->arena, &reader->parts, text);
    Definition def;
    definition_read(reader, text, &def, font);
    definition_check(reader, &def, true);
    if (!str_ends_with_nocase(str_from(source->path), ".fnt")) {
        diag_help(diag_add(job, RULE_FILE_NAME, span_file(source),
                           "Ikemen GO reads this binary font as a DEF, going by the file's name"),
                  "end the name in .fnt");
    }
    font->format = "mugen-fnt";
    strip_read(reader, &def, &strip, font);
    check_ascii(reader, font);
    return true;
}

/* The keys that tell a font whose section headers are damaged. No other DEF has all three. */
enum { SEEN_SIZE = 1, SEEN_SPACING = 2, SEEN_FILE = 4, SEEN_ALL = 7 };

static uint32_t signs_of_font(Str text)
{
    IniLine line;
    lex_mugen(&text, &line);
    const Str name = str_trim(line.key, MUGEN_BLANKS);
    if (line.kind == INI_SECTION) {
        return str_is_nocase(name, "def") || str_is_nocase(name, "fnt v2") ? SEEN_ALL : 0;
    }
    if (str_is_nocase(name, "fntversion")) {
        return SEEN_ALL;
    }
    if (str_is_nocase(name, "file") || str_is_nocase(name, "sprites")) {
        return SEEN_FILE;
    }
    if (str_is_nocase(name, "size")) {
        return SEEN_SIZE;
    }
    return str_is_nocase(name, "spacing") ? SEEN_SPACING : 0;
}

bool mugen_def_probe(const Source *head)
{
    uint32_t seen = 0;
    Str rest = str_without_prefix(head->bytes, STR(UTF8_BOM));
    while (rest.length && seen != SEEN_ALL) {
        const Str text = str_trim_start(str_take_word(&rest, "\r\n"), MUGEN_BLANKS);
        /* A game has thousands of DEFs, so most lines are not even lexed. */
        if (text.length && byte_in(text.data[0], "[fFsS")) {
            seen |= signs_of_font(text);
        }
    }
    return seen == SEEN_ALL;
}

static bool read_loose_strip(Reader *reader, const Definition *def, Font *font)
{
    if (reader_follows(reader, HABIT_BANKS_OF_16)) {
        diag_help(diag_add(reader->job, RULE_DEF_VERSION_1, definition_span(def, KEY_SPRITES),
                           "Ikemen GO loads a version 1 DEF as an empty font"),
                  "convert it with --to mugen or --to mugen-fnt");
    }
    Reference reference;
    const Lookup lookup = definition_find(reader, def, KEY_SPRITES, "strip", &reference);
    const Source *source = reader_open_found(reader, &reference, lookup);
    Picture strip;
    if (!source || !reader_load_page(reader, source, &strip)) {
        return false;
    }
    font->format = "mugen-def1";
    strip_read(reader, def, &strip, font);
    return true;
}

bool mugen_def_read(Reader *reader, Source *source, Font *font)
{
    if (!reader_accept_ini(reader, source)) {
        return false;
    }
    Definition def;
    definition_read(reader, source, &def, font);
    font->format = "mugen";
    const bool has_file = def.settings[KEY_FILE].value.length > 0;
    const bool has_strip = def.settings[KEY_SPRITES].value.length > 0;
    if (!has_file && !has_strip) {
        diag_help(
            diag_add(reader->job, RULE_NOT_A_FONT, span_file(source),
                     "no 'File = ' or 'Sprites = ' line stands under a header that reads exactly "
                     "[Def], so the engine loads an empty font"),
            "add the line, and write the header without spaces");
        return false;
    }
    const bool is_outline = has_file && definition_says(&def, KEY_TYPE, "truetype");
    definition_check(reader, &def, has_strip && !is_outline);
    if (is_outline) {
        const bool is_drawn = outline_font_read(reader, &def, font);
        font->anchor = (Anchor){true, font->size, font->letter_spacing};
        return is_drawn;
    }
    const bool sound =
        has_strip ? read_loose_strip(reader, &def, font) : sprite_font_read(reader, &def, font);
    if (sound) {
        check_ascii(reader, font);
    }
    return sound;
}
