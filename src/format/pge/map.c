#include "format/pge/map.h"

#include <ctype.h>

static uint32_t read_count(Reader *reader, const Map *map, const char *key, const char *of_what)
{
    const int32_t count = section_number(reader, &map->grid, key, 0);
    if (count < 1) {
        diag_help(diag_add(reader->job, RULE_ZERO_GRID, section_span(&map->grid, key),
                           "'%s' is %s, so the engine skips this map", key,
                           section_find(&map->grid, key) ? "below 1" : "missing"),
                  str_format(reader->job->arena, "set %s to the number of %s", key, of_what));
    }
    return (uint32_t)MAX(count, 0);
}

static uint32_t read_scale(Reader *reader, const Map *map)
{
    const int32_t scale = section_number(reader, &map->grid, "texture-scale", 1);
    if (!reader_follows(reader, HABIT_SCALES_TEXTURES)) {
        return 1;
    }
    if (scale < 1) {
        diag_help(diag_add(reader->job, RULE_ZERO_GRID, section_span(&map->grid, "texture-scale"),
                           "with a texture-scale below 1 the engine draws these glyphs blank"),
                  "set it to 1 or more");
        reader->lost_glyphs = true;
    }
    return (uint32_t)MAX(scale, 0);
}

static void open_texture(Reader *reader, Map *map)
{
    if (!reader_open_image(reader, map->texture, map->scale, &map->file)) {
        return;
    }
    const ImageType type = map->file.type;
    if (type == IMAGE_DDS) {
        reader_report_image(reader, map->texture, "no PGE engine reads DDS");
        return;
    }
    if ((type == IMAGE_PCX || type == IMAGE_TGA) &&
        !reader_follows(reader, HABIT_READS_PCX_AND_TGA)) {
        reader_report_image(reader, map->texture, "TheXTech reads neither PCX nor TGA");
        return;
    }
    map->width = map->file.width * map->scale;
    map->height = map->file.height * map->scale;
    if (map->scale && (map->width < map->columns || map->height < map->rows)) {
        const char *key = map->width < map->columns ? "width" : "height";
        diag_help(diag_add(reader->job, RULE_ZERO_GRID, section_span(&map->grid, key),
                           "a texture of %ux%u pixels has no room for %ux%u cells", map->width,
                           map->height, map->columns, map->rows),
                  "width and height count cells, not pixels");
        reader->lost_glyphs = true;
    }
}

/* Without [entries], the entries end up in [font-map]. */
static void check_grid_keys(Reader *reader, Map *map)
{
    static const char *const keys[] = {"texture", "texture-scale", "width", "height", NULL};
    Section settings = map->grid;
    for (size_t i = 0; i < settings.settings.count && !map->listing.header.data; i++) {
        const Str key = settings.settings.items[i].key;
        if (key.length && isdigit((uint8_t)key.data[0])) {
            section_report_headless(reader, (Span){settings.source, key}, "entries", &map->listing);
            settings.settings.count = i;
        }
    }
    section_check_keys(reader, &settings, keys);
}

static void check_file_name(Job *job, const Source *source, const Source *texture)
{
    const Str path = str_from(source->path);
    const char *outcome = NULL;
    if (str_ends_with_nocase(path, ".font.ini")) {
        outcome = "the engine also tries to load this map as a font";
    } else if (str_is(path, str_format(job->arena, "%s.ini", texture->path))) {
        outcome = "TheXTech also reads this map as its texture's lighting data";
    }
    if (outcome) {
        diag_help(diag_add(job, RULE_FILE_NAME, span_file(source), "by its name, %s", outcome),
                  "give it a name like letters.ini");
    }
}

bool map_read(Reader *reader, Source *source, Map *map)
{
    static const char *const names[] = {"font-map", "entries", NULL};
    Section sections[2];
    if (!document_parse(reader, source, names, sections)) {
        return false;
    }
    *map = (Map){.grid = sections[0], .listing = sections[1]};
    if (!map->grid.header.data && map->grid.is_misnamed) {
        return false;
    }
    if (!map->grid.header.data) {
        diag_help(diag_add(reader->job, RULE_ZERO_GRID, span_file(source),
                           "there is no [font-map] section, so the engine skips this map"),
                  "add one with the keys texture, width and height");
        return false;
    }
    check_grid_keys(reader, map);
    map->columns = read_count(reader, map, "width", "columns");
    map->rows = read_count(reader, map, "height", "rows");
    map->scale = read_scale(reader, map);

    const IniLine *texture = section_find(&map->grid, "texture");
    if (texture && texture->value.length) {
        map->texture = section_follow(reader, &map->grid, texture, "texture");
    } else {
        diag_help(diag_add(reader->job, RULE_MISSING_FILE, section_span(&map->grid, "texture"),
                           "this map names no texture, so the engine cannot draw its glyphs"),
                  "add a line like: texture = \"letters.png\"");
    }
    if (!map->columns || !map->rows || !map->texture) {
        return false;
    }
    check_file_name(reader->job, source, map->texture);
    open_texture(reader, map);
    entries_read(reader, map);
    return true;
}
