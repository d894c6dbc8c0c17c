#include "format/bmfont/consumers.h"

enum { RAYLIB_NAME_BYTES = 128 };

bool starts_like_number(const char *text)
{
    Str rest = str_trim_start(str_from(text), " \t");
    str_take_sign(&rest);
    const Str digits = str_without_prefix(rest, STR("."));
    return str_starts_with(rest, STR("Infinity")) ||
           (digits.length && byte_in(digits.data[0], "0123456789"));
}

static bool ends_with_padding(Str line)
{
    const Str rest = str_skip(line, str_find(line, STR("padding=")));
    return rest.length && str_find_byte(rest, ' ') == rest.length;
}

static void check_info(Descriptor *descriptor, const Font *font)
{
    const InfoRecord *info = descriptor_last(descriptor, TAG_INFO);
    const Str at = info->head.at;
    if (!record_has(TAG_INFO, info, "padding")) {
        descriptor_note(descriptor, QUIRK_NO_PADDING, at);
    } else if (ends_with_padding(at)) {
        descriptor_note(descriptor, QUIRK_PADDING_LAST, at);
    }
    if (!info->face || !info->face[0]) {
        descriptor_note(descriptor, QUIRK_NO_FACE, at);
    } else if (starts_like_number(info->face)) {
        descriptor_note(descriptor, QUIRK_NUMBER_NAME, at);
    }
    if (info->face && strchr(info->face, '=')) {
        descriptor_note(descriptor, QUIRK_FACE_EQUALS, at);
    }
    if (info->size <= 0) {
        descriptor_note(descriptor, info->size ? QUIRK_NEGATIVE_SIZE : QUIRK_ZERO_SIZE, at);
    }
    const Bank *bank = &font->banks[0];
    if (descriptor->has_code_page_ids) {
        descriptor_note(descriptor, QUIRK_CODE_PAGE, at);
    } else if (!info->unicode && bank_count_above(bank, ASCII_LAST)) {
        descriptor_note(descriptor, QUIRK_NOT_UNICODE, at);
    } else if (!info->has_low_unicode_bit && bank_count_above(bank, UINT8_MAX)) {
        descriptor_note(descriptor, QUIRK_HIGH_UNICODE_BIT, at);
    }
}

static void check_common(Descriptor *descriptor, const BmPages *pages)
{
    const CommonRecord *common = pages->common;
    const Str at = common->head.at;
    if (!record_has(TAG_COMMON, common, "base")) {
        descriptor_note(descriptor, QUIRK_NO_BASE, at);
    } else if (!record_has_first(common, tag_specs[TAG_COMMON].positional_count)) {
        descriptor_note(descriptor, QUIRK_COMMON_FIELDS, at);
    } else if (common->pages != (int64_t)pages->count) {
        descriptor_note(descriptor, QUIRK_PAGE_COUNT, at);
    }
}

static bool starts_outside(const BmPages *pages, const CharRecord *character)
{
    const BmPage *page = pages_find(pages, character->page);
    return page && page->source &&
           ((uint32_t)character->x >= page->file.width ||
            (uint32_t)character->y >= page->file.height);
}

static void check_characters(Descriptor *descriptor, const BmPages *pages)
{
    const size_t fields = tag_specs[TAG_CHAR].positional_count;
    bool has_space = false;
    for (size_t i = 0; i < descriptor->records[TAG_CHAR].count; i++) {
        const CharRecord *character = descriptor_record(descriptor, TAG_CHAR, i);
        const Str at = character->head.at;
        if (!record_has_first(character, fields)) {
            const bool lacks_only_page = record_has_first(character, fields - 1);
            descriptor_note(descriptor, lacks_only_page ? QUIRK_CHAR_PAGE : QUIRK_CHAR_FIELDS, at);
        }
        if (character->id == ' ') {
            has_space = true;
        } else if (character->id == 0) {
            descriptor_note(descriptor, QUIRK_ID_ZERO, at);
        } else if (character->id > UINT16_MAX) {
            descriptor_note(descriptor, QUIRK_HIGH_ID, at);
        }
        const bool is_empty = character->width <= 0 || character->height <= 0;
        if (is_empty && starts_outside(pages, character)) {
            descriptor_note(descriptor, QUIRK_EMPTY_OUTSIDE, at);
        }
    }
    if (!has_space) {
        descriptor_note(descriptor, QUIRK_NO_SPACE, (Str){0});
    }
}

/* What Godot 4 makes of a page, by the roles of its channels. */
typedef enum { GODOT_REFUSES, GODOT_TAKES_ALL, GODOT_TAKES_ONE } GodotReading;

static size_t channels_with(const CommonRecord *common, Role role)
{
    const int32_t roles[] = {common->alpha_role, common->colour_roles[0], common->colour_roles[1],
                             common->colour_roles[2]};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        if (roles[i] == (int32_t)role) {
            count++;
        }
    }
    return count;
}

