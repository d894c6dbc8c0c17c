#include "base/unicode.h"

#include <unicase.h>
#include <unictype.h>
#include <uniname.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

bool utf8_take(Str *rest, uint32_t *codepoint)
{
    const int length =
        rest->length ? u8_mbtoucr(codepoint, (const uint8_t *)rest->data, rest->length) : 0;
    if (length > 0) {
        *rest = str_skip(*rest, (size_t)length);
    }
    return length > 0;
}

uint32_t utf8_take_any(Str *rest)
{
    uint32_t codepoint = 0;
    if (utf8_take(rest, &codepoint)) {
        return codepoint;
    }
    *rest = str_skip(*rest, 1);
    return UNICODE_REPLACEMENT;
}

size_t utf8_valid_length(Str text)
{
    const uint8_t *start = (const uint8_t *)text.data;
    const uint8_t *invalid = text.length ? u8_check(start, text.length) : NULL;
    return invalid ? (size_t)(invalid - start) : text.length;
}

size_t utf8_count(Str text)
{
    return text.length ? u8_mbsnlen((const uint8_t *)text.data, text.length) : 0;
}

bool text_is_ascii(Str text)
{
    for (size_t i = 0; i < text.length; i++) {
        if ((uint8_t)text.data[i] > ASCII_LAST) {
            return false;
        }
    }
    return true;
}

void utf8_add(Buf *out, uint32_t codepoint)
{
    uint8_t bytes[4];
    const int length = u8_uctomb(bytes, codepoint, sizeof bytes);
    buf_add(out, (Str){(const char *)bytes, (size_t)MAX(length, 0)});
}

const char *utf8_clean(Arena *arena, Str text)
{
    if (utf8_valid_length(text) == text.length && str_find_byte(text, '\0') == text.length) {
        return str_copy(arena, text);
    }
    Buf out = {.arena = arena};
    while (text.length) {
        const uint32_t codepoint = utf8_take_any(&text);
        utf8_add(&out, codepoint ? codepoint : UNICODE_REPLACEMENT);
    }
    return buf_cstr(&out);
}

/* Direction overrides would reorder the rest of a line; U+FFFE and U+FFFF are illegal in XML. */
static bool is_unsafe(uint32_t codepoint)
{
    return uc_is_cntrl(codepoint) ||
           (codepoint > ASCII_LAST &&
            (uc_is_property_bidi_control(codepoint) || uc_is_property_not_a_character(codepoint)));
}

const char *utf8_printable(Arena *arena, Str text)
{
    size_t plain = 0;
    while (plain < text.length && text.data[plain] >= ' ' && text.data[plain] <= '~') {
        plain++;
    }
    if (plain == text.length) {
        return str_copy(arena, text);
    }
    Buf out = {.arena = arena};
    while (text.length) {
        uint32_t codepoint = 0;
        if (!utf8_take(&text, &codepoint)) {
            buf_printf(&out, "\\x%02X", (uint8_t)text.data[0]);
            text = str_skip(text, 1);
        } else if (is_unsafe(codepoint)) {
            buf_printf(&out, codepoint <= ASCII_LAST ? "\\x%02X" : "\\u%04X", codepoint);
        } else {
            utf8_add(&out, codepoint);
        }
    }
    return buf_cstr(&out);
}

const char *utf8_without(Arena *arena, const char *text, const char *unwanted)
{
    Buf out = {.arena = arena};
    for (Str rest = str_from(text); rest.length;) {
        const uint32_t codepoint = utf8_take_any(&rest);
        const bool replace = codepoint == UNICODE_REPLACEMENT || is_unsafe(codepoint) ||
                             (codepoint <= ASCII_LAST && byte_in((char)codepoint, unwanted));
        utf8_add(&out, replace ? '_' : codepoint);
    }
    return buf_cstr(&out);
}

size_t utf8_width(const char *text)
{
    return (size_t)u8_strwidth((const uint8_t *)text, "UTF-8");
}

const char *utf8_fold(Arena *arena, Str text)
{
    if (text_is_ascii(text)) {
        return str_lower(arena, text);
    }
    Buf out = {.arena = arena};
    while (text.length) {
        utf8_add(&out, uc_tolower(uc_toupper(utf8_take_any(&text))));
    }
    return buf_cstr(&out);
}

bool has_utf16_bom(Str bytes)
{
    return str_starts_with(bytes, STR("\xFF\xFE")) || str_starts_with(bytes, STR("\xFE\xFF"));
}

