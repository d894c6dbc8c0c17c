#include "format/textplus/entries.h"

#include "base/bounds.h"
#include "base/hint.h"
#include "base/unicode.h"

/* The first are in the order of GlyphNumber. */
static const char *const glyph_keys[] = {"row", "col", "width", "height",  "baseline", "x1",
                                         "y1",  "x2",  "y2",    "noColor", "name",     NULL};
static const char *const main_keys[] = {"image",  "rows",    "cols", "spacing",
                                        "ascent", "descent", "name", NULL};
static const char *const section_names[] = {"main", "glyphmap", "glyphdefaults", NULL};

typedef struct {
    TextplusDocument *document;
    Job *job;
    TextplusEntries *entries;
    Table entry_by_codepoint;
} EntryListing;

/* As the loader decodes: a stray byte is skipped, and a broken sequence takes along the byte that
 * broke it. False for those. */
static bool take_character(Str *rest, uint32_t *codepoint)
{
    enum { FIRST_LEAD = 0xC0, LAST_LEAD = 0xF7, TAIL_MASK = 0xC0, TAIL = 0x80 };
    if (utf8_take(rest, codepoint)) {
        return true;
    }
    const uint8_t lead = (uint8_t)rest->data[0];
    size_t length = 1;
    if (lead >= FIRST_LEAD && lead <= LAST_LEAD) {
        while (length < rest->length && ((uint8_t)rest->data[length] & TAIL_MASK) == TAIL) {
            length++;
        }
        length++;
    }
    *rest = str_skip(*rest, length);
    return false;
}

/* Case matters to the loader, so a word in another case is as unknown as any. */
static void check_word(const EntryListing *listing, Str word, const char *const *known,
                       const char *what)
{
    for (const char *const *name = known; *name; name++) {
        if (str_is(word, *name)) {
            return;
        }
    }
    const char *meant = hint_among(word, known);
    Diag *diag = diag_add(listing->job, RULE_UNKNOWN_KEY, (Span){listing->document->source, word},
                          "SMBX2 ignores the unknown %s '%.*s'", what, STR_ARG(word));
    diag_suggest(diag, meant);
    if (!meant) {
        diag->severity = SEVERITY_NOTE;
    }
}

static void check_keys(const EntryListing *listing, const TextplusSection *section,
                       const char *const *known)
{
    for (size_t i = 0; section && i < section->values.count; i++) {
        check_word(listing, section->values.items[i].key, known, "key");
    }
}

static void apply_section(const EntryListing *listing, const TextplusSection *section,
                          TextplusEntry *entry)
{
    check_keys(listing, section, glyph_keys);
    for (size_t i = 0; i < GLYPH_NUMBER_COUNT; i++) {
        entry->numbers[i] = textplus_number(
            listing->document, textplus_value(section, glyph_keys[i]), entry->numbers[i]);
    }
    const TextplusValue *untinted = textplus_value(section, "noColor");
    if (untinted) {
        entry->is_untinted = !str_is(untinted->raw, "false");
    }
}

static TextplusEntry *entry_for(EntryListing *listing, uint32_t codepoint, Str origin)
{
    TextplusEntries *entries = listing->entries;
    const size_t index =
        table_add(&listing->entry_by_codepoint, KEY_OF(codepoint), entries->list.count);
    if (index == entries->list.count) {
        TextplusEntry entry = entries->defaults;
        entry.codepoint = codepoint;
        entry.origin = (Span){listing->document->source, origin};
        VEC_PUSH(listing->job->arena, &entries->list, entry);
    }
    return &entries->list.items[index];
}

static bool has_room(const EntryListing *listing)
{
    return listing->entries->list.count <= LIMIT_GLYPHS;
}

