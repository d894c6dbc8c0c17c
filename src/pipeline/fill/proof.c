#include "pipeline/fill/proof.h"

#include "font/compare.h"
#include "format/format.h"

const char *prove_new_glyphs(Job *job, const Input *input, const ReadOptions *options,
                             const Font *expected)
{
    Job *scratch = job_new_under(job);
    Reader reader = reader_new(scratch, input->vfs, options);
    const Font *back = font_read(&reader, input->path);
    const char *problem = "the font could not be read again";
    if (job_settle(scratch, false) == STATUS_OK && back &&
        back->bank_count == expected->bank_count) {
        const Changes changes = font_compare(scratch, expected, back);
        problem = changes.count ? change_describe(job->arena, &changes.items[0]) : NULL;
    }
    job_free(scratch);
    return problem;
}

static bool have_same_palette(const Bank *a, const Bank *b)
{
    return a->palette && a->recolour == b->recolour && palettes_equal(a->palette, b->palette);
}

/* Banks that differ only in their palettes, and have the same ones in both fonts, are compared
 * once, by their indexes. */
static void merge_palette_banks(Arena *arena, Font *before, Font *after)
{
    const Palette *indexes = palette_for_coverage(arena, 0);
    Bank *was = NEW_ARRAY(arena, Bank, before->bank_count);
    Bank *is = NEW_ARRAY(arena, Bank, before->bank_count);
    size_t count = 0;
    for (size_t i = 0; i < before->bank_count; i++) {
        const bool goes_by_index = have_same_palette(&before->banks[i], &after->banks[i]);
        const bool is_like_last = count && was[count - 1].palette == indexes &&
                                  was[count - 1].recolour == before->banks[i].recolour &&
                                  font_bank_shares_glyphs(before, i) &&
                                  font_bank_shares_glyphs(after, i);
        if (goes_by_index && is_like_last) {
            continue;
        }
        was[count] = before->banks[i];
        is[count] = after->banks[i];
        if (goes_by_index) {
            was[count].palette = is[count].palette = indexes;
        }
        count++;
    }
    before->banks = was;
    after->banks = is;
    before->bank_count = after->bank_count = count;
}

static const char *first_loss(Job *job, Font before, Font after)
{
    if (before.bank_count != after.bank_count) {
        return "the number of banks changes";
    }
    merge_palette_banks(job->arena, &before, &after);
    const Changes changes = font_compare(job, &before, &after);
    for (size_t i = 0; i < changes.count; i++) {
        if (changes.items[i].kind != CHANGE_GLYPH_ADDED) {
            return change_describe(job->arena, &changes.items[i]);
        }
    }
    return NULL;
}

static const char *loss_in_engine(Job *job, const Input *input, const ReadOptions *old,
                                  const ReadOptions *changed)
{
    Reader readers[] = {reader_new(job, input->vfs, old), reader_new(job, input->vfs, changed)};
    const Font *before = font_read(&readers[0], input->path);
    if (!before) {
        return NULL;
    }
    const Font *after = font_read(&readers[1], input->path);
    if (!after || readers[1].fate > readers[0].fate) {
        return readers[1].fate_message ? readers[1].fate_message : "it would not be loaded";
    }
    return first_loss(job, *before, *after);
}

const char *prove_old_glyphs(Job *job, const Input *input, const ReadOptions *options,
                             Family family)
{
    Job *scratch = job_new_under(job);
    ReadOptions old = *options;
    ReadOptions changed = *options;
    old.overlay = NULL;
    old.as_shown = changed.as_shown = true;
    old.decoded = &(DecodedImages){.index_by_offset = {.arena = scratch->arena}};
    changed.decoded = &(DecodedImages){.index_by_offset = {.arena = scratch->arena}};
    const char *problem = NULL;
    for (const Engine *engine = engine_table; engine < engine_table + engine_count && !problem;
         engine++) {
        old.engines.named[family] = changed.engines.named[family] = engine;
        problem = engine->family == family ? loss_in_engine(scratch, input, &old, &changed) : NULL;
        if (problem) {
            problem = str_format(job->arena, "in %s, %s", engine->title, problem);
        }
    }
    if (!problem && scratch->passed_limit) {
        problem = "it is too large to be read in every engine";
    }
    job_free(scratch);
    return problem;
}
