#include "format/sheet/ground.h"

#include "base/table.h"
#include "raster/rect.h"

/* Lines and pixels are sampled, since a ground is everywhere. */
enum { MOST_LINES = 256, MOST_SAMPLES_ACROSS = 97 };

typedef struct {
    Table votes;
    Colour leader;
    size_t lead;
} Election;

static size_t votes_for(const Election *election, Colour colour)
{
    const size_t votes = table_get(&election->votes, KEY_OF(colour));
    return votes == TABLE_NONE ? 0 : votes;
}

static void vote(Election *election, Colour colour)
{
    const size_t votes = votes_for(election, colour) + 1;
    table_set(&election->votes, KEY_OF(colour), votes);
    if (votes > election->lead) {
        election->lead = votes;
        election->leader = colour;
    }
}

bool ground_fills(const Image *image, Rect part, Colour colour)
{
    for (int32_t y = part.y; y < rect_bottom(part); y++) {
        for (int32_t x = part.x; x < rect_right(part); x++) {
            if (colour_as_seen(image_pixel(image, (uint32_t)x, (uint32_t)y)) != colour) {
                return false;
            }
        }
    }
    return true;
}

static void vote_if_plain(Election *election, const Image *image, Rect line)
{
    const Colour first = colour_as_seen(image_pixel(image, (uint32_t)line.x, (uint32_t)line.y));
    if (ground_fills(image, line, first)) {
        vote(election, first);
    }
}

/* Heavy letters can have more pixels than their ground, but they do not run across the sheet. */
static void vote_by_lines(Election *election, const Image *image)
{
    const uint32_t down = (uint32_t)divide_up(image->height, MOST_LINES);
    for (uint32_t y = 0; y < image->height; y += down) {
        vote_if_plain(election, image, (Rect){0, (int32_t)y, image->width, 1});
    }
    /* Columns are slow to walk, and a large sheet has plain rows enough. */
    const uint32_t across = (uint32_t)divide_up(image->width, MOST_LINES);
    for (uint32_t x = 0; x < image->width && (down == 1 || !election->lead); x += across) {
        vote_if_plain(election, image, (Rect){(int32_t)x, 0, 1, image->height});
    }
}

static void vote_by_pixels(Election *election, const Image *image)
{
    const uint32_t down = (uint32_t)divide_up(image->height, MOST_SAMPLES_ACROSS);
    const uint32_t across = (uint32_t)divide_up(image->width, MOST_SAMPLES_ACROSS);
    for (uint32_t y = 0; y < image->height; y += down) {
        for (uint32_t x = 0; x < image->width; x += across) {
            vote(election, colour_as_seen(image_pixel(image, x, y)));
        }
    }
    if (votes_for(election, 0) > election->lead / 4) {
        election->leader = 0;
    }
}

Colour ground_of(const Image *image)
{
    Election election = {.votes = {.arena = arena_new()}};
    vote_by_lines(&election, image);
    if (!election.lead) {
        vote_by_pixels(&election, image);
    }
    arena_free(election.votes.arena);
    return election.leader;
}

static Colour keyed(Colour colour, Colour key)
{
    return (colour | RGBA(0, 0, 0, OPAQUE)) == key ? 0 : colour;
}

void ground_clear(Arena *arena, Image *image, Colour key)
{
    if (image->palette) {
        Palette palette;
        for (size_t i = 0; i < PALETTE_SIZE; i++) {
            palette.colours[i] = keyed(image->palette->colours[i], key);
        }
        image->palette = palette_as_drawn(arena, &palette);
        return;
    }
    for (uint32_t y = 0; y < image->height && key; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            image_set_pixel(image, x, y, keyed(image_pixel(image, x, y), key));
        }
    }
    image_clear_hidden(image);
}

const char *colour_hex(Arena *arena, Colour colour)
{
    const Channels channels = channels_of(colour);
    return str_format(arena, "%02X%02X%02X", channels.red, channels.green, channels.blue);
}
