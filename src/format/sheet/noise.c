#include "format/sheet/noise.h"

#include "fill/forms.h"

#include <stdlib.h>

enum { MOST_LINES = 64, LEVELS = 256, FAINT = 24 };
enum { LEAST_REACH = 2, REACH_IN_PEAKS = 3, HIGH_PEAK_RANK = 900 };

/* Brightness counts most, because JPEG smears colours much further. */
static int32_t distance_between(Colour colour, Colour ground)
{
    const Channels a = channels_of(colour);
    const Channels b = channels_of(ground);
    const int32_t red = a.red - b.red;
    const int32_t blue = a.blue - b.blue;
    const int32_t light = (3 * red + 6 * (a.green - b.green) + blue) / 10;
    return MIN(abs(light) + (abs(red - light) + abs(blue - light)) / 6, LEVELS - 1);
}

/* The middle value of each channel round the edge of the picture; 0 if a pixel there is clear. */
static Colour colour_of_edge(const Image *image)
{
    int32_t counts[3][LEVELS] = {{0}};
    for (uint32_t y = 0; y < image->height; y++) {
        const bool is_whole = y == 0 || y == image->height - 1;
        for (uint32_t x = 0; x < image->width; x += is_whole ? 1 : MAX(image->width - 1, 1)) {
            const Channels pixel = channels_of(image_pixel(image, x, y));
            if (pixel.alpha != OPAQUE) {
                return 0;
            }
            counts[0][pixel.red]++;
            counts[1][pixel.green]++;
            counts[2][pixel.blue]++;
        }
    }
    const Interval all = {0, LEVELS};
    return RGBA(value_at_rank(counts[0], all, 500), value_at_rank(counts[1], all, 500),
                value_at_rank(counts[2], all, 500), OPAQUE);
}

/* A glow or a soft edge rises steadily towards its letter. Noise has faint peaks, and more of them
 * than there are strokes. */
GroundNoise noise_of(const Image *image)
{
    GroundNoise noise = {colour_of_edge(image), 0};
    int32_t peaks[FAINT] = {0};
    int32_t peak_count = 0;
    int32_t strokes = 0;
    const uint32_t down = (uint32_t)divide_up(image->height, MOST_LINES);
    for (uint32_t y = 0; y < image->height && noise.ground; y += down) {
        int32_t last = 0;
        bool rises = false;
        for (uint32_t x = 0; x < image->width; x++) {
            const int32_t distance = distance_between(image_pixel(image, x, y), noise.ground);
            if (last < FAINT && distance >= FAINT) {
                strokes++;
            } else if (last < FAINT && distance < last && rises) {
                peaks[last]++;
                peak_count++;
            }
            rises = distance == last ? rises : distance > last;
            last = distance;
        }
    }
    if (strokes && 2 * peak_count > strokes) {
        noise.reach = LEAST_REACH +
                      REACH_IN_PEAKS * value_at_rank(peaks, (Interval){0, FAINT}, HIGH_PEAK_RANK);
    }
    return noise;
}

Image noise_removed(Arena *arena, const Image *image, GroundNoise noise)
{
    const Image clean = image_new_raw(arena, image->width, image->height, NULL);
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Colour colour = image_pixel(image, x, y);
            const bool is_ink = distance_between(colour, noise.ground) > noise.reach;
            image_set_pixel(&clean, x, y, is_ink ? colour : noise.ground);
        }
    }
    return clean;
}
