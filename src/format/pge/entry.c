/* The lines of [entries]: `ROW-COLUMN[-Z] = "<character><left><right>"`. */
#include "format/pge/map.h"
#include "format/pge/pge.h"
#include "syntax/lookalike.h"

typedef enum { INDEX_PLAIN, INDEX_WITH_JUNK, INDEX_NO_NUMBER, INDEX_ABSENT } IndexForm;

static IndexForm parse_index(Str text, bool with_fraction, double *index)
{
    if (!text.length) {
        return INDEX_ABSENT;
    }
    text = str_without_prefix(str_trim(text, " \t\r\v\f"), STR("+"));
    uint32_t whole = 0;
    if (!str_take_digits(&text, 10, &whole)) {
        return INDEX_NO_NUMBER;
    }
    *index = whole;
    if (with_fraction && str_starts_with(text, STR("."))) {
        Str digits = str_slice(text, 1, 6);
        size_t places = digits.length;
        uint32_t fraction = 0;
        str_take_digits(&digits, 10, &fraction);
        double part = fraction;
        for (places -= digits.length; places; places--) {
            part /= 10;
        }
        *index += part;
    }
    return text.length ? INDEX_WITH_JUNK : INDEX_PLAIN;
}

static const char *key_outcome(IndexForm form, Str key)
{
    if (form == INDEX_WITH_JUNK) {
        return "has more than digits, so engine versions may cut different cells for";
    }
    if (form == INDEX_NO_NUMBER) {
        return "is not made of numbers, so the engine removes every glyph so far for";
    }
    return str_contains(key, "--") ? "has a negative column, so the engine draws garbage for"
                                   : "lacks its row or column, so the engine loses";
}

static void report_key(Reader *reader, Span key, IndexForm form, uint32_t codepoint)
{
    Job *job = reader->job;
    const bool meant_as_comment = str_starts_with(key.text, STR("//"));
    const bool is_harmless = meant_as_comment && form == INDEX_ABSENT;
    Diag *diag =
        is_harmless
            ? diag_add(job, RULE_ENTRY_KEY, key,
                       "this is no comment to the engine, but an entry that it happens to skip")
            : diag_add(job, RULE_ENTRY_KEY, key, "this key %s %s", key_outcome(form, key.text),
                       unicode_label(job->arena, codepoint));
    diag->help = "write it as ROW-COLUMN, counted from 0, like 2-5";
    if (is_harmless || form == INDEX_WITH_JUNK) {
        diag->severity = SEVERITY_WARNING;
    } else {
        reader->lost_glyphs = true;
    }
    if (meant_as_comment) {
        diag->help = "start a comment with ';'";
        diag_fix(diag, (Span){key.source, str_slice(key.text, 0, 2)}, ";");
    }
}

/* False if the engine skips the entry. */
static bool read_key(Reader *reader, const Map *map, MapEntry *entry)
{
    const bool fractions = reader_follows(reader, HABIT_STRETCHES_CELLS);
    const Span key = {map->listing.source, entry->line->key};
    Str rest = key.text;
    const IndexForm row = parse_index(str_split(&rest, '-'), fractions, &entry->row);
    const IndexForm column = map->columns == 1
                                 ? INDEX_PLAIN
                                 : parse_index(str_split(&rest, '-'), fractions, &entry->column);
    const IndexForm form = MAX(row, column);
    entry->unmaps = form == INDEX_NO_NUMBER;
    if (form != INDEX_PLAIN && !false_blank_around(key.text).data) {
        report_key(reader, key, form, entry->codepoint);
    }
    return form != INDEX_ABSENT;
}

static void report_empty(Job *job, const Source *source, const IniLine *line)
{
    const Str comment = line->comment;
    Diag *diag = diag_add(job, RULE_EMPTY_ENTRY, (Span){source, line->text},
                          "this entry has no character, so the engine skips it");
    diag->help = "give the character in quotes, or remove the line";
    if (!line->raw.length && comment.length == 3 &&
        !str_trim_start(str_skip(comment, 1), "0123456789").length) {
        diag->help = "a ';' outside quotes starts a comment: put the value in quotes";
        diag_fix(diag, (Span){source, comment},
                 str_format(job->arena, "\"%.*s\"", STR_ARG(comment)));
    }
}

