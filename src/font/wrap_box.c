#include "font/wrap_box.h"

#include "base/unicode.h"
#include "font/draw.h"

typedef struct {
    const Font *font;
    const Bank *ink;
    Str text;
    int64_t limit;
    int64_t last_height; /* of the latest character, which also counts for an empty line */
    int64_t widest;
} BoxWrapper;

typedef struct {
    size_t length, taken; /* in bytes: what is shown, and that with its break */
    int64_t height;
    bool is_broken;
} BoxLine;

int32_t fallback_line_height(const Glyph *glyph)
{
    return (int32_t)glyph->image.height + 2;
}

/* A tab is measured by its place among the characters, and not as it is drawn. */
static int64_t measure(BoxWrapper *wrapper, Str character, uint32_t codepoint, int64_t place)
{
    const Font *font = wrapper->font;
    const Glyph *glyph = bank_find(wrapper->ink, codepoint);
    wrapper->last_height =
        glyph && glyph->is_added ? fallback_line_height(glyph) : font->line_advance;
    if (codepoint == '\t') {
        const int64_t space = MAX(font->space_advance, 1);
        return space * (4 - place / space % 4);
    }
    return codepoint == '\r' ? 0 : text_advance(font, wrapper->ink, UINT32_MAX, character, 0);
}

static void widen(BoxWrapper *wrapper, int64_t width)
{
    wrapper->widest = MAX(wrapper->widest, width);
}

/* After a break at a blank, the first sum that reached the limit stays as the width. */
static BoxLine break_at_blank(BoxWrapper *wrapper, BoxLine line, int64_t pen)
{
    if (wrapper->widest < wrapper->limit) {
        widen(wrapper, pen);
    }
    line.height = MAX(line.height, wrapper->last_height);
    return line;
}

static BoxLine take_line(BoxWrapper *wrapper, Str text)
{
    const bool is_first = text.data == wrapper->text.data;
    BoxLine at_blank = {0};
    int64_t pen = 0;
    int64_t height = 0;
    Str rest = text;
    for (int64_t place = !is_first; rest.length; place++) {
        const size_t start = text.length - rest.length;
        const uint32_t codepoint = utf8_take_any(&rest);
        const size_t end = text.length - rest.length;
        if (codepoint == '\n') {
            widen(wrapper, pen);
            return (BoxLine){.length = start,
                             .taken = end,
                             .height = MAX(height, wrapper->last_height),
                             .is_broken = true};
        }
        const int64_t advance =
            measure(wrapper, str_slice(text, start, end - start), codepoint, place);
        height = MAX(height, wrapper->last_height);
        if ((codepoint == ' ' || codepoint == '\t') && (start || !is_first)) {
            at_blank =
                (BoxLine){.length = start, .taken = end, .height = height, .is_broken = true};
        }
        const bool is_full =
            pen + advance > wrapper->limit || (pen + advance == wrapper->limit && rest.length);
        if (is_full && at_blank.is_broken) {
            return break_at_blank(wrapper, at_blank, pen + advance);
        }
        /* The game would freeze on a character that alone fills the line. */
        if (is_full && start) {
            widen(wrapper, pen);
            return (BoxLine){.length = start, .taken = start, .height = height, .is_broken = true};
        }
        pen += advance;
    }
    widen(wrapper, pen);
    return (BoxLine){.length = text.length, .taken = text.length, .height = height};
}

BoxedText text_wrap_for_box(Arena *arena, const Font *font, const Bank *ink, Str text,
                            int64_t limit)
{
    BoxWrapper wrapper = {.font = font, .ink = ink, .text = text, .limit = limit};
    Buf out = {.arena = arena};
    int64_t height = 0;
    while (text.length) {
        const BoxLine line = take_line(&wrapper, text);
        buf_add(&out, str_slice(text, 0, line.length));
        buf_text(&out, line.is_broken ? "\n" : "");
        height += line.height;
        text = str_skip(text, line.taken);
    }
    return (BoxedText){buf_str(&out), wrapper.widest, height};
}
