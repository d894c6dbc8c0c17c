/* The text syntax: a tag and `key=value` pairs on each line. */
#include "base/integer.h"
#include "format/bmfont/lines.h"

#define BLANKS " \t"

static bool is_word_byte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_';
}

/* Takes the next run of letters and digits, and whatever stands before it. */
static Str take_name(Str *rest)
{
    size_t start = 0;
    while (start < rest->length && !is_word_byte(rest->data[start])) {
        start++;
    }
    size_t end = start;
    while (end < rest->length && is_word_byte(rest->data[end])) {
        end++;
    }
    const Str name = {rest->data + start, end - start};
    *rest = (Str){rest->data + end, rest->length - end};
    return name;
}

/* Hiero leaves out the blank after a long number, as in `id=128512x=8`. */
static Str without_glued_key(Str value)
{
    const size_t digits = value.length - str_trim_start(value, "-0123456789").length;
    Str rest = str_skip(value, digits);
    const bool key_follows = rest.length && is_word_byte(rest.data[0]) && take_name(&rest).length &&
                             str_starts_with(rest, STR("="));
    return digits && key_follows ? str_slice(value, 0, digits) : value;
}

/* Strings have no escapes. Generators also write values bare, or leave them empty. */
static Str take_value(Str *rest, bool is_number)
{
    const Str ahead = str_trim_start(*rest, BLANKS);
    if (ahead.length && byte_in(ahead.data[0], "\"'")) {
        const size_t length = str_find_byte(str_skip(ahead, 1), ahead.data[0]);
        if (length + 1 < ahead.length) {
            *rest = str_skip(ahead, length + 2);
            return str_slice(ahead, 1, length);
        }
    }
    /* After `key= `, a number is this key's value, and a word is the next key. */
    const Str from = ahead.length && byte_in(ahead.data[0], "-0123456789") ? ahead : *rest;
    Str value = str_slice(from, 0, str_find_any(from, " \t\"'"));
    if (is_number) {
        value = without_glued_key(value);
    }
    *rest = str_skip(from, value.length);
    return value;
}

/* Takes spaces and `name=`, as a consumer that goes by position expects them. */
static bool take_expected_key(Str *rest, const RecordField *field)
{
    size_t start = 0;
    while (start < rest->length && rest->data[start] == ' ') {
        start++;
    }
    const size_t end = start + field->name.length;
    if (!start || end >= rest->length || rest->data[end] != '=' ||
        memcmp(rest->data + start, field->name.data, field->name.length) != 0) {
        return false;
    }
    *rest = (Str){rest->data + end + 1, rest->length - end - 1};
    return true;
}

/* Takes the next `name=`, however it is laid out. False if a name without a value was taken. */
static bool take_any_key(Str *rest, Str *name)
{
    *name = take_name(rest);
    *rest = str_trim_start(*rest, BLANKS);
    const bool has_value = str_starts_with(*rest, STR("="));
    *rest = str_without_prefix(*rest, STR("="));
    return has_value;
}

static bool take_plain_integer(Str *rest, int32_t *number)
{
    size_t length = 0;
    while (length < rest->length && rest->data[length] != ' ') {
        length++;
    }
    if (!plain_integer((Str){rest->data, length}, number)) {
        return false;
    }
    *rest = (Str){rest->data + length, rest->length - length};
    return true;
}

/* `field` is NULL for an unknown key. Returns whether the value is quoted as its kind should be,
 * and stands right after the `=`. */
static bool parse_value(Descriptor *descriptor, Tag tag, const RecordField *field, void *record,
                        Str *rest)
{
    const bool is_number = field && field->kind == FIELD_NUMBERS;
    if (is_number && field->count == 1 && take_plain_integer(rest, field_numbers(field, record))) {
        field_mark_given(tag, field, record);
        return true;
    }
    const Str before = *rest;
    const Str value = take_value(rest, is_number);
    if (field) {
        field_parse(descriptor, tag, field, record, value, value);
    }
    if (tag == TAG_PAGE && !is_number) {
        return str_starts_with(before, STR("\""));
    }
    return !is_number || (value.length && value.data == before.data);
}

/* Returns whether the positional fields come first, in their order and their usual form. */
static bool parse_fields(Descriptor *descriptor, Tag tag, void *record, Str rest)
{
    const TagSpec *spec = &tag_specs[tag];
    bool is_standard = true;
    for (size_t position = 0; rest.length; position++) {
        const RecordField *field = position < spec->field_count ? &spec->fields[position] : NULL;
        const bool is_expected = field && take_expected_key(&rest, field);
        Str name;
        if (!is_expected) {
            if (!take_any_key(&rest, &name)) {
                continue;
            }
            field = field_named(tag, name, position);
        }
        const bool has_usual_form = parse_value(descriptor, tag, field, record, &rest);
        if (position < spec->positional_count && !(is_expected && has_usual_form)) {
            is_standard = false;
        }
    }
    return is_standard;
}

