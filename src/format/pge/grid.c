#include "format/pge/grid.h"

#include "format/pge/pge.h"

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

static Axis axis_for(const WriteOptions *options, uint32_t cell, uint32_t side)
{
    Axis axis = {cell, MAX(side / cell, 1), options->texture_scale, options->pages.power_of_two};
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

static Placement place_in_cell(const Font *font, const Fit *fit, size_t index)
{
    const Glyph *glyph = &font->banks[0].glyphs[index];
    if (image_is_empty(&glyph->image)) {
        return (Placement){0};
    }
    return (Placement){glyph->image, (uint32_t)(glyph->x + fit->paddings[index].left),
                       (uint32_t)(glyph->y - fit->top)};
}

/* Glyphs with the same ink at the same place in the cell share it. */
static const size_t *find_twins(Job *job, const Font *font, const Fit *fit, size_t *distinct)
{
    const size_t count = font->banks[0].count;
    Image *inks = NEW_ARRAY(job->arena, Image, count);
    uint64_t *places = NEW_ARRAY(job->arena, uint64_t, count);
    for (size_t i = 0; i < count; i++) {
        const Placement placed = place_in_cell(font, fit, i);
        inks[i] = placed.image;
        places[i] = (uint64_t)placed.x << 32 | placed.y;
    }
    const size_t *twins = first_twins(job, inks, places, count);
    for (size_t i = 0; i < count; i++) {
        *distinct += twins[i] == i;
    }
    return twins;
}

static void fill_cells(Arena *arena, const Font *font, const Fit *fit, const size_t *twins,
                       const Grid *grid)
{
    const uint32_t columns = grid->pages[0].width / fit->width;
    const uint32_t per_page = columns * (grid->pages[0].height / fit->height);
    uint32_t *shares = NEW_ARRAY(arena, uint32_t, font->banks[0].count);
    uint32_t next = 0;
    for (size_t i = 0; i < font->banks[0].count; i++) {
        Cell *cell = &grid->cells[i];
        if (twins[i] != i) {
            *cell = grid->cells[twins[i]];
            cell->share = ++shares[twins[i]];
            continue;
        }
        *cell = (Cell){next / per_page, next % per_page / columns, next % columns, 0};
        next++;
        Placement placed = place_in_cell(font, fit, i);
        placed.x += cell->column * fit->width;
        placed.y += cell->row * fit->height;
        VEC_PUSH(arena, &grid->pages[cell->page].placements, placed);
    }
}

bool grid_lay_out(Writer *writer, const Font *font, const Fit *fit, Grid *grid)
{
    Job *job = writer->job;
    const WriteOptions *options = writer->options;
    const uint32_t longest = MAX(fit->width, fit->height);
    const uint32_t side = page_side_limit(job, font->origin, &options->pages, USUAL_SIDE, longest);
    if (!side) {
        return false;
    }
    /* One long side of a cell is no reason to let the other side of the texture grow. */
    const uint32_t wanted_side = options->pages.max_size ? side : USUAL_SIDE;
    const Axis across = axis_for(options, fit->width, wanted_side);
    const Axis down = axis_for(options, fit->height, wanted_side);

    size_t distinct = 0;
    const size_t *twins = find_twins(job, font, fit, &distinct);
    const uint32_t columns =
        count_for(&across, MAX(MIN(distinct, USUAL_COLUMNS), divide_up(distinct, down.most)));
    const uint32_t rows = count_for(&down, divide_up(distinct, columns));
    const size_t per_page = (size_t)columns * rows;
    const size_t count = divide_up(distinct, per_page);
    const uint32_t scale = options->texture_scale;
    if (!pages_allowed(job, font->origin, &options->pages, count, columns * fit->width * scale,
                       rows * fit->height * scale)) {
        return false;
    }

    *grid = (Grid){NEW_ARRAY(job->arena, Page, count), count,
                   NEW_ARRAY(job->arena, Cell, font->banks[0].count)};
    for (size_t i = 0; i < count; i++) {
        const size_t cells = MIN(distinct - i * per_page, per_page);
        grid->pages[i].width = columns * fit->width;
        grid->pages[i].height = count_for(&down, divide_up(cells, columns)) * fit->height;
    }
    fill_cells(job->arena, font, fit, twins, grid);
    pages_encode(job, grid->pages, count);
    return true;
}
