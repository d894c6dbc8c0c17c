/* The table of readers. */
#ifndef FNTC_FORMAT_FORMAT_H
#define FNTC_FORMAT_FORMAT_H

#include "format/reader.h"

/* Most files show their format within this many bytes. */
enum { FORMAT_HEAD_BYTES = 64 << 10 };

/* What a search of a folder does with a file of this name. */
typedef enum {
    EXTENSION_SEARCHED,
    EXTENSION_COMMON,     /* takes it if it is a font, and else says nothing of it */
    EXTENSION_NAMED_ONLY, /* passes it over, as a TrueType file */
    EXTENSION_RARE,       /* mentions it if format_hides_font */
    EXTENSION_OTHER,
} ExtensionKind;

ExtensionKind format_extension_kind(const char *name);
bool format_hides_font(const Source *head);
/* Whether a search should take the file. A damaged font counts, so that it gets its message. */
bool format_is_font(const Source *head);

/* A file's name without the extension of its format, such as `.font.ini`. */
const char *format_stem(Arena *arena, const char *path);
/* `path`, and the options without which it would be read differently, as Advice has them. */
StringList format_arguments(const Reader *reader, const char *path, Family family);
/* Reads a font of any format. NULL if there is none to be had; the job says why. */
Font *font_read(Reader *reader, const char *path);

/* Whether it is a file of numbered sprites, which is no font by itself. */
bool format_holds_sprites(const Source *source);
/* Those of one group in the order of their numbers, each with its axis at the pen. False, with a
 * message, if the file has none. */
bool format_read_sprites(Reader *reader, const Source *source, int32_t group, Glyphs *sprites);

/* The file that holds `text`, with `replacement` in its place. */
Str format_with_text(Arena *arena, const Source *text, Str replacement);

#endif
