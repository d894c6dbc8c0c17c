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

static Str name_in(Arena *arena, Str descriptor)
{
    return pge_setting(arena, descriptor, "font", "name").value;
}

static Str bound_in(Arena *arena, Str file, uint32_t slot)
{
    return pge_setting(arena, file, SECTION, str_format(arena, "%u", slot)).value;
}

/* They are loaded after the folder's other fonts, and so would take the slot. */
static bool is_free_of_outline_fonts(Job *job, const Source *file, const char *name)
{
    enum { MOST_ASKED = 64 };
    Arena *arena = job->arena;
    for (uint32_t number = 1; number <= MOST_ASKED; number++) {
        const char *key = str_format(arena, "file%u", number);
        if (!pge_setting(arena, file->bytes, "ttf-fonts", key).key.length) {
            break;
        }
        const IniLine line =
            pge_setting(arena, file->bytes, "ttf-fonts", str_format(arena, "%s-font-name", key));
        if (str_is(line.value, name)) {
            diag_advise(diag_add(job, RULE_CANNOT_CONVERT, (Span){file, line.raw},
                                 "this TrueType font has the same name, and would draw the slot"),
                        "give the new font another with {?--name}");
            return false;
        }
    }
    return true;
}

static bool bind(Reader *reader, Source *file, Binding *binding)
{
    Job *job = reader->job;
    if (!reader_accept_ini(reader, file) || !is_readable(job, file) ||
        !is_free_of_outline_fonts(job, file, binding->name)) {
        return false;
    }
    const char *key = str_format(job->arena, "%u", binding->slot);
    const Str before = bound_in(job->arena, file->bytes, binding->slot);
    binding->before = before.length ? str_copy(job->arena, before) : NULL;
    if (str_is(before, binding->name)) {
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
    .name_in = name_in,
    .bound_in = bound_in,
};
