/* Which characters of which translations each font lacks. */
#ifndef FNTC_PIPELINE_COVERAGE_H
#define FNTC_PIPELINE_COVERAGE_H

#include "pipeline/load.h"

typedef struct {
    uint32_t codepoint;
    size_t count;
    Place first;
} Needed;

/* A text's characters, by code point. */
typedef struct {
    const char *path, *language;
    Needed *characters;
    size_t count;
} CoveredText;

typedef enum { COVER_FONT, COVER_FALLBACK, COVER_NONE } Cover;

typedef struct {
    const char *path;
    Outcome outcome;
    bool takes_fallback;
    uint8_t *covers; /* a Cover for each of the coverage's `characters`; NULL if it was not read */
} CoveredFont;

typedef struct {
    CoveredText *texts;
    size_t text_count;
    CoveredFont *fonts;
    size_t font_count;
    VEC(uint32_t) characters; /* of all texts, each once */
    Table index_by_character;
    bool has_fallback;
} Coverage;

typedef struct {
    ReadOptions read;
    bool allow_loss;
    size_t bank;
    const char *fallback; /* NULL, or the font that PGE engines turn to */
} CoverageOptions;

/* False if the fallback cannot be read. */
bool coverage_measure(Run *run, const Inputs *inputs, const Translations *translations,
                      const CoverageOptions *options, Coverage *coverage);
Cover coverage_of(const Coverage *coverage, const CoveredFont *font, uint32_t codepoint);

#endif
