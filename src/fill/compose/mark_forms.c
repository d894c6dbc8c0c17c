#include "fill/compose/mark_forms.h"

#include "fill/draw/strokes.h"

typedef struct {
    uint32_t mark;
    const char *bearers; /* small letters that may show how the artist drew it */
    /* A mark of so few rows is set pixel by pixel. NULL: it is made from another. */
    const char *thin, *bold, *tall_thin, *tall_bold;
} Mark;

/* clang-format off */
static const Mark marks[] = {
    {GRAVE, "èàò", "#./.#", "##./.##", "#../.#./..#", "##../.##./..##"},
    {ACUTE, "éáó", ".#/#.", ".##/##.", "..#/.#./#..", "..##/.##./##.."},
    {CIRCUMFLEX, "êâô", ".#./#.#", ".###./##.##", "..#../.#.#./#...#", "..#../.###./##.##"},
    {TILDE, "ñãõ", ".#.#/#.#.", ".##.#/#.##.", ".##..#/#..##.", ".###..#/#######/#..###."},
    {MACRON, "āē", "###", "#####", "#####", "#####/#####"},
    {BREVE, "ăğй", "#...#/.###.", "#...#/.###.", "#...#/.###.", "##...##/#######/.#####."},
    {DOT_ABOVE, "żi"},
    {DIAERESIS, "öäüё"},
    {HOOK, "ả", "##./..#/.#.", "###./..##/.##.", "##./..#/.#.", "###./..##/.##."},
    {RING, "åů", ".#./#.#/.#.", "###/#.#/###", ".#./#.#/.#.", ".###./##.##/.###."},
    {DOUBLE_ACUTE, "őű"},
    {CARON, "šžč", "#.#/.#.", "##.##/.###.", "#...#/.#.#./..#..", "##.##/.###./..#.."},
    {SIDE_CARON, "", "#/#", "##/#.", ".#/.#/#.", "##/##/#."},
    {HORN, "", ".#/#.", ".##/##.", "..#/..#/##.", ".##/.##/##."},
    {DOT_BELOW, "żi"},
    {COMMA_BELOW, "", ".#/#.", ".##/##.", ".#/.#/#.", ".##/.##/##."},
    {CEDILLA, "", ".#/##", "..##/###.", ".#./..#/##.", ".##./..##/###."},
    {OGONEK, "", ".#/#./.#", ".##/##./.##", "..#/.#./#../.##", "..##/.##./##../.###"},
};
/* clang-format on */

static const Mark *mark_row(uint32_t mark)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i].mark == mark) {
            return &marks[i];
        }
    }
    return NULL;
}

bool mark_is_known(uint32_t mark)
{
    return mark_row(mark) != NULL;
}

int32_t below_floating_part(const Mask *body)
{
    const Rect box = mask_solid_box(body);
    const int32_t gap = mask_first_gap(body);
    return gap * 2 <= box.y + rect_bottom(box) ? gap : box.y;
}

/* Empty if none of the bearers has a mark that stands clear of its letter. */
static Mask artists_mark(Maker *maker, const LetterStyle *style, uint32_t mark)
{
    const bool is_small = style == maker->small;
    for (Str rest = str_from(mark_row(mark)->bearers); rest.length;) {
        const uint32_t small = utf8_take_any(&rest);
        const Piece *bearer = maker_own(maker, is_small ? small : unicode_other_case(small));
        if (!bearer) {
            bearer = maker_own(maker, is_small ? unicode_other_case(small) : small);
        }
        if (bearer && below_floating_part(&bearer->body) > mask_solid_box(&bearer->body).y) {
            const Mask part = mask_cut_rows(maker->scratch, &bearer->body, bearer->body.y,
                                            below_floating_part(&bearer->body));
            const Mask form = form_of_body(maker->scratch, &style->measures, &part);
            const bool is_dot = mark == DOT_ABOVE || mark == DOT_BELOW;
            if (!mask_is_empty(&form) && (!is_dot || form.width <= 2 * style->measures.stem)) {
                return form;
            }
        }
    }
    return (Mask){0};
}

