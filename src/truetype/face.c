#include "truetype/face.h"

#include <stdlib.h>

#include FT_DRIVER_H
#include FT_MODULE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_TRUETYPE_TABLES_H

enum { MOST_FACES_LISTED = 256, LIMIT_BLOCK_BYTES = 128 << 20 };

static const char restore[] = "it is cut short, damaged or no font: restore it from its source";

/* A WOFF or a gzip file may claim any size. */
static void *take_memory(FT_Memory memory, long size)
{
    (void)memory;
    return size <= LIMIT_BLOCK_BYTES ? malloc((size_t)size) : NULL;
}

static void *resize_memory(FT_Memory memory, long old_size, long size, void *block)
{
    (void)memory;
    (void)old_size;
    return size <= LIMIT_BLOCK_BYTES ? realloc(block, (size_t)size) : NULL;
}

static void free_memory(FT_Memory memory, void *block)
{
    (void)memory;
    free(block);
}

/* FT_Init_FreeType would let FREETYPE_PROPERTIES change what is drawn. */
static bool start_library(Face *face, bool is_classic)
{
    *face = (Face){.memory = {.alloc = take_memory, .free = free_memory, .realloc = resize_memory}};
    if (FT_New_Library(&face->memory, &face->library)) {
        return false;
    }
    FT_Add_Default_Modules(face->library);
    const FT_UInt version = is_classic ? TT_INTERPRETER_VERSION_35 : TT_INTERPRETER_VERSION_40;
    return !FT_Property_Set(face->library, "truetype", "interpreter-version", &version);
}

/* NULL if it cannot be opened. */
static FT_Face open_bytes(const Face *face, Str bytes, uint32_t index)
{
    FT_Face opened = NULL;
    return FT_New_Memory_Face(face->library, (const FT_Byte *)bytes.data, (FT_Long)bytes.length,
                              (FT_Long)index, &opened)
               ? NULL
               : opened;
}

bool face_open_first(Str bytes, Face *face)
{
    if (start_library(face, false)) {
        face->plain = open_bytes(face, bytes, 0);
    }
    return face->plain != NULL;
}

void face_close(Face *face)
{
    if (face->library) {
        FT_Done_Library(face->library);
    }
}

static bool set_size(const Typeface *typeface, const Face *face)
{
    if (face->plain == face->strikes) {
        return true;
    }
    return !(typeface->size ? FT_Set_Pixel_Sizes(face->plain, typeface->size, typeface->size)
                            : FT_Select_Size(face->plain, 0));
}

/* FreeType hides the outlines of a font that has colour bitmaps, so it is opened once for each. */
static bool open_faces(const Typeface *typeface, Face *face)
{
    face->plain = open_bytes(face, typeface->bytes, typeface->index);
    if (typeface->has_colour_bitmaps) {
        face->strikes = typeface->bytes.data == typeface->sfnt.bytes.data
                            ? face->plain
                            : open_bytes(face, typeface->sfnt.bytes, typeface->index);
    }
    return face->plain && (face->strikes || !typeface->has_colour_bitmaps);
}

bool face_open(const Typeface *typeface, Face *face)
{
    return start_library(face, typeface->is_classic) && open_faces(typeface, face) &&
           (!typeface->coordinates.count ||
            !FT_Set_Var_Design_Coordinates(face->plain, (FT_UInt)typeface->coordinates.count,
                                           typeface->coordinates.items)) &&
           set_size(typeface, face);
}

const char *face_name(Arena *arena, FT_Face face)
{
    const char *family = face->family_name ? face->family_name : "";
    const Str style = str_from(face->style_name ? face->style_name : "Regular");
    const bool is_plain = str_is(style, "Regular") || str_is(style, "Book");
    return str_format(arena, "%s%s%s", family, is_plain ? "" : " ", is_plain ? "" : style.data);
}

const char *truetype_full_name(Arena *arena, const Source *source)
{
    Face face;
    const char *name = NULL;
    if (face_open_first(source->bytes, &face)) {
        FT_Face first = face.plain;
        name = str_format(arena, "%s %s", first->family_name ? first->family_name : "",
                          first->style_name ? first->style_name : "");
    }
    face_close(&face);
    return name;
}

