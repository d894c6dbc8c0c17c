#include "format/opentype/outlines.h"

#include "base/unicode.h"
#include "font/pixels.h"
#include "format/opentype/trace.h"

/* Layers that only abut show seams when they are enlarged by a fraction, so an opaque layer also
 * covers the opaque ones above it. Where they are more than this, only so many do, evenly spread.
 */
enum { MOST_STACKED_LAYERS = 16 };
#define LIMIT_TRACED_PIXELS (UINT64_C(1) << 31)

/* The pixels of one glyph that have the same colour as each other in every bank. */
typedef struct {
    uint32_t entry;
    bool is_opaque;
    uint32_t brightness;
    Rect box;
} ColourPatch;

typedef struct {
    Writer *writer;
    TracedFont *traced;
    Table entry_by_colours, glyph_by_outline;
    uint32_t *patch_by_entry; /* counted from 1; 0 if the present glyph has none */
    uint64_t traced_pixels;
} Tracer;

/* The work on one glyph. */
typedef struct {
    Arena *scratch;
    Glyph ink;           /* of the first bank, placed from the baseline */
    const Image *images; /* for each bank */
    uint32_t *entries;   /* for each pixel; NO_ENTRY where every bank is clear */
    VEC(ColourPatch) patches;
} GlyphTracing;

#define NO_ENTRY UINT32_MAX

static bool refuse_count(const Tracer *tracer, const char *what)
{
    const Font *font = tracer->traced->font;
    return writer_refuse(tracer->writer, font->origin,
                         font->bank_count > 1
                             ? "write one bank with {--bank 0}, or fewer characters with {?--chars}"
                             : "keep fewer characters with {?--chars}",
                         "the font needs more than the %d %s that TrueType can count; each colour "
                         "of a glyph is a layer",
                         MOST_RECORDS, what);
}

static uint32_t entry_at(Tracer *tracer, const Image *images, uint32_t x, uint32_t y,
                         Colour *colours)
{
    TracedFont *traced = tracer->traced;
    const size_t count = traced->font->bank_count;
    bool is_clear = true;
    for (size_t bank = 0; bank < count; bank++) {
        const Colour colour = image_pixel(&images[bank], x, y);
        colours[bank] = channels_of(colour).alpha ? colour : 0;
        is_clear = is_clear && !colours[bank];
    }
    if (is_clear) {
        return NO_ENTRY;
    }
    const Str key = {(const char *)colours, count * sizeof(Colour)};
    const size_t entry = table_add(&tracer->entry_by_colours, key, traced->entries.count);
    if (entry == traced->entries.count) {
        Arena *arena = tracer->writer->job->arena;
        VEC_PUSH(arena, &traced->entries, arena_copy(arena, colours, key.length));
    }
    return (uint32_t)entry;
}

/* Then a pixel's index alone tells its colours. */
static bool differ_only_in_palette(const Image *images, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!images[i].palette || images[i].pixels != images[0].pixels) {
            return false;
        }
    }
    return true;
}

static bool find_entries(Tracer *tracer, GlyphTracing *work)
{
    const size_t banks = tracer->traced->font->bank_count;
    const Image *first = &work->images[0];
    const bool goes_by_index = differ_only_in_palette(work->images, banks);
    bool is_known[PALETTE_SIZE] = {0};
    uint32_t by_index[PALETTE_SIZE];
    Colour *colours = NEW_ARRAY(work->scratch, Colour, banks);
    work->entries = NEW_ARRAY(work->scratch, uint32_t, (size_t)image_area(first));
    uint32_t *entry = work->entries;
    for (uint32_t y = 0; y < first->height; y++) {
        for (uint32_t x = 0; x < first->width; x++) {
            const uint8_t index = goes_by_index ? image_row(first, y)[x] : 0;
            if (!is_known[index]) {
                by_index[index] = entry_at(tracer, work->images, x, y, colours);
                is_known[index] = goes_by_index;
            }
            *entry++ = by_index[index];
            if (tracer->traced->entries.count * banks > MOST_RECORDS) {
                return refuse_count(tracer, "colours");
            }
        }
    }
    return true;
}

static ColourPatch patch_of(const TracedFont *traced, uint32_t entry)
{
    const Colour *colours = traced->entries.items[entry];
    const Channels first = channels_of(colours[0]);
    ColourPatch patch = {.entry = entry,
                         .is_opaque = true,
                         .brightness = (uint32_t)first.red + first.green + first.blue};
    for (size_t bank = 0; bank < traced->font->bank_count; bank++) {
        patch.is_opaque = patch.is_opaque && channels_of(colours[bank]).alpha == OPAQUE;
    }
    return patch;
}

