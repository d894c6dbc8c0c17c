/* Gives a typeface the glyphs that its engine takes from the game's outline fonts. */
#include "base/unicode.h"
#include "font/placement.h"
#include "format/format.h"
#include "pack/pack.h"
#include "raster/scale.h"

typedef struct {
    Arena *keep;
    const Reader *reader;
    const Font *font;
    bool has_pixels;
    CharSet *missing;
    Glyphs glyphs;
} Borrowing;

/* The latest of the name that the font asks for, else the usual one. */
static size_t first_face(const Caption *caption, const Font *font)
{
    const FallbackFaces *faces = caption->fallbacks;
    for (size_t i = faces->count; font->fallback.face && i-- > 0;) {
        if (faces->items[i].name && strcmp(faces->items[i].name, font->fallback.face) == 0) {
            return i;
        }
    }
    return caption->usual_fallback;
}

typedef struct {
    uint32_t size, scale;
} FaceSize;

static FaceSize size_of(const FallbackFace *face, const Font *font)
{
    const uint32_t wanted = (uint32_t)MAX(font_fallback_size(font), 0);
    if (face->bitmap_size) {
        const bool is_doubled = face->is_doubled || 2ULL * wanted > 3ULL * face->bitmap_size;
        return (FaceSize){face->bitmap_size, is_doubled ? 2 : 1};
    }
    return face->is_doubled ? (FaceSize){wanted / 2, 2} : (FaceSize){wanted, 1};
}

/* It stands on the foot of the cell, and takes at least the cell's width. */
static Glyph borrowed(const Borrowing *borrowing, const Font *outline, const Glyph *source,
                      FaceSize size)
{
    const Font *font = borrowing->font;
    const int32_t scale = (int32_t)size.scale;
    const Glyph ink = glyph_ink(outline, &outline->banks[0], source);
    const int32_t advance = image_is_empty(&ink.image) ? (int32_t)size.size / 4 : ink.advance;
    Glyph glyph = {
        .codepoint = ink.codepoint,
        .advance = MAX(advance * scale, font->cell_width) + font->letter_spacing,
        .x = font->cell_x + ink.x * scale,
        .y = font->cell_height + (ink.y - outline->baseline) * scale,
        .image = {.width = ink.image.width * size.scale, .height = ink.image.height * size.scale},
        .is_added = true};
    if (borrowing->has_pixels && !image_is_empty(&ink.image)) {
        const Image coloured = image_as_true_colour(borrowing->reader->job->arena, &ink.image);
        glyph.image = image_enlarge(borrowing->keep, &coloured, size.scale);
    }
    return glyph;
}

static void borrow_from(Borrowing *borrowing, const FallbackFace *face, FaceSize size)
{
    Job *job = job_new_under(borrowing->reader->job);
    ReadOptions options = {.anywhere = borrowing->reader->options->anywhere,
                           .rasterising = {.size = size.size,
                                           .mono = face->is_mono,
                                           .wanted = borrowing->missing,
                                           .without_kerning = true}};
    const uint32_t colour = borrowing->font->fallback.colour;
    VEC_PUSH(job->arena, &options.rasterising.inks,
             RGBA(colour >> 24, colour >> 16, colour >> 8, OPAQUE));
    Reader reader = reader_new(job, borrowing->reader->vfs, &options);
    const Font *outline = font_read(&reader, face->path);
    for (size_t i = 0; outline && i < outline->banks[0].count; i++) {
        const Glyph *glyph = &outline->banks[0].glyphs[i];
        if (charset_has(borrowing->missing, glyph->codepoint)) {
            charset_remove(borrowing->missing, glyph->codepoint);
            VEC_PUSH(borrowing->reader->job->arena, &borrowing->glyphs,
                     borrowed(borrowing, outline, glyph, size));
        }
    }
    job_free(job);
}

static void add_characters_of(CharSet *set, const Game *game, const Caption *model)
{
    for (size_t c = 0; c < game->captions.count; c++) {
        const Caption *caption = &game->captions.items[c];
        const bool counts = caption->certainty != PLACE_UNKNOWN && caption->font &&
                            captions_share_typeface(caption, model) &&
                            strcmp(caption->font, model->font) == 0;
        for (size_t i = 0; counts && i < caption->texts->count; i++) {
            for (PhraseCursor cursor = phrase_start(&caption->texts->items[i]);
                 phrase_next(&cursor);) {
                charset_add(set, cursor.codepoint);
            }
        }
    }
}

void pack_add_fallback_glyphs(const Pack *pack, const Reader *reader, const Font *font,
                              KeptTypeface *typeface)
{
    const Caption *caption = typeface->caption;
    if (!caption->fallbacks) {
        return;
    }
    Arena *arena = reader->job->arena;
    Borrowing borrowing = {.keep = pack->arena,
                           .reader = reader,
                           .font = font,
                           .has_pixels = pack->keeps_pixels,
                           .missing = NEW(arena, CharSet)};
    for (size_t i = 0; i < pack->games.count; i++) {
        add_characters_of(borrowing.missing, pack->games.items[i].game, caption);
    }
    for (size_t i = 0; i < typeface->ink.count; i++) {
        charset_remove(borrowing.missing, typeface->ink.glyphs[i].codepoint);
        VEC_PUSH(arena, &borrowing.glyphs, typeface->ink.glyphs[i]);
    }
    /* The other faces are asked at the size of the first. */
    const FallbackFaces *faces = caption->fallbacks;
    const size_t first = first_face(caption, font);
    const FaceSize size = size_of(&faces->items[first], font);
    for (size_t i = 0; i < faces->count && charset_next(borrowing.missing, 0) <= UNICODE_LAST;
         i++) {
        FallbackFace face = faces->items[(first + i) % faces->count];
        face.is_mono = faces->items[first].is_mono;
        borrow_from(&borrowing, &face, size);
    }
    const Bank all = bank_from(arena, &borrowing.glyphs);
    typeface->ink = (Bank){.glyphs = arena_copy(pack->arena, all.glyphs, all.count * sizeof(Glyph)),
                           .count = all.count};
    typeface->fallback_outline = font->fallback.is_outlined ? (int32_t)size.scale : 0;
}
