#include "fill/maker.h"

#include "fill/learn/pixel_scale.h"
#include "fill/methods.h"

const LetterStyle *maker_style(const Maker *maker, uint32_t codepoint)
{
    return maker->small && unicode_is_lower(codepoint) ? maker->small : maker->capitals;
}

/* Gives a piece memory that outlasts the scratch arena. */
static const Piece *remember(Maker *maker, uint32_t codepoint, const Piece *piece)
{
    Piece *kept = NULL;
    if (piece) {
        kept = arena_copy(maker->arena, piece, sizeof *piece);
    }
    if (kept && kept->method > METHOD_SHARED) {
        kept->glyph.image = image_copy(maker->arena, &kept->glyph.image);
        kept->body = mask_cut(maker->arena, &kept->body, mask_box(&kept->body));
    }
    table_set(&maker->piece_by_codepoint, KEY_OF(codepoint), maker->pieces.count);
    VEC_PUSH(maker->arena, &maker->pieces, kept);
    return kept;
}

/* A glyph that lies far from the letters, or is much larger, is a picture and no part for others.
 */
static bool is_like_a_letter(const Maker *maker, const Glyph *ink)
{
    const Glyph model = glyph_ink(maker->font, maker->bank, maker->model);
    const int64_t reach = 4 * (int64_t)MAX(model.image.width, model.image.height);
    const bool is_near_across =
        ink->x > model.x - reach && ink->x + (int64_t)ink->image.width < model.x + reach;
    const bool is_near_down =
        ink->y > model.y - reach && ink->y + (int64_t)ink->image.height < model.y + reach;
    const bool has_usual_advance = ink->advance < 2 * reach && ink->advance > -reach;
    return is_near_across && is_near_down && has_usual_advance;
}

const Piece *maker_own(Maker *maker, uint32_t codepoint)
{
    const Glyph *glyph = bank_find(maker->bank, codepoint);
    if (!glyph) {
        return NULL;
    }
    const size_t known = table_get(&maker->piece_by_codepoint, KEY_OF(codepoint));
    if (known != TABLE_NONE) {
        const Piece *piece = maker->pieces.items[known];
        return piece && piece->method == METHOD_OWN ? piece : NULL;
    }
    const Glyph ink = glyph_ink(maker->font, maker->bank, glyph);
    Piece piece = {.glyph = underline_remove(maker->arena, &maker->underline, &ink),
                   .base = codepoint};
    if (image_is_empty(&piece.glyph.image)) {
        return NULL;
    }
    if (maker->capitals && is_like_a_letter(maker, &piece.glyph)) {
        piece.glyph = pixel_scale_shrink(maker->arena, &piece.glyph, maker->pixel_scale);
        piece.body = body_of(maker->arena, &maker_style(maker, codepoint)->rule, &piece.glyph);
    }
    return remember(maker, codepoint, &piece);
}

const Piece *maker_get(Maker *maker, uint32_t codepoint)
{
    const Piece *own = maker_own(maker, codepoint);
    if (own) {
        return own;
    }
    const size_t known = table_get(&maker->piece_by_codepoint, KEY_OF(codepoint));
    if (known != TABLE_NONE) {
        return maker->pieces.items[known];
    }
    Piece piece;
    return make_piece(maker, codepoint, &piece) ? remember(maker, codepoint, &piece) : NULL;
}

/* Punctuation keeps to the letters' pitch only if the artist's does. */
static int32_t pitch_for(const Maker *maker, const LetterStyle *style, uint32_t codepoint)
{
    const Measures *measures = &style->measures;
    for (const char *sign = ".,!:"; *sign && !unicode_is_letter(codepoint); sign++) {
        const Glyph *own = bank_find(maker->bank, (uint32_t)*sign);
        if (own && own->advance / maker->pixel_scale * measures->detail < measures->pitch) {
            return 0;
        }
    }
    return measures->pitch;
}

Piece maker_paint(Maker *maker, uint32_t codepoint, Mask form, int32_t advance)
{
    const LetterStyle *style = maker_style(maker, codepoint);
    if (advance == 0) {
        advance = letter_style_space(style, &form, pitch_for(maker, style, codepoint));
    }
    if (is_hairline(&style->measures, style->measures.stem)) {
        form.x = on_grid(&style->measures, form.x);
    }
    /* The tail of a letter takes the last colour of a gradient; a tall sign stretches it. */
    Interval rows = style->rows;
    const int32_t detail = style->measures.detail;
    if (unicode_other_case(codepoint) == codepoint &&
        form.height > (rows.to - rows.from) * detail) {
        rows = (Interval){round_div(form.y, detail), round_div(mask_bottom(&form), detail)};
    }
    const Sample painted = letter_style_paint(maker->scratch, style, &form, rows);
    Piece piece = {.glyph = painted.glyph, .body = painted.body, .method = METHOD_PAINTED};
    piece.glyph.advance = advance;
    return piece;
}

Piece maker_paint_in(Maker *maker, uint32_t codepoint, Mask form, const GlyphRoom *room)
{
    const Measures *measures = &maker_style(maker, codepoint)->measures;
    const int32_t spare =
        room->advance * measures->detail - measures->left_room - measures->right_room - form.width;
    form.x = measures->left_room + on_grid(measures, spare / 2);
    return maker_paint(maker, codepoint, form, room->advance);
}
