/* A font's exact pixels and metrics, in the form that page/model/font.js reads. PNG would not do: a
 * canvas keeps premultiplied alpha, which changes the colours of soft edges. */
#ifndef FNTC_REPORT_SPECIMEN_PACK_H
#define FNTC_REPORT_SPECIMEN_PACK_H

#include "report/specimen/facts.h"

/* Comes first. False, with a message, if packing the font would take too much memory. */
bool specimen_pack_reserve(Job *job, const Font *font);
/* A zlib stream that holds the font's distinct banks. */
Str specimen_pack(Job *job, const ShownFont *shown, const size_t *cover_of_bank);

#endif
