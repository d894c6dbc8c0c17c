#include "base/job.h"

#include "base/bounds.h"

#include <inttypes.h>

Job *job_new(Pool *pool)
{
    Arena *arena = arena_new();
    Job *job = NEW(arena, Job);
    job->arena = arena;
    job->pool = pool;
    return job;
}

void job_free(Job *job)
{
    arena_free(job->arena);
}

bool job_wants_more(const Job *job, size_t findings_of_a_rule)
{
    return findings_of_a_rule < (job->keeps_all ? LIMIT_GLYPHS : LIMIT_FINDINGS_PER_RULE);
}

Diag *diag_add(Job *job, RuleId rule, Span at, const char *format, ...)
{
    if (!job_wants_more(job, job->counts[rule]++)) {
        return &job->overflow;
    }
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(job->arena, format, arguments);
    va_end(arguments);
    VEC_PUSH(job->arena, &job->diags,
             (Diag){.rule = rule, .severity = rules[rule].severity, .at = at, .message = message});
    return &job->diags.items[job->diags.count - 1];
}

Diag *diag_help(Diag *diag, const char *help)
{
    diag->help = help;
    return diag;
}

Diag *diag_relate(Diag *diag, Span related, const char *message)
{
    diag->related = related;
    diag->related_message = message;
    return diag;
}

Diag *diag_fix(Diag *diag, Span at, const char *replacement)
{
    diag->fix = (Edit){at, str_from(replacement)};
    return diag;
}

bool within_limit(Job *job, Span at, uint64_t count, uint64_t limit, const char *what)
{
    if (count > limit) {
        diag_help(diag_add(job, RULE_LIMIT_EXCEEDED, at,
                           "%" PRIu64 " %s: more than the limit of %" PRIu64, count, what, limit),
                  "look for a wrong number in the font or the options, or split the font");
    }
    return count <= limit;
}

bool image_within_limits(Job *job, Span at, uint64_t width, uint64_t height)
{
    return within_limit(job, at, MAX(width, height), LIMIT_IMAGE_SIDE,
                        "pixels along an image's side") &&
           within_limit(job, at, width * height, LIMIT_IMAGE_PIXELS, "pixels in an image");
}

Status job_settle(Job *job, bool allow_loss)
{
    Status status = STATUS_OK;
    size_t kept = 0;
    for (size_t i = 0; i < job->diags.count; i++) {
        Diag diag = job->diags.items[i];
        const Impact impact = rules[diag.rule].impact;
        if (impact == IMPACT_LINT_ONLY) {
            job->counts[diag.rule] = 0;
            continue;
        }
        diag.is_allowed |= impact == IMPACT_SHOWN || (impact == IMPACT_LOSS && allow_loss);
        if (diag.is_allowed) {
            diag.severity = MIN(diag.severity, SEVERITY_WARNING);
        } else {
            diag.severity = SEVERITY_ERROR;
            status = MAX(status, impact == IMPACT_CALL ? STATUS_CALL_FAULT : STATUS_FONT_FAULT);
        }
        job->diags.items[kept++] = diag;
    }
    job->diags.count = kept;
    return status;
}
