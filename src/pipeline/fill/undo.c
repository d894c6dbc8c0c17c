#include "pipeline/fill/undo.h"

#include "base/bounds.h"
#include "base/path.h"

#define UNDO_NAME ".fntc.undo"
#define UNDO_HEADING "fntc undo "
#define UNDO_VERSION "1"

/* The next number of `fields` says how many bytes stand before a line end in `rest`. */
static bool take_counted(Str *fields, Str *rest, Str *bytes)
{
    Str number = str_split(fields, ' ');
    uint32_t length = 0;
    if (!str_take_digits(&number, 10, &length) || length >= rest->length) {
        return false;
    }
    *bytes = str_slice(*rest, 0, length);
    *rest = str_skip(*rest, length);
    return !str_split(rest, '\n').length;
}

/* The record may be a stranger's. */
static bool is_inside(Arena *arena, const char *name)
{
    const char *normal = path_normal(arena, str_from(name));
    Str rest = str_from(normal);
    const Str first = str_split(&rest, '/');
    return normal[0] && !path_is_absolute(normal) && !str_is(first, "..") &&
           strcmp(normal, UNDO_NAME) != 0;
}

static bool take_entry(Arena *arena, Str *rest, UndoRecord *record)
{
    Str fields = str_split(rest, '\n');
    const Str kind = str_split(&fields, ' ');
    if (str_is(kind, "set")) {
        VEC_PUSH(arena, &record->sets, (UndoSet){0});
        return true;
    }
    UndoFile file = {.is_new = str_is(kind, "new")};
    Str name;
    if (!record->sets.count || !(file.is_new || str_is(kind, "old")) ||
        !hash_take(&fields, &file.hash) || !take_counted(&fields, rest, &name) ||
        !take_counted(&fields, rest, &file.old_bytes)) {
        return false;
    }
    file.name = str_copy(arena, name);
    VEC_PUSH(arena, &record->sets.items[record->sets.count - 1], file);
    return is_inside(arena, file.name);
}

static bool parse(Job *job, UndoRecord *record)
{
    Str rest = record->bytes;
    const Str heading = str_split(&rest, '\n');
    const bool is_known = str_is(heading, UNDO_HEADING UNDO_VERSION);
    if (!is_known && str_starts_with(heading, STR(UNDO_HEADING))) {
        return plan_refuse(job, record->path, "a later release of fntc wrote this record",
                           "use that release");
    }
    size_t offset = 0;
    bool is_sound = is_known;
    while (is_sound && rest.length) {
        offset = record->bytes.length - rest.length;
        is_sound = take_entry(job->arena, &rest, record);
    }
    return is_sound ||
           plan_refuse(job, record->path,
                       str_format(job->arena,
                                  "this record of the old files is damaged at offset %zu", offset),
                       "delete it to go on; what was filled so far can then not be undone");
}

bool undo_read(Run *run, const char *folder, UndoRecord *record)
{
    Job *job = run->job;
    *record = (UndoRecord){
        .folder = folder, .path = path_join(run->arena, folder, UNDO_NAME), .bytes = STR("")};
    if (os_info(record->path).kind == FILE_ABSENT) {
        return true;
    }
    FileInfo info = {0};
    const OsError error = os_read(run->arena, record->path, LIMIT_FILE_BYTES, EXCESS_READ_NOTHING,
                                  &record->bytes, &info);
    if (error) {
        return plan_refuse(
            job, record->path,
            str_format(run->arena, "cannot read this: %s", os_error_text(run->arena, error)),
            "move it away");
    }
    return within_limit(job, span_named(run->arena, record->path), info.size, LIMIT_FILE_BYTES,
                        "bytes") &&
           parse(job, record);
}

