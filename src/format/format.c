#include "format/format.h"

#include "base/path.h"
#include "format/atlas/atlas.h"
#include "format/bmfont/bmfont.h"
#include "format/mugen/mugen.h"
#include "format/pge/pge.h"

typedef struct {
    bool (*probe)(const Source *head);
    bool (*read)(Reader *reader, Source *source, Font *font);
    Family family;
    const char *long_extension; /* NULL, or one with two dots */
    bool only_when_named;
} Format;

static bool truetype_probe(const Source *head)
{
    return truetype_has_signature(head->bytes) ||
           str_ends_with_nocase(str_from(head->path), ".pcf.gz");
}

static bool truetype_read(Reader *reader, Source *source, Font *font)
{
    return truetype_render(reader->job, source, &reader->options->rasterising, font);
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
    {.probe = mugen_fnt_probe, .read = mugen_fnt_read, .family = FAMILY_MUGEN},
    {.probe = truetype_probe, .read = truetype_read, .only_when_named = true},
    {.probe = pge_probe, .read = pge_read, .family = FAMILY_PGE, .long_extension = ".font.ini"},
    {.probe = atlas_probe, .read = atlas_read, .long_extension = ".atlas.json"},
    {.probe = bmfont_probe, .read = bmfont_read},
    {.probe = mugen_def_probe, .read = mugen_def_read, .family = FAMILY_MUGEN},
    {.probe = windows_probe, .read = windows_refuse, .only_when_named = true},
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

const char *format_stem(Arena *arena, const char *path)
{
    const Str name = str_from(path_name(path));
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *extension = formats[i].long_extension;
        if (extension && str_ends_with_nocase(name, extension)) {
            return path_stem(arena, path_stem(arena, path));
        }
    }
    return path_stem(arena, path);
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
    reader->engine = engine_for_reading(&reader->options->engines, format->family);
    Font *font = NEW(job->arena, Font);
    *font = (Font){.name = "", .author = "", .origin = span_file(source), .engine = reader->engine};
    if (!format->read(reader, source, font) || reader_passed_limit(reader) ||
        !font_within_limits(job, font, 1)) {
        return NULL;
    }
    if (!font->name[0]) {
        font->name = format_stem(job->arena, path);
    }
    return font;
}

Str format_with_text(Arena *arena, const Source *text, Str replacement)
{
    return text->container ? mugen_fnt_with_text(arena, text, replacement) : replacement;
}
