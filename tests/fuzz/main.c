#include "harness.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>

static VEC(const FuzzTarget *) all_targets;
static const FuzzTarget *chosen;
static Pool *pool;
static Arena *lasting;
static FileSet siblings;

void fuzz_add_targets(const FuzzTarget *rows, size_t count)
{
    if (!lasting) {
        lasting = arena_new();
    }
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(lasting, &all_targets, &rows[i]);
    }
}

FUZZ_TARGETS({.name = "pge-lexer", .run = fuzz_pge_lexer, .seeds = "pge/*.ini"},
             {.name = "mugen-lexer", .run = fuzz_mugen_lexer, .seeds = "mugen/*.def"},
             {.name = "coverage", .run = fuzz_translations})

void require(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "finding: %s\n", what);
        abort();
    }
}

FileSet fuzz_files(Job *job, const FuzzTarget *target, Str input)
{
    FileSet files = {0};
    for (size_t i = 0; i < siblings.count; i++) {
        VEC_PUSH(job->arena, &files, siblings.items[i]);
    }
    if (target->font_name) {
        const bool groups = strcmp(target->name, "sff") == 0 && input.length % 4 == 0;
        const char *text =
            str_format(job->arena, "%s%s", target->font_text, groups ? "\nBankType=sprite" : "");
        VEC_PUSH(job->arena, &files, (MemoryFile){target->font_name, str_from(text)});
    }
    VEC_PUSH(job->arena, &files, (MemoryFile){target->file, input});
    return files;
}

const char *fuzz_file_on_disk(Job *job, const FuzzTarget *target, Str bytes)
{
    const char *folder = os_environment("FUZZ_FOLDER");
    require(folder != NULL, "set FUZZ_FOLDER to an empty folder, or use `make fuzz`");
    const char *path = path_join(job->arena, folder, target->file);
    os_remove(path);
    require(!os_create(path, bytes, NULL), "FUZZ_FOLDER cannot be written to");
    return path;
}

/* NOLINTNEXTLINE(misc-no-recursion): the folders are our own. */
static void load_siblings(const char *root, const char *relative)
{
    FolderEntries entries = {0};
    require(!os_list(lasting, path_join(lasting, root, relative), &entries),
            "TESTDATA is not there");
    for (size_t i = 0; i < entries.count; i++) {
        MemoryFile file = {path_join(lasting, relative, entries.items[i].name)};
        FileInfo info;
        if (entries.items[i].kind == FILE_FOLDER) {
            load_siblings(root, file.name);
        } else if (!os_read(lasting, path_join(lasting, root, file.name), SIZE_MAX,
                            EXCESS_READ_START, &file.bytes, &info)) {
            VEC_PUSH(lasting, &siblings, file);
        }
    }
}

/* For scripts/fuzz. */
static void list_targets(void)
{
    for (size_t i = 0; i < all_targets.count; i++) {
        const FuzzTarget *target = all_targets.items[i];
        printf("%s\t%s\t%s\n", target->name, target->seeds ? target->seeds : "",
               target->seed_start ? target->seed_start : "");
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the types. */
int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    if (*count == 2 && strcmp((*arguments)[1], "--list") == 0) {
        list_targets();
        (void)fflush(stdout);
        _Exit(0);
    }
    const char *name = os_environment("FUZZ_TARGET");
    const char *testdata = os_environment("TESTDATA");
    for (size_t i = 0; i < all_targets.count && name && testdata; i++) {
        if (strcmp(name, all_targets.items[i]->name) == 0) {
            chosen = all_targets.items[i];
        }
    }
    if (!chosen) {
        os_die("set FUZZ_TARGET and TESTDATA, or use `make fuzz`\n");
    }
    pool = pool_new();
    if (chosen->folder) {
        load_siblings(path_join(lasting, testdata, chosen->folder), "");
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Job *job = job_new(pool);
    chosen->run(job, chosen, (Str){arena_copy(job->arena, data, size), size});
    job_free(job);
    return 0;
}
