#include "format/pge/fit.h"

#include "format/pge/blocks.h"
#include "format/pge/pge.h"

/* The left paddings that keep a glyph's ink in its cell and both paddings within `widest`. */
typedef struct {
    int32_t least, most;
} PaddingRange;

static int32_t widest_padding(const WriteOptions *options)
{
    return options->strict ? PGE_PUBLISHED_PADDING : PGE_WIDEST_PADDING;
}

/* The highest multiple of `step` that is not above `value`. */
static int32_t round_down(int32_t value, int32_t step)
{
    return value - (value % step + step) % step;
}

static int32_t round_up(int32_t value, int32_t step)
{
    return round_down(value + step - 1, step);
}

static int32_t both_paddings(const Fit *fit, const Glyph *glyph)
{
    return fit->width + fit->spacing - glyph->advance;
}

static PaddingRange left_paddings(const Fit *fit, const Glyph *glyph, int32_t widest)
{
    const int32_t both = both_paddings(fit, glyph);
    PaddingRange range = {MAX(0, both - widest), MIN(both, widest)};
    if (!image_is_empty(&glyph->image)) {
        const int32_t x = glyph->x - fit->x;
        range.least = round_up(MAX(range.least + x, 0), fit->scale) - x;
        range.most = MIN(range.most, fit->width - x - (int32_t)glyph->image.width);
    }
    return range;
}

/* Some paddings are spelt by control codes or blanks, which editors hide or change. */
static bool is_legible(int32_t padding)
{
    return unicode_is_visible((uint32_t)(PGE_PADDING_ZERO + padding));
}

static int32_t legible_left(PaddingRange range, int32_t both, int32_t step)
{
    for (int32_t left = range.least; left <= range.most; left += step) {
        if (is_legible(left) && is_legible(both - left)) {
            return left;
        }
    }
    return range.least;
}

static bool rows_fit(const Fit *fit, const Glyph *glyph)
{
    const int32_t y = glyph->y - fit->y;
    return image_is_empty(&glyph->image) ||
           (y >= 0 && y % fit->scale == 0 && y + (int32_t)glyph->image.height <= fit->height);
}

/* Takes published paddings if it can. */
static bool pad_glyph(const Fit *fit, const Glyph *glyph, int32_t widest, Paddings *paddings)
{
    PaddingRange range = left_paddings(fit, glyph, PGE_PUBLISHED_PADDING);
    if (range.least > range.most) {
        range = left_paddings(fit, glyph, widest);
    }
    if (range.least > range.most || !rows_fit(fit, glyph)) {
        return false;
    }
    const int32_t both = both_paddings(fit, glyph);
    const int32_t left = legible_left(range, both, fit->scale);
    *paddings = (Paddings){left, both - left};
    return true;
}

/* Returns NULL, or the first glyph that does not fit. */
static const Glyph *pad_all(const Fit *fit, const Bank *bank, int32_t widest)
{
    for (size_t i = 0; i < bank->count; i++) {
        if (!pad_glyph(fit, &bank->glyphs[i], widest, &fit->paddings[i])) {
            return &bank->glyphs[i];
        }
    }
    return NULL;
}

static int32_t least_width(const Fit *fit, const Bank *bank, int32_t widest)
{
    int32_t width = 1;
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        /* Ink further left than any padding reaches will be moved. */
        const int32_t x = image_is_empty(&glyph->image) ? 0 : MAX(glyph->x - fit->x, -widest);
        const int32_t left = round_up(MAX(x, 0), fit->scale) - x;
        width =
            MAX(width, left + MAX(glyph->advance - fit->spacing, x + (int32_t)glyph->image.width));
    }
    return width;
}

static int32_t side_from(const WriteOptions *options, int32_t least, int32_t scale)
{
    const int32_t stored = round_up(least, scale) / scale;
    return scale *
           (options->pages.power_of_two ? (int32_t)power_of_two_from((uint32_t)stored) : stored);
}

/* Not every engine honours glyph-offset-y, so it stays as near to 0 as the cell allows. */
static void settle_rows(const WriteOptions *options, const Font *font, Fit *fit)
{
    const Rect ink = bank_extent(&font->banks[0]);
    const int32_t bottom = ink.y + (int32_t)ink.height;
    const int32_t gap = round_up(MAX(ink.y - MAX(font->cell_y, 0), 0), fit->scale);
    const int32_t lowest = ink.y - gap;
    fit->height = side_from(options, MAX(MAX(font->cell_height, bottom - lowest), 1), fit->scale);
    const int32_t nearest = ink.y - round_up(ink.y, fit->scale);
    fit->y = (int32_t)clamp(nearest, bottom - fit->height, lowest);
}

