/* A drawn grid or strip of glyphs, for `fntc import`. */
#ifndef FNTC_FORMAT_SHEET_SHEET_H
#define FNTC_FORMAT_SHEET_SHEET_H

#include "format/reader.h"

typedef struct {
    uint32_t cell_width, cell_height;
    Str characters;   /* cell by cell; a line feed goes on in the next row, a space skips a cell */
    Colour key;       /* the opaque colour that stands for transparent; 0 if none */
    Colour separator; /* not 0: the sheet is a strip, cut at the columns of this colour */
    bool proportional;
    int32_t spacing;       /* added to every advance */
    int32_t space_advance; /* 0 to work it out */
} SheetOptions;

Font *sheet_read(Reader *reader, const char *path, const SheetOptions *options);

#endif
