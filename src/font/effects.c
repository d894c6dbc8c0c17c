#include "font/effects.h"

#include "base/bounds.h"
#include "base/table.h"
#include "font/placement.h"
#include "font/restyle/palettes.h"
#include "raster/composite.h"

bool effects_are_idle(const Effects *effects)
{
    return !effects->outline && !effects->shadow_ink;
}

Rect effects_box(const Effects *effects, Rect ink)
{
    const Rect body = rect_grown(ink, (int32_t)effects->outline);
    Rect shadow = rect_grown(body, (int32_t)effects->shadow_blur);
    shadow.x += effects->shadow_x;
    shadow.y += effects->shadow_y;
    return effects->shadow_ink ? rect_joined(body, shadow) : body;
}

static void lay_under(const Glyph *glyph, const Mask *mask, Colour ink)
{
    composite_under(&glyph->image, (uint32_t)(mask->x - glyph->x), (uint32_t)(mask->y - glyph->y),
                    mask, ink);
}

void effects_paint(Arena *scratch, const Effects *effects, const Mask *body, const Glyph *glyph)
{
    if (effects->outline) {
        lay_under(glyph, body, effects->outline_ink);
    }
    if (effects->shadow_ink) {
        const Mask cast =
            mask_moved(body, body->x + effects->shadow_x, body->y + effects->shadow_y);
        const Mask shadow = mask_blurred(scratch, &cast, effects->shadow_blur);
        lay_under(glyph, &shadow, effects->shadow_ink);
    }
}

/* No advance makes a glyph an accent, unless it is only a narrow one less the font's spacing. */
static int32_t widened(const Effects *effects, const Font *font, int32_t advance)
{
    const bool is_accent = !advance && !(font && font->anchor.is_known);
    return is_accent ? 0 : saturate((int64_t)advance + effects->outline);
}

static void space_glyph(const Effects *effects, const Font *font, Glyph *glyph)
{
    glyph->advance = widened(effects, font, glyph->advance);
    if (!image_is_empty(&glyph->image)) {
        glyph->y = saturate((int64_t)glyph->y + effects->outline);
    }
}

void effects_space_glyph(const Effects *effects, Glyph *glyph)
{
    space_glyph(effects, NULL, glyph);
}

void effects_space_lines(const Effects *effects, Font *font)
{
    font->baseline = saturate(font->baseline + 2 * (int64_t)effects->outline);
    font->line_advance = saturate((int64_t)font->line_advance + effects->outline);
}

typedef struct {
    Arena *arena;
    const Effects *effects;
    const Font *font;
    const Bank *bank;
    Glyph *glyphs;
} BankEffects;

/* Paints the effects of `glyph` under `target`, which has the box that they need. */
static void paint_for(Arena *scratch, const Effects *effects, const Glyph *glyph,
                      const Glyph *target)
{
    const Mask ink = glyph_mask(scratch, glyph);
    const Mask body = mask_grown_as(scratch, &ink, effects->outline, effects->outline_shape);
    effects_paint(scratch, effects, &body, target);
}

static void add_to_glyph(void *context, size_t index)
{
    const BankEffects *work = context;
    const Glyph ink = glyph_ink(work->font, work->bank, &work->bank->glyphs[index]);
    Glyph *glyph = &work->glyphs[index];
    *glyph = ink;
    glyph->recolour = RECOLOUR_NEVER;
    if (!image_is_empty(&ink.image)) {
        Arena *scratch = arena_new();
        glyph_reframe(work->arena, glyph, effects_box(work->effects, glyph_box(&ink)), NULL);
        paint_for(scratch, work->effects, &ink, glyph);
        arena_free(scratch);
    }
    space_glyph(work->effects, work->font, glyph);
}

static uint64_t pixels_with(const Effects *effects, const Bank *bank)
{
    uint64_t pixels = 0;
    for (size_t i = 0; i < bank->count; i++) {
        const Rect box = effects_box(effects, glyph_box(&bank->glyphs[i]));
        pixels += (uint64_t)box.width * box.height;
    }
    return pixels;
}

static Bank with_effects(Job *job, const Font *font, const Bank *bank, const Effects *effects)
{
    BankEffects work = {.arena = job->arena,
                        .effects = effects,
                        .font = font,
                        .bank = bank,
                        .glyphs = NEW_ARRAY(job->arena, Glyph, bank->count)};
    pool_for_pixels(job->pool, bank->count, pixels_with(effects, bank), add_to_glyph, &work);
    /* Hard edges have few colours, and targets with a palette take those best as indexes. */
    glyphs_index(job->arena, work.glyphs, bank->count);
    return (Bank){.glyphs = work.glyphs, .count = bank->count};
}

static bool reserve(Job *job, const Font *font, const Effects *effects, const Bank *bank,
                    size_t copies)
{
    enum { BYTES_PER_PIXEL = sizeof(Colour) + 1 };
    const uint64_t glyphs = (uint64_t)bank->count * copies;
    const uint64_t pixels = pixels_with(effects, bank) * copies;
    const uint64_t bytes =
        pixels * BYTES_PER_PIXEL + glyphs * sizeof(Glyph) + copies * sizeof(Palette);
    return within_limit(job, font->origin, glyphs, LIMIT_GLYPHS, "glyphs in all banks") &&
           within_limit(job, font->origin, pixels, LIMIT_FONT_PIXELS,
                        "pixels in all banks with their effects") &&
           job_reserve(job, font->origin, bytes);
}

