#include "font/compare.h"
#include "format/format.h"
#include "format/installable.h"
#include "pipeline/convert/convert.h"

typedef struct {
    Job *job;
    const Writer *writer;
    Vfs *vfs;
    const char *path;
    DecodedImages decoded;   /* so that all readings have the same pixels */
    const Font *back;        /* as the judges read it */
    bool used[PALETTE_SIZE]; /* the indexes in its pixels */
} Verifying;

static const char *first_error(const Job *job)
{
    for (size_t i = 0; i < job->diags.count; i++) {
        if (job->diags.items[i].severity == SEVERITY_ERROR) {
            return job->diags.items[i].message;
        }
    }
    return "it cannot be read";
}

static const char *difference_as_read(Verifying *verifying, const Font *expected)
{
    Job *job = verifying->job;
    const Writer *writer = verifying->writer;
    const ReadOptions options = {.engines = writer->judges,
                                 .anywhere = verifying->vfs,
                                 .decoded = &verifying->decoded,
                                 .expected = expected};
    Reader reader = reader_new(job, verifying->vfs, &options);
    const Font *back = writer->exact.size ? installable_read_back(&reader, writer)
                                          : font_read(&reader, verifying->path);
    /* A copy keeps the source's defects, and those were allowed. */
    if (job_settle(job, back && writer->options->allow_loss) != STATUS_OK || !back) {
        return first_error(job);
    }
    if (back->bank_count < expected->bank_count) {
        return "banks are missing";
    }
    verifying->back = back;
    const Changes changes = font_compare(job, expected, back);
    return changes.count ? change_describe(job->arena, &changes.items[0]) : NULL;
}

static void find_used_indexes(Verifying *verifying)
{
    const Font *font = verifying->back;
    for (size_t b = 0; b < font->bank_count; b++) {
        for (size_t i = 0; i < font->banks[b].count && !font_bank_shares_glyphs(font, b); i++) {
            image_mark_indexes(&font->banks[b].glyphs[i].image, verifying->used);
        }
    }
}

static void cut_below_row(Glyph *glyph, const void *row)
{
    glyph->image.height = (uint32_t)clamp(*(const int32_t *)row - glyph->y, 0, glyph->image.height);
}

static Bank up_to_codepoint(Job *job, const Bank *bank, const void *last)
{
    (void)job;
    return (Bank){.glyphs = bank->glyphs,
                  .count = bank->count - bank_count_above(bank, *(const uint32_t *)last)};
}

static Font promised_part(Job *job, Font font, const Promise *promise)
{
    font.bank_count = promise->banks;
    font_change_banks(job, &font, up_to_codepoint, &promise->last_codepoint);
    if (engine_has(promise->engine, HABIT_READS_SIZE_ROWS)) {
        font_change_glyphs(job, &font, cut_below_row, &font.anchor.height);
    }
    return font;
}

static bool colours_agree(const Palette *a, const Palette *b, const bool *used)
{
    for (size_t i = 0; i < PALETTE_SIZE && a && b; i++) {
        if (used[i] && a->colours[i] != b->colours[i]) {
            return false;
        }
    }
    return !a == !b;
}

/* Whether two readings took the very same pixels in the same way, so that they need no looking at.
 */
static bool is_same_reading(const Bank *a, const Bank *b, const bool *used)
{
    const Palette *agreeing[] = {NULL, NULL};
    for (size_t i = 0; i < MIN(a->count, b->count); i++) {
        const Glyph *was = &a->glyphs[i];
        const Glyph *is = &b->glyphs[i];
        const Image images[] = {bank_image(a, was), bank_image(b, is)};
        const bool same_metrics = was->codepoint == is->codepoint && was->advance == is->advance &&
                                  was->x == is->x && was->y == is->y;
        const bool same_pixels = images[0].pixels == images[1].pixels &&
                                 images[0].width == images[1].width &&
                                 images[0].height == images[1].height;
        const bool knows_colours =
            images[0].palette == agreeing[0] && images[1].palette == agreeing[1];
        if (!same_metrics || !same_pixels ||
            !(knows_colours || colours_agree(images[0].palette, images[1].palette, used))) {
            return false;
        }
        agreeing[0] = images[0].palette;
        agreeing[1] = images[1].palette;
    }
    return a->count == b->count;
}

/* Where a missing character advances by the spacing alone, a glyph of width 0 is no different. */
static bool is_as_good_as_missing(const Change *change, const Font *shown)
{
    return change->kind == CHANGE_GLYPH_ADDED && image_is_empty(&change->is->image) &&

           !shown->engine->missing.spaces && change->is->advance == shown->anchor.spacing;
}

static const char *difference_as_shown(Verifying *verifying, const Promise *promise)
{
    Job *job = verifying->job;
    ReadOptions options = {
        .as_shown = true, .anywhere = verifying->vfs, .decoded = &verifying->decoded};
    options.engines.named[promise->engine->family] = promise->engine;
    Reader reader = reader_new(job, verifying->vfs, &options);
    const Font *shown = font_read(&reader, verifying->path);
    if (!shown || reader.fate != FATE_DRAWN) {
        return reader.fate_message ? reader.fate_message : first_error(job);
    }
    Font wanted = promised_part(job, *verifying->back, promise);
    if (shown->bank_count < wanted.bank_count) {
        return "banks are missing";
    }
    while (wanted.bank_count && wanted.anchor.height == shown->anchor.height &&
           is_same_reading(&wanted.banks[wanted.bank_count - 1],
                           &shown->banks[wanted.bank_count - 1], verifying->used)) {
        wanted.bank_count--;
    }
    const Changes changes = font_compare(job, &wanted, shown);
    for (size_t i = 0; i < changes.count; i++) {
        if (!is_as_good_as_missing(&changes.items[i], shown)) {
            return change_describe(job->arena, &changes.items[i]);
        }
    }
    return NULL;
}

static const char *difference(Verifying *verifying, const Font *expected)
{
    const Writer *writer = verifying->writer;
    const char *problem = difference_as_read(verifying, expected);
    if (problem || !writer->promises.count) {
        return problem;
    }
    find_used_indexes(verifying);
    for (size_t i = 0; i < writer->promises.count; i++) {
        const Promise *promise = &writer->promises.items[i];
        problem = difference_as_shown(verifying, promise);
        if (problem) {
            return str_format(verifying->job->arena, "in %s, %s", promise->engine->title, problem);
        }
    }
    return NULL;
}

bool verify_files(const Writer *writer, const Font *expected)
{
    Job *job = writer->job;
    Job *scratch = job_new_under(job);
    const FileSet *files = &writer->files;
    Verifying verifying = {.job = scratch,
                           .writer = writer,
                           .vfs = vfs_in_memory(scratch->arena, files),
                           .path = files->items[files->count - 1].name,
                           .decoded = {.index_by_offset = {.arena = scratch->arena}}};
    const char *problem = difference(&verifying, expected);
    if (problem && scratch->passed_limit) {
        diag_advise(diag_add(job, RULE_LIMIT_EXCEEDED, expected->origin,
                             "the output would be too large to read back: %s", problem),
                    "keep fewer characters with {?--chars}");
    } else if (problem) {
        diag_help(diag_add(job, RULE_VERIFY_FAILED, expected->origin,
                           "the output does not draw as the source does: %s", problem),
                  "this is a fault in fntc; please report it with this font");
    }
    vfs_close(verifying.vfs);
    job_free(scratch);
    return !problem;
}
