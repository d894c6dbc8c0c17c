#include "report/changes.h"

static bool is_glyph(const Change *change)
{
    return change->was || change->is;
}

static int order_glyph_changes(const void *left, const void *right)
{
    const Change *a = left;
    const Change *b = right;
    return a->is_default_glyph != b->is_default_glyph
               ? ORDER(a->is_default_glyph, b->is_default_glyph)
               : ORDER(a->codepoint, b->codepoint);
}

Changes changed_glyphs(Arena *arena, const Changes *changes)
{
    Changes firsts = {0};
    Table seen = {.arena = arena};
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        const uint32_t key[] = {change->codepoint, change->is_default_glyph};
        if (is_glyph(change) && table_add(&seen, KEY_OF(key), i) == i) {
            VEC_PUSH(arena, &firsts, *change);
        }
    }
    sort(firsts.items, firsts.count, sizeof(Change), order_glyph_changes);
    return firsts;
}

void changes_print(Text *out, const Changes *changes)
{
    Arena *arena = out->buf.arena;
    size_t *repeats = NEW_ARRAY(arena, size_t, changes->count);
    Table seen = {.arena = arena};
    for (size_t i = 0; i < changes->count; i++) {
        Change in_any_bank = changes->items[i];
        in_any_bank.bank = 0;
        repeats[table_add(&seen, str_from(change_describe(arena, &in_any_bank)), i)]++;
    }
    for (size_t i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        if (!repeats[i]) {
            continue;
        }
        if (change->kind == CHANGE_GLYPH_ADDED) {
            text_add(out, STYLE_GREEN, "+ ");
        } else if (change->kind == CHANGE_GLYPH_REMOVED) {
            text_add(out, STYLE_RED, "- ");
        } else {
            text_add(out, STYLE_YELLOW, "~ ");
        }
        text_add(out, STYLE_PLAIN, "%s", change_describe(arena, change));
        text_line(out, STYLE_DIM, "%s",
                  repeats[i] > 1 ? str_format(arena, " (in %zu banks)", repeats[i]) : "");
    }
}

static json_t *detail_json(Arena *arena, const Change *change)
{
    static const char *const kinds[] = {[CHANGE_GLYPH_ADDED] = "added",
                                        [CHANGE_GLYPH_REMOVED] = "removed",
                                        [CHANGE_GLYPH] = "changed",
                                        [CHANGE_KERNING] = "kerning"};
    const char *kind = change->kind == CHANGE_SETTING ? change->key : kinds[change->kind];
    json_t *detail = json_pack("{ss so}", "kind", kind, "message",
                               json_text(arena, change_describe(arena, change)));
    if (is_glyph(change)) {
        json_object_update_new(detail,
                               json_pack("{si si sb sb sb}", "codepoint",
                                         change->is_default_glyph ? -1 : (int)change->codepoint,
                                         "bank", (int)change->bank, "advance", change->advance,
                                         "position", change->place, "pixels", change->pixels));
        return detail;
    }
    if (change->kind == CHANGE_KERNING) {
        json_object_set_new(detail, "pair",
                            json_pack("[ii]", (int)change->codepoint, (int)change->second));
    }
    if (change->is_number) {
        json_object_update_new(
            detail, json_pack("{si si}", "before", change->before, "after", change->after));
    }
    return detail;
}

void changes_print_json(Text *out, const Changes *changes, size_t banks)
{
    Arena *arena = out->buf.arena;
    json_t *lists[] = {[CHANGE_GLYPH_ADDED] = json_array(),
                       [CHANGE_GLYPH_REMOVED] = json_array(),
                       [CHANGE_GLYPH] = json_array()};
    const Changes glyphs = changed_glyphs(arena, changes);
    for (size_t i = 0; i < glyphs.count && !glyphs.items[i].is_default_glyph; i++) {
        json_array_append_new(lists[glyphs.items[i].kind], json_integer(glyphs.items[i].codepoint));
    }
    json_t *details = json_array();
    for (size_t i = 0; i < changes->count; i++) {
        json_array_append_new(details, detail_json(arena, &changes->items[i]));
    }
    print_json(out, json_pack("{sb si so so so so}", "same", !changes->count, "banks_compared",
                              (int)banks, "added", lists[CHANGE_GLYPH_ADDED], "removed",
                              lists[CHANGE_GLYPH_REMOVED], "changed", lists[CHANGE_GLYPH],
                              "details", details));
}