static bool parse_record(Descriptor *descriptor, Tag tag, Str line, Str fields, bool is_last)
{
    void *record = descriptor_add(descriptor, tag, line);
    if (!record) {
        return false;
    }
    const bool is_standard = parse_fields(descriptor, tag, record, fields);
    if (!is_standard && record_has_first(record, tag_specs[tag].positional_count)) {
        descriptor_note(descriptor, tag == TAG_PAGE ? QUIRK_PAGE_FORM : QUIRK_FIELD_ORDER, line);
    }
    const bool may_be_cut = is_last && (tag == TAG_CHAR || tag == TAG_KERNING);
    if (may_be_cut && !record_has(tag, record, tag == TAG_CHAR ? "xadvance" : "amount")) {
        diag_help(diag_add(descriptor->job, RULE_DAMAGED_FILE, (Span){descriptor->source, line},
                           "the file ends inside this record"),
                  "it was cut short: restore it from its source");
        return false;
    }
    return true;
}

/* Takes ` name=` and a plain number. */
static bool take_plain_field(Str *rest, const RecordField *field, int32_t *number)
{
    const size_t start = field->name.length + 2;
    if (rest->length <= start || rest->data[0] != ' ' || rest->data[start - 1] != '=' ||
        memcmp(rest->data + 1, field->name.data, field->name.length) != 0) {
        return false;
    }
    size_t end = start;
    while (end < rest->length && (uint8_t)rest->data[end] > ' ') {
        end++;
    }
    const Str digits = {rest->data + start, end - start};
    *rest = (Str){rest->data + end, rest->length - end};
    return plain_integer(digits, number);
}

/* Most of a large file is chars and kernings, spelt as we write them. After a line of the same tag,
 * no check has anything to say about those, so they are taken at once. False past a limit. */
static bool parse_plain_lines(Descriptor *descriptor, Tag tag, Str *rest)
{
    enum { MOST_FIELDS = sizeof(CharRecord) / sizeof(int32_t) };
    const TagSpec *spec = &tag_specs[tag];
    const Str name = str_from(spec->name);
    while (str_starts_with(*rest, name)) {
        Str ahead = str_skip(*rest, name.length);
        int32_t numbers[MOST_FIELDS] = {0};
        for (size_t i = 0; i < spec->field_count; i++) {
            if (!take_plain_field(&ahead, &spec->fields[i], &numbers[i])) {
                return true;
            }
        }
        if (!ahead.length || ahead.data[0] != '\n') {
            return true;
        }
        void *record =
            descriptor_add(descriptor, tag, (Str){rest->data, rest->length - ahead.length});
        if (!record) {
            return false;
        }
        for (size_t i = 0; i < spec->field_count; i++) {
            *field_numbers(&spec->fields[i], record) = numbers[i];
            field_mark_given(tag, &spec->fields[i], record);
        }
        *rest = str_skip(ahead, 1);
    }
    return true;
}

bool text_parse(Descriptor *descriptor)
{
    LineCheck check = {.descriptor = descriptor};
    Str rest = str_without_prefix(descriptor->source->bytes, STR(UTF8_BOM));
    Str lines = STR(""); /* up to an LF; there are several where lines end in a lone CR */
    while (lines.length || rest.length) {
        if (!lines.length) {
            lines = str_split(&rest, '\n');
            lines_check_length(&check, lines);
        }
        const Str whole = str_split(&lines, '\r');
        const Str line = str_trim(whole, BLANKS);
        Str fields = line;
        const Str name = str_take_word(&fields, BLANKS);
        const Tag tag = tag_named(name);
        lines_check_next(&check, whole, name, tag);
        if (tag != TAG_COUNT &&
            !parse_record(descriptor, tag, line, fields, !rest.length && !lines.length)) {
            return false;
        }
        const bool may_repeat = (tag == TAG_CHAR || tag == TAG_KERNING) && !lines.length;
        if (may_repeat && !parse_plain_lines(descriptor, tag, &rest)) {
            return false;
        }
    }
    lines_check_end(&check);
    return true;
}

static void print_record(Buf *out, const TagSpec *spec, void *record)
{
    buf_text(out, spec->name);
    for (size_t i = 0; i < spec->field_count; i++) {
        const RecordField *field = &spec->fields[i];
        buf_byte(out, ' ');
        buf_add(out, field->name);
        buf_byte(out, '=');
        if (field->kind == FIELD_NUMBERS) {
            field_add_numbers(out, field, record);
        } else {
            buf_printf(out, field->kind == FIELD_TEXT ? "\"%s\"" : "%s",
                       *field_text(field, record));
        }
    }
    buf_byte(out, '\n');
}

bool text_print(Writer *writer, const Descriptor *descriptor, Buf *out)
{
    (void)writer;
    /* A distance field's record comes last: raylib wants `chars` right after the pages. */
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        const size_t count = descriptor->records[tag].count;
        if (count && (tag == TAG_CHAR || tag == TAG_KERNING)) {
            buf_printf(out, "%s count=%zu\n", tag_specs[tag].list_name, count);
        }
        for (size_t i = 0; i < count; i++) {
            print_record(out, &tag_specs[tag], descriptor_record(descriptor, tag, i));
        }
    }
    return true;
}
