/* A folder with a picture for each letter. */
#include "format/sheet/ground.h"
#include "format/sheet/importing.h"
#include "format/sheet/stature.h"

#include "base/path.h"
#include "vfs/names.h"

/* 0 unless it is one character, or like U+003F. */
static uint32_t character_named(Str stem)
{
    uint32_t codepoint = 0;
    if (str_is_nocase(str_slice(stem, 0, 2), "U+")) {
        Str digits = str_skip(stem, 2);
        const bool is_number = str_take_digits(&digits, 16, &codepoint) && !digits.length;
        return is_number && unicode_is_scalar(codepoint) ? codepoint : 0;
    }
    return utf8_take(&stem, &codepoint) && !stem.length ? codepoint : 0;
}

static bool add_picture(Importing *importing, const char *path, uint32_t codepoint)
{
    Reader *reader = importing->reader;
    Job *job = importing->job;
    const Source *source = reader_open(reader, reader->vfs, path);
    Picture picture;
    if (!source || !reader_load_image(reader, source, &picture)) {
        return false;
    }
    if (charset_has(importing->seen, codepoint)) {
        diag_help(diag_add(job, RULE_BAD_CALL, span_file(source), "this is a second picture of %s",
                           unicode_label(job->arena, codepoint)),
                  "remove one of the two");
        return false;
    }
    import_claim(importing, codepoint);
    if (codepoint == ' ') {
        importing->font->space_advance =
            (int32_t)picture.image.width + importing->font->letter_spacing;
        return true;
    }
    ground_clear(job->arena, &picture.image, importing->options->key);
    import_add_glyph(importing, codepoint, &picture.image)->origin = span_file(source);
    return true;
}

/* Pictures of one height were drawn on one line. Others were cut to their letters. */
static void stand_on_baseline(const Importing *importing)
{
    Arena *arena = importing->job->arena;
    const Glyphs *glyphs = &importing->glyphs;
    Finds finds = {0};
    bool heights_differ = false;
    for (uint32_t i = 0; i < glyphs->count; i++) {
        const Glyph *glyph = &glyphs->items[i];
        heights_differ = heights_differ || glyph->image.height != glyphs->items[0].image.height;
        VEC_PUSH(
            arena, &finds,
            (Find){.box = image_ink_box(&glyph->image), .row = i, .codepoint = glyph->codepoint});
    }
    const int32_t *baselines = baselines_of(arena, &finds);
    for (size_t i = 0; i < glyphs->count && heights_differ; i++) {
        glyphs->items[i].y = -baselines[i];
    }
}

/* A full stop or a dash may fill its picture, but not every letter does. */
static void check_ground(const Importing *importing)
{
    const Glyphs *glyphs = &importing->glyphs;
    for (size_t i = 0; i < glyphs->count; i++) {
        if (!image_is_opaque(&glyphs->items[i].image)) {
            return;
        }
    }
    import_check_ground(importing, &glyphs->items[0].image);
}

bool import_folder(Importing *importing, const char *path)
{
    static const char naming[] = "name each picture by its character, like A.png or U+003F.png";
    Job *job = importing->job;
    const Listing *listing = vfs_list(importing->reader->vfs, path);
    for (size_t i = 0; i < listing->entries.count; i++) {
        const FolderEntry *entry = &listing->entries.items[i];
        if (entry->kind != FILE_REGULAR || str_starts_with(str_from(entry->name), STR("._")) ||
            !name_has_extension(entry->name, ".png .pcx .qoi .tga .dds .bmp .gif .jpg .jpeg ")) {
            continue;
        }
        const uint32_t codepoint = character_named(str_from(path_stem(job->arena, entry->name)));
        if (!codepoint) {
            import_warn(
                importing,
                str_format(job->arena, "'%s' names no character, and is left out", entry->name),
                naming);
        } else if (!add_picture(importing, path_join(job->arena, path, entry->name), codepoint)) {
            return false;
        }
    }
    if (!importing->glyphs.count) {
        diag_help(diag_add(job, RULE_BAD_CALL, importing->font->origin, "%s",
                           listing->problem ? listing->problem
                                            : "this folder has no picture of a letter"),
                  naming);
        return false;
    }
    check_ground(importing);
    stand_on_baseline(importing);
    import_fit_line(importing);
    return true;
}
