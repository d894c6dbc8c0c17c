/* The engines that a MUGEN font is written for, and how much of it each one can be given. What an
 * engine goes without is warned of here, and the rest is promised, so that it is verified. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_AUDIENCE_H
#define FNTC_FORMAT_MUGEN_WRITE_AUDIENCE_H

#include "format/writer.h"

/* All five, or the one that the user named with its older releases. */
EngineSet audience_of(const Writer *writer);
EngineSet audience_with(EngineSet audience, Habit habit);
EngineSet audience_without(EngineSet audience, Habit habit);

/* Warns that `engines` cannot be given something; the message goes on after their names. NULL, and
 * no warning, if there are none. */
Diag *audience_warn(Writer *writer, Span at, EngineSet engines, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Promises the font to each engine, without the characters that it cannot draw. Those among
 * `with_fewer_banks` get only the first `banks`. */
void audience_promise(Writer *writer, const Font *font, EngineSet audience,
                      EngineSet with_fewer_banks, size_t banks);

#endif
