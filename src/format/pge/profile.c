#include "format/pge/profile.h"

#include "base/bounds.h"
#include "format/pge/settings.h"
#include "syntax/words.h"

static const char *const font_keys[] = {
    "name",           "tables",          "space-width",         "interletter-space",
    "newline-offset", "glyph-offset-x",  "glyph-offset-y",      "ttf-borders",
    "ttf-outlines",   "ttf-colour",      "ttf-outlines-colour", "ttf-fallback",
    "ttf-size",       "ttf-fallback-1x", "ttf-size-1x",         NULL};

typedef struct {
    uint32_t number;
    const IniLine *line;
} Listed;

typedef struct {
    Listed *items;
    size_t count, capacity;
    bool has_odd_keys;
} TableList;

static int order_listed(const void *left, const void *right)
{
    return ORDER(((const Listed *)left)->number, ((const Listed *)right)->number);
}

/* The engine asks for table1 to tableN. Going by the keys that exist makes a huge N free. */
static TableList list_tables(Reader *reader, const Section *tables)
{
    TableList listed = {0};
    for (size_t i = 0; i < tables->settings.count; i++) {
        const IniLine *line = &tables->settings.items[i];
        uint32_t number = 0;
        value_check(reader, tables->source, line, false);
        if (!key_is_numbered(line->key, "table", &number) ||
            line->key.data[sizeof "table" - 1] == '0') {
            diag_help(
                diag_add(reader->job, RULE_TABLE_COUNT, (Span){tables->source, line->key},
                         "the engine never asks for the key '%.*s', so this map is not loaded",
                         STR_ARG(line->key)),
                "number the maps table1, table2 and so on");
            listed.has_odd_keys = true;
        } else if (line->value.length) {
            VEC_PUSH(reader->job->arena, &listed, (Listed){number, line});
        }
    }
    sort(listed.items, listed.count, sizeof(Listed), order_listed);
    return listed;
}

static void check_count(Reader *reader, const Profile *profile, const TableList *listed,
                        uint32_t count, size_t loaded)
{
    Job *job = reader->job;
    const Span at = section_span(&profile->font, "tables");
    const uint32_t last = listed->count ? listed->items[listed->count - 1].number : 0;
    const bool has_odd_keys = listed->has_odd_keys;
    if (profile->font.is_misnamed || profile->tables.is_misnamed) {
        return;
    }
    if (!listed->count && !has_odd_keys) {
        diag_help(diag_add(job, RULE_TABLE_COUNT, at, "%s, so the engine drops the font",
                           at.source->bytes.length ? "no map is listed under [tables]"
                                                   : "this file is empty"),
                  "write 'tables = 1' under [font], and 'table1 = \"letters.ini\"' under [tables]");
    } else if (loaded < listed->count) {
        const size_t lost = listed->count - loaded;
        Diag *diag = diag_add(job, RULE_TABLE_COUNT, at,
                              "'tables' is %u, so the engine leaves out %zu listed map%s", count,
                              lost, plural(lost));
        diag->help = str_format(job->arena, "write 'tables = %u' under [font]", last);
        diag_relate(diag, (Span){at.source, listed->items[loaded].line->key}, "not loaded");
    } else if (loaded < count && !has_odd_keys) {
        Diag *diag = diag_add(job, RULE_TABLE_COUNT, at,
                              "'tables' is %u, but [tables] lists %zu; the engine skips the rest",
                              count, loaded);
        diag->severity = SEVERITY_WARNING;
        diag->help = "list the missing maps, or lower the count";
        if (last == profile->tables.settings.count && last == loaded) {
            diag_fix(diag, at, str_format(job->arena, "%u", last));
        }
    }
}

static bool read_maps(Reader *reader, Profile *profile)
{
    const int32_t stated = section_number(reader, &profile->font, "tables", 0);
    const uint32_t count = (uint32_t)MAX(stated, 0);
    profile->table_count = count;
    const TableList listed = list_tables(reader, &profile->tables);
    size_t loaded = 0;
    while (loaded < listed.count && listed.items[loaded].number <= count) {
        loaded++;
    }
    check_count(reader, profile, &listed, count, loaded);
    if (!within_limit(reader->job, section_span(&profile->font, "tables"), loaded, LIMIT_TABLES,
                      "tables")) {
        return false;
    }
    size_t entries = 0;
    for (size_t i = 0; i < loaded && !reader_passed_limit(reader); i++) {
        Source *source = section_follow(reader, &profile->tables, listed.items[i].line, "map");
        Map map;
        if (source && map_read(reader, source, &map)) {
            VEC_PUSH(reader->job->arena, &profile->maps, map);
            entries += map.listing.settings.count;
            within_limit(reader->job, span_file(source), entries, LIMIT_GLYPHS, "glyphs");
        }
    }
    if (!listed.count || listed.has_odd_keys || profile->maps.count < listed.count) {
        reader->lost_glyphs = true;
    }
    return !reader_passed_limit(reader);
}

static void check_outline_keys(Reader *reader, const Section *font)
{
    const IniLine *borders = section_find(font, "ttf-borders");
    if (section_says_yes(font, "ttf-borders") && !section_find(font, "ttf-outlines") &&
        reader_follows(reader, HABIT_OUTLINES_FALLBACK)) {
        Diag *diag = diag_add(reader->job, RULE_TTF_OUTLINE_KEY, (Span){font->source, borders->key},
                              "TheXTech ignores ttf-borders, so fallback glyphs get no outline");
        diag->help = "add 'ttf-outlines = true'";
        if (reader_engine_is_named(reader)) {
            diag->severity = SEVERITY_WARNING;
        }
    }
}

