/* Puts a profile and its maps together into the model. */
#include "base/bounds.h"
#include "format/pge/pge.h"
#include "format/pge/profile.h"

bool pge_probe(const Source *head)
{
    return str_ends_with_nocase(str_from(head->path), ".font.ini") ||
           (str_ends_with_nocase(str_from(head->path), ".ini") &&
            str_contains(head->bytes, "[font]") && str_contains(head->bytes, "[tables]"));
}

typedef struct {
    Reader *reader;
    Profile profile;
    const Map *first; /* the map that sets the cell size of the whole font */
    CellSize cell;
} PgeLoading;

static void settle_cell_size(PgeLoading *loading, Font *font)
{
    const Profile *profile = &loading->profile;
    CellSize *cell = &loading->cell;
    font->space_advance = profile->space_width;
    font->line_advance = profile->newline_offset;
    for (size_t i = 0; i < profile->maps.count && !(cell->width && cell->height); i++) {
        const Map *map = &profile->maps.items[i];
        loading->first = map;
        *cell = (CellSize){map->width / map->columns, map->height / map->rows};
        font->is_texture_scaled = map->scale > 1;
        if (!font->space_advance) {
            font->space_advance = (int32_t)cell->width;
        }
        if (!font->line_advance) {
            font->line_advance = (int32_t)cell->height;
        }
    }
    font->cell_width = (int32_t)cell->width;
    font->cell_height = (int32_t)cell->height;
    if (engine_has(font->engine, HABIT_OFFSETS_GLYPHS)) {
        font->cell_x = profile->offset_x;
        font->cell_y = profile->offset_y;
    }
    font->letter_spacing = profile->interletter_space;
    font->space_advance = saturate((int64_t)font->space_advance + pge_space_extra(font));
}

/* Cells of a later map may overlap, so they can hold more pixels than their textures. */
static bool cells_within_limit(const PgeLoading *loading, const Font *font)
{
    Reader *reader = loading->reader;
    const bool stretched = engine_has(font->engine, HABIT_STRETCHES_CELLS);
    const uint64_t area = (uint64_t)loading->cell.width * loading->cell.height;
    uint64_t all_pixels = 0;
    for (size_t i = 0; i < loading->profile.maps.count; i++) {
        const Map *map = &loading->profile.maps.items[i];
        const uint64_t cells = stretched
                                   ? map->entries.count
                                   : MIN(map->entries.count, (uint64_t)map->columns * map->rows);
        all_pixels += cells * area;
        if (!within_limit(reader->job, font->origin, all_pixels, LIMIT_FONT_PIXELS,
                          "pixels in all cells")) {
            return false;
        }
        const uint64_t bytes = map->width ? cells * area * image_stored_pixel_size(&map->file) : 0;
        if (!reader_count_work(reader, map->texture, bytes) ||
            !reader_reserve(reader, font->origin, bytes)) {
            return false;
        }
    }
    return true;
}

static void cut_cells(void *context, size_t index)
{
    PgeLoading *loading = context;
    map_cut_cells(loading->reader, &loading->profile.maps.items[index], loading->cell);
}

static Glyph glyph_of(const Reader *reader, const Font *font, const Map *map, const MapEntry *entry)
{
    const int64_t left = entry_padding(reader, entry, 0);
    const int64_t right = entry_padding(reader, entry, 1);
    return (Glyph){
        .codepoint = entry->codepoint,
        .advance = saturate(font->cell_width - left - right + font->letter_spacing),
        .x = saturate(entry->ink_x - left + font->cell_x),
        .y = saturate((int64_t)entry->ink_y + font->cell_y),
        .image = entry->ink,
        .origin = {map->listing.source, entry->line->text},
    };
}

typedef VEC(Span) Spans;

