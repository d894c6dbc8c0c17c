/* What every format's writer works with. A writer fills a set of files in memory, and takes out of
 * its copy of the font whatever it reported as lost: what is left must read back exactly. */
#ifndef FNTC_FORMAT_WRITER_H
#define FNTC_FORMAT_WRITER_H

#include "format/reader.h"
#include "layout/page.h"
#include "truetype/exact.h"

typedef enum {
    HOLDS_BANKS = 1 << 0,
    HOLDS_KERNING = 1 << 1,
    HOLDS_DEFAULT_GLYPH = 1 << 2,
    HOLDS_SPACE_INK = 1 << 3,
    HOLDS_DISTANCES = 1 << 4,
    HOLDS_FALLBACK = 1 << 5,
} Holds;

/* What the user asks of a PGE font's TrueType fallback. Zeros leave a key as it is. */
typedef struct {
    int32_t size;
    const char *face;
    Colour colour, outline_colour;
    bool is_outlined;
} FallbackOptions;

typedef struct {
    Engines engines;
    bool strict, allow_loss;
    bool moves_right; /* where a format has no ink left of the pen */
    PageOptions pages;
    FallbackOptions fallback;
} WriteOptions;

/* How much of the written font one engine must show. Some also cut it below its anchor. */
typedef struct {
    const Engine *engine;
    uint32_t last_codepoint;
    size_t banks;
} Promise;

typedef struct {
    Job *job;
    const WriteOptions *options;
    const char *descriptor; /* the name of the main file */
    const char *stem;       /* for the other files; safe in every descriptor syntax */
    FileSet files;
    size_t losses;
    Engines judges;        /* whose reading verifies the files; at first those of the options */
    VEC(Promise) promises; /* verified as well */
    ExactReading exact; /* how FreeType is to verify the file; all zeros if a reader of ours does */
    const char *usage;  /* a constant, for files that the target's own `usage` does not suit */
} Writer;

/* Where the font that is being written came from. */
typedef struct {
    const Reader *reader;
    const Font *font; /* as it was read */
    bool is_changed;  /* by some step */
    bool is_renamed;  /* or bound by its name, which the files must then state */
} Original;

/* A stem that every descriptor syntax can hold as it is. */
const char *writer_safe_stem(Arena *arena, const char *stem);
void writer_add(Writer *writer, const char *name, Str bytes);

/* Takes out, with a warning, what a format that `holds` only so much has no notion of. */
void writer_drop_unheld(Job *job, Font *font, const char *format, uint32_t holds);

/* Reports a glyph that will be drawn differently or not at all. Without --allow-loss only the first
 * few are spelt out. */
void writer_lose(Writer *writer, const Glyph *glyph, const char *advice, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Takes out, as losses, the glyphs whose codes are surrogates or beyond Unicode. */
void writer_lose_non_characters(Writer *writer, Font *font);
/* False if there were losses and they are not allowed. */
bool writer_may_go_on(Writer *writer, const Font *font);
/* Refuses the font. Always returns false. */
bool writer_refuse(Writer *writer, Span at, const char *advice, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The first bank, with a blank space if it has no other. */
Bank writer_with_space(Arena *arena, const Font *font);
/* Gives the font a baseline that lies inside its line. */
void writer_settle_baseline(Job *job, Font *font);

/* A name or author without what the target's syntax cannot hold; says so if that changed it. */
const char *writer_label(Writer *writer, const Font *font, const char *text, const char *unwanted);

#endif
