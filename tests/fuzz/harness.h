/* One libFuzzer program serves every target; FUZZ_TARGET names it. */
#ifndef FNTC_TESTS_FUZZ_HARNESS_H
#define FNTC_TESTS_FUZZ_HARNESS_H

#include "vfs/vfs.h"

#include "diag/job.h"

typedef struct FuzzTarget {
    const char *name;
    void (*run)(Job *job, const struct FuzzTarget *target, Str input);
    /* Patterns under testdata, with spaces between them; testdata/fuzz/NAME is always taken. */
    const char *seeds;
    const char *seed_start; /* takes only the matches that start so */
    const char *folder;     /* of testdata, whose files lie beside the input */
    const char *file;       /* the name that the input gets */
    /* A font that refers to `file`, for an input that is not a font itself, or not always. */
    const char *font_name, *font_text;
} FuzzTarget;

/* Any file here adds its targets with one FUZZ_TARGETS({.name = "x", .run = fuzz_x}, ...) */
#define FUZZ_TARGETS(...)                                                                          \
    __attribute__((constructor)) static void add_own_targets(void)                                 \
    {                                                                                              \
        static const FuzzTarget rows[] = {__VA_ARGS__};                                            \
        fuzz_add_targets(rows, COUNT_OF(rows));                                                    \
    }

void fuzz_add_targets(const FuzzTarget *rows, size_t count);

void fuzz_pge_lexer(Job *job, const FuzzTarget *target, Str input);
void fuzz_mugen_lexer(Job *job, const FuzzTarget *target, Str input);
void fuzz_translations(Job *job, const FuzzTarget *target, Str input);
/* Lints the input, or the font that refers to it, and converts whatever can be read. */
void fuzz_font(Job *job, const FuzzTarget *target, Str input);

/* The input as `file`, the target's font, and the files of its folder. */
FileSet fuzz_files(Job *job, const FuzzTarget *target, Str input);
/* Writes `bytes` under the target's `file` name, for code that opens a path. Returns that path. */
const char *fuzz_file_on_disk(Job *job, const FuzzTarget *target, Str bytes);
/* Aborts, which libFuzzer reports as a finding. */
void require(bool holds, const char *what);

#endif
