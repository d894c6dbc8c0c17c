/* The tables of a traced font, and the two files that hold them. */
#ifndef FNTC_FORMAT_OPENTYPE_TABLES_H
#define FNTC_FORMAT_OPENTYPE_TABLES_H

#include "format/opentype/fields.h"
#include "format/opentype/outlines.h"

/* One that adds nothing leaves its table out. */
typedef void TableMaker(Buf *out, const TracedFont *traced);

TableMaker table_head, table_hhea, table_hmtx, table_maxp, table_loca, table_glyf, table_prep;
TableMaker table_name, table_os2, table_post;
TableMaker table_cmap;
TableMaker table_colr, table_cpal;
TableMaker table_gpos, table_kern;

/* The box round all glyphs. */
Rect traced_extent(const TracedFont *traced);

Str container_sfnt(Arena *arena, const TracedFont *traced);
Str container_woff2(Arena *arena, const TracedFont *traced);

#endif
