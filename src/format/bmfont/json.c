/* The JSON syntax of load-bmfont. Two other forms are read too: one with the fields of `info` and
 * `common` at the top level, and Phaser 2's, which is the XML with a `_` before each attribute. */
#include "syntax/json.h"
#include "base/integer.h"
#include "format/bmfont/records.h"
#include "syntax/json_tree.h"

static Str spelling_of(Arena *arena, const JsonNode *value)
{
    switch (node_kind(value)) {
    case NODE_NUMBER:
        return node_text(value);
    case NODE_STRING:
        return node_string(arena, value);
    case NODE_BOOLEAN:
        return str_is(node_text(value), "true") ? STR("1") : STR("0");
    default:
        return STR("");
    }
}

/* As the text syntax has it. */
static Str spelling_of_list(Arena *arena, const JsonNode *list)
{
    Buf out = {.arena = arena};
    for (const JsonNode *item = node_first(list); item; item = node_next(list, item)) {
        buf_add(&out, spelling_of(arena, item));
        buf_byte(&out, ',');
    }
    return buf_str(&out);
}

static void parse_fields(Descriptor *descriptor, Tag tag, void *record, const JsonNode *object)
{
    size_t likely = 0;
    for (const JsonNode *value = node_first(object); value; value = node_next(object, value)) {
        Str key = node_key(value);
        if (key.length && key.data[0] == '_') {
            key = str_skip(key, 1);
        }
        const RecordField *field = field_named(tag, key, likely);
        if (!field) {
            continue;
        }
        likely = (size_t)(field - tag_specs[tag].fields) + 1;
        if (field->count == 1 && plain_integer(node_text(value), field_numbers(field, record))) {
            field_mark_given(tag, field, record);
            continue;
        }
        const bool is_list = field->count > 1 && node_kind(value) == NODE_ARRAY;
        const Str spelt = is_list ? spelling_of_list(descriptor->scratch, value)
                                  : spelling_of(descriptor->scratch, value);
        field_parse(descriptor, tag, field, record, spelt, node_text(value));
    }
}

static bool parse_record(Descriptor *descriptor, Tag tag, const JsonNode *node)
{
    const size_t index = descriptor->records[tag].count;
    const bool is_file_name = tag == TAG_PAGE && node_kind(node) == NODE_STRING;
    if (!is_file_name && node_kind(node) != NODE_OBJECT) {
        diag_add(descriptor->job, RULE_DAMAGED_FILE, (Span){descriptor->source, node_text(node)},
                 "%s number %zu is not %s", tag_specs[tag].name, index + 1,
                 tag == TAG_PAGE ? "a file name" : "an object");
        return false;
    }
    void *record = descriptor_add(descriptor, tag, node_text(node));
    if (!record) {
        return false;
    }
    if (tag == TAG_PAGE) {
        PageRecord *page = record;
        page->id = (int32_t)index;
        page->file = str_copy(descriptor->job->arena, node_string(descriptor->scratch, node));
    }
    parse_fields(descriptor, tag, record, node);
    return true;
}

/* An array, or an object that holds the records by id. */
static bool parse_items(Descriptor *descriptor, Tag tag, const JsonNode *list)
{
    for (const JsonNode *item = node_first(list); item; item = node_next(list, item)) {
        const bool is_count = str_is(str_trim_start(node_key(item), "_"), "count");
        if (!is_count && node_kind(item) != NODE_NULL && !parse_record(descriptor, tag, item)) {
            return false;
        }
    }
    return true;
}

static bool parse_list(Descriptor *descriptor, Tag tag, const JsonNode *font)
{
    const TagSpec *spec = &tag_specs[tag];
    const JsonNode *list = node_member(font, spec->list_name);
    /* XML that was turned into JSON has its elements one level down, and a lone one in no array. */
    const JsonNode *elements = node_member(list ? list : font, spec->name);
    if (node_kind(elements) == NODE_OBJECT) {
        return parse_record(descriptor, tag, elements);
    }
    if (node_kind(elements) == NODE_ARRAY) {
        list = elements;
    }
    if (node_first(list)) {
        return parse_items(descriptor, tag, list);
    }
    const JsonNode *file = node_member(font, "file");
    if (!file && node_kind(list) == NODE_STRING) {
        file = list;
    }
    return tag != TAG_PAGE || !file || parse_record(descriptor, tag, file);
}

static bool parse_font(Descriptor *descriptor, const JsonNode *font)
{
    const bool is_flat = node_member(font, "lineHeight") != NULL;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        const JsonNode *record = node_member(font, tag_specs[tag].name);
        if (!record && is_flat && tag <= TAG_COMMON) {
            record = font;
        }
        bool sound = true;
        if (tag_specs[tag].list_name) {
            sound = parse_list(descriptor, tag, font);
        } else if (node_kind(record) != NODE_NULL) {
            sound = parse_record(descriptor, tag, record);
        }
        if (!sound) {
            return false;
        }
    }
    return true;
}

bool json_descriptor_parse(Descriptor *descriptor)
{
    Arena *arena = arena_new();
    const JsonNode *root = json_tree_read(descriptor->job, arena, descriptor->source);
    const JsonNode *inner = node_member(root, "font");
    const bool sound =
        root && parse_font(descriptor, node_kind(inner) == NODE_OBJECT ? inner : root);
    arena_free(arena);
    return sound;
}

/* One record on a line keeps diffs short, which jansson's own layouts do not offer. */
static void print_record(Buf *out, const TagSpec *spec, void *record)
{
    for (size_t i = 0; i < spec->field_count; i++) {
        const RecordField *field = &spec->fields[i];
        buf_text(out, i ? ", \"" : "{\"");
        buf_add(out, field->name);
        buf_text(out, field->count > 1 ? "\": [" : "\": ");
        if (field->kind == FIELD_NUMBERS) {
            field_add_numbers(out, field, record);
        } else {
            const char *text = *field_text(field, record);
            buf_text(out, field->kind == FIELD_DECIMAL ? text : json_quote(out->arena, text));
        }
        if (field->count > 1) {
            buf_byte(out, ']');
        }
    }
    buf_byte(out, '}');
}

static void print_list(Buf *out, const Descriptor *descriptor, Tag tag)
{
    const size_t count = descriptor->records[tag].count;
    buf_printf(out, "\"%s\": [", tag_specs[tag].list_name);
    for (size_t i = 0; i < count; i++) {
        void *record = descriptor_record(descriptor, tag, i);
        buf_text(out, i ? ",\n    " : "\n    ");
        if (tag == TAG_PAGE) {
            buf_text(out, json_quote(out->arena, ((PageRecord *)record)->file));
        } else {
            print_record(out, &tag_specs[tag], record);
        }
    }
    buf_text(out, count ? "\n  ]" : "]");
}

bool json_descriptor_print(Writer *writer, const Descriptor *descriptor, Buf *out)
{
    (void)writer;
    for (size_t t = 0; t < TAG_COUNT; t++) {
        const Tag tag = tags_in_writing_order[t];
        const TagSpec *spec = &tag_specs[tag];
        if (!spec->list_name && !descriptor->records[tag].count) {
            continue;
        }
        buf_text(out, t ? ",\n  " : "{\n  ");
        if (spec->list_name) {
            print_list(out, descriptor, tag);
        } else {
            buf_printf(out, "\"%s\": ", spec->name);
            print_record(out, spec, descriptor_record(descriptor, tag, 0));
        }
    }
    buf_text(out, "\n}\n");
    return true;
}
