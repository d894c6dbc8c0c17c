/* Gives each line of the characters a row of the sheet. */
#ifndef FNTC_FORMAT_SHEET_ROWS_H
#define FNTC_FORMAT_SHEET_ROWS_H

#include "format/sheet/blobs.h"
#include "format/sheet/importing.h"

/* Fills `finds` with all that is on the sheet, also where it returns false, with a message. */
bool rows_find(Importing *importing, const Rects *spots);

#endif
