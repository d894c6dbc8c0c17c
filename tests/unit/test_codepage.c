#include "support.h"

#include "base/codepage.h"

#include <iconv.h>
#include <string.h>

static const CodePage *named(const char *name)
{
    return codepage_named(str_from(name));
}

START_TEST(a_page_has_many_names)
{
    static const char *const cases[][2] = {
        {"shift_jis", "Shift-JIS"},
        {"SJIS", "Shift-JIS"},
        {"cp932", "Shift-JIS"},
        {"932", "Shift-JIS"},
        {"Windows-31J", "Shift-JIS"},
        {"ms936", "GBK"},
        {"euc-kr", "CP949"},
        {"CP1252", "Windows-1252"},
        {"microsoft-cp1251", "Windows-1251"},
        {"IBM850", "CP850"},
        {"ISO8859-2", "ISO-8859-2"},
        {"latin-1", "ISO-8859-1"},
        {"utf8", "UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_msg(named(cases[i][0]), "%s", cases[i][0]);
        ck_assert_str_eq(codepage_name(named(cases[i][0])), cases[i][1]);
    }
    static const char *const unknown[] = {"", "-", "0", "cp", "cp932x", "latin932", "UTF-16"};
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        ck_assert_msg(!named(unknown[i]), "%s", unknown[i]);
    }
    for (size_t i = 0; codepage_at(i); i++) {
        ck_assert_ptr_eq(named(codepage_name(codepage_at(i))), codepage_at(i));
    }
}

START_TEST(text_is_decoded_up_to_a_byte_that_means_nothing)
{
    static const struct {
        const char *page, *bytes, *text;
        size_t taken;
    } cases[] = {
        {"sjis", "\x95\x5C\\\xB1", "表\\ｱ", 4},
        {"sjis", "a\x95", "a", 1},
        {"gbk", "\xD7\xD6\xCC\xE5", "字体", 4},
        {"big5", "\xB3\x5C", "許", 2},
        {"949", "\xB1\xDB", "글", 2},
        {"euc-jp", "\x8F\xB0\xA1\x8E\xB1", "丂ｱ", 5},
        {"437", "caf\x82", "café", 4},
        {"1252", "\x80\x81z", "€", 1},
        {"koi8-r", "\xC1", "а", 1},
        {"utf-8", "é\xE9", "é", 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buf out = {.arena = arena};
        ck_assert_uint_eq(codepage_decode(named(cases[i].page), str_from(cases[i].bytes), &out),
                          cases[i].taken);
        ck_assert_str_eq(buf_cstr(&out), cases[i].text);
    }
}

/* The one character that the C library makes of a code, or 0. */
static uint32_t library_character(iconv_t converter, uint32_t code)
{
    char bytes[] = {(char)(code >> 8), (char)code};
    size_t length = code > 0xFF ? 2 : 1;
    char *in = bytes + sizeof bytes - length;
    uint8_t units[8];
    char *out = (char *)units;
    size_t room = sizeof units;
    const size_t status = iconv(converter, &in, &length, &out, &room);
    iconv(converter, NULL, NULL, &out, &room);
    return status == 0 && room == sizeof units - 2 ? units[0] * 256U + units[1] : 0;
}

START_TEST(the_tables_agree_with_the_c_library)
{
    static const char *const names[] = {"CP932", "GBK",    "GB2312", "CP950", "CP949",
                                        "JOHAB", "EUC-JP", "CP437",  "CP1255"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const CodePage *page = named(names[i]);
        iconv_t converter = iconv_open("UTF-16BE", names[i]);
        /* The library joins a Hebrew letter and its point. */
        const uint32_t last = strcmp(names[i], "CP1255") == 0 ? 0xFF : 0xFFFF;
        for (uint32_t code = 0x80; code <= last; code++) {
            uint32_t ours = 0;
            if (!codepage_character(page, code, &ours)) {
                ours = 0;
            }
            EXPECT(ours == library_character(converter, code), "%s %X", names[i], code);
        }
        iconv_close(converter);
    }
}

TESTS(a_page_has_many_names, text_is_decoded_up_to_a_byte_that_means_nothing,
      the_tables_agree_with_the_c_library)
