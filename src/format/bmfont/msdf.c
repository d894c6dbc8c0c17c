/* The JSON of msdf-atlas-gen, as BMFont records. It measures glyphs in ems from the baseline, and
 * its rectangles run between the centres of their outermost pixels. */
#include "base/path.h"
#include "format/bmfont/records.h"
#include "syntax/json_tree.h"

#include <math.h>

typedef struct {
    Descriptor *descriptor;
    double size;        /* pixels in an em */
    double downwards;   /* 1 if the file's y grows downwards, else -1 */
    double page_height; /* in pixels */
    int32_t base;
    double worst_rounding;
    Table seen; /* the characters so far */
    size_t repeats;
} MsdfImport;

static double number_at(const JsonNode *object, const char *key)
{
    return node_number(node_member(object, key));
}

static int32_t nearest(double value)
{
    /* Infinities may have cancelled out. */
    return isnan(value) ? 0
                        : saturate((int64_t)MAX(-INT32_MAX, MIN(floor(value + 0.5), INT32_MAX)));
}

static int32_t rounded(MsdfImport *conversion, double pixels)
{
    const int32_t whole = nearest(pixels);
    conversion->worst_rounding = MAX(conversion->worst_rounding, fabs(pixels - whole));
    return whole;
}

static bool refuse(const MsdfImport *conversion, const JsonNode *node, const char *problem,
                   const char *help)
{
    const Descriptor *descriptor = conversion->descriptor;
    diag_help(diag_add(descriptor->job, RULE_DAMAGED_FILE,
                       (Span){descriptor->source, node_text(node)}, "%s", problem),
              help);
    return false;
}

static double page_row(const MsdfImport *conversion, double y)
{
    return conversion->downwards > 0 ? y : conversion->page_height - y;
}

static void place_rectangle(MsdfImport *conversion, CharRecord *character, const JsonNode *glyph)
{
    const JsonNode *on_page = node_member(glyph, "atlasBounds");
    const JsonNode *on_line = node_member(glyph, "planeBounds");
    if (!on_page) {
        return;
    }
    const double left = number_at(on_page, "left");
    const double top = page_row(conversion, number_at(on_page, "top"));
    character->x = nearest(floor(left));
    character->y = nearest(floor(top));
    character->width = nearest(ceil(number_at(on_page, "right")) - floor(left));
    character->height =
        nearest(ceil(page_row(conversion, number_at(on_page, "bottom"))) - floor(top));
    const double from_pen = number_at(on_line, "left") * conversion->size;
    const double from_baseline =
        number_at(on_line, "top") * conversion->size * conversion->downwards;
    character->x_offset = rounded(conversion, from_pen - (left - floor(left)));
    character->y_offset =
        rounded(conversion, conversion->base + from_baseline - (top - floor(top)));
}

static bool add_glyph(MsdfImport *conversion, const JsonNode *glyph)
{
    const JsonNode *unicode = node_member(glyph, "unicode");
    if (node_kind(unicode) != NODE_NUMBER) {
        return refuse(
            conversion, glyph, "this glyph does not say which character it is",
            "run msdf-atlas-gen with -charset or -chars in place of -glyphset or -allglyphs");
    }
    const int32_t id = nearest(node_number(unicode));
    if (!table_mark(&conversion->seen, KEY_OF(id))) {
        conversion->repeats++;
        return true;
    }
    CharRecord *character = descriptor_add(conversion->descriptor, TAG_CHAR, node_text(glyph));
    if (character) {
        character->id = id;
        character->advance = rounded(conversion, number_at(glyph, "advance") * conversion->size);
        place_rectangle(conversion, character, glyph);
    }
    return character != NULL;
}

static bool add_pair(MsdfImport *conversion, const JsonNode *node)
{
    KerningRecord *pair = descriptor_add(conversion->descriptor, TAG_KERNING, node_text(node));
    if (pair) {
        pair->first = nearest(number_at(node, "unicode1"));
        pair->second = nearest(number_at(node, "unicode2"));
        pair->amount = rounded(conversion, number_at(node, "advance") * conversion->size);
    }
    return pair != NULL;
}

static bool add_each(MsdfImport *conversion, const JsonNode *list,
                     bool (*add)(MsdfImport *conversion, const JsonNode *item))
{
    for (const JsonNode *item = node_first(list); item; item = node_next(list, item)) {
        if (!add(conversion, item)) {
            return false;
        }
    }
    return true;
}

static bool add_font(MsdfImport *conversion, const JsonNode *font)
{
    return add_each(conversion, node_member(font, "glyphs"), add_glyph) &&
           add_each(conversion, node_member(font, "kerning"), add_pair);
}

