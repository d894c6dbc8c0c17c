#include "format/bmfont/records.h"

#include "base/bounds.h"

#include <stdlib.h>

/* clang-format off */
#define U8(at) {at, 1, false, 0, 0}
#define U16(at) {at, 2, false, 0, 0}
#define I16(at) {at, 2, true, 0, 0}
#define I32(at) {at, 4, true, 0, 0}
/* Programs count the flag bits from either end, so both bits are written where that is harmless. */
#define FLAG(at, written, read) {at, 1, false, written, read}
#define NUMBERS(Type, member, count) FIELD_NUMBERS, offsetof(Type, member), count
#define NUMBER(Type, member) NUMBERS(Type, member, 1)
#define STRING(kind, Type, member) kind, offsetof(Type, member), 0, {0}

static const Field info_fields[] = {
    {"face",       STRING(FIELD_TEXT, InfoRecord, face)},
    {"size",       NUMBER(InfoRecord, size),              I16(0)},
    {"bold",       NUMBER(InfoRecord, bold),              FLAG(2, 0x10, 0x10)},
    {"italic",     NUMBER(InfoRecord, italic),            FLAG(2, 0x24, 0x24)},
    {"charset",    STRING(FIELD_TEXT, InfoRecord, charset)},
    {"unicode",    NUMBER(InfoRecord, unicode),           FLAG(2, 0x42, 0x42)},
    {"stretchH",   NUMBER(InfoRecord, stretch),           U16(4)},
    {"smooth",     NUMBER(InfoRecord, smooth),            FLAG(2, 0x81, 0x81)},
    {"aa",         NUMBER(InfoRecord, supersampling),     U8(6)},
    {"padding",    NUMBERS(InfoRecord, padding, 4),       U8(7)},
    {"spacing",    NUMBERS(InfoRecord, spacing, 2),       U8(11)},
    {"outline",    NUMBER(InfoRecord, outline),           U8(13)},
};

static const Field common_fields[] = {
    {"lineHeight", NUMBER(CommonRecord, line_height),     U16(0)},
    {"base",       NUMBER(CommonRecord, base),            U16(2)},
    {"scaleW",     NUMBER(CommonRecord, width),           U16(4)},
    {"scaleH",     NUMBER(CommonRecord, height),          U16(6)},
    {"pages",      NUMBER(CommonRecord, pages),           U16(8)},
    {"packed",     NUMBER(CommonRecord, packed),          FLAG(10, 0x01, 0x81)},
    {"alphaChnl",  NUMBER(CommonRecord, alpha_role),      U8(11)},
    {"redChnl",    NUMBER(CommonRecord, colour_roles[0]), U8(12)},
    {"greenChnl",  NUMBER(CommonRecord, colour_roles[1]), U8(13)},
    {"blueChnl",   NUMBER(CommonRecord, colour_roles[2]), U8(14)},
};

static const Field page_fields[] = {
    {"id",         NUMBER(PageRecord, id),                {0}},
    {"file",       STRING(FIELD_TEXT, PageRecord, file)},
};

static const Field char_fields[] = {
    {"id",         NUMBER(CharRecord, id),                I32(0)},
    {"x",          NUMBER(CharRecord, x),                 U16(4)},
    {"y",          NUMBER(CharRecord, y),                 U16(6)},
    {"width",      NUMBER(CharRecord, width),             U16(8)},
    {"height",     NUMBER(CharRecord, height),            U16(10)},
    {"xoffset",    NUMBER(CharRecord, x_offset),          I16(12)},
    {"yoffset",    NUMBER(CharRecord, y_offset),          I16(14)},
    {"xadvance",   NUMBER(CharRecord, advance),           I16(16)},
    {"page",       NUMBER(CharRecord, page),              U8(18)},
    {"chnl",       NUMBER(CharRecord, channel),           U8(19)},
};

static const Field kerning_fields[] = {
    {"first",      NUMBER(KerningRecord, first),          I32(0)},
    {"second",     NUMBER(KerningRecord, second),         I32(4)},
    {"amount",     NUMBER(KerningRecord, amount),         I16(8)},
};

