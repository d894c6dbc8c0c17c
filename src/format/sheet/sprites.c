/* One group of a file of numbered sprites, such as the digits of a lifebar. */
#include "format/format.h"
#include "format/sheet/importing.h"

bool import_sprites(Importing *importing, const Source *source)
{
    Job *job = importing->job;
    Glyphs sprites = {0};
    if (!format_read_sprites(importing->reader, source, importing->options->group, &sprites)) {
        return false;
    }
    const Characters characters = import_characters(importing);
    if (characters.count != sprites.count) {
        const char *message = str_format(
            job->arena, "group %d has %zu sprite%s, and there are %zu characters",
            importing->options->group, sprites.count, plural(sprites.count), characters.count);
        const char *help = "{?--chars} follows the sprites' numbers; a space skips one";
        if (characters.count > sprites.count || !characters.count) {
            diag_advise(diag_add(job, RULE_BAD_CALL, span_file(source), "%s", message), help);
            return false;
        }
        import_warn(importing, message, help);
    }
    for (size_t i = 0; i < characters.count; i++) {
        const Glyph *sprite = &sprites.items[i];
        if (!import_claim(importing, characters.items[i])) {
            return false;
        }
        if (characters.items[i] == ' ') {
            continue;
        }
        Glyph *glyph = import_add_glyph(importing, characters.items[i], &sprite->image);
        glyph->y = sprite->y;
        glyph->origin = sprite->origin;
        if (!importing->options->proportional) {
            glyph->x = sprite->x;
            glyph->advance = sprite->advance + importing->font->letter_spacing;
        }
    }
    import_fit_line(importing);
    return true;
}
