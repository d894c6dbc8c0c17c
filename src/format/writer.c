#include "format/writer.h"

#include "base/path.h"

enum { LOSSES_SPELT_OUT = 3 };

const char *writer_safe_stem(Arena *arena, const char *stem)
{
    const char *safe = utf8_without(arena, path_portable_stem(arena, stem), ";=");
    return safe[0] == ' ' ? str_format(arena, "_%s", safe + 1) : safe;
}

void writer_add(Writer *writer, const char *name, Str bytes)
{
    VEC_PUSH(writer->job->arena, &writer->files, (MemoryFile){name, bytes});
}

static bool is_space(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == ' ';
}

void writer_drop_unheld(Job *job, Font *font, const char *format, uint32_t holds)
{
    if (font->kerning_count && !(holds & HOLDS_KERNING)) {
        diag_add(job, RULE_NOT_KEPT, font->origin, "%s has no kerning: %zu pair%s left out", format,
                 font->kerning_count, plural(font->kerning_count));
        font->kerning_count = 0;
    }
    if (font->default_glyph.count && !(holds & HOLDS_DEFAULT_GLYPH)) {
        diag_add(job, RULE_NOT_KEPT, font->default_glyph.glyphs[0].origin,
                 "%s has no default glyph for missing characters: it is left out", format);
        font->default_glyph.count = 0;
    }
    const Glyph *space = bank_find(&font->banks[0], ' ');
    if (space && !(holds & HOLDS_SPACE_INK)) {
        diag_add(job, RULE_NOT_KEPT, space->origin, "%s never draws the space: its ink is left out",
                 format);
        font_remove_glyphs(job, font, is_space, NULL);
    }
}

void writer_lose(Writer *writer, const Glyph *glyph, const char *advice, const char *format, ...)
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
    /* If something else stops the font, only that is the error. */
    diag->is_allowed = writer->options->allow_loss;
    if (writer->losses == 1 && !writer->options->allow_loss) {
        diag_advise(diag, advice);
    }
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

bool writer_refuse(Writer *writer, Span at, const char *advice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(writer->job->arena, format, arguments);
    va_end(arguments);
    diag_advise(diag_add(writer->job, RULE_CANNOT_CONVERT, at, "%s", message), advice);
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

static bool is_no_character(const Glyph *glyph, const void *context)
{
    (void)context;
    return !unicode_is_scalar(glyph->codepoint);
}

void writer_lose_non_characters(Writer *writer, Font *font)
{
    const Bank *bank = &font->banks[0];
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (is_no_character(glyph, NULL)) {
            writer_lose(writer, glyph, "{--allow-loss} leaves such codes out",
                        "is no Unicode character, so no text can name it");
        }
    }
    font_remove_glyphs(writer->job, font, is_no_character, NULL);
}

Bank writer_with_space(Arena *arena, const Font *font)
{
    const Bank *bank = &font->banks[0];
    Glyphs glyphs = {0};
    VEC_PUSH(arena, &glyphs,
             (Glyph){.codepoint = ' ', .advance = font->space_advance, .origin = font->origin});
    VEC_APPEND(arena, &glyphs, bank->glyphs, bank->count);
    return bank_from(arena, &glyphs);
}

void writer_settle_baseline(Job *job, Font *font)
{
    font->baseline = (int32_t)clamp(font_baseline(job, font), 0, MAX(font->line_advance, 0));
    font->has_baseline = true;
}
