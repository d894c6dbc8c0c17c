#include "font/compare.h"

#include "base/table.h"
#include "base/unicode.h"

typedef struct {
    const Glyph *was, *is;
    bool same_pixels;
} Pair;

static void compare_pixels(void *context, size_t index)
{
    Pair *pair = (Pair *)context + index;
    pair->same_pixels = pair->was && pair->is && image_equal(&pair->was->image, &pair->is->image);
}

static size_t pair_up(const Bank *before, const Bank *after, Pair *pairs)
{
    size_t count = 0;
    for (size_t a = 0, b = 0; a < before->count || b < after->count; count++) {
        const uint64_t was = a < before->count ? before->glyphs[a].codepoint : UINT64_MAX;
        const uint64_t is = b < after->count ? after->glyphs[b].codepoint : UINT64_MAX;
        pairs[count] = (Pair){.was = was <= is ? &before->glyphs[a++] : NULL,
                              .is = is <= was ? &after->glyphs[b++] : NULL};
    }
    return count;
}

static const Glyph *kept_copy(Arena *arena, const Glyph *glyph)
{
    return glyph ? arena_copy(arena, glyph, sizeof *glyph) : NULL;
}

static void add_glyph_change(Job *job, Changes *changes, Change change, const Pair *pair)
{
    const Glyph *was = pair->was;
    const Glyph *is = pair->is;
    if (was && is) {
        change.kind = CHANGE_GLYPH;
        change.advance = was->advance != is->advance;
        change.place = was->x != is->x || was->y != is->y;
        change.pixels = !pair->same_pixels;
        if (!change.advance && !change.place && !change.pixels) {
            return;
        }
        change.codepoint = is->codepoint;
    } else if (was || is) {
        change.kind = is ? CHANGE_GLYPH_ADDED : CHANGE_GLYPH_REMOVED;
        change.codepoint = is ? is->codepoint : was->codepoint;
    }
    change.was = kept_copy(job->arena, was);
    change.is = kept_copy(job->arena, is);
    VEC_PUSH(job->arena, changes, change);
}

static void compare_banks(Job *job, Changes *changes, Change place, const Font *const fonts[2],
                          const Bank *const banks[2])
{
    /* With many banks, their cut glyphs would pile up in the font's own memory. */
    Job *scratch = job_new(job->pool);
    const Bank before = bank_ink(scratch, fonts[0], banks[0]);
    const Bank after = bank_ink(scratch, fonts[1], banks[1]);
    Pair *pairs = arena_alloc_raw(scratch->arena, (before.count + after.count) * sizeof(Pair));
    const size_t count = pair_up(&before, &after, pairs);
    pool_for_pixels(job->pool, count, bank_pixels(&before), compare_pixels, pairs);
    for (size_t i = 0; i < count; i++) {
        add_glyph_change(job, changes, place, &pairs[i]);
    }
    job_free(scratch);
}

static void compare_number(Job *job, Changes *changes, Change change)
{
    if (change.before != change.after) {
        VEC_PUSH(job->arena, changes, change);
    }
}

static void compare_kerning(Job *job, Changes *changes, const Font *before, const Font *after)
{
    for (size_t a = 0, b = 0; a < before->kerning_count || b < after->kerning_count;) {
        const Kerning none = {UINT32_MAX, UINT32_MAX, 0};
        const Kerning was = a < before->kerning_count ? before->kerning[a] : none;
        const Kerning is = b < after->kerning_count ? after->kerning[b] : none;
        const int order =
            was.first != is.first ? ORDER(was.first, is.first) : ORDER(was.second, is.second);
        a += order <= 0;
        b += order >= 0;
        compare_number(job, changes,
                       (Change){.kind = CHANGE_KERNING,
                                .codepoint = order <= 0 ? was.first : is.first,
                                .second = order <= 0 ? was.second : is.second,
                                .before = order <= 0 ? was.amount : 0,
                                .after = order >= 0 ? is.amount : 0});
    }
}

