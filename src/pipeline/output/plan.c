/* Making a plan, and holding it against the disk. */
#include "pipeline/output/plan.h"

#include "base/bounds.h"
#include "base/path.h"
#include "base/reach.h"

uint64_t hash_of_file(const char *path)
{
    Arena *scratch = arena_new();
    Str bytes = STR("");
    os_read(scratch, path, LIMIT_FILE_BYTES, EXCESS_READ_START, &bytes, &(FileInfo){0});
    const uint64_t hash = hash_bytes(bytes, 0);
    arena_free(scratch);
    return hash;
}

FileChange file_change_new(FileChangeKind kind, const char *path, Str bytes)
{
    return (FileChange){.kind = kind, .path = path, .bytes = bytes, .hash = hash_bytes(bytes, 0)};
}

FileChange file_change_edit(const char *path, Str old_bytes, Str new_bytes)
{
    FileChange change = file_change_new(PLAN_EDIT, path, new_bytes);
    change.old_hash = hash_bytes(old_bytes, 0);
    return change;
}

bool plan_refuse(Job *job, const char *path, const char *message, const char *advice)
{
    diag_advise(diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, path), "%s", message),
                advice);
    return false;
}

static bool may_change(Job *job, const FileChange *change, FileId id, const PlanTerms *terms)
{
    const bool is_in_the_way = change->kind == PLAN_CREATE;
    const bool is_needed =
        terms->renews_checked ? run_has_source(terms->run, id) : run_has_read(terms->run, id);
    if (is_in_the_way && is_needed) {
        return plan_refuse(job, change->path, "this run reads this file, so it is never replaced",
                           terms->elsewhere);
    }
    if (terms->force || terms->consent) {
        return terms->force || terms->consent(terms->context, job, change);
    }
    return !is_in_the_way || plan_refuse(job, change->path, "a file with other bytes is in the way",
                                         "move it away, or replace it with {--force}");
}

static bool suits_file(Job *job, FileChange *change, const PlanTerms *terms)
{
    const FileInfo there = os_info(change->path);
    const bool exists = there.kind == FILE_REGULAR;
    const uint64_t present = exists ? hash_of_file(change->path) : hash_bytes(STR(""), 0);
    const bool has_bytes = exists && present == change->hash && there.size == change->bytes.length;
    change->found = there.kind;
    change->is_current = change->kind == PLAN_REMOVE ? there.kind == FILE_ABSENT : has_bytes;
    if (change->is_current || change->kind == PLAN_REPLACE) {
        return true;
    }
    if (!exists && there.kind != FILE_ABSENT) {
        return plan_refuse(job, change->path, "something that is no file is in the way",
                           "move it away");
    }
    if (change->kind != PLAN_CREATE && present != change->old_hash) {
        return plan_refuse(job, change->path, "this file has changed since it was read",
                           "run again");
    }
    change->old_hash = present;
    return !exists || may_change(job, change, there.id, terms);
}

static bool stays_in_folder(Job *job, const FileChange *change, const PlanTerms *terms)
{
    const char *place = change->follows_link ? change->path : path_folder(job->arena, change->path);
    if (table_has(terms->sound_places, str_from(place))) {
        return true;
    }
    if (!lies_within(job->arena, terms->folder, place)) {
        return plan_refuse(job, change->path,
                           "a link would lead this file out of the output folder",
                           "replace the link with a folder");
    }
    terms->sound_places->arena = terms->run->arena;
    table_add(terms->sound_places, str_from(place), 0);
    return true;
}

bool plan_check(Job *job, Plan *plan, const PlanTerms *terms)
{
    for (size_t i = 0; i < plan->count; i++) {
        FileChange *change = &plan->items[i];
        if (!change->is_current && !suits_file(job, change, terms)) {
            return false;
        }
        if (!change->is_current && terms->folder && !stays_in_folder(job, change, terms)) {
            return false;
        }
    }
    return true;
}

bool plan_carry_out(Plan *plan, const PlanTerms *terms)
{
    Run *run = terms->run;
    return plan_check(run->job, plan, terms) && plan_apply(run, run->job, plan);
}