/* Marks are drawn like the letters of a much smaller and somewhat lighter font. */
static Measures mark_measures(const Maker *maker, const LetterStyle *style)
{
    enum { HEIGHT_PERCENT = 26, MOST_BAR_PERCENT = 55, MOST_STEM_PERCENT = 70 };
    const Measures *letters = &style->measures;
    const int32_t size =
        (measures_height(&maker->capitals->measures) * 2 + letters->baseline - letters->ascender) /
        3;
    const int32_t pixel = letters->block;
    Measures small = *letters;
    const int32_t height =
        MAX(2 * pixel, on_grid(letters, round_div((int64_t)size * HEIGHT_PERCENT, 100)));
    small.top = small.baseline - height;
    small.bar =
        (int32_t)clamp(MIN(letters->bar, letters->stem), 1, height * MOST_BAR_PERCENT / 100);
    if (letters->detail > 1) {
        /* A smoothed stroke of one pixel is seldom at full strength anywhere. */
        small.bar = MAX(small.bar, MIN(letters->stem, pixel * 5 / 4));
    }
    small.stem = (int32_t)clamp(letters->stem, 1, height * MOST_STEM_PERCENT / 100);
    small.width = MAX(round_div(size * 2 + letters->width, 10), small.stem * 3 / 2);
    small.radius = MAX(letters->radius, height);
    small.pitch = 0;
    return small;
}

static bool is_symmetric(uint32_t mark)
{
    return mark == CIRCUMFLEX || mark == CARON || mark == MACRON || mark == BREVE || mark == RING;
}

/* A symmetric mark that would sit off centre gets its middle column twice, or loses it. */
static Mask pixel_mark(Arena *arena, const char *rows, uint32_t mark, int32_t letter_width)
{
    const int32_t width = (int32_t)str_find_byte(str_from(rows), '/');
    const int32_t height = (int32_t)str_count_byte(str_from(rows), '/') + 1;
    int32_t extra = 0;
    if (is_symmetric(mark) && letter_width % 2 == 0) {
        extra = mark == BREVE || mark == MACRON ? -1 : 1;
    }
    const Mask form = mask_new(arena, rect_between(0, 0, width + extra, height));
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < form.width; x++) {
            const int32_t column = x < form.width / 2 ? x : x - extra;
            *mask_cell(&form, x, y) = rows[y * (width + 1) + column] == '#' ? COVERED : 0;
        }
    }
    return form;
}

static Mask drawn_mark(Maker *maker, const LetterStyle *style, uint32_t mark, int32_t letter_width)
{
    Measures measures = mark_measures(maker, style);
    const int32_t block = measures.block;
    const int32_t rows = height_in_pixels(&measures);
    const bool is_pixel_art = measures.detail == 1 || block > measures.detail;
    if (rows == 2 || (rows == 3 && is_pixel_art)) {
        const int32_t columns = round_div(letter_width, block);
        const Mark *row = mark_row(mark);
        const bool has_room = !is_symmetric(mark) || columns > 3;
        const bool is_bold = style->measures.stem * 2 > block * 3 && has_room;
        const char *low = is_bold ? row->bold : row->thin;
        const char *tall = is_bold ? row->tall_bold : row->tall_thin;
        const bool is_tall = rows == 3 && has_room;
        const Mask pixels = pixel_mark(maker->scratch, is_tall ? tall : low, mark, columns);
        return mask_stretched(maker->scratch, &pixels,
                              rect_between(0, 0, pixels.width * block, pixels.height * block));
    }
    const bool is_curled =
        mark == RING || mark == TILDE || mark == HOOK || mark == CEDILLA || mark == OGONEK;
    if (is_curled) {
        measures.bar =
            MAX(measures.detail,
                MIN(measures.bar, round_div((int64_t)measures_height(&measures) * 2, 5)));
    }
    if (mark != ACUTE && mark != GRAVE) {
        measures.stem = MIN(measures.stem, measures.bar * 3 / 2);
    }
    const StrokeDrawing *drawing = drawing_for(mark);
    Frame frame = frame_for(&measures, drawing);
    if (is_symmetric(mark) && (frame.columns.to - letter_width) % 2 != 0) {
        frame.columns.to++;
    }
    return strokes_draw(maker->scratch, &measures, &frame, str_from(drawing->path));
}

