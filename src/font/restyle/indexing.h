/* Redraws a font's glyphs with indexes that serve several banks at once. */
#ifndef FNTC_FONT_RESTYLE_INDEXING_H
#define FNTC_FONT_RESTYLE_INDEXING_H

#include "font/font.h"

typedef struct {
    Bank bank;         /* cut to the ink that any bank shows; index 0 is transparent in all */
    Palette *palettes; /* one for each bank */
    bool used[PALETTE_SIZE];
    size_t colours;     /* how many indexes other than 0 are used */
    size_t solid_banks; /* how many from the first on show all those as opaque */
} Indexing;

typedef enum {
    ALPHA_SOLID,
    ALPHA_HOLES, /* banks after the first may also leave a colour clear */
    ALPHA_ANY,
} AlphaRange;

/* How many banks from the first on share their glyphs, and differ only in their palettes. */
size_t palette_bank_count(const Font *font);
/* The same with banks whose glyphs are their own, but have the places and sizes of the first's. */
size_t alike_bank_count(const Font *font);
/* For the first `banks` alike banks. Glyphs keep their indexes where they can. False, with no
 * message, if 255 are not enough or an alpha is out of range; or with one, past the limit of
 * memory. */
bool index_banks(Job *job, const Font *font, size_t banks, AlphaRange alphas, Indexing *indexing);

#endif