/* The palettes of banks that share their glyphs, as they get an index for each pair of an old one
 * and a colour under it. */
typedef struct {
    const Bank *banks;
    size_t bank_count;
    Palette *palettes;
    size_t index_count;
    Table index_by_pair;
    bool hides_under[PALETTE_SIZE]; /* the old index is opaque in every bank */
} Layering;

static Layering layering_for(Arena *arena, const Bank *banks, size_t count)
{
    Layering layering = {.banks = banks,
                         .bank_count = count,
                         .palettes = NEW_ARRAY(arena, Palette, count),
                         .index_count = 1,
                         .index_by_pair = {.arena = arena}};
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        size_t b = 0;
        while (b < count && channels_of(banks[b].palette->colours[i]).alpha == OPAQUE) {
            b++;
        }
        layering.hides_under[i] = b == count;
    }
    return layering;
}

/* PALETTE_SIZE if none is left. */
static size_t index_over(Layering *layering, uint8_t old, Colour under)
{
    if (!old && !under) {
        return 0;
    }
    const uint32_t pair[] = {old, layering->hides_under[old] ? 0 : under};
    const size_t index = table_add(&layering->index_by_pair, KEY_OF(pair), layering->index_count);
    if (index == layering->index_count && index < PALETTE_SIZE) {
        for (size_t b = 0; b < layering->bank_count; b++) {
            layering->palettes[b].colours[index] =
                colour_over(layering->banks[b].palette->colours[old], under);
        }
        layering->index_count++;
    }
    return index;
}

static bool add_to_indexes(Arena *arena, Layering *layering, const Effects *effects, Glyph *glyph)
{
    Arena *scratch = arena_new();
    const Rect box = effects_box(effects, glyph_box(glyph));
    const Glyph under = {
        .x = box.x, .y = box.y, .image = image_new(scratch, box.width, box.height, NULL)};
    paint_for(scratch, effects, glyph, &under);
    glyph_reframe(arena, glyph, box, glyph->image.palette);
    size_t index = 0;
    for (uint32_t y = 0; y < box.height && index < PALETTE_SIZE; y++) {
        uint8_t *row = image_row(&glyph->image, y);
        for (uint32_t x = 0; x < box.width && index < PALETTE_SIZE; x++) {
            index = index_over(layering, row[x], image_pixel(&under.image, x, y));
            row[x] = (uint8_t)index;
        }
    }
    arena_free(scratch);
    return index < PALETTE_SIZE;
}

/* False, with the banks unchanged, if their palettes cannot hold the new colours. */
static bool add_to_palette_banks(Arena *arena, const Font *font, const Effects *effects,
                                 Bank *banks, size_t count)
{
    Layering layering = layering_for(arena, banks, count);
    Glyph *glyphs = arena_copy(arena, banks->glyphs, banks->count * sizeof(Glyph));
    for (Glyph *glyph = glyphs; glyph < glyphs + banks->count; glyph++) {
        if (!image_is_empty(&glyph->image) && !add_to_indexes(arena, &layering, effects, glyph)) {
            return false;
        }
        space_glyph(effects, font, glyph);
    }
    banks_set_palettes(arena, banks, count, (Bank){.glyphs = glyphs, .count = banks->count},
                       layering.palettes);
    return true;
}

/* `banks` share their glyphs. */
static bool add_to_banks(Job *job, const Font *font, const Effects *effects, Bank *banks,
                         size_t count)
{
    if (!reserve(job, font, effects, banks, 1)) {
        return false;
    }
    const bool differ = count > 1 && banks->palette;
    if (differ && add_to_palette_banks(job->arena, font, effects, banks, count)) {
        return true;
    }
    if (differ && !reserve(job, font, effects, banks, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        banks[i] = differ || i == 0 ? with_effects(job, font, &banks[i], effects) : banks[0];
    }
    return true;
}

bool font_add_effects(Job *job, Font *font, const Effects *effects)
{
    if (!font_unify_palettes(job, font)) {
        return false;
    }
    Bank *banks = arena_copy(job->arena, font->banks, font->bank_count * sizeof(Bank));
    for (size_t first = 0, count = 0; first < font->bank_count; first += count) {
        count = font_banks_sharing(font, first);
        if (!add_to_banks(job, font, effects, &banks[first], count)) {
            return false;
        }
    }
    font->banks = banks;
    if (!add_to_banks(job, font, effects, &font->default_glyph, 1)) {
        return false;
    }
    font->space_advance = widened(effects, font, font->space_advance);
    effects_space_lines(effects, font);
    /* The pictures grow by more than the advances do, and so take from the gaps between them. */
    const int32_t growth = (int32_t)effects_box(effects, (Rect){.width = 1, .height = 1}).width - 1;
    font_widen_spacing(font, (int32_t)effects->outline - growth);
    /* The letters stay where a game that places text by the anchor had them. */
    font->anchor.height = saturate((int64_t)font->anchor.height + effects->outline);
    return font_within_limits(job, font, 1);
}
