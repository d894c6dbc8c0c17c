#include "pipeline/lint_batch.h"

#include "pipeline/output/plan.h"

/* One fix can uncover the next, as when a mended `[` brings the rest of a map back. */
enum { MOST_PASSES = 16 };

typedef struct {
    PackFont summary;
    FixedFiles fixes;
} Linted;

typedef struct {
    Run *run;
    const Inputs *inputs;
    LintOptions options;
    const LintReport *report;
    Linted *results;
} Pass;

static void lint_one(void *context, Job *job, size_t index)
{
    const Pass *pass = context;
    const Input *input = &pass->inputs->items[index];
    Linted *result = &pass->results[index];
    job->keeps_all = pass->options.fix;
    Arena *keep = pass->run->arena;
    const Pack *pack = &pass->report->pack;
    const bool is_used = pack_uses_font(pack, input->path);
    ReadOptions read = games_read_options(&pass->report->games, input->path, &pass->options.read);
    if (is_used && read.rasterising.sample) {
        read.rasterising.wanted = pack->drawn;
        read.rasterising.without_kerning = true;
    }
    Reader reader = reader_new(job, input->vfs, &read);
    const Font *font =
        pack_read_font(keep, &reader, input->path, &pass->options.ignored, &result->summary);
    result->summary.files = run_note_reads(pass->run, &reader);
    if (font && is_used) {
        result->summary.repertoire = repertoire_of(keep, job, font, &read.engines, pack->drawn);
        pack_keep_typefaces(pack, &reader, font, &result->summary);
    }
    if (pass->options.fix) {
        result->fixes = fix_files(keep, job);
    }
    if (pass->options.on_font) {
        pass->options.on_font(pass->options.context, &reader, index, font);
    }
}

/* Of two fonts that fix one file the first has its way, and the other tries in the next pass. */
static bool gather_fixes(const Pass *pass, Overlay *overlay, FixedFiles *fixes)
{
    Arena *arena = pass->run->arena;
    Table changed = {.arena = arena};
    for (size_t i = 0; i < pass->inputs->count; i++) {
        for (size_t f = 0; f < pass->results[i].fixes.count; f++) {
            FixedFile *file = &pass->results[i].fixes.items[f];
            if (!table_mark(&changed, str_from(file->path))) {
                continue;
            }
            const size_t index =
                table_add(&overlay->index_by_path, str_from(file->path), fixes->count);
            if (index >= fixes->count || index >= overlay->files.count) {
                file->font = i;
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

LintReport lint_start(Run *run, const Survey *survey, const LintOptions *options)
{
    LintReport report = {.pack = {.arena = run->arena, .keeps_shared = options->keeps_shared},
                         .games = survey->games};
    pack_add_games(&report.pack, &survey->games);
    return report;
}

Inputs lint_used_fonts(const LintReport *report, const Survey *survey)
{
    Inputs used = {0};
    for (size_t i = 0; i < survey->inputs.count; i++) {
        if (pack_uses_font(&report->pack, survey->inputs.items[i].path)) {
            VEC_PUSH(report->pack.arena, &used, survey->inputs.items[i]);
        }
    }
    return used;
}

void lint_add_fonts(Run *run, const Inputs *inputs, const LintOptions *options, LintReport *report)
{
    Arena *arena = run->arena;
    Overlay overlay = {.index_by_path = {.arena = arena}};
    Pass pass = {.run = run, .inputs = inputs, .options = *options, .report = report};
    pass.options.read.linting = true;
    pass.options.read.rasterising.sample = !options->on_font;
    pass.options.read.overlay = &overlay;
    size_t passes = 0;
    do {
        if (++passes == MOST_PASSES) {
            pass.options.fix = false;
        }
        pass.results = NEW_ARRAY(arena, Linted, inputs->count);
        run_each(run, inputs->count, lint_one, &pass);
    } while (gather_fixes(&pass, &overlay, &report->fixes));
    for (size_t i = 0; i < inputs->count && !os_interrupted(); i++) {
        VEC_PUSH(arena, &report->pack.fonts, pass.results[i].summary);
    }
}

void lint_finish(const Survey *survey, const LintOptions *options, LintReport *report)
{
    pack_check(&report->pack);
    if (options->baseline) {
        report->baseline = baseline_apply(options->baseline, &report->pack);
    }
    report->passed_over = search_passed_over(report->pack.arena, &survey->record);
}

LintReport lint_batch(Run *run, const Survey *survey, const LintOptions *options)
{
    LintReport report = lint_start(run, survey, options);
    lint_add_fonts(run, &survey->inputs, options, &report);
    lint_finish(survey, options, &report);
    return report;
}

typedef struct {
    Plan plan;
    bool is_blocked;
} FontFixes;

bool lint_save_fixes(Run *run, FixedFiles *fixes)
{
    size_t font_count = 0;
    for (size_t i = 0; i < fixes->count; i++) {
        font_count = MAX(font_count, fixes->items[i].font + 1);
    }
    FontFixes *fonts = NEW_ARRAY(run->arena, FontFixes, font_count);
    for (size_t i = 0; i < fixes->count; i++) {
        const FixedFile *file = &fixes->items[i];
        FileChange edit = file_change_edit(file->path, file->old_file, file->new_file);
        edit.follows_link = true;
        VEC_PUSH(run->arena, &fonts[file->font].plan, edit);
        if (os_info(file->path).kind != FILE_REGULAR) {
            plan_refuse(run->job, file->path, "not fixed: it lies in a ZIP",
                        "unpack the archive; --diff shows the changes");
            fonts[file->font].is_blocked = true;
        }
    }
    for (FontFixes *font = fonts; font < fonts + font_count; font++) {
        if (!font->is_blocked) {
            font->is_blocked =
                os_interrupted() || !plan_carry_out(&font->plan, &(PlanTerms){.run = run});
        }
    }
    const size_t planned = fixes->count;
    VEC_KEEP(fixes, i, !fonts[fixes->items[i].font].is_blocked);
    return fixes->count == planned;
}
