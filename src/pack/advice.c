/* The advice that goes with missing characters. */
#include "fill/fill.h"
#include "pack/repertoire.h"

/* Double quotes suit the shells of every system. */
static const char *as_argument(Arena *arena, const char *path)
{
    const Str text = str_from(path);
    if (str_find_any(text, "\"$`\\!%") < text.length) {
        return "FILE";
    }
    const bool is_plain = str_find_any(text, " \t'&|;<>()[]{}*?#~^,=") == text.length;
    const char *start = path[0] == '-' ? "./" : "";
    return str_format(arena, is_plain ? "%s%s" : "\"%s%s\"", start, path);
}

/* As --fill takes them. NULL if that would be too long to read. */
static const char *as_ranges(Arena *arena, const CharList *list)
{
    enum { MOST_RANGES = 16 };
    Buf out = {.arena = arena};
    size_t ranges = 0;
    for (size_t first = 0, last = 0; first < list->count; first = last + 1) {
        for (last = first;
             last + 1 < list->count && list->items[last + 1] == list->items[last] + 1;) {
            last++;
        }
        if (++ranges > MOST_RANGES) {
            return NULL;
        }
        buf_printf(&out, "%sU+%04X", first ? "," : "", list->items[first]);
        if (last > first) {
            buf_printf(&out, "-U+%04X", list->items[last]);
        }
    }
    return buf_cstr(&out);
}

static const char *fill_option(Arena *arena, const CharList *absent, const char *text)
{
    const char *ranges = as_ranges(arena, absent);
    if (ranges) {
        return str_format(arena, "--fill %s", ranges);
    }
    if (absent->items[absent->count - 1] <= ASCII_LAST) {
        return "--fill ascii";
    }
    return str_format(arena, "--fill-from %s", text ? as_argument(arena, text) : "missing.txt");
}

static const char *fill_command(Arena *arena, const Repertoire *repertoire, const char *path,
                                const CharList *absent, const char *text)
{
    bool needs_shapes = false;
    for (size_t i = 0; i < absent->count && !needs_shapes; i++) {
        needs_shapes = fill_needs_shapes(absent->items[i]);
    }
    const Engine *engine = repertoire->engine;
    const bool outgrows_strip =
        engine->family == FAMILY_MUGEN && absent->items[absent->count - 1] > ASCII_LAST;
    const char *option = fill_option(arena, absent, text);
    Buf out = {.arena = arena};
    buf_printf(&out, "fntc convert %s %s%s --to %s", as_argument(arena, path), option,
               needs_shapes ? " --shapes FONT.ttf" : "",
               outgrows_strip ? "mugen" : repertoire->format);
    if (repertoire->engine_is_chosen && engine->family == FAMILY_MUGEN) {
        buf_printf(&out, " --engine %s", engine->name);
    }
    buf_text(&out, " -o filled");
    if (!text && str_starts_with(str_from(option), STR("--fill-from"))) {
        buf_text(&out, " (coverage --missing-to missing.txt writes that list)");
    }
    return buf_cstr(&out);
}

const char *repertoire_cure(Arena *arena, const Repertoire *repertoire, const char *path,
                            const CharList *missing, const char *text)
{
    CharList absent = {0};
    bool is_beyond_engine = false;
    for (size_t i = 0; i < missing->count; i++) {
        const uint32_t codepoint = missing->items[i];
        if (codepoint > repertoire->last_drawn) {
            is_beyond_engine = true;
        } else if (!char_list_has(&repertoire->banks[0]->blank, codepoint) &&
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
        return str_format(arena, "to make %s in the font's style: %s",
                          missing->count == 1 ? "it" : which,
                          fill_command(arena, repertoire, path, &absent, is_all ? text : NULL));
    }
    if (is_beyond_engine) {
        return str_format(arena,
                          "%s draws nothing above U+%04X with a font of this kind: change the "
                          "text, or use a TrueType font",
                          repertoire->engine->title, repertoire->last_drawn);
    }
    return "change the text, or take glyphs with ink from another font with convert --replace";
}
