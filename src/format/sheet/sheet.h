/* Fonts from pictures, for `fntc import`: a rip, a grid, frames, a folder or a file's sprites. */
#ifndef FNTC_FORMAT_SHEET_SHEET_H
#define FNTC_FORMAT_SHEET_SHEET_H

#include "format/reader.h"

/* A place on the sheet that was taken for one letter. */
typedef struct {
    Rect box;
    uint32_t row;       /* those of one row share a baseline */
    uint32_t codepoint; /* 0 if it has no character */
    bool is_doubtful;   /* its row does not match, or its shape is not its character's */
} Find;

typedef VEC(Find) Finds;

/* What was seen on the sheet, also where it is refused. It outlives the font's job. */
typedef struct {
    Arena *arena;
    uint32_t width, height; /* 0 if no sheet was read */
    Colour ground;          /* 0 if it is clear */
    Finds finds;            /* in reading order */
    const char *picture_path;
    Str picture; /* a PNG of the numbered finds, if a message sends the user to it */
} SheetSurvey;

typedef struct {
    uint32_t x, y;
} PixelPair;

typedef struct {
    Str characters; /* a line feed goes on in the next row */
    Rect region;    /* empty for the whole sheet */
    Colour key;     /* the opaque colour that stands for transparent; 0 if none */

    /* At most one way to cut. With none, letters are found by their ink. */
    PixelPair cell, margin, gutter;
    Colour separator;
    const Source *boxes;
    int32_t group; /* of sprites; negative if none */
    bool is_folder;

    bool proportional;
    bool has_spacing;
    int32_t spacing;       /* added to every advance */
    int32_t space_advance; /* 0 to work it out */
    SheetSurvey *survey;
} SheetOptions;

Font *sheet_read(Reader *reader, const char *path, const SheetOptions *options);

#endif
