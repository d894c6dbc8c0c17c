/* Tells the kinds of MUGEN font apart, and opens their containers. */
#include "base/cursor.h"
#include "format/mugen/definition.h"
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

static bool read_extent(Job *job, const Source *source, Cursor *header, const char *what, Str *part)
{
    const Span at = span_at(source, header->at);
    const uint32_t offset = cursor_u32(header);
    const uint32_t length = cursor_u32(header);
    Cursor in = cursor_at(source->bytes, offset);
    *part = cursor_take(&in, length);
    if (header->overrun) {
        diag_add(job, RULE_DAMAGED_FILE, at, "the file ends inside its header");
    } else if (in.overrun) {
        diag_help(
            diag_add(job, RULE_DAMAGED_FILE, at,
                     "the header gives %u bytes of %s at offset %u, but the file ends at %zu; "
                     "Ikemen GO fails to load it",
                     length, what, offset, source->bytes.length),
            "the file was cut short or copied as text: restore it from its source");
    }
    return !header->overrun && !in.overrun;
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
    Cursor header = cursor_at(source->bytes, FNT_EXTENTS_AT);
    Source *text = NEW(job->arena, Source);
    *text = (Source){.path = source->path,
                     .binary = true,
                     .is_private = source->is_private,
                     .container = source};
    Str pcx;
    Picture strip;
    if (!read_extent(job, source, &header, "image", &pcx) ||
        !read_extent(job, source, &header, "text", &text->bytes) ||
        !reader_accept_ini(reader, text) || !read_embedded_strip(reader, source, pcx, &strip)) {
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

Str mugen_fnt_with_text(Arena *arena, const Source *text, Str replacement)
{
    const Str old = text->container->bytes;
    const size_t start = (size_t)(text->bytes.data - old.data);
    const size_t end = start + text->bytes.length;
    Cursor header = cursor_at(old, FNT_EXTENTS_AT);
    const uint32_t pcx_at = cursor_u32(&header);
    const uint32_t pcx_length = cursor_u32(&header);
    const bool pcx_follows = pcx_at >= end;
    if (start < FNT_TEXT_LENGTH_AT + 4 || (!pcx_follows && (uint64_t)pcx_at + pcx_length > start)) {
        return old; /* the parts overlap, so one cannot change alone */
    }
    Buf out = {.arena = arena};
    buf_add(&out, str_slice(old, 0, FNT_EXTENTS_AT));
    buf_le(&out, (uint32_t)(pcx_follows ? pcx_at - end + start + replacement.length : pcx_at), 4);
    buf_le(&out, pcx_length, 4);
    buf_le(&out, (uint32_t)start, 4);
    buf_le(&out, (uint32_t)replacement.length, 4);
    buf_add(&out, str_slice(old, out.length, start - out.length));
    buf_add(&out, replacement);
    buf_add(&out, str_skip(old, end));
    return buf_str(&out);
}

/* Character and stage DEFs have no [Def] section, and a storyboard's is [SceneDef]. */
bool mugen_def_probe(const Source *head)
{
    Str rest = str_without_prefix(head->bytes, STR(UTF8_BOM));
    while (rest.length) {
        Str text = str_take_word(&rest, "\r\n");
        IniLine line;
        lex_mugen(&text, &line);
        const Str name = str_trim(line.key, MUGEN_BLANKS);
        if (line.kind == INI_SECTION &&
            (str_is_nocase(name, "def") || str_is_nocase(name, "fnt v2"))) {
            return true;
        }
    }
    return false;
}

static bool read_loose_strip(Reader *reader, const Definition *def, Font *font)
{
    if (!reader_follows(reader, HABIT_READS_DEF_1)) {
        diag_help(diag_add(reader->job, RULE_DEF_VERSION_1, definition_span(def, KEY_SPRITES),
                           "Ikemen GO loads a version 1 DEF as an empty font"),
                  "convert it with --to mugen or --to mugen-fnt");
    }
    Reference reference;
    const Lookup lookup = definition_find(reader, def, KEY_SPRITES, "strip", &reference);
    const Source *source = reader_open_found(reader, &reference, lookup);
    Picture strip;
    if (!source || !reader_load_image(reader, source, &strip)) {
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
        return outline_font_read(reader, &def, font);
    }
    const bool sound = (has_strip ? read_loose_strip : sprite_font_read)(reader, &def, font);
    if (sound) {
        check_ascii(reader, font);
    }
    return sound;
}
