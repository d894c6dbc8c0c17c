/* Applies the edits that findings offer. */
#ifndef FNTC_LINT_FIX_H
#define FNTC_LINT_FIX_H

#include "diag/job.h"

typedef struct {
    const char *path;
    Str old_file, new_file;
    Str old_text, new_text; /* the same, or the text inside a binary file */
    size_t edits;
    size_t font; /* in a batch: the first that fixes it */
    bool is_binary;
} FixedFile;

typedef VEC(FixedFile) FixedFiles;

typedef VEC(Edit) EditList;

/* The edits are by file and position. One that overlaps an earlier one waits for the next pass. The
 * results live in `keep`. */
FixedFiles fix_apply(Arena *keep, Arena *scratch, const EditList *edits);
/* The same for all that the job's diagnostics offer. */
FixedFiles fix_files(Arena *keep, const Job *job);

#endif
