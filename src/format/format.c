#include "format/format.h"

#include "base/bounds.h"
#include "base/path.h"
#include "format/atlas/atlas.h"
#include "format/bmfont/bmfont.h"
#include "format/extend.h"
#include "format/mugen/mugen.h"
#include "format/pge/pge.h"
#include "format/textplus/textplus.h"
#include "vfs/foreign.h"
#include "vfs/names.h"

#include <ctype.h>

typedef struct {
    bool (*probe)(const Source *head);
    bool (*read)(Reader *reader, Source *source, Font *font);
    Family family;
    const char *extensions[EXTENSION_OTHER]; /* NULL, or lists for name_has_extension */
} Format;

static bool truetype_probe(const Source *head)
{
    return truetype_has_signature(head->bytes) || name_has_extension(head->path, ".pcf.gz ");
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
    {.probe = mugen_fnt_probe,
     .read = mugen_fnt_read,
     .family = FAMILY_MUGEN,
     .extensions[EXTENSION_SEARCHED] = ".fnt "},
    {.probe = truetype_probe,
     .read = truetype_read,
     .extensions[EXTENSION_NAMED_ONLY] =
         ".ttf .otf .ttc .otc .otb .woff .woff2 .bdf .pcf .pcf.gz "},
    {.probe = textplus_probe,
     .read = textplus_read,
     .family = FAMILY_TEXTPLUS,
     .extensions[EXTENSION_COMMON] = ".ini "},
    {.probe = pge_probe,
     .read = pge_read,
     .family = FAMILY_PGE,
     .extensions[EXTENSION_SEARCHED] = ".font.ini "},
    {.probe = atlas_probe, .read = atlas_read, .extensions[EXTENSION_SEARCHED] = ".atlas.json "},
    /* Unity users keep it as .txt. MUGEN text under that name is only the source of a FNT. */
    {.probe = bmfont_probe,
     .read = bmfont_read,
     .extensions[EXTENSION_SEARCHED] = ".fnt .xml .json ",
     .extensions[EXTENSION_RARE] = ".txt "},
    {.probe = mugen_def_probe,
     .read = mugen_def_read,
     .family = FAMILY_MUGEN,
     .extensions[EXTENSION_SEARCHED] = ".def "},
    {.probe = windows_probe,
     .read = windows_refuse,
     .extensions[EXTENSION_SEARCHED] = ".fnt ",
     .extensions[EXTENSION_NAMED_ONLY] = ".fon "},
};

/* The ASCII of wide text, which is enough to tell its format. */
static Str narrowed(Arena *arena, Str wide)
{
    char *text = arena_alloc_raw(arena, wide.length);
    size_t length = 0;
    for (size_t i = 0; i < wide.length; i++) {
        if (wide.data[i] != '\0' && (uint8_t)wide.data[i] <= ASCII_LAST) {
            text[length++] = wide.data[i];
        }
    }
    return (Str){text, length};
}

static const Format *first_to_claim(const Source *head)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].probe(head)) {
            return &formats[i];
        }
    }
    return NULL;
}

/* Wide text goes to its reader too, which names the encoding. */
static const Format *format_of_start(const Source *source, size_t length)
{
    Source head = *source;
    head.bytes = str_slice(head.bytes, 0, length);
    const Format *format = first_to_claim(&head);
    if (!format && foreign_wide_encoding(head.bytes)) {
        Arena *scratch = arena_new();
        head.bytes = narrowed(scratch, head.bytes);
        format = first_to_claim(&head);
        arena_free(scratch);
    }
    return format;
}

/* A licence or a list of characters can put the telling part anywhere. */
static const Format *format_of(const Source *source)
{
    const Format *format = format_of_start(source, FORMAT_HEAD_BYTES);
    if (format || source->bytes.length <= FORMAT_HEAD_BYTES) {
        return format;
    }
    return format_of_start(source, LIMIT_TEXT_BYTES);
}

static bool has_extension(const Format *format, const char *name, ExtensionKind kind)
{
    return format->extensions[kind] && name_has_extension(name, format->extensions[kind]);
}

ExtensionKind format_extension_kind(const char *name)
{
    /* A search asks this of every file, and the first letters after the dot rule out most. */
    const char *dot = strrchr(name, '.');
    char start[sizeof ".png"] = "";
    for (size_t i = 0; dot && i < sizeof start - 1 && dot[i]; i++) {
        start[i] = (char)tolower((uint8_t)dot[i]);
    }
    for (ExtensionKind kind = 0; dot && kind < EXTENSION_OTHER; kind++) {
        for (size_t i = 0; i < COUNT_OF(formats); i++) {
            const char *list = formats[i].extensions[kind];
            if (list && strstr(list, start) && name_has_extension(name, list)) {
                return kind;
            }
        }
    }
    return EXTENSION_OTHER;
}

bool format_hides_font(const Source *head)
{
    const Format *format = format_of(head);
    return format && has_extension(format, head->path, EXTENSION_RARE);
}

