/* One fonts/ folder: its fonts by name, and what its overrides.ini does with them. */
#include "base/hint.h"
#include "base/path.h"
#include "format/format.h"
#include "format/pge/document.h"
#include "game/pge/fonts.h"
#include "game/pge/thextech.h"
#include "syntax/words.h"

static const char *const stock_fonts[] = {
    [SLOT_HUD] = "numeric", [SLOT_MAP] = "font3", [SLOT_MENU] = "font1", [SLOT_MESSAGE] = "font2"};

size_t scope_drawing_slot(const FontScope *scope, size_t slot)
{
    return slot == SLOT_OUTLINED && !scope->slots[slot].name ? SLOT_MESSAGE : slot;
}

GameUse scope_use(Arena *arena, const FontScope *scope, size_t slot)
{
    const SlotFont *binding = &scope->slots[slot];
    const char *word = pge_slot_word((uint32_t)slot);
    return (GameUse){.label = word ? str_format(arena, "slot %zu (%s)", slot, word)
                                   : str_format(arena, "slot %zu", slot),
                     .at = binding->at,
                     .font = binding->path,
                     .font_name = binding->name,
                     .is_message_box = slot == SLOT_MESSAGE,
                     .language = "",
                     .language_is_offered = true,
                     .fallbacks = &scope->fallbacks};
}

const char *scope_unbound_outcome(uint32_t slot)
{
    if (slot == SLOT_MESSAGE) {
        return "the pause menu is blank, and messages are drawn unwrapped in another font";
    }
    return slot == SLOT_OUTLINED ? "slot 4 draws its text" : "its text is not drawn";
}

/* The HUD's numbers are the engine's own, so they are reported at the line that binds the font. */
static void add_binding(GameReading *reading, const FontScope *scope, size_t slot)
{
    GameUse use = scope_use(reading->arena, scope, slot);
    if (slot == SLOT_HUD && use.at.source) {
        Phrases *digits = NEW(reading->arena, Phrases);
        VEC_PUSH(reading->arena, digits, (Phrase){.at = use.at, .text = STR("0123456789")});
        VEC_PUSH(reading->arena, &use.texts, digits);
    }
    reading_add_use(reading, &use);
}

/* A later font of the same name takes over the slots of the earlier one. */
static void register_font(GameReading *reading, FontScope *scope, SlotFont font)
{
    table_set(&scope->font_by_name, str_from(font.name), scope->fonts.count);
    VEC_PUSH(reading->arena, &scope->fonts, font);
    for (size_t slot = 0; slot < PGE_SLOT_COUNT; slot++) {
        if (scope->slots[slot].name && strcmp(scope->slots[slot].name, font.name) == 0) {
            scope->slots[slot] = font;
        }
    }
}

const FontScope *scope_start(GameReading *reading, bool counts_on_stock, bool host_is_unseen)
{
    FontScope *scope = NEW(reading->arena, FontScope);
    *scope = (FontScope){.font_by_name = {.arena = reading->arena},
                         .fallbacks = {.is_complete = !counts_on_stock},
                         .faces = NEW(reading->arena, FallbackFaces),
                         .host_is_unseen = host_is_unseen};
    for (size_t slot = 0; slot < COUNT_OF(stock_fonts) && counts_on_stock; slot++) {
        if (stock_fonts[slot]) {
            scope->slots[slot] = (SlotFont){.name = stock_fonts[slot]};
            register_font(reading, scope, scope->slots[slot]);
        }
    }
    return scope;
}

static const char *name_of_outline_font(GameReading *reading, const char *path)
{
    Arena *scratch = arena_new();
    const Source source = {
        .path = path, .bytes = reading_peek_font(reading, scratch, path), .binary = true};
    const char *name = truetype_full_name(reading->arena, &source);
    arena_free(scratch);
    return name;
}

