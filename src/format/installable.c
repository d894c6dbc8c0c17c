#include "format/installable.h"

static Bank without_steps_back(Job *job, const Bank *bank, const void *context)
{
    (void)context;
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (size_t i = 0; i < bank->count; i++) {
        glyphs[i].advance = MAX(glyphs[i].advance, 0);
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

static void report_losses(Writer *writer, const Bank *bank)
{
    for (const Glyph *glyph = bank->glyphs; glyph < bank->glyphs + bank->count; glyph++) {
        if (glyph->advance < 0) {
            writer_lose(writer, glyph,
                        "widen all glyphs with {?--spacing}; {--allow-loss} makes such advances 0",
                        "advances by %d, and this format cannot go backwards", glyph->advance);
        }
    }
}

bool installable_fit(Writer *writer, Font *font)
{
    Job *job = writer->job;
    writer_lose_non_characters(writer, font);
    const Bank all = writer_with_space(job->arena, font);
    report_losses(writer, &all);
    report_losses(writer, &font->default_glyph);
    if (!writer_may_go_on(writer, font)) {
        return false;
    }
    if (writer->losses) {
        font_change_banks(job, font, without_steps_back, NULL);
        font->default_glyph = without_steps_back(job, &font->default_glyph, NULL);
        font->space_advance = MAX(font->space_advance, 0);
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
