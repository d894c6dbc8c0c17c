#include "format/reader.h"

#include "base/bounds.h"
#include "base/hint.h"
#include "base/path.h"

Reader reader_new(Job *job, Vfs *vfs, const ReadOptions *options)
{
    return (Reader){.job = job,
                    .vfs = vfs,
                    .options = options,
                    .source_by_path = {.arena = job->arena},
                    .engine = engine_table};
}

static bool bytes_within_limit(const Reader *reader, const Source *source, uint64_t total)
{
    return within_limit(reader->job, span_file(source), total, LIMIT_FONT_BYTES,
                        "bytes in a font's files");
}

static Source *load(Reader *reader, Vfs *vfs, const char *path)
{
    Job *job = reader->job;
    Source *source = NEW(job->arena, Source);
    const uint64_t room = LIMIT_FONT_BYTES - reader->bytes;
    uint64_t size = 0;
    const char *problem = vfs_read(vfs, job->arena, path, (size_t)MIN(room, LIMIT_FILE_BYTES),
                                   EXCESS_READ_NOTHING, source, &size);
    if (problem) {
        diag_add(job, source->archive ? RULE_DAMAGED_FILE : RULE_MISSING_FILE, span_file(source),
                 "cannot read this file: %s", problem);
        reader->lost_glyphs = true;
        return NULL;
    }
    if (!within_limit(job, span_file(source), size, LIMIT_FILE_BYTES, "bytes in a file") ||
        !bytes_within_limit(reader, source, reader->bytes + size)) {
        return NULL;
    }
    const Overlay *overlay = reader->options->overlay;
    const size_t edited = overlay ? table_get(&overlay->index_by_path, str_from(path)) : TABLE_NONE;
    if (edited != TABLE_NONE) {
        source->bytes = overlay->files.items[edited].bytes;
    }
    table_set(&reader->source_by_path, str_from(path), reader->sources.count);
    VEC_PUSH(job->arena, &reader->sources, source);
    return source;
}

Source *reader_open(Reader *reader, Vfs *vfs, const char *path)
{
    if (reader_passed_limit(reader)) {
        return NULL;
    }
    const size_t known = table_get(&reader->source_by_path, str_from(path));
    Source *source = known == TABLE_NONE ? load(reader, vfs, path) : reader->sources.items[known];
    if (!source) {
        return NULL;
    }
    /* A file that is named again is parsed again, so it counts again. */
    reader->bytes += source->bytes.length;
    return bytes_within_limit(reader, source, reader->bytes) ? source : NULL;
}

bool reader_accept_text(Reader *reader, Source *source)
{
    Job *job = reader->job;
    const Span whole = span_file(source);
    if (has_utf16_bom(source->bytes)) {
        diag_help(diag_add(job, RULE_TEXT_ENCODING, whole,
                           "this file is UTF-16, which neither the engines nor fntc read"),
                  "save it as UTF-8");
        return false;
    }
    if (!within_limit(job, whole, source->bytes.length, LIMIT_TEXT_BYTES, "bytes in a text file")) {
        return false;
    }
    source->binary = false;
    reader->lines += str_count_byte(source->bytes, '\n');
    return within_limit(job, whole, reader->lines, LIMIT_TEXT_LINES, "lines of text");
}

bool reader_accept_ini(Reader *reader, Source *source)
{
    if (!reader_accept_text(reader, source)) {
        return false;
    }
    const Str text = str_trim(source->bytes, " \t\r\n");
    if (str_find_byte(text, '\r') == text.length || str_find_byte(text, '\n') < text.length) {
        return true;
    }
    char *mended = str_copy(reader->job->arena, source->bytes);
    for (char *at = strchr(mended, '\r'); at; at = strchr(at + 1, '\r')) {
        *at = at[1] == '\n' ? '\r' : '\n';
    }
    Diag *diag = diag_add(reader->job, RULE_LINE_ENDS, span_file(source),
                          "lines end in a lone CR, so the engine reads this file as one line");
    diag->help = "save it with LF or CRLF line ends";
    diag->fix = (Edit){{source, source->bytes}, {mended, source->bytes.length}};
    return false;
}

static void report_case(Reader *reader, const Reference *reference, const Lookup *lookup)
{
    Arena *arena = reader->job->arena;
    Diag *diag = diag_add(reader->job, RULE_FILE_CASE, reference->at, "the %s is called '%s': %s",
                          reference->what, lookup->spelling,
                          reference->case_is_forgiven
                              ? "only engines that try other letter cases find it on Linux"
                              : "the engine will not find it on Linux");
    diag->help = "spell the name as the file does";
    if (reference->case_is_forgiven) {
        diag->severity = SEVERITY_WARNING;
    }
    /* Only the case of letters is changed, so quotes and the kind of slash stay. */
    const size_t start = str_find(reference->at.text, reference->name);
    const Str written = str_slice(reference->at.text, start, reference->name.length);
    char *mended = str_copy(arena, written);
    const size_t length = MIN(strlen(lookup->spelling), written.length);
    const char *spelling = lookup->spelling + strlen(lookup->spelling) - length;
    char *tail = mended + written.length - length;
    for (size_t i = 0; i < length; i++) {
        if (spelling[i] != '/') {
            tail[i] = spelling[i];
        }
    }
    if (str_is_nocase(written, mended) && !str_is(written, mended)) {
        diag_fix(diag, (Span){reference->at.source, written}, mended);
    }
}

