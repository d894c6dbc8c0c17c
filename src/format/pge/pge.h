/* PGE / Moondust raster fonts: a .font.ini profile, its maps, and one texture for each map. */
#ifndef FNTC_FORMAT_PGE_PGE_H
#define FNTC_FORMAT_PGE_PGE_H

#include "format/writer.h"

/* A padding is written as the character with the code PGE_PADDING_ZERO + padding. */
enum { PGE_PADDING_ZERO = '0', PGE_PUBLISHED_PADDING = 9, PGE_WIDEST_PADDING = 255 };

bool pge_probe(const Source *head);
bool pge_read(Reader *reader, Source *source, Font *font);
bool pge_write(Writer *writer, Font *font);

/* The hooks of its row among the targets. */
bool pge_copies(const WriteOptions *options, const Font *font);
bool pge_reuse(Writer *writer, const Original *original, Font *font);
const char *pge_font_name(Arena *arena, const Font *font, const char *stem);
/* As Extender in format/extend.h. */
bool pge_extend(Writer *writer, const Original *original, Font *font);

/* What the font's engine adds to space-width. */
static inline int32_t pge_space_extra(const Font *font)
{
    return engine_has(font->engine, HABIT_WIDENS_SPACE) ? font->letter_spacing / 2 : 0;
}

static inline int32_t pge_space_width(const Font *font)
{
    return font->space_advance - pge_space_extra(font);
}

/* Entries for these load, but the engines never draw them. */
static inline bool pge_never_draws(uint32_t codepoint)
{
    return codepoint == '\0' || codepoint == '\t' || codepoint == '\n' || codepoint == ' ';
}

/* Whether TheXTech 1.3.7, which divides in single precision, finds the start of a cell. */
static inline bool pge_old_origin_is_exact(uint32_t index, uint32_t count, uint32_t extent)
{
    /* Volatile, or an x87 would keep more precision than the engine has. */
    const volatile float share = (float)index / (float)count;
    const volatile float origin = (float)extent * share;
    return (uint64_t)origin == (uint64_t)index * extent / count;
}

#endif
