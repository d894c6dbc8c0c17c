#include "fill/fill.h"

#include "base/bounds.h"
#include "fill/compose/recipes.h"
#include "fill/draw/donor.h"
#include "fill/judge/judge.h"
#include "fill/kerning.h"
#include "fill/learn/pixel_scale.h"
#include "fill/methods.h"
#include "fill/unmade.h"
#include "fill/widths.h"
#include "font/stopgap.h"

enum { RESERVED_AT_ONCE = 16, NO_BREAK_SPACE = 0xA0 };

typedef struct {
    Job *job;
    const Font *font;
    const FillOptions *options;
    FillReport *report;
    Arena *arena; /* for what is not needed afterwards */
    Codepoints wanted;
    Donor *donors;
    size_t donor_count;
    CharSet *reported;
    Unmade unmade;
    Codepoints off_pitch; /* wider than the rest of a monospaced font */
    Heirs heirs;
    uint64_t glyphs; /* made so far, in all banks */
    bool is_refused;
} Filling;

static bool is_blank(uint32_t codepoint)
{
    return unicode_is_space(codepoint) ||
           (unicode_is_ignorable(codepoint) && !look_alike_of(codepoint));
}

static int32_t blank_advance(const Maker *maker, uint32_t codepoint)
{
    const Font *font = maker->font;
    if (!unicode_is_space(codepoint)) {
        return 0;
    }
    if (unicode_is_wide(codepoint) || codepoint == U'\u2003') {
        return 2 * font->space_advance;
    }
    const bool is_thin = codepoint == U'\u2009' || codepoint == U'\u200A' || codepoint == U'\u202F';
    return is_thin && !maker->pitch ? (font->space_advance + 1) / 2 : font->space_advance;
}

static void report_made(Filling *filling, uint32_t codepoint, FillMethod method, uint32_t base)
{
    if (charset_has(filling->reported, codepoint)) {
        return;
    }
    charset_add(filling->reported, codepoint);
    FillReport *report = filling->report;
    Codepoints *lists[] = {[METHOD_SHARED] = &report->shared,
                           [METHOD_COMPOSED] = &report->composed,
                           [METHOD_PAINTED] = &report->painted};
    VEC_PUSH(filling->job->arena, lists[method], codepoint);
    if (base) {
        VEC_PUSH(filling->arena, &filling->heirs, (Heir){base, codepoint, method == METHOD_SHARED});
    }
}

static Glyph glyph_of(Arena *arena, const Maker *maker, const Piece *piece)
{
    const Glyph *base = piece->base ? bank_find(maker->bank, piece->base) : maker->model;
    if (piece->method == METHOD_SHARED) {
        return *base;
    }
    const Glyph model = glyph_ink(maker->font, maker->bank, base);
    Glyph glyph = pixel_scale_enlarge(arena, &piece->glyph, maker->pixel_scale, &model);
    glyph.origin = maker->font->origin;
    return underline_add(arena, &maker->underline, &glyph);
}

/* The no-break space has the ink of the space, such as an underline. */
static Glyph blank_glyph(const Maker *maker, uint32_t codepoint)
{
    const Glyph *space = codepoint == NO_BREAK_SPACE ? bank_find(maker->bank, ' ') : NULL;
    return space
               ? *space
               : (Glyph){.advance = blank_advance(maker, codepoint), .origin = maker->font->origin};
}

/* False if the character is left out, which is noted. */
static bool make_shape(Filling *filling, Maker *maker, uint32_t codepoint, bool is_required,
                       Glyph *glyph)
{
    Unmade *unmade = &filling->unmade;
    const Piece *piece = maker_get(maker, codepoint);
    if (!piece) {
        charset_add(unmade->characters, codepoint);
        if (maker->why_not_learnt && !unmade->why_not_learnt) {
            unmade->why_not_learnt = str_copy(filling->arena, str_from(maker->why_not_learnt));
        }
        return false;
    }
    *glyph = glyph_of(filling->job->arena, maker, piece);
    const bool is_new = piece->method != METHOD_SHARED && has_usual_width(codepoint);
    const int32_t widest = widest_in_cell(filling->font);
    if (is_new && !is_required && widest && glyph->advance > widest) {
        VEC_PUSH(filling->arena, &unmade->too_wide, codepoint);
        return false;
    }
    if (is_new && maker->pitch && glyph->advance != maker->pitch) {
        VEC_PUSH(filling->arena, &filling->off_pitch, codepoint);
    }
    if (piece->doubt >= GRAVE_DOUBT) {
        VEC_PUSH(filling->job->arena, &filling->report->doubtful, codepoint);
    }
    report_made(filling, codepoint, piece->method, piece->base);
    return true;
}

static void make_one(Filling *filling, Maker *maker, uint32_t codepoint, Glyphs *glyphs)
{
    Glyph glyph;
    /* A font of digits or pictures has no use for more spaces, and a target may have no room. */
    const bool is_required =
        filling->options->required && charset_has(filling->options->required, codepoint);
    if (is_blank(codepoint) && (maker->capitals || is_required)) {
        glyph = blank_glyph(maker, codepoint);
        report_made(filling, codepoint, METHOD_SHARED, 0);
    } else if (!make_shape(filling, maker, codepoint, is_required, &glyph)) {
        return;
    }
    glyph.codepoint = codepoint;
    glyph.is_added = true;
    VEC_PUSH(filling->job->arena, glyphs, glyph);
    filling->glyphs++;
}

