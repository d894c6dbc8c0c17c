#include "base/bounds.h"
#include "base/json.h"
#include "format/atlas/atlas.h"

bool atlas_probe(const Source *head)
{
    return str_ends_with_nocase(str_from(head->path), ".json") &&
           str_contains(head->bytes, "\"lineAdvance\"") && str_contains(head->bytes, "\"fntc\"");
}

bool atlas_is_further_page(const Source *head)
{
    return atlas_probe(head) && !str_contains(head->bytes, "\"blankAdvances\"");
}

typedef struct {
    Reader *reader;
    Font *font;
    Glyphs glyphs;
    StringList further; /* the other indexes, which the first one names */

    /* Of the index that is being read. Its frames may come before it names their page. */
    const Source *index;
    VEC(Rect) frames;
    VEC(size_t) framed; /* the glyph of each */
    Reference page;
} Loading;

static int32_t number_at(const json_t *object, const char *key)
{
    return saturate(json_integer_value(json_object_get(object, key)));
}

static const char *text_at(Arena *arena, const json_t *object, const char *key)
{
    return str_copy(arena, json_str(json_object_get(object, key)));
}

static bool add_glyph(Loading *loading, const char *name, Glyph glyph)
{
    Job *job = loading->reader->job;
    Str digits = str_without_prefix(str_from(name), STR("U+"));
    if (digits.data == name || !str_take_digits(&digits, 16, &glyph.codepoint) || digits.length ||
        !unicode_is_scalar(glyph.codepoint)) {
        diag_add(job, RULE_DAMAGED_FILE, glyph.origin, "'%s' is not named like U+0041", name);
        return false;
    }
    VEC_PUSH(job->arena, &loading->glyphs, glyph);
    return within_limit(job, glyph.origin, loading->glyphs.count, LIMIT_GLYPHS, "glyphs");
}

static bool read_frame(Loading *loading, const JsonPiece *piece)
{
    Arena *arena = loading->reader->job->arena;
    const json_t *frame = json_object_get(piece->value, "frame");
    const json_t *place = json_object_get(piece->value, "spriteSourceSize");
    VEC_PUSH(arena, &loading->frames,
             (Rect){number_at(frame, "x"), number_at(frame, "y"), (uint32_t)number_at(frame, "w"),
                    (uint32_t)number_at(frame, "h")});
    VEC_PUSH(arena, &loading->framed, loading->glyphs.count);
    return add_glyph(loading, piece->key ? piece->key : "",
                     (Glyph){0, number_at(piece->value, "advance"), number_at(place, "x"),
                             number_at(place, "y"), .origin = piece->at});
}

static bool read_font_meta(Loading *loading, const JsonPiece *piece)
{
    Job *job = loading->reader->job;
    Font *font = loading->font;
    const json_t *meta = piece->value;
    font->name = text_at(job->arena, meta, "name");
    font->author = text_at(job->arena, meta, "author");
    font->line_advance = number_at(meta, "lineAdvance");
    font->space_advance = number_at(meta, "spaceAdvance");
    font->baseline = number_at(meta, "baseline");
    font->has_baseline = true;
    const json_t *further = json_object_get(meta, "related_multi_packs");
    for (size_t i = 0; i < json_array_size(further); i++) {
        VEC_PUSH(job->arena, &loading->further,
                 str_copy(job->arena, json_str(json_array_get(further, i))));
    }
    json_t *blanks = json_object_get(meta, "blankAdvances");
    if (!blanks) {
        diag_help(
            diag_add(job, RULE_NOT_A_FONT, font->origin, "this is a further page of an atlas"),
            "name the first index, STEM.atlas.json");
        return false;
    }
    const char *name = NULL;
    json_t *advance = NULL;
    json_object_foreach (blanks, name, advance) {
        if (!add_glyph(
                loading, name,
                (Glyph){.advance = saturate(json_integer_value(advance)), .origin = piece->at})) {
            return false;
        }
    }
    return within_limit(job, piece->at, loading->further.count + 1, LIMIT_TABLES, "pages");
}

static bool read_piece(void *context, const JsonPiece *piece)
{
    Loading *loading = context;
    if (!str_is(piece->member, "meta")) {
        return !str_is(piece->member, "frames") || read_frame(loading, piece);
    }
    loading->page.at = piece->at;
    loading->page.name = str_from(text_at(loading->reader->job->arena, piece->value, "image"));
    return loading->index != loading->font->origin.source || read_font_meta(loading, piece);
}

static bool read_index(Loading *loading, Source *index)
{
    Reader *reader = loading->reader;
    loading->index = index;
    loading->frames.count = loading->framed.count = 0;
    loading->page = (Reference){span_file(index), STR(""), "page", false};
    if (!index || !reader_accept_text(reader, index) ||
        !json_read_pieces(reader->job, index, (const char *[]){"frames", NULL}, read_piece,
                          loading)) {
        return false;
    }
    const Source *file = reader_follow(reader, &loading->page);
    Picture picture;
    if (!file || !reader_load_image(reader, file, &picture)) {
        return false;
    }
    picture.image.palette = palette_as_drawn(reader->job->arena, picture.image.palette);
    image_clear_hidden(&picture.image);
    for (size_t i = 0; i < loading->frames.count; i++) {
        loading->glyphs.items[loading->framed.items[i]].image =
            image_crop(&picture.image, &loading->frames.items[i]);
    }
    return true;
}

bool atlas_read(Reader *reader, Source *source, Font *font)
{
    Loading loading = {.reader = reader, .font = font};
    bool sound = read_index(&loading, source);
    for (size_t i = 0, count = loading.further.count; sound && i < count; i++) {
        const Reference index = {font->origin, str_from(loading.further.items[i]), "index", false};
        sound = read_index(&loading, reader_follow(reader, &index));
    }
    font->format = "atlas";
    font_set_bank(reader->job->arena, font, bank_from(reader->job->arena, &loading.glyphs));
    return sound;
}
