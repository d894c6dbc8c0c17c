#include "format/bmfont/records.h"

#include "base/bounds.h"
#include "base/integer.h"

#include <math.h>
#include <stdlib.h>

/* clang-format off */
#define NAME(text) .name = {text, sizeof(text) - 1}
#define U8(offset) .binary = {.at = (offset), .size = 1}
#define U16(offset) .binary = {.at = (offset), .size = 2}
#define I16(offset) .binary = {.at = (offset), .size = 2, .is_signed = true}
#define I32(offset) .binary = {.at = (offset), .size = 4, .is_signed = true}
/* Programs count the flag bits from either end, so both bits are written where that is harmless. */
#define FLAG(offset, written, read) \
    .binary = {.at = (offset), .size = 1, .written_bits = (written), .read_bits = (read)}
#define NUMBERS(Type, member, parts) \
    .kind = FIELD_NUMBERS, .offset = offsetof(Type, member), .count = (parts)
#define NUMBER(Type, member) NUMBERS(Type, member, 1)
#define STRING(form, Type, member) .kind = (form), .offset = offsetof(Type, member)

static const RecordField info_fields[] = {
    {NAME("face"),       STRING(FIELD_TEXT, InfoRecord, face)},
    {NAME("size"),       NUMBER(InfoRecord, size),              I16(0)},
    {NAME("bold"),       NUMBER(InfoRecord, bold),              FLAG(2, 0x10, 0x10)},
    {NAME("italic"),     NUMBER(InfoRecord, italic),            FLAG(2, 0x24, 0x24)},
    {NAME("charset"),    STRING(FIELD_TEXT, InfoRecord, charset)},
    {NAME("unicode"),    NUMBER(InfoRecord, unicode),           FLAG(2, 0x42, 0x42)},
    {NAME("stretchH"),   NUMBER(InfoRecord, stretch),           U16(4)},
    {NAME("smooth"),     NUMBER(InfoRecord, smooth),            FLAG(2, 0x81, 0x81)},
    {NAME("aa"),         NUMBER(InfoRecord, supersampling),     U8(6)},
    {NAME("padding"),    NUMBERS(InfoRecord, padding, 4),       U8(7)},
    {NAME("spacing"),    NUMBERS(InfoRecord, spacing, 2),       U8(11)},
    {NAME("outline"),    NUMBER(InfoRecord, outline),           U8(13)},
};

static const RecordField common_fields[] = {
    {NAME("lineHeight"), NUMBER(CommonRecord, line_height),     U16(0)},
    {NAME("base"),       NUMBER(CommonRecord, base),            U16(2)},
    {NAME("scaleW"),     NUMBER(CommonRecord, width),           U16(4)},
    {NAME("scaleH"),     NUMBER(CommonRecord, height),          U16(6)},
    {NAME("pages"),      NUMBER(CommonRecord, pages),           U16(8)},
    {NAME("packed"),     NUMBER(CommonRecord, packed),          FLAG(10, 0x01, 0x81)},
    {NAME("alphaChnl"),  NUMBER(CommonRecord, alpha_role),      U8(11)},
    {NAME("redChnl"),    NUMBER(CommonRecord, colour_roles[0]), U8(12)},
    {NAME("greenChnl"),  NUMBER(CommonRecord, colour_roles[1]), U8(13)},
    {NAME("blueChnl"),   NUMBER(CommonRecord, colour_roles[2]), U8(14)},
};

static const RecordField page_fields[] = {
    {NAME("id"),         NUMBER(PageRecord, id)},
    {NAME("file"),       STRING(FIELD_TEXT, PageRecord, file)},
};