/* What the maker keeps, and the next glyphs, which may be twice as large as a letter each way and
 * are held twice. Drawing one takes a few dozen such canvases. */
static bool has_room(const Filling *filling, const Maker *maker)
{
    enum { BYTES_PER_PIXEL = 5, CANVASES = 2 * RESERVED_AT_ONCE + 32 };
    const uint64_t letter = maker->model ? image_area(&maker->model->image) : 0;
    const uint64_t bytes = arena_bytes(maker->arena) + 4 * letter * CANVASES * BYTES_PER_PIXEL;
    const Span at = filling->font->origin;
    return within_limit(filling->job, at, filling->glyphs, LIMIT_GLYPHS, "glyphs") &&
           job_reserve(filling->job, at, bytes);
}

/* Stopgaps are neither samples of the style nor parts for other glyphs. */
static Bank without_stopgaps(Arena *arena, const Font *font, const Bank *bank)
{
    Glyphs real = {0};
    for (size_t i = 0; i < bank->count; i++) {
        if (!glyph_is_stopgap(font, bank, &bank->glyphs[i])) {
            VEC_PUSH(arena, &real, bank->glyphs[i]);
        }
    }
    Bank rest = *bank;
    rest.glyphs = real.items;
    rest.count = real.count;
    return rest;
}

static Bank fill_bank(Job *job, const Bank *bank, const void *context)
{
    Filling *filling = *(Filling *const *)context;
    Glyphs all = {arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph)), bank->count,
                  bank->count};
    const Bank real = without_stopgaps(filling->arena, filling->font, bank);
    Maker maker = {.font = filling->font,
                   .bank = &real,
                   .pitch = bank_pitch(&real),
                   .donors = filling->donors,
                   .donor_count = filling->donor_count};
    size_t reserved_for = 0;
    for (size_t i = 0; i < filling->wanted.count && !filling->is_refused; i++) {
        if (bank_find(&real, filling->wanted.items[i])) {
            continue;
        }
        if (!maker.arena) {
            maker.arena = arena_new();
            maker_learn_style(&maker);
        }
        const size_t made = all.count - bank->count;
        if (made >= reserved_for) {
            filling->is_refused = !has_room(filling, &maker);
            reserved_for = made + RESERVED_AT_ONCE;
        }
        maker.scratch = arena_new();
        make_one(filling, &maker, filling->wanted.items[i], &all);
        arena_free(maker.scratch);
    }
    if (maker.arena) {
        arena_free(maker.arena);
    }
    return bank_from(job->arena, &all);
}

static void add_wanted(Arena *arena, const CharSet *set, Codepoints *wanted)
{
    if (!set) {
        return;
    }
    for (uint32_t next = charset_next(set, '!'); next <= UNICODE_LAST;
         next = charset_next(set, next + 1)) {
        if (unicode_is_scalar(next) && !unicode_is_control(next)) {
            VEC_PUSH(arena, wanted, next);
        }
    }
}

static bool open_donors(Filling *filling)
{
    const FillOptions *options = filling->options;
    filling->donors = NEW_ARRAY(filling->arena, Donor, options->shape_count);
    for (; filling->donor_count < options->shape_count; filling->donor_count++) {
        const Source *source = options->shapes[filling->donor_count];
        if (!donor_open(filling->arena, source, &filling->donors[filling->donor_count])) {
            diag_advise(diag_add(filling->job, RULE_BAD_SHAPES, span_file(source),
                                 "--shapes needs a TrueType or OpenType font, and this is none"),
                        "to take glyphs from a bitmap font as they are, use {?--merge}");
            return false;
        }
    }
    return true;
}

static bool fill(Filling *filling, Font *font)
{
    Job *job = filling->job;
    /* The baseline of a font without one is judged by its glyphs, so settle it before they change.
     */
    font->baseline = font_baseline(job, font);
    font->has_baseline = true;
    font_change_banks(job, font, fill_bank, &filling);
    if (filling->is_refused || !font_within_limits(job, font, 1)) {
        return false;
    }
    kerning_inherit(job->arena, font, &filling->heirs);
    codepoints_sort(&filling->report->shared);
    codepoints_sort(&filling->report->composed);
    codepoints_sort(&filling->report->painted);
    codepoints_sort(&filling->report->doubtful);
    codepoints_sort(&filling->off_pitch);
    codepoints_sort(&filling->unmade.too_wide);
    flaws_report(job, font->origin, &filling->report->doubtful, &filling->off_pitch);
    return unmade_report(job, font->origin, filling->options, &filling->unmade);
}

bool font_fill(Job *job, Font *font, const FillOptions *options, FillReport *report)
{
    Arena *arena = arena_new();
    *report = (FillReport){0};
    Filling filling = {.job = job,
                       .font = font,
                       .options = options,
                       .report = report,
                       .arena = arena,
                       .reported = NEW(arena, CharSet),
                       .unmade = {.characters = NEW(arena, CharSet)}};
    add_wanted(arena, options->required, &filling.wanted);
    add_wanted(arena, options->wished, &filling.wanted);
    codepoints_sort(&filling.wanted);
    const bool filled = open_donors(&filling) && fill(&filling, font);
    for (size_t i = 0; i < filling.donor_count; i++) {
        shapes_close(filling.donors[i].shapes);
    }
    arena_free(arena);
    return filled;
}

bool fill_needs_shapes(uint32_t codepoint)
{
    return !unicode_is_control(codepoint) && !is_blank(codepoint) && !is_built_in(codepoint);
}
