/* The JSON syntax of load-bmfont. */
#include "base/json.h"
#include "format/bmfont/records.h"

static void parse_number(const Descriptor *descriptor, Tag tag, const Field *field, void *record,
                         const json_t *value)
{
    if (json_is_string(value)) {
        field_parse(descriptor, tag, field, record, json_str(value));
        return;
    }
    field_mark_given(tag, field, record);
    for (size_t i = 0; i < field->count; i++) {
        const json_t *part = json_is_array(value) ? json_array_get(value, i) : value;
        const double number = json_is_true(part) ? 1 : json_number_value(part);
        field_numbers(field, record)[i] = number_from_real(number);
    }
}

static bool parse_record(Descriptor *descriptor, Tag tag, const json_t *object, Span at)
{
    Arena *arena = descriptor->job->arena;
    const TagSpec *spec = &tag_specs[tag];
    if (!(tag == TAG_PAGE ? json_is_string(object) : json_is_object(object))) {
        diag_add(descriptor->job, RULE_DAMAGED_FILE, at, "%s number %zu is not %s", spec->name,
                 descriptor->records[tag].count + 1, tag == TAG_PAGE ? "a file name" : "an object");
        return false;
    }
    void *record = descriptor_add(descriptor, tag, at.text);
    if (record && tag == TAG_PAGE) {
        ((PageRecord *)record)->id = (int32_t)descriptor->records[tag].count - 1;
        ((PageRecord *)record)->file = str_copy(arena, json_str(object));
    }
    for (size_t i = 0; record && i < spec->field_count; i++) {
        const Field *field = &spec->fields[i];
        const json_t *value = json_object_get(object, field->name);
        if (value && field->kind == FIELD_NUMBERS) {
            parse_number(descriptor, tag, field, record, value);
        } else if (json_is_number(value)) {
            *field_text(field, record) = str_format(arena, "%.9g", json_number_value(value));
        } else if (value) {
            field_parse(descriptor, tag, field, record, json_str(value));
        }
    }
    return record != NULL;
}

static bool parse_piece(void *descriptor, const JsonPiece *piece)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        const TagSpec *spec = &tag_specs[tag];
        if (str_is(piece->member, spec->list_name ? spec->list_name : spec->name) &&
            !json_is_null(piece->value)) {
            return parse_record(descriptor, tag, piece->value, piece->at);
        }
    }
    return true;
}

bool json_descriptor_parse(Descriptor *descriptor)
{
    const char *const lists[] = {tag_specs[TAG_PAGE].list_name, tag_specs[TAG_CHAR].list_name,
                                 tag_specs[TAG_KERNING].list_name, NULL};
    return json_read_pieces(descriptor->job, descriptor->source, lists, parse_piece, descriptor);
}

/* One record on a line keeps diffs short, which jansson's own layouts do not offer. */
static void print_record(Buf *out, const TagSpec *spec, void *record)
{
    for (size_t i = 0; i < spec->field_count; i++) {
        const Field *field = &spec->fields[i];
        buf_text(out, i ? ", \"" : "{\"");
        buf_text(out, field->name);
        buf_text(out, field->count > 1 ? "\": [" : "\": ");
        if (field->kind == FIELD_NUMBERS) {
            field_add_numbers(out, field, record);
        } else {
            const char *text = *field_text(field, record);
            buf_text(out, field->kind == FIELD_DECIMAL ? text : json_quote(out->arena, text));
        }
        buf_repeat(out, ']', field->count > 1);
    }
    buf_byte(out, '}');
}

bool json_descriptor_print(Writer *writer, const Descriptor *descriptor, Buf *out)
{
    (void)writer;
    for (size_t t = 0; t < TAG_COUNT; t++) {
        const Tag tag = tags_in_writing_order[t];
        const TagSpec *spec = &tag_specs[tag];
        const size_t count = descriptor->records[tag].count;
        if (!count && !spec->list_name) {
            continue;
        }
        buf_printf(out, "%s\n  \"%s\": %s", t ? "," : "{",
                   spec->list_name ? spec->list_name : spec->name, spec->list_name ? "[" : "");
        for (size_t i = 0; i < count; i++) {
            void *record = descriptor_record(descriptor, tag, i);
            buf_repeat(out, ',', i > 0);
            buf_text(out, spec->list_name ? "\n    " : "");
            if (tag == TAG_PAGE) {
                buf_text(out, json_quote(out->arena, ((PageRecord *)record)->file));
            } else {
                print_record(out, spec, record);
            }
        }
        buf_text(out, spec->list_name && count ? "\n  " : "");
        buf_text(out, spec->list_name ? "]" : "");
    }
    buf_text(out, "\n}\n");
    return true;
}
