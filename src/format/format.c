#include "format/format.h"

#include "base/path.h"
#include "format/atlas/atlas.h"
#include "format/bmfont/bmfont.h"
#include "format/mugen/mugen.h"
#include "format/pge/pge.h"

typedef struct {
    bool (*probe)(const Source *head);
    bool (*read)(Reader *reader, Source *source, Font *font);
    bool only_when_named;
} Format;

static bool truetype_probe(const Source *head)
{
    return truetype_has_signature(head->bytes) ||
           str_ends_with_nocase(str_from(head->path), ".pcf.gz");
}

static bool truetype_read(Reader *reader, Source *source, Font *font)
{
    return truetype_render(reader->job, source, &reader->options->truetype, font);
}

static bool windows_probe(const Source *head)
{
    const Str start = str_slice(head->bytes, 0, 2);
    return str_is(start, "MZ") || str_equal(start, STR("\0\2")) || str_equal(start, STR("\0\3"));
}

static bool windows_refuse(Reader *reader, Source *source, Font *font)
{
    (void)font;
    diag_help(diag_add(reader->job, RULE_NOT_A_FONT, span_file(source),
                       "this is a Windows font or program, which no game engine here loads"),
              "convert it to BDF or TrueType with a font editor, and give that to fntc");
    return false;
}

/* The first that claims a file gets it, so those with a signature come first. */
static const Format formats[] = {
    {mugen_fnt_probe, mugen_fnt_read, false},
    {truetype_probe, truetype_read, true},
    {pge_probe, pge_read, false},
    {atlas_probe, atlas_read, false},
    {bmfont_probe, bmfont_read, false},
    {mugen_def_probe, mugen_def_read, false},
    {windows_probe, windows_refuse, true},
};

/* Enough of UTF-16 text to tell its format, so that its reader can name the encoding. */
static Str narrowed(Arena *arena, Str wide)
{
    Buf out = {.arena = arena};
    for (size_t i = 2; i < wide.length; i++) {
        buf_repeat(&out, (uint8_t)wide.data[i], wide.data[i] != '\0');
    }
    return buf_str(&out);
}

static const Format *format_of(const Source *source)
{
    Arena *scratch = arena_new();
    Source head = *source;
    head.bytes = str_slice(head.bytes, 0, FORMAT_HEAD_BYTES);
    if (has_utf16_bom(head.bytes)) {
        head.bytes = narrowed(scratch, head.bytes);
    }
    size_t i = 0;
    while (i < COUNT_OF(formats) && !formats[i].probe(&head)) {
        i++;
    }
    arena_free(scratch);
    return i < COUNT_OF(formats) ? &formats[i] : NULL;
}

bool format_may_be_font(const char *name)
{
    static const char *const extensions[] = {".font.ini", ".def", ".fnt", ".xml", ".json"};
    bool matches = false;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        matches |= str_ends_with_nocase(str_from(name), extensions[i]);
    }
    return matches;
}

bool format_is_font(const Source *head)
{
    const Format *format = format_of(head);
    if (format) {
        return !atlas_is_further_page(head) && (!format->only_when_named || windows_probe(head));
    }
    return str_ends_with_nocase(str_from(head->path), ".fnt");
}

static void report_unknown(Reader *reader, const Source *source)
{
    const char *help = "fntc reads PGE .font.ini, MUGEN .fnt and .def, BMFont and TrueType";
    ImageFile image;
    if (str_contains(str_slice(source->bytes, 0, FORMAT_HEAD_BYTES), "[font-map]")) {
        help = "it is one map of a PGE font: name the .font.ini that lists it";
    } else if (str_starts_with(source->bytes, STR("ElecbyteSpr"))) {
        help = "it holds a MUGEN font's sprites: name the .def that refers to it";
    } else if (!image_open(source->bytes, &image)) {
        help = "it is an image: `fntc import` makes a font from a drawn grid";
    } else if (str_ends_with_nocase(str_from(source->path), ".def")) {
        help = "a MUGEN font has a [Def] section with a File or Sprites key";
    }
    diag_help(diag_add(reader->job, RULE_NOT_A_FONT, span_file(source), "%s",
                       source->bytes.length ? "this is not a font file" : "this file is empty"),
              help);
}

