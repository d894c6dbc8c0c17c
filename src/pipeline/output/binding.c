#include "pipeline/output/binding.h"

#include "base/bounds.h"
#include "base/path.h"
#include "base/reach.h"

static bool refuse(Job *job, const char *path, const char *message, const char *help)
{
    diag_help(diag_add(job, RULE_BAD_CALL, span_named(job->arena, path), "%s", message), help);
    return false;
}

/* An absent file is an empty one. */
static Source *open_file(Reader *reader, const char *folder, const char *path)
{
    Arena *arena = reader->job->arena;
    if (os_info(path).kind == FILE_ABSENT) {
        return arena_copy(arena, &(Source){.path = path, .bytes = STR("")}, sizeof(Source));
    }
    if (!lies_within(arena, folder, path)) {
        refuse(reader->job, path, "this link leads out of the output folder",
               "replace it with the file itself");
        return NULL;
    }
    const Source *read = reader_open(reader, reader->vfs, path);
    return read ? arena_copy(arena, read, sizeof *read) : NULL;
}

/* A font where it is about to land. */
typedef struct {
    Job *job;
    const Target *target;
    const char *descriptor, *folder;
    Str name;
    Str old_name; /* of the font that it replaces; empty if there is none */
} Landing;

/* Empty if there is none. */
static Str text_at(Arena *arena, const char *path)
{
    Str text = STR("");
    os_read(arena, path, LIMIT_TEXT_BYTES, EXCESS_READ_NOTHING, &text, &(FileInfo){0});
    return text;
}

static Str name_at(Arena *arena, const Slots *slots, const char *descriptor)
{
    Arena *scratch = arena_new();
    const Str name = slots->name_in(scratch, text_at(scratch, descriptor));
    const char *kept = name.length ? str_copy(arena, name) : "";
    arena_free(scratch);
    return str_from(kept);
}

static Landing landing_of(const Batch *batch, Job *job, const FontResult *result,
                          const Product *product)
{
    const Target *target = batch->conversion->target;
    const FileChange *descriptor = &result->files.items[product->descriptor];
    const Str name = str_from(product->name);
    return (Landing){.job = job,
                     .target = target,
                     .descriptor = descriptor->path,
                     .folder = path_folder(job->arena, descriptor->path),
                     .name = name,
                     .old_name = descriptor->is_current
                                     ? name
                                     : name_at(job->arena, target->slots, descriptor->path)};
}

/* Another font of the folder with that name, or NULL. */
static const char *namesake(const Landing *landing, Str name)
{
    Arena *arena = landing->job->arena;
    const FileInfo own = os_info(landing->descriptor);
    FolderEntries entries = {0};
    os_list(arena, landing->folder, &entries);
    const char *first = NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        if (entry->kind != FILE_REGULAR ||
            !str_ends_with_nocase(str_from(entry->name), landing->target->extension)) {
            continue;
        }
        const char *path = path_join(arena, landing->folder, entry->name);
        if (!str_equal(name_at(arena, landing->target->slots, path), name)) {
            continue;
        }
        const FileInfo other = os_info(path);
        const bool is_own = own.kind == FILE_REGULAR && str_equal(KEY_OF(own.id), KEY_OF(other.id));
        if (!is_own && (!first || strcmp(path, first) < 0)) {
            first = path;
        }
    }
    return first;
}

static bool name_is_free(const Landing *landing)
{
    Job *job = landing->job;
    const char *other = namesake(landing, landing->name);
    if (other) {
        diag_advise(
            diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, other),
                     "this font is named '%.*s' too, so a slot could be drawn with the wrong one",
                     STR_ARG(landing->name)),
            "remove it, or give the new font another name with {?--name}");
    }
    return !other;
}

typedef VEC(uint32_t) SlotNumbers;

static SlotNumbers slots_bound_to(const Landing *landing, Str file, Str name)
{
    Arena *arena = landing->job->arena;
    const Slots *slots = landing->target->slots;
    SlotNumbers bound = {0};
    for (uint32_t slot = 0; slot < slots->count && name.length; slot++) {
        if (str_equal(slots->bound_in(arena, file, slot), name)) {
            VEC_PUSH(arena, &bound, slot);
        }
    }
    return bound;
}

/* Those that would name no font, once this one has its new name. */
static SlotNumbers orphaned_slots(const Landing *landing, Str file)
{
    if (str_equal(landing->old_name, landing->name)) {
        return (SlotNumbers){0};
    }
    const SlotNumbers bound = slots_bound_to(landing, file, landing->old_name);
    return bound.count && namesake(landing, landing->old_name) ? (SlotNumbers){0} : bound;
}

