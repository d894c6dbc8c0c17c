/* Every size that comes from a file is held against one of these before memory is taken for it.
 * man/fntc.1 states them for users. */
#ifndef FNTC_BASE_BOUNDS_H
#define FNTC_BASE_BOUNDS_H

#include <stdint.h>

/* Deflate cannot pack more densely. bzip2 gets a gigabyte into a kilobyte. */
enum { DENSEST_DEFLATE = 1032 };

enum {
    LIMIT_FILE_BYTES = 256 << 20,
    LIMIT_TEXT_BYTES = 32 << 20, /* a descriptor, map or translation */
    LIMIT_TEXT_LINES = 1 << 21,
    LIMIT_FONT_BYTES = 512 << 20, /* all the files of one font */
    LIMIT_IMAGE_SIDE = 65535,
    LIMIT_IMAGE_PIXELS = 1 << 26,
    LIMIT_FONT_PIXELS = 1 << 28, /* of a font's images, and again of its glyphs */
    LIMIT_GLYPHS = 1 << 18,
    LIMIT_KERNING_PAIRS = 1 << 20,
    LIMIT_BANKS = 1 << 16,
    LIMIT_TABLES = 4096,    /* maps and pages */
    LIMIT_METRIC = 1 << 20, /* any advance or offset, either way */
    LIMIT_ZIP_ENTRIES = 1 << 18,
    LIMIT_GAME_MEMORY = 256 << 20, /* for the files of all games, or for a DEF given as a text */
    LIMIT_JSON_VALUES = 1 << 22,
    LIMIT_NESTING = 64,             /* of XML, JSON and folders */
    LIMIT_FINDINGS_PER_RULE = 1000, /* in one font; the rest are counted */
};

/* Later fonts may spend LIMIT_REPEATS times the work on a file that the first did. Beyond that, a
 * batch has LIMIT_REPEATED_WORK for all its files, in the units of file_cache.h. */
enum { LIMIT_REPEATED_WORK = 1 << 30, LIMIT_REPEATS = 8 };

/* Glyph pixels summed over all banks, where each glyph counts for some more than it has. */
enum { LIMIT_PIXELS_PER_GLYPH = 512 };
#define LIMIT_BANK_PIXELS (UINT64_C(1) << 31)

#endif
