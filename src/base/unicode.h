/* UTF-8 and character properties, through libunistring. */
#ifndef FNTC_BASE_UNICODE_H
#define FNTC_BASE_UNICODE_H

#include "base/buf.h"

enum { UNICODE_LAST = 0x10FFFF, UNICODE_REPLACEMENT = 0xFFFD, ASCII_LAST = 0x7F };

/* Takes one character from the front. False at the end and at an invalid byte, which stays. */
bool utf8_take(Str *rest, uint32_t *codepoint);
/* The same for a non-empty `*rest`, with U+FFFD for an invalid byte. */
uint32_t utf8_take_any(Str *rest);
/* The offset of the first invalid byte, or the length. */
size_t utf8_valid_length(Str text);
size_t utf8_count(Str text);
bool text_is_ascii(Str text);
void utf8_add(Buf *out, uint32_t codepoint);
/* Valid UTF-8 without NUL: each offending byte becomes U+FFFD. */
const char *utf8_clean(Arena *arena, Str text);
/* One line that is safe on a terminal: control codes and invalid bytes are spelt like `\x1B`. */
const char *utf8_printable(Arena *arena, Str text);
/* Valid UTF-8 with `_` for each control code, invalid byte and ASCII character in `unwanted`. */
const char *utf8_without(Arena *arena, const char *text, const char *unwanted);
/* Terminal columns that printable text takes. */
size_t utf8_width(const char *text);
/* Equal for two names that a case-insensitive file system takes as one. */
const char *utf8_fold(Arena *arena, Str text);
bool has_utf16_bom(Str bytes);
/* For bytes with that mark. False if they are not valid UTF-16. */
bool utf8_from_utf16(Arena *arena, Str bytes, Str *text);

bool unicode_is_scalar(int64_t codepoint);
bool unicode_is_visible(uint32_t codepoint);
bool unicode_is_combining(uint32_t codepoint);
bool unicode_is_case_pair(uint32_t a, uint32_t b);
bool unicode_is_letter(uint32_t codepoint);
bool unicode_is_digit(uint32_t codepoint);
bool unicode_is_lower(uint32_t codepoint);
bool unicode_is_space(uint32_t codepoint);
/* Ideographs, kana and the others that fill a square. */
bool unicode_is_wide(uint32_t codepoint);
bool unicode_is_control(uint32_t codepoint);
/* Joiners, direction marks and the like, which take no room and show nothing. */
bool unicode_is_ignorable(uint32_t codepoint);
/* The capital of a small letter and the reverse; else the character itself. */
uint32_t unicode_other_case(uint32_t codepoint);

/* One step of a character's decomposition. */
typedef struct {
    uint32_t parts[4];
    size_t count; /* 0 if it has none, or a longer one */
    enum {
        DECOMPOSED_CANONICAL, /* the same character, or a letter and a mark */
        DECOMPOSED_IN_A_ROW,  /* the parts side by side can stand for it */
        DECOMPOSED_RAISED,
        DECOMPOSED_LOWERED,
        DECOMPOSED_FRACTION,
        DECOMPOSED_OTHERWISE
    } kind;
} Decomposition;

Decomposition unicode_decompose(uint32_t codepoint);

/* Like "LATIN SMALL LETTER A". */
const char *unicode_name(Arena *arena, uint32_t codepoint);
const char *unicode_block(uint32_t codepoint);
/* The character itself, or a space for one that cannot be seen. */
const char *unicode_sample(Arena *arena, uint32_t codepoint);
/* For messages: like 'é' (U+00E9), or U+0009 for what cannot be seen. */
const char *unicode_label(Arena *arena, uint32_t codepoint);

#endif
