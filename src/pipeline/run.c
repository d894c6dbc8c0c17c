#include "pipeline/run.h"

#include "syntax/json.h"

Run *run_new(void)
{
    /* jansson asks for this before there are threads. */
    json_object_seed(0);
    Pool *pool = pool_new();
    Budget *budget = budget_new();
    Job *job = job_new_in(&(Workshop){.pool = pool, .budget = budget});
    Run *run = NEW(job->arena, Run);
    *run = (Run){.arena = job->arena,
                 .pool = pool,
                 .budget = budget,
                 .job = job,
                 .anywhere = vfs_on_disk(job->arena, NULL),
                 .claims = {.arena = job->arena},
                 .monitor = os_monitor_new(),
                 .read_ids = {.arena = job->arena},
                 .source_ids = {.arena = job->arena}};
    return run;
}

static void close_packs(const Run *run)
{
    for (size_t i = 0; i < run->packs.count; i++) {
        vfs_close(run->packs.items[i]);
    }
}

void run_free(Run *run)
{
    close_packs(run);
    vfs_close(run->anywhere);
    os_monitor_free(run->monitor);
    pool_free(run->pool);
    Budget *budget = run->budget;
    job_free(run->job);
    budget_free(budget);
}

void run_forget_listings(Run *run)
{
    VEC_PUSH(run->arena, &run->packs, run->anywhere);
    run->anywhere = vfs_on_disk(run->arena, NULL);
}

Run *run_start_part(Run *run)
{
    Job *job = job_new_under(run->job);
    job->workshop.home = run->job->workshop.home;
    run->part = NEW(job->arena, Run);
    *run->part = (Run){.arena = job->arena,
                       .pool = run->pool,
                       .budget = run->budget,
                       .job = job,
                       .anywhere = run->anywhere,
                       .encoding = run->encoding,
                       .monitor = run->monitor,
                       .whole = run};
    return run->part;
}

void run_end_part(Run *run)
{
    close_packs(run->part);
    job_free(run->part->job);
    run->part = NULL;
    budget_give_back(run->budget, &run->job->share);
}

static StringList note_files(Run *run, const Reader *reader, bool are_sources)
{
    Run *whole = run->whole ? run->whole : run;
    StringList paths = {0};
    os_enter(run->monitor);
    for (size_t i = 0; i < reader->sources.count; i++) {
        const Source *source = reader->sources.items[i];
        table_add(&whole->read_ids, KEY_OF(source->id), 0);
        if (are_sources) {
            table_add(&whole->source_ids, KEY_OF(source->id), 0);
        }
        VEC_PUSH(run->arena, &paths, str_copy(run->arena, str_from(source_file(source))));
    }
    os_leave(run->monitor);
    return paths;
}

StringList run_note_reads(Run *run, const Reader *reader)
{
    return note_files(run, reader, false);
}

StringList run_note_sources(Run *run, const Reader *reader)
{
    return note_files(run, reader, true);
}

bool run_has_source(const Run *run, FileId id)
{
    return table_has(&run->source_ids, KEY_OF(id));
}

bool run_has_read(const Run *run, FileId id)
{
    return table_has(&run->read_ids, KEY_OF(id));
}

void outcome_take(Run *run, Outcome *outcome, Job *job, bool allow_loss)
{
    const Status status = job_settle(job, allow_loss);
    outcome->status = MAX(outcome->status, status);
    findings_take(run->arena, &outcome->findings, job);
}

typedef struct {
    Run *run;
    FontTask *task;
    void *context;
    size_t done, total;
    Workshop workshop;
} FontLoop;

static void run_one(void *context, size_t index)
{
    FontLoop *loop = context;
    Run *run = loop->run;
    if (os_interrupted()) {
        return;
    }
    if (loop->total > 1) {
        os_expect_busy_heap();
    }
    Job *job = job_new_in(&loop->workshop);
    loop->task(loop->context, job, index);
    job_free(job);
    if (run->progress) {
        os_enter(run->monitor);
        run->progress(run->progress_context, ++loop->done, loop->total);
        os_leave(run->monitor);
    }
}

void run_each(Run *run, size_t count, FontTask *task, void *context)
{
    FontLoop loop = {.run = run,
                     .task = task,
                     .context = context,
                     .total = count,
                     .workshop = run->job->workshop};
    loop.workshop.file_cache = count > 1 ? file_cache_new() : NULL;
    /* What the run has read for all fonts, such as donors, comes off the part of each. */
    budget_give_back(run->budget, &run->job->share);
    const uint64_t part_bytes = run->part ? arena_bytes(run->part->arena) : 0;
    budget_set_resident(run->budget, arena_bytes(run->arena) + part_bytes);
    pool_for(run->pool, count, run_one, &loop);
    budget_set_resident(run->budget, 0);
    if (loop.workshop.file_cache) {
        file_cache_free(loop.workshop.file_cache);
    }
}
