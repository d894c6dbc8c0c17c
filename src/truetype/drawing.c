#include "truetype/drawing.h"

#include "base/bounds.h"
#include "truetype/colour/strikes.h"

#include FT_BITMAP_H
#include FT_TRUETYPE_TABLES_H

/* Colours, effects and distances take up to 16 bytes for a pixel while they are worked out. */
enum { LIMIT_WORKED_PIXELS = 1 << 23 };

/* The work on one glyph. */
typedef struct {
    Rasteriser *drawing;
    const Face *face;
    uint32_t index;
    Glyph *glyph;
    Arena *scratch; /* NULL for a plain glyph without effects */
} Work;

static FT_Int32 load_flags(const Rasteriser *drawing, FT_Face face)
{
    const TrueTypeOptions *options = drawing->options;
    static const FT_Int32 by_hinting[] = {
        [HINTING_NATIVE] = FT_LOAD_DEFAULT,
        [HINTING_AUTO] = FT_LOAD_FORCE_AUTOHINT,
        [HINTING_LIGHT] = FT_LOAD_TARGET_LIGHT,
        [HINTING_NONE] = FT_LOAD_NO_HINTING,
    };
    FT_Int32 flags = by_hinting[options->hinting];
    /* FreeType would make hints up, and move strokes that already lie on the pixels. */
    const uint32_t grid = drawing->typeface->pixel_grid;
    if (grid && drawing->typeface->size % grid == 0 && options->hinting == HINTING_NATIVE) {
        flags = FT_LOAD_NO_HINTING;
    }
    if (options->mono && options->hinting != HINTING_LIGHT) {
        flags |= (FT_Int32)FT_LOAD_TARGET_MONO;
    }
    if (options->is_classic && options->hinting == HINTING_NATIVE) {
        flags |= (FT_Int32)FT_LOAD_NO_AUTOHINT;
    }
    const bool is_as_designed = options->hinting == HINTING_NONE && FT_IS_SCALABLE(face);
    return options->is_classic || is_as_designed ? flags | (FT_Int32)FT_LOAD_NO_BITMAP : flags;
}

static GlyphOutcome make_room(const Work *work, Rect ink, size_t bytes_per_pixel)
{
    Rasteriser *drawing = work->drawing;
    const Rect box = effects_box(&drawing->options->effects, ink);
    const uint64_t area = (uint64_t)box.width * box.height;
    if (work->scratch && area > LIMIT_WORKED_PIXELS) {
        return TOO_COMPLEX;
    }
    const uint64_t bytes =
        area * (styling_is_idle(drawing->options) ? bytes_per_pixel : sizeof(Colour));
    return atomic_fetch_add(&drawing->bytes, bytes) + bytes > LIMIT_FONT_PIXELS ? PAST_LIMIT
                                                                                : DRAWN;
}

static void count_steps(const Work *work, uint64_t steps)
{
    atomic_fetch_add(&work->drawing->steps, steps);
}

/* Where the image goes that the effects, if there are any, start from. */
static Arena *first_home(const Work *work)
{
    return styling_is_idle(work->drawing->options) ? work->drawing->arena : work->scratch;
}

static void add_effects(const Work *work, FT_Outline *outline)
{
    const Rasteriser *drawing = work->drawing;
    if (image_is_empty(&work->glyph->image)) {
        work->glyph->image = (Image){0};
    } else if (!styling_is_idle(drawing->options)) {
        styling_apply(drawing->arena, work->scratch, &drawing->styling, outline, work->glyph);
    }
}