/* An outline is mostly dark, and so comes to lie lowest of the opaque ones. */
static int order_patches(const void *left, const void *right)
{
    const ColourPatch *a = left;
    const ColourPatch *b = right;
    return a->is_opaque != b->is_opaque ? ORDER(a->is_opaque, b->is_opaque)
                                        : ORDER(a->brightness, b->brightness);
}

static void find_patches(Tracer *tracer, GlyphTracing *work)
{
    uint32_t *numbers = tracer->patch_by_entry;
    const Rect box = glyph_box(&work->ink);
    const uint32_t *entry = work->entries;
    for (int32_t y = box.y; y < rect_bottom(box); y++) {
        for (int32_t x = box.x; x < rect_right(box); x++, entry++) {
            if (*entry == NO_ENTRY) {
                continue;
            }
            if (!numbers[*entry]) {
                VEC_PUSH(work->scratch, &work->patches, patch_of(tracer->traced, *entry));
                numbers[*entry] = (uint32_t)work->patches.count;
            }
            ColourPatch *patch = &work->patches.items[numbers[*entry] - 1];
            patch->box = rect_joined(patch->box, rect_between(x, y, x + 1, y + 1));
        }
    }
    sort(work->patches.items, work->patches.count, sizeof(ColourPatch), order_patches);
    for (uint32_t i = 0; i < work->patches.count; i++) {
        numbers[work->patches.items[i].entry] = i + 1;
    }
}

/* Of the patches from `first` to `last`, within `box`. */
static Mask mask_of(const Tracer *tracer, const GlyphTracing *work, Arena *arena, size_t first,
                    size_t last, Rect box)
{
    const Mask mask = mask_new(arena, box);
    const Glyph *ink = &work->ink;
    uint8_t *cover = mask.cover;
    for (int32_t y = box.y; y < rect_bottom(box); y++) {
        const uint32_t *entry = &work->entries[(size_t)(y - ink->y) * ink->image.width];
        for (int32_t x = box.x - ink->x; x < rect_right(box) - ink->x; x++) {
            const size_t number = entry[x] == NO_ENTRY ? 0 : tracer->patch_by_entry[entry[x]];
            *cover++ = number > first && number <= last + 1 ? COVERED : 0;
        }
    }
    return mask;
}

static TracedGlyph glyph_of(Tracer *tracer, Arena *scratch, const Tracing *tracing, int32_t advance)
{
    TracedFont *traced = tracer->traced;
    traced->most_points = MAX(traced->most_points, tracing->points.count);
    traced->most_contours = MAX(traced->most_contours, tracing->ends.count);
    Buf bytes = {.arena = scratch};
    trace_encode(&bytes, tracing, traced->units);
    return (TracedGlyph){
        .advance = advance,
        .box = tracing->box,
        .bytes = {arena_copy(tracer->writer->job->arena, bytes.data, bytes.length), bytes.length}};
}

/* Layers share their outlines, but Windows wants each to have the advance of its glyph. */
static void add_layer(Tracer *tracer, Arena *scratch, TracedGlyph outline, uint32_t entry)
{
    Arena *arena = tracer->writer->job->arena;
    TracedFont *traced = tracer->traced;
    Buf key = {.arena = scratch};
    buf_add(&key, KEY_OF(outline.advance));
    buf_add(&key, outline.bytes);
    const size_t glyph = table_add(&tracer->glyph_by_outline, buf_str(&key), traced->glyphs.count);
    if (glyph == traced->glyphs.count) {
        VEC_PUSH(arena, &traced->glyphs, outline);
    }
    VEC_PUSH(arena, &traced->layers, (TracedLayer){(uint32_t)glyph, entry});
}

/* A patch with more corners than a glyph may have is cut into bands. */
static void add_patch(Tracer *tracer, const GlyphTracing *work, size_t first, size_t last, Rect box)
{
    uint32_t rows = box.height;
    for (int32_t top = box.y; top < rect_bottom(box);) {
        Arena *scratch = arena_new();
        const Rect band =
            rect_between(box.x, top, rect_right(box), MIN(top + (int32_t)rows, rect_bottom(box)));
        const Mask mask = mask_of(tracer, work, scratch, first, last, band);
        const Tracing tracing = trace_mask(scratch, &mask);
        if (trace_is_too_intricate(&tracing) && rows > 1) {
            rows = (rows + 1) / 2;
        } else {
            add_layer(tracer, scratch, glyph_of(tracer, scratch, &tracing, work->ink.advance),
                      work->patches.items[first].entry);
            top = rect_bottom(band);
        }
        arena_free(scratch);
    }
}

