#include "screen/typeface.h"

typedef struct {
    Arena *keep;
    const Font *font;
    TypefaceScope scope;
    const Palette *palette, *kept_palette; /* the latest: most glyphs share one */
} Keeper;

static Image keep_image(Keeper *keeper, const Image *image)
{
    Image kept = {.width = image->width, .height = image->height};
    if (keeper->scope.has_pixels && !image_is_empty(image)) {
        kept = image_copy(keeper->keep, image);
    }
    if (image->palette && image->palette != keeper->palette) {
        keeper->palette = image->palette;
        keeper->kept_palette = arena_copy(keeper->keep, image->palette, sizeof(Palette));
    }
    kept.palette = image->palette ? keeper->kept_palette : NULL;
    return kept;
}

/* `characters` is NULL for all. */
static Bank keep_bank(Keeper *keeper, const Bank *bank, const CharSet *characters)
{
    const uint32_t last = keeper->font->is_rasterised ? UINT32_MAX : font_last_drawn(keeper->font);
    Glyphs glyphs = {0};
    for (size_t i = 0; i < bank->count; i++) {
        const uint32_t codepoint = bank->glyphs[i].codepoint;
        if (characters && codepoint != ' ' &&
            (codepoint > last || !charset_has(characters, codepoint))) {
            continue;
        }
        Glyph glyph = glyph_ink(keeper->font, bank, &bank->glyphs[i]);
        glyph.image = keep_image(keeper, &glyph.image);
        glyph.origin = (Span){0};
        VEC_PUSH(keeper->keep, &glyphs, glyph);
    }
    return (Bank){.glyphs = glyphs.items, .count = glyphs.count};
}

static Font metrics_of(const Font *font)
{
    return (Font){.line_advance = font->line_advance,
                  .space_advance = font->space_advance,
                  .baseline = font->baseline,
                  .has_baseline = font->has_baseline,
                  .size = font->size,
                  .is_rasterised = font->is_rasterised,
                  .has_sprite_numbers = font->has_sprite_numbers,
                  .engine = font->engine,
                  .letter_spacing = font->letter_spacing,
                  .anchor = font->anchor,
                  .cell_width = font->cell_width,
                  .cell_height = font->cell_height,
                  .cell_x = font->cell_x,
                  .cell_y = font->cell_y};
}

KeptTypeface *typeface_of(Arena *keep, const Font *font, int32_t bank, TypefaceScope scope)
{
    Keeper keeper = {.keep = keep, .font = font, .scope = scope};
    const size_t number = bank < 0 || font->is_rasterised ? 0 : (size_t)bank;
    KeptTypeface *typeface = NEW(keep, KeptTypeface);
    typeface->ink = keep_bank(&keeper, font_bank_as_drawn(font, number), scope.characters);
    Font *kept = &typeface->font;
    *kept = metrics_of(font);
    kept->default_glyph = keep_bank(&keeper, &font->default_glyph, NULL);
    if (font->kerning_count) {
        kept->kerning = arena_copy(keep, font->kerning, font->kerning_count * sizeof(Kerning));
        kept->kerning_count = font->kerning_count;
    }
    /* Some engines measure a line by the first bank. */
    Bank first = typeface->ink;
    if (number && font->engine->measure == MEASURE_FIRST_BANK) {
        keeper.scope.has_pixels = false;
        first = keep_bank(&keeper, &font->banks[0], scope.characters);
    }
    kept->banks = arena_copy(keep, &first, sizeof first);
    kept->bank_count = 1;
    return typeface;
}