static const char *missing_file_help(Reader *reader, const Reference *reference)
{
    Arena *arena = reader->job->arena;
    const Listing *beside = vfs_list(reader->vfs, path_folder(arena, reference->at.source->path));
    Hint hint = {.typed = reference->name};
    /* Hints must not cost the square of a large folder. */
    const size_t most = reader->hints_given++ < 20 ? 2000 : 0;
    for (size_t i = 0; i < MIN(beside->entries.count, most); i++) {
        const char *name = beside->entries.items[i].name;
        const char *extension = strrchr(name, '.');
        if (extension && str_ends_with_nocase(reference->name, extension)) {
            hint_offer(&hint, name);
        }
    }
    return hint.best && hint.distance <= 2 ? str_format(arena, "did you mean '%s'?", hint.best)
                                           : "ship the file, or correct its name";
}

Source *reader_open_found(Reader *reader, const Reference *reference, Lookup lookup)
{
    Job *job = reader->job;
    if (lookup.kind != FILE_REGULAR) {
        reader->lost_glyphs = true;
    }
    if (lookup.found == FOUND_OUTSIDE_ROOT) {
        diag_help(diag_add(job, RULE_MISSING_FILE, reference->at,
                           "the %s '%.*s' lies outside the pack, and was not read", reference->what,
                           STR_ARG(reference->name)),
                  "move it into the pack, or name a folder that holds both with --root");
        return NULL;
    }
    if (lookup.found == FOUND_NOTHING || lookup.kind != FILE_REGULAR) {
        const char *help = missing_file_help(reader, reference);
        diag_help(diag_add(job, RULE_MISSING_FILE, reference->at,
                           "the %s '%.*s' is not there, so the engine cannot draw its glyphs",
                           reference->what, STR_ARG(reference->name)),
                  help);
        return NULL;
    }
    if (lookup.found == FOUND_IN_OTHER_CASE) {
        report_case(reader, reference, &lookup);
    }
    const char *home = path_folder(job->arena, reader->sources.items[0]->path);
    const char *from = path_under(home, path_folder(job->arena, reference->at.source->path));
    reader->left_folder |=
        !from ||
        !path_under(
            "", path_normal(job->arena, str_from(path_join(job->arena, from, lookup.spelling))));
    return reader_open(reader, reader->vfs, lookup.path);
}

Lookup reader_find(const Reader *reader, const Reference *reference)
{
    Arena *arena = reader->job->arena;
    return vfs_find(reader->vfs, arena, path_folder(arena, reference->at.source->path),
                    reference->name);
}

Source *reader_follow(Reader *reader, const Reference *reference)
{
    return reader_open_found(reader, reference, reader_find(reader, reference));
}

bool reader_spend_pixels(Reader *reader, Span at, uint64_t width, uint64_t height)
{
    Job *job = reader->job;
    if (reader_passed_limit(reader) || !image_within_limits(job, at, width, height)) {
        return false;
    }
    reader->pixels += width * height;
    return within_limit(job, at, reader->pixels, LIMIT_FONT_PIXELS, "pixels in a font's images");
}

void reader_report_image(Reader *reader, const Source *source, const char *problem)
{
    diag_help(diag_add(reader->job, RULE_BAD_IMAGE, span_file(source),
                       "no glyph can be drawn from this image: %s", problem),
              "export it again as PNG");
    reader->lost_glyphs = true;
}

bool reader_open_image(Reader *reader, const Source *source, uint32_t scale, ImageFile *file)
{
    const char *problem = image_open(source->bytes, file);
    if (problem) {
        reader_report_image(reader, source, problem);
        return false;
    }
    return reader_spend_pixels(reader, span_file(source), (uint64_t)file->width * scale,
                               (uint64_t)file->height * scale);
}

bool reader_load_image(Reader *reader, const Source *source, Picture *picture)
{
    ImageFile file;
    if (!reader_open_image(reader, source, 1, &file)) {
        return false;
    }
    const char *problem = image_decode(reader->job->arena, &file, GAMMA_IGNORED, picture);
    if (problem) {
        reader_report_image(reader, source, problem);
    }
    return !problem;
}

bool reader_passed_limit(const Reader *reader)
{
    return reader->job->passed_limit;
}

bool reader_follows(const Reader *reader, Habit habit)
{
    return engine_has(reader->engine, habit);
}

bool reader_all_follow(const Reader *reader, Habit habit)
{
    return engines_all_have(&reader->options->engines, reader->engine->family, habit);
}

bool reader_engine_is_named(const Reader *reader)
{
    return reader->options->engines.named[reader->engine->family] != NULL;
}

void reader_check_key(Reader *reader, Span key, const char *const *known)
{
    for (const char *const *name = known; *name; name++) {
        if (str_is_nocase(key.text, *name)) {
            return;
        }
    }
    const char *meant = hint_among(key.text, known);
    Diag *diag = diag_add(reader->job, RULE_UNKNOWN_KEY, key,
                          "the engine ignores the unknown key '%.*s'", STR_ARG(key.text));
    if (meant) {
        diag->help = str_format(reader->job->arena, "did you mean '%s'?", meant);
    } else {
        diag->severity = SEVERITY_NOTE;
    }
}

Diag *reader_report_duplicate(Reader *reader, uint32_t codepoint, Span earlier, Span later,
                              const char *outcome)
{
    Diag *diag = diag_add(reader->job, RULE_DUPLICATE_CHAR, later, "%s is given twice; %s",
                          unicode_label(reader->job->arena, codepoint), outcome);
    diag->help = "remove one entry, or correct its character";
    return diag_relate(diag, earlier, "the earlier entry");
}
