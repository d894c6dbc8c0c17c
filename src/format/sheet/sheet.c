#include "format/sheet/importing.h"

#include "base/path.h"
#include "format/format.h"

static bool crop_to_region(Importing *importing)
{
    Rect region = importing->options->region;
    if (!region.width) {
        return true;
    }
    const Image whole = importing->sheet;
    importing->sheet = image_crop(&whole, &region);
    importing->corner = (PixelPair){(uint32_t)region.x, (uint32_t)region.y};
    if (image_is_empty(&importing->sheet)) {
        diag_advise(diag_add(importing->job, RULE_BAD_CALL, importing->font->origin,
                             "the region lies outside this sheet of %ux%u pixels", whole.width,
                             whole.height),
                    "{?--region} is the top left corner and then the size");
        return false;
    }
    return true;
}

static void fill_survey(const Importing *importing, const Image *whole)
{
    SheetSurvey *survey = importing->options->survey;
    survey->width = whole->width;
    survey->height = whole->height;
    survey->ground = importing->ground;
    survey->finds = (Finds){0};
    for (size_t i = 0; i < importing->finds.count; i++) {
        Find find = importing->finds.items[i];
        find.box.x += (int32_t)importing->corner.x;
        find.box.y += (int32_t)importing->corner.y;
        VEC_PUSH(survey->arena, &survey->finds, find);
    }
    if (importing->shows_finds) {
        survey->picture = finds_picture(survey->arena, importing);
    }
}

static bool import_sheet(Importing *importing, const Source *source)
{
    const SheetOptions *options = importing->options;
    Picture picture;
    if (!reader_load_image(importing->reader, source, &picture)) {
        return false;
    }
    importing->sheet = picture.image;
    importing->ground = options->key;
    const bool has_cells = options->cell.x || options->separator;
    if (!has_cells && !options->has_spacing) {
        importing->font->letter_spacing = 1;
    }
    const bool done =
        crop_to_region(importing) && (has_cells ? import_cells(importing) : import_ink(importing));
    fill_survey(importing, &picture.image);
    return done;
}

static bool import_file(Importing *importing, const char *path)
{
    const Source *source = reader_open(importing->reader, importing->reader->vfs, path);
    if (!source) {
        return false;
    }
    importing->font->origin = span_file(source);
    if (importing->options->group >= 0 || format_holds_sprites(source)) {
        return import_sprites(importing, source);
    }
    return import_sheet(importing, source);
}

Font *sheet_read(Reader *reader, const char *path, const SheetOptions *options)
{
    Job *job = reader->job;
    Font *font = NEW(job->arena, Font);
    *font = (Font){
        .format = "sheet",
        .name = path_stem(job->arena, path),
        .author = "",
        .engine = reader->engine,
        .origin = span_named(job->arena, path),
        .letter_spacing = options->spacing,
    };
    Importing importing = {.reader = reader,
                           .job = job,
                           .options = options,
                           .font = font,
                           .seen = NEW(job->arena, CharSet)};
    if (!(options->is_folder ? import_folder(&importing, path) : import_file(&importing, path))) {
        return NULL;
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &importing.glyphs));
    if (options->space_advance) {
        font->space_advance = options->space_advance;
    }
    return font_within_limits(job, font, 1) ? font : NULL;
}
