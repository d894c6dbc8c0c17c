/* Paths as text, with `/` between their parts. Nothing here touches the disk. */
#ifndef FNTC_BASE_PATH_H
#define FNTC_BASE_PATH_H

#include "base/str.h"

/* The last part. */
const char *path_name(const char *path);
/* All but the last part; empty for a bare name. A root is its own folder. */
const char *path_folder(Arena *arena, const char *path);
/* The last part without its extension. */
const char *path_stem(Arena *arena, const char *path);
/* `name` inside `folder`; an absolute `name` stands alone, and an empty part adds nothing. */
const char *path_join(Arena *arena, const char *folder, const char *name);
/* With `/` for each `\`. */
char *path_with_slashes(Arena *arena, Str path);
/* Without `.`, doubled `/`, and each `..` that a name before it cancels. `\` counts as `/`. */
const char *path_normal(Arena *arena, Str path);
/* The rest of `path` if it is `folder` or lies under it, else NULL. Both must be normal. */
const char *path_under(const char *folder, const char *path);
/* `C:/` counts on every system, since fonts travel between them. */
bool path_is_absolute(const char *path);
/* "." for the empty path, which system calls and people do not take. */
const char *path_or_dot(const char *path);
/* Where `*` in the pattern stands for any characters, and `?` for one. */
bool path_name_matches(Str pattern, Str name);

/* A relative path that every disk can hold, the same on every system. `_` takes the place of
 * `<>:"\|?*`, control codes, invalid UTF-8 and the dots and spaces that end a part, and follows the
 * name of a device: `a:b/aux.def/x.` gives `a_b/aux_.def/x_`. A part of over 240 bytes is cut
 * short. Different paths may give the same result, so make names distinct afterwards. */
const char *path_portable(Arena *arena, const char *path);
/* The same for the start of one name, to which an ending will be added. */
const char *path_portable_stem(Arena *arena, const char *stem);
/* Whether Windows takes the name for a device, or drops its end. */
bool path_name_is_reserved(const char *name);

#endif
