/* One path as seen from a folder, and back, by their text alone. */
#ifndef FNTC_BASE_RELATIVE_H
#define FNTC_BASE_RELATIVE_H

#include "base/str.h"

/* With `..` where it has to climb. The path as it is if only one of the two is absolute. */
const char *path_relative(Arena *arena, const char *folder, const char *path);
const char *path_resolved(Arena *arena, const char *folder, const char *relative);

#endif