FileChange undo_saving(Job *job, const UndoRecord *record)
{
    Buf out = {.arena = job->arena};
    buf_text(&out, UNDO_HEADING UNDO_VERSION "\n");
    for (size_t s = 0; s < record->sets.count; s++) {
        buf_text(&out, "set\n");
        for (size_t i = 0; i < record->sets.items[s].count; i++) {
            const UndoFile *file = &record->sets.items[s].items[i];
            buf_printf(&out, "%s %016llx %zu %zu\n%s\n", file->is_new ? "new" : "old",
                       (unsigned long long)file->hash, strlen(file->name), file->old_bytes.length,
                       file->name);
            buf_add(&out, file->old_bytes);
            buf_byte(&out, '\n');
        }
    }
    FileChange change = file_change_edit(record->path, record->bytes, buf_str(&out));
    if (!record->sets.count) {
        change.kind = PLAN_REMOVE;
    }
    return change;
}

/* Each file has one change, from what is on the disk to where the sets so far have taken it. */
typedef struct {
    Job *job;
    const UndoRecord *record;
    Plan changes;
    Table change_by_name;
} Undoing;

static FileChange *change_of(Undoing *undoing, const UndoFile *file)
{
    Arena *arena = undoing->job->arena;
    const size_t index =
        table_add(&undoing->change_by_name, str_from(file->name), undoing->changes.count);
    if (index == undoing->changes.count) {
        const char *path = path_join(arena, undoing->record->folder, file->name);
        const uint64_t hash = hash_of_file(path);
        VEC_PUSH(arena, &undoing->changes,
                 (FileChange){.path = path,
                              .kind = os_info(path).kind == FILE_ABSENT ? PLAN_REMOVE : PLAN_EDIT,
                              .hash = hash,
                              .old_hash = hash,
                              .is_current = true});
    }
    return &undoing->changes.items[index];
}

/* A run that was killed, or the user, may have left a file as it was before. */
static bool is_as_before(const FileChange *change, const UndoFile *file)
{
    if (change->kind == PLAN_REMOVE || file->is_new) {
        return change->kind == PLAN_REMOVE && file->is_new;
    }
    return change->hash == hash_bytes(file->old_bytes, 0);
}

static bool may_take_back(Undoing *undoing, const UndoSet *set)
{
    for (size_t i = 0; i < set->count; i++) {
        const UndoFile *file = &set->items[i];
        const FileChange *change = change_of(undoing, file);
        const bool is_as_filled = change->kind == PLAN_EDIT && change->hash == file->hash;
        if (!is_as_filled && !is_as_before(change, file)) {
            return plan_refuse(
                undoing->job, change->path,
                "this file has changed since it was filled, so its font stays as it is",
                "to keep the font and forget its old files, delete " UNDO_NAME);
        }
    }
    return true;
}

static void take_back(Undoing *undoing, const UndoSet *set)
{
    for (size_t i = set->count; i-- > 0;) {
        const UndoFile *file = &set->items[i];
        FileChange *change = change_of(undoing, file);
        if (!is_as_before(change, file)) {
            change->kind = file->is_new ? PLAN_REMOVE : PLAN_EDIT;
            change->bytes = file->old_bytes;
            change->hash = hash_bytes(file->old_bytes, 0);
            change->is_current = false;
        }
    }
}

Plan undo_plan(Job *job, UndoRecord *record)
{
    Undoing undoing = {.job = job, .record = record, .change_by_name = {.arena = job->arena}};
    size_t first_kept = record->sets.count;
    for (size_t i = record->sets.count; i-- > 0;) {
        const UndoSet set = record->sets.items[i];
        if (may_take_back(&undoing, &set)) {
            take_back(&undoing, &set);
        } else {
            record->sets.items[--first_kept] = set;
        }
    }
    if (first_kept) {
        record->sets.items += first_kept;
        record->sets.capacity = record->sets.count -= first_kept;
    }
    /* Removals come last, so that no file ever names one that is gone. */
    static const FileChangeKind in_turn[] = {PLAN_EDIT, PLAN_REMOVE};
    Plan plan = {0};
    for (size_t k = 0; k < COUNT_OF(in_turn); k++) {
        for (size_t i = 0; i < undoing.changes.count; i++) {
            const FileChange *change = &undoing.changes.items[i];
            if (!change->is_current && change->kind == in_turn[k]) {
                VEC_PUSH(job->arena, &plan, *change);
            }
        }
    }
    return plan;
}
