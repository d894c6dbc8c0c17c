#include "pipeline/input/load.h"

#include "lint/recover.h"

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
    return translation_may_be(name) ? EXTENSION_SEARCHED : EXTENSION_OTHER;
}

static bool is_any(const Source *head)
{
    (void)head;
    return true;
}

Translations load_translations(Run *run, const StringList *paths, Sources *reads)
{
    static const ReadOptions plain;
    const Inputs inputs =
        discover(run, paths, &(Search){.what = "text", .kind_of = text_kind, .is = is_any});
    Translations translations = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        Reader reader = reader_new(run->job, inputs.items[i].vfs, &plain);
        Source *source = reader_open(&reader, reader.vfs, inputs.items[i].path);
        note_reads(run, &reader, reads);
        if (!source) {
            continue;
        }
        const bool is_text = translation_is_def(source->path) ? reader_accept_ini(&reader, source)
                                                              : reader_accept_text(&reader, source);
        if (is_text) {
            translation_read(run->job, source, inputs.items[i].was_named, &translations);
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
