/* Fits a font's colours into the one palette of a version 1 font, so that all engines cut the same
 * banks from it. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_BANKS_V1_H
#define FNTC_FORMAT_MUGEN_WRITE_BANKS_V1_H

#include "format/writer.h"

typedef struct {
    Bank bank;                    /* indexed and cut to the ink */
    uint8_t places[PALETTE_SIZE]; /* where each of its indexes lies in `palette` */
    Palette palette;
    uint32_t block; /* the value of Colors */
    /* Ikemen GO draws bank 0 in place of the palette's lowest block. */
    size_t banks_by_16;
    bool is_last_bank_missed;
} StripColours;

/* Keeps as many banks as fit. False if colours would be lost and that is not allowed. */
bool strip_colours(Writer *writer, Font *font, StripColours *colours);

#endif
