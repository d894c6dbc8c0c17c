/* Lints one font: what its reader found, the rules for any font, and the user's exceptions. */
#ifndef FNTC_LINT_LINT_H
#define FNTC_LINT_LINT_H

#include "format/reader.h"

typedef struct {
    bool rules[RULE_COUNT];
} RuleSet;

/* Leaves the findings in the reader's job, by file and position. The font may be NULL. */
const Font *lint_font(Reader *reader, const char *path, const RuleSet *ignored);

/* Its steps. */
void lint_glyphs(Job *job, const Font *font);
void lint_honour_comments(Reader *reader, const RuleSet *ignored);

#endif
