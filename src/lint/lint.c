#include "lint/lint.h"

#include "format/format.h"

typedef struct {
    size_t file, offset;
    Diag diag;
} RankedDiag;

static int order_ranked(const void *left, const void *right)
{
    const RankedDiag *a = left;
    const RankedDiag *b = right;
    return a->file != b->file ? ORDER(a->file, b->file) : ORDER(a->offset, b->offset);
}

static void sort_diags(const Reader *reader)
{
    Job *job = reader->job;
    RankedDiag *ranks = NEW_ARRAY(job->arena, RankedDiag, job->diags.count);
    for (size_t i = 0; i < job->diags.count; i++) {
        const Span at = job->diags.items[i].at;
        const size_t file =
            at.source ? table_get(&reader->source_by_path, str_from(at.source->path)) : 0;
        ranks[i] = (RankedDiag){file, at.source ? span_offset(at) : 0, job->diags.items[i]};
    }
    sort(ranks, job->diags.count, sizeof *ranks, order_ranked);
    for (size_t i = 0; i < job->diags.count; i++) {
        job->diags.items[i] = ranks[i].diag;
    }
}

const Font *lint_font(Reader *reader, const char *path, const RuleSet *ignored)
{
    Ignoring *ignoring = ignoring_start(reader, ignored);
    const Font *font = font_read(reader, path);
    if (font && !font->is_rasterised) {
        lint_glyphs(reader, font);
    }
    ignoring_check_comments(ignoring);
    job_close_overflow(reader->job);
    sort_diags(reader);
    if (reader->job->keeps_all) {
        lint_guard_fixes(reader);
    }
    return font;
}