static const char *read_face(Arena *arena, const Section *font, const char *key)
{
    const IniLine *line = section_find(font, key);
    return line && line->value.length ? str_copy(arena, line->value) : NULL;
}

static Fallback read_fallback(Reader *reader, const Section *font)
{
    Arena *arena = reader->job->arena;
    const int32_t size = section_number(reader, font, "ttf-size", 0);
    const int32_t small_size = section_number(reader, font, "ttf-size-1x", 0);
    const uint32_t colour = section_bits(reader, font, "ttf-colour", FALLBACK_COLOUR);
    return (Fallback){
        .face = read_face(arena, font, "ttf-fallback"),
        .small_face = read_face(arena, font, "ttf-fallback-1x"),
        .size = MAX(size, 0),
        .small_size = MAX(small_size, 0),
        .is_outlined = section_says_yes(font, "ttf-outlines"),
        .colour = colour,
        .outline_colour =
            section_bits(reader, font, "ttf-outlines-colour", FALLBACK_OUTLINE_COLOUR),
    };
}

static Anchor read_anchor(Reader *reader, const Section *section, int32_t interletter_space)
{
    if (!section_find(section, ANCHOR_HEIGHT_KEY)) {
        return (Anchor){0};
    }
    const int32_t height = section_number(reader, section, ANCHOR_HEIGHT_KEY, 0);
    const int64_t spacing = section_number(reader, section, ANCHOR_SPACING_KEY, 0);
    return (Anchor){true, height, saturate(spacing + interletter_space)};
}

static void check_naming(Job *job, const Section *font)
{
    const IniLine *name = section_find(font, "name");
    if (font->header.data && !(name && name->value.length)) {
        diag_help(diag_add(job, RULE_NO_NAME, (Span){font->source, name ? name->key : font->header},
                           "the font has no name, and games find a font only by that"),
                  "add a line like: name = \"dialogue\"");
    }
    if (!str_ends_with_nocase(str_from(font->source->path), ".font.ini")) {
        diag_help(diag_add(job, RULE_FILE_NAME, span_file(font->source),
                           "the engine never loads this font, going by the file's name"),
                  "end the name in .font.ini");
    }
}

static void report_moondust(Reader *reader, const Section *section, const char *key,
                            const char *outcome, const char *help)
{
    Diag *diag = diag_add(reader->job, RULE_MOONDUST_DIFFERS, section_span(section, key),
                          "Moondust %s", outcome);
    diag_advise(diag, help);
    if (reader_engine_is_named(reader)) {
        diag->severity = SEVERITY_WARNING;
    }
}

static void check_moondust(Reader *reader, const Profile *profile)
{
    if (profile->offset_x || profile->offset_y) {
        report_moondust(reader, &profile->font,
                        profile->offset_x ? "glyph-offset-x" : "glyph-offset-y",
                        "ignores this offset, and draws the text elsewhere than TheXTech",
                        "if the font is for both, move the ink in the sheets, and remove this key");
    }
    const int32_t gap = profile->interletter_space;
    if (gap < 0 || (gap > 1 && !reader_follows(reader, HABIT_WIDENS_SPACE))) {
        report_moondust(
            reader, &profile->font, "interletter-space",
            gap < 0 ? "loses the text after a space when this is negative"
                    : "adds half of this to each space, and TheXTech does not",
            "if the font is for both, set it to 0, and let the paddings give the spacing");
    }
    for (size_t i = 0; i < profile->maps.count; i++) {
        const Section *grid = &profile->maps.items[i].grid;
        const IniLine *scale = section_find(grid, "texture-scale");
        if (scale && !str_is(scale->value, "1")) {
            report_moondust(
                reader, grid, "texture-scale",
                "ignores texture-scale, and draws the glyphs at their stored size",
                "to get the sheets at their full size: {convert @ --to pge --repack -o converted}");
            return;
        }
    }
}

bool profile_read(Reader *reader, Source *source, Profile *profile)
{
    static const char *const names[] = {"font", "tables", ANCHOR_SECTION, NULL};
    Section sections[3];
    if (!document_parse(reader, source, names, sections)) {
        return false;
    }
    *profile = (Profile){.font = sections[0], .tables = sections[1]};
    const Section *font = &profile->font;
    section_check_keys(reader, font, font_keys);
    if (reader->options->linting) {
        check_naming(reader->job, font);
        check_outline_keys(reader, font);
    }
    profile->space_width = section_number(reader, font, "space-width", 0);
    profile->newline_offset = section_number(reader, font, "newline-offset", 0);
    profile->interletter_space = section_number(reader, font, "interletter-space", 0);
    profile->offset_x = section_number(reader, font, "glyph-offset-x", 0);
    profile->offset_y = section_number(reader, font, "glyph-offset-y", 0);
    profile->fallback = read_fallback(reader, font);
    profile->anchor = read_anchor(reader, &sections[2], profile->interletter_space);
    if (!read_maps(reader, profile)) {
        return false;
    }
    if (!reader_all_follow(reader, HABIT_OFFSETS_GLYPHS)) {
        check_moondust(reader, profile);
    }
    return true;
}