Font *font_read(Reader *reader, const char *path)
{
    Job *job = reader->job;
    Source *source = reader_open(reader, reader->vfs, path);
    if (!source) {
        return NULL;
    }
    const Format *format = format_of(source);
    if (!format) {
        report_unknown(reader, source);
        return NULL;
    }
    Font *font = NEW(job->arena, Font);
    *font = (Font){.name = "", .author = "", .origin = span_file(source)};
    if (!format->read(reader, source, font) || reader_passed_limit(reader) ||
        !font_within_limits(job, font, 1)) {
        return NULL;
    }
    if (!font->name[0]) {
        font->name = path_stem(job->arena, path);
    }
    return font;
}

Str format_with_text(Arena *arena, const Source *text, Str replacement)
{
    return text->container ? mugen_fnt_with_text(arena, text, replacement) : replacement;
}

enum { BMFONT_HOLDS = HOLDS_KERNING | HOLDS_DEFAULT_GLYPH | HOLDS_SPACE_INK | HOLDS_DISTANCES };

static const char bmfont_usage[] = "keep the PNG pages beside the descriptor, and load that";
static const char mugen_usage[] =
    "copy the files into the game's font/ folder, and list the font under [Files] in system.def";

const Target targets[] = {
    {"pge", ".font.ini", 0, pge_write,
     "copy the files into the fonts/ folder of the game or episode, and pick the font by its name"},
    {"bmfont", ".fnt", BMFONT_HOLDS, bmfont_write_text, bmfont_usage},
    {"bmfont-binary", ".fnt", BMFONT_HOLDS, bmfont_write_binary, bmfont_usage},
    {"bmfont-xml", ".xml", BMFONT_HOLDS, bmfont_write_xml, bmfont_usage},
    {"bmfont-json", ".json", BMFONT_HOLDS, bmfont_write_json, bmfont_usage},
    {"atlas", ".atlas.json", HOLDS_SPACE_INK, atlas_write,
     "load the JSON as a TexturePacker atlas; frames are named like U+0041"},
    {"mugen", ".def", HOLDS_BANKS, mugen_write_v2, mugen_usage},
    {"mugen-fnt", ".fnt", HOLDS_BANKS, mugen_write_fnt, mugen_usage},
    {"mugen-def1", ".def", HOLDS_BANKS, mugen_write_def1,
     "copy the files into the font/ folder of a MUGENext game; other engines do not load them"},
    {0},
};

static bool is_space(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == ' ';
}

static void drop_what_is_not_held(Job *job, const Target *target, Font *font)
{
    if (font->kerning_count && !(target->holds & HOLDS_KERNING)) {
        diag_add(job, RULE_NOT_KEPT, font->origin, "%s has no kerning: %zu pair%s left out",
                 target->name, font->kerning_count, plural(font->kerning_count));
        font->kerning_count = 0;
    }
    if (font->default_glyph.count && !(target->holds & HOLDS_DEFAULT_GLYPH)) {
        diag_add(job, RULE_NOT_KEPT, font->default_glyph.glyphs[0].origin,
                 "%s has no default glyph for missing characters: it is left out", target->name);
        font->default_glyph.count = 0;
    }
    const Glyph *space = bank_find(&font->banks[0], ' ');
    if (space && !(target->holds & HOLDS_SPACE_INK)) {
        diag_add(job, RULE_NOT_KEPT, space->origin, "%s never draws the space: its ink is left out",
                 target->name);
        font_remove_glyphs(job, font, is_space, NULL);
    }
}

bool font_write(Writer *writer, const Target *target, Font *font)
{
    Job *job = writer->job;
    if (font->distance_field && !(target->holds & HOLDS_DISTANCES)) {
        return writer_refuse(
            writer, font->origin, "convert the TrueType file that it was made from, with --size",
            "the pages hold distances, not ink, and %s cannot draw those", target->name);
    }
    drop_what_is_not_held(job, target, font);
    if (!(target->holds & HOLDS_BANKS)) {
        font_set_bank(job->arena, font, bank_ink(job, font, &font->banks[0]));
        font->default_glyph = bank_ink(job, font, &font->default_glyph);
    }
    return target->write(writer, font);
}
