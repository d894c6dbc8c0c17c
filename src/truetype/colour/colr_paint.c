/* Walks a colour glyph's paints twice: for its box, and then to draw it. */
#include "base/bounds.h"
#include "truetype/colour/colr.h"

#include <math.h>

enum { LAYERS = 1, LAST_BRUSH = 9, GLYPH, OTHER_GLYPH, LAST_TRANSFORM = 31, COMPOSITE };
enum { STEPS_PER_PAINT = 256, STEPS_PER_POINT = 8, PIXELS_PER_STEP = 4 };
/* Masks and the canvases of nested blends, at one time. */
enum { LIMIT_PAINT_BYTES = 192 << 20 };

/* Where a paint goes. */
typedef struct {
    Transform to_pixels;
    const Canvas *canvas; /* NULL while measuring */
    Rect box;
    Mask clip; /* over the box; without cover, it lets all through */
    size_t depth;
    uint64_t bytes;
} PaintTarget;

typedef struct {
    const PaintJob *job;
    Colr colr;
    Rect extent;
    bool is_too_large;
} ColrPainter;

static void paint(ColrPainter *painter, uint64_t at, PaintTarget target);

static size_t area_of(Rect box)
{
    return (size_t)box.width * box.height;
}

static bool reserve(ColrPainter *painter, PaintTarget *target, size_t bytes_per_pixel)
{
    target->bytes += (uint64_t)area_of(target->box) * bytes_per_pixel;
    if (target->bytes > LIMIT_PAINT_BYTES) {
        painter->is_too_large = true;
    }
    return !painter->is_too_large && area_of(target->box) &&
           sfnt_spend(&painter->colr.table, area_of(target->box) / PIXELS_PER_STEP);
}

/* Takes its colours from the brush, or else from the canvas. */
static void lay_over(const PaintTarget *target, const Brush *brush, const Canvas *canvas)
{
    const Rect box = target->box;
    for (int32_t y = box.y; y < rect_bottom(box); y++) {
        for (int32_t x = box.x; x < rect_right(box); x++) {
            const float share =
                (float)(target->clip.cover ? *mask_cell(&target->clip, x, y) : COVERED) / COVERED;
            if (share > 0) {
                const Tint top = brush ? brush_at(brush, (ExactPoint){x + 0.5, y + 0.5})
                                       : *canvas_at(canvas, x, y);
                Tint *under = canvas_at(target->canvas, x, y);
                *under = tint_sum(top, share, *under, 1 - share * top.channels[TINT_ALPHA]);
            }
        }
    }
}

static FT_Pos sixty_fourths(double pixels)
{
    const double most = INT16_MAX;
    return (FT_Pos)floor(fmax(-most, fmin(pixels, most)) * 64 + 0.5);
}

/* Moves the points to pixels, with y downwards, and returns their box. */
static Rect place_outline(FT_Outline *outline, const Transform *to_pixels)
{
    for (int i = 0; i < (int)outline->n_points; i++) {
        FT_Vector *vector = &outline->points[i];
        const ExactPoint point =
            transform_point(to_pixels, (ExactPoint){(double)vector->x, (double)vector->y});
        *vector = (FT_Vector){sixty_fourths(point.x), sixty_fourths(point.y)};
    }
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    return bounds_box((ExactBox){{(double)box.xMin / 64, (double)box.yMin / 64},
                                 {(double)box.xMax / 64, (double)box.yMax / 64}},
                      0);
}

/* Narrows the target to the outline. False if there is nothing more to do for it. */
static bool clip_to(ColrPainter *painter, Arena *arena, FT_Outline *outline, PaintTarget *target)
{
    const PaintTarget outer = *target;
    target->box = rect_overlap(place_outline(outline, &target->to_pixels), outer.box);
    if (!target->canvas) {
        painter->extent = rect_joined(painter->extent, target->box);
        return false;
    }
    if (!reserve(painter, target, 1)) {
        return false;
    }
    const Rect box = target->box;
    target->clip = mask_new(arena, box);
    uint8_t *cover = target->clip.cover;
    /* A negative pitch puts the lowest y first. */
    const FT_Bitmap bitmap = {.rows = box.height,
                              .width = box.width,
                              .pitch = -(int)box.width,
                              .buffer = cover,
                              .num_grays = OPAQUE + 1,
                              .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, (FT_Pos)box.x * -64, (FT_Pos)box.y * -64);
    if (FT_Outline_Get_Bitmap(painter->job->face->glyph->library, outline, &bitmap)) {
        painter->is_too_large = true;
    }
    for (int32_t y = box.y; outer.clip.cover && y < rect_bottom(box); y++) {
        for (int32_t x = box.x; x < rect_right(box); x++, cover++) {
            *cover = (uint8_t)((*cover * *mask_cell(&outer.clip, x, y) + COVERED / 2) / COVERED);
        }
    }
    return true;
}

