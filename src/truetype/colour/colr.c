#include "truetype/colour/colr.h"

#include FT_TRIGONOMETRY_H

enum { RECORD_BYTES = 6, FOREGROUND = 0xFFFF, FIXED_ONE = 1 << 16 };

Colr colr_open(Arena *arena, const Sfnt *sfnt, const Location *location, Colour foreground)
{
    Colr colr = {.table = sfnt_table(sfnt, "COLR"),
                 .palettes = sfnt_table(sfnt, "CPAL"),
                 .foreground = foreground};
    SfntTable *table = &colr.table;
    if (!table->bytes.length) {
        return colr;
    }
    sfnt_holds(table, sfnt_u32(table, 4), (uint64_t)sfnt_u16(table, 2) * RECORD_BYTES);
    sfnt_holds(table, sfnt_u32(table, 8), (uint64_t)sfnt_u16(table, 12) * 4);
    sfnt_holds(&colr.palettes, sfnt_u32(&colr.palettes, 8),
               (uint64_t)sfnt_u16(&colr.palettes, 6) * 4);
    if (sfnt_u16(table, 0) >= 1) {
        colr.graphs = sfnt_u32(table, 14);
        colr.graph_layers = sfnt_u32(table, 18);
        colr.clips = sfnt_u32(table, 22);
        colr.index_map = sfnt_u32(table, 26);
        colr.variations = variations_open(arena, table, sfnt_u32(table, 30), location);
    }
    if (colr.graphs) {
        sfnt_holds(table, colr.graphs + 4, (uint64_t)sfnt_u32(table, colr.graphs) * RECORD_BYTES);
    }
    return colr;
}

static uint64_t find_record(SfntTable *table, uint64_t records, uint32_t count, uint32_t glyph)
{
    const uint64_t record = sfnt_search(table, records, count, RECORD_BYTES, glyph);
    return record && sfnt_u16(table, record) == glyph ? record : 0;
}

uint64_t colr_graph(Colr *colr, uint32_t glyph)
{
    SfntTable *table = &colr->table;
    const uint64_t list = colr->graphs;
    const uint64_t record = list ? find_record(table, list + 4, sfnt_u32(table, list), glyph) : 0;
    return record ? list + sfnt_u32(table, record + 2) : 0;
}

uint64_t colr_layers(Colr *colr, uint32_t glyph, uint32_t *count)
{
    SfntTable *table = &colr->table;
    const uint64_t record = find_record(table, sfnt_u32(table, 4), sfnt_u16(table, 2), glyph);
    *count = record ? sfnt_u16(table, record + 4) : 0;
    if (!*count) {
        return 0;
    }
    const uint64_t first = sfnt_u16(table, record + 2);
    if (first + *count > sfnt_u16(table, 12)) {
        table->is_damaged = true;
    }
    return sfnt_u32(table, 8) + 4 * first;
}

bool colr_has_glyph(const Colr *colr, uint32_t glyph)
{
    Colr copy = *colr;
    uint32_t count = 0;
    return colr->table.bytes.length &&
           (colr_graph(&copy, glyph) || colr_layers(&copy, glyph, &count));
}

bool colr_clip_box(Colr *colr, uint32_t glyph, ExactBox *box)
{
    enum { CLIP_BYTES = 7 };
    SfntTable *table = &colr->table;
    const uint64_t list = colr->clips;
    const uint64_t clip =
        list ? sfnt_search(table, list + 5, sfnt_u32(table, list + 1), CLIP_BYTES, glyph) : 0;
    if (!clip || glyph > sfnt_u16(table, clip + 2)) {
        return false;
    }
    const uint64_t at = list + sfnt_number(table, clip + 4, 3);
    const Fields sides = colr_fields(colr, at + 1, 4, 2, sfnt_number(table, at, 1) == 2);
    *box = (ExactBox){{sides.at[0], sides.at[1]}, {sides.at[2], sides.at[3]}};
    return true;
}

/* From the first palette. */
Tint colr_tint(Colr *colr, uint32_t index, double opacity)
{
    SfntTable *palettes = &colr->palettes;
    Colour colour = colr->foreground;
    if (index != FOREGROUND) {
        if (index >= sfnt_u16(palettes, 2)) {
            colr->table.is_damaged = true;
        }
        const uint64_t record = (uint64_t)sfnt_u16(palettes, 12) + index;
        const uint32_t bgra = sfnt_u32(palettes, sfnt_u32(palettes, 8) + 4 * record);
        colour = RGBA(bgra >> 8, bgra >> 16, bgra >> 24, bgra);
    }
    return tint_from(colour, (float)MAX(0, MIN(opacity, 1)));
}

