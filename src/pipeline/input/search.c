#include "pipeline/input/search.h"

#include "base/bounds.h"
#include "base/path.h"
#include "format/format.h"
#include "vfs/exclude.h"
#include "vfs/foreign.h"

#include <string.h>

/* A ZIP of a megabyte can hold a gigabyte of blank lines. */
enum { LIMIT_BYTES_READ_ON = 256 << 20 };

typedef enum { VERDICT_NO, VERDICT_YES, VERDICT_READ_ON, VERDICT_HIDDEN } Verdict;

typedef enum {
    ENTRY_IGNORED,
    ENTRY_FOLDER,
    ENTRY_CANDIDATE,
    ENTRY_ARCHIVE,
    ENTRY_MAY_BE, /* most files of this ending are something else */
    ENTRY_MAY_HIDE,
    ENTRY_NAMED_ONLY,
    ENTRY_LINK_OUT
} EntryRole;

typedef struct {
    const char *path;
    EntryRole role;
    Verdict verdict;
    const Foreign *foreign;
    FileId id; /* zeros in a ZIP */
    uint64_t size;
} Candidate;

typedef struct {
    Run *run;
    const Search *search;
    SearchedFolder start;
    const char *real_start; /* NULL inside a ZIP */
    Table excluded;         /* by FileId */
    Table followed;         /* the real paths of linked folders */
    Table long_verdicts;    /* by FileId and extension, as links give one file many names */
    uint64_t bytes_read_on;
    VEC(Candidate) candidates;
} Walk;

Search search_for_fonts(const char *root)
{
    return (Search){.what = "font",
                    .kind_of = format_extension_kind,
                    .is = format_is_font,
                    .root = root,
                    .hides = format_hides_font};
}

static Span span_of_path(Arena *arena, const char *path)
{
    return span_named(arena, path_or_dot(path));
}

static void pass_over(const Walk *walk, const char *path)
{
    SearchRecord *record = walk->search->record;
    if (record) {
        VEC_PUSH(walk->run->arena, &record->not_taken,
                 (Input){.vfs = walk->start.vfs, .path = path});
    }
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
    const FileInfo info = walk->excluded.count ? os_info(path) : (FileInfo){0};
    const size_t excluded = table_get(&walk->excluded, KEY_OF(info.id));
    if (info.kind == FILE_FOLDER && excluded != TABLE_NONE) {
        SearchRecord *record = walk->search->record;
        if (record) {
            VEC_PUSH(walk->run->arena, &record->outputs, walk->search->excluded->items[excluded]);
        }
        return false;
    }
    if (!entry->is_link) {
        return true;
    }
    const char *real = os_real_path(walk->run->arena, path);
    return real && !path_under(walk->real_start, real) && !path_under(real, walk->real_start) &&
           table_mark(&walk->followed, str_from(real));
}

static EntryRole role_of(const Search *search, const FolderEntry *entry)
{
    if (is_hidden(entry) || entry->kind == FILE_SPECIAL) {
        return ENTRY_IGNORED;
    }
    if (entry->kind == FILE_FOLDER) {
        return ENTRY_FOLDER;
    }
    const ExtensionKind kind = search->kind_of(entry->name);
    if (kind == EXTENSION_SEARCHED) {
        return ENTRY_CANDIDATE;
    }
    if (kind == EXTENSION_COMMON && entry->kind != FILE_ABSENT) {
        return ENTRY_MAY_BE;
    }
    if (entry->kind == FILE_ABSENT) {
        return entry->is_link && entry->name[0] != '.' ? ENTRY_LINK_OUT : ENTRY_IGNORED;
    }
    if (kind != EXTENSION_OTHER) {
        return kind == EXTENSION_RARE ? ENTRY_MAY_HIDE : ENTRY_NAMED_ONLY;
    }
    return foreign_has_archive_name(entry->name) ? ENTRY_ARCHIVE : ENTRY_IGNORED;
}

