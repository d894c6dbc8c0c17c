/* One font's way from its source to verified files in memory: read, change, write, read back. */
#ifndef FNTC_PIPELINE_CONVERT_H
#define FNTC_PIPELINE_CONVERT_H

#include "format/format.h"
#include "format/sheet/sheet.h"
#include "format/targets.h"

typedef enum { BANKS_BY_DEFAULT, BANKS_ONE, BANKS_ALL } BankChoice;

typedef struct {
    const Target *target;
    ReadOptions read;
    WriteOptions write;
    const SheetOptions *sheet; /* set: the input is a drawn grid */
    bool repack;
    BankChoice banks;
    size_t bank;
    const char *name;
    CharSet *chars;               /* NULL keeps all */
    VEC(uint32_t) expected_chars; /* those of them whose absence is worth a warning */
    VEC(const Font *) donors;
    uint32_t scale;
    StringList reads; /* the files behind `chars` and `donors` */
} Conversion;

/* One font that was written. */
typedef struct {
    size_t descriptor; /* its index among the files */
    size_t glyphs;
    size_t bank, banks; /* the first bank of the source that it holds, and how many */
    const char *name;
} Product;

typedef struct {
    FileSet files;
    VEC(Product) products;
    size_t source_banks;
    bool rasterised;
} Converted;

/* Names its files after `stem`. False, with a message in the reader's job, if it is refused. */
bool convert_font(Reader *reader, const Conversion *conversion, const char *path, const char *stem,
                  Converted *converted);

/* Reads `files`, whose last is the descriptor, and holds them against `expected`. */
bool verify_files(Job *job, const WriteOptions *written, const FileSet *files,
                  const Font *expected);

#endif
