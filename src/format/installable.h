/* What the formats share that a system installs: TrueType and BDF. They have an em and a baseline,
 * and FreeType judges them. */
#ifndef FNTC_FORMAT_INSTALLABLE_H
#define FNTC_FORMAT_INSTALLABLE_H

#include "format/writer.h"

/* Takes out what none of them holds, gives the font a baseline inside its line, and sets the size
 * at which the writer's file is exact. False, with a message, if the font is refused. */
bool installable_fit(Writer *writer, Font *font);
/* The one opaque colour of all the banks' ink; 0 if there are more, or it is not opaque. */
Colour installable_lone_colour(const Bank *banks, size_t count);
/* A converted font must not take the name of the installed one that it was once drawn from. */
const char *installable_name(Arena *arena, const Font *font, const char *stem);
/* Reads the written file as the writer asked. NULL, with a message, if it cannot. */
Font *installable_read_back(Reader *reader, const Writer *writer);

#endif
