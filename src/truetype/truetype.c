#include "truetype/truetype.h"

#include "base/bounds.h"
#include "base/cursor.h"
#include "image/outline.h"
#include "truetype/face.h"

#include <stdatomic.h>

#include FT_BITMAP_H

enum { SAMPLE_GLYPHS = 8, GLYPHS_PER_THREAD = 300, GLYPHS_PER_SHARE = 64 };

typedef struct {
    FT_Library library;
    FT_Face face;
} Face;

typedef enum { DRAWN, UNDRAWABLE, TOO_LARGE } Result;

typedef struct {
    Job *job;
    const Source *source;
    TrueTypeOptions options;
    Face first; /* the other threads open their own */
    MappedList characters;
    const Palette *palette;
    int32_t baseline;
    Glyph *glyphs;
    Result *results;
    atomic_size_t next;
    atomic_uint_least64_t pixels;
} Drawing;

bool truetype_has_signature(Str head)
{
    static const char signatures[][4] = {
        {0, 1, 0, 0},         {'t', 'r', 'u', 'e'}, {'O', 'T', 'T', 'O'}, {'t', 't', 'c', 'f'},
        {'w', 'O', 'F', 'F'}, {'w', 'O', 'F', '2'}, {1, 'f', 'c', 'p'}};
    bool found = str_starts_with(head, STR("STARTFONT"));
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        found |= str_starts_with(head, (Str){signatures[i], 4});
    }
    return found;
}

static bool face_open(const Source *source, Face *face)
{
    *face = (Face){0};
    return !FT_Init_FreeType(&face->library) &&
           !FT_New_Memory_Face(face->library, (const FT_Byte *)source->bytes.data,
                               (FT_Long)source->bytes.length, 0, &face->face);
}

/* FreeType passes over a table that reaches past the end of the file, and draws other glyphs. */
static bool is_cut_short(Str bytes, FT_Face face)
{
    enum { DIRECTORY_AT = 12, PADDING = 3 };
    if (!FT_IS_SFNT(face) || str_starts_with(bytes, STR("wOF"))) {
        return false;
    }
    Cursor in = cursor_at(bytes, DIRECTORY_AT);
    const uint64_t start = str_starts_with(bytes, STR("ttcf")) ? cursor_be32(&in) : 0;
    in = cursor_at(bytes, start + 4);
    bool cut = false;
    for (uint64_t count = cursor_be16(&in), i = 0; i < count; i++) {
        in = cursor_at(bytes, start + DIRECTORY_AT + 16 * i + 8);
        const uint64_t offset = cursor_be32(&in);
        const uint64_t length = cursor_be32(&in);
        cut |= length && offset + length > bytes.length + PADDING;
    }
    return cut;
}

static bool face_set_size(FT_Face face, uint32_t size)
{
    return !(size ? FT_Set_Pixel_Sizes(face, size, size) : FT_Select_Size(face, 0));
}

static bool settle_size(Drawing *drawing, Span at)
{
    Job *job = drawing->job;
    FT_Face face = drawing->first.face;
    uint32_t *size = &drawing->options.size;
    if (FT_IS_SCALABLE(face) && !*size) {
        if (!drawing->options.default_size) {
            diag_help(diag_add(job, RULE_BAD_CALL, at, "an outline font needs a size"),
                      "give its em size in pixels, like --size 24");
            return false;
        }
        *size = drawing->options.default_size;
    }
    if (face_set_size(face, *size)) {
        return true;
    }
    Buf sizes = {.arena = job->arena};
    for (int i = 0; i < face->num_fixed_sizes; i++) {
        buf_printf(&sizes, "%s %d", i ? "," : "its bitmaps come in these sizes:",
                   whole_pixels(face->available_sizes[i].y_ppem));
    }
    diag_help(diag_add(job, RULE_CANNOT_CONVERT, at, "this font cannot be drawn at %u px", *size),
              sizes.length ? buf_cstr(&sizes) : NULL);
    return false;
}

