#include "font/wrap.h"

#include "base/unicode.h"
#include "font/draw.h"
#include "font/wrap_box.h"

typedef struct {
    const Font *font;
    const Bank *ink;
    int64_t room;
    Buf out;
} Wrapper;

static Str take_character(Str *rest, uint32_t *codepoint)
{
    const Str before = *rest;
    *codepoint = utf8_take_any(rest);
    return str_slice(before, 0, before.length - rest->length);
}

static int64_t pen_after(const Wrapper *wrapper, Str text, int64_t pen, uint32_t *previous)
{
    while (text.length) {
        uint32_t codepoint = 0;
        const Str character = take_character(&text, &codepoint);
        pen = saturate(pen + text_advance(wrapper->font, wrapper->ink, *previous, character, pen));
        *previous = codepoint;
    }
    return pen;
}

static void wrap_at_spaces(Wrapper *wrapper, Str line)
{
    int64_t pen = 0;
    uint32_t previous = UINT32_MAX;
    for (bool is_first = true; line.length; is_first = false) {
        const size_t spaces = line.length - str_trim_start(line, " ").length;
        Str piece = str_slice(line, 0, spaces + str_find_byte(str_skip(line, spaces), ' '));
        line = str_skip(line, piece.length);
        pen = pen_after(wrapper, piece, pen, &previous);
        if (!is_first && piece.length > spaces &&
            pen - wrapper->font->letter_spacing > wrapper->room) {
            buf_byte(&wrapper->out, '\n');
            piece = str_skip(piece, spaces);
            previous = UINT32_MAX;
            pen = pen_after(wrapper, piece, 0, &previous);
        }
        buf_add(&wrapper->out, piece);
    }
}

/* A line is kept up to its last space, or else up to the first character that was set on it. */
static void wrap_inside_words(Wrapper *wrapper, Str line)
{
    Str pending = str_slice(line, 0, 0);
    int64_t pen = 0;
    int64_t pending_width = 0;
    bool has_started = false;
    while (line.length) {
        uint32_t codepoint = 0;
        const Str character = take_character(&line, &codepoint);
        const int64_t advance =
            text_advance(wrapper->font, wrapper->ink, UINT32_MAX, character, pen);
        pending.length += character.length;
        pending_width += advance;
        pen += advance;
        if (codepoint == ' ' || codepoint == '\t' || !has_started) {
            buf_add(&wrapper->out, pending);
            pending = str_slice(line, 0, 0);
            pending_width = 0;
            has_started = true;
        } else if (pen > wrapper->room) {
            buf_byte(&wrapper->out, '\n');
            pen = pending_width;
            has_started = false;
        }
    }
    buf_add(&wrapper->out, pending);
}

Str text_break_lines(Arena *arena, const Font *font, const Bank *ink, Str text, int64_t room)
{
    static void (*const wrappers[])(Wrapper * wrapper, Str line) = {
        [WRAP_AT_SPACES] = wrap_at_spaces,
        [WRAP_INSIDE_WORDS] = wrap_inside_words,
    };
    if (font->engine->message_width) {
        return text_wrap_for_box(arena, font, ink, text, room).text;
    }
    Wrapper wrapper = {.font = font, .ink = ink, .room = room, .out = {.arena = arena}};
    while (text.length) {
        const bool has_break = str_find_byte(text, '\n') < text.length;
        wrappers[font->engine->wrap](&wrapper, str_split(&text, '\n'));
        buf_text(&wrapper.out, has_break ? "\n" : "");
    }
    return buf_str(&wrapper.out);
}
