#include "pipeline/fill/group.h"

#include "base/path.h"
#include "base/reach.h"
#include "pipeline/fill/growth.h"
#include "pipeline/fill/proof.h"

static size_t leader_of(size_t *leaders, size_t member)
{
    while (leaders[member] != member) {
        member = leaders[member] = leaders[leaders[member]];
    }
    return member;
}

static size_t *join_by_files(Arena *arena, GroupMember *members, size_t count)
{
    size_t *leaders = NEW_ARRAY(arena, size_t, count);
    Table user_by_file = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        leaders[i] = i;
        const StringList *files = &members[i].summary->files;
        for (size_t f = 0; f < files->count; f++) {
            const char *real = os_real_path(arena, files->items[f]);
            real = real ? real : files->items[f];
            VEC_PUSH(arena, &members[i].real_files, real);
            const size_t other = table_add(&user_by_file, str_from(real), i);
            leaders[leader_of(leaders, other)] = leader_of(leaders, i);
        }
    }
    return leaders;
}

FontGroups groups_of(Arena *arena, GroupMember *members, size_t count)
{
    size_t *leaders = join_by_files(arena, members, count);
    FontGroups groups = {0};
    Table group_by_leader = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const size_t leader = leader_of(leaders, i);
        if (members[i].needs.count &&
            table_add(&group_by_leader, KEY_OF(leader), groups.count) == groups.count) {
            VEC_PUSH(arena, &groups, (FontGroup){0});
        }
    }
    for (size_t i = 0; i < count; i++) {
        const size_t leader = leader_of(leaders, i);
        const size_t group = table_get(&group_by_leader, KEY_OF(leader));
        if (group < groups.count) {
            VEC_PUSH(arena, &groups.items[group].members, &members[i]);
        }
    }
    return groups;
}

typedef struct {
    Run *run;
    Job *job;
    FontGroup *group;
    const GameFillOptions *options;
    Overlay overlay;    /* it also knows each file by its real path */
    VEC(Str) old_bytes; /* of its files; all zeros for a new one */
} GroupFilling;

static Overlay overlay_with(const GroupFilling *filling, const FileSet *files)
{
    Arena *arena = filling->job->arena;
    Overlay overlay = {.index_by_path = {.arena = arena}};
    const FileSet *sets[] = {&filling->overlay.files, files};
    for (size_t s = 0; s < COUNT_OF(sets); s++) {
        for (size_t i = 0; i < sets[s]->count; i++) {
            MemoryFile file = sets[s]->items[i];
            file.name = str_copy(arena, str_from(file.name));
            if (sets[s] == files) {
                file.bytes.data = str_copy(arena, file.bytes);
            }
            const size_t index =
                table_add(&overlay.index_by_path, str_from(real_path_ahead(arena, file.name)),
                          overlay.files.count);
            if (index == overlay.files.count) {
                VEC_PUSH(arena, &overlay.files, file);
            }
            overlay.files.items[index].bytes = file.bytes;
            table_set(&overlay.index_by_path, str_from(file.name), index);
        }
    }
    for (size_t m = 0; m < filling->group->members.count; m++) {
        const GroupMember *member = filling->group->members.items[m];
        for (size_t i = 0; i < member->real_files.count; i++) {
            const size_t index =
                table_get(&overlay.index_by_path, str_from(member->real_files.items[i]));
            if (index != TABLE_NONE) {
                table_set(&overlay.index_by_path, str_from(member->summary->files.items[i]), index);
            }
        }
    }
    return overlay;
}

static void take_overlay(GroupFilling *filling, const Overlay *grown, const Sources *sources)
{
    for (size_t f = filling->old_bytes.count; f < grown->files.count; f++) {
        Str old = {0};
        for (size_t i = 0; i < sources->count; i++) {
            const Source *source = sources->items[i];
            if (strcmp(source->path, grown->files.items[f].name) == 0) {
                old = (Str){str_copy(filling->run->arena, source->bytes), source->bytes.length};
            }
        }
        VEC_PUSH(filling->job->arena, &filling->old_bytes, old);
    }
    filling->overlay = *grown;
}

static bool lies_in_game(const GroupFilling *filling, Job *job, const FileSet *files)
{
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i].name;
        if (!lies_within(job->arena, path_or_dot(filling->options->folder), path)) {
            diag_help(diag_add(job, RULE_CANNOT_CONVERT, span_named(job->arena, path),
                               "this file lies outside the game's folder, so it is not changed"),
                      "copy the font into the game");
            return false;
        }
    }
    return true;
}

