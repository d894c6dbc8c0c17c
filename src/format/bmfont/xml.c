/* The XML syntax: one element for each record, with its fields as attributes. */
#include "syntax/xml.h"
#include "format/bmfont/records.h"

static bool add_element(void *context, const XmlElement *element)
{
    Descriptor *descriptor = context;
    const Tag tag = tag_named(element->name);
    if (tag == TAG_COUNT) {
        return true;
    }
    void *record = descriptor_add(descriptor, tag, element->at);
    for (size_t i = 0; record && i < element->attribute_count; i++) {
        const RecordField *field = field_named(tag, element->attributes[i].name, i);
        if (field) {
            field_parse(descriptor, tag, field, record, element->attributes[i].value, element->at);
        }
    }
    return record != NULL;
}

/* How many `<name ` stand outside comments. */
static size_t count_tags(Str text, const char *name)
{
    const size_t length = strlen(name);
    size_t count = 0;
    for (str_split(&text, '<'); text.length; str_split(&text, '<')) {
        if (str_starts_with(text, STR("!--"))) {
            text = str_skip(text, str_find(text, STR("-->")));
        } else if (text.length > length && byte_in(text.data[length], " \t\r\n") &&
                   str_is_nocase(str_slice(text, 0, length), name)) {
            count++;
        }
    }
    return count;
}

static bool is_whole(const Descriptor *descriptor, Tag tag, const void *record)
{
    static const char *const last_needed[TAG_COUNT] = {[TAG_COMMON] = "lineHeight",
                                                       [TAG_PAGE] = "file",
                                                       [TAG_CHAR] = "xadvance",
                                                       [TAG_KERNING] = "amount"};
    if (tag == TAG_CHAR && descriptor->records[TAG_PAGE].count > 1 &&
        !record_has(tag, record, "page")) {
        return false;
    }
    return !last_needed[tag] || record_has(tag, record, last_needed[tag]);
}

/* Recovery drops what follows a fault in an element, or the whole rest, without saying which. */
static bool recovered_whole(const Descriptor *descriptor)
{
    const Str text = descriptor->source->bytes;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (count_tags(text, tag_specs[tag].name) != descriptor->records[tag].count) {
            return false;
        }
        for (size_t i = 0; i < descriptor->records[tag].count; i++) {
            if (!is_whole(descriptor, tag, descriptor_record(descriptor, tag, i))) {
                return false;
            }
        }
    }
    return str_contains(text, "</font");
}

bool xml_parse(Descriptor *descriptor)
{
    XmlFault fault = {0};
    const XmlVisitors visitors = {.element = add_element, .context = descriptor};
    if (!xml_read(descriptor->job, descriptor->source, &visitors, &fault)) {
        return false;
    }
    if (!fault.message) {
        return true;
    }
    const bool whole = recovered_whole(descriptor);
    diag_help(diag_add(descriptor->job, whole ? RULE_XML_SYNTAX : RULE_DAMAGED_FILE, fault.at,
                       "this XML is not well formed (%s), %s", fault.message,
                       whole ? "so Phaser and PixiJS refuse it" : "and records would be lost"),
              "close every element, and write & < \" in attributes as &amp; &lt; &quot;");
    return whole;
}

static void print_record(Buf *out, const TagSpec *spec, void *record)
{
    buf_text(out, spec->list_name ? "    <" : "  <");
    buf_text(out, spec->name);
    for (size_t i = 0; i < spec->field_count; i++) {
        const RecordField *field = &spec->fields[i];
        buf_byte(out, ' ');
        buf_add(out, field->name);
        buf_text(out, "=\"");
        if (field->kind == FIELD_NUMBERS) {
            field_add_numbers(out, field, record);
        } else {
            buf_text(out, xml_escape(out->arena, *field_text(field, record)));
        }
        buf_byte(out, '"');
    }
    buf_text(out, "/>\n");
}

bool xml_print(Writer *writer, const Descriptor *descriptor, Buf *out)
{
    (void)writer;
    buf_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<font>\n");
    for (size_t t = 0; t < TAG_COUNT; t++) {
        const Tag tag = tags_in_writing_order[t];
        const size_t count = descriptor->records[tag].count;
        const char *list = count ? tag_specs[tag].list_name : NULL;
        if (list && tag == TAG_PAGE) {
            buf_printf(out, "  <%s>\n", list);
        } else if (list) {
            buf_printf(out, "  <%s count=\"%zu\">\n", list, count);
        }
        for (size_t i = 0; i < count; i++) {
            print_record(out, &tag_specs[tag], descriptor_record(descriptor, tag, i));
        }
        if (list) {
            buf_printf(out, "  </%s>\n", list);
        }
    }
    buf_text(out, "</font>\n");
    return true;
}
