/* The cells of a table, of which the user may pick columns: by their heading in the first row, or
 * else by number or letter. */
#ifndef FNTC_TEXT_EXCHANGE_TABLE_H
#define FNTC_TEXT_EXCHANGE_TABLE_H

#include "text/exchange/exchange.h"

typedef struct {
    uint32_t column; /* from 1 */
    bool is_heading;
    Phrase phrase;
} TextCell;

typedef VEC(TextCell) TextCells;

typedef VEC(TextCells) TextSheets;

/* Takes letters like `AB` from the front; 0 if there are none. */
uint32_t take_column_letters(Str *rest);
/* Adds the wanted cells to the file's phrases. False, with a message, if no sheet has a column. */
bool sheets_take(TextFile *file, const TextSheets *sheets);

#endif
