#include "fill/learn/depth.h"

/* Distances are in sixteenths of a pixel. */
enum { STRAIGHT = 16, DIAGONAL = 23, FAR = 1024 };

/* Eight levels each for the first pixel, the next two, the next four, and the rest. */
static int32_t level_of(int32_t distance)
{
    if (distance < 16) {
        return distance / 2;
    }
    if (distance < 48) {
        return 8 + (distance - 16) / 4;
    }
    if (distance < 112) {
        return 16 + (distance - 48) / 8;
    }
    return MIN(24 + (distance - 112) / 24, DEPTH_OF_BORDER - 1);
}

typedef struct {
    int32_t width, height;
    const uint8_t *cover;
    int16_t *distance; /* to the border, from either side */
} DepthField;

static void lower_by_neighbour(const DepthField *field, int32_t at, int32_t other, int32_t step)
{
    const bool same_side =
        (field->cover[at] >= HALF_COVERED) == (field->cover[other] >= HALF_COVERED);
    int32_t distance = field->distance[other] + step;
    if (!same_side) {
        const int32_t cover = field->cover[other];
        distance = step - MAX(cover - (HALF_COVERED - 1), HALF_COVERED - cover) / STRAIGHT;
    }
    field->distance[at] = (int16_t)MIN(field->distance[at], distance);
}

/* One pass of a chamfer transform, down and right for a `way` of 1, and back for -1. */
static void sweep(const DepthField *field, int32_t way)
{
    const int32_t row = way * field->width;
    for (int32_t i = 1; i < field->height - 1; i++) {
        const int32_t y = way > 0 ? i : field->height - 1 - i;
        for (int32_t j = 1; j < field->width - 1; j++) {
            const int32_t at = y * field->width + (way > 0 ? j : field->width - 1 - j);
            lower_by_neighbour(field, at, at - way, STRAIGHT);
            lower_by_neighbour(field, at, at - row, STRAIGHT);
            lower_by_neighbour(field, at, at - row - 1, DIAGONAL);
            lower_by_neighbour(field, at, at - row + 1, DIAGONAL);
        }
    }
}

Mask depth_of(Arena *arena, const Mask *body, Rect box)
{
    const Mask depth = mask_cut(arena, body, box);
    const int32_t area = depth.width * depth.height;
    const DepthField field = {.width = depth.width,
                              .height = depth.height,
                              .cover = depth.cover,
                              .distance = arena_alloc_raw(arena, (size_t)area * sizeof(int16_t))};
    for (int32_t at = 0; at < area; at++) {
        const int32_t cover = depth.cover[at];
        const int32_t from_half = MAX(cover - HALF_COVERED, HALF_COVERED - 1 - cover);
        field.distance[at] = (int16_t)(cover == 0 || cover == COVERED ? FAR : from_half / STRAIGHT);
    }
    sweep(&field, 1);
    sweep(&field, -1);
    for (int32_t at = 0; at < area; at++) {
        const int32_t level = level_of(field.distance[at]);
        depth.cover[at] = (uint8_t)(depth.cover[at] >= HALF_COVERED ? DEPTH_OF_BORDER + level
                                                                    : DEPTH_OF_BORDER - 1 - level);
    }
    return depth;
}