static bool add_layers(Tracer *tracer, GlyphTracing *work)
{
    if (!find_entries(tracer, work)) {
        return false;
    }
    find_patches(tracer, work);
    const ColourPatch *patches = work->patches.items;
    const size_t count = work->patches.count;
    size_t soft = 0;
    while (soft < count && !patches[soft].is_opaque) {
        soft++;
    }
    for (size_t i = 0; i < count; i++) {
        const bool is_stacked =
            i >= soft && (i - soft) % divide_up(count - soft, MOST_STACKED_LAYERS) == 0;
        const size_t last = is_stacked ? count - 1 : i;
        Rect box = patches[i].box;
        for (size_t above = i + 1; above <= last; above++) {
            box = rect_union(box, patches[above].box);
        }
        tracer->traced_pixels += (uint64_t)box.width * box.height;
        if (!within_limit(tracer->writer->job, work->ink.origin, tracer->traced_pixels,
                          LIMIT_TRACED_PIXELS, "or more pixels in all layers")) {
            return false;
        }
        add_patch(tracer, work, i, last, box);
    }
    for (size_t i = 0; i < count; i++) {
        tracer->patch_by_entry[patches[i].entry] = 0;
    }
    return true;
}

/* The plain outline is for programs that know no colours. Some that do cut layers to its box. */
static bool trace_glyph(Tracer *tracer, GlyphTracing *work, size_t index)
{
    TracedFont *traced = tracer->traced;
    const size_t first_layer = traced->layers.count;
    if (!tracer->writer->exact.ink && !add_layers(tracer, work)) {
        return false;
    }
    const Mask mask = glyph_mask(work->scratch, &work->ink);
    Tracing plain = trace_mask(work->scratch, &mask);
    if (trace_is_too_intricate(&plain)) {
        if (tracer->writer->exact.ink) {
            return writer_refuse(tracer->writer, work->ink.origin, "leave it out with {?--chars}",
                                 "%s has more corners or specks than a TrueType glyph can have",
                                 unicode_label(work->scratch, work->ink.codepoint));
        }
        plain = (Tracing){0};
    }
    trace_span(work->scratch, &plain, glyph_box(&work->ink));
    TracedGlyph glyph = glyph_of(tracer, work->scratch, &plain, work->ink.advance);
    glyph.first_layer = (uint32_t)first_layer;
    glyph.layer_count = (uint32_t)(traced->layers.count - first_layer);
    traced->glyphs.items[index] = glyph;
    return MAX(traced->glyphs.count, traced->layers.count) <= MOST_RECORDS ||
           refuse_count(tracer, "glyphs and layers");
}

/* The default glyph has the same colours in every bank. */
static bool add_glyph(Tracer *tracer, const Glyph *glyph, size_t index)
{
    enum { BYTES_PER_PIXEL = 16 };
    const Font *font = tracer->traced->font;
    if (!job_reserve(tracer->writer->job, font->origin,
                     image_area(&glyph->image) * BYTES_PER_PIXEL)) {
        return false;
    }
    Arena *scratch = arena_new();
    Image *images = NEW_ARRAY(scratch, Image, font->bank_count);
    for (size_t bank = 0; bank < font->bank_count; bank++) {
        const Glyph *own = index ? bank_find(&font->banks[bank], glyph->codepoint) : NULL;
        images[bank] = own ? own->image : glyph->image;
    }
    GlyphTracing work = {.scratch = scratch, .ink = *glyph, .images = images};
    work.ink.y -= font->baseline;
    const bool is_traced = trace_glyph(tracer, &work, index);
    arena_free(scratch);
    return is_traced;
}

bool outlines_trace(Writer *writer, TracedFont *traced)
{
    Arena *arena = writer->job->arena;
    const Bank *characters = &traced->characters;
    const Bank *missing = &traced->font->default_glyph;
    Tracer tracer = {.writer = writer,
                     .traced = traced,
                     .patch_by_entry = NEW_ARRAY(arena, uint32_t, MOST_RECORDS),
                     .entry_by_colours = {.arena = arena},
                     .glyph_by_outline = {.arena = arena}};
    for (size_t i = 0; i < FIRST_CHARACTER_GLYPH + characters->count; i++) {
        VEC_PUSH(arena, &traced->glyphs, (TracedGlyph){0});
    }
    if (missing->count && !add_glyph(&tracer, missing->glyphs, 0)) {
        return false;
    }
    for (size_t i = 0; i < characters->count; i++) {
        if (!add_glyph(&tracer, &characters->glyphs[i], FIRST_CHARACTER_GLYPH + i)) {
            return false;
        }
    }
    return true;
}
