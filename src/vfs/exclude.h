/* The patterns of --exclude. They are much as in .gitignore: `*` and `?` stay within a name, and
 * `**` stands for any number of folders. Letter case does not count, and `\` is `/`. */
#ifndef FNTC_VFS_EXCLUDE_H
#define FNTC_VFS_EXCLUDE_H

#include "base/str.h"

/* Whether a pattern matches `path`, or a folder above it. One without a `/` inside matches a name
 * at any depth below `searched_folder`. Others match from that folder, or from the start of `path`.
 * `patterns` may be NULL. */
bool path_is_excluded(const StringList *patterns, const char *searched_folder, const char *path);

#endif
