#include "screen/screen_text.h"

#include "font/wrap.h"

#include <math.h>

enum { LONGEST_TEXT = 1 << 16 };

/* Less than this covers the middle of no pixel. */
static const double least_overflow = 0.5;

static KeptTypeface spaced(Arena *arena, const KeptTypeface *typeface, const TextPlace *place)
{
    KeptTypeface wider = *typeface;
    if (place->engine) {
        wider.font.engine = place->engine;
    }
    wider.font.line_advance = saturate((int64_t)wider.font.line_advance + place->spacing_y);
    if (!place->spacing_x || wider.font.is_rasterised || !wider.ink.count) {
        return wider;
    }
    wider.font.letter_spacing = saturate((int64_t)wider.font.letter_spacing + place->spacing_x);
    wider.font.space_advance = saturate((int64_t)wider.font.space_advance + place->spacing_x);
    Glyph *glyphs = arena_copy(arena, wider.ink.glyphs, wider.ink.count * sizeof(Glyph));
    for (size_t i = 0; i < wider.ink.count; i++) {
        glyphs[i].advance = saturate((int64_t)glyphs[i].advance + place->spacing_x);
    }
    wider.ink.glyphs = glyphs;
    return wider;
}

static void arrange_at_point(Arena *arena, ScreenText *text)
{
    const TextPlace *place = &text->caption->place;
    const KeptTypeface typeface = spaced(arena, text->typeface, place);
    const Font *font = &typeface.font;
    if (place->wrap_width) {
        text->text = text_break_lines(arena, font, &typeface.ink, text->text, place->wrap_width);
    }
    text->layout = text_lay_out(arena, font, &typeface.ink, text->text);
    text_align(&text->layout, font, place->alignment);
    if (place->rounds_line_step) {
        const double step = font->line_advance * place->scale_y;
        text->line_gap = floor(step + 0.5) - step;
    }
    text->x = place->x;
    text->y = place->y - (double)text->layout.point_y * place->scale_y;
    if (font->is_rasterised) {
        text->y += place->outline_drop * place->scale_y;
    }
}

static Area area_between(double x1, double y1, double x2, double y2)
{
    return (Area){
        .left = MIN(x1, x2), .top = MIN(y1, y2), .right = MAX(x1, x2), .bottom = MAX(y1, y2)};
}

Area screen_text_stamp_area(const ScreenText *text, size_t stamp)
{
    const TextPlace *place = &text->caption->place;
    const Stamp *placed = &text->layout.stamps.items[stamp];
    const Glyph *glyph = placed->glyph;
    double x = (double)(placed->pen + glyph->x);
    if (place->keeps_half_pixels && place->alignment == ALIGN_CENTER) {
        x -= (double)(text->layout.line_widths.items[placed->line] % 2) / 2;
    }
    const double left = text->x + x * place->scale_x;
    const double top = text->y + (double)(placed->top + glyph->y) * place->scale_y +
                       (double)placed->line * text->line_gap;
    const double stretch = text->typeface->font.is_rasterised ? 1 + place->outline_stretch : 1;
    return area_between(left * stretch, top, (left + glyph->image.width * place->scale_x) * stretch,
                        top + glyph->image.height * place->scale_y);
}

static Area ink_of(const ScreenText *text)
{
    Area ink = {0};
    for (size_t i = 0; i < text->layout.stamps.count; i++) {
        const Area area = screen_text_stamp_area(text, i);
        if (area_is_empty(ink)) {
            ink = area;
        } else if (!area_is_empty(area)) {
            ink = area_between(MIN(ink.left, area.left), MIN(ink.top, area.top),
                               MAX(ink.right, area.right), MAX(ink.bottom, area.bottom));
        }
    }
    return ink;
}

static Area area_overlap(Area a, Area b)
{
    return (Area){.left = MAX(a.left, b.left),
                  .top = MAX(a.top, b.top),
                  .right = MIN(a.right, b.right),
                  .bottom = MIN(a.bottom, b.bottom)};
}

static double reach_beyond(Area ink, Area limit, ScreenSide side)
{
    const double reaches[] = {[SIDE_LEFT] = limit.left - ink.left,
                              [SIDE_RIGHT] = ink.right - limit.right,
                              [SIDE_TOP] = limit.top - ink.top,
                              [SIDE_BOTTOM] = ink.bottom - limit.bottom};
    return reaches[side];
}

static void measure(ScreenText *text)
{
    const Caption *caption = text->caption;
    const Area screen = {.right = caption->screen_width, .bottom = caption->screen_height};
    const Area window = caption->place.window;
    text->limit = area_is_empty(window) ? screen : area_overlap(screen, window);
    for (ScreenSide side = SIDE_LEFT; side <= SIDE_BOTTOM; side++) {
        const double reach = reach_beyond(text->ink, text->limit, side);
        if (side == SIDE_LEFT || reach >= text->beyond) {
            text->beyond = reach;
            text->side = side;
        }
    }
    text->passes_window = text->beyond > reach_beyond(text->ink, screen, text->side);
}

ScreenText screen_text_lay_out(Arena *arena, const Caption *caption, const Phrase *phrase,
                               const KeptTypeface *typeface)
{
    ScreenText text = {.caption = caption,
                       .phrase = phrase,
                       .typeface = typeface,
                       .text = phrase_as_drawn(arena, phrase)};
    if (!typeface || caption->certainty == PLACE_UNKNOWN || text.text.length > LONGEST_TEXT) {
        return text;
    }
    (caption->place.arrange ? caption->place.arrange : arrange_at_point)(arena, &text);
    text.ink = ink_of(&text);
    if (!area_is_empty(text.ink)) {
        measure(&text);
    }
    return text;
}

bool screen_text_overflows(const ScreenText *text)
{
    return text->beyond >= least_overflow;
}

bool screen_text_is_at_fault(const ScreenText *text)
{
    return screen_text_overflows(text) && text->caption->certainty == PLACE_CERTAIN &&
           !area_is_empty(area_overlap(text->ink, text->limit));
}

Severity screen_text_severity(const ScreenText *text)
{
    enum { SLIGHT_OVERFLOW = 2 };
    const bool matters =
        screen_text_overflow(text) > SLIGHT_OVERFLOW && text->caption->language_is_offered;
    return matters ? SEVERITY_WARNING : SEVERITY_NOTE;
}

int32_t screen_text_overflow(const ScreenText *text)
{
    return (int32_t)MIN(MAX(text->beyond + least_overflow, 0), (double)INT32_MAX);
}

const char *screen_side_name(ScreenSide side)
{
    static const char *const names[] = {
        [SIDE_LEFT] = "left", [SIDE_RIGHT] = "right", [SIDE_TOP] = "top", [SIDE_BOTTOM] = "bottom"};
    return names[side];
}

const char *screen_text_edge(Arena *arena, const ScreenText *text)
{
    return str_format(arena, "the %s edge of %s", screen_side_name(text->side),
                      text->passes_window ? "its window" : "the screen");
}
