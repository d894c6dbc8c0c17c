/* Makes folders of a list of names: those in a ZIP, or of files in memory. */
#include "base/bounds.h"
#include "base/path.h"
#include "base/unicode.h"
#include "vfs/folders.h"
#include "vfs/names.h"
#include "vfs/zip_handle.h"

#include <string.h>

/* Each finding in a report repeats its file's path. Windows stops at 260 characters. */
enum { LONGEST_NAME = 1024 };

typedef enum { FLAW_CLIMBS, FLAW_REPEATS, FLAW_UNDECODED, FLAW_COUNT, FLAW_NONE = FLAW_COUNT } Flaw;

typedef struct {
    Vfs *vfs;
    Job *job;
    Arena *scratch;
    uint64_t path_bytes; /* of all folders */
    uint64_t most_levels, most_bytes;
    struct {
        size_t count;
        const char *first;
    } flaws[FLAW_COUNT];
} Mounting;

/* Enters a file, and the folders above it that are new. `name` is normal. */
static Flaw mount_item(Vfs *vfs, Str name, size_t item, uint64_t *path_bytes)
{
    if (table_set(&vfs->item_by_path, name, item) != TABLE_NONE) {
        return FLAW_REPEATS;
    }
    bool is_new = true;
    for (FileKind kind = FILE_REGULAR; is_new && name.length; kind = FILE_FOLDER) {
        size_t start = name.length;
        while (start && name.data[start - 1] != '/') {
            start--;
        }
        const FolderEntry entry = {.name = str_copy(vfs->arena, str_skip(name, start)),
                                   .kind = kind};
        *path_bytes += name.length;
        name.length = start ? start - 1 : 0;
        Folder *folder = folders_add(vfs->arena, &vfs->mounted, name, &is_new);
        VEC_PUSH(vfs->arena, &folder->listing.entries, entry);
    }
    return FLAW_NONE;
}

static void sort_folders(Vfs *vfs)
{
    for (size_t i = 0; i < vfs->mounted.all.count; i++) {
        folder_sort(vfs->mounted.all.items[i]);
    }
}

Vfs *vfs_in_memory(Arena *arena, const FileSet *files)
{
    Vfs *vfs = vfs_on_disk(arena, NULL);
    vfs->memory = files;
    vfs->mount_is_allowed = true;
    uint64_t path_bytes = 0;
    for (size_t i = 0; i < files->count; i++) {
        mount_item(vfs, str_from(path_normal(arena, str_from(files->items[i].name))), i,
                   &path_bytes);
    }
    sort_folders(vfs);
    return vfs;
}

static void note_flaw(Mounting *mounting, Flaw flaw, Str name)
{
    if (flaw != FLAW_NONE && mounting->flaws[flaw].count++ == 0) {
        mounting->flaws[flaw].first = str_copy(mounting->job->arena, name);
    }
}

static bool all_are_utf8(const ArchiveNames *names)
{
    for (size_t i = 0; i < names->count; i++) {
        if (!name_is_utf8(names->items[i].bytes)) {
            return false;
        }
    }
    return true;
}

static Str decoded(Mounting *mounting, const ArchiveName *name)
{
    const Vfs *vfs = mounting->vfs;
    const bool is_utf8 = name_is_utf8(name->bytes);
    Str text = name->bytes;
    if (name->is_unicode && is_utf8) {
        return text;
    }
    if (vfs->encoding && name_decode(mounting->scratch, vfs->encoding, name->bytes, &text)) {
        return text;
    }
    text = name->bytes;
    if (vfs->has_dos_names || !is_utf8) {
        name_decode(mounting->scratch, codepage_numbered(CODEPAGE_DOS), name->bytes, &text);
    }
    if (vfs->encoding) {
        note_flaw(mounting, FLAW_UNDECODED, text);
    }
    return text;
}

static Str normal_name(Arena *arena, Str name)
{
    return str_from(path_normal(arena, str_trim_start(name, "/\\")));
}

static void mark_doubtful_folders(const Mounting *mounting, Str name)
{
    const Folders *folders = &mounting->vfs->mounted;
    for (size_t i = 1; i + 1 < name.length; i++) {
        const bool may_be_second_byte =
            name.data[i] == '\\' && (uint8_t)name.data[i - 1] > ASCII_LAST;
        if (may_be_second_byte && !byte_in(name.data[i + 1], "/\\")) {
            const Str path = normal_name(mounting->scratch, str_slice(name, 0, i));
            const size_t index = table_get(&folders->index_by_path, path);
            if (index != TABLE_NONE) {
                folders->all.items[index]->may_be_part_of_name = true;
            }
        }
    }
}

