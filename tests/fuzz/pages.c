/* Indexes of packed pages, and the images that fntc decodes or checks with its own code. */
#include "harness.h"

#define ONE_GLYPH_ON(page)                                                                         \
    "info face=\"F\" size=8 unicode=1\ncommon lineHeight=8 base=7\npage id=0 file=\"" page "\"\n"  \
    "char id=65 width=64 height=64 xadvance=8\n"

FUZZ_TARGETS(
    {.name = "atlas",
     .run = fuzz_font,
     .seeds = "",
     .folder = "bmfont",
     .file = "input.atlas.json"},
    {.name = "msdf", .run = fuzz_font, .seeds = "", .folder = "bmfont", .file = "grey.json"},
    {.name = "dds",
     .run = fuzz_font,
     .seeds = "",
     .file = "input.dds",
     .font_name = "font.fnt",
     .font_text = ONE_GLYPH_ON("input.dds")},
    {.name = "images",
     .run = fuzz_font,
     .seeds = "",
     .file = "input.img",
     .font_name = "font.fnt",
     .font_text = ONE_GLYPH_ON("input.img")})
