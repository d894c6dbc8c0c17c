#include "report/specimen/facts.h"

#include "base/table.h"
#include "base/unicode.h"
#include "pack/repertoire.h"

json_t *specimen_text(Arena *arena, const char *text)
{
    return json_text(arena, utf8_printable(arena, str_from(text ? text : "")));
}

static json_t *engine_json(Arena *arena, const Font *font)
{
    static const char *const tabs[] = {[TAB_IS_CHARACTER] = "character",
                                       [TAB_DOUBLES_PEN] = "doubles",
                                       [TAB_IS_4_SPACES] = "spaces",
                                       [TAB_STOPS_AT_4_SPACES] = "stops"};
    static const char *const measures[] = {[MEASURE_PEN] = "pen",
                                           [MEASURE_FORWARD_STEPS] = "forward",
                                           [MEASURE_FIRST_BANK] = "firstBank"};
    const Engine *engine = font->engine;
    const MissingAdvance *missing = &engine->missing;
    json_t *advance = json_pack("{si si si si si}", "spaces", missing->spaces, "cells",
                                missing->cells, "spacings", missing->spacings,
                                "spacesPerFurtherByte", missing->spaces_per_further_byte,
                                "spacingsPerFurtherByte", missing->spacings_per_further_byte);
    return json_pack("{ss? so ss ss sb si sb sb so}", "name", engine->name, "title",
                     specimen_text(arena, engine->title), "tab", tabs[engine->tab], "measure",
                     measures[engine->measure], "measuresBackwardLines",
                     engine->measures_backward_lines, "rightShift", engine->right_shift,
                     "centresLeftwards", engine->centres_leftwards, "centresColourLeftwards",
                     engine->centres_colour_leftwards && font->has_sprite_numbers, "missing",
                     advance);
}

static json_t *field_json(Arena *arena, const Font *font)
{
    if (!font->distance_field) {
        return json_null();
    }
    if (font->distance_field == DISTANCES_UNMARKED) {
        return json_pack("{ss ss}", "type", "", "range", "");
    }
    return json_pack("{ss ss}", "type", distance_kind_name(font->distance_field), "range",
                     distance_range_text(arena, font->distance_range));
}

static Codepoints drawn_runs(Arena *arena, const ShownFont *font, const Bank *bank)
{
    Codepoints ends = {0};
    for (size_t i = 0; i < bank->count; i++) {
        if (font_draws(font->own, bank, font->engines, bank->glyphs[i].codepoint)) {
            runs_add(arena, &ends, bank->glyphs[i].codepoint);
        }
    }
    return ends;
}

/* What bank 0 gains, and its engine can draw. */
static json_t *made_json(Arena *arena, const ShownFont *font)
{
    if (!font->made) {
        return json_null();
    }
    const Bank *bank = &font->filled->banks[0];
    Codepoints ends = {0};
    for (size_t i = 0; i < bank->count; i++) {
        const uint32_t codepoint = bank->glyphs[i].codepoint;
        if (!bank_find(&font->own->banks[0], codepoint) &&
            font_draws(font->filled, bank, font->engines, codepoint)) {
            runs_add(arena, &ends, codepoint);
        }
    }
    return json_numbers(ends.items, ends.count);
}

/* Most banks of a font draw the same characters, so each list is there once. */
static json_t *covers_json(Arena *arena, const ShownFont *font, size_t *cover_of_bank)
{
    json_t *covers = json_array();
    Table index_by_ranges = {.arena = arena};
    for (size_t b = 0; b < font->own->bank_count; b++) {
        if (!font->distinct[b]) {
            continue;
        }
        const Codepoints ends = drawn_runs(arena, font, &font->own->banks[b]);
        const Str key = {ends.count ? (const char *)ends.items : "", ends.count * sizeof(uint32_t)};
        const size_t next = json_array_size(covers);
        cover_of_bank[b] = table_add(&index_by_ranges, key, next);
        if (cover_of_bank[b] == next) {
            json_array_append_new(covers, json_numbers(ends.items, ends.count));
        }
    }
    return covers;
}

json_t *specimen_facts(Job *job, const ShownFont *font, size_t *cover_of_bank)
{
    Arena *arena = job->arena;
    const Font *own = font->own;
    json_t *facts = json_pack(
        "{sb so so ss so so so so}", "isOutline", own->is_rasterised, "name",
        specimen_text(arena, own->name), "author", specimen_text(arena, own->author), "format",
        own->format, "engine", engine_json(arena, own), "field", field_json(arena, own), "covers",
        covers_json(arena, font, cover_of_bank), "made", made_json(arena, font));
    const struct {
        const char *key;
        int64_t value;
    } numbers[] = {
        {"glyphs", (int64_t)own->banks[0].count},
        {"banks", (int64_t)own->bank_count},
        {"kerningPairs", (int64_t)own->kerning_count},
        {"lineAdvance", own->line_advance},
        {"spaceAdvance", own->space_advance},
        {"baseline", font_baseline(job, own)},
        {"size", own->size},
        {"letterSpacing", own->letter_spacing},
        {"cellWidth", own->cell_width},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        json_object_set_new(facts, numbers[i].key, json_integer(numbers[i].value));
    }
    return facts;
}
