#include "format/installable.h"

#include "base/unicode.h"

static bool goes_forwards(Writer *writer, const Bank *bank)
{
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (glyph->advance < 0) {
            return writer_refuse(
                writer, glyph->origin,
                "widen all glyphs with {?--spacing}, or leave it out with {?--chars}",
                "%s advances by %d, and this format cannot go backwards",
                unicode_label(writer->job->arena, glyph->codepoint), glyph->advance);
        }
    }
    return true;
}

bool installable_fit(Writer *writer, Font *font)
{
    Job *job = writer->job;
    writer_lose_non_characters(writer, font);
    const Bank all = writer_with_space(job->arena, font);
    if (!writer_may_go_on(writer, font) || !goes_forwards(writer, &all) ||
        !goes_forwards(writer, &font->default_glyph)) {
        return false;
    }
    writer_settle_baseline(job, font);
    writer->exact.size = font->line_advance > 0 ? (uint32_t)font->line_advance
                                                : MAX(bank_extent(&font->banks[0]).height, 1);
    return true;
}

/* `*lone` is 0 until there is ink. */
static bool keeps_to_colour(const Image *image, Colour *lone)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Colour colour = image_pixel(image, x, y);
            if (colour == *lone || !channels_of(colour).alpha) {
                continue;
            }
            if (*lone || channels_of(colour).alpha != OPAQUE) {
                return false;
            }
            *lone = colour;
        }
    }
    return true;
}

Colour installable_lone_colour(const Bank *banks, size_t count)
{
    Colour lone = 0;
    for (const Bank *bank = banks; bank < banks + count; bank++) {
        for (size_t i = 0; i < bank->count; i++) {
            const Image image = bank_image(bank, &bank->glyphs[i]);
            if (!keeps_to_colour(&image, &lone)) {
                return 0;
            }
        }
    }
    return lone ? lone : RGBA(255, 255, 255, OPAQUE);
}

const char *installable_name(Arena *arena, const Font *font, const char *stem)
{
    (void)arena;
    (void)font;
    return stem;
}

Font *installable_read_back(Reader *reader, const Writer *writer)
{
    const Source *source = reader_open(reader, reader->vfs, writer->descriptor);
    return source ? exact_read(reader->job, source, writer->exact) : NULL;
}
