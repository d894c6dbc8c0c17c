/* Brings back the glyphs that a font's files hold and a defect hides from the engine. */
#ifndef FNTC_LINT_RECOVER_H
#define FNTC_LINT_RECOVER_H

#include "format/reader.h"

/* Gives `font`, as `reader` read it, what --fix would only add to it, and lists that. */
void recover_glyphs(const Reader *reader, Font *font);

#endif