static void read_row(EntryListing *listing, const TextplusValue *row)
{
    Job *job = listing->job;
    TextplusEntries *entries = listing->entries;
    const Span at = {listing->document->source, row->raw};
    if (textplus_is_number(job->arena, row)) {
        Diag *diag = diag_add(job, RULE_LUA_ERROR, at,
                              "SMBX2 takes this row for a number, and stops with a Lua error");
        diag_fix(diag_help(diag, "put it in quotes"), at,
                 str_format(job->arena, "'%.*s'", STR_ARG(row->raw)));
    }
    if (utf8_valid_length(row->text) < row->text.length) {
        diag_help(diag_add(job, RULE_VANISHING_GLYPH, at,
                           "this row is not UTF-8: SMBX2 drops characters, and shifts the rest"),
                  "save the file as UTF-8");
    }
    size_t cells = 0;
    for (Str rest = row->text; rest.length && has_room(listing);) {
        const Str start = rest;
        uint32_t codepoint = 0;
        if (!take_character(&rest, &codepoint)) {
            continue;
        }
        const Str mention = str_slice(start, 0, start.length - rest.length);
        TextplusEntry *entry = entry_for(listing, codepoint, mention);
        if (entry->origin.text.data != mention.data && !entry->repeat.source) {
            entry->repeat = (Span){at.source, mention};
        }
        entry->numbers[GLYPH_ROW] = (int32_t)entries->map_rows;
        entry->numbers[GLYPH_COLUMN] = (int32_t)++cells;
    }
    entries->most_cells = MAX(entries->most_cells, cells);
    if (row->text.length > entries->longest_row.text.length) {
        entries->longest_row = (Span){at.source, row->text};
    }
}

static void read_map(EntryListing *listing)
{
    Job *job = listing->job;
    TextplusEntries *entries = listing->entries;
    const TextplusSection *map = textplus_section(listing->document, STR("glyphmap"));
    if (!map) {
        return;
    }
    bool *is_read = NEW_ARRAY(job->arena, bool, map->values.count);
    const char *next = "row1";
    for (const TextplusValue *row; (row = textplus_value(map, next));) {
        is_read[row - map->values.items] = true;
        entries->map_rows++;
        read_row(listing, row);
        next = str_format(job->arena, "row%u", entries->map_rows + 1);
    }
    for (size_t i = 0; i < map->values.count; i++) {
        const Str key = map->values.items[i].key;
        if (!is_read[i] && !str_is(key, "name")) {
            diag_help(diag_add(job, RULE_VANISHING_GLYPH, (Span){listing->document->source, key},
                               "SMBX2 never reads '%.*s': it stops where %s is missing",
                               STR_ARG(key), next),
                      "number the rows row1, row2 and so on; an empty one is ''");
        }
    }
}

/* False unless the name is one character. */
static bool character_named(Str name, uint32_t *codepoint)
{
    size_t count = 0;
    while (name.length) {
        uint32_t taken = 0;
        if (take_character(&name, &taken)) {
            *codepoint = taken;
            count++;
        }
    }
    return count == 1;
}

bool textplus_list_entries(TextplusDocument *document, TextplusEntries *entries)
{
    Job *job = document->reader->job;
    EntryListing listing = {.document = document,
                            .job = job,
                            .entries = entries,
                            .entry_by_codepoint.arena = job->arena};
    *entries = (TextplusEntries){0};
    for (size_t i = 0; i < GLYPH_NUMBER_COUNT; i++) {
        entries->defaults.numbers[i] = i == GLYPH_BASELINE ? 0 : NOT_GIVEN;
    }
    check_keys(&listing, textplus_section(document, STR("main")), main_keys);
    apply_section(&listing, textplus_section(document, STR("glyphdefaults")), &entries->defaults);
    read_map(&listing);
    for (size_t i = 0; i < document->sections.count && has_room(&listing); i++) {
        const TextplusSection *section = &document->sections.items[i];
        uint32_t codepoint = 0;
        if (!section->name.length || textplus_section(document, section->name) != section) {
            continue;
        }
        if (character_named(section->name, &codepoint)) {
            apply_section(&listing, section, entry_for(&listing, codepoint, section->header));
        } else {
            check_word(&listing, section->name, section_names, "section");
        }
    }
    return within_limit(job, span_file(document->source), entries->list.count, LIMIT_GLYPHS,
                        "or more glyphs");
}