static void meet_file(Walk *walk, EntryRole role, const char *path)
{
    Run *run = walk->run;
    if (run->skips && run->skips(run->skips_context, path)) {
        return;
    }
    if (role == ENTRY_CANDIDATE || role == ENTRY_MAY_BE || role == ENTRY_ARCHIVE ||
        role == ENTRY_MAY_HIDE) {
        VEC_PUSH(run->arena, &walk->candidates, (Candidate){.path = path, .role = role});
        return;
    }
    pass_over(walk, path);
    if (role == ENTRY_LINK_OUT) {
        diag_advise(diag_add(run->job, RULE_PASSED_OVER, span_of_path(run->arena, path),
                             "this link leads out of the pack or nowhere, and was not searched"),
                    "name a folder that holds both with {?--root}");
    } else if (!walk->start.named_only) {
        walk->start.named_only = path;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static void walk_folder(Walk *walk, const char *folder, size_t depth)
{
    Run *run = walk->run;
    const Listing *listing = vfs_list(walk->start.vfs, folder);
    if (listing->problem) {
        diag_add(run->job, RULE_BAD_CALL, span_of_path(run->arena, folder),
                 "cannot search this folder: %s", listing->problem);
    }
    if (depth > LIMIT_NESTING) {
        within_limit(run->job, span_of_path(run->arena, folder), depth, LIMIT_NESTING,
                     "levels of folders");
        return;
    }
    for (size_t i = 0; i < listing->entries.count && !os_interrupted(); i++) {
        const FolderEntry *entry = &listing->entries.items[i];
        const EntryRole role = role_of(walk->search, entry);
        if (role == ENTRY_IGNORED) {
            continue;
        }
        const char *path = path_join(run->arena, folder, entry->name);
        if (path_is_excluded(walk->search->patterns, walk->start.path, path)) {
            continue;
        }
        if (role != ENTRY_FOLDER) {
            meet_file(walk, role, path);
        } else if (should_enter(walk, entry, path)) {
            walk_folder(walk, path, depth + 1);
        }
    }
}

/* A file that cannot be read is taken, so that it gets its message. */
static void probe(const Walk *walk, Candidate *candidate, size_t most)
{
    Arena *scratch = arena_new();
    Source head;
    uint64_t size = 0;
    const bool is_readable =
        !vfs_read(walk->start.vfs, scratch, candidate->path, most, EXCESS_READ_START, &head, &size);
    candidate->size = size;
    candidate->foreign = foreign_kind(&head);
    candidate->id = head.archive ? (FileId){0} : head.id;
    const bool may_be = candidate->role == ENTRY_CANDIDATE;
    const bool is_asked = may_be || candidate->role == ENTRY_MAY_BE;
    if (is_readable ? is_asked && walk->search->is(&head) : may_be) {
        candidate->verdict = VERDICT_YES;
    } else if (may_be && !candidate->foreign && size > most) {
        candidate->verdict = VERDICT_READ_ON;
    } else if (candidate->role == ENTRY_MAY_HIDE && walk->search->hides(&head)) {
        candidate->verdict = VERDICT_HIDDEN;
    } else {
        candidate->verdict = VERDICT_NO;
    }
    arena_free(scratch);
}

static void probe_head(void *context, size_t index)
{
    const Walk *walk = context;
    Candidate *candidate = &walk->candidates.items[index];
    const bool is_archive = candidate->role == ENTRY_ARCHIVE;
    probe(walk, candidate, is_archive ? FOREIGN_HEAD_BYTES : FORMAT_HEAD_BYTES);
}

/* These are read one at a time, as each may be large. */
static void probe_whole(Walk *walk, Candidate *candidate)
{
    Buf key = {.arena = walk->run->arena};
    const char *extension = strrchr(candidate->path, '.');
    buf_add(&key, KEY_OF(candidate->id));
    buf_text(&key, candidate->id.inode && extension ? extension : candidate->path);
    const size_t known = table_get(&walk->long_verdicts, buf_str(&key));
    if (known != TABLE_NONE) {
        candidate->verdict = (Verdict)known;
        return;
    }
    const uint64_t total = walk->bytes_read_on + MIN(candidate->size, LIMIT_TEXT_BYTES);
    if (total > LIMIT_BYTES_READ_ON) {
        Job *job = walk->run->job;
        diag_help(diag_add(job, RULE_PASSED_OVER, span_named(job->arena, candidate->path),
                           "this does not start like a %s, and the search is at its limit of %d "
                           "bytes in long files",
                           walk->search->what, LIMIT_BYTES_READ_ON),
                  "name it as an input if it is one");
        return;
    }
    walk->bytes_read_on = total;
    probe(walk, candidate, LIMIT_TEXT_BYTES);
    table_set(&walk->long_verdicts, buf_str(&key), candidate->verdict);
}

static Input input_at(const Walk *walk, const char *path)
{
    Arena *arena = walk->run->arena;
    const char *below = path + strlen(walk->start.path);
    const Str folder = {below, (size_t)(path_name(path) - below)};
    return (Input){.vfs = walk->start.vfs,
                   .path = path,
                   .folder = path_portable(arena, str_copy(arena, folder))};
}

static void take_or_pass_over(Walk *walk, Candidate *candidate, Inputs *found)
{
    Run *run = walk->run;
    if (candidate->verdict == VERDICT_READ_ON) {
        probe_whole(walk, candidate);
    }
    if (candidate->verdict == VERDICT_YES) {
        VEC_PUSH(run->arena, found, input_at(walk, candidate->path));
        walk->start.found++;
        return;
    }
    const char *path = candidate->path;
    if (candidate->verdict == VERDICT_HIDDEN) {
        diag_help(diag_add(run->job, RULE_PASSED_OVER, span_named(run->arena, path),
                           "this looks like a %s, but a search takes no file with this ending",
                           walk->search->what),
                  "name it as an input");
    } else if (candidate->role == ENTRY_MAY_HIDE || candidate->role == ENTRY_MAY_BE) {
        return;
    } else if (candidate->foreign) {
        diag_help(diag_add(run->job, RULE_PASSED_OVER, span_named(run->arena, path),
                           "this is %s, and was not searched for %ss", candidate->foreign->what,
                           walk->search->what),
                  candidate->foreign->help);
    }
    pass_over(walk, path);
}

void search_folder(Run *run, const Search *search, Vfs *vfs, const char *folder, Inputs *found)
{
    const Table empty = {.arena = run->arena};
    const bool is_on_disk = os_info(folder).kind == FILE_FOLDER;
    Walk walk = {.run = run,
                 .search = search,
                 .start = {.vfs = vfs, .path = folder},
                 .real_start = is_on_disk ? os_real_path(run->arena, folder) : NULL,
                 .excluded = empty,
                 .followed = empty,
                 .long_verdicts = empty};
    for (size_t i = 0; search->excluded && i < search->excluded->count; i++) {
        const FileInfo info = os_info(search->excluded->items[i]);
        if (info.kind == FILE_FOLDER) {
            table_add(&walk.excluded, KEY_OF(info.id), i);
        }
    }
    walk_folder(&walk, folder, 0);
    pool_for(run->pool, walk.candidates.count, probe_head, &walk);
    for (size_t i = 0; i < walk.candidates.count && !os_interrupted(); i++) {
        take_or_pass_over(&walk, &walk.candidates.items[i], found);
    }
    if (search->record) {
        VEC_PUSH(run->arena, &search->record->folders, walk.start);
    }
    if (!walk.start.found && !search->allows_empty) {
        search_report_empty(run, search->what, &walk.start);
    }
}

void search_report_empty(Run *run, const char *what, const SearchedFolder *folder)
{
    Diag *diag = diag_add(run->job, RULE_BAD_CALL, span_of_path(run->arena, folder->path),
                          "no %s was found here", what);
    if (folder->named_only) {
        diag->help = str_format(run->arena, "a file like %s is an input only when it is named",
                                folder->named_only);
    }
}

StringList search_passed_over(Arena *arena, const SearchRecord *record)
{
    Table seen = {.arena = arena};
    for (size_t i = 0; i < record->not_taken.count; i++) {
        const Input *file = &record->not_taken.items[i];
        if (file->was_named || vfs_was_read(file->vfs, file->path)) {
            table_add(&seen, str_from(file->path), 0);
        }
    }
    StringList paths = {0};
    for (size_t i = 0; i < record->not_taken.count; i++) {
        const char *path = record->not_taken.items[i].path;
        if (table_mark(&seen, str_from(path))) {
            VEC_PUSH(arena, &paths, path);
        }
    }
    return paths;
}
