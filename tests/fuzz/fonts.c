/* The font readers. Whatever is read is also written and verified. */
#include "harness.h"

#include "diag/finding.h"
#include "format/format.h"
#include "lint/fix.h"
#include "lint/lint.h"
#include "pipeline/convert/convert.h"

static const RuleSet none;

/* The input picks the options, so that a finding repeats. */
static ReadOptions options_for(uint64_t dice, Vfs *vfs)
{
    const Engine *engine = &engine_table[(dice >> 8 & 0xFF) % engine_count];
    ReadOptions options = {.anywhere = vfs};
    options.engines.named[engine->family] = engine;
    return options;
}

static bool lint(Job *job, Vfs *vfs, const char *path, uint64_t dice, FixedFiles *fixes)
{
    ReadOptions options = options_for(dice, vfs);
    options.linting = true;
    job->keeps_all = dice >> 20 & 1;
    Reader reader = reader_new(job, vfs, &options);
    const Font *font = lint_font(&reader, path, &none);
    *fixes = fix_files(job->arena, job);
    findings_take(job->arena, &(Findings){0}, job);
    return font != NULL;
}

static void convert(Job *job, Vfs *vfs, const char *path, uint64_t dice)
{
    size_t target_count = 1;
    while (targets[target_count].name) {
        target_count++;
    }
    Conversion conversion = {.target = &targets[(dice >> 16) % target_count],
                             .read = options_for(dice, vfs),
                             .repack = dice & 1};
    const ConversionRecipe recipe = {.read = conversion.read, .suffix = ""};
    VEC_PUSH(job->arena, &conversion.recipes, recipe);
    conversion.write = (WriteOptions){.engines = conversion.read.engines,
                                      .strict = dice >> 1 & 1,
                                      .allow_loss = (dice >> 2 & 3) != 0,
                                      .pages = {.gap = 1}};
    Reader reader = reader_new(job, vfs, &conversion.read);
    Converted converted;
    const bool done =
        convert_font(&reader, &conversion, font_read(&reader, path), "out", &converted);
    require(done || job_settle(job, false) != STATUS_OK, "a refusal without an error");
    for (size_t i = 0; i < job->diags.count; i++) {
        require(
            job->diags.items[i].rule != RULE_VERIFY_FAILED,
            str_format(job->arena, "%s: %s", conversion.target->name, job->diags.items[i].message));
    }
    findings_take(job->arena, &(Findings){0}, job);
}

void fuzz_font(Job *job, const FuzzTarget *target, Str input)
{
    const FileSet files = fuzz_files(job, target, input);
    Vfs *vfs = vfs_in_memory(job->arena, &files);
    const uint64_t dice = hash_bytes(input, 0);
    const char *const paths[] = {target->file, target->font_name, NULL};
    for (const char *const *path = paths; *path; path++) {
        FixedFiles fixes;
        if (lint(job, vfs, *path, dice, &fixes)) {
            convert(job, vfs, *path, dice);
        }
    }
    vfs_close(vfs);
}

/* Fixes must come to an end, so that a second run changes nothing. */
static void fix_until_done(Job *job, FileSet *files, const char *path, uint64_t dice)
{
    MemoryFile *input = &files->items[files->count - 1];

    const size_t most = input->bytes.length + 8;
    for (size_t pass = 0;; pass++) {
        require(pass < most, "the fixes do not come to an end");
        Vfs *vfs = vfs_in_memory(job->arena, files);
        FixedFiles fixes;
        lint(job, vfs, path, dice, &fixes);
        vfs_close(vfs);

        size_t own = 0;
        while (own < fixes.count && strcmp(fixes.items[own].path, input->name) != 0) {
            own++;
        }
        if (own == fixes.count) {
            return;
        }
        input->bytes = fixes.items[own].new_file;
    }
}

static void fuzz_fix(Job *job, const FuzzTarget *target, Str input)
{
    const uint64_t dice = hash_bytes(input, 0);
    FileSet as_map = fuzz_files(job, target, input);
    fix_until_done(job, &as_map, target->font_name, dice);
    static const char *const names[] = {"input.font.ini", "input.fnt", "input.ini"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        FileSet files = fuzz_files(job, &(FuzzTarget){.file = names[i]}, input);
        fix_until_done(job, &files, names[i], dice);
    }
}

#define PROFILE "[font]\ntables=2\n[tables]\ntable1=input.font.ini\ntable2=input.font.ini\n"
#define DEF "[Def]\nSize=6,14\nSpacing=-1,1\nColors=16\n"

FUZZ_TARGETS({.name = "pge",
              .run = fuzz_font,
              .seeds = "pge/*.ini",
              .folder = "pge",
              .file = "input.font.ini",
              .font_name = "font.font.ini",
              .font_text = PROFILE},
             {.name = "def",
              .run = fuzz_font,
              .seeds = "mugen/**/*.def",
              .folder = "mugen",
              .file = "input.def",
              .font_name = "font.def",
              .font_text = DEF "File=input.def"},
             {.name = "fnt", .run = fuzz_font, .seeds = "mugen/*.fnt", .file = "input.fnt"},
             {.name = "pcx",
              .run = fuzz_font,
              .seeds = "mugen/**/*.pcx",
              .file = "input.pcx",
              .font_name = "font.def",
              .font_text = DEF "Sprites=input.pcx\n[Map]\nA\nB 3 40\nC"},
             {.name = "sff",
              .run = fuzz_font,
              .seeds = "mugen/*.sff ember/*.sff",
              .file = "input.sff",
              .font_name = "font.def",
              .font_text = DEF "File=input.sff"},
             {.name = "bmfont-text",
              .run = fuzz_font,
              .seeds = "bmfont/*.fnt",
              .seed_start = "info",
              .folder = "bmfont",
              .file = "input.fnt"},
             {.name = "bmfont-binary",
              .run = fuzz_font,
              .seeds = "bmfont/*.fnt",
              .seed_start = "BMF",
              .folder = "bmfont",
              .file = "input.fnt"},
             {.name = "bmfont-xml",
              .run = fuzz_font,
              .seeds = "bmfont/*",
              .seed_start = "<",
              .folder = "bmfont",
              .file = "input.xml"},
             {.name = "bmfont-json",
              .run = fuzz_font,
              .seeds = "bmfont/*.json",
              .folder = "bmfont",
              .file = "input.json"},
             {.name = "textplus",
              .run = fuzz_font,
              .seeds = "textplus/*.ini",
              .folder = "textplus",
              .file = "input.ini"},
             {.name = "fix",
              .run = fuzz_fix,
              .seeds = "pge/*.ini mugen/*.fnt mugen/strip-*.def textplus/*.ini",
              .folder = "pge",
              .file = "input.font.ini",
              .font_name = "font.font.ini",
              .font_text = PROFILE})
