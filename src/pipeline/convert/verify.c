#include "font/compare.h"
#include "format/format.h"
#include "pipeline/convert/convert.h"

static const char *first_error(const Job *job)
{
    for (size_t i = 0; i < job->diags.count; i++) {
        if (job->diags.items[i].severity == SEVERITY_ERROR) {
            return job->diags.items[i].message;
        }
    }
    return "it cannot be read";
}

static const char *difference(Job *job, const WriteOptions *written, Vfs *vfs, const char *path,
                              const Font *expected)
{
    const ReadOptions options = {.engines = written->engines, .anywhere = vfs};
    Reader reader = reader_new(job, vfs, &options);
    const Font *back = font_read(&reader, path);
    /* A copy keeps the source's defects, and those were allowed. */
    if (job_settle(job, back && written->allow_loss) != STATUS_OK || !back) {
        return first_error(job);
    }
    if (back->bank_count < expected->bank_count) {
        return "banks are missing";
    }
    const Changes changes = font_compare(job, expected, back);
    return changes.count ? change_describe(job->arena, &changes.items[0]) : NULL;
}

bool verify_files(Job *job, const WriteOptions *written, const FileSet *files, const Font *expected)
{
    Job *scratch = job_new_under(job);
    Vfs *vfs = vfs_in_memory(scratch->arena, files);
    const char *problem =
        difference(scratch, written, vfs, files->items[files->count - 1].name, expected);
    if (problem && scratch->passed_limit) {
        diag_help(diag_add(job, RULE_LIMIT_EXCEEDED, expected->origin,
                           "the output would be too large to read back: %s", problem),
                  "keep fewer characters with --chars");
    } else if (problem) {
        diag_help(diag_add(job, RULE_VERIFY_FAILED, expected->origin,
                           "the output does not draw as the source does: %s", problem),
                  "this is a fault in fntc; please report it with this font");
    }
    vfs_close(vfs);
    job_free(scratch);
    return !problem;
}
