#include "format/mugen/write/audience.h"

EngineSet audience_of(const Writer *writer)
{
    return engines_suited(&writer->options->engines, FAMILY_MUGEN);
}

EngineSet audience_with(EngineSet audience, Habit habit)
{
    return audience & engines_with(&(Engines){0}, FAMILY_MUGEN, habit);
}

EngineSet audience_without(EngineSet audience, Habit habit)
{
    return audience & ~audience_with(audience, habit);
}

Diag *audience_warn(Writer *writer, Span at, EngineSet engines, const char *format, ...)
{
    if (!engines) {
        return NULL;
    }
    Job *job = writer->job;
    va_list arguments;
    va_start(arguments, format);
    const char *outcome = str_vformat(job->arena, format, arguments);
    va_end(arguments);
    Diag *diag = diag_add(job, RULE_ONE_ENGINE_ONLY, at, "%s %s",
                          engine_set_titles(job->arena, engines), outcome);
    if (!writer->options->engines.named[FAMILY_MUGEN]) {
        diag_advise(diag, "if the font is for one engine, name that with {?--engine NAME}");
    }
    return diag;
}

static size_t count_above(const Font *font, uint32_t codepoint)
{
    size_t most = 0;
    for (size_t i = 0; i < font->bank_count; i++) {
        if (!font_bank_shares_glyphs(font, i)) {
            most = MAX(most, bank_count_above(&font->banks[i], codepoint));
        }
    }
    return most;
}

static void warn_of_characters(Writer *writer, const Font *font, EngineSet audience)
{
    const size_t beyond_ascii = count_above(font, ASCII_LAST);
    if (beyond_ascii) {
        audience_warn(writer, font->origin, audience_without(audience, HABIT_BEYOND_ASCII),
                      "cannot draw the %zu character%s beyond ASCII", beyond_ascii,
                      plural(beyond_ascii));
    }
    const size_t high = font->has_sprite_numbers ? count_above(font, INT16_MAX) : 0;
    const EngineSet losing =
        audience_without(audience_with(audience, HABIT_BEYOND_ASCII), HABIT_READS_HIGH_SPRITES);
    if (high && losing) {
        diag_advise(audience_warn(writer, font->origin, losing,
                                  "loses the %zu character%s above U+7FFF", high, plural(high)),
                    "use a nightly build of the engine; {--to mugen-fnt} keeps them for 0.99");
    }
}

void audience_promise(Writer *writer, const Font *font, EngineSet audience,
                      EngineSet with_fewer_banks, size_t banks)
{
    warn_of_characters(writer, font, audience);
    for (const Engine *engine = engine_table; engine < engine_table + engine_count; engine++) {
        if (engine_set_has(audience, engine)) {
            Font in_engine = *font;
            in_engine.engine = engine;
            const bool has_fewer = engine_set_has(with_fewer_banks, engine);
            VEC_PUSH(writer->job->arena, &writer->promises,
                     (Promise){.engine = engine,
                               .last_codepoint = font_last_drawn(&in_engine),
                               .banks = has_fewer ? banks : font->bank_count});
        }
    }
}