/* Sizes the cell and pads the glyphs. False if one does not fit. */
static bool try_fit(const WriteOptions *options, const Font *font, Fit *fit)
{
    const Bank *bank = &font->banks[0];
    const int32_t widest = widest_padding(options);
    const int32_t least = least_width(fit, bank, widest);
    settle_rows(options, font, fit);
    if (font->cell_width > least) {
        fit->width = side_from(options, font->cell_width, fit->scale);
        if (!pad_all(fit, bank, widest)) {
            return true;
        }
    }
    fit->width = side_from(options, least, fit->scale);
    return !pad_all(fit, bank, widest);
}

static Paddings force_to_fit(Writer *writer, const Fit *fit, Glyph *glyph)
{
    const bool strict = writer->options->strict;
    const int32_t widest = widest_padding(writer->options);
    const Glyph wanted = *glyph;
    if (!image_is_empty(&glyph->image)) {
        glyph->x = MAX(glyph->x, fit->x - widest);
    }
    const int32_t left = left_paddings(fit, glyph, widest).most;
    const Paddings paddings = {left, MIN(both_paddings(fit, glyph) - left, widest)};
    glyph->advance = fit->width + fit->spacing - paddings.left - paddings.right;
    const char *help = strict
                           ? "leave out {!--strict}: both engines draw paddings up to 255"
                           : "leave out the widest or narrowest glyphs with {?--chars}, or accept "
                             "the change with {--allow-loss}";
    if (glyph->x != wanted.x) {
        writer_lose(writer, glyph, help, "needs a padding above %d: its ink moves %d px right",
                    widest, glyph->x - wanted.x);
    }
    if (glyph->advance != wanted.advance) {
        writer_lose(writer, glyph, help,
                    "needs a padding above %d in a cell %d px wide: its advance goes from %d to %d",
                    widest, fit->width, wanted.advance, glyph->advance);
    }
    return paddings;
}

static void force_all_to_fit(Writer *writer, const Fit *fit, Font *font)
{
    Arena *arena = writer->job->arena;
    const size_t count = font->banks[0].count;
    Glyph *glyphs = arena_copy(arena, font->banks[0].glyphs, count * sizeof(Glyph));
    font_set_bank(arena, font, (Bank){.glyphs = glyphs, .count = count});
    for (size_t i = 0; i < count; i++) {
        if (!pad_glyph(fit, &glyphs[i], widest_padding(writer->options), &fit->paddings[i])) {
            fit->paddings[i] = force_to_fit(writer, fit, &glyphs[i]);
        }
    }
}

static bool engines_scale_textures(const WriteOptions *options)
{
    return engines_all_have(&options->engines, FAMILY_PGE, HABIT_SCALES_TEXTURES);
}

/* Enlarged art is stored small, unless that costs a glyph its place or the font its cell. */
static Fit with_largest_scale(const Writer *writer, const Font *font, Fit plain)
{
    const int32_t block = (int32_t)blocks_side(&font->banks[0]);
    Fit fit = plain;
    fit.paddings = NEW_ARRAY(writer->job->arena, Paddings, font->banks[0].count);
    for (fit.scale = block; fit.scale > 1; fit.scale--) {
        if (block % fit.scale || !try_fit(writer->options, font, &fit)) {
            continue;
        }
        const bool keeps_width = fit.width == plain.width || plain.width != font->cell_width;
        const bool keeps_height = fit.height == plain.height || plain.height != font->cell_height;
        if (keeps_width && keeps_height) {
            return fit;
        }
    }
    return plain;
}

Fit fit_glyphs(Writer *writer, Font *font)
{
    Fit fit = {.x = font->cell_x,
               .spacing = font->letter_spacing,
               .scale = 1,
               .paddings = NEW_ARRAY(writer->job->arena, Paddings, font->banks[0].count)};
    if (!try_fit(writer->options, font, &fit)) {
        force_all_to_fit(writer, &fit, font);
        return fit;
    }
    return engines_scale_textures(writer->options) ? with_largest_scale(writer, font, fit) : fit;
}

const Glyph *fit_to_own_cell(const Writer *writer, const Font *font, const Bank *glyphs, Fit *fit)
{
    const int32_t widest = widest_padding(writer->options);
    const bool may_scale = font->is_texture_scaled || engines_scale_textures(writer->options);
    const int32_t block = may_scale ? (int32_t)blocks_side(glyphs) : 1;
    *fit = (Fit){.width = font->cell_width,
                 .height = font->cell_height,
                 .x = font->cell_x,
                 .y = font->cell_y,
                 .spacing = font->letter_spacing,
                 .paddings = NEW_ARRAY(writer->job->arena, Paddings, glyphs->count)};
    for (fit->scale = block; fit->scale > 1; fit->scale--) {
        const bool divides_all =
            !(block % fit->scale || fit->width % fit->scale || fit->height % fit->scale);
        if (divides_all && !pad_all(fit, glyphs, widest)) {
            return NULL;
        }
    }
    return pad_all(fit, glyphs, widest);
}
