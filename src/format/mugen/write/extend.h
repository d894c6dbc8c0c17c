/* What adding glyphs to a FNT and to an SFF have in common. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_EXTEND_H
#define FNTC_FORMAT_MUGEN_WRITE_EXTEND_H

#include "format/mugen/definition.h"
#include "format/writer.h"

/* Reads the font's text once more, with a reader whose findings nobody sees. The caller frees its
 * job. */
Reader extend_reread(const Original *original, const Source *text, Definition *def);
/* The glyphs that the bank gained, cut to their ink. */
Bank extend_gains(Arena *arena, const Font *font, const Bank *bank);

#endif
