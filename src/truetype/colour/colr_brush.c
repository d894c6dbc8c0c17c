/* The solid colours and gradients of COLR version 1. */
#include "truetype/colour/colr.h"

#include <math.h>

#include FT_TRIGONOMETRY_H

enum { SOLID = 2, LINEAR = 4, RADIAL = 6, SWEEP = 8 };
enum { EXTEND_REPEAT = 1, EXTEND_REFLECT, STEPS_PER_STOP = 64 };

Brush brush_solid(Tint tint)
{
    return (Brush){.format = SOLID, .solid = tint};
}

static int order_stops(const void *left, const void *right)
{
    const ColourStop *a = left, *b = right;
    return a->offset != b->offset ? ORDER(a->offset, b->offset) : ORDER(a->position, b->position);
}

static void read_stops(Arena *arena, Colr *colr, uint64_t line, bool varies, Brush *brush)
{
    SfntTable *table = &colr->table;
    const uint64_t size = varies ? 10 : 6;
    const uint32_t count = sfnt_count(table, line + 1, size);
    if (!sfnt_spend(table, (uint64_t)count * STEPS_PER_STOP)) {
        return;
    }
    brush->extend = sfnt_number(table, line, 1);
    brush->stop_count = count;
    brush->stops = NEW_ARRAY(arena, ColourStop, count);
    for (uint32_t i = 0; i < count; i++) {
        /* The palette index lies between the two numbers that may vary. */
        const uint64_t at = line + 3 + i * size;
        const double offset = sfnt_i16(table, at) + colr_delta(colr, varies ? at + 6 : 0, 0);
        const double opacity = sfnt_i16(table, at + 4) + colr_delta(colr, varies ? at + 6 : 0, 1);
        brush->stops[i] = (ColourStop){
            offset / COLR_ONE, colr_tint(colr, sfnt_u16(table, at + 2), opacity / COLR_ONE), i};
    }
    sort(brush->stops, count, sizeof(ColourStop), order_stops);
}

static bool invert(const Transform *by, Transform *inverse)
{
    const double area = by->xx * by->yy - by->xy * by->yx;
    if (!isnormal(area)) {
        return false;
    }
    *inverse = (Transform){
        .xx = by->yy / area, .yx = -by->yx / area, .xy = -by->xy / area, .yy = by->xx / area};
    const ExactPoint shift = transform_point(inverse, (ExactPoint){by->dx, by->dy});
    inverse->dx = -shift.x;
    inverse->dy = -shift.y;
    return true;
}

Brush brush_read(Arena *arena, Colr *colr, uint64_t at, const Transform *to_pixels)
{
    SfntTable *table = &colr->table;
    const uint32_t format = sfnt_number(table, at, 1);
    const bool varies = format & 1;
    Brush brush = {.format = format - format % 2};
    if (brush.format == SOLID) {
        const double opacity = colr_fields(colr, at + 3, 1, 2, varies).at[0] / COLR_ONE;
        return brush_solid(colr_tint(colr, sfnt_u16(table, at + 1), opacity));
    }
    read_stops(arena, colr, at + sfnt_number(table, at + 1, 3), varies, &brush);
    brush.geometry = colr_fields(colr, at + 4, brush.format == SWEEP ? 4 : 6, 2, varies);
    for (size_t i = 2; i < COLR_MOST_FIELDS && brush.format == RADIAL; i += 3) {
        const uint64_t radius = at + 4 + 2 * i; /* which has no sign */
        brush.geometry.at[i] += (double)sfnt_u16(table, radius) - sfnt_i16(table, radius);
    }
    return brush.stop_count && invert(to_pixels, &brush.from_pixels) ? brush
                                                                     : brush_solid((Tint){0});
}

/* These give a point's place on the colour line, or NAN where nothing is painted. */

