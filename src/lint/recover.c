#include "lint/recover.h"

#include "lint/trial.h"

/* A mended `[` can uncover a `;`, and that a second `[`. */
enum { MOST_PASSES = 4 };

static bool hides_glyphs(RuleId rule)
{
    return rule == RULE_MAP_BRACKET || rule == RULE_MAP_SEMICOLON || rule == RULE_DUPLICATE_KEY;
}

static int order_edits(const void *left, const void *right)
{
    const Span a = ((const Edit *)left)->at;
    const Span b = ((const Edit *)right)->at;
    const int by_file = strcmp(a.source->path, b.source->path);
    return by_file ? by_file : ORDER(span_offset(a), span_offset(b));
}

static EditList edits_that_only_add(const Reader *reader)
{
    Job *job = reader->job;
    EditList edits = {0};
    for (size_t i = 0; i < job->diags.count; i++) {
        const Diag *diag = &job->diags.items[i];
        if (hides_glyphs(diag->rule) && diag->fix.at.source) {
            VEC_PUSH(job->arena, &edits, diag->fix);
        }
    }
    if (!edits.count) {
        return edits;
    }
    sort(edits.items, edits.count, sizeof(Edit), order_edits);
    Engines engines = {0};
    engines.named[reader->engine->family] = reader->engine;
    const char **harms = trial_find_harm(reader, &engines, &edits, LEEWAY_NONE);
    VEC_KEEP(&edits, i, !harms[i]);
    return edits;
}

/* Copies, since the mended font's memory goes. */
static Glyphs glyphs_gained(Arena *arena, const Font *font, const Font *mended)
{
    Glyphs gained = {0};
    const Palette *original = NULL;
    const Palette *copy = NULL;
    for (size_t i = 0; i < mended->banks[0].count; i++) {
        Glyph glyph = mended->banks[0].glyphs[i];
        if (bank_find(&font->banks[0], glyph.codepoint)) {
            continue;
        }
        if (glyph.image.palette != original) {
            original = glyph.image.palette;
            copy = palette_as_drawn(arena, original);
        }
        glyph.image = image_copy(arena, &glyph.image);
        glyph.image.palette = copy;
        glyph.origin = font->origin;
        glyph.is_added = true;
        VEC_PUSH(arena, &gained, glyph);
    }
    return gained;
}

static Bank with_gained(Job *job, const Bank *bank, const void *context)
{
    const Glyphs *gained = context;
    Glyphs all = {0};
    VEC_APPEND(job->arena, &all, bank->glyphs, bank->count);
    VEC_APPEND(job->arena, &all, gained->items, gained->count);
    return bank_from(job->arena, &all);
}

static void report(Job *job, Span at, const Glyphs *gained)
{
    Buf list = {.arena = job->arena};
    for (size_t i = 0; i < gained->count; i++) {
        buf_printf(&list, " %s", unicode_label(job->arena, gained->items[i].codepoint));
    }
    diag_advise(diag_add(job, RULE_GLYPHS_RECOVERED, at,
                         "%zu glyph%s that the engine loses %s brought back:%s", gained->count,
                         plural(gained->count), gained->count == 1 ? "is" : "are", buf_cstr(&list)),
                "to mend the source too: {lint @ --fix}");
}

static void take_from(Job *job, Font *font, const Font *mended)
{
    if (!job_reserve(job, font->origin, bank_pixels(&mended->banks[0]) * sizeof(Colour))) {
        return;
    }
    const Glyphs gained = glyphs_gained(job->arena, font, mended);
    if (gained.count) {
        font_change_banks(job, font, with_gained, &gained);
        report(job, font->origin, &gained);
    }
}

void recover_glyphs(const Reader *reader, Font *font)
{
    const Trial *trials[MOST_PASSES];
    size_t count = 0;
    const Font *mended = NULL;
    for (const Reader *latest = reader; count < MOST_PASSES;) {
        const EditList edits = edits_that_only_add(latest);
        if (!edits.count) {
            break;
        }
        const Trial *trial = trial_read(latest, latest->engine, &edits);
        trials[count++] = trial;
        if (!trial->font) {
            break;
        }
        mended = trial->font;
        latest = &trial->reader;
    }
    if (mended) {
        take_from(reader->job, font, mended);
    }
    while (count) {
        job_free(trials[--count]->reader.job);
    }
}
