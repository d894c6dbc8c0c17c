/* Reads a game's DEF files within the limits of the run. */
#ifndef FNTC_GAME_MUGEN_DEF_FILE_H
#define FNTC_GAME_MUGEN_DEF_FILE_H

#include "game/reading.h"
#include "syntax/def.h"

DefFile *def_file_parse(GameReading *reading, const Source *source);
/* NULL as for reading_open. */
DefFile *def_file_open(GameReading *reading, const char *path);

/* Adds a language that is new, within the limit. */
void languages_add(GameReading *reading, StringList *languages, const char *language, Span at);
bool languages_have(const StringList *languages, const char *language);

#endif
