#include "truetype/truetype.h"

#include "base/bounds.h"
#include "truetype/characters.h"
#include "truetype/colour/strikes.h"
#include "truetype/drawing.h"
#include "truetype/kerning/kerning.h"
#include "truetype/swaps.h"

enum { GLYPHS_PER_THREAD = 300, GLYPHS_PER_SHARE = 32 };

typedef struct {
    Job *job;
    const TrueTypeOptions *options;
    Typeface typeface;
    Face first; /* the other threads open their own */
    MappedList characters;
    Rasteriser drawing;
    Glyph *glyphs;
    GlyphOutcome *outcomes;
    atomic_size_t next;
} FontRendering;

bool truetype_has_signature(Str head)
{
    static const char signatures[][4] = {
        {0, 1, 0, 0},         {'t', 'r', 'u', 'e'}, {'O', 'T', 'T', 'O'}, {'t', 't', 'c', 'f'},
        {'w', 'O', 'F', 'F'}, {'w', 'O', 'F', '2'}, {1, 'f', 'c', 'p'}};
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (str_starts_with(head, (Str){signatures[i], 4})) {
            return true;
        }
    }
    return is_bdf(head);
}

static void draw_with(FontRendering *rendering, const Face *face)
{
    const size_t count = rendering->characters.count;
    for (size_t start = atomic_fetch_add(&rendering->next, GLYPHS_PER_SHARE); start < count;
         start = atomic_fetch_add(&rendering->next, GLYPHS_PER_SHARE)) {
        for (size_t i = start; i < MIN(start + GLYPHS_PER_SHARE, count); i++) {
            const Mapped mapped = rendering->characters.items[i];
            Glyph *glyph = &rendering->glyphs[i];
            *glyph = (Glyph){.codepoint = mapped.codepoint,
                             .origin = span_file(rendering->typeface.source)};
            rendering->outcomes[i] = draw_glyph(&rendering->drawing, face, mapped.glyph, glyph);
        }
    }
}

static void draw_shares(void *context, size_t thread)
{
    FontRendering *rendering = context;
    if (thread == 0) {
        draw_with(rendering, &rendering->first);
    } else if (atomic_load(&rendering->next) < rendering->characters.count) {
        Face own;
        if (face_open(&rendering->typeface, &own)) {
            draw_with(rendering, &own);
        }
        face_close(&own);
    }
}

/* Only the characters that were drawn stay in the list. */
static void keep_drawn(FontRendering *rendering, Font *font)
{
    Arena *arena = rendering->job->arena;
    const Effects *effects = &rendering->options->effects;
    const MappedList all = rendering->characters;
    Glyphs kept = {rendering->glyphs, 0, all.count};
    bool has_true_colour = false;
    rendering->characters.count = 0;
    for (size_t i = 0; i < all.count; i++) {
        Glyph glyph = rendering->glyphs[i];
        if (rendering->outcomes[i] != DRAWN) {
            outcome_report(rendering->job, &rendering->drawing, &glyph, rendering->outcomes[i]);
            continue;
        }
        all.items[rendering->characters.count++] = all.items[i];
        effects_space_glyph(effects, &glyph);
        if (!image_is_empty(&glyph.image)) {
            glyph.y = saturate((int64_t)glyph.y + font->baseline);
            has_true_colour = has_true_colour || !glyph.image.palette;
        }
        if (glyph.codepoint == ' ') {
            font->space_advance = glyph.advance;
        } else {
            kept.items[kept.count++] = glyph;
        }
    }
    if (has_true_colour && !font->distance_field) {
        glyphs_index(arena, kept.items, kept.count);
    }
    font_set_bank(arena, font, bank_from(arena, &kept));
    effects_space_lines(effects, font);
}

/* Ink fills about half of an em square. Working on a glyph takes memory for a few at a time. */
static uint64_t likely_bytes(const FontRendering *rendering, uint64_t em)
{
    enum { BYTES_PER_WORKED_PIXEL = 64 };
    const TrueTypeOptions *options = rendering->options;
    const Rect ink = {.width = (uint32_t)em * 3 / 4 + options->distance_range,
                      .height = (uint32_t)em * 3 / 4 + options->distance_range};
    const Rect box = effects_box(&options->effects, ink);
    const uint64_t area = (uint64_t)box.width * box.height;
    const bool has_colours = !styling_is_idle(options) || rendering->first.strikes ||
                             rendering->drawing.colr.table.bytes.length ||
                             distances_are_in_colour(options->distances);
    const uint64_t each = area * (has_colours ? sizeof(Colour) : 1) + 2 * sizeof(Glyph);
    return rendering->characters.count * each + area * BYTES_PER_WORKED_PIXEL;
}

