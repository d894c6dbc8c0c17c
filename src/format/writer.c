#include "format/writer.h"

enum { LOSSES_SPELT_OUT = 3 };

const char *writer_safe_stem(Arena *arena, const char *stem)
{
    const char *safe = utf8_without(arena, stem, "\"\\;=:");
    return safe[0] == ' ' ? str_format(arena, "_%s", safe + 1) : safe;
}

void writer_add(Writer *writer, const char *name, Str bytes)
{
    VEC_PUSH(writer->job->arena, &writer->files, (MemoryFile){name, bytes});
}

void writer_lose(Writer *writer, const Glyph *glyph, const char *help, const char *format, ...)
{
    if (++writer->losses > LOSSES_SPELT_OUT && !writer->options->allow_loss) {
        return;
    }
    Arena *arena = writer->job->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *what = str_vformat(arena, format, arguments);
    va_end(arguments);
    Diag *diag = diag_add(writer->job, RULE_CANNOT_HOLD, glyph->origin, "%s %s",
                          unicode_label(arena, glyph->codepoint), what);
    diag->help = writer->losses == 1 && !writer->options->allow_loss ? help : NULL;
}

bool writer_may_go_on(Writer *writer, const Font *font)
{
    if (writer->options->allow_loss || !writer->losses) {
        return true;
    }
    if (writer->losses > LOSSES_SPELT_OUT) {
        const size_t more = writer->losses - LOSSES_SPELT_OUT;
        diag_add(writer->job, RULE_CANNOT_HOLD, font->origin, "%zu more glyph%s would change too",
                 more, plural(more));
    }
    return false;
}

bool writer_refuse(Writer *writer, Span at, const char *help, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(writer->job->arena, format, arguments);
    va_end(arguments);
    diag_help(diag_add(writer->job, RULE_CANNOT_CONVERT, at, "%s", message), help);
    return false;
}

const char *writer_label(Writer *writer, const Font *font, const char *text, const char *unwanted)
{
    const char *label = utf8_without(writer->job->arena, text, unwanted);
    if (strcmp(label, text) != 0) {
        diag_add(writer->job, RULE_LAYOUT, font->origin,
                 "'%s' is written as '%s', because the format cannot hold all its characters", text,
                 label);
    }
    return label;
}
