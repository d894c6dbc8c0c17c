#include "format/reader.h"

#include "base/bounds.h"
#include "base/hint.h"
#include "base/path.h"
#include "vfs/foreign.h"
#include "vfs/names.h"

Reader reader_new(Job *job, Vfs *vfs, const ReadOptions *options)
{
    return (Reader){.job = job,
                    .vfs = vfs,
                    .options = options,
                    .source_by_path = {.arena = job->arena},
                    .sought = NEW(job->arena, SoughtList),
                    .engine = engine_table};
}

static bool bytes_within_limit(const Reader *reader, const Source *source, uint64_t total)
{
    return within_limit(reader->job, span_file(source), total, LIMIT_FONT_BYTES,
                        "bytes in a font's files");
}

typedef struct {
    Vfs *vfs;
    const char *path;
    size_t most;
} Fetch;

typedef struct {
    Source source;
    uint64_t size;
    const char *problem;
} Fetched;

static const void *fetch_into(Arena *arena, const void *context)
{
    const Fetch *fetch = context;
    Fetched *fetched = NEW(arena, Fetched);
    fetched->problem = vfs_read(fetch->vfs, arena, fetch->path, fetch->most, EXCESS_READ_NOTHING,
                                &fetched->source, &fetched->size);
    return fetched;
}

const void *reader_make_once(const Reader *reader, const Source *source, SourceSlot slot,
                             FileCacheMaker *make, const void *context)
{
    return source->shelved ? file_cache_slot(source->shelved, slot, make, context)
                           : make(reader->job->arena, context);
}

/* Links give one file many paths, so a file on disk goes by its identity. */
static void shelve(const Reader *reader, const Vfs *vfs, Source *source)
{
    Job *job = reader->job;
    const uintptr_t pack = (uintptr_t)vfs;
    const FileInfo info = os_info(source->path);
    Buf key = {.arena = job->arena};
    buf_add(&key, KEY_OF(pack));
    buf_add(&key, info.kind == FILE_REGULAR ? KEY_OF(info.id) : str_from(source->path));
    source->shelved = file_cache_hold(job->workshop.file_cache, buf_str(&key), &source->is_repeat);
    VEC_PUSH(job->arena, &job->borrowed, source->shelved);
}

bool reader_count_work(Reader *reader, const Source *source, uint64_t work)
{
    Job *job = reader->job;
    if (!source->shelved || file_cache_count_work(source->shelved, work, source->is_repeat)) {
        return true;
    }
    job->passed_limit = true;
    diag_help(
        diag_add(job, RULE_LIMIT_EXCEEDED, span_file(reader->sources.items[0]),
                 "so many fonts name '%s' that the run is past its limit for work on shared files",
                 path_name(source->path)),
        "take fewer of them in one run");
    return false;
}

/* A small file is read at once. A larger one first tells its size, for which room is then made. */
static bool read_bytes(Reader *reader, Vfs *vfs, Source *source)
{
    enum { SMALL_FILE = 1 << 20 };
    Job *job = reader->job;
    const Span at = span_file(source);
    Fetch fetch = {vfs, source->path, SMALL_FILE};
    const Fetched *fetched = reader_make_once(reader, source, SLOT_SMALL_FILE, fetch_into, &fetch);
    const uint64_t size = fetched->problem ? 0 : fetched->size;
    if (!within_limit(job, at, size, LIMIT_FILE_BYTES, "bytes in a file") ||
        !bytes_within_limit(reader, source, reader->bytes + size) ||
        !reader_count_work(reader, source, size / 4) ||
        !job_reserve(job, at, reader->pending_bytes + size)) {
        return false;
    }
    if (size > SMALL_FILE) {
        fetch.most = (size_t)size;
        fetched = reader_make_once(reader, source, SLOT_LARGE_FILE, fetch_into, &fetch);
    }
    if (source->shelved) {
        job->borrowed_bytes += size;
    }
    source->bytes = fetched->source.bytes;
    source->archive = fetched->source.archive;
    source->id = fetched->source.id;
    if (fetched->problem || source->bytes.length != fetched->size) {
        diag_help(diag_add(job, source->archive ? RULE_DAMAGED_FILE : RULE_MISSING_FILE, at,
                           "cannot read this file: %s",
                           fetched->problem ? fetched->problem : "it changed while it was read"),
                  source->archive
                      ? "unpack the archive with the program that made it, and name the folder"
                      : NULL);
        reader->lost_glyphs = true;
        return false;
    }
    return true;
}

static const MemoryFile *overlaid(const Reader *reader, const char *path)
{
    const Overlay *overlay = reader->options->overlay;
    const size_t index = overlay ? table_get(&overlay->index_by_path, str_from(path)) : TABLE_NONE;
    return index == TABLE_NONE ? NULL : &overlay->files.items[index];
}