bool format_is_font(const Source *head)
{
    const Format *format = format_of(head);
    if (format) {
        const bool is_searched = format->extensions[EXTENSION_SEARCHED] &&
                                 format_extension_kind(head->path) != EXTENSION_COMMON;
        return has_extension(format, head->path, EXTENSION_COMMON) ||
               (is_searched && !atlas_is_further_page(head));
    }
    /* Nothing but a font has the one name, and nothing tells what the other's pointer stands for.
     */
    const Str path = str_from(head->path);
    return str_ends_with_nocase(path, ".fnt") ||
           (str_ends_with_nocase(path, ".def") && foreign_kind(head));
}

const char *format_stem(Arena *arena, const char *path)
{
    const char *last = strrchr(path, '.');
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        for (ExtensionKind kind = 0; kind < EXTENSION_OTHER; kind++) {
            /* Then the extension has two dots. */
            if (has_extension(&formats[i], path, kind) && !has_extension(&formats[i], last, kind)) {
                return path_stem(arena, path_stem(arena, path));
            }
        }
    }
    return path_stem(arena, path);
}

static void report_unknown(Reader *reader, const Source *source)
{
    const char *help =
        "fntc reads PGE .font.ini, MUGEN .fnt and .def, BMFont, textplus and TrueType";
    ImageFile image;
    if (str_contains(str_slice(source->bytes, 0, FORMAT_HEAD_BYTES), "[font-map]")) {
        help = "it is one map of a PGE font: name the .font.ini that lists it";
    } else if (str_starts_with(source->bytes, STR("ElecbyteSpr"))) {
        help = "it holds a MUGEN font's sprites: name the .def that refers to it; to make a font "
               "from some of them, see: {import --help}";
    } else if (str_starts_with(source->bytes, STR(GZIP_SIGNATURE))) {
        help = "it is a gzip archive: unpack it, with 7-Zip for example";
    } else if (!image_open(source->bytes, &image)) {
        help = "it is an image; to make a font from a drawn grid, see: {import --help}";
    } else if (str_ends_with_nocase(str_from(source->path), ".def")) {
        help = "a MUGEN font has a [Def] section with a File or Sprites key";
    }
    diag_advise(diag_add(reader->job, RULE_NOT_A_FONT, span_file(source), "%s",
                         source->bytes.length ? "this is not a font file" : "this file is empty"),
                help);
}

/* What a command needs to read the font in the same way. */
StringList format_arguments(const Reader *reader, const char *path, Family family)
{
    Arena *arena = reader->job->arena;
    const ReadOptions *options = reader->options;
    StringList words = {0};
    VEC_PUSH(arena, &words, path);
    if (options->engines.named[family] && options->engines.named[family]->name) {
        VEC_PUSH(arena, &words, "--engine");
        VEC_PUSH(arena, &words, options->engines.named[family]->name);
    }
    for (size_t i = 0; i < options->font_folders.count; i++) {
        VEC_PUSH(arena, &words, "--font-dir");
        VEC_PUSH(arena, &words, options->font_folders.items[i]);
    }
    vfs_add_options(reader->vfs, arena, &words);
    return words;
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
    job->font = format_arguments(reader, path, format->family);
    reader->engine = engine_for_reading(&reader->options->engines, format->family);
    Font *font = NEW(job->arena, Font);
    *font = (Font){.name = "", .author = "", .origin = span_file(source), .engine = reader->engine};
    if (!format->read(reader, source, font) || reader_passed_limit(reader) ||
        !font_within_limits(job, font, 1)) {
        return NULL;
    }
    reader_check_outside(reader, font);
    if (!font->name[0]) {
        font->name = format_stem(job->arena, path);
    }
    return font;
}

bool format_holds_sprites(const Source *source)
{
    return mugen_sff_probe(source);
}

bool format_read_sprites(Reader *reader, const Source *source, int32_t group, Glyphs *sprites)
{
    if (!format_holds_sprites(source)) {
        diag_advise(diag_add(reader->job, RULE_BAD_CALL, span_file(source),
                             "this is not an SFF file, so it has no groups"),
                    "leave out {!--group}");
        return false;
    }
    reader->engine = engine_for_reading(&reader->options->engines, FAMILY_MUGEN);
    return mugen_sff_read_group(reader, source, group, sprites);
}

Str format_with_text(Arena *arena, const Source *text, Str replacement)
{
    return text->container ? mugen_fnt_with_text(arena, text, replacement) : replacement;
}

Extender *extender_for(const Font *font)
{
    static const struct {
        const char *format;
        Extender *extend;
    } extenders[] = {
        {"pge", pge_extend}, {"mugen", mugen_extend_v2}, {"mugen-fnt", mugen_extend_fnt}};
    for (size_t i = 0; i < COUNT_OF(extenders) && !font->is_rasterised; i++) {
        if (strcmp(font->format, extenders[i].format) == 0) {
            return extenders[i].extend;
        }
    }
    return NULL;
}
