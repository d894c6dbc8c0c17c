/* The advice that goes with missing characters. */
#include "base/path.h"
#include "base/reach.h"
#include "fill/fill.h"
#include "format/format.h"
#include "pack/pack.h"

enum { MOST_RANGES = 16 };

void lack_add(Arena *arena, Lack *lack, const Source *file, uint32_t codepoint)
{
    lack->only_file = !lack->missing.count || lack->only_file == file ? file : NULL;
    lack->is_listed.arena = arena;
    if (table_mark(&lack->is_listed, KEY_OF(codepoint))) {
        VEC_PUSH(arena, &lack->missing, codepoint);
    }
}

static bool lies_on_disk_in(Arena *arena, const char *folder, const PackFont *font)
{
    for (size_t i = 0; i < font->files.count; i++) {
        if (!lies_within(arena, folder, font->files.items[i])) {
            return false;
        }
    }
    return os_info(folder).kind == FILE_FOLDER && os_info(font->path).kind == FILE_REGULAR;
}

StringList pack_fill_arguments(const Pack *pack, const PackFont *font)
{
    Arena *arena = pack->arena;
    StringList words = {0};
    for (size_t i = 0; i < pack->games.count && !words.count; i++) {
        const Game *game = pack->games.items[i].game;
        if (font->repertoire && font->repertoire->can_grow &&
            game_standing(game, font->path) == FONT_IN_USE &&
            lies_on_disk_in(arena, path_or_dot(game->root), font)) {
            words = format_arguments(&game->reader, path_or_dot(game->root), font->engine->family);
        }
    }
    return words;
}

static Codepoints makeable_of(Arena *arena, const Codepoints *absent)
{
    Codepoints makeable = {0};
    for (size_t i = 0; i < absent->count; i++) {
        if (!fill_needs_shapes(absent->items[i])) {
            VEC_PUSH(arena, &makeable, absent->items[i]);
        }
    }
    return makeable;
}

/* A SPEC that has all these characters, and names the sets that they are in. */
static const char *spec_of_sets(Arena *arena, Codepoints rest)
{
    Buf spec = {.arena = arena};
    CharSet *named = NEW(arena, CharSet);
    for (const NamedSet *set = named_sets; set->name; set++) {
        charset_add_spec(named, str_from(set->members), &(Str){0});
        Codepoints others = {0};
        for (size_t i = 0; i < rest.count; i++) {
            if (!charset_has(named, rest.items[i])) {
                VEC_PUSH(arena, &others, rest.items[i]);
            }
        }
        if (others.count < rest.count) {
            buf_printf(&spec, "%s%s", set->name, others.count ? "," : "");
        }
        rest = others;
    }
    const Codepoints runs = codepoints_runs(arena, &rest);
    buf_text(&spec, runs_spec(arena, &runs, ","));
    return buf_cstr(&spec);
}

/* With `has_text`, `$` is a file that asks for just these characters. */
static const char *fill_command(Arena *arena, const Repertoire *repertoire,
                                const Codepoints *wanted, bool has_text)
{
    const bool is_ascii = wanted->items[wanted->count - 1] <= ASCII_LAST;
    const bool outgrows_strip = repertoire->engine->family == FAMILY_MUGEN && !is_ascii;
    const Codepoints runs = codepoints_runs(arena, wanted);
    const char *characters = "--fill-from $";
    if (runs.count / 2 <= MOST_RANGES) {
        characters = str_format(arena, "--fill %s", runs_spec(arena, &runs, ","));
    } else if (is_ascii || !has_text) {
        characters = str_format(arena, "--fill %s", spec_of_sets(arena, *wanted));
    }
    return str_format(arena, "{convert @ %s --to %s -o filled}", characters,
                      outgrows_strip ? "mugen" : repertoire->target);
}

/* Leaves out what no glyph can mend: the engine's limit, a blank glyph, a control code. */
static Codepoints absent_of(Arena *arena, const Codepoints *missing, const Repertoire *repertoire)
{
    Codepoints absent = {0};
    for (size_t i = 0; i < missing->count; i++) {
        const uint32_t codepoint = missing->items[i];
        if (codepoint <= repertoire->last_drawn &&
            !codepoints_have(&repertoire->banks[0]->stopgaps, codepoint) &&
            !unicode_is_control(codepoint) && codepoint != UNICODE_REPLACEMENT) {
            VEC_PUSH(arena, &absent, codepoint);
        }
    }
    return absent;
}

static const char *pattern_without_fill(Arena *arena, const Codepoints *missing,
                                        const Repertoire *repertoire)
{
    if (repertoire->is_outline) {
        return "change the text, or use a TrueType font that has these characters";
    }
    if (missing->count && missing->items[missing->count - 1] > repertoire->last_drawn) {
        return str_format(arena,
                          "%s draws nothing above U+%04X with a font of this kind: change the "
                          "text, or use a TrueType font",
                          repertoire->engine->title, repertoire->last_drawn);
    }
    return "change the text, or give convert a font whose glyphs have ink with --replace";
}

Advice lack_advice(Arena *arena, Lack *lack, const Repertoire *repertoire, const StringList *game)
{
    const Codepoints *missing = &lack->missing;
    codepoints_sort(&lack->missing);
    Advice advice = {.value = lack->only_file ? lack->only_file->path : NULL,
                     .font = repertoire->font};
    const Codepoints absent = absent_of(arena, missing, repertoire);
    if (repertoire->is_outline || !absent.count) {
        advice.pattern = pattern_without_fill(arena, missing, repertoire);
        return advice;
    }
    if (!repertoire->has_style) {
        advice.pattern = game->count
                             ? "no letters can be made in this font's style: change the text, "
                               "or draw it with another font"
                             : "no letters can be made in this font's style: change the text, "
                               "or give convert another font to take them from with --merge";
        return advice;
    }
    const Codepoints makeable = makeable_of(arena, &absent);
    const char *maker = game->count ? "fill" : "convert --fill";
    if (!makeable.count) {
        advice.pattern = str_format(
            arena, "to make %s in the font's style, give %s an outline font with --shapes",
            missing->count == 1 ? "it" : "them", maker);
        return advice;
    }
    const bool is_all = makeable.count == missing->count;
    const char *which = is_all ? "them" : str_format(arena, "%zu of them", makeable.count);
    const size_t unshaped = absent.count - makeable.count;
    const char *others =
        unshaped ? str_format(arena, "%zu need%s an outline font, which --shapes names; ", unshaped,
                              unshaped == 1 ? "s" : "")
                 : "";
    const char *command = "{fill @}";
    if (game->count) {
        advice.font = *game;
    } else {
        command = fill_command(arena, repertoire, &makeable, is_all && lack->only_file);
    }
    advice.pattern = str_format(arena, "%sto make %s in the font's style: %s", others,
                                missing->count == 1 ? "it" : which, command);
    return advice;
}
