#include "font/compare.h"

#include "base/table.h"
#include "base/unicode.h"

/* One font's side of a comparison. */
typedef struct {
    const Font *font;
    const Bank *bank;
    int32_t drop; /* brings its glyphs to the line top of the other side */
} Side;

typedef struct {
    const Glyph *glyphs[2]; /* NULL on the side that lacks it */
    bool advance, place, pixels;
} GlyphMatch;

typedef struct {
    const Side *sides;
    GlyphMatch *pairs;
} Comparison;

static Glyph side_ink(const Side *side, const Glyph *glyph)
{
    Glyph ink = glyph_ink(side->font, side->bank, glyph);
    if (!image_is_empty(&ink.image)) {
        ink.y += side->drop;
    }
    return ink;
}

static void compare_pair(void *context, size_t index)
{
    const Comparison *comparison = context;
    const Side *sides = comparison->sides;
    GlyphMatch *pair = &comparison->pairs[index];
    if (pair->glyphs[0] && pair->glyphs[1]) {
        const Glyph was = side_ink(&sides[0], pair->glyphs[0]);
        const Glyph is = side_ink(&sides[1], pair->glyphs[1]);
        pair->advance = was.advance != is.advance;
        pair->place = was.x != is.x || was.y != is.y;
        pair->pixels = !image_equal(&was.image, &is.image);
    }
}

static size_t pair_up(const Bank *before, const Bank *after, GlyphMatch *pairs)
{
    size_t count = 0;
    for (size_t a = 0, b = 0; a < before->count || b < after->count; count++) {
        const uint64_t was = a < before->count ? before->glyphs[a].codepoint : UINT64_MAX;
        const uint64_t is = b < after->count ? after->glyphs[b].codepoint : UINT64_MAX;
        pairs[count] = (GlyphMatch){0};
        if (was <= is) {
            pairs[count].glyphs[0] = &before->glyphs[a++];
        }
        if (is <= was) {
            pairs[count].glyphs[1] = &after->glyphs[b++];
        }
    }
    return count;
}

static const Glyph *kept_ink(Arena *arena, const Side *side, const Glyph *glyph, Change *change)
{
    if (!glyph) {
        return NULL;
    }
    const Glyph ink = side_ink(side, glyph);
    change->codepoint = glyph->codepoint;
    return arena_copy(arena, &ink, sizeof ink);
}

static void compare_banks(Job *job, Changes *changes, Change change, const Side sides[2])
{
    Arena *scratch = arena_new();
    GlyphMatch *pairs = arena_alloc_raw(scratch, (sides[0].bank->count + sides[1].bank->count) *
                                                     sizeof(GlyphMatch));
    const size_t count = pair_up(sides[0].bank, sides[1].bank, pairs);
    pool_for_pixels(job->pool, count, bank_pixels(sides[0].bank), compare_pair,
                    &(Comparison){sides, pairs});
    for (const GlyphMatch *pair = pairs; pair < pairs + count; pair++) {
        const bool in_both = pair->glyphs[0] && pair->glyphs[1];
        if (in_both && !pair->advance && !pair->place && !pair->pixels) {
            continue;
        }
        const ChangeKind one_sided = pair->glyphs[1] ? CHANGE_GLYPH_ADDED : CHANGE_GLYPH_REMOVED;
        change.kind = in_both ? CHANGE_GLYPH : one_sided;
        change.was = kept_ink(job->arena, &sides[0], pair->glyphs[0], &change);
        change.is = kept_ink(job->arena, &sides[1], pair->glyphs[1], &change);
        change.advance = pair->advance;
        change.place = pair->place;
        change.pixels = pair->pixels;
        VEC_PUSH(job->arena, changes, change);
    }
    arena_free(scratch);
}

/* A glyph that was added or removed stands for its kerning too. */
static bool is_in_both(const Font *before, const Font *after, uint32_t codepoint)
{
    return codepoint == ' ' ||
           (bank_find(&before->banks[0], codepoint) && bank_find(&after->banks[0], codepoint));
}

