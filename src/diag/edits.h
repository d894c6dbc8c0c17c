/* Carrying out edits of a text. */
#ifndef FNTC_DIAG_EDITS_H
#define FNTC_DIAG_EDITS_H

#include "base/buf.h"
#include "diag/job.h"

/* The edits are all in one source, and in its order. One that overlaps the one before it is left
 * out. Returns how many were made. */
size_t edits_apply(Buf *text, const Edit *edits, size_t count);

#endif
