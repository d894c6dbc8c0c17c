#include "font/restyle/resize.h"

#include "base/table.h"
#include "font/pixels.h"
#include "font/placement.h"
#include "font/reshape.h"
#include "font/restyle/palettes.h"
#include "raster/stretch.h"

/* The rows that all glyphs agree on reach this far from the baseline. */
enum { FARTHEST_SHARED_ROW = 1024 };

bool resizing_is_idle(Resizing resizing)
{
    return !resizing.factor || resizing.factor == FACTOR_ONE;
}

uint32_t resizing_block_side(Resizing resizing)
{
    if (resizing_is_idle(resizing)) {
        return 1;
    }
    return resizing.is_smooth || resizing.factor % FACTOR_ONE ? 0 : resizing.factor / FACTOR_ONE;
}

typedef struct {
    Job *job;
    const Font *font; /* as it was */
    Resizing resizing;
    int32_t origin;  /* the column that widths are measured from */
    int32_t spacing; /* the anchor's, afterwards */
    CellRuler rows;
    Table *widened; /* for an old advance, what its glyphs need beyond the scaled one */

    /* For the bank at hand. */
    Glyph *glyphs;
    uint32_t lightest;
} Resizer;

static int32_t scaled(const Resizer *resizer, int32_t length)
{
    return length_scaled(length, resizer->resizing.factor);
}

static int32_t even_row(const Resizer *resizer, int32_t y)
{
    const int32_t baseline = resizer->font->baseline;
    return y < baseline ? scaled(resizer, baseline) - scaled(resizer, baseline - y)
                        : scaled(resizer, baseline) + scaled(resizer, y - baseline);
}

static RulerEdge *shared_edge(const Resizer *resizer, int32_t y)
{
    const CellRuler *rows = &resizer->rows;
    const bool is_shared = y >= rows->first && y <= rows->first + rows->count;
    return is_shared ? &rows->edges[y - rows->first] : NULL;
}

static void pin(RulerEdge *edge)
{
    if (edge) {
        edge->hold = UINT32_MAX;
    }
}

static Mask tones_of(Arena *arena, const Glyph *glyph, uint32_t lightest)
{
    return image_tones(arena, &glyph->image, glyph->x, glyph->y, lightest);
}

/* One choice of rows for the whole font keeps its heights and gradients level. */
static void share_rows(Resizer *resizer)
{
    const Font *font = resizer->font;
    const Bank *bank = &font->banks[0];
    const Rect extent = bank_extent(bank);
    const int32_t top = MAX(extent.y, font->baseline - FARTHEST_SHARED_ROW);
    const int32_t count =
        MAX(MIN(rect_bottom(extent), font->baseline + FARTHEST_SHARED_ROW) - top, 0);
    resizer->rows = ruler_new(resizer->job->arena, top, count, 0, 0);
    for (int32_t i = 0; i <= count; i++) {
        resizer->rows.edges[i].place = even_row(resizer, top + i);
    }
    const uint32_t lightest = bank_lightest(bank);
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (!image_is_empty(&glyph->image) && shared_edge(resizer, glyph->y) &&
            shared_edge(resizer, rect_bottom(glyph_box(glyph)))) {
            Arena *scratch = arena_new();
            const Mask tones = tones_of(scratch, glyph, lightest);
            const Mask turned = mask_transposed(scratch, &tones);
            ruler_measure(&resizer->rows, &turned);
            arena_free(scratch);
        }
    }
    pin(shared_edge(resizer, 0));
    pin(shared_edge(resizer, font->baseline));
    pin(shared_edge(resizer, font->baseline - font_capital_height(resizer->job, font)));
    ruler_settle(resizer->job->arena, &resizer->rows, resizer->resizing.factor);
}

/* A glyph leaves the shared rows only for the sake of its own strokes, and the taller it is, the
 * less readily its top and foot do. */
static CellRuler rows_for(Arena *arena, const Resizer *resizer, const Mask *tones)
{
    enum { INNER_HOLD = 3 };
    const CellRuler rows = ruler_new(arena, tones->y, tones->height, 0, 0);
    const Mask turned = mask_transposed(arena, tones);
    ruler_measure(&rows, &turned);
    const bool is_shared =
        shared_edge(resizer, tones->y) && shared_edge(resizer, mask_bottom(tones));
    for (int32_t i = 0; i <= rows.count; i++) {
        const int32_t y = rows.first + i;
        const bool is_outer = i == 0 || i == rows.count;
        rows.edges[i].place = is_shared ? shared_edge(resizer, y)->place : even_row(resizer, y);
        rows.edges[i].hold *=
            is_outer ? INNER_HOLD * (uint64_t)rows.count * (uint64_t)rows.count : INNER_HOLD;
    }
    ruler_settle(arena, &rows, resizer->resizing.factor);
    return rows;
}

