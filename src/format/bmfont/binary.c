/* The binary syntax, version 3: blocks of little-endian records. */
#include "base/cursor.h"
#include "format/bmfont/records.h"

static int32_t read_number(Str bytes, BinaryPlace place, size_t index)
{
    Cursor in = cursor_at(bytes, place.at + index * place.size);
    const uint32_t value = cursor_le(&in, place.size);
    if (place.read_bits) {
        return (value & place.read_bits) != 0;
    }
    return place.is_signed && place.size == 2 ? (int16_t)value : (int32_t)value;
}

static void *parse_record(Descriptor *descriptor, Tag tag, Str bytes)
{
    const TagSpec *spec = &tag_specs[tag];
    void *record = descriptor_add(descriptor, tag, bytes);
    for (size_t f = 0; record && f < spec->field_count; f++) {
        const RecordField *field = &spec->fields[f];
        field_mark_given(tag, field, record);
        for (size_t i = 0; i < field->count && field->binary.size; i++) {
            field_numbers(field, record)[i] = read_number(bytes, field->binary, i);
        }
    }
    return record;
}

static bool parse_pages(Descriptor *descriptor, Str block)
{
    while (block.length) {
        const Str name = str_split(&block, '\0');
        if (!name.length) {
            continue;
        }
        PageRecord *page = parse_record(descriptor, TAG_PAGE, name);
        if (!page) {
            return false;
        }
        page->id = (int32_t)descriptor->records[TAG_PAGE].count - 1;
        page->file = str_copy(descriptor->job->arena, name);
    }
    return true;
}

static bool report_damage(const Descriptor *descriptor, size_t offset, const char *what)
{
    diag_help(diag_add(descriptor->job, RULE_DAMAGED_FILE, span_at(descriptor->source, offset),
                       "%s", what),
              "restore the file from its source, or export it again");
    return false;
}

static void finish_info(const Descriptor *descriptor, InfoRecord *info, Str block)
{
    enum { FLAGS_AT = 2, LOW_UNICODE_BIT = 0x02 };
    Arena *arena = descriptor->job->arena;
    Cursor in = cursor_at(block, FLAGS_AT);
    info->has_low_unicode_bit = cursor_u8(&in) & LOW_UNICODE_BIT;
    info->charset = str_format(arena, "%d", cursor_u8(&in));
    info->face = str_copy(arena, str_skip(block, tag_specs[TAG_INFO].binary_size));
}

static bool parse_block(Descriptor *descriptor, Tag tag, Str block)
{
    const size_t size = tag_specs[tag].binary_size;
    if (tag == TAG_PAGE) {
        return parse_pages(descriptor, block);
    }
    if (tag_specs[tag].list_name ? block.length % size : block.length < size) {
        return report_damage(descriptor, span_offset((Span){descriptor->source, block}),
                             "this block ends inside a record");
    }
    for (; block.length; block = str_skip(block, tag_specs[tag].list_name ? size : SIZE_MAX)) {
        void *record = parse_record(descriptor, tag, str_slice(block, 0, size));
        if (!record) {
            return false;
        }
        if (tag == TAG_INFO) {
            finish_info(descriptor, record, block);
        }
    }
    return true;
}

bool binary_parse(Descriptor *descriptor)
{
    Cursor in = cursor_at(descriptor->source->bytes, 3);
    if (cursor_u8(&in) != 3) {
        return report_damage(descriptor, 3, "this binary BMFont is not of version 3");
    }
    while (cursor_left(&in)) {
        const size_t start = in.at;
        const uint32_t type = cursor_u8(&in);
        const Str block = cursor_take(&in, cursor_u32(&in));
        if (in.overrun) {
            return report_damage(descriptor, start, "this block reaches past the end of the file");
        }
        if (type >= 1 && type <= TAG_KERNING + 1 && !parse_block(descriptor, type - 1, block)) {
            return false;
        }
    }
    return true;
}

static bool print_number(Writer *writer, const Descriptor *descriptor, const RecordField *field,
                         uint8_t *place, int32_t value)
{
    const BinaryPlace binary = field->binary;
    const int64_t span = INT64_C(1) << 8 * binary.size;
    const int64_t least = binary.is_signed ? -span / 2 : 0;
    if (binary.written_bits) {
        value = value ? binary.written_bits : 0;
    } else if (value < least || value >= least + span) {
        return writer_refuse(writer, span_file(descriptor->source), "use {--to bmfont}",
                             "%s is %d, which the binary syntax cannot hold", field->name.data,
                             value);
    }
    for (size_t i = 0; i < binary.size; i++) {
        place[i] |= (uint8_t)((uint32_t)value >> 8 * i);
    }
    return true;
}

static bool print_record(Writer *writer, const Descriptor *descriptor, Buf *block, Tag tag,
                         void *record)
{
    const TagSpec *spec = &tag_specs[tag];
    uint8_t *bytes = memset(buf_extend(block, spec->binary_size), 0, spec->binary_size);
    for (const RecordField *field = spec->fields; field < spec->fields + spec->field_count;
         field++) {
        for (size_t i = 0; i < field->count && field->binary.size; i++) {
            if (!print_number(writer, descriptor, field,
                              bytes + field->binary.at + i * field->binary.size,
                              field_numbers(field, record)[i])) {
                return false;
            }
        }
    }
    if (tag == TAG_INFO || tag == TAG_PAGE) {
        buf_text(block,
                 tag == TAG_INFO ? ((InfoRecord *)record)->face : ((PageRecord *)record)->file);
        buf_byte(block, '\0');
    }
    return true;
}

bool binary_print(Writer *writer, const Descriptor *descriptor, Buf *out)
{
    buf_text(out, "BMF\3");
    for (Tag tag = TAG_INFO; tag <= TAG_KERNING && descriptor->records[tag].count; tag++) {
        Buf block = {.arena = out->arena};
        for (size_t i = 0; i < descriptor->records[tag].count; i++) {
            if (!print_record(writer, descriptor, &block, tag,
                              descriptor_record(descriptor, tag, i))) {
                return false;
            }
        }
        buf_byte(out, tag + 1);
        buf_le(out, (uint32_t)block.length, 4);
        buf_add(out, buf_str(&block));
    }
    return true;
}
