/* FontBuilder's XML, in which Heaps ships fonts. Its one page has the descriptor's name. */
#include "base/path.h"
#include "format/bmfont/records.h"
#include "syntax/xml.h"

/* An attribute holds a number for each of `fields`, with spaces between. */
static bool read_numbers(Descriptor *descriptor, const XmlElement *element, const char *name,
                         Tag tag, Str fields)
{
    void *record = descriptor_record(descriptor, tag, descriptor->records[tag].count - 1);
    for (Str rest = xml_attribute(element, name); fields.length;) {
        const Str number = str_take_word(&rest, " ");
        if (!number.length) {
            diag_help(diag_add(descriptor->job, RULE_DAMAGED_FILE,
                               (Span){descriptor->source, element->at}, "'%s' lacks a number",
                               name),
                      "restore the file from its source, or export it again");
            return false;
        }
        const RecordField *field = field_named(tag, str_take_word(&fields, " "), 0);
        field_parse(descriptor, tag, field, record, number, element->at);
    }
    return true;
}

static bool read_character(Descriptor *descriptor, const XmlElement *element, const char *name,
                           int32_t *id)
{
    Str text = xml_attribute(element, name);
    if (text.length) {
        *id = (int32_t)utf8_take_any(&text);
        if (!text.length) {
            return true;
        }
    }
    diag_help(diag_add(descriptor->job, RULE_DAMAGED_FILE, (Span){descriptor->source, element->at},
                       "'%s' is not one character", name),
              "write the character itself, or a reference like &#65;");
    return false;
}

static bool add_font(Descriptor *descriptor, const XmlElement *element)
{
    Arena *arena = descriptor->job->arena;
    InfoRecord *info = descriptor_add(descriptor, TAG_INFO, element->at);
    PageRecord *page = info ? descriptor_add(descriptor, TAG_PAGE, element->at) : NULL;
    if (!page || !descriptor_add(descriptor, TAG_COMMON, element->at)) {
        return false;
    }
    info->face = str_copy(arena, xml_attribute(element, "family"));
    info->bold = str_contains(xml_attribute(element, "style"), "Bold");
    info->italic = str_contains(xml_attribute(element, "style"), "Italic");
    info->unicode = 1;
    page->file = str_format(arena, "%s.png", path_stem(arena, descriptor->source->path));
    return read_numbers(descriptor, element, "size", TAG_INFO, STR("size")) &&
           read_numbers(descriptor, element, "height", TAG_COMMON, STR("lineHeight"));
}

static bool add_char(Descriptor *descriptor, const XmlElement *element)
{
    CharRecord *character = descriptor_add(descriptor, TAG_CHAR, element->at);
    return character && read_character(descriptor, element, "code", &character->id) &&
           read_numbers(descriptor, element, "rect", TAG_CHAR, STR("x y width height")) &&
           read_numbers(descriptor, element, "offset", TAG_CHAR, STR("xoffset yoffset")) &&
           read_numbers(descriptor, element, "width", TAG_CHAR, STR("xadvance"));
}

/* It stands inside the first character of its pair. */
static bool add_kerning(Descriptor *descriptor, const XmlElement *element)
{
    KerningRecord *pair = descriptor_add(descriptor, TAG_KERNING, element->at);
    if (!pair) {
        return false;
    }
    pair->first = ((const CharRecord *)descriptor_last(descriptor, TAG_CHAR))->id;
    return read_character(descriptor, element, "id", &pair->second) &&
           read_numbers(descriptor, element, "advance", TAG_KERNING, STR("amount"));
}

static bool add_element(void *context, const XmlElement *element)
{
    if (str_is(element->name, "Font")) {
        return add_font(context, element);
    }
    if (str_is(element->name, "Char")) {
        return add_char(context, element);
    }
    return !str_is(element->name, "Kerning") || add_kerning(context, element);
}

bool fontbuilder_parse(Descriptor *descriptor)
{
    const XmlVisitors visitors = {.element = add_element, .context = descriptor};
    return xml_read_strictly(descriptor->job, descriptor->source, &visitors);
}
