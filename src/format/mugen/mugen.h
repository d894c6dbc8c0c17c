/* MUGEN fonts: the version 1 FNT, the version 1 DEF with a strip, and the version 2 DEF. */
#ifndef FNTC_FORMAT_MUGEN_MUGEN_H
#define FNTC_FORMAT_MUGEN_MUGEN_H

#include "format/writer.h"

#define FNT_SIGNATURE "ElecbyteFnt\0"
/* Where a FNT's header gives the offset and length of its PCX and of its text. */
enum { FNT_EXTENTS_AT = 16, FNT_EXTENTS_END = 32, FNT_HEADER_BYTES = 64 };

bool mugen_fnt_probe(const Source *head);
bool mugen_fnt_read(Reader *reader, Source *source, Font *font);
/* The whole FNT that holds `text`, with `replacement` in its place. */
Str mugen_fnt_with_text(Arena *arena, const Source *text, Str replacement);

bool mugen_def_probe(const Source *head);
bool mugen_def_read(Reader *reader, Source *source, Font *font);

bool mugen_sff_probe(const Source *head);
bool mugen_sff_read_group(Reader *reader, const Source *source, int32_t group, Glyphs *glyphs);

bool mugen_write_v2(Writer *writer, Font *font);
bool mugen_write_loose(Writer *writer, Font *font);
bool mugen_write_fnt(Writer *writer, Font *font);
bool mugen_write_def1(Writer *writer, Font *font);

/* As Extender in format/extend.h. */
bool mugen_extend_v2(Writer *writer, const Original *original, Font *font);
bool mugen_extend_fnt(Writer *writer, const Original *original, Font *font);

#endif
