#include "harness.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>

#define PROFILE "[font]\ntables=2\n[tables]\ntable1=input.font.ini\ntable2=input.font.ini\n"
#define DEF "[Def]\nSize=6,14\nSpacing=-1,1\nColors=16\n"

static const FuzzTarget targets[] = {
    {"pge-lexer", fuzz_pge_lexer},
    {"mugen-lexer", fuzz_mugen_lexer},
    {"pge", fuzz_font, "pge", "input.font.ini", "font.font.ini", PROFILE},
    {"def", fuzz_font, "mugen", "input.def", "font.def", DEF "File=input.def"},
    {"fnt", fuzz_font, NULL, "input.fnt"},
    {"pcx", fuzz_font, NULL, "input.pcx", "font.def", DEF "Sprites=input.pcx\n[Map]\nA\nB 3 40\nC"},
    {"sff", fuzz_font, NULL, "input.sff", "font.def", DEF "File=input.sff"},
    {"bmfont-text", fuzz_font, "bmfont", "input.fnt"},
    {"bmfont-binary", fuzz_font, "bmfont", "input.fnt"},
    {"bmfont-xml", fuzz_font, "bmfont", "input.xml"},
    {"bmfont-json", fuzz_font, "bmfont", "input.json"},
    {"coverage", fuzz_translations},
    {"fix", fuzz_fix, "pge", "input.font.ini", "font.font.ini", PROFILE},
};

static const FuzzTarget *chosen;
static Pool *pool;
static Arena *lasting;
static FileSet siblings;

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

static void start(void)
{
    const char *name = os_environment("FUZZ_TARGET");
    const char *testdata = os_environment("TESTDATA");
    for (size_t i = 0; i < COUNT_OF(targets) && name && testdata; i++) {
        chosen = strcmp(name, targets[i].name) == 0 ? &targets[i] : chosen;
    }
    if (!chosen) {
        os_die("set FUZZ_TARGET and TESTDATA, or use `make fuzz`\n");
    }
    pool = pool_new();
    lasting = arena_new();
    if (chosen->folder) {
        load_siblings(path_join(lasting, testdata, chosen->folder), "");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!chosen) {
        start();
    }
    Job *job = job_new(pool);
    chosen->run(job, chosen, (Str){arena_copy(job->arena, data, size), size});
    job_free(job);
    return 0;
}
