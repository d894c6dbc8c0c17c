/* The model: what a font draws, in no format's terms. Units are pixels, x grows to the right and y
 * downwards from the top of the line. Once read, a font's arrays and pixels are never changed; a
 * step that changes a font points its own copy of the Font at new ones. */
#ifndef FNTC_FONT_FONT_H
#define FNTC_FONT_FONT_H

#include "diag/job.h"
#include "font/distances.h"
#include "font/engine.h"
#include "image/image.h"

/* A bank's palette replaces that of the glyphs in the same class. */
typedef enum { RECOLOUR_NEVER, RECOLOUR_32, RECOLOUR_256 } Recolour;

typedef struct {
    uint32_t codepoint;
    int32_t advance;
    int32_t x, y; /* from the pen to the image's top left corner */
    Image image;  /* may be empty; hidden colours are cleared, except in a distance field */
    Recolour recolour;
    bool is_added; /* by a step or a repair: the font's own files do not draw it */
    Span origin;   /* the entry that defined it */
} Glyph;

/* Palette banks share one array of glyphs. */
typedef struct {
    const Glyph *glyphs; /* by code point, each once; the space only if it has ink */
    size_t count;
    const Palette *palette;
    Recolour recolour;
} Bank;

typedef struct {
    uint32_t first, second;
    int32_t amount;
} Kerning;

/* A setting that does not change what is drawn, kept for a writer of the same format. */
typedef struct {
    const char *key, *value;
} Extra;

typedef VEC(Extra) Extras;

/* How MUGEN places a text at a point of the screen. A PGE font may carry this for the way back. */
typedef struct {
    bool is_known;
    int32_t height;  /* Size.h: the point lies in the last of this many rows from the line top */
    int32_t spacing; /* Spacing.x: alignment takes this off the width of a line */
} Anchor;

/* How the TrueType font looks with which TheXTech draws the characters that a PGE font lacks. */
typedef struct {
    const char *face, *small_face; /* NULL for the game's default; small is for the 1x ports */
    int32_t size, small_size;      /* 0 for the cell's width, and for `size` */
    bool is_outlined;
    uint32_t colour, outline_colour; /* 0xRRGGBBAA */
} Fallback;

typedef struct {
    const char *format; /* as --to spells it, or "truetype" */
    const char *name, *author;
    Span origin, name_origin;

    int32_t line_advance, space_advance;
    int32_t baseline; /* below the line top; only meaningful if `has_baseline` */
    bool has_baseline;
    int32_t size; /* nominal; 0 if the format has none */

    const Bank *banks; /* at least one */
    size_t bank_count;
    Bank default_glyph;     /* none or one: drawn for a missing character */
    const Kerning *kerning; /* by first and second, each pair once, never 0 */
    size_t kerning_count;
    DistanceKind distance_field; /* if it is one, the boxes of glyphs must not be trimmed */
    double distance_range;       /* in pixels, from the lowest value to the highest; 0 if unknown */
    bool is_rasterised;          /* by FreeType */
    bool has_sprite_numbers;     /* each glyph is the sprite that has its code for a number */
    bool is_sample;              /* lint drew only a few of an outline font's glyphs */

    const Engine *engine;   /* the one that it was read as */
    int32_t letter_spacing; /* the part of every advance that the engine adds */
    Anchor anchor;
    StandIns stand_ins;

    /* PGE; the width is 0 elsewhere. The cell also spaces tabs, and places the fallback. */
    int32_t cell_width, cell_height;
    int32_t cell_x, cell_y; /* glyph-offset */
    bool is_texture_scaled;
    size_t table_count; /* as the profile states it */
    Fallback fallback;
    bool needs_extensions; /* its files hold what only the engines know, not the published format */
    Extras extras;
} Font;

typedef VEC(Glyph) Glyphs;
typedef VEC(Kerning) Kernings;

/* Makes the `box` of `whole` the glyph's image, where `whole` stood in the image's place. */
void glyph_set_ink(Glyph *glyph, const Image *whole, Rect box);

/* Sorts glyphs given in source order. Of two for one character the later stays. */
Bank bank_from(Arena *arena, const Glyphs *glyphs);
const Glyph *bank_find(const Bank *bank, uint32_t codepoint);
/* How many glyphs, the last ones, have a higher code. */
size_t bank_count_above(const Bank *bank, uint32_t codepoint);
uint64_t bank_pixels(const Bank *bank);
/* A glyph's image in the bank's colours. */
Image bank_image(const Bank *bank, const Glyph *glyph);
/* The same for all its glyphs. */
Image *bank_images(Arena *arena, const Bank *bank);
/* A glyph as drawn: in the bank's colours, cut to its ink, and at 0, 0 if it is blank. */
Glyph glyph_ink(const Font *font, const Bank *bank, const Glyph *glyph);
/* The same for a whole bank. */
Bank bank_ink(Job *job, const Font *font, const Bank *bank);
/* The box round all images, from the pen; all zeros if there are none. */
Rect bank_extent(const Bank *bank);

void font_set_bank(Arena *arena, Font *font, Bank bank);
/* Takes pairs in source order. The later of two stays, unless it is 0 or a character is absent. */
void font_set_kerning(Arena *arena, Font *font, const Kerning *pairs, size_t count);
int32_t font_kerning(const Font *font, uint32_t first, uint32_t second);
/* The stated baseline, or else the line that most capitals and digits stand on. */
int32_t font_baseline(Job *job, const Font *font);
/* The height of most capitals and digits. */
int32_t font_capital_height(Job *job, const Font *font);
/* Whether a bank differs from the one before it only in its palette. */
bool font_bank_shares_glyphs(const Font *font, size_t bank);
/* What the engine draws for a bank number, also one that the font lacks. */
const Bank *font_bank_as_drawn(const Font *font, size_t bank);
/* Whether any bank draws anything. */
bool font_has_ink(const Font *font);
/* The highest code that every release of the font's engine draws from it. */
uint32_t font_last_drawn(const Font *font);
/* NULL if absent. */
const char *font_extra(const Font *font, const char *key);

/* Makes each bank's glyphs anew with `change`, once for banks that share them. */
typedef Bank BankChange(Job *job, const Bank *bank, const void *context);
void font_change_banks(Job *job, Font *font, BankChange *change, const void *context);
/* The same for a change that needs only the glyph. The default glyph gets it too. */
typedef void GlyphChange(Glyph *glyph, const void *context);
void font_change_glyphs(Job *job, Font *font, GlyphChange *change, const void *context);
/* Removes the glyphs that `unwanted` picks, and their kerning. */
typedef bool GlyphTest(const Glyph *glyph, const void *context);
void font_remove_glyphs(Job *job, Font *font, GlyphTest *unwanted, const void *context);

/* Holds the counts, pixels and metrics, enlarged `scale` times, against the limits. */
bool font_within_limits(Job *job, const Font *font, uint32_t scale);

#endif
