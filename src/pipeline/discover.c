#include "pipeline/discover.h"

#include "base/bounds.h"
#include "base/path.h"
#include "format/format.h"
#include "vfs/archive.h"

typedef struct {
    Run *run;
    const Search *search;
    Vfs *vfs;
    const char *real_start; /* NULL inside a ZIP */
    Table excluded;         /* by FileId */
    Table followed;         /* the real paths of linked folders */
    Inputs candidates;
    bool *accepted;
} Walk;

Search search_for_fonts(const char *root)
{
    return (Search){"font", format_may_be_font, format_is_font, root, NULL};
}

static Span span_of_path(Arena *arena, const char *path)
{
    return span_named(arena, path_or_dot(path));
}

/* Version control and macOS leave copies that are no part of a pack. */
static bool is_hidden(const FolderEntry *entry)
{
    return entry->kind == FILE_FOLDER
               ? entry->name[0] == '.' || strcmp(entry->name, "__MACOSX") == 0
               : str_starts_with(str_from(entry->name), STR("._"));
}

static bool should_enter(Walk *walk, const FolderEntry *entry, const char *path)
{
    Arena *arena = walk->run->arena;
    const FileInfo info = walk->excluded.count ? os_info(path) : (FileInfo){0};
    if (info.kind == FILE_FOLDER && table_get(&walk->excluded, KEY_OF(info.id)) != TABLE_NONE) {
        return false;
    }
    if (!entry->is_link) {
        return true;
    }
    if (!vfs_allows(walk->vfs, arena, path)) {
        diag_help(diag_add(walk->run->job, RULE_LAYOUT, span_of_path(arena, path),
                           "this link leads out of the pack, and was not searched"),
                  "name a folder that holds both with --root");
        return false;
    }
    const char *real = os_real_path(arena, path);
    return real && !path_under(walk->real_start, real) && !path_under(real, walk->real_start) &&
           table_set(&walk->followed, str_from(real), 0) == TABLE_NONE;
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static void walk_folder(Walk *walk, const char *folder, const char *relative, size_t depth)
{
    Run *run = walk->run;
    const Listing *listing = vfs_list(walk->vfs, folder);
    if (listing->problem) {
        diag_add(run->job, RULE_BAD_CALL, span_of_path(run->arena, folder),
                 "cannot search this folder: %s", listing->problem);
    }
    if (!within_limit(run->job, span_of_path(run->arena, folder), depth, LIMIT_NESTING,
                      "levels of folders")) {
        return;
    }
    for (size_t i = 0; i < listing->entries.count; i++) {
        const FolderEntry *entry = &listing->entries.items[i];
        const bool is_candidate = entry->kind == FILE_REGULAR && walk->search->may_be(entry->name);
        if (is_hidden(entry) || !(is_candidate || entry->kind == FILE_FOLDER)) {
            continue;
        }
        const char *path = path_join(run->arena, folder, entry->name);
        if (is_candidate) {
            VEC_PUSH(run->arena, &walk->candidates, (Input){walk->vfs, path, relative, false});
        } else if (should_enter(walk, entry, path)) {
            walk_folder(walk, path, path_join(run->arena, relative, entry->name), depth + 1);
        }
    }
}

/* A file that cannot be read is taken, so that it gets its message. */
static void probe_candidate(void *context, size_t index)
{
    const Walk *walk = context;
    Arena *scratch = arena_new();
    Source head;
    uint64_t size = 0;
    walk->accepted[index] = vfs_read(walk->vfs, scratch, walk->candidates.items[index].path,
                                     FORMAT_HEAD_BYTES, EXCESS_READ_START, &head, &size) ||
                            walk->search->is(&head);
    arena_free(scratch);
}

static void search_folder(Run *run, const Search *search, Vfs *vfs, const char *folder,
                          Inputs *found)
{
    Walk walk = {run,
                 search,
                 vfs,
                 os_info(folder).kind == FILE_FOLDER ? os_real_path(run->arena, folder) : NULL,
                 {.arena = run->arena},
                 .followed = {.arena = run->arena}};
    for (size_t i = 0; search->excluded && i < search->excluded->count; i++) {
        const FileInfo info = os_info(search->excluded->items[i]);
        table_add(&walk.excluded, KEY_OF(info.id), 0);
    }
    walk_folder(&walk, folder, "", 0);
    walk.accepted = NEW_ARRAY(run->arena, bool, walk.candidates.count);
    pool_for(run->pool, walk.candidates.count, probe_candidate, &walk);
    const size_t before = found->count;
    for (size_t i = 0; i < walk.candidates.count; i++) {
        if (walk.accepted[i]) {
            VEC_PUSH(run->arena, found, walk.candidates.items[i]);
        }
    }
    if (found->count == before) {
        diag_add(run->job, RULE_BAD_CALL, span_of_path(run->arena, folder), "no %s was found here",
                 search->what);
    }
}

static Vfs *open_pack(Run *run, const char *root)
{
    Vfs *vfs = vfs_on_disk(run->arena, root);
    VEC_PUSH(run->arena, &run->packs, vfs);
    return vfs;
}

/* The ZIP that is, or lies above, `path`; NULL if there is none. */
static const char *zip_at_or_above(Arena *arena, const char *path)
{
    while (os_info(path).kind == FILE_ABSENT && path[0] && strcmp(path, "/") != 0) {
        path = path_folder(arena, path);
    }
    Str head;
    FileInfo info;
    return !os_read(arena, path, 4, EXCESS_READ_START, &head, &info) && archive_has_signature(head)
               ? path
               : NULL;
}

/* Without `./` and doubled slashes, unless a link or a backslash makes that another file. */
static const char *tidy_path(Arena *arena, const char *path)
{
    const char *normal = path_normal(arena, str_from(path));
    const FileInfo given = os_info(path);
    const FileInfo tidy = os_info(normal);
    return given.kind == FILE_ABSENT || str_equal(KEY_OF(given.id), KEY_OF(tidy.id)) ? normal
                                                                                     : path;
}

static void discover_path(Run *run, const char *given, const Search *search, Inputs *found)
{
    Arena *arena = run->arena;
    const char *path = tidy_path(arena, given);
    const char *zip = zip_at_or_above(arena, path);
    FileKind kind = given[0] ? os_info(path).kind : FILE_ABSENT;
    Vfs *vfs = run->anywhere;
    if (zip || search->root || kind == FILE_FOLDER) {
        const char *own_root = zip ? zip : path;
        vfs = open_pack(run, search->root ? search->root : own_root);
    }
    if (zip && !vfs_mount_zip(vfs, run->job, zip)) {
        return;
    }
    if ((zip || kind != FILE_ABSENT) && !vfs_allows(vfs, arena, path)) {
        diag_add(run->job, RULE_BAD_CALL, span_of_path(arena, path), "this lies outside --root");
        return;
    }
    if (zip) {
        const Lookup lookup = vfs_find(vfs, arena, zip, str_skip(str_from(path), strlen(zip) + 1));
        kind = lookup.kind;
        path = kind == FILE_ABSENT ? path : lookup.path;
    }
    if (kind == FILE_FOLDER) {
        search_folder(run, search, vfs, path, found);
    } else if (kind == FILE_REGULAR) {
        VEC_PUSH(arena, found, (Input){vfs, path, "", true});
    } else {
        diag_add(run->job, RULE_BAD_CALL, span_named(arena, given), "%s",
                 kind == FILE_ABSENT ? "no such file or folder"
                                     : "this is no regular file or folder");
    }
}

Inputs discover(Run *run, const StringList *paths, const Search *search)
{
    Inputs found = {0};
    if (search->root && os_info(search->root).kind != FILE_FOLDER) {
        diag_add(run->job, RULE_BAD_CALL, span_of_path(run->arena, search->root),
                 "--root names no folder");
        return found;
    }
    for (size_t i = 0; i < paths->count; i++) {
        discover_path(run, paths->items[i], search, &found);
    }
    Table seen = {.arena = run->arena};
    size_t kept = 0;
    for (size_t i = 0; i < found.count; i++) {
        if (table_add(&seen, str_from(found.items[i].path), i) == i) {
            found.items[kept++] = found.items[i];
        }
    }
    found.count = kept;
    return found;
}

bool discover_one(Run *run, const char *path, const char *root, Input *input)
{
    const Search search = search_for_fonts(root);
    const Inputs found = discover(run, &(StringList){&path, 1, 1}, &search);
    if (found.count > 1) {
        diag_help(diag_add(run->job, RULE_BAD_CALL, span_of_path(run->arena, path),
                           "one font is wanted, and there are %zu here", found.count),
                  str_format(run->arena, "name one, like %s", found.items[0].path));
    } else if (found.count) {
        *input = found.items[0];
    }
    return found.count == 1;
}
