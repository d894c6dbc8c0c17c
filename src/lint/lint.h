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
void lint_glyphs(const Reader *reader, const Font *font);
/* Takes the fix from each finding where it would do harm. The findings are by file and position. */
void lint_guard_fixes(const Reader *reader);

/* From here on the reader's job silences these rules, and what the comments of its files ask for.
 * The reader must stay where it is. */
typedef struct Ignoring Ignoring;
Ignoring *ignoring_start(Reader *reader, const RuleSet *everywhere);
/* Reports the comments that name no rule. */
void ignoring_check_comments(Ignoring *ignoring);

#endif