/* One byte of coverage for each pixel, whatever the bitmap's depth. */
static bool copy_coverage(const Work *work, FT_GlyphSlot slot)
{
    const FT_Bitmap *bitmap = &slot->bitmap;
    Image *image = &work->glyph->image;
    FT_Bitmap converted;
    FT_Bitmap_Init(&converted);
    const bool is_plain =
        bitmap->pixel_mode == FT_PIXEL_MODE_GRAY && bitmap->num_grays == 256 && bitmap->pitch > 0;
    const bool sound = is_plain || (!FT_Bitmap_Convert(slot->library, bitmap, &converted, 1) &&
                                    converted.pitch > 0 && converted.num_grays > 1);
    if (sound) {
        const FT_Bitmap *bytes = is_plain ? bitmap : &converted;
        *image = image_copy(first_home(work), &(Image){.width = bytes->width,
                                                       .height = bytes->rows,
                                                       .stride = (size_t)bytes->pitch,
                                                       .pixels = bytes->buffer,
                                                       .palette = work->drawing->styling.coverage});
        for (size_t i = 0; !is_plain && i < image_area(image); i++) {
            image->pixels[i] = (uint8_t)(image->pixels[i] * OPAQUE / (converted.num_grays - 1));
        }
    }
    FT_Bitmap_Done(slot->library, &converted);
    return sound;
}

/* FreeType takes a glyph that `loca` does not place within `glyf` for a blank one. */
static bool is_misplaced(const Work *work)
{
    const Sfnt *sfnt = &work->drawing->typeface->sfnt;
    const TT_Header *head = FT_Get_Sfnt_Table(work->face->plain, FT_SFNT_HEAD);
    SfntTable places = sfnt_table(sfnt, "loca");
    if (!head || !places.bytes.length) {
        return false;
    }
    const size_t size = head->Index_To_Loc_Format ? 4 : 2;
    const uint64_t unit = head->Index_To_Loc_Format ? 1 : 2;
    const uint64_t start = unit * sfnt_number(&places, (uint64_t)work->index * size, size);
    const uint64_t end = unit * sfnt_number(&places, ((uint64_t)work->index + 1) * size, size);
    const uint64_t length = sfnt_table(sfnt, "glyf").bytes.length;
    /* FreeType ignores where the last glyph ends, and overstates that when it unpacks a WOFF2. */
    const bool is_last = (FT_Long)work->index + 1 == work->face->plain->num_glyphs;
    const uint64_t reach = is_last ? start : MAX(start, end);
    return places.is_damaged || (start != end && reach > length + 3);
}

static GlyphOutcome explain_blank(const Work *work)
{
    enum { DOCUMENT_BYTES = 12 };
    SfntTable svg = work->drawing->svg;
    const uint64_t list = sfnt_u32(&svg, 2);
    const uint64_t record =
        sfnt_search(&svg, list + 2, sfnt_u16(&svg, list), DOCUMENT_BYTES, work->index);
    if (record && work->index <= sfnt_u16(&svg, record + 2) &&
        unicode_is_visible(work->glyph->codepoint)) {
        return ONLY_SVG;
    }
    return is_misplaced(work) ? MISPLACED_OUTLINE : DRAWN;
}

static GlyphOutcome draw_plain(const Work *work)
{
    const TrueTypeOptions *options = work->drawing->options;
    FT_GlyphSlot slot = work->face->plain->glyph;
    const bool has_outline = slot->format == FT_GLYPH_FORMAT_OUTLINE;
    /* Loading has already measured the bitmap. */
    const GlyphOutcome room =
        make_room(work, (Rect){.width = slot->bitmap.width, .height = slot->bitmap.rows}, 1);
    if (room != DRAWN) {
        return room;
    }
    if (has_outline && !slot->outline.n_points) {
        return explain_blank(work);
    }
    if (FT_Render_Glyph(slot, options->mono ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL)) {
        return UNDRAWABLE;
    }
    if (!slot->bitmap.width || !slot->bitmap.rows) {
        return DRAWN;
    }
    work->glyph->x = slot->bitmap_left;
    work->glyph->y = -slot->bitmap_top;
    if (!copy_coverage(work, slot)) {
        return UNDRAWABLE;
    }
    add_effects(work, has_outline && !options->mono ? &slot->outline : NULL);
    return DRAWN;
}