static uint32_t delta_index(Colr *colr, uint32_t index)
{
    SfntTable *table = &colr->table;
    const uint64_t map = colr->index_map;
    const size_t count_size = map && sfnt_number(table, map, 1) ? 4 : 2;
    const uint32_t count = map ? sfnt_number(table, map + 2, count_size) : 0;
    if (!count) {
        return index;
    }
    const uint32_t format = sfnt_number(table, map + 1, 1);
    const size_t size = (format >> 4 & 3) + 1;
    const uint32_t inner_bits = (format & 15) + 1;
    const uint32_t entry =
        sfnt_number(table, map + 2 + count_size + (uint64_t)MIN(index, count - 1) * size, size);
    return entry >> inner_bits << 16 | (entry & ((1U << inner_bits) - 1));
}

double colr_delta(Colr *colr, uint64_t base_at, uint32_t field)
{
    const uint32_t base =
        base_at && colr->variations.at ? sfnt_u32(&colr->table, base_at) : UINT32_MAX;
    return base == UINT32_MAX
               ? 0
               : variations_delta(&colr->variations, &colr->table, delta_index(colr, base + field));
}

Fields colr_fields(Colr *colr, uint64_t at, size_t count, size_t size, bool varies)
{
    Fields fields = {0};
    for (uint32_t i = 0; i < count; i++) {
        fields.at[i] = sfnt_signed(&colr->table, at + i * size, size) +
                       colr_delta(colr, varies ? at + count * size : 0, i);
    }
    return fields;
}

/* FreeType's trigonometry gives the same bits on every system. */
static ExactPoint direction_of(double half_turns)
{
    FT_Vector unit;
    FT_Vector_Unit(&unit, (FT_Angle)(MAX(-8, MIN(half_turns, 8)) * FT_ANGLE_PI));
    return (ExactPoint){(double)unit.x / FIXED_ONE, (double)unit.y / FIXED_ONE};
}

static double tangent_of(double half_turns)
{
    const ExactPoint direction = direction_of(half_turns);
    return direction.x != 0 ? direction.y / direction.x : FIXED_ONE;
}

enum { MATRIX = 12, TRANSLATE = 14, SCALE = 16, SCALE_EVENLY = 20, ROTATE = 24, SKEW = 28 };

/* Each of these has four formats: plain, varying, round a centre, and both. */
static Transform centred_transform(Colr *colr, uint64_t at, uint32_t format)
{
    const uint32_t kind = format - format % 4;
    const size_t own = kind == SCALE || kind == SKEW ? 2 : 1;
    const Fields fields = colr_fields(colr, at + 4, format & 2 ? own + 2 : own, 2, format & 1);
    const double first = fields.at[0] / COLR_ONE, second = fields.at[own - 1] / COLR_ONE;
    Transform result = {.xx = first, .yy = second};
    if (kind == ROTATE) {
        const ExactPoint way = direction_of(first);
        result = (Transform){.xx = way.x, .yx = way.y, .xy = -way.y, .yy = way.x};
    } else if (kind == SKEW) {
        result = (Transform){.xx = 1, .yx = tangent_of(second), .xy = -tangent_of(first), .yy = 1};
    }
    const ExactPoint centre = {fields.at[own], fields.at[own + 1]};
    const ExactPoint moved = transform_point(&result, centre);
    result.dx = centre.x - moved.x;
    result.dy = centre.y - moved.y;
    return result;
}

static Transform own_transform(Colr *colr, uint64_t at)
{
    const uint32_t format = sfnt_number(&colr->table, at, 1);
    if (format >= SCALE) {
        return centred_transform(colr, at, format);
    }
    if (format >= TRANSLATE) {
        const Fields fields = colr_fields(colr, at + 4, 2, 2, format & 1);
        return (Transform){.xx = 1, .yy = 1, .dx = fields.at[0], .dy = fields.at[1]};
    }
    const uint64_t matrix = at + sfnt_number(&colr->table, at + 4, 3);
    const Fields fields = colr_fields(colr, matrix, COLR_MOST_FIELDS, 4, format & 1);
    return (Transform){.xx = fields.at[0] / FIXED_ONE,
                       .yx = fields.at[1] / FIXED_ONE,
                       .xy = fields.at[2] / FIXED_ONE,
                       .yy = fields.at[3] / FIXED_ONE,
                       .dx = fields.at[4] / FIXED_ONE,
                       .dy = fields.at[5] / FIXED_ONE};
}

Transform colr_transform(Colr *colr, uint64_t at, const Transform *outer)
{
    const Transform inner = own_transform(colr, at);
    const ExactPoint shift = transform_point(outer, (ExactPoint){inner.dx, inner.dy});
    return (Transform){.xx = outer->xx * inner.xx + outer->xy * inner.yx,
                       .yx = outer->yx * inner.xx + outer->yy * inner.yx,
                       .xy = outer->xx * inner.xy + outer->xy * inner.yy,
                       .yy = outer->yx * inner.xy + outer->yy * inner.yy,
                       .dx = shift.x,
                       .dy = shift.y};
}
