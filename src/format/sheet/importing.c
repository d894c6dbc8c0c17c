#include "format/sheet/importing.h"

#include "format/sheet/ground.h"

Diag *import_warn(const Importing *importing, const char *message, const char *help)
{
    Diag *diag = diag_add(importing->job, RULE_LAYOUT, importing->font->origin, "%s", message);
    diag->severity = SEVERITY_WARNING;
    return help ? diag_advise(diag, help) : diag;
}

void import_show_finds(Importing *importing, Diag *diag, const char *advice)
{
    const char *path = importing->options->survey->picture_path;
    if (path) {
        diag_help(diag, str_format(importing->job->arena, "%s shows what was found", path));
        importing->shows_finds = true;
    }
    diag_advise(diag, advice);
}

bool import_claim(const Importing *importing, uint32_t codepoint)
{
    Job *job = importing->job;
    const bool is_repeated = codepoint != ' ' && charset_has(importing->seen, codepoint);
    charset_add(importing->seen, MIN(codepoint, UNICODE_LAST));
    if (is_repeated) {
        diag_advise(diag_add(job, RULE_BAD_CALL, importing->font->origin, "%s is given twice",
                             unicode_label(job->arena, codepoint)),
                    "{?--chars} lists the characters themselves; a space skips a cell");
        return false;
    }
    if (unicode_is_combining(codepoint)) {
        import_warn(
            importing,
            str_format(job->arena, "the combining mark %s takes a cell of its own",
                       unicode_label(job->arena, codepoint)),
            "if it belongs to the letter before it, type the two as one precomposed character");
    }
    return true;
}

Glyph *import_add_glyph(Importing *importing, uint32_t codepoint, const Image *picture)
{
    const int32_t spacing = importing->font->letter_spacing;
    Glyph glyph = {.codepoint = codepoint,
                   .advance = (int32_t)picture->width + spacing,
                   .image = *picture,
                   .origin = importing->font->origin};
    if (importing->options->proportional) {
        const Rect ink = image_ink_box(picture);
        glyph.x = -ink.x;
        glyph.advance = (int32_t)(ink.width ? ink.width : picture->width / 2) + spacing;
    }
    VEC_PUSH(importing->job->arena, &importing->glyphs, glyph);
    return &importing->glyphs.items[importing->glyphs.count - 1];
}

bool import_check_ground(const Importing *importing, const Image *picture)
{
    if (!image_is_opaque(picture)) {
        return true;
    }
    Arena *arena = importing->job->arena;
    import_warn(importing, "the sheet has no transparent pixel, so each glyph is a filled box",
                str_format(arena, "name its background with {--key %s}",
                           colour_hex(arena, ground_of(picture))));
    return false;
}

void import_fit_line(Importing *importing)
{
    Font *font = importing->font;
    const Glyphs *glyphs = &importing->glyphs;
    const Rect extent = bank_extent(&(Bank){.glyphs = glyphs->items, .count = glyphs->count});
    int64_t advances = 0;
    for (size_t i = 0; i < glyphs->count; i++) {
        glyphs->items[i].y -= extent.y;
        advances += glyphs->items[i].advance;
    }
    font->line_advance = (int32_t)MAX(extent.height, 1);
    if (!font->space_advance) {
        font->space_advance = MAX(round_div(advances, 2 * (int64_t)MAX(glyphs->count, 1)), 1);
    }
}

Characters import_characters(const Importing *importing)
{
    Characters characters = {0};
    for (Str rest = importing->options->characters; rest.length;) {
        const uint32_t codepoint = utf8_take_any(&rest);
        if (codepoint != '\n' && codepoint != '\r') {
            VEC_PUSH(importing->job->arena, &characters, codepoint);
        }
    }
    return characters;
}
