/* Tells the kinds of MUGEN font apart, and opens their containers. */
#include "format/mugen/definition.h"
#include "format/mugen/fnt.h"
#include "format/mugen/mugen.h"
#include "format/mugen/redrawn.h"
#include "image/pcx.h"

static void check_ascii(Reader *reader, const Definition *def, const Font *font)
{
    const Bank *bank = &font->banks[0];
    const size_t count = bank_count_above(bank, ASCII_LAST);
    if (!count || reader->misread_characters) {
        return;
    }
    Arena *arena = reader->job->arena;
    const Glyph *first = &bank->glyphs[bank->count - count];
    quirk_report(reader,
                 &(Quirk){.rule = RULE_BEYOND_ASCII,
                          .engines = def->engines & suited_without(reader, HABIT_BEYOND_ASCII),
                          .at = first->origin,
                          .cause = str_format(arena, "%zu character%s beyond ASCII, such as %s",
                                              count, count == 1 ? " is" : "s are",
                                              unicode_label(arena, first->codepoint)),
                          .outcome = count == 1 ? "it is not drawn" : "they are not drawn"});
}

static bool is_above(const Glyph *glyph, const void *last)
{
    return glyph->codepoint > *(const uint32_t *)last;
}

static bool finish_bitmap_font(Reader *reader, const Definition *def, Font *font)
{
    check_ascii(reader, def, font);
    if (!quirks_allow_font(reader, font)) {
        return false;
    }
    const uint32_t last = font_last_drawn(font);
    if (reader_hides(reader) && last < UNICODE_LAST) {
        font_remove_glyphs(reader->job, font, is_above, &last);
    }
    return true;
}

bool mugen_fnt_probe(const Source *head)
{
    return str_starts_with(head->bytes, STR(FNT_SIGNATURE));
}

static bool read_embedded_strip(Reader *reader, const Source *source, Str bytes, Picture *strip)
{
    const Span at = {source, bytes};
    const Picture *decoded = reader_recall(reader, at);
    if (decoded) {
        *strip = *decoded;
        return true;
    }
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
        return false;
    }
    reader_keep(reader, at, strip, sizeof *strip);
    return true;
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
    def.engines = engines_suited(&reader->options->engines, FAMILY_MUGEN);
    definition_check(reader, &def, true);
    if (!str_ends_with_nocase(str_from(source->path), ".fnt")) {
        quirk_report(reader, &(Quirk){.rule = RULE_FILE_NAME,
                                      .engines = suited_with(reader, HABIT_GOES_BY_EXTENSION),
                                      .fate = FATE_NOT_LOADED,
                                      .at = span_file(source),
                                      .cause = "this binary font is not named like one",
                                      .outcome = "it is read as a DEF",
                                      .advice = "end the name in .fnt"});
    }
    font->format = "mugen-fnt";
    strip_read(reader, &def, &strip, font);
    return finish_bitmap_font(reader, &def, font);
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
    Reference reference;
    const Lookup lookup = definition_find(reader, def, KEY_SPRITES, "strip", &reference);
    const Source *source = reader_open_found(reader, &reference, lookup);
    Picture strip;
    if (!source || !reader_load_page(reader, source, &strip)) {
        return false;
    }
    font->format = "mugen-def1";
    const Image stored = strip.image;
    if (!reader_reserve(reader, span_file(source), image_area(&stored) * sizeof(Colour))) {
        return false;
    }
    strip.image = redrawn_strip(reader->job->arena, &strip);
    strip_read(reader, def, &strip, font);
    redrawn_check_strip(reader, def, source, &stored, &strip.image, font);
    return true;
}

/* A font for MUGENext is no fault until an engine is named. Nor is any DEF, for all WinMUGEN. */
static void check_kind(Reader *reader, Definition *def, bool is_version_1)
{
    const bool lists_sprites = str_ends_with_nocase(def->settings[KEY_FILE].value, ".def");
    def->engines = is_version_1 || lists_sprites ? 0 : suited_with(reader, HABIT_READS_DEF);
    if (def->engines || !reader_engine_is_named(reader)) {
        return;
    }
    Quirk quirk = {.rule = RULE_NOT_LOADED,
                   .engines = engines_suited(&reader->options->engines, FAMILY_MUGEN),
                   .fate = FATE_NOT_LOADED,
                   .at = definition_span(def, KEY_FILE),
                   .cause = lists_sprites ? "the sprites are loose pictures" : "this is a DEF",
                   .advice =
                       reader_follows(reader, HABIT_READS_DEF) ? REWRITE_AS_DEF : REWRITE_AS_FNT};
    if (is_version_1) {
        quirk.rule = RULE_DEF_VERSION_1;
        quirk.at = definition_span(def, KEY_SPRITES);
        quirk.cause = "a version 1 DEF is only for MUGENext";
    }
    quirk_report(reader, &quirk);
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
    check_kind(reader, &def, has_strip && !is_outline);
    definition_check(reader, &def, has_strip && !is_outline);
    if (is_outline) {
        const bool is_drawn = outline_font_read(reader, &def, font);
        font->anchor = (Anchor){true, font->size, font->letter_spacing};
        return is_drawn && quirks_allow_font(reader, font);
    }
    const bool sound =
        has_strip ? read_loose_strip(reader, &def, font) : sprite_font_read(reader, &def, font);
    return sound && finish_bitmap_font(reader, &def, font);
}
