/* Which characters of which texts each font lacks. */
#ifndef FNTC_PIPELINE_COVERAGE_H
#define FNTC_PIPELINE_COVERAGE_H

#include "pipeline/input/load.h"
#include "pipeline/lint_batch.h"

typedef struct {
    const char *path;             /* or the name of a font that is not at hand */
    const Repertoire *repertoire; /* NULL if it was not read */
    bool is_stock;
    StringList fill_arguments; /* none unless the texts are its game's own */
    Outcome outcome;
} CoveredFont;

/* A font, and a text that it is to draw. */
typedef struct {
    size_t font;
    const Translation *text;
    Pen pen; /* all zeros if the font was not read */
} Pairing;

typedef struct {
    VEC(CoveredFont) fonts;
    VEC(Pairing) pairings;
    Findings game_faults; /* in the files of the games, and in fonts that they need */
    const char *root;     /* of the game, if there is one; else empty */
} Coverage;

typedef struct {
    ReadOptions read;
    bool allow_loss;
    size_t bank;
    StringList fallbacks; /* the paths of fonts that stand in, where an engine does that */
} CoverageOptions;

/* Without `texts`, pairs each text of the games with the font that draws it. Otherwise pairs each
 * font with each text, but for a game's own files. False if a fallback cannot be read. */
bool coverage_measure(Run *run, const Survey *survey, const Translations *texts,
                      const CoverageOptions *options, Coverage *coverage);

size_t pairing_count(const Pairing *pairing, Cover cover);
void pairing_add_missing(Arena *arena, const Pairing *pairing, Lack *lack);
/* False if a character is missing altogether, or a text is untranslated. */
bool coverage_passes(const Coverage *coverage);

#endif