static bool draw_all(FontRendering *rendering, Font *font)
{
    Job *job = rendering->job;
    const TrueTypeOptions *options = rendering->options;
    const size_t count = rendering->characters.count;
    const uint64_t side =
        (uint64_t)font->size + 2 * (uint64_t)options->effects.outline + options->distance_range;
    if (!within_limit(job, font->origin, count, LIMIT_GLYPHS, "glyphs") ||
        !within_limit(job, font->origin, count * side * side, LIMIT_FONT_PIXELS,
                      "pixels in the em squares of all glyphs") ||
        !job_reserve(job, font->origin, likely_bytes(rendering, (uint64_t)font->size))) {
        return false;
    }
    rendering->glyphs = NEW_ARRAY(job->arena, Glyph, count);
    rendering->outcomes = NEW_ARRAY(job->arena, GlyphOutcome, count);
    /* A thread is worth it from so many glyphs of 32 px, or from fewer larger ones. */
    const uint64_t work = count * MAX(side / 32, 1) / GLYPHS_PER_THREAD;
    pool_for(job->pool, (size_t)MIN(work + 1, pool_threads(job->pool)), draw_shares, rendering);
    /* How far the threads got beyond the limit is a matter of chance. */
    const uint64_t steps = MIN(atomic_load(&rendering->drawing.steps), LIMIT_FONT_STEPS + 1);
    if (!within_limit(job, font->origin, steps, LIMIT_FONT_STEPS, "or more steps of drawing") ||
        !within_limit(job, font->origin, atomic_load(&rendering->drawing.bytes), LIMIT_FONT_PIXELS,
                      "bytes of pixels in all glyphs")) {
        return false;
    }
    keep_drawn(rendering, font);
    return job_reserve(job, font->origin, 0);
}

static void set_metrics(const FontRendering *rendering, Font *font)
{
    Arena *arena = rendering->job->arena;
    const Typeface *typeface = &rendering->typeface;
    FT_Face face = rendering->first.plain;
    const bool is_resized = face == rendering->first.strikes;
    const double scale = is_resized ? strike_select(face, typeface->size) : 1;
    const FT_Size_Metrics *metrics = &face->size->metrics;
    font->format = "truetype";
    font->name = str_format(arena, "%s%s", face_name(arena, face),
                            axes_label(arena, typeface, &rendering->first));
    font->size = is_resized ? (int32_t)typeface->size : metrics->y_ppem;
    font->space_advance = MAX(font->size / 4, 1);
    font->has_baseline = true;
    font->is_sample = rendering->options->sample;
    font->is_rasterised = true;
    font->baseline = nearest_whole((double)metrics->ascender / 64 * scale);
    font->line_advance = nearest_whole((double)metrics->height / 64 * scale);
}

static bool start_distances(FontRendering *rendering, Font *font)
{
    Job *job = rendering->job;
    const Face *face = &rendering->first;
    if (!FT_IS_SCALABLE(face->plain) || face->plain == face->strikes) {
        diag_advise(
            diag_add(job, RULE_CANNOT_CONVERT, font->origin,
                     "this font has only bitmaps, and no outlines to measure distances from"),
            str_format(job->arena, "convert it without {!--%s}",
                       distance_kind_name(rendering->options->distances)));
        return false;
    }
    /* Filtering mixes in the colour of the pixels that are clear. */
    Palette *white = NEW(job->arena, Palette);
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        white->colours[i] = RGBA(255, 255, 255, i);
    }
    rendering->drawing.distances = white;
    font->distance_field = rendering->options->distances;
    font->distance_range = rendering->options->distance_range;
    /* libGDX takes this off the height of a capital, to place text. */
    const uint32_t margin = field_margin(rendering->options);
    VEC_PUSH(
        job->arena, &font->extras,
        (Extra){"padding", str_format(job->arena, "%u,%u,%u,%u", margin, margin, margin, margin)});
    return true;
}