/* A file in another encoding has this in every line, so it is said once. */
static void check_encoding(Reader *reader, const Section *listing)
{
    Job *job = reader->job;
    const IniLine *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < listing->settings.count; i++) {
        const IniLine *line = &listing->settings.items[i];
        if (utf8_valid_length(line->value) < line->value.length) {
            if (!first) {
                first = line;
            }
            count++;
        }
    }
    if (first) {
        reader->lost_glyphs = true;
        diag_help(diag_add(job, RULE_TEXT_ENCODING, (Span){listing->source, first->raw},
                           "this is not valid UTF-8, so the engine loses the %s%s",
                           utf8_valid_length(first->value) ? "rest of the value" : "character",
                           and_more(job->arena, count - 1)),
                  "save the file as UTF-8");
    }
}

/* False if the engine skips the entry. */
static bool read_value(Reader *reader, const Source *source, MapEntry *entry)
{
    const IniLine *line = entry->line;
    entry->is_garbled =
        str_starts_with(line->key, STR("//")) || value_check(reader, source, line, true);
    Str rest = str_slice(line->value, 0, utf8_valid_length(line->value));
    if (!line->value.length && !entry->is_garbled) {
        report_empty(reader->job, source, line);
    }
    if (!utf8_take(&rest, &entry->codepoint)) {
        return false;
    }
    for (size_t side = 0; side < 2; side++) {
        entry->paddings[side] = rest.length ? utf8_take_any(&rest) : PGE_PADDING_ZERO;
    }
    if (rest.length && !entry->is_garbled) {
        diag_help(diag_add(reader->job, RULE_PADDING_TOO_LONG, (Span){source, line->raw},
                           "the engine reads paddings of %d and %d here, and ignores '%.*s'",
                           entry_padding(reader, entry, 0), entry_padding(reader, entry, 1),
                           STR_ARG(rest)),
                  "each padding is one character; after 9 come ':' for 10 and ';' for 11");
    }
    return true;
}

static void report_duplicate(Reader *reader, const Source *source, const MapEntry *earlier,
                             const MapEntry *later)
{
    const bool same = earlier->row == later->row && earlier->column == later->column &&
                      str_equal(earlier->line->value, later->line->value);
    Diag *diag = reader_report_duplicate(
        reader, later->codepoint, (Span){source, earlier->line->raw},
        (Span){source, later->line->raw},
        same ? "both entries are alike" : "the engine may draw either, and fntc takes this one");
    if (same && !later->line->comment.length) {
        diag_fix(diag, (Span){source, later->line->whole}, "");
    }
}

void entries_read(Reader *reader, Map *map)
{
    Arena *arena = reader->job->arena;
    const Source *source = map->listing.source;
    Table by_character = {.arena = arena};
    check_encoding(reader, &map->listing);
    for (size_t i = 0; i < map->listing.settings.count; i++) {
        MapEntry entry = {.line = &map->listing.settings.items[i]};
        if (!read_value(reader, source, &entry) || !read_key(reader, map, &entry)) {
            continue;
        }
        if (!entry.unmaps && !entry.is_garbled) {
            const size_t earlier =
                table_set(&by_character, KEY_OF(entry.codepoint), map->entries.count);
            if (earlier != TABLE_NONE) {
                report_duplicate(reader, source, &map->entries.items[earlier], &entry);
            }
        }
        VEC_PUSH(arena, &map->entries, entry);
    }
}

int32_t entry_padding(const Reader *reader, const MapEntry *entry, size_t side)
{
    const int32_t padding = (int32_t)entry->paddings[side] - PGE_PADDING_ZERO;
    return reader_follows(reader, HABIT_SIGNED_PADDINGS) ? padding : (uint8_t)padding;
}

bool entry_is_in_grid(const Map *map, const MapEntry *entry)
{
    return entry->row < map->rows && entry->column < map->columns;
}
