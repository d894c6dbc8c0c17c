/* The rules across fonts. Each is one function, in a file of its own, and a row in pack.c. */
#ifndef FNTC_PACK_RULES_H
#define FNTC_PACK_RULES_H

#include "pack/pack.h"

void pack_check_names(Pack *pack);

#endif
