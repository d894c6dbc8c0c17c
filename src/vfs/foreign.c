#include "vfs/foreign.h"

#include "base/unicode.h"
#include "vfs/names.h"

#define UNPACK "unpack it, with 7-Zip for example, or pack its files as a ZIP"
#define ARCHIVE(name)                                                                              \
    {                                                                                              \
        name, UNPACK, true                                                                         \
    }
#define BYTES(literal)                                                                             \
    {                                                                                              \
        "" literal, sizeof(literal) - 1                                                            \
    }

static const struct {
    size_t offset;
    Str signature;
    Foreign kind;
} kinds[] = {
    {0, BYTES("Rar!\x1A\x07"), ARCHIVE("a RAR archive")},
    {0, BYTES("7z\xBC\xAF\x27\x1C"), ARCHIVE("a 7z archive")},
    {257, BYTES("ustar\0"), ARCHIVE("a tar archive")},
    {257, BYTES("ustar  \0"), ARCHIVE("a tar archive")},
    {0, BYTES("\x1F\x8B\x08"), ARCHIVE("a gzip archive")},
    {0,
     BYTES("\xFD"
           "7zXZ\0"),
     ARCHIVE("an xz archive")},
    {4, BYTES("1AY&SY"), ARCHIVE("a bzip2 archive")},
    {0, BYTES("\x28\xB5\x2F\xFD"), ARCHIVE("a Zstandard archive")},
    {0, BYTES("MSCF\0\0\0\0"), ARCHIVE("a CAB archive")},
    {2, BYTES("-lh0-"), ARCHIVE("an LZH archive")},
    {2, BYTES("-lh5-"), ARCHIVE("an LZH archive")},
    {2, BYTES("-lh6-"), ARCHIVE("an LZH archive")},
    {2, BYTES("-lh7-"), ARCHIVE("an LZH archive")},
    {2, BYTES("-lhd-"), ARCHIVE("an LZH archive")},
    {7, BYTES("**ACE**"), ARCHIVE("an ACE archive")},
    {0, BYTES("PK\7\10"), ARCHIVE("one part of a split ZIP archive")},
    {0,
     BYTES("PK\3\4"),
     {"a ZIP archive", "name it as an input; one that lies in another ZIP must be unpacked first",
      true}},
    {0,
     BYTES("version https://git-lfs.github.com/spec/"),
     {"a Git LFS pointer",
      "fetch the real file with `git lfs pull`; in GitHub Actions, check out with `lfs: true`",
      false}},
};

const Foreign *foreign_kind(const Source *head)
{
    if (str_starts_with(head->bytes, STR("PK")) && foreign_is_document(head->path)) {
        return NULL;
    }
    const Str path = str_from(head->path);
    if (str_ends_with_nocase(path, ".gz") && !str_ends_with_nocase(path, ".tar.gz") &&
        str_starts_with(head->bytes, STR(GZIP_SIGNATURE))) {
        return NULL;
    }
    const Str bytes = str_without_prefix(head->bytes, STR(UTF8_BOM));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (str_starts_with(str_skip(bytes, kinds[i].offset), kinds[i].signature)) {
            return &kinds[i].kind;
        }
    }
    return NULL;
}

bool foreign_has_archive_name(const char *name)
{
    return name_has_extension(name, ".zip .rar .7z .tar .tar.gz .tgz .xz .txz .bz2 .tbz2 .zst .cab "
                                    ".lzh .lha .ace .z01 .001 ");
}

bool foreign_is_document(const char *name)
{
    return name_has_extension(name, ".xlsx .xlsm ");
}

bool foreign_refuse(Job *job, const Source *source)
{
    const Foreign *kind = foreign_kind(source);
    if (!kind) {
        return false;
    }
    Diag *diag = kind->is_archive
                     ? diag_add(job, RULE_NOT_A_FONT, span_file(source),
                                "this is %s, and not the file that is wanted", kind->what)
                     : diag_add(job, RULE_MISSING_FILE, span_file(source),
                                "this is %s: the file itself was never fetched", kind->what);
    diag->help = kind->help;
    return true;
}

const char *foreign_wide_encoding(Str text)
{
    const Str start = str_slice(text, 0, FOREIGN_HEAD_BYTES);
    size_t half_zero = 0; /* pairs of bytes, as ASCII is in these encodings */
    for (size_t i = 1; i < start.length; i += 2) {
        if ((start.data[i - 1] == '\0') != (start.data[i] == '\0')) {
            half_zero++;
        }
    }
    if (!has_utf16_bom(text) && half_zero * 6 <= start.length) {
        return NULL;
    }
    return str_count_byte(start, '\0') * 8 > start.length * 5 ? "UTF-32" : "UTF-16";
}
