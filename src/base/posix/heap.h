/* Settings for glibc's malloc. With another C library these do nothing. */
#ifndef FNTC_BASE_POSIX_HEAP_H
#define FNTC_BASE_POSIX_HEAP_H

/* Once, before any thread starts. */
void heap_keep_freed_memory(void);

#endif
