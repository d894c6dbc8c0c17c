/* Lays text out and draws it, with the arithmetic of the font's engine. */
#ifndef FNTC_FONT_DRAW_H
#define FNTC_FONT_DRAW_H

#include "font/font.h"

/* A glyph, and its pen and line top from those of the text. */
typedef struct {
    const Glyph *glyph;
    int64_t pen, top;
} Stamp;

typedef struct {
    VEC(Stamp) stamps; /* in drawing order; the space is one too */
    int64_t width;     /* as the engine measures it */
    int64_t height;
    size_t lines;
    int64_t line_step;
    VEC(uint32_t) missing; /* each once */
} TextLayout;

/* `ink` is one bank of the font, cut to its ink. */
TextLayout text_lay_out(Arena *arena, const Font *font, const Bank *ink, Str text);
/* Every glyph, in rows, with room between them. */
TextLayout chart_lay_out(Arena *arena, const Bank *ink);

typedef struct {
    uint32_t scale;
    Colour background;
    bool guides; /* mark the line tops and each pen position */
} DrawOptions;

/* A true-colour image just large enough for the ink and the lines. False past a limit. */
bool text_draw(Job *job, Span at, const TextLayout *layout, const DrawOptions *options,
               Image *image);
/* Blends a glyph's image onto a true-colour one that holds it whole. */
void draw_over(const Image *target, uint32_t x, uint32_t y, const Image *source);
/* Blends one colour onto the part of `rect` that lies in the image. */
void draw_wash(const Image *target, Rect rect, Colour colour);

#endif
