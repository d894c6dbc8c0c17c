/* Where on the disk a path really leads, through links too. */
#ifndef FNTC_BASE_REACH_H
#define FNTC_BASE_REACH_H

#include "base/str.h"

/* The absolute path without links, also of what is not there yet. NULL if that cannot be told. */
const char *real_path_ahead(Arena *arena, const char *path);
/* Whether `path`, which need not exist, is `folder` or lies under it. */
bool lies_within(Arena *arena, const char *folder, const char *path);

#endif