static void finish_colours(const Work *work, const Canvas *canvas)
{
    canvas_give(first_home(work), canvas, work->drawing->options->mono, work->glyph);
    add_effects(work, NULL);
}

static GlyphOutcome draw_layers(const Work *work)
{
    static const GlyphOutcome outcomes[] = {
        [PAINTED] = DRAWN, [PAINT_DAMAGED] = DAMAGED_LAYERS, [PAINT_TOO_COMPLEX] = TOO_COMPLEX};
    PaintJob job = {.scratch = work->scratch,
                    .face = work->face->plain,
                    .colr = &work->drawing->colr,
                    .pixels_per_unit = work->drawing->pixels_per_unit};
    Rect box;
    GlyphOutcome outcome = outcomes[colr_measure(&job, work->index, &box)];
    if (outcome == DRAWN) {
        outcome = make_room(work, box, sizeof(Colour));
    }
    if (outcome == DRAWN) {
        const Canvas canvas = canvas_new(work->scratch, box);
        outcome = outcomes[colr_paint(&job, work->index, &canvas)];
        finish_colours(work, &canvas);
    }
    count_steps(work, job.steps);
    return outcome;
}

static GlyphOutcome draw_strike(const Work *work, double scale)
{
    FT_Face strikes = work->face->strikes;
    const Rect box = strike_box(strikes, scale);
    count_steps(work, (uint64_t)strikes->glyph->bitmap.width * strikes->glyph->bitmap.rows);
    const GlyphOutcome room = make_room(work, box, sizeof(Colour));
    if (room != DRAWN) {
        return room;
    }
    const Canvas canvas = canvas_new(work->scratch, box);
    const Colour ink = styling_first_ink(work->drawing->options);
    if (!strike_paint(work->scratch, strikes, scale, ink, &canvas)) {
        return DAMAGED_BITMAP;
    }
    finish_colours(work, &canvas);
    return DRAWN;
}

static GlyphOutcome draw_ink(const Work *work)
{
    const Rasteriser *drawing = work->drawing;
    const Face *face = work->face;
    const bool has_outlines = face->plain != face->strikes;
    if (has_outlines) {
        if (FT_Load_Glyph(face->plain, work->index, load_flags(drawing, face->plain))) {
            return UNDRAWABLE;
        }
        work->glyph->advance = whole_pixels(face->plain->glyph->advance.x);
        if (colr_has_glyph(&drawing->colr, work->index)) {
            return draw_layers(work);
        }
    }
    if (face->strikes) {
        double scale = 0;
        const StrikeResult found =
            strike_load(face->strikes, drawing->typeface->size, work->index, &scale);
        if (found == STRIKE_DAMAGED) {
            return DAMAGED_BITMAP;
        }
        if (!has_outlines) {
            work->glyph->advance =
                nearest_whole((double)face->strikes->glyph->advance.x / 64 * scale);
        }
        if (found == STRIKE_FOUND) {
            return draw_strike(work, scale);
        }
    }
    return has_outlines ? draw_plain(work) : DRAWN;
}

static bool has_colours(const Work *work)
{
    FT_Face strikes = work->face->strikes;
    const uint32_t size = work->drawing->typeface->size;
    return colr_has_glyph(&work->drawing->colr, work->index) ||
           (strikes && strike_load(strikes, size, work->index, &(double){0}) != STRIKE_ABSENT);
}

