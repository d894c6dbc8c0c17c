#include "font/effects.h"

#include "base/bounds.h"
#include "font/placement.h"
#include "raster/composite.h"
#include "raster/grow.h"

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

static int32_t widened(const Effects *effects, int32_t advance)
{
    return advance ? saturate((int64_t)advance + effects->outline) : 0;
}

void effects_space_glyph(const Effects *effects, Glyph *glyph)
{
    glyph->advance = widened(effects, glyph->advance);
    if (!image_is_empty(&glyph->image)) {
        glyph->y = saturate((int64_t)glyph->y + effects->outline);
    }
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

static void add_to_glyph(void *context, size_t index)
{
    const BankEffects *work = context;
    Glyph *glyph = &work->glyphs[index];
    *glyph = glyph_ink(work->font, work->bank, &work->bank->glyphs[index]);
    glyph->recolour = RECOLOUR_NEVER;
    if (!image_is_empty(&glyph->image)) {
        Arena *scratch = arena_new();
        const Mask ink = glyph_mask(scratch, glyph);
        const Mask body = mask_grown(scratch, &ink, work->effects->outline);
        glyph_reframe(work->arena, glyph, effects_box(work->effects, mask_box(&ink)), NULL);
        effects_paint(scratch, work->effects, &body, glyph);
        arena_free(scratch);
    }
    effects_space_glyph(work->effects, glyph);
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

static bool reserve(Job *job, const Font *font, const Effects *effects)
{
    enum { BYTES_PER_PIXEL = sizeof(Colour) + 1 };
    uint64_t glyphs = 0;
    uint64_t pixels = pixels_with(effects, &font->default_glyph);
    for (size_t i = 0; i < font->bank_count; i++) {
        glyphs += font->banks[i].count;
        pixels += pixels_with(effects, &font->banks[i]);
    }
    const uint64_t bytes =
        pixels * BYTES_PER_PIXEL + glyphs * sizeof(Glyph) + font->bank_count * sizeof(Palette);
    return within_limit(job, font->origin, glyphs, LIMIT_GLYPHS, "glyphs in all banks") &&
           within_limit(job, font->origin, pixels, LIMIT_FONT_PIXELS,
                        "pixels in all banks with their effects") &&
           job_reserve(job, font->origin, bytes);
}

bool font_add_effects(Job *job, Font *font, const Effects *effects)
{
    if (!reserve(job, font, effects)) {
        return false;
    }
    Bank *banks = NEW_ARRAY(job->arena, Bank, font->bank_count);
    for (size_t i = 0; i < font->bank_count; i++) {
        banks[i] = with_effects(job, font, &font->banks[i], effects);
    }
    font->banks = banks;
    font->default_glyph = with_effects(job, font, &font->default_glyph, effects);
    font->space_advance = widened(effects, font->space_advance);
    effects_space_lines(effects, font);
    /* The pictures grow by more than the advances do, and so take from the gaps between them. */
    const int32_t growth = (int32_t)effects_box(effects, (Rect){.width = 1, .height = 1}).width - 1;
    font_widen_spacing(font, (int32_t)effects->outline - growth);
    /* The letters stay where a game that places text by the anchor had them. */
    font->anchor.height = saturate((int64_t)font->anchor.height + effects->outline);
    return font_within_limits(job, font, 1);
}