static void mount_entry(Mounting *mounting, const ArchiveName *stored, size_t index)
{
    Vfs *vfs = mounting->vfs;
    const Str name = decoded(mounting, stored);
    if (!name.length || byte_in(name.data[name.length - 1], "/\\")) {
        return;
    }
    const size_t levels = str_count_byte(name, '/') + str_count_byte(name, '\\');
    mounting->most_levels = MAX(mounting->most_levels, levels);
    mounting->most_bytes = MAX(mounting->most_bytes, name.length);
    if (levels > LIMIT_NESTING || name.length > LONGEST_NAME) {
        return;
    }
    const Str normal = normal_name(mounting->scratch, name);
    if (!normal.length || !path_under("", normal.data)) {
        note_flaw(mounting, FLAW_CLIMBS, name);
        return;
    }
    note_flaw(mounting, mount_item(vfs, normal, index, &mounting->path_bytes), name);
    if (vfs->has_dos_names && !stored->is_unicode) {
        mark_doubtful_folders(mounting, name);
    }
}

static void report_flaws(const Mounting *mounting, Span at)
{
    static const struct {
        RuleId rule;
        const char *what, *help;
    } reports[FLAW_COUNT] = {
        [FLAW_CLIMBS] = {RULE_PASSED_OVER, "would lie outside the archive, and was not read",
                         "pack the files again, from a folder that holds them all"},
        [FLAW_REPEATS] = {RULE_PASSED_OVER, "comes more than once, and only the last was read",
                          "pack the files again"},
        [FLAW_UNDECODED] = {RULE_NAME_ENCODING, "has a name that is not in the code page given",
                            "check {?--encoding}"},
    };
    Job *job = mounting->job;
    for (size_t flaw = 0; flaw < FLAW_COUNT; flaw++) {
        const size_t count = mounting->flaws[flaw].count;
        if (count) {
            const char *more =
                count > 1 ? str_format(job->arena, " (and %zu more like it)", count - 1) : "";
            diag_advise(diag_add(job, reports[flaw].rule, at, "the entry '%s' %s%s",
                                 mounting->flaws[flaw].first, reports[flaw].what, more),
                        reports[flaw].help);
        }
    }
}

static bool mount_entries(Vfs *vfs, Job *job, const ArchiveNames *names)
{
    const Span at = span_named(job->arena, vfs->mount);
    Mounting mounting = {.vfs = vfs, .job = job};
    vfs->has_dos_names = !vfs->encoding && !all_are_utf8(names);
    bool sound = true;
    for (size_t i = 0; i < names->count && sound; i++) {
        mounting.scratch = arena_new();
        mount_entry(&mounting, &names->items[i], i);
        arena_free(mounting.scratch);
        /* One name can make 64 folders, so the limits of the archive do not cover these. */
        sound =
            within_limit(job, at, vfs->mounted.all.count, LIMIT_ZIP_ENTRIES, "folders in a ZIP") &&
            within_limit(job, at, mounting.path_bytes, LIMIT_ZIP_DIRECTORY_BYTES,
                         "bytes in the paths of a ZIP's files and folders");
    }
    sort_folders(vfs);
    report_flaws(&mounting, at);
    const bool all_fit =
        within_limit(job, at, mounting.most_levels, LIMIT_NESTING, "levels of folders") &&
        within_limit(job, at, mounting.most_bytes, LONGEST_NAME,
                     "bytes in the name of a ZIP entry");
    return sound && (all_fit || vfs->item_by_path.count);
}

bool vfs_mount_zip(Vfs *vfs, Job *job, const char *path)
{
    Arena *scratch = arena_new();
    vfs->mount_is_allowed = vfs_allows(vfs, scratch, path);
    vfs->mount = path;
    vfs->mount_id = os_info(path).id;
    ArchiveNames names = {0};
    vfs->is_mounted =
        archive_open(job, path, &vfs->archive, scratch, &names) && mount_entries(vfs, job, &names);
    arena_free(scratch);
    return vfs->is_mounted;
}

bool vfs_has_zip(const Vfs *vfs, const char *path, const char *root, const CodePage *encoding)
{
    return vfs->is_mounted && vfs->encoding == encoding && strcmp(vfs->mount, path) == 0 &&
           vfs->root && strcmp(vfs->root, root) == 0;
}

uint64_t vfs_zip_bytes(const Vfs *vfs)
{
    return vfs->archive ? archive_bytes(vfs->archive) : 0;
}