static void add_face(GameReading *reading, FontScope *scope, const Section *section,
                     const char *key, FallbackFace face)
{
    Arena *arena = reading->arena;
    const char *antialias = str_format(arena, "%s-antialias", key);
    const IniLine *languages = section_find(section, str_format(arena, "%s-lang-priority", key));
    const int32_t size = section_number(&reading->game->reader, section,
                                        str_format(arena, "%s-bitmap-size", key), 0);
    face.languages = languages ? str_lower(arena, languages->value) : "";
    face.bitmap_size = (uint32_t)MAX(size, 0);
    face.is_mono = section_find(section, antialias) && !section_says_yes(section, antialias);
    face.is_doubled = section_says_yes(section, str_format(arena, "%s-double-pixel", key));
    const FallbackFaces *earlier = scope->faces;
    scope->faces = NEW(arena, FallbackFaces);
    VEC_APPEND(arena, scope->faces, earlier->items, earlier->count);
    VEC_PUSH(arena, scope->faces, face);
}

static void load_outline_font(GameReading *reading, FontScope *scope, const Section *section,
                              const char *key)
{
    Arena *arena = reading->arena;
    const Span at = section_span(section, key);
    const char *path =
        pge_add_fallback(reading, &scope->fallbacks, path_folder(arena, section->source->path), at,
                         section_find(section, key)->value);
    if (!path) {
        return;
    }
    const IniLine *given = section_find(section, str_format(arena, "%s-font-name", key));
    const char *name = given && given->value.length ? str_copy(arena, given->value)
                                                    : name_of_outline_font(reading, path);
    if (name) {
        register_font(reading, scope,
                      (SlotFont){.name = name, .path = path, .at = at, .is_outline = true});
    }
    add_face(reading, scope, section, key, (FallbackFace){.path = path, .name = name});
}

/* The engine stops at the first number that is left out. */
static void load_outline_fonts(GameReading *reading, FontScope *scope, const Section *section)
{
    uint32_t next = 1;
    for (;; next++) {
        const char *key = str_format(reading->arena, "file%u", next);
        const IniLine *line = section_find(section, key);
        if (!line || !reading_spend(reading, section_span(section, key), 0)) {
            break;
        }
        if (line->value.length) {
            load_outline_font(reading, scope, section, key);
        }
    }
    for (size_t i = 0; i < section->settings.count && !reading->job->passed_limit; i++) {
        const Str key = section->settings.items[i].key;
        uint32_t number = 0;
        if (key_is_numbered(key, "file", &number) && (number > next || !number)) {
            diag_help(diag_add(reading->job, RULE_UNKNOWN_KEY, (Span){section->source, key},
                               "the engine never loads this font: it counts from file1, and stops "
                               "because there is no file%u",
                               next),
                      "number the files without a gap");
        }
    }
}

/* All zeros if there is none. */
static SlotFont font_named(const FontScope *scope, Str name)
{
    for (; scope; scope = scope->outer) {
        const size_t index = table_get(&scope->font_by_name, name);
        if (index < scope->fonts.count) {
            return scope->fonts.items[index];
        }
    }
    return (SlotFont){0};
}

static const char *name_help(Arena *arena, const FontScope *scope, Str name)
{
    enum { MOST_OFFERED = 500 };
    Hint hint = {.typed = name};
    for (; scope; scope = scope->outer) {
        for (size_t i = 0; i < MIN(scope->fonts.count, (size_t)MOST_OFFERED); i++) {
            const SlotFont *font = &scope->fonts.items[i];
            if (font->path && str_is_nocase(name, format_stem(arena, font->path))) {
                return str_format(arena, "the font in %s is named '%s'", path_name(font->path),
                                  font->name);
            }
            hint_offer(&hint, font->name);
        }
    }
    return hint.best ? str_format(arena, "did you mean '%s'?", hint.best)
                     : "write the name that stands under [font] in the font's .font.ini";
}