Changes font_compare(Job *job, const Font *before, const Font *after)
{
    Changes changes = {0};
    compare_number(job, &changes,
                   (Change){CHANGE_LINE_ADVANCE, .before = before->line_advance,
                            .after = after->line_advance});
    compare_number(job, &changes,
                   (Change){CHANGE_SPACE_ADVANCE, .before = before->space_advance,
                            .after = after->space_advance});
    const Font *const fonts[] = {before, after};
    for (size_t i = 0; i < MIN(before->bank_count, after->bank_count); i++) {
        compare_banks(job, &changes, (Change){.bank = i}, fonts,
                      (const Bank *const[]){&before->banks[i], &after->banks[i]});
    }
    if (before->default_glyph.count || after->default_glyph.count) {
        compare_banks(job, &changes, (Change){.is_default_glyph = true}, fonts,
                      (const Bank *const[]){&before->default_glyph, &after->default_glyph});
    }
    compare_kerning(job, &changes, before, after);
    return changes;
}

static uint64_t differing_pixels(const Image *a, const Image *b)
{
    uint64_t count = 0;
    for (uint32_t y = 0; y < a->height; y++) {
        for (uint32_t x = 0; x < a->width; x++) {
            count += image_pixel(a, x, y) != image_pixel(b, x, y);
        }
    }
    return count;
}

static void describe_glyph(Buf *out, const Change *change)
{
    const Glyph *was = change->was;
    const Glyph *is = change->is;
    const char *comma = "";
    if (change->advance) {
        buf_printf(out, "advance %d -> %d", was->advance, is->advance);
        comma = ", ";
    }
    if (change->place) {
        buf_printf(out, "%sink at %d,%d -> %d,%d", comma, was->x, was->y, is->x, is->y);
        comma = ", ";
    }
    if (was->image.width != is->image.width || was->image.height != is->image.height) {
        buf_printf(out, "%sink size %ux%u -> %ux%u", comma, was->image.width, was->image.height,
                   is->image.width, is->image.height);
    } else if (change->pixels) {
        const size_t count = (size_t)differing_pixels(&was->image, &is->image);
        buf_printf(out, "%s%zu pixel%s changed", comma, count, plural(count));
    }
}

const char *change_describe(Arena *arena, const Change *change)
{
    if (change->kind == CHANGE_LINE_ADVANCE || change->kind == CHANGE_SPACE_ADVANCE) {
        return str_format(arena, "%s advance: %d -> %d",
                          change->kind == CHANGE_LINE_ADVANCE ? "line" : "space", change->before,
                          change->after);
    }
    const char *label =
        change->is_default_glyph ? "the default glyph" : unicode_label(arena, change->codepoint);
    if (change->kind == CHANGE_KERNING) {
        return str_format(arena, "kerning of %s and %s: %d -> %d", label,
                          unicode_label(arena, change->second), change->before, change->after);
    }
    Buf out = {.arena = arena};
    buf_text(&out, label);
    buf_text(&out, change->bank ? str_format(arena, " in bank %zu: ", change->bank) : ": ");
    if (change->kind == CHANGE_GLYPH) {
        describe_glyph(&out, change);
    } else {
        buf_text(&out, change->kind == CHANGE_GLYPH_ADDED ? "added" : "removed");
    }
    return buf_cstr(&out);
}

static uint64_t hash_bank(Job *job, const Font *font, const Bank *bank)
{
    Job *scratch = job_new(job->pool);
    const Bank ink = bank_ink(scratch, font, bank);
    uint64_t hash = 0;
    for (size_t i = 0; i < ink.count; i++) {
        const Glyph *glyph = &ink.glyphs[i];
        const int32_t metrics[] = {(int32_t)glyph->codepoint, glyph->advance, glyph->x, glyph->y};
        hash = hash_bytes(KEY_OF(metrics), hash ^ image_hash(&glyph->image));
    }
    job_free(scratch);
    return hash;
}

bool *font_distinct_banks(Job *job, const Font *font)
{
    bool *distinct = NEW_ARRAY(job->arena, bool, font->bank_count);
    Table seen = {.arena = job->arena};
    for (size_t i = 0; i < font->bank_count; i++) {
        const uint64_t hash = font->bank_count > 1 ? hash_bank(job, font, &font->banks[i]) : 0;
        distinct[i] = table_add(&seen, KEY_OF(hash), i) == i;
    }
    return distinct;
}
