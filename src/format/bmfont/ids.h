#ifndef FNTC_FORMAT_BMFONT_IDS_H
#define FNTC_FORMAT_BMFONT_IDS_H

#include "format/bmfont/records.h"

/* Where `info` says that the ids are in a code page, turns them into Unicode. */
void ids_to_unicode(Descriptor *descriptor);

#endif