static void compare_kerning(Job *job, Changes *changes, const Font *before, const Font *after)
{
    for (size_t a = 0, b = 0; a < before->kerning_count || b < after->kerning_count;) {
        const Kerning none = {UINT32_MAX, UINT32_MAX, 0};
        const Kerning was = a < before->kerning_count ? before->kerning[a] : none;
        const Kerning is = b < after->kerning_count ? after->kerning[b] : none;
        const int order =
            was.first != is.first ? ORDER(was.first, is.first) : ORDER(was.second, is.second);
        const Kerning pair = order <= 0 ? was : is;
        Change change = {.kind = CHANGE_KERNING,
                         .codepoint = pair.first,
                         .second = pair.second,
                         .is_number = true};
        if (order <= 0) {
            change.before = was.amount;
            a++;
        }
        if (order >= 0) {
            change.after = is.amount;
            b++;
        }
        if (change.before != change.after && is_in_both(before, after, pair.first) &&
            is_in_both(before, after, pair.second)) {
            VEC_PUSH(job->arena, changes, change);
        }
    }
}

/* Whether the first glyph that both draw lies in the same row from the line top. */
static bool keeps_its_row(const Font *before, const Font *after)
{
    const Bank *bank = &before->banks[0];
    for (const Glyph *glyph = bank->glyphs; glyph < bank->glyphs + bank->count; glyph++) {
        const Glyph *other = bank_find(&after->banks[0], glyph->codepoint);
        if (other) {
            const Glyph was = glyph_ink(before, bank, glyph);
            const Glyph is = glyph_ink(after, &after->banks[0], other);
            if (!image_is_empty(&was.image) && !image_is_empty(&is.image)) {
                return was.y == is.y;
            }
        }
    }
    return false;
}

/* Where text is placed by the anchor, only the ink's distance from that counts. If the anchor alone
 * has moved, that is one change, and not one for each glyph. */
static int32_t drop_between(const Font *before, const Font *after)
{
    const bool goes_by_anchor =
        before->anchor.is_known && after->anchor.is_known &&
        (before->engine->places_by_anchor || after->engine->places_by_anchor);
    const int32_t drop = goes_by_anchor ? before->anchor.height - after->anchor.height : 0;
    return drop && !keeps_its_row(before, after) ? drop : 0;
}

Changes font_compare(Job *job, const Font *before, const Font *after)
{
    const int32_t drop = drop_between(before, after);
    Font dropped = *after;
    dropped.anchor.height += drop;
    dropped.baseline += drop;
    Changes changes = font_compare_settings(job->arena, before, &dropped);
    for (size_t i = 0; i < MIN(before->bank_count, after->bank_count); i++) {
        compare_banks(job, &changes, (Change){.bank = i},
                      (Side[]){{before, &before->banks[i], 0}, {after, &after->banks[i], drop}});
    }
    compare_banks(
        job, &changes, (Change){.is_default_glyph = true},
        (Side[]){{before, &before->default_glyph, 0}, {after, &after->default_glyph, drop}});
    compare_kerning(job, &changes, before, after);
    return changes;
}

static uint64_t differing_pixels(const Image *a, const Image *b)
{
    uint64_t count = 0;
    for (uint32_t y = 0; y < a->height; y++) {
        for (uint32_t x = 0; x < a->width; x++) {
            if (image_pixel(a, x, y) != image_pixel(b, x, y)) {
                count++;
            }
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
    if (change->kind == CHANGE_SETTING) {
        return change->message;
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

static uint64_t hash_bank(const Font *font, const Bank *bank)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph ink = glyph_ink(font, bank, &bank->glyphs[i]);
        const int32_t metrics[] = {(int32_t)ink.codepoint, ink.advance, ink.x, ink.y};
        hash = hash_bytes(KEY_OF(metrics), hash ^ image_hash(&ink.image));
    }
    return hash;
}

bool *font_distinct_banks(Job *job, const Font *font)
{
    bool *distinct = NEW_ARRAY(job->arena, bool, font->bank_count);
    Table seen = {.arena = job->arena};
    for (size_t i = 0; i < font->bank_count; i++) {
        const uint64_t hash = font->bank_count > 1 ? hash_bank(font, &font->banks[i]) : 0;
        distinct[i] = table_add(&seen, KEY_OF(hash), i) == i;
    }
    return distinct;
}