/* Colours run from the first point to the second, and stay the same towards the third. */
static double linear_place(const double *at, ExactPoint point)
{
    const ExactPoint across = {at[5] - at[1], at[0] - at[4]};
    const double whole = (at[2] - at[0]) * across.x + (at[3] - at[1]) * across.y;
    return whole != 0 ? ((point.x - at[0]) * across.x + (point.y - at[1]) * across.y) / whole : NAN;
}

/* The last of the circles between and beyond the two that passes through the point. */
static double radial_place(const double *at, ExactPoint point)
{
    const ExactPoint way = {at[3] - at[0], at[4] - at[1]};
    const ExactPoint from = {point.x - at[0], point.y - at[1]};
    const double radius = at[2], growth = at[5] - at[2];
    const double a = way.x * way.x + way.y * way.y - growth * growth;
    const double b = from.x * way.x + from.y * way.y + radius * growth;
    const double c = from.x * from.x + from.y * from.y - radius * radius;
    if (a == 0) {
        return b != 0 && radius + growth * c / (2 * b) >= 0 ? c / (2 * b) : NAN;
    }
    if (b * b < a * c) {
        return NAN;
    }
    const double spread = sqrt(b * b - a * c) / fabs(a);
    const double later = b / a + spread, earlier = b / a - spread;
    if (radius + growth * later >= 0) {
        return later;
    }
    return radius + growth * earlier >= 0 ? earlier : NAN;
}

/* Angles are in half turns, and are stored one less. */
static double sweep_place(const double *at, ExactPoint point)
{
    enum { PRECISION = 1 << 20 };
    const ExactPoint from = {point.x - at[0], point.y - at[1]};
    const double size = MAX(fabs(from.x), fabs(from.y));
    const FT_Angle turn =
        isnormal(size) && isfinite(from.x + from.y)
            ? FT_Atan2((FT_Fixed)(from.x / size * PRECISION), (FT_Fixed)(from.y / size * PRECISION))
            : 0;
    const double angle = (double)(turn < 0 ? turn + FT_ANGLE_2PI : turn) / FT_ANGLE_PI;
    const double start = at[2] / COLR_ONE + 1, end = at[3] / COLR_ONE + 1;
    if (start == end) {
        return angle < start ? -INFINITY : INFINITY;
    }
    return (angle - start) / (end - start);
}

static double extended(const Brush *brush, double place)
{
    const double first = brush->stops[0].offset;
    const double length = brush->stops[brush->stop_count - 1].offset - first;
    if (brush->extend != EXTEND_REPEAT && brush->extend != EXTEND_REFLECT) {
        return place;
    }
    if (length == 0) {
        return brush->stop_count == 1 ? place : NAN;
    }
    const double laps = (place - first) / length;
    const double part = brush->extend == EXTEND_REPEAT ? laps - floor(laps)
                                                       : 1 - fabs(laps - 2 * floor(laps / 2) - 1);
    return first + part * length;
}

static Tint tint_at(const Brush *brush, double place)
{
    const ColourStop *stops = brush->stops;
    uint32_t low = 0, high = brush->stop_count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (stops[middle].offset <= place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == 0 || low == brush->stop_count) {
        return stops[low ? low - 1 : 0].tint;
    }
    const ColourStop *before = &stops[low - 1], *after = &stops[low];
    const float part = (float)((place - before->offset) / (after->offset - before->offset));
    return tint_sum(before->tint, 1 - part, after->tint, part);
}

Tint brush_at(const Brush *brush, ExactPoint pixel)
{
    if (brush->format == SOLID) {
        return brush->solid;
    }
    const ExactPoint point = transform_point(&brush->from_pixels, pixel);
    double place = 0;
    if (brush->format == LINEAR) {
        place = linear_place(brush->geometry.at, point);
    } else if (brush->format == RADIAL) {
        place = radial_place(brush->geometry.at, point);
    } else {
        place = sweep_place(brush->geometry.at, point);
    }
    place = extended(brush, place);
    return isnan(place) ? (Tint){0} : tint_at(brush, place);
}
