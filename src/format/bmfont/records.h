/* A descriptor's records, and the one table of their fields that serves all four syntaxes. */
#ifndef FNTC_FORMAT_BMFONT_RECORDS_H
#define FNTC_FORMAT_BMFONT_RECORDS_H

#include "format/bmfont/quirks.h"
#include "format/writer.h"

/* In the order of the binary blocks, which count from 1. That syntax has no distance field. */
typedef enum { TAG_INFO, TAG_COMMON, TAG_PAGE, TAG_CHAR, TAG_KERNING, TAG_DISTANCE, TAG_COUNT } Tag;

/* Every record starts with one. */
typedef struct {
    Str at;
    uint32_t given; /* a bit for each field of the tag that was read */
} RecordHead;

typedef struct {
    RecordHead head;
    const char *face, *charset;
    int32_t size, bold, italic, unicode, stretch, smooth, supersampling;
    int32_t padding[4], spacing[2], outline;
    bool has_low_unicode_bit; /* of the two that the binary syntax has for it */
} InfoRecord;

typedef struct {
    RecordHead head;
    int32_t line_height, base, width, height, pages, packed;
    int32_t alpha_role, colour_roles[3];
} CommonRecord;

typedef struct {
    RecordHead head;
    int32_t id;
    const char *file;
} PageRecord;

typedef struct {
    RecordHead head;
    int32_t id, x, y, width, height, x_offset, y_offset, advance, page, channel;
} CharRecord;

/* A negative width or height is none. */
static inline Rect rect_of(const CharRecord *character)
{
    return (Rect){.x = character->x,
                  .y = character->y,
                  .width = (uint32_t)MAX(character->width, 0),
                  .height = (uint32_t)MAX(character->height, 0)};
}

typedef struct {
    RecordHead head;
    int32_t first, second, amount;
} KerningRecord;

typedef struct {
    RecordHead head;
    const char *type, *range;
} DistanceRecord;

typedef enum {
    FIELD_NUMBERS,
    FIELD_TEXT,
    FIELD_WORD,    /* text that is written without quotes where that is possible */
    FIELD_DECIMAL, /* a number that may have a fraction, kept as text */
} FieldKind;

/* A number's place in a binary record; a `size` of 0 means that it has none. */
typedef struct {
    uint8_t at, size;
    bool is_signed;
    uint8_t written_bits, read_bits; /* for a flag */
} BinaryPlace;

typedef struct {
    Str name;
    FieldKind kind;
    uint8_t offset, count;
    BinaryPlace binary;
} RecordField;

typedef struct {
    const char *name;
    const char *list_name; /* NULL if a descriptor has one record of it */
    const RecordField *fields;
    size_t field_count, size, binary_size, limit;
    size_t positional_count; /* the first fields, which some consumers read by their place */
} TagSpec;

extern const TagSpec tag_specs[TAG_COUNT];

typedef struct {
    Job *job;
    const Source *source;
    Syntax syntax;
    bool is_linted;
    bool has_code_page_ids;          /* had, that is: they are Unicode now */
    Arena *scratch;                  /* holds the records */
    VEC(uint8_t) records[TAG_COUNT]; /* `count` counts records, not bytes */
    Sightings quirks;
} Descriptor;

static inline void descriptor_note(Descriptor *descriptor, DescriptorQuirk quirk, Str at)
{
    quirk_note(&descriptor->quirks, quirk, at);
}

/* TAG_COUNT or NULL if the name is unknown. `likely` is the index to try first. */
Tag tag_named(Str name);
const RecordField *field_named(Tag tag, Str name, size_t likely);

/* A new record, all zeros; valid until the next of its tag. NULL, with a message, past a limit. */
void *descriptor_add(Descriptor *descriptor, Tag tag, Str at);
void *descriptor_record(const Descriptor *descriptor, Tag tag, size_t index);
/* The last record of a tag, or one of zeros. */
const void *descriptor_last(const Descriptor *descriptor, Tag tag);

int32_t *field_numbers(const RecordField *field, void *record);
const char **field_text(const RecordField *field, void *record);
void field_mark_given(Tag tag, const RecordField *field, void *record);
bool record_has(Tag tag, const void *record, const char *name);
/* Whether all of a record's first `count` fields were read. */
bool record_has_first(const void *record, size_t count);
int32_t number_from_real(double number);
/* Sets a field from its spelling. Messages point to `at`. */
void field_parse(Descriptor *descriptor, Tag tag, const RecordField *field, void *record, Str value,
                 Str at);
/* Adds a FIELD_NUMBERS value, with commas between its parts. */
void field_add_numbers(Buf *out, const RecordField *field, void *record);

/* Each syntax. Those that return false have added a message. */
bool text_parse(Descriptor *descriptor);
bool binary_parse(Descriptor *descriptor);
bool xml_parse(Descriptor *descriptor);
bool json_descriptor_parse(Descriptor *descriptor);
bool msdf_parse(Descriptor *descriptor);
bool fontbuilder_parse(Descriptor *descriptor);
bool text_print(Writer *writer, const Descriptor *descriptor, Buf *out);
bool binary_print(Writer *writer, const Descriptor *descriptor, Buf *out);
bool xml_print(Writer *writer, const Descriptor *descriptor, Buf *out);
bool json_descriptor_print(Writer *writer, const Descriptor *descriptor, Buf *out);

/* The order in which XML and JSON list the tags. */
extern const Tag tags_in_writing_order[TAG_COUNT];

#endif