static Mask drawn_dot(Maker *maker, const LetterStyle *style)
{
    const Measures *letters = &style->measures;
    const Measures small = mark_measures(maker, style);
    const int32_t most = measures_height(&small);
    const int32_t width = on_grid(letters, MIN(letters->stem + letters->detail / 4, most));
    enum { FLAT_UP_TO = 5, HEIGHT_PERCENT = 90 };
    const bool is_flat = height_in_pixels(&maker->capitals->measures) <= FLAT_UP_TO;
    const int32_t wanted = is_flat ? 0 : round_div((int64_t)width * HEIGHT_PERCENT, 100);
    const int32_t height = on_grid(letters, (int32_t)clamp(wanted, small.bar, most));
    const int32_t least = letters->block;
    const int32_t stem = MAX(width, least);
    const int32_t bar = MAX(height, least);
    const Frame frame = {.columns = {0, stem}, .rows = {0, bar}, .stem = stem, .bar = bar};
    return strokes_draw(maker->scratch, letters, &frame, STR("0,0"));
}

static Mask doubled(Arena *arena, const Measures *measures, const Mask *form, int32_t gap)
{
    const int32_t step = on_grid(measures, form->width + gap + measures->detail / 4);
    const Mask second = mask_moved(form, form->x + step, form->y);
    return mask_union(arena, form, &second);
}

/* As wide and as far apart as sits evenly on the letter. */
static Mask two_dots(Arena *arena, const Measures *measures, Mask dot, int32_t letter_width)
{
    const int32_t room = MAX(letter_width, measures->width * 3 / 4);
    const int32_t least_gap = gap_beside(measures, dot.width);
    const int32_t widest = MAX(on_grid(measures, (room - least_gap) / 2), 2 * measures->block);
    if (dot.width > widest) {
        dot = mask_stretched(arena, &dot, rect_between(0, 0, widest, dot.height));
    }
    int32_t gap = (int32_t)clamp(measures->width * 3 / 5 - 2 * dot.width, least_gap,
                                 MAX(dot.width, least_gap));
    if (measures->detail == 1 && (gap - letter_width) % 2 != 0) {
        const bool is_too_wide = 2 * dot.width + gap > letter_width;
        gap += gap > 2 || (gap == 2 && is_too_wide) ? -1 : 1;
    }
    return doubled(arena, measures, &dot, gap);
}

/* Long strokes lean past each other, and need no gap of their own. */
static Mask two_strokes(Arena *arena, const Measures *measures, Mask stroke)
{
    return doubled(arena, measures, &stroke,
                   stroke.width > 2 * measures->block ? 0 : measures->block);
}

/* A mark that is no pair of others. The artist's may be found the other way round. */
static Mask single_mark(Maker *maker, const LetterStyle *style, uint32_t mark, int32_t letter_width)
{
    Mask form = artists_mark(maker, style, mark);
    if (mask_is_empty(&form) && (mark == CARON || mark == CIRCUMFLEX)) {
        form = artists_mark(maker, style, mark == CARON ? CIRCUMFLEX : CARON);
        form = mask_flipped(maker->scratch, &form);
    }
    if (mask_is_empty(&form) && (mark == ACUTE || mark == GRAVE)) {
        form = artists_mark(maker, style, mark == ACUTE ? GRAVE : ACUTE);
        form = mask_mirrored(maker->scratch, &form);
    }
    if (!mask_is_empty(&form)) {
        return form;
    }
    const bool is_dot = mark == DOT_ABOVE || mark == DOT_BELOW;
    return is_dot ? drawn_dot(maker, style) : drawn_mark(maker, style, mark, letter_width);
}

Mask mark_form(Maker *maker, const LetterStyle *style, uint32_t mark, int32_t letter_width)
{
    if (mark != DIAERESIS && mark != DOUBLE_ACUTE) {
        return single_mark(maker, style, mark, letter_width);
    }
    const Mask pair = artists_mark(maker, style, mark);
    if (!mask_is_empty(&pair)) {
        return pair;
    }
    const Mask one = single_mark(maker, style, mark == DIAERESIS ? DOT_ABOVE : ACUTE, letter_width);
    return mark == DIAERESIS ? two_dots(maker->scratch, &style->measures, one, letter_width)
                             : two_strokes(maker->scratch, &style->measures, one);
}
