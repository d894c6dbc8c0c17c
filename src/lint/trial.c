#include "lint/trial.h"

#include "font/compare.h"
#include "format/format.h"

/* Halving finds a few harmful edits among many. Past this, the doubtful rest counts as harmful. */
enum { MOST_TRIALS = 40 };
/* A longer line holds many entries, as in compact JSON. */
enum { LONGEST_ENTRY = 512 };

static void overlay_add(Arena *arena, Overlay *overlay, const char *path, Str bytes)
{
    if (table_add(&overlay->index_by_path, str_from(path), overlay->files.count) ==
        overlay->files.count) {
        VEC_PUSH(arena, &overlay->files, (MemoryFile){path, bytes});
    }
}

Trial *trial_read(const Reader *reader, const Engine *engine, const EditList *edits)
{
    Job *job = job_new_under(reader->job);
    job->keeps_all = true;
    Arena *arena = job->arena;
    Trial *trial = NEW(arena, Trial);
    trial->overlay.index_by_path.arena = arena;
    const FixedFiles fixed = fix_apply(arena, arena, edits);
    for (size_t i = 0; i < fixed.count; i++) {
        overlay_add(arena, &trial->overlay, fixed.items[i].path, fixed.items[i].new_file);
    }
    for (size_t i = 0; i < reader->sources.count; i++) {
        const Source *source = reader->sources.items[i];
        overlay_add(arena, &trial->overlay, source->path, source->bytes);
    }
    trial->options = *reader->options;
    trial->options.linting = false;
    trial->options.as_shown = false;
    trial->options.overlay = &trial->overlay;
    trial->options.engines.named[engine->family] = engine;
    trial->reader = reader_new(job, reader->vfs, &trial->options);
    trial->font = font_read(&trial->reader, reader->sources.items[0]->path);
    return trial;
}

/* One engine's verdict on a list of edits. */
typedef struct {
    const Reader *reader;
    const Engine *engine;
    const Font *before; /* its origins point into the same bytes as the edits do */
    const EditList *edits;
    Leeway leeway;
    Table edited_lines;
    EditList accepted;
    const char **harms;
    size_t trials;
} Hearing;

static uintptr_t line_of(Span at)
{
    const Str bytes = at.source->bytes;
    size_t start = span_offset(at);
    const size_t earliest = start - MIN(start, LONGEST_ENTRY);
    while (start > earliest && bytes.data[start - 1] != '\n') {
        start--;
    }
    return (uintptr_t)(bytes.data + start);
}

static bool is_on_edited_line(const Hearing *hearing, Span origin)
{
    if (!origin.source || origin.source->binary) {
        return false;
    }
    const uintptr_t line = line_of(origin);
    return table_has(&hearing->edited_lines, KEY_OF(line));
}

static bool is_excused(const Hearing *hearing, const Change *change)
{
    const Glyph *was = change->was;
    if (change->kind == CHANGE_GLYPH_ADDED) {
        return true;
    }
    if (hearing->leeway == LEEWAY_NONE) {
        return false;
    }
    if (was && (image_is_empty(&was->image) || is_on_edited_line(hearing, was->origin))) {
        return true;
    }
    const bool has_other_entry =
        was && change->is && !str_equal(was->origin.text, change->is->origin.text);
    return hearing->leeway == LEEWAY_SETTINGS && !has_other_entry;
}

/* NULL if the accepted edits do none. */
static const char *harm_so_far(Hearing *hearing)
{
    Arena *keep = hearing->reader->job->arena;
    hearing->trials++;
    const Trial *trial = trial_read(hearing->reader, hearing->engine, &hearing->accepted);
    Job *job = trial->reader.job;
    const char *harm = "whether the font loads";
    if (trial->font) {
        harm = NULL;
        Font before = *hearing->before;
        if (hearing->leeway == LEEWAY_NONE) {
            before.bank_count = 1; /* only glyphs are taken, and the banks stay the font's own */
        }
        const Changes changes = font_compare(job, &before, trial->font);
        for (size_t i = 0; i < changes.count && !harm; i++) {
            if (!is_excused(hearing, &changes.items[i])) {
                harm = str_copy(keep, str_from(change_describe(job->arena, &changes.items[i])));
            }
        }
    }
    job_free(job);
    return harm;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves the list. */
static void hear(Hearing *hearing, size_t first, size_t end)
{
    const size_t settled = hearing->accepted.count;
    for (size_t i = first; i < end; i++) {
        if (!hearing->harms[i]) {
            VEC_PUSH(hearing->reader->job->arena, &hearing->accepted, hearing->edits->items[i]);
        }
    }
    const char *harm = hearing->accepted.count > settled ? harm_so_far(hearing) : NULL;
    if (!harm) {
        return;
    }
    hearing->accepted.count = settled;
    if (end - first > 1 && hearing->trials < MOST_TRIALS) {
        const size_t middle = first + (end - first) / 2;
        hear(hearing, first, middle);
        hear(hearing, middle, end);
        return;
    }
    for (size_t i = first; i < end; i++) {
        hearing->harms[i] = harm;
    }
}

const char **trial_find_harm(const Reader *reader, const Engines *engines, const EditList *edits,
                             Leeway leeway)
{
    Arena *arena = reader->job->arena;
    Hearing hearing = {.reader = reader,
                       .edits = edits,
                       .leeway = leeway,
                       .edited_lines = {.arena = arena},
                       .harms = NEW_ARRAY(arena, const char *, edits->count)};
    for (size_t i = 0; i < edits->count; i++) {
        const uintptr_t line = line_of(edits->items[i].at);
        table_set(&hearing.edited_lines, KEY_OF(line), 0);
    }
    for (const Engine *engine = engine_table; engine < engine_table + engine_count; engine++) {
        if (engine->family != reader->engine->family || !engines_include(engines, engine)) {
            continue;
        }
        const Trial *unedited = trial_read(reader, engine, &(EditList){0});
        /* Where nothing was drawn, nothing can be harmed. */
        if (unedited->font && font_has_ink(unedited->font)) {
            hearing.engine = engine;
            hearing.before = unedited->font;
            hearing.accepted.count = 0;
            hearing.trials = 0;
            hear(&hearing, 0, edits->count);
        }
        job_free(unedited->reader.job);
    }
    return hearing.harms;
}