static GlyphOutcome fill_field(const Work *work, const Polyline *shape, const Polyline *edges,
                               uint64_t *steps)
{
    const Rasteriser *drawing = work->drawing;
    const double range = drawing->options->distance_range;
    const Rect box =
        bounds_box(shape_bounds(edges->items, edges->count), field_margin(drawing->options));
    const DistanceKind kind = drawing->options->distances;
    const bool has_channels = distances_are_in_colour(kind);
    const GlyphOutcome room = make_room(work, box, has_channels ? sizeof(Colour) : 1);
    if (room != DRAWN) {
        return room;
    }
    const Image image = image_new_raw(drawing->arena, box.width, box.height,
                                      has_channels ? NULL : drawing->distances);
    work->glyph->x = box.x;
    work->glyph->y = box.y;
    work->glyph->image = image;
    if (has_channels) {
        const ChannelField field = {
            .image = image, .box = box, .range = range, .is_opaque = kind == DISTANCES_MSDF};
        return shape_channels(work->scratch, shape, edges, &field, steps) ? DRAWN : TOO_COMPLEX;
    }
    const Mask field = {.x = box.x,
                        .y = box.y,
                        .width = (int32_t)box.width,
                        .height = (int32_t)box.height,
                        .cover = image.pixels};
    return shape_field(work->scratch, shape, edges, (FieldRamp){range, 0.5}, &field, steps)
               ? DRAWN
               : TOO_COMPLEX;
}

/* In font units the parts of a glyph meet exactly, where scaled ones might leave a hair between. */
static GlyphOutcome draw_distances(const Work *work)
{
    const Rasteriser *drawing = work->drawing;
    FT_GlyphSlot slot = work->face->plain->glyph;
    if (FT_Load_Glyph(work->face->plain, work->index, FT_LOAD_NO_SCALE) ||
        slot->format != FT_GLYPH_FORMAT_OUTLINE) {
        return UNDRAWABLE;
    }
    work->glyph->advance = nearest_whole((double)slot->advance.x * drawing->pixels_per_unit);
    Polyline shape, edges;
    uint64_t steps = 0;
    GlyphOutcome outcome = TOO_COMPLEX;
    if (shape_flatten(work->scratch, &slot->outline, drawing->pixels_per_unit, &shape) &&
        shape_edges(work->scratch, &shape, &edges, &steps)) {
        if (edges.count) {
            outcome = fill_field(work, &shape, &edges, &steps);
        } else {
            outcome = has_colours(work) ? ONLY_COLOURS : explain_blank(work);
        }
    }
    count_steps(work, steps + shape.count);
    return outcome;
}

/* A font may hold pictures of joiners and direction marks, for editors. A shaper hides them. Games
 * know no soft hyphen but one that shows, and Hangul's fillers are letters that take room. */
static bool is_hidden(uint32_t codepoint)
{
    enum { SOFT_HYPHEN = 0xAD };
    return unicode_is_ignorable(codepoint) && codepoint != SOFT_HYPHEN &&
           !unicode_is_letter(codepoint);
}

GlyphOutcome draw_glyph(Rasteriser *drawing, const Face *face, uint32_t index, Glyph *glyph)
{
    if (atomic_load(&drawing->steps) > LIMIT_FONT_STEPS) {
        return PAST_LIMIT;
    }
    const TrueTypeOptions *options = drawing->options;
    if (!options->is_unshaped && FT_IS_SFNT(face->plain) && is_hidden(glyph->codepoint)) {
        return DRAWN;
    }
    const bool is_plain = !options->distance_range && styling_is_idle(options) && !face->strikes &&
                          !colr_has_glyph(&drawing->colr, index);
    const Work work = {.drawing = drawing,
                       .face = face,
                       .index = index,
                       .glyph = glyph,
                       .scratch = is_plain ? NULL : arena_new()};
    const GlyphOutcome outcome = options->distance_range ? draw_distances(&work) : draw_ink(&work);
    if (work.scratch) {
        arena_free(work.scratch);
    }
    return outcome;
}

uint32_t glyph_rise(const Rasteriser *drawing, const Face *face, uint32_t index)
{
    if (face->plain == face->strikes ||
        FT_Load_Glyph(face->plain, index, load_flags(drawing, face->plain))) {
        return 0;
    }
    return (uint32_t)clamp(face->plain->glyph->bitmap_top, 0, LIMIT_METRIC);
}
