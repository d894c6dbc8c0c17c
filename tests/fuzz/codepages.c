/* The input is decoded in every code page, and taken as the name of one. */
#include "harness.h"

#include "base/codepage.h"
#include "base/unicode.h"

static void fuzz_codepages(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    codepage_named(input);
    for (size_t i = 0; codepage_at(i); i++) {
        Buf out = {.arena = job->arena};
        for (Str rest = str_slice(input, 0, 256); rest.length;) {
            const size_t taken = codepage_decode(codepage_at(i), rest, &out);
            require(taken == rest.length || (uint8_t)rest.data[taken] > ASCII_LAST,
                    "ASCII is refused");
            rest = str_skip(rest, taken + 1);
        }
        require(utf8_valid_length(buf_str(&out)) == out.length, "the result is not UTF-8");
    }
}

FUZZ_TARGETS({.name = "codepages", .run = fuzz_codepages})
