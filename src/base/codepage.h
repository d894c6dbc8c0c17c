/* Text in the code pages that came before Unicode, as listed in codepages.txt. UTF-8 counts as one.
 * A byte below 0x80 that starts a character is ASCII in all of them, as it is to Windows. */
#ifndef FNTC_BASE_CODEPAGE_H
#define FNTC_BASE_CODEPAGE_H

#include "base/buf.h"

typedef struct CodePage CodePage;

enum { CODEPAGE_DOS = 437, CODEPAGE_WESTERN = 1252 };

/* Letter case and punctuation do not count: "Shift_JIS", "sjis", "cp932" and "932" are one page.
 * NULL if there is none of that name. */
const CodePage *codepage_named(Str name);
/* By the number that Windows gives it; NULL if there is none. */
const CodePage *codepage_numbered(uint32_t number);
/* All pages in turn, then NULL. */
const CodePage *codepage_at(size_t index);
/* Like "Windows-1252". */
const char *codepage_name(const CodePage *page);

/* Takes one character from the front. False at the end and at bytes that mean nothing, which stay.
 */
bool codepage_take(const CodePage *page, Str *rest, uint32_t *codepoint);
/* The character whose bytes, first one highest, make up `code`: 0x82A0 is U+3042 in Shift-JIS. */
bool codepage_character(const CodePage *page, uint32_t code, uint32_t *codepoint);
/* Adds `text` as UTF-8, up to the first byte that means nothing. Returns that byte's offset, or the
 * length. */
size_t codepage_decode(const CodePage *page, Str text, Buf *out);
/* Adds a character's bytes; false if the page has none. It searches, so it is for a few only. */
bool codepage_encode(const CodePage *page, uint32_t codepoint, Buf *out);

#endif