double face_pixels_per_unit(const Typeface *typeface, const Face *face)
{
    const TT_Header *head = FT_Get_Sfnt_Table(face->plain, FT_SFNT_HEAD);
    const uint32_t size = typeface->size ? typeface->size : face->plain->size->metrics.y_ppem;
    return head && head->Units_Per_EM ? (double)size / head->Units_Per_EM : 0;
}

void faces_describe(Arena *arena, const Typeface *typeface, const Face *face, Font *font)
{
    const Str bytes = typeface->source->bytes;
    FT_Face first = open_bytes(face, bytes, 0);
    const FT_Long count = first ? MIN(first->num_faces, (FT_Long)MOST_FACES_LISTED) : 0;
    FT_Done_Face(first);
    for (uint32_t i = 0; count > 1 && i < (uint32_t)count; i++) {
        FT_Face other = open_bytes(face, bytes, i);
        VEC_PUSH(arena, &font->extras,
                 (Extra){str_format(arena, "face %u", i),
                         other ? face_name(arena, other) : "(damaged)"});
        FT_Done_Face(other);
    }
}

static bool refuse_file(Job *job, const Typeface *typeface, const char *message)
{
    diag_help(diag_add(job, RULE_DAMAGED_FILE, span_file(typeface->source), "%s", message),
              restore);
    return false;
}

static bool pick_face(Job *job, const TrueTypeOptions *options, Typeface *typeface, Face *face)
{
    face->plain = open_bytes(face, typeface->bytes, 0);
    const uint32_t count = face->plain ? (uint32_t)face->plain->num_faces : 0;
    if (options->face && options->face < count) {
        typeface->index = options->face;
        FT_Done_Face(face->plain);
        face->plain = open_bytes(face, typeface->bytes, typeface->index);
    }
    if (!face->plain) {
        return refuse_file(job, typeface, "FreeType cannot open this font");
    }
    if (options->face != typeface->index && !options->is_donor) {
        diag_advise(diag_add(job, RULE_BAD_CALL, span_file(typeface->source),
                             "there is no face %u: this file holds %u font%s", options->face, count,
                             plural(count)),
                    "faces count from 0; to list them: {info @}");
        return false;
    }
    return true;
}

static bool find_tables(Job *job, Typeface *typeface, FT_Face opened)
{
    FT_ULong length = 0;
    if (str_starts_with(typeface->bytes, STR("wOF")) &&
        !FT_Load_Sfnt_Table(opened, 0, 0, NULL, &length)) {
        /* FreeType holds a copy too. */
        if (!job_reserve(job, span_file(typeface->source), 2 * (uint64_t)length)) {
            return false;
        }
        FT_Byte *unpacked = arena_alloc(job->arena, length);
        FT_Load_Sfnt_Table(opened, 0, 0, unpacked, &length);
        typeface->bytes = (Str){(const char *)unpacked, length};
        typeface->index = 0;
    }
    typeface->sfnt = sfnt_open(typeface->bytes, typeface->index);
    return true;
}

/* FreeType passes over these faults, and draws other glyphs or gives them no width. */
static bool tables_are_whole(Job *job, const Typeface *typeface)
{
    enum { PADDING = 3, LONG_METRICS_AT = 34 };
    const Sfnt *sfnt = &typeface->sfnt;
    const Str cut = sfnt_cut_table(sfnt, PADDING);
    if (cut.length) {
        return refuse_file(job, typeface,
                           str_format(job->arena, "the '%s' table reaches past the end of the file",
                                      utf8_printable(job->arena, cut)));
    }
    SfntTable header = sfnt_table(sfnt, "hhea");
    const size_t needed = 4 * (size_t)sfnt_u16(&header, LONG_METRICS_AT);
    return sfnt_table(sfnt, "hmtx").bytes.length >= needed ||
           refuse_file(job, typeface, "the 'hmtx' table ends before the last advance");
}

