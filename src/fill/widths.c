#include "fill/widths.h"

#include "fill/draw/strokes.h"
#include "fill/judge/judge.h"
#include "fill/redraw.h"

int32_t bank_pitch(const Bank *bank)
{
    int32_t pitch = 0;
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (glyph->codepoint <= ' ' || glyph->codepoint > '~') {
            continue;
        }
        if (pitch && glyph->advance != pitch) {
            return 0;
        }
        pitch = glyph->advance;
    }
    return MAX(pitch, 0);
}

int32_t widest_in_cell(const Font *font)
{
    return font->cell_width ? (font->cell_width * 3 - 1) / 2 + font->letter_spacing : 0;
}

bool has_usual_width(uint32_t codepoint)
{
    return !unicode_is_wide(codepoint) && !unicode_is_combining(codepoint);
}

/* Takes from the gaps first, and then from the stems. */
static Piece squeezed(Maker *maker, uint32_t codepoint, const Piece *wide, const GlyphRoom *room)
{
    const Measures *measures = &maker_style(maker, codepoint)->measures;
    const Mask form = form_of_body(maker->scratch, measures, &wide->body);
    const int32_t width = MIN(form.width, room->width);
    Piece best = {.doubt = INT32_MAX};
    const int32_t thinnest = thinnest_stem(measures);
    for (int32_t stem = measures->stem; stem > 0 && best.doubt > SLIGHT_DOUBT;
         stem = stem > thinnest ? MAX(stem * 3 / 4, thinnest) : 0) {
        const Mask narrow = mask_with_width(maker->scratch, &form, width, measures->stem, stem);
        Piece piece = maker_paint_in(maker, codepoint, narrow, room);
        piece_judge(maker, codepoint, &piece);
        piece.doubt += doubt_of_narrowing(&form, &narrow);
        if (piece_reads_better(&piece, &best)) {
            best = piece;
        }
    }
    best.method = wide->method;
    return best;
}

/* `advance` counts in the font's pixels. False if the piece stays wider. */
static bool fit_within(Maker *maker, uint32_t codepoint, int32_t advance, Piece *piece)
{
    const Measures *measures = &maker->capitals->measures;
    GlyphRoom room = {.advance = advance / maker->pixel_scale};
    if (piece->glyph.advance <= room.advance) {
        return true;
    }
    const int32_t whole = room.advance * measures->detail;
    /* It may be as wide as the artist's widest, if that keeps it off its neighbours. */
    room.width = MAX(whole - measures->left_room - measures->right_room,
                     MIN(measures->widest, whole - measures->block));
    if (measures->left_room + measures->right_room < 0) {
        /* The artist's letters overlap, and would swallow a thinned stem. */
        room.width = whole - gap_beside(measures, measures->stem);
    }
    if (room.advance <= 0 || mask_is_blank(&piece->body)) {
        return false;
    }
    Piece best = squeezed(maker, codepoint, piece, &room);
    Piece drawn;
    if (best.doubt > SLIGHT_DOUBT && redraw(maker, codepoint, &room, &drawn) &&
        piece_reads_better(&drawn, &best)) {
        best = drawn;
    }
    const bool is_readable = best.doubt <= SLIGHT_DOUBT || !piece_reads_better(piece, &best);
    if (!is_readable || image_is_empty(&best.glyph.image)) {
        return false;
    }
    *piece = best;
    return true;
}

void keep_width(Maker *maker, uint32_t codepoint, Piece *piece)
{
    const Font *font = maker->font;
    const int32_t cell = font->cell_width ? font->cell_width + font->letter_spacing : 0;
    const int32_t advances[] = {maker->pitch, cell == maker->pitch ? 0 : cell,
                                widest_in_cell(font)};
    for (size_t i = 0; i < COUNT_OF(advances) && has_usual_width(codepoint); i++) {
        if (advances[i] && fit_within(maker, codepoint, advances[i], piece)) {
            return;
        }
    }
}
