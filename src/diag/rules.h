/* The one table of everything that fntc can report. The rows are in rules/. */
#ifndef FNTC_DIAG_RULES_H
#define FNTC_DIAG_RULES_H

#include "base/str.h"

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* What a finding means to the commands other than lint. */
typedef enum {
    IMPACT_LINT_ONLY, /* not mentioned */
    IMPACT_SHOWN,     /* printed; the font is taken as the engine draws it */
    IMPACT_LOSS,      /* refused unless --allow-loss */
    IMPACT_FATAL,     /* refused */
    IMPACT_CALL,      /* the call is at fault, not the font */
} Impact;

typedef enum {
#define TOPIC(id, title) TOPIC_##id,
#include "diag/rules/topics.def"
#undef TOPIC
    TOPIC_COUNT
} Topic;
typedef enum { FIXED_BY_HAND, FIXED_BY_TOOL } Fixing;

typedef enum {
#define RULE(id, ...) RULE_##id,
#include "diag/rules/all.def"
#undef RULE
    RULE_COUNT
} RuleId;

typedef struct {
    Topic topic;
    Severity severity;
    Impact impact;
    Fixing fixing; /* FIXED_BY_TOOL: --fix repairs the cases whose intent is certain */
    const char *name, *summary, *explanation, *example, *remedy;
} Rule;

extern const Rule rules[RULE_COUNT];

const char *severity_name(Severity severity);
/* RULE_COUNT if there is no such rule. */
RuleId rule_named(Str name);
/* The name nearest to a mistyped one, or NULL. */
const char *rule_hint(Str name);

#endif
