/* Paths as text, with `/` between their parts. Nothing here touches the disk. */
#ifndef FNTC_BASE_PATH_H
#define FNTC_BASE_PATH_H

#include "base/str.h"

/* The last part. */
const char *path_name(const char *path);
/* All but the last part; empty for a bare name. */
const char *path_folder(Arena *arena, const char *path);
/* The last part without its extension. */
const char *path_stem(Arena *arena, const char *path);
/* `name` inside `folder`; an absolute `name` stands alone, and an empty part adds nothing. */
const char *path_join(Arena *arena, const char *folder, const char *name);
/* Without `.`, doubled `/`, and each `..` that a name before it cancels. `\` counts as `/`. */
const char *path_normal(Arena *arena, Str path);
/* The rest of `path` if it is `folder` or lies under it, else NULL. Both must be normal. */
const char *path_under(const char *folder, const char *path);
bool path_is_absolute(const char *path);
/* "." for the empty path, which system calls and people do not take. */
const char *path_or_dot(const char *path);

#endif
