/* The table of writers. What is special about a format is a hook in its row. */
#ifndef FNTC_FORMAT_TARGETS_H
#define FNTC_FORMAT_TARGETS_H

#include "format/writer.h"

typedef struct {
    uint32_t slot;
    const char *name;   /* of the font */
    const char *before; /* the name that was bound there; NULL if none */
} Binding;

/* How a game is told which font to print with. */
typedef struct {
    const char *file; /* beside the fonts */
    uint32_t count;
    const char *(*word)(uint32_t slot); /* NULL if it has only its number */
    /* False, with a message, if the font as written would stop the game in that slot. */
    bool (*admits)(Writer *writer, const Font *font, uint32_t slot);
    /* Points `file->bytes` at the changed text, and sets `before`. False, with a message, if it
     * cannot. */
    bool (*bind)(Reader *reader, Source *file, Binding *binding);
    /* The name that a font's descriptor states, and the one that the file binds; empty if none. */
    Str (*name_in)(Arena *arena, Str descriptor);
    Str (*bound_in)(Arena *arena, Str file, uint32_t slot);
} Slots;

typedef struct {
    const char *name, *extension;
    uint32_t holds; /* of Holds */
    /* Without HOLDS_BANKS the font has one bank, cut to its ink. */
    bool (*write)(Writer *writer, Font *font);
    const char *usage;     /* how to use the files in a game */
    bool usage_names_font; /* the name of a single font follows it */

    /* The rest may be NULL. */
    /* Whether `reuse` gives the files as they are, defects and all, if no step changes the font. */
    bool (*copies)(const WriteOptions *options, const Font *font);
    const Slots *slots;
    const char *further_index; /* the ending of a second index, which only some fonts get */
    /* Writes the font with the files that it was read from. False, with no file added, if it needs
     * a fresh layout. */
    bool (*reuse)(Writer *writer, const Original *original, Font *font);
    /* The name to write, unless the user gave one. */
    const char *(*font_name)(Arena *arena, const Font *font, const char *stem);
} Target;

/* Ends with a row whose name is NULL. */
extern const Target targets[];

/* Fills `writer->files`, the descriptor last. Afterwards `*font` is what they must read back as. */
bool font_write(Writer *writer, const Target *target, Font *font);

#endif
