#include "format/pge/slots.h"

#include "base/unicode.h"
#include "font/freezing.h"
#include "format/pge/edit.h"

#define SECTION "font-overrides"

const char *pge_slot_word(uint32_t slot)
{
    static const char *const words[] = {NULL, "hud", "map", "menu", "message", "outlined"};
    return slot < COUNT_OF(words) ? words[slot] : NULL;
}

static bool admits(Writer *writer, const Font *font, uint32_t slot)
{
    const Engine *engine = engine_for_reading(&(Engines){0}, FAMILY_PGE);
    const char *cause =
        slot == SLOT_MESSAGE ? font_freezing_cause(writer->job->arena, font, engine) : NULL;
    return !cause ||
           writer_refuse(writer, font->origin,
                         "bind a narrower font, or leave the wide characters out with {?--chars}",
                         "%s", cause);
}

/* A line that voids the file would void the binding too. */
static bool is_readable(Job *job, const Source *file)
{
    IniLine line;
    for (Str rest = str_without_prefix(file->bytes, STR(UTF8_BOM));
         lex_pge(job->arena, &rest, &line);) {
        if (line.kind == INI_BROKEN) {
            diag_help(diag_add(job, RULE_CANNOT_CONVERT, (Span){file, line.text},
                               "this line makes the engine read the whole file as empty, so no "
                               "slot can be bound"),
                      "write it as 'key = value', or start a comment with ';'");
            return false;
        }
    }
    return true;
}

static bool bind(Reader *reader, Source *file, Binding *binding)
{
    Job *job = reader->job;
    if (!reader_accept_ini(reader, file) || !is_readable(job, file)) {
        return false;
    }
    const char *key = str_format(job->arena, "%u", binding->slot);
    const IniLine line = pge_setting(job->arena, file->bytes, SECTION, key);
    binding->before = line.value.length ? str_copy(job->arena, line.value) : NULL;
    if (str_is(line.value, binding->name)) {
        return true;
    }
    const char *spelt = pge_spell(job->arena, str_from(binding->name));
    if (!spelt) {
        diag_advise(diag_add(job, RULE_CANNOT_CONVERT, span_file(file),
                             "the name '%s' cannot be written in this file", binding->name),
                    "give the font another with {?--name}");
        return false;
    }
    file->bytes = pge_with_setting(job->arena, file->bytes, SECTION, key, spelt);
    return true;
}

const Slots pge_slots = {
    .file = "overrides.ini",
    .count = PGE_SLOT_COUNT,
    .word = pge_slot_word,
    .admits = admits,
    .bind = bind,
};
