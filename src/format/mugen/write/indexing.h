/* Redraws a font's glyphs with indexes that serve several banks at once. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_INDEXING_H
#define FNTC_FORMAT_MUGEN_WRITE_INDEXING_H

#include "font/font.h"

typedef struct {
    Bank bank;         /* cut to the ink that any bank shows; index 0 is transparent in all */
    Palette *palettes; /* one for each bank */
    bool used[PALETTE_SIZE];
} Indexing;

/* How many banks from the first on have the same glyphs and differ only in colour. */
size_t palette_bank_count(const Font *font);
/* For the first `banks` palette banks. Glyphs keep their indexes where they can. False, with no
 * message, if 255 are not enough; or with one, past the limit of memory. */
bool index_banks(Job *job, const Font *font, size_t banks, Indexing *indexing);

#endif
