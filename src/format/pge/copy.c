/* PGE to PGE with the artist's files as they are. Settings that changed are edited in the
 * profile, and glyphs that the font gained come in a map of their own. */
#include "base/path.h"
#include "format/pge/edit.h"
#include "format/pge/pge.h"
#include "format/pge/settings.h"
#include "format/pge/squeeze.h"
#include "format/pge/write.h"

typedef struct {
    Writer *writer;
    const Original *original;
    FileSet files;      /* the font's own, but for the profile */
    Table folded_names; /* of those */
    Str profile;
    bool is_in_place;
    Bank gained; /* cut to their ink */
    Fit fit;
    CellGrid grid;
} Copy;

static bool asks_for_new_layout(const WriteOptions *options, const Font *font)
{
    const PageOptions *pages = &options->pages;
    const bool limits_pages = pages->max_size || pages->max_pages || pages->power_of_two;
    return limits_pages || (options->strict && font->needs_extensions);
}

/* Always returns false. */
static bool give_up(const Copy *copy, const char *cause)
{
    if (copy->is_in_place) {
        return writer_refuse(copy->writer, copy->original->font->origin, NULL,
                             "%s, so no map can be added", cause);
    }
    diag_add(copy->writer->job, RULE_LAYOUT, copy->original->font->origin,
             "%s, so the font is laid out afresh", cause);
    return false;
}

static Str folded(const Copy *copy, const char *name)
{
    return str_from(utf8_fold(copy->writer->job->arena, str_from(name)));
}

static bool gather_files(Copy *copy)
{
    Arena *arena = copy->writer->job->arena;
    const Reader *reader = copy->original->reader;
    const Source *profile = copy->original->font->origin.source;
    const char *folder = path_folder(arena, profile->path);
    if (reader->left_folder) {
        return give_up(copy, "a name leads out of the font's folder");
    }
    for (size_t i = 0; i < reader->sources.count; i++) {
        const Source *source = reader->sources.items[i];
        if (source == profile) {
            continue;
        }
        const char *name = path_under(folder, source->path);
        if (strcmp(name, path_portable(arena, name)) != 0 ||
            !table_mark(&copy->folded_names, folded(copy, name))) {
            return give_up(
                copy, str_format(arena, "Windows cannot hold the file '%s' by that name", name));
        }
        VEC_PUSH(arena, &copy->files, (MemoryFile){name, source->bytes});
    }
    copy->profile = profile->bytes;
    return true;
}

/* False if the old maps would draw a glyph that is gone, or none that stays. */
static bool find_gains(Copy *copy, const Font *font)
{
    Job *job = copy->writer->job;
    const Font *was = copy->original->font;
    const int32_t widened = font->letter_spacing - was->letter_spacing;
    const Bank old = bank_ink(job, was, &was->banks[0]);
    const Bank ink = bank_ink(job, font, &font->banks[0]);
    Glyphs gained = {0};
    size_t still_mapped = 0;
    size_t kept = 0;
    for (const Glyph *glyph = ink.glyphs; glyph < ink.glyphs + ink.count; glyph++) {
        const Glyph *own = bank_find(&old, glyph->codepoint);
        if (own) {
            still_mapped++;
        }
        if (own && own->advance + widened == glyph->advance && own->x == glyph->x &&
            own->y == glyph->y && image_equal(&own->image, &glyph->image)) {
            kept++;
        } else if (!pge_never_draws(glyph->codepoint)) {
            VEC_PUSH(job->arena, &gained, *glyph);
        }
    }
    copy->gained = (Bank){.glyphs = gained.items, .count = gained.count};
    return still_mapped == old.count && kept > 0;
}

static bool lay_out_gains(Copy *copy, const Font *font)
{
    Arena *arena = copy->writer->job->arena;
    const Glyph *misfit = fit_to_own_cell(copy->writer, font, &copy->gained, &copy->fit);
    if (misfit) {
        return give_up(copy, str_format(arena, "%s does not fit the cell of %dx%d",
                                        unicode_label(arena, misfit->codepoint), font->cell_width,
                                        font->cell_height));
    }
    return grid_lay_out(copy->writer, font->origin, &copy->gained, &copy->fit, &copy->grid);
}

static void set_key(Copy *copy, const char *section, const char *key, const char *value)
{
    copy->profile = pge_with_setting(copy->writer->job->arena, copy->profile, section, key, value);
}

static bool is_taken(const Copy *copy, size_t number, const char *extension)
{
    const char *name = pge_map_name(copy->writer, number, extension);
    return table_has(&copy->folded_names, folded(copy, name));
}

/* Lists the new maps after those that the engine loads, and returns the number in the first's name.
 */
static size_t list_new_maps(Copy *copy, size_t tables)
{
    Arena *arena = copy->writer->job->arena;
    const size_t count = copy->grid.page_count;
    size_t first = tables + 1;
    for (size_t number = first; number < first + count; number++) {
        if (is_taken(copy, number, "ini") || is_taken(copy, number, "png")) {
            first = number + 1;
        }
    }
    for (size_t i = 0; i < count; i++) {
        set_key(copy, "tables", str_format(arena, "table%zu", tables + 1 + i),
                pge_spell(arena, str_from(pge_map_name(copy->writer, first + i, "ini"))));
    }
    set_key(copy, "font", "tables", str_format(arena, "%zu", tables + count));
    return first;
}