static bool open_colour_bitmaps(Job *job, const TrueTypeOptions *options, Typeface *typeface,
                                Face *face)
{
    static const char *const tags[] = {"CBDT", "CBLC", "sbix", NULL};
    const Sfnt *sfnt = &typeface->sfnt;
    const char *tag = sfnt_has(sfnt, "sbix") ? "sbix" : "CBLC";
    if (!sfnt_has(sfnt, tag) && !sfnt_has(sfnt, "CBDT")) {
        return true;
    }
    const bool has_outlines =
        sfnt_has(sfnt, "glyf") || sfnt_has(sfnt, "CFF ") || sfnt_has(sfnt, "CFF2");
    if (has_outlines) {
        if (!job_reserve(job, span_file(typeface->source), sfnt->bytes.length)) {
            return false;
        }
        typeface->bytes = sfnt_without(job->arena, sfnt, tags);
    }
    typeface->has_colour_bitmaps = !has_outlines || !options->is_unshaped;
    FT_Done_Face(face->plain);
    if (!open_faces(typeface, face)) {
        return refuse_file(job, typeface, "FreeType cannot open this font");
    }
    return !face->strikes || face->strikes->num_fixed_sizes > 0 ||
           refuse_file(job, typeface,
                       str_format(job->arena, "the '%s' table of colour bitmaps is damaged", tag));
}

static uint32_t largest_strike(FT_Face face)
{
    int32_t largest = 1;
    for (int i = 0; i < face->num_fixed_sizes; i++) {
        largest = MAX(largest, whole_pixels(face->available_sizes[i].y_ppem));
    }
    return (uint32_t)largest;
}

static bool settle_size(Job *job, const TrueTypeOptions *options, Span at, Typeface *typeface,
                        const Face *face)
{
    FT_Face plain = face->plain;
    typeface->size = options->size;
    if (!options->is_unshaped && !options->distances) {
        typeface->pixel_grid = face_pixel_grid(plain);
    }
    if (!typeface->size && !options->sizes.count && typeface->pixel_grid) {
        typeface->size = face_pixel_size(plain, typeface->pixel_grid);
    }
    if (!typeface->size && (FT_IS_SCALABLE(plain) || face->strikes)) {
        typeface->size = options->default_size;
    }
    if (!typeface->size && plain == face->strikes) {
        typeface->size = largest_strike(plain);
    }
    if (!typeface->size && FT_IS_SCALABLE(plain)) {
        diag_advise(diag_add(job, RULE_BAD_CALL, at, "an outline font needs a size"),
                    "give its em size in pixels, like {?--size 24}");
        return false;
    }
    if (set_size(typeface, face)) {
        return true;
    }
    Buf sizes = {.arena = job->arena};
    for (int i = 0; i < plain->num_fixed_sizes; i++) {
        buf_printf(&sizes, "%s %d", i ? "," : "its bitmaps come in these sizes:",
                   whole_pixels(plain->available_sizes[i].y_ppem));
    }
    diag_help(diag_add(job, RULE_CANNOT_CONVERT, at, "this font cannot be drawn at %u px",
                       typeface->size),
              sizes.length ? buf_cstr(&sizes) : NULL);
    return false;
}

bool typeface_open(Job *job, const Source *source, const TrueTypeOptions *options, Span size_at,
                   Typeface *typeface, Face *face)
{
    *typeface = (Typeface){.source = source, .is_classic = options->is_classic};
    if (!start_library(face, options->is_classic)) {
        return refuse_file(job, typeface, "FreeType cannot start");
    }
    if (!unwrap_font(job, source, &typeface->bytes) || !pick_face(job, options, typeface, face)) {
        return false;
    }
    if (FT_IS_SFNT(face->plain) && !find_tables(job, typeface, face->plain)) {
        return false;
    }
    return tables_are_whole(job, typeface) && open_colour_bitmaps(job, options, typeface, face) &&
           axes_choose(job, options, typeface, face) &&
           settle_size(job, options, size_at, typeface, face);
}
