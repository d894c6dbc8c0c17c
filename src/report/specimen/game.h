/* What the specimen page says of a game. */
#ifndef FNTC_REPORT_SPECIMEN_GAME_H
#define FNTC_REPORT_SPECIMEN_GAME_H

#include "pack/pack.h"
#include "report/findings/findings.h"

/* The `Game` of page/model/entries.js. */
json_t *specimen_game(const Pack *pack, const Game *game);

#endif
