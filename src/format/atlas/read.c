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
    Glyphs glyphs;
} Loading;

static int32_t number_at(const json_t *object, const char *key)
{
    return saturate(json_integer_value(json_object_get(object, key)));
}

static bool parse_name(Job *job, const Source *source, const char *name, uint32_t *codepoint)
{
    Str digits = str_without_prefix(str_from(name), STR("U+"));
    if (digits.data != name && str_take_digits(&digits, 16, codepoint) && !digits.length &&
        unicode_is_scalar(*codepoint)) {
        return true;
    }
    diag_add(job, RULE_DAMAGED_FILE, span_file(source), "'%s' is not named like U+0041", name);
    return false;
}

static Source *follow(Reader *reader, const Source *source, const json_t *name, const char *what)
{
    return reader_follow(reader, &(Reference){span_file(source), json_str(name), what, false});
}

static bool read_page(Loading *loading, const Source *source, const json_t *tree)
{
    Reader *reader = loading->reader;
    Job *job = reader->job;
    const json_t *meta = json_object_get(tree, "meta");
    const Source *file = follow(reader, source, json_object_get(meta, "image"), "page");
    Picture picture;
    if (!file || !reader_load_image(reader, file, &picture)) {
        return false;
    }
    picture.image.palette = palette_as_drawn(job->arena, picture.image.palette);
    image_clear_hidden(&picture.image);
    const char *name = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(tree, "frames"), name, entry) {
        const json_t *frame = json_object_get(entry, "frame");
        const json_t *place = json_object_get(entry, "spriteSourceSize");
        Rect rect = {number_at(frame, "x"), number_at(frame, "y"), (uint32_t)number_at(frame, "w"),
                     (uint32_t)number_at(frame, "h")};
        Glyph glyph = {0,
                       number_at(entry, "advance"),
                       number_at(place, "x"),
                       number_at(place, "y"),
                       image_crop(&picture.image, &rect),
                       .origin = span_file(source)};
        if (!parse_name(job, source, name, &glyph.codepoint)) {
            return false;
        }
        VEC_PUSH(job->arena, &loading->glyphs, glyph);
    }
    return within_limit(job, span_file(source), loading->glyphs.count, LIMIT_GLYPHS, "glyphs");
}

static json_t *parse_index(Reader *reader, Source *source)
{
    return source && reader_accept_text(reader, source) ? json_parse(reader->job, source) : NULL;
}

static bool read_pages(Loading *loading, const Source *source, const json_t *tree)
{
    Reader *reader = loading->reader;
    const json_t *further = json_object_get(json_object_get(tree, "meta"), "related_multi_packs");
    bool sound = within_limit(reader->job, span_file(source), json_array_size(further) + 1,
                              LIMIT_TABLES, "pages") &&
                 read_page(loading, source, tree);
    for (size_t i = 0; sound && i < json_array_size(further); i++) {
        Source *index = follow(reader, source, json_array_get(further, i), "index");
        json_t *page = parse_index(reader, index);
        sound = page && read_page(loading, index, page);
        json_decref(page);
    }
    return sound;
}

static bool read_meta(Loading *loading, const Source *source, const json_t *meta, Font *font)
{
    Job *job = loading->reader->job;
    font->format = "atlas";
    font->name = str_copy(job->arena, json_str(json_object_get(meta, "name")));
    font->author = str_copy(job->arena, json_str(json_object_get(meta, "author")));
    font->line_advance = number_at(meta, "lineAdvance");
    font->space_advance = number_at(meta, "spaceAdvance");
    font->baseline = number_at(meta, "baseline");
    font->has_baseline = true;
    json_t *blanks = json_object_get(meta, "blankAdvances");
    if (!blanks) {
        diag_help(
            diag_add(job, RULE_NOT_A_FONT, span_file(source), "this is a further page of an atlas"),
            "name the first index, STEM.atlas.json");
        return false;
    }
    const char *name = NULL;
    json_t *advance = NULL;
    json_object_foreach (blanks, name, advance) {
        Glyph glyph = {.advance = saturate(json_integer_value(advance)), .origin = font->origin};
        if (!parse_name(job, source, name, &glyph.codepoint)) {
            return false;
        }
        VEC_PUSH(job->arena, &loading->glyphs, glyph);
    }
    return true;
}

bool atlas_read(Reader *reader, Source *source, Font *font)
{
    Loading loading = {.reader = reader};
    json_t *tree = parse_index(reader, source);
    const bool sound = tree && read_meta(&loading, source, json_object_get(tree, "meta"), font) &&
                       read_pages(&loading, source, tree);
    json_decref(tree);
    font_set_bank(reader->job->arena, font, bank_from(reader->job->arena, &loading.glyphs));
    return sound;
}
