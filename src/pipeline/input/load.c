#include "pipeline/input/load.h"

#include "base/bounds.h"
#include "base/path.h"
#include "base/unicode.h"
#include "lint/recover.h"
#include "vfs/foreign.h"

#include "format/format.h"

static void note_reads(Run *run, const Reader *reader, Sources *reads)
{
    run_note_sources(run, reader);
    for (size_t i = 0; reads && i < reader->sources.count; i++) {
        VEC_PUSH(run->arena, reads, reader->sources.items[i]);
    }
}

static Font *read_settled(Run *run, Reader *reader, const char *path, bool allow_loss,
                          Sources *reads)
{
    Font *font = font_read(reader, path);
    note_reads(run, reader, reads);
    return job_settle(reader->job, allow_loss && font) == STATUS_OK ? font : NULL;
}

Font *load_font(Run *run, Job *job, const Input *input, const ReadOptions *options, bool allow_loss,
                Sources *reads)
{
    Reader reader = reader_new(job, input->vfs, options);
    return read_settled(run, &reader, input->path, allow_loss, reads);
}

Font *load_donor(Run *run, const char *path, const ReadOptions *options, bool allow_loss,
                 Sources *reads)
{
    Input input;
    if (!discover_one(run, path, NULL, &input)) {
        return NULL;
    }
    Reader reader = reader_new(run->job, input.vfs, options);
    Font *font = read_settled(run, &reader, input.path, allow_loss, reads);
    if (font) {
        recover_glyphs(&reader, font);
    }
    return font;
}

Font *load_named_font(Run *run, const char *path, const char *root, const ReadOptions *options,
                      bool allow_loss, Sources *reads)
{
    Input input;
    return discover_one(run, path, root, &input)
               ? load_font(run, run->job, &input, options, allow_loss, reads)
               : NULL;
}

Source *load_named_file(Run *run, const char *path, Sources *reads)
{
    static const ReadOptions plain;
    Input input;
    if (!discover_one(run, path, NULL, &input)) {
        return NULL;
    }
    Reader reader = reader_new(run->job, input.vfs, &plain);
    Source *source = reader_open(&reader, reader.vfs, input.path);
    note_reads(run, &reader, reads);
    return source;
}

static ExtensionKind text_kind(const char *name)
{
    if (name[0] == '.' || foreign_has_archive_name(name)) {
        return EXTENSION_OTHER;
    }
    /* Tools keep an episode's originals in one, and Excel the name of its user. */
    const bool is_tools_own = strcmp(name, "translation_metadata.json") == 0 ||
                              str_starts_with(str_from(name), STR("~$"));
    return is_tools_own || text_kind_of(name)->is_named_only ? EXTENSION_NAMED_ONLY
                                                             : EXTENSION_SEARCHED;
}

static bool is_any(const Source *head)
{
    (void)head;
    return true;
}

/* NULL, with a message, if it cannot be read as text. No engine reads UTF-16. */
static const Source *accept_text(Reader *reader, Source *source)
{
    const TextKind *kind = text_kind_of(source->path);
    if (foreign_is_document(source->path)) {
        return source;
    }
    const char *wide = foreign_wide_encoding(source->bytes);
    if (wide && strcmp(wide, "UTF-16") == 0 && !kind->is_game_file) {
        if (!has_utf16_bom(source->bytes)) {
            diag_help(diag_add(reader->job, RULE_TEXT_ENCODING, span_file(source),
                               "this looks like UTF-16, but has no byte order mark to say so"),
                      "save it as UTF-8, or as UTF-16 with the mark (BOM)");
            return NULL;
        }
        if (!within_limit(reader->job, span_file(source), source->bytes.length, LIMIT_TEXT_BYTES,
                          "bytes in a text file")) {
            return NULL;
        }
        Source *narrow = arena_copy(reader->job->arena, source, sizeof *source);
        if (!utf8_from_utf16(reader->job->arena, source->bytes, &narrow->bytes)) {
            diag_help(diag_add(reader->job, RULE_TEXT_ENCODING, span_file(source),
                               "this starts like UTF-16, but is not valid"),
                      "save the file again, as UTF-8");
            return NULL;
        }
        source = narrow;
    }
    const bool is_text =
        kind->is_def ? reader_accept_ini(reader, source) : reader_accept_text(reader, source);
    return is_text ? source : NULL;
}

/* Only the first few of each ending, since a game's folder holds thousands of pictures. */
static void name_left_out(Job *job, const SearchRecord *record)
{
    enum { MOST_NAMED = 5 };
    Table count_by_ending = {.arena = job->arena};
    for (size_t i = 0; i < record->not_taken.count; i++) {
        const Input *file = &record->not_taken.items[i];
        if (file->was_named || foreign_has_archive_name(file->path)) {
            continue;
        }
        const char *dot = strrchr(path_name(file->path), '.');
        const Str ending = str_from(str_lower(job->arena, str_from(dot ? dot : "")));
        const size_t before = table_tally(&count_by_ending, ending, 1);
        if (before <= MOST_NAMED) {
            diag_add(job, RULE_PASSED_OVER, span_named(job->arena, file->path),
                     before < MOST_NAMED
                         ? "not read as a text; name it if it is one"
                         : "not read as a text, nor any further file with this ending");
        }
    }
}

Translations load_translations(Run *run, const StringList *paths, const StringList *columns,
                               Sources *reads)
{
    static const ReadOptions plain;
    SearchRecord record = {0};
    const Search search = {.what = "text",
                           .kind_of = text_kind,
                           .is = is_any,

                           .record = &record};
    const Inputs inputs = discover(run, paths, &search);
    name_left_out(run->job, &record);
    Translations translations = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        Reader reader = reader_new(run->job, inputs.items[i].vfs, &plain);
        Source *source = reader_open(&reader, reader.vfs, inputs.items[i].path);
        note_reads(run, &reader, reads);
        TextFile file = {.job = run->job,
                         .source = source ? accept_text(&reader, source) : NULL,
                         .columns = *columns};
        if (file.source) {
            translation_read(&file, inputs.items[i].was_named, &translations);
        }
    }
    if (inputs.count && !translations.count && job_settle(run->job, false) == STATUS_OK) {
        diag_add(run->job, RULE_BAD_CALL, span_named(run->arena, paths->items[0]),
                 "no text was found here");
    }
    return translations;
}

const Bank *font_pick_bank(Job *job, const Font *font, size_t bank)
{
    if (bank < font->bank_count) {
        return &font->banks[bank];
    }
    diag_help(diag_add(job, RULE_CANNOT_CONVERT, font->origin,
                       "there is no bank %zu: the font has %zu", bank, font->bank_count),
              "banks count from 0");
    return NULL;
}
