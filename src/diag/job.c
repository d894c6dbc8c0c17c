#include "diag/job.h"

#include "base/bounds.h"
#include "base/path.h"

#include <inttypes.h>
#include <string.h>

Job *job_new_in(const Workshop *workshop)
{
    Arena *arena = arena_new();
    Job *job = NEW(arena, Job);
    job->arena = arena;
    job->pool = workshop->pool;
    job->workshop = *workshop;
    return job;
}

Job *job_new(Pool *pool)
{
    return job_new_in(&(Workshop){.pool = pool});
}

Job *job_new_under(Job *parent)
{
    Job *job = job_new_in(&(Workshop){.pool = parent->pool, .budget = parent->workshop.budget});
    job->parent = parent;
    return job;
}

void job_free(Job *job)
{
    const Workshop workshop = job->workshop;
    Share share = job->share;
    if (workshop.file_cache) {
        file_cache_release(workshop.file_cache, &job->borrowed);
    }
    arena_free(job->arena);
    if (workshop.budget) {
        budget_give_back(workshop.budget, &share);
    }
}

void job_clear_diags(Job *job)
{
    job->passed_limit = false;
    job->silencer = NULL;
    job->lists_all = false;
    job->diags.count = 0;
    job->overflow.message = NULL;
    memset(job->tallies, 0, sizeof job->tallies);
}

bool job_keeps_private(const Job *job, const char *path)
{
    const char *home = job->workshop.home;
    const char *real = home ? os_real_path(job->arena, path) : NULL;
    return home && !(real && path_under(home, real));
}

static void report_memory(Job *job, Span at, uint64_t needed, const Budget *budget)
{
    job->passed_limit = true;
    diag_advise(diag_add(job, RULE_LIMIT_EXCEEDED, at,
                         "this font needs %" PRIu64 " MB of memory: more than the limit of %" PRIu64
                         " MB for one font, in a run of %u MB",
                         divide_up(needed, 1 << 20), budget_for_a_font(budget) >> 20,
                         budget_megabytes(budget)),
                "keep fewer characters with {?--chars}, or if the computer has the memory, raise "
                "{?--max-memory}");
}

bool job_reserve(Job *job, Span at, uint64_t bytes)
{
    Budget *budget = job->workshop.budget;
    if (!budget) {
        return true;
    }
    Job *owner = job;
    for (Job *part = job; part; part = part->parent) {
        bytes += arena_bytes(part->arena) + part->borrowed_bytes;
        owner = part;
    }
    if (bytes > budget_for_a_font(budget)) {
        report_memory(job, at, bytes, budget);
        return false;
    }
    budget_take(budget, &owner->share, bytes);
    if (owner->share.has_turn && owner->workshop.file_cache) {
        file_cache_clear(owner->workshop.file_cache);
    }
    return true;
}

bool job_wants_more(const Job *job, size_t findings_of_a_rule)
{
    const bool needs_all = job->keeps_all || job->lists_all;
    return findings_of_a_rule < (needs_all ? LIMIT_GLYPHS : LIMIT_FINDINGS_PER_RULE);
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
    Diag diag = {
        .rule = rule, .severity = rules[rule].severity, .at = at, .advice.font = job->font};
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

Diag *diag_advise(Diag *diag, const char *pattern)
{
    return diag_advise_with(diag, pattern, NULL);
}

Diag *diag_advise_with(Diag *diag, const char *pattern, const char *value)
{
    diag->advice.pattern = pattern;
    diag->advice.value = value;
    return diag;
}

Diag *diag_suggest(Diag *diag, const char *meant)
{
    return meant ? diag_advise_with(diag_help(diag, NULL), "did you mean '$'?", meant) : diag;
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

bool diag_can_fix(const Diag *diag)
{
    const Source *source = diag->fix.at.source;
    return source && !source->is_private && !diag->is_silenced;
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