/* Overriding is normal and comes in dozens, so a map gets one note. */
static void check_replaced(Job *job, const Map *map, Table *latest, Spans *origins)
{
    Span first = {0};
    Span replaced = {0};
    uint32_t codepoint = 0;
    size_t count = 0;
    for (size_t i = 0; i < map->entries.count; i++) {
        const MapEntry *entry = &map->entries.items[i];
        if (entry->unmaps || entry->is_garbled) {
            continue;
        }
        const Span origin = {map->listing.source, entry->line->text};
        const size_t earlier = table_set(latest, KEY_OF(entry->codepoint), origins->count);
        if (earlier < origins->count && origins->items[earlier].source != origin.source) {
            if (!count) {
                first = origin;
                replaced = origins->items[earlier];
                codepoint = entry->codepoint;
            }
            count++;
        }
        VEC_PUSH(job->arena, origins, origin);
    }
    if (count) {
        diag_relate(diag_add(job, RULE_CHAR_REPLACED, first,
                             "the engine draws this %s in place of an earlier map's%s",
                             unicode_label(job->arena, codepoint), and_more(job->arena, count - 1)),
                    replaced, "never drawn");
    }
}

static bool is_not_drawn(const Glyph *glyph, const void *context)
{
    (void)context;
    return !glyph->origin.source || pge_never_draws(glyph->codepoint);
}

static bool has_published_paddings(const PgeLoading *loading, const MapEntry *entry)
{
    const uint32_t left = entry->paddings[0] - PGE_PADDING_ZERO;
    const uint32_t right = entry->paddings[1] - PGE_PADDING_ZERO;
    return MAX(left, right) <= PGE_PUBLISHED_PADDING && left + right <= loading->cell.width;
}

static void gather_glyphs(const PgeLoading *loading, Font *font)
{
    Job *job = loading->reader->job;
    Glyphs glyphs = {0};
    Table latest = {.arena = job->arena};
    Spans origins = {0};
    for (size_t m = 0; m < loading->profile.maps.count; m++) {
        const Map *map = &loading->profile.maps.items[m];
        for (size_t i = 0; i < map->entries.count; i++) {
            const MapEntry *entry = &map->entries.items[i];
            /* A glyph without an origin stands for the removal of its character. */
            const Glyph glyph = entry->unmaps ? (Glyph){.codepoint = entry->codepoint}
                                              : glyph_of(loading->reader, font, map, entry);
            VEC_PUSH(job->arena, &glyphs, glyph);
            if (!entry->unmaps && !entry->is_garbled && !has_published_paddings(loading, entry)) {
                font->needs_extensions = true;
            }
        }
        if (loading->reader->options->linting) {
            check_replaced(job, map, &latest, &origins);
        }
    }
    font_set_bank(job->arena, font, bank_from(job->arena, &glyphs));
    font_remove_glyphs(job, font, is_not_drawn, NULL);
}

static void keep_settings(Arena *arena, const Profile *profile, Font *font)
{
    const IniLine *name = section_find(&profile->font, "name");
    if (name && name->value.length) {
        font->name = str_copy(arena, name->value);
        font->name_origin = (Span){profile->font.source, name->raw};
    }
    const IniLine *borders = section_find(&profile->font, "ttf-borders");
    if (borders) {
        VEC_PUSH(arena, &font->extras, (Extra){"ttf-borders", str_copy(arena, borders->raw)});
    }
    font->fallback = profile->fallback;
    font->anchor = profile->anchor;
    font->table_count = profile->table_count;
}

bool pge_read(Reader *reader, Source *source, Font *font)
{
    Job *job = reader->job;
    PgeLoading loading = {.reader = reader};
    if (!profile_read(reader, source, &loading.profile)) {
        return false;
    }
    font->format = "pge";
    keep_settings(job->arena, &loading.profile, font);
    settle_cell_size(&loading, font);
    if (!cells_within_limit(&loading, font)) {
        return false;
    }
    const size_t count = loading.profile.maps.count;
    pool_for_pixels(job->pool, count, reader->pixels, cut_cells, &loading);
    for (size_t i = 0; i < count; i++) {
        map_check(reader, &loading.profile.maps.items[i], loading.first, loading.cell);
    }
    gather_glyphs(&loading, font);
    return true;
}