static bool clip_to_glyph(ColrPainter *painter, Arena *arena, uint32_t glyph, PaintTarget *target)
{
    FT_Face face = painter->job->face;
    if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) ||
        face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
        painter->colr.table.is_damaged = true;
        return false;
    }
    FT_Outline *outline = &face->glyph->outline;
    return sfnt_spend(&painter->colr.table, (uint64_t)outline->n_points * STEPS_PER_POINT) &&
           clip_to(painter, arena, outline, target);
}

static bool clip_to_box(ColrPainter *painter, Arena *arena, ExactBox box, PaintTarget *target)
{
    const FT_Pos left = sixty_fourths(box.least.x) / 64, right = sixty_fourths(box.most.x) / 64;
    const FT_Pos bottom = sixty_fourths(box.least.y) / 64, top = sixty_fourths(box.most.y) / 64;
    FT_Outline outline;
    FT_Library library = painter->job->face->glyph->library;
    allocated(FT_Outline_New(library, 4, 1, &outline) ? NULL : &outline);
    const FT_Vector corners[] = {{left, bottom}, {left, top}, {right, top}, {right, bottom}};
    memcpy(outline.points, corners, sizeof corners);
    memset(outline.tags, FT_CURVE_TAG_ON, COUNT_OF(corners));
    outline.contours[0] = COUNT_OF(corners) - 1;
    const bool goes_on = clip_to(painter, arena, &outline, target);
    FT_Outline_Done(library, &outline);
    return goes_on;
}

/* NOLINTBEGIN(misc-no-recursion): the depth is limited. */

static void paint_layers(ColrPainter *painter, uint64_t at, PaintTarget target)
{
    SfntTable *table = &painter->colr.table;
    const uint64_t list = painter->colr.graph_layers;
    const uint64_t first = sfnt_u32(table, at + 2), end = first + sfnt_number(table, at + 1, 1);
    if (end > first && (!list || end > sfnt_u32(table, list))) {
        table->is_damaged = true;
    }
    for (uint64_t i = first; i < end; i++) {
        paint(painter, list + sfnt_u32(table, list + 4 + 4 * i), target);
    }
}

/* A glyph's own clip box is its canvas, so only that of a glyph within another cuts pixels. */
static void paint_graph(ColrPainter *painter, Arena *arena, uint32_t glyph, PaintTarget target)
{
    const uint64_t root = colr_graph(&painter->colr, glyph);
    ExactBox box;
    const bool is_canvas = target.canvas && target.depth == 0;
    if (root && (is_canvas || !colr_clip_box(&painter->colr, glyph, &box) ||
                 clip_to_box(painter, arena, box, &target))) {
        paint(painter, root, target);
    }
}

static void paint_composite(ColrPainter *painter, Arena *arena, uint64_t at, PaintTarget target)
{
    SfntTable *table = &painter->colr.table;
    const uint32_t mode = sfnt_number(table, at + 4, 1);
    PaintTarget source = target;
    Canvas above = {0}, below = {0};
    if (target.canvas) {
        if (!reserve(painter, &source, 2 * sizeof(Tint))) {
            return;
        }
        above = canvas_new(arena, target.box);
        below = canvas_new(arena, target.box);
    }
    source.clip = (Mask){0};
    PaintTarget backdrop = source;
    source.canvas = target.canvas ? &above : NULL;
    backdrop.canvas = target.canvas ? &below : NULL;
    paint(painter, at + sfnt_number(table, at + 1, 3), source);
    paint(painter, at + sfnt_number(table, at + 5, 3), backdrop);
    if (mode >= BLEND_MODE_COUNT) {
        table->is_damaged = true;
    } else if (target.canvas) {
        for (size_t i = 0; i < area_of(target.box); i++) {
            below.pixels[i] = tint_blend(above.pixels[i], below.pixels[i], mode);
        }
        lay_over(&target, NULL, &below);
    }
}