static void refuse(Job *job, const GroupMember *member, const char *problem)
{
    diag_help(diag_add(job, RULE_VERIFY_FAILED, span_named(job->arena, member->input->path),
                       "no letter is added, since the font would not draw as it should: %s",
                       problem),
              "mend what lint finds in the font; if that is nothing, please report it");
}

static void fill_member(GroupFilling *filling, GroupMember *member)
{
    Job *job = job_new_under(filling->job);
    ReadOptions read = member->read;
    read.overlay = &filling->overlay;
    const FontGrowth growth =
        font_grow(job, &(FontErrand){.input = member->input,
                                     .repertoire = member->summary->repertoire,
                                     .needs = &member->needs,
                                     .read = &read,
                                     .fill = &filling->options->fill});
    bool is_sound = lies_in_game(filling, job, &growth.files);
    if (is_sound && growth.files.count) {
        const Overlay grown = overlay_with(filling, &growth.files);
        read.overlay = &grown;
        const char *problem = prove_new_glyphs(job, member->input, &read, growth.font);
        if (problem) {
            refuse(job, member, problem);
            is_sound = false;
        } else {
            take_overlay(filling, &grown, &growth.sources);
        }
    }
    for (size_t i = 0; is_sound && i < growth.supplied.count; i++) {
        VEC_PUSH(filling->run->arena, &member->result.added, growth.supplied.items[i]);
    }
    outcome_take(filling->run, &member->result.outcome, job, false);
    job_free(job);
}

static bool is_touched(const GroupFilling *filling, const GroupMember *member)
{
    for (size_t i = 0; i < member->real_files.count; i++) {
        if (table_has(&filling->overlay.index_by_path, str_from(member->real_files.items[i]))) {
            return true;
        }
    }
    return false;
}

static bool all_draw_as_before(const GroupFilling *filling)
{
    for (size_t i = 0; i < filling->group->members.count; i++) {
        GroupMember *member = filling->group->members.items[i];
        const Engine *engine = member->summary->engine;
        ReadOptions read = member->read;
        read.overlay = &filling->overlay;
        const char *problem =
            engine && is_touched(filling, member)
                ? prove_old_glyphs(filling->job, member->input, &read, engine->family)
                : NULL;
        if (problem) {
            refuse(filling->job, member, problem);
            outcome_take(filling->run, &member->result.outcome, filling->job, false);
            return false;
        }
    }
    return true;
}

static void plan_file(const GroupFilling *filling, const MemoryFile *file, Str old_bytes)
{
    Arena *keep = filling->run->arena;
    const char *path = str_copy(keep, str_from(file->name));
    const Str bytes = {str_copy(keep, file->bytes), file->bytes.length};
    const bool is_new = !old_bytes.data;
    FileChange change = is_new ? file_change_new(PLAN_CREATE, path, bytes)
                               : file_change_edit(path, old_bytes, bytes);
    change.follows_link = !is_new;
    VEC_PUSH(keep, &filling->group->changes, change);
    const char *folder = os_real_path(keep, path_or_dot(filling->options->folder));
    VEC_PUSH(keep, &filling->group->undo,
             (UndoFile){.name = path_under(folder, real_path_ahead(keep, path)),
                        .hash = change.hash,
                        .is_new = is_new,
                        .old_bytes = old_bytes});
}

void group_fill(Run *run, Job *job, FontGroup *group, const GameFillOptions *options)
{
    GroupFilling filling = {.run = run,
                            .job = job,
                            .group = group,
                            .options = options,
                            .overlay = {.index_by_path = {.arena = job->arena}}};
    for (size_t i = 0; i < group->members.count && !os_interrupted(); i++) {
        if (group->members.items[i]->needs.count) {
            fill_member(&filling, group->members.items[i]);
        }
    }
    if (all_draw_as_before(&filling)) {
        for (size_t i = 0; i < filling.old_bytes.count; i++) {
            plan_file(&filling, &filling.overlay.files.items[i], filling.old_bytes.items[i]);
        }
        return;
    }
    for (size_t i = 0; i < group->members.count; i++) {
        group->members.items[i]->result.added.count = 0;
    }
}
