#include "screen/message_box.h"

#include "font/wrap_box.h"

/* From the box's width to the wrapping limit, and from its corner to the pen. */
enum { BOX_MARGINS = 14, PEN_LEFT = 12, PEN_TOP = 10 };

/* A tall glyph of the fallback pushes the next line down, and its outline takes a pixel. */
static void make_room_for_fallback(ScreenText *text)
{
    const int32_t usual = text->typeface->font.line_advance;
    int64_t drop = 0;
    int64_t shift = 0;
    int32_t step = usual;
    size_t line = 0;
    for (size_t i = 0; i < text->layout.stamps.count; i++) {
        Stamp *stamp = &text->layout.stamps.items[i];
        if (stamp->line != line) {
            drop += step - usual;
            shift = 0;
            step = usual;
            line = stamp->line;
        }
        if (stamp->glyph->is_added) {
            step = MAX(step, fallback_line_height(stamp->glyph));
            shift += text->typeface->fallback_outline;
        }
        stamp->top += drop;
        stamp->pen += shift;
    }
}

static BoxedText wrap(Arena *arena, const ScreenText *text)
{
    return text_wrap_for_box(arena, &text->typeface->font, &text->typeface->ink, text->text,
                             text->caption->place.wrap_width);
}

static void set_lines(Arena *arena, ScreenText *text, Str lines, int64_t x, int64_t y)
{
    text->text = lines;
    text->layout = text_lay_out(arena, &text->typeface->font, &text->typeface->ink, lines);
    make_room_for_fallback(text);
    text->x = (double)x;
    text->y = (double)y;
}

/* On a low screen the box is centred, as long as that lifts it. */
static int64_t top_of_box(int64_t screen_height, int64_t text_height)
{
    enum { ABOVE_MIDDLE = 150, LEAST_USUAL_TOP = 60 };
    const int64_t usual = screen_height / 2 - ABOVE_MIDDLE;
    const int64_t centred = screen_height / 2 - text_height / 2 - PEN_TOP;
    return usual < LEAST_USUAL_TOP ? MIN(centred, LEAST_USUAL_TOP) : usual;
}

static void arrange_in_box(Arena *arena, ScreenText *text)
{
    enum { CENTRED_BELOW = 30 };
    const Caption *caption = text->caption;
    const int64_t limit = caption->place.wrap_width;
    const int64_t width = limit + BOX_MARGINS;
    const BoxedText boxed = wrap(arena, text);
    const int64_t left = caption->screen_width / 2 - width / 2;
    const int64_t top = top_of_box(caption->screen_height, boxed.height);
    const int64_t indent = boxed.height < CENTRED_BELOW ? limit / 2 - boxed.width / 2 : 0;
    set_lines(arena, text, boxed.text, left + PEN_LEFT + indent, top + PEN_TOP);
    text->frame = (Area){.left = (double)left,
                         .top = (double)top,
                         .right = (double)(left + width),
                         .bottom = (double)(top + PEN_TOP + boxed.height + PEN_TOP)};
}

void caption_place_in_message_box(Caption *caption, uint32_t picture_width)
{
    enum { MARGINS_ON_SMALL_SCREEN = 50 };
    const int64_t width = picture_width > caption->screen_width
                              ? (int64_t)caption->screen_width - MARGINS_ON_SMALL_SCREEN
                              : picture_width;
    caption->certainty = PLACE_CERTAIN;
    caption->place = (TextPlace){.arrange = arrange_in_box,
                                 .scale_x = 1,
                                 .scale_y = 1,
                                 .wrap_width = saturate(MAX(width - BOX_MARGINS, 1))};
}

enum { NAME_LEFT = 246, NAME_RIGHT_MARGIN = 66, NAME_BOTTOM = 128, TALLEST_NAME = 120 };

/* A name that is too tall scrolls along one line, and so has no place. */
static void arrange_over_map(Arena *arena, ScreenText *text)
{
    const BoxedText boxed = wrap(arena, text);
    if (boxed.height <= TALLEST_NAME) {
        set_lines(arena, text, boxed.text, NAME_LEFT, NAME_BOTTOM - boxed.height);
    }
}

void caption_place_over_map(Caption *caption)
{
    /* The map's frame, and the name with it, moves on other screens. */
    const bool is_classic = caption->screen_width == CLASSIC_SCREEN_WIDTH &&
                            caption->screen_height == CLASSIC_SCREEN_HEIGHT;
    const int64_t room = (int64_t)caption->screen_width - NAME_LEFT - NAME_RIGHT_MARGIN;
    caption->certainty = is_classic ? PLACE_CERTAIN : PLACE_ASSUMED;
    caption->place = (TextPlace){.arrange = arrange_over_map,
                                 .scale_x = 1,
                                 .scale_y = 1,
                                 .wrap_width = saturate(MAX(room, 1))};
}
