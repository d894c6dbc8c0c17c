/* The tables of readers and writers. */
#ifndef FNTC_FORMAT_FORMAT_H
#define FNTC_FORMAT_FORMAT_H

#include "format/writer.h"

/* Formats are told from this many bytes at a file's start. */
enum { FORMAT_HEAD_BYTES = 64 << 10 };

/* Whether a search of a folder should look into a file of this name. */
bool format_may_be_font(const char *name);
/* Whether a search should take the file. A damaged font counts, so that it gets its message. */
bool format_is_font(const Source *head);

/* Reads a font of any format. NULL if there is none to be had; the job says why. */
Font *font_read(Reader *reader, const char *path);

/* The file that holds `text`, with `replacement` in its place. */
Str format_with_text(Arena *arena, const Source *text, Str replacement);

typedef enum {
    HOLDS_BANKS = 1 << 0,
    HOLDS_KERNING = 1 << 1,
    HOLDS_DEFAULT_GLYPH = 1 << 2,
    HOLDS_SPACE_INK = 1 << 3,
    HOLDS_DISTANCES = 1 << 4,
} Holds;

typedef struct {
    const char *name, *extension;
    uint32_t holds; /* of Holds */
    /* Without HOLDS_BANKS the font has one bank, cut to its ink. */
    bool (*write)(Writer *writer, Font *font);
    const char *usage; /* how to use the files in a game */
} Target;

/* Ends with a row whose name is NULL. */
extern const Target targets[];

/* Fills `writer->files`, the descriptor last. Afterwards `*font` is what they must read back as. */
bool font_write(Writer *writer, const Target *target, Font *font);

#endif