static const Field distance_fields[] = {
    {"fieldType",     STRING(FIELD_WORD, DistanceRecord, type)},
    {"distanceRange", STRING(FIELD_DECIMAL, DistanceRecord, range)},
};

#define FIELDS(table, Type) table, COUNT_OF(table), sizeof(Type)

const TagSpec tag_specs[TAG_COUNT] = {
    {"info",          NULL,       FIELDS(info_fields, InfoRecord),         14, LIMIT_TABLES},
    {"common",        NULL,       FIELDS(common_fields, CommonRecord),     15, LIMIT_TABLES},
    {"page",          "pages",    FIELDS(page_fields, PageRecord),         0,  LIMIT_TABLES},
    {"char",          "chars",    FIELDS(char_fields, CharRecord),         20, LIMIT_GLYPHS},
    {"kerning",       "kernings", FIELDS(kerning_fields, KerningRecord),   10, LIMIT_KERNING_PAIRS},
    {"distanceField", NULL,       FIELDS(distance_fields, DistanceRecord), 0,  LIMIT_TABLES},
};
/* clang-format on */

const Tag tags_in_writing_order[TAG_COUNT] = {TAG_INFO,     TAG_COMMON, TAG_PAGE,
                                              TAG_DISTANCE, TAG_CHAR,   TAG_KERNING};

Tag tag_named(Str name)
{
    Tag tag = 0;
    while (tag < TAG_COUNT && !str_is_nocase(name, tag_specs[tag].name)) {
        tag++;
    }
    return tag;
}

const Field *field_named(Tag tag, Str name, size_t likely)
{
    const TagSpec *spec = &tag_specs[tag];
    if (likely < spec->field_count && str_is(name, spec->fields[likely].name)) {
        return &spec->fields[likely];
    }
    for (size_t i = 0; i < spec->field_count; i++) {
        if (str_is_nocase(name, spec->fields[i].name)) {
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

int32_t *field_numbers(const Field *field, void *record)
{
    return (void *)((uint8_t *)record + field->offset);
}

const char **field_text(const Field *field, void *record)
{
    return (void *)((uint8_t *)record + field->offset);
}

void field_mark_given(Tag tag, const Field *field, void *record)
{
    ((RecordHead *)record)->given |= 1U << (field - tag_specs[tag].fields);
}

bool record_has(Tag tag, const void *record, const char *name)
{
    const Field *field = field_named(tag, str_from(name), 0);
    return ((const RecordHead *)record)->given >> (field - tag_specs[tag].fields) & 1;
}

/* A fraction is cut toward zero. Some tools print the default glyph's id, -1, without a sign. */
int32_t number_from_real(double number)
{
    return number == UINT32_MAX ? -1 : (int32_t)MAX(-INT32_MAX, MIN(number, INT32_MAX));
}

/* An empty number is 0. */
static bool parse_number(Arena *arena, Str text, int32_t *number)
{
    text = str_trim(text, " \t");
    Str rest = text;
    str_take_integer(&rest, number);
    if (!rest.length && *number != INT32_MAX) {
        return true;
    }
    const char *spelt = str_copy(
        arena, str_slice(text, 0, text.length - str_trim_start(text, "+-.0123456789eE").length));
    char *end = NULL;
    *number = number_from_real(strtod(spelt, &end));
    return (size_t)(end - spelt) == text.length;
}

void field_parse(const Descriptor *descriptor, Tag tag, const Field *field, void *record, Str value)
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
        if (!parse_number(job->arena, field->count > 1 ? str_split(&rest, ',') : rest, number)) {
            diag_help(diag_add(job, RULE_BAD_NUMBER,
                               (Span){descriptor->source, ((RecordHead *)record)->at},
                               "%s is '%.*s', which is no number; it is read as %d", field->name,
                               STR_ARG(value), *number),
                      "write plain digits");
        }
    }
}

void field_add_numbers(Buf *out, const Field *field, void *record)
{
    for (size_t i = 0; i < field->count; i++) {
        buf_repeat(out, ',', i > 0);
        buf_decimal(out, field_numbers(field, record)[i]);
    }
}
