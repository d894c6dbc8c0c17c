#include "format/mugen/write/extend.h"

Reader extend_reread(const Original *original, const Source *text, Definition *def)
{
    const Reader *first = original->reader;
    Reader reader = reader_new(job_new_under(first->job), first->vfs, first->options);
    reader.engine = first->engine;
    Font unused = *original->font;
    definition_read(&reader, text, def, &unused);
    return reader;
}

Bank extend_gains(Arena *arena, const Font *font, const Bank *bank)
{
    Glyphs gains = {0};
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (glyph->is_added) {
            VEC_PUSH(arena, &gains, glyph_ink(font, bank, glyph));
        }
    }
    return (Bank){.glyphs = gains.items, .count = gains.count};
}
