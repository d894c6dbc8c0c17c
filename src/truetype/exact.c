#include "truetype/exact.h"

#include "font/pixels.h"
#include "truetype/kerning/kerning.h"

#include FT_COLOR_H

/* Kerning is read between private characters, which no rule for a script or a mark touches. */
enum { FIRST_PRIVATE = 0xF0000 };

typedef struct {
    Job *job;
    Font *font;
    Typeface typeface;
    Face face;
    /* For each bank: transparent, and then the entries of its palette. */
    Colour *colours;
    size_t colour_count, bank_count;
    bool has_layers;
    bool *is_soft;           /* whether a colour lets others show through in some bank */
    const Palette *palettes; /* for each bank, or NULL if the colours are too many for one */
} ExactReader;

/* Which colour each pixel of a glyph has. */
typedef struct {
    Rect box; /* from the pen on the baseline */
    uint16_t *colours;
} ColourPlane;

static bool fail(const ExactReader *reader, const char *problem)
{
    diag_add(reader->job, RULE_UNDRAWABLE_GLYPH, reader->font->origin, "%s", problem);
    return false;
}

static bool read_colours(ExactReader *reader, Colour ink)
{
    Arena *arena = reader->job->arena;
    FT_Face face = reader->face.plain;
    FT_Palette_Data data = {0};
    reader->has_layers = !FT_Palette_Data_Get(face, &data) && data.num_palettes;
    reader->bank_count = reader->has_layers ? data.num_palettes : 1;
    reader->colour_count = 1 + (reader->has_layers ? (size_t)data.num_palette_entries : 1);
    reader->colours = NEW_ARRAY(arena, Colour, reader->bank_count * reader->colour_count);
    reader->is_soft = NEW_ARRAY(arena, bool, reader->colour_count);
    reader->colours[1] = ink;
    for (FT_UShort bank = 0; bank < data.num_palettes; bank++) {
        FT_Color *entries = NULL;
        if (FT_Palette_Select(face, bank, &entries)) {
            return fail(reader, "FreeType cannot read a palette");
        }
        for (size_t i = 1; i < reader->colour_count; i++) {
            const FT_Color entry = entries[i - 1];
            reader->colours[bank * reader->colour_count + i] =
                RGBA(entry.red, entry.green, entry.blue, entry.alpha);
            reader->is_soft[i] = reader->is_soft[i] || entry.alpha != OPAQUE;
        }
    }
    return true;
}

static void make_palettes(ExactReader *reader)
{
    if (reader->colour_count > PALETTE_SIZE) {
        return;
    }
    Palette *palettes = NEW_ARRAY(reader->job->arena, Palette, reader->bank_count);
    for (size_t bank = 0; bank < reader->bank_count; bank++) {
        memcpy(palettes[bank].colours, &reader->colours[bank * reader->colour_count],
               reader->colour_count * sizeof(Colour));
    }
    reader->palettes = palettes;
}

static Rect bitmap_box(FT_GlyphSlot slot)
{
    return (Rect){.x = slot->bitmap_left,
                  .y = -slot->bitmap_top,
                  .width = slot->bitmap.width,
                  .height = slot->bitmap.rows};
}

static uint8_t cover_at(const FT_Bitmap *bitmap, uint32_t x, uint32_t y)
{
    const uint8_t *row = bitmap->buffer + (size_t)y * (size_t)bitmap->pitch;
    if (bitmap->pixel_mode == FT_PIXEL_MODE_MONO) {
        return row[x / 8] & 0x80 >> x % 8 ? COVERED : 0;
    }
    return row[x];
}