static void list_characters(Drawing *drawing)
{
    FT_Face face = drawing->first.face;
    const TrueTypeOptions *options = &drawing->options;
    /* FreeType selects a Unicode map by itself. Any other is trusted only for ASCII, and a symbol
     * font keeps its 256 characters at U+F000. */
    const bool is_unicode = face->charmap && face->charmap->encoding == FT_ENCODING_UNICODE;
    if (!face->charmap && face->num_charmaps) {
        FT_Set_Charmap(face, face->charmaps[0]);
    }
    const bool is_symbol = face->charmap && face->charmap->encoding == FT_ENCODING_MS_SYMBOL;
    size_t foreign = 0;
    FT_UInt index = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &index); index && code <= UNICODE_LAST;
         code = FT_Get_Next_Char(face, code, &index)) {
        const uint32_t codepoint = (uint32_t)(is_symbol && code >> 8 == 0xF0 ? code & 0xFF : code);
        if (!is_unicode && !is_symbol && codepoint > ASCII_LAST) {
            foreign++;
        } else if (unicode_is_scalar(codepoint) && (codepoint == ' ' || !options->wanted ||
                                                    charset_has(options->wanted, codepoint))) {
            VEC_PUSH(drawing->job->arena, &drawing->characters, (Mapped){codepoint, index});
        }
        if (options->sample && drawing->characters.count == SAMPLE_GLYPHS) {
            break;
        }
    }
    if (foreign) {
        diag_add(drawing->job, RULE_NOT_KEPT, span_file(drawing->source),
                 "the font is not in Unicode: its %zu characters beyond ASCII are left out",
                 foreign);
    }
}

static FT_Int32 load_flags(const TrueTypeOptions *options)
{
    static const FT_Int32 by_hinting[] = {
        [HINTING_NATIVE] = FT_LOAD_DEFAULT,
        [HINTING_AUTO] = FT_LOAD_FORCE_AUTOHINT,
        [HINTING_LIGHT] = FT_LOAD_TARGET_LIGHT,
        [HINTING_NONE] = FT_LOAD_NO_HINTING,
    };
    const bool hint_for_mono = options->mono && options->hinting != HINTING_LIGHT;
    return by_hinting[options->hinting] | (hint_for_mono ? (FT_Int32)FT_LOAD_TARGET_MONO : 0);
}

/* One byte of coverage for each pixel, whatever the bitmap's depth. */
static bool copy_coverage(const Drawing *drawing, const Face *face, Arena *arena, Image *image)
{
    const FT_Bitmap *bitmap = &face->face->glyph->bitmap;
    FT_Bitmap converted;
    FT_Bitmap_Init(&converted);
    const bool is_plain =
        bitmap->pixel_mode == FT_PIXEL_MODE_GRAY && bitmap->num_grays == 256 && bitmap->pitch > 0;
    const bool sound = is_plain || (!FT_Bitmap_Convert(face->library, bitmap, &converted, 1) &&
                                    converted.pitch > 0 && converted.num_grays > 1);
    if (sound) {
        bitmap = is_plain ? bitmap : &converted;
        *image = image_copy(arena, &(Image){bitmap->width, bitmap->rows, (size_t)bitmap->pitch,
                                            bitmap->buffer, drawing->palette});
        for (size_t i = 0; !is_plain && i < image_area(image); i++) {
            image->pixels[i] = (uint8_t)(image->pixels[i] * OPAQUE / (converted.num_grays - 1));
        }
    }
    FT_Bitmap_Done(face->library, &converted);
    return sound;
}

static Result draw_glyph(Drawing *drawing, const Face *face, Mapped mapped, Glyph *glyph)
{
    const TrueTypeOptions *options = &drawing->options;
    Arena *arena = drawing->job->arena;
    *glyph = (Glyph){.codepoint = mapped.codepoint, .origin = span_file(drawing->source)};
    if (FT_Load_Glyph(face->face, mapped.glyph_index, load_flags(options))) {
        return UNDRAWABLE;
    }
    FT_GlyphSlot slot = face->face->glyph;
    const int32_t outline = (int32_t)options->outline;
    /* Loading has already measured the bitmap. */
    const uint64_t area = ((uint64_t)slot->bitmap.width + 2 * (uint64_t)outline) *
                          (slot->bitmap.rows + 2 * (uint64_t)outline);
    if (atomic_fetch_add(&drawing->pixels, area) + area > LIMIT_FONT_PIXELS) {
        return TOO_LARGE;
    }
    if (FT_Render_Glyph(slot, options->mono ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL)) {
        return UNDRAWABLE;
    }
    /* Outlines of neighbours overlap, but leave each other's ink alone. */
    const int32_t advance = whole_pixels(slot->advance.x);
    glyph->advance = saturate((int64_t)advance + (advance ? outline : 0));
    if (!slot->bitmap.width || !slot->bitmap.rows) {
        return DRAWN;
    }
    glyph->x = saturate((int64_t)slot->bitmap_left - outline);
    glyph->y = saturate((int64_t)drawing->baseline - slot->bitmap_top - outline);
    if (!copy_coverage(drawing, face, arena, &glyph->image)) {
        return UNDRAWABLE;
    }
    if (outline) {
        glyph->image = image_outlined(arena, &glyph->image, options->ink, options->outline);
    }
    return DRAWN;
}

