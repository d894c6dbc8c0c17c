#include "format/mugen/redrawn.h"

#include "base/path.h"
#include "image/png.h"

static uint8_t alpha_of(Colour colour)
{
    return channels_of(colour).alpha;
}

static Colour as_drawn(Colour colour)
{
    return alpha_of(colour) ? colour : 0;
}

static Colour flattened(Colour colour)
{
    return colour | RGBA(0, 0, 0, OPAQUE);
}

static bool is_soft(Colour colour)
{
    return alpha_of(colour) && alpha_of(colour) != OPAQUE;
}

static void report(Job *job, RuleId rule, Span at, const Source *picture, const char *fault,
                   const char *help)
{
    diag_help(diag_add(job, rule, at, "'%s' %s", path_name(picture->path), fault), help);
}

static void report_lost_ground(Job *job, Span at, const Source *picture)
{
    report(job, RULE_RESAVED_PICTURE, at, picture,
           "has no transparency, so its ground is drawn as a box",
           "make the ground transparent, and save it as a PNG with alpha");
}

/* What the colours of pictures stand for. */
typedef struct {
    const Palette *palette;
    Table index_by_colour;
    bool has_soft_colour;
    /* Another index looks the same in this palette, but not in every bank. */
    bool has_twin[PALETTE_SIZE];
} Legend;

/* A hash for each index, of its colours in all banks. */
static const uint64_t *hash_indexes(Arena *arena, const SpriteFile *file)
{
    uint64_t *hashes = NEW_ARRAY(arena, uint64_t, PALETTE_SIZE);
    for (size_t bank = 0; bank < file->palettes.count; bank++) {
        const Colour *colours = file->palettes.items[bank].colours->colours;
        for (size_t i = 0; i < PALETTE_SIZE; i++) {
            hashes[i] = hash_bytes(KEY_OF(colours[i]), hashes[i]);
        }
    }
    return hashes;
}

static Legend *legend_of(Arena *arena, const uint64_t *hashes, const Palette *palette)
{
    Legend *legend = NEW(arena, Legend);
    *legend = (Legend){.palette = palette, .index_by_colour = {.arena = arena}};
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        const Colour colour = as_drawn(palette->colours[i]);
        const size_t first = table_add(&legend->index_by_colour, KEY_OF(colour), i);
        if (hashes[first] != hashes[i]) {
            legend->has_twin[first] = legend->has_twin[i] = true;
        }
        if (is_soft(colour)) {
            legend->has_soft_colour = true;
        }
    }
    return legend;
}

static bool is_untouched(const Sprite *sprite)
{
    return png_is_as_encoded(sprite->bitmap->data.source->bytes);
}

/* The palette of most pictures that no editor has saved. It is bank 0 as that was before anyone
 * painted it. NULL if there is no such picture. */
static const Palette *palette_as_unpacked(const SpriteFile *file)
{
    const Palette *leader = NULL;
    size_t lead = 0;
    for (size_t i = 0; i < file->sprites.count; i++) {
        const Palette *own = file->sprites.items[i].bitmap->image.palette;
        if (!own || alpha_of(own->colours[0]) || !is_untouched(&file->sprites.items[i])) {
            continue;
        }
        if (!lead) {
            leader = own;
        }
        lead = palettes_equal(leader, own) ? lead + 1 : lead - 1;
    }
    return leader;
}

/* Whether each colour of the legend is still in its place, with or without its alpha. An editor may
 * have put anything into the places that no pixel has. */
static bool keeps_its_indexes(const Image *image, const Legend *legend)
{
    if (!image->palette) {
        return false;
    }
    const Colour *own = image->palette->colours;
    const bool lost_alpha = own[0] == flattened(legend->palette->colours[0]);
    bool is_in_place[PALETTE_SIZE];
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        const Colour meant = legend->palette->colours[i];
        is_in_place[i] =
            lost_alpha ? own[i] == flattened(meant) : as_drawn(own[i]) == as_drawn(meant);
        if (!is_in_place[i] && alpha_of(meant)) {
            return false;
        }
    }
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            if (!is_in_place[image_row(image, y)[x]]) {
                return false;
            }
        }
    }
    return true;
}

typedef enum { MATCH_NONE, MATCH_TWINS, MATCH_EXACT } ColourMatch;

static ColourMatch find_indexes(const Image *indexed, const Image *image, const Legend *legend)
{
    ColourMatch match = MATCH_EXACT;
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Colour colour = as_drawn(image_pixel(image, x, y));
            const size_t index = table_get(&legend->index_by_colour, KEY_OF(colour));
            if (index == TABLE_NONE) {
                return MATCH_NONE;
            }
            if (legend->has_twin[index]) {
                match = MATCH_TWINS;
            }
            image_row(indexed, y)[x] = (uint8_t)index;
        }
    }
    return match;
}

static void settle_true_colour(Job *job, Sprite *sprite)
{
    Image *image = &sprite->bitmap->image;
    if (!is_untouched(sprite) && image_is_opaque(image)) {
        report_lost_ground(job, sprite->origin, sprite->bitmap->data.source);
    }
    if (image->palette) {
        *image = image_as_true_colour(job->arena, image);
    }
}

