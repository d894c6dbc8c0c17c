#include "pipeline/lint_batch.h"

#include "base/path.h"
#include "pipeline/staging.h"

/* One fix can uncover the next, as when a mended `[` brings the rest of a map back. */
enum { MOST_PASSES = 16 };

typedef struct {
    Findings findings;
    FixedFiles fixes;
    Findings if_name_repeats; /* none or one; for a PGE font */
    const char *name;
} Linted;

typedef struct {
    Run *run;
    const Inputs *inputs;
    LintOptions options;
    Linted *results;
} Pass;

/* Whether the name repeats is known only after all fonts are read, and its text is gone by then. */
static void prepare_name_finding(const Pass *pass, Reader *reader, const Font *font, Linted *result)
{
    Job *job = reader->job;
    Diag *diag = diag_add(job, RULE_DUPLICATE_FONT_NAME, font->name_origin,
                          "another font in this folder is also named '%s': TheXTech loads only the "
                          "later one, and Moondust the earlier",
                          font->name);
    diag->help = "give each font its own name";
    diag_relate(diag, font->name_origin, "the earlier font");
    lint_honour_comments(reader, &pass->options.ignored);
    job->diags.count = job->diags.count && job->diags.items[0].rule == RULE_DUPLICATE_FONT_NAME;
    findings_take(pass->run->arena, &result->if_name_repeats, job);
    result->name = str_copy(pass->run->arena, str_from(font->name));
}

static void lint_one(void *context, Job *job, size_t index)
{
    const Pass *pass = context;
    const Input *input = &pass->inputs->items[index];
    Linted *result = &pass->results[index];
    job->keeps_all = pass->options.fix;
    Reader reader = reader_new(job, input->vfs, &pass->options.read);
    const Font *font = lint_font(&reader, input->path, &pass->options.ignored);
    run_note_reads(pass->run, &reader);
    if (pass->options.fix) {
        result->fixes = fix_files(pass->run->arena, job);
    }
    findings_take(pass->run->arena, &result->findings, job);
    if (font && font->name_origin.source) {
        prepare_name_finding(pass, &reader, font, result);
    }
}

static void check_names(const Pass *pass)
{
    Arena *arena = pass->run->arena;
    Table first_by_name = {.arena = arena};
    for (size_t i = 0; i < pass->inputs->count; i++) {
        Linted *result = &pass->results[i];
        if (!result->if_name_repeats.count) {
            continue;
        }
        const char *key = str_format(arena, "%s\n%s",
                                     path_folder(arena, pass->inputs->items[i].path), result->name);
        const size_t first = table_add(&first_by_name, str_from(key), i);
        if (first != i) {
            Finding finding = result->if_name_repeats.items[0];
            finding.related = pass->results[first].if_name_repeats.items[0].at;
            VEC_PUSH(arena, &result->findings, finding);
        }
    }
}

/* Of two fonts that fix one file the first has its way, and the other tries in the next pass. */
static bool gather_fixes(const Pass *pass, Overlay *overlay, FixedFiles *fixes)
{
    Arena *arena = pass->run->arena;
    Table changed = {.arena = arena};
    for (size_t i = 0; i < pass->inputs->count; i++) {
        for (size_t f = 0; f < pass->results[i].fixes.count; f++) {
            const FixedFile *file = &pass->results[i].fixes.items[f];
            if (table_set(&changed, str_from(file->path), 0) != TABLE_NONE) {
                continue;
            }
            const size_t index =
                table_add(&overlay->index_by_path, str_from(file->path), fixes->count);
            if (index >= fixes->count || index >= overlay->files.count) {
                VEC_PUSH(arena, fixes, *file);
                VEC_PUSH(arena, &overlay->files, (MemoryFile){file->path, file->new_file});
                continue;
            }
            fixes->items[index].new_file = overlay->files.items[index].bytes = file->new_file;
            fixes->items[index].new_text = file->new_text;
            fixes->items[index].edits += file->edits;
        }
    }
    return changed.count > 0;
}

LintReport lint_batch(Run *run, const Inputs *inputs, const LintOptions *options)
{
    Arena *arena = run->arena;
    LintReport report = {0};
    Overlay overlay = {.index_by_path = {.arena = arena}};
    Pass pass = {run, inputs, *options, NULL};
    pass.options.read.linting = true;
    pass.options.read.truetype.sample = true;
    pass.options.read.overlay = &overlay;
    size_t passes = 0;
    do {
        pass.options.fix &= ++passes < MOST_PASSES;
        pass.results = NEW_ARRAY(arena, Linted, inputs->count);
        run_each(run, inputs->count, lint_one, &pass);
    } while (gather_fixes(&pass, &overlay, &report.fixes));
    check_names(&pass);

    Table seen = {.arena = arena};
    for (size_t i = 0; i < inputs->count; i++) {
        Findings findings = pass.results[i].findings;
        findings.count = 0;
        for (size_t f = 0; f < pass.results[i].findings.count; f++) {
            if (!finding_was_seen(&seen, &findings.items[f])) {
                findings.items[findings.count++] = findings.items[f];
            }
        }
        VEC_PUSH(arena, &report.fonts, (LintedFont){inputs->items[i].path, findings});
    }
    return report;
}

bool lint_save_fixes(Run *run, FixedFiles *fixes)
{
    size_t saved = 0;
    for (size_t i = 0; i < fixes->count && !os_interrupted(); i++) {
        const FixedFile *file = &fixes->items[i];
        if (file_holds(file->path, file->old_file) || file_holds(file->path, file->new_file)) {
            if (save_file(run, file->path, file->new_file, true)) {
                fixes->items[saved++] = *file;
            }
            continue;
        }
        const bool on_disk = os_info(file->path).kind == FILE_REGULAR;
        diag_help(diag_add(run->job, RULE_OUTPUT_BLOCKED, span_named(run->arena, file->path),
                           "not fixed: %s", on_disk ? "it changed meanwhile" : "it lies in a ZIP"),
                  on_disk ? "run again" : "unpack the archive; --diff shows the changes");
    }
    const bool all = saved == fixes->count;
    fixes->count = saved;
    return all;
}
