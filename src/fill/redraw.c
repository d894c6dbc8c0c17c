#include "fill/redraw.h"

#include "fill/compose/recipes.h"
#include "fill/draw/strokes.h"
#include "fill/judge/judge.h"

enum { MICRO = 0xB5 };

/* In percent of the font's. */
typedef struct {
    int32_t width, stem, bar;
} Proportions;

static const Proportions proportions[] = {{100, 100, 100}, {100, 100, 70}, {120, 100, 100},
                                          {120, 100, 70},  {100, 70, 70},  {120, 70, 70},
                                          {140, 70, 50}};

/* Small letters outside the Latin and Greek alphabets are mostly small capitals. */
uint32_t pattern_for(const LetterStyle *style, uint32_t codepoint)
{
    const bool is_greek = codepoint >= 0x370 && codepoint < 0x400;
    if (!unicode_is_lower(codepoint) || codepoint == MICRO) {
        return codepoint;
    }
    const bool has_own_form = recipe_for(codepoint) || drawing_for(codepoint);
    return style->has_small_forms && (has_own_form || is_greek) ? codepoint
                                                                : unicode_other_case(codepoint);
}

/* These small letters have recipes of their own, but the shapes of capitals. */
static uint32_t shape_for(const LetterStyle *style, uint32_t codepoint)
{
    for (const uint32_t *pair = U"вBкKмМнHтT"; *pair; pair += 2) {
        if (pair[0] == codepoint) {
            return pair[1];
        }
    }
    return pattern_for(style, codepoint);
}

void piece_judge(const Maker *maker, uint32_t codepoint, Piece *piece)
{
    const LetterStyle *style = maker_style(maker, codepoint);
    piece->doubt = doubt_of(maker->scratch, style, &piece->glyph, shape_for(style, codepoint));
}

void assembly_judge(Maker *maker, uint32_t codepoint, Piece *piece)
{
    const LetterStyle *style = maker_style(maker, codepoint);
    piece_judge(maker, codepoint, piece);
    if (piece->base) {
        const Piece *plain = maker_own(maker, piece->base);
        piece->doubt += doubt_of_addition(maker->scratch, style, &piece->glyph, &plain->body);
    } else {
        piece->doubt += doubt_of_cutting(&style->measures, shape_for(style, codepoint));
    }
}

bool piece_reads_better(const Piece *later, const Piece *earlier)
{
    return later->doubt + SLIGHT_DOUBT < earlier->doubt;
}

static int32_t thinned(const Measures *measures, int32_t thickness, int32_t percent)
{
    return MAX(MIN(thickness, measures->block), round_div((int64_t)thickness * percent, 100));
}

static Measures measures_in(const LetterStyle *style, uint32_t codepoint, Proportions percent)
{
    Measures measures = style->measures;
    if (!unicode_is_letter(codepoint)) {
        measures.top = measures.ascender;
    }
    measures.width = round_div((int64_t)measures.width * percent.width, 100);
    measures.stem = thinned(&measures, measures.stem, percent.stem);
    measures.bar = thinned(&measures, measures.bar, percent.bar);
    return measures;
}

bool redraw(Maker *maker, uint32_t codepoint, const GlyphRoom *room, Piece *result)
{
    const LetterStyle *style = maker_style(maker, codepoint);
    const StrokeDrawing *drawing =
        drawing_at_size(shape_for(style, codepoint), height_in_pixels(&style->measures));
    if (!drawing || unicode_is_combining(codepoint)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(proportions); i++) {
        const Measures measures = measures_in(style, codepoint, proportions[i]);
        Frame frame = frame_for(&measures, drawing);
        if (room && !frame_narrow(&measures, drawing, room->width, &frame)) {
            return false;
        }
        const Mask form = strokes_draw(maker->scratch, &measures, &frame, str_from(drawing->path));
        Piece piece = room ? maker_paint_in(maker, codepoint, form, room)
                           : maker_paint(maker, codepoint, form, 0);
        piece_judge(maker, codepoint, &piece);
        if (i == 0 || piece_reads_better(&piece, result)) {
            *result = piece;
        }
        if (result->doubt <= SLIGHT_DOUBT) {
            break;
        }
    }
    return true;
}