static void report_unknown_name(GameReading *reading, const FontScope *scope, Span at, Str name,
                                int32_t slot)
{
    enum { MOST_HINTS = 20 };
    Diag *diag = diag_add(reading->job, RULE_UNKNOWN_FONT_NAME, at,
                          "no font %sis named '%.*s' for slot %d, so %s%s",
                          scope->host_is_unseen ? "here " : "", STR_ARG(name), slot,
                          scope_unbound_outcome((uint32_t)slot),
                          scope->host_is_unseen ? ", unless the assets have one" : "");
    if (scope->host_is_unseen) {
        diag->severity = SEVERITY_NOTE;
        diag->help = "lint the folder of the assets to have this checked";
    } else if (reading->game->reader.hints_given++ < MOST_HINTS) {
        diag->help = name_help(reading->arena, scope, name);
    }
}

static void bind_slot(GameReading *reading, FontScope *scope, const Source *source,
                      const IniLine *line)
{
    if (str_contains(line->key, "-size") || !line->value.length) {
        return;
    }
    Str key = line->key;
    int32_t slot = 0;
    if (!str_take_integer(&key, &slot) || slot < 0 || slot >= PGE_SLOT_COUNT) {
        diag_help(diag_add(reading->job, RULE_UNKNOWN_KEY, (Span){source, line->key},
                           "'%.*s' is no slot, so this font is not bound as meant",
                           STR_ARG(line->key)),
                  "slots are numbers from 0 to 19: 1 is the HUD, 2 the map, 3 menus, 4 messages");
        return;
    }
    const Span at = {source, line->raw};
    const SlotFont font = font_named(scope, line->value);
    scope->slots[slot] = font;
    scope->slots[slot].at = at;
    if (!font.name && !reading->job->passed_limit) {
        /* A stray comment or blank is often the cause. */
        value_check(&reading->game->reader, source, line, false);
        report_unknown_name(reading, scope, at, line->value, slot);
    }
}

static void read_overrides(GameReading *reading, FontScope *scope, const char *path)
{
    Game *game = reading->game;
    if (!game->main) {
        game->main = path;
    }
    static const char *const names[] = {"font-overrides", "ttf-fonts", NULL};
    Section sections[2];
    Source *source = reading_open(reading, path);
    if (!source || !document_parse(&game->reader, source, names, sections)) {
        game->is_whole = false;
        scope->fallbacks.is_complete = false;
        return;
    }
    if (strcmp(path_name(path), "overrides.ini") != 0) {
        diag_help(diag_add(reading->job, RULE_FILE_CASE, span_file(source),
                           "the engine opens 'overrides.ini', and will not find this on Linux"),
                  "rename the file in small letters");
    }
    load_outline_fonts(reading, scope, &sections[1]);
    for (size_t i = 0; i < sections[0].settings.count; i++) {
        bind_slot(reading, scope, source, &sections[0].settings.items[i]);
    }
}

const FontScope *scope_read_folder(GameReading *reading, const FontScope *outer, const char *folder,
                                   bool tries_every_file)
{
    Arena *arena = reading->arena;
    FontScope *scope = NEW(arena, FontScope);
    *scope = (FontScope){.outer = outer,
                         .font_by_name = {.arena = arena},
                         .fallbacks = {.is_complete = outer->fallbacks.is_complete},
                         .faces = outer->faces,
                         .host_is_unseen = outer->host_is_unseen};
    memcpy(scope->slots, outer->slots, sizeof scope->slots);
    VEC_APPEND(arena, &scope->fallbacks.paths, outer->fallbacks.paths.items,
               outer->fallbacks.paths.count);
    pge_set_fallbacks(reading, folder, &scope->fallbacks);
    const NamedFonts fonts = pge_raster_fonts(reading, folder);
    for (size_t i = 0; i < fonts.count; i++) {
        register_font(reading, scope,
                      (SlotFont){.name = fonts.items[i].name, .path = fonts.items[i].path});
    }
    if (tries_every_file) {
        pge_report_stray_headers(reading, folder, &fonts);
    }
    const char *overrides = search_entry(reading->search, folder, "overrides.ini", FILE_REGULAR);
    if (overrides) {
        read_overrides(reading, scope, overrides);
    }
    for (size_t slot = 0; slot < PGE_SLOT_COUNT; slot++) {
        if (scope->slots[slot].path && scope->slots[slot].path != outer->slots[slot].path) {
            add_binding(reading, scope, slot);
        }
    }
    return scope;
}
