/* Lays text out and draws it, with the arithmetic of the font's engine. */
#ifndef FNTC_FONT_DRAW_H
#define FNTC_FONT_DRAW_H

#include "font/font.h"

/* A glyph, and its pen and line top from those of the text. */
typedef struct {
    const Glyph *glyph;
    int64_t pen, top;
    size_t line;
} Stamp;

/* The room that a character takes, whether or not it has a glyph. */
typedef struct {
    uint32_t codepoint;
    int64_t pen, advance;
    size_t line;
} CharacterPlace;

typedef struct {
    VEC(Stamp) stamps; /* in drawing order; the space is one too */
    int64_t width;     /* the room that the longest line takes */
    int64_t height;
    int64_t left;             /* where that width starts */
    VEC(int64_t) line_widths; /* as the engine measures them, to align them */
    bool is_placed;           /* by text_align: the game's point for the text is 0, `point_y` */
    int64_t point_y;
    size_t lines;
    int64_t line_step;
    VEC(uint32_t) missing;      /* each once */
    VEC(CharacterPlace) places; /* only from text_lay_out_with_places */
} TextLayout;

/* `ink` is one bank of the font, cut to its ink. */
TextLayout text_lay_out(Arena *arena, const Font *font, const Bank *ink, Str text);
TextLayout text_lay_out_with_places(Arena *arena, const Font *font, const Bank *ink, Str text);
/* How far a character moves the pen, which stands at `pen` in its line, after `previous`. */
int64_t text_advance(const Font *font, const Bank *ink, uint32_t previous, Str character,
                     int64_t pen);
typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Alignment;
/* Moves each line as a game does that prints it at a point with this alignment. */
void text_align(TextLayout *layout, const Font *font, Alignment alignment);
/* Every glyph, in rows, with room between them. */
TextLayout chart_lay_out(Arena *arena, const Bank *ink);
/* The same in so many cells across. An outsized glyph takes several, and makes its row taller. */
TextLayout chart_lay_out_grid(Arena *arena, const Bank *ink, size_t columns, uint32_t gutter);
/* The box round the ordinary glyphs: a picture among the letters must not size every cell. */
Rect chart_usual_cell(Arena *arena, const Bank *ink);

typedef struct {
    uint32_t scale;
    Colour background;
    bool guides;        /* mark the line tops, each pen position, and the point of a placed text */
    DistanceKind field; /* the font's: distances are drawn as a shader does, sharp at any scale */
    double field_range;
} DrawOptions;

/* A true-colour image just large enough for the ink and the lines. False past a limit. */
bool text_draw(Job *job, Span at, const TextLayout *layout, const DrawOptions *options,
               Image *image);
/* The part of the layout that text_draw shows. */
Rect text_bounds(const TextLayout *layout, const DrawOptions *options);

#endif