static void start_colours(FontRendering *rendering)
{
    Job *job = rendering->job;
    const Typeface *typeface = &rendering->typeface;
    Rasteriser *drawing = &rendering->drawing;
    const Span at = span_file(typeface->source);
    const Colr colr = colr_open(job->arena, &typeface->sfnt, &typeface->location,
                                styling_first_ink(rendering->options));
    if (colr.table.is_damaged || colr.palettes.is_damaged) {
        diag_advise(diag_add(job, RULE_DAMAGED_TABLE, at, "the '%s' table of colours is %s",
                             colr.table.is_damaged ? "COLR" : "CPAL",
                             colr.table.is_damaged ? "damaged" : "absent or damaged"),
                    "restore the font from its source; {--allow-loss} draws the plain outlines");
    } else {
        drawing->colr = colr;
    }
    drawing->svg = sfnt_table(&typeface->sfnt, "SVG ");
    if (drawing->svg.bytes.length && !colr.table.bytes.length && !typeface->has_colour_bitmaps &&
        !rendering->options->distance_range) {
        diag_help(diag_add(job, RULE_UNSUPPORTED_TABLE, at,
                           "this font's colours are in the 'SVG ' table, which fntc does not read: "
                           "the plain outlines are drawn"),
                  "use the font's COLR, CBDT or sbix edition");
    }
}

static void start_drawing(FontRendering *rendering, uint32_t capital, const Font *font)
{
    Rasteriser *drawing = &rendering->drawing;
    drawing->arena = rendering->job->arena;
    drawing->options = rendering->options;
    drawing->typeface = &rendering->typeface;
    drawing->pixels_per_unit = face_pixels_per_unit(&rendering->typeface, &rendering->first);
    drawing->styling = (Styling){
        .options = rendering->options,
        .coverage = palette_for_coverage(drawing->arena, styling_first_ink(rendering->options)),
    };
    if (rendering->options->inks.count > 1) {
        const uint32_t rise = capital ? glyph_rise(drawing, &rendering->first, capital) : 0;
        drawing->styling.gradient_rows = rise ? rise : (uint32_t)font->size * 3 / 4;
    }
    if (!rendering->options->is_unshaped) {
        start_colours(rendering);
    }
}

static void check_pixel_size(const FontRendering *rendering, Font *font)
{
    Job *job = rendering->job;
    const uint32_t grid = rendering->typeface.pixel_grid, size = rendering->typeface.size;
    if (grid && rendering->options->describes) {
        VEC_PUSH(job->arena, &font->extras,
                 (Extra){"pixel size", str_format(job->arena, "%u", grid)});
    }
    if (grid && size % grid) {
        const uint32_t nearest = MAX((size + grid / 2) / grid, 1) * grid;
        diag_advise(
            diag_add(
                job, RULE_PIXEL_SIZE, font->origin,
                "this pixel font is exact at %u px and its multiples; at %u its strokes are uneven",
                grid, size),
            str_format(job->arena, "use {%s--%ssize %u}", rendering->options->is_donor ? "?" : "",
                       rendering->options->is_donor ? "merge-" : "", nearest));
    }
}

static bool render(FontRendering *rendering, const Source *source, Font *font)
{
    Job *job = rendering->job;
    const TrueTypeOptions *options = rendering->options;
    Typeface *typeface = &rendering->typeface;
    uint32_t capital = 0;
    if (!typeface_open(job, source, options, font->origin, typeface, &rendering->first) ||
        !characters_list(job, typeface, &rendering->first, options, &rendering->characters,
                         &capital)) {
        return false;
    }
    if (!options->is_unshaped) {
        swaps_apply(job, typeface, options, &rendering->characters);
    }
    check_pixel_size(rendering, font);
    set_metrics(rendering, font);
    start_drawing(rendering, capital, font);
    if ((options->distance_range && !start_distances(rendering, font)) ||
        !draw_all(rendering, font)) {
        return false;
    }
    if (!options->without_kerning) {
        const KerningRequest request = {.source = source,
                                        .sfnt = &typeface->sfnt,
                                        .location = &typeface->location,
                                        .characters = &rendering->characters,
                                        .pixels_per_unit = rendering->drawing.pixels_per_unit};
        if (!kerning_read(job, &request, font)) {
            return false;
        }
    }
    if (options->describes) {
        faces_describe(job->arena, typeface, &rendering->first, font);
        axes_describe(job->arena, typeface, &rendering->first, font);
    }
    return true;
}

bool truetype_render(Job *job, const Source *source, const TrueTypeOptions *options, Font *font)
{
    FontRendering rendering = {.job = job, .options = options};
    const bool done = render(&rendering, source, font);
    face_close(&rendering.first);
    return done;
}