/* The right edge is rounded from the origin, so that ink which fitted its cell still does. */
static CellRuler columns_for(Arena *arena, const Resizer *resizer, const Mask *tones)
{
    const int32_t origin = scaled(resizer, resizer->origin);
    const int32_t width = MAX(scaled(resizer, tones->width), 1);
    int32_t left = origin + scaled(resizer, mask_right(tones) - resizer->origin) - width;
    if (tones->x >= resizer->origin) {
        left = MAX(left, origin);
    }
    const CellRuler columns = ruler_new(arena, tones->x, tones->width, left, width);
    ruler_measure(&columns, tones);
    pin(&columns.edges[0]);
    pin(&columns.edges[columns.count]);
    ruler_settle(arena, &columns, resizer->resizing.factor);
    return columns;
}

static void resize_glyph(void *context, size_t index)
{
    const Resizer *resizer = context;
    Glyph *glyph = &resizer->glyphs[index];
    if (image_is_empty(&glyph->image)) {
        return;
    }
    Arena *scratch = arena_new();
    const Mask tones = tones_of(scratch, glyph, resizer->lightest);
    const CellRuler columns = columns_for(scratch, resizer, &tones);
    const CellRuler rows = rows_for(scratch, resizer, &tones);
    glyph->image = image_stretch(resizer->job->arena, &glyph->image, &columns, &rows,
                                 resizer->resizing.is_smooth ? &tones : NULL);
    glyph->x = columns.edges[0].place;
    glyph->y = rows.edges[0].place;
    arena_free(scratch);
}

static void need_advance(const Resizer *resizer, int32_t advance, int32_t least)
{
    const int32_t lack = least - scaled(resizer, advance);
    if (lack > 0 && table_add(resizer->widened, KEY_OF(advance), (size_t)lack) < (size_t)lack) {
        table_set(resizer->widened, KEY_OF(advance), (size_t)lack);
    }
}

/* Rounding must not close the gap to the next letter, nor leave a cell too narrow for its ink. */
static void keep_room(const Resizer *resizer, const Glyph *old, const Glyph *glyph)
{
    const int32_t right = rect_right(glyph_box(glyph));
    if (old->advance > rect_right(glyph_box(old))) {
        need_advance(resizer, old->advance, right + 1);
    }
    if (resizer->font->anchor.is_known && old->advance > resizer->font->anchor.spacing) {
        need_advance(resizer, old->advance, resizer->spacing + 1);
    }
}

static Bank with_resized_ink(Job *job, const Bank *bank, const void *context)
{
    Resizer resizer = *(const Resizer *)context;
    resizer.glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    resizer.lightest = bank_lightest(bank);
    pool_for_pixels(job->pool, bank->count, bank_pixels(bank), resize_glyph, &resizer);
    for (size_t i = 0; i < bank->count; i++) {
        keep_room(&resizer, &bank->glyphs[i], &resizer.glyphs[i]);
    }
    return (Bank){.glyphs = resizer.glyphs, .count = bank->count};
}

/* Equal advances stay equal, so a monospaced font and even digits stay so. */
static int32_t new_advance(const Resizer *resizer, int32_t advance)
{
    const size_t more = table_get(resizer->widened, KEY_OF(advance));
    return scaled(resizer, advance) + (more == TABLE_NONE ? 0 : (int32_t)more);
}

static Bank with_new_advances(Job *job, const Bank *bank, const void *resizer)
{
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (size_t i = 0; i < bank->count; i++) {
        glyphs[i].advance = new_advance(resizer, glyphs[i].advance);
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

bool font_resize(Job *job, Font *font, Resizing resizing)
{
    if (resizing_block_side(resizing)) {
        return font_scale(job, font, resizing_block_side(resizing));
    }
    const uint32_t at_most = (uint32_t)divide_up(resizing.factor, FACTOR_ONE);
    if (!font_unify_palettes(job, font) || !font_within_limits(job, font, at_most) ||
        !job_reserve(job, font->origin, font_bytes(font, at_most))) {
        return false;
    }
    const Font old = *font;
    font_scale_metrics(job, font, resizing.factor);
    const bool is_strip = old.anchor.is_known && !old.has_sprite_numbers;
    Resizer resizer = {.job = job,
                       .font = &old,
                       .resizing = resizing,
                       .origin = is_strip ? bank_extent(&old.banks[0]).x : 0,
                       .spacing = font->anchor.spacing,
                       .widened = &(Table){.arena = job->arena}};
    share_rows(&resizer);
    font_change_banks(job, font, with_resized_ink, &resizer);
    font->default_glyph = with_resized_ink(job, &font->default_glyph, &resizer);
    const Glyph space = {.advance = old.space_advance};
    keep_room(&resizer, &space, &space);
    font_change_banks(job, font, with_new_advances, &resizer);
    font->default_glyph = with_new_advances(job, &font->default_glyph, &resizer);
    font->space_advance = new_advance(&resizer, old.space_advance);
    return true;
}