/* A picture has the colours that it was unpacked with, or those that its palette has now. */
static void settle_indexed(Job *job, Sprite *sprite, const Legend *unpacked, const Legend *now)
{
    Image *image = &sprite->bitmap->image;
    const Source *source = sprite->bitmap->data.source;
    if (keeps_its_indexes(image, unpacked) || keeps_its_indexes(image, now)) {
        return;
    }
    if (image_is_opaque(image)) {
        report_lost_ground(job, sprite->origin, source);
    }
    const Image indexed = image_new_raw(job->arena, image->width, image->height, now->palette);
    ColourMatch match = find_indexes(&indexed, image, unpacked);
    if (match == MATCH_NONE) {
        match = find_indexes(&indexed, image, now);
    }
    *image = match == MATCH_NONE ? image_as_true_colour(job->arena, image) : indexed;
    if (match == MATCH_NONE) {
        report(job, RULE_OFF_PALETTE, sprite->origin, source,
               "has a colour that its palette lacks, so it looks the same in every bank",
               "paint with the colours of the palette's PNG, or add the colour to each of those");
    } else if (match == MATCH_TWINS) {
        report(job, RULE_RESAVED_PICTURE, sprite->origin, source,
               "has a colour that stands for several in other banks, so it may look wrong there",
               "save it as indexed, with the whole palette that it had");
    }
}

static void check_soft_edges(Job *job, const SpriteFile *file, const Legend *unpacked)
{
    for (size_t i = 0; i < file->palettes.count && unpacked->has_soft_colour; i++) {
        const NumberedPalette *numbered = &file->palettes.items[i];
        size_t solid = 1;
        while (solid < PALETTE_SIZE && alpha_of(numbered->colours->colours[solid]) == OPAQUE) {
            solid++;
        }
        if (solid == PALETTE_SIZE) {
            diag_help(diag_add(job, RULE_RESAVED_PICTURE, numbered->origin,
                               "this palette has no transparency, so soft edges turn solid"),
                      "save it as a PNG with alpha");
        }
    }
}

void redrawn_settle_sprites(Job *job, SpriteFile *file)
{
    Arena *scratch = arena_new();
    const Palette *original = palette_as_unpacked(file);
    const uint64_t *hashes = hash_indexes(scratch, file);
    const Legend *unpacked = original ? legend_of(scratch, hashes, original) : NULL;
    Arena *now_arena = arena_new();
    const Legend *now = NULL;
    if (unpacked) {
        check_soft_edges(job, file, unpacked);
    }
    for (size_t i = 0; i < file->sprites.count; i++) {
        Sprite *sprite = &file->sprites.items[i];
        if (!sprite->palette) {
            settle_true_colour(job, sprite);
            continue;
        }
        if (!now || now->palette != sprite->palette) {
            arena_free(now_arena);
            now_arena = arena_new();
            now = legend_of(now_arena, hashes, sprite->palette);
        }
        settle_indexed(job, sprite, unpacked ? unpacked : now, now);
    }
    arena_free(now_arena);
    arena_free(scratch);
}

/* Whether taking index 0 as the ground, and all else as solid, leaves the picture as it looks. */
static bool is_keyed(const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const uint8_t index = image_row(image, y)[x];
            if (alpha_of(image->palette->colours[index]) != (index ? OPAQUE : 0)) {
                return false;
            }
        }
    }
    return true;
}

Image redrawn_strip(Arena *arena, const Picture *picture)
{
    Image strip = picture->image;
    if (strip.palette && picture->has_alpha && !image_is_opaque(&strip) && !is_keyed(&strip)) {
        return image_as_true_colour(arena, &strip);
    }
    return strip;
}

/* Most of a strip's outermost pixels are ground, so it is not an index that hardly any of them has.
 */
static bool has_ground_at_0(const Image *strip)
{
    uint64_t count = 0;
    for (uint32_t x = 0; x < strip->width; x++) {
        count += !image_row(strip, 0)[x];
        count += !image_row(strip, strip->height - 1)[x];
    }
    return count >= strip->width / 8;
}

static bool misses_its_banks(Reader *reader, const Definition *def, const Image *strip,
                             const Font *font)
{
    if (strip->palette) {
        return strip_has_ink_below(strip, PALETTE_SIZE - PALETTE_SIZE / (uint32_t)font->bank_count);
    }
    const int32_t colours = definition_integer(reader, def, KEY_COLORS);
    return colours > 1 && colours <= PALETTE_SIZE / 2;
}

void redrawn_check_strip(Reader *reader, const Definition *def, const Source *source,
                         const Image *stored, const Image *strip, const Font *font)
{
    Job *job = reader->job;
    const Span at = definition_span(def, KEY_SPRITES);
    const bool is_flat = image_is_opaque(stored);
    if (is_flat && !strip->palette) {
        report_lost_ground(job, at, source);
    } else if (is_flat && !has_ground_at_0(strip)) {
        report(job, RULE_RESAVED_PICTURE, at, source,
               "seems not to have its ground as the palette's first colour, which alone is clear",
               "move the ground there, or save it as a PNG with alpha");
    } else if (misses_its_banks(reader, def, strip, font)) {
        report(
            job, RULE_RESAVED_PICTURE, at, source,
            "does not have its ink at the end of a palette, so the banks do not recolour it",
            "save it with the palette that it had; for a font of one bank, write 'Colors = 256'");
    }
}
