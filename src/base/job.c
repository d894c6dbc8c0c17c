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

void job_close_overflow(Job *job)
{
    Diag last = job->overflow;
    job->overflow.message = NULL;
    if (!last.message || last.is_silenced) {
        return;
    }
    RuleTally *tally = &job->tallies[last.rule];
    for (size_t i = 0; i < job->diags.count && last.severity > tally->gravest_listed; i++) {
        const Diag *listed = &job->diags.items[i];
        if (listed->rule == last.rule && !listed->is_silenced) {
            tally->gravest_listed = MAX(tally->gravest_listed, listed->severity);
        }
    }
    if (last.severity > tally->gravest_listed) {
        last.message = str_copy(job->arena, str_from(last.message));
        last.is_past_cap = true;
        VEC_PUSH(job->arena, &job->diags, last);
    }
}

size_t job_silenced_count(const Job *job)
{
    size_t count = 0;
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        count += job->tallies[rule].silenced;
    }
    return count;
}

Diag *diag_add(Job *job, RuleId rule, Span at, const char *format, ...)
{
    job_close_overflow(job);
    Diag diag = {.rule = rule, .severity = rules[rule].severity, .at = at};
    diag.is_silenced = job->silencer && job->silencer(job->silencer_context, rule, at);
    RuleTally *tally = &job->tallies[rule];
    const uint32_t earlier = diag.is_silenced ? tally->silenced++ : tally->heard++;

    Diag *added = &job->overflow;
    va_list arguments;
    va_start(arguments, format);
    if (job_wants_more(job, earlier)) {
        diag.message = str_vformat(job->arena, format, arguments);
        VEC_PUSH(job->arena, &job->diags, diag);
        added = &job->diags.items[job->diags.count - 1];
    } else {
        (void)vsnprintf(job->overflow_message, sizeof job->overflow_message, format, arguments);
        diag.message = job->overflow_message;
        job->overflow = diag;
    }
    va_end(arguments);
    return added;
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
        job->passed_limit = true;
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
    job_close_overflow(job);
    Status status = STATUS_OK;
    size_t kept = 0;
    for (size_t i = 0; i < job->diags.count; i++) {
        Diag diag = job->diags.items[i];
        const Impact impact = rules[diag.rule].impact;
        if (impact == IMPACT_LINT_ONLY) {
            job->tallies[diag.rule] = (RuleTally){0};
            continue;
        }
        diag.is_silenced = false;
        if (impact == IMPACT_SHOWN || (impact == IMPACT_LOSS && allow_loss)) {
            diag.is_allowed = true;
        }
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
