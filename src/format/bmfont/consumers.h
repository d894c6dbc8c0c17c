/* Predicts what the programs that load BMFont will get wrong. */
#ifndef FNTC_FORMAT_BMFONT_CONSUMERS_H
#define FNTC_FORMAT_BMFONT_CONSUMERS_H

#include "format/bmfont/pages.h"

/* Notes the quirks of records and pages. */
void consumers_check(Descriptor *descriptor, const BmPages *pages, const Font *font);
/* Whether JavaScript's parseFloat, which PixiJS tries on every value of the text syntax, finds a
 * number at the start. */
bool starts_like_number(const char *text);

#endif
