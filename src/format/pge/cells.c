/* Cuts a map's cells from its texture, as each engine samples them. */
#include "format/pge/map.h"
#include "raster/scale.h"

#include <math.h>

/* TheXTech copies the font's cell size from the cell's corner, clipped to the texture. */
static Image thextech_cell(const Map *map, const Image *texture, const MapEntry *entry,
                           CellSize cell)
{
    const uint64_t x = (uint64_t)entry->column * map->width / map->columns;
    const uint64_t y = (uint64_t)entry->row * map->height / map->rows;
    return image_crop(texture,
                      &(Rect){saturate((int64_t)x), saturate((int64_t)y), cell.width, cell.height});
}

static uint32_t sample_at(double index, uint32_t pixel, uint32_t pixels, uint32_t count,
                          uint32_t extent)
{
    return (uint32_t)fmod((index + (pixel + 0.5) / pixels) * extent / count, extent);
}

/* Moondust stretches the map's own cell to the font's cell size, and wraps round the texture. */
static Image moondust_cell(Arena *arena, const Map *map, const Image *texture,
                           const MapEntry *entry, CellSize cell)
{
    const Image image = image_new_raw(arena, cell.width, cell.height, texture->palette);
    const size_t size = image_pixel_size(texture);
    uint32_t *from_x = NEW_ARRAY(arena, uint32_t, cell.width);
    for (uint32_t x = 0; x < cell.width; x++) {
        from_x[x] = sample_at(entry->column, x, cell.width, map->columns, map->width);
    }
    for (uint32_t y = 0; y < cell.height; y++) {
        const uint8_t *from =
            image_row(texture, sample_at(entry->row, y, cell.height, map->rows, map->height));
        for (uint32_t x = 0; x < cell.width; x++) {
            memcpy(image_row(&image, y) + x * size, from + from_x[x] * size, size);
        }
    }
    return image;
}

/* Cells are mostly empty, so only their ink outlives the texture. */
static void keep_ink(Arena *arena, MapEntry *entry, const Image *cell)
{
    Rect box = image_ink_box(cell);
    const Image ink = image_crop(cell, &box);
    entry->ink = image_copy(arena, &ink);
    entry->ink_x = box.x;
    entry->ink_y = box.y;
    image_clear_hidden(&entry->ink);
}

static void cut_entries(const Reader *reader, Arena *scratch, Map *map, const Image *texture,
                        CellSize cell)
{
    Table by_cell = {.arena = scratch};
    for (size_t i = 0; i < map->entries.count; i++) {
        MapEntry *entry = &map->entries.items[i];
        const double place[] = {entry->row, entry->column};
        const MapEntry *first = &map->entries.items[table_add(&by_cell, KEY_OF(place), i)];
        if (first != entry) {
            entry->ink = first->ink;
            entry->ink_x = first->ink_x;
            entry->ink_y = first->ink_y;
        } else if (reader_follows(reader, HABIT_STRETCHES_CELLS)) {
            Arena *stretched = arena_new();
            const Image image = moondust_cell(stretched, map, texture, entry, cell);
            keep_ink(reader->job->arena, entry, &image);
            arena_free(stretched);
        } else {
            const Image image = thextech_cell(map, texture, entry, cell);
            keep_ink(reader->job->arena, entry, &image);
        }
    }
}

void map_cut_cells(const Reader *reader, Map *map, CellSize cell)
{
    if (!map->width || !map->height) {
        return;
    }
    Arena *arena = reader->job->arena;
    Arena *scratch = arena_new();
    Picture picture;
    /* A texture that no other font can ask for need not outlive its cells. */
    const char *problem =
        map->texture->shelved
            ? reader_decode_page(reader, map->texture, &map->file, GAMMA_APPLIED, false, &picture)
            : image_decode(scratch, &map->file, GAMMA_APPLIED, &picture);
    if (problem) {
        map->problem = str_copy(arena, str_from(problem));
    } else {
        picture.image.palette = palette_as_drawn(arena, picture.image.palette);
        map->opaque = reader->options->linting && image_is_opaque(&picture.image);
        const Image texture = image_enlarge(scratch, &picture.image, map->scale);
        cut_entries(reader, scratch, map, &texture, cell);
    }
    arena_free(scratch);
}