static const RecordField char_fields[] = {
    {NAME("id"),         NUMBER(CharRecord, id),                I32(0)},
    {NAME("x"),          NUMBER(CharRecord, x),                 U16(4)},
    {NAME("y"),          NUMBER(CharRecord, y),                 U16(6)},
    {NAME("width"),      NUMBER(CharRecord, width),             U16(8)},
    {NAME("height"),     NUMBER(CharRecord, height),            U16(10)},
    {NAME("xoffset"),    NUMBER(CharRecord, x_offset),          I16(12)},
    {NAME("yoffset"),    NUMBER(CharRecord, y_offset),          I16(14)},
    {NAME("xadvance"),   NUMBER(CharRecord, advance),           I16(16)},
    {NAME("page"),       NUMBER(CharRecord, page),              U8(18)},
    {NAME("chnl"),       NUMBER(CharRecord, channel),           U8(19)},
};

static const RecordField kerning_fields[] = {
    {NAME("first"),      NUMBER(KerningRecord, first),          I32(0)},
    {NAME("second"),     NUMBER(KerningRecord, second),         I32(4)},
    {NAME("amount"),     NUMBER(KerningRecord, amount),         I16(8)},
};

static const RecordField distance_fields[] = {
    {NAME("fieldType"),     STRING(FIELD_WORD, DistanceRecord, type)},
    {NAME("distanceRange"), STRING(FIELD_DECIMAL, DistanceRecord, range)},
};

#define FIELDS(table, Type) .fields = (table), .field_count = COUNT_OF(table), .size = sizeof(Type)

const TagSpec tag_specs[TAG_COUNT] = {
    {.name = "info", FIELDS(info_fields, InfoRecord),
     .binary_size = 14, .limit = LIMIT_TABLES, .positional_count = 1},
    {.name = "common", FIELDS(common_fields, CommonRecord),
     .binary_size = 15, .limit = LIMIT_TABLES, .positional_count = 5},
    {.name = "page", .list_name = "pages", FIELDS(page_fields, PageRecord),
     .limit = LIMIT_TABLES, .positional_count = 2},
    {.name = "char", .list_name = "chars", FIELDS(char_fields, CharRecord),
     .binary_size = 20, .limit = LIMIT_GLYPHS, .positional_count = 9},
    {.name = "kerning", .list_name = "kernings", FIELDS(kerning_fields, KerningRecord),
     .binary_size = 10, .limit = LIMIT_KERNING_PAIRS, .positional_count = 3},
    {.name = "distanceField", FIELDS(distance_fields, DistanceRecord), .limit = LIMIT_TABLES},
};
/* clang-format on */

const Tag tags_in_writing_order[TAG_COUNT] = {TAG_INFO,     TAG_COMMON, TAG_PAGE,
                                              TAG_DISTANCE, TAG_CHAR,   TAG_KERNING};

Tag tag_named(Str name)
{
    static const Tag commonest_first[] = {TAG_CHAR, TAG_KERNING, TAG_PAGE,
                                          TAG_INFO, TAG_COMMON,  TAG_DISTANCE};
    for (size_t i = 0; i < COUNT_OF(commonest_first); i++) {
        if (str_is_nocase(name, tag_specs[commonest_first[i]].name)) {
            return commonest_first[i];
        }
    }
    return TAG_COUNT;
}

const RecordField *field_named(Tag tag, Str name, size_t likely)
{
    const TagSpec *spec = &tag_specs[tag];
    if (likely < spec->field_count && str_equal(name, spec->fields[likely].name)) {
        return &spec->fields[likely];
    }
    for (size_t i = 0; i < spec->field_count; i++) {
        if (str_is_nocase(name, spec->fields[i].name.data)) {
            return &spec->fields[i];
        }
    }
    return NULL;
}

void *descriptor_record(const Descriptor *descriptor, Tag tag, size_t index)
{
    return descriptor->records[tag].items + index * tag_specs[tag].size;
}

