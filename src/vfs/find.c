/* Follows a name from a font through the folders. */
#include "base/bounds.h"
#include "base/path.h"
#include "vfs/folders.h"
#include "vfs/names.h"

#include <string.h>

/* Linux follows no more links in one path, and Windows few more. */
enum { LONGEST_REFERENCE = 4096, MOST_LINKS = 40 };

typedef struct {
    Vfs *vfs;
    Arena *scratch;
    const NameReading *reading;
    Buf path, spelling;
    Folder *folder; /* in which the next name is looked for */
    Found found;
    FileKind kind;
    size_t links;
} PathTrail;

static void add_part(Buf *path, const char *name)
{
    if (path->length && path->data[path->length - 1] != '/') {
        buf_byte(path, '/');
    }
    buf_text(path, name);
}

static void climb(Buf *path)
{
    const char *name = path_name(buf_cstr(path));
    if (name[0] && strcmp(name, "..") != 0 && strcmp(name, ".") != 0) {
        path->length = strlen(path_folder(path->arena, path->data));
    } else {
        add_part(path, "..");
    }
}

static const FolderEntry *entry_called(PathTrail *trail, Str name)
{
    Arena *scratch = trail->scratch;
    const FolderEntry *entry = folder_entry(trail->folder, str_copy(scratch, name));
    if (entry) {
        return entry;
    }
    trail->found = FOUND_IN_OTHER_CASE;
    entry = folder_entry_in_any_case(trail->vfs, scratch, trail->folder, name);
    if (entry && trail->reading->stands_for_bytes &&
        !str_equal(name_fold_bytes(scratch, name),
                   name_fold_bytes(scratch, str_from(entry->name)))) {
        return NULL;
    }
    return entry;
}

/* No folder outside the root is listed, and the answer never tells what is there. */
static void step_outside(PathTrail *trail, const char *name)
{
    add_part(&trail->path, name);
    add_part(&trail->spelling, name);
    trail->folder = folder_towards_root(trail->vfs, trail->scratch, trail->folder, name,
                                        buf_cstr(&trail->path));
    /* Only links make the way back in longer than the way out. */
    if (!trail->folder || ++trail->links > MOST_LINKS + LIMIT_NESTING) {
        trail->found = FOUND_OUTSIDE_ROOT;
    } else if (trail->folder->listing.problem) {
        trail->kind = os_info(buf_cstr(&trail->path)).kind;
    }
}

static void step(PathTrail *trail, Str name, bool is_last)
{
    const FolderEntry *entry = entry_called(trail, name);
    if (!entry || (entry->is_link && ++trail->links > MOST_LINKS)) {
        trail->found = FOUND_NOTHING;
        return;
    }
    if (entry->kind == FILE_ABSENT) {
        trail->found = entry->is_link ? FOUND_OUTSIDE_ROOT : FOUND_NOTHING;
        return;
    }
    trail->kind = entry->kind;
    add_part(&trail->path, entry->name);
    add_part(&trail->spelling, entry->name);
    if (!is_last) {
        trail->folder =
            folder_below(trail->vfs, trail->scratch, trail->folder, entry, buf_cstr(&trail->path));
    }
}

static Lookup follow(Vfs *vfs, Arena *scratch, const char *folder, const NameReading *reading)
{
    PathTrail trail = {.vfs = vfs,
                       .scratch = scratch,
                       .reading = reading,
                       .path = {.arena = scratch},
                       .spelling = {.arena = scratch},
                       .found = FOUND_EXACTLY,
                       .kind = FILE_FOLDER};
    const char *normal = path_normal(scratch, reading->text);
    const Str root = {normal, os_root_length(normal)};
    /* Windows would log in to a stranger's server. */
    if (str_starts_with(root, STR("//"))) {
        return (Lookup){.found = FOUND_OUTSIDE_ROOT};
    }
    buf_add(&trail.spelling, root);
    buf_add(&trail.path, root.length ? root : str_from(folder));
    Str rest = str_from(normal + root.length);
    while (str_is(rest, "..") || str_starts_with(rest, STR("../"))) {
        str_split(&rest, '/');
        climb(&trail.path);
        add_part(&trail.spelling, "..");
    }
    trail.folder = folder_at(vfs, scratch, buf_cstr(&trail.path));
    while (rest.length && trail.found >= FOUND_IN_OTHER_CASE) {
        const Str name = str_split(&rest, '/');
        if (trail.folder->is_outside) {
            step_outside(&trail, str_copy(scratch, name));
        } else {
            step(&trail, name, !rest.length);
        }
    }
    if (trail.found < FOUND_IN_OTHER_CASE) {
        return (Lookup){.found = trail.found};
    }
    if (trail.folder->is_outside) {
        return (Lookup){.found = FOUND_OUTSIDE_ROOT};
    }
    return (Lookup){.found = trail.found,
                    .kind = trail.kind,
                    .path = buf_cstr(&trail.path),
                    .spelling = buf_cstr(&trail.spelling),
                    .encoding = reading->encoding};
}

static Lookup best_reading(Vfs *vfs, Arena *scratch, const char *folder, Str reference)
{
    NameReading readings[MOST_READINGS];
    const size_t count =
        name_readings(scratch, reference, vfs->encoding, vfs->has_dos_names, readings);
    Lookup best = {.found = FOUND_NOTHING};
    for (size_t i = 0; i < count && best.found != FOUND_EXACTLY; i++) {
        const Lookup lookup = follow(vfs, scratch, folder, &readings[i]);
        if (lookup.found > best.found) {
            best = lookup;
        }
    }
    return best;
}

Lookup vfs_find(Vfs *vfs, Arena *arena, const char *folder, Str reference)
{
    if (reference.length > LONGEST_REFERENCE || str_find_byte(reference, 0) < reference.length) {
        return (Lookup){.found = FOUND_NOTHING};
    }
    Arena *scratch = arena_new();
    os_enter(vfs->monitor);
    Lookup lookup = best_reading(vfs, scratch, folder, reference);
    while (lookup.found == FOUND_NOTHING && vfs->has_dos_names &&
           folder_at(vfs, scratch, folder)->may_be_part_of_name) {
        folder = path_folder(scratch, folder);
        lookup = best_reading(vfs, scratch, folder, reference);
    }
    os_leave(vfs->monitor);
    if (lookup.path) {
        lookup.path = str_copy(arena, str_from(lookup.path));
        lookup.spelling = str_copy(arena, str_from(lookup.spelling));
    }
    arena_free(scratch);
    return lookup;
}
