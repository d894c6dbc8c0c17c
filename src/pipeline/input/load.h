/* Reading for the commands that go on to use what they read. */
#ifndef FNTC_PIPELINE_INPUT_LOAD_H
#define FNTC_PIPELINE_INPUT_LOAD_H

#include "pipeline/input/discover.h"
#include "text/translation.h"

/* NULL if the font cannot be had, or only with a loss that is not allowed. Adds the files that were
 * read to `reads`, which may be NULL. */
Font *load_font(Run *run, Job *job, const Input *input, const ReadOptions *options, bool allow_loss,
                Sources *reads);
/* The same for a path that the user gave, into the run's own job. */
Font *load_named_font(Run *run, const char *path, const char *root, const ReadOptions *options,
                      bool allow_loss, Sources *reads);
/* The same with the glyphs that a defect hides from the engine. */
Font *load_donor(Run *run, const char *path, const ReadOptions *options, bool allow_loss,
                 Sources *reads);
/* The bytes of a file that the user named, which may lie in a ZIP. NULL if they cannot be had. */
Source *load_named_file(Run *run, const char *path, Sources *reads);
/* Takes only the `columns` of a table, if there are any. Faults go to the run's own job. */
Translations load_translations(Run *run, const StringList *paths, const StringList *columns,
                               Sources *reads);

/* NULL, with a message, if the font has no such bank. */
const Bank *font_pick_bank(Job *job, const Font *font, size_t bank);

#endif