static void add_header(MsdfImport *conversion, const JsonNode *atlas, const JsonNode *font)
{
    Descriptor *descriptor = conversion->descriptor;
    Arena *arena = descriptor->job->arena;
    const JsonNode *metrics = node_member(font, "metrics");
    const Str at = node_text(atlas);
    InfoRecord *info = descriptor_add(descriptor, TAG_INFO, at);
    info->face = str_copy(arena, node_string(arena, node_member(font, "name")));
    info->size = nearest(conversion->size * number_at(metrics, "emSize"));
    info->unicode = 1;

    conversion->base =
        nearest(-conversion->downwards * number_at(metrics, "ascender") * conversion->size);
    CommonRecord *common = descriptor_add(descriptor, TAG_COMMON, at);
    common->line_height = nearest(number_at(metrics, "lineHeight") * conversion->size);
    common->base = conversion->base;
    field_mark_given(TAG_COMMON, field_named(TAG_COMMON, STR("base"), 0), common);
    common->width = nearest(number_at(atlas, "width"));
    common->height = nearest(conversion->page_height);

    PageRecord *page = descriptor_add(descriptor, TAG_PAGE, at);
    page->file = str_format(arena, "%s.png", path_stem(arena, descriptor->source->path));

    const Str type = node_string(arena, node_member(atlas, "type"));
    if (str_ends_with_nocase(type, "sdf")) {
        DistanceRecord *distance = descriptor_add(descriptor, TAG_DISTANCE, at);
        distance->type = str_copy(arena, type);
        distance->range = str_copy(arena, node_text(node_member(atlas, "distanceRange")));
    }
}

static void report_changes(const MsdfImport *conversion, const JsonNode *atlas)
{
    Job *job = conversion->descriptor->job;
    const Span whole = span_file(conversion->descriptor->source);
    if (conversion->worst_rounding > 0.01) {
        diag_help(diag_add(job, RULE_NOT_KEPT, whole,
                           "advances, offsets and kerning are rounded to whole pixels"),
                  "the larger msdf-atlas-gen's -size, the less that shows");
    }
    if (conversion->repeats) {
        diag_help(diag_add(job, RULE_NOT_KEPT, whole,
                           "the atlas holds several fonts: %zu glyph%s of characters that an "
                           "earlier one has %s left out",
                           conversion->repeats, plural(conversion->repeats),
                           conversion->repeats == 1 ? "is" : "are"),
                  "run msdf-atlas-gen once for each font");
    }
    if (number_at(atlas, "distanceRangeMiddle") != 0) {
        diag_help(
            diag_add(job, RULE_NOT_KEPT, whole,
                     "'distanceRangeMiddle' is left out, so consumers put the edge elsewhere"),
            "run msdf-atlas-gen with a symmetrical range");
    }
}

static bool convert(Descriptor *descriptor, const JsonNode *root)
{
    const JsonNode *atlas = node_member(root, "atlas");
    const JsonNode *variants = node_member(root, "variants");
    const bool is_top_down = str_is(node_text(node_member(atlas, "yOrigin")), "\"top\"");
    MsdfImport conversion = {.descriptor = descriptor,
                             .size = number_at(atlas, "size"),
                             .downwards = is_top_down ? 1 : -1,
                             .page_height = number_at(atlas, "height"),
                             .seen = {.arena = descriptor->scratch}};
    const JsonNode *first = variants ? node_first(variants) : root;
    const Str type = node_string(descriptor->scratch, node_member(atlas, "type"));
    if (!str_ends_with_nocase(type, "sdf") && !str_ends_with_nocase(type, "mask")) {
        return refuse(&conversion, atlas ? atlas : root,
                      "the atlas is of no type that msdf-atlas-gen has", "export it again");
    }
    if (number_at(node_member(first, "metrics"), "lineHeight") <= 0) {
        return refuse(&conversion, first ? first : root, "'metrics' does not give a lineHeight",
                      "export it again");
    }
    if (conversion.size <= 0 || conversion.page_height <= 0) {
        return refuse(&conversion, atlas ? atlas : root,
                      "'atlas' does not give a size and a height", "export it again");
    }
    add_header(&conversion, atlas, first);
    if (!(variants ? add_each(&conversion, variants, add_font) : add_font(&conversion, root))) {
        return false;
    }
    if (!descriptor->is_linted) {
        report_changes(&conversion, atlas);
    }
    return true;
}

bool msdf_parse(Descriptor *descriptor)
{
    Arena *arena = arena_new();
    const JsonNode *root = json_tree_read(descriptor->job, arena, descriptor->source);
    const bool sound = root && convert(descriptor, root);
    arena_free(arena);
    return sound;
}
