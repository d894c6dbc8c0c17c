/* A version 2 DEF of `Type = TrueType`. */
#include "base/bounds.h"
#include "base/path.h"
#include "format/mugen/definition.h"
#include "truetype/classic.h"

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static const char *search_folder(Reader *reader, const char *folder, Str name, size_t depth)
{
    Arena *arena = reader->job->arena;
    Vfs *vfs = reader->options->anywhere;
    const Lookup lookup = vfs_find(vfs, arena, folder, name);
    if (lookup.kind == FILE_REGULAR) {
        return lookup.path;
    }
    const FolderEntries *entries = &vfs_list(vfs, folder)->entries;
    const char *found = NULL;
    for (size_t i = 0; i < entries->count && !found && depth < LIMIT_NESTING; i++) {
        const FolderEntry *entry = &entries->items[i];
        if (entry->kind == FILE_FOLDER && !entry->is_link) {
            found = search_folder(reader, path_join(arena, folder, entry->name), name, depth + 1);
        }
    }
    return found;
}

static void report_absent(Reader *reader, const Reference *reference)
{
    Arena *arena = reader->job->arena;
    const char *folder = path_folder(arena, reference->at.source->path);
    Buf places = {.arena = arena};
    buf_printf(&places, "%s, %s", path_or_dot(folder), path_join(arena, folder, "font"));
    for (size_t i = 0; i < reader->options->font_folders.count; i++) {
        buf_printf(&places, ", %s", reader->options->font_folders.items[i]);
    }
    const bool bare = str_find_any(reference->name, "/\\") == reference->name.length;
    Diag *diag = diag_add(reader->job, bare ? RULE_SYSTEM_FONT : RULE_MISSING_FILE, reference->at,
                          "the TrueType file '%.*s' is not shipped, so the engine %s",
                          STR_ARG(reference->name),
                          bare ? "looks among the player's own fonts" : "cannot load the font");
    diag_help(diag, str_format(arena, "fntc looked in %s", buf_cstr(&places)));
    diag_advise(diag, "ship it there, or add a place with {?--font-dir}");
}

static const Source *open_font_file(Reader *reader, const Definition *def)
{
    Arena *arena = reader->job->arena;
    Reference reference;
    const Lookup lookup = definition_find(reader, def, KEY_FILE, "TrueType file", &reference);
    if (lookup.kind == FILE_REGULAR) {
        return reader_open_found(reader, &reference, lookup);
    }
    const Str name = str_from(path_name(path_normal(arena, str_slice(reference.name, 0, 4096))));
    for (size_t i = 0; i < reader->options->font_folders.count; i++) {
        const char *path = search_folder(reader, reader->options->font_folders.items[i], name, 0);
        if (path) {
            return reader_open(reader, reader->options->anywhere, path);
        }
    }
    if (lookup.found == FOUND_OUTSIDE_ROOT) {
        return reader_open_found(reader, &reference, lookup);
    }
    report_absent(reader, &reference);
    return NULL;
}

static void move(Glyph *glyph, const void *context)
{
    const Pair *by = context;
    glyph->x = saturate((int64_t)glyph->x + by->x);
    glyph->y = saturate((int64_t)glyph->y + by->y);
}

static void check_loading(Reader *reader, const Definition *def, Str bytes)
{
    Job *job = reader->job;
    const Span at = definition_span(def, KEY_FILE);
    if (!(def->engines & suited_without(reader, HABIT_OUTLINE_SETTINGS))) {
        return;
    }
    const char *refusal = classic_refusal(job->arena, bytes);
    if (classic_finds_cff(bytes)) {
        diag_advise(diag_add(job, RULE_CFF_FONT, at,
                             "this font has CFF outlines, which Ikemen GO fails to load"),
                    "use its .ttf edition, or make a bitmap font: {convert @ --to mugen --chars "
                    "0-0xFFFF -o converted}");
    } else if (refusal && truetype_has_signature(bytes)) {
        diag_advise(
            diag_add(job, RULE_REFUSED_FONT, at, "Ikemen GO stops at this font: %s", refusal),
            "use another edition of it, or make a bitmap font: {convert @ --to mugen --chars "
            "0-0xFFFF -o converted}");
    }
}

/* In about nanoseconds. */
static uint64_t drawing_work(const Font *drawn)
{
    enum { PER_GLYPH = 4000, PER_PIXEL = 4 };
    return drawn->banks[0].count * PER_GLYPH + bank_pixels(&drawn->banks[0]) * PER_PIXEL;
}

static void take_drawn(Job *job, const Font *drawn, Pair offset, Font *font)
{
    font->size = drawn->size;
    font->space_advance = drawn->space_advance;
    font->letter_spacing = 0;
    font->has_baseline = true;
    font->is_sample = drawn->is_sample;
    font->is_rasterised = true;
    font->distance_field = drawn->distance_field;
    font->distance_range = drawn->distance_range;
    VEC_APPEND(job->arena, &font->extras, drawn->extras.items, drawn->extras.count);
    font_set_bank(job->arena, font, drawn->banks[0]);
    font_change_glyphs(job, font, move, &offset);
}

bool outline_font_read(Reader *reader, const Definition *def, Font *font)
{
    Job *job = reader->job;
    const Source *file = open_font_file(reader, def);
    if (!file) {
        return false;
    }
    check_loading(reader, def, file->bytes);
    /* Ikemen GO ignores Blend and the vertical offset, and has a font library of its own. */
    const bool ikemen = !reader_follows(reader, HABIT_OUTLINE_SETTINGS);
    TrueTypeOptions options = reader->options->rasterising;
    if (!options.size) {
        options.size = (uint32_t)def->size.y;
    }
    if (!ikemen && definition_says(def, KEY_BLEND, "0")) {
        options.mono = true;
    }
    options.is_classic = ikemen;
    options.is_unshaped = true;
    options.without_kerning = true;
    Font drawn = {.origin = definition_span(def, KEY_SIZE)};
    if (!truetype_render(job, file, &options, &drawn) ||
        !reader_count_work(reader, file, drawing_work(&drawn))) {
        return false;
    }
    font->line_advance = saturate((int64_t)drawn.size + def->spacing.y);
    font->baseline =
        saturate((int64_t)drawn.size - 1 + options.effects.outline + (ikemen ? 0 : def->offset.y));
    const Pair offset = {def->offset.x, saturate((int64_t)font->baseline - drawn.baseline)};
    take_drawn(job, &drawn, offset, font);
    return true;
}
