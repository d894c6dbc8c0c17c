#include "format/mugen/quirk.h"

EngineSet suited_with(const Reader *reader, Habit habit)
{
    return engines_with(&reader->options->engines, FAMILY_MUGEN, habit);
}

EngineSet suited_without(const Reader *reader, Habit habit)
{
    return engines_without(&reader->options->engines, FAMILY_MUGEN, habit);
}

static bool are_all_old(EngineSet engines)
{
    for (const Engine *engine = engine_table; engine < engine_table + engine_count; engine++) {
        if (engine_set_has(engines, engine) && !engine->is_old) {
            return false;
        }
    }
    return true;
}

static const char *outcome_of(const Quirk *quirk)
{
    if (quirk->outcome) {
        return quirk->outcome;
    }
    return quirk->fate == FATE_CRASH ? "the game crashes" : "the font does not load";
}

Diag *quirk_report(Reader *reader, const Quirk *quirk)
{
    if (!quirk->engines) {
        return NULL;
    }
    Arena *arena = reader->job->arena;
    const char *message = str_format(arena, "%s, so %s in %s", quirk->cause, outcome_of(quirk),
                                     engine_set_titles(arena, quirk->engines));
    if (engine_set_has(quirk->engines, reader->engine) && quirk->fate > reader->fate) {
        reader->fate = quirk->fate;
        reader->fate_message = message;
    }
    Diag *diag = diag_add(reader->job, quirk->rule, quirk->at, "%s", message);
    if (reader_engine_is_named(reader)) {
        const Severity least = quirk->fate >= FATE_NOT_LOADED ? SEVERITY_ERROR : SEVERITY_WARNING;
        diag->severity = MAX(diag->severity, least);
    } else if (quirk->fate != FATE_CRASH && are_all_old(quirk->engines)) {
        diag->severity = SEVERITY_NOTE;
    }
    return diag_advise(diag, quirk->advice);
}

bool quirks_allow_font(Reader *reader, const Font *font)
{
    if (!reader_hides(reader) || reader->fate < FATE_NOT_LOADED) {
        return true;
    }
    if (!reader->options->linting) {
        diag_advise(
            diag_add(reader->job, RULE_NOTHING_SHOWN, font->origin, "%s", reader->fate_message),
            "for the place and the way to mend it: {lint @}");
    }
    return false;
}
