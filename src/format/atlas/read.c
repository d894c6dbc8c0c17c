#include "base/bounds.h"
#include "format/atlas/atlas.h"
#include "syntax/json_tree.h"

bool atlas_probe(const Source *head)
{
    return str_ends_with_nocase(str_from(head->path), ".json") &&
           str_contains(head->bytes, "\"lineAdvance\"") && str_contains(head->bytes, "\"fntc\"");
}

bool atlas_is_further_page(const Source *head)
{
    return atlas_probe(head) && (str_ends_with_nocase(str_from(head->path), MULTI_ATLAS_SUFFIX) ||
                                 !str_contains(head->bytes, "\"blankAdvances\""));
}

typedef struct {
    Reader *reader;
    Font *font;
    Glyphs glyphs;
    StringList further; /* the other indexes, which the first one names */

    /* Of the index that is being read. Its tree is freed before its page takes memory. */
    const Source *index;
    VEC(Rect) frames; /* of the last glyphs */
    Reference page;
    Span size_at; /* all zeros if it states no size */
    int32_t width, height;
    bool has_fraction;
} AtlasLoading;

static Span span_of(const AtlasLoading *loading, const JsonNode *node)
{
    return node ? (Span){loading->index, node_text(node)} : span_file(loading->index);
}

static int32_t number_of(AtlasLoading *loading, const JsonNode *node)
{
    Job *job = loading->reader->job;
    const double real = node_number(node);
    const int32_t whole = (int32_t)MAX(-INT32_MAX, MIN(real, INT32_MAX));
    if (node && node_kind(node) != NODE_NUMBER) {
        diag_help(diag_add(job, RULE_BAD_NUMBER, span_of(loading, node),
                           "this is no number; it is read as 0"),
                  "write plain digits");
    } else if (real != whole && !loading->has_fraction) {
        loading->has_fraction = true;
        diag_help(diag_add(job, RULE_FRACTION, span_of(loading, node),
                           "this is cut to %d, and any other fraction in the file likewise", whole),
                  "write whole numbers");
    }
    return whole;
}

static int32_t number_at(AtlasLoading *loading, const JsonNode *object, const char *key)
{
    return number_of(loading, node_member(object, key));
}

static const char *text_of(Arena *arena, const JsonNode *node)
{
    return str_copy(arena, node_string(arena, node));
}

/* The glyph that a member is named after. NULL, with a message, if there can be none. */
static Glyph *add_glyph(AtlasLoading *loading, const JsonNode *member)
{
    Job *job = loading->reader->job;
    const Str name = node_key(member);
    Glyph glyph = {.origin = span_of(loading, member)};
    Str digits = str_without_prefix(name, STR("U+"));
    const bool is_code = digits.length < name.length &&
                         str_take_digits(&digits, 16, &glyph.codepoint) && !digits.length;
    if (!is_code || !unicode_is_scalar(glyph.codepoint)) {
        diag_add(job, RULE_DAMAGED_FILE, glyph.origin, "'%.*s' is not named like U+0041",
                 STR_ARG(name));
        return NULL;
    }
    if (!within_limit(job, glyph.origin, loading->glyphs.count + 1, LIMIT_GLYPHS, "glyphs")) {
        return NULL;
    }
    VEC_PUSH(job->arena, &loading->glyphs, glyph);
    return &loading->glyphs.items[loading->glyphs.count - 1];
}

/* Whether the page holds all of the frame. */
static bool cut_image(Reader *reader, const Image *page, Glyph *glyph, Rect frame)
{
    Job *job = reader->job;
    Rect inside = frame;
    glyph->image = image_crop(page, &inside);
    glyph->x = saturate((int64_t)glyph->x + inside.x - frame.x);
    glyph->y = saturate((int64_t)glyph->y + inside.y - frame.y);
    if (frame.width && frame.height &&
        (inside.width != frame.width || inside.height != frame.height)) {
        diag_help(diag_add(job, RULE_CELL_OUTSIDE_IMAGE, glyph->origin,
                           "%s reaches past its page of %ux%u pixels: Phaser and PixiJS draw that "
                           "part transparent or smeared",
                           unicode_label(job->arena, glyph->codepoint), page->width, page->height),
                  "correct the frame, or use the page that it was made with");
        if (image_is_empty(&glyph->image)) {
            reader->glyphs_outside++;
        }
        return false;
    }
    return true;
}

static bool read_frame(AtlasLoading *loading, const JsonNode *entry)
{
    Glyph *glyph = add_glyph(loading, entry);
    if (!glyph) {
        return false;
    }
    const JsonNode *frame = node_member(entry, "frame");
    const bool is_rotated = str_is(node_text(node_member(entry, "rotated")), "true");
    if (node_kind(frame) != NODE_OBJECT || is_rotated) {
        diag_help(diag_add(loading->reader->job, RULE_DAMAGED_FILE, glyph->origin, "%s",
                           is_rotated ? "fntc does not read rotated frames"
                                      : "this entry has no 'frame'"),
                  "restore the file from its source, or export it again");
        return false;
    }
    const JsonNode *place = node_member(entry, "spriteSourceSize");
    Rect rect = {.x = number_at(loading, frame, "x")};
    rect.y = number_at(loading, frame, "y");
    rect.width = (uint32_t)number_at(loading, frame, "w");
    rect.height = (uint32_t)number_at(loading, frame, "h");
    glyph->x = number_at(loading, place, "x");
    glyph->y = number_at(loading, place, "y");
    glyph->advance = number_at(loading, entry, "advance");
    VEC_PUSH(loading->reader->job->arena, &loading->frames, rect);
    return true;
}

