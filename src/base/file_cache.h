/* What the fonts of a batch share: a file's bytes, and what was made of them, wait here for the
 * next font that names the file. Any thread may call these. */
#ifndef FNTC_BASE_FILE_CACHE_H
#define FNTC_BASE_FILE_CACHE_H

#include "base/str.h"

typedef struct FileCache FileCache;
typedef struct CachedFile CachedFile;
typedef VEC(CachedFile *) CachedFiles;

enum { FILE_CACHE_SLOTS = 6 };

FileCache *file_cache_new(void);
void file_cache_free(FileCache *file_cache);

/* The item stays whole until it is released. `*is_repeat` tells whether it was held before. */
CachedFile *file_cache_hold(FileCache *file_cache, Str key, bool *is_repeat);
void file_cache_release(FileCache *file_cache, const CachedFiles *items);
/* Frees all that no font holds. */
void file_cache_clear(FileCache *file_cache);
/* Whether it once had to make room, so that its slots were filled anew. */
bool file_cache_was_cleared(const CachedFile *item);

/* Returns what is in a slot. If that is empty, `make` fills it while others wait; it must not
 * return NULL. */
typedef const void *FileCacheMaker(Arena *arena, const void *context);
const void *file_cache_slot(CachedFile *item, size_t slot, FileCacheMaker *make,
                            const void *context);

/* Counts work on an item, in units of about a nanosecond. False if it is a repeat that the item's
 * first use does not justify, and the batch has had its fill of those. */
bool file_cache_count_work(CachedFile *item, uint64_t work, bool is_repeat);

#endif