static bool paint(const ExactReader *reader, FT_UInt index, uint16_t colour,
                  const ColourPlane *plane)
{
    FT_GlyphSlot slot = reader->face.plain->glyph;
    if (FT_Load_Glyph(reader->face.plain, index, FT_LOAD_RENDER)) {
        return fail(reader, "FreeType cannot draw a glyph");
    }
    const Rect box = bitmap_box(slot);
    const Rect inside = rect_overlap(box, plane->box);
    if (box.width && box.height && (inside.width != box.width || inside.height != box.height)) {
        return fail(reader, "a layer reaches outside its glyph");
    }
    for (uint32_t y = 0; y < box.height; y++) {
        const size_t row = (size_t)(box.y - plane->box.y) + y;
        const size_t start = row * plane->box.width + (size_t)(box.x - plane->box.x);
        for (uint32_t x = 0; x < box.width; x++) {
            const uint8_t cover = cover_at(&slot->bitmap, x, y);
            if (!cover) {
                continue;
            }
            if (cover != COVERED || (plane->colours[start + x] && reader->is_soft[colour])) {
                return fail(reader, "a pixel is blended");
            }
            plane->colours[start + x] = colour;
        }
    }
    return true;
}

static bool paint_layers(const ExactReader *reader, FT_UInt index, const ColourPlane *plane)
{
    if (!reader->has_layers) {
        return paint(reader, index, 1, plane);
    }
    FT_LayerIterator layers = {0};
    FT_UInt layer = 0;
    FT_UInt entry = 0;
    while (FT_Get_Color_Glyph_Layer(reader->face.plain, index, &layer, &entry, &layers)) {
        if (entry + 1 >= reader->colour_count) {
            return fail(reader, "a layer has no colour");
        }
        if (!paint(reader, layer, (uint16_t)(entry + 1), plane)) {
            return false;
        }
    }
    return true;
}

static Image image_of(const ExactReader *reader, const ColourPlane *plane, size_t bank)
{
    const Image image =
        image_new_raw(reader->job->arena, plane->box.width, plane->box.height, reader->palettes);
    const Colour *colours = &reader->colours[bank * reader->colour_count];
    const uint16_t *colour = plane->colours;
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++, colour++) {
            if (image.palette) {
                image_row(&image, y)[x] = (uint8_t)*colour;
            } else {
                image_set_pixel(&image, x, y, colours[*colour]);
            }
        }
    }
    return image;
}

/* Adds the glyph to the first `count` lists. A blank one is added only if it `keeps_blank`. */
static bool draw(const ExactReader *reader, Mapped mapped, bool keeps_blank, Glyphs *lists,
                 size_t count)
{
    Job *job = reader->job;
    FT_GlyphSlot slot = reader->face.plain->glyph;
    if (FT_Load_Glyph(reader->face.plain, mapped.glyph, FT_LOAD_DEFAULT)) {
        return fail(reader, "FreeType cannot load a glyph");
    }
    ColourPlane plane = {.box = bitmap_box(slot)};
    Glyph glyph = {.codepoint = mapped.codepoint,
                   .advance = whole_pixels(slot->advance.x),
                   .x = plane.box.x,
                   .y = plane.box.y + reader->font->baseline,
                   .recolour = RECOLOUR_256};
    if (mapped.codepoint == ' ') {
        reader->font->space_advance = glyph.advance;
    }
    const size_t area = (size_t)plane.box.width * plane.box.height;
    if (!area && !keeps_blank) {
        return true;
    }
    if (!job_reserve(job, reader->font->origin, (uint64_t)area * (count + 1) * sizeof(Colour))) {
        return false;
    }
    Arena *scratch = arena_new();
    plane.colours = NEW_ARRAY(scratch, uint16_t, area);
    const bool is_drawn = paint_layers(reader, mapped.glyph, &plane);
    for (size_t bank = 0; bank < count; bank++) {
        glyph.image = image_of(reader, &plane, bank);
        VEC_PUSH(job->arena, &lists[bank], glyph);
    }
    arena_free(scratch);
    return is_drawn;
}