bool utf8_from_utf16(Arena *arena, Str bytes, Str *text)
{
    const size_t high = bytes.data[0] == '\xFE' ? 0 : 1;
    const uint8_t *pairs = (const uint8_t *)bytes.data + 2;
    const size_t count = bytes.length / 2 - 1;
    uint16_t *units = NEW_ARRAY(arena, uint16_t, count);
    for (size_t i = 0; i < count; i++) {
        units[i] = (uint16_t)(pairs[2 * i + high] << 8 | pairs[2 * i + 1 - high]);
    }
    /* A unit takes at most three bytes, so the library needs no memory of its own. */
    size_t length = 3 * count + 1;
    uint8_t *room = arena_alloc_raw(arena, length);
    const bool is_valid = bytes.length % 2 == 0 && u16_to_u8(units, count, room, &length);
    *text = (Str){(const char *)room, is_valid ? length : 0};
    return is_valid;
}

bool unicode_is_scalar(int64_t codepoint)
{
    return codepoint >= 0 && codepoint <= UNICODE_LAST &&
           (codepoint < 0xD800 || codepoint > 0xDFFF);
}

bool unicode_is_combining(uint32_t codepoint)
{
    return uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_M);
}

bool unicode_is_visible(uint32_t codepoint)
{
    return uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_N |
                                                           UC_CATEGORY_MASK_P | UC_CATEGORY_MASK_S);
}

bool unicode_is_case_pair(uint32_t a, uint32_t b)
{
    return a != b && (uc_tolower(a) == b || uc_tolower(b) == a);
}

bool unicode_is_letter(uint32_t codepoint)
{
    return uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_L);
}

bool unicode_is_digit(uint32_t codepoint)
{
    return uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_Nd);
}

bool unicode_is_lower(uint32_t codepoint)
{
    return uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_Ll);
}

bool unicode_is_space(uint32_t codepoint)
{
    return uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_Zs);
}

bool unicode_is_wide(uint32_t codepoint)
{
    return uc_width(codepoint, "UTF-8") == 2;
}

bool unicode_is_control(uint32_t codepoint)
{
    return uc_is_cntrl(codepoint);
}

bool unicode_is_ignorable(uint32_t codepoint)
{
    return uc_is_property_default_ignorable_code_point(codepoint);
}

uint32_t unicode_other_case(uint32_t codepoint)
{
    const uint32_t upper = uc_toupper(codepoint);
    return upper != codepoint ? upper : uc_tolower(codepoint);
}

Decomposition unicode_decompose(uint32_t codepoint)
{
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int tag = 0;
    const int count = uc_decomposition(codepoint, &tag, parts);
    Decomposition result = {.kind = DECOMPOSED_OTHERWISE};
    if (count <= 0 || (size_t)count > COUNT_OF(result.parts)) {
        return result;
    }
    for (; result.count < (size_t)count; result.count++) {
        result.parts[result.count] = parts[result.count];
    }
    switch (tag) {
    case UC_DECOMP_CANONICAL:
        result.kind = DECOMPOSED_CANONICAL;
        break;
    case UC_DECOMP_COMPAT:
    case UC_DECOMP_NOBREAK:
    case UC_DECOMP_WIDE:
        result.kind = DECOMPOSED_IN_A_ROW;
        break;
    case UC_DECOMP_SUPER:
        result.kind = DECOMPOSED_RAISED;
        break;
    case UC_DECOMP_SUB:
        result.kind = DECOMPOSED_LOWERED;
        break;
    case UC_DECOMP_FRACTION:
        result.kind = DECOMPOSED_FRACTION;
        break;
    default:
        break;
    }
    return result;
}

const char *unicode_name(Arena *arena, uint32_t codepoint)
{
    char name[UNINAME_MAX];
    return unicode_character_name(codepoint, name) ? str_copy(arena, str_from(name)) : "(no name)";
}

const char *unicode_block(uint32_t codepoint)
{
    const uc_block_t *block = uc_block(codepoint);
    return block ? block->name : "No Block";
}

const char *unicode_sample(Arena *arena, uint32_t codepoint)
{
    Buf out = {.arena = arena};
    utf8_add(&out, unicode_is_visible(codepoint) ? codepoint : ' ');
    return buf_cstr(&out);
}

const char *unicode_label(Arena *arena, uint32_t codepoint)
{
    if (!unicode_is_visible(codepoint)) {
        return str_format(arena, "U+%04X", codepoint);
    }
    return codepoint > ASCII_LAST
               ? str_format(arena, "'%s' (U+%04X)", unicode_sample(arena, codepoint), codepoint)
               : str_format(arena, "'%c'", (char)codepoint);
}
