/* One font's way from its source to verified files in memory: read, change, write, read back. */
#ifndef FNTC_PIPELINE_CONVERT_CONVERT_H
#define FNTC_PIPELINE_CONVERT_CONVERT_H

#include "pipeline/convert/conversion.h"

/* One font that was written. */
typedef struct {
    size_t descriptor; /* its index among the files */
    size_t glyphs;
    size_t bank, banks;  /* the first bank of the source that it holds, and how many */
    uint32_t exact_size; /* of an installable font: the em at which it has the source's pixels */
    const char *name;
    const char *usage; /* a constant, or NULL for the target's */
    FillReport filled;
} Product;

typedef struct {
    FileSet files;
    VEC(Product) products;
    size_t source_banks;
    bool rasterised;
} Converted;

/* Reads the input with the options of the reader, which are those of a recipe. */
Font *convert_read(Reader *reader, const Conversion *conversion, const char *path);
/* Goes on from there for the first recipe, and reads again for each further one. `font` may be
 * NULL. Names its files after `stem`. False, with a message in the reader's job, if it is refused.
 */
bool convert_font(Reader *reader, const Conversion *conversion, const Font *font, const char *stem,
                  Converted *converted);

/* Reads the writer's files back and holds them against `expected`: as its judges read them, and as
 * each engine shows them that was promised the font. */
bool verify_files(const Writer *writer, const Font *expected);

#endif