static bool read_blanks(AtlasLoading *loading, const JsonNode *blanks)
{
    for (const JsonNode *blank = node_first(blanks); blank; blank = node_next(blanks, blank)) {
        Glyph *glyph = add_glyph(loading, blank);
        if (!glyph) {
            return false;
        }
        glyph->advance = number_of(loading, blank);
    }
    return true;
}

static bool read_font_meta(AtlasLoading *loading, const JsonNode *root)
{
    Job *job = loading->reader->job;
    Font *font = loading->font;
    const JsonNode *meta = node_member(root, "meta");
    const JsonNode *blanks = node_member(meta, "blankAdvances");
    if (!blanks || node_member(root, "textures")) {
        diag_help(diag_add(job, RULE_NOT_A_FONT, font->origin, "this is %s of an atlas",
                           blanks ? "Phaser's index to the pages" : "a further page"),
                  "name the first index, STEM.atlas.json");
        return false;
    }
    font->name = text_of(job->arena, node_member(meta, "name"));
    font->author = text_of(job->arena, node_member(meta, "author"));
    font->line_advance = number_at(loading, meta, "lineAdvance");
    font->space_advance = number_at(loading, meta, "spaceAdvance");
    font->baseline = number_at(loading, meta, "baseline");
    font->has_baseline = true;
    const JsonNode *further = node_member(meta, "related_multi_packs");
    for (const JsonNode *name = node_first(further); name; name = node_next(further, name)) {
        VEC_PUSH(job->arena, &loading->further, text_of(job->arena, name));
        if (!within_limit(job, span_of(loading, name), loading->further.count + 1, LIMIT_TABLES,
                          "pages")) {
            return false;
        }
    }
    return read_blanks(loading, blanks);
}

static void read_page_meta(AtlasLoading *loading, const JsonNode *meta)
{
    const JsonNode *name = node_member(meta, "image");
    const JsonNode *size = node_member(meta, "size");
    loading->page = (Reference){.at = span_of(loading, name),
                                .name = node_string(loading->reader->job->arena, name),
                                .what = "page"};
    loading->size_at = size ? span_of(loading, size) : (Span){0};
    loading->width = number_at(loading, size, "w");
    loading->height = number_at(loading, size, "h");
}

static bool cut_page(AtlasLoading *loading)
{
    Job *job = loading->reader->job;
    const Source *source = reader_follow(loading->reader, &loading->page);
    Picture picture;
    if (!source || !reader_load_page(loading->reader, source, &picture)) {
        return false;
    }
    const Image *page = &picture.image;
    const bool has_stated_size =
        loading->width == (int64_t)page->width && loading->height == (int64_t)page->height;
    if (loading->size_at.source && !has_stated_size) {
        diag_help(diag_add(job, RULE_PAGE_SIZE, loading->size_at,
                           "the index is for a page of %dx%d, but '%.*s' is %ux%u", loading->width,
                           loading->height, STR_ARG(loading->page.name), page->width, page->height),
                  "if the image was resized, restore it; else correct the numbers");
    }
    const bool is_shrunk =
        loading->width > (int64_t)page->width || loading->height > (int64_t)page->height;
    const size_t first = loading->glyphs.count - loading->frames.count;
    for (size_t i = 0; i < loading->frames.count; i++) {
        Glyph *glyph = &loading->glyphs.items[first + i];
        if (!cut_image(loading->reader, page, glyph, loading->frames.items[i]) && is_shrunk) {
            loading->reader->shrunk_image = source;
        }
    }
    return true;
}

static bool read_tree(AtlasLoading *loading, const JsonNode *root)
{
    const bool is_first = loading->index == loading->font->origin.source;
    if (is_first && !read_font_meta(loading, root)) {
        return false;
    }
    read_page_meta(loading, node_member(root, "meta"));
    const JsonNode *frames = node_member(root, "frames");
    for (const JsonNode *entry = node_first(frames); entry; entry = node_next(frames, entry)) {
        if (!read_frame(loading, entry)) {
            return false;
        }
    }
    return true;
}

static bool read_index(AtlasLoading *loading, Source *index)
{
    if (!index || !reader_accept_text(loading->reader, index)) {
        return false;
    }
    loading->index = index;
    loading->has_fraction = false;
    loading->frames.count = 0;
    Arena *scratch = arena_new();
    const JsonNode *root = json_tree_read(loading->reader->job, scratch, index);
    const bool sound = root && read_tree(loading, root);
    arena_free(scratch);
    return sound && cut_page(loading);
}

static bool is_blank_space(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == ' ' && !image_ink_box(&glyph->image).width;
}

/* An entry for the space overrides `spaceAdvance`, and is a glyph only if it has ink. */
static void settle_space(Job *job, Font *font)
{
    const Glyph *space = bank_find(&font->banks[0], ' ');
    if (space) {
        font->space_advance = space->advance;
        font_remove_glyphs(job, font, is_blank_space, NULL);
    }
}

bool atlas_read(Reader *reader, Source *source, Font *font)
{
    AtlasLoading loading = {.reader = reader, .font = font};
    bool sound = read_index(&loading, source);
    for (size_t i = 0, count = loading.further.count; sound && i < count; i++) {
        const Reference index = {
            .at = font->origin, .name = str_from(loading.further.items[i]), .what = "index"};
        sound = read_index(&loading, reader_follow(reader, &index));
    }
    font->format = "atlas";
    font_set_bank(reader->job->arena, font, bank_from(reader->job->arena, &loading.glyphs));
    settle_space(reader->job, font);
    return sound;
}
