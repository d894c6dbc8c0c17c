/* A rip: letters on a plain ground, wherever they lie. */
#include "format/sheet/ground.h"
#include "format/sheet/noise.h"
#include "format/sheet/rows.h"
#include "format/sheet/seams.h"
#include "format/sheet/stature.h"

#define NO_OWNER UINT32_MAX

/* Fewer filled rectangles may well be letters. */
enum { FEWEST_BOXES = 4, SMALLEST_BOX = 4 };

static uint64_t area_of(Rect box)
{
    return (uint64_t)box.width * box.height;
}

static Colour seen_at(const Image *image, int32_t x, int32_t y)
{
    return colour_as_seen(image_pixel(image, (uint32_t)x, (uint32_t)y));
}

/* Whether no ground is on its edge, and most of that has the colour. */
static bool is_box_of(const Importing *importing, Rect box, Colour colour)
{
    if (MIN(box.width, box.height) < SMALLEST_BOX) {
        return false;
    }
    int32_t lead = 0;
    for (int32_t y = box.y; y < rect_bottom(box); y++) {
        const bool is_whole = y == box.y || y == rect_bottom(box) - 1;
        for (int32_t x = box.x; x < rect_right(box); x += is_whole ? 1 : (int32_t)box.width - 1) {
            const Colour pixel = seen_at(&importing->sheet, x, y);
            if (pixel == importing->ground) {
                return false;
            }
            lead += pixel == colour ? 1 : -1;
        }
    }
    return lead > 0;
}

static Colour corner_colour(Arena *arena, const Image *sheet, const Rects *boxes)
{
    const Image corners = image_new(arena, (uint32_t)boxes->count, 2, NULL);
    for (uint32_t i = 0; i < corners.width; i++) {
        const Rect box = boxes->items[i];
        image_set_pixel(&corners, i, 0, seen_at(sheet, rect_right(box) - 1, box.y));
        image_set_pixel(&corners, i, 1, seen_at(sheet, rect_right(box) - 1, rect_bottom(box) - 1));
    }
    return ground_of(&corners);
}

/* Rippers often leave each letter, or each row, on a box of a second colour. Then that is the
 * ground, and what lies outside the boxes is dropped. */
static bool look_into_boxes(Importing *importing, Blobs *blobs)
{
    Job *job = importing->job;
    const Span at = importing->font->origin;
    const Image sheet = importing->sheet;
    const Rects outer = blobs_outermost(job->arena, blobs, sheet.width);
    if (outer.count < FEWEST_BOXES) {
        return true;
    }
    const Colour colour = corner_colour(job->arena, &sheet, &outer);
    Rects boxes = {0};
    uint64_t boxed_area = 0;
    uint64_t other_area = 0;
    for (size_t i = 0; i < outer.count; i++) {
        const Rect box = outer.items[i];
        if (ground_fills(&sheet, box, colour)) {
            continue;
        }
        if (is_box_of(importing, box, colour)) {
            VEC_PUSH(job->arena, &boxes, box);
            boxed_area += area_of(box);
        } else {
            other_area += area_of(box);
        }
    }
    if (boxes.count < FEWEST_BOXES || boxed_area < 4 * other_area) {
        return true;
    }
    if (!reader_spend_pixels(importing->reader, at, sheet.width, sheet.height, sizeof(Colour))) {
        return false;
    }
    importing->sheet = image_new(job->arena, sheet.width, sheet.height, NULL);
    for (size_t i = 0; i < boxes.count; i++) {
        const Image part = image_crop(&sheet, &boxes.items[i]);
        image_blit(&importing->sheet, (uint32_t)boxes.items[i].x, (uint32_t)boxes.items[i].y,
                   &part);
    }
    import_warn(importing,
                str_format(job->arena,
                           "the letters lie on boxes of the colour %s, which is left out",
                           colour_hex(job->arena, colour)),
                str_format(job->arena, "if the boxes belong to the letters, add {--key %s}",
                           colour_hex(job->arena, importing->ground)));
    importing->ground = colour;
    return blobs_find(job, at, &importing->sheet, &(BlobSearch){.ground = colour}, blobs);
}

static bool holds(Rect outer, Rect inner)
{
    const Rect shared = rect_overlap(outer, inner);
    return shared.width == inner.width && shared.height == inner.height;
}

/* The boxes of slanted letters overlap. A blob belongs to the smallest box that holds it whole;
 * one that none holds is cut along the boxes. */
static void claim_blobs(const Finds *finds, uint32_t index, const Blobs *blobs, uint32_t *owners)
{
    const Rect box = finds->items[index].box;
    for (int32_t y = box.y; y < rect_bottom(box); y++) {
        for (uint32_t i = blobs_seek(blobs, box.x, y);
             i < blobs->first_run[y + 1] && blobs->runs.items[i].left < rect_right(box); i++) {
            const uint32_t blob = blobs->runs.items[i].blob;
            const bool is_free =
                owners[blob] == NO_OWNER || area_of(box) < area_of(finds->items[owners[blob]].box);
            if (is_free && holds(box, blobs->boxes.items[blob])) {
                owners[blob] = index;
            }
        }
    }
}