/* False if a new map would take the line of one that is listed past the count. */
static bool has_free_keys(const Copy *copy, size_t tables)
{
    Arena *arena = copy->writer->job->arena;
    for (size_t i = 1; i <= copy->grid.page_count; i++) {
        const char *key = str_format(arena, "table%zu", tables + i);
        if (pge_setting(arena, copy->profile, "tables", key).value.length) {
            return give_up(copy, str_format(arena, "%s is listed but not loaded", key));
        }
    }
    return true;
}

static bool add_gains(Copy *copy, const Font *font)
{
    Writer *writer = copy->writer;
    const size_t tables = font->table_count;
    if (!lay_out_gains(copy, font) || !has_free_keys(copy, tables)) {
        return false;
    }
    const size_t first = list_new_maps(copy, tables);
    pge_add_maps(writer, &copy->gained, &copy->fit, &copy->grid, first);
    if (!copy->is_in_place) {
        diag_add(writer->job, RULE_LAYOUT, font->origin,
                 "the font gains %zu glyph%s in %s%s; its own maps and sheets stay as they are",
                 copy->gained.count, plural(copy->gained.count), pge_map_name(writer, first, "ini"),
                 copy->grid.page_count > 1 ? " and the maps after it" : "");
    }
    return true;
}

static void edit_settings(Copy *copy, const Font *font)
{
    Arena *arena = copy->writer->job->arena;
    const PgeSettings before = settings_of(arena, copy->original->font);
    const PgeSettings after = settings_of(arena, font);
    for (size_t i = 0; i < after.count; i++) {
        const PgeSetting *setting = &after.items[i];
        if (strcmp(setting->value, before.items[i].value) != 0) {
            set_key(copy, setting->section, setting->key, setting->value);
        }
    }
    const Font *was = copy->original->font;
    const bool states_that_name = was->name_origin.source && strcmp(was->name, font->name) == 0;
    if (copy->original->is_renamed && !states_that_name) {
        set_key(copy, "font", "name", settings_spell_name(copy->writer, font));
    }
}

static bool keeps_its_cell(const Font *font, const Font *was)
{
    return font->cell_width == was->cell_width && font->cell_height == was->cell_height;
}

bool pge_copies(const WriteOptions *options, const Font *font)
{
    return font->engine->family == FAMILY_PGE && !asks_for_new_layout(options, font);
}

bool pge_reuse(Writer *writer, const Original *original, Font *font)
{
    Job *job = writer->job;
    Copy copy = {.writer = writer, .original = original, .folded_names = {.arena = job->arena}};
    if (!pge_copies(writer->options, font) || !font_has_ink(font) ||
        !keeps_its_cell(font, original->font) ||
        (original->is_changed && !find_gains(&copy, font)) || !gather_files(&copy) ||
        (copy.gained.count && !add_gains(&copy, font))) {
        return false;
    }
    if (original->is_changed) {
        writer_drop_unheld(job, font, "pge", HOLDS_FALLBACK);
        pge_drop_what_it_lacks(job, font);
    }
    if (font->letter_spacing != original->font->letter_spacing) {
        pge_warn_of_moondust(writer, font, font->cell_y);
    }
    settings_apply_options(writer, font);
    edit_settings(&copy, font);
    for (size_t i = 0; i < copy.files.count; i++) {
        writer_add(writer, copy.files.items[i].name, copy.files.items[i].bytes);
    }
    writer_add(writer, writer->descriptor, copy.profile);
    return true;
}

bool pge_extend(Writer *writer, const Original *original, Font *font)
{
    Arena *arena = writer->job->arena;
    const Source *profile = original->font->origin.source;
    const char *folder = path_folder(arena, profile->path);
    Copy copy = {.writer = writer,
                 .original = original,
                 .folded_names = {.arena = arena},
                 .profile = profile->bytes,
                 .is_in_place = true};
    const FolderEntries *neighbours = &vfs_list(original->reader->vfs, folder)->entries;
    for (size_t i = 0; i < neighbours->count; i++) {
        table_set(&copy.folded_names, folded(&copy, neighbours->items[i].name), 0);
    }
    const size_t squeezed = squeeze_added_glyphs(writer->job, font);
    if (squeezed) {
        diag_add(writer->job, RULE_LAYOUT, font->origin,
                 "%zu letter%s drawn smaller, to fit the font's cell of %dx%d", squeezed,
                 squeezed == 1 ? " is" : "s are", font->cell_width, font->cell_height);
    }
    find_gains(&copy, font);
    if (!add_gains(&copy, font)) {
        return false;
    }
    for (size_t i = 0; i < writer->files.count; i++) {
        writer->files.items[i].name = path_join(arena, folder, writer->files.items[i].name);
    }
    writer_add(writer, profile->path, copy.profile);
    return true;
}