void *descriptor_add(Descriptor *descriptor, Tag tag, Str at)
{
    const TagSpec *spec = &tag_specs[tag];
    const size_t count = descriptor->records[tag].count;
    if (!within_limit(descriptor->job, (Span){descriptor->source, at}, count + 1, spec->limit,
                      spec->list_name ? spec->list_name : "records of one kind")) {
        return NULL;
    }
    descriptor->records[tag].items =
        vec_reserve(descriptor->scratch, descriptor->records[tag].items, count,
                    &descriptor->records[tag].capacity, spec->size);
    descriptor->records[tag].count++;
    RecordHead *head = memset(descriptor_record(descriptor, tag, count), 0, spec->size);
    head->at = at;
    return head;
}

const void *descriptor_last(const Descriptor *descriptor, Tag tag)
{
    const size_t count = descriptor->records[tag].count;
    return count ? descriptor_record(descriptor, tag, count - 1)
                 : arena_alloc(descriptor->job->arena, tag_specs[tag].size);
}

int32_t *field_numbers(const RecordField *field, void *record)
{
    return (void *)((uint8_t *)record + field->offset);
}

const char **field_text(const RecordField *field, void *record)
{
    return (void *)((uint8_t *)record + field->offset);
}

void field_mark_given(Tag tag, const RecordField *field, void *record)
{
    ((RecordHead *)record)->given |= 1U << (field - tag_specs[tag].fields);
}

bool record_has(Tag tag, const void *record, const char *name)
{
    const RecordField *field = field_named(tag, str_from(name), 0);
    return ((const RecordHead *)record)->given >> (field - tag_specs[tag].fields) & 1;
}

bool record_has_first(const void *record, size_t count)
{
    const uint32_t wanted = (1U << count) - 1;
    return (((const RecordHead *)record)->given & wanted) == wanted;
}

/* A fraction is cut toward zero. Some tools print the default glyph's id, -1, without a sign. */
int32_t number_from_real(double number)
{
    return number == UINT32_MAX ? -1 : (int32_t)MAX(-INT32_MAX, MIN(number, INT32_MAX));
}

/* An empty number is 0. False if there is junk in it. */
static bool parse_odd_number(Descriptor *descriptor, Str text, Str at, int32_t *number)
{
    text = str_trim(text, " \t");
    const size_t length = text.length - str_trim_start(text, "+-.0123456789eE").length;
    char spelt[64] = "";
    memcpy(spelt, text.data, MIN(length, sizeof spelt - 1));
    char *end = NULL;
    const double real = strtod(spelt, &end);
    *number = number_from_real(real);
    if ((size_t)(end - spelt) != text.length) {
        return false;
    }
    if (real != floor(real)) {
        descriptor_note(descriptor, QUIRK_FRACTION, at);
    } else if (str_find_any(text, ".eE") < text.length) {
        descriptor_note(descriptor, QUIRK_NOT_DIGITS, at);
    } else if (fabs(real) >= 8 && str_trim_start(text, "+-").data[0] == '0') {
        descriptor_note(descriptor, QUIRK_OCTAL, at);
    }
    return true;
}

void field_parse(Descriptor *descriptor, Tag tag, const RecordField *field, void *record, Str value,
                 Str at)
{
    Job *job = descriptor->job;
    field_mark_given(tag, field, record);
    if (field->kind != FIELD_NUMBERS) {
        *field_text(field, record) = str_copy(job->arena, value);
        return;
    }
    Str rest = value;
    for (size_t i = 0; i < field->count; i++) {
        int32_t *number = &field_numbers(field, record)[i];
        const Str part = field->count > 1 ? str_split(&rest, ',') : rest;
        if (!plain_integer(part, number) && !parse_odd_number(descriptor, part, at, number)) {
            diag_help(diag_add(job, RULE_BAD_NUMBER, (Span){descriptor->source, at},
                               "%s is '%.*s', which is no number; it is read as %d",
                               field->name.data, STR_ARG(value), *number),
                      "write plain digits");
        }
    }
}

void field_add_numbers(Buf *out, const RecordField *field, void *record)
{
    for (size_t i = 0; i < field->count; i++) {
        if (i > 0) {
            buf_byte(out, ',');
        }
        buf_decimal(out, field_numbers(field, record)[i]);
    }
}
