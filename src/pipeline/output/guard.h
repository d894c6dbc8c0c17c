/* Whether an output may take its place. Functions that return false have added a message. */
#ifndef FNTC_PIPELINE_OUTPUT_GUARD_H
#define FNTC_PIPELINE_OUTPUT_GUARD_H

#include "pipeline/output/output.h"

/* Of the file on the disk; that of no bytes if there is none. */
uint64_t hash_of_file(const char *path);

/* Each name must be one that every disk can hold, and that no other of the font has in another
 * case. */
bool guard_names(Job *job, const char *folder, const FileSet *files);
bool guard_claim(const Output *output, Job *job, const OutputFile *file);
/* Looks at what is there now, and sets `*replaces`, or the file's `is_current`. */
bool guard_replacing(const Output *output, Job *job, OutputFile *file, bool force, bool *replaces);
/* A link on the way must not lead out of the output folder. */
bool guard_folder(const Output *output, Job *job, const OutputFile *file);
/* Equal for names that are one file on Windows and macOS. */
Str claim_key(Arena *arena, const char *path);

#endif
