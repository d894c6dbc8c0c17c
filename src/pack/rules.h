/* The rules across fonts and about games. Each is one function, in a file of its own, and a row in
 * pack.c. */
#ifndef FNTC_PACK_RULES_H
#define FNTC_PACK_RULES_H

#include "pack/pack.h"

void pack_check_names(Pack *pack);
void pack_check_banks(Pack *pack);
void pack_check_glyphs(Pack *pack);
void pack_check_unused(Pack *pack);
void pack_check_blanks(Pack *pack);
void pack_check_freezing(Pack *pack);
void pack_check_overflow(Pack *pack);

#endif