static Source *load(Reader *reader, Vfs *vfs, const char *path)
{
    Job *job = reader->job;
    Source *source = NEW(job->arena, Source);
    *source = (Source){.path = path, .bytes = STR(""), .binary = true};
    const MemoryFile *edited = overlaid(reader, path);
    const bool asks_disk =
        !edited ||
        vfs_find(vfs, job->arena, path_folder(job->arena, path), str_from(path_name(path))).found !=
            FOUND_NOTHING;
    /* The first file is the font itself, which no other font names. */
    if (asks_disk && job->workshop.file_cache && reader->sources.count) {
        shelve(reader, vfs, source);
    }
    if (asks_disk && !read_bytes(reader, vfs, source)) {
        return NULL;
    }
    source->is_private = job_keeps_private(job, source_file(source));
    if (source->is_private && reader->sources.count && !reader->sources.items[0]->is_private) {
        reader->left_folder = true;
    }
    if (foreign_refuse(job, source)) {
        reader->lost_glyphs = true;
        return NULL;
    }
    if (edited) {
        source->bytes = edited->bytes;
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

/* A generous guess at what parsing takes. The limits on entries and values keep it below MOST. */
static uint64_t memory_for_text(Str text, uint64_t lines)
{
    enum { PER_BYTE = 6, PER_LINE = 600, PER_OBJECT = 256, PER_VALUE = 48, MOST = 400 << 20 };
    const uint64_t trees = PER_OBJECT * (uint64_t)str_count_byte(text, '{') +
                           PER_VALUE * (uint64_t)str_count_byte(text, ',');
    return MIN(PER_BYTE * (uint64_t)text.length + PER_LINE * lines + trees, (uint64_t)MOST);
}

bool reader_accept_text(Reader *reader, Source *source)
{
    Job *job = reader->job;
    const Span whole = span_file(source);
    const char *wide = foreign_wide_encoding(source->bytes);
    if (wide) {
        diag_help(diag_add(job, RULE_TEXT_ENCODING, whole,
                           "this file is %s, which neither the engines nor fntc read", wide),
                  "save it as UTF-8");
        return false;
    }
    if (!within_limit(job, whole, source->bytes.length, LIMIT_TEXT_BYTES, "bytes in a text file")) {
        return false;
    }
    source->binary = false;
    const size_t lines = str_count_byte(source->bytes, '\n');
    reader->lines += lines;
    return within_limit(job, whole, reader->lines, LIMIT_TEXT_LINES, "lines of text") &&
           reader_count_work(reader, source, 8 * source->bytes.length + 200 * lines) &&
           job_reserve(job, whole, reader->pending_bytes + memory_for_text(source->bytes, lines));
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
        if (at[1] != '\n') {
            *at = '\n';
        }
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
    const size_t start = str_find(reference->at.text, reference->name);
    const Str written = str_slice(reference->at.text, start, reference->name.length);
    const char *mended = lookup_respell(arena, lookup, written);
    if (mended) {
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

/* Whether a plain copy of the font may keep this file, under this name. */
static bool can_be_copied(const Reader *reader, const Reference *reference, const Lookup *lookup)
{
    Arena *arena = reader->job->arena;
    /* The name's bytes are not the file's, so the copy would not find it. */
    if (lookup->encoding) {
        return false;
    }
    /* A stranger's project picks the output folder too, and could plant a script or a makefile. */
    if (reader->job->workshop.home &&
        !name_has_extension(lookup->path, ".ini .txt .png .gif .bmp .jpg .jpeg .tga .pcx .qoi ")) {
        return false;
    }
    const char *home = path_folder(arena, reader->sources.items[0]->path);
    const char *from = path_under(home, path_folder(arena, reference->at.source->path));
    return from &&
           path_under("", path_normal(arena, str_from(path_join(arena, from, lookup->spelling))));
}

Source *reader_open_found(Reader *reader, const Reference *reference, Lookup lookup)
{
    Job *job = reader->job;
    if (lookup.kind != FILE_REGULAR) {
        reader->lost_glyphs = true;
    }
    if (lookup.found == FOUND_OUTSIDE_ROOT) {
        diag_advise(diag_add(job, RULE_MISSING_FILE, reference->at,
                             "the %s '%.*s' lies outside the pack, and was not read",
                             reference->what, STR_ARG(reference->name)),
                    "move it into the pack, or name a folder that holds both with {?--root}");
        return NULL;
    }
    if (lookup.found == FOUND_NOTHING || lookup.kind != FILE_REGULAR) {
        Diag *diag = diag_add(job, RULE_MISSING_FILE, reference->at,
                              "the %s '%.*s' is not there, so the engine cannot draw its glyphs",
                              reference->what, STR_ARG(reference->name));
        if (utf8_valid_length(reference->name) < reference->name.length) {
            diag_advise(diag,
                        "the name is not UTF-8: give its code page, as in {?--encoding shift-jis}");
        } else {
            diag->help = missing_file_help(reader, reference);
        }
        return NULL;
    }
    if (lookup.found == FOUND_IN_OTHER_CASE) {
        report_case(reader, reference, &lookup);
    }
    if (!can_be_copied(reader, reference, &lookup)) {
        reader->left_folder = true;
    }
    return reader_open(reader, reader->vfs, lookup.path);
}

Lookup reader_find(const Reader *reader, const Reference *reference)
{
    Arena *arena = reader->job->arena;
    const Sought sought = {path_folder(arena, reference->at.source->path), reference->name};
    VEC_PUSH(arena, reader->sought, sought);
    const Lookup lookup = vfs_find(reader->vfs, arena, sought.folder, sought.name);
    if (lookup.found != FOUND_NOTHING) {
        return lookup;
    }
    const char *name = str_copy(arena, sought.name);
    const Lookup in_overlay = {.found = FOUND_EXACTLY,
                               .kind = FILE_REGULAR,
                               .path = path_join(arena, sought.folder, name),
                               .spelling = name};
    return overlaid(reader, in_overlay.path) ? in_overlay : lookup;
}

Source *reader_follow(Reader *reader, const Reference *reference)
{
    return reader_open_found(reader, reference, reader_find(reader, reference));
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

bool reader_hides(const Reader *reader)
{
    return reader->options->as_shown && reader_engine_is_named(reader);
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