/* Also shrinks the find's box to the ink. */
static Image lift_letter(const Importing *importing, uint32_t index, const Blobs *blobs,
                         const uint32_t *owners)
{
    Rect *box = &importing->finds.items[index].box;
    const Image letter = image_new(importing->job->arena, box->width, box->height, NULL);
    for (int32_t y = box->y; y < rect_bottom(*box); y++) {
        for (uint32_t i = blobs_seek(blobs, box->x, y);
             i < blobs->first_run[y + 1] && blobs->runs.items[i].left < rect_right(*box); i++) {
            const InkRun run = blobs->runs.items[i];
            if (owners[run.blob] == index || owners[run.blob] == NO_OWNER) {
                Rect part = rect_overlap(*box, rect_between(run.left, y, run.right, y + 1));
                const Image pixels = image_crop(&importing->sheet, &part);
                image_blit(&letter, (uint32_t)(part.x - box->x), (uint32_t)(y - box->y), &pixels);
            }
        }
    }
    Rect ink = image_ink_box(&letter);
    if (ink.width) {
        *box = (Rect){box->x + ink.x, box->y + ink.y, ink.width, ink.height};
    }
    return image_crop(&letter, &ink);
}

static bool lift_letters(Importing *importing, const Blobs *blobs)
{
    Arena *arena = importing->job->arena;
    const Finds *finds = &importing->finds;
    uint32_t *owners = NEW_ARRAY(arena, uint32_t, blobs->boxes.count);
    for (size_t i = 0; i < blobs->boxes.count; i++) {
        owners[i] = NO_OWNER;
    }
    Rect named = {0};
    for (size_t i = 0; i < finds->count; i++) {
        if (finds->items[i].codepoint) {
            named = rect_joined(named, finds->items[i].box);
        }
    }
    for (uint32_t i = 0; i < finds->count; i++) {
        const Rect box = finds->items[i].box;
        if (!area_of(rect_overlap(box, named))) {
            continue;
        }
        if (!reader_spend_pixels(importing->reader, importing->font->origin, box.width, box.height,
                                 finds->items[i].codepoint ? sizeof(Colour) : 0)) {
            return false;
        }
        claim_blobs(finds, i, blobs, owners);
    }
    for (uint32_t i = 0; i < finds->count; i++) {
        if (finds->items[i].codepoint) {
            const Image letter = lift_letter(importing, i, blobs, owners);
            import_add_glyph(importing, finds->items[i].codepoint, &letter);
        }
    }
    return true;
}

static void stand_on_baseline(Importing *importing)
{
    const Finds *finds = &importing->finds;
    const int32_t *baselines = baselines_of(importing->job->arena, finds);
    Glyph *glyph = importing->glyphs.items;
    for (size_t i = 0; i < finds->count; i++) {
        if (finds->items[i].codepoint) {
            glyph->y = finds->items[i].box.y - baselines[i];
            glyph++;
        }
    }
    import_fit_line(importing);
    /* Letters that are cut to their ink bring no room between lines. */
    importing->font->line_advance += MAX(importing->font->line_advance / 8, 1);
}

static bool find_ground(Importing *importing)
{
    const Image sheet = importing->sheet;
    const GroundNoise noise = noise_of(&sheet);
    if (!noise.reach) {
        importing->ground = ground_of(&sheet);
        return true;
    }
    if (!reader_spend_pixels(importing->reader, importing->font->origin, sheet.width, sheet.height,
                             sizeof(Colour))) {
        return false;
    }
    Arena *arena = importing->job->arena;
    importing->sheet = noise_removed(arena, &sheet, noise);
    importing->ground = noise.ground;
    import_warn(importing,
                "the ground is not one exact colour, so the letters may have rough or tinted edges",
                "look for a PNG of the sheet, or leave out just one colour with {?--key}");
    return true;
}

static bool find_blobs(Importing *importing, Blobs *blobs)
{
    const SheetOptions *options = importing->options;
    if (!options->key && !find_ground(importing)) {
        return false;
    }
    Job *job = importing->job;
    const Span at = importing->font->origin;
    if (!blobs_find(job, at, &importing->sheet, &(BlobSearch){.ground = importing->ground},
                    blobs)) {
        return false;
    }
    if (!options->key && importing->ground && !look_into_boxes(importing, blobs)) {
        return false;
    }
    Seams columns;
    Seams rows;
    if (!seams_find(job->arena, blobs, &importing->sheet, &columns, &rows)) {
        return true;
    }
    if (!options->boxes) {
        const char *message =
            str_format(job->arena, "letters that touch are parted every %u pixels",
                       columns.pitch ? columns.pitch : rows.pitch);
        import_show_finds(importing, import_warn(importing, message, NULL),
                          "if that is wrong, give the grid with {?--cell}");
    }
    return blobs_part(job, at, &importing->sheet, columns, rows, blobs);
}

bool import_ink(Importing *importing)
{
    const SheetOptions *options = importing->options;
    Blobs blobs;
    if (!find_blobs(importing, &blobs)) {
        return false;
    }
    const bool is_found =
        options->boxes ? boxes_read(importing) : rows_find(importing, &blobs.boxes);
    if (!is_found || !lift_letters(importing, &blobs)) {
        return false;
    }
    stand_on_baseline(importing);
    return true;
}
