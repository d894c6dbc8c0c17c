#include "report/screens.h"

#include "syntax/json.h"

#include <math.h>

static const char *language_name(const char *language)
{
    return language[0] ? language : PLAIN_LANGUAGE;
}

ScreenCounts screens_count(const GameScreens *screens)
{
    ScreenCounts counts = {0};
    for (size_t s = 0; s < screens->list.count; s++) {
        const GameScreen *screen = &screens->list.items[s];
        counts.pictures += (size_t)(screen->picture.path != NULL) + (screen->sheet.path != NULL);
        for (size_t i = 0; i < screen->scene.texts.count; i++) {
            const ScreenText *text = screen->scene.texts.items[i];
            if (screens_list_text(screens, screen, text)) {
                counts.texts++;
                counts.unplaced += !text->layout.lines;
            }
        }
        for (size_t i = 0; i < screen->faulty.count; i++) {
            const ScreenText *text = screen->faulty.items[i];
            if (screens_list_text(screens, screen, text)) {
                const bool is_slight = screen_text_severity(text) == SEVERITY_NOTE;
                counts.slight += is_slight;
                counts.overflowing += !is_slight;
            }
        }
    }
    return counts;
}

static const char *excerpt_of(Arena *arena, Str text)
{
    enum { MOST_CHARACTERS = 40 };
    Buf out = {.arena = arena};
    for (size_t i = 0; i < MOST_CHARACTERS && text.length; i++) {
        const uint32_t codepoint = utf8_take_any(&text);
        utf8_add(&out, codepoint == '\n' ? ' ' : codepoint);
    }
    buf_text(&out, text.length ? "..." : "");
    return buf_cstr(&out);
}

static void print_fault(Text *out, Locator *locator, const ScreenText *text)
{
    Arena *arena = out->buf.arena;
    const Place at = locate(locator, text->phrase->at);
    text_add(out, screen_text_severity(text) == SEVERITY_NOTE ? STYLE_YELLOW : STYLE_RED, "%6d px",
             screen_text_overflow(text));
    text_line(out, STYLE_PLAIN, " past %s: \"%s\"", screen_text_edge(arena, text),
              excerpt_of(arena, text->text));
    text_line(out, STYLE_DIM, "          %s:%u, drawn by %s", at.file, at.line,
              text->caption->element);
}

void screens_print(Text *out, const GameScreens *screens, bool with_notes)
{
    Locator locator = locator_new(out->buf.arena, out->buf.arena);
    for (size_t s = 0; s < screens->list.count; s++) {
        const GameScreen *screen = &screens->list.items[s];
        bool has_heading = false;
        for (size_t i = 0; i < screen->faulty.count; i++) {
            const ScreenText *text = screen->faulty.items[i];
            if (!screens_list_text(screens, screen, text) ||
                (!with_notes && screen_text_severity(text) == SEVERITY_NOTE)) {
                continue;
            }
            if (!has_heading) {
                text_add(out, STYLE_BOLD, "%s (%s)", screen->scene.screen,
                         language_name(screen->scene.language));
                text_line(out, STYLE_PLAIN, "%s%s", screen->picture.path ? ": " : "",
                          screen->picture.path ? screen->picture.path : "");
                has_heading = true;
            }
            print_fault(out, &locator, text);
        }
    }
}

void screens_print_summary(Text *out, const GameScreens *screens, const char *folder)
{
    const ScreenCounts counts = screens_count(screens);
    text_add(out, STYLE_PLAIN, "%zu text%s on %zu screen%s: ", counts.texts, plural(counts.texts),
             screens->list.count, plural(screens->list.count));
    if (counts.overflowing) {
        text_add(out, STYLE_RED, "%zu %s not fit", counts.overflowing,
                 counts.overflowing == 1 ? "does" : "do");
    } else {
        text_add(out, STYLE_GREEN, "none is too large");
    }
    if (counts.slight) {
        text_add(out, STYLE_PLAIN, ", %zu note%s", counts.slight, plural(counts.slight));
    }
    if (counts.unplaced) {
        text_add(out, STYLE_PLAIN, "; %zu could not be placed", counts.unplaced);
    }
    text_end_line(out);
    if (counts.pictures) {
        text_line(out, STYLE_PLAIN, "%s: %zu picture%s", folder, counts.pictures,
                  plural(counts.pictures));
    }
}

