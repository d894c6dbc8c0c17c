/* A text with characters that its font cannot draw. */
#include "pack/rules.h"

/* Far more than a report lists. */
enum { MOST_GAPS = 1 << 16 };

#define GAPS ", so the text has gaps"

typedef struct {
    Lack lack;
    Advice advice; /* once all texts are checked */
} FontGaps;

/* One text that is drawn with gaps. */
typedef struct {
    const GameUse *use;
    const Phrase *phrase;
    Pen pen;
    FontGaps *all;
    Severity severity;
} Gap;

typedef struct {
    const Pack *pack;
    Job *job;
    Table seen;
    Table gaps_by_font;
    VEC(FontGaps *) fonts;
    VEC(Gap) gaps;
} Checking;

static bool is_missing(const Pen *pen, const PhraseCursor *cursor)
{
    return !cursor->is_valid || pen_cover(pen, cursor->codepoint) == COVER_NONE;
}

static bool is_new(Checking *checking, const void *text, const void *font, const void *fallbacks,
                   Severity severity)
{
    const uintptr_t key[] = {(uintptr_t)text, (uintptr_t)font, (uintptr_t)fallbacks, severity};
    return table_mark(&checking->seen, KEY_OF(key));
}

static FontGaps *gaps_of_font(Checking *checking, const Gap *gap)
{
    Arena *arena = checking->job->arena;
    const uintptr_t key[] = {(uintptr_t)pack_font(checking->pack, gap->use->font), gap->severity};
    const size_t index = table_add(&checking->gaps_by_font, KEY_OF(key), checking->fonts.count);
    if (index == checking->fonts.count) {
        VEC_PUSH(arena, &checking->fonts, NEW(arena, FontGaps));
    }
    return checking->fonts.items[index];
}

static void check_phrase(Checking *checking, Gap gap)
{
    Job *job = checking->job;
    for (PhraseCursor cursor = phrase_start(gap.phrase); phrase_next(&cursor);) {
        if (!is_missing(&gap.pen, &cursor)) {
            continue;
        }
        if (!gap.all) {
            /* A text that a warning covers needs no note. */
            if (!is_new(checking, gap.phrase->at.text.data,
                        pack_font(checking->pack, gap.use->font), NULL, SEVERITY_WARNING)) {
                return;
            }
            gap.all = gaps_of_font(checking, &gap);
            VEC_PUSH(job->arena, &checking->gaps, gap);
        }
        if (!job->silencer(job->silencer_context, RULE_MISSING_GLYPH, cursor.at)) {
            lack_add(job->arena, &gap.all->lack, gap.phrase->at.source, cursor.codepoint);
        }
    }
}

static void check_use(Checking *checking, const GameUse *use, Severity severity)
{
    Gap gap = {.use = use, .severity = severity};
    if (!use->texts.count || pack_hides(checking->pack, use) ||
        !pack_pen(checking->pack, use, &gap.pen)) {
        return;
    }
    const bool is_certain = use->language_is_offered && !gap.pen.may_have_more;
    if (is_certain != (severity == SEVERITY_WARNING)) {
        return;
    }
    for (size_t t = 0; t < use->texts.count; t++) {
        const Phrases *phrases = use->texts.items[t];
        if (!is_new(checking, phrases, gap.pen.own, use->fallbacks, severity)) {
            continue;
        }
        for (size_t i = 0; i < phrases->count && checking->gaps.count < MOST_GAPS; i++) {
            gap.phrase = &phrases->items[i];
            check_phrase(checking, gap);
        }
    }
}

