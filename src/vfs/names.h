/* File names as bytes. The rule for their encodings is fixed:
 * - A ZIP's names are UTF-8 where it says so. The others are in the encoding that the user named.
 *   Without one they are CP437, unless they are all valid UTF-8, as from macOS.
 * - A name inside a font is in the user's encoding. Failing that, equal bytes match. Failing that,
 *   one that is not UTF-8 is in the page that Windows pairs with the ZIP's: for CP437,
 * Windows-1252.
 */
#ifndef FNTC_VFS_NAMES_H
#define FNTC_VFS_NAMES_H

#include "base/codepage.h"

/* One way to take a name that a font gives. */
typedef struct {
    Str text;
    const CodePage *encoding; /* what it was decoded from; NULL if it is the bytes as they are */
    bool stands_for_bytes;    /* it is decoded only to meet ZIP names that were decoded alike */
} NameReading;

enum { MOST_READINGS = 3 };

/* Fills `readings` in the order in which they count, and returns how many there are. */
size_t name_readings(Arena *arena, Str name, const CodePage *encoding, bool has_dos_names,
                     NameReading readings[MOST_READINGS]);
/* False if some of its bytes mean nothing in that page. */
bool name_decode(Arena *arena, const CodePage *page, Str name, Str *text);
bool name_is_utf8(Str name);
/* In any letter case. Each of the `extensions` is in lower case and has a space after it, as in
 * ".zip .tar.gz ". It is quick, as a search asks this of every file. */
bool name_has_extension(const char *name, const char *extensions);

/* Equal for names that differ only in letter case. */
Str name_fold(Arena *arena, Str name);
/* The same for a name in an unknown encoding, where only ASCII is sure to be letters. */
Str name_fold_bytes(Arena *arena, Str name);

#endif
