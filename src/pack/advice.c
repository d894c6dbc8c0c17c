/* The advice that goes with missing characters. */
#include "fill/fill.h"
#include "pack/repertoire.h"

enum { MOST_RANGES = 16 };

void lack_add(Arena *arena, Lack *lack, const Source *file, uint32_t codepoint)
{
    lack->only_file = !lack->missing.count || lack->only_file == file ? file : NULL;
    lack->is_listed.arena = arena;
    if (table_set(&lack->is_listed, KEY_OF(codepoint), 0) == TABLE_NONE) {
        VEC_PUSH(arena, &lack->missing, codepoint);
    }
}

/* With `has_text`, `$` is a file that asks for just these characters. */
static const char *fill_command(Arena *arena, const Repertoire *repertoire,
                                const Codepoints *absent, bool has_text)
{
    const bool is_ascii = absent->items[absent->count - 1] <= ASCII_LAST;
    const bool outgrows_strip = repertoire->engine->family == FAMILY_MUGEN && !is_ascii;
    const Codepoints runs = codepoints_runs(arena, absent);
    const char *characters = "";
    const char *list = "";
    if (runs.count / 2 <= MOST_RANGES) {
        characters = str_format(arena, "--fill %s", runs_spec(arena, &runs, ","));
    } else if (is_ascii) {
        characters = "--fill ascii";
    } else if (has_text) {
        characters = "--fill-from $";
    } else {
        list = "--fill-from missing.txt";
    }
    const char *shapes = "";
    for (size_t i = 0; i < absent->count && !shapes[0]; i++) {
        if (fill_needs_shapes(absent->items[i])) {
            shapes = list[0] ? " --shapes FONT.ttf" : "--shapes FONT.ttf";
        }
    }
    return str_format(arena, "%s: {convert @ %s --to %s -o filled ?%s%s}",
                      list[0] ? ", once coverage --missing-to has written their list" : "",
                      characters, outgrows_strip ? "mugen" : repertoire->format, list, shapes);
}

static const char *pattern_for(Arena *arena, const Lack *lack, const Repertoire *repertoire)
{
    const Codepoints *missing = &lack->missing;
    Codepoints absent = {0};
    bool is_beyond_engine = false;
    for (size_t i = 0; i < missing->count; i++) {
        const uint32_t codepoint = missing->items[i];
        if (codepoint > repertoire->last_drawn) {
            is_beyond_engine = true;
        } else if (!codepoints_have(&repertoire->banks[0]->blank, codepoint) &&
                   !unicode_is_control(codepoint) && codepoint != UNICODE_REPLACEMENT) {
            VEC_PUSH(arena, &absent, codepoint);
        }
    }
    if (repertoire->is_outline) {
        return "change the text, or use a TrueType font that has these characters";
    }
    if (absent.count) {
        const bool is_all = absent.count == missing->count;
        const char *which = is_all ? "them" : str_format(arena, "%zu of them", absent.count);
        return str_format(arena, "to make %s in the font's style%s",
                          missing->count == 1 ? "it" : which,
                          fill_command(arena, repertoire, &absent, is_all && lack->only_file));
    }
    if (is_beyond_engine) {
        return str_format(arena,
                          "%s draws nothing above U+%04X with a font of this kind: change the "
                          "text, or use a TrueType font",
                          repertoire->engine->title, repertoire->last_drawn);
    }
    return str_format(arena,
                      "change the text, or take glyphs with ink from another font: {convert @ --to "
                      "%s -o filled ?--replace FONT}",
                      repertoire->format);
}

Advice lack_advice(Arena *arena, Lack *lack, const Repertoire *repertoire)
{
    codepoints_sort(&lack->missing);
    return (Advice){pattern_for(arena, lack, repertoire),
                    lack->only_file ? lack->only_file->path : NULL, repertoire->font};
}
