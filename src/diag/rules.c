#include "diag/rules.h"

#include "base/hint.h"

const Rule rules[RULE_COUNT] = {
#define RULE(id, name, topic, severity, impact, fixing, ...)                                       \
    {TOPIC_##topic, SEVERITY_##severity, IMPACT_##impact, FIXED_BY_##fixing, name, __VA_ARGS__},
#include "diag/rules/all.def"
#undef RULE
};

const char *severity_name(Severity severity)
{
    static const char *const names[] = {
        [SEVERITY_NOTE] = "note", [SEVERITY_WARNING] = "warning", [SEVERITY_ERROR] = "error"};
    return names[severity];
}

RuleId rule_named(Str name)
{
    RuleId id = 0;
    while (id < RULE_COUNT && !str_is(name, rules[id].name)) {
        id++;
    }
    return id;
}

const char *rule_hint(Str name)
{
    Hint hint = {.typed = name};
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        hint_offer(&hint, rules[id].name);
    }
    return hint.best;
}
