/* What the ways to make a font from pictures share. Those that return false have said why. */
#ifndef FNTC_FORMAT_SHEET_IMPORTING_H
#define FNTC_FORMAT_SHEET_IMPORTING_H

#include "font/charset.h"
#include "format/sheet/sheet.h"
#include "raster/rect.h"

typedef struct {
    Reader *reader;
    Job *job;
    const SheetOptions *options;
    Font *font;
    Image sheet;      /* the region; boxes count from its corner */
    PixelPair corner; /* of the region, on the whole sheet */
    Colour ground;
    Finds finds;
    bool shows_finds; /* a message names the picture of them */
    CharSet *seen;
    Glyphs glyphs;
} Importing;

/* Each fills `glyphs` and sets the font's line and space. */
bool import_cells(Importing *importing);
bool import_ink(Importing *importing);
bool import_folder(Importing *importing, const char *path);
bool import_sprites(Importing *importing, const Source *source);

/* Warns if the cells in `finds` cut through letters. */
void grid_check_slicing(Importing *importing);
/* Fills `finds` from the file of boxes. */
bool boxes_read(Importing *importing);
/* The sheet with each find boxed and numbered, as a PNG; empty if there is no memory for it. */
Str finds_picture(Arena *arena, const Importing *importing);

Diag *import_warn(const Importing *importing, const char *message, const char *help);
/* Help that sends the user to the picture of the finds, and then gives `advice`. */
void import_show_finds(Importing *importing, Diag *diag, const char *advice);
/* Notes that a character has its glyph. False if it had one before. */
bool import_claim(const Importing *importing, uint32_t codepoint);
/* Adds a glyph as wide as its picture, or as its ink with --proportional. */
Glyph *import_add_glyph(Importing *importing, uint32_t codepoint, const Image *picture);
/* Warns of a picture that would be a filled box. False if it did. */
bool import_check_ground(const Importing *importing, const Image *picture);
/* Moves the glyphs, whose `y` counts from their baseline, into a line that holds them all. */
void import_fit_line(Importing *importing);
/* The characters, without line breaks. */
typedef VEC(uint32_t) Characters;
Characters import_characters(const Importing *importing);

#endif
