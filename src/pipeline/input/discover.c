#include "pipeline/input/discover.h"

#include "base/path.h"
#include "base/unicode.h"
#include "vfs/archive.h"
#include "vfs/foreign.h"

#include <inttypes.h>
#include <string.h>

#define OUTSIDE_ROOT "this lies outside --root"

/* What is known of each is kept to the end of the run, at a few kilobytes. */
enum { LIMIT_INPUTS = 1 << 16 };

static Diag *refuse(Run *run, const char *path, const char *why)
{
    return diag_add(run->job, RULE_BAD_CALL, span_named(run->arena, path), "%s", why);
}

static Vfs *open_pack(Run *run, const char *root)
{
    Vfs *vfs = vfs_on_disk(run->arena, root);
    vfs_set_encoding(vfs, run->encoding);
    VEC_PUSH(run->arena, &run->packs, vfs);
    return vfs;
}

/* The start of the file that is, or lies above, `path`. It has no bytes if there is none. */
static Source file_at_or_above(Arena *arena, const char *path)
{
    const char *above = path_folder(arena, path);
    while (os_info(path).kind == FILE_ABSENT && strcmp(path, above) != 0) {
        path = above;
        above = path_folder(arena, path);
    }
    Source head = {.path = path, .bytes = STR("")};
    FileInfo info;
    os_read(arena, path, FOREIGN_HEAD_BYTES, EXCESS_READ_START, &head.bytes, &info);
    return head;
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

/* A pointer that stands for a font is left to the font's reader, as that is the font's fault. */
static bool refuse_foreign(Run *run, const Source *head, const char *path)
{
    const Foreign *foreign = foreign_kind(head);
    if (!foreign || (!foreign->is_archive && strcmp(head->path, path) == 0)) {
        return false;
    }
    const char *why = str_format(run->arena, "this is %s, which fntc does not open", foreign->what);
    diag_help(refuse(run, head->path, why), foreign->help);
    return true;
}

static void discover_in(Run *run, const Search *search, const Input *named, FileKind kind,
                        Inputs *found)
{
    if (kind == FILE_FOLDER) {
        search_folder(run, search, named->vfs, named->path, found);
    } else if (kind == FILE_REGULAR) {
        VEC_PUSH(run->arena, found, *named);
        if (search->record) {
            VEC_PUSH(run->arena, &search->record->not_taken, *named);
        }
    } else {
        refuse(run, named->path,
               kind == FILE_ABSENT ? "no such file or folder"
                                   : "this is no regular file or folder");
    }
}

static void note_dos_names(Run *run, const char *zip, const Inputs *found, size_t first)
{
    for (size_t i = first; i < found->count; i++) {
        const Str name = str_from(path_under(zip, found->items[i].path));
        if (!text_is_ascii(name)) {
            diag_advise(diag_add(run->job, RULE_NAME_ENCODING, span_named(run->arena, zip),
                                 "its names have no encoding marked, and were read as CP437: '%s'",
                                 name.data),
                        "if that is garbled, name the code page, as in {?--encoding shift-jis}");
            return;
        }
    }
}

/* The lists of entries stay for the whole run, and may take a fifth of its memory. */
static bool has_room_for_zip(const Run *run)
{
    uint64_t bytes = arena_bytes(run->arena);
    for (size_t i = 0; i < run->packs.count; i++) {
        bytes += vfs_zip_bytes(run->packs.items[i]);
    }
    return bytes < ((uint64_t)budget_megabytes(run->budget) << 20) / 5;
}

/* A ZIP that is named again, as by paths into it, is not listed again. NULL after a message. */
static Vfs *open_zip(Run *run, const char *zip, const char *root)
{
    for (size_t i = 0; i < run->packs.count; i++) {
        if (vfs_has_zip(run->packs.items[i], zip, root, run->encoding)) {
            return run->packs.items[i];
        }
    }
    Vfs *vfs = open_pack(run, root);
    if (!vfs_allows(vfs, run->arena, zip)) {
        refuse(run, zip, OUTSIDE_ROOT);
        return NULL;
    }
    if (!has_room_for_zip(run)) {
        diag_advise(diag_add(run->job, RULE_LIMIT_EXCEEDED, span_named(run->arena, zip),
                             "not read: what was read before it leaves no room within the limit of "
                             "%" PRIu32 " MB",
                             budget_megabytes(run->budget)),
                    "name fewer at a time, or raise {?--max-memory}");
        return NULL;
    }
    return vfs_mount_zip(vfs, run->job, zip) ? vfs : NULL;
}

static void discover_in_zip(Run *run, const Search *search, const char *zip, Input named,
                            Inputs *found)
{
    named.vfs = open_zip(run, zip, search->root ? search->root : zip);
    if (!named.vfs) {
        return;
    }
    const Str inside = str_skip(str_from(named.path), strlen(zip) + 1);
    const Lookup lookup = vfs_find(named.vfs, run->arena, zip, inside);
    if (lookup.kind != FILE_ABSENT) {
        named.path = lookup.path;
    }
    const size_t first = found->count;
    discover_in(run, search, &named, lookup.kind, found);
    if (vfs_has_dos_names(named.vfs) && path_under(zip, named.path)) {
        note_dos_names(run, zip, found, first);
    }
}

static void discover_path(Run *run, const char *given, const Search *search, Inputs *found)
{
    Arena *arena = run->arena;
    const char *path = tidy_path(arena, given);
    const Source head = file_at_or_above(arena, path);
    const FileKind kind = given[0] ? os_info(path).kind : FILE_ABSENT;
    Input named = {.vfs = run->anywhere, .path = path, .folder = "", .was_named = true};
    if (archive_has_signature(head.bytes) && !foreign_is_document(head.path)) {
        discover_in_zip(run, search, head.path, named, found);
        return;
    }
    if (!search->root && kind == FILE_FOLDER) {
        named.vfs = open_pack(run, head.path);
    } else if (search->root || run->encoding) {
        named.vfs = open_pack(run, search->root);
    }
    if ((head.bytes.length || kind != FILE_ABSENT) && !vfs_allows(named.vfs, arena, head.path)) {
        refuse(run, path_or_dot(path), OUTSIDE_ROOT);
    } else if (!refuse_foreign(run, &head, path)) {
        if (kind == FILE_ABSENT) {
            named.path = given;
        }
        discover_in(run, search, &named, kind, found);
    }
}

Inputs discover(Run *run, const StringList *paths, const Search *search)
{
    Inputs found = {0};
    if (search->root && os_info(search->root).kind != FILE_FOLDER) {
        refuse(run, path_or_dot(search->root), "--root names no folder");
        return found;
    }
    for (size_t i = 0; i < paths->count; i++) {
        discover_path(run, paths->items[i], search, &found);
    }
    Table seen = {.arena = run->arena};
    VEC_KEEP(&found, i, table_mark(&seen, str_from(found.items[i].path)));
    if (found.count > LIMIT_INPUTS) {
        diag_advise(
            diag_add(run->job, RULE_LIMIT_EXCEEDED,
                     span_named(run->arena, found.items[LIMIT_INPUTS].path),
                     "%zu %ss: more than the limit of %d; those from this one on were not read",
                     found.count, search->what, LIMIT_INPUTS),
            "name fewer at a time, or leave some out with {?--exclude}");
    }
    found.count = MIN(found.count, LIMIT_INPUTS);
    return found;
}

bool discover_one(Run *run, const char *path, const char *root, Input *input)
{
    const Search search = search_for_fonts(root);
    const Inputs found = discover(run, &(StringList){&path, 1, 1}, &search);
    if (found.count > 1) {
        diag_help(diag_add(run->job, RULE_BAD_CALL, span_named(run->arena, path_or_dot(path)),
                           "one font is wanted, and there are %zu here", found.count),
                  str_format(run->arena, "name one, like %s", found.items[0].path));
    } else if (found.count) {
        *input = found.items[0];
    }
    return found.count == 1;
}