static GodotReading godot_reading(const Descriptor *descriptor, const CommonRecord *common)
{
    const InfoRecord *info = descriptor_last(descriptor, TAG_INFO);
    const bool has_outline = info->outline > 0 || channels_with(common, ROLE_OUTLINE);
    const bool glyph_in_alpha = common->alpha_role == ROLE_GLYPH;
    if (common->packed) {
        const bool is_combined = common->alpha_role == ROLE_COMBINED && has_outline;
        return glyph_in_alpha || is_combined ? GODOT_TAKES_ALL : GODOT_REFUSES;
    }
    const size_t combined = has_outline ? channels_with(common, ROLE_COMBINED) : 0;
    const bool is_called_white = glyph_in_alpha && channels_with(common, ROLE_ONE) == 3;
    if (channels_with(common, ROLE_GLYPH) == 4 || combined == 4 ||
        (is_called_white && descriptor->syntax == SYNTAX_TEXT)) {
        return GODOT_TAKES_ALL;
    }
    return channels_with(common, ROLE_GLYPH) || combined ? GODOT_TAKES_ONE : GODOT_REFUSES;
}

static bool godot_refuses(GodotReading reading, const CommonRecord *common, const BmPage *page)
{
    /* Godot's other decoders give RGBA whatever the file holds. */
    const bool keeps_its_type = page->file.type == IMAGE_PNG || page->file.type == IMAGE_JPEG;
    const Picture *picture = &page->picture;
    if (reading == GODOT_REFUSES || !keeps_its_type) {
        return reading == GODOT_REFUSES;
    }
    if (!picture->has_grey_type) {
        return !picture->has_alpha;
    }
    const bool takes_grey =
        reading == GODOT_TAKES_ONE || (!common->packed && channels_with(common, ROLE_ONE));
    return picture->has_alpha || !takes_grey;
}

static bool has_colour(const Bank *bank)
{
    for (size_t i = 0; i < bank->count; i++) {
        if (!image_is_grey(&bank->glyphs[i].image)) {
            return true;
        }
    }
    return false;
}

static void check_page_names(Descriptor *descriptor, const BmPages *pages)
{
    const char *first = NULL;
    for (size_t i = 0; i < pages->count; i++) {
        const PageRecord *record = pages->pages[i].record;
        const char *name = record->file ? record->file : "";
        const Str at = record->head.at;
        if (!first) {
            first = name;
        } else if (strlen(name) != strlen(first)) {
            descriptor_note(descriptor, QUIRK_UNEVEN_PAGE_NAMES, at);
        }
        if (starts_like_number(name)) {
            descriptor_note(descriptor, QUIRK_NUMBER_NAME, at);
        }
        if (strlen(name) > RAYLIB_NAME_BYTES) {
            descriptor_note(descriptor, QUIRK_LONG_PAGE_NAME, at);
        }
        if (record->id != (int64_t)i) {
            descriptor_note(descriptor, QUIRK_PAGE_IDS, at);
        }
    }
}

static bool browsers_decode(ImageType type)
{
    return type == IMAGE_PNG || type == IMAGE_JPEG || type == IMAGE_GIF || type == IMAGE_BMP;
}

static void check_page_images(Descriptor *descriptor, const BmPages *pages, const Font *font)
{
    const GodotReading reading = godot_reading(descriptor, pages->common);
    for (const BmPage *page = pages->pages; page < pages->pages + pages->count; page++) {
        if (page->source && !browsers_decode(page->file.type)) {
            descriptor_note(descriptor, QUIRK_PAGE_TYPE, page->record->head.at);
        }
        if (page->source && godot_refuses(reading, pages->common, page)) {
            descriptor_note(descriptor, QUIRK_REFUSED_CHANNELS, page->record->head.at);
        }
    }
    if (reading == GODOT_TAKES_ONE && has_colour(&font->banks[0])) {
        descriptor_note(descriptor, QUIRK_LOST_COLOUR, pages->common->head.at);
    }
    if (pages->count > 1) {
        descriptor_note(descriptor, QUIRK_SEVERAL_PAGES, pages->pages[1].record->head.at);
    }
}

static void check_syntax(Descriptor *descriptor, const Font *font)
{
    if (str_ends_with_nocase(str_from(descriptor->source->path), ".fnt")) {
        descriptor_note(descriptor, QUIRK_MARKUP_AS_FNT, (Str){0});
    }
    if (font->kerning_count) {
        descriptor_note(descriptor, QUIRK_HALF_KERNING, (Str){0});
    }
    if (font->distance_field && font->distance_field != DISTANCES_UNMARKED) {
        const RecordHead *record = descriptor_last(descriptor, TAG_DISTANCE);
        descriptor_note(descriptor, QUIRK_UNREAD_DISTANCES, record->at);
        if (font->distance_field == DISTANCES_MTSDF) {
            descriptor_note(descriptor, QUIRK_DISTANCES_IN_ALPHA, record->at);
        }
    }
}

void consumers_check(Descriptor *descriptor, const BmPages *pages, const Font *font)
{
    check_info(descriptor, font);
    check_common(descriptor, pages);
    check_characters(descriptor, pages);
    check_page_names(descriptor, pages);
    check_page_images(descriptor, pages, font);
    check_syntax(descriptor, font);
}