static bool draw_banks(ExactReader *reader, const MappedList *characters)
{
    Arena *arena = reader->job->arena;
    const size_t list_count = reader->palettes ? 1 : reader->bank_count;
    Glyphs *lists = NEW_ARRAY(arena, Glyphs, list_count);
    for (size_t i = 0; i < characters->count; i++) {
        const Mapped mapped = characters->items[i];
        if (!draw(reader, mapped, mapped.codepoint != ' ', lists, list_count)) {
            return false;
        }
    }
    Bank *banks = NEW_ARRAY(arena, Bank, reader->bank_count);
    for (size_t i = 0; i < reader->bank_count; i++) {
        banks[i] = reader->palettes ? (Bank){.glyphs = lists[0].items,
                                             .count = lists[0].count,
                                             .palette = &reader->palettes[i],
                                             .recolour = RECOLOUR_256}
                                    : (Bank){.glyphs = lists[i].items, .count = lists[i].count};
    }
    reader->font->banks = banks;
    reader->font->bank_count = reader->bank_count;
    return true;
}

/* A blank first glyph that does not advance stands for none. */
static bool draw_default_glyph(const ExactReader *reader)
{
    FT_Face face = reader->face.plain;
    if (!FT_IS_SFNT(face)) {
        return true;
    }
    Glyphs list = {0};
    const bool advances = !FT_Load_Glyph(face, 0, FT_LOAD_DEFAULT) && face->glyph->advance.x;
    const bool is_drawn = draw(reader, (Mapped){0}, advances, &list, 1);
    reader->font->default_glyph = (Bank){.glyphs = list.items, .count = list.count};
    return is_drawn;
}

static bool read_kerning(const ExactReader *reader, const MappedList *characters)
{
    Arena *arena = reader->job->arena;
    Font *font = reader->font;
    if (!characters->count) {
        return fail(reader, "no character has a glyph");
    }
    MappedList moved = {0};
    for (uint32_t i = 0; i < characters->count; i++) {
        VEC_PUSH(arena, &moved, (Mapped){FIRST_PRIVATE + i, characters->items[i].glyph});
    }
    const Typeface *typeface = &reader->typeface;
    const KerningRequest request = {.source = typeface->source,
                                    .sfnt = &typeface->sfnt,
                                    .location = &typeface->location,
                                    .characters = &moved,
                                    .pixels_per_unit =
                                        face_pixels_per_unit(typeface, &reader->face)};
    if (!kerning_read(reader->job, &request, font)) {
        return false;
    }
    Kerning *pairs = NEW_ARRAY(arena, Kerning, font->kerning_count);
    for (size_t i = 0; i < font->kerning_count; i++) {
        const Kerning pair = font->kerning[i];
        pairs[i] = (Kerning){characters->items[pair.first - FIRST_PRIVATE].codepoint,
                             characters->items[pair.second - FIRST_PRIVATE].codepoint, pair.amount};
    }
    font->kerning = pairs;
    return true;
}

static bool read_opened(ExactReader *reader, Colour ink)
{
    FT_Face face = reader->face.plain;
    const FT_Size_Metrics *metrics = &face->size->metrics;
    reader->font->baseline = whole_pixels(metrics->ascender);
    reader->font->line_advance = whole_pixels(metrics->ascender - metrics->descender);
    MappedList characters = {0};
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph;
         code = FT_Get_Next_Char(face, code, &glyph)) {
        VEC_PUSH(reader->job->arena, &characters, (Mapped){(uint32_t)code, glyph});
    }
    if (!read_colours(reader, ink)) {
        return false;
    }
    make_palettes(reader);
    return draw_banks(reader, &characters) && draw_default_glyph(reader) &&
           read_kerning(reader, &characters);
}

Font *exact_read(Job *job, const Source *source, ExactReading wanted)
{
    ExactReader reader = {.job = job, .font = NEW(job->arena, Font)};
    reader.font->origin = span_file(source);
    reader.font->engine = engine_for_reading(&(Engines){0}, FAMILY_BMFONT);
    const TrueTypeOptions options = {.size = wanted.size};
    const bool is_read =
        typeface_open(job, source, &options, span_file(source), &reader.typeface, &reader.face) &&
        read_opened(&reader, wanted.ink);
    face_close(&reader.face);
    return is_read ? reader.font : NULL;
}