static void paint(ColrPainter *painter, uint64_t at, PaintTarget target)
{
    Colr *colr = &painter->colr;
    SfntTable *table = &colr->table;
    const uint32_t format = sfnt_number(table, at, 1);
    /* Paints that lead back to themselves end here too. */
    if (++target.depth > LIMIT_NESTING || format < LAYERS || format > COMPOSITE) {
        table->is_damaged = true;
    }
    if (!sfnt_spend(table, STEPS_PER_PAINT) || painter->is_too_large) {
        return;
    }
    Arena *arena = arena_new();
    if (format == LAYERS) {
        paint_layers(painter, at, target);
    } else if (format <= LAST_BRUSH) {
        if (target.canvas && reserve(painter, &target, 0)) {
            const Brush brush = brush_read(arena, colr, at, &target.to_pixels);
            lay_over(&target, &brush, NULL);
        }
    } else if (format == GLYPH) {
        if (clip_to_glyph(painter, arena, sfnt_u16(table, at + 4), &target)) {
            paint(painter, at + sfnt_number(table, at + 1, 3), target);
        }
    } else if (format == OTHER_GLYPH) {
        paint_graph(painter, arena, sfnt_u16(table, at + 1), target);
    } else if (format <= LAST_TRANSFORM) {
        target.to_pixels = colr_transform(colr, at, &target.to_pixels);
        paint(painter, at + sfnt_number(table, at + 1, 3), target);
    } else {
        paint_composite(painter, arena, at, target);
    }
    arena_free(arena);
}

/* NOLINTEND(misc-no-recursion) */

static void paint_plain_layers(ColrPainter *painter, uint32_t glyph, PaintTarget target)
{
    SfntTable *table = &painter->colr.table;
    uint32_t count = 0;
    uint64_t at = colr_layers(&painter->colr, glyph, &count);
    for (; count && sfnt_spend(table, STEPS_PER_PAINT); count--, at += 4) {
        Arena *arena = arena_new();
        PaintTarget layer = target;
        if (clip_to_glyph(painter, arena, sfnt_u16(table, at), &layer)) {
            const Brush brush = brush_solid(colr_tint(&painter->colr, sfnt_u16(table, at + 2), 1));
            lay_over(&layer, &brush, NULL);
        }
        arena_free(arena);
    }
}

static PaintResult walk(PaintJob *job, uint32_t glyph, const Canvas *canvas, Rect *extent)
{
    const ExactBox everywhere = {{-LIMIT_METRIC, -LIMIT_METRIC}, {LIMIT_METRIC, LIMIT_METRIC}};
    ColrPainter painter = {.job = job, .colr = *job->colr};
    const PaintTarget target = {
        .to_pixels = {.xx = job->pixels_per_unit, .yy = -job->pixels_per_unit},
        .canvas = canvas,
        .box = canvas ? canvas->box : bounds_box(everywhere, 0),
    };
    if (colr_graph(&painter.colr, glyph)) {
        paint_graph(&painter, job->scratch, glyph, target);
    } else {
        paint_plain_layers(&painter, glyph, target);
    }
    *extent = painter.extent;
    job->steps += painter.colr.table.steps;
    if (painter.colr.table.is_damaged || painter.colr.palettes.is_damaged) {
        return PAINT_DAMAGED;
    }
    return sfnt_spend(&painter.colr.table, 0) && !painter.is_too_large ? PAINTED
                                                                       : PAINT_TOO_COMPLEX;
}

PaintResult colr_measure(PaintJob *job, uint32_t glyph, Rect *box)
{
    return walk(job, glyph, NULL, box);
}

PaintResult colr_paint(PaintJob *job, uint32_t glyph, const Canvas *canvas)
{
    return walk(job, glyph, canvas, &(Rect){0});
}
