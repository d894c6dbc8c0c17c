#include "format/pge/grid.h"

#include "format/pge/blocks.h"
#include "format/pge/pge.h"
#include "raster/scale.h"

/* Console ports cut larger textures into pieces. */
enum { USUAL_SIDE = 1024, USUAL_COLUMNS = 16 };

typedef struct {
    uint32_t cell, most; /* a cell's length, and how many fit on a texture */
    uint32_t scale;
    bool power_of_two;
} Axis;

static bool count_is_usable(const Axis *axis, uint32_t count)
{
    for (uint32_t index = 1; index < count; index++) {
        if (!pge_old_origin_is_exact(index, count, count * axis->cell * axis->scale)) {
            return false;
        }
    }
    return !axis->power_of_two || count == power_of_two_from(count);
}

static Axis axis_for(const WriteOptions *options, const Fit *fit, uint32_t cell, uint32_t side)
{
    const uint32_t scale = (uint32_t)fit->scale;
    /* TheXTech keeps the start of a cell, after scaling, in 16 signed bits. */
    const uint32_t addressable = INT16_MAX / (cell * scale) + 1;
    Axis axis = {.cell = cell,
                 .most = MIN(MAX(side / cell, 1), addressable),
                 .scale = scale,
                 .power_of_two = options->pages.power_of_two};
    while (axis.most > 1 && !count_is_usable(&axis, axis.most)) {
        axis.most--;
    }
    return axis;
}

static uint32_t count_for(const Axis *axis, uint64_t wanted)
{
    uint32_t count = (uint32_t)MAX(MIN(wanted, axis->most), 1);
    while (!count_is_usable(axis, count)) {
        count++;
    }
    return count;
}

static Placement *place_in_cells(Arena *arena, const Bank *glyphs, const Fit *fit)
{
    Placement *placed = NEW_ARRAY(arena, Placement, glyphs->count);
    for (size_t i = 0; i < glyphs->count; i++) {
        const Glyph *glyph = &glyphs->glyphs[i];
        if (!image_is_empty(&glyph->image)) {
            placed[i] =
                (Placement){image_shrink(arena, &glyph->image, (uint32_t)fit->scale),
                            (uint32_t)((glyph->x - fit->x + fit->paddings[i].left) / fit->scale),
                            (uint32_t)((glyph->y - fit->y) / fit->scale)};
        }
    }
    return placed;
}

/* Glyphs with the same ink at the same place in the cell share it. */
typedef struct {
    const Placement *placed;
    const size_t *twins;
    size_t count, distinct;
} Contents;

static Contents contents_of(Job *job, const Bank *glyphs, const Fit *fit)
{
    Contents contents = {.placed = place_in_cells(job->arena, glyphs, fit), .count = glyphs->count};
    Image *inks = NEW_ARRAY(job->arena, Image, contents.count);
    uint64_t *places = NEW_ARRAY(job->arena, uint64_t, contents.count);
    for (size_t i = 0; i < contents.count; i++) {
        inks[i] = contents.placed[i].image;
        places[i] = (uint64_t)contents.placed[i].x << 32 | contents.placed[i].y;
    }
    contents.twins = first_twins(job, inks, places, contents.count);
    for (size_t i = 0; i < contents.count; i++) {
        if (contents.twins[i] == i) {
            contents.distinct++;
        }
    }
    return contents;
}

static void fill_cells(Arena *arena, const Contents *contents, const CellGrid *grid)
{
    const uint32_t columns = grid->pages[0].width / grid->cell_width;
    const uint32_t per_page = columns * (grid->pages[0].height / grid->cell_height);
    uint32_t *shares = NEW_ARRAY(arena, uint32_t, contents->count);
    uint32_t next = 0;
    for (size_t i = 0; i < contents->count; i++) {
        CellPlace *cell = &grid->cells[i];
        const size_t twin = contents->twins[i];
        if (twin != i) {
            *cell = grid->cells[twin];
            cell->share = ++shares[twin];
            continue;
        }
        *cell = (CellPlace){
            .page = next / per_page, .row = next % per_page / columns, .column = next % columns};
        next++;
        Placement placed = contents->placed[i];
        placed.x += cell->column * grid->cell_width;
        placed.y += cell->row * grid->cell_height;
        VEC_PUSH(arena, &grid->pages[cell->page].placements, placed);
    }
}

bool grid_lay_out(Writer *writer, Span at, const Bank *glyphs, const Fit *fit, CellGrid *grid)
{
    Job *job = writer->job;
    const WriteOptions *options = writer->options;
    const uint32_t width = (uint32_t)(fit->width / fit->scale);
    const uint32_t height = (uint32_t)(fit->height / fit->scale);
    const uint32_t side = page_side_limit(job, at, &options->pages, USUAL_SIDE, MAX(width, height));
    if (!side) {
        return false;
    }
    /* One long side of a cell is no reason to let the other side of the texture grow. */
    const uint32_t wanted_side = options->pages.max_size ? side : USUAL_SIDE;
    const Axis across = axis_for(options, fit, width, wanted_side);
    const Axis down = axis_for(options, fit, height, wanted_side);

    const Contents contents = contents_of(job, glyphs, fit);
    const size_t distinct = contents.distinct;
    const uint32_t columns =
        count_for(&across, MAX(MIN(distinct, USUAL_COLUMNS), divide_up(distinct, down.most)));
    const uint32_t rows = count_for(&down, divide_up(distinct, columns));
    const size_t per_page = (size_t)columns * rows;
    const size_t count = (size_t)divide_up(distinct, per_page);
    if (!pages_allowed(job, at, &options->pages, count, columns * (uint32_t)fit->width,
                       rows * (uint32_t)fit->height)) {
        return false;
    }

    *grid = (CellGrid){.pages = NEW_ARRAY(job->arena, Page, count),
                       .page_count = count,
                       .cell_width = width,
                       .cell_height = height,
                       .cells = NEW_ARRAY(job->arena, CellPlace, glyphs->count)};
    for (size_t i = 0; i < count; i++) {
        const size_t cells = MIN(distinct - i * per_page, per_page);
        grid->pages[i].width = columns * width;
        grid->pages[i].height = count_for(&down, divide_up(cells, columns)) * height;
    }
    fill_cells(job->arena, &contents, grid);
    pages_encode(job, grid->pages, count);
    return true;
}
