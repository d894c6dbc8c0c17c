#include "image/decode.h"

#include "image/dds.h"
#include "image/gaps.h"
#include "image/other.h"
#include "image/pcx.h"
#include "image/png.h"

const char *image_open(Str bytes, ImageFile *file)
{
    *file = (ImageFile){.bytes = bytes};
    if (str_starts_with(bytes, STR(PNG_SIGNATURE))) {
        return png_open(file);
    }
    if (str_starts_with(bytes, STR(DDS_SIGNATURE))) {
        return dds_open(file);
    }
    return pcx_has_signature(bytes) ? pcx_open(file) : other_image_open(file);
}

static const char *decode_whole_png(Arena *arena, const ImageFile *file, Gamma gamma,
                                    Picture *picture)
{
    const char *problem = png_decode(arena, file, gamma, picture);
    return problem ? problem : png_find_gap(file, &picture->image);
}

const char *image_decode(Arena *arena, const ImageFile *file, Gamma gamma, Picture *picture)
{
    *picture = (Picture){0};
    switch (file->type) {
    case IMAGE_PNG:
        return decode_whole_png(arena, file, gamma, picture);
    case IMAGE_PCX:
        return pcx_lacks_last_byte(file->bytes) ? "the PCX ends inside its palette"
                                                : pcx_decode(arena, file, NULL, picture);
    case IMAGE_DDS:
        return dds_decode(arena, file, picture);
    default:
        return other_image_decode(arena, file, picture);
    }
}

const char *image_decode_page(Arena *arena, const ImageFile *file, Gamma gamma, bool keep_hidden,
                              Picture *picture)
{
    const char *problem = image_decode(arena, file, gamma, picture);
    if (problem) {
        return problem;
    }
    picture->is_grey = !picture->has_alpha && image_is_grey(&picture->image);
    if (!keep_hidden && picture->has_alpha) {
        picture->image.palette = palette_as_drawn(arena, picture->image.palette);
        image_clear_hidden(&picture->image);
    }
    return NULL;
}
