#include "format/pge/fit.h"

#include "format/pge/pge.h"

/* The left paddings that keep a glyph's ink in its cell and both paddings within `widest`. */
typedef struct {
    int32_t least, most;
} Range;

static int32_t ink_end(const Glyph *glyph)
{
    return glyph->x + (int32_t)glyph->image.width;
}

static Range left_paddings(const Glyph *glyph, int32_t width, int32_t widest)
{
    const int32_t both = width - glyph->advance;
    const int32_t room = image_is_empty(&glyph->image) ? both : width - ink_end(glyph);
    return (Range){MAX(MAX(0, -glyph->x), both - widest), MIN(MIN(both, room), widest)};
}

/* Some paddings are spelt by control codes or blanks, which editors hide or change. */
static bool is_legible(int32_t padding)
{
    return unicode_is_visible((uint32_t)(PGE_PADDING_ZERO + padding));
}

static int32_t legible_left(Range range, int32_t both, int32_t scale)
{
    for (int32_t left = range.least; left <= range.most; left++) {
        if (is_legible(left * scale) && is_legible((both - left) * scale)) {
            return left;
        }
    }
    return range.least;
}

static void size_cell(const Glyph *glyphs, size_t count, int32_t widest, Fit *fit)
{
    int32_t width = 1;
    int32_t bottom = 0;
    for (size_t i = 0; i < count; i++) {
        const Glyph *glyph = &glyphs[i];
        /* Ink further left than any padding reaches will be moved. */
        const int32_t x = MAX(glyph->x, -widest);
        width = MAX(width, MAX(0, -x) + MAX(glyph->advance, x + (int32_t)glyph->image.width));
        fit->top = MIN(fit->top, glyph->y);
        bottom = MAX(bottom, glyph->y + (int32_t)glyph->image.height);
    }
    fit->width = (uint32_t)width;
    fit->height = (uint32_t)MAX(bottom - fit->top, 1);
}

static Paddings force_to_fit(Writer *writer, Glyph *glyph, int32_t width, int32_t widest)
{
    const Glyph wanted = *glyph;
    glyph->x = MAX(glyph->x, -widest);
    const int32_t left = left_paddings(glyph, width, widest).most;
    const Paddings paddings = {left, MIN(width - left - glyph->advance, widest)};
    glyph->advance = width - paddings.left - paddings.right;
    const bool strict = writer->options->strict;
    const char *help = strict ? "leave out --strict: both engines draw paddings up to 255"
                              : "leave out the widest or narrowest glyphs with --chars, or accept "
                                "the change with --allow-loss";
    const int32_t limit = strict ? PGE_PUBLISHED_PADDING : PGE_WIDEST_PADDING;
    const int32_t scale = (int32_t)writer->options->texture_scale;
    if (glyph->x != wanted.x) {
        writer_lose(writer, glyph, help, "needs a padding above %d: its ink moves %d px right",
                    limit, (glyph->x - wanted.x) * scale);
    }
    if (glyph->advance != wanted.advance) {
        writer_lose(writer, glyph, help,
                    "needs a padding above %d in a cell %d px wide: its advance goes from %d to %d",
                    limit, width * scale, wanted.advance * scale, glyph->advance * scale);
    }
    return paddings;
}

Fit fit_glyphs(Writer *writer, Font *font)
{
    Arena *arena = writer->job->arena;
    const WriteOptions *options = writer->options;
    const int32_t scale = (int32_t)options->texture_scale;
    const int32_t published = PGE_PUBLISHED_PADDING / scale;
    const int32_t widest = options->strict ? published : PGE_WIDEST_PADDING / scale;
    const size_t count = font->banks[0].count;
    Glyph *glyphs = arena_copy(arena, font->banks[0].glyphs, count * sizeof(Glyph));
    font_set_bank(arena, font, (Bank){.glyphs = glyphs, .count = count});

    Fit fit = {.paddings = NEW_ARRAY(arena, Paddings, count)};
    size_cell(glyphs, count, widest, &fit);
    if (options->pages.power_of_two) {
        fit.width = power_of_two_from(fit.width);
        fit.height = power_of_two_from(fit.height);
    }
    const int32_t width = (int32_t)fit.width;
    for (size_t i = 0; i < count; i++) {
        Range range = left_paddings(&glyphs[i], width, published);
        if (range.least > range.most) {
            range = left_paddings(&glyphs[i], width, widest);
        }
        if (range.least > range.most) {
            fit.paddings[i] = force_to_fit(writer, &glyphs[i], width, widest);
        } else {
            const int32_t both = width - glyphs[i].advance;
            const int32_t left = legible_left(range, both, scale);
            fit.paddings[i] = (Paddings){left, both - left};
        }
    }
    return fit;
}