/* A large game has too many texts for a tree of them, so they are written piece by piece. */
static void add_string(Buf *out, const char *key, const char *value)
{
    buf_text(out, key);
    buf_text(out, value ? json_quote(out->arena, value) : "null");
}

/* To two decimals, which no C library rounds its own way. */
static void add_length(Buf *out, const char *before, double length)
{
    const double farthest = 1e12;
    const int64_t hundredths = (int64_t)floor(MIN(fabs(length), farthest) * 100 + 0.5);
    buf_text(out, before);
    buf_text(out, length < 0 && hundredths ? "-" : "");
    buf_decimal(out, hundredths / 100);
    if (hundredths % 100) {
        buf_printf(out, ".%02d", (int)(hundredths % 100));
    }
}

static void add_area(Buf *out, const char *key, Area area)
{
    buf_text(out, key);
    if (area_is_empty(area)) {
        buf_text(out, "null");
        return;
    }
    add_length(out, "[", area.left);
    add_length(out, ", ", area.top);
    add_length(out, ", ", area.right - area.left);
    add_length(out, ", ", area.bottom - area.top);
    buf_text(out, "]");
}

static void add_text(Buf *out, Locator *locator, const GameScreen *screen, const ScreenText *text)
{
    const Caption *caption = text->caption;
    const Place at = locate(locator, text->phrase->at);
    const bool overflows = screen_text_overflows(text);
    add_string(out, "\n    {\"screen\": ", caption->screen);
    add_string(out, ", \"element\": ", caption->element);
    add_string(out, ", \"language\": ", language_name(caption->language));
    add_string(out, ", \"text\": ", utf8_clean(out->arena, text->text));
    add_string(out, ", \"font\": ", caption->font);
    add_length(out, ", \"bank\": ", caption->bank);
    add_area(out, ", \"box\": ", text->ink);
    add_area(out, ", \"window\": ", caption->place.window);
    buf_text(out, overflows ? ", \"overflows\": true" : ", \"overflows\": false");
    add_length(out, ", \"overflow\": ", screen_text_overflow(text));
    add_string(out, ", \"side\": ", overflows ? screen_side_name(text->side) : NULL);
    add_string(out, ", \"severity\": ",
               screen_text_is_at_fault(text) ? severity_name(screen_text_severity(text)) : NULL);
    add_string(out, ", \"file\": ", at.file);
    add_length(out, ", \"line\": ", at.line);
    add_length(out, ", \"column\": ", at.column);
    add_string(out, ", \"picture\": ", screen->picture.path);
    buf_text(out, "}");
}

static void add_picture(Buf *out, const GameScreen *screen, const ScreenPicture *picture)
{
    if (!picture->path) {
        return;
    }
    buf_text(out, out->data[out->length - 1] == '}' ? "," : "");
    add_string(out, "\n    {\"file\": ", picture->path);
    add_string(out, ", \"kind\": ", picture == &screen->sheet ? "overflows" : "screen");
    add_string(out, ", \"screen\": ", screen->scene.screen);
    add_string(out, ", \"language\": ", language_name(screen->scene.language));
    buf_printf(out, ", \"width\": %u, \"height\": %u, \"overflows\": %zu}", picture->width,
               picture->height, screen->faulty.count);
}

void screens_print_json(Text *out, const GameScreens *screens)
{
    Buf *json = &out->buf;
    Locator locator = locator_new(json->arena, json->arena);
    buf_text(json, "{\n  \"pictures\": [");
    for (size_t s = 0; s < screens->list.count; s++) {
        const GameScreen *screen = &screens->list.items[s];
        add_picture(json, screen, &screen->picture);
        add_picture(json, screen, &screen->sheet);
    }
    buf_text(json, "\n  ],\n  \"texts\": [");
    const char *separator = "";
    for (size_t s = 0; s < screens->list.count; s++) {
        const GameScreen *screen = &screens->list.items[s];
        for (size_t i = 0; i < screen->scene.texts.count; i++) {
            if (screens_list_text(screens, screen, screen->scene.texts.items[i])) {
                buf_text(json, separator);
                add_text(json, &locator, screen, screen->scene.texts.items[i]);
                separator = ",";
            }
        }
    }
    buf_text(json, "\n  ]\n}\n");
}
