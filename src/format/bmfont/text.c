/* The text syntax: a tag and `key=value` pairs on each line. */
#include "format/bmfont/records.h"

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

/* Strings have no escapes. Generators also write values bare, or leave them empty. */
static Str take_value(Str *rest)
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
    const Str value = str_slice(from, 0, str_find_any(from, " \t\"'"));
    *rest = str_skip(from, value.length);
    return value;
}

static void parse_fields(const Descriptor *descriptor, Tag tag, void *record, Str rest)
{
    for (size_t position = 0; rest.length; position++) {
        const Str name = take_name(&rest);
        rest = str_trim_start(rest, BLANKS);
        if (rest.length && rest.data[0] == '=') {
            rest = str_skip(rest, 1);
            const Str value = take_value(&rest);
            const Field *field = field_named(tag, name, position);
            if (field) {
                field_parse(descriptor, tag, field, record, value);
            }
        }
    }
}

static void report_bom(const Descriptor *descriptor)
{
    const Span bom = {descriptor->source, str_slice(descriptor->source->bytes, 0, 3)};
    if (str_is(bom.text, UTF8_BOM)) {
        diag_fix(diag_help(diag_add(descriptor->job, RULE_TEXT_BOM, bom,
                                    "LOVE and PixiJS refuse a file that starts with a BOM"),
                           "save it as UTF-8 without a BOM"),
                 bom, "");
    }
}

/* Consumers ignore the count, and real ones are often one too high. More means a cut file. */
static void check_count(const Descriptor *descriptor, Str line)
{
    Str digits = str_skip(line, str_find_byte(line, '=') + 1);
    int32_t stated = 0;
    const size_t count = descriptor->records[TAG_CHAR].count;
    if (str_take_integer(&digits, &stated) && stated > (int64_t)count + 1) {
        diag_help(diag_add(descriptor->job, RULE_BAD_NUMBER, (Span){descriptor->source, line},
                           "%d characters are announced, but only %zu follow", stated, count),
                  "if the file was cut short, restore it; else correct the count");
    }
}

bool text_parse(Descriptor *descriptor)
{
    report_bom(descriptor);
    Str count_line = STR("");
    Str rest = str_without_prefix(descriptor->source->bytes, STR(UTF8_BOM));
    for (Str lines = STR(""); lines.length || rest.length;) {
        lines = lines.length ? lines : str_split(&rest, '\n');
        const Str line = str_trim(str_split(&lines, '\r'), BLANKS);
        Str fields = line;
        const Str name = str_take_word(&fields, BLANKS);
        const Tag tag = tag_named(name);
        count_line = str_is_nocase(name, "chars") ? line : count_line;
        if (tag == TAG_COUNT) {
            continue;
        }
        void *record = descriptor_add(descriptor, tag, line);
        if (!record) {
            return false;
        }
        parse_fields(descriptor, tag, record, fields);
        const char *needed = tag == TAG_CHAR ? "xadvance" : "amount";
        if (!rest.length && !lines.length && (tag == TAG_CHAR || tag == TAG_KERNING) &&
            !record_has(tag, record, needed)) {
            diag_help(diag_add(descriptor->job, RULE_DAMAGED_FILE, (Span){descriptor->source, line},
                               "the file ends inside this record"),
                      "it was cut short: restore it from its source");
            return false;
        }
    }
    check_count(descriptor, count_line);
    return true;
}

static void print_record(Buf *out, const TagSpec *spec, void *record)
{
    buf_text(out, spec->name);
    for (size_t i = 0; i < spec->field_count; i++) {
        const Field *field = &spec->fields[i];
        buf_byte(out, ' ');
        buf_text(out, field->name);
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
    for (size_t t = 0; t < TAG_COUNT; t++) {
        const Tag tag = tags_in_writing_order[t];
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
