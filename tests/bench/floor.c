/* Linked into a copy of fntc with --wrap. At exit it prints the time that was spent inside
 * FreeType, inflate and deflate, which no change to our own code could save. Run it with -j 1. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the C library reserves this name for us to define */

#include <ft2build.h>
#include <libdeflate.h>
#include <stdio.h>
#include <time.h>
#include FT_FREETYPE_H

static double in_freetype, in_inflate, in_deflate;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* NOLINTBEGIN: the linker sets these names, and the arguments are lists. */
#define WRAP(total, Result, name, parameters, arguments)                                           \
    Result __real_##name parameters;                                                               \
    Result __wrap_##name parameters                                                                \
    {                                                                                              \
        total -= now();                                                                            \
        const Result result = __real_##name arguments;                                             \
        total += now();                                                                            \
        return result;                                                                             \
    }

/* clang-format off */
WRAP(in_freetype, FT_Error, FT_Load_Glyph, (FT_Face a, FT_UInt b, FT_Int32 c), (a, b, c))
WRAP(in_freetype, FT_Error, FT_Render_Glyph, (FT_GlyphSlot a, FT_Render_Mode b), (a, b))
WRAP(in_inflate, enum libdeflate_result, libdeflate_zlib_decompress,
     (struct libdeflate_decompressor *a, const void *b, size_t c, void *d, size_t e, size_t *f),
     (a, b, c, d, e, f))
WRAP(in_deflate, size_t, libdeflate_zlib_compress,
     (struct libdeflate_compressor *a, const void *b, size_t c, void *d, size_t e), (a, b, c, d, e))
/* clang-format on */
/* NOLINTEND */

__attribute__((destructor)) static void print_floor(void)
{
    printf("\nfloor %f %f %f\n", in_freetype, in_inflate, in_deflate);
}