/* The first few, in rising order, so that texts which lack the same get the same message. */
static const char *listed(Arena *arena, Codepoints *missing)
{
    enum { MOST_LABELLED = 3, MOST_SHOWN = 12 };
    codepoints_sort(missing);
    Buf out = {.arena = arena};
    for (size_t i = 0; i < MIN(missing->count, (size_t)MOST_SHOWN); i++) {
        const uint32_t codepoint = missing->items[i];
        buf_text(&out, i ? ", " : "");
        if (missing->count <= MOST_LABELLED || !unicode_is_visible(codepoint)) {
            buf_text(&out, unicode_label(arena, codepoint));
        } else {
            buf_printf(&out, "'%s'", unicode_sample(arena, codepoint));
        }
    }
    if (missing->count > MOST_SHOWN) {
        buf_printf(&out, " and %zu more", missing->count - MOST_SHOWN);
    }
    return buf_cstr(&out);
}

static const char *outcome(const Gap *gap)
{
    if (gap->pen.may_have_more) {
        return ", which is left to the TrueType fonts of the game's assets";
    }
    if (!gap->use->language_is_offered) {
        return "; no player sees that until the game offers this language";
    }
    return gap->pen.fallbacks.count ? ", nor can the game's TrueType fonts" : GAPS;
}

static void report_gap(Job *job, Arena *scratch, const Gap *gap)
{
    Codepoints missing = {0};
    Span first = {0};
    size_t stopgaps = 0;
    size_t blocks = 0;
    for (PhraseCursor cursor = phrase_start(gap->phrase); phrase_next(&cursor);) {
        if (!cursor.is_valid) {
            Diag *diag = diag_add(job, RULE_MISSING_GLYPH, cursor.at,
                                  "this text is not UTF-8, so %s cannot draw all of it",
                                  gap->use->font_name);
            diag->help = "save the file as UTF-8";
            diag->severity = gap->severity;
            return;
        }
        if (is_missing(&gap->pen, &cursor)) {
            VEC_PUSH(scratch, &missing, cursor.codepoint);
            stopgaps += codepoints_have(&gap->pen.own->stopgaps, cursor.codepoint) ? 1 : 0;
            blocks += codepoints_have(&gap->pen.own->blocks, cursor.codepoint) ? 1 : 0;
            if (!first.source) {
                first = cursor.at;
            }
        }
    }
    const char *lack = "cannot draw";
    const char *effect = stopgaps == missing.count ? GAPS : outcome(gap);
    if (blocks == missing.count) {
        lack = "has only a solid block for";
        effect = ", so the text is hard to read";
    } else if (stopgaps == missing.count && !blocks) {
        lack = "has no ink for";
    }
    if (gap->use->is_built_in) {
        effect = ", which the engine's own texts for this element need";
    }
    Diag *diag = diag_add(job, RULE_MISSING_GLYPH, first, "%s %s %s%s", gap->use->font_name, lack,
                          listed(scratch, &missing), effect);
    diag->advice = gap->all->advice;
    diag->severity = gap->severity;
}

static void check_game(const Pack *pack, const PackGame *game)
{
    Arena *arena = game->job->arena;
    Checking checking = {
        .pack = pack, .job = game->job, .seen = {.arena = arena}, .gaps_by_font = {.arena = arena}};
    static const Severity in_turn[] = {SEVERITY_WARNING, SEVERITY_NOTE};
    for (size_t s = 0; s < COUNT_OF(in_turn); s++) {
        for (size_t i = 0; i < game->game->uses.count; i++) {
            check_use(&checking, &game->game->uses.items[i], in_turn[s]);
        }
    }
    for (size_t i = 0; i < checking.gaps.count; i++) {
        const Gap *gap = &checking.gaps.items[i];
        if (!gap->all->advice.pattern) {
            const PackFont *font = pack_font(pack, gap->use->font);
            const StringList arguments = pack_fill_arguments(pack, font);
            gap->all->advice = lack_advice(arena, &gap->all->lack, font->repertoire, &arguments);
        }
        Arena *scratch = arena_new();
        report_gap(game->job, scratch, gap);
        arena_free(scratch);
    }
}

void pack_check_glyphs(Pack *pack)
{
    for (size_t i = 0; i < pack->games.count; i++) {
        check_game(pack, &pack->games.items[i]);
    }
}
