/* A font's images: counted against the limits, then decoded. */
#include "format/reader.h"

#include "base/bounds.h"
#include "image/gaps.h"

static bool count_pixels(Reader *reader, Span at, uint64_t width, uint64_t height)
{
    if (reader_passed_limit(reader) || !image_within_limits(reader->job, at, width, height)) {
        return false;
    }
    reader->pixels += width * height;
    return within_limit(reader->job, at, reader->pixels, LIMIT_FONT_PIXELS,
                        "pixels in a font's images");
}

bool reader_reserve(Reader *reader, Span at, uint64_t bytes)
{
    reader->pending_bytes += bytes;
    return job_reserve(reader->job, at, reader->pending_bytes);
}

bool reader_spend_pixels(Reader *reader, Span at, uint64_t width, uint64_t height,
                         size_t bytes_each)
{
    return count_pixels(reader, at, width, height) &&
           reader_count_work(reader, at.source, width * height * bytes_each) &&
           reader_reserve(reader, at, width * height * bytes_each);
}

void reader_report_image(Reader *reader, const Source *source, const char *problem)
{
    diag_help(diag_add(reader->job, RULE_BAD_IMAGE, span_file(source),
                       "no glyph can be drawn from this image: %s", problem),
              "export it again as PNG");
    reader->lost_glyphs = true;
}

void reader_check_outside(Reader *reader, const Font *font)
{
    /* Fonts that games ship have up to a fifth of their entries left over from a larger strip. */
    enum { LEAST_LOST = 4, LOST_SHARE = 3 };
    const size_t count = reader->glyphs_outside;
    const bool are_many = count >= LEAST_LOST && count * LOST_SHARE >= font->banks[0].count;
    if (are_many || reader->shrunk_image) {
        const Span at = reader->shrunk_image ? span_file(reader->shrunk_image) : font->origin;
        diag_advise(diag_add(reader->job, RULE_SHRUNK_IMAGE, at,
                             "the image is too small for the font, which loses letters"),
                    "restore the image in its full size; {--allow-loss} takes what is left");
        reader->lost_glyphs = true;
    }
}

static bool read_header(Reader *reader, const Source *source, ImageFile *file)
{
    const char *problem = image_open(source->bytes, file);
    if (problem) {
        reader_report_image(reader, source, problem);
    } else if (file->type == IMAGE_PNG && png_lacks_end(file)) {
        diag_help(diag_add(reader->job, RULE_UNENDED_IMAGE, span_file(source),
                           "this PNG lacks its end, so strict decoders refuse it"),
                  "save it again");
    }
    return !problem;
}

/* The libraries for the rarer formats decode into memory of their own. */
static size_t copies_while_decoding(const ImageFile *file)
{
    return file->type == IMAGE_PNG || file->type == IMAGE_PCX ? 1 : 2;
}

bool reader_open_image(Reader *reader, const Source *source, uint32_t scale, ImageFile *file)
{
    const Span at = span_file(source);
    if (!read_header(reader, source, file) ||
        !count_pixels(reader, at, (uint64_t)file->width * scale, (uint64_t)file->height * scale)) {
        return false;
    }
    const uint64_t stored = (uint64_t)file->width * file->height * image_stored_pixel_size(file);
    uint64_t own = stored * copies_while_decoding(file) + (scale > 1 ? stored * scale * scale : 0);
    if (source->shelved) {
        reader->job->borrowed_bytes += stored;
        own -= stored;
    }
    const bool is_decoded = source->is_repeat && !file_cache_was_cleared(source->shelved);
    return reader_count_work(reader, source, is_decoded ? own + stored / 16 : own + stored) &&
           reader_reserve(reader, at, own);
}

typedef struct {
    const ImageFile *file;
    Gamma gamma;
    bool keep_hidden;
} PageRequest;

typedef struct {
    Picture picture;
    const char *problem;
} DecodedPage;

static const void *decode_page(Arena *arena, const void *context)
{
    const PageRequest *request = context;
    DecodedPage *page = NEW(arena, DecodedPage);
    page->problem = image_decode_page(arena, request->file, request->gamma, request->keep_hidden,
                                      &page->picture);
    return page;
}

const char *reader_decode_page(const Reader *reader, const Source *source, const ImageFile *file,
                               Gamma gamma, bool keep_hidden, Picture *picture)
{
    static const SourceSlot slots[2][2] = {
        [GAMMA_IGNORED] = {SLOT_PAGE, SLOT_RAW_PAGE},
        [GAMMA_APPLIED] = {SLOT_GAMMA_PAGE, SLOT_RAW_GAMMA_PAGE},
    };
    const PageRequest request = {file, gamma, keep_hidden};
    const DecodedPage *page =
        reader_make_once(reader, source, slots[gamma][keep_hidden], decode_page, &request);
    *picture = page->picture;
    return page->problem;
}

bool reader_load_page(Reader *reader, const Source *source, Picture *picture)
{
    ImageFile file;
    if (!reader_open_image(reader, source, 1, &file)) {
        return false;
    }
    const char *problem = reader_decode_page(reader, source, &file, GAMMA_IGNORED, false, picture);
    if (problem) {
        reader_report_image(reader, source, problem);
    }
    return !problem;
}

bool reader_load_image(Reader *reader, const Source *source, Picture *picture)
{
    ImageFile file;
    if (!read_header(reader, source, &file) ||
        !reader_spend_pixels(reader, span_file(source), file.width, file.height,
                             image_stored_pixel_size(&file) * copies_while_decoding(&file))) {
        return false;
    }
    const char *problem = image_decode(reader->job->arena, &file, GAMMA_IGNORED, picture);
    if (problem) {
        reader_report_image(reader, source, problem);
    }
    return !problem;
}

const void *reader_recall(const Reader *reader, Span data)
{
    const DecodedImages *kept = reader->options->decoded;
    const size_t offset = span_offset(data);
    const size_t index = kept ? table_get(&kept->index_by_offset, KEY_OF(offset)) : TABLE_NONE;
    return index == TABLE_NONE ? NULL : kept->items.items[index];
}

void reader_keep(const Reader *reader, Span data, const void *decoded, size_t size)
{
    DecodedImages *kept = reader->options->decoded;
    if (kept) {
        Arena *arena = reader->job->arena;
        const size_t offset = span_offset(data);
        table_set(&kept->index_by_offset, KEY_OF(offset), kept->items.count);
        VEC_PUSH(arena, &kept->items, arena_copy(arena, decoded, size));
    }
}