static void draw_shares(void *context, size_t thread)
{
    Drawing *drawing = context;
    const size_t count = drawing->characters.count;
    Face own = {0};
    if (thread == 0 || (atomic_load(&drawing->next) < count && face_open(drawing->source, &own) &&
                        face_set_size(own.face, drawing->options.size))) {
        for (size_t start = atomic_fetch_add(&drawing->next, GLYPHS_PER_SHARE); start < count;
             start = atomic_fetch_add(&drawing->next, GLYPHS_PER_SHARE)) {
            for (size_t i = start; i < MIN(start + GLYPHS_PER_SHARE, count); i++) {
                drawing->results[i] = draw_glyph(drawing, thread ? &own : &drawing->first,
                                                 drawing->characters.items[i], &drawing->glyphs[i]);
            }
        }
    }
    FT_Done_FreeType(own.library);
}

static bool draw_all(Drawing *drawing, Font *font)
{
    Job *job = drawing->job;
    const size_t count = drawing->characters.count;
    const uint64_t side = (uint64_t)font->size + 2 * (uint64_t)drawing->options.outline;
    if (!within_limit(job, font->origin, count, LIMIT_GLYPHS, "glyphs") ||
        !within_limit(job, font->origin, count * side * side, LIMIT_FONT_PIXELS,
                      "pixels in the em squares of all glyphs")) {
        return false;
    }
    drawing->glyphs = NEW_ARRAY(job->arena, Glyph, count);
    drawing->results = NEW_ARRAY(job->arena, Result, count);
    pool_for(job->pool, MIN(count / GLYPHS_PER_THREAD + 1, pool_threads(job->pool)), draw_shares,
             drawing);
    if (!within_limit(job, font->origin, atomic_load(&drawing->pixels), LIMIT_FONT_PIXELS,
                      "pixels in all glyphs")) {
        return false;
    }
    Glyphs kept = {drawing->glyphs, 0, count};
    for (size_t i = 0; i < count; i++) {
        const Glyph glyph = drawing->glyphs[i];
        if (drawing->results[i] != DRAWN) {
            diag_help(diag_add(job, RULE_DAMAGED_SPRITE, glyph.origin, "FreeType cannot draw %s",
                               unicode_label(job->arena, glyph.codepoint)),
                      "try another --hinting; --allow-loss leaves it out");
        } else if (glyph.codepoint == ' ') {
            font->space_advance = glyph.advance;
        } else {
            kept.items[kept.count++] = glyph;
        }
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &kept));
    return true;
}

static void set_metrics(const Drawing *drawing, Font *font)
{
    Arena *arena = drawing->job->arena;
    FT_Face face = drawing->first.face;
    const FT_Size_Metrics *metrics = &face->size->metrics;
    const char *family = face->family_name ? face->family_name : "";
    const Str style = str_from(face->style_name ? face->style_name : "Regular");
    const bool is_plain = str_is(style, "Regular") || str_is(style, "Book");
    font->format = "truetype";
    font->name =
        str_format(arena, "%s%s%s", family, is_plain ? "" : " ", is_plain ? "" : style.data);
    font->size = metrics->y_ppem;
    font->space_advance = MAX(font->size / 4, 1);
    font->has_baseline = true;
    font->is_sample = drawing->options.sample;
    font->is_rasterised = true;
    const int64_t outline = drawing->options.outline;
    /* Under the outline, which is where the baseline of an outlined pixel font is measured too. */
    font->baseline = saturate(whole_pixels(metrics->ascender) + 2 * outline);
    font->line_advance = saturate(whole_pixels(metrics->height) + outline);
}

static bool render(Drawing *drawing, Font *font)
{
    Job *job = drawing->job;
    const bool opened = face_open(drawing->source, &drawing->first);
    if (!opened || is_cut_short(drawing->source->bytes, drawing->first.face)) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, span_file(drawing->source), "%s",
                           opened ? "a table of this font reaches past the end of the file"
                                  : "FreeType cannot open this font"),
                  "it is cut short, damaged or no font: restore it from its source");
        return false;
    }
    if (!settle_size(drawing, font->origin)) {
        return false;
    }
    set_metrics(drawing, font);
    drawing->baseline = font->baseline - (int32_t)drawing->options.outline;
    list_characters(drawing);
    return draw_all(drawing, font) &&
           (drawing->options.without_kerning ||
            face_read_kerning(job, drawing->first.face, &drawing->characters, font));
}

bool truetype_render(Job *job, const Source *source, const TrueTypeOptions *options, Font *font)
{
    Drawing drawing = {job, source, .options = *options};
    drawing.options.ink = options->ink ? options->ink : RGBA(255, 255, 255, OPAQUE);
    drawing.palette = palette_for_coverage(job->arena, drawing.options.ink);
    const bool done = render(&drawing, font);
    FT_Done_FreeType(drawing.first.library);
    return done;
}