static bool keeps_slots(const Landing *landing)
{
    Job *job = landing->job;
    if (str_equal(landing->old_name, landing->name)) {
        return true;
    }
    const Str file =
        text_at(job->arena, path_join(job->arena, landing->folder, landing->target->slots->file));
    const SlotNumbers orphaned = orphaned_slots(landing, file);
    if (orphaned.count) {
        diag_advise(diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, landing->descriptor),
                             "slot %u is bound to this font by its name, and would not be "
                             "drawn if that became '%.*s'",
                             orphaned.items[0], STR_ARG(landing->name)),
                    "keep its name, or convert it by itself with {?--slot}");
        return false;
    }
    return !slots_bound_to(landing, file, landing->name).count || name_is_free(landing);
}

/* A second file in other letters would hide the first on Linux, and replace it on Windows. */
static const char *path_of_slot_file(const Landing *landing, Arena *keep)
{
    Job *job = landing->job;
    const char *name = landing->target->slots->file;
    FolderEntries entries = {0};
    os_list(job->arena, landing->folder, &entries);
    const char *spelt = NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        /* Small letters sort last. */
        if (str_is_nocase(str_from(entry->name), name) &&
            (!spelt || strcmp(entry->name, spelt) > 0)) {
            spelt = entry->name;
        }
    }
    const char *path =
        str_copy(keep, str_from(path_join(job->arena, landing->folder, spelt ? spelt : name)));
    if (spelt && strcmp(spelt, name) != 0) {
        diag_help(diag_add(job, RULE_FILE_CASE, span_named(job->arena, path),
                           "the engine opens '%s', and will not find this on Linux", name),
                  "rename the file in small letters");
    }
    return path;
}

/* The slots that were drawn with the font under its old name stay with it. */
static bool bind_all(const Batch *batch, const Landing *landing, Reader *reader, Source *file,
                     FontResult *result)
{
    Arena *keep = batch->output->run->arena;
    const Conversion *conversion = batch->conversion;
    const SlotNumbers orphaned = orphaned_slots(landing, file->bytes);
    Table seen = {.arena = reader->job->arena};
    for (size_t i = 0; i < conversion->slots.count + orphaned.count; i++) {
        const uint32_t slot = i < conversion->slots.count
                                  ? conversion->slots.items[i]
                                  : orphaned.items[i - conversion->slots.count];
        if (table_add(&seen, KEY_OF(slot), i) != i) {
            continue;
        }
        Binding binding = {.slot = slot, .name = result->products[0].name};
        if (!conversion->target->slots->bind(reader, file, &binding)) {
            return false;
        }
        binding.before = binding.before ? str_copy(keep, str_from(binding.before)) : NULL;
        VEC_PUSH(keep, &result->bindings, binding);
    }
    return true;
}

static bool stage_edit(const Batch *batch, Job *job, FontResult *result)
{
    static const ReadOptions plain;
    Output *output = batch->output;
    const Landing landing = landing_of(batch, job, result, &result->products[0]);
    if (!name_is_free(&landing)) {
        return false;
    }
    Reader reader = reader_new(job, output->run->anywhere, &plain);
    const char *path = path_of_slot_file(&landing, output->run->arena);
    Source *file = open_file(&reader, output->staging.folder, path);
    if (!file) {
        return false;
    }
    const Str old_bytes = file->bytes;
    if (!bind_all(batch, &landing, &reader, file, result)) {
        return false;
    }
    FileChange edit = file_change_edit(path, old_bytes, file->bytes);
    edit.follows_link = true;
    return output_add(output, job, edit, &result->files);
}

bool binding_stage(const Batch *batch, Job *job, const Input *input, FontResult *result)
{
    if (!batch->conversion->target->slots) {
        return true;
    }
    if (!batch->conversion->slots.count) {
        for (size_t i = 0; i < result->product_count; i++) {
            const Landing landing = landing_of(batch, job, result, &result->products[i]);
            if (!keeps_slots(&landing)) {
                return false;
            }
        }
        return true;
    }
    if (result->product_count > 1) {
        return refuse(job, input->path, "a slot takes one font, and this gives several",
                      "pick one bank and one size");
    }
    if (input->folder[0]) {
        return refuse(job, input->path,
                      "this font would lie in a subfolder, where the game does not look",
                      "name the font's own file as the input");
    }
    return stage_edit(batch, job, result);
}
